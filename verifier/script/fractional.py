"""Exact fractions, for scripts that divide with `/`.

A fraction that depends on the answer is a whole term over a fixed denominator. That is always the outermost term:
whatever is built on fractions is built on their numerators, over a common denominator. So conditions, and with them
the solver, only ever meet whole numbers.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from padcheck.verifier.script.graph import over
from padcheck.verifier.script.limits import check_number
from padcheck.verifier.script.terms import Guarded, Number, Term, Terms


def terms_for(texts: Iterable[str]) -> Terms:
    """Scripts that never divide are spared looking for fractions at every step."""
    return Fractional() if any("/" in text.replace("//", "") for text in texts) else Terms()


def split(number: Any) -> tuple[Number, int]:
    """The numerator and the denominator."""
    if isinstance(number, Term):
        return (number.args[0], number.data) if number.op == "over" else (number, 1)
    return (number.numerator, number.denominator) if type(number) is Fraction else (number, 1)


def is_fraction(number: Number) -> bool:
    """Whether it may be other than whole."""
    return split(number)[1] > 1


def written(number: int | Fraction) -> str:
    """3.5 where decimals are exact, and else 7/3."""
    places = next((places for places in range(7) if 10**places % number.denominator == 0), 0)
    if not places:
        return str(number)
    whole, rest = divmod(int(abs(number) * 10**places), 10**places)
    return f"{'-' * (number < 0)}{whole}.{rest:0{places}}"


@lru_cache(maxsize=256)
def _of_numerators(function: Callable[..., int], denominator: int) -> Callable[..., int]:
    """The same one each time, so that equal terms stay identical."""
    return lambda *numerators: function(*(over(each, denominator) for each in numerators))


class Fractional(Terms):
    """Terms whose numbers may be fractions. One that is fixed is a `Fraction`, and never a whole one."""

    def over(self, number: Number, denominator: int) -> Any:
        """A whole number, divided by a positive one."""
        if denominator == 1:
            return number
        self.spend(12)
        check_number(denominator)
        if not isinstance(number, Term):
            return over(number, denominator)
        if number.op == "sum" and (shared := math.gcd(denominator, *number.data)) > 1:
            weights = [weight // shared for weight in number.data]
            return self.over(self.sum(zip(weights, number.args, strict=False), weights[-1]), denominator // shared)
        return self.make("over", (number,), denominator, over(number.low, denominator), over(number.high, denominator))

    def divided(self, number: Number, divisor: int | Fraction) -> Any:
        """By a number that is fixed, and not zero."""
        (numerator, denominator), sign = split(number), 1 if divisor > 0 else -1
        return self.over(self.sum([(sign * divisor.denominator, numerator)]), denominator * abs(divisor.numerator))

    def _alike(self, numbers: Iterable[Number]) -> tuple[list[Number], int]:
        """Their numerators over a common denominator, and that."""
        parts = list(map(split, numbers))
        common = math.lcm(*{denominator for _, denominator in parts})
        check_number(common)
        self.spend(len(parts) // 2 if common == 1 else 4 * len(parts))
        return [it if own == common else Terms.sum(self, [(common // own, it)]) for it, own in parts], common

    def _guarded_alike(self, options: Iterable[Guarded]) -> tuple[list[Guarded], int]:
        kept = [option for option in options if option[0] is not False]
        numerators, common = self._alike(number for _, number in kept)
        return [(guard, it) for (guard, _), it in zip(kept, numerators, strict=True)], common

    # Conditions

    def within(self, number: Number, least: float, most: float) -> Number:
        numerator, denominator = split(number)
        least = least if least == -math.inf else math.ceil(least * denominator)
        return super().within(numerator, least, most if most == math.inf else math.floor(most * denominator))

    def equal(self, first: Number, second: Number) -> Number:
        return super().equal(*self._alike((first, second))[0])

    def less(self, first: Number, second: Number, by: int = 1) -> Number:
        (first, second), _ = self._alike((first, second))
        return super().less(first, second, by)

    def distinct(self, numbers: Sequence[Guarded]) -> Number:
        return super().distinct(self._guarded_alike(numbers)[0])

    # Numbers

    def sum(self, weighted: Iterable[tuple[int, Number]], constant: int = 0) -> Any:
        weighted = list(weighted)
        numerators, common = self._alike(number for _, number in weighted)
        total = super().sum(zip((weight for weight, _ in weighted), numerators, strict=True), constant * common)
        return self.over(total, common)

    def cases(self, options: Iterable[Guarded]) -> Any:
        numerators, common = self._guarded_alike(options)
        return self.over(super().cases(numerators), common)

    def product(self, factors: Iterable[Number]) -> Any:
        parts = list(map(split, factors))
        return self.over(super().product(it for it, _ in parts), math.prod(own for _, own in parts))

    def largest(self, numbers: Sequence[Number]) -> Any:
        numerators, common = self._alike(numbers)
        return self.over(super().largest(numerators), common)

    def smallest(self, numbers: Sequence[Number]) -> Any:
        numerators, common = self._alike(numbers)
        return self.over(super().smallest(numerators), common)

    def apply(self, function: Callable[..., int], *args: Number) -> Number:
        """The function may take fractions, but gives a whole number."""
        numerators, common = self._alike(args)
        return super().apply(function if common == 1 else _of_numerators(function, common), *numerators)

    def absolute(self, number: Number) -> Any:
        numerator, denominator = split(number)
        return self.over(super().absolute(numerator), denominator)

    def quotient(self, number: Number, divisor: Number) -> Number:
        return super().quotient(*self._alike((number, divisor))[0])

    def remainder(self, number: Number, divisor: Number) -> Any:
        numerators, common = self._alike((number, divisor))
        return self.over(super().remainder(*numerators), common)
