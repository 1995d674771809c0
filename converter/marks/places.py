"""Where a point or a path lies among the cells. Points are (row, column) from the board's top left corner."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from padcheck.schemas.geometry import Cell, Direction

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
Path = tuple[Cell, ...]

LONGEST_RUN = 64
"""No board is wider, so a longer segment is not walked."""

_COMPASS: tuple[Direction, ...] = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
_ON_GRID = 0.13
_ON_CENTRE = 0.2


class Place(NamedTuple):
    """The middle of a cell, of an edge or of a corner; "aside" is elsewhere in a cell."""

    kind: Literal["centre", "edge", "corner", "aside"]
    cells: tuple[Cell, ...]


def cell_at(point: Point) -> Cell:
    return Cell(math.floor(point[0]) + 1, math.floor(point[1]) + 1)


def centre_of(cell: Cell) -> Point:
    return cell[0] - 0.5, cell[1] - 0.5


def off_grid(coordinate: float) -> float:
    """The distance to the nearest grid line."""
    return abs(coordinate - round(coordinate))


def off_centre(point: Point) -> float:
    """How far the point is from the centre of its cell, along the worse axis."""
    return max(abs(point[0] % 1 - 0.5), abs(point[1] % 1 - 0.5))


def place_of(point: Point) -> Place:
    row, col = round(point[0]), round(point[1])
    down, across = abs(point[0] - row), abs(point[1] - col)
    if down <= _ON_GRID and across <= _ON_GRID:
        return Place("corner", corner_cells(row, col))
    cell = cell_at(point)
    if down <= _ON_GRID and across >= 0.25:
        return Place("edge", (Cell(row, cell.col), Cell(row + 1, cell.col)))
    if across <= _ON_GRID and down >= 0.25:
        return Place("edge", (Cell(cell.row, col), Cell(cell.row, col + 1)))
    return Place("centre" if min(down, across) >= 0.5 - _ON_CENTRE else "aside", (cell,))


def corner_cells(row: int, col: int) -> tuple[Cell, ...]:
    return Cell(row, col), Cell(row, col + 1), Cell(row + 1, col), Cell(row + 1, col + 1)


def bounds_of(points: Sequence[Point]) -> Bounds:
    rows, cols = zip(*points, strict=True)
    return min(rows), min(cols), max(rows), max(cols)


def middle_of(bounds: Bounds) -> Point:
    return (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2


def merged(*boxes: Bounds) -> Bounds:
    tops, lefts, bottoms, rights = zip(*boxes, strict=True)
    return min(tops), min(lefts), max(bottoms), max(rights)


def heading(start: Point, end: Point) -> float:
    """Degrees clockwise from rightward, as SVG turns things."""
    return math.degrees(math.atan2(end[0] - start[0], end[1] - start[1]))


def turn(first: float, second: float) -> float:
    """The angle between two headings, from 0 to 180."""
    return abs((first - second + 180) % 360 - 180)


def compass(degrees: float, tolerance: float = 12) -> Direction | None:
    """The one of the eight directions that a heading is close to."""
    eighths = round(degrees / 45)
    return _COMPASS[eighths % 8] if abs(degrees - 45 * eighths) <= tolerance else None


def cells_along(points: Sequence[Point]) -> Path | None:
    """The cells that a line visits, or None if it does not run from cell to cell."""
    cells: list[Cell] = []
    last = len(points) - 1
    if not (_ends_in_cell(points[0], points[1]) and _ends_in_cell(points[-1], points[-2])):
        return None
    for index, point in enumerate(points):
        # An end may be pulled in, and a bend may be cut short where it only brushes a cell.
        if 0 < index < last and off_centre(point) > 0.36:
            continue
        cell = cell_at(point)
        if not cells:
            cells.append(cell)
        elif cell != cells[-1]:
            down, across = cell.row - cells[-1].row, cell.col - cells[-1].col
            steps = max(abs(down), abs(across))
            if steps > LONGEST_RUN:
                return None
            if steps > 1 and (down == 0 or across == 0 or abs(down) == abs(across)):
                start = cells[-1]
                cells.extend(start.step((down // steps, across // steps), times) for times in range(1, steps))
            cells.append(cell)
    return tuple(cells) if len(cells) > 1 else None


def _ends_in_cell(end: Point, before: Point) -> bool:
    """Whether the line heads for the middle of the cell in which it ends."""
    offset = off_centre(end)
    return offset <= 0.36 or (offset < 0.495 and distance_to_line(centre_of(cell_at(end)), end, before) <= 0.36)


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    down, across = end[0] - start[0], end[1] - start[1]
    return abs(down * (point[1] - start[1]) - across * (point[0] - start[0])) / (math.hypot(down, across) or 1)


def steps_by_king(path: Path) -> bool:
    return all(abs(a.row - b.row) <= 1 and abs(a.col - b.col) <= 1 for a, b in pairwise(path))


def cell_bounds(cells: Path) -> Bounds:
    top, left, bottom, right = bounds_of(cells)
    return top - 1, left - 1, bottom, right
