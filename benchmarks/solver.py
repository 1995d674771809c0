"""Encodes puzzles and proves them unique, with padcheck's solver and with OR-Tools CP-SAT at its default settings.

Both start from the same `encode` functions. CP-SAT gets each fact in its own terms (integer variables, AllDifferent,
linear and table constraints), and none of the clauses that padcheck makes for Minicard.
"""

import time
from collections.abc import Iterable
from typing import Any

from ortools.sat.python import cp_model
from timing import forget

from padcheck.schemas.puzzle.model import Digits, Puzzle
from padcheck.verifier.solver.formula import TRUE, Chosen, Count, Distinct, Linear, Lit, Ordered, Table, Var
from padcheck.verifier.solver.model import Model
from padcheck.verifier.solver.solve import model_of, solve

TIME_LIMIT = 600


def measure(puzzles: Iterable[Puzzle]) -> tuple[float, float]:
    """Seconds on the clock for ours and for CP-SAT. Raises AssertionError unless both find the same one solution."""
    ours = theirs = 0.0
    for puzzle in puzzles:
        forget()
        start = time.perf_counter()
        result = solve(puzzle, time_limit=TIME_LIMIT)
        middle = time.perf_counter()
        grids = solve_with_cp_sat(puzzle)
        ours, theirs = ours + middle - start, theirs + time.perf_counter() - middle
        if result.status != "unique" or grids != [result.answers[0].digits]:
            raise AssertionError(f"{puzzle.title}: padcheck says {result.status}, and CP-SAT finds {grids}")
    return ours, theirs


def solve_with_cp_sat(puzzle: Puzzle) -> list[Digits]:
    """Up to two grids of digits that differ."""
    model = model_of(puzzle, puzzle.constraints)
    translation = Translation(model)
    rows = [model.digits(puzzle.board.row(row)) for row in range(1, puzzle.rows + 1)]
    cells = [[translation.integer(var) for var in row] for row in rows]
    grids: list[Digits] = []
    while len(grids) < 2:
        solver = cp_model.CpSolver()
        status = solver.solve(translation.model)
        if status == cp_model.INFEASIBLE:
            break
        if status != cp_model.OPTIMAL:
            raise AssertionError(f"{puzzle.title}: CP-SAT says {solver.status_name(status)}")
        grids.append(tuple(tuple(map(solver.value, row)) for row in cells))
        found = [var.eq(solver.value(translation.integer(var))) for row in rows for var in row]
        translation.model.add_bool_or([translation.boolean(-lit) for lit in found])
    return grids


class Translation:
    """A model's facts in CP-SAT. A variable or literal is made only if some fact needs it."""

    def __init__(self, model: Model) -> None:
        self.model: Any = cp_model.CpModel()
        self._integers: dict[Var, Any] = {}
        self._booleans: dict[Lit, Any] = {TRUE: self.model.new_constant(1)}
        self._equalities: dict[Lit, tuple[Var, int]] = {}
        self._bounds: dict[Lit, tuple[Var, int]] = {}
        self._chosen = {var for fact in model.formula.facts if isinstance(fact, Chosen) for var in fact.variables}
        for var in self._chosen:
            self._equalities.update((lit, (var, number)) for number, lit in var.literals.items())
        for fact in model.formula.facts:
            if isinstance(fact, Ordered):
                inner = zip(fact.var.domain[2:-1], fact.var.ladder[2:-2], strict=True)
                self._bounds.update((lit, (fact.var, number)) for number, lit in inner)
        for clause in model.formula.clauses:
            self.model.add_bool_or(list(map(self.boolean, clause)))
        for fact in model.formula.facts:
            match fact:
                case Distinct(variables):
                    self.model.add_all_different(list(map(self.integer, variables)))
                case Count(lits, low, high):
                    self._between(sum(map(self.boolean, lits)), low, high, TRUE)
                case Linear(terms, low, high, when):
                    self._between(sum(weight * self.integer(var) for weight, var in terms), low, high, when)
                case Table(variables, rows, when):
                    self._enforce(self.model.add_allowed_assignments(list(map(self.integer, variables)), rows), when)

    def integer(self, var: Var) -> Any:
        if var not in self._integers:
            integer = self.model.new_int_var_from_domain(cp_model.Domain.from_values(var.domain), "")
            self._integers[var] = integer
            if var not in self._chosen and len(var.domain) > 1:
                # Its literals were there first, and define it.
                for number, lit in var.literals.items():
                    self._tie(self.boolean(lit), integer == number, integer != number)
        return self._integers[var]

    def boolean(self, lit: Lit) -> Any:
        if lit < 0:
            return ~self.boolean(-lit)
        if lit not in self._booleans:
            boolean = self._booleans[lit] = self.model.new_bool_var("")
            if lit in self._equalities:
                var, number = self._equalities[lit]
                self._tie(boolean, self.integer(var) == number, self.integer(var) != number)
            elif lit in self._bounds:
                var, number = self._bounds[lit]
                self._tie(boolean, self.integer(var) >= number, self.integer(var) < number)
        return self._booleans[lit]

    def _tie(self, boolean: Any, if_true: Any, if_false: Any) -> None:
        self.model.add(if_true).only_enforce_if(boolean)
        self.model.add(if_false).only_enforce_if(~boolean)

    def _between(self, total: Any, low: int, high: int, when: Lit) -> None:
        self._enforce(self.model.add_linear_constraint(total, low, high), when)

    def _enforce(self, constraint: Any, when: Lit) -> None:
        if when != TRUE:
            constraint.only_enforce_if(self.boolean(when))
