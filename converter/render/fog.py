"""Which cells a picture keeps under fog."""

import re
from collections.abc import Iterator
from itertools import islice

from padcheck.converter.limits import MAX_POINTS
from padcheck.schemas.geometry import MOVES, Cell
from padcheck.schemas.picture import Picture

_CELL_RANGE = r"r([0-9]{1,3})c([0-9]{1,3})(?:-r([0-9]{1,3})c([0-9]{1,3}))?"


def fogged_cells(picture: Picture, entered: set[Cell]) -> frozenset[Cell]:
    """The cells still dark, margin included, once digits have been entered in these cells.

    SudokuPad lifts fog for right digits only. Here any digit does, since the fog would otherwise tell which digits
    match the stored solution.
    """
    effects: dict[int, dict[str, set[Cell]]] = {}
    for index, role, cell in islice(_effect_cells(picture), MAX_POINTS):
        effects.setdefault(index, {"trigger": set(), "lit": set()})[role].add(cell)
    if "foglight" not in picture.drawing and not effects:
        return frozenset()
    lit = entered | {_on_board(picture, row + 1, col + 1) for row, col in picture.drawing.get("foglight", ())}
    for effect in effects.values():
        if effect["trigger"] and effect["trigger"] <= entered:
            lit |= effect["lit"]
    if not effects:
        lit.update(cell.step(step) for cell in entered for step in MOVES["king"])
    rows, cols = picture.canvas
    return frozenset(_on_board(picture, row + 1, col + 1) for row in range(rows) for col in range(cols)) - lit


def _effect_cells(picture: Picture) -> Iterator[tuple[int, str, Cell]]:
    """One by one, so that the caller can stop: a few characters can name a whole canvas."""
    entries = picture.drawing.get("triggereffect")
    for index, entry in enumerate(entries if isinstance(entries, list) else ()):
        match entry:
            case {"trigger": {"cell": trigger}, "effect": {"type": "foglight", "cells": lit}}:
                for role, text in (("trigger", trigger), ("lit", lit)):
                    yield from ((index, role, cell) for cell in _named_cells(picture, str(text)))


def _named_cells(picture: Picture, text: str) -> Iterator[Cell]:
    for top, left, bottom, right in re.findall(_CELL_RANGE, text.lower()):
        if cols := range(int(left), int(right or left) + 1):
            yield from (_on_board(picture, row, col) for row in range(int(top), int(bottom or top) + 1) for col in cols)


def _on_board(picture: Picture, row: int, col: int) -> Cell:
    """The cell that is counted so, from 1, on the canvas."""
    return Cell(row - picture.top, col - picture.left)
