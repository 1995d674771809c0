"""Rules on cages."""

import math

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.rules.kind import Kind, Name, Param

_SUM = Param("sum", "number", "the total")
_MOST_SAID = 100
_GROUPS = Param("groups", "cell_groups", "the cages or lines")


def _look_and_say_flaw(clue: Constraint) -> str | None:
    if len(clue["counts"]) > _MOST_SAID:
        return f"counts may have at most {_MOST_SAID} numbers"
    return None if len(clue["counts"]) == len(clue["digits"]) else "counts and digits differ in length"


def _magic_square_flaw(clue: Constraint) -> str | None:
    side, first = math.isqrt(len(clue.cells)), clue.cells[0]
    square = tuple(first.step((down, right)) for down in range(side) for right in range(side))
    return None if clue.cells == square else "cells must form a square"


KINDS = (
    Kind(
        "killer_cage",
        "cage",
        "The digits do not repeat and add up to `sum`.",
        (_SUM,),
        goes_by="both",
        names=(Name("killer cage", "of {sum}"),),
    ),
    Kind(
        "sum_cage",
        "cage",
        "The digits add up to `sum`, and may repeat.",
        (_SUM,),
        names=(Name("sum cage", "of {sum}"),),
    ),
    Kind(
        "no_repeats",
        "cage",
        "No digit repeats in these cells.",
        goes_by="digit",
        names=(Name("group without repeats"),),
    ),
    Kind(
        "product_cage",
        "cage",
        "The digits multiply to `product`.",
        (Param("product", "number", "the product"),),
        names=(Name("product cage", "of {product}"),),
    ),
    Kind(
        "equal_sums",
        "global",
        "All the groups have the same sum.",
        (_GROUPS,),
        names=(Name("equal-sums rule", "for {groups}"),),
    ),
    Kind(
        "different_sums",
        "global",
        "No two groups have the same sum.",
        (_GROUPS,),
        names=(Name("different-sums rule", "for {groups}"),),
    ),
    Kind(
        "equal_products",
        "global",
        "All the groups have the same product.",
        (_GROUPS,),
        names=(Name("equal-products rule", "for {groups}"),),
    ),
    Kind(
        "sum_of_others",
        "cage",
        "One of the digits is the sum of all the others.",
        least_cells=2,
        names=(Name("cage where one digit is the sum of the rest"),),
    ),
    Kind(
        "look_and_say",
        "cage",
        "Each of `digits` is in the cage exactly as often as the number at its place in `counts`.",
        (Param("counts", "numbers", "how often"), Param("digits", "numbers", "which digits")),
        flaw=_look_and_say_flaw,
        goes_by="digit",
        names=(Name("look-and-say cage", "with the counts {counts} for the digits {digits}"),),
    ),
    Kind(
        "magic_square",
        "cage",
        "The rows, the columns and both diagonals of this square have the same sum.",
        least_cells=4,
        flaw=_magic_square_flaw,
        names=(Name("magic square", "from {first} to {last}"),),
    ),
    Kind(
        "same_digits",
        "global",
        "All the groups hold the same digits, each equally often, in any order.",
        (_GROUPS,),
        goes_by="digit",
        names=(Name("same-digits rule", "for {groups}"),),
    ),
)
