"""Python's own functions, and those of itertools and math, as scripts have them. All but `next` give lists."""

import ast
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from padcheck.schemas.text import quoted
from padcheck.verifier.script import containers, lists, operators
from padcheck.verifier.script.limits import MAX_ITEMS, Mistake, check_size
from padcheck.verifier.script.lists import listed
from padcheck.verifier.script.operators import number, numbers, truth
from padcheck.verifier.script.run import NOTHING, Run
from padcheck.verifier.script.terms import Guarded, Number, Term, high_of, low_of
from padcheck.verifier.script.values import (
    Builtin,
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
    return run.settled([number(run, value) for value in values], work)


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
        return run.terms.count([number(run, value)])
    if not value.strip().removeprefix("-").isdecimal() or len(value) > 100:
        run.error(f"{quoted(value)} is no whole number")
    return int(value)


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
        found = ((run.terms.both(guard, own), item) for guard, part in parts for own, item in listed(run, part))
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
    if all(map(operators.is_numeric, items.values)):
        return run.terms.distinct(numbers(run, items, by_digit=True))
    return run.terms.equal(_len(run, containers.set_of(run, items)), lists.length(run, items))


@offered("number(cells)")
def _number(run: Run, *given: Value) -> Number:
    terms, total = run.terms, 0
    is_one_list = len(given) == 1 and not operators.is_numeric(given[0])
    for guard, digit in numbers(run, given[0] if is_one_list else Items(list(given)), by_digit=True):
        shift = 10 if high_of(digit) < 10 else terms.apply(_shift, digit)
        total = terms.choice(guard, terms.plus(terms.product((total, shift)), digit), total)  # type: ignore[assignment]
    return total


def _shift(digit: int) -> int:
    power: int = 10 ** len(str(abs(digit)))
    return power


# Truth


def _tested(run: Run, source: Value) -> Iterator[Guarded]:
    return ((guard, truth(run, item)) for guard, item in lists.each(run, source))


@offered("any(conditions)")
def _any(run: Run, source: Value, /) -> Number:
    return run.terms.any(containers.until(run, itertools.starmap(run.terms.both, _tested(run, source))))


@offered("all(conditions)")
def _all(run: Run, source: Value, /) -> Number:
    terms = run.terms
    faults = (terms.both(guard, terms.negated(holds)) for guard, holds in _tested(run, source))
    return terms.negated(terms.any(containers.until(run, faults)))


@offered("next(generator, default)")
def _next(run: Run, source: Value, default: Value = NOTHING, /) -> Value:
    values = []

    def guards() -> Iterator[Number]:
        for guard, value in lists.each(run, source):
            values.append(value)
            yield guard

    return first_or(run, zip(containers.until(run, guards()), values, strict=True), default)


def first_or(
    run: Run, options: Iterable[Option], default: Value, error: str = "there is nothing to choose from"
) -> Value:
    terms, firsts = run.terms, []
    none_yet: Number = True
    for guard, value in options:
        firsts.append((terms.both(none_yet, guard), value))
        none_yet = terms.both(none_yet, terms.negated(guard))
    if default is NOTHING:
        run.error_if(none_yet, error)
    return run.merged([*firsts, (none_yet, default)])


# Order


@offered("min(numbers, key=None, default=...)")
def _min(run: Run, *given: Value, key: Value = None, default: Value = NOTHING) -> Value:
    return _extreme(run, given, key, default, is_max=False)


@offered("max(numbers, key=None, default=...)")
def _max(run: Run, *given: Value, key: Value = None, default: Value = NOTHING) -> Value:
    return _extreme(run, given, key, default, is_max=True)


def _extreme(run: Run, given: Sequence[Value], key: Value, default: Value, *, is_max: bool) -> Value:
    terms, items = run.terms, listed(run, given[0]) if len(given) == 1 else Items(list(given))
    if key is not None or not all(map(operators.is_numeric, items.values)):
        return first_or(run, _ranked(run, items, key, is_max, wanted=1), default)
    found = numbers(run, items)
    neutral = (
        min((low_of(n) for _, n in found), default=0) if is_max else max((high_of(n) for _, n in found), default=0)
    )
    values = [terms.choice(guard, each, neutral) for guard, each in found] or [0]
    best = terms.largest(values) if is_max else terms.smallest(values)
    return first_or(run, [(terms.any(guard for guard, _ in found), best)], default)


@offered("sorted(items, key=None, reverse=False)")
def _sorted(run: Run, source: Value, /, *, key: Value = None, reverse: Value = False) -> Value:
    items = listed(run, source)

    def one_way(is_reversed: bool) -> Items:
        if key is not None or not all(map(operators.is_numeric, items.values)):
            return items_of(_ranked(run, items, key, is_reversed), run.guard)
        return _in_order(run, numbers(run, items), is_reversed)

    return run.settled([truth(run, reverse)], one_way)


def _in_order(run: Run, found: list[Guarded], is_reversed: bool) -> Items:
    terms = run.terms
    if not any(type(each) is Term for _, each in found):
        terms.spend(2 * len(found))
        return items_of(sorted(found, key=lambda option: low_of(option[1]), reverse=is_reversed), run.guard)
    # A number that is not there sinks to the end.
    last = min(low_of(each) for _, each in found) if is_reversed else max(high_of(each) for _, each in found)
    ahead, behind = (terms.largest, terms.smallest) if is_reversed else (terms.smallest, terms.largest)
    row: list[Number] = []
    for guard, each in found:
        new = terms.choice(guard, each, last)
        row = [
            ahead([old, new]) if not place else behind([row[place - 1], ahead([old, new])])
            for place, old in enumerate(row)
        ] + [behind([*row[-1:], new])]
    size = terms.count(guard for guard, _ in found)
    return items_of(((terms.less(place, size), each) for place, each in enumerate(row)), run.guard)


def _ranked(run: Run, items: Items, key: Value, is_reversed: bool, wanted: int = MAX_ITEMS) -> list[Option]:
    """The items in the order of their keys, those with equal keys as they came."""
    terms = run.terms
    keyed = [(guard, item, item if key is None else run.under(guard, run.call, key, [item])) for guard, item in items]
    keyed = [row for row in keyed if row[2] is not NOTHING]
    try:
        terms.spend(4 * len(keyed))
        return [row[:2] for row in sorted(keyed, key=lambda row: _constant(run, row[2]), reverse=is_reversed)]
    except TypeError:
        pass

    def is_ahead(other: int, own: int) -> Number:
        first, second = (keyed[own][2], keyed[other][2]) if is_reversed else (keyed[other][2], keyed[own][2])
        both = terms.both(keyed[own][0], keyed[other][0])
        less = NOTHING if other == own else run.under(both, operators.less, run, first, second, int(other > own))
        return less is not NOTHING and terms.both(keyed[other][0], less)

    ranks = [terms.count(is_ahead(other, own) for other in range(len(keyed))) for own in range(len(keyed))]
    size, result = terms.count(guard for guard, _, _ in keyed), []
    for rank in range(min(high_of(size), wanted)):
        options = [(terms.both(row[0], terms.equal(own, rank)), row[1]) for own, row in zip(ranks, keyed, strict=True)]
        if any(guard is not False for guard, _ in options):
            result.append((terms.less(rank, size), run.merged(options)))
    return result


def _constant(run: Run, value: Value) -> Any:
    """Raises TypeError if the answer has a say in it."""
    run.terms.spend(1)
    if type(value) is Items and value.guards is None:
        return [_constant(run, item) for item in value.values]
    if type(value) not in (int, bool, str):
        raise TypeError
    return value


# Lists


@offered("len(items)")
def _len(run: Run, source: Value, /) -> Number:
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
        source = items_of(((guard, tuple_of(it.key, it.value)) for guard, it in lists.entries(source)), run.guard)
    for guard, pair in listed(run, source):
        if type(pair) is not Items or pair.guards is not None or len(pair.values) != 2:
            raise Mistake("a dict is made of pairs of a key and a value")
        containers.put(run, result, guard, *pair.values)
    return result


@offered("reversed(items)")
def _reversed(run: Run, source: Value, /) -> Items:
    return _list(run, lists.backward(run, listed(run, source)))  # type: ignore[no-any-return]


@offered("range(start, stop, step)")
def _range(run: Run, first: Value, second: Value = None, step: Value = 1, /) -> Value:
    def one_way(start: int, stop: int, step: int) -> Items:
        if not step:
            run.error("the step of a range cannot be 0")
        check_size((stop - start) // step)
        run.terms.spend(len(range(start, stop, step)) // 4)
        return Items(list(range(start, stop, step)), None, run.guard)

    return fixed(run, (0, first, step) if second is None else (first, second, step), one_way)


@offered("enumerate(items, start=0)")
def _enumerate(run: Run, source: Value, /, start: Value = 0) -> Items:
    items, first = listed(run, source), number(run, start)
    counted = zip(items, lists.places(run, items), strict=False)
    return items_of(
        ((guard, tuple_of(run.terms.plus(first, place), item)) for (guard, item), place in counted), run.guard
    )


@offered("zip(items, items)")
def _zip(run: Run, *sources: Value) -> Items:
    return _tuples(run, zip(*(lists.packed(run, listed(run, source)) for source in sources), strict=False))


@offered("map(function, items)")
def _map(run: Run, function: Value, source: Value, /) -> Items:
    results = ((guard, run.under(guard, run.call, function, [item])) for guard, item in listed(run, source))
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
            terms.spend(3)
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
        count = 1
        for pool in pools * times:
            check_size(count := count * len(pool))
        return _tuples(run, itertools.product(*pools * times))

    return fixed(run, [repeat], one_way)


def _tuples(run: Run, rows: Iterable[Sequence[Option]]) -> Items:
    result = Items([], None, run.guard)
    for row in rows:
        run.terms.spend(8 + len(row))
        result.append(run.terms.all(guard for guard, _ in row), Items([item for _, item in row], is_tuple=True))
    return result
