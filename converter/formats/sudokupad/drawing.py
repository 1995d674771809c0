"""A native drawing with regular types, so that no later stage has to doubt one.

| Key | After cleaning |
|---|---|
| `cells` | a full rectangle of objects; `value` is text, `pencilMarks` and `centremarks` are lists of text |
| `regions` | lists of `[row, col]` on the canvas |
| `cages` | each has `cells`, which may lie just off the canvas; `value` is text, `unique` and `hidden` are flags |
| `lines`, `arrows` | each has `wayPoints`, or an SVG path in `d` |
| `underlays`, `overlays` | each has a `center`; `text` is text and `rounded` a flag |
| `metadata` | from cages, `metaData` and `metadata` together |
| `foglight` | `[row, col]` lit at the start, however they were stated; present only if there is fog |
| `global` | a list of text |

Sizes are finite numbers and colours are text. An empty list, and a field of a hopeless type, is left out.
"""

import re
from collections.abc import Callable
from itertools import islice
from math import dist, isfinite
from typing import Any

from padcheck.converter import limits
from padcheck.converter.limits import check_limit
from padcheck.converter.picture.places import LONGEST_RUN, cells_named
from padcheck.converter.picture.svg_path import paths_of
from padcheck.schemas.errors import PuzzleError

Item = dict[str, Any]

_FARTHEST = limits.MAX_COORDINATE
_MAX_PIXELS = 64 * _FARTHEST
_MAX_CELLS = 2 * _FARTHEST
_SIZES = {
    **dict.fromkeys(("width", "height", "headLength", "headIndent"), _MAX_CELLS),
    **dict.fromkeys(("thickness", "borderSize", "fontSize", "stroke-width", "roundedRadius"), _MAX_PIXELS),
    **dict.fromkeys(("angle", "headAngle", "opacity", "fill-opacity", "stroke-opacity"), _MAX_PIXELS),
}
_COLOURS = ("color", "textColor", "backgroundColor", "borderColor", "textStroke", "fill", "stroke", "fontC", "outlineC")
_WORDS = frozenset((*_COLOURS, "d", "target", "type", "style", "headStyle", "transform"))
_FLAGS = frozenset(("rounded", "unique", "hidden"))
_NUMBERS = (int, float)
_LABELS = frozenset(("text", "value"))
_GEOMETRY = frozenset(("cells", "center", "wayPoints"))
_DRAWN = ("regions", "cages", "lines", "arrows", "underlays", "overlays")
_CLEANED = frozenset((*_DRAWN, "cells", "metadata", "metaData", "foglight", "global"))


def clean_drawing(data: Item, dropped: list[str] | None = None) -> Item:
    """The drawing of a native puzzle, within the limits. Raises PuzzleError.

    A drawing that has no usable place is left out, and its key and index, such as 'lines[3]', go into `dropped`.
    """
    cells = _canvas(data.get("cells"))
    check_limit(sum(len(_list(data.get(key))) for key in _DRAWN), limits.MAX_DRAWINGS, "drawings")
    drawing = {key: _finite(value) for key, value in data.items() if key not in _CLEANED}
    drawing["cells"] = cells
    drawing["regions"] = [region for item in _list(data.get("regions")) if (region := _cells_on(cells, item))]
    for key, clean in _CLEANERS.items():
        drawing[key] = []
        for index, item in enumerate(_list(data.get(key))):
            try:
                if type(item) is dict and (cleaned := clean(item)):
                    drawing[key].append(cleaned)
            except ValueError:
                if dropped is not None:
                    dropped.append(f"{key}[{index}]")
    _check_extent(drawing)
    drawing["metadata"] = _metadata(data)
    drawing["global"] = [name for name in _list(data.get("global")) if type(name) is str]
    _gather_fog(drawing, data)
    return {key: value for key, value in drawing.items() if value or key == "foglight" or key not in _CLEANED}


