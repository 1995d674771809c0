"""Linear sums, sharpened by what is known to be distinct: three cells of one box cannot add up to 5, and 6 is 1+2+3."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, filterfalse, product, repeat
from operator import neg

from padcheck.verifier.solver.formula import FALSE, TRUE, Distinct, Formula, Linear, Lit, Var, holders_of
from padcheck.verifier.solver.ladders import Adder, Ladder, extremes, ladder_of

Clique = tuple[Var, ...]
"""Variables that all differ from each other."""

Group = dict[Var, None]
"""A dict keeps their order, and so the search repeatable."""

Combination = tuple[int, ...]

Used = dict[int, Lit]
"""For each number that a clique may use, whether it does."""

_USUAL_HOUSES = 3
_MOST_LEFT = 7
_MOST_TRIED = 2000
_MOST_COMBINATIONS = 500


class Sums:
    def __init__(self, formula: Formula) -> None:
        self._formula = formula
        self._adder = Adder(formula)
        self._groups: dict[Var, list[Group]] = defaultdict(list)
        self._rivals: dict[Var, Group] = {}
        self._totals: dict[frozenset[Var], Ladder] = {}
        self._all_groups: list[Group] = []
        self._listed: list[tuple[Clique, Used]] = []

    def note(self, fact: Distinct) -> bool:
        """Says whether the group is news. It is not if it lies within an earlier one, as a cage may within a box."""
        group, groups = dict.fromkeys(fact.variables), self._groups
        for earlier in groups[fact.variables[0]][:_USUAL_HOUSES]:
            if group.keys() <= earlier.keys():
                return False
        for var in group:
            groups[var].append(group)
        self._all_groups.append(group)
        return True

    def state(self, fact: Linear) -> None:
        if len(fact.terms) <= 2:
            self._state_short(fact)
            return
        by_weight: dict[int, list[Var]] = {}
        for weight, var in fact.terms:
            by_weight.setdefault(weight, []).append(var)
        parts = [(weight, clique) for weight, variables in by_weight.items() for clique in self._cliques(variables)]
        if fact.when == TRUE:
            self._state_by_parts(parts, fact.low, fact.high)
            return
        if len(parts) == 1 and parts[0][0] == 1 and fact.low == fact.high:
            clique = parts[0][1]
            if (options := self._combinations(clique, fact.low, fact.high)) is not None:
                self._choose(clique, options, fact.when)
                return
        self._adder.require(
            [ladder_of(var).times(weight) for weight, var in fact.terms], fact.low, fact.high, fact.when
        )

    def _state_short(self, fact: Linear) -> None:
        terms, low, high, when = fact
        if len(terms) < 2 or low != high:
            self._adder.require([ladder_of(var).times(weight) for weight, var in terms], low, high, when)
            return
        # Each number has one partner at most, so there is no need of ladders.
        for (weight, var), (times, other) in (terms, terms[::-1]):
            partners = {low - times * number: lit for number, lit in other.literals.items()}
            self._formula.clauses += [(-lit, partners.get(weight * n, FALSE), -when) for n, lit in var.literals.items()]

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
            if not self._totals:
                self._formula.reserves.append(self._add_up_houses)
            # For two cells, plain addition measured quicker.
            options = self._combinations(clique, low, high) if len(clique) > 2 else None
            if options is None:
                self._totals[key] = self._adder.total(list(map(ladder_of, clique)), low, high)
            else:
                self._totals[key] = self._total_by_combinations(clique, options)
        return self._totals[key]

    def _add_up_houses(self) -> None:
        """The 45 rule: the sums within a full house, and its other cells, add up to all its digits."""
        largest_first = sorted(self._totals.items(), key=lambda total: -len(total[0]))
        for house in self._all_groups:
            self._formula.spend(len(house) + len(largest_first) // 8)
            left, parts = set(house), []
            for clique, total in largest_first:
                if clique <= left:
                    left -= clique
                    parts.append(total)
            if parts and len(left) <= _MOST_LEFT and len(numbers := _numbers(tuple(house))) == len(house):
                whole, (least, most) = sum(numbers), extremes(parts)
                if rest := tuple(filter(left.__contains__, house)):
                    parts.append(self._total(rest, whole - most, whole - least))
                self._adder.require(parts, whole, whole)

    def _combinations(self, clique: Clique, low: int, high: int) -> list[Combination] | None:
        """The sets of numbers that the clique could be, with a sum in these bounds; None if they cannot be listed."""
        if not self._formula.independent.issuperset(clique):
            return None
        given = tuple({var.domain[0] for var in clique if len(var.domain) == 1})
        free, wanted = [number for number in _numbers(clique) if number not in given], len(clique) - len(given)
        if math.comb(len(free), wanted) > _MOST_TRIED:
            return None
        low, high = low - sum(given), high - sum(given)
        options = [given + rest for rest in combinations(free, wanted) if low <= sum(rest) <= high]
        return options if len(options) <= _MOST_COMBINATIONS else None

    def _total_by_combinations(self, clique: Clique, options: list[Combination]) -> Ladder:
        total, clauses = self._adder.new(map(sum, options)), self._formula.clauses
        choices, used = self._choose(clique, options, TRUE)
        if len(total.values) > 1:
            giving: dict[int, list[Lit]] = {value: [] for value in total.values}
            for choice, option in zip(choices, options, strict=True):
                giving[sum(option)].append(choice)
            for own, reached, passed in zip(giving.values(), total.reached, total.reached[1:], strict=False):
                clauses.append([-reached, passed, *own])
                clauses += product(map(neg, own), (reached, -passed))
        self._exclude_elsewhere(clique, used)
        return total

    def _choose(self, clique: Clique, options: list[Combination], when: Lit) -> tuple[range, Used]:
        """A literal for each combination. If `when` holds, so does one of them, and the clique is just that set."""
        formula = self._formula
        choices, clauses = formula.flags(len(options)), formula.clauses
        clauses.append([-when, *choices])
        if when != TRUE:
            clauses += zip(map(neg, choices), repeat(when))
        holders, used = holders_of(clique), {}
        choosing: dict[int, list[Lit]] = {number: [] for number in holders}
        for choice, option in zip(choices, options, strict=True):
            for number in option:
                choosing[number].append(choice)
        for number, lits in holders.items():
            having = choosing[number]
            if not having:
                clauses += zip(map(neg, lits), repeat(-when))
            elif TRUE in lits or (len(having) == len(choices) and when == TRUE):
                used[number] = TRUE
                clauses.append(lits)
            else:
                is_used = used[number] = formula.flag()
                lacking = filterfalse(set(having).__contains__, choices)
                holding, with_it, without_it = (-is_used, *lits), (-is_used, *having), (is_used, *lacking)
                formula.exclusive += holding, with_it, without_it
                clauses += holding, (-when, *with_it), (-when, *without_it)
        return choices, used

    def _exclude_elsewhere(self, clique: Clique, used: Used) -> None:
        """A number that the clique uses is nowhere else in its groups, and in no other clique that sees all of it."""
        formula, members = self._formula, set(clique)
        for group in self._groups[clique[0]]:
            if len(group) > len(members) and group.keys() >= members and formula.independent.issuperset(group):
                holders = holders_of(list(filterfalse(members.__contains__, group)))
                formula.exclusive += [(lit, *holders[number]) for number, lit in used.items() if number in holders]
        sees_all = set(self._rivals_of(clique[0])).intersection(*map(self._rivals_of, clique[1:])).issuperset
        for other, theirs in self._listed:
            if sees_all(other):
                formula.clauses += [(-lit, -theirs[number]) for number, lit in used.items() if number in theirs]
        formula.spend(len(self._listed) // 8)
        self._listed.append((clique, used))

    def _rivals_of(self, var: Var) -> Group:
        """The variables that differ from this one."""
        if var not in self._rivals:
            rivals = self._rivals[var] = {}
            for group in self._groups[var]:
                rivals |= group
            self._formula.spend(len(rivals) * len(self._groups[var]) // 32)
            rivals.pop(var, None)
        return self._rivals[var]

    def _cliques(self, variables: list[Var]) -> list[Clique]:
        """The variables cut greedily into large cliques, in their own order."""
        if len(variables) == 1 or len(self._grow(variables)) == len(variables):
            return [tuple(variables)]
        left, cliques = list(variables), []
        while len(left) > 1:
            largest = max((self._grow(left[start:] + left[:start]) for start in range(len(left))), key=len)
            if len(largest) == 1:
                break
            cliques.append(largest)
            left = [var for var in left if var not in largest]
        return sorted(cliques + [(var,) for var in left], key=lambda clique: variables.index(clique[0]))

    def _grow(self, variables: list[Var]) -> Clique:
        clique = []
        while variables:
            self._formula.spend(1 + len(variables) // 16)
            clique.append(variables[0])
            variables = list(filter(self._rivals_of(variables[0]).__contains__, variables))
        return tuple(clique)


def _numbers(clique: Clique) -> list[int]:
    return sorted(set().union(*[var.domain for var in clique]))


def _span(clique: Clique) -> tuple[int, int]:
    """The least and the most that the clique can add up to."""
    if len(clique) == 1:
        return clique[0].domain[0], clique[0].domain[-1]
    numbers = _numbers(clique)
    least = max(sum(numbers[: len(clique)]), sum(var.domain[0] for var in clique))
    return least, min(sum(numbers[-len(clique) :]), sum(var.domain[-1] for var in clique))
