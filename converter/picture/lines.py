"""Lines, from the strokes that run from cell to cell: split ones are joined, crossing ones kept apart."""

from collections import defaultdict
from collections.abc import Container, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from padcheck.converter.graphs import joined_by
from padcheck.converter.picture.places import (
    MOST_IN_A_CELL,
    Path,
    Point,
    bounds_of,
    centre_of,
    distance_to_side,
    off_centre,
    steps_by_king,
)
from padcheck.converter.picture.visible_parts import Stroke, painted
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import Cell, Direction

Step = tuple[Cell, Cell]

_MEETING = 0.12
_TOUCHING = 0.03
_MOST_POINTS = 200


class Strand(NamedTuple):
    """One stroke, with the cells that it visits. `start` and `end` are the points where it stops."""

    path: Path
    stroke: Stroke
    start: Point
    end: Point

    def reversed(self) -> "Strand":
        return Strand(self.path[::-1], self.stroke, self.end, self.start)


def by_look(strands: list[Strand]) -> list[list[Strand]]:
    """Strands of one colour and thickness, with whatever is drawn twice left out."""
    colours: dict[tuple[str, bool], list[Strand]] = defaultdict(list)
    for strand in _without_outlines(strands):
        colours[strand.stroke.colour.shade, strand.stroke.dashed].extend(_without_retracing(strand, set()))
    groups: dict[object, list[Strand]] = defaultdict(list)
    for colour, alike in colours.items():
        for strand in _without_twins(alike):
            groups[colour, round(strand.stroke.width * 16)].append(strand)
    return list(groups.values())


def read_lines(strands: list[Strand], stops: Container[Cell]) -> list[Mark]:
    """The lines among strands of one look. Nothing is joined at a stop, such as the circle of two between lines."""
    networks = _networks(_with_forks_centred(strands), stops)
    return [_line(network) for alike in networks for network in _without_overlaps(alike, stops)]


def mark_hollow(marks: list[Mark], white: list[Strand]) -> None:
    """A line with a thinner white one all along it is hollow, and may be called white."""
    widths: dict[Step, float] = {}
    for strand in sorted(white, key=lambda strand: -strand.stroke.width):
        widths |= dict.fromkeys(steps(strand.path), strand.stroke.width)
    for mark in marks:
        along = [step for path in mark.paths for step in steps(path)] if mark.shape in ("line", "thermometer") else []
        if along and all(0 < widths.get(step, 0) < mark.size for step in along):
            mark.hollow = True
            mark.colours |= {"white"}


def _with_forks_centred(strands: list[Strand]) -> list[Strand]:
    """An end that lies on a passing line meets it, even if the two run beside the middle of the cell."""
    if len(strands) == 1 or all(off_centre(end) < _MEETING for strand in strands for end in (strand.start, strand.end)):
        return strands
    passing: dict[Cell, list[Strand]] = defaultdict(list)
    for strand in strands:
        for cell in strand.path[1:-1]:
            passing[cell].append(strand)

    def placed(end: Point, cell: Cell, own: Strand) -> Point:
        for other in passing.get(cell, ())[:MOST_IN_A_CELL]:
            sides = pairwise(other.stroke.points[:_MOST_POINTS])
            if other is not own and any(distance_to_side(end, *side) < _TOUCHING for side in sides):
                return centre_of(cell)
        return end

    return [
        each._replace(start=placed(each.start, each.path[0], each), end=placed(each.end, each.path[-1], each))
        for each in strands
    ]


def _without_overlaps(network: list[Strand], stops: Container[Cell]) -> list[list[Strand]]:
    """Pieces of one line may overlap, which is how f-puzzles users close a loop, and how two arms share a stem."""
    if len(network) == 1 and len(set(network[0].path)) == len(network[0].path):
        return [network]
    all_steps = [step for strand in network for step in steps(strand.path)]
    if len(set(all_steps)) == len(all_steps):
        return [network]
    seen: set[Step] = set()
    return _networks([piece for strand in network for piece in _without_retracing(strand, seen)], stops)


def _without_outlines(strands: list[Strand]) -> list[Strand]:
    """A dark or grey line that is only just wider than a coloured one on top of it is that line's outline."""
    if len(strands) == 1:
        return strands
    coloured = {frozenset(s.path): s.stroke.width for s in strands if not s.stroke.colour.neutral}
    return [
        strand
        for strand in strands
        if not (
            strand.stroke.colour.neutral
            and 0.65 * strand.stroke.width < coloured.get(frozenset(strand.path), 0) < strand.stroke.width
        )
    ]


def steps(path: Path) -> list[Step]:
    return [(a, b) if a < b else (b, a) for a, b in pairwise(path)]


def _piece(strand: Strand, first: int, last: int) -> Strand:
    path = strand.path
    start = strand.start if first == 0 else centre_of(path[first])
    end = strand.end if last == len(path) - 1 else centre_of(path[last])
    return Strand(path[first : last + 1], strand.stroke, start, end)


def _without_retracing(strand: Strand, seen: set[Step]) -> Iterator[Strand]:
    """The pieces whose steps have not been seen, which they then are. A line may go back over itself to branch."""
    own, first = steps(strand.path), 0
    if seen.isdisjoint(own) and len(set(own)) == len(own):
        seen.update(own)
        yield strand
        return
    for index, step in enumerate([*own, None]):
        if step is None or step in seen:
            if index > first:
                piece = _piece(strand, first, index)
                yield piece._replace(stroke=strand.stroke._replace(points=tuple(map(centre_of, piece.path))))
            first = index + 1
        else:
            seen.add(step)