def as_text(value: Any) -> str:
    """A label as the setter typed it, though the zipped dialect makes a number of "12" and a colour of "Facade"."""
    if type(value) is str:
        return value[1:] if len(value) == 7 and re.fullmatch("#[0-9a-fA-F]{6}", value) else value
    if type(value) is float and isfinite(value):
        return str(value).removesuffix(".0")
    return str(value) if type(value) is int else ""


def _list(value: Any) -> list[Any]:
    return value if type(value) is list else []


def _finite(value: Any) -> Any:
    """Any JSON value, with null for the numbers that JSON cannot write."""
    if type(value) is dict:
        return {key: _finite(item) for key, item in value.items()}
    if type(value) is list:
        return [_finite(item) for item in value]
    return None if type(value) is float and not isfinite(value) else value


def _number(value: Any, limit: float) -> float | None:
    if type(value) is int or type(value) is float:
        return value if -limit <= value <= limit else None
    try:
        return _number(float(value.removesuffix("px")), limit) if type(value) is str else None
    except ValueError:
        return None


def _point(value: Any) -> list[float]:
    """Raises ValueError."""
    if type(value) is list and len(value) >= 2:
        # Nearly all points are plain numbers, and a puzzle has hundreds.
        row, col = value[0], value[1]
        if type(row) in _NUMBERS and type(col) in _NUMBERS and abs(row) <= _FARTHEST >= abs(col):
            return [row, col]
        row, col = _number(value[0], _FARTHEST), _number(value[1], _FARTHEST)
        if row is not None and col is not None:
            return [row, col]
    raise ValueError


def _cell(value: Any) -> list[int]:
    """Raises ValueError."""
    row, col = _point(value)
    if row % 1 or col % 1:
        raise ValueError
    return [int(row), int(col)]


def _cells_on(canvas: list[list[Item]], values: Any) -> list[list[int]]:
    """Those of the values that name a cell of the canvas."""
    rows, cols = len(canvas), len(canvas[0])
    cells = []
    for value in _list(values):
        try:
            row, col = value if type(value) is list and len(value) == 2 else _cell(value)
            if type(row) is not int or type(col) is not int:
                row, col = _cell(value)
        except ValueError:
            continue
        if 0 <= row < rows and 0 <= col < cols:
            cells.append([row, col])
    return cells


def _canvas(value: Any) -> list[list[Item]]:
    rows = [_list(row) for row in _list(value)]
    width = max(map(len, rows), default=0)
    if not width:
        raise PuzzleError("the puzzle has no cells; check that the link or file is a whole puzzle")
    check_limit(max(width, len(rows)), limits.MAX_CANVAS_SIDE, "rows or columns, with its margins")
    return [[_content(cell) if cell else {} for cell in row + [None] * (width - len(row))] for row in rows]


def _content(cell: Any) -> Item:
    if type(cell) is not dict:
        return {}
    if len(cell) == 1 and "value" in cell:
        return {"value": given} if (given := as_text(cell["value"])) else {}
    content = _attributes(cell)
    for key in ("pencilMarks", "centremarks"):
        content[key] = [text for mark in _list(cell.get(key)) if (text := as_text(mark))]
    return {key: value for key, value in content.items() if value not in ("", [], None)}


def _attributes(item: Item) -> Item:
    """All of an item but its place."""
    cleaned: Item = {}
    for key, value in item.items():
        if key in _SIZES:
            if (size := _number(value, _SIZES[key])) is not None:
                cleaned[key] = size
        elif key in _WORDS:
            if type(value) is str:
                cleaned[key] = value
        elif key in _FLAGS:
            cleaned[key] = bool(value)
        elif key in _LABELS:
            cleaned[key] = as_text(value)
        elif key not in _GEOMETRY:
            cleaned[key] = _finite(value)
    return cleaned


def _cage(item: Item) -> Item | None:
    cells = [_cell(cell) for cell in _entries(item.get("cells"))]
    return {"cells": cells, **_attributes(item)} if cells else None


def _line(item: Item) -> Item | None:
    points = list(map(_point, _entries(item.get("wayPoints"))))
    line = _attributes(item)
    if points:
        return {"wayPoints": points, **line}
    return line if line.get("d") else None


