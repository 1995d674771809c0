"""Strokes made whole: a line without its barbs, its seams, and the gap where it passes under another."""

import math
from collections import defaultdict
from collections.abc import Iterator

from padcheck.converter.picture.places import Point, cell_at, centre_of, heading, off_centre, turn
from padcheck.converter.picture.split_lines import without_seams
from padcheck.converter.picture.visible_parts import Stroke
from padcheck.schemas.puzzle.geometry import Cell

_LONGEST_BARB = 0.5
_MOST_BARB_POINTS = 4


def made_whole(strokes: list[Stroke]) -> list[Stroke]:
    parts = [part for stroke in strokes for part in _without_barbs(stroke)]
    # Most drawings keep to the middles of cells.
    if all(off_centre(point) <= 0.3 for part in parts if not part.headed for point in part.points):
        return parts
    return _without_gaps(without_seams(parts))


def _without_barbs(stroke: Stroke) -> Iterator[Stroke]:
    """A long line may go on to draw the barbs of its own head."""
    points = stroke.points
    if len(points) > 2 and not (stroke.headed or stroke.filled) and points[0] != points[-1]:
        for _ in range(2):
            if tip := _tip(points):
                yield stroke._replace(points=points[tip:])
                points = points[: tip + 1]
            points = points[::-1]
    yield stroke if len(points) == len(stroke.points) else stroke._replace(points=points)


def _tip(points: tuple[Point, ...]) -> int | None:
    """Where the last long segment ends, if only a few short ones follow and they turn back."""
    index = len(points) - 1
    while (
        index > max(0, len(points) - 1 - _MOST_BARB_POINTS)
        and math.dist(*points[index - 1 : index + 1]) < _LONGEST_BARB
    ):
        index -= 1
    if index in (0, len(points) - 1) or math.dist(points[index - 1], points[index]) < _LONGEST_BARB:
        return None
    before, tip, after = points[index - 1 : index + 2]
    return index if turn(heading(before, tip), heading(tip, after)) > 100 else None


def _without_gaps(strokes: list[Stroke]) -> list[Stroke]:
    """Two ends that face each other across an edge or a corner are made to meet in one of the two cells."""
    near: dict[object, list[tuple[int, int]]] = defaultdict(list)
    for index, stroke in enumerate(strokes):
        for at, point in enumerate(stroke.points):
            if off_centre(point) > 0.3:
                near[stroke.colour.shade, round(point[0] * 2), round(point[1] * 2)].append((index, at))
    moved: dict[tuple[int, int], Point] = {}
    for pair in near.values():
        if len(pair) == 2 and all(_leaves_cell(strokes[index], at) for index, at in pair):
            (end, before), (other_end, other_before) = (_end(strokes[index], at) for index, at in pair)
            if turn(heading(before, end), heading(other_end, other_before)) < 5:
                moved |= dict.fromkeys(pair, centre_of(_cell_left(end, before)))
    if not moved:
        return strokes
    result = []
    for index, stroke in enumerate(strokes):
        points = [moved.get((index, at), point) for at, point in enumerate(stroke.points)]
        points = [point for at, point in enumerate(points) if at == 0 or math.dist(point, points[at - 1]) > 1e-6]
        if len(points) > 1:
            result.append(stroke._replace(points=tuple(points)))
    return result


def _end(stroke: Stroke, at: int) -> tuple[Point, Point]:
    return stroke.points[at], stroke.points[at - 1 if at else 1]


def _cell_left(end: Point, before: Point) -> Cell:
    return cell_at((end[0] * 0.99 + before[0] * 0.01, end[1] * 0.99 + before[1] * 0.01))


def _leaves_cell(stroke: Stroke, at: int) -> bool:
    """Whether this point is an end that has come through the middle of its cell and is on its way out."""
    if stroke.headed or stroke.filled or stroke.width < 0.05 or at not in (0, len(stroke.points) - 1):
        return False
    end, before = _end(stroke, at)
    centre = centre_of(_cell_left(end, before))
    from_centre = math.dist(before, end) > math.dist(centre, end) - 0.01
    return from_centre and turn(heading(before, end), heading(centre, end)) < 5
