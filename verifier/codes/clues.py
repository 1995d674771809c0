"""The clue outside the grid that a row or column of the answer makes."""

from collections.abc import Sequence
from itertools import accumulate

from padcheck.schemas.errors import InstructionError
from padcheck.schemas.geometry import Cell
from padcheck.schemas.grid import Grid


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
    raise InstructionError(f"{cells[0]} to {cells[-1]} give no {kind.replace('_', ' ')} clue; check the answer")
