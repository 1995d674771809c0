"""The second digits of Schrödinger cells, as a part of the solver's answer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from padcheck.schemas.puzzle.answer import OFF, UNDECIDED
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.verifier.solver.connectivity import Holds
from padcheck.verifier.solver.formula import FALSE, Lit

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model


class SecondDigits:
    """Each house holds every digit once. A second digit is the higher of its cell's two, so 0 can stand for none."""

    def __init__(self, model: Model, houses: Iterable[Sequence[Cell]]) -> None:
        higher, givens = model.digit_set[1:], model.puzzle.givens
        self.digits = {
            cell: model.variable([0, *(higher if givens[cell.row - 1][cell.col - 1] is None else ())])
            for cell in model.board.cells
        }
        for cell, second in self.digits.items():
            for digit in second.domain[1:]:
                model.require(model.digit(cell).le(digit - 1), when=second.eq(digit))
        for house in houses:
            seconds = [self.digits[cell] for cell in house]
            model.count([-second.eq(0) for second in seconds], "=", len(model.digit_set) - len(house))
            for digit in model.digit_set:
                holders = [*model.digits(house), *(seconds if digit in higher else ())]
                model.count([holder.eq(digit) for holder in holders], "=", 1)

    def marks(self, holds: Holds) -> dict[Cell, str]:
        return {
            cell: next((str(digit) for digit in second.domain[1:] if holds(second.eq(digit))), OFF)
            for cell, second in self.digits.items()
        }

    def describing(self, marks: Mapping[Cell, str]) -> list[Lit]:
        return [
            self.digits[cell].eq(0) if mark == OFF else self.digits[cell].eq(int(mark)) if int(mark) else FALSE
            for cell, mark in marks.items()
            if mark != UNDECIDED
        ]
