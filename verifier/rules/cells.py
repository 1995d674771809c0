"""Rules on marked cells."""

from __future__ import annotations

from collections import Counter
from itertools import product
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
    settled_regions,
    unequal_digits,
    wrong_target,
)
from padcheck.verifier.rules.encoding import drawn_place, holding, near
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


def check_minimum(grid: Grid, clue: Constraint) -> Violations:
    def fault(inside: int, outside: int) -> str | None:
        return None if inside < outside else "break a minimum: the first should be smaller"

    return broken_pairs(grid, clue, outward_pairs(grid.board, clue.cells), "not_smaller", fault)


def encode_minimum(model: Model, clue: Constraint) -> None:
    for inside, outside in outward_pairs(model.board, clue.cells):
        model.linear([model.value(inside)], "<", model.value(outside))


def check_maximum(grid: Grid, clue: Constraint) -> Violations:
    def fault(inside: int, outside: int) -> str | None:
        return None if inside > outside else "break a maximum: the first should be larger"

    return broken_pairs(grid, clue, outward_pairs(grid.board, clue.cells), "not_larger", fault)


def encode_maximum(model: Model, clue: Constraint) -> None:
    for inside, outside in outward_pairs(model.board, clue.cells):
        model.linear([model.value(inside)], ">", model.value(outside))


def check_row_indexer(grid: Grid, clue: Constraint) -> Violations:
    for cell in clue.cells:
        yield from wrong_target(grid, clue, cell, grid.board.column(cell.col), cell.row)


def encode_row_indexer(model: Model, clue: Constraint) -> None:
    for cell in clue.cells:
        model.element(model.digit(cell), model.digits(model.board.column(cell.col)), cell.row)


def check_column_indexer(grid: Grid, clue: Constraint) -> Violations:
    for cell in clue.cells:
        yield from wrong_target(grid, clue, cell, grid.board.row(cell.row), cell.col)


def encode_column_indexer(model: Model, clue: Constraint) -> None:
    for cell in clue.cells:
        model.element(model.digit(cell), model.digits(model.board.row(cell.row)), cell.col)


def check_box_indexer(grid: Grid, clue: Constraint) -> Violations:
    indexers = set(clue.cells)
    for region in settled_regions(grid).values():
        for place, cell in enumerate(region, 1):
            if cell in indexers:
                yield from wrong_target(grid, clue, cell, region, place)


def encode_box_indexer(model: Model, clue: Constraint) -> None:
    if not model.has_drawn_regions:
        for region, cell in product(model.regions, clue.cells):
            if cell in region:
                model.element(model.digit(cell), model.digits(region), region.index(cell) + 1)
        return
    places = {cell: drawn_place(model, cell) for cell in model.board.cells}
    for cell in clue.cells:
        index = model.digit(cell)
        model.restrict(index, lambda place: 1 <= place <= len(model.digit_set))
        for target, place in product(near(model, cell), index.domain):
            is_named = model.all_of([index.eq(place), places[target].eq(place), model.same_region(cell, target)])
            model.equal(model.digit(target), places[cell], when=is_named)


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
    "minimum": (check_minimum, encode_minimum),
    "maximum": (check_maximum, encode_maximum),
    "row_indexer": (check_row_indexer, encode_row_indexer),
    "column_indexer": (check_column_indexer, encode_column_indexer),
    "box_indexer": (check_box_indexer, encode_box_indexer),
    "counting_circles": (check_counting_circles, None),
    "quadruple": (check_quadruple, encode_quadruple),
    "clone": (check_clone, encode_clone),
}
