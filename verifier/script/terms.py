"""Numbers and conditions that depend on the answer.

A script is run once, with a term for each digit. What it computes from them becomes a graph of terms, from which the
check and the solver's model are both made. `Terms` builds them, and folds whatever their bounds already decide.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, product, starmap
from typing import Any

from padcheck.verifier.script.graph import (
    Graph,
    Guarded,
    Number,
    Term,
    high_of,
    is_truth,
    key_of,
    low_of,
    possible,
    serial_of,
)
from padcheck.verifier.script.limits import MAX_CASES, check_number

__all__ = ["Guarded", "Number", "Term", "Terms", "beneath", "high_of", "is_truth", "low_of", "possible"]

_FEWEST_KEPT_WHOLE = 10
_MOST_MERGED = 6


def beneath(roots: Iterable[Number], is_done: Callable[[Term], object]) -> Iterator[Term]:
    """The terms that are not done, each after its arguments. Chains of terms are too long for recursion."""
    seen = {root for root in roots if isinstance(root, Term) and not is_done(root)}
    stack = list(seen)
    while stack:
        for arg in stack.pop().args:
            if type(arg) is Term and arg not in seen and not is_done(arg):
                seen.add(arg)
                stack.append(arg)
    return iter(sorted(seen, key=serial_of))


class Terms(Graph):
    """Builds conditions and numbers, each in its simplest form."""

    # Conditions

    def truth(self, number: Number) -> Number:
        if not isinstance(number, Term):
            return bool(number)
        return number if number.is_truth else self.negated(self.within(number, 0, 0))

    def negated(self, condition: Number) -> Number:
        if not isinstance(condition, Term):
            return not condition
        self.steps_left -= 1
        if condition not in self._negations:
            opposite = condition.args[0] if condition.op == "not" else self.make("not", (condition,), None)
            self._negations[condition] = opposite
        return self._negations[condition]

    def all(self, conditions: Iterable[Number]) -> Number:
        parts: set[Term] = set()
        self.spend(2)
        for condition in conditions:
            if not isinstance(condition, Term):
                if not condition:
                    return False
            elif condition.op == "all" and len(condition.args) <= _MOST_MERGED:
                parts.update(condition.args)
            else:
                parts.add(condition)
        if len(parts) < 2:
            return parts.pop() if parts else True
        for part in parts:
            if part.op == "not" and part.args[0] in parts:
                return False
        return self.make("all", tuple(sorted(parts, key=serial_of)), None)

    def both(self, first: Number, second: Number) -> Number:
        if first is False or second is False:
            return False
        return second if first is True else first if second is True else self.all((first, second))

    def any(self, conditions: Iterable[Number]) -> Number:
        parts = [condition for condition in conditions if condition is not False]
        return parts[0] if len(parts) == 1 else self.negated(self.all(map(self.negated, parts)))

    def within(self, number: Number, least: float, most: float) -> Number:
        if not isinstance(number, Term):
            return least <= number <= most
        self.spend(2)
        if not number.domain or least != most or not 0 <= least < MAX_CASES:
            return self._within(number, least, most)
        # A digit is compared with the same few numbers again and again.
        key = number, least
        if key not in self._equalities:
            self._equalities[key] = self._within(number, least, most)
        return self._equalities[key]

    def _within(self, number: Term, least: float, most: float) -> Number:
        self.spend(2)
        low, high = int(max(least, number.low)), int(min(most, number.high))
        if low > high or (low, high) == (number.low, number.high):
            return low <= high
        if number.is_truth:
            return number if low else self.negated(number)
        if number.domain and low == high and number.domain[bisect_left(number.domain, low)] != low:
            return False
        if number.op == "sum":
            self.spend(4 + len(number.args) // 2)
            *weights, constant = number.data
            scale = math.gcd(*weights) * (1 if weights[0] > 0 else -1)
            if constant or scale != 1:
                bare = self.sum((weight // scale, part) for weight, part in zip(weights, number.args, strict=True))
                low, high = (low - constant, high - constant) if scale > 0 else (high - constant, low - constant)
                return self.within(bare, -(-low // scale), high // scale)
            if low == high and low in (number.low, number.high) and all(part.is_truth for part in number.args):
                signed = zip(weights, number.args, strict=True)
                return self.all(part if (w > 0) == (low == number.high) else self.negated(part) for w, part in signed)
        if low == number.low:
            return self.negated(self.make("within", (number,), (high + 1, number.high)))
        return self.make("within", (number,), (low, high))

    def equal(self, first: Number, second: Number) -> Number:
        if type(first) is not Term and type(second) is not Term:
            return first == second
        divided = first.args if second == 0 and type(first) is Term and first.data is remainder else (0, 0)
        if (
            _is_long_product(divided[0])
            and (by_primes := self._equal_by_primes(*divided, or_multiple=True)) is not None
        ):
            return by_primes
        is_long = _is_long_product(first) or _is_long_product(second)
        if is_long and (by_primes := self._equal_by_primes(first, second)) is not None:
            return by_primes
        if not isinstance(second, Term):
            return self.within(first, second, second)
        return self.within(self.minus(first, second), 0, 0)

    def less(self, first: Number, second: Number, by: int = 1) -> Number:
        """Whether the second is at least so much larger."""
        if not isinstance(second, Term):
            return self.within(first, -math.inf, second - by)
        return self.within(self.minus(second, first), by, math.inf)

    def _equal_by_primes(self, first: Number, second: Number, *, or_multiple: bool = False) -> Number | None:
        """Long products have too many values to list, but they are equal if each prime divides them equally often."""
        sides = [side.args if isinstance(side, Term) and side.op == "product" else (side,) for side in (first, second)]
        factors = [(sign, factor) for sign, side in zip((1, -1), sides, strict=True) for factor in side]
        self.spend(20 + 2 * len(factors))
        largest = max(factor.high for _, factor in factors if isinstance(factor, Term))
        if largest > 100 or min(low_of(factor) for _, factor in factors) < 1:
            return None
        primes = [prime for prime in _TIMES_DIVIDED_BY if prime <= largest]
        self.spend(20 * len(primes) + sum(each.bit_length() for _, each in factors if not isinstance(each, Term)))
        rests = [math.prod(_without(primes, each) for each in side if not isinstance(each, Term)) for side in sides]
        surplus = math.inf if or_multiple else 0
        return (rests[0] % rests[1] == 0 if or_multiple else rests[0] == rests[1]) and self.all(
            self.within(
                self.sum((sign, self.apply(_TIMES_DIVIDED_BY[prime], each)) for sign, each in factors), 0, surplus
            )
            for prime in primes
        )

    def distinct(self, numbers: Sequence[Guarded]) -> Number:
        self.spend(4 + len(numbers))
        numbers = [option for option in numbers if option[0] is not False]
        sure = tuple(number for guard, number in numbers if guard is True)
        if len(set(map(key_of, sure))) < len(sure):
            return False
        if len(sure) == len(numbers):
            return len(sure) < 2 or Term not in map(type, sure) or self.make("distinct", sure, None)
        if len(numbers) < _FEWEST_KEPT_WHOLE:
            return self.distinct_in_parts(numbers)
        return self.make("distinct_if", tuple(part for option in numbers for part in option), None)

    def distinct_in_parts(self, numbers: Sequence[Guarded]) -> Number:
        """Pair by pair, or value by value where that takes fewer terms."""
        lowest, highest = min(low_of(n) for _, n in numbers), max(high_of(n) for _, n in numbers)
        if len(numbers) < 4 or highest - lowest > 4 * len(numbers):
            pairs = ((*one, *other) for place, one in enumerate(numbers) for other in self._paid(numbers[:place]))
            return self.all(self.negated(self.all((g, h, self.equal(a, b)))) for g, a, h, b in pairs)
        return self.all(
            self.less(
                self.count(self.both(guard, self.equal(number, value)) for guard, number in self._paid(numbers)), 2
            )
            for value in range(lowest, highest + 1)
        )

    def _paid(self, numbers: Sequence[Guarded]) -> Sequence[Guarded]:
        self.spend(2 * len(numbers))
        return numbers

    # Numbers

    def sum(self, weighted: Iterable[tuple[int, Number]], constant: int = 0) -> Number:
        weights: dict[Term, int] = {}
        for weight, number in weighted:
            if not isinstance(number, Term):
                constant += weight * number
            elif number.op == "sum":
                self.spend(1 + len(number.args))
                constant += weight * number.data[-1]
                for own, part in zip(number.data, number.args, strict=False):
                    weights[part] = weights.get(part, 0) + weight * own
            else:
                weights[number] = weights.get(number, 0) + weight
        self.spend(3 + len(weights))
        parts = sorted(filter(weights.__getitem__, weights), key=serial_of)
        if not parts:
            check_number(constant)
            return constant
        if len(parts) == 1 and weights[parts[0]] == 1 and not constant:
            return parts[0]
        low = high = constant
        for part in parts:
            weight = weights[part]
            low += weight * (part.low if weight > 0 else part.high)
            high += weight * (part.high if weight > 0 else part.low)
        self.spend(4 + len(parts))
        return self.make("sum", tuple(parts), (*map(weights.__getitem__, parts), constant), low, high)

    def plus(self, first: Number, second: Number) -> Number:
        return self.sum(((1, first), (1, second)))

    def minus(self, first: Number, second: Number) -> Number:
        return self.sum(((1, first), (-1, second)))

    def count(self, numbers: Iterable[Number]) -> Number:
        return self.sum((1, number) for number in numbers)

    def choice(self, condition: Number, then: Number, otherwise: Number) -> Number:
        if not isinstance(condition, Term):
            return then if condition else otherwise
        return self.cases([(condition, then), (self.negated(condition), otherwise)])

    def cases(self, options: Iterable[Guarded]) -> Number:
        """The number whose condition holds. No two conditions may hold together."""
        found: dict[object, tuple[Number, list[Number]]] = {}
        for guard, number in options:
            if guard is True:
                return number
            if guard is not False:
                found.setdefault(key_of(number), (number, []))[1].append(guard)
        numbers = [number for number, _ in found.values()]
        self.spend(6 * len(numbers))
        if len(numbers) < 2:
            return numbers[0] if numbers else 0
        conditions = [self.any(guards) for _, guards in found.values()]
        are_truths = all(map(is_truth, numbers))
        if len(numbers) == 2 and are_truths:
            for own, other, condition in zip(numbers, numbers[::-1], conditions, strict=True):
                if not isinstance(own, Term):
                    return self.any((condition, other)) if own else self.both(self.negated(condition), other)
        elif len(numbers) == 2 and not isinstance(gap := self.minus(*numbers), Term):
            return self.sum(((gap, conditions[0]), (1, numbers[1])))
        elif shared := set.intersection(*map(self._parts, numbers)):
            # A total that grows under conditions stays one flat sum.
            common = self.sum(shared)
            return self.plus(common, self.cases(zip(conditions, (self.minus(n, common) for n in numbers), strict=True)))
        if True in conditions:
            return numbers[conditions.index(True)]
        args = tuple(part for option in zip(conditions, numbers, strict=True) for part in option)
        if are_truths:
            return self.make("cases", args, "truth")
        low, high = min(map(low_of, numbers)), max(map(high_of, numbers))
        domain = self._union(numbers) or ((0, 1) if high - low == 1 == high else ())
        return self.make("cases", args, None, low, high, domain)

    def _parts(self, number: Number) -> set[tuple[int, Number]]:
        if not isinstance(number, Term):
            return set()
        self.spend(len(number.args))
        return set(zip(number.data, number.args, strict=False)) if number.op == "sum" else {(1, number)}

    def _union(self, numbers: Sequence[Number]) -> tuple[int, ...]:
        """All their values, if each has a list of its own."""
        if any(isinstance(number, Term) and not number.domain for number in numbers):
            return ()
        domains = list(map(possible, numbers))
        self.spend(8 + sum(map(len, domains)))
        values = _each_once(value for domain in domains for value in domain)
        return values if len(values) <= MAX_CASES else ()

    def product(self, factors: Iterable[Number]) -> Number:
        weight, guards = 1, []
        parts: list[Any] = []
        for factor in factors:
            if not isinstance(factor, Term):
                check_number(weight := weight * factor)
            elif factor.is_truth:
                guards.append(factor)
            else:
                parts += factor.args if factor.op == "product" else [factor]
                self.spend(8 + 4 * len(factor.args) * (factor.op == "product"))
        if guards:
            return self.choice(self.all(guards), self.product([weight, *parts]), 0)
        weight *= math.prod(part for part in parts if not isinstance(part, Term))
        parts = sorted((part for part in parts if isinstance(part, Term)), key=serial_of)
        if len(parts) < 2 or not weight:
            return self.sum([(weight, parts[0] if parts else 1)])
        low = high = weight
        for part in parts:
            low, *_, high = sorted((low * part.low, low * part.high, high * part.low, high * part.high))
            check_number(max(high, -low))
        return self.make("product", (*parts, weight) if weight != 1 else tuple(parts), None, low, high)

    def largest(self, numbers: Sequence[Number]) -> Number:
        low, high = max(map(low_of, numbers)), max(map(high_of, numbers))
        floor = next(number for number in numbers if low_of(number) == low)
        self.spend(8 + 2 * len(numbers))
        parts = tuple(dict.fromkeys([floor, *(number for number in numbers if high_of(number) > low)]))
        return parts[0] if len(parts) == 1 else self.make("extreme", parts, 1, low, high)

    def smallest(self, numbers: Sequence[Number]) -> Number:
        low, high = min(map(low_of, numbers)), min(map(high_of, numbers))
        ceiling = next(number for number in numbers if high_of(number) == high)
        self.spend(8 + 2 * len(numbers))
        parts = tuple(dict.fromkeys([ceiling, *(number for number in numbers if low_of(number) < high)]))
        return parts[0] if len(parts) == 1 else self.make("extreme", parts, -1, low, high)

    def apply(self, function: Callable[..., int], *args: Number) -> Number:
        """Any function that is defined for all that the arguments could be. Each combination of them is tried."""
        if Term not in map(type, args):
            return function(*args)
        domains = tuple(map(possible, args))
        self.spend(6 + sum(map(len, domains)) // 2)
        if (function, domains) not in self._images:
            self.spend(5 * math.prod(map(len, domains)))
            self._images[function, domains] = _each_once(starmap(function, product(*domains)))
        image = self._images[function, domains]
        return image[0] if len(image) == 1 else self.make("apply", args, function, image[0], image[-1], image)

    def absolute(self, number: Number) -> Number:
        low, high = low_of(number), high_of(number)
        if low >= 0 or high <= 0:
            return number if low >= 0 else self.minus(0, number)
        if isinstance(number, Term) and number.op == "sum" and number.data[0] < 0:
            # So that two cells have one distance, whichever is named first.
            number = self.minus(0, number)
        return self.make("apply", (number,), abs, 0, max(high, -low))

    def quotient(self, number: Number, divisor: Number) -> Number:
        if isinstance(divisor, Term):
            return self._by_divisor(quotient, self.quotient, number, divisor)
        low, high = sorted((quotient(low_of(number), divisor), quotient(high_of(number), divisor)))
        return low if low == high else self.make("apply", (number, divisor), quotient, low, high)

    def remainder(self, number: Number, divisor: Number) -> Number:
        if isinstance(divisor, Term):
            return self._by_divisor(remainder, self.remainder, number, divisor)
        if not divisor:
            return 0
        if isinstance(number, Term) and number.op == "sum" and number.high - number.low > 100:
            # Only the weights' remainders matter, which keeps a long number's table small.
            reduced = [weight % abs(divisor) for weight in number.data]
            number = self.sum(zip(reduced, number.args, strict=False), reduced[-1])
        if (times := low_of(number) // divisor) == high_of(number) // divisor:
            return self.minus(number, times * divisor)
        low, high = (0, divisor - 1) if divisor > 0 else (divisor + 1, 0)
        return low if low == high else self.make("apply", (number, divisor), remainder, low, high)

    def _by_divisor(
        self, plain: Callable[..., int], by_constant: Callable[..., Number], number: Number, divisor: Term
    ) -> Number:
        if high_of(number) - low_of(number) <= 100:
            return self.apply(plain, number, divisor)
        return self.cases((self.equal(divisor, each), by_constant(number, each)) for each in possible(divisor))


def quotient(number: int, divisor: int) -> int:
    """Dividing by zero is a break of its own, so its result is never used."""
    return number // divisor if divisor else 0


def remainder(number: int, divisor: int) -> int:
    return number % divisor if divisor else 0


def _is_long_product(number: Number) -> bool:
    return type(number) is Term and number.op == "product" and len(number.args) > 2


def _each_once(numbers: Iterable[int]) -> tuple[int, ...]:
    """In order. A set would be slow for numbers that share a hash."""
    return tuple(int(number) for number, _ in groupby(sorted(numbers)))


def _times_divided_by(prime: int) -> Callable[[int], int]:
    def times(number: int) -> int:
        return 1 + times(number // prime) if number > 0 and number % prime == 0 else 0

    return times


def _without(primes: Sequence[int], number: int) -> int:
    return number // math.prod(prime ** _TIMES_DIVIDED_BY[prime](number) for prime in primes)


_TIMES_DIVIDED_BY = {
    number: _times_divided_by(number) for number in range(2, 100) if all(number % each for each in range(2, number))
}
