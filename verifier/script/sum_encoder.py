"""States a script's sums to the solver, each in the form that suits what it adds up."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

from padcheck.verifier.script.area_sizes import Area, areas_counted
from padcheck.verifier.script.terms import Guarded, Number, Term, Terms
from padcheck.verifier.solver.connectivity import radius
from padcheck.verifier.solver.model import FALSE, TRUE, Lit, Model, Var

Weighted = Sequence[tuple[int, Term]]
Parts = list[tuple[int, Var]]

_WIDEST_LADDER = 400
_WIDEST_RADIUS = 16


class SumEncoder:
    """`var` and `literal` give the solver's variable for a number, and its literal for a condition."""

    def __init__(
        self, model: Model, terms: Terms, var: Callable[[Number], Var], literal: Callable[[Number], Lit]
    ) -> None:
        self._model, self._terms, self._var, self._literal = model, terms, var, literal
        self._radii: dict[object, tuple[int, Var]] = {}
        self._wholes: dict[Term, list[tuple[Term, Callable[[], Parts]]]] = {}
        """Long sums that have a short form, under the first of their parts."""

    def require(self, weighted: Weighted, low: int, high: int, when: Lit) -> None:
        """If `when` holds, the sum lies between the two."""
        model = self._model
        self._bound_areas(weighted, low, high, when)
        weighted, parts, constant = self.by_digits(weighted)
        if when == TRUE and len(weighted) > 1:
            weighted, parts = self._digits_apart(weighted, parts)
        low, high = low - constant, high - constant
        bounds = [("=", low)] if low == high else [(">=", low), ("<=", high)]
        if when == TRUE and not parts and all(abs(weight) == 1 and part.is_truth for weight, part in weighted):
            lits = [weight * self._literal(part) for weight, part in weighted]
            for sign, bound in bounds:
                model.count(lits, sign, bound + sum(weight < 0 for weight, _ in weighted))
            return
        plain = [(weight, self._var(part)) for weight, part in weighted]
        width = sum(abs(weight) * (var.domain[-1] - var.domain[0]) for weight, var in plain)
        if width > _WIDEST_LADDER and 2 * sum(abs(weight) >= 10 for weight, _ in plain) >= len(plain):
            _place_by_place(model, plain + parts, low, high, when)
            return
        if when != TRUE and (low != high or len({weight for weight, _ in plain}) > 1):
            plain = self._with_totals(weighted)
        for sign, bound in bounds:
            model.linear(plain + parts, sign, bound, when=when)

    def total(self, weighted: Weighted, constant: int) -> Var:
        model, (rest, parts, more) = self._model, self.by_digits(weighted)
        total = model.total([*((weight, self._var(part)) for weight, part in rest), *parts])
        for area in areas_counted(model.board, weighted):
            if area.weight == 1 and len(area.members) == len(weighted):
                most = min(total.domain[-1] + more, _WIDEST_RADIUS)
                model.linear([self._radius(area, most), (-1, total)], "<=", more)
        return model.apply(lambda number: number + constant + more, total) if constant + more else total

    def _digits_apart(self, weighted: Weighted, parts: Parts) -> tuple[Weighted, Parts]:
        """A doubler counts as its digit and as that again. So stated, the sum knows which digits must differ."""
        rest, parts = [], list(parts)
        for weight, part in weighted:
            if multiples := _as_multiples(part):
                digit, condition, then, otherwise = multiples
                more = self._model.shared(Model.masked, self._var(digit), self._literal(condition))
                parts += [(weight * otherwise, self._var(digit)), (weight * (then - otherwise), more)]
            else:
                rest.append((weight, part))
        return rest, parts

    def _with_totals(self, weighted: Weighted) -> Parts:
        """The digits of each weight as one total, which holds whatever the condition, and so is sharper and shared."""
        digits: dict[int, list[Var]] = {}
        parts = []
        for weight, part in weighted:
            if part.op == "leaf" and part.data[0] == "digit":
                digits.setdefault(weight, []).append(self._var(part))
            else:
                parts.append((weight, self._var(part)))
        for weight, group in digits.items():
            is_short = len(group) <= len(self._model.digit_set)
            parts += [(weight, self._model.total(group))] if is_short else [(weight, var) for var in group]
        return parts

    # Areas in which no digit repeats

    def require_distinct(self, numbers: Sequence[Guarded]) -> None:
        """Their sum and their count then follow from which numbers are among them."""
        model, terms = self._model, self._terms
        members = [(self._literal(guard), self._var(number)) for guard, number in numbers]
        values = sorted({value for _, var in members for value in var.domain})
        model.formula.spend(len(values) * len(members))
        for value in values:
            holders = [(lit, var.eq(value)) for lit, var in members if FALSE not in (lit, var.eq(value))]
            flags = model.formula.flags(len(holders))
            model.formula.clauses += [[-lit, -holds, flag] for (lit, holds), flag in zip(holders, flags, strict=True)]
            model.count(flags, "<=", 1)

        def present(_: Model, value: int) -> Var:
            return model.bit(model.any_of(model.all_of([lit, var.eq(value)]) for lit, var in members))

        size = terms.count(guard for guard, _ in numbers)
        total = terms.count(terms.choice(guard, number, 0) for guard, number in numbers)
        self._note(total, lambda: [(value, model.shared(present, value)) for value in values])
        self._note(size, lambda: [(1, model.shared(present, value)) for value in values])
        if isinstance(size, Term) and size.op == "sum":
            self._bound_areas(list(zip(size.data, size.args, strict=False)), 0, len(values) - size.data[-1], TRUE)

    def _note(self, whole: Number, short: Callable[[], Parts]) -> None:
        if isinstance(whole, Term) and whole.op == "sum":
            self._wholes.setdefault(whole.args[0], []).append((whole, short))

    def by_digits(self, weighted: Weighted) -> tuple[Weighted, Parts, int]:
        """The sum with each long one in it that has a short form taken out, those short forms, and a constant."""
        left, parts, constant = {part: weight for weight, part in weighted}, [], 0
        for weight, first in weighted if self._wholes else ():
            for whole, short in self._wholes.get(first, ()):
                times = weight // whole.data[0]
                if all(left.get(part) == times * own for own, part in zip(whole.data, whole.args, strict=False)):
                    left = {part: weight for part, weight in left.items() if part not in whole.args}
                    parts += [(times * own, var) for own, var in short()]
                    constant -= times * whole.data[-1]
        return [(weight, part) for part, weight in left.items()], parts, constant

    # The sizes of areas

    def _bound_areas(self, weighted: Weighted, low: int, high: int, when: Lit) -> None:
        """What bounds the size of an area bounds how far it reaches."""
        for area in areas_counted(self._model.board, weighted):
            sign, members = (1 if area.weight > 0 else -1), set(area.members.values())
            rest = [(sign * weight, part) for weight, part in weighted if part not in members]
            bound = high if sign > 0 else -low
            most = (bound - sum(min(weight * it.low, weight * it.high) for weight, it in rest)) // abs(area.weight)
            if 0 < most <= _WIDEST_RADIUS and len(rest) <= _WIDEST_RADIUS:
                others = [(weight, self._var(part)) for weight, part in rest]
                self._model.linear([(abs(area.weight), self._radius(area, most)), *others], "<=", bound, when=when)

    def _radius(self, area: Area, most: int) -> Var:
        if self._radii.get(area.name, (-1, None))[0] < most:
            lits = {place: self._literal(member) for place, member in area.members.items()}
            self._radii[area.name] = most, radius(self._model.formula, lits, area.starts, area.before, most)
        return self._radii[area.name][1]


