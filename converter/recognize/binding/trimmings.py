"""Marks that only help the eye to read another mark, and are claimed with it."""

import re
from collections.abc import Iterator

from padcheck.converter.recognize.binding.scene import Binding, Scene
from padcheck.schemas.geometry import Cell
from padcheck.schemas.picture import Mark

_LONGEST_TAG = 4


def trimmings(binding: Binding, scene: Scene) -> list[Mark]:
    if not binding.constraints or not binding.marks:
        return []
    return [*_highlights(binding, scene), *_tags(binding, scene), *_middle_spots(binding, scene)]


def _highlights(binding: Binding, scene: Scene) -> Iterator[Mark]:
    """Colouring that covers exactly a cage, figure or thermometer, or a place that the text names."""
    fills = {mark.cells[0]: mark for mark in scene.marks_of("fill") if not mark.chevrons}
    for mark in binding.marks if fills else ():
        plain = mark.shape in ("cage", "circle", "square", "thermometer") and not scene.speaks_of("FILL")
        if (plain or mark.shape == "region") and all(cell in fills for cell in mark.cells):
            covering = [fills[cell] for cell in mark.cells]
            yield from covering if len({fill.shade for fill in covering}) == 1 else ()


def _tags(binding: Binding, scene: Scene) -> Iterator[Mark]:
    """Letters on a line for the colour-blind, such as GW, where the text has the same in brackets."""
    tags = [mark for mark in scene.marks_of("text") if mark.text.isalpha() and len(mark.text) <= _LONGEST_TAG]
    if tags:
        cells = {cell for mark in binding.marks if mark.shape == "line" for cell in mark.cells}
        text = " ".join(sentence.text for sentence in scene.ledger.sentences)
        mentioned = set(re.findall(r"[(\[](\w{1,4})[)\]]", text.upper()))
        yield from (tag for tag in tags if tag.text.upper() in mentioned and cells.issuperset(tag.cells))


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
