"""Native drawings as f-puzzles cosmetics, less those that a key draws for itself."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any

from padcheck.converter.draw.looks import SHAPED_ENDS
from padcheck.converter.draw.sketch import BLACK, Item, Point, centre, toward
from padcheck.converter.fpuzzles_keys import LINE_PIXELS, TEXT_PIXELS
from padcheck.converter.readers.canvas import is_hidden
from padcheck.schemas.catalogue import CATALOGUE
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell

Entry = dict[str, Any]

_CLEAR = "#FFFFFF00"
_FILLED = ("minimum", "maximum", "clone", "extra_region", "row_indexer", "column_indexer", "box_indexer")


def name_of(row: float, col: float) -> str:
    """SudokuPad takes fractions too."""
    return f"R{round(row, 3) + 0:g}C{round(col, 3) + 0:g}"


def cosmetics_of(drawing: Mapping[str, Any], top: int, left: int) -> Iterator[tuple[str, Entry]]:
    """Each cosmetic with its key. A line that is only an SVG path has none."""

    def on_board(point: list[float]) -> Point:
        return point[0] - top, point[1] - left

    for cage in drawing.get("cages", ()):
        if not is_hidden(cage):
            cells = [name_of(row + 1 - top, col + 1 - left) for row, col in cage["cells"]]
            outline, ink = cage.get("outlineC", cage.get("borderColor")), cage.get("fontC", cage.get("textColor"))
            entry = {"cells": cells, "outlineC": outline or BLACK, "fontC": ink or BLACK}
            yield "cage", entry | {name: cage[name] for name in ("value", "unique") if cage.get(name)}
    for key in ("lines", "arrows"):
        for line in drawing.get(key, ()):
            if points := list(map(on_board, line.get("wayPoints", ()))):
                paths = [points, *(_barbs(points, line.get("headLength", 0.3)) if key == "arrows" else ())]
                names = [[name_of(row + 0.5, col + 0.5) for row, col in path] for path in paths]
                width = round(line.get("thickness", 2) / LINE_PIXELS, 4)
                yield "line", {"lines": names, "outlineC": line.get("color", BLACK), "width": width}
    for key in ("underlays", "overlays"):
        for shape in drawing.get(key, ()):
            yield from _shape(shape, _around(on_board(shape["center"])))


def _barbs(points: list[Point], length: float) -> Iterator[list[Point]]:
    if len(points) > 1:
        tip = points[-1]
        down, right = toward((0, 0), (points[-2][0] - tip[0], points[-2][1] - tip[1]), length * 0.7)
        yield [(tip[0] + down - right, tip[1] + right + down), tip, (tip[0] + down + right, tip[1] + right - down)]


def _around(point: Point) -> list[str]:
    """The cells whose mean is the point. Whole ones where that can be, as f-puzzles itself takes no others."""
    rows, cols = ((place, place + 1) if place % 1 == 0 else (place + 0.5,) for place in point)
    return [name_of(row, col) for row in rows for col in cols]


def _shape(shape: Item, cells: list[str]) -> Iterator[tuple[str, Entry]]:
    place: Entry = {"cells": cells, **({"angle": shape["angle"]} if shape.get("angle") else {})}
    ink = shape.get("textColor") or shape.get("color") or BLACK
    fill, outline = shape.get("backgroundColor", shape.get("fill")), shape.get("borderColor", shape.get("stroke"))
    width, height = shape.get("width", 0), shape.get("height", 0)
    if (fill or outline) and width and height:
        look = {"baseC": fill or _CLEAR, "outlineC": outline or _CLEAR, "fontC": ink, "width": width, "height": height}
        yield "circle" if shape.get("rounded") else "rectangle", place | look
    if shape.get("text"):
        size = round(shape.get("fontSize", 20) / TEXT_PIXELS, 4)
        yield "text", place | {"value": shape["text"], "fontC": ink, "size": size}


def is_fill(shape: Item) -> bool:
    """Whether the shape colours one whole cell."""
    is_whole = all(0.95 <= shape.get(side, 0) <= 1.05 for side in ("width", "height"))
    is_plain = not (shape.get("rounded") or shape.get("text") or shape.get("angle"))
    return is_whole and is_plain and "backgroundColor" in shape and all(place % 1 == 0.5 for place in shape["center"])


class Footprint:
    """Where the clues lie that keys draw. A drawing there is theirs, unless a rule without a key could own it."""

    def __init__(self, keyed: Iterable[Constraint], margin: Iterable[Cell], unkeyed: Iterable[Iterable[Cell]]) -> None:
        self._lines: dict[Cell, set[int]] = {}
        self._signs = set(margin)
        self._spots = {centre(cell) for cell in self._signs}
        self._fills: set[Point] = set()
        self._cages: set[frozenset[Cell]] = set()
        self._others = {frozenset(cells) for cells in unkeyed}
        for number, constraint in enumerate(keyed):
            self._note(number, constraint)

    def _note(self, number: int, constraint: Constraint) -> None:
        kind, params = constraint.kind, dict(constraint.params)
        cells = (*constraint.cells, *params.get("copy", ()), *params.get("bulb", ()))
        shape = CATALOGUE[kind].shape
        if shape == "line":
            for cell in cells:
                self._lines.setdefault(cell, set()).add(number)
            self._spots.update(centre(cells[end]) for end in SHAPED_ENDS.get(kind, ()))
        if kind == "arrow":
            self._spots.add(centre(*params["bulb"]))
        elif shape == "edge" or kind == "quadruple":
            self._spots.add(centre(*cells))
        elif kind in ("odd", "even"):
            self._spots.update(map(centre, cells))
        elif kind in _FILLED:
            self._fills.update(map(centre, cells))
        if kind in ("minimum", "maximum"):
            self._signs.update(cells)
        if kind in _FILLED or (shape == "cage" and kind != "region"):
            self._cages.add(frozenset(cells))

    def rest_of(self, drawing: Mapping[str, Any], top: int, left: int) -> dict[str, list[Item]]:
        """The drawings that are not theirs."""

        def is_theirs(key: str, item: Item) -> bool:
            if key == "cages":
                cells = frozenset(Cell(row + 1 - top, col + 1 - left) for row, col in item["cells"])
                if item.get("style", "").startswith("fp"):
                    return all(centre(cell) in self._fills for cell in cells)
                return cells in self._cages and cells not in self._others
            if "center" in item:
                return self._holds_shape(item, (item["center"][0] - top, item["center"][1] - left))
            return self._holds_stroke(_crossed([(row - top, col - left) for row, col in item.get("wayPoints", ())]))

        drawn = ("cages", "lines", "arrows", "underlays", "overlays")
        return {key: [item for item in drawing.get(key, ()) if not is_theirs(key, item)] for key in drawn}

    def _holds_shape(self, shape: Item, point: Point) -> bool:
        spot = round(2 * point[0]) / 2, round(2 * point[1]) / 2
        if is_fill(shape):
            return spot in self._fills
        return spot in self._spots

    def _holds_stroke(self, cells: list[Cell]) -> bool:
        if frozenset(cells) in self._others:
            return False
        if len(cells) <= 1:
            return bool(cells) and cells[0] in self._signs
        return all(self._lines.get(first, set()) & self._lines.get(second, set()) for first, second in pairwise(cells))


def _crossed(points: list[Point]) -> list[Cell]:
    """The cells that a stroke passes through, in order. One that runs along a border is in neither cell."""
    cells: list[Cell] = []
    for start, end in pairwise(points):
        steps = math.ceil(4 * math.dist(start, end)) or 1
        for step in range(steps + 1):
            row, col = (start[axis] + (end[axis] - start[axis]) * step / steps for axis in (0, 1))
            cell = Cell(math.floor(row) + 1, math.floor(col) + 1)
            if max(abs(row % 1 - 0.5), abs(col % 1 - 0.5)) < 0.46 and cells[-1:] != [cell]:
                cells.append(cell)
    return cells
