"""Looking things up in lists, dicts, sets and layers, and putting things there."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Layer
from padcheck.verifier.script import lists
from padcheck.verifier.script.graph import key_of
from padcheck.verifier.script.limits import Mistake, check_size
from padcheck.verifier.script.operators import as_cell, equal, is_numeric, number, whole
from padcheck.verifier.script.run import NOTHING, Run, Unreachable
from padcheck.verifier.script.terms import Number, Term, possible
from padcheck.verifier.script.values import (
    NUMBERS,
    Drawing,
    Either,
    Entry,
    Items,
    Keyed,
    Option,
    Value,
    items_of,
    sort_of,
    tuple_of,
)

Key = tuple[Number, Hashable, Value]
"""A condition, the key that a value is if it holds, and that key as a script's value."""


def keys_of(run: Run, value: Value) -> list[Key]:
    value, terms = as_cell(run, value), run.terms
    terms.spend(6)
    if type(value) in (str, Cell, Drawing, type(None)):
        return [(True, value, value)]
    if type(value) in NUMBERS:
        cases = ((terms.equal(value, each), key_of(each), each) for each in possible(value))
        return [case for case in cases if case[0] is not False]
    if type(value) is Items and value.is_tuple and value.guards is not None:
        value = lists.by_length(run, value)
    if type(value) is Either:
        found = ((guard, key) for guard, each in value.options for key in keys_of(run, each))
        return [(terms.both(guard, own), plain, shown) for guard, (own, plain, shown) in found]
    if type(value) is not Items or not value.is_tuple:
        raise Mistake(f"{sort_of(value)} cannot be a key or a member of a set; a tuple can")
    # The first part keeps a tuple of two numbers from being taken for a cell.
    rows: list[tuple[Number, tuple[Any, ...], tuple[Value, ...]]] = [(True, (tuple,), ())]
    for part in value.values:
        options = keys_of(run, part)
        terms.spend(len(rows) * len(options) * (8 + len(rows[0][1])) if rows else 0)
        rows = [(terms.both(g, h), (*key, own), (*shown, it)) for g, key, shown in rows for h, own, it in options]
    return [(guard, key, tuple_of(*shown)) for guard, key, shown in rows if guard is not False]


def put(run: Run, keyed: Keyed, guard: Number, key: Value, value: Value = None) -> None:
    terms = run.terms
    for own, plain, shown in keys_of(run, key):
        terms.spend(6)
        if (when := terms.both(guard, own)) is False:
            continue
        old = keyed.entries.get(plain)
        if old is None:
            keyed.entries[plain], first = Entry(shown, when, value), when
            keyed.sorts.add(int if type(shown) in NUMBERS else type(shown))
        else:
            stays = terms.negated(when)
            merged = None if keyed.is_set else run.merged([(when, value), (stays, old.value)])
            keyed.entries[plain] = Entry(old.key, terms.any((old.present, when)), merged)
            first = not keyed.is_set and terms.both(when, terms.negated(old.present))
        if first is not False:
            keyed.order.append((first, plain))
            check_size(len(keyed.order))


def set_of(run: Run, options: Iterable[Option]) -> Keyed:
    members: dict[Hashable, tuple[Value, list[Number]]] = {}
    for guard, value in options:
        for own, plain, shown in keys_of(run, value):
            members.setdefault(plain, (shown, []))[1].append(run.terms.both(guard, own))
        check_size(len(members))
    result = Keyed(run.guard, is_set=True)
    for shown, guards in members.values():
        put(run, result, run.terms.any(guards), shown)
    return result


def _as_key(run: Run, keyed: Keyed, key: Value) -> Value:
    """Among numbers, a cell is its value."""
    return number(run, key) if keyed.sorts == {int} and is_numeric(key) else key


def found_in(run: Run, keyed: Keyed, key: Value) -> list[Option]:
    """The values under the key, each with the condition on which it is the one."""
    key = _as_key(run, keyed, key)
    if type(key) is Term or (type(key) in NUMBERS and Cell in keyed.sorts):
        run.terms.spend(3 * len(keyed.entries))
        hits = [
            (equal(run, key, each.key), each)
            for each in keyed.entries.values()
            if keyed.is_set or type(each.key) is not Cell
        ]
    else:
        hits = [(guard, keyed.entries[plain]) for guard, plain, _ in keys_of(run, key) if plain in keyed.entries]
    return [(run.terms.both(guard, entry.present), entry.value) for guard, entry in hits]


def matches(run: Run, source: Value, wanted: Value) -> Iterator[Number]:
    """For each item in turn, whether it is the wanted one."""
    wanted = as_cell(run, wanted)

    def is_wanted(item: Value) -> Number:
        return equal(run, item, wanted, by_place=True)

    for guard, item in lists.each(run, source):
        if type(item) is Cell and type(wanted) is Cell:
            yield item == wanted and guard
        else:
            run.terms.spend(4)
            is_it = run.under(guard, is_wanted, item)
            yield is_it is not NOTHING and run.terms.both(guard, is_it)


