"""Marks that a solver does not see as such: twins, and white on white."""

from padcheck.converter.picture.places import Point, middle_of
from padcheck.converter.picture.visible_parts import Label
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import Board

_SIGNS = ("pointer", "chevron", "diagonal")
_GROUNDS = ("fill", "line", "thermometer", "arrow", "circle", "square", "diamond")
_SHOW_ON_ANY_INK = ("circle", "dot", "pointer")


def without_invisible(marks: list[Mark], board: Board) -> list[Mark]:
    distinct: dict[object, Mark] = {}
    blanks = []
    for mark in marks:
        if mark.colour == "white" and not mark.hollow:
            blanks.append(mark)
        elif mark.shape in _SIGNS:
            distinct.setdefault((mark.shape, mark.cells, mark.direction), mark).colours |= mark.colours
        else:
            distinct[mark] = mark
    shown = list(distinct.values())
    return shown + _visible_white(blanks, shown, board) if blanks else shown


def without_backings(blanks: list[Mark], labels: list[Label]) -> list[Mark]:
    """A white patch behind a text is part of that text, even where the text has become a cage's label."""
    written = {_rounded(label.centre) for label in labels if not label.colour.white}
    return [mark for mark in blanks if mark.shape != "other" or _rounded(middle_of(mark.bounds)) not in written]


def _rounded(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)


def _visible_white(blanks: list[Mark], shown: list[Mark], board: Board) -> list[Mark]:
    """White is a mask, or the halo of another mark, unless it lies on colour, and behind no twin and no text."""
    filled = {cell for mark in shown if mark.shape == "fill" for cell in mark.cells}
    inked = {cell for mark in shown if mark.shape in _GROUNDS and not mark.hollow for cell in mark.cells}
    twins = set(map(_outline, shown))
    written = {mark.cells for mark in shown if mark.text or mark.direction}

    def shows(mark: Mark) -> bool:
        if mark.text:
            # SudokuPad gives light text a dark halo. A lone stop in the margin only makes room there.
            return any(map(str.isalnum, mark.text)) or board.holds(mark.cells)
        behind_text = not mark.direction and not written.isdisjoint((mark.cells, mark.cells[::-1]))
        return not behind_text and (inked if mark.shape in _SHOW_ON_ANY_INK else filled).issuperset(mark.cells)

    return [mark for mark in blanks if _outline(mark) not in twins and shows(mark)]


def _outline(mark: Mark) -> object:
    return "line" if mark.paths else mark.shape, frozenset(mark.cells), mark.direction, mark.text
