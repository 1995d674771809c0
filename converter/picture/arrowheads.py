"""Arrowheads among small strokes: barbs on a shaft, lone Vs, triangles and block arrows."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, combinations, pairwise
from typing import NamedTuple

from padcheck.converter.picture.places import Point, compass, heading, turn
from padcheck.converter.picture.visible_parts import Stroke

Segment = tuple[Point, Point]

_MOST_SEGMENTS = 64
_MOST_ARMS = 8
_NEAR = 0.07


class Head(NamedTuple):
    """`tail` is the far end of the shaft, or the middle between the barbs where there is none."""

    tip: Point
    tail: Point
    stroke: Stroke
    shafted: bool = True

    @property
    def heading(self) -> float:
        return heading(self.tail, self.tip)


def find_heads(strokes: list[Stroke]) -> tuple[list[Head], list[Stroke]]:
    """The heads among a few strokes of one colour that lie together, and the strokes that are no part of one."""
    heads: list[Head] = []
    loose: list[Stroke] = []
    for stroke in chain.from_iterable(map(_cut_at_loop, strokes)):
        if stroke.headed:
            heads.append(Head(stroke.points[-1], stroke.points[-2], stroke))
        elif own := list(_polygon_tips(stroke)):
            heads += own
        else:
            loose.append(stroke)
    segments = {_segment(a, b): stroke for stroke in loose for a, b in pairwise(stroke.points)}
    segments = {segment: stroke for segment, stroke in segments.items() if segment[0] != segment[1]}
    if len(segments) > _MOST_SEGMENTS or len(heads) > _MOST_SEGMENTS:
        return heads, loose
    used: set[Segment] = set()
    for head, barbs in _vees(segments):
        heads.append(head)
        used.update(barbs)
    for index, head in enumerate(heads):
        for segment in segments:
            if not head.stroke.headed and _is_shaft(segment, head):
                used.add(segment)
                tail = max(*segment, heads[index].tail, key=lambda end: math.dist(end, head.tip))
                heads[index] = head._replace(tail=tail, shafted=True)
    return heads, list(dict.fromkeys(stroke for segment, stroke in segments.items() if segment not in used))


def _cut_at_loop(stroke: Stroke) -> list[Stroke]:
    """The Penpa importer draws a shaft and then goes once round its head."""
    points = stroke.points
    start = points.index(points[-1])
    if stroke.headed or start == 0 or len(points) - start < 5:
        return [stroke]
    return [stroke._replace(points=points[: start + 1], filled=False), stroke._replace(points=points[start:])]


def _segment(a: Point, b: Point) -> Segment:
    a, b = (round(a[0], 2), round(a[1], 2)), (round(b[0], 2), round(b[1], 2))
    return (a, b) if a < b else (b, a)


def _vees(segments: dict[Segment, Stroke]) -> Iterator[tuple[Head, tuple[Segment, ...]]]:
    arms: dict[Point, list[Point]] = defaultdict(list)
    for a, b in segments:
        arms[a].append(b)
        arms[b].append(a)
    for tip, ends in arms.items():
        for left, right in combinations(ends[:_MOST_ARMS], 2):
            base = _segment(left, right)
            # A barb ends freely, unless the two are joined into a triangle.
            if len(arms[left]) == len(arms[right]) == 1 + (base in segments) and _is_wedge(tip, left, right):
                barbs = _segment(tip, left), _segment(tip, right)
                head = Head(tip, _midway(left, right), segments[barbs[0]], shafted=False)
                yield head, (*barbs, base) if base in segments else barbs


def _midway(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def _is_wedge(tip: Point, left: Point, right: Point) -> bool:
    sides = math.dist(tip, left), math.dist(tip, right)
    return min(sides) > 0.8 * max(sides) and 15 < turn(heading(tip, left), heading(tip, right)) < 150


def _is_shaft(segment: Segment, head: Head) -> bool:
    near, far = sorted(segment, key=lambda end: math.dist(end, head.tip))
    reach = math.dist(head.tip, head.tail) + _NEAR
    if math.dist(near, head.tip) > reach or turn(heading(far, head.tip), head.heading) > 12:
        return False
    return turn(heading(far, near), head.heading) <= 12


def _polygon_tips(stroke: Stroke) -> Iterator[Head]:
    """A tip is a corner between two equal sides that end in sharp corners of their own."""
    closed = math.dist(stroke.points[0], stroke.points[-1]) < 0.005
    points = stroke.points[:-1] if closed else stroke.points
    if not (closed or stroke.filled) or len(set(points)) != len(points) or len(points) < 3:
        return
    headings = [heading(points[index - 1], point) for index, point in enumerate(points)]
    turns = [(after - before + 180) % 360 - 180 for before, after in pairwise([*headings, headings[0]])]
    corners = [(point, angle) for point, angle in zip(points, turns, strict=True) if abs(angle) > 3]
    sense = 1 if sum(turns) > 0 else -1
    for index, (tip, angle) in enumerate(corners if len(corners) >= 3 else ()):
        (left, left_turn), (right, right_turn) = corners[index - 1], corners[(index + 1) % len(corners)]
        if angle * sense > 0 and min(left_turn * sense, right_turn * sense) > 95 and _is_wedge(tip, left, right):
            head = Head(tip, _midway(left, right), stroke, shafted=len(corners) > 4)
            # Any corner of an even triangle is a tip by its shape, but only one points in one of the eight directions.
            if len(corners) > 3 or compass(head.heading, 6):
                yield head
