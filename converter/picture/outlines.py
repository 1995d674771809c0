"""Strokes that follow the grid: redrawn borders, regions, cage outlines and walls."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from padcheck.converter.picture.places import LONGEST_RUN, Path, bounds_of, cell_bounds, off_grid
from padcheck.converter.picture.visible_parts import Stroke, other_mark, painted
from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.geometry import ORTHOGONAL, Board, Cell

Edge = tuple[Cell, Cell]
"""Two cells side by side. For a line just inside a cell, that cell comes first."""

_ON_GRID = 0.03
_INSET = 0.21
_GRID_LINE = 1.6 / 64


def follows_grid(stroke: Stroke) -> bool:
    """On the grid lines or just beside them, give or take a rounded corner."""
    if stroke.headed or stroke.width > 0.3:
        return False
    along = 0.0
    for (row, col), (next_row, next_col) in pairwise(stroke.points):
        length = math.hypot(next_row - row, next_col - col)
        level = abs(next_row - row) < 0.02 and off_grid(row) < _INSET
        upright = abs(next_col - col) < 0.02 and off_grid(col) < _INSET
        if (level or upright) and length <= LONGEST_RUN:
            along = max(along, length)
        elif length > 0.25:
            return False
    return along > 0.55


def read_outlines(strokes: list[Stroke], board: Board, regions: dict[Cell, int]) -> list[Mark]:
    groups: dict[object, list[Stroke]] = defaultdict(list)
    marks = []
    for stroke in strokes:
        colour = stroke.colour
        if any(cell in board for edge in _edges(stroke) for cell in edge):
            plain = colour.neutral and not stroke.dashed and not stroke.filled and _is_on_grid(stroke)
            if not plain or stroke.width > _GRID_LINE:
                groups[None if plain and colour.name == "black" else colour.shade, plain, stroke.dashed].append(stroke)
        elif not colour.neutral or stroke.dashed:
            marks.append(other_mark(stroke, "line"))
    for group in groups.values():
        marks += _read_alike(group, board, regions)
    return marks


def _is_on_grid(stroke: Stroke) -> bool:
    return all(min(off_grid(row), off_grid(col)) <= _ON_GRID for row, col in stroke.points)


def _edges(stroke: Stroke) -> Iterator[Edge]:
    for start, end in pairwise(stroke.points):
        level = abs(start[0] - end[0]) < abs(start[1] - end[1])
        at, (low, high) = start[not level], sorted((start[level], end[level]))
        line = round(at)
        inner, outer = (line + 1, line) if at - line > _ON_GRID else (line, line + 1)
        for index in range(math.ceil(low + 0.45), math.floor(high + 0.55) + 1):
            yield (Cell(inner, index), Cell(outer, index)) if level else (Cell(index, inner), Cell(index, outer))


def _read_alike(strokes: list[Stroke], board: Board, regions: dict[Cell, int]) -> list[Mark]:
    look = strokes[0]
    walls: set[Edge] = set()
    inset: set[Edge] = set()
    for stroke in strokes:
        (walls if _is_on_grid(stroke) else inset).update(_edges(stroke))
    marks = []
    if inset:
        cages = list(_enclosed(inset, board))
        marks += [_area("cage", cells, look) for cells in cages]
        walls |= {(min(edge), max(edge)) for edge in inset.difference(*map(_rim, cages))}
    inner = {edge for edge in walls if edge[0] in board and edge[1] in board}
    both_ways = walls | {(b, a) for a, b in walls}
    if len(walls) >= board.rows + board.cols:
        walls = _without_redrawn(walls, board, regions)
        inner &= walls
    if look.colour.neutral and not look.dashed:
        walls = {(a, b) for a, b in inner if regions.get(a) == regions.get(b)}
        may_divide = not regions and len(walls) >= min(board.rows, board.cols)
        parts = list(_enclosed(both_ways | set(_rim(board.cells)), board)) if may_divide else []
        if len(parts) > 1 and len({len(part) for part in parts}) == 1 and len(parts[0]) > 3:
            marks += [_area("region", cells, look) for cells in parts]
            walls = walls.difference(*map(_rim, parts))
    if walls:
        cages = [cells for cells in _enclosed(both_ways, board) if _is_outlined(cells, walls, board)]
        marks += [_area("cage", cells, look) for cells in cages]
        walls -= {(min(edge), max(edge)) for cells in cages for edge in _rim(cells)}
    for edge in sorted(walls):
        top, left, bottom, right = bounds_of(edge)
        marks.append(painted("border", edge, look.colour, (bottom - 1, right - 1, top, left), size=look.width))
    return marks


def _without_redrawn(walls: set[Edge], board: Board, regions: dict[Cell, int]) -> set[Edge]:
    """The whole frame, all region borders or all other grid lines in some colour are the grid in that colour."""
    frame = {(min(edge), max(edge)) for edge in _rim(board.cells)}
    grid = set(board.pairs())
    borders = {(a, b) for a, b in grid if regions.get(a) != regions.get(b)}
    if walls >= grid - borders:
        return set()
    return walls.difference(*(family for family in (frame, borders) if walls >= family))


def _is_outlined(cells: Path, walls: set[Edge], board: Board) -> bool:
    """What is left of the board around the outlined parts is enclosed too, but is no cage."""
    return len(cells) * 2 <= len(board.cells) and any(edge in walls or edge[::-1] in walls for edge in _rim(cells))


def _rim(cells: Iterable[Cell]) -> list[Edge]:
    inside = set(cells)
    return [(cell, other) for cell in inside for step in ORTHOGONAL if (other := cell.step(step)) not in inside]


def _enclosed(sides: set[Edge], board: Board) -> Iterator[Path]:
    """The parts of the board that have one of these sides, facing out, all the way round."""
    largest = (len(sides) // 4 + 1) ** 2
    part_of: dict[Cell, Cell] = {}
    for start in sorted({cell for cell, _ in sides if cell in board}):
        if start in part_of:
            continue
        part_of[start] = start
        part = [start]
        for cell in part:
            beyond = [other for step in ORTHOGONAL if (cell, other := cell.step(step)) not in sides]
            # A part found earlier can only be reached if it leaked too.
            leaks = any(
                other not in board or (other, cell) in sides or part_of.get(other, start) != start for other in beyond
            )
            if leaks or len(part) > largest:
                break
            part += [other for other in beyond if other not in part_of]
            part_of |= dict.fromkeys(beyond, start)
        else:
            yield tuple(sorted(part))


def _area(shape: MarkShape, cells: Path, look: Stroke) -> Mark:
    return painted(shape, cells, look.colour, cell_bounds(cells), dashed=look.dashed)
