"""Clues outside the grid. Their cells run from the clue inward."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.grid import Grid
from padcheck.verifier.rules.checking import Violations, check_sum, sum_span
from padcheck.verifier.rules.encoding import encode_sum, holding

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model


def check_sandwich(grid: Grid, clue: Constraint) -> Violations:
    low, high = clue["crusts"] or (min(grid.digit_set), max(grid.digit_set))
    digits = [grid.digit(cell) for cell in clue.cells]
    lows, highs = digits.count(low), digits.count(high)
    if lows > 1 or highs > 1 or len({low, high}.difference(digits)) > digits.count(None):
        line = f"{clue.cells[0]} to {clue.cells[-1]}"
        message = f"a sandwich needs one {low} and one {high}, but {line} holds {lows} and {highs} of them"
        yield clue.violation("wrong_crusts", clue.cells, message)
    elif lows and highs:
        start, end = sorted((digits.index(low), digits.index(high)))
        filling = sum_span(grid, clue.cells[start + 1 : end])
        if not filling.allows(clue["sum"]):
            crusts = listed(f"{digits[place]} at {clue.cells[place]}" for place in (start, end))
            message = f"the sum between {crusts} is {filling}, not {clue['sum']}"
            yield clue.violation("wrong_sum", clue.cells[start : end + 1], message)


def encode_sandwich(model: Model, clue: Constraint) -> None:
    crusts = clue["crusts"] or (min(model.digit_set), max(model.digit_set))
    for crust in crusts:
        model.count(holding(model, clue.cells, crust), "=", 1)
    is_crust = [var.where(lambda digit: digit in crusts) for var in model.digits(clue.cells)]
    if len(set(crusts)) == 1 and clue["sum"]:
        model.require(model.FALSE)
    for start, end in combinations(range(len(clue.cells)), 2):
        filling = model.values(clue.cells[start + 1 : end])
        model.linear(filling, "=", clue["sum"], when=model.all_of([is_crust[start], is_crust[end]]))


def check_x_sum(grid: Grid, clue: Constraint) -> Violations:
    first = clue.cells[0]
    count = grid.digit(first)
    if count is None:
        return
    if not 0 <= count <= len(clue.cells):
        yield clue.violation(
            "out_of_reach", [first], f"{count} at {first} is no count of up to {len(clue.cells)} cells"
        )
    elif not (total := sum_span(grid, clue.cells[:count])).allows(clue["sum"]):
        message = f"the sum of the first {count} from {first} is {total}, not {clue['sum']}"
        yield clue.violation("wrong_sum", clue.cells[:count] or [first], message)


RULES = {
    "little_killer": (check_sum, encode_sum),
    "sandwich": (check_sandwich, encode_sandwich),
    "x_sum": (check_x_sum, None),
}