def until(run: Run, conditions: Iterable[Number]) -> list[Number]:
    """The conditions, each worked out only where none before it holds."""
    outer, found = run.guard, []
    run.terms.spend(4)
    try:
        for condition in conditions:
            found.append(condition)
            if condition is True:
                break
            if condition is not False:
                run.narrow(run.terms.negated(condition))
    except Unreachable:
        if run.guard is outer:
            raise
    finally:
        run.guard = outer
    return found


def contains(run: Run, source: Value, wanted: Value) -> Number:
    result: Number
    if type(source) is Either:
        result = run.each_way(source.options, lambda option: contains(run, option, wanted))
    elif type(source) is Keyed:
        result = run.terms.any(guard for guard, _ in found_in(run, source, wanted))
    elif type(source) is str:
        run.terms.spend(len(source))
        result = run.settled([wanted], lambda part: text(run, part) in source)
    elif type(source) is Items and source.guards is None and _are_all(run, source.values, type(wanted)):
        result = wanted in source.values
    else:
        result = run.terms.any(until(run, matches(run, source, wanted)))
    return result


def _are_all(run: Run, values: list[Value], sort: type) -> bool:
    """Whether they are all of the sort, and it is one for which Python's own search is right."""
    run.terms.spend(2 + len(values) // 4)
    return sort in (Cell, int) and {sort}.issuperset(map(type, values))


def text(run: Run, value: Value) -> str:
    if not isinstance(value, str):
        run.wrong(value, "a string")
    return value


def place(run: Run, value: Value) -> Cell:
    cell = as_cell(run, value)
    if not isinstance(cell, Cell):
        run.wrong(value, "a cell")
    return cell


def look_up(run: Run, source: Value, key: Value) -> Value:
    sort = type(source)
    if sort is Items:
        return lists.item_at(run, source, whole(run, key))
    if sort is Layer:
        return run.settled([key], lambda cell: run.world.look_up(run, source, place(run, cell)))
    if sort is Either:
        return run.each_way(source.options, lambda option: look_up(run, option, key))
    if sort in (Drawing, str):
        return lists.item_at(run, lists.listed(run, source), whole(run, key))
    if sort is not Keyed or source.is_set:
        run.wrong(source, "a list or dict")
    options = found_in(run, source, key)
    if len(options) == 1 and options[0][0] is True:
        return options[0][1]
    run.terms.spend(30)
    named = f" {quoted(str(key))}" if type(key) in (int, str, Cell) else ""
    run.error_if(run.terms.negated(run.terms.any(guard for guard, _ in options)), f"the dict has no such key{named}")
    return run.merged(options)


def cut(run: Run, source: Value, bounds: list[Value]) -> Value:
    def one_way(items: Value, start: int | None, stop: int | None, step: int | None) -> Value:
        if type(items) not in (Items, Drawing, str):
            run.wrong(items, "a list")
        part = lists.sliced(run, items if type(items) is Items else lists.listed(run, items), start, stop, step)
        return "".join(part.values) if type(items) is str else part

    def bound(value: Value) -> Value:
        if type(value) is Either:
            return run.each_way(value.options, bound)
        return None if value is None else whole(run, value)

    return run.settled([source, *map(bound, bounds)], one_way)


def store(run: Run, target: Value, key: Value, value: Value) -> None:
    if type(target) is Either:
        run.each_way(target.options, lambda option: store(run, option, key, value))
    elif type(target) is Keyed and not target.is_set:
        put(run, target, run.since(target.born), _as_key(run, target, key), value)
    elif type(target) is Items and not target.is_tuple:
        guard, index = run.since(target.born), whole(run, key)
        hits: Iterable[tuple[int, Number]]
        if target.guards is None and not isinstance(index, Term):
            lists.item_at(run, target, index)
            hits = [(index, True)]
        else:
            hits = enumerate(lists.at_index(run, target, index))
        for spot, is_it in hits:
            if (when := run.terms.both(guard, is_it)) is True:
                target.values[spot] = value
            elif when is not False:
                target.values[spot] = run.merged([(when, value), (run.terms.negated(when), target.values[spot])])
    else:
        run.wrong(target, "a list or dict")


def extend(run: Run, target: Items, options: Iterable[Option]) -> None:
    guard = run.since(target.born)
    run.terms.spend(2 * len(options := list(options)))
    for own, value in options:
        target.append(run.terms.both(guard, own), value)


def overwrite(run: Run, target: Items | Keyed, new: Value) -> None:
    """Give a list or set another content, in place."""
    guard, terms = run.since(target.born), run.terms
    content = [(terms.both(terms.negated(guard), own), value) for own, value in lists.listed(run, target)]
    content += [(terms.both(guard, own), value) for own, value in lists.listed(run, new)]
    terms.spend(2 * len(content))
    if isinstance(target, Keyed):
        members = set_of(run, content)
        target.entries, target.order, target.sorts = members.entries, members.order, members.sorts
    else:
        items = items_of(content, target.born)
        target.values[:], target.guards = items.values, items.guards
