"""A puzzle's native drawing, part by part, on SudokuPad's layers."""

import math
from collections.abc import Iterator
from typing import Any

from padcheck.converter.picture.places import turned
from padcheck.converter.picture.svg_path import polylines
from padcheck.converter.render.outline import CELL, Point, outline, polyline
from padcheck.converter.render.svg_tags import (
    Attributes,
    colour,
    escaped,
    figure,
    number,
    paint,
    path_data,
    shape_attributes,
    tag,
    text_attributes,
)
from padcheck.schemas.picture.marks import Picture

Part = dict[str, Any]

LAYERS = ("background", "underlay", "cell-colors", "arrows", "cages", "cell-highlights", "cell-grids", "overlay")
"""From the bottom up."""

BLACK, WHITE = "#000000", "#ffffff"
GIVEN_SIZE = 44
# SudokuPad shows any other fill that states no alpha of its own at half strength.
_OPAQUE = (BLACK, WHITE, "#cfcfcf")
_PENCIL_SPOTS = ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0))
_FARTHEST = 8 * CELL
"""How far beyond the canvas a stray part may widen the picture."""


def _tinted(tint: str) -> tuple[float, Attributes]:
    return 2.5, {"fill": tint, "fill-opacity": 0.2, "stroke": tint, "stroke-opacity": 0.7, "stroke-width": 4}


# Each style's inset and look.
_CAGE_STYLES: dict[str, tuple[float, Attributes]] = {
    "killer": (5, {"fill": "none", "stroke": BLACK, "stroke-width": 1.5, "stroke-dasharray": "5 3"}),
    "box": (0, {"fill": "none", "stroke": BLACK, "stroke-width": 3}),
    "windoku": (5, {"fill": "#cfcfcf", "fill-opacity": 0.6}),
    "extraregion": (6, {"fill": "#b2b2b2", "fill-opacity": 0.4}),
    "fpRowIndexer": _tinted("#7cc77c"),
    "fpColumnIndexer": _tinted("#c77c7c"),
    "fpBoxIndexer": _tinted("#7c7cc7"),
}


