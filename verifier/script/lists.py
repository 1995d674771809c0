"""Going through, indexing and slicing lists whose items or length depend on the answer."""

from collections.abc import Iterator
from itertools import zip_longest

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Layer
from padcheck.verifier.script.graph import key_of
from padcheck.verifier.script.run import NOTHING, Run
from padcheck.verifier.script.terms import Number, Term, high_of, low_of
from padcheck.verifier.script.values import Drawing, Either, Generator, Items, Keyed, Option, Value, items_of


def each(run: Run, source: Value, condition: Number = True) -> Iterator[Option]:
    """As a loop sees it: a generator is worked out as far as it is read, and a list may grow meanwhile.

    The source is read only where the condition holds.
    """
    if condition is not True:
        options = each(run, source)
        while (option := run.under(condition, next, options, NOTHING)) is not NOTHING:
            yield run.terms.both(condition, option[0]), option[1]
    elif type(source) is Generator:
        yield from run.stream(source)
    elif type(source) is Either and any(type(option) is Generator for _, option in source.options):
        for guard, option in source.options:
            yield from each(run, option, guard)
    else:
        items = listed(run, source)
        for place, value in enumerate(items.values):
            yield True if items.guards is None else items.guards[place], value


def listed(run: Run, source: Value) -> Items:
    """Its items, which for a list are the list itself."""
    sort = type(source)
    if sort is Items:
        items: Items = source
    elif sort is Generator:
        items = items_of(run.stream(source), run.guard)
    elif sort is Drawing:
        run.world.claim(run, source.mark)
        items = Items(list(source.cells), None, run.guard)
        items.closed = source.mark.closed and source.cells == source.mark.cells
    elif sort is Either:
        items = _interleaved(run, source)
    elif sort is Keyed:
        items = items_of(((guard, entry.key) for guard, entry in entries(run, source)), run.guard)
    elif sort is str:
        run.terms.spend(len(source))
        items = Items(list(source), None, run.guard)
    elif sort is Layer and source.type != "regions" and not source.marks:
        items = items_of(((run.world.mark(source, cell), cell) for cell in run.world.board.cells), run.guard)
    else:
        run.wrong(source, "a list")
    run.terms.spend(2 + len(items.values))
    return items


def entries(run: Run, keyed: Keyed) -> list[Option]:
    run.terms.spend(4 + 3 * max(len(keyed.entries), len(keyed.order)))
    if not keyed.is_set:
        return [(guard, keyed.entries[key]) for guard, key in keyed.order]
    found = list(keyed.entries.values())
    if keyed.sorts in ({int}, {Cell}):
        found.sort(key=lambda entry: entry.key)
    return [(entry.present, entry) for entry in found]


def _interleaved(run: Run, either: Either) -> Items:
    """The lists laid over each other, so that what they have in common is gone through once."""
    terms = run.terms
    lists = [
        (guard, items)
        for guard, value in either.options
        if (items := run.under(guard, listed, run, value)) is not NOTHING
    ]
    result = Items([], None, run.guard)
    for column in zip_longest(*(items for _, items in lists)):
        terms.spend(6 + 3 * len(column))
        alike: dict[object, tuple[Option, list[Number]]] = {}
        for (guard, _), option in zip(lists, column, strict=True):
            if option:
                own, value = option
                key = own, key_of(value) if type(value) is int else value if type(value) is Cell else (id(value),)
                alike.setdefault(key, (option, []))[1].append(guard)
        for (own, value), guards in alike.values():
            result.append(own if len(guards) == len(lists) else terms.both(own, terms.any(guards)), value)
    return result


def length(run: Run, items: Items) -> Number:
    if items.guards is None:
        return len(items.values)
    run.terms.spend(len(items.guards))
    return run.terms.count(items.guards)


def places(run: Run, items: Items) -> list[Number]:
    """For each item, how many are there before it."""
    if items.guards is None:
        return list(range(len(items.values)))
    found: list[Number] = [0]
    for guard in items.guards[:-1]:
        found.append(run.terms.plus(found[-1], guard))
    return found


