"""Rules between two cells, and their negative forms."""

from __future__ import annotations

from itertools import pairwise

from padcheck.schemas.constraint import Constraint
from padcheck.schemas.grid import Grid
from padcheck.verifier.rules.checking import Violations, broken_pairs, wrong_sum
from padcheck.verifier.rules.shapes import unmarked_pairs


def check_difference(grid: Grid, clue: Constraint) -> Violations:
    def fault(a: int, b: int) -> str | None:
        return None if abs(a - b) == clue["difference"] else f"differ by {abs(a - b)}, not {clue['difference']}"

    return broken_pairs(grid, clue, pairwise(clue.cells), "wrong_difference", fault)


def check_ratio(grid: Grid, clue: Constraint) -> Violations:
    def fault(a: int, b: int) -> str | None:
        return None if max(a, b) == min(a, b) * clue["ratio"] else f"are not in the ratio 1:{clue['ratio']}"

    return broken_pairs(grid, clue, pairwise(clue.cells), "wrong_ratio", fault)


def check_pair_sum(grid: Grid, clue: Constraint) -> Violations:
    return wrong_sum(grid, clue, clue.cells, clue["sum"])


def check_inequality(grid: Grid, clue: Constraint) -> Violations:
    def fault(a: int, b: int) -> str | None:
        return None if a < b else "break the sign between them: the first should be smaller"

    return broken_pairs(grid, clue, pairwise(clue.cells), "not_smaller", fault)


def check_negative_difference(grid: Grid, clue: Constraint) -> Violations:
    difference = clue["difference"]

    def fault(a: int, b: int) -> str | None:
        return f"differ by {difference}, with no mark between them" if abs(a - b) == difference else None

    return broken_pairs(grid, clue, unmarked_pairs(grid.board, clue), "unmarked_difference", fault)


def check_negative_ratio(grid: Grid, clue: Constraint) -> Violations:
    ratio = clue["ratio"]

    def fault(a: int, b: int) -> str | None:
        return f"are in the ratio 1:{ratio}, with no mark between them" if max(a, b) == min(a, b) * ratio else None

    return broken_pairs(grid, clue, unmarked_pairs(grid.board, clue), "unmarked_ratio", fault)


def check_negative_sum(grid: Grid, clue: Constraint) -> Violations:
    total = clue["sum"]

    def fault(a: int, b: int) -> str | None:
        return f"add up to {total}, with no mark between them" if a + b == total else None

    return broken_pairs(grid, clue, unmarked_pairs(grid.board, clue), "unmarked_sum", fault)


RULES = {
    "difference": (check_difference, None),
    "ratio": (check_ratio, None),
    "pair_sum": (check_pair_sum, None),
    "inequality": (check_inequality, None),
    "negative_difference": (check_negative_difference, None),
    "negative_ratio": (check_negative_ratio, None),
    "negative_sum": (check_negative_sum, None),
}