class SvgLayers:
    """The markup on each layer and the box that it covers, in pixels from the canvas's top left corner."""

    def __init__(self, picture: Picture) -> None:
        self.layers: dict[str, list[str]] = {name: [] for name in LAYERS}
        rows, cols = picture.canvas
        self._width, self._height = cols * CELL, rows * CELL
        self.left = self.top = 0.0
        self.right, self.bottom = float(self._width), float(self._height)

        drawing = picture.drawing
        self.layers["cell-grids"].append(self._grid(picture))
        for region in drawing.get("regions", ()):
            self._cage({"cells": region, "style": "box"}, "cell-grids")
        for part in drawing.get("cages", ()):
            self._cage(part, "cages")
        for part in drawing.get("lines", ()):
            self._line(part)
        for part in drawing.get("arrows", ()):
            self._arrow(part)
        for part in drawing.get("underlays", ()):
            self._shape(part, "underlay")
        for part in drawing.get("overlays", ()):
            self._shape(part, "overlay")

    def _add(self, part: Part, usual_layer: str, markup: str) -> None:
        target = part.get("target")
        # Layers that are not listed are those of the solver's own entries, which lie above all of these.
        self.layers[target if target in LAYERS else "overlay" if target else usual_layer].append(markup)

    def _cover(self, point: Point, reach_x: float, reach_y: float) -> None:
        x, y = point
        self.left = max(min(self.left, x - reach_x), -_FARTHEST)
        self.top = max(min(self.top, y - reach_y), -_FARTHEST)
        self.right = min(max(self.right, x + reach_x), self._width + _FARTHEST)
        self.bottom = min(max(self.bottom, y + reach_y), self._height + _FARTHEST)

    def _grid(self, picture: Picture) -> str:
        stored = picture.drawing.get("settings")
        settings = (stored if isinstance(stored, dict) else {}) | dict(picture.settings)
        if str(settings.get("nogrid", 0)).lower() in ("", "1", "t", "true"):
            return ""
        across = [f"M0 {y}H{self._width}" for y in range(0, self._height + 1, CELL)]
        down = [f"M{x} 0V{self._height}" for x in range(0, self._width + 1, CELL)]
        return tag("path", {"d": "".join(across + down), "fill": "none", "stroke": BLACK})

    def _cage(self, cage: Part, layer: str) -> None:
        cells = [(row, col) for row, col in cage.get("cells", ())]
        if not cells or cage.get("hidden"):
            return
        style = cage.get("style") or ("" if cage.get("type") in ("rowcol", "disjoint") else "killer")
        if style in _CAGE_STYLES:
            inset, look = _CAGE_STYLES[style]
            if border := colour(cage.get("borderColor") or cage.get("outlineC")):
                look = look | paint("stroke", border)
            self._add(cage, layer, tag("path", {"d": outline(cells, inset), "fill-rule": "evenodd", **look}))
        if (label := str(cage.get("value", "")).strip()) and style != "hidden":
            row, col = min(cells)
            x, y = col * CELL + 2, row * CELL + 2
            ink = paint("fill", colour(cage.get("textColor") or cage.get("fontC")) or BLACK)
            size = 15 if len(label) <= 3 else 12
            patch = {
                "x": x,
                "y": y,
                "width": text_width(label, size) + 3,
                "height": size + 1,
                "fill": WHITE,
                "opacity": 0.9,
            }
            text = {"x": x + 1.5, "y": y + size - 1.5, "font-size": size, "text-anchor": "start", **ink}
            self._add(cage, layer, tag("rect", patch) + tag("text", text, escaped(label)))

    def _stroke(self, part: Part, points: list[Point]) -> Attributes:
        thickness = number(part.get("thickness"), 1)
        for point in points:
            self._cover(point, thickness / 2, thickness / 2)
        return {
            "fill": "none",
            **paint("stroke", colour(part.get("color"))),
            "stroke-width": thickness,
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
            **shape_attributes(part),
        }

    def _line(self, part: Part) -> None:
        points = _points(part)
        if data := path_data(part.get("d")) or (points and polyline(points)):
            if "transform" in part:
                points = []
            elif not points:
                points = [_point(pair) for path in polylines(data) for pair in path]
            self._add(part, "arrows", tag("path", {"d": " ".join(data.split()), **self._stroke(part, points)}))

    def _arrow(self, part: Part) -> None:
        points = _points(part)
        before = next((point for point in reversed(points) if point != points[-1]), None)
        if before is None:
            return
        look = self._stroke(part, points)
        thickness = number(part.get("thickness"), 1)
        heading = math.atan2(points[-1][1] - before[1], points[-1][0] - before[0])

        def behind(point: Point, distance: float, turn: float = 0) -> Point:
            return point[0] - distance * math.cos(heading + turn), point[1] - distance * math.sin(heading + turn)

        # The stroke's own width must not carry the tip past the last point.
        tip = behind(points[-1], thickness * 0.7)
        length = number(part.get("headLength")) * CELL or thickness * 10
        spread = math.radians(number(part.get("headAngle"), 90)) / 2
        barbs = [behind(tip, length * 0.7, spread), tip, behind(tip, length * 0.7, -spread)]
        if part.get("headStyle") == "fill":
            notch = behind(tip, length * 0.7 * math.cos(spread) * (1 - number(part.get("headIndent"))))
            head = {"d": polyline([*barbs, notch]) + "Z", "fill": look["stroke"], "stroke-width": 1}
            markup = tag("path", {"d": polyline([*points[:-1], notch])}) + tag("path", head)
        else:
            markup = tag("path", {"d": polyline([*points[:-1], tip]) + polyline(barbs)})
        self._cover(tip, length / 2, length / 2)
        self._add(part, "arrows", tag("g", look | {"stroke-linecap": "butt", "stroke-linejoin": "miter"}, markup))

    def _shape(self, part: Part, layer: str) -> None:
        text = str(part.get("text", ""))
        centre = _point(part["center"])
        markup = self._box(part, centre) + (self._text(part, centre, text) if text.strip() else "")
        if angle := number(part.get("angle")):
            markup = tag("g", {"transform": f"rotate({' '.join(map(figure, (angle, *centre)))})"}, markup)
        self._add(part, layer, markup)

    def _cover_turned(self, part: Part, centre: Point, width: float, height: float) -> None:
        self._cover(centre, *turned(width / 2, height / 2, number(part.get("angle"))))

    def _box(self, part: Part, centre: Point) -> str:
        width, height = number(part.get("width")) * CELL, number(part.get("height")) * CELL
        if width <= 0 or height <= 0:
            return ""
        fill, border = colour(part.get("backgroundColor")), colour(part.get("borderColor"))
        stated = part.get("borderSize", part.get("thickness"))
        thickness = 0 if border in (None, "none", fill) else max(0, min(number(stated, 2), width / 2, height / 2))
        look = paint("fill", fill)
        if fill and fill.startswith("#") and len(fill) == 7 and fill not in _OPAQUE:
            look["fill-opacity"] = 0.5
        # A shape's raw stroke is the halo of its text, and never its border.
        look |= shape_attributes(part) | paint("stroke", border) | {"stroke-width": thickness}
        self._cover_turned(part, centre, width, height)
        # The border lies inside the stated size.
        width, height = width - thickness, height - thickness
        radius = max(0, number(part.get("roundedRadius"), min(width, height) / 2)) if part.get("rounded") else None
        place = {"x": centre[0] - width / 2, "y": centre[1] - height / 2, "width": width, "height": height}
        return tag("rect", {**place, "rx": radius, **look})

    def _text(self, part: Part, centre: Point, text: str) -> str:
        size = max(0, number(part.get("fontSize"), 18))
        ink = colour(part.get("textColor") or part.get("color")) or BLACK
        on_dark = (colour(part.get("backgroundColor")) or "").startswith(BLACK)
        halo = colour(part.get("textStroke") or part.get("stroke")) or (BLACK if ink.startswith(WHITE) else WHITE)
        look: Attributes = {
            "font-size": size,
            "dominant-baseline": "central",
            **paint("fill", ink),
            **paint("stroke", "none" if ink == "none" or (on_dark and ink != BLACK) else halo),
            "stroke-width": max(0, number(part.get("stroke-width"), min(2, size / 10))),
            "stroke-linejoin": "round",
            "paint-order": "stroke",
            **text_attributes(part),
        }
        lines = text.splitlines()
        width = max(text_width(line, size) for line in lines)
        shift = {"start": width / 2, "end": -width / 2}.get(str(look.get("text-anchor")), 0)
        self._cover_turned(part, (centre[0] + shift, centre[1]), width, size * len(lines))
        top = centre[1] - size * (len(lines) - 1) / 2
        return "".join(
            tag("text", {"x": centre[0], "y": top + index * size, **look}, escaped(line))
            for index, line in enumerate(lines)
        )


