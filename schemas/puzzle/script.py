"""A puzzle's rule script, with the marks among which its selectors choose."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Reading
from padcheck.schemas.record import Record, as_dict
from padcheck.schemas.rules.kind import Kind, Name, Param

SCRIPT = Kind(
    "script",
    "global",
    "The asserts hold in the block of the puzzle's script that starts on this line.",
    (Param("line", "number", "where the block starts", least=1), Param("sentence", "text", "its rule", optional=True)),
    names=(Name("rule of this puzzle"),),
)

FORMULA = Kind(
    "formula",
    "global",
    "The asserts of these lines of script hold.",
    (Param("text", "text", "the lines"), Param("clue", "cells", "the cells that they call `clue`", optional=True)),
    names=SCRIPT.names,
)

BY_SCRIPT = "by the script"
"""How the note of each reading starts that a script has made."""
UNWORDED = "Further rules apply, which only this puzzle's padcheck script states."
"""What an export adds to the rules text, where a script does something that no sentence speaks of."""
DRAFTED = "# Drafted by a language model"
"""How the line starts that marks a script as a model's work. As a comment, it goes wherever the script does."""


def is_drafted(script: str) -> bool:
    return any(line.lstrip().startswith(DRAFTED) for line in script.split("\n"))


def has_unworded(readings: Iterable[Reading]) -> bool:
    return any(it.note.startswith(BY_SCRIPT) and not it.sentence and it.role != "decoration" for it in readings)


class Script(Record):
    """The marks are kept with the text, so that a stored script means the same however pictures are read later.

    `givens` are the cells that the setter filled, which stay so while the solver tries the puzzle with other givens.
    """

    text: str
    marks: tuple[Mark, ...] = ()
    givens: tuple[Cell, ...] = ()

    @cached_property
    def _content(self) -> tuple[object, ...]:
        return self.text, self.givens, *(tuple(as_dict(mark).values()) for mark in self.marks)

    @property
    def is_drafted(self) -> bool:
        return is_drafted(self.text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Script) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self.text)

    def to_json(self) -> dict[str, Any]:
        """The fields that it adds to a puzzle's document."""
        usual = as_dict(Mark("other")) | {"shape": None}
        marks = [{name: _plain(it) for name, it in as_dict(mark).items() if it != usual[name]} for mark in self.marks]
        return {"script": self.text, "script_marks": marks}


def mark_from_json(entry: dict[str, Any]) -> Mark:
    """Cells are pairs of a row and a column, since those in the margin have no names."""

    def cells(pairs: Any) -> tuple[Cell, ...]:
        return tuple(Cell(*pair) for pair in pairs)

    readers: dict[str, Any] = {"cells": cells, "bulb": cells, "paths": lambda paths: tuple(map(cells, paths))}
    readers |= {"colours": frozenset, "direction": tuple, "bounds": tuple}
    return Mark(**{name: readers[name](value) if name in readers else value for name, value in entry.items()})


def _plain(value: Any) -> Any:
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return list(map(_plain, value)) if isinstance(value, tuple) else value
