"""Which cells are under fog, and which givens, marks and clues lie there."""

import re
from collections.abc import Iterator, Set
from functools import cached_property
from itertools import islice

from padcheck.converter.limits import MAX_POINTS
from padcheck.converter.picture.places import cell_at, cells_named, middle_of
from padcheck.schemas.picture.marks import Mark, Picture
from padcheck.schemas.puzzle.constraint import Constraint, Violation
from padcheck.schemas.puzzle.geometry import MOVES, Cell
from padcheck.schemas.puzzle.model import Puzzle, Unrecognized
from padcheck.schemas.record import replace


class Fog:
    """The fog that a puzzle begins with. What lies partly under it counts as hidden."""

    def __init__(self, puzzle: Puzzle, *, lifted: bool = False) -> None:
        self._puzzle = puzzle
        self._last_judged: tuple[Constraint | None, bool] = None, False
        self.cells = fogged_cells(puzzle.picture) if puzzle.picture and not lifted else frozenset()

    @cached_property
    def givens(self) -> dict[Cell, int]:
        """Those in sight."""
        givens = zip(self._puzzle.board.cells, self._puzzle.board.flat(self._puzzle.givens), strict=True)
        return {cell: digit for cell, digit in givens if digit is not None and cell not in self.cells}

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        """Those in sight."""
        return tuple(mark for mark in self._all_marks if not self.covers(mark))

    @cached_property
    def hidden_marks(self) -> list[Mark]:
        return list(filter(self.covers, self._all_marks)) if self.cells else []

    def covers(self, mark: Mark) -> bool:
        return not self.cells.isdisjoint(drawn_in(mark))

    def is_named_in(self, text: str) -> bool:
        return bool(self.cells) and not self.cells.isdisjoint(
            Cell(int(row), int(col)) for row, col in re.findall(r"r(-?[0-9]{1,3})c(-?[0-9]{1,3})", text)
        )

    def seen_of(self, clue: Constraint) -> Constraint | None:
        """The clue, if it is in sight. A negative constraint is, but not all the pairs that it excepts."""
        if not self.cells or clue.kind == "subgrid" or (clue.kind == "region" and self._is_outlined(clue)):
            return clue
        if pairs := dict(clue.params).get("marked"):
            pairs = tuple(filter(self.cells.isdisjoint, pairs))
            return replace(clue, params=tuple((name, pairs if name == "marked" else it) for name, it in clue.params))
        from padcheck.converter.picture.missing_drawings import standpoints

        kind = self._puzzle.registry.kind(clue.kind)
        if (
            kind
            and kind.shape == "outside"
            and (places := [place for place, _ in standpoints(clue, self._puzzle.board)])
        ):
            return clue if self.cells.isdisjoint(places) else None
        cells = frozenset(clue.cells or dict(clue.params).get("clue") or ())
        return None if cells in self._seen_from_the_dark or self.is_named_in(str(clue)) else clue

    def hides_break(self, clue: Constraint, violation: Violation) -> bool:
        if clue.kind == "script":
            # A script may have gone by any mark on the cells that it names.
            return not violation.cells or not self._under_hidden_marks.isdisjoint(violation.cells)
        if "marked" in dict(clue.params):
            return not self.cells.isdisjoint(violation.cells)
        # The breaks of one clue come together, and a long line may have thousands.
        if self._last_judged[0] is not clue:
            self._last_judged = clue, self.seen_of(clue) is None
        return self._last_judged[1]

    def hides_unread(self, item: Unrecognized) -> bool:
        if item.type == "drawing" and item.text in self._is_label_hidden:
            return self._is_label_hidden[item.text]
        return not self.cells.isdisjoint(item.cells) or self.is_named_in(f"{item.text} {item.reason}")

    @cached_property
    def _all_marks(self) -> tuple[Mark, ...]:
        from padcheck.converter.picture.missing_drawings import marks_of

        return marks_of(self._puzzle)

    @cached_property
    def _is_label_hidden(self) -> dict[str, bool]:
        return dict.fromkeys(map(str, self.marks), False) | dict.fromkeys(map(str, self.hidden_marks), True)

    @cached_property
    def _under_hidden_marks(self) -> frozenset[Cell]:
        return self.cells.union(*(mark.cells for mark in self.hidden_marks))

    @cached_property
    def _seen_from_the_dark(self) -> set[frozenset[Cell]]:
        """The lines of cells whose clue stands in a dark part of the margin."""
        return {frozenset(mark.cells) for mark in self.hidden_marks if mark.shape == "outside" and mark.cells}

    def _is_outlined(self, region: Constraint) -> bool:
        """Fog hides no box and none of the editor's regions, but it does hide borders that were drawn as lines."""
        rows, cols = (len(set(places)) for places in zip(*region.cells, strict=True))
        return rows * cols == len(region.cells) or frozenset(region.cells) in self._editors_regions

    @cached_property
    def _editors_regions(self) -> set[frozenset[Cell]]:
        picture = self._puzzle.picture or Picture({})
        regions = picture.drawing.get("regions", ())
        return {frozenset(_on_board(picture, row + 1, col + 1) for row, col in region) for region in regions}


def drawn_in(mark: Mark) -> tuple[Cell, ...]:
    """An outside clue is not drawn on its cells."""
    return mark.cells if mark.cells and mark.shape != "outside" else (cell_at(middle_of(mark.bounds)),)


def fogged_cells(picture: Picture, solved: Set[Cell] = frozenset()) -> frozenset[Cell]:
    """The cells that SudokuPad keeps dark, margin included, once these cells hold their right digits."""
    effects: dict[int, dict[str, set[Cell]]] = {}
    for index, role, cell in islice(_effect_cells(picture), MAX_POINTS):
        effects.setdefault(index, {"trigger": set(), "lit": set()})[role].add(cell)
    if "foglight" not in picture.drawing and not effects:
        return frozenset()
    lit = {_on_board(picture, row + 1, col + 1) for row, col in picture.drawing.get("foglight", ())}
    lit.update(solved)
    for effect in effects.values():
        if effect["trigger"] and effect["trigger"] <= solved:
            lit |= effect["lit"]
    if not effects:
        lit.update(cell.step(step) for cell in solved for step in MOVES["king"])
    rows, cols = picture.canvas
    return frozenset(_on_board(picture, row + 1, col + 1) for row in range(rows) for col in range(cols)) - lit


def _effect_cells(picture: Picture) -> Iterator[tuple[int, str, Cell]]:
    """One by one, so that the caller can stop: a few characters can name a whole canvas."""
    entries = picture.drawing.get("triggereffect")
    for index, entry in enumerate(entries if isinstance(entries, list) else ()):
        match entry:
            case {"trigger": {"cell": trigger}, "effect": {"type": "foglight", "cells": lit}}:
                for role, text in (("trigger", trigger), ("lit", lit)):
                    yield from ((index, role, _on_board(picture, *cell)) for cell in cells_named(str(text)))


def _on_board(picture: Picture, row: int, col: int) -> Cell:
    """The cell that is counted so, from 1, on the canvas."""
    return Cell(row - picture.top, col - picture.left)
