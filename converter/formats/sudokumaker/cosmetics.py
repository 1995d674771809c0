"""The part of a Sudoku Maker puzzle that states no rule: styles, cosmetics and fog."""

import math
from collections.abc import Callable
from typing import Any

from padcheck.converter import limits
from padcheck.converter.formats.json_fields import Entry, Unreadable, colour, entry_of, items, label, measure, part
from padcheck.converter.formats.named_clues import KeyedClues
from padcheck.converter.formats.sudokumaker.places import Places
from padcheck.converter.limits import check_limit
from padcheck.converter.picture.clue_styles import Look
from padcheck.converter.picture.drawing_builder import BLACK, DrawingBuilder
from padcheck.converter.picture.places import PIXELS_PER_CELL, Point

_MAX_LABEL_LENGTH = 200


def styled(look: Look, style: Any) -> Look:
    """The usual look, changed as far as the setter's style says."""
    stroke = part(style, "stroke") or part(style, "lines") or part(style, "cage") or part(style, "text") or style
    shape = part(style, "endPoints") or style
    radius = measure(part(style, "bulbRadius"), look.size / 2)
    return look._replace(
        colour=colour(part(stroke, "color"), look.colour),
        thickness=_pixels(part(stroke, "thickness"), look.thickness / PIXELS_PER_CELL),
        size=measure(part(shape, "size"), 2 * radius),
        fill=colour(part(shape, "fill"), look.fill),
    )


def _pixels(size: Any, default: float) -> float:
    return round(PIXELS_PER_CELL * measure(size, default), 2)


def _lines(clues: KeyedClues, places: Places, entry: Entry) -> None:
    style, builder = entry.get("style"), clues.builder()
    for line in items(entry.get("lines")):
        if points := [places.point(part(point, "x"), part(point, "y")) for point in items(line)]:
            builder.line(points, colour(part(style, "color"), "#FF6666"), _pixels(part(style, "thickness"), 0.15))
    clues.add_cosmetic(builder)


def _cages(clues: KeyedClues, places: Places, entry: Entry) -> None:
    outline, ink = (colour(part(entry, "style", name, "color")) for name in ("cage", "text"))
    builder = clues.builder()
    for cage in items(entry.get("cages")):
        if cells := places.cells(part(cage, "cells")):
            builder.cage(cells, value=label(part(cage, "value")), outlineC=outline, fontC=ink)
    clues.add_cosmetic(builder)


def _symbols(clues: KeyedClues, places: Places, entry: Entry) -> None:
    shapes, symbols, builder = items(entry.get("params")), items(entry.get("symbols")), clues.builder()
    for symbol in symbols:
        x, y, index, layer = [*items(symbol), None, None, None, None][:4]
        index = index or 0
        if type(index) is not int or not 0 <= index < len(shapes):
            raise Unreadable("a symbol has no shape")
        _symbol(builder, places.point(x, y), entry_of(shapes[index]), below=layer == "background")
    clues.add_cosmetic(builder)


def _symbol(builder: DrawingBuilder, point: Point, shape: Entry, below: bool) -> None:
    fill, stroke = colour(shape.get("fill")), colour(shape.get("stroke"))
    angle, thickness = measure(shape.get("angle"), 0), _pixels(shape.get("strokeWidth"), 0.02)
    add = builder.underlay if below else builder.overlay
    look = {"angle": angle, "backgroundColor": fill, "borderColor": stroke if thickness else "", "thickness": thickness}
    match shape.get("type"):
        case "rectangle":
            add(point, measure(shape.get("width"), 0.5), measure(shape.get("height"), 0.5), **look)
        case "ellipse":
            add(point, 2 * measure(shape.get("rx"), 0.25), 2 * measure(shape.get("ry"), 0.25), rounded=True, **look)
        case "text":
            text = label(shape.get("text"))
            # One shape may be placed thousands of times, and each copy is written out on export.
            check_limit(len(text), _MAX_LABEL_LENGTH, "characters in one symbol")
            builder.text(point, text, _pixels(shape.get("size"), 0.5), fill or BLACK, angle=angle, textStroke=stroke)
        case "arrow":
            # The angle runs clockwise from the right.
            half = measure(shape.get("length"), 0.5) / 2
            down, right = half * math.sin(math.radians(angle)), half * math.cos(math.radians(angle))
            ends = [(point[0] - down, point[1] - right), (point[0] + down, point[1] + right)]
            builder.arrow(ends, stroke or BLACK, thickness, measure(shape.get("headSize"), 0.2))
        case _:
            raise Unreadable("a symbol has an unknown shape")


def _fog_lights(clues: KeyedClues, places: Places, entry: Entry) -> None:
    clues.light(places.cells(entry.get("cells")))
    _fog_triggers(clues, places, entry)


def _fog_triggers(clues: KeyedClues, places: Places, entry: Entry) -> None:
    def cell_text(group: Any) -> str:
        return "".join(
            f"r{row + 1}c{col + 1}" for row, col in clues.builder().pairs(places.cells(part(group, "cells")))
        )

    lit: dict[str, list[str]] = {}
    for effect in items(entry.get("effects")):
        lit.setdefault(label(part(effect, "label")), []).append(cell_text(effect))
    effects = {name: "".join(texts) for name, texts in lit.items()}
    length = 0
    for trigger in items(entry.get("triggers")):
        if cells := effects.get(label(part(trigger, "label"))):
            length += len(cells)
            check_limit(length, limits.MAX_POINTS, "characters in its fog triggers")
            cause, effect = {"type": "cellvalue", "cell": cell_text(trigger)}, {"type": "foglight", "cells": cells}
            clues.native.setdefault("triggereffect", []).append({"trigger": cause, "effect": effect})


COSMETICS: dict[int, tuple[str, Callable[[KeyedClues, Places, Entry], None]]] = {
    2000: ("cosmetic line", _lines),
    2001: ("cosmetic cage", _cages),
    2002: ("cosmetic symbol", _symbols),
    4000: ("fog lights", _fog_lights),
    4001: ("fog triggers", _fog_triggers),
}