def _without_twins(strands: list[Strand]) -> list[Strand]:
    if len(strands) == 1:
        return strands
    owner: dict[Step, int] = {}
    kept = []
    for index in sorted(range(len(strands)), key=lambda index: -len(strands[index].path)):
        owners = {owner.setdefault(step, index) for step in steps(strands[index].path)}
        if index in owners or len(owners) > 1:
            kept.append(index)
    return [strands[index] for index in sorted(kept)]


def _joint(cell: Cell, point: Point) -> tuple[Cell, int, int]:
    """Ends meet where they stop at the same spot, not just in the same cell."""
    return (cell, 0, 0) if off_centre(point) < _MEETING else (cell, round(point[0] * 8), round(point[1] * 8))


def _networks(strands: list[Strand], stops: Container[Cell]) -> list[list[Strand]]:
    """Strands that belong together: one ends on another."""
    if len(strands) == 1 and len(set(strands[0].path)) == len(strands[0].path):
        return [strands]
    strands = [piece for strand in _joined(strands, stops) for piece in _without_lasso(strand)]
    visitors: dict[object, list[int]] = defaultdict(list)
    ends = set()
    for index, strand in enumerate(strands):
        for cell in strand.path[1:-1]:
            visitors[cell, 0, 0].append(index)
        closed = strand.path[0] == strand.path[-1]
        for joint in (_joint(strand.path[0], strand.start), _joint(strand.path[-1], strand.end)):
            visitors[joint].append(index)
            if not closed and joint[0] not in stops:
                ends.add(joint)
    meetings = (pair for joint in ends for pair in pairwise(visitors[joint]))
    return [[strands[index] for index in sorted(part)] for part in joined_by(range(len(strands)), meetings)]


def _without_lasso(strand: Strand) -> Iterator[Strand]:
    """A line that ends on itself branches there."""
    path = strand.path
    return _cut(strand, () if path[0] == path[-1] else (path[0], path[-1]))


def _crossings(strands: list[Strand], stops: Container[Cell]) -> set[Cell]:
    """The cells where two or more lines seem to go straight across each other, however they were drawn."""
    arms: dict[Cell, set[Direction]] = defaultdict(set)
    for path, stroke, start, end in strands:
        if any(off_centre(point) >= _MEETING for point in stroke.points[1:-1]):
            continue
        for index, (a, b) in enumerate(pairwise(path)):
            if index > 0 or off_centre(start) < _MEETING:
                arms[a].add((b.row - a.row, b.col - a.col))
            if index < len(path) - 2 or off_centre(end) < _MEETING:
                arms[b].add((a.row - b.row, a.col - b.col))
    return {
        cell
        for cell, ways in arms.items()
        if len(ways) >= 4 and cell not in stops and all((-down, -across) in ways for down, across in ways)
    }


def _cut(strand: Strand, cells: Container[Cell]) -> Iterator[Strand]:
    last = len(strand.path) - 1
    for first, final in pairwise([0, *(index for index in range(1, last) if strand.path[index] in cells), last]):
        yield _piece(strand, first, final)


def _joined(strands: list[Strand], stops: Container[Cell]) -> list[Strand]:
    """Where just two ends meet, the line goes on. At a crossing it goes straight on."""
    crossings = _crossings(strands, stops)
    if crossings:
        strands = [piece for strand in strands for piece in _cut(strand, crossings)]

    def joint(cell: Cell, neighbour: Cell, point: Point) -> object:
        way = neighbour.row - cell.row, neighbour.col - cell.col
        return _joint(cell, point), cell in crossings and max(way, (-way[0], -way[1]))

    meeting: dict[object, list[tuple[int, Strand]]] = defaultdict(list)
    for index, strand in enumerate(strands):
        for way in (strand, strand.reversed()):
            meeting[joint(way.path[0], way.path[1], way.start)].append((index, way))
    taken = set()

    def extended(strand: Strand) -> Strand:
        cells, last = list(strand.path), strand
        while cells[-1] not in stops and len(here := meeting[joint(cells[-1], cells[-2], last.end)]) == 2:
            onward = [entry for entry in here if entry[0] not in taken]
            if not onward:
                break
            index, last = onward[0]
            taken.add(index)
            cells += last.path[1:]
        return Strand(tuple(cells), strand.stroke, strand.start, last.end)

    joined = []
    for index, strand in enumerate(strands):
        if index not in taken:
            taken.add(index)
            joined.append(extended(extended(strand).reversed()).reversed())
    return joined


def _line(network: list[Strand]) -> Mark:
    paths, stroke = tuple(strand.path for strand in network), network[0].stroke
    closed = len(paths) == 1 and len(paths[0]) > 3 and paths[0][0] == paths[0][-1]
    cells = paths[0][: -1 if closed else None] if len(paths) == 1 else tuple(dict.fromkeys(chain(*paths)))
    top, left, bottom, right = bounds_of(cells)
    bounds = top - 0.5, left - 0.5, bottom - 0.5, right - 0.5
    mark = painted("line", cells, stroke.colour, bounds, paths=paths, closed=closed, size=stroke.width)
    mark.dashed = stroke.dashed
    if not all(map(steps_by_king, paths)):
        mark.note = "line that skips cells"
    return mark
