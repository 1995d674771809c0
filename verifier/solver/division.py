"""Sudoku regions that the solver draws."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.verifier.solver.connectivity import Holds
from padcheck.verifier.solver.drawn_layers import describing_areas, names_of_areas
from padcheck.verifier.solver.formula import FALSE, TRUE, Lit, Var
from padcheck.verifier.solver.tiling import Tiling, tiling_of

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model


def division_of(model: Model) -> Division | Tiling:
    """Where all digits are given, the shapes that could be regions are mostly few enough to list.

    Scripts tend to count the cells that share a region, and that is quicker with a literal for each two.
    """
    if model.puzzle.is_scripted or (tiling := tiling_of(model)) is None:
        return Division(model)
    model.formula.reserves.append(lambda: _require_whole_areas(model, tiling.same))
    return tiling


class Division:
    """A division of the board into connected regions that hold each digit once.

    It has a literal for each two cells that could share a region. Numbering the regions would take fewer clauses, but
    the solver would have to learn each fact about their shapes again for every number.
    """

    def __init__(self, model: Model) -> None:
        self._model = model
        self._size = len(model.digit_set)
        self._partners: dict[Cell, dict[Cell, Lit]] = {cell: {cell: TRUE} for cell in model.board.cells}
        for place, first in enumerate(model.board.cells):
            for second in model.board.cells[:place]:
                if _distance(first, second) < self._size:
                    self._pair(first, second)
        self._require_sizes()
        self._require_transitive()
        self._require_no_strays()
        _require_whole_areas(model, self.same)

    def same(self, first: Cell, second: Cell) -> Lit:
        return self._partners[first].get(second, FALSE)

    def marks(self, holds: Holds) -> dict[Cell, str]:
        return names_of_areas(self._partners, lambda first, second: holds(self.same(first, second)))

    def describing(self, marks: Mapping[Cell, str]) -> list[Lit]:
        return describing_areas(self.same, marks)

    def _pair(self, first: Cell, second: Cell) -> None:
        """A literal for the two cells, which holds only if their digits differ."""
        one, other = self._model.digit(first), self._model.digit(second)
        clashes = [(lit, other.literals[digit]) for digit, lit in one.literals.items() if digit in other.literals]
        self._model.formula.spend(len(clashes))
        if clashes != [(TRUE, TRUE)]:
            same = self._partners[first][second] = self._partners[second][first] = self._model.flag()
            self._model.formula.clauses += [[-same, -here, -there] for here, there in clashes]

    def _require_sizes(self) -> None:
        model = self._model
        for partners in self._partners.values():
            model.count(partners.values(), "=", self._size)
            # With all digits given, the sharper "one partner of each digit" needs no further literals.
            if all(len(model.digit(cell).domain) == 1 for cell in partners):
                for digit in model.digit_set:
                    model.count((same for cell, same in partners.items() if digit in model.digit(cell).domain), "=", 1)

    def _require_transitive(self) -> None:
        """Of a cell and two neighbours, if two pairs share a region, so does the third."""
        formula = self._model.formula
        for first, second in self._model.board.pairs():
            joined, near_first, near_second = self.same(first, second), self._partners[first], self._partners[second]
            formula.spend(3 * len(near_first))
            for cell in sorted({*near_first, *near_second} - {first, second}):
                one, other = near_first.get(cell, FALSE), near_second.get(cell, FALSE)
                formula.clauses += [[-one, -other, joined], [-one, other, -joined], [one, -other, -joined]]

    def _require_no_strays(self) -> None:
        """A cell of a region has a neighbour in it. This follows from the areas, but only once borders close."""
        board, formula = self._model.board, self._model.formula
        around = {cell: board.neighbours(cell) for cell in board.cells}
        for first, partners in self._partners.items():
            formula.spend(len(partners))
            for second, same in partners.items():
                if second != first and first not in around[second]:
                    formula.clauses.append([-same, *[partners[cell] for cell in around[second] if cell in partners]])


def _require_whole_areas(model: Model, same: Callable[[Cell, Cell], Lit]) -> None:
    """Every closed border encloses a multiple of the regions' size, so that no region is in pieces.

    Walk along borders, and at each step down add the number of cells to the left in that row. A round trip adds up
    to the area inside. So each corner of a cell can have a height, modulo the size, which every border must fit.
    The solver thus sees at once that a pocket cannot be filled, where it would try every way to fill it.
    """
    size, board = len(model.digit_set), model.board
    heights, above = {}, 0
    for row in range(board.rows + 1):
        above += len(board.row(row))
        for col in range(board.cols + 1):
            is_inner = 0 < row < board.rows and 0 < col < board.cols
            heights[row, col] = model.variable(range(size) if is_inner else [above % size * (col == board.cols)])
    if above % size:
        model.require(FALSE)

    def rise(first: Cell, second: Cell, start: Var, end: Var, by: int) -> None:
        joined = same(first, second) if first in board else FALSE
        for height in range(size):
            model.require(joined, -start.eq(height), end.eq((height + by) % size))
            model.require(joined, start.eq(height), -end.eq((height + by) % size))

    for row in range(1, board.rows + 1):
        to_the_left = 0
        for col in range(1, board.cols + 1):
            cell = Cell(row, col)
            to_the_left += cell in board
            if col < board.cols:
                rise(cell, Cell(row, col + 1), heights[row - 1, col], heights[row, col], to_the_left)
            if row < board.rows:
                rise(cell, Cell(row + 1, col), heights[row, col - 1], heights[row, col], 0)


def _distance(first: Cell, second: Cell) -> int:
    return abs(first.row - second.row) + abs(first.col - second.col)
