"""Rules on marked cells."""

from __future__ import annotations

from collections import Counter

from padcheck.schemas.constraint import Constraint
from padcheck.schemas.grid import Grid
from padcheck.schemas.text import listed
from padcheck.verifier.rules.checking import (
    Violations,
    broken_pairs,
    count_span,
    filled,
    named,
    settled_regions,
    unequal_digits,
    wrong_target,
)
from padcheck.verifier.rules.shapes import outward_pairs


def check_odd(grid: Grid, clue: Constraint) -> Violations:
    for cell, value in filled(grid, clue.cells):
        if value % 2 == 0:
            yield clue.violation("not_odd", [cell], f"{value} at {cell} should be odd")


def check_even(grid: Grid, clue: Constraint) -> Violations:
    for cell, value in filled(grid, clue.cells):
        if value % 2 == 1:
            yield clue.violation("not_even", [cell], f"{value} at {cell} should be even")


def check_allowed_digits(grid: Grid, clue: Constraint) -> Violations:
    for cell in clue.cells:
        if (digit := grid.digit(cell)) is not None and digit not in clue["digits"]:
            allowed = listed(clue["digits"]) or "none"
            yield clue.violation("not_allowed", [cell], f"{digit} at {cell} is not among the allowed digits: {allowed}")


def check_minimum(grid: Grid, clue: Constraint) -> Violations:
    def fault(inside: int, outside: int) -> str | None:
        return None if inside < outside else "break a minimum: the first should be smaller"

    return broken_pairs(grid, clue, outward_pairs(grid.board, clue.cells), "not_smaller", fault)


def check_maximum(grid: Grid, clue: Constraint) -> Violations:
    def fault(inside: int, outside: int) -> str | None:
        return None if inside > outside else "break a maximum: the first should be larger"

    return broken_pairs(grid, clue, outward_pairs(grid.board, clue.cells), "not_larger", fault)


def check_row_indexer(grid: Grid, clue: Constraint) -> Violations:
    for cell in clue.cells:
        yield from wrong_target(grid, clue, cell, grid.board.column(cell.col), cell.row)


def check_column_indexer(grid: Grid, clue: Constraint) -> Violations:
    for cell in clue.cells:
        yield from wrong_target(grid, clue, cell, grid.board.row(cell.row), cell.col)


def check_box_indexer(grid: Grid, clue: Constraint) -> Violations:
    indexers = set(clue.cells)
    for region in settled_regions(grid).values():
        for place, cell in enumerate(region, 1):
            if cell in indexers:
                yield from wrong_target(grid, clue, cell, region, place)


def check_counting_circles(grid: Grid, clue: Constraint) -> Violations:
    for digit in sorted({digit for cell in clue.cells if (digit := grid.digit(cell)) is not None}):
        count = count_span(grid, clue.cells, digit)
        if not count.allows(digit):
            holders = [cell for cell in clue.cells if grid.digit(cell) == digit]
            message = f"the number of circles that hold {digit} is {count}, not {digit}: see {named(holders)}"
            yield clue.violation("wrong_count", holders, message)


def check_quadruple(grid: Grid, clue: Constraint) -> Violations:
    digits = [grid.digit(cell) for cell in clue.cells]
    missing = list((Counter(clue["digits"]) - Counter(digits)).elements())
    if len(missing) > digits.count(None):
        message = f"{named(clue.cells)} should hold {listed(clue['digits'])}, but lack {listed(missing)}"
        yield clue.violation("missing_digit", clue.cells, message)


def check_clone(grid: Grid, clue: Constraint) -> Violations:
    return unequal_digits(grid, clue, zip(clue.cells, clue["copy"], strict=True))


RULES = {
    "odd": (check_odd, None),
    "even": (check_even, None),
    "allowed_digits": (check_allowed_digits, None),
    "minimum": (check_minimum, None),
    "maximum": (check_maximum, None),
    "row_indexer": (check_row_indexer, None),
    "column_indexer": (check_column_indexer, None),
    "box_indexer": (check_box_indexer, None),
    "counting_circles": (check_counting_circles, None),
    "quadruple": (check_quadruple, None),
    "clone": (check_clone, None),
}
