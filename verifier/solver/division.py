"""Sudoku regions that the solver draws."""

from __future__ import annotations

from typing import TYPE_CHECKING

from padcheck.schemas.geometry import Cell
from padcheck.verifier.solver.formula import FALSE, TRUE, Lit

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model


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
        self._require_paths()

    def same(self, first: Cell, second: Cell) -> Lit:
        return self._partners[first].get(second, FALSE)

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
        """Of a cell and two neighbours, if two pairs share a region, so does the third. Paths carry this further."""
        formula = self._model.formula
        for first, second in self._model.board.pairs():
            joined, near_first, near_second = self.same(first, second), self._partners[first], self._partners[second]
            formula.spend(3 * len(near_first))
            for cell in sorted({*near_first, *near_second} - {first, second}):
                one, other = near_first.get(cell, FALSE), near_second.get(cell, FALSE)
                formula.clauses += [[-one, -other, joined], [-one, other, -joined], [one, -other, -joined]]

    def _require_paths(self) -> None:
        """Two cells of a region are joined by a path inside it, which has fewer steps than the region has cells."""
        formula = self._model.formula
        within: dict[Cell, dict[tuple[Cell, int], Lit]] = {cell: {} for cell in self._partners}
        for first, partners in self._partners.items():
            for second, same in partners.items():
                if first < second:
                    # The paths between two cells are all of odd length, or all of even.
                    lengths, lit = range(_distance(first, second), self._size, 2), same
                    for steps in reversed(lengths):
                        within[first][second, steps] = within[second][first, steps] = lit
                        if steps > lengths[0] > 1:
                            longer, lit = lit, formula.flag()
                            formula.clauses.append([-lit, longer])
        around = {cell: self._model.board.neighbours(cell) for cell in self._partners}
        for first, paths in within.items():
            formula.spend(len(paths))
            for (second, steps), lit in paths.items():
                if first not in around[second]:
                    formula.clauses.append([-lit, *[paths.get((cell, steps - 1), FALSE) for cell in around[second]]])


def _distance(first: Cell, second: Cell) -> int:
    return abs(first.row - second.row) + abs(first.col - second.col)
