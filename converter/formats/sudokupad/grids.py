"""The sudokus within a board that is more than one: the grids of a samurai, and the bent lines of a sudokurve."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from padcheck.converter.formats.sudokupad.canvas import Area
from padcheck.converter.formats.sudokupad.walls import Border, Corner, outline, sides_of
from padcheck.converter.picture.places import between, sampled
from padcheck.converter.picture.visible_parts import Stroke
from padcheck.schemas.puzzle.geometry import ORTHOGONAL, Direction

Group = frozenset[Corner]
_End = tuple[Corner, Direction]
"""The last cell of a straight run, and the way out of it."""

_BOX_SHAPES = {9: [(3, 3)], 8: [(2, 4), (4, 2)], 6: [(2, 3), (3, 2)], 4: [(2, 2)]}
LARGEST_GRID = max(_BOX_SHAPES)
# Where grids overlap, one hides some of the other's thick lines.
_LEAST_DRAWN = 0.7
_MOST_MISSING = 0.1
_NUMBERS = {"two": 2, "both": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9}
_GRIDS = r"(?:[\w×-]+ ){0,3}?(?:grids|sudokus|sudoku puzzles)\b"
_COUNTED = rf"(?i)\b({'|'.join(_NUMBERS)}|[2-9]) {_GRIDS}"
_SEVERAL = rf"(?i)\b(?:(?:each|every) (?:[\w×-]+ ){{0,2}}?(?:grid|sudoku)\b|{_GRIDS}|gattai|samurai|twodoku)"
_OVERLAPPING = rf"(?i)(?<!non-)\boverlapping {_GRIDS}|\bgrids overlap"
_LONGEST_CURVE = 200


class Subgrid(NamedTuple):
    area: Area
    cells: Group
    boxes: tuple[Group, ...]


def speaks_of_grids(rules_text: str) -> bool:
    return re.search(_SEVERAL, rules_text) is not None


def find_grids(cells: set[Corner], walls: set[Border], regions: list[Group], rules_text: str) -> list[Subgrid]:
    """The square sudokus that these walls show among the cells; none if it is unclear which are meant."""
    found: list[Subgrid] = []
    for side in _BOX_SHAPES:
        larger = list(found)
        found += [
            grid for grid in _squares(side, cells, walls, regions) if not any(grid.cells < it.cells for it in larger)
        ]
    holders = _holders(found)
    found = [grid for grid in found if _is_drawn(grid, walls, holders)]
    # Two grids side by side show a third across their seam, which has no cell of its own.
    holders = _holders(found)
    needed = list(dict.fromkeys(grids[0] for grids in holders.values() if len(grids) == 1))
    counts = {_NUMBERS.get(word.lower()) or int(word) for word in re.findall(_COUNTED, rules_text)}
    if len(needed) == len(found) or len(found) in counts:
        return found
    if holders.keys() != _holders(needed).keys():
        return []
    if counts:
        return needed if len(needed) in counts else []
    if sum(len(grid.cells) for grid in needed) == len(holders):
        return [] if re.search(_OVERLAPPING, rules_text) else needed
    rivals = [grid for grid in found if grid not in needed and all(outline(box) <= walls for box in grid.boxes)]
    return [] if rivals else needed


def _holders(grids: list[Subgrid]) -> dict[Corner, list[Subgrid]]:
    holders: dict[Corner, list[Subgrid]] = {}
    for grid in grids:
        for cell in grid.cells:
            holders.setdefault(cell, []).append(grid)
    return holders


def _is_drawn(grid: Subgrid, walls: set[Border], holders: dict[Corner, list[Subgrid]]) -> bool:
    """Whether the borders of its boxes show, except where another grid lies over it."""
    sides = {side for box in grid.boxes for cell in box if len(holders[cell]) == 1 for side in _exits(cell, box)}
    return len(sides - walls) <= _MOST_MISSING * len(sides)


def _exits(cell: Corner, box: Group) -> list[Border]:
    return [border for other, border in sides_of(cell).items() if other not in box]


def _squares(side: int, cells: set[Corner], walls: set[Border], regions: list[Group]) -> Iterator[Subgrid]:
    starting_in = {min(region): region for region in regions if len(region) == side}
    shapes = [_boxes_at(0, 0, side, shape) for shape in _BOX_SHAPES[side]]
    borders = [set().union(*map(outline, boxes)) for boxes in shapes]
    for top, left in sorted(cells):
        area = Area(top, left, side, side)
        if tuple(area.last_place) not in cells or not cells.issuperset(inside := frozenset(area.places())):
            continue
        shares = [
            sum(((a + top, b + left), (c + top, d + left)) in walls for (a, b), (c, d) in needed) / len(needed)
            for needed in borders
        ]
        own = [starting_in[cell] for cell in sorted(starting_in.keys() & inside) if starting_in[cell] <= inside]
        if len(own) == side and inside == frozenset().union(*own):
            yield Subgrid(area, inside, tuple(own))
        elif max(shares) >= _LEAST_DRAWN and shares.count(max(shares)) == 1:
            yield Subgrid(area, inside, _boxes_at(top, left, side, _BOX_SHAPES[side][shares.index(max(shares))]))


def _boxes_at(top: int, left: int, side: int, shape: tuple[int, int]) -> tuple[Group, ...]:
    corners = product(range(top, top + side, shape[0]), range(left, left + side, shape[1]))
    return tuple(frozenset(Area(*corner, *shape).places()) for corner in corners)


def find_curves(cells: set[Corner], strokes: Sequence[Stroke], size: int) -> tuple[list[Group], list[Stroke]]:
    """Rows and columns as the strokes join them across the gaps, if each then has this size; and those strokes."""
    joins: dict[_End, _End] = {}
    joining = []
    for stroke in strokes:
        if not (stroke.colour.white or stroke.filled or stroke.headed) and (ends := _ends_of(stroke, cells)):
            joins |= {ends[0]: ends[1], ends[1]: ends[0]}
            joining.append(stroke)
    curves: dict[Group, None] = {}
    done: set[_End] = set()
    for cell, way in product(sorted(cells), ((0, 1), (1, 0))) if joins else ():
        if (cell, way) not in done:
            walked = {*_walk(cell, way, cells, joins), *_walk(cell, _back(way), cells, joins)}
            done |= walked | {(place, _back(step)) for place, step in walked}
            curves[frozenset(place for place, _ in walked)] = None
    return (list(curves), joining) if all(len(curve) == size for curve in curves) else ([], [])


def _ends_of(stroke: Stroke, cells: set[Corner]) -> tuple[_End, _End] | None:
    """Where a stroke leaves the board, and where it comes back."""
    points = stroke.points
    if sum(map(math.dist, points, points[1:])) > _LONGEST_CURVE:
        return None
    # It may stop at the rim, or just short of it.
    first, last = (between(end, inner, -0.4 / math.dist(end, inner)) for end, inner in (points[:2], points[:-3:-1]))
    places = ((math.floor(row), math.floor(col)) for row, col in sampled([first, *points, last], 4))
    visits = [place for place, _ in groupby(places)]
    if len(visits) < 3 or [place for place in visits if place in cells] != [visits[0], visits[-1]]:
        return None
    start_way, end_way = ((out[0] - own[0], out[1] - own[1]) for own, out in (visits[:2], visits[:-3:-1]))
    return ((visits[0], start_way), (visits[-1], end_way)) if {start_way, end_way} <= set(ORTHOGONAL) else None


def _walk(cell: Corner, way: Direction, cells: set[Corner], joins: dict[_End, _End]) -> set[_End]:
    walked: set[_End] = set()
    while cell in cells and (cell, way) not in walked:
        walked.add((cell, way))
        if (cell, way) in joins:
            cell, out = joins[cell, way]
            way = _back(out)
        else:
            cell = cell[0] + way[0], cell[1] + way[1]
    return walked


def _back(way: Direction) -> Direction:
    return -way[0], -way[1]
