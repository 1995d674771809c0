"""A picture without what lies under fog, so that not even its source holds that."""

import math
import re
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise, product

from padcheck.converter.picture.places import PIXELS_PER_CELL, Bounds, Point, around, between, bounds_of, turned
from padcheck.converter.picture.svg_path import polylines
from padcheck.converter.render.svg_drawing import Part, text_width
from padcheck.converter.render.svg_tags import number
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.geometry import DIAGONAL, ORTHOGONAL, Cell
from padcheck.schemas.record import replace

_UNCOVERED = ("regions", "settings")
_SLIVER = 0.04
"""So little of a shape in a lit cell shows nothing."""
_BLANK = "\u2007"
"""As wide as a digit, so that the others keep their places."""
_TRANSFORM = r"(\w+)\s*\(([^)]*)\)"


def clipped(picture: Picture, dark: Set[Cell]) -> Picture:
    """What shows of each part. Keys that are not drawn are left out too, since they may hold anything."""
    if not dark:
        return picture
    clipper, whole = _FogClipper(picture, dark), picture.drawing
    drawing = {key: whole[key] for key in _UNCOVERED if key in whole}
    drawing["cells"] = [
        [{} if (row, col) in clipper.dark else content for col, content in enumerate(contents)]
        for row, contents in enumerate(whole["cells"])
    ]
    drawing["foglight"] = whole.get("foglight", [])
    drawing["metadata"] = {"bgimage": True} if whole.get("metadata", {}).get("bgimage") else {}
    drawing["cages"] = [part for cage in whole.get("cages", ()) for part in clipper.cage(cage)]
    drawing["lines"] = [part for line in whole.get("lines", ()) for part in clipper.line(line)]
    drawing["arrows"] = []
    for arrow in whole.get("arrows", ()):
        for part in clipper.line(arrow):
            has_tip = part.get("wayPoints", [])[-1:] == arrow.get("wayPoints", [])[-1:]
            drawing["arrows" if has_tip else "lines"].append(part if has_tip else _without(part, "head"))
    for key in ("underlays", "overlays"):
        drawing[key] = [part for shape in whole.get(key, ()) for part in clipper.shape(shape)]
    return replace(picture, drawing=drawing)


class _FogClipper:
    """Cuts parts down to the lit cells. All beyond the canvas is lit."""

    def __init__(self, picture: Picture, dark: Set[Cell]) -> None:
        self.dark = {(cell.row - 1 + picture.top, cell.col - 1 + picture.left) for cell in dark}
        self._rows, self._cols = picture.canvas

    def _cells_in(self, box: Bounds) -> Iterator[tuple[int, int]]:
        def span(low: float, high: float, count: int) -> range:
            first, last = (max(-1, min(math.floor(end), count)) for end in (low, high))
            return range(first, last + 1)

        top, left, bottom, right = box
        return product(span(top, bottom, self._rows), span(left, right, self._cols))

    def _shows_some(self, box: Bounds) -> bool:
        return not self.dark.issuperset(self._cells_in(box))

    def _shows_all(self, box: Bounds) -> bool:
        return self.dark.isdisjoint(self._cells_in(box))

    def cage(self, cage: Part) -> Iterator[Part]:
        """The outline in a lit cell shows which of the cells around it belong to the cage, and no more."""
        cells = {(row, col) for row, col in cage["cells"]}
        kept = set()
        for row, col in cells - self.dark:
            kept |= {(row, col), *((row + down, col + right) for down, right in ORTHOGONAL)}
            kept |= {(row + dy, col + dx) for dy, dx in DIAGONAL if {(row + dy, col), (row, col + dx)} <= cells}
        if kept:
            part = _without(cage, "sum") | {"cells": [list(cell) for cell in sorted(kept & cells)]}
            yield _without(part, "value") if min(cells) in self.dark else part

    def line(self, line: Part) -> Iterator[Part]:
        paths = _paths_of(line)
        if not paths:
            return
        scale, reach = paths[1], number(line.get("stroke-width"), number(line.get("thickness"), 1))
        reach = min(max(reach * scale / PIXELS_PER_CELL / 2, 0.001), 0.5)
        pieces = [piece for path in paths[0] for piece in self._pieces(path, reach)]
        is_filled = line.get("fill", "none") != "none"
        if pieces == paths[0] and not (is_filled and not self._shows_all(_box_of(pieces))):
            yield line
            return
        look = _without(line, "d", "transform", "fill", "wayPoints", exactly=True)
        look |= {key: look[key] * scale for key in ("thickness", "stroke-width") if key in look}
        if is_filled and (data := "".join(map(_path_data, self._patches(paths[0])))):
            yield look | {"d": data, "fill": line["fill"], "color": "none", "stroke": "none"}
        yield from (look | {"wayPoints": [list(point) for point in piece]} for piece in pieces)

    def _pieces(self, path: Sequence[Point], reach: float) -> Iterator[list[Point]]:
        """The stretches whose stroke touches a lit cell, as a diagonal one does where it passes a lit corner."""
        piece: list[Point] = []
        for start, end in pairwise(path):
            shares = sorted({0.0, 1.0, *_crossings(start[0], end[0], reach), *_crossings(start[1], end[1], reach)})
            for before, after in pairwise(shares):
                if after - before < 1e-9:
                    continue
                if self._shows_some(around(_between(start, end, (before + after) / 2), reach, reach)):
                    # Within one segment, the last point is only a stop on the way.
                    piece = piece[:-1] if piece and before else piece or [_between(start, end, before)]
                    piece.append(_between(start, end, after))
                elif piece:
                    yield piece
                    piece = []
        if piece:
            yield piece

    def _patches(self, paths: list[list[Point]]) -> Iterator[list[Point]]:
        """The parts of a filled figure, one for each lit cell."""
        for path in paths:
            for row, col in self._cells_in(_box_of([path])):
                patch = [] if (row, col) in self.dark else path
                for axis, low, count in ((0, row, self._rows), (1, col, self._cols)):
                    patch = _beyond(patch, axis, low, 1) if low >= 0 else patch
                    patch = _beyond(patch, axis, low + 1, -1) if low < count else patch
                if patch:
                    yield patch

    def shape(self, shape: Part) -> Iterator[Part]:
        centre, text = shape["center"], self._legible(shape)
        shape = shape | {"text": text} if text else _without(shape, "text", "font")
        sides = turned(shape.get("height", 0), shape.get("width", 0), shape.get("angle", 0))
        box = around(centre, *(max(side / 2 - _SLIVER, 0.001) for side in sides))
        if text:
            yield shape
        elif min(sides) > 0 and self._shows_some(box):
            yield shape if self._shows_all(box) else self._shortened(shape, box)

    def _legible(self, shape: Part) -> str:
        """Its text, with a blank for each letter in the dark. Half a letter can be read, as an X at the fog's edge."""
        (row, col), text = shape["center"], str(shape.get("text", ""))
        size, lines = number(shape.get("fontSize"), 18) / PIXELS_PER_CELL, text.splitlines()
        if not text.strip():
            return ""
        width = max(text_width(line, size) for line in lines)
        if number(shape.get("angle")) or shape.get("text-anchor", "middle") != "middle":
            is_legible = self._shows_all if text[1:] else self._shows_some
            reach = turned(size * len(lines) / 2, width / (1 if "text-anchor" in shape else 2), shape.get("angle", 0))
            return text if is_legible(around((row, col), *reach)) else ""
        masked = []
        for place, line in enumerate(lines):
            middle, left, letters = row + size * (place - (len(lines) - 1) / 2), col - text_width(line, size) / 2, []
            for letter in line:
                across = text_width(letter, size)
                is_lit = self._shows_some(around((middle, left + across / 2), size / 4, across / 4))
                letters.append(letter if is_lit or letter.isspace() else _BLANK)
                left += across
            masked.append("".join(letters))
        return "\n".join(masked) if "".join(masked).strip() else ""

    def _shortened(self, shape: Part, box: Bounds) -> Part:
        """A pill or a bar ends just inside the fog, wherever it really does."""
        sides = [number(shape.get("height")), number(shape.get("width"))]
        if number(shape.get("angle")) or (shape.get("rounded") and min(sides) > 1):
            return shape
        lit, centre = set(self._cells_in(box)) - self.dark, list(shape["center"])
        for axis in (0, 1):
            low = max(centre[axis] - sides[axis] / 2, min(cell[axis] for cell in lit) - 0.5)
            high = min(centre[axis] + sides[axis] / 2, max(cell[axis] for cell in lit) + 1.5)
            centre[axis], sides[axis] = round((low + high) / 2, 4), round(high - low, 4)
        return shape | {"center": centre, "height": sides[0], "width": sides[1]}


