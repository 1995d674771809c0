"""What a drawing does to the grid itself: thick lines along the borders of cells, and paint that hides them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, product
from typing import Any

from padcheck.converter.graphs import connected
from padcheck.converter.picture.colours import Colour
from padcheck.converter.picture.places import PIXELS_PER_CELL, Point
from padcheck.converter.picture.svg_path import paths_of
from padcheck.converter.picture.visible_parts import Figure, VisibleParts, paint, visible_parts_of
from padcheck.schemas.picture.marks import Picture

Corner = tuple[int, int]
"""A corner of the canvas's grid, or the cell below and to the right of it."""
Border = tuple[Corner, Corner]
"""One side of a cell, from its upper or left end."""

_LEAST_THICKNESS = 2.5 / PIXELS_PER_CELL
_TOLERANCE = 0.06
_MOST_FRAMES = 100
_MOST_POINTS = 4000
_LEAST_COVER = 0.88


class GridLines:
    """Of a cleaned drawing, on its canvas. Most puzzles list their regions, so nothing is read until it is asked."""

    def __init__(self, drawing: dict[str, Any]) -> None:
        self.drawing = drawing
        self.rows, self.cols = Picture(drawing).canvas

    @cached_property
    def parts(self) -> VisibleParts:
        return visible_parts_of(Picture(self.drawing))

    @cached_property
    def walls(self) -> set[Border]:
        """The borders that thick black lines, or the black rims of large rectangles, run along."""
        return {border for colour, borders in self._thick if colour.name == "black" for border in borders}

    @cached_property
    def bold(self) -> set[Border]:
        """The same in any colour, since setters tell overlapping grids apart by it."""
        return {border for colour, borders in self._thick if not colour.white for border in borders}

    @cached_property
    def erased(self) -> set[Border]:
        """The borders that white lines paint over, which is how a margin loses its grid."""
        strokes = (stroke for stroke in self.parts.strokes if stroke.colour.white and not stroke.filled)
        return {border for stroke in strokes for border in self._along(stroke.points)}

    @cached_property
    def redrawn(self) -> set[Border]:
        """The borders that any line shows along."""
        strokes = (stroke for stroke in self.parts.strokes if not stroke.colour.white)
        return {border for stroke in strokes for border in self._along(stroke.points)}

    @cached_property
    def painted(self) -> dict[Corner, Colour]:
        """The cells that are wholly coloured. White counts only where it lies over the grid."""
        over = {tuple(shape["center"]) for shape in self.drawing.get("overlays", [])}
        blocks: dict[tuple[range, range], Colour] = {}
        for figure in self.parts.figures:
            covers = _is_upright(figure) and min(figure.height, figure.width) > _LEAST_COVER
            if covers and figure.fill and (not figure.fill.white or figure.centre in over):
                top, left, bottom, right = figure.bounds
                blocks[_middles(top, bottom, self.rows), _middles(left, right, self.cols)] = figure.fill
        latest = list(blocks.items())[-2 * self.rows * self.cols :]
        colours = {cell: colour for (rows, cols), colour in latest for cell in product(rows, cols)}
        points = 0
        for shape in self.drawing.get("lines", []):
            if (colour := paint(shape, "fill")) and not shape.get("transform") and points < _MOST_POINTS:
                rings = paths_of(shape)
                if any(map(_spans_a_cell, rings)) and (points := points + sum(map(len, rings))) < _MOST_POINTS:
                    colours |= dict.fromkeys(self._within(rings), colour)
        return colours

    @cached_property
    def _thick(self) -> list[tuple[Colour, set[Border]]]:
        lines: list[tuple[Colour, Sequence[Point]]] = [
            (stroke.colour, stroke.points)
            for stroke in self.parts.strokes
            if stroke.width >= _LEAST_THICKNESS and not (stroke.headed or stroke.filled)
        ]
        large = [each for each in self.parts.figures if _is_upright(each) and min(each.height, each.width) >= 2]
        lines += [(figure.outline, figure.rim) for figure in large if figure.outline][:_MOST_FRAMES]
        return [(colour, set(self._along(points))) for colour, points in lines]

    def _along(self, points: Sequence[Point]) -> Iterator[Border]:
        level, upright = set(), set()
        for start, end in pairwise(points):
            (top, bottom), (left, right) = sorted((start[0], end[0])), sorted((start[1], end[1]))
            if _is_on_line(top, bottom):
                level.add((round(top), _spanned(left, right, self.cols)))
            elif _is_on_line(left, right):
                upright.add((round(left), _spanned(top, bottom, self.rows)))
        yield from (((row, col), (row, col + 1)) for row, cols in level for col in cols)
        yield from (((row, col), (row + 1, col)) for col, rows in upright for row in rows)

    def _within(self, rings: Sequence[Sequence[Point]]) -> Iterator[Corner]:
        """The cells whose middles lie within an odd number of the rings."""
        crossings: dict[int, list[float]] = {}
        for start, end in (side for ring in rings for side in pairwise([*ring, ring[0]])):
            (top, from_col), (bottom, to_col) = sorted((tuple(start), tuple(end)))
            for row in _middles(top, bottom, self.rows):
                crossings.setdefault(row, []).append(
                    from_col + (to_col - from_col) * (row + 0.5 - top) / (bottom - top)
                )
        for row, cols in crossings.items():
            cols.sort()
            for left, right in zip(cols[::2], cols[1::2], strict=True):
                yield from ((row, col) for col in _middles(left, right, self.cols))


def sides_of(cell: Corner) -> dict[Corner, Border]:
    """Each neighbour of the cell, with the border between them."""
    row, col = cell
    return {
        (row - 1, col): ((row, col), (row, col + 1)),
        (row + 1, col): ((row + 1, col), (row + 1, col + 1)),
        (row, col - 1): ((row, col), (row + 1, col)),
        (row, col + 1): ((row, col + 1), (row + 1, col + 1)),
    }


def outline(cells: Iterable[Corner]) -> set[Border]:
    inside = set(cells)
    return {border for cell in inside for other, border in sides_of(cell).items() if other not in inside}


def rooms_within(walls: set[Border], cells: Iterable[Corner]) -> list[list[Corner]]:
    """The groups of cells that no wall parts, in reading order."""
    return connected(sorted(cells), lambda cell: (other for other, side in sides_of(cell).items() if side not in walls))


def _is_on_line(low: float, high: float) -> bool:
    return max(abs(low - round(low)), abs(high - round(low))) <= _TOLERANCE


def _spanned(start: float, end: float, count: int) -> range:
    """The rows, or the columns, that lie wholly within this span, up to just beyond the canvas."""
    return range(max(math.ceil(start - _TOLERANCE), -1), min(math.floor(end + _TOLERANCE), count + 1))


def _middles(start: float, end: float, count: int) -> range:
    """The rows, or the columns, of the canvas that have their middles within this span."""
    return range(max(math.ceil(start - 0.5), 0), min(math.ceil(end - 0.5), count))


def _is_upright(figure: Figure) -> bool:
    return not figure.rounded and not figure.angle


def _spans_a_cell(ring: Sequence[Point]) -> bool:
    return all(max(numbers) - min(numbers) > _LEAST_COVER for numbers in zip(*ring, strict=True))
