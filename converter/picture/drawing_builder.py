"""A piece of native drawing in the making: strokes, shapes and cages, placed by the board's cells."""

from collections.abc import Iterable, Sequence
from typing import Any

from padcheck.converter.picture.places import Point
from padcheck.schemas.puzzle.geometry import Cell

Item = dict[str, Any]

WHITE = "#FFFFFF"
BLACK = "#000000"


def centre(*cells: Cell) -> Point:
    """The middle of a cell, of the edge between two, or of the corner between four."""
    return sum(cell[0] for cell in cells) / len(cells) - 0.5, sum(cell[1] for cell in cells) / len(cells) - 0.5


def toward(start: Point, end: Point, distance: float) -> Point:
    """The point that far from `start` on the way to `end`."""
    down, right = end[0] - start[0], end[1] - start[1]
    length = (down * down + right * right) ** 0.5 or 1
    return start[0] + down * distance / length, start[1] + right * distance / length


class DrawingBuilder:
    """`items` holds lists of native drawings by their key, in the coordinates of the canvas."""

    __slots__ = ("items", "left", "top")

    def __init__(self, top: int = 0, left: int = 0) -> None:
        self.top = top
        self.left = left
        self.items: dict[str, list[Item]] = {}

    def add(self, key: str, item: Item) -> None:
        self.items.setdefault(key, []).append(item)

    def extend(self, other: "DrawingBuilder") -> None:
        for key, items in other.items.items():
            self.items.setdefault(key, []).extend(items)

    def pairs(self, cells: Iterable[Cell]) -> list[list[int]]:
        """Cells as the native format counts them."""
        return [[row - 1 + self.top, col - 1 + self.left] for row, col in cells]

    def line(self, points: Sequence[Point], colour: str, thickness: float, **more: Any) -> None:
        self.add("lines", self._stroke(points, colour, thickness) | more)

    def arrow(self, points: Sequence[Point], colour: str, thickness: float, head: float) -> None:
        self.add("arrows", self._stroke(points, colour, thickness) | {"headLength": head})

    def underlay(self, point: Point, width: float, height: float, **look: Any) -> None:
        self.add("underlays", self._shape(point, width, height, look))

    def overlay(self, point: Point, width: float, height: float, **look: Any) -> None:
        self.add("overlays", self._shape(point, width, height, look))

    def text(self, point: Point, text: str, font_size: float, colour: str = BLACK, **more: Any) -> None:
        self.overlay(point, 0.25, 0.25, text=text, fontSize=font_size, textColor=colour, **more)

    def fill(self, cell: Cell, colour: str) -> None:
        self.underlay(centre(cell), 1, 1, backgroundColor=colour)

    def cage(self, cells: Iterable[Cell], **look: Any) -> None:
        self.add("cages", {"cells": self.pairs(cells), **_stated(look)})

    def _stroke(self, points: Sequence[Point], colour: str, thickness: float) -> Item:
        return {"wayPoints": [self._placed(point) for point in points], "color": colour, "thickness": thickness}

    def _shape(self, point: Point, width: float, height: float, look: Item) -> Item:
        return {"center": self._placed(point), "width": width, "height": height, **_stated(look)}

    def _placed(self, point: Point) -> list[float]:
        return [round(point[0] + self.top, 3), round(point[1] + self.left, 3)]


def _stated(look: Item) -> Item:
    return {name: value for name, value in look.items() if value not in (None, "", False)}
