"""Tokens, which the grammar reads, and facts, which it makes of them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from padcheck.verifier.codes.notation import read_plan
from padcheck.verifier.codes.plan import MARK_FILTERS, Area, Filter, Setting

UP, DOWN, LEFT, RIGHT, MIDDLE = (-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)
_DIRECTIONS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT, "middle": MIDDLE}


class Token(NamedTuple):
    """A word or phrase, with its value for each kind that it is of, and its place in the instruction."""

    kinds: dict[str, Any]
    start: int
    end: int


class Fact(NamedTuple):
    """What some words say. A kind such as `write=` is an option of the exact notation."""

    kind: str
    value: Any = None
    start: int = 0
    end: int = 0


Said = Sequence[Fact]
Meant = Said | None
"""None, where the words turn out not to be of the rule that is being tried."""
Meaning = Callable[[Said, Setting], Meant]
MEANINGS: dict[str, Meaning] = {}


def meaning(function: Meaning) -> Meaning:
    """Lets the grammar name the function."""
    MEANINGS[function.__name__] = function
    return function


class Unclear(Exception):
    """These words have no certain meaning. `why` follows them in the message."""

    def __init__(self, words: Sequence[Fact | Token], why: str = "is not understood") -> None:
        self.start = min((word.start for word in words if word.end), default=0)
        self.end = max((word.end for word in words), default=0)
        self.why = why


def among(said: Iterable[Fact], kinds: str) -> list[Fact]:
    wanted = kinds.split("|")
    return [fact for fact in said if fact.kind in wanted]


def values(said: Iterable[Fact], kinds: str) -> list[Any]:
    return [fact.value for fact in among(said, kinds)]


@cache
def fact_of(text: str) -> Fact:
    """Reads `THEN`, `NUMBER:3`, `SPOT:up-left`, `LAYER:-shading`, `AREAS:grid` and `write=values`."""
    kind, sign, label = text.partition("=" if text[0].islower() else ":")
    kind += sign.strip(":")
    if label and kind in ("LAYER", "THING", "FILTER"):
        return Fact(kind, Filter(label.lstrip("-"), on=label[0] != "-"))
    if kind == "AREAS" and (plan := read_plan(label)):
        return Fact(kind, (plan.parts[0].area,))
    if label.removeprefix("-").isdecimal():
        return Fact(kind, int(label))
    if set(steps := label.split("-")) <= set(_DIRECTIONS):
        return Fact(kind, tuple(map(sum, zip(*map(_DIRECTIONS.__getitem__, steps), strict=True))))
    return Fact(kind, label.replace("%20", " ") or None)


def fits(value: Any, terminal: str) -> bool:
    """Whether the value is the terminal's, or of the sort that it names, as in `AREAS:row` and `FILTER:drawn`."""
    label, wanted = terminal.partition(":")[2], fact_of(terminal).value
    if wanted is None:
        return True
    if isinstance(value, Filter):
        sorts = {"mark": value.value and value.name[0] != "@", "drawn": value.on and value.name in MARK_FILTERS}
        return bool(sorts.get(label, not value.on if label == "off" else value._replace(value="") == wanted))
    if type(value) is tuple and isinstance(value[0], Area):
        return label in (value[0].kind, "many" if len(value) > 1 else "one")
    return bool(value == wanted)
