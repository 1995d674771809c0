"""The solver's vocabulary, in which a rule's `encode(model, constraint)` is written.

    def encode_arrow(model, arrow):
        model.linear(model.values(arrow.cells), "=", model.value(arrow["bulb"][0]))

A `Var` is a number to be found. Its `eq`, `ge`, `le` and `where` give literals, and `-lit` negates one. Some methods
of the model require something; those that take `when` do so only if that literal holds. The others define a new
variable or literal, and rule nothing out. An encoding that cannot be stated raises `CannotEncode` with the reason.
"""

import math
import time
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice, product
from operator import contains
from typing import Any, TypeVar

from padcheck.schemas.puzzle.answer import ON
from padcheck.schemas.puzzle.geometry import Cell, around
from padcheck.schemas.puzzle.model import REGIONS, Puzzle
from padcheck.verifier.solver.budget import Budget
from padcheck.verifier.solver.connectivity import require_connected
from padcheck.verifier.solver.division import division_of
from padcheck.verifier.solver.drawn_layers import Areas, Route
from padcheck.verifier.solver.formula import (
    FALSE,
    TRUE,
    CannotEncode,
    Count,
    Distinct,
    Formula,
    Linear,
    Lit,
    Table,
    Var,
)
from padcheck.verifier.solver.givens import Houses, candidates_left
from padcheck.verifier.solver.second_digits import SecondDigits

__all__ = ["FALSE", "TRUE", "CannotEncode", "Lit", "Model", "Term", "Var"]

Term = Var | tuple[int, Var]
"""A variable, or a weight and a variable."""

State = TypeVar("State", bound=Hashable)
Shared = TypeVar("Shared")

_WIDEST_RANGE = 1000


