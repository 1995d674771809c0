"""Loops, paths and divisions into areas, as parts of the solver's answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import combinations
from typing import TYPE_CHECKING

from padcheck.schemas.puzzle.answer import OFF, UNDECIDED
from padcheck.schemas.puzzle.geometry import MOVES, Cell, around, place_of
from padcheck.schemas.puzzle.model import Layer
from padcheck.schemas.puzzle.routes import steps_so_far
from padcheck.verifier.solver.connectivity import Holds, pieces, require_connected, rule_out_gap
from padcheck.verifier.solver.formula import FALSE, TRUE, Lit

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model


class Route:
    """One loop or path, which is not empty, never branches and visits no cell twice."""

    def __init__(self, model: Model, layer: Layer) -> None:
        self._model, self._layer, self.move = model, layer, layer.move
        cells = model.board.cells
        self.on = {cell: model.flag() for cell in cells}
        self.ends = {cell: model.flag() if layer.type == "path" else FALSE for cell in cells}
        self.joins: dict[Cell, dict[Cell, Lit]] = {cell: {} for cell in cells}
        for first, second in model.board.pairs(MOVES[layer.move]):
            self.joins[first][second] = self.joins[second][first] = model.flag()
        for cell in cells:
            on, end, joins = self.on[cell], self.ends[cell], list(self.joins[cell].values())
            model.count([*joins, end], "<=", 2)
            model.require(end, *joins, when=on)
            model.require(on, when=end)
            for join in joins:
                model.require(on, when=join)
                model.require(end, *(other for other in joins if other != join), when=join)
        model.require(*(self.ends if layer.type == "path" else self.on).values())
        model.count(self.ends.values(), "<=", 2)
        model.formula.inspect_with(self._inspect, len(cells))

    def _inspect(self, holds: Holds) -> None:
        board = self._model.board
        joined = [[place_of(board, it) for it, join in self.joins[cell].items() if holds(join)] for cell in board.cells]
        parts = pieces((place for place, cell in enumerate(board.cells) if holds(self.on[cell])), joined)
        for part in parts if parts[1:] else ():
            inside = {board.cells[place] for place in part}
            ways_out = [join for cell in inside for other, join in self.joins[cell].items() if other not in inside]
            these, those = [self.on[cell] for cell in inside], [on for it, on in self.on.items() if it not in inside]
            if self._layer.type == "path" and not any(holds(self.ends[cell]) for cell in inside):
                those, ways_out = [TRUE], ways_out + [self.ends[cell] for cell in inside]
            rule_out_gap(self._model.formula, these, those, ways_out)

    def marks(self, holds: Holds) -> dict[Cell, str]:
        """The cells are numbered along it, from the first end or cell in reading order."""
        starts = self.ends if self._layer.type == "path" else self.on
        numbers = {(cell := next(cell for cell, lit in starts.items() if holds(lit))): "1"}
        while onward := [other for other, join in self.joins[cell].items() if other not in numbers and holds(join)]:
            numbers[cell := min(onward)] = str(len(numbers) + 1)
        return {cell: numbers.get(cell, OFF) for cell in self.on}

    def describing(self, marks: Mapping[Cell, str]) -> list[Lit]:
        lits = [-self.on[cell] if mark == OFF else self.on[cell] for cell, mark in marks.items() if mark != UNDECIDED]
        return lits + [self.joins[first].get(second, FALSE) for first, second in steps_so_far(self._layer, marks)]


class Areas:
    """A division of the board into connected areas of any size. It has a literal for each two cells."""

    def __init__(self, model: Model) -> None:
        board, formula = model.board, model.formula
        self._same: dict[Cell, dict[Cell, Lit]] = {cell: {cell: TRUE} for cell in board.cells}
        for first, second in combinations(board.cells, 2):
            self._same[first][second] = self._same[second][first] = model.flag()
        pairs = board.pairs()
        for cell, same in self._same.items():
            formula.spend(4 * len(pairs))
            for first, second in pairs:
                if cell not in (first, second):
                    joined, one, other = self._same[first][second], same[first], same[second]
                    formula.clauses += [[-one, -other, joined], [-one, other, -joined], [one, -other, -joined]]
            for partner, lit in same.items():
                if partner != cell:
                    formula.clauses.append([-lit, *(same[near] for near in board.neighbours(partner))])
            require_connected(formula, [same[other] for other in board.cells], around(board, "orthogonal"))

    def same(self, first: Cell, second: Cell) -> Lit:
        return self._same[first][second]

    def marks(self, holds: Holds) -> dict[Cell, str]:
        return names_of_areas(self._same, lambda first, second: holds(self.same(first, second)))

    def describing(self, marks: Mapping[Cell, str]) -> list[Lit]:
        return describing_areas(self.same, marks)


def names_of_areas(cells: Iterable[Cell], is_same: Callable[[Cell, Cell], object]) -> dict[Cell, str]:
    """Letters in reading order."""
    firsts: dict[Cell, str] = {}
    names = {}
    for cell in cells:
        first = next((other for other in firsts if is_same(other, cell)), cell)
        names[cell] = firsts.setdefault(first, _name(len(firsts)))
    return names


def describing_areas(same: Callable[[Cell, Cell], Lit], marks: Mapping[Cell, str]) -> list[Lit]:
    firsts: dict[str, Cell] = {}
    lits = []
    for cell, mark in marks.items():
        if mark in firsts:
            lits.append(same(firsts[mark], cell))
        elif mark not in (OFF, UNDECIDED):
            lits += [-same(first, cell) for first in firsts.values()]
            firsts[mark] = cell
    return lits


def _name(number: int) -> str:
    """A to Z, then AA."""
    return (_name(number // 26 - 1) if number >= 26 else "") + chr(ord("A") + number % 26)
