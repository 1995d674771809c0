"""Connected regions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from padcheck.schemas.geometry import Cell
from padcheck.verifier.solver.formula import FALSE, TRUE, Lit, Var

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model


def require_connected(model: Model, members: Mapping[Cell, Lit], size: int | None = None) -> None:
    """Every member is within `size` - 1 steps of the first one, through members."""
    reached, earlier = {}, FALSE
    for cell in sorted(members):
        reached[cell] = model.all_of([members[cell], -earlier])
        earlier = model.any_of([earlier, members[cell]])
    _require_reached(model, members, reached, (size or len(members)) - 1)


def _require_reached(model: Model, members: Mapping[Cell, Lit], reached: Mapping[Cell, Lit], steps: int) -> None:
    around = {cell: [cell, *(other for other in model.board.neighbours(cell) if other in members)] for cell in members}
    for _ in range(steps):
        before, reached = reached, {}
        for cell, member in members.items():
            sources = [before[other] for other in around[cell] if before[other] != FALSE]
            if member == FALSE or not sources or TRUE in sources:
                reached[cell] = member if sources else FALSE
            else:
                reached[cell] = model.flag()
                model.require(member, when=reached[cell])
                model.require(*sources, when=reached[cell])
    for cell, member in members.items():
        model.require(reached[cell], when=member)


class Division:
    """The regions that the solver draws. Each cell has the number of its region, and a division has one numbering."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._size = len(model.digit_set)
        self._count = max(len(model.board.cells) // self._size, 1)
        self.labels: dict[Cell, Var] = {cell: model.variable(range(self._count)) for cell in model.board.cells}
        self._same: dict[tuple[Cell, Cell], Lit] = {}
        self.required = False

    def same(self, first: Cell, second: Cell) -> Lit:
        if first == second:
            return TRUE
        pair = (min(first, second), max(first, second))
        if pair not in self._same:
            same = self._same[pair] = self._model.flag()
            self._model.equal(self.labels[first], self.labels[second], when=same)
            for label in range(self._count):
                self._model.require(-self.labels[first].eq(label), -self.labels[second].eq(label), same)
        return self._same[pair]

    def require(self) -> None:
        if self.required:
            return
        self.required = True
        model = self._model
        for label in range(self._count):
            members = {cell: var.eq(label) for cell, var in self.labels.items()}
            require_connected(model, members, self._size)
            for digit in model.digit_set:
                holders = (model.all_of([lit, model.digit(cell).eq(digit)]) for cell, lit in members.items())
                model.count(holders, "=", 1)
