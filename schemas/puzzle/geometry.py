"""Cells, directions and the board."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, filterfalse, groupby
from typing import NamedTuple, TypeVar

Direction = tuple[int, int]
"""A step as (rows down, columns right)."""

ORTHOGONAL: tuple[Direction, ...] = ((-1, 0), (0, 1), (1, 0), (0, -1))
DIAGONAL: tuple[Direction, ...] = ((-1, -1), (-1, 1), (1, 1), (1, -1))
KNIGHT: tuple[Direction, ...] = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))
MOVES = {"orthogonal": ORTHOGONAL, "diagonal": DIAGONAL, "king": ORTHOGONAL + DIAGONAL, "knight": KNIGHT}
DIRECTIONS: dict[str, Direction] = {
    "up": (-1, 0),
    "up-right": (-1, 1),
    "right": (0, 1),
    "down-right": (1, 1),
    "down": (1, 0),
    "down-left": (1, -1),
    "left": (0, -1),
    "up-left": (-1, -1),
}
DIRECTION_NAMES = {step: name for name, step in DIRECTIONS.items()}

_T = TypeVar("_T")
_CELL_NAME = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})", re.IGNORECASE)


class Cell(NamedTuple):
    """A cell, counted from 1 on the board as solvers do. Cells of the margin have rows and columns beyond it."""

    row: int
    col: int

    def __str__(self) -> str:
        return f"r{self[0]}c{self[1]}"

    def step(self, direction: Direction, times: int = 1) -> "Cell":
        return Cell(self[0] + direction[0] * times, self[1] + direction[1] * times)


def parse_cell(name: str) -> Cell | None:
    """The cell that 'r1c2' names, or None."""
    match = _CELL_NAME.fullmatch(name)
    return Cell(int(match[1]), int(match[2])) if match else None


def cell_names(cells: Iterable[Cell]) -> list[str]:
    return [f"r{row}c{col}" for row, col in cells]


class Board:
    """The cells that an answer fills: a rectangle, less its `holes`. Get one from `board_of`.

    A hole is off the board, as the margin is, and rows, columns and rays go on beyond it.
    """

    __slots__ = ("_columns", "_inside", "_rectangle", "_rows", "cells", "cols", "holes", "places", "rows")

    def __init__(self, rows: int, cols: int, holes: Iterable[Cell] = ()) -> None:
        self.rows = rows
        self.cols = cols
        self.holes = frozenset(holes)
        self._rectangle = [[Cell(row, col) for col in range(1, cols + 1)] for row in range(1, rows + 1)]
        self._rows = dict(enumerate(map(self._without_holes, self._rectangle), 1))
        self._columns = dict(enumerate(map(self._without_holes, zip(*self._rectangle, strict=True)), 1))
        self.cells = tuple(chain.from_iterable(self._rows.values()))
        self.places = {cell: place for place, cell in enumerate(self.cells)}
        self._inside = frozenset(self.places)

    def _without_holes(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(filterfalse(self.holes.__contains__, cells))

    def __contains__(self, cell: object) -> bool:
        return cell in self._inside

    def holds(self, cells: Iterable[Cell]) -> bool:
        return self._inside.issuperset(cells)

    def row(self, row: int) -> tuple[Cell, ...]:
        return self._rows.get(row, ())

    def column(self, col: int) -> tuple[Cell, ...]:
        return self._columns.get(col, ())

    def flat(self, table: Sequence[Sequence[_T]]) -> list[_T]:
        """What rows of digits or marks have for each of `cells`."""
        if self.holes:
            return [table[row - 1][col - 1] for row, col in self.cells]
        return [item for row in table for item in row]

    def table(self, item_of: Callable[[Cell], _T], in_hole: _T) -> tuple[tuple[_T, ...], ...]:
        """Rows of digits or marks, as wide as the rectangle."""
        return tuple(
            tuple([in_hole if cell in self.holes else item_of(cell) for cell in row]) for row in self._rectangle
        )

    def neighbours(self, cell: Cell, steps: Iterable[Direction] = ORTHOGONAL) -> list[Cell]:
        return [other for step in steps if (other := cell.step(step)) in self._inside]

    def pairs(self, steps: Iterable[Direction] = ORTHOGONAL) -> list[tuple[Cell, Cell]]:
        """Each two cells that are one of the steps apart, once, in reading order."""
        forward = sorted(step for step in steps if step > (0, 0))
        return [(cell, other) for cell in self.cells for other in self.neighbours(cell, forward)]

    def ray(self, cell: Cell, direction: Direction) -> tuple[Cell, ...]:
        """The cells from this one to the border, itself left out."""
        cells = []
        while (cell := cell.step(direction)) in self._inside or cell in self.holes:
            cells.append(cell)
        return self._without_holes(cells)

    def blocks(self, height: int, width: int) -> list[tuple[Cell, ...]]:
        """Every rectangle of this size that lies wholly on the board, in reading order."""
        corners = [cell for cell in self.cells if cell.step((height - 1, width - 1)) in self._inside]
        blocks = (
            tuple(
                cell for row in self._rectangle[top - 1 : top - 1 + height] for cell in row[left - 1 : left - 1 + width]
            )
            for top, left in corners
        )
        return list(filter(self.holes.isdisjoint, blocks))

    def boxes(self, height: int, width: int) -> list[tuple[Cell, ...]]:
        """The board cut into boxes, in reading order."""
        boxes: dict[tuple[int, int], list[Cell]] = {}
        for cell in self.cells:
            boxes.setdefault(((cell.row - 1) // height, (cell.col - 1) // width), []).append(cell)
        return [tuple(cells) for cells in boxes.values()]


def board_of(rows: int, cols: int, holes: Iterable[Cell] = ()) -> Board:
    return _board(rows, cols, tuple(holes))


_board = lru_cache(maxsize=64)(Board)


def place_of(board: Board, cell: Cell) -> int:
    """In reading order, from 0."""
    return board.places[cell]


@lru_cache(maxsize=16)
def around(board: Board, move: str) -> tuple[tuple[int, ...], ...]:
    """The neighbours of each cell, all by their places."""
    steps = sorted(MOVES[move])
    return tuple(tuple(place_of(board, other) for other in board.neighbours(cell, steps)) for cell in board.cells)


def box_shape(size: int) -> tuple[int, int]:
    """The usual box of a square board, as (height, width): as near to square as divides, and wider than high."""
    height = max(h for h in range(1, size + 1) if size % h == 0 and h * h <= size)
    return height, size // height


def lines_within(cells: Iterable[Cell]) -> dict[str, tuple[Cell, ...]]:
    """The cells by their rows and then by their columns, under such names as 'row 1'."""
    rows = groupby(sorted(cells), lambda cell: f"row {cell.row}")
    lines = {name: tuple(line) for name, line in rows}
    by_columns = sorted((cell for line in lines.values() for cell in line), key=lambda cell: cell.col)
    return lines | {name: tuple(line) for name, line in groupby(by_columns, lambda cell: f"column {cell.col}")}


def components(cells: Iterable[Cell], steps: Iterable[Direction] = ORTHOGONAL) -> list[tuple[Cell, ...]]:
    """The connected groups among the cells, in reading order."""
    left = set(cells)
    moves = tuple(steps)
    groups = []
    for start in sorted(left):
        if start not in left:
            continue
        left.remove(start)
        group = [start]
        for cell in group:
            found = left.intersection(cell.step(step) for step in moves)
            left -= found
            group.extend(found)
        groups.append(tuple(sorted(group)))
    return groups
