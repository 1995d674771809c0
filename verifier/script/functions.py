"""Python's own functions, and those of itertools and math, as scripts have them. All but `next` give lists."""

import ast
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.verifier.script import containers, lists, operators
from padcheck.verifier.script.fractional import is_fraction
from padcheck.verifier.script.limits import Mistake, check_number, check_size
from padcheck.verifier.script.lists import listed
from padcheck.verifier.script.operators import number, numbers, truth, whole
from padcheck.verifier.script.ordering import extreme, first_or, in_order
from padcheck.verifier.script.run import NOTHING, Run
from padcheck.verifier.script.terms import Guarded, Number, high_of
from padcheck.verifier.script.values import (
    Builtin,
    Drawing,
    Either,
    Generator,
    Items,
    Keyed,
    Option,
    Value,
    Wording,
    items_of,
    tuple_of,
)

FUNCTIONS: dict[str, Builtin] = {}
Function = Callable[..., Value]
_EMPTY = Items([])


def offered(
    usage: str, *, splits: bool = True, among: dict[str, Builtin] = FUNCTIONS
) -> Callable[[Function], Function]:
    """Give scripts the function, under the name with which its usage starts."""

    def offer(function: Function) -> Function:
        among[usage.partition("(")[0]] = Builtin(usage, function, splits)
        return function

    return offer


def fixed(run: Run, values: Sequence[Value], work: Function) -> Value:
    """The work's value, for whole numbers that it needs to know."""
    return run.settled([whole(run, value) for value in values], work)


# Numbers


@offered("abs(number)")
def _abs(run: Run, value: Value, /) -> Number:
    return run.terms.absolute(number(run, value))


