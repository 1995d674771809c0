"""Finds the mark by which a constraint shows in a picture."""

from collections.abc import Iterable

from padcheck.converter.picture import read_marks
from padcheck.schemas.picture.marks import Mark, Picture
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Board, Cell
from padcheck.schemas.puzzle.model import Reading
from padcheck.schemas.rules.catalogue import CATALOGUE, RULE_FILES
from padcheck.schemas.rules.rule_file import items_in

_SHAPES = {
    "line": ("line",),
    "cage": ("cage",),
    "edge": ("dot", "edge_text", "chevron"),
    "cell": ("fill",),
    "outside": ("outside",),
}
# Each constraint looks through the marks of a cell, so a flood of them would take quadratic time.
_MAX_MARKS_IN_CELL = 40


class ClueMarks:
    """The marks of one picture, by cell. The readings tell which of two marks in one place a constraint came from."""

    def __init__(self, picture: Picture, board: Board, readings: Iterable[Reading] = ()) -> None:
        self.marks = read_marks(picture, board)
        self._read_from: dict[str, dict[str, int]] = {}
        for reading in readings:
            if reading.marks:
                ranks = {label: rank for rank, label in enumerate(reading.marks)}
                self._read_from |= dict.fromkeys(reading.constraints, ranks)
        self._marks: dict[Cell, list[tuple[Mark, frozenset[Cell]]]] = {}
        for mark in self.marks:
            cells = frozenset(mark.cells)
            for cell in cells:
                if len(here := self._marks.setdefault(cell, [])) < _MAX_MARKS_IN_CELL:
                    here.append((mark, cells))

    def mark_of(self, constraint: Constraint) -> Mark | None:
        """The smallest mark of a fitting shape on all the constraint's cells, or a mark on its first cell alone."""
        kind = CATALOGUE.get(constraint.kind)
        if kind is None or not constraint.cells:
            return None
        shapes = items_in(RULE_FILES[kind.name].field("shows_as")) or _SHAPES[kind.shape]
        fitting = [
            mark
            for mark, cells in self._marks.get(constraint.cells[0], ())
            if mark.shape in shapes and (len(cells) == 1 or cells.issuperset(constraint.cells))
        ]
        if len(fitting) > 1 and (ranks := self._read_from.get(str(constraint))):
            # A reading lists the marks that it is about before those that only dress them.
            read = sorted((mark for mark in fitting if str(mark) in ranks), key=lambda mark: ranks[str(mark)])
            fitting = [mark for mark in read if mark.shade == read[0].shade] or fitting
        return min(fitting, key=lambda mark: (len(mark.cells), mark.cells[0] != constraint.cells[0]), default=None)

    def shows(self, constraint: Constraint) -> bool:
        """Whether it has a mark, and is no mere part of a cage or of a line that does not branch."""
        mark = self.mark_of(constraint)
        if mark is None:
            return False
        is_one_piece = mark.shape == "cage" or (mark.shape == "line" and len(mark.paths) == 1)
        return not is_one_piece or set(mark.cells) == set(constraint.cells)
