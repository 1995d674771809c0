"""Marks that only help the eye to read another mark, and are claimed with it."""

import re
from collections.abc import Iterator

from padcheck.converter.recognize.binding.scene import Binding, Scene
from padcheck.converter.recognize.binding.shapes import grid_markings
from padcheck.schemas.geometry import Cell
from padcheck.schemas.picture import Mark

_LONGEST_TAG = 4
_LARGEST_CORE = 0.5
_MOST_TRACINGS = 8


def trimmings(binding: Binding, scene: Scene) -> list[Mark]:
    if binding.statement.predicate in ("sudoku", "houses"):
        return [*_backdrop(scene), *grid_markings(scene)]
    if not binding.constraints or not binding.marks:
        return []
    return [
        mark for find in (_highlights, _tracings, _bulb_cores, _tags, _middle_spots) for mark in find(binding, scene)
    ]


def _backdrop(scene: Scene) -> list[Mark]:
    """One colour on the whole board, or on just what the cages leave of it."""
    shades: dict[str, list[Mark]] = {}
    for fill in () if scene.speaks_of("FILL") else scene.marks_of("fill"):
        if not fill.chevrons and not scene.is_keyed(fill):
            shades.setdefault(fill.shade, []).append(fill)
    if not shades:
        return []
    board = set(scene.board.cells)
    uncaged = board.difference(cell for cage in scene.marks_of("cage") for cell in cage.cells)
    grounds = [board, uncaged] if len(uncaged) > len(scene.digits) else [board]
    return [fill for fills in shades.values() if {fill.cells[0] for fill in fills} in grounds for fill in fills]


def _tracings(binding: Binding, scene: Scene) -> Iterator[Mark]:
    """A second line all along a clue, as its core or its edge, in a colour of which the text says nothing."""
    named = {colour for other in scene.bindings for colour in other.colours}
    starting_in: dict[Cell, list[Mark]] = {}
    for line in scene.marks_of("line") if any(mark.paths for mark in binding.marks) else ():
        if line.colours.isdisjoint(named) and not scene.is_keyed(line):
            starting_in.setdefault(line.cells[0], []).append(line)
    for mark in binding.marks if starting_in else ():
        course = {*mark.cells, *mark.bulb}
        near = (line for cell in course for line in starting_in.get(cell, ())[:_MOST_TRACINGS])
        along = [line for line in near if line is not mark and course.issuperset(line.cells)]
        if mark.paths and course == {cell for line in along for cell in line.cells}:
            yield from sorted(along, key=lambda line: line.cells)


def _bulb_cores(binding: Binding, scene: Scene) -> list[Mark]:
    """A spot in each thermometer's bulb, where the text has no rule for circles."""
    bulbs = {mark.bulb for mark in binding.marks if mark.shape == "thermometer"}
    if not bulbs or scene.speaks_of("CIRCLE", "DOT"):
        return []
    spots = [spot for spot in scene.marks_of("circle") if spot.size < _LARGEST_CORE and not scene.is_keyed(spot)]
    cores = [spot for spot in spots if spot.cells in bulbs and not spot.text]
    return cores if {core.cells for core in cores} == bulbs else []


def _highlights(binding: Binding, scene: Scene) -> Iterator[Mark]:
    """Colouring that covers exactly a cage, figure or thermometer, or a place that the text names."""
    fills = {mark.cells[0]: mark for mark in scene.marks_of("fill") if not (mark.chevrons or scene.is_keyed(mark))}
    for mark in binding.marks if fills else ():
        plain = mark.shape in ("cage", "circle", "square", "thermometer") and not scene.speaks_of("FILL")
        if (plain or mark.shape == "region") and all(cell in fills for cell in mark.cells):
            covering = [fills[cell] for cell in mark.cells]
            yield from covering if len({fill.shade for fill in covering}) == 1 else ()


def _tags(binding: Binding, scene: Scene) -> Iterator[Mark]:
    """Letters on a line for the colour-blind, such as GW, where the text has them in brackets or each line has them."""
    tags = [mark for mark in scene.marks_of("text") if mark.text.isalpha() and len(mark.text) <= _LONGEST_TAG]
    if tags:
        cells = {cell for mark in binding.marks if mark.shape == "line" for cell in mark.cells}
        text = " ".join(sentence.text for sentence in scene.ledger.sentences)
        mentioned = set(re.findall(r"[(\[](\w{1,4})[)\]]", text.upper()))
        tags = [tag for tag in tags if cells.issuperset(tag.cells)]
        written: dict[Cell, set[str]] = {}
        for tag in tags:
            written.setdefault(tag.cells[0], set()).update([tag.text.upper()] if len(tag.text) > 1 else [])
        on_each = [{word for cell in mark.cells for word in written.get(cell, ())} for mark in binding.marks]
        mentioned |= set.intersection(*on_each) if len(on_each) > 1 else set()
        yield from (tag for tag in tags if tag.text.upper() in mentioned)


def _middle_spots(binding: Binding, scene: Scene) -> Iterator[Mark]:
    """A spot in a line's own colour, where its rule is about the distance from the middle."""
    if binding.statement.predicate not in ("zipper", "palindrome"):
        return
    middles: dict[tuple[str, Cell], set[tuple[Cell, ...]]] = {}
    for line in binding.marks:
        if middle := line.cells[(len(line.cells) - 1) // 2 : len(line.cells) // 2 + 1]:
            middles.setdefault((line.colour, middle[0]), set()).add(middle)
    for spot in scene.marks_of("circle", "dot", "corner"):
        nearby = (middle for cell in spot.cells for middle in middles.get((spot.colour, cell), ()))
        if not spot.text and any(middle[-1] in spot.cells for middle in nearby):
            yield spot
