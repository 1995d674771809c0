"""The notation that the grammar's data files share: comments, and `$name = text` for what is needed often."""

import os


def read_lines(name: str) -> tuple[list[str], dict[str, str]]:
    """The lines of a data file with its abbreviations spelled out, and those abbreviations."""
    lines: list[str] = []
    abbreviations: dict[str, str] = {}
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        for line in file.read().splitlines():
            if not line or line[0] == "#":
                continue
            defined, equals, text = line.partition(" = ") if line[0] == "$" else ("", "", "")
            if equals:
                abbreviations[defined[1:]] = _spelled_out(text, abbreviations)
            else:
                lines.append(_spelled_out(line, abbreviations))
    return lines, abbreviations


def _spelled_out(line: str, abbreviations: dict[str, str]) -> str:
    first, *parts = line.split("$")
    for part in parts:
        rest = part.lstrip("abcdefghijklmnopqrstuvwxyz")
        first += abbreviations[part[: len(part) - len(rest)]] + rest
    return first