def backward(run: Run, items: Items) -> Items:
    run.terms.spend(2 + len(items.values) // 2)
    return Items(items.values[::-1], items.guards and items.guards[::-1], run.guard, is_tuple=items.is_tuple)


def at_index(run: Run, items: Items, index: Number) -> list[Number]:
    """For each item, whether the index names it. It is an error if it names none."""
    terms, size = run.terms, length(run, items)
    terms.spend(20 + 5 * len(items.values))
    is_outside = terms.any((terms.less(size, index, 0), terms.less(terms.plus(size, index), 0)))
    run.error_if(is_outside, "the index is out of range")
    ahead = places(run, items) if high_of(index) >= 0 else None
    behind = places(run, backward(run, items))[::-1] if low_of(index) < 0 else None
    from_end = terms.minus(-1, index)
    return [
        terms.both(
            guard,
            terms.any(
                (
                    ahead is not None and terms.equal(index, ahead[place]),
                    behind is not None and terms.equal(from_end, behind[place]),
                )
            ),
        )
        for place, (guard, _) in enumerate(items)
    ]


def item_at(run: Run, items: Items, index: Number) -> Value:
    if items.guards is None and not isinstance(index, Term):
        if not -len(items.values) <= index < len(items.values):
            run.error(f"the index {index} is out of range for a list of {len(items.values)}; indexes start at 0")
        return items.values[index]
    return run.merged(zip(at_index(run, items, index), items.values, strict=True))


def packed(run: Run, items: Items) -> Items:
    """The same list with no gaps: only its end is open."""
    if items.guards is None:
        return items
    terms, size, before = run.terms, length(run, items), places(run, items)
    result = Items([], None, run.guard, is_tuple=items.is_tuple)
    for index in range(high_of(size)):
        terms.spend(4 + len(before))
        options = [
            (terms.both(guard, terms.equal(count, index)), value)
            for count, (guard, value) in zip(before, items, strict=False)
            if low_of(count) <= index <= high_of(count)
        ]
        if any(guard is not False for guard, _ in options):
            result.append(terms.less(index, size), run.merged(options))
    return result


def by_length(run: Run, items: Items) -> Value:
    """The list for each length that it could have."""
    if items.guards is None:
        return items
    size, values = length(run, items), packed(run, items).values
    return run.merged(
        (run.terms.equal(size, count), Items(values[:count], None, run.guard, is_tuple=items.is_tuple))
        for count in range(low_of(size), len(values) + 1)
    )


def unpacked(run: Run, source: Value, count: int, star: int | None = None) -> list[Value]:
    """So many values, of which the one in the place of the star is a list of all that is left over."""
    if type(source) is Items and source.guards is None and len(source.values) == count and star is None:
        return source.values[:]

    def one_way(whole: Value) -> Value:
        run.terms.spend(12)
        items = listed(run, whole)
        if items.guards is not None:
            return run.settled([by_length(run, items)], one_way)
        values = items.values
        if star is not None and (end := star + len(values) - count + 1) >= star:
            return Items([*values[:star], Items(values[star:end], None, run.guard), *values[end:]])
        if len(values) != count:
            run.error(f"{len(values)} items cannot be unpacked into {count} names")
        return items

    whole = run.each_way(source.options, one_way) if type(source) is Either else one_way(source)
    if type(whole) is not Either:
        return list(whole.values)
    return [run.merged((guard, it.values[place]) for guard, it in whole.options) for place in range(count)]


def sliced(run: Run, items: Items, start: int | None, stop: int | None, step: int | None) -> Value:
    terms = run.terms
    if step == 0:
        run.error("the step of a slice cannot be 0")
    if items.guards is None:
        values = items.values[start:stop:step]
        terms.spend(4 + len(values) // 2)
        return Items(values, None, run.guard, is_tuple=items.is_tuple)
    if (start, stop, step) == (None, None, -1):
        return backward(run, items)
    if step not in (None, 1):
        return run.settled([by_length(run, items)], lambda whole: sliced(run, whole, start, stop, step))
    ahead, behind = places(run, items), places(run, backward(run, items))[::-1]

    def is_from(bound: int, place: int) -> Number:
        return terms.less(bound, ahead[place], 0) if bound >= 0 else terms.less(behind[place], -bound)

    kept = (
        (terms.all((guard, is_from(start or 0, place), stop is None or terms.negated(is_from(stop, place)))), value)
        for place, (guard, value) in enumerate(items)
    )
    return items_of(kept, run.guard, is_tuple=items.is_tuple)