@offered("int(number or string)")
def _int(run: Run, value: Value = 0, /) -> Value:
    if type(value) is Wording:
        parts = [part for part, _ in value.parts]
        return run.settled(
            parts, lambda *each: _int(run, containers.text(run, operators.joined(run, [(it, "") for it in each])))
        )
    if type(value) is not str:
        terms, exact = run.terms, number(run, value)
        if not is_fraction(exact):
            return terms.count([exact])
        size = terms.quotient(terms.absolute(exact), 1)
        return terms.choice(terms.less(exact, 0), terms.minus(0, size), size)
    run.terms.spend(4 + len(value) // 4)
    try:
        found = int(value)
    except ValueError:
        run.error(f"{quoted(value)} is no whole number")
    check_number(found)
    return found


@offered("bool(value)")
def _bool(run: Run, value: Value = False, /) -> Number:
    return truth(run, value)


@offered("str(value)")
def _str(run: Run, value: Value, /) -> Value:
    return run.settled([operators.as_cell(run, value)], lambda each: operators.joined(run, [(each, "")]))


@offered("divmod(number, divisor)")
def _divmod(run: Run, first: Value, second: Value, /) -> Items:
    return tuple_of(*(operators.arithmetic(run, sign, first, second) for sign in (ast.FloorDiv, ast.Mod)))


@offered("sum(numbers, start=0)")
def _sum(run: Run, source: Value, /, start: Value = 0) -> Value:
    if type(start) is Items:
        parts = [(True, start), *listed(run, source)]
        run.terms.spend(4 * len(parts))
        found = (option for guard, part in parts for option in lists.each(run, part, guard))
        return items_of(found, run.guard, is_tuple=start.is_tuple)
    terms = run.terms
    return terms.count([number(run, start), *(terms.choice(guard, each, 0) for guard, each in numbers(run, source))])


@offered("prod(numbers, start=1)")
def _prod(run: Run, source: Value, /, start: Value = 1) -> Number:
    terms = run.terms
    return terms.product([number(run, start), *(terms.choice(guard, each, 1) for guard, each in numbers(run, source))])


@offered("distinct(cells or numbers)")
def _distinct(run: Run, *given: Value) -> Number:
    is_one_list = len(given) == 1 and not operators.is_numeric(given[0])
    items = listed(run, given[0]) if is_one_list else Items(list(given))
    if run.world.setting.has_second_digits:
        lists_of_digits = ((guard, run.under(guard, _digits_of, run, item)) for guard, item in items)
        both = (
            (run.terms.both(guard, is_held), digit)
            for guard, digits in lists_of_digits
            for is_held, digit in (() if digits is NOTHING else listed(run, digits))
        )
        items = items_of(both, run.guard)
    if all(map(operators.is_numeric, items.values)):
        return run.terms.distinct(numbers(run, items, by_digit=True))
    found = ((guard, operators.without_cells(run, item, by_digit=True)) for guard, item in items)
    return run.terms.equal(_len(run, containers.set_of(run, found)), lists.length(run, items))


def _digits_of(run: Run, item: Value) -> Value:
    """All that a cell holds. Anything else stands for itself."""
    if type(item) is Either:
        return run.each_way(item.options, lambda option: _digits_of(run, option))
    cell = item.cell if type(item) is Drawing else item
    return items_of(run.world.digits(run, cell) if type(cell) is Cell else [(True, item)], run.guard)


@offered("number(cells)")
def _number(run: Run, *given: Value) -> Number:
    terms = run.terms
    total: Number = 0
    is_one_list = len(given) == 1 and not operators.is_numeric(given[0])
    for guard, digit in numbers(run, given[0] if is_one_list else Items(list(given)), by_digit=True):
        shift = 10 if high_of(digit) < 10 else terms.apply(_shift, digit)
        total = terms.choice(guard, terms.plus(terms.product((total, shift)), digit), total)
    return total


def _shift(digit: int) -> int:
    power: int = 10 ** len(str(int(abs(digit))))
    return power


# Truth


def _tested(run: Run, source: Value) -> Iterator[Guarded]:
    for guard, item in lists.each(run, source):
        run.terms.spend(2)
        yield guard, truth(run, item)


@offered("any(conditions)")
def _any(run: Run, source: Value, /) -> Number:
    return run.terms.any(containers.until(run, itertools.starmap(run.terms.both, _tested(run, source))))


@offered("all(conditions)")
def _all(run: Run, source: Value, /) -> Number:
    terms = run.terms
    faults = (terms.both(guard, terms.negated(holds)) for guard, holds in _tested(run, source))
    return terms.negated(terms.any(containers.until(run, faults)))


@offered("next(generator, default)", splits=False)
def _next(run: Run, source: Value, default: Value = NOTHING, /) -> Value:
    if type(source) is Either:
        return run.each_way(source.options, lambda option: _next(run, option, default))
    values = []

    def guards() -> Iterator[Number]:
        for guard, value in lists.each(run, source):
            values.append(value)
            yield guard

    return first_or(run, zip(containers.until(run, guards()), values, strict=True), default)


# Order


@offered("min(numbers, key=None, default=...)")
def _min(run: Run, first: Value, /, *more: Value, key: Value = None, default: Value = NOTHING) -> Value:
    return extreme(run, Items([first, *more]) if more else listed(run, first), key, default, is_max=False)


@offered("max(numbers, key=None, default=...)")
def _max(run: Run, first: Value, /, *more: Value, key: Value = None, default: Value = NOTHING) -> Value:
    return extreme(run, Items([first, *more]) if more else listed(run, first), key, default, is_max=True)


@offered("sorted(items, key=None, reverse=False)")
def _sorted(run: Run, source: Value, /, *, key: Value = None, reverse: Value = False) -> Value:
    items = listed(run, source)
    return run.settled([truth(run, reverse)], lambda is_reversed: in_order(run, items, key, is_reversed))


# Lists


@offered("len(items)")
def _len(run: Run, source: Value, /) -> Number:
    if type(source) is Generator:
        raise Mistake("a generator has no length; write it in square brackets")
    if type(source) is Keyed:
        run.terms.spend(len(source.entries))
        return run.terms.count(entry.present for entry in source.entries.values())
    return lists.length(run, source if type(source) is Items and source.guards is None else listed(run, source))


@offered("list(items)")
def _list(run: Run, source: Value = _EMPTY, /) -> Items:
    return items_of(listed(run, source), run.guard)


@offered("tuple(items)")
def _tuple(run: Run, source: Value = _EMPTY, /) -> Items:
    return items_of(listed(run, source), run.guard, is_tuple=True)


@offered("set(items)")
def _set(run: Run, source: Value = _EMPTY, /) -> Keyed:
    return containers.set_of(run, listed(run, source))


@offered("dict(pairs)")
def _dict(run: Run, source: Value = _EMPTY, /) -> Keyed:
    result = Keyed(run.guard, is_set=False)
    if type(source) is Keyed and not source.is_set:
        source = items_of(((guard, tuple_of(it.key, it.value)) for guard, it in lists.entries(run, source)), run.guard)
    for guard, pair in listed(run, source):
        run.terms.spend(10)
        if (parts := run.under(guard, lists.unpacked, run, pair, 2)) is not NOTHING:
            containers.put(run, result, guard, *parts)
    return result


@offered("reversed(items)")
def _reversed(run: Run, source: Value, /) -> Items:
    return items_of(lists.backward(run, listed(run, source)), run.guard)


@offered("range(start, stop, step)")
def _range(run: Run, first: Value, second: Value = NOTHING, step: Value = 1, /) -> Value:
    def one_way(start: int, stop: int, step: int) -> Items:
        if not step:
            run.error("the step of a range cannot be 0")
        check_size((stop - start) // step)
        # Python keeps small numbers, and makes the others anew.
        count = len(range(start, stop, step))
        run.terms.spend(4 + (count // 3 if max(abs(start), abs(stop)) < 256 else 2 * count))
        return Items(list(range(start, stop, step)), None, run.guard)

    return fixed(run, (0, first, step) if second is NOTHING else (first, second, step), one_way)


@offered("enumerate(items, start=0)")
def _enumerate(run: Run, source: Value, /, start: Value = 0) -> Items:
    items, first = listed(run, source), number(run, start)
    run.terms.spend(6 + 6 * len(items.values))
    counted = zip(items, lists.places(run, items), strict=False)
    return items_of(
        ((guard, tuple_of(run.terms.plus(first, place), item)) for (guard, item), place in counted), run.guard
    )


@offered("zip(items, items)")
def _zip(run: Run, *sources: Value) -> Items:
    return _tuples(run, zip(*(lists.packed(run, listed(run, source)) for source in sources), strict=False))


@offered("map(function, items)")
def _map(run: Run, function: Value, source: Value, /, *more: Value) -> Items:
    rows = (
        ((it, row.values) for it, row in _zip(run, source, *more))
        if more
        else ((it, [item]) for it, item in listed(run, source))
    )
    results = ((guard, run.under(guard, run.call, function, args)) for guard, args in rows)
    return items_of((option for option in results if option[1] is not NOTHING), run.guard)


@offered("pairwise(items)")
def _pairwise(run: Run, source: Value, /) -> Items:
    terms, items = run.terms, listed(run, source)
    if items.closed and items.guards is None:
        items = Items(items.values + items.values[:1])
    options, pairs = list(items), Items([], None, run.guard)
    for place, (guard, first) in enumerate(options):
        for later in range(place + 1, len(options)):
            own, second = options[later]
            terms.spend(8)
            pairs.append(terms.both(guard, own), tuple_of(first, second))
            if (guard := terms.both(guard, terms.negated(own))) is False:
                break
    return pairs


@offered("combinations(items, size)")
def _combinations(run: Run, source: Value, /, r: Value) -> Value:
    return _arrangements(run, listed(run, source), r, math.comb, itertools.combinations)


@offered("permutations(items, size)")
def _permutations(run: Run, source: Value, /, r: Value = None) -> Value:
    items = listed(run, source)
    return _arrangements(run, items, lists.length(run, items) if r is None else r, math.perm, itertools.permutations)


def _arrangements(run: Run, items: Items, size: Value, how_many: Callable[[int, int], int], arrange: Function) -> Value:
    def one_way(size: int) -> Items:
        if size < 0:
            run.error("the size cannot be negative")
        run.terms.spend(16 + len(items.values))
        if size > len(items.values):
            return Items([], None, run.guard)
        # The count itself takes long to work out if it is huge, and then it is beyond the limit anyway.
        check_size(
            how_many(len(items.values), min(size, 20 if how_many is math.perm else len(items.values) - size, 20))
        )
        return _tuples(run, arrange(list(items), size))

    return fixed(run, [size], one_way)


@offered("product(items, items, repeat=1)")
def _product(run: Run, *sources: Value, repeat: Value = 1) -> Value:
    pools = [list(listed(run, source)) for source in sources]

    def one_way(times: int) -> Items:
        if times < 0:
            run.error("repeat cannot be negative")
        check_size(times * max(len(pools), 1))
        run.terms.spend(len(pools) * times)
        if times and not all(pools):
            return Items([], None, run.guard)
        count = 1
        for pool in pools * times:
            check_size(count := count * len(pool))
        return _tuples(run, itertools.product(*pools * times))

    return fixed(run, [repeat], one_way)


def _tuples(run: Run, rows: Iterable[Sequence[Option]]) -> Items:
    result = Items([], None, run.guard)
    for row in rows:
        run.terms.spend(8 + len(row))
        guards, values = zip(*row, strict=True) if row else ((), ())
        is_sure = guards.count(True) == len(guards)
        result.append(is_sure or run.terms.all(guards), Items(list(values), is_tuple=True))
    return result