def _as_multiples(number: Term) -> tuple[Term, Number, int, int] | None:
    """A digit, a condition, and how many times the digit the number is where that holds and where it does not."""
    if number.op != "cases" or len(number.args) != 4:
        return None
    (rare, then), (usual, otherwise) = sorted((number.args[:2], number.args[2:]), key=lambda case: case[0].op == "not")
    (first, times), (second, usually) = _as_multiple(then), _as_multiple(otherwise)
    is_one_digit = isinstance(first, Term) and first is second and first.op == "leaf"
    return (first, rare, times, usually) if is_one_digit and usual.op == "not" and usual.args[0] is rare else None


def _as_multiple(number: Any) -> tuple[Any, int]:
    is_scaled = isinstance(number, Term) and number.op == "sum" and number.data[1:] == (0,)
    return (number.args[0], number.data[0]) if is_scaled else (number, 1)


def _place_by_place(model: Model, parts: Parts, low: int, high: int, when: Lit) -> None:
    """A sum of long numbers. Taken from the largest weight down, few totals are ever undecided."""
    parts = sorted(parts, key=lambda part: -abs(part[0]))
    ends = [sorted((weight * var.domain[0], weight * var.domain[-1])) for weight, var in parts]
    least, most = (list(accumulate((end[side] for end in reversed(ends)), initial=0))[::-1] for side in (0, 1))

    def step(state: tuple[int, int | None], number: int) -> tuple[int, int | None] | None:
        done, total = state[0] + 1, state[1]
        if total is not None:
            total += parts[done - 1][0] * number
            if total + least[done] > high or total + most[done] < low:
                return None
            if low <= total + least[done] and total + most[done] <= high:
                total = None
        return done, total

    start: tuple[int, int | None] = 0, 0
    model.automaton([var for _, var in parts], start, step, lambda state: True, when=when)
