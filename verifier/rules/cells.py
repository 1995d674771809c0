"""Rules on marked cells."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.grid import Grid
from padcheck.verifier.rules.checking import (
    Violations,
    broken_pairs,
    count_span,
    filled,
    named,
    unequal_digits,
    wrong_target,
)
from padcheck.verifier.rules.encoding import holding
from padcheck.verifier.rules.shapes import outward_pairs

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model


def check_odd(grid: Grid, clue: Constraint) -> Violations:
    for cell, value in filled(grid, clue.cells):
        if value % 2 == 0:
            yield clue.violation("not_odd", [cell], f"{value} at {cell} should be odd")


def encode_odd(model: Model, clue: Constraint) -> None:
    for var in model.values(clue.cells):
        model.restrict(var, lambda value: value % 2 == 1)


def check_even(grid: Grid, clue: Constraint) -> Violations:
    for cell, value in filled(grid, clue.cells):
        if value % 2 == 1:
            yield clue.violation("not_even", [cell], f"{value} at {cell} should be even")


def encode_even(model: Model, clue: Constraint) -> None:
    for var in model.values(clue.cells):
        model.restrict(var, lambda value: value % 2 == 0)


def check_allowed_digits(grid: Grid, clue: Constraint) -> Violations:
    for cell in clue.cells:
        if (digit := grid.digit(cell)) is not None and digit not in clue["digits"]:
            allowed = listed(clue["digits"]) or "none"
            yield clue.violation("not_allowed", [cell], f"{digit} at {cell} is not among the allowed digits: {allowed}")


def encode_allowed_digits(model: Model, clue: Constraint) -> None:
    for var in model.digits(clue.cells):
        model.restrict(var, lambda digit: digit in clue["digits"])


def check_maximum(grid: Grid, clue: Constraint) -> Violations:
    def fault(inside: int, outside: int) -> str | None:
        return None if inside > outside else "break a maximum: the first should be larger"

    return broken_pairs(grid, clue, outward_pairs(grid.board, clue.cells), "not_larger", fault)


def encode_maximum(model: Model, clue: Constraint) -> None:
    for inside, outside in outward_pairs(model.board, clue.cells):
        model.linear([model.value(inside)], ">", model.value(outside))


def check_column_indexer(grid: Grid, clue: Constraint) -> Violations:
    for cell in clue.cells:
        yield from wrong_target(grid, clue, cell, grid.board.row(cell.row), cell.col)


def encode_column_indexer(model: Model, clue: Constraint) -> None:
    for cell in clue.cells:
        model.element(model.digit(cell), model.digits(model.board.row(cell.row)), cell.col)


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


def encode_quadruple(model: Model, clue: Constraint) -> None:
    for digit in set(clue["digits"]):
        model.count(holding(model, clue.cells, digit), ">=", clue["digits"].count(digit))


def check_clone(grid: Grid, clue: Constraint) -> Violations:
    return unequal_digits(grid, clue, zip(clue.cells, clue["copy"], strict=True))


def encode_clone(model: Model, clue: Constraint) -> None:
    for original, copy in zip(model.digits(clue.cells), model.digits(clue["copy"]), strict=True):
        model.equal(original, copy)


RULES = {
    "odd": (check_odd, encode_odd),
    "even": (check_even, encode_even),
    "allowed_digits": (check_allowed_digits, encode_allowed_digits),
    "maximum": (check_maximum, encode_maximum),
    "column_indexer": (check_column_indexer, encode_column_indexer),
    "counting_circles": (check_counting_circles, None),
    "quadruple": (check_quadruple, encode_quadruple),
    "clone": (check_clone, encode_clone),
}
