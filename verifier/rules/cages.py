"""Rules on cages."""

from __future__ import annotations

import math
from collections import Counter
from functools import reduce
from typing import TYPE_CHECKING

from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.verifier.rules.checking import (
    Violations,
    cells_in,
    check_sum,
    filled,
    joined,
    named,
    repeats,
    sum_span,
    unequal_sums,
)
from padcheck.verifier.rules.encoding import encode_distinct, encode_sum

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model


def check_killer_cage(grid: Grid, clue: Constraint) -> Violations:
    yield from repeats(grid, clue, clue.cells, "in a cage")
    yield from check_sum(grid, clue)


def encode_killer_cage(model: Model, clue: Constraint) -> None:
    encode_distinct(model, clue)
    encode_sum(model, clue)


def check_no_repeats(grid: Grid, clue: Constraint) -> Violations:
    return repeats(grid, clue, clue.cells, "where all digits must differ")


def check_product_cage(grid: Grid, clue: Constraint) -> Violations:
    wanted = clue["product"]
    factors = [value for _, value in filled(grid, clue.cells)]
    product = math.prod(factors)
    if len(factors) == len(clue.cells):
        if product != wanted:
            message = f"the product of {named(clue.cells)} is {product}, not {wanted}"
            yield clue.violation("wrong_product", clue.cells, message)
    elif wanted != 0 and (product == 0 or wanted % product):
        message = f"the product of {named(clue.cells)} is a multiple of {product}, so not {wanted}"
        yield clue.violation("wrong_product", clue.cells, message)


def check_equal_sums(grid: Grid, clue: Constraint) -> Violations:
    return unequal_sums(grid, clue, clue["groups"])


def check_equal_products(grid: Grid, clue: Constraint) -> Violations:
    products = {group: math.prod(values) for group in clue["groups"] if (values := grid.values(group)) is not None}
    if len(set(products.values())) > 1:
        parts = listed(f"{joined(group, '*')} is {product}" for group, product in products.items())
        yield clue.violation("unequal_products", cells_in(products), f"the products should be equal, but {parts}")


def check_sum_of_others(grid: Grid, clue: Constraint) -> Violations:
    def fits(cell: Cell) -> bool:
        return sum_span(grid, [cell]).meets(sum_span(grid, (other for other in clue.cells if other != cell)))

    if not any(map(fits, clue.cells)):
        found = listed(f"{value} at {cell}" for cell, value in filled(grid, clue.cells))
        message = f"no digit in the cage can be the sum of the others: it holds {found or 'nothing'}"
        yield clue.violation("no_total", clue.cells, message)


def check_same_digits(grid: Grid, clue: Constraint) -> Violations:
    held = {group: [digit for cell in group if (digit := grid.digit(cell)) is not None] for group in clue["groups"]}
    needed = reduce(Counter.__or__, map(Counter, held.values()), Counter[int]())
    if any(len(group) < needed.total() for group in held) or len(set(map(len, held))) > 1:
        parts = listed(
            f"{joined(group, '-')} holds {listed(sorted(digits)) or 'none'}" for group, digits in held.items()
        )
        yield clue.violation("different_digits", cells_in(held), f"the digits should be the same, but {parts}")


def check_different_sums(grid: Grid, clue: Constraint) -> Violations:
    groups_with: dict[int, list[tuple[Cell, ...]]] = {}
    for group in clue["groups"]:
        if (values := grid.values(group)) is not None:
            groups_with.setdefault(sum(values), []).append(group)
    for total, groups in groups_with.items():
        if len(groups) > 1:
            message = f"{listed(joined(group, '+') for group in groups)} have the same sum, {total}"
            yield clue.violation("equal_sums", cells_in(groups), message)


RULES = {
    "killer_cage": (check_killer_cage, encode_killer_cage),
    "sum_cage": (check_sum, encode_sum),
    "no_repeats": (check_no_repeats, encode_distinct),
    "product_cage": (check_product_cage, None),
    "equal_sums": (check_equal_sums, None),
    "equal_products": (check_equal_products, None),
    "sum_of_others": (check_sum_of_others, None),
    "same_digits": (check_same_digits, None),
    "different_sums": (check_different_sums, None),
}
