"""Text: on a dot or in a circle, in a cage's corner, on an edge, in a cell or beside the board."""

import math
from collections import defaultdict
from collections.abc import Iterable

from padcheck.converter.picture.glyphs import CROSSES, arrows_in, bare, sign_of
from padcheck.converter.picture.places import MOST_IN_A_CELL, Path, cell_at, corner_cells, middle_of, place_of
from padcheck.converter.picture.signs import across
from padcheck.converter.picture.visible_parts import Label, painted
from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.geometry import Board, Cell, Direction

_HOLDERS = frozenset(
    ("dot", "edge_square", "edge_diamond", "corner", "corner_square", "corner_diamond", "circle", "square", "diamond")
)


def read_labels(labels: list[Label], marks: list[Mark], board: Board) -> list[Mark]:
    """The marks that labels make. One that lies on one of the given marks becomes its text instead."""
    holders = {mark.cells: mark for mark in marks if mark.shape in _HOLDERS}
    holders |= {(cell,): mark for mark in marks if mark.shape == "circle" for cell in mark.cells[1:] + mark.cells[:1]}
    cages: dict[Cell, list[Mark]] = defaultdict(list)
    for mark in marks:
        for cell in mark.cells if mark.shape == "cage" else ():
            cages[cell].append(mark)
    held: dict[Mark, list[Label]] = defaultdict(list)
    found: list[Mark] = []
    for label in _without_twins(labels):
        directions, rest = arrows_in(label)
        place = place_of(label.centre)
        if directions and (not rest or place.cells[0] not in board):
            cell = cell_at(label.centre)
            for direction in directions:
                pair = _pointed_at(place.cells, direction) if board.holds(place.cells) else ()
                if pair:
                    found.append(_mark("chevron", pair, label, direction=direction, note="arrow on an edge"))
                elif place.kind in ("edge", "corner") and board.holds(place.cells) and _is_centred(label):
                    found.append(_mark("other", place.cells, label, direction=direction, note="small arrow"))
                else:
                    found.append(_mark("pointer", (cell,), label, direction=direction))
            if rest:
                found.append(_mark("text", (cell,), label, text=rest))
        elif holder := _holder(label, place.cells, holders):
            held[holder].append(label)
        elif place.kind != "centre" and (cage := _cage_for(label, cages)):
            cage.text, cage.angle = label.text, label.angle
        else:
            found.append(_free(label, board))
    for holder, own in held.items():
        own.sort(key=lambda label: (round(label.centre[0], 1), label.centre[1]))
        holder.text = " ".join(label.text for label in own)
        holder.angle = own[0].angle
    _read_crossed([holder for holder in held if holder.shape == "dot"])
    _read_vees(found)
    return found


def _read_crossed(dots: list[Mark]) -> None:
    """An x in a dot crosses it, unless other dots hold a V: then both are letters."""
    if not any(dot.text in ("v", "V") for dot in dots):
        for dot in dots:
            if bare(dot.text) in CROSSES and (dot.text != "X" or dot.size < 0.4):
                dot.shape, dot.text = "crossed_dot", ""


def _read_vees(marks: list[Mark]) -> None:
    """Among inequality signs, a V between two rows points down, unless there are other letters in its case."""
    ways = {mark.direction for mark in marks if mark.shape == "chevron" and mark.text}
    if not ways or (1, 0) in ways:
        return
    for vee in "vV":
        letters = [mark for mark in marks if mark.shape == "edge_text" and mark.text.islower() == vee.islower()]
        if letters and all(mark.text == vee and mark.cells[0].col == mark.cells[1].col for mark in letters):
            for mark in letters:
                mark.shape, mark.cells, mark.direction = "chevron", mark.cells[::-1], (1, 0)
            return


def _is_centred(label: Label) -> bool:
    return any(abs(coordinate - round(coordinate)) < 0.06 for coordinate in label.centre)


def _without_twins(labels: list[Label]) -> Iterable[Label]:
    """The same text in nearly the same place is a shadow or a halo."""
    kept: dict[object, Label] = {}
    for label in labels:
        key = label.text, label.angle, round(label.centre[0] * 12), round(label.centre[1] * 12)
        if bare(label.text) and (key not in kept or kept[key].colour.white):
            kept[key] = label
    return kept.values()


def _mark(shape: MarkShape, cells: Path, label: Label, **look: object) -> Mark:
    # An arrow has no text, and its direction already allows for the turn.
    angle = label.angle if "text" in look else 0
    return painted(shape, cells, label.colour, label.bounds, size=label.size, angle=angle, **look)


def _pointed_at(cells: Path, direction: Direction | None) -> Path:
    if direction is None or len(cells) != 2:
        return ()
    return next((pair for pair in (cells, cells[::-1]) if pair[1].step(direction) == pair[0]), ())


def _holder(label: Label, cells: Path, holders: dict[Path, Mark]) -> Mark | None:
    row, col = label.centre
    for key in (corner_cells(round(row), round(col)), cells):
        if holder := holders.get(key):
            within = math.dist(middle_of(holder.bounds), label.centre) <= max(holder.size / 2, 0.15)
            if within or (holder.shape == "circle" and len(holder.cells) > 1):
                return holder
    return None


def _cage_for(label: Label, cages: dict[Cell, list[Mark]]) -> Mark | None:
    row, col = label.centre
    if row % 1 > 0.4 or col % 1 > 0.45 or label.size > 0.42:
        return None
    cell = cell_at(label.centre)
    for cage in cages.get(cell, ())[:MOST_IN_A_CELL]:
        # Where something covers a cage's own label, setters write it again on top.
        if cage.text == label.text or (not cage.text and (cell == cage.cells[0] or label.text.isdigit())):
            return cage
    return None


def _free(label: Label, board: Board) -> Mark:
    place, cell = place_of(label.centre), cell_at(label.centre)
    if not any(cell in board for cell in place.cells) or (cell not in board and not _is_centred(label)):
        return _mark("text", (cell,), label, text=label.text)
    if place.kind == "corner":
        return _mark("corner", place.cells, label, text=label.text, note="text on a corner")
    if place.kind == "edge":
        direction = sign_of(label)
        if pair := _pointed_at(place.cells, direction):
            return _mark("chevron", pair, label, direction=direction, text=label.text)
        is_cross = bare(label.text) in CROSSES and not label.text.isascii()
        return _mark("edge_text", place.cells, label, text="X" if is_cross else label.text)
    # Wide glyphs have their ink to one side, so setters move them off the edge.
    if (direction := sign_of(label)) and board.holds(pair := across(label.centre, direction, 0.32)) and pair:
        return _mark("chevron", pair, label, direction=direction, text=label.text)
    return _mark("text", place.cells, label, text=label.text, note="" if place.kind == "centre" else "text off centre")
