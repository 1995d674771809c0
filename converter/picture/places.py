"""Where a point or a path lies among the cells. Points are (row, column) from the board's top left corner."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from padcheck.schemas.puzzle.geometry import Board, Cell, Direction

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
Path = tuple[Cell, ...]

PIXELS_PER_CELL = 64
LONGEST_RUN = 64
"""No board is wider, so a longer segment is not walked."""
MOST_IN_A_CELL = 16
"""No more things in one cell are compared with others, which keeps the time linear. The rest stay marks."""

_COMPASS: tuple[Direction, ...] = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
_CELL_RANGE = r"r([0-9]{1,3})c([0-9]{1,3})(?:-r([0-9]{1,3})c([0-9]{1,3}))?"
_ON_GRID = 0.13
_ON_CENTRE = 0.2
_NEAR_CENTRE = 0.3
_WITHIN = 0.36


class Place(NamedTuple):
    """The middle of a cell, of an edge or of a corner; "aside" is elsewhere in a cell."""

    kind: Literal["centre", "edge", "corner", "aside"]
    cells: tuple[Cell, ...]


@lru_cache(maxsize=2048)
def cell_at(point: Point) -> Cell:
    return Cell(math.floor(point[0]) + 1, math.floor(point[1]) + 1)


def centre_of(cell: Cell) -> Point:
    return cell[0] - 0.5, cell[1] - 0.5


def off_grid(coordinate: float) -> float:
    """The distance to the nearest grid line."""
    return abs(coordinate - round(coordinate))


def off_centre(point: Point) -> float:
    """How far the point is from the centre of its cell, along the worse axis."""
    down, across = abs(point[0] % 1 - 0.5), abs(point[1] % 1 - 0.5)
    return down if down > across else across


@lru_cache(maxsize=2048)
def place_of(point: Point, size: float = 0) -> Place:
    """Something large may be further from its place and still be seen to lie on it."""
    slack = 0.08 if size > 0.4 else 0
    row, col = round(point[0]), round(point[1])
    down, across = abs(point[0] - row), abs(point[1] - col)
    if max(down, across) <= _ON_GRID + slack:
        return Place("corner", corner_cells(row, col))
    cell = cell_at(point)
    if down <= _ON_GRID and across >= 0.25:
        return Place("edge", (Cell(row, cell.col), Cell(row + 1, cell.col)))
    if across <= _ON_GRID and down >= 0.25:
        return Place("edge", (Cell(cell.row, col), Cell(cell.row, col + 1)))
    return Place("centre" if min(down, across) >= 0.5 - _ON_CENTRE - slack else "aside", (cell,))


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


def cells_along(points: Sequence[Point]) -> Path:
    """The cells that a line visits: those where it bends or ends, and those whose middle it passes."""
    # Most lines have a point in the middle of each of their cells.
    if not any(map(off_centre, points)) and steps_by_king(path := tuple(map(cell_at, points))):
        return tuple([cell for cell, _ in groupby(path)])
    path = _cells_within(points, _NEAR_CENTRE)
    # A taut line may jump by a knight's move. One that is drawn freehand has only strayed from a cell's middle.
    if any(off_centre(point) > _ON_CENTRE for point in points[1:-1]) and not steps_by_king(path):
        return _cells_within(points, _WITHIN)
    return path


def _cells_within(points: Sequence[Point], reach: float) -> Path:
    stops = [off_centre(point) <= _WITHIN for point in points]
    stops[0] = stops[0] or ends_in_cell(points[0], points[1])
    stops[-1] = stops[-1] or ends_in_cell(points[-1], points[-2])
    cells = [cell_at(points[0])] if stops[0] else []
    for index, (start, end) in enumerate(pairwise(points)):
        first, last = cell_at(start), cell_at(end)
        down, across = last.row - first.row, last.col - first.col
        steps = max(abs(down), abs(across))
        if steps > LONGEST_RUN:
            return ()
        if not (stops[index] and stops[index + 1] and (down == 0 or across == 0 or abs(down) == abs(across))):
            passed = sampled((start, end), 8)
            cells += [cell_at((row, col)) for row, col in passed if math.hypot(row % 1 - 0.5, col % 1 - 0.5) <= reach]
        elif steps > 1:
            cells += [first.step((down // steps, across // steps), times) for times in range(1, steps)]
        if stops[index + 1]:
            cells.append(last)
    if points[0] == points[-1]:
        cells += cells[:1]
    return tuple(cell for cell, _ in groupby(cells))


def between(start: Sequence[float], end: Sequence[float], share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def sampled(points: Sequence[Point], per_cell: int) -> Iterator[Point]:
    """Points all along a polyline, at least so many to the width of a cell."""
    for start, end in pairwise(points):
        steps = math.ceil(math.dist(start, end) * per_cell) or 1
        yield from (between(start, end, step / steps) for step in range(steps + 1))


def turned(height: float, width: float, degrees: float) -> tuple[float, float]:
    """The height and width that a rectangle takes up once it is turned."""
    sin, cos = abs(math.sin(math.radians(degrees))), abs(math.cos(math.radians(degrees)))
    return height * cos + width * sin, height * sin + width * cos


def around(centre: Sequence[float], down: float, across: float) -> Bounds:
    return centre[0] - down, centre[1] - across, centre[0] + down, centre[1] + across


def ends_in_cell(end: Point, before: Point) -> bool:
    """Whether the line heads for the middle of the cell in which it ends."""
    offset = off_centre(end)
    return offset <= _WITHIN or (offset < 0.495 and distance_to_line(centre_of(cell_at(end)), end, before) <= _WITHIN)


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    down, across = end[0] - start[0], end[1] - start[1]
    return abs(down * (point[1] - start[1]) - across * (point[0] - start[0])) / (math.hypot(down, across) or 1)


def distance_to_side(point: Point, start: Point, end: Point) -> float:
    """To the nearest point between the two ends."""
    down, across = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * down + (point[1] - start[1]) * across) / (down * down + across * across or 1)
    return math.dist(point, between(start, end, min(max(share, 0), 1)))


def steps_by_king(path: Path) -> bool:
    return max(map(math.dist, path, path[1:]), default=0) < 1.5


def cell_bounds(cells: Path) -> Bounds:
    top, left, bottom, right = bounds_of(cells)
    return top - 1, left - 1, bottom, right


def cells_named(text: str) -> Iterator[tuple[int, int]]:
    """Those of a text such as 'r1c1 r2c1-r3c3'. They come one by one, as a few characters can name a million."""
    for top, left, bottom, right in re.findall(_CELL_RANGE, text.lower()):
        if cols := range(int(left), int(right or left) + 1):
            yield from ((row, col) for row in range(int(top), int(bottom or top) + 1) for col in cols)


def margin_of(cells: Sequence[Cell], board: Board) -> str:
    """Where cells lie that are not all on the board, such as 'off the board, above columns 3-5'."""
    if inside := next((cell for cell in cells if cell in board), None):
        return f"at {inside} and off the board"
    rows, cols = [cell.row for cell in cells], [cell.col for cell in cells]
    level = "above" if max(rows) < 1 else "below" if min(rows) > board.rows else ""
    side = "left" if max(cols) < 1 else "right" if min(cols) > board.cols else ""
    if level and side:
        return f"off the board, {level} and to the {side}"
    if level:
        return f"off the board, {level} {_span('column', cols, board.cols)}"
    return f"off the board, {side} of {_span('row', rows, board.rows)}" if side else "off the board"


def _span(noun: str, numbers: list[int], most: int) -> str:
    first, last = max(min(numbers), 1), min(max(numbers), most)
    return f"{noun} {first}" if first == last else f"{noun}s {first}-{last}"
