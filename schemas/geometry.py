"""Cells, directions and the board."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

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
    return list(map(_cell_name, cells))


_cell_name = lru_cache(maxsize=4096)(Cell.__str__)


class Board:
    """The rectangle of cells that an answer fills. Get one from `board_of`."""

    __slots__ = ("_inside", "cells", "cols", "rows")

    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.cells = tuple(Cell(row, col) for row in range(1, rows + 1) for col in range(1, cols + 1))
        self._inside = frozenset(self.cells)

    def __contains__(self, cell: object) -> bool:
        return cell in self._inside

    def holds(self, cells: Iterable[Cell]) -> bool:
        return self._inside.issuperset(cells)

    def row(self, row: int) -> tuple[Cell, ...]:
        return self.cells[(row - 1) * self.cols : row * self.cols]

    def column(self, col: int) -> tuple[Cell, ...]:
        return self.cells[col - 1 :: self.cols]

    def neighbours(self, cell: Cell, steps: Iterable[Direction] = ORTHOGONAL) -> list[Cell]:
        return [other for step in steps if (other := cell.step(step)) in self._inside]

    def pairs(self, steps: Iterable[Direction] = ORTHOGONAL) -> list[tuple[Cell, Cell]]:
        """Each two cells that are one of the steps apart, once, in reading order."""
        forward = sorted(step for step in steps if step > (0, 0))
        return [(cell, other) for cell in self.cells for other in self.neighbours(cell, forward)]

    def ray(self, cell: Cell, direction: Direction) -> tuple[Cell, ...]:
        """The cells from this one to the border, itself left out."""
        cells = []
        while (cell := cell.step(direction)) in self._inside:
            cells.append(cell)
        return tuple(cells)

    def boxes(self, height: int, width: int) -> list[tuple[Cell, ...]]:
        """The board cut into boxes, in reading order."""
        boxes: dict[tuple[int, int], list[Cell]] = {}
        for cell in self.cells:
            boxes.setdefault(((cell.row - 1) // height, (cell.col - 1) // width), []).append(cell)
        return [tuple(cells) for cells in boxes.values()]


@lru_cache(maxsize=64)
def board_of(rows: int, cols: int) -> Board:
    return Board(rows, cols)


def place_of(board: Board, cell: Cell) -> int:
    """In reading order, from 0."""
    return (cell.row - 1) * board.cols + cell.col - 1


@lru_cache(maxsize=16)
def around(board: Board, move: str) -> tuple[tuple[int, ...], ...]:
    """The neighbours of each cell, all by their places."""
    steps = sorted(MOVES[move])
    return tuple(tuple(place_of(board, other) for other in board.neighbours(cell, steps)) for cell in board.cells)


def box_shape(size: int) -> tuple[int, int]:
    """The usual box of a square board, as (height, width): as near to square as divides, and wider than high."""
    height = max(h for h in range(1, size + 1) if size % h == 0 and h * h <= size)
    return height, size // height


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
