"""Which cells a picture keeps under fog."""

import re
from collections.abc import Iterator

from padcheck.schemas.geometry import MOVES, Cell
from padcheck.schemas.picture import Picture

_CELL_RANGE = r"r([0-9]{1,3})c([0-9]{1,3})(?:-r([0-9]{1,3})c([0-9]{1,3}))?"


def fogged_cells(picture: Picture, entered: set[Cell]) -> frozenset[Cell]:
    """The cells still dark, margin included, once digits have been entered in the given cells.

    SudokuPad lifts fog for right digits only. Here any digit does, since the fog would otherwise tell which digits
    match the stored solution.
    """
    drawing = picture.drawing
    effects = list(_effects(picture))
    if "foglight" not in drawing and not effects:
        return frozenset()
    lit = {Cell(row + 1 - picture.top, col + 1 - picture.left) for row, col in drawing.get("foglight", ())} | entered
    for triggers, revealed in effects:
        if triggers and triggers <= entered:
            lit |= revealed
    if not effects:
        lit.update(cell.step(step) for cell in entered for step in MOVES["king"])
    rows, cols = picture.canvas
    return frozenset(_rectangle(picture, 1, 1, rows, cols) - lit)


def _effects(picture: Picture) -> Iterator[tuple[set[Cell], set[Cell]]]:
    entries = picture.drawing.get("triggereffect")
    for entry in entries if isinstance(entries, list) else ():
        match entry:
            case {"trigger": {"cell": triggers}, "effect": {"type": "foglight", "cells": revealed}}:
                yield _named_cells(picture, triggers), _named_cells(picture, revealed)


def _named_cells(picture: Picture, text: object) -> set[Cell]:
    cells: set[Cell] = set()
    for top, left, bottom, right in set(re.findall(_CELL_RANGE, str(text).lower())):
        cells |= _rectangle(picture, int(top), int(left), int(bottom or top), int(right or left))
    return cells


def _rectangle(picture: Picture, top: int, left: int, bottom: int, right: int) -> set[Cell]:
    """Board cells for a rectangle that is counted from 1 on the canvas."""
    rows, cols = picture.canvas
    return {
        Cell(row - picture.top, col - picture.left)
        for row in range(top, min(bottom, rows) + 1)
        for col in range(left, min(right, cols) + 1)
    }
