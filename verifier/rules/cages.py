"""Rules on cages."""

from __future__ import annotations

import math

from padcheck.schemas.constraint import Constraint
from padcheck.schemas.grid import Grid
from padcheck.verifier.rules.checking import Violations, count_span, filled, named, repeats, unequal_sums, wrong_sum
from padcheck.verifier.rules.shapes import magic_lines


def check_killer_cage(grid: Grid, clue: Constraint) -> Violations:
    yield from repeats(grid, clue, clue.cells, "in a cage")
    yield from wrong_sum(grid, clue, clue.cells, clue["sum"])


def check_sum_cage(grid: Grid, clue: Constraint) -> Violations:
    return wrong_sum(grid, clue, clue.cells, clue["sum"])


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


def check_look_and_say(grid: Grid, clue: Constraint) -> Violations:
    for count, digit in zip(clue["counts"], clue["digits"], strict=True):
        found = count_span(grid, clue.cells, digit)
        if not found.allows(count):
            message = f"the number of {digit}s in {named(clue.cells)} is {found}, not {count}"
            yield clue.violation("wrong_count", clue.cells, message)


def check_magic_square(grid: Grid, clue: Constraint) -> Violations:
    return unequal_sums(grid, clue, magic_lines(clue.cells))


RULES = {
    "killer_cage": (check_killer_cage, None),
    "sum_cage": (check_sum_cage, None),
    "no_repeats": (check_no_repeats, None),
    "product_cage": (check_product_cage, None),
    "equal_sums": (check_equal_sums, None),
    "look_and_say": (check_look_and_say, None),
    "magic_square": (check_magic_square, None),
}
