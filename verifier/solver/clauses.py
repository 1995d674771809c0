"""Turns a formula's facts into clauses and at-most constraints.

Most of an ordinary proof is spent here, so clauses are made and loaded in bulk, by `zip`, `map` and `itemgetter`.
"""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from itertools import combinations, repeat
from operator import itemgetter, neg
from typing import Any

from pysolvers import minicard_add_am, minicard_add_cl

from padcheck.verifier.solver.formula import (
    FALSE,
    TRUE,
    Chosen,
    Clause,
    Count,
    Distinct,
    Formula,
    Linear,
    Lit,
    Ordered,
    Table,
    Var,
    holders_of,
)
from padcheck.verifier.solver.sums import Sums

_LEAST_AT_ONCE = 100
"""Clauses that wait for longer set off the garbage collector."""
_MOST_AT_ONCE = 20_000

Pattern = list[Callable[[Sequence[Lit]], Clause]]
"""Each picks one clause from a row of literals."""


def _pair_pattern(first: Sequence[int], second: Sequence[int], rows: Sequence[tuple[int, ...]]) -> Pattern:
    """Each number needs one of its partners. The row has a way out, the literals of both, and those negated."""
    one = {number: place for place, number in enumerate(first, 1)}
    other = {number: place for place, number in enumerate(second, 1 + len(first))}
    negated = len(first) + len(second)
    partners: dict[int, list[int]] = {place: [] for place in range(1, 1 + negated)}
    for a, b in rows:
        partners[one[a]].append(other[b])
        partners[other[b]].append(one[a])
    clauses: dict[tuple[int, ...], None] = {}
    for place, own in partners.items():
        left_out = set((other if place <= len(first) else one).values()).difference(own)
        if len(left_out) == 1:
            # To name the one number that is ruled out is as strong, and shorter.
            clauses[tuple(sorted((place + negated, left_out.pop() + negated)))] = None
        elif left_out:
            clauses[place + negated, *own] = None
    return [itemgetter(0, *clause) for clause in clauses]


class Translator:
    """Feeds one Minicard from one formula, as often as more is stated."""

    def __init__(self, formula: Formula, solver: Any) -> None:
        self._formula = formula
        self._solver = solver
        self._sums = Sums(formula)
        self._patterns: dict[Hashable, Pattern] = {}
        solver.add_clause([TRUE])

    def feed(self) -> None:
        formula = self._formula
        translations: dict[type, Callable[[Any], None]] = {
            Chosen: self._chosen,
            Ordered: self._ordered,
            Distinct: self._distinct,
            Count: lambda fact: self._count(*fact),
            Linear: self._sums.state,
            Table: self._table,
        }
        formula.spend(1)
        while formula.facts:
            # A sum makes use of all groups, also of those that are stated after it.
            facts = [fact for fact in formula.facts if type(fact) is not Distinct or self._sums.note(fact)]
            formula.facts = []
            for fact in facts:
                translations[type(fact)](fact)
                if len(formula.clauses) > _LEAST_AT_ONCE:
                    self._load()
        self._load()

    def _load(self) -> None:
        """It calls what `python-sat` wraps, since the wrapper takes as long again."""
        formula, solver = self._formula, repeat(self._solver.minicard)
        formula.spend(3 * len(formula.exclusive))
        deque(map(minicard_add_am, solver, formula.exclusive, repeat(1)), 0)
        formula.exclusive.clear()
        for start in range(0, len(formula.clauses), _MOST_AT_ONCE):
            batch = formula.clauses[start : start + _MOST_AT_ONCE]
            formula.spend(len(batch))
            deque(map(minicard_add_cl, solver, batch), 0)
        formula.clauses.clear()

    def _chosen(self, fact: Chosen) -> None:
        choices = [tuple(var.literals.values()) for var in fact.variables]
        self._formula.exclusive += choices
        self._formula.clauses += choices

    def _count(self, lits: Sequence[Lit], low: int, high: int) -> None:
        self._at_most(lits, high)
        if low == 1 and lits:
            self._formula.clauses.append(lits)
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
        """It is just one of below, at and above each inner number. The outer ones have their literals on the ladder."""
        ladder, (_, *lits, _) = fact.var.ladder, fact.var.literals.values()
        sides = list(zip(map(neg, ladder[1:]), lits, ladder[2:], strict=False))
        self._formula.clauses += sides
        if fact.var in self._formula.independent:
            self._formula.exclusive += sides
        else:
            self._formula.clauses += [pair for three in sides for pair in combinations(map(neg, three), 2)]

    def _distinct(self, fact: Distinct) -> None:
        clauses, variables = self._formula.clauses, fact.variables
        if len(variables) == 2:
            other = variables[1].literals
            clauses += [(-lit, -other[number]) for number, lit in variables[0].literals.items() if number in other]
            return
        holders = holders_of(variables).values()
        if len(holders) < len(variables):
            clauses.append([FALSE])
        if self._formula.independent.issuperset(variables):
            self._formula.exclusive += holders
        else:
            for lits in holders:
                if len(set(map(abs, lits))) == len(lits):
                    self._formula.exclusive.append(lits)
                else:
                    clauses += combinations(map(neg, lits), 2)
        if len(holders) == len(variables):
            clauses += holders
            self._count_classes(variables)

    def _count_classes(self, house: Sequence[Var]) -> None:
        """A full house has five odd digits. That follows, but only by trying which of them goes where."""
        if not self._formula.classes:
            return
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
            if (pattern := self._patterns.get(key := (first.domain, second.domain, tuple(fact.rows)))) is None:
                self._formula.spend(len(first.domain) * len(second.domain) // 16)
                pattern = self._patterns[key] = _pair_pattern(*key)
            lits = (*first.literals.values(), *second.literals.values())
            lits = (unless, *lits, *map(neg, lits))
            clauses += [pick(lits) for pick in pattern]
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
