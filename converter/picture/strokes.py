"""What each stroke is part of: a diagonal, an outline, a line through cells, or a small sign."""

import math
from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from padcheck.converter.formats.branching_lines import forks_of
from padcheck.converter.picture.arrowheads import Head, find_heads
from padcheck.converter.picture.figures import Symbol, whiten
from padcheck.converter.picture.lines import Strand
from padcheck.converter.picture.outlines import follows_grid
from padcheck.converter.picture.places import (
    LONGEST_RUN,
    MOST_IN_A_CELL,
    Path,
    Point,
    cell_at,
    cell_bounds,
    cells_along,
    centre_of,
    distance_to_side,
    ends_in_cell,
    heading,
    middle_of,
    off_centre,
    place_of,
    turn,
)
from padcheck.converter.picture.visible_parts import Stroke, other_mark, painted
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import Board, Cell

_SMALL = 1.05


class SortedStrokes(NamedTuple):
    marks: list[Mark]
    outlines: list[Stroke]
    strands: list[Strand]
    small: list[Stroke]
    white: list[Strand]


def sort_strokes(strokes: list[Stroke], board: Board, symbols: Mapping[Cell, list[Symbol]]) -> SortedStrokes:
    found = SortedStrokes([], [], [], [], [])
    for stroke in strokes:
        top, left, bottom, right = stroke.bounds
        extent = max(bottom - top, right - left)
        white = stroke.colour.white
        if extent > 2 and not white and (cells := _diagonal(stroke, board)):
            found.marks.append(painted("diagonal", cells, stroke.colour, stroke.bounds, paths=(cells,)))
        elif extent > 2 and _is_frame(stroke, board):
            continue
        elif extent > 0.55 and follows_grid(stroke):
            if not white:
                found.outlines.append(stroke)
        elif strand := _strand(stroke, extent, board, symbols):
            (found.white if white else found.strands).append(strand)
        elif extent <= _SMALL:
            found.small.append(stroke)
        elif not white:
            note = "long arrow" if stroke.headed else "shape" if stroke.filled else "freehand line"
            found.marks.append(other_mark(stroke, note))
    return found


def _diagonal(stroke: Stroke, board: Board) -> Path:
    size = board.rows
    start, end = sorted((stroke.points[0], stroke.points[-1]))
    if board.cols != size or stroke.headed or start[0] > 0.2:
        return ()
    for first, last, step in ((0, size, 1), (size, 0, -1)):
        spans = math.dist(start, (0, first)) < 0.2 and math.dist(end, (size, last)) < 0.2
        if spans and all(abs(first + step * row - col) < 0.1 for row, col in stroke.points):
            return tuple(Cell(row, row if step == 1 else size + 1 - row) for row in range(1, size + 1))
    return ()


def _is_frame(stroke: Stroke, board: Board) -> bool:
    """Whether it runs right round the board, close to its rim and not through the cells of the margin."""
    top, left, bottom, right = stroke.bounds
    gaps = -top, -left, bottom - board.rows, right - board.cols
    if stroke.headed or stroke.points[0] != stroke.points[-1] or not all(-0.1 < gap < 1 for gap in gaps):
        return False
    on_rim = all(min(row - top, bottom - row, col - left, right - col) < 0.1 for row, col in stroke.points)
    level = all(min(abs(a[0] - b[0]), abs(a[1] - b[1])) < 0.1 for a, b in pairwise(stroke.points))
    return on_rim and level and (stroke.width > 0.3 or any(abs(gap - 0.5) > 0.05 for gap in gaps))


def _strand(stroke: Stroke, extent: float, board: Board, symbols: Mapping[Cell, list[Symbol]]) -> Strand | None:
    points = stroke.points
    if stroke.filled:
        return None
    first, last = _reaching(points[0], points[1], symbols), points[-1]
    if not stroke.headed:
        last = _reaching(last, points[-2], symbols)
    points = first, *points[1:-1], last
    path = cells_along(points)
    if len(path) < 2:
        return None
    # It is anyone's guess where a line goes that stops between two cells, unless the board ends there.
    loose = [end for end, before in ((first, points[1]), (last, points[-2])) if not ends_in_cell(end, before)]
    if loose and not (
        board.holds(path) and (first == last or not any(board.holds(place_of(end).cells) for end in loose))
    ):
        return None
    anchored = path[0] in symbols and len(points) == 2 and (stroke.headed or path[-1] in symbols)
    if (
        extent < 0.7
        and not anchored
        and len(set(path)) < 3
        and max(off_centre(first), off_centre(last)) > (0.1 if stroke.headed else 0.25)
    ):
        return None
    return Strand(path, stroke, stroke.points[0], stroke.points[-1])