class Model:
    """A puzzle's cells as variables, with its givens and no other rule.

    Without a `budget`, it works until `deadline`, which is a `time.monotonic()`. `houses` are groups of cells that
    will be required to differ: a digit that the givens rule out by them gets no literal.
    """

    TRUE = TRUE
    FALSE = FALSE

    def __init__(
        self, puzzle: Puzzle, *, deadline: float = math.inf, budget: Budget | None = None, houses: Houses = ()
    ) -> None:
        self.puzzle = puzzle
        self.board = puzzle.board
        self.digit_set = puzzle.cell_digits
        self.formula = Formula(budget or Budget(deadline - time.monotonic()))
        self.has_drawn_regions = any(layer.name == REGIONS for layer in puzzle.layers)
        self.is_divided = False
        self.layers: dict[str, dict[Cell, Var]] = {}
        self.drawn: dict[str, Areas | Route | SecondDigits] = {}
        self.swappable: dict[str, list[Lit]] = {}
        """For each shading that is one solution with its inverse, whether each cell that it covers is shaded."""
        self.formula.spend(len(self.board.cells) * len(self.digit_set))
        domains = candidates_left(puzzle, houses)
        self._digits = dict(zip(self.board.cells, self.formula.variables(domains), strict=True))
        self._totals: dict[tuple[tuple[int, Var], ...], Var] = {}
        self._shared: dict[tuple[Hashable, ...], Any] = {}

    # The answer

    def digit(self, cell: Cell) -> Var:
        """The digit written in the cell."""
        return self._digits[cell]

    def value(self, cell: Cell) -> Var:
        """What the cell counts as in sums and comparisons."""
        return self._digits[cell]

    @property
    def has_values(self) -> bool:
        """Whether a cell may count as something other than its digit."""
        return type(self).value is not Model.value

    def digits(self, cells: Iterable[Cell]) -> list[Var]:
        return list(map(self._digits.__getitem__, cells))

    def values(self, cells: Iterable[Cell]) -> list[Var]:
        return list(map(self.value, cells))

    def marked(self, layer: str, cell: Cell, mark: str | None = None) -> Lit:
        """Whether the cell has this mark, or any, in a layer that the solver draws, such as shading."""
        marks = self.marks_of(layer)
        if layer not in self.layers:
            self.layers[layer] = {cell: self.variable(range(len(marks) + 1)) for cell in self.board.cells}
        choice = self.layers[layer][cell]
        return -choice.eq(0) if mark is None else choice.eq(marks.index(mark) + 1) if mark in marks else FALSE

    def marks_of(self, layer: str) -> tuple[str, ...]:
        for declared in self.puzzle.layers:
            if declared.name == layer and declared.type == "marks" and not declared.derived:
                return declared.marks or (ON,)
        raise CannotEncode(f"the puzzle has no layer {layer} for the solver to mark")

    # Regions

    @cached_property
    def regions(self) -> list[tuple[Cell, ...]]:
        """The setter's regions, in reading order. Raises CannotEncode where the solver draws them."""
        if self.has_drawn_regions:
            raise CannotEncode("it needs fixed regions, and here the solver draws them")
        return sorted(region.cells for region in self.puzzle.constraints_of("region"))

    def draw_regions(self) -> None:
        """Require a division of the board into connected regions that hold each digit once."""
        self.shared(division_of)
        self.is_divided = True

    def same_region(self, first: Cell, second: Cell) -> Lit:
        """Whether the cells share a region, fixed or drawn. With fixed ones this is TRUE or FALSE."""
        if isinstance(areas := self.drawn.get(REGIONS), Areas):
            return areas.same(first, second)
        if self.has_drawn_regions:
            return self.shared(division_of).same(first, second)
        return TRUE if any(first in region and second in region for region in self.regions) else FALSE

    def connected(self, members: Mapping[Cell, Lit]) -> None:
        """Require that the cells whose literals hold, if any, are orthogonally connected."""
        lits = [members.get(cell, FALSE) for cell in self.board.cells]
        require_connected(self.formula, lits, around(self.board, "orthogonal"))

    # New variables and literals

    def variable(self, numbers: Iterable[int]) -> Var:
        """A helper variable that is one of the numbers. Helpers never make a second solution."""
        return self.formula.variable(numbers)

    def flag(self) -> Lit:
        """A helper literal that the solver is free to choose."""
        return self.formula.flag()

    def any_of(self, lits: Iterable[Lit]) -> Lit:
        return self.formula.any_of(lits)

    def all_of(self, lits: Iterable[Lit]) -> Lit:
        return -self.formula.any_of(-lit for lit in lits)

    def bit(self, lit: Lit) -> Var:
        """1 if the literal holds, else 0."""
        if lit in (TRUE, FALSE):
            return self.variable([int(lit == TRUE)])
        return Var(self.formula, {0: -lit, 1: lit})

    def masked(self, var: Var, lit: Lit) -> Var:
        """The variable if the literal holds, else 0: a term that counts in a sum only sometimes."""
        if lit in (TRUE, FALSE):
            return var if lit == TRUE else self.variable([0])
        masked = self.variable([0, *var.domain])
        self.formula.spend(2 * len(masked.domain))
        self.formula.clauses.append([lit, masked.eq(0)])
        for number, is_so in masked.literals.items():
            own = var.eq(number)
            self.formula.clauses += [[-lit, -own, is_so], [-is_so, own] if number else [-lit, -is_so, own]]
        return masked

    def apply(self, function: Callable[..., int], *variables: Var) -> Var:
        """The function of one variable or a few: `apply(max, a, b)`. Every combination is tried."""
        if len(variables) == 1:
            (var,) = variables
            sources: dict[int, set[int]] = {}
            for number in var.domain:
                sources.setdefault(int(function(number)), set()).add(number)
            self.formula.spend(len(var.domain) * len(sources) // 8)
            return Var(self.formula, {image: var.where(sources[image].__contains__) for image in sorted(sources)})
        rows = [(*row, int(function(*row))) for row in self._combinations(variables)]
        result = self.variable({row[-1] for row in rows})
        self.table([*variables, result], rows)
        return result

    def total(self, terms: Iterable[Term]) -> Var:
        """The sum of the terms."""
        weighted = _weighted(terms)
        if len(weighted) == 1 and weighted[0][0] == 1:
            return weighted[0][1]
        if weighted not in self._totals:
            self._totals[weighted] = self.variable(self._sums(weighted))
            self.linear(weighted, "=", self._totals[weighted])
        return self._totals[weighted]

    def shared(self, build: Callable[..., Shared], *arguments: Hashable) -> Shared:
        """`build(model, *arguments)`, made once for all the clues that speak of the same thing."""
        if (build, *arguments) not in self._shared:
            self._shared[build, *arguments] = build(self, *arguments)
        built: Shared = self._shared[build, *arguments]
        return built

    # Requirements

    def require(self, *lits: Lit, when: Lit = TRUE) -> None:
        """At least one of the literals holds. With `when`, this is an implication."""
        self.formula.clause([*lits] if when == TRUE else [*lits, -when])

    def restrict(self, var: Var, test: Callable[[int], object], *, when: Lit = TRUE) -> None:
        """The variable passes the test."""
        for number, lit in var.literals.items():
            if not test(number):
                self.require(-lit, when=when)

    def distinct(self, variables: Iterable[Var]) -> None:
        """No two of the variables are equal."""
        group = tuple(variables)
        if len(set(group)) < len(group):
            self.require(FALSE)
        elif len(group) > 1:
            self.formula.add(fact := Distinct(group), len(group))
            for var in group:
                self.formula.first_houses.setdefault(var, fact)

    def linear(self, terms: Iterable[Term], comparison: str, total: int | Var, *, when: Lit = TRUE) -> None:
        """The sum of the terms compares so with the total, by =, !=, <, <=, > or >=. `linear([a], "<", b)` is a < b."""
        if isinstance(total, Var):
            terms, total = [*terms, (-1, total)], 0
        weighted = _weighted(terms)
        if comparison == "!=":
            below = self.flag()
            self.linear(weighted, "<", total, when=self.all_of([when, below]))
            self.linear(weighted, ">", total, when=self.all_of([when, -below]))
        elif when != FALSE:
            low, high = (total, total) if comparison == "=" else _bounds(comparison, total, *_extremes(weighted))
            self.formula.add(Linear(weighted, low, high, when), len(weighted))

    def count(self, lits: Iterable[Lit], comparison: str, total: int | Var, *, when: Lit = TRUE) -> None:
        """The number of literals that hold compares so with the total. One that is listed twice counts twice."""
        listed = list(lits)
        free = tuple(lit for lit in listed if lit not in (TRUE, FALSE))
        if isinstance(total, Var) or comparison == "!=" or when != TRUE or len(set(map(abs, free))) < len(free):
            self.linear(map(self.bit, listed), comparison, total, when=when)
        else:
            self.formula.add(Count(free, *_bounds(comparison, total - listed.count(TRUE), 0, len(free))), len(free))

    def relation(self, variables: Sequence[Var], test: Callable[..., object], *, when: Lit = TRUE) -> None:
        """Two variables or a few pass the test: `relation([a, b], lambda a, b: abs(a - b) >= 5)`."""
        if when != FALSE:
            rows = [row for row in self._combinations(variables) if test(*row)]
            self.formula.add(Table(tuple(variables), rows, when))

    def table(self, variables: Sequence[Var], rows: Iterable[Sequence[int]], *, when: Lit = TRUE) -> None:
        """The variables spell one of the rows."""
        possible, left, domains = [], iter(rows), [var.literals for var in variables]
        while batch := list(islice(left, 1000)):
            self.formula.spend(len(batch))
            if {*map(len, batch)} != {len(variables)}:
                raise ValueError("each row of a table has one number for each variable")
            possible += [tuple(row) for row in batch if all(map(contains, domains, row))]
        self.formula.add(Table(tuple(variables), possible, when))

    def equal(self, first: Var, second: Var, *, when: Lit = TRUE) -> None:
        """The two variables are the same number."""
        for number in sorted({*first.domain, *second.domain}):
            self.require(-first.eq(number), second.eq(number), when=when)
            self.require(first.eq(number), -second.eq(number), when=when)

    def element(self, index: Var, options: Sequence[Var], result: int | Var) -> None:
        """The option that the index names, counting from 1, equals the result. The index must name one."""
        self.restrict(index, lambda place: 1 <= place <= len(options))
        for place, option in enumerate(options, 1):
            if isinstance(result, Var):
                self.equal(option, result, when=index.eq(place))
            else:
                self.require(option.eq(result), when=index.eq(place))

    def automaton(
        self,
        variables: Sequence[Var],
        start: State,
        step: Callable[[State, int], State | None],
        accept: Callable[[State], object],
        *,
        when: Lit = TRUE,
    ) -> None:
        """Reading the variables in order from `start` ends in a state that is accepted.

        `step(state, number)` gives the next state, or None for a dead end. Keep the states few: cut off those that
        have overshot.
        """
        moves: list[list[tuple[State, int, State]]] = []
        states = {start: 0}
        for var in variables:
            self.formula.spend(len(states) * len(var.domain))
            steps = ((state, number, step(state, number)) for state in states for number in var.domain)
            moves.append([(state, number, after) for state, number, after in steps if after is not None])
            states = {after: 0 for _, _, after in moves[-1]}
        # Going backward drops the dead ends, and gives one number to states that have the same future.
        numbers = {state: 0 for state in states if accept(state)}
        following = self.variable([0])
        for var, layer in zip(reversed(variables), reversed(moves), strict=True):
            futures: dict[State, list[tuple[int, int]]] = {}
            for state, number, after in layer:
                if after in numbers:
                    futures.setdefault(state, []).append((number, numbers[after]))
            merged: dict[tuple[tuple[int, int], ...], int] = {}
            numbers = {state: merged.setdefault(tuple(future), len(merged)) for state, future in futures.items()}
            current = self.variable(range(len(merged) or 1))
            rows = [(state, *move) for future, state in merged.items() for move in future]
            self.formula.add(Table((current, var, following), rows, when))
            following = current
        if not numbers:
            self.require(FALSE, when=when)

    def _combinations(self, variables: Sequence[Var]) -> Iterable[tuple[int, ...]]:
        self.formula.spend(math.prod(len(var.domain) for var in variables))
        return product(*(var.domain for var in variables))

    def _sums(self, terms: Sequence[tuple[int, Var]]) -> Iterable[int]:
        least, most = _extremes(terms)
        if most - least <= _WIDEST_RANGE:
            return range(least, most + 1)
        sums = {0}
        for weight, var in terms:
            self.formula.spend(len(sums) * len(var.domain))
            sums = {partial + weight * number for partial in sums for number in var.domain}
        return sums


def _weighted(terms: Iterable[Term]) -> tuple[tuple[int, Var], ...]:
    """Each variable once, with its whole weight."""
    weights: dict[Var, int] = {}
    for term in terms:
        weight, var = (1, term) if isinstance(term, Var) else term
        weights[var] = weights.get(var, 0) + weight
    return tuple([(weight, var) for var, weight in weights.items() if weight])


def _extremes(terms: Sequence[tuple[int, Var]]) -> tuple[int, int]:
    least = most = 0
    for weight, var in terms:
        least += weight * var.domain[0 if weight > 0 else -1]
        most += weight * var.domain[-1 if weight > 0 else 0]
    return least, most


def _bounds(comparison: str, total: int, least: int, most: int) -> tuple[int, int]:
    return {
        "=": (total, total),
        "<": (least, total - 1),
        "<=": (least, total),
        ">": (total + 1, most),
        ">=": (total, most),
    }[comparison]
