"""Small native puzzles, and the links that hold them."""

import json

from padcheck.converter.link import lz
from padcheck.converter.link.source import open_source

SOLVED = "1234341221434321"


def boxes(side=4, height=2, width=2, top=0, left=0):
    return [
        [[top + row + r, left + col + c] for r in range(height) for c in range(width)]
        for row in range(0, side, height)
        for col in range(0, side, width)
    ]


def canvas(rows=4, cols=None, values=None):
    """`values` maps a row and a column, from 0, to what is written there."""
    values = values or {}
    return [[{"value": values[r, c]} if (r, c) in values else {} for c in range(cols or rows)] for r in range(rows)]


def native(title="Pebble", rules="Normal sudoku rules apply.", **fields):
    metadata = {"title": title, "rules": rules, **fields.pop("metadata", {})}
    return {"cells": canvas(values={(0, 0): 1, (3, 2): 2}), "regions": boxes(), "metadata": metadata, **fields}


def payload_of(document):
    return lz.compress(json.dumps(document, ensure_ascii=False))


def link_of(document):
    return "https://sudokupad.app/scl" + payload_of(document)


def opened(text):
    return open_source(text, offline=True)


def assert_same_puzzle(draft, document):
    expected = opened(json.dumps(document))
    assert (draft.title, draft.rules_text, draft.givens) == (expected.title, expected.rules_text, expected.givens)
    assert draft.picture.drawing == expected.picture.drawing


def replay_of(actions, side=4):
    """A progress file, of actions that are written without their times."""
    data = lz.compress("".join(f"{action}_3" for action in actions.split()))
    return json.dumps({"replay": {"type": "clzw", "rows": side, "cols": side, "version": "0.589.0", "data": data}})
