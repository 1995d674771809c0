"""Frames and regions that are only drawn, as thick lines along the borders of cells."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

Corner = tuple[int, int]
"""A corner of the canvas's grid, or the cell below and to the right of it."""
Border = tuple[Corner, Corner]
"""One side of a cell, from its upper or left end."""

_LEAST_THICKNESS = 2.5
_TOLERANCE = 0.06
_MOST_FRAMES = 100
_BLACK = r"black|#[0-3]{3}[c-f]?|#(?:[0-3][0-9a-f]){3}(?:[c-f][0-9a-f])?"
_WHITE = r"white|#f{3,4}|#f{6}|#f{8}"


def walls_of(drawing: dict[str, Any]) -> set[Border]:
    """The borders that thick black lines, or the rims of large rectangles, run along."""
    lines = [line for line in _lines(drawing, _BLACK) if line.get("thickness", 0) >= _LEAST_THICKNESS]
    walls = {border for line in lines for border in _borders_along(line.get("wayPoints", []))}
    shapes = (shape for key in ("underlays", "overlays") for shape in drawing.get(key, []))
    for shape in [shape for shape in shapes if _is_frame(shape)][:_MOST_FRAMES]:
        (row, col), down, right = shape["center"], shape["height"] / 2, shape["width"] / 2
        rim = ((-down, -right), (-down, right), (down, right), (down, -right), (-down, -right))
        walls.update(_borders_along([[row + rows, col + cols] for rows, cols in rim]))
    return walls


def erased_borders(drawing: dict[str, Any]) -> set[Border]:
    """The borders that white lines paint over, which is how a margin loses its grid."""
    return {border for line in _lines(drawing, _WHITE) for border in _borders_along(line.get("wayPoints", []))}


def outline(top: int, left: int, rows: int, cols: int) -> set[Border]:
    bottom, right = top + rows, left + cols
    return set(_borders_along([[top, left], [top, right], [bottom, right], [bottom, left], [top, left]]))


def rooms_within(walls: set[Border], cells: Iterable[Corner]) -> list[list[Corner]]:
    """The groups of cells that no wall parts, in reading order."""
    left = set(cells)
    rooms = []
    for start in sorted(left):
        if start not in left:
            continue
        left.remove(start)
        room = [start]
        for row, col in room:
            doors = {
                (row - 1, col): ((row, col), (row, col + 1)),
                (row + 1, col): ((row + 1, col), (row + 1, col + 1)),
                (row, col - 1): ((row, col), (row + 1, col)),
                (row, col + 1): ((row, col + 1), (row + 1, col + 1)),
            }
            reached = [cell for cell, border in doors.items() if cell in left and border not in walls]
            left.difference_update(reached)
            room += reached
        rooms.append(room)
    return rooms


def _lines(drawing: dict[str, Any], colour: str) -> list[dict[str, Any]]:
    return [line for line in drawing.get("lines", []) if re.fullmatch(colour, line.get("color", "").lower())]


def _is_frame(shape: dict[str, Any]) -> bool:
    large = min(shape.get("width", 0), shape.get("height", 0)) >= 2
    upright = not shape.get("rounded") and not shape.get("angle")
    return large and upright and re.fullmatch(_BLACK, shape.get("borderColor", "").lower()) is not None


def _borders_along(points: list[list[float]]) -> Iterator[Border]:
    for start, end in pairwise(points):
        if any(abs(number - round(number)) > _TOLERANCE for number in (*start, *end)):
            continue
        (top, left), (bottom, right) = sorted((round(row), round(col)) for row, col in (start, end))
        if top == bottom:
            yield from (((top, col), (top, col + 1)) for col in range(left, right))
        elif left == right:
            yield from (((row, left), (row + 1, left)) for row in range(top, bottom))
