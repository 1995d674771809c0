"""Going through, indexing and slicing lists whose items or length depend on the answer."""

from collections.abc import Iterator
from itertools import zip_longest

from padcheck.schemas.geometry import Cell
from padcheck.schemas.puzzle import Layer
from padcheck.verifier.script.run import NOTHING, Run
from padcheck.verifier.script.terms import Number, Term, high_of, low_of
from padcheck.verifier.script.values import Drawing, Either, Generator, Items, Keyed, Option, Value, items_of


def each(run: Run, source: Value) -> Iterator[Option]:
    """As a loop sees it: a generator is worked out as far as it is read, and a list may grow meanwhile."""
    if type(source) is Generator:
        yield from run.stream(source)
        return
    items, place = listed(run, source), 0
    while place < len(items.values):
        yield True if items.guards is None else items.guards[place], items.values[place]
        place += 1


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
        items = items_of(((guard, entry.key) for guard, entry in entries(source)), run.guard)
    elif sort is str:
        items = Items(list(source), None, run.guard)
    elif sort is Layer and source.type != "regions" and not source.marks:
        items = items_of(((run.world.mark(source, cell), cell) for cell in run.world.board.cells), run.guard)
    else:
        run.wrong(source, "a list")
    run.terms.spend(len(items.values))
    return items


def entries(keyed: Keyed) -> list[Option]:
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
        alike: dict[object, tuple[Option, list[Number]]] = {}
        for (guard, _), option in zip(lists, column, strict=True):
            if option:
                own, value = option
                key = own, value if type(value) in (int, Cell) else (id(value),)
                alike.setdefault(key, (option, []))[1].append(guard)
        for (own, value), guards in alike.values():
            result.append(own if len(guards) == len(lists) else terms.both(own, terms.any(guards)), value)
    return result


def length(run: Run, items: Items) -> Number:
    return len(items.values) if items.guards is None else run.terms.count(items.guards)


def places(run: Run, items: Items) -> list[Number]:
    """For each item, how many are there before it."""
    if items.guards is None:
        return list(range(len(items.values)))
    found: list[Number] = [0]
    for guard in items.guards[:-1]:
        found.append(run.terms.plus(found[-1], guard))
    return found


def backward(run: Run, items: Items) -> Items:
    return Items(items.values[::-1], items.guards and items.guards[::-1], run.guard, is_tuple=items.is_tuple)


def at_index(run: Run, items: Items, index: Number) -> list[Number]:
    """For each item, whether the index names it. It is an error if it names none."""
    terms, size = run.terms, length(run, items)
    terms.spend(len(items.values))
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
        terms.spend(len(before))
        options = [
            (terms.both(guard, terms.equal(before[place], index)), value) for place, (guard, value) in enumerate(items)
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


def sliced(run: Run, items: Items, start: int | None, stop: int | None, step: int | None) -> Value:
    terms = run.terms
    if step == 0:
        run.error("the step of a slice cannot be 0")
    if items.guards is None:
        values = items.values[start:stop:step]
        terms.spend(len(values))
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
