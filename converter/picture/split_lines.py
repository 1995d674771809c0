"""Lines that an editor has cut where they meet between cells, threaded together again as the eye follows them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from padcheck.converter.picture.outlines import follows_grid
from padcheck.converter.picture.places import MOST_IN_A_CELL, Point, between, cells_along, heading, off_centre, turn
from padcheck.converter.picture.visible_parts import Stroke

Points = tuple[Point, ...]
Joint = tuple[str, float, float, float]
End = tuple[int, bool]
"""A piece's number, and whether this is its last point."""

_BETWEEN_CELLS = 0.4
_STRAIGHT = 25


def without_seams(strokes: list[Stroke]) -> list[Stroke]:
    """Two ends that meet are one line, four arms are two that cross, and a third arm merges into the other two."""
    stops = {stroke: _stops_of(stroke) for stroke in strokes if not (stroke.headed or stroke.filled)}
    # Telling a line from an outline or a sign takes longest, so that is done only for strokes that meet.
    met = _joints_of(stops.values())
    lines = {line: own for line, own in stops.items() if not met.isdisjoint(dict(own)) and _is_line(line)}
    joints = _joints_of(lines.values())
    cut = {line: None for line, own in lines.items() if not joints.isdisjoint(dict(own))}
    if not cut:
        return strokes
    pieces = [piece for line in cut for piece in _cut(line, joints)]
    return [stroke for stroke in strokes if stroke not in cut] + list(_threaded(pieces, joints))


def _stops_of(stroke: Stroke) -> list[tuple[Joint, bool]]:
    """Its points between cells, and whether each is an end."""
    ends = 0, len(stroke.points) - 1
    between = ((at, point) for at, point in enumerate(stroke.points) if off_centre(point) > _BETWEEN_CELLS)
    return [(_joint(stroke, point), at in ends) for at, point in between]


def _joints_of(strokes: Iterable[list[tuple[Joint, bool]]]) -> set[Joint]:
    """The places with two to four arms, but for mere bends."""
    visits: dict[Joint, list[bool]] = defaultdict(list)
    for joint, is_end in chain.from_iterable(strokes):
        visits[joint].append(is_end)
    return {joint for joint, ends in visits.items() if len(ends) > 1 and 2 * len(ends) - sum(ends) <= 4}


def _is_line(stroke: Stroke) -> bool:
    """Not an outline, nor a small sign, which have their own readers."""
    top, left, bottom, right = stroke.bounds
    return max(bottom - top, right - left) >= 0.5 and not follows_grid(stroke) and _passes_a_middle(stroke)


def _passes_a_middle(stroke: Stroke) -> bool:
    return any(off_centre(point) < 0.1 for point in stroke.points) or len(cells_along(stroke.points)) > 1


def _joint(stroke: Stroke, point: Point) -> Joint:
    return stroke.colour.shade, stroke.width, round(point[0], 2), round(point[1], 2)


def _cut(line: Stroke, joints: set[Joint]) -> Iterator[Stroke]:
    last = len(line.points) - 1
    inner = (at for at in range(1, last) if _joint(line, line.points[at]) in joints)
    for first, final in pairwise([0, *inner, last]):
        yield line._replace(points=line.points[first : final + 1])


def _threaded(pieces: list[Stroke], joints: set[Joint]) -> Iterator[Stroke]:
    leaving = {
        (number, is_last): piece.points[:: -1 if is_last else 1]
        for number, piece in enumerate(pieces)
        for is_last in (False, True)
    }
    meeting: dict[Joint, list[End]] = defaultdict(list)
    for end, points in leaving.items():
        if (joint := _joint(pieces[end[0]], points[0])) in joints:
            meeting[joint].append(end)
    onward, merging = _paired(meeting.values(), leaving)
    taken: set[int] = set()
    # Free ends come first. What is left after them are loops.
    for start in sorted(leaving, key=onward.__contains__):
        if start[0] in taken:
            continue
        thread, end = list(merging.get(start, leaving[start][:1])[::-1]), start
        while end[0] not in taken:
            taken.add(end[0])
            far = end[0], not end[1]
            thread += leaving[end][1:] + merging.get(far, ())[1:]
            end = onward.get(far, far)
        yield pieces[start[0]]._replace(points=_without_straight_seams(thread))


def _paired(meetings: Iterable[list[End]], leaving: dict[End, Points]) -> tuple[dict[End, End], dict[End, Points]]:
    """The end with which each goes on; and for one that merges into a passing line, its way along that."""
    onward: dict[End, End] = {}
    merging: dict[End, Points] = {}
    for ends in meetings:
        ways = {end: heading(*leaving[end][:2]) for end in ends}
        for end in ends:
            angle, other = max((turn(ways[end], ways[each]), each) for each in ends if each != end)
            if end in onward or (len(ends) > 2 and angle < 180 - _STRAIGHT):
                continue
            if other in onward:
                merging[end] = _to_first_middle(leaving[other])
            else:
                onward[end], onward[other] = other, end
    return onward, merging


def _without_straight_seams(points: list[Point]) -> Points:
    inner = (
        point
        for before, point, after in zip(points, points[1:], points[2:], strict=False)
        if off_centre(point) <= _BETWEEN_CELLS or turn(heading(before, point), heading(point, after)) > 1
    )
    return points[0], *inner, points[-1]


def _to_first_middle(points: Points) -> Points:
    """The start of a line, as far as the middle of the first cell that it enters."""
    for at, (start, end) in enumerate(pairwise(points[:MOST_IN_A_CELL]), 1):
        length = math.dist(start, end)
        for step in range(1, min(math.ceil(length * 20), 20) + 1):
            point = between(start, end, min(step / 20 / length, 1))
            if off_centre(point) < 0.04:
                return *points[:at], point
    return points[:1]
