"""The visible parts of a drawing as strokes, figures and labels, in board coordinates and without twins."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from padcheck.converter.picture.colours import Colour, colour_of
from padcheck.converter.picture.places import (
    PIXELS_PER_CELL,
    Bounds,
    Point,
    around,
    bounds_of,
    cell_at,
    heading,
    turned,
)
from padcheck.converter.picture.svg_path import paths_of
from padcheck.schemas.picture.marks import Mark, MarkShape, Picture
from padcheck.schemas.puzzle.geometry import Cell

Item = dict[str, Any]

_ONLY_MOVES = "Mm0123456789.,+- \t\r\n"


class Stroke(NamedTuple):
    """A polyline of two or more different points. `width` is in cells."""

    points: tuple[Point, ...]
    colour: Colour
    width: float
    headed: bool = False
    filled: bool = False
    dashed: bool = False
    hollow: bool = False
    """Filled with white, inside an outline of `colour`."""

    @property
    def bounds(self) -> Bounds:
        return bounds_of(self.points)


class Figure(NamedTuple):
    """A rectangle, circle or pill. `angle` is below 90, and 0 for a circle."""

    centre: Point
    height: float
    width: float
    angle: float
    rounded: bool
    fill: Colour | None
    outline: Colour | None

    @property
    def bounds(self) -> Bounds:
        half = self.height / 2, self.width / 2
        return around(self.centre, *(turned(*half, self.angle) if self.angle else half))

    @property
    def rim(self) -> tuple[Point, ...]:
        """Once round its bounds."""
        top, left, bottom, right = self.bounds
        return (top, left), (top, right), (bottom, right), (bottom, left), (top, left)

    def ends(self, reach: float) -> tuple[Point, Point]:
        """The two points on its long axis that are this far from its centre."""
        angle = math.radians(self.angle + (90 if self.height > self.width else 0))
        top, left, bottom, right = around(self.centre, math.sin(angle) * reach, math.cos(angle) * reach)
        return (top, left), (bottom, right)

    @property
    def hollow(self) -> bool:
        return self.fill is None or self.fill.white


class Label(NamedTuple):
    """`size` is the font's, in cells."""

    centre: Point
    text: str
    colour: Colour
    size: float
    angle: float = 0

    @property
    def bounds(self) -> Bounds:
        return around(self.centre, self.size / 2, self.size / 2)


class VisibleParts(NamedTuple):
    """`left_out` describes each sort of part whose place is not known."""

    strokes: list[Stroke]
    figures: list[Figure]
    labels: list[Label]
    left_out: list[str]


def painted(shape: MarkShape, cells: tuple[Cell, ...], colour: Colour, bounds: Bounds, **look: Any) -> Mark:
    return Mark(shape, cells, colour.name, colour.names, bounds=bounds, shade=colour.shade, **look)


def other_mark(stroke: Stroke, note: str) -> Mark:
    """A stroke that is nothing in particular."""
    cells = tuple(dict.fromkeys(map(cell_at, stroke.points)))
    mark = painted("other", cells, stroke.colour, stroke.bounds, note=note, size=stroke.width, dashed=stroke.dashed)
    if len(stroke.points) == 2:
        mark.angle = round(heading(*stroke.points)) % (360 if stroke.headed else 180)
    return mark


def visible_parts_of(picture: Picture) -> VisibleParts:
    drawing, top, left = picture.drawing, picture.top, picture.left
    strokes: list[Stroke] = []
    figures, labels, left_out = [], [], set()
    for key in ("lines", "arrows", "underlays", "overlays"):
        for item in drawing.get(key, ()):
            if item.get("transform"):
                left_out.add("drawing moved by an SVG transform")
            elif "center" not in item:
                paths = paths_of(item)
                strokes += _strokes(item, paths, top, left, headed=key == "arrows")
                if not paths and item.get("d", "").strip(_ONLY_MOVES):
                    left_out.add("line with a damaged SVG path")
            else:
                centre = item["center"][0] - top, item["center"][1] - left
                if "text" in item and (label := _label(item, centre)):
                    labels.append(label)
                if figure := _figure(item, centre):
                    figures.append(figure)
    return VisibleParts(
        list(dict.fromkeys(strokes)), list(dict.fromkeys(figures)), list(dict.fromkeys(labels)), sorted(left_out)
    )


def paint(item: Item, *keys: str, default: str = "", opacity: str = "") -> Colour | None:
    """The colour under the first of these keys that the item has."""
    css = default
    for key in keys:
        if item.get(key):
            css = item[key]
            break
    if "opacity" in item or opacity in item:
        return colour_of(css, item.get("opacity", 1) * item.get(opacity, 1))
    return colour_of(css)


def _first(item: Item, key: str, alias: str, default: float) -> float:
    size: float = item[key] if key in item else item.get(alias, default)
    return size


def _strokes(item: Item, paths: list[list[Point]], top: int, left: int, *, headed: bool) -> Iterator[Stroke]:
    width = _first(item, "stroke-width", "thickness", 1) / PIXELS_PER_CELL
    colour = paint(item, "stroke", "color", opacity="stroke-opacity") if width > 0 else None
    fill = paint(item, "fill", opacity="fill-opacity") if "fill" in item else None
    hollow = bool(fill and fill.white and colour and not colour.white)
    if fill and not (fill.white and colour):
        colour = fill
    if colour is None:
        return
    dashed = not set(str(item.get("stroke-dasharray", ""))).isdisjoint("123456789")
    for path in paths:
        points = [point for point, _ in groupby([(row - top, col - left) for row, col in path])]
        if len(points) > 1:
            yield Stroke(tuple(points), colour, width, headed, bool(fill) and len(points) > 2, dashed, hollow)
        elif len(path) > 1:
            # A round cap shows even where the line has no length.
            row, col = points[0]
            yield Stroke(((row, col - 0.001), (row, col + 0.001)), colour, width)


def _label(item: Item, centre: Point) -> Label | None:
    text = " ".join(item["text"].split())
    if not text:
        return None
    colour = paint(item, "textColor", "color", default="black")
    if (colour is None or colour.white) and (outline := paint(item, "textStroke", "stroke")) and not outline.white:
        colour = outline
    size = item.get("fontSize", 24) / PIXELS_PER_CELL
    if item.get("dominant-baseline") == "alphabetic" and not item.get("angle"):
        centre = centre[0] - size * 0.36, centre[1]
    return Label(centre, text, colour, size, item.get("angle", 0) % 360) if colour and size > 0 else None


def _figure(item: Item, centre: Point) -> Figure | None:
    height, width = item.get("height", 0), item.get("width", 0)
    if height <= 0.005 or width <= 0.005:
        return None
    fill = paint(item, "backgroundColor", "fill", opacity="fill-opacity")
    outline = paint(item, "borderColor", opacity="stroke-opacity")
    if outline and (outline.white or _first(item, "borderSize", "thickness", 2) <= 0):
        outline = None
    if not fill and not outline:
        return None
    rounded = bool(item.get("rounded")) and item.get("roundedRadius", math.inf) > 12 * min(height, width)
    quarters, angle = divmod(round(item.get("angle", 0), 1), 90)
    if quarters % 2:
        height, width = width, height
    return Figure(centre, height, width, 0 if rounded and height == width else angle, rounded, fill, outline)
