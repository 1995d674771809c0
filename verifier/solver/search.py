"""Minicard at work on one model."""

import math
import sys
import threading
from collections.abc import Iterator, Sequence

from padcheck.schemas.puzzle.answer import OFF, ON, UNDECIDED, Answer
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import REGIONS
from padcheck.verifier.solver.budget import WORK_OF_CELL, WORK_OF_PROPAGATION, work_of_conflict
from padcheck.verifier.solver.division import division_of
from padcheck.verifier.solver.formula import FALSE, Lit, Var
from padcheck.verifier.solver.model import Model

_SPELL = 250_000
"""The work between two looks at the clock. Each spell starts Minicard's restarts anew, so shorter ones slow it."""
_MAY_IGNORE_BUDGETS = sys.platform == "win32"
"""python-sat reads half of a budget where a C long has 32 bits. The static site's build mends that for browsers."""
_LONGEST_SPELL_SECONDS = 1.0
_PATIENCE = 400
"""The conflicts after which a search counts as hard, and the formula's reserves are stated."""


class Search:
    """Finds a model's answers. More may be stated between searches. Its methods raise Undecided."""

    def __init__(self, model: Model) -> None:
        from pysat.solvers import Minicard

        from padcheck.verifier.solver.clauses import Translator

        self.model = model
        self._solver = Minicard()
        self._translator = Translator(model.formula, self._solver)
        self._found: list[Lit] = []

    def find(self, assumptions: Sequence[Lit] = ()) -> Answer | None:
        """An answer in which the assumptions hold, or None if there is none."""
        return self._answer() if self._satisfiable(assumptions) else None

    def prefer(self, lits: Sequence[Lit]) -> None:
        """Where the next search has a choice, it tries these first."""
        self._solver.set_phases(lits)

    def accepts(self, answer: Answer) -> bool:
        """Whether some answer of the model agrees with all that this one has filled in."""
        return self._satisfiable(describing(self.model, answer))

    def answers(self, *, with_inverses: bool = False) -> Iterator[Answer]:
        """Each answer once. They differ in digits or drawn layers, not just in helpers or the names of regions.

        Nor do they differ just in that a swappable shading is inverted, unless that is asked for.
        """
        model, listing = self.model, self.model.flag()
        swappable = {} if with_inverses else model.swappable
        while (answer := self.find([listing])) is not None:
            shadings = [[lit if self._holds(lit) else -lit for lit in lits] for lits in swappable.values()]
            yield answer
            rest = Answer(answer.digits, {name: it for name, it in answer.layers.items() if name not in swappable})
            alike = [model.any_of([model.all_of(lits), -model.any_of(lits)]) for lits in shadings]
            model.require(*[-lit for lit in describing(model, rest) + alike], when=listing)

    def _satisfiable(self, assumptions: Sequence[Lit]) -> bool:
        while self._has_candidate(assumptions):
            self._found = self._solver.get_model()
            if self.model.formula.passes_inspection(self._holds):
                return True
        return False

    def _feed(self) -> None:
        # Minicard knows a variable only once a clause has named it.
        last = self.model.formula.last_flag
        self.model.require(last, -last)
        self._translator.feed()

    def _has_candidate(self, assumptions: Sequence[Lit]) -> bool:
        """Minicard works in spells, since a browser has no second thread that could watch the clock and stop it."""
        self._feed()
        budget, reserves = self.model.formula.budget, self.model.formula.reserves
        budget.spend(len(self.model.board.cells) * WORK_OF_CELL)
        prices = {"propagations": WORK_OF_PROPAGATION, "conflicts": work_of_conflict(self.model.formula.last_flag)}
        while True:
            spell = min(budget.work, _SPELL)
            self._solver.prop_budget(math.ceil(spell / prices["propagations"]))
            self._solver.conf_budget(_PATIENCE if reserves else math.ceil(spell / prices["conflicts"]))
            before = self._solver.accum_stats()
            outcome = self._timed_spell(assumptions) if _MAY_IGNORE_BUDGETS else self._spell(assumptions)
            self._solver.conf_budget(-1)
            after = self._solver.accum_stats()
            # Minicard stops at whichever limit it reaches first, so the dearer kind of step is the one that counts.
            budget.charge(max((after[step] - before[step]) * price for step, price in prices.items()))
            if outcome is not None:
                return outcome
            budget.spend()
            while reserves:
                reserves.pop()()
                self._feed()

    def _spell(self, assumptions: Sequence[Lit]) -> bool | None:
        # This flag makes Minicard let go of the interpreter, and leave Ctrl-C to Python.
        outcome: bool | None = self._solver.solve_limited(list(assumptions), expect_interrupt=True)
        return outcome

    def _timed_spell(self, assumptions: Sequence[Lit]) -> bool | None:
        timer = threading.Timer(_LONGEST_SPELL_SECONDS, self._solver.interrupt)
        timer.start()
        try:
            return self._spell(assumptions)
        finally:
            timer.cancel()
            timer.join()
            self._solver.clear_interrupt()

    def _holds(self, lit: Lit) -> bool:
        return self._found[abs(lit) - 1] == lit

    def _number(self, var: Var) -> int:
        found = self._found
        for number, lit in var.literals.items():
            if found[abs(lit) - 1] == lit:
                return number
        raise AssertionError("a variable has no value")

    def _answer(self) -> Answer:
        model = self.model
        drawn = {name: layer.marks(self._holds) for name, layer in model.drawn.items()}
        if model.has_drawn_regions and model.is_divided and REGIONS not in drawn:
            drawn = {REGIONS: model.shared(division_of).marks(self._holds)} | drawn
        for name, choices in model.layers.items():
            marks = (OFF, *model.marks_of(name))
            drawn[name] = {cell: marks[self._number(choice)] for cell, choice in choices.items()}
        layers = {name: model.board.table(marks.__getitem__, OFF) for name, marks in drawn.items()}
        written = {digit: digit for digit in model.puzzle.digit_set}.get  # An empty cell is left blank.
        cells = model.board.cells
        digits = dict(zip(cells, map(written, map(self._number, model.digits(cells))), strict=True))
        return Answer(model.board.table(digits.__getitem__, None), layers)


def describing(model: Model, answer: Answer) -> list[Lit]:
    """Literals that together say what the answer has filled in, whatever it calls its regions."""
    cells = model.board.cells
    digits = model.puzzle.seen_in(answer.digits)
    lits = [var.eq(digit) for var, digit in zip(model.digits(cells), digits, strict=True) if digit is not None]
    for name, rows in answer.layers.items():
        marks = dict(zip(cells, model.board.flat(rows), strict=True))
        if name in model.drawn:
            lits += model.drawn[name].describing(marks)
        elif name == REGIONS and model.has_drawn_regions:
            lits += model.shared(division_of).describing(marks)
        elif name in model.layers:
            lits += [_marked_so(model, name, cell, mark) for cell, mark in marks.items() if mark != UNDECIDED]
    return [FALSE] if FALSE in lits else lits


def _marked_so(model: Model, layer: str, cell: Cell, mark: str) -> Lit:
    """Any mark will do for a plain shading, and a colour may be written in either case."""
    own = model.marks_of(layer)
    if mark == OFF or own == (ON,):
        return -model.marked(layer, cell) if mark == OFF else model.marked(layer, cell)
    return model.marked(
        layer, cell, mark if mark in own else next((it for it in own if it.lower() == mark.lower()), mark)
    )
