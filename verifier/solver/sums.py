"""Linear sums, sharpened by what is known to be distinct: three cells of one box cannot add up to 5, and 6 is 1+2+3."""

import math
from collections.abc import Sequence
from itertools import combinations

from padcheck.verifier.solver.formula import TRUE, Distinct, Formula, Linear, Lit, Var
from padcheck.verifier.solver.ladders import Adder, Ladder, ladder_of

Clique = tuple[Var, ...]
"""Variables that all differ from each other."""

Combination = tuple[int, ...]

_MOST_TRIED = 2000
_MOST_COMBINATIONS = 500


class Sums:
    def __init__(self, formula: Formula) -> None:
        self._formula = formula
        self._adder = Adder(formula)
        self._groups: dict[Var, list[Clique]] = {}
        self._rivals: dict[Var, dict[Var, None]] = {}
        self._totals: dict[frozenset[Var], Ladder] = {}
        self._listed: list[Clique] = []

    def note(self, fact: Distinct) -> None:
        for var in fact.variables:
            self._groups.setdefault(var, []).append(fact.variables)

    def state(self, fact: Linear) -> None:
        by_weight: dict[int, list[Var]] = {}
        for weight, var in fact.terms:
            by_weight.setdefault(weight, []).append(var)
        parts = [(weight, clique) for weight, variables in by_weight.items() for clique in self._cliques(variables)]
        if fact.when == TRUE:
            self._state_by_parts(parts, fact.low, fact.high)
            return
        if len(parts) == 1 and parts[0][0] == 1 and fact.low == fact.high:
            clique = parts[0][1]
            if (options := _combinations(clique, fact.low, fact.high)) is not None:
                self._choose(clique, options, fact.when)
                return
        self._adder.require(
            [ladder_of(var).times(weight) for weight, var in fact.terms], fact.low, fact.high, fact.when
        )

    def _state_by_parts(self, parts: Sequence[tuple[int, Clique]], low: int, high: int) -> None:
        spans = [sorted(weight * end for end in _span(clique)) for weight, clique in parts]
        least, most = sum(span[0] for span in spans), sum(span[1] for span in spans)
        ladders = []
        for (weight, clique), (bottom, top) in zip(parts, spans, strict=True):
            # What the other parts leave for this one.
            bottom, top = max(bottom, low - (most - top)), min(top, high - (least - bottom))
            if weight < 0:
                bottom, top = -top, -bottom
            ladders.append(self._total(clique, -(-bottom // abs(weight)), top // abs(weight)).times(weight))
        self._adder.require(ladders, low, high)

    def _total(self, clique: Clique, low: int, high: int) -> Ladder:
        """The clique's sum, shared by all clues that need it. The bounds are certain, and only keep it small."""
        if len(clique) == 1:
            return ladder_of(clique[0])
        key = frozenset(clique)
        if key not in self._totals:
            # For two cells, plain addition measured quicker.
            options = _combinations(clique, low, high) if len(clique) > 2 else None
            if options is None:
                self._totals[key] = self._adder.total(list(map(ladder_of, clique)), low, high)
            else:
                self._totals[key] = self._total_by_combinations(clique, options)
        return self._totals[key]

    def _total_by_combinations(self, clique: Clique, options: list[Combination]) -> Ladder:
        total, clauses = self._adder.new(map(sum, options)), self._formula.clauses
        giving: dict[int, list[Lit]] = {value: [] for value in total.values}
        for choice, option in zip(self._choose(clique, options, TRUE), options, strict=True):
            giving[sum(option)].append(choice)
        for choices, reached, passed in zip(giving.values(), total.reached, total.reached[1:], strict=False):
            clauses.append([-reached, passed, *choices])
            clauses += [[-choice, lit] for choice in choices for lit in (reached, -passed)]
        self._exclude_elsewhere(clique)
        return total

    def _choose(self, clique: Clique, options: list[Combination], when: Lit) -> range:
        """A literal for each combination. If `when` holds, so does one of them, and the clique is just that set."""
        choices, clauses = self._formula.flags(len(options)), self._formula.clauses
        clauses.append([-when, *choices])
        clauses += [[-choice, when] for choice in choices]
        for number, used in self._used(clique).items() if options else ():
            having = [choice for choice, option in zip(choices, options, strict=True) if number in option]
            lacking = [choice for choice, option in zip(choices, options, strict=True) if number not in option]
            for lit, supports in ((used, having), (-used, lacking)):
                clauses.append([-when, -lit, *supports])
                clauses += [[-choice, lit] for choice in supports]
        return choices

    def _exclude_elsewhere(self, clique: Clique) -> None:
        """A number that the clique uses is in no cell, and no other clique, that sees all of it."""
        seeing = [var for var in self._rivals_of(clique[0]) if all(var in self._rivals_of(own) for own in clique)]
        others = [self._used(other) for other in self._listed if set(other).issubset(seeing)]
        for number, used in self._used(clique).items():
            places = [*(var.literals for var in seeing), *others]
            self._formula.clauses += [[-used, -place[number]] for place in places if number in place]
        self._formula.spend(len(self._listed) // 8)
        self._listed.append(clique)

    def _used(self, clique: Clique) -> dict[int, Lit]:
        return {number: self._formula.any_of(var.eq(number) for var in clique) for number in _numbers(clique)}

    def _rivals_of(self, var: Var) -> dict[Var, None]:
        """The variables that differ from this one. A dict keeps their order, and so the search repeatable."""
        if var not in self._rivals:
            groups = self._groups.get(var, ())
            self._formula.spend(sum(map(len, groups)))
            self._rivals[var] = {other: None for group in groups for other in group if other is not var}
        return self._rivals[var]

    def _cliques(self, variables: list[Var]) -> list[Clique]:
        """The variables cut greedily into large cliques, in their own order."""
        left, cliques = list(variables), []
        while len(left) > 1:
            largest = max((self._grow(left[start:] + left[:start]) for start in range(len(left))), key=len)
            if len(largest) == 1:
                break
            cliques.append(largest)
            left = [var for var in left if var not in largest]
        return sorted(cliques + [(var,) for var in left], key=lambda clique: variables.index(clique[0]))

    def _grow(self, variables: list[Var]) -> Clique:
        self._formula.spend(len(variables) // 8)
        clique, common = [variables[0]], set(self._rivals_of(variables[0]))
        for var in variables:
            if var in common:
                self._formula.spend(len(common) // 16)
                clique.append(var)
                common.intersection_update(self._rivals_of(var))
        return tuple(clique)


def _numbers(clique: Clique) -> list[int]:
    return sorted({number for var in clique for number in var.domain})


def _span(clique: Clique) -> tuple[int, int]:
    """The least and the most that the clique can add up to."""
    numbers = _numbers(clique)
    least = max(sum(numbers[: len(clique)]), sum(var.domain[0] for var in clique))
    return least, min(sum(numbers[-len(clique) :]), sum(var.domain[-1] for var in clique))


def _combinations(clique: Clique, low: int, high: int) -> list[Combination] | None:
    """The sets of numbers that the clique could be, with a sum in these bounds; None if they are too many to list."""
    given = tuple({var.domain[0] for var in clique if len(var.domain) == 1})
    free, wanted = [number for number in _numbers(clique) if number not in given], len(clique) - len(given)
    if math.comb(len(free), wanted) > _MOST_TRIED:
        return None
    options = [given + rest for rest in combinations(free, wanted) if low <= sum(given + rest) <= high]
    return options if len(options) <= _MOST_COMBINATIONS else None
