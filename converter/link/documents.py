"""Telling the formats' documents apart, by their content and never by the link that they came in."""

from typing import Any, Literal, NamedTuple

from padcheck.converter.limits import LimitError
from padcheck.converter.link.zipped import parse_document
from padcheck.schemas.errors import PuzzleError

Format = Literal["padcheck", "sudokupad", "fpuzzles", "sudokumaker", "pack"]

_LISTS: dict[str, Format] = {"grid": "fpuzzles", "cells": "sudokupad", "puzzles": "pack"}


class Inline(NamedTuple):
    """`options` is the query and the fragment that follow a payload which went on past a space or a line break."""

    document: dict[str, Any]
    repairs: tuple[str, ...] = ()
    options: str = ""


def format_of(document: Any) -> Format | None:
    if not isinstance(document, dict):
        return None
    if "schema_version" in document:
        return "padcheck"
    for key, name in _LISTS.items():
        if isinstance(document.get(key), list) and document[key]:
            return name
    if isinstance(document.get("puzzle", document.get("sudoku")), dict):
        return "sudokumaker"
    return "padcheck" if "constraints" in document else None


def puzzle_in(text: str) -> dict[str, Any] | None:
    """The editor's document that the text is, if it is one. Raises LimitError."""
    if not text.lstrip().startswith("{"):
        return None
    try:
        document = parse_document(text)
    except LimitError:
        raise
    except PuzzleError:
        return None
    return None if format_of(document) in (None, "padcheck") else dict(document)
