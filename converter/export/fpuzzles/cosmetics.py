"""Native drawings as f-puzzles cosmetics."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from padcheck.converter.formats.fpuzzles.keys import LINE_PIXELS, TEXT_PIXELS
from padcheck.converter.limits import MAX_CANVAS_SIDE
from padcheck.converter.picture.cells import is_hidden
from padcheck.converter.picture.drawing_builder import BLACK, Item, toward
from padcheck.converter.picture.places import Point
from padcheck.converter.picture.svg_path import polylines
from padcheck.converter.picture.visible_parts import paint
from padcheck.schemas.messages.text import counted

Entry = dict[str, Any]

_CLEAR = "#FFFFFF00"
# SudokuPad cannot parse a negative name, so nothing lies further out than the middle of row 0 and of column 0.
_EDGE = -0.5
_MARGIN = -1
_LONGEST_PATH_DATA = 2000


def name_of(row: float, col: float) -> str:
    """SudokuPad takes fractions too."""
    return f"R{round(row, 3) + 0:g}C{round(col, 3) + 0:g}"


def cosmetics_of(drawing: Mapping[str, Any], top: int, left: int) -> Iterator[tuple[str, Entry]]:
    """Each cosmetic with its key. What reaches too far out is moved in or cut off; `undrawable` says if that hurts."""
    for cage in drawing.get("cages", ()):
        cells = [(row + 1 - top, col + 1 - left) for row, col in cage["cells"]]
        if (names := [name_of(*cell) for cell in cells if min(cell) >= 0]) and not is_hidden(cage):
            outline, ink = cage.get("outlineC", cage.get("borderColor")), cage.get("fontC", cage.get("textColor"))
            entry = {"cells": names, "outlineC": outline or BLACK, "fontC": ink or BLACK}
            yield "cage", entry | {name: cage[name] for name in ("value", "unique") if cage.get(name)}
    for key in ("lines", "arrows"):
        for line in drawing.get(key, ()):
            paths = paths_of(line, top, left) if paint(line, "stroke", "color", "fill") else []
            if paths and key == "arrows":
                paths += _barbs(paths[-1], line.get("headLength", 0.3))
            pieces = [piece for path in paths for piece in _within_reach(path)]
            if lists := [[name_of(row + 0.5, col + 0.5) for row, col in piece] for piece in pieces]:
                width = round(line.get("stroke-width", line.get("thickness", 2)) / LINE_PIXELS, 4)
                colour = line.get("stroke") or line.get("color") or line["fill"]
                yield "line", {"lines": lists, "outlineC": colour, "width": width}
    for key in ("underlays", "overlays"):
        for shape in drawing.get(key, ()):
            row, col = shape["center"][0] - top, shape["center"][1] - left
            if min(row, col) >= _MARGIN:
                yield from _shape(shape, _around((max(row, _EDGE), max(col, _EDGE))))


def undrawable(drawing: Mapping[str, Any], top: int, left: int) -> Iterator[str]:
    """A line for each sort of drawing that cosmetics do not render."""
    lines = [line for key in ("lines", "arrows") for line in drawing.get(key, ())]
    shapes = [shape for key in ("underlays", "overlays") for shape in drawing.get(key, ())]
    svg = [line for line in lines if line.get("d") and not line.get("wayPoints")]
    if unfit := sum(bool(paint(line, "fill")) or not _svg_paths(line["d"]) for line in svg):
        yield f"{counted(unfit, 'drawing')} given as a filled or large SVG path"
    if moved := sum(bool(item.get("transform")) for item in lines + shapes):
        yield f"the place of {counted(moved, 'drawing')} moved by an SVG transform"
    far = sum(_is_cut(paths_of(line, top, left)) for line in lines if _shows(line, "stroke", "color"))
    far += sum(
        min(shape["center"][0] - top, shape["center"][1] - left) < _MARGIN
        for shape in shapes
        if shape.get("text", "").strip() or _shows(shape, "backgroundColor", "fill") or _shows(shape, "borderColor")
    )
    cages = (cage for cage in drawing.get("cages", ()) if not is_hidden(cage))
    far += sum(any(min(row - top, col - left) < _MARGIN for row, col in cage["cells"]) for cage in cages)
    if far:
        yield f"{counted(far, 'drawing')} too far above or to the left of the board for f-puzzles to name the place"


def paths_of(line: Item, top: int, left: int) -> list[list[Point]]:
    """The points of a line, counted on the board. An SVG path may have several pieces."""
    paths = [line["wayPoints"]] if line.get("wayPoints") else _svg_paths(line.get("d", ""))
    return [[(row - top, col - left) for row, col in path] for path in paths]


def _svg_paths(data: str) -> list[list[Point]]:
    """None for a large one, which as a list of named places would swell the link."""
    paths = polylines(data) if len(data) <= _LONGEST_PATH_DATA else []
    sides = [math.dist(*side) for path in paths for side in pairwise(path)]
    is_near = all(max(map(abs, point)) <= MAX_CANVAS_SIDE for path in paths for point in path)
    return paths if is_near and sum(sides) <= MAX_CANVAS_SIDE else []


def _shows(item: Item, *keys: str) -> bool:
    """White only masks the grid of a larger canvas."""
    colour = paint(item, *keys)
    return colour is not None and not colour.white


def _is_cut(paths: list[list[Point]]) -> bool:
    return any(min(map(min, path)) < _MARGIN or not _within_reach(path) for path in paths)


def _within_reach(path: list[Point]) -> list[list[Point]]:
    """The pieces of a path whose points have names."""
    pieces = [path]
    for axis in (0, 1):
        pieces = [part for piece in pieces for part in _clipped(piece, axis)]
    return pieces


def _clipped(path: list[Point], axis: int) -> list[list[Point]]:
    pieces = [[path[0]]] if path[0][axis] >= _EDGE else []
    for start, end in pairwise(path):
        if (start[axis] < _EDGE) != (end[axis] < _EDGE):
            share = (_EDGE - start[axis]) / (end[axis] - start[axis])
            along = start[1 - axis] + (end[1 - axis] - start[1 - axis]) * share
            if start[axis] < _EDGE:
                pieces.append([])
            pieces[-1].append((along, _EDGE) if axis else (_EDGE, along))
        if end[axis] >= _EDGE:
            pieces[-1].append(end)
    return pieces


def _barbs(points: list[Point], length: float) -> Iterator[list[Point]]:
    if len(points) > 1:
        tip = points[-1]
        # Barbs as long as the shaft would leave it unclear which of the three strokes that is.
        depth = min(0.7 * length, 0.5 * math.dist(points[0], tip)) or 0.7 * length
        down, right = toward((0, 0), (points[-2][0] - tip[0], points[-2][1] - tip[1]), depth)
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
