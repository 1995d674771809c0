"""Turns a formula's facts into clauses and at-most constraints."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

from padcheck.verifier.solver.formula import (
    FALSE,
    TRUE,
    Chosen,
    Count,
    Distinct,
    Formula,
    Linear,
    Lit,
    Ordered,
    Table,
    Var,
)
from padcheck.verifier.solver.sums import Sums

_BATCH = 20_000

Supports = dict[int, set[int]]
"""For each number of one variable that rules out some of another's, those that it leaves."""


def _supports(own: Sequence[int], other: Sequence[int], rows: Sequence[tuple[int, ...]]) -> Supports:
    supports: Supports = {number: set() for number in own}
    for number, partner in rows:
        supports[number].add(partner)
    return {number: partners for number, partners in supports.items() if len(partners) < len(other)}


class Translator:
    """Feeds one solver from one formula, as often as more is stated."""

    def __init__(self, formula: Formula, solver: Any) -> None:
        self._formula = formula
        self._solver = solver
        self._sums = Sums(formula)
        self._supports: dict[Hashable, tuple[Supports, Supports]] = {}
        solver.add_clause([TRUE])

    def feed(self) -> None:
        formula = self._formula
        formula.spend(1)
        while formula.facts:
            facts, formula.facts = formula.facts, []
            for fact in facts:
                if isinstance(fact, Distinct):
                    self._sums.note(fact)
            for fact in facts:
                match fact:
                    case Chosen(var):
                        self._count(list(var.literals.values()), 1, 1)
                    case Ordered():
                        self._ordered(fact)
                    case Distinct():
                        self._distinct(fact)
                    case Count(lits, low, high):
                        self._count(lits, low, high)
                    case Linear():
                        self._sums.state(fact)
                    case Table():
                        self._table(fact)
                self._flush()
        self._flush()

    def _flush(self) -> None:
        clauses, add = self._formula.clauses, self._solver.add_clause
        for start in range(0, len(clauses), _BATCH):
            batch = clauses[start : start + _BATCH]
            self._formula.spend(len(batch))
            for clause in batch:
                add(clause)
        clauses.clear()

    def _count(self, lits: Sequence[Lit], low: int, high: int) -> None:
        self._at_most(lits, high)
        if low == 1 and lits:
            self._formula.clauses.append(list(lits))
        elif low > 0:
            self._at_most([-lit for lit in lits], len(lits) - low)

    def _at_most(self, lits: Sequence[Lit], most: int) -> None:
        if most < 0:
            self._formula.clauses.append([FALSE])
        elif most == 0:
            self._formula.clauses += [[-lit] for lit in lits]
        elif most == len(lits) - 1:
            self._formula.clauses.append([-lit for lit in lits])
        elif most < len(lits):
            self._solver.add_atmost(list(lits), most)

    def _ordered(self, fact: Ordered) -> None:
        ladder = fact.var.ladder
        for lit, reached, passed in zip(fact.var.literals.values(), ladder, ladder[1:], strict=False):
            self._formula.clauses += [[-lit, reached], [-lit, -passed], [lit, -reached, passed], [reached, -passed]]

    def _distinct(self, fact: Distinct) -> None:
        holders: dict[int, list[Lit]] = {}
        for var in fact.variables:
            for number, lit in var.literals.items():
                holders.setdefault(number, []).append(lit)
        if len(holders) < len(fact.variables):
            self._formula.clauses.append([FALSE])
        for lits in holders.values():
            if len(set(map(abs, lits))) == len(lits):
                self._at_most(lits, 1)
            else:
                # Minicard miscounts literals that share a variable.
                self._formula.clauses += [[-a, -b] for place, a in enumerate(lits) for b in lits[:place]]
            if len(holders) == len(fact.variables):
                self._formula.clauses.append(lits)
        if len(holders) == len(fact.variables):
            self._count_classes(fact.variables)

    def _count_classes(self, house: Sequence[Var]) -> None:
        """A full house has five odd digits. That follows, but only by trying which of them goes where."""
        asked = Counter(numbers for var in house for numbers in self._formula.classes.get(var, ()))
        for numbers in sorted(numbers for numbers, times in asked.items() if 2 * times > len(house)):
            lits = [var.where(numbers.__contains__) for var in house]
            free, left = [lit for lit in lits if abs(lit) != TRUE], len(numbers) - lits.count(TRUE)
            if len(set(map(abs, free))) == len(free):
                self._count(free, left, left)

    def _table(self, fact: Table) -> None:
        clauses, unless = self._formula.clauses, -fact.when
        if len(fact.variables) == 2:
            first, second = fact.variables
            if (key := (first.domain, second.domain, tuple(fact.rows))) not in self._supports:
                self._supports[key] = _supports(*key), _supports(key[1], key[0], [row[::-1] for row in fact.rows])
            for var, other, supports in zip((first, second), (second, first), self._supports[key], strict=True):
                own, lit_of = var.literals, other.literals.__getitem__
                clauses += [[unless, -own[number], *map(lit_of, partners)] for number, partners in supports.items()]
            return
        self._formula.spend(len(fact.rows) * len(fact.variables))
        choices = self._formula.flags(len(fact.rows))
        clauses.append([unless, *choices])
        for place, var in enumerate(fact.variables):
            chosen_by: dict[int, list[Lit]] = {number: [] for number in var.domain}
            for choice, row in zip(choices, fact.rows, strict=True):
                chosen_by[row[place]].append(choice)
                clauses.append([-choice, var.literals[row[place]]])
            clauses += [[unless, -var.literals[number], *lits] for number, lits in chosen_by.items()]
