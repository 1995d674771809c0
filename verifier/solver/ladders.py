"""Arithmetic in the order encoding, in which a literal says that a number is reached."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import repeat
from operator import neg
from typing import NamedTuple

from padcheck.verifier.solver.formula import FALSE, TRUE, Formula, Lit, Var


class Ladder(NamedTuple):
    """A number's possible values in order. `reached` has a literal for each, the first being TRUE, then FALSE."""

    values: tuple[int, ...]
    reached: tuple[Lit, ...]

    def times(self, weight: int) -> "Ladder":
        if weight == 1:
            return self
        values = tuple(map(weight.__mul__, self.values))
        if weight > 0:
            return Ladder(values, self.reached)
        return Ladder(values[::-1], tuple(map(neg, self.reached[::-1])))


def ladder_of(var: Var) -> Ladder:
    return Ladder(var.domain, tuple(var.ladder))


def _constant(number: int) -> Ladder:
    return Ladder((number,), (TRUE, FALSE))


def extremes(ladders: Sequence[Ladder]) -> tuple[int, int]:
    least = most = 0
    for values, _ in ladders:
        least += values[0]
        most += values[-1]
    return least, most


class Adder:
    """Bounds sums of ladders, by adding them two at a time until three are left."""

    def __init__(self, formula: Formula) -> None:
        self._formula = formula
        self._partial_sums: dict[tuple[Ladder, Ladder], Ladder] = {}

    def new(self, numbers: Iterable[int]) -> Ladder:
        values = tuple(sorted(set(numbers)))
        if not values:
            self._formula.clause([FALSE])
            return _constant(0)
        inner = self._formula.flags(len(values) - 1)
        self._formula.clauses += zip(inner, map(neg, inner[1:]), strict=False)
        return Ladder(values, (TRUE, *inner, FALSE))

    def require(self, ladders: Sequence[Ladder], low: int, high: int, when: Lit = TRUE) -> None:
        """If `when` holds, the ladders add up to a number from `low` to `high`."""
        least, most = extremes(ladders)
        if max(least, low) > min(most, high):
            self._formula.clause([-when])
            return
        if low <= least and most <= high:
            return
        fixed = sum(ladder.values[0] for ladder in ladders if len(ladder.values) == 1)
        low, high, parts = low - fixed, high - fixed, [ladder for ladder in ladders if len(ladder.values) > 1]
        while len(parts) > 3:
            first, second, *parts = parts
            if when == TRUE:
                least, most = extremes(parts)
                parts.append(self._add(first, second, low - most, high - least))
            else:
                # A sum that may not be asked for must be free to be anything, and so the next clue can share it.
                if (first, second) not in self._partial_sums:
                    self._partial_sums[first, second] = self._add(first, second, *extremes([first, second]))
                parts.insert(0, self._partial_sums[first, second])
        self._between([_constant(0)] * (3 - len(parts)) + parts, low, high, when)

    def total(self, ladders: Sequence[Ladder], low: int, high: int) -> Ladder:
        """The sum of two ladders or more, which is required to lie from `low` to `high`."""
        total = ladders[0]
        for place in range(1, len(ladders)):
            least, most = extremes(ladders[place + 1 :])
            total = self._add(total, ladders[place], low - most, high - least)
        return total

    def _add(self, first: Ladder, second: Ladder, low: int, high: int) -> Ladder:
        """The sum of the two, which is required to lie from `low` to `high`."""
        self._formula.spend(len(first.values) * len(second.values))
        if _has_gaps(first.values) or _has_gaps(second.values):
            total = self.new([a + b for a in first.values for b in second.values if low <= a + b <= high])
        else:
            least, most = extremes([first, second])
            total = self.new(range(max(least, low), min(most, high) + 1))
        self._between([first, second, total.times(-1)], 0, 0, TRUE)
        return total

    def _between(self, three: list[Ladder], low: int, high: int, when: Lit) -> None:
        first, second, third = sorted(three, key=lambda part: len(part.values))
        self._formula.spend(len(first.values) * len(second.values))
        least, most = extremes(three)
        if least < low:
            self._at_least(first, second, third, low, when)
        if high < most:
            self._at_least(first.times(-1), second.times(-1), third.times(-1), -high, when)

    def _at_least(self, first: Ladder, second: Ladder, third: Ladder, low: int, when: Lit) -> None:
        """If the first is at most a and the second at most b, the third makes up the rest."""
        clauses, (values, reached), above = self._formula.clauses, third, second.reached[1:]
        has_gaps = _has_gaps(second.values) or _has_gaps(values)
        for a, above_a in zip(first.values, first.reached[1:], strict=True):
            if has_gaps:
                rungs = [bisect_left(values, low - a - b) for b in second.values]
                # Of the clauses that ask for the same rung, the last implies the others.
                asking = dict(zip(rungs, above, strict=True))
                clauses += [(above_a, above_b, reached[rung], -when) for rung, above_b in asking.items() if rung]
            elif (rung := low - a - second.values[0] - values[0]) > 0:
                skipped = min(max(rung - len(values), 0), len(above) - 1)
                clauses += zip(repeat(above_a), above[skipped:], reached[rung - skipped : 0 : -1], repeat(-when))


def _has_gaps(values: Sequence[int]) -> bool:
    return values[-1] - values[0] >= len(values)