def cell_contents(picture: Picture) -> Iterator[tuple[int, int, str, str]]:
    """For each canvas cell: its row and column from 0, its given, and the markup of the setter's pencil marks."""
    for row, cells in enumerate(picture.drawing.get("cells", ())):
        for col, cell in enumerate(cells):
            x, y = (col + 0.5) * CELL, (row + 0.5) * CELL
            spots = [(x + dx * 19, y + dy * 19) for dx, dy in _PENCIL_SPOTS]
            marks = [(spot, str(mark)) for spot, mark in zip(spots, cell.get("pencilMarks", ()), strict=False)]
            if centre := "".join(map(str, cell.get("centremarks", ()))):
                marks.append(((x, y), centre))
            pencilled = "".join(
                lettering(spot, mark, min(17, 100 / len(mark)), "#1d6ae5") for spot, mark in marks if mark
            )
            yield row, col, str(cell.get("value", "")), pencilled


def lettering(centre: Point, text: str, size: float, ink: str, weight: str | None = None) -> str:
    """Text centred on a point."""
    place = {"x": centre[0], "y": centre[1] + size * 0.36}
    return tag("text", {**place, "font-size": size, "font-weight": weight, "fill": ink}, escaped(text))


def text_width(text: str, size: float) -> float:
    """An estimate, since the font is the viewer's."""
    return size * sum(0.3 if letter in " !'(),./:;I[]fijlrt|" else 0.7 if letter.isupper() else 0.57 for letter in text)


def _point(pair: Any) -> Point:
    return number(pair[1]) * CELL, number(pair[0]) * CELL


def _points(part: Part) -> list[Point]:
    return [_point(pair) for pair in part.get("wayPoints", ())]
