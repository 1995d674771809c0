"""The parts of which the page's replies are made."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from padcheck.schemas.messages.ways_out import for_the_page, without_advice
from padcheck.schemas.puzzle.answer import OFF, UNDECIDED, Answer, Marks
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Puzzle, Unrecognized, gathered

Reply = dict[str, Any]
Tone = Literal["good", "warn", "bad"]


def capitalised(text: str) -> str:
    """A cell's name and padcheck's own keep their case."""
    return text if re.match(r"r\d|padcheck", text) else text[:1].upper() + text[1:]


def as_sentence(message: str) -> str:
    """padcheck's messages are written to follow a colon, and to name the command line's flags."""
    text = capitalised(for_the_page(message))
    return text if text.removesuffix('"').endswith((".", "!", "?")) else f"{text}."


def numbers(puzzle: Puzzle, cells: Iterable[Cell]) -> list[int]:
    """The page counts cells from 0 in reading order."""
    return [(row - 1) * puzzle.cols + col - 1 for row, col in cells if Cell(row, col) in puzzle.board]


def item(text: str, cells: Iterable[int] = (), notes: Iterable[str] = ()) -> Reply:
    return {"text": text, "cells": list(dict.fromkeys(cells)), "notes": list(dict.fromkeys(filter(None, notes)))}


def sections(headed: Mapping[str, Iterable[Reply]]) -> list[Reply]:
    return [{"heading": heading, "items": listed} for heading, items in headed.items() if (listed := list(items))]


def outcome(tone: Tone, said: Reply, headed: Mapping[str, Iterable[Reply]] | None = None) -> Reply:
    return {**said, "tone": tone, "sections": sections(headed or {})}


def unread_items(puzzle: Puzzle, unread: Iterable[Unrecognized]) -> list[Reply]:
    """The page says once, above its list of the rules, what can be done about a sentence."""
    return [
        item(_unread_text(each), numbers(puzzle, each.cells), [as_sentence(without_advice(each.reason))])
        for each in gathered(unread)
    ]


def _unread_text(unread: Unrecognized) -> str:
    return unread.text if unread.type == "sentence" else capitalised(unread.named(160).removeprefix("the "))


def grid_of(puzzle: Puzzle, answer: Answer) -> Reply:
    """Without the layers that follow from the digits, since those cannot be edited."""
    derived = {layer.name for layer in puzzle.layers if layer.derived}
    own = {name: rows for name, rows in answer.layers.items() if name not in derived}
    return {"digits": [digit for row in answer.digits for digit in row], "layers": flat_layers(own)}


def flat_layers(layers: Mapping[str, Marks]) -> list[tuple[str, list[str]]]:
    flat = {
        name: [mark * (mark not in (OFF, UNDECIDED)) for row in rows for mark in row] for name, rows in layers.items()
    }
    return [(name, marks) for name, marks in flat.items() if any(marks)]