def _reaching(end: Point, before: Point, symbols: Mapping[Cell, list[Symbol]]) -> Point:
    """A line that stops at the rim of a large circle may stop just short of the circle's cell."""
    length = math.dist(end, before)
    if off_centre(end) < 0.4 or length < 0.25:
        return end
    beyond = cell_at((end[0] + (end[0] - before[0]) / length * 0.15, end[1] + (end[1] - before[1]) / length * 0.15))
    centre = centre_of(beyond)
    return centre if beyond in symbols and math.dist(end, centre) < 0.62 else end


def bent_pills(found: SortedStrokes) -> list[Symbol]:
    """A pill that bends or branches is drawn as thick lines with thinner white ones on them."""
    white = {cell for strand in found.white if strand.stroke.width > 0.4 for cell in strand.path}
    thick = {strand: None for strand in found.strands if strand.stroke.width > 0.5 and white.issuperset(strand.path)}
    found.strands[:] = [strand for strand in found.strands if strand not in thick]
    strokes = {strand.path: strand.stroke for strand in thick}
    pills = []
    for paths in forks_of(list(strokes)):
        stroke = strokes[tuple(paths[0])]
        cells = tuple(dict.fromkeys(cell for path in paths for cell in path))
        cells = min(cells, cells[::-1])
        mark = painted("circle", cells, stroke.colour, cell_bounds(cells), size=stroke.width)
        whiten(mark, stroke.colour)
        pills.append(Symbol(mark, stroke.colour))
    return pills


def without_covered(small: list[Stroke], strands: list[Strand]) -> list[Stroke]:
    """A stub that lies wholly under a line of its own colour does not show."""
    through: dict[tuple[str, Cell], list[Stroke]] = defaultdict(list)
    for strand in strands:
        for cell in strand.path:
            through[strand.stroke.colour.shade, cell].append(strand.stroke)

    def is_covered(stub: Stroke) -> bool:
        lines = through.get((stub.colour.shade, cell_at(stub.points[0])), ())[:MOST_IN_A_CELL]
        sides = (side for line in lines if line.width >= stub.width for side in pairwise(line.points[:LONGEST_RUN]))
        return any(all(distance_to_side(point, *side) < 0.01 for point in stub.points) for side in sides)

    return [stub for stub in small if stub.headed or len(stub.points) > 2 or not is_covered(stub)]


def small_heads(strokes: list[Stroke]) -> tuple[list[Head], list[Stroke]]:
    """The arrowheads among small strokes, and the other strokes."""
    groups: dict[object, list[Stroke]] = defaultdict(list)
    for stroke in strokes:
        groups[cell_at(middle_of(stroke.bounds)), stroke.colour.white].append(stroke)
    heads: list[Head] = []
    # What lies across an edge is scattered over two cells, so it gets a second try.
    on_edges: dict[object, list[Stroke]] = defaultdict(list)
    for group in groups.values():
        found, rest = find_heads(group)
        heads += found
        for stroke in rest:
            on_edges[_nearest_edge(middle_of(stroke.bounds)), stroke.colour.white].append(stroke)
    others = []
    for group in on_edges.values():
        found, rest = find_heads(group) if len(group) > 1 else ([], group)
        heads += found
        others += rest
    return heads, others


def _nearest_edge(point: Point) -> tuple[int, int]:
    return round(point[0] * 2), round(point[1] * 2)


def with_heads(strands: list[Strand], heads: list[Head]) -> tuple[list[Strand], list[Head]]:
    """A line with a head drawn at its end is an arrow. Also gives the heads that belong to no line."""
    by_cell: dict[tuple[Cell, str], list[Head]] = defaultdict(list)
    for head in heads:
        by_cell[cell_at(middle_of((*head.tip, *head.tail))), head.stroke.colour.name].append(head)
    used: set[Head] = set()

    def is_tipped(strand: Strand) -> bool:
        way = heading(centre_of(strand.path[-2]), centre_of(strand.path[-1]))
        for head in by_cell.get((strand.path[-1], strand.stroke.colour.name), ())[:MOST_IN_A_CELL]:
            gap = min(math.dist(head.tip, strand.end), math.dist(head.tail, strand.end))
            fits = head.stroke.filled or head.stroke.width * 2.5 > strand.stroke.width
            if fits and gap < 0.22 and turn(head.heading, way) < 25:
                used.add(head)
                return True
        return False

    result = []
    for strand in strands:
        ways = [strand] if strand.stroke.headed else [strand, strand.reversed()]
        tipped = [way for way in ways if is_tipped(way)]
        result += [way._replace(stroke=way.stroke._replace(headed=True)) for way in tipped] or [strand]
    return result, [head for head in heads if head not in used]
