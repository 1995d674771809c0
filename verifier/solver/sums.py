"""Linear sums in the order encoding, in which a literal says that a number is reached."""

from bisect import bisect_left
from typing import NamedTuple

from padcheck.verifier.solver.formula import FALSE, TRUE, Formula, Linear, Lit, Var


class Ladder(NamedTuple):
    """A number's possible values in order. `reached` has a literal for each, the first being TRUE, then FALSE."""

    values: tuple[int, ...]
    reached: tuple[Lit, ...]

    def negated(self) -> "Ladder":
        return Ladder(tuple([-value for value in self.values[::-1]]), tuple([-lit for lit in self.reached[::-1]]))


_ZERO = Ladder((0,), (TRUE, FALSE))


def ladder_of(weight: int, var: Var) -> Ladder:
    ladder = Ladder(tuple([abs(weight) * number for number in var.domain]), tuple(var.ladder))
    return ladder if weight > 0 else ladder.negated()


class Sums:
    def __init__(self, formula: Formula) -> None:
        self._formula = formula
        self._partial_sums: dict[tuple[Ladder, Ladder], Ladder] = {}

    def state(self, fact: Linear) -> None:
        ladders = [ladder_of(weight, var) for weight, var in fact.terms]
        least, most = sum(part.values[0] for part in ladders), sum(part.values[-1] for part in ladders)
        if max(least, fact.low) > min(most, fact.high):
            self._formula.clause([-fact.when])
            return
        while len(ladders) > 3:
            first, second, *ladders = ladders
            if fact.when == TRUE:
                low = fact.low - sum(part.values[-1] for part in ladders)
                high = fact.high - sum(part.values[0] for part in ladders)
                ladders.append(self._add(first, second, low, high))
            else:
                if (first, second) not in self._partial_sums:
                    low, high = first.values[0] + second.values[0], first.values[-1] + second.values[-1]
                    self._partial_sums[first, second] = self._add(first, second, low, high)
                ladders.insert(0, self._partial_sums[first, second])
        self._between([_ZERO] * (3 - len(ladders)) + ladders, fact.low, fact.high, fact.when)

    def _add(self, first: Ladder, second: Ladder, low: int, high: int) -> Ladder:
        """The sum of the two, which is required to lie from `low` to `high`."""
        self._formula.spend(len(first.values) * len(second.values))
        values = sorted({a + b for a in first.values for b in second.values if low <= a + b <= high}) or [low]
        inner = self._formula.flags(len(values) - 1)
        self._formula.clauses += [[lit, -(lit + 1)] for lit in inner[:-1]]
        total = Ladder(tuple(values), (TRUE, *inner, FALSE))
        self._between([first, second, total.negated()], 0, 0, TRUE)
        return total

    def _between(self, three: list[Ladder], low: int, high: int, when: Lit) -> None:
        first, second, third = sorted(three, key=lambda part: len(part.values))
        self._formula.spend(len(first.values) * len(second.values))
        self._at_least(first, second, third, low, when)
        self._at_least(first.negated(), second.negated(), third.negated(), -high, when)

    def _at_least(self, first: Ladder, second: Ladder, third: Ladder, low: int, when: Lit) -> None:
        """If the first is at most a and the second at most b, the third makes up the rest."""
        add, (values, reached) = self._formula.clauses.append, third
        for a, above_a in zip(first.values, first.reached[1:], strict=True):
            for b, above_b in zip(second.values, second.reached[1:], strict=True):
                rest = low - a - b
                if rest <= values[0]:
                    break
                add([above_a, above_b, reached[bisect_left(values, rest)], -when])
