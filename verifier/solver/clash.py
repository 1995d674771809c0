"""Narrows a puzzle without a solution down to a few clues that clash."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from padcheck.schemas.constraint import Constraint
from padcheck.schemas.text import listed
from padcheck.verifier.solver.formula import Undecided

Clue = TypeVar("Clue")

_BASIC_KINDS = ("rows", "columns", "region", "drawn_regions")
_MOST_NAMED = 8
_LONGEST_NAME = 100


def is_basic(constraint: Constraint) -> bool:
    """Rows, columns and regions are the ground on which clues clash, and are never named among them."""
    return constraint.kind in _BASIC_KINDS


def clashing(clues: Sequence[Clue], solvable: Callable[[list[Clue], float], bool], deadline: float) -> list[Clue]:
    """Some of the clues that still have no solution, where all of them have none. Time allowing, each is needed.

    `solvable(clues, deadline)` builds a new model each time. Switching clues off in one model would be quicker, but
    what the solver infers from several clues together, such as a cage's combinations, would outlive them.
    """
    kept = list(clues)
    step = len(kept)
    while step:
        start = 0
        while start < len(kept) and (now := time.monotonic()) < deadline:
            fewer = kept[:start] + kept[start + step :]
            try:
                needed = solvable(fewer, now + (deadline - now) / 4)
            except Undecided:
                needed = True
            if needed:
                start += step
            else:
                kept = fewer
        step = min(step, max(len(kept), 2)) // 2
    return kept


def named(clues: Sequence[object]) -> str:
    """The clues for a message, which stays short however many and long they are."""
    labels = [str(clue) for clue in clues[:_MOST_NAMED]]
    names = [label if len(label) <= _LONGEST_NAME else label[:_LONGEST_NAME] + "..." for label in labels]
    return listed(names + ([f"{len(clues) - _MOST_NAMED} more"] if len(clues) > _MOST_NAMED else []))
