"""The first, least and greatest of a list, and its order, where the answer may decide them."""

from collections.abc import Iterable
from typing import Any

from padcheck.verifier.script import operators
from padcheck.verifier.script.limits import MAX_ITEMS
from padcheck.verifier.script.operators import numbers
from padcheck.verifier.script.run import NOTHING, Run
from padcheck.verifier.script.terms import Guarded, Number, Term, high_of, low_of
from padcheck.verifier.script.values import Items, Option, Value, items_of


def first_or(
    run: Run, options: Iterable[Option], default: Value, error: str = "there is nothing to choose from"
) -> Value:
    terms, firsts = run.terms, []
    none_yet: Number = True
    for guard, value in options:
        terms.spend(2)
        firsts.append((terms.both(none_yet, guard), value))
        none_yet = terms.both(none_yet, terms.negated(guard))
    if default is NOTHING:
        run.error_if(none_yet, error)
    return run.merged([*firsts, (none_yet, default)])


def extreme(run: Run, items: Items, key: Value, default: Value, *, is_max: bool) -> Value:
    terms = run.terms
    terms.spend(20 + 3 * len(items.values))
    if key is not None or not all(map(operators.is_numeric, items.values)):
        return first_or(run, _ranked(run, items, key, is_max, wanted=1), default)
    found = numbers(run, items)
    neutral = (
        min((low_of(n) for _, n in found), default=0) if is_max else max((high_of(n) for _, n in found), default=0)
    )
    values = [terms.choice(guard, each, neutral) for guard, each in found] or [0]
    best = terms.largest(values) if is_max else terms.smallest(values)
    return first_or(run, [(terms.any(guard for guard, _ in found), best)], default)


def in_order(run: Run, items: Items, key: Value, is_reversed: bool) -> Items:
    run.terms.spend(16 + 3 * len(items.values))
    if key is not None or not all(map(operators.is_numeric, items.values)):
        return items_of(_ranked(run, items, key, is_reversed), run.guard)
    return _numbers_in_order(run, numbers(run, items), is_reversed)


def _numbers_in_order(run: Run, found: list[Guarded], is_reversed: bool) -> Items:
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
    if key is None:
        found = ((guard, run.under(guard, operators.without_cells, run, item)) for guard, item in items)
        keyed = [(guard, item, item) for guard, item in found]
    else:
        keyed = [(guard, item, run.under(guard, run.call, key, [item])) for guard, item in items]
    keyed = [row for row in keyed if row[2] is not NOTHING]
    try:
        terms.spend(4 * len(keyed))
        return [row[:2] for row in sorted(keyed, key=lambda row: _constant(run, row[2]), reverse=is_reversed)]
    except TypeError:
        pass

    def is_ahead(other: int, own: int) -> Number:
        terms.spend(8)
        first, second = (keyed[own][2], keyed[other][2]) if is_reversed else (keyed[other][2], keyed[own][2])
        both = terms.both(keyed[own][0], keyed[other][0])
        less = NOTHING if other == own else run.under(both, operators.less, run, first, second, int(other > own))
        return less is not NOTHING and terms.both(keyed[other][0], less)

    ranks = [terms.count(is_ahead(other, own) for other in range(len(keyed))) for own in range(len(keyed))]
    size, result = terms.count(guard for guard, _, _ in keyed), []
    for rank in range(min(high_of(size), wanted)):
        terms.spend(2 * len(keyed))
        options = [(terms.both(row[0], terms.equal(own, rank)), row[1]) for own, row in zip(ranks, keyed, strict=True)]
        if any(guard is not False for guard, _ in options):
            result.append((terms.less(rank, size), run.merged(options)))
    return result


def _constant(run: Run, value: Value) -> Any:
    """Raises TypeError if the answer has a say in it."""
    run.terms.spend(4 + len(value) // 20 if type(value) is str else 3)
    if type(value) is Items and value.guards is None:
        return (tuple if value.is_tuple else list)(_constant(run, item) for item in value.values)
    if type(value) not in (int, bool, str):
        raise TypeError
    return value
