"""Rules between two cells, and their negative forms."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.grid import Grid
from padcheck.verifier.rules.checking import Violations, broken_pairs, check_sum
from padcheck.verifier.rules.encoding import encode_sum, relate
from padcheck.verifier.rules.shapes import unmarked_pairs

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model


def check_difference(grid: Grid, clue: Constraint) -> Violations:
    def fault(a: int, b: int) -> str | None:
        return None if abs(a - b) == clue["difference"] else f"differ by {abs(a - b)}, not {clue['difference']}"

    return broken_pairs(grid, clue, pairwise(clue.cells), "wrong_difference", fault)


def _differ_by(difference: int, a: int, b: int) -> bool:
    return difference in (a - b, b - a)


def encode_difference(model: Model, clue: Constraint) -> None:
    relate(model, [clue.cells], _differ_by, clue["difference"])


def check_ratio(grid: Grid, clue: Constraint) -> Violations:
    def fault(a: int, b: int) -> str | None:
        return None if max(a, b) == min(a, b) * clue["ratio"] else f"are not in the ratio 1:{clue['ratio']}"

    return broken_pairs(grid, clue, pairwise(clue.cells), "wrong_ratio", fault)


def _in_ratio(ratio: int, a: int, b: int) -> bool:
    return a == b * ratio or b == a * ratio


def encode_ratio(model: Model, clue: Constraint) -> None:
    relate(model, [clue.cells], _in_ratio, clue["ratio"])


def check_inequality(grid: Grid, clue: Constraint) -> Violations:
    def fault(a: int, b: int) -> str | None:
        return None if a < b else "break the sign between them: the first should be smaller"

    return broken_pairs(grid, clue, pairwise(clue.cells), "not_smaller", fault)


def encode_inequality(model: Model, clue: Constraint) -> None:
    smaller, larger = model.values(clue.cells)
    model.linear([smaller], "<", larger)


def check_negative_ratio(grid: Grid, clue: Constraint) -> Violations:
    ratio = clue["ratio"]

    def fault(a: int, b: int) -> str | None:
        return f"are in the ratio 1:{ratio}, with no clue between them" if max(a, b) == min(a, b) * ratio else None

    return broken_pairs(grid, clue, unmarked_pairs(grid.board, clue), "unmarked_ratio", fault)


def encode_negative_ratio(model: Model, clue: Constraint) -> None:
    ratio = clue["ratio"]
    relate(model, unmarked_pairs(model.board, clue), lambda a, b: a != b * ratio and b != a * ratio)


def check_negative_sum(grid: Grid, clue: Constraint) -> Violations:
    total = clue["sum"]

    def fault(a: int, b: int) -> str | None:
        return f"add up to {total}, with no clue between them" if a + b == total else None

    return broken_pairs(grid, clue, unmarked_pairs(grid.board, clue), "unmarked_sum", fault)


def encode_negative_sum(model: Model, clue: Constraint) -> None:
    total = clue["sum"]
    relate(model, unmarked_pairs(model.board, clue), lambda a, b: a + b != total)


def check_negative_difference(grid: Grid, clue: Constraint) -> Violations:
    difference = clue["difference"]

    def fault(a: int, b: int) -> str | None:
        return f"differ by {difference}, with no clue between them" if abs(a - b) == difference else None

    return broken_pairs(grid, clue, unmarked_pairs(grid.board, clue), "unmarked_difference", fault)


RULES = {
    "difference": (check_difference, encode_difference),
    "ratio": (check_ratio, encode_ratio),
    "pair_sum": (check_sum, encode_sum),
    "inequality": (check_inequality, encode_inequality),
    "negative_ratio": (check_negative_ratio, encode_negative_ratio),
    "negative_sum": (check_negative_sum, encode_negative_sum),
    "negative_difference": (check_negative_difference, None),
}
