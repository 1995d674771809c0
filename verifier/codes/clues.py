"""The clue outside the grid that a row or column of the answer makes."""

import re
from collections.abc import Sequence
from itertools import accumulate

from padcheck.schemas.errors import InstructionError
from padcheck.schemas.messages.plain_words import kind_in_words
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.rules.catalogue import CATALOGUE

_CRUSTS = r"(?i)(?:between|zwischen)\D{1,16}(\d\d?)\D{1,12}(\d\d?)"


def name_of(kind: str) -> str:
    """'X-sum clue'."""
    return f"{kind_in_words(CATALOGUE[kind]).removesuffix(' clue')} clue"


def check_usual(kind: str, marks: Sequence[Mark], grid: Grid) -> None:
    """Where the rule for outside clues was not understood, it may have a twist. Those that are given would show it."""
    unread = [item for item in grid.puzzle.unrecognized if item.type == "sentence"]
    if grid.puzzle.constraints_of(kind) or not unread:
        return
    usual = {min(grid.digit_set), max(grid.digit_set)}
    crusts = [pair for item in unread for pair in re.findall(_CRUSTS, item.text)] if kind == "sandwich" else []
    is_usual = all(set(map(int, pair)) == usual for pair in crusts)
    for mark in marks:
        digits = [digit for cell in mark.cells if cell in grid.board and (digit := grid.digit(cell)) is not None]
        if mark.text.isdecimal() and len(digits) == len(mark.cells) > 1 and 0 in (mark.direction or ()):
            is_usual = is_usual and clue_of(kind, mark.cells, digits, grid) == int(mark.text)
    if not is_usual:
        raise InstructionError(f"the outside clues here are no usual {name_of(kind)}s of this grid")


def clue_of(kind: str, cells: Sequence[Cell], digits: Sequence[int], grid: Grid) -> int:
    """The cells and their digits run from the clue inward."""
    if grid.has_values or grid.puzzle.fills_only:
        raise InstructionError("cells here count as other than their digits, so outside clues are not worked out")
    if kind == "skyscraper":
        return len(set(accumulate(digits, max)))
    if kind == "sandwich":
        stated = (clue["crusts"] for clue in grid.puzzle.constraints_of(kind) if clue["crusts"])
        crusts = next(stated, (min(grid.digit_set), max(grid.digit_set)))
        if all(digits.count(crust) == 1 for crust in crusts):
            start, end = sorted(map(digits.index, crusts))
            return sum(digits[start + 1 : end])
    elif 0 < digits[0] <= len(digits):
        return sum(digits[: digits[0]]) if kind == "x_sum" else digits[digits[0] - 1]
    raise InstructionError(f"{cells[0]} to {cells[-1]} give no {name_of(kind)}; check the answer")
