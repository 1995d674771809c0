"""What a term is, and the store that makes each one once."""

import sys
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from operator import attrgetter
from typing import Any, Literal

from padcheck.verifier.script.limits import MAX_CASES, MAX_STEPS, Mistake, check_number

Op = Literal[
    "leaf",  # a part of the answer or a hidden number, which `data` names
    "sum",  # `data` has a weight for each argument, then a constant
    "within",  # whether the argument lies between the two numbers of `data`
    "not",
    "all",
    "cases",  # conditions and values by turns. At most one condition holds, and if none does the value is never used
    "product",
    "extreme",  # the largest argument if `data` is 1, the smallest if it is -1
    "apply",  # `data` is a function of the arguments
    "over",  # the argument divided by `data`; it is never an argument itself
    "distinct",
    "distinct_if",  # conditions and numbers by turns: no two numbers are equal whose conditions hold
    "connected",  # whether the members are joined up; `data` has the neighbours of each, by place
    "flood",  # whether each place is a seed, then whether each step of `data` is open; it has no value of its own
    "flooded",  # whether the flood reaches the place in `data`
    "named",  # the condition in the argument, known to be that of the catalogue's constraint in `data`
]

_WHOLES = ("leaf", "distinct", "distinct_if", "connected", "flood", "flooded", "named")
_OF_NUMBERS = ("sum", "product", "extreme", "apply", "over")
_WITH_CONSTANTS = ("cases", "product", "extreme", "apply", "distinct", "distinct_if")
_STEPS_OF_TERM = 12
_STEPS_BETWEEN_LOOKS = 20_000
_IN_A_BROWSER = sys.platform == "emscripten"
serial_of = attrgetter("serial")


class Term:
    """`inputs` are the one or two terms of which it is a plain function, as far down as possible; else empty."""

    __slots__ = ("args", "data", "domain", "high", "inputs", "is_truth", "itself", "low", "op", "serial")

    op: Op
    args: tuple[Any, ...]
    data: Any
    low: int
    high: int
    is_truth: bool
    domain: Sequence[int]
    inputs: tuple["Term", ...]
    serial: int
    itself: "Term"


Number = int | Term
"""Truth values are numbers too."""
Guarded = tuple[Number, Number]
"""A condition, and a number that counts only if it holds."""


def low_of(number: Number) -> int:
    return number.low if isinstance(number, Term) else number


def high_of(number: Number) -> int:
    return number.high if isinstance(number, Term) else number


def is_truth(number: Number) -> bool:
    return number.is_truth if isinstance(number, Term) else isinstance(number, bool)


def key_of(number: Number | Fraction) -> Hashable:
    """For a set or dict. Python gives -1 and -2 one hash, and so many large numbers, which a script could exploit."""
    if isinstance(number, int):
        return number if 0 <= number < 2**16 else number.to_bytes(48, signed=True)
    return number if isinstance(number, Term) else (Fraction, key_of(number.numerator), key_of(number.denominator))


def over(numerator: int, denominator: int) -> Any:
    """A `Fraction`, unless it is whole."""
    return Fraction(numerator, denominator) if numerator % denominator else numerator // denominator


def possible(number: Number) -> Sequence[int]:
    """All that it could be, and perhaps more."""
    if not isinstance(number, Term):
        return (number,)
    if number.op == "over":
        return [over(each, number.data) for each in possible(number.args[0])]
    if number.op == "sum" and len(number.args) == 1:
        weight, constant = number.data
        return tuple(sorted(weight * each + constant for each in possible(number.args[0])))
    if not number.domain and number.high - number.low >= MAX_CASES:
        raise Mistake(f"this number could have more than {MAX_CASES:,} values, and each would have to be tried")
    return number.domain or range(number.low, number.high + 1)


class Graph:
    """Makes each term once, so that equal terms are identical. It also counts the steps of the run that it serves."""

    def __init__(self, steps: float = MAX_STEPS) -> None:
        self.steps_left = steps
        self._watcher: Callable[[float], object] | None = None
        self._made: dict[tuple[Any, ...], Term] = {}
        self._images: dict[tuple[Any, ...], Sequence[int]] = {}
        self._negations: dict[Term, Term] = {}
        self._equalities: dict[tuple[Term, float], Number] = {}

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            if self._watcher is None:
                raise Mistake(f"the script takes more than {MAX_STEPS:,} steps, which is the limit; loop over less")
            taken, self.steps_left = _STEPS_BETWEEN_LOOKS - self.steps_left, _STEPS_BETWEEN_LOOKS
            self._watcher(taken)

    def watch(self, watcher: Callable[[float], object]) -> None:
        """In place of a limit on steps, tell this now and then how many were taken. It may raise."""
        self.steps_left, self._watcher = _STEPS_BETWEEN_LOOKS, watcher

    def forget(self) -> None:
        """Let go of the terms that nothing refers to, once no more are to be made."""
        self._made.clear()
        self._images.clear()
        self._negations.clear()
        self._equalities.clear()

    def make(
        self, op: Op, args: tuple[Any, ...], data: Hashable, low: int = 0, high: int = 1, domain: Sequence[int] = ()
    ) -> Term:
        """With the usual bounds and no domain, it is a truth value."""
        self.spend(4 + len(args))
        parts = tuple(map(key_of, args)) if op in _WITH_CONSTANTS else args
        key = op, parts, repr(data) if op == "sum" or op == "within" else data
        term = self._made.get(key)
        if term is None:
            self.spend(_STEPS_OF_TERM)
            term = self._made[key] = Term()
            term.op, term.args, term.data, term.low, term.high, term.domain = op, args, data, low, high, domain
            term.is_truth = low == 0 and high == 1 and not domain and op not in _OF_NUMBERS
            term.serial, term.inputs = len(self._made), () if op in _WHOLES else _inputs(args)
            if _IN_A_BROWSER:
                # Freeing a long chain by its counts would overflow the stack there. The collector frees one at a time.
                term.itself = term
            if not term.is_truth:
                check_number(max(high, -low))
        return term

    def leaf(self, name: tuple[Any, ...], domain: Sequence[int] = ()) -> Number:
        """One of the sorted numbers, or else a truth value."""
        if len(domain) == 1:
            return domain[0]
        return self.make("leaf", (), name, domain[0], domain[-1], domain) if domain else self.make("leaf", (), name)


def _inputs(args: tuple[Any, ...]) -> tuple[Term, ...]:
    if len(args) == 1 and type(args[0]) is Term:
        return args[0].inputs or args
    found: tuple[Term, ...] = ()
    for arg in args:
        if type(arg) is Term:
            for each in arg.inputs or (arg,):
                if each not in found:
                    found += (each,)
            if len(found) > 2:
                return tuple({arg: None for arg in args if type(arg) is Term}) if len(args) == 2 else ()
    return found
