"""What a script's names can stand for, beside numbers, terms, strings, cells and None."""

from __future__ import annotations

import ast
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from fractions import Fraction
from itertools import repeat
from typing import Any, NamedTuple

from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Layer
from padcheck.verifier.script.limits import MAX_ITEMS, check_size
from padcheck.verifier.script.terms import Number, Term

Value = Any
Option = tuple[Number, Value]
"""A condition, and a value that counts only if it holds."""

NUMBERS = (int, bool, Term, Fraction)


class Guard:
    """The conditions on the answer under which the script has got to where it is: the outer ones, and one more."""

    __slots__ = ("condition", "depth", "outer", "whole")

    def __init__(self, outer: Guard | None = None, condition: Number = True) -> None:
        self.outer, self.condition = outer, condition
        self.depth: int = outer.depth + 1 if outer else 0
        self.whole: Number | None = None if outer else True


ALWAYS = Guard()


class Items:
    """A list or tuple. With `guards`, each item is there only if its own holds. `born` is where it was made."""

    __slots__ = ("born", "closed", "guards", "is_tuple", "kind", "values")

    def __init__(
        self, values: list[Value], guards: list[Number] | None = None, born: Guard = ALWAYS, *, is_tuple: bool = False
    ) -> None:
        check_size(len(values))
        self.values, self.guards, self.born, self.is_tuple = values, guards, born, is_tuple
        self.closed = False
        self.kind = ""
        """The catalogue's rule of the same name, as for `rows`."""

    def __iter__(self) -> Iterator[Option]:
        return zip(self.guards or repeat(True), self.values, strict=False)

    def append(self, guard: Number, value: Value) -> None:
        if guard is False:
            return
        if guard is not True and self.guards is None:
            self.guards = [True] * len(self.values)
        if self.guards is not None:
            self.guards.append(guard)
        self.values.append(value)
        check_size(len(self.values))


def items_of(options: Iterable[Option], born: Guard, *, is_tuple: bool = False) -> Items:
    guards, values = [], []
    for guard, value in options:
        if guard is not False:
            guards.append(guard)
            values.append(value)
            if len(values) > MAX_ITEMS:
                break
    return Items(values, None if guards.count(True) == len(guards) else guards, born, is_tuple=is_tuple)


def tuple_of(*values: Value) -> Items:
    return Items(list(values), is_tuple=True)


class Entry(NamedTuple):
    key: Value
    present: Number
    value: Value = None


class Keyed:
    """A dict or set. `order` has each key at every point where it may have been put in first."""

    __slots__ = ("born", "entries", "is_set", "order", "sorts")

    def __init__(self, born: Guard, *, is_set: bool) -> None:
        self.born, self.is_set = born, is_set
        self.entries: dict[Hashable, Entry] = {}
        self.order: list[tuple[Number, Hashable]] = []
        self.sorts: set[type] = set()


class Either(NamedTuple):
    """One of several values, as the answer decides. No two conditions hold together."""

    options: list[Option]


class Drawing:
    """A mark, or its bulb. It acts as the list of its cells, and if there is just one, as that cell."""

    __slots__ = ("cell", "cells", "mark")

    def __init__(self, mark: Mark, cells: tuple[Cell, ...]) -> None:
        self.mark, self.cells = mark, cells
        self.cell = cells[0] if len(cells) == 1 else None


class Scope:
    """`own` are the names that belong to it even before they have a value."""

    __slots__ = ("names", "outer", "own")

    def __init__(self, outer: Scope | None, names: dict[str, Value], own: Container[str] = ()) -> None:
        self.outer, self.names, self.own = outer, names, own


class Function:
    __slots__ = ("defaults", "node", "scope")

    def __init__(self, node: ast.FunctionDef | ast.Lambda, defaults: dict[str, Value], scope: Scope) -> None:
        self.node, self.defaults, self.scope = node, defaults, scope


class Builtin(NamedTuple):
    """A function of padcheck's, which takes the run first. `text` is what a message shows for it.

    One that `splits` is called for each list that an argument could be.
    """

    text: str
    function: Callable[..., Value]
    splits: bool = True


class Generator:
    """A comprehension in round brackets. It is worked out item by item, so that `any` and `all` can stop early."""

    __slots__ = ("is_used", "node", "scope", "source")

    def __init__(self, node: Any, scope: Scope, source: Value) -> None:
        self.node, self.scope, self.source, self.is_used = node, scope, source, False


class Wording(NamedTuple):
    """An f-string that waits for the answer: values, each with its format."""

    parts: tuple[tuple[Value, str], ...]


_SORTS: dict[type, str] = {
    int: "a number",
    Term: "a number",
    Fraction: "a number",
    bool: "a truth value",
    str: "a string",
    Wording: "a message",
    Cell: "a cell",
    type(None): "None",
    Function: "a function",
    Builtin: "a function",
    Generator: "a generator",
    Layer: "a layer",
}


def sort_of(value: Value) -> str:
    """For a message: 'a list'."""
    if type(value) is Items:
        return "a tuple" if value.is_tuple else "a list"
    if type(value) is Keyed:
        return "a set" if value.is_set else "a dict"
    if type(value) is Drawing:
        return "a mark" if value.cell else f"a mark of {len(value.cells)} cells"
    return sort_of(value.options[0][1]) if type(value) is Either else _SORTS[type(value)]
