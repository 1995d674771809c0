"""States terms to the solver.

A condition that must hold is stated as it is, since the solver makes far more of a sum that is not conditional. Any
other gets a literal, which is tied to it only in the directions that are used.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial, reduce
from operator import mul

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import around
from padcheck.verifier.script.digit_counts import DigitCounts, is_equality
from padcheck.verifier.script.evaluation import form_of, table_of
from padcheck.verifier.script.sum_encoder import SumEncoder
from padcheck.verifier.script.terms import Number, Term, Terms, high_of, low_of
from padcheck.verifier.solver import connectivity
from padcheck.verifier.solver.drawn_layers import Route
from padcheck.verifier.solver.formula import Table
from padcheck.verifier.solver.model import FALSE, TRUE, Lit, Model, Var

_NARROW = 40
_LARGEST_TABLE = 400


class Encoder:
    """`answer_part` gives the model's own variable or literal for a leaf that is not hidden.

    `by_hand` states a constraint of the catalogue in its own way, if it has a better one, and says whether it did.
    """

    def __init__(
        self,
        model: Model,
        terms: Terms,
        answer_part: Callable[[Term], Var | Lit],
        by_hand: Callable[[Constraint], bool] = lambda clue: False,
    ) -> None:
        self._model, self._terms, self._answer_part, self._by_hand = model, terms, answer_part, by_hand
        self._vars: dict[Number, Var] = {}
        self._exact: dict[Term, Lit | None] = {}
        self._flags: dict[Term, Lit] = {}
        self._floods: dict[Term, list[Lit]] = {}
        self._stated: set[tuple[Term, bool, Lit]] = set()
        routes = (layer for layer in model.drawn.values() if isinstance(layer, Route) and layer.move == "orthogonal")
        self._connected = {tuple(route.on.values()) for route in routes}
        self._groups: dict[frozenset[Term], tuple[Number, ...]] = {}
        self._extremes: dict[tuple[frozenset[Term], int], Var] = {}
        self._tables: dict[Hashable, list[tuple[tuple[int, ...], int]]] = {}
        self._sums = SumEncoder(model, terms, self._var, self._literal)
        self._digit_counts = DigitCounts(terms, lambda number: model.formula.first_houses.get(self._var(number)))
        # Work is put off rather than recursed into, since chains of terms can be long.
        self._waiting: list[Callable[[], None]] = []

    def require(self, condition: Number, when: Lit = TRUE) -> None:
        if isinstance(condition, Term):
            self._ask(condition, True, when)
        elif not condition:
            self._model.require(-when)
        self._finish()

    def variable(self, number: Number) -> Var:
        var = self._var(number)
        self._finish()
        return var

    def _finish(self) -> None:
        while self._waiting:
            self._model.formula.spend(8)
            self._waiting.pop()()

    # Conditions

    def _ask(self, term: Term, holds: bool, when: Lit) -> None:
        if term.op == "not":
            term, holds = term.args[0], not holds
        if (term, holds, when) not in self._stated:
            self._stated.add((term, holds, when))
            self._waiting.append(partial(self._state, term, holds, when))

    def _implying(self, condition: Number, holds: bool = True) -> Lit:
        """A literal that can be true just where the condition is so."""
        if not isinstance(condition, Term):
            return TRUE if bool(condition) == holds else FALSE
        if condition.op == "not":
            return self._implying(condition.args[0], not holds)
        sign = 1 if holds else -1
        if (lit := self._own_literal(condition)) is not None:
            return sign * lit
        if condition not in self._flags:
            self._flags[condition] = self._model.flag()
        self._ask(condition, holds, sign * self._flags[condition])
        return sign * self._flags[condition]

    def _literal(self, condition: Number) -> Lit:
        self._implying(condition, False)
        return self._implying(condition)

    def _own_literal(self, term: Term) -> Lit | None:
        """For a condition that needs no flag of its own."""
        if term not in self._exact:
            lit: Lit | Var | None = None
            if term.op == "leaf":
                lit = self._model.flag() if term.data[0] == "hidden" else self._answer_part(term)
            elif term.op == "flooded":
                lit = self._flood(term.args[0])[term.data]
            elif _is_of_one(term):
                lit = (var := self._var(term.inputs[0])).where(self._images(term, var).__getitem__)
            self._exact[term] = lit.eq(1) if isinstance(lit, Var) else lit
        return self._exact[term]

    def _images(self, term: Term, var: Var) -> dict[int, int]:
        self._model.formula.spend(len(var.domain))
        return {row[0]: image for row, image in self._table(term, [var])}

    def _table(self, term: Term, variables: Sequence[Var]) -> list[tuple[tuple[int, ...], int]]:
        domains = tuple(var.domain for var in variables)
        if (key := (form_of(term), domains)) not in self._tables:
            self._tables[key] = table_of(term, domains)
        return self._tables[key]

    def _flood(self, flood: Term) -> list[Lit]:
        if flood not in self._floods:
            lits, size = list(map(self._literal, flood.args)), len(flood.args) - len(flood.data)
            steps = [(start, end, lit) for (start, end), lit in zip(flood.data, lits[size:], strict=True)]
            self._floods[flood] = connectivity.flooded(self._model.formula, lits[:size], steps)
        return self._floods[flood]

    def _state(self, term: Term, holds: bool, when: Lit) -> None:
        """If `when` holds, the term is so."""
        model, is_certain = self._model, holds and when == TRUE
        if (lit := self._own_literal(term)) is not None:
            model.require(lit if holds else -lit, when=when)
        elif term.op == "named":
            if not (is_certain and self._by_hand(term.data)):
                self._ask(term.args[0], holds, when)
        elif when == TRUE and not holds and is_equality(term):
            model.distinct(map(self._var, term.args[0].args))
        elif _is_of_two(term):
            variables = list(map(self._var, term.inputs))
            rows = self._table(term, variables)
            fitting = [row for row, result in rows if bool(result) == holds]
            model.formula.add(Table(tuple(variables), fitting, when), len(fitting))
        elif term.op == "all" and holds:
            for part in term.args:
                self._ask(part, True, when) if is_certain else model.require(self._implying(part), when=when)
        elif term.op == "all":
            model.require(*(self._implying(part, False) for part in term.args), when=when)
        elif term.op == "cases":
            for guard, value in zip(term.args[::2], term.args[1::2], strict=True):
                model.require(self._implying(guard, False), self._implying(value, holds), when=when)
        elif term.op == "distinct" and is_certain:
            model.distinct(map(self._var, term.args))
            self._groups[_open_parts(term)] = term.args
            self._note_runs(_open_parts(term))
        elif term.op == "distinct_if":
            numbers = list(zip(term.args[::2], term.args[1::2], strict=True))
            if is_certain and max(map(high_of, term.args)) - min(map(low_of, term.args)) <= _NARROW:
                self._sums.require_distinct(numbers)
            else:
                self._instead(self._terms.distinct_in_parts(numbers), holds, when)
        elif term.op == "distinct":
            self._instead(self._terms.distinct_in_parts([(True, part) for part in term.args]), holds, when)
        elif term.op == "connected":
            self._state_connected(term, holds, when)
        else:
            self._state_within(term, holds, when)

    def _note_runs(self, parts: frozenset[Term]) -> None:
        """So many different numbers within so many values take each of them, which a solver is slow to see."""
        low, high = self._extremes.get((parts, -1)), self._extremes.get((parts, 1))
        if low and high and (group := self._groups.pop(parts, None)):
            variables, formula = list(map(self._var, group)), self._model.formula
            formula.spend(len(low.domain) * len(group))
            for start in low.domain:
                run = range(start, start + len(group))
                if all(part in run for part in group if not isinstance(part, Term)):
                    outside = [-low.eq(start), high.ge(run.stop)]
                    takers = ([var.eq(number) for var in variables] for number in run)
                    formula.clauses += [outside + lits for lits in takers if TRUE not in lits]

    def _instead(self, condition: Number, holds: bool, when: Lit) -> None:
        if isinstance(condition, Term):
            self._ask(condition, holds, when)
        elif bool(condition) != holds:
            self._model.require(-when)

    def _state_connected(self, term: Term, holds: bool, when: Lit) -> None:
        model, members = self._model, tuple(map(self._literal, term.args))
        (connectivity.require_connected if holds else connectivity.require_apart)(
            model.formula, members, term.data, when
        )
        if holds and when == TRUE and term.data == around(model.board, "orthogonal"):
            self._connected.add(members)
            if tuple(-lit for lit in members) in self._connected:
                model.count(connectivity.note_both_connected(model.formula, model.board, members), "<=", 2)

    def _state_within(self, term: Term, holds: bool, when: Lit) -> None:
        terms, (number,), (low, high) = self._terms, term.args, term.data
        weighted, constant = _weighted(number)
        choices = [(weight, part) for weight, part in weighted if _is_choice_of_sums(part)]
        cases = self._digit_counts.digit_by_digit(weighted, constant)
        if not cases and len(choices) == 1 and (len(weighted) == 1 or len(choices[0][1].args) > 4):
            # One plain sum for each case, as for the first X cells.
            weight, choice = choices[0]
            rest = terms.sum([(1, number), (-weight, choice)])
            options = zip(choice.args[::2], choice.args[1::2], strict=True)
            cases = [(guard, terms.sum([(1, rest), (weight, value)])) for guard, value in options]
        if cases:
            for guard, total in cases:
                inside = terms.within(total, low, high)
                self._model.require(self._implying(guard, False), self._implying(inside, holds), when=when)
        elif holds:
            self._sums.require(weighted, low - constant, high - constant, when)
        elif high == number.high:
            self._sums.require(weighted, number.low - constant, low - 1 - constant, when)
        else:
            self._instead(terms.any((terms.less(number, low), terms.less(high, number))), True, when)

    # Numbers

    def _var(self, number: Number) -> Var:
        stack = [number] if number not in self._vars else []
        while stack:
            if waiting := [part for part in self._needed_first(stack[-1]) if part not in self._vars]:
                stack += waiting
            elif (top := stack.pop()) not in self._vars:
                self._vars[top] = self._new_var(top) if isinstance(top, Term) else self._model.variable([int(top)])
        return self._vars[number]

    def _needed_first(self, number: Number) -> Sequence[Number]:
        if isinstance(number, Term) and _is_long_sum(number):
            return [part for _, part in self._sums.by_digits(_weighted(number)[0])[0]]
        return _needed_by(number)

    def _new_var(self, term: Term) -> Var:
        model = self._model
        if term.is_truth:
            return model.bit(self._literal(term))
        if term.op == "leaf":
            var = model.variable(term.domain) if term.data[0] == "hidden" else self._answer_part(term)
            return var if isinstance(var, Var) else model.bit(var)
        if _is_long_sum(term):
            return self._sums.total(*_weighted(term))
        parts = [self._vars[part] for part in _needed_by(term)]
        if len(term.inputs) == 1:
            return model.apply(self._images(term, parts[0]).__getitem__, parts[0])
        if _is_of_two(term):
            images = dict(self._table(term, parts))
            return model.apply(lambda *row: images[row], *parts)
        if term.op == "product":
            return reduce(partial(model.apply, mul), parts)
        if term.op == "extreme":
            extreme = self._extremes[_open_parts(term), term.data] = _extreme(model, parts, term.data)
            self._waiting.append(partial(self._note_runs, _open_parts(term)))
            return extreme
        return model.apply(term.data, *parts) if term.op == "apply" else self._chosen(term, parts)

    def _chosen(self, term: Term, plain: list[Var]) -> Var:
        model, values = self._model, term.args[1::2]
        has_sums = len(plain) < len(values)
        if len(values) == 2 and not has_sums and 0 in values and _is_marked_or_not(*term.args[::2]):
            place = values.index(0)
            return model.masked(plain[1 - place], self._literal(term.args[2 - 2 * place]))
        domain = range(term.low, term.high + 1) if has_sums else {number for var in plain for number in var.domain}
        var = model.variable(domain)

        def link() -> None:
            for guard, value in zip(term.args[::2], values, strict=True):
                if _is_long_sum(value):
                    weighted, constant = _weighted(value)
                    parts = [(weight, self._var(part)) for weight, part in weighted]
                    model.linear([*parts, (-1, var)], "=", -constant, when=self._literal(guard))
                else:
                    model.equal(var, self._vars[value], when=self._literal(guard))
            for number in () if has_sums else var.domain:
                model.require(*(each.eq(number) for each in plain), when=var.eq(number))

        self._waiting.append(link)
        return var


def _is_marked_or_not(first: Term, second: Term) -> bool:
    pairs = (first, second), (second, first)
    return any(one.op == "leaf" and other.op == "not" and other.args[0] is one for one, other in pairs)


def _open_parts(term: Term) -> frozenset[Term]:
    return frozenset(part for part in term.args if isinstance(part, Term))


def _weighted(number: Term) -> tuple[list[tuple[int, Term]], int]:
    if number.op != "sum":
        return [(1, number)], 0
    return list(zip(number.data, number.args, strict=False)), number.data[-1]


def _is_long_sum(number: Number) -> bool:
    return isinstance(number, Term) and number.op == "sum" and len(number.inputs) != 1


def _is_choice_of_sums(term: Term) -> bool:
    return term.op == "cases" and len(term.inputs) != 1 and any(map(_is_long_sum, term.args[1::2]))


def _is_of_one(condition: Term) -> bool:
    """Whether it can be read off one variable. A sum is better bounded than given a variable."""
    inputs = condition.inputs
    return len(inputs) == 1 and inputs[0].op != "sum" and not _is_choice_of_sums(inputs[0])


def _is_of_two(term: Term) -> bool:
    """Whether a table of two variables states it best."""
    if len(term.inputs) != 2 or all(each.is_truth for each in term.inputs) or term.op in ("sum", "extreme"):
        return False
    if term.op in ("all", "cases") and not any(type(arg) is Term and len(arg.inputs) == 2 for arg in term.args):
        return False
    sizes = [len(each.domain) or each.high - each.low + 1 for each in term.inputs]
    is_small = max(sizes) <= _NARROW and math.prod(sizes) <= _LARGEST_TABLE
    return is_small and not any(each.op == "sum" or _is_choice_of_sums(each) for each in term.inputs)


def _needed_by(number: Number) -> Sequence[Number]:
    """The terms whose variables must be there before its own."""
    if not isinstance(number, Term):
        return ()
    if number.is_truth:
        return number.inputs if _is_of_one(number) else ()
    if len(number.inputs) == 1 or _is_of_two(number):
        return number.inputs
    return [value for value in number.args[1::2] if not _is_long_sum(value)] if number.op == "cases" else number.args


def _extreme(model: Model, parts: list[Var], sign: int) -> Var:
    """The largest, or with a negative sign the smallest."""
    floor = max(min(sign * number for number in var.domain) for var in parts)
    result = model.variable({number for var in parts for number in var.domain if sign * number >= floor})
    reaches = Var.ge if sign > 0 else Var.le
    model.formula.spend(len(result.domain) * (len(parts) + 2))
    for number, is_it in result.literals.items():
        model.formula.clauses.append([-is_it, *(var.eq(number) for var in parts)])
        if (reached := reaches(result, number)) != TRUE:
            each = [lit for var in parts if (lit := reaches(var, number)) != FALSE]
            model.formula.clauses += [[-reached, *each], *([-lit, reached] for lit in each)]
    return result
