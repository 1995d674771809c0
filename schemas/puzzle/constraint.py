"""A constraint is one clue's meaning; a violation is one way in which an answer breaks it."""

import json
from collections.abc import Iterable
from typing import Any

from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.geometry import Cell, cell_names
from padcheck.schemas.record import Record, json_fields, json_of


class Violation(Record):
    """`rule` is the constraint's kind, `code` a stable name for the fault, `message` has the actual numbers.

    A break of a script has its `line` too, and the `sentence` of the rules that the line states, if any.
    """

    rule: str
    code: str
    cells: tuple[Cell, ...]
    message: str
    sentence: str = ""
    line: int = 0

    def to_json(self) -> dict[str, Any]:
        return json_fields(self) if self.line else json_fields(self, "rule", "code", "cells", "message")


class Constraint(Record):
    """Build one with `Kind.make`, which validates it and puts its cells in their canonical order."""

    kind: str
    cells: tuple[Cell, ...] = ()
    params: tuple[tuple[str, Any], ...] = ()

    def __getitem__(self, name: str) -> Any:
        for key, value in self.params:
            if key == name:
                return value
        raise KeyError(name)

    def __str__(self) -> str:
        """The label by which readings and messages name it: 'killer_cage r1c1 r1c2 sum=3'."""
        if self.kind == "script":
            return " ".join(
                filter(None, (f"script line {self['line']}", self["sentence"] and quoted(self["sentence"])))
            )
        if self.kind == "formula":
            lines = (line.strip() for line in self["text"].split("\n"))
            text = " ".join(line if line.endswith(":") else f"{line};" for line in lines).removesuffix(";")
            return " ".join(["formula", *cell_names(self["clue"] or ()), f"`{text}`"])
        params = [f"{name}={_label(value)}" for name, value in self._stated()]
        return " ".join([self.kind, *cell_names(self.cells), *params])

    def violation(self, code: str, cells: Iterable[Cell], message: str) -> Violation:
        return Violation(self.kind, code, tuple(cells), message)

    def to_json(self) -> dict[str, Any]:
        names = cell_names(self.cells)
        if ("closed", True) in self.params and len(names) > 3 and names[0] == names[-1]:
            # A loop may stay in its first cell, and reading takes one return to that cell off again.
            names.append(names[0])
        cells = {"cells": names} if names else {}
        return {"kind": self.kind, **cells, **{name: json_of(value) for name, value in self._stated()}}

    def _stated(self) -> list[tuple[str, Any]]:
        return [(name, value) for name, value in self.params if value is not None and value is not False]


def _label(value: Any) -> str:
    if type(value) in (int, str):
        return str(value)
    return json.dumps(json_of(value), separators=(",", ":")).replace('"', "")
