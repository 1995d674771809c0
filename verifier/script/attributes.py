"""What follows a dot: the parts of cells and marks, and the methods of lists, dicts, sets, strings and layers."""

import re
from collections.abc import Callable
from functools import partial

from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.picture.selectors import cell_under, size_of
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Layer
from padcheck.verifier.script import containers, lists
from padcheck.verifier.script.containers import text
from padcheck.verifier.script.functions import offered
from padcheck.verifier.script.layers import AREA_METHODS, ROUTE_METHODS
from padcheck.verifier.script.limits import MAX_TEXT, Mistake, WrongArguments, check_text, near
from padcheck.verifier.script.operators import joined
from padcheck.verifier.script.ordering import first_or
from padcheck.verifier.script.run import NOTHING, Run
from padcheck.verifier.script.terms import Number, Term
from padcheck.verifier.script.values import Builtin, Drawing, Either, Items, Keyed, Value, items_of, sort_of, tuple_of

_LIST: dict[str, Builtin] = {}
_DICT: dict[str, Builtin] = {}
_SET: dict[str, Builtin] = {}
_STRING: dict[str, Builtin] = {}
_NUMBER = re.compile(r"-?[0-9]{1,30}")


def attribute(run: Run, owner: Value, name: str) -> Value:
    sort = type(owner)
    if sort is Either:
        return run.each_way(owner.options, lambda option: attribute(run, option, name))
    if sort is Drawing:
        run.world.claim(run, owner.mark)
        if name in _OF_MARK:
            run.terms.spend(8 + len(owner.mark.text) // 4)
            return _OF_MARK[name](run, owner.mark)
    if name in _OF_CELL and (sort is Cell or (sort is Drawing and owner.cell)):
        return _OF_CELL[name](run, owner if sort is Cell else owner.cell)
    methods = _methods(owner)
    if name in methods:
        method = methods[name]
        run.terms.spend(6)
        return Builtin(method.text, partial(_with_owner, method.function, owner), method.splits)
    if owner is None:
        run.error(f"None has no `.{name}`")
    known = [*methods, *(_OF_CELL if sort is Cell else _OF_MARK if sort is Drawing else ())]
    raise Mistake(f"{sort_of(owner)} has no `.{name}`{near(name, known)}")


def _with_owner(method: Callable[..., Value], owner: Value, run: Run, /, *args: Value, **keywords: Value) -> Value:
    return run.apply(method, "this method", [owner, *args], keywords)


def _methods(owner: Value) -> dict[str, Builtin]:
    if type(owner) is Drawing or (type(owner) is Items and owner.is_tuple):
        return {name: _LIST[name] for name in ("index", "count")}
    if type(owner) is Keyed:
        return _SET if owner.is_set else _DICT
    if type(owner) is Layer:
        return ROUTE_METHODS if owner.move else AREA_METHODS if owner.type == "regions" else {}
    return _LIST if type(owner) is Items else _STRING if type(owner) is str else {}


# Cells and marks


def number_on(mark: Mark) -> int | None:
    return int(mark.text) if _NUMBER.fullmatch(mark.text.strip()) else None


def paths_of(run: Run, mark: Mark) -> list[Items]:
    paths = []
    for cells in mark.paths or (mark.cells,):
        is_closed = len(cells) > 3 and cells[0] == cells[-1]
        paths.append(Items(list(cells[: len(cells) - is_closed]), None, run.guard))
        paths[-1].closed = is_closed
        run.terms.spend(len(cells))
    return paths


_OF_CELL: dict[str, Callable[[Run, Cell], Value]] = {
    "row": lambda run, cell: cell.row,
    "col": lambda run, cell: cell.col,
    "box": lambda run, cell: run.world.box_of(cell),
    "digit": lambda run, cell: run.world.digit(run, cell),
    "digits": lambda run, cell: items_of(run.world.digits(run, cell), run.guard),
    "value": lambda run, cell: run.world.value(run, cell),
}
_OF_MARK: dict[str, Callable[[Run, Mark], Value]] = {
    **dict.fromkeys(("label", "text"), lambda run, mark: mark.text.strip()[:MAX_TEXT]),
    "number": lambda run, mark: number_on(mark),
    "numbers": lambda run, mark: lists.listed(run, Items(list(map(int, _NUMBER.findall(mark.text))), None, run.guard)),
    "colour": lambda run, mark: mark.colour,
    "colours": lambda run, mark: Items(sorted({mark.colour, *mark.colours}), None, run.guard),
    "at": lambda run, mark: cell_under(mark),
    "shade": lambda run, mark: mark.shade,
    "shape": lambda run, mark: mark.shape,
    "size": lambda run, mark: size_of(mark),
    "angle": lambda run, mark: round(mark.angle),
    "closed": lambda run, mark: mark.closed,
    "direction": lambda run, mark: mark.direction and tuple_of(*mark.direction),
    "cells": lambda run, mark: lists.listed(run, Drawing(mark, mark.cells)),
    "bulb": lambda run, mark: Drawing(mark, mark.bulb) if mark.bulb else None,
    "paths": lambda run, mark: Items(paths_of(run, mark), None, run.guard),
}


# Lists


@offered("append(item)", splits=False, among=_LIST)
def _append(run: Run, items: Items, item: Value, /) -> None:
    containers.extend(run, items, [(True, item)])


@offered("extend(items)", splits=False, among=_LIST)
def _extend(run: Run, items: Items, more: Value, /) -> None:
    containers.extend(run, items, lists.listed(run, more))


@offered("count(item)", among=_LIST)
def _count(run: Run, source: Value, item: Value, /) -> Value:
    def count_of(wanted: Value) -> Number:
        return run.terms.count(containers.matches(run, source, wanted))

    # In a long list, one count for each digit serves every cell that asks.
    is_shared = (
        type(item) is Term and item.op == "leaf" and len(lists.listed(run, source).values) > 3 * (item.high - item.low)
    )
    return run.settled([item], count_of) if is_shared else count_of(item)


@offered("index(item)", among=_LIST)
def _index(run: Run, source: Value, item: Value, /) -> Value:
    items = lists.listed(run, source)
    hits = containers.until(run, containers.matches(run, items, item))
    return first_or(run, zip(hits, lists.places(run, items), strict=False), NOTHING, "the item is not in the list")


# Dicts and sets


@offered("keys()", among=_DICT)
def _keys(run: Run, keyed: Keyed, /) -> Items:
    return lists.listed(run, keyed)


@offered("values()", among=_DICT)
def _values(run: Run, keyed: Keyed, /) -> Items:
    return items_of(((guard, entry.value) for guard, entry in lists.entries(run, keyed)), run.guard)


@offered("items()", among=_DICT)
def _items(run: Run, keyed: Keyed, /) -> Items:
    run.terms.spend(4 * len(keyed.order))
    return items_of(((guard, tuple_of(it.key, it.value)) for guard, it in lists.entries(run, keyed)), run.guard)


@offered("get(key, default=None)", splits=False, among=_DICT)
def _get(run: Run, keyed: Keyed, key: Value, default: Value = None, /) -> Value:
    options = containers.found_in(run, keyed, key)
    return run.merged([*options, (run.terms.negated(run.terms.any(guard for guard, _ in options)), default)])


@offered("setdefault(key, default)", splits=False, among=_DICT)
def _setdefault(run: Run, keyed: Keyed, key: Value, default: Value = None, /) -> Value:
    containers.store(run, keyed, key, value := _get(run, keyed, key, default))
    return value


@offered("add(item)", splits=False, among=_SET)
def _add(run: Run, keyed: Keyed, item: Value, /) -> None:
    containers.put(run, keyed, run.since(keyed.born), item)


# Strings, for reading labels


@offered("split(separator)", among=_STRING)
def _split(run: Run, whole: str, separator: Value = None, /) -> Items:
    if separator == "":
        run.error("the separator cannot be empty")
    run.terms.spend(4 + 2 * len(whole))
    return Items(whole.split(None if separator is None else text(run, separator)), None, run.guard)


@offered("replace(old, new)", among=_STRING)
def _replace(run: Run, whole: str, old: Value, new: Value, /) -> str:
    check_text(size := len(whole) + whole.count(text(run, old)) * (len(text(run, new)) - len(old)))
    run.terms.spend(len(whole) + size // 4)
    return whole.replace(old, new)


@offered("strip(characters)", among=_STRING)
def _strip(run: Run, whole: str, characters: Value = None, /) -> str:
    run.terms.spend(len(whole) * (1 if characters is None else 1 + len(text(run, characters)) // 100))
    return whole.strip(characters)


@offered("join(strings)", among=_STRING)
def _join(run: Run, separator: str, source: Value, /) -> Value:
    def one_way(*parts: Value) -> Value:
        return joined(run, [(each, "") for part in parts for each in (separator, text(run, part))][1:])

    whole = lists.by_length(run, lists.listed(run, source))
    return run.settled([whole], lambda items: run.settled(items.values, one_way))


def _of_string(function: Callable[..., Value], arguments: int, run: Run, whole: str, /, *others: Value) -> Value:
    if len(others) != arguments:
        raise WrongArguments("this method")
    run.terms.spend(4 + len(whole))
    result = function(whole, *(text(run, other) for other in others))
    check_text(len(result) if isinstance(result, str) else 0)
    return result


_PLAIN_STRING_METHODS: list[tuple[Callable[..., Value], int]] = [
    *((function, 0) for function in (str.isdigit, str.lower, str.upper)),
    *((function, 1) for function in (str.startswith, str.endswith, str.count)),
]
_STRING |= {it.__name__: Builtin(it.__name__, partial(_of_string, it, count)) for it, count in _PLAIN_STRING_METHODS}
ATTRIBUTES = frozenset({*_OF_CELL, *_OF_MARK, *_LIST, *_DICT, *_SET, *_STRING, *ROUTE_METHODS, *AREA_METHODS})
