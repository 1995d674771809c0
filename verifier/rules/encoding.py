"""What encodings have in common. The solver is named only for typing, so that a check never waits for its import."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from itertools import compress, product, starmap
from typing import TYPE_CHECKING

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Lit, Model, Var


def holding(model: Model, cells: Iterable[Cell], digit: int) -> list[Lit]:
    """For each cell, whether it holds the digit."""
    return [model.digit(cell).eq(digit) for cell in cells]


def numbers_of(variables: Iterable[Var]) -> list[int]:
    """Every number that one of the variables could be."""
    return sorted({number for var in variables for number in var.domain})


def largest_sum(variables: Iterable[Var]) -> int:
    return sum(var.domain[-1] for var in variables)


def encode_distinct(model: Model, clue: Constraint) -> None:
    model.distinct(model.digits(clue.cells))


def encode_sum(model: Model, clue: Constraint) -> None:
    model.linear(model.values(clue.cells), "=", clue["sum"])


def relate(model: Model, pairs: Iterable[Sequence[Cell]], test: Callable[..., object], *settings: Hashable) -> None:
    """Each pair passes `test(*settings, a, b)`. Clues with the same test and settings share one table."""
    from padcheck.verifier.solver.formula import TRUE, Table

    for pair in pairs:
        first, second = model.values(pair)
        rows = model.shared(_passing, test, settings, first.domain, second.domain)
        model.formula.add(Table((first, second), rows, TRUE), 1 + len(rows) // 8)


def _passing(
    model: Model, test: Callable[..., object], settings: Sequence[Hashable], *domains: Sequence[int]
) -> Sequence[tuple[int, ...]]:
    model.formula.spend(math.prod(map(len, domains)))
    return tuple(compress(product(*domains), starmap(partial(test, *settings), product(*domains))))


def same_sum(model: Model, groups: Iterable[Sequence[Cell]]) -> None:
    by_size = sorted(groups, key=len)
    if len(by_size) > 1:
        total = model.total(model.values(by_size[0]))
        for group in by_size[1:]:
            model.linear(model.values(group), "=", total)
