"""Sudoku Maker numbers its cells, edges, corners and outer cells, each in reading order over the canvas."""

from typing import Any

from padcheck.converter.formats.json_fields import Unreadable, items, measure
from padcheck.converter.formats.named_clues import KeyedClues
from padcheck.converter.picture.places import Point
from padcheck.schemas.puzzle.geometry import Cell


class Places:
    """Turns those numbers into cells of the board. Every method raises Unreadable."""

    def __init__(self, clues: KeyedClues) -> None:
        self._area = clues.area
        self._height, self._width = clues.canvas

    def cells(self, numbers: Any) -> list[Cell]:
        return [self._area.cell(_place(number, self._height, self._width)) for number in items(numbers)]

    def paths(self, lists: Any) -> list[list[Cell]]:
        return [path for numbers in items(lists) if (path := self.cells(numbers))]

    def edge(self, number: Any) -> list[Cell]:
        """Each row has the edges left of its cells, then those below them."""
        row, col = _place(number, self._height, 2 * self._width)
        cell = self._area.cell((row, col % self._width))
        return [cell.step((0, -1)), cell] if col < self._width else [cell, cell.step((1, 0))]

    def corner(self, number: Any) -> list[Cell]:
        cell = self._area.cell(_place(number, self._height + 1, self._width + 1))
        return [cell.step((-1, -1)), cell.step((-1, 0)), cell.step((0, -1)), cell]

    def outer_cell(self, number: Any) -> Cell:
        return self._area.cell(_place(number, self._height + 2, self._width + 2)).step((-1, -1))

    def point(self, x: Any, y: Any) -> Point:
        if measure(x, 0) != x or measure(y, 0) != y:
            raise Unreadable("it has no usable place in the picture")
        return y - self._area.top, x - self._area.left


def _place(number: Any, height: int, width: int) -> tuple[int, int]:
    if type(number) is not int or not 0 <= number < height * width:
        raise Unreadable("a position lies off the board")
    return divmod(number, width)
