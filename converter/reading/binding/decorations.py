"""Marks that only help the eye to read another mark, and are claimed with it."""

import re
from collections.abc import Iterator

from padcheck.converter.reading.binding.context import Binding, Context
from padcheck.converter.reading.binding.shapes import grid_markings
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import Cell

_LONGEST_TAG = 4
_LARGEST_CORE = 0.5
_MOST_TRACINGS = 8


def decorations(binding: Binding, context: Context) -> list[Mark]:
    if binding.statement.predicate in ("sudoku", "houses"):
        return [*_backdrop(context), *grid_markings(context)]
    if not binding.constraints or not binding.marks:
        return []
    return [
        mark for find in (_highlights, _tracings, _bulb_cores, _tags, _middle_spots) for mark in find(binding, context)
    ]


def _backdrop(context: Context) -> list[Mark]:
    """One colour on the whole board, or on just what the cages leave of it."""
    shades: dict[str, list[Mark]] = {}
    for fill in () if context.speaks_of("FILL") else context.marks_of("fill"):
        if not fill.chevrons and not context.is_keyed(fill):
            shades.setdefault(fill.shade, []).append(fill)
    if not shades:
        return []
    board = set(context.board.cells)
    uncaged = board.difference(cell for cage in context.marks_of("cage") for cell in cage.cells)
    grounds = [board, uncaged] if len(uncaged) > len(context.digits) else [board]
    return [fill for fills in shades.values() if {fill.cells[0] for fill in fills} in grounds for fill in fills]


def _tracings(binding: Binding, context: Context) -> Iterator[Mark]:
    """A second line all along a clue, as its core or its edge, in a colour of which the text says nothing."""
    named = {colour for other in context.bindings for colour in other.colours}
    starting_in: dict[Cell, list[Mark]] = {}
    for line in context.marks_of("line") if any(mark.paths for mark in binding.marks) else ():
        if line.colours.isdisjoint(named) and not context.is_keyed(line):
            starting_in.setdefault(line.cells[0], []).append(line)
    for mark in binding.marks if starting_in else ():
        covered = {*mark.cells, *mark.bulb}
        near = (line for cell in covered for line in starting_in.get(cell, ())[:_MOST_TRACINGS])
        along = [line for line in near if line is not mark and covered.issuperset(line.cells)]
        if mark.paths and covered == {cell for line in along for cell in line.cells}:
            yield from sorted(along, key=lambda line: line.cells)


def _bulb_cores(binding: Binding, context: Context) -> list[Mark]:
    """A spot in each thermometer's bulb, where the text has no rule for circles."""
    bulbs = {mark.bulb for mark in binding.marks if mark.shape == "thermometer"}
    if not bulbs or context.speaks_of("CIRCLE", "DOT"):
        return []
    spots = [spot for spot in context.marks_of("circle") if spot.size < _LARGEST_CORE and not context.is_keyed(spot)]
    cores = [spot for spot in spots if spot.cells in bulbs and not spot.text]
    return cores if {core.cells for core in cores} == bulbs else []


def _highlights(binding: Binding, context: Context) -> Iterator[Mark]:
    """Colouring that covers exactly a cage, figure or thermometer, or a place that the text names."""
    fills = {mark.cells[0]: mark for mark in context.marks_of("fill") if not (mark.chevrons or context.is_keyed(mark))}
    for mark in binding.marks if fills else ():
        plain = mark.shape in ("cage", "circle", "square", "thermometer") and not context.speaks_of("FILL")
        if (plain or mark.shape == "region") and all(cell in fills for cell in mark.cells):
            covering = [fills[cell] for cell in mark.cells]
            yield from covering if len({fill.shade for fill in covering}) == 1 else ()


def _tags(binding: Binding, context: Context) -> Iterator[Mark]:
    """Letters on a line for the colour-blind, such as GW, where the text has them in brackets or each line has them."""
    tags = [mark for mark in context.marks_of("text") if mark.text.isalpha() and len(mark.text) <= _LONGEST_TAG]
    if tags:
        cells = {cell for mark in binding.marks if mark.shape == "line" for cell in mark.cells}
        text = " ".join(sentence.text for sentence in context.ledger.sentences)
        mentioned = set(re.findall(r"[(\[](\w{1,4})[)\]]", text.upper()))
        tags = [tag for tag in tags if cells.issuperset(tag.cells)]
        written: dict[Cell, set[str]] = {}
        for tag in tags:
            written.setdefault(tag.cells[0], set()).update([tag.text.upper()] if len(tag.text) > 1 else [])
        on_each = [{word for cell in mark.cells for word in written.get(cell, ())} for mark in binding.marks]
        mentioned |= set.intersection(*on_each) if len(on_each) > 1 else set()
        yield from (tag for tag in tags if tag.text.upper() in mentioned)


def _middle_spots(binding: Binding, context: Context) -> Iterator[Mark]:
    """A spot in a line's own colour, where its rule is about the distance from the middle."""
    if binding.statement.predicate not in ("zipper", "palindrome"):
        return
    middles: dict[tuple[str, Cell], set[tuple[Cell, ...]]] = {}
    for line in binding.marks:
        if middle := line.cells[(len(line.cells) - 1) // 2 : len(line.cells) // 2 + 1]:
            middles.setdefault((line.colour, middle[0]), set()).add(middle)
    for spot in context.marks_of("circle", "dot", "corner"):
        nearby = (middle for cell in spot.cells for middle in middles.get((spot.colour, cell), ()))
        if not spot.text and any(middle[-1] in spot.cells for middle in nearby):
            yield spot
