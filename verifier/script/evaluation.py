"""What terms come to once some or all of the answer is known."""

import math
from collections.abc import Callable, Hashable, Sequence
from itertools import product, repeat
from operator import add, mul
from typing import Any

from padcheck.verifier.script import floods
from padcheck.verifier.script.fractional import Fractional
from padcheck.verifier.script.limits import Mistake
from padcheck.verifier.script.terms import Number, Term, Terms, beneath, possible, quotient, remainder

_LARGEST_TABLE = 400


class Allowance:
    """For work that only makes a result sharper, and that many failures over the same terms would repeat."""

    def __init__(self, work: int) -> None:
        self.left = work

    def covers(self, work: int) -> bool:
        self.left -= work
        return self.left >= 0


class Filling:
    """Makes terms again with what `known` says of their leaves. What stays open is a term of `self.terms`."""

    def __init__(self, known: Callable[[tuple[Any, ...]], int | None], sort: type[Terms] = Terms) -> None:
        self.terms = sort(math.inf)
        self._known = known
        self._filled: dict[Term, Any] = {}
        self._tables = Allowance(3_000_000)
        self.explaining = Allowance(1_000_000)

    def of(self, number: Number) -> Number:
        if not isinstance(number, Term):
            return number
        filled = self._filled
        if number not in filled:
            for term in beneath([number], filled.__contains__):
                filled[term] = self._again(term, [filled[arg] if type(arg) is Term else arg for arg in term.args])
        result: Number = filled[number]
        return result

    def is_certain(self, condition: Number) -> bool:
        """Of a filled one. Bounds have decided most; what hangs on one or two open numbers is tried for all values."""
        if not isinstance(condition, Term):
            return bool(condition)
        rows = math.prod(each.high - each.low + 1 for each in condition.inputs)
        if not condition.inputs or rows > _LARGEST_TABLE or self._tables.left < 0:
            return False
        parts = beneath([condition], condition.inputs.__contains__)
        if not self._tables.covers((rows + 20) * sum(len(part.args) for part in parts)):
            return False
        return all(result for _, result in table_of(condition, list(map(possible, condition.inputs))))

    def _again(self, term: Term, args: list[Any]) -> Any:
        terms, data = self.terms, term.data
        match term.op:
            case "leaf":
                known = self._known(data)
                return terms.leaf(data, term.domain) if known is None else known
            case "within":
                return terms.within(args[0], *data)
            case "sum":
                return terms.sum(zip(data, args, strict=False), data[-1])
            case "not":
                return terms.negated(args[0])
            case "all":
                return terms.all(args)
            case "cases":
                if all(guard is False for guard in args[::2]):
                    return args[1]
                return terms.cases(zip(args[::2], args[1::2], strict=True))
            case "product":
                return terms.product(args)
            case "extreme":
                return terms.largest(args) if data > 0 else terms.smallest(args)
            case "apply":
                own: Any = {abs: terms.absolute, quotient: terms.quotient, remainder: terms.remainder}.get(data)
                try:
                    return own(*args) if own else terms.apply(data, *args)
                except Mistake:
                    # An argument that had a list of values may have become a sum, which has only bounds.
                    return terms.make("apply", tuple(args), data, term.low, term.high, term.domain)
            case "over" if isinstance(terms, Fractional):
                return terms.over(args[0], data)
            case "distinct":
                return terms.distinct([(True, arg) for arg in args])
            case "distinct_if":
                return terms.distinct(list(zip(args[::2], args[1::2], strict=True)))
            case "connected":
                return floods.connected(terms, args, data)
            case "flood":
                size = len(args) - len(data)
                return floods.flood(terms, args[:size], zip(data, args[size:], strict=True))
            case "flooded":
                return args[0][data]
            case "named":
                return terms.make("named", (args[0],), data) if isinstance(args[0], Term) else args[0]


def form_of(term: Term) -> Hashable:
    """The same for terms that are the same function of their inputs, and so have the same table."""
    places = {each: place for place, each in enumerate(term.inputs)}
    steps = []
    for each in beneath([term], term.inputs.__contains__):
        steps.append((each.op, each.data, *((places[arg],) if type(arg) is Term else arg for arg in each.args)))
        places[each] = len(places)
    return tuple(steps)


def table_of(term: Term, domains: Sequence[Sequence[int]]) -> list[tuple[tuple[int, ...], int]]:
    """Each combination of the values of the term's inputs, with what the term then is."""
    rows = list(product(*domains))
    columns: dict[Term, Any] = dict(zip(term.inputs, zip(*rows, strict=True), strict=True))
    for each in beneath([term], columns.__contains__):
        args = [columns[arg] if type(arg) is Term else [arg] * len(rows) for arg in each.args]
        columns[each] = _column(each, args)
    return list(zip(rows, columns[term], strict=True))


def _column(term: Term, args: list[Any]) -> list[Any]:
    match term.op:
        case "sum":
            column: Any = repeat(term.data[-1])
            for weight, arg in zip(term.data, args, strict=False):
                column = list(map(add, column, map(mul, repeat(weight), arg)))
            return list(column)
        case "within":
            low, high = term.data
            return [low <= number <= high for number in args[0]]
        case "not":
            return [not number for number in args[0]]
        case "all":
            return list(map(all, zip(*args, strict=True)))
        case "cases":
            column = args[1]
            for guards, numbers in zip(args[2::2], args[3::2], strict=True):
                column = [new if guard else old for guard, new, old in zip(guards, numbers, column, strict=True)]
            return list(column)
        case "product":
            return list(map(math.prod, zip(*args, strict=True)))
        case "extreme":
            return list(map(max if term.data > 0 else min, *args))
        case _:
            return list(map(term.data, *args))