def _without(part: Part, *starts: str, exactly: bool = False) -> Part:
    return {key: value for key, value in part.items() if not (key in starts if exactly else key.startswith(starts))}


def _paths_of(line: Part) -> tuple[list[list[Point]], float] | None:
    """With the scale that they are drawn at. None if only a browser could tell where they lie."""
    paths = polylines(line["d"]) if line.get("d") else [[(row, col) for row, col in line["wayPoints"]]]
    scale = 1.0
    for name, arguments in reversed(re.findall(_TRANSFORM, line.get("transform", ""))):
        numbers = [number(text) for text in re.split(r"[\s,]+", arguments.strip())]
        if name == "translate":
            right, down = (pixels / PIXELS_PER_CELL for pixels in (*numbers, 0)[:2])
            paths = [[(row + down, col + right) for row, col in path] for path in paths]
        elif name == "scale":
            paths = [[(row * numbers[-1], col * numbers[0]) for row, col in path] for path in paths]
            scale *= abs(numbers[0])
        else:
            return None
    is_near = all(abs(at) < 1000 for path in paths for point in path for at in point)
    return (paths, scale) if paths and is_near else None


def _crossings(start: float, end: float, reach: float) -> Iterator[float]:
    """The shares of the way at which a stroke begins or ceases to touch a row or column."""
    low, high = sorted((start, end))
    for border in range(math.floor(low), math.ceil(high) + 1):
        yield from ((at - start) / (end - start) for at in (border - reach, border + reach) if low < at < high)


def _between(start: Point, end: Point, share: float) -> Point:
    if share in (0, 1):
        return end if share else start
    row, col = between(start, end, share)
    return round(row, 4), round(col, 4)


def _beyond(polygon: list[Point], axis: int, border: int, way: int) -> list[Point]:
    """Its part on one side of a grid line."""
    kept = []
    for start, end in pairwise([*polygon, *polygon[:1]]):
        here, there = (start[axis] - border) * way, (end[axis] - border) * way
        if here >= 0:
            kept.append(start)
        if here * there < 0:
            kept.append(_between(start, end, here / (here - there)))
    return kept


def _path_data(polygon: list[Point]) -> str:
    return "M" + "L".join(f"{col * PIXELS_PER_CELL:.2f} {row * PIXELS_PER_CELL:.2f}" for row, col in polygon) + "Z"


def _box_of(paths: list[list[Point]]) -> Bounds:
    return bounds_of([point for path in paths for point in path])
