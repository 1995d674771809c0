"""How an answer writes a loop or path: its cells are numbered along it, or only marked."""

from collections.abc import Mapping
from itertools import pairwise

from padcheck.schemas.puzzle.answer import OFF, UNDECIDED
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Layer

ROUTES = ("loop", "path")


def steps_of(layer: Layer, marks: Mapping[Cell, str]) -> list[tuple[Cell, Cell]] | None:
    """Each cell with the next, or None where the marks leave the order open."""
    on = {cell: mark for cell, mark in marks.items() if mark != OFF}
    if not all(mark.isdecimal() and len(mark) < 6 for mark in on.values()):
        return None
    by_number = {int(mark): cell for cell, mark in on.items()}
    if len(by_number) < len(on):
        return None
    cells = [by_number[number] for number in sorted(by_number)]
    return list(pairwise(cells + cells[:1] if layer.type == "loop" else cells))


def steps_so_far(layer: Layer, marks: Mapping[Cell, str]) -> list[tuple[Cell, Cell]]:
    """While some cells are undecided, only numbers in a row are known to be joined."""
    decided = {cell: mark for cell, mark in marks.items() if mark != UNDECIDED}
    steps = steps_of(layer, decided) or []
    return steps if len(decided) == len(marks) else [(a, b) for a, b in steps if int(marks[a]) + 1 == int(marks[b])]
