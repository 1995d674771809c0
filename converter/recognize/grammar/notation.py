"""The notation that the grammar's data files share: comments, and `$name = text` for what is needed often."""

import os
from collections.abc import Iterator


def read_lines(*names: str) -> tuple[list[str], dict[str, str]]:
    """The lines of the data files with their abbreviations spelled out, and those abbreviations."""
    lines: list[str] = []
    abbreviations: dict[str, str] = {}
    for line in _lines(names):
        defined, equals, text = line.partition(" = ") if line[0] == "$" else ("", "", "")
        if equals:
            abbreviations[defined[1:]] = _spelled_out(text, abbreviations)
        else:
            lines.append(_spelled_out(line, abbreviations))
    return lines, abbreviations


def _lines(names: tuple[str, ...]) -> Iterator[str]:
    for name in names:
        with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
            yield from filter(None, (line.partition("#")[0].rstrip() for line in file))


def _spelled_out(line: str, abbreviations: dict[str, str]) -> str:
    first, *parts = line.split("$")
    for part in parts:
        rest = part.lstrip("abcdefghijklmnopqrstuvwxyz")
        first += abbreviations[part[: len(part) - len(rest)]] + rest
    return first
