"""Small signs made of strokes: pointers, chevrons and the cross on a dot."""

import math
from collections import defaultdict
from collections.abc import Mapping

from padcheck.converter.picture.arrowheads import Head
from padcheck.converter.picture.places import (
    Path,
    Point,
    cell_at,
    centre_of,
    compass,
    heading,
    merged,
    middle_of,
    place_of,
)
from padcheck.converter.picture.visible_parts import Stroke, other_mark, painted
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import ORTHOGONAL, Board, Cell, Direction
from padcheck.schemas.record import replace


def sign_mark(head: Head, board: Board) -> Mark:
    """A pointer, or a chevron where it lies on an edge and points across it."""
    direction, stroke = compass(head.heading, 15), head.stroke
    middle = middle_of((*head.tip, *head.tail))
    bounds = merged(stroke.bounds, (*head.tail, *head.tail))
    if direction is None:
        return replace(other_mark(stroke, "small arrow"), angle=round(head.heading) % 360)
    if stroke.headed and math.dist(head.tip, head.tail) < 0.05:
        # All that shows of such an arrow is its head, which lies behind the tip.
        middle = head.tip[0] - 0.15 * direction[0], head.tip[1] - 0.15 * direction[1]
    place = place_of(middle)
    if not head.shafted and (pair := across(middle, direction, 0.3 if not stroke.filled else 0.06)):
        return painted("chevron", pair, stroke.colour, bounds, direction=direction)
    if board.holds(place.cells) and head.shafted and (pair := across(middle, direction, 0.08)):
        return painted("chevron", pair, stroke.colour, bounds, direction=direction, note="arrow on an edge")
    cell = cell_at(head.tail if head.shafted and cell_at(head.tail) not in board else middle)
    if cell in board and len(place.cells) > 1 and not _is_within(head, cell):
        mark = painted("other", place.cells, stroke.colour, bounds, note=f"small arrow on a cell's {place.kind}")
        mark.direction = direction
        return mark
    return painted("pointer", (cell,), stroke.colour, bounds, direction=direction)


def _is_within(head: Head, cell: Cell) -> bool:
    return all(-1.03 <= row - cell.row <= 0.03 and -1.03 <= col - cell.col <= 0.03 for row, col in head[:2])


def across(point: Point, direction: Direction, reach: float) -> Path:
    """The cells of the edge that a sign at this point faces across, first the one that it points at."""
    if all(direction):
        return ()
    along, aside = point if direction[0] else point[::-1]
    if abs(along - round(along)) > reach or abs(aside % 1 - 0.5) > 0.25:
        return ()
    row, col = (round(along), aside) if direction[0] else (aside, round(along))
    ahead = cell_at((row + direction[0] / 2, col + direction[1] / 2))
    return ahead, ahead.step(direction, -1)


def absorb_chevrons(marks: list[Mark], fills: Mapping[Cell, Mark], board: Board) -> list[Mark]:
    """Chevrons or tiny arrows on all the open sides of a coloured cell, all facing one way, are part of that fill."""
    inside: dict[Cell, list[Mark]] = defaultdict(list)
    for mark in marks if fills else ():
        top, left, bottom, right = mark.bounds
        cell = cell_at((top + 0.02, left + 0.02))
        if mark.direction and cell in fills and cell == cell_at((bottom - 0.02, right - 0.02)):
            inside[cell].append(mark)
    absorbed = set()
    for cell, signs in inside.items():
        sides = [_side(sign, cell) for sign in signs]
        facing = {sign.direction == side for sign, side in zip(signs, sides, strict=True)}
        open_sides = {side for side in ORTHOGONAL if cell.step(side) in board and cell.step(side) not in fills}
        drawn_as_such = all(sign.shape == "chevron" for sign in signs)
        if None not in sides and len(facing) == 1 and (drawn_as_such or (len(signs) > 1 and open_sides <= set(sides))):
            fills[cell].chevrons = "outward" if True in facing else "inward"
            absorbed.update(signs)
    return [mark for mark in marks if mark not in absorbed]


def _side(sign: Mark, cell: Cell) -> Direction | None:
    """The side of the cell that the sign stands at, if it points straight in or out there."""
    centre, middle = centre_of(cell), middle_of(sign.bounds)
    side = compass(heading(centre, middle))
    if side is None or side not in ORTHOGONAL or math.dist(centre, middle) < 0.3:
        return None
    return side if sign.direction in (side, (-side[0], -side[1])) else None


def read_crosses(strokes: list[Stroke], dots: Mapping[Path, Mark]) -> list[Mark]:
    """Two slanting bars cross a dot, or are an X on a bare edge. Any other small stroke is a mark of its own."""
    groups: dict[Path, list[Stroke]] = defaultdict(list)
    for stroke in strokes:
        groups[place_of(middle_of(stroke.bounds)).cells].append(stroke)
    marks = []
    for cells, group in groups.items():
        crossed = _is_cross(group)
        if crossed and cells in dots:
            dots[cells].shape = "crossed_dot"
        elif shown := [stroke for stroke in group if not stroke.colour.white]:
            bounds = merged(*(stroke.bounds for stroke in shown))
            note = "small cross" if crossed else "short line" if len(shown[0].points) == 2 else "small shape"
            if crossed and len(cells) == 2 and all(len(stroke.points) == 2 for stroke in group):
                marks.append(painted("edge_text", cells, shown[0].colour, bounds, text="X"))
            else:
                angle = round(heading(*shown[0].points)) % 180 if note == "short line" and not shown[1:] else 0
                marks.append(painted("other", cells, shown[0].colour, bounds, note=note, angle=angle))
    return marks


def _is_cross(strokes: list[Stroke]) -> bool:
    slants = set()
    for stroke in strokes:
        for start, end in zip(stroke.points, stroke.points[1:], strict=False):
            direction = compass(heading(start, end))
            slants.add(direction[0] * direction[1] if direction else 0)
    return slants == {1, -1}
