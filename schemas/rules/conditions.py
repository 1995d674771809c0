"""Tests of a clue that a rule's file names, after `when` or `flaw`. A flaw says why the clue's parts do not fit."""

import math

from padcheck.schemas.puzzle.constraint import Constraint


def is_box(clue: Constraint) -> bool:
    rows, cols = ({place[axis] for place in clue.cells} for axis in (0, 1))
    height, width = max(rows) - min(rows) + 1, max(cols) - min(cols) + 1
    return min(height, width) > 1 and height * width == len(clue.cells)


def bad_bulb(clue: Constraint) -> str | None:
    return None if 1 <= len(clue["bulb"]) <= 4 else "bulb must have 1 to 4 cells"


def bad_counts(clue: Constraint) -> str | None:
    if len(clue["counts"]) > 100:
        return "counts may have at most 100 numbers"
    return None if len(clue["counts"]) == len(clue["digits"]) else "counts and digits differ in length"


def bad_crusts(clue: Constraint) -> str | None:
    crusts = clue["crusts"]
    return None if crusts is None or len(crusts) == len(set(crusts)) == 2 else "crusts must be two different digits"


def bad_groups(clue: Constraint) -> str | None:
    if (groups := clue["groups"]) is None:
        return None
    if not groups or not all(groups):
        return "groups must not be empty"
    return None if sum(map(len, groups)) == len(set().union(*groups)) else "groups must not share a digit"


def large_group(clue: Constraint) -> str | None:
    # A group has a pair, and perhaps a violation, for any two of its cells.
    return None if len(clue.cells) <= 100 else "cells must be at most 100"


def large_modulus(clue: Constraint) -> str | None:
    return None if clue["modulus"] <= 100 else "modulus must be at most 100"


def long_loop(clue: Constraint) -> str | None:
    # The check tries each cell of a loop as the start.
    return "a closed line may have at most 256 cells" if clue["closed"] and len(clue.cells) > 256 else None


def no_square(clue: Constraint) -> str | None:
    side, first = math.isqrt(len(clue.cells)), clue.cells[0]
    square = tuple(first.step((down, right)) for down in range(side) for right in range(side))
    return None if clue.cells == square else "cells must form a square"


def repeated_cell(clue: Constraint) -> str | None:
    return None if len(set(clue.cells)) == len(clue.cells) else "cells must all be different"


def several_counters(clue: Constraint) -> str | None:
    return None if len(clue["counter"]) == 1 else "counter must be one cell"


def unequal_copy(clue: Constraint) -> str | None:
    return None if len(clue["copy"]) == len(clue.cells) else "copy and cells differ in length"


def unequal_weights(clue: Constraint) -> str | None:
    return None if len(clue["weights"]) == len(clue.cells) else "weights and cells differ in length"
