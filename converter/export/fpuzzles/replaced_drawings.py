"""Which drawings of a picture the f-puzzles keys take the place of."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any

from padcheck.converter.export.fpuzzles.cosmetics import is_fill, paths_of
from padcheck.converter.picture import read_marks
from padcheck.converter.picture.clue_styles import LOOKS, SHAPED_ENDS
from padcheck.converter.picture.colours import Colour
from padcheck.converter.picture.drawing_builder import Item, centre
from padcheck.converter.picture.places import (
    MOST_IN_A_CELL,
    Bounds,
    Point,
    bounds_of,
    cell_at,
    middle_of,
    off_centre,
    place_of,
    sampled,
)
from padcheck.converter.picture.visible_parts import paint
from padcheck.schemas.picture.marks import Mark, Picture
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Board, Cell
from padcheck.schemas.rules.catalogue import CATALOGUE

_FILLED = ("minimum", "maximum", "clone", "extra_region", "row_indexer", "column_indexer", "box_indexer")
_STROKED = ("line", "thermometer", "arrow", "chevron", "pointer")
_SLACK = 0.05


class KeyedPlaces:
    """Where the clues lie that keys draw. A drawing there is theirs, unless a rule without a key could own it."""

    def __init__(
        self,
        keyed: Iterable[Constraint],
        margin: Mapping[Cell, Mark | None],
        unkeyed: Iterable[Iterable[Cell]],
        marks: list[Mark],
    ) -> None:
        """`margin` has the cells in which outside clues stand, each with its mark. `marks` belong to no key."""
        self._outside = [mark.bounds for mark in margin.values() if mark]
        self._foreign = {(mark.shape in _STROKED, mark.shade, cell) for mark in marks for cell in mark.cells}
        self._lines: dict[Cell, set[int]] = {}
        self._signs = set(margin)
        self._spots = {centre(cell) for cell in self._signs}
        self._fills: set[Point] = set()
        self._cages: set[frozenset[Cell]] = set()
        self._others = {frozenset(cells) for cells in unkeyed}
        for number, constraint in enumerate(keyed):
            self._note(number, constraint)

    def _note(self, number: int, constraint: Constraint) -> None:
        kind, cells = constraint.kind, _cells_of(constraint)
        shape = CATALOGUE[kind].shape
        if shape == "line":
            for cell in cells:
                self._lines.setdefault(cell, set()).add(number)
            self._spots.update(centre(cells[end]) for end in SHAPED_ENDS.get(LOOKS[kind].painter, ()))
        if kind == "arrow":
            self._spots.add(centre(*constraint["bulb"]))
        elif shape == "edge" or kind == "quadruple":
            self._spots.add(centre(*cells))
        elif kind in ("odd", "even"):
            self._spots.update(map(centre, cells))
        elif kind in _FILLED:
            self._fills.update(map(centre, cells))
        if kind in ("minimum", "maximum"):
            self._signs.update(cells)
        if kind in _FILLED or shape == "cage":
            self._cages.add(frozenset(cells))

    def rest_of(self, drawing: Mapping[str, Any], top: int, left: int) -> dict[str, list[Item]]:
        """The drawings that are not theirs."""

        def is_theirs(key: str, item: Item) -> bool:
            if key == "cages":
                cells = frozenset(Cell(row + 1 - top, col + 1 - left) for row, col in item["cells"])
                return cells in self._cages and cells not in self._others
            points = _points_of(item, top, left) if self._outside else []
            if points and any(_lies_within(points, box) for box in self._outside):
                return True
            if "center" in item:
                point = item["center"][0] - top, item["center"][1] - left
                shades = paint(item, "backgroundColor", "fill"), paint(item, "borderColor")
                is_foreign = any(self._is_foreign(False, shade, place_of(point).cells) for shade in shades)
                return self._holds_shape(item, point) and not is_foreign
            paths, shade = list(map(_crossed, paths_of(item, top, left))), paint(item, "stroke", "color")
            held = [self._holds_stroke(cells) and not self._is_foreign(True, shade, cells) for cells in paths]
            return any(held) and all(held)

        drawn = ("cages", "lines", "arrows", "underlays", "overlays")
        return {key: [item for item in drawing.get(key, ()) if not is_theirs(key, item)] for key in drawn}

    def _is_foreign(self, is_stroke: bool, colour: Colour | None, cells: Sequence[Cell]) -> bool:
        return colour is not None and all((is_stroke, colour.shade, cell) in self._foreign for cell in cells)

    def _holds_shape(self, shape: Item, point: Point) -> bool:
        spot = round(2 * point[0]) / 2, round(2 * point[1]) / 2
        if is_fill(shape):
            return spot in self._fills
        return spot in self._spots

    def _holds_stroke(self, cells: list[Cell]) -> bool:
        if frozenset(cells) in self._others:
            return False
        if len(cells) <= 1:
            return bool(cells) and cells[0] in self._signs
        return all(self._lines.get(first, set()) & self._lines.get(second, set()) for first, second in pairwise(cells))


def without_scraps(
    rest: Picture, board: Board, marks: list[Mark], keyed: Iterable[Constraint]
) -> dict[str, list[Item]]:
    """Less what is left of the clues that keys draw, such as an arrowhead or a label that was a drawing of its own.

    A scrap lies on such a clue, and is none of the whole picture's `marks`.
    """
    labels, covered = set(map(str, marks)), {cell for constraint in keyed for cell in _cells_of(constraint)}
    scraps: dict[Cell, list[Bounds]] = {}
    for mark in read_marks(rest, board):
        if str(mark) not in labels and not covered.isdisjoint(mark.cells):
            for cell in mark.cells:
                scraps.setdefault(cell, []).append(mark.bounds)

    def is_scrap(item: Item) -> bool:
        points = _points_of(item, rest.top, rest.left)
        boxes = scraps.get(cell_at(middle_of(bounds_of(points))), []) if points else []
        return any(_lies_within(points, box) for box in boxes[:MOST_IN_A_CELL])

    return {key: [item for item in items if not is_scrap(item)] for key, items in rest.drawing.items()}


def _points_of(item: Item, top: int, left: int) -> list[Point]:
    if "center" in item:
        return [(item["center"][0] - top, item["center"][1] - left)]
    return [point for path in paths_of(item, top, left) for point in path]


def _lies_within(points: list[Point], box: Bounds) -> bool:
    return all(max(box[0] - row, box[1] - col, row - box[2], col - box[3]) < _SLACK for row, col in points)


def _cells_of(constraint: Constraint) -> tuple[Cell, ...]:
    params = dict(constraint.params)
    return () if constraint.kind == "region" else (*constraint.cells, *params.get("copy", ()), *params.get("bulb", ()))


def _crossed(points: list[Point]) -> list[Cell]:
    """The cells that a stroke passes through, in order. One that runs along a border is in neither cell."""
    return [cell for cell, _ in groupby(cell_at(point) for point in sampled(points, 4) if off_centre(point) < 0.46)]
