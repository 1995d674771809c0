"""Find what is wrong with a plug-in's ruleset as it loads, so that it does not crash half-way through a puzzle."""

import inspect
import reprlib
from collections.abc import Iterator
from typing import Any, get_args

from padcheck.schemas.messages.plain_words import PLACES, fields_of
from padcheck.schemas.messages.text import listed
from padcheck.schemas.rules.kind import GoesBy, Kind, Name, Order, Param, ParamType, Shape
from padcheck.schemas.rules.ruleset import Rule, Ruleset

# A constraint's JSON has these beside its parameters.
_RESERVED = ("kind", "cells")


def faults_of(ruleset: Ruleset) -> Iterator[str]:
    """Take only the first: each later test relies on the earlier ones."""
    yield from _of_type(ruleset.name, str, "the name of a Ruleset", "text")
    yield from _tuple_of(ruleset.rules, Rule, f"rules of {ruleset.name}", "Rule")
    if ruleset.recognize is not None:
        yield from _function(ruleset.recognize, f"recognize of {ruleset.name}", "ledger")
    if ruleset.derive is not None:
        yield from _function(ruleset.derive, f"derive of {ruleset.name}", "grid")
    for rule in ruleset.rules:
        yield from _of_type(rule.kind, Kind, "the kind of a Rule", "a Kind")
        yield from _kind(rule.kind)
        yield from _function(rule.check, f"check of {rule.kind.name}", "grid", "clue")
        if rule.encode is not None:
            yield from _function(rule.encode, f"encode of {rule.kind.name}", "model", "clue")


def _kind(kind: Kind) -> Iterator[str]:
    yield from _of_type(kind.name, str, "the name of a Kind", "text")
    yield from _one_of(kind.shape, get_args(Shape), f"the shape of {kind.name}")
    yield from _of_type(kind.meaning, str, f"the meaning of {kind.name}", "text")
    yield from _one_of(kind.order, (*get_args(Order), None), f"the order of {kind.name}")
    yield from _one_of(kind.goes_by, get_args(GoesBy), f"the goes_by of {kind.name}")
    yield from _of_type(kind.least_cells, int, f"least_cells of {kind.name}", "a whole number")
    if kind.flaw is not None:
        yield from _function(kind.flaw, f"flaw of {kind.name}", "clue")
    yield from _tuple_of(kind.params, Param, f"params of {kind.name}", "Param")
    taken = set(_RESERVED)
    for param in kind.params:
        yield from _of_type(param.name, str, f"the name of a Param of {kind.name}", "text")
        if param.name in taken:
            yield f"{kind.name} has a parameter named {param.name!r}, and that name is taken; give it another"
        taken.add(param.name)
        yield from _param(param, f"{param.name} in {kind.name}")
    yield from _tuple_of(kind.names, Name, f"names of {kind.name}", "Name")
    for name in kind.names:
        yield from _name(name, kind)


def _name(name: Name, kind: Kind) -> Iterator[str]:
    for part in ("noun", "detail", "drawn"):
        yield from _of_type(getattr(name, part), str, f"the {part} of a Name of {kind.name}", "text")
    if name.when is not None:
        yield from _function(name.when, f"when of a Name of {kind.name}", "clue")
    for field in fields_of(name):
        yield from _one_of(
            field, (*(it.name for it in kind.params), *sorted(PLACES)), f"a field in a Name of {kind.name}"
        )


def _param(param: Param, name: str) -> Iterator[str]:
    yield from _one_of(param.type, get_args(ParamType), f"the type of {name}")
    yield from _of_type(param.least, int, f"least of {name}", "a whole number")
    if param.type == "choice" and (isinstance(param.choices, str) or not param.choices):
        yield f"choices of {name} must be a tuple of texts"
    try:
        hash(param.default)
    except TypeError:
        yield _wrong(f"the default of {name}", param.default, "a number, a flag, text or a tuple")


def _of_type(value: Any, wanted: type, what: str, words: str) -> Iterator[str]:
    if not isinstance(value, wanted):
        yield _wrong(what, value, words)


def _one_of(value: Any, allowed: tuple[str | None, ...], what: str) -> Iterator[str]:
    if value not in allowed:
        yield _wrong(what, value, listed(allowed, "or"))


def _tuple_of(items: Any, wanted: type, what: str, words: str) -> Iterator[str]:
    if isinstance(items, wanted):
        yield f"{what} must be a tuple of {words}; a tuple of one needs a comma"
    elif not isinstance(items, tuple | list) or not all(isinstance(item, wanted) for item in items):
        yield f"{what} must be a tuple of {words}"


def _function(function: Any, what: str, *arguments: str) -> Iterator[str]:
    wanted = f"a function of ({', '.join(arguments)})"
    if not callable(function):
        yield _wrong(what, function, wanted)
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        yield f"{what} must be {wanted}"
    except ValueError:
        # A built-in function need not tell its parameters.
        return


def _wrong(what: str, value: Any, wanted: str) -> str:
    return f"{what} is {reprlib.repr(value)}; it must be {wanted}"