def _shape(item: Item) -> Item | None:
    return {"center": _point(item.get("center")), **_attributes(item)} if item else None


def _entries(value: Any) -> list[Any]:
    """A list without the empty objects that writers leave in it as filler. Raises ValueError."""
    if value and type(value) is not list:
        raise ValueError
    return [entry for entry in value or () if entry != {}]


_CLEANERS: dict[str, Callable[[Item], Item | None]] = {
    "cages": _cage,
    "lines": _line,
    "arrows": _line,
    "underlays": _shape,
    "overlays": _shape,
}


def _check_extent(drawing: Item) -> None:
    lines = drawing["lines"] + drawing["arrows"]
    check_limit(sum(len(line.get("d", "")) for line in lines), limits.MAX_PATH_DATA, "characters of SVG paths")
    paths = [path for line in lines for path in paths_of(line)]
    groups = drawing["regions"] + [cage["cells"] for cage in drawing["cages"]]
    check_limit(sum(map(len, paths + groups)), limits.MAX_POINTS, "points and cells in its drawings")
    length = sum(min(side, _MAX_CELLS) for path in paths for side in map(dist, path, path[1:]))
    check_limit(length, limits.MAX_LINE_LENGTH, "cells along its lines")
    shapes = drawing["underlays"] + drawing["overlays"]
    area = sum(min(abs(shape.get("height", 0) * shape.get("width", 0)), LONGEST_RUN**2) for shape in shapes)
    check_limit(area, limits.MAX_SHAPE_AREA, "cells under its circles and rectangles")


def _metadata(data: Item) -> Item:
    """Cages without cells, then `metaData`, then `metadata`, each overriding those before it."""
    metadata: Item = {}
    rules = []
    for cage in _list(data.get("cages")):
        if type(cage) is dict and type(cage.get("value")) is str and not any(_list(cage.get("cells"))):
            name, colon, text = cage["value"].partition(":")
            if colon and name == "rules":
                rules.append(re.sub(r"</?[A-Za-z][^<>]*>", "", re.sub(r"<br ?/?>", "\n", text)).strip())
            elif colon:
                metadata[name.lower() if name.lower() == "foglight" else name] = text.strip()
    if rules:
        metadata["rules"] = "\n".join(rules)
    for key in ("metaData", "metadata"):
        if type(data.get(key)) is dict:
            metadata.update(_finite(data[key]))
    return metadata


def _gather_fog(drawing: Item, data: Item) -> None:
    """Move every way of lighting a cell into `foglight`, where none can be taken for a cage or a clue."""
    lights = list(_list(data.get("foglight")))
    has_fog = "foglight" in data or "foglight" in drawing["metadata"]
    lights += _named_cells(as_text(drawing["metadata"].pop("foglight", "")))
    labels = [shape for shape in drawing["overlays"] if shape.get("text", "").lower() == "foglight"]
    labelled = {(int(shape["center"][0]), int(shape["center"][1])) for shape in labels}
    cages = []
    for cage in drawing["cages"]:
        name, _, cell_text = cage.get("value", "").lower().partition(":")
        if name == "foglight" or (labelled and not name and tuple(min(cage["cells"])) in labelled):
            lights += _named_cells(cell_text) or cage["cells"]
            check_limit(len(lights), limits.MAX_POINTS, "points and cells in its drawings")
            has_fog = True
        else:
            cages.append(cage)
    if has_fog:
        drawing["cages"] = cages
        drawing["overlays"] = [shape for shape in drawing["overlays"] if shape.get("text", "").lower() != "foglight"]
        drawing["foglight"] = _cells_on(drawing["cells"], lights)


def _named_cells(text: str) -> list[list[int]]:
    """Counted from 0."""
    cells = [[row - 1, col - 1] for row, col in islice(cells_named(text), limits.MAX_POINTS + 1)] if text else []
    check_limit(len(cells), limits.MAX_POINTS, "points and cells in its drawings")
    return cells
