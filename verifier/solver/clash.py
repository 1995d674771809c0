"""Narrows a puzzle without a solution down to a few clues that clash."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from padcheck.schemas.messages.plain_words import clue_in_words
from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import HOUSE_KINDS
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.solve import solutions

Clue = TypeVar("Clue")

_BASIC_KINDS = (*HOUSE_KINDS, "drawn_regions")
_MOST_NAMED = 8
_LONGEST_NAME = 130


class Given(NamedTuple):
    cell: Cell
    digit: int

    def __str__(self) -> str:
        return f"the given {self.digit} in {self.cell}"


class Clash(NamedTuple):
    """Clues and givens that leave no solution in the puzzle's rows, columns and regions."""

    puzzle: Puzzle
    clues: tuple[Constraint | Given, ...]

    @property
    def cells(self) -> tuple[Cell, ...]:
        spots = ((clue.cell,) if isinstance(clue, Given) else clue.cells for clue in self.clues)
        return tuple(sorted({cell for cells in spots for cell in cells}))

    def __str__(self) -> str:
        names = clues_named(self.puzzle, self.clues)
        return f"these clash: {names}" if len(self.clues) > 1 else f"{names or 'the grid'} is impossible"


def givens_of(puzzle: Puzzle) -> list[Given]:
    digits = puzzle.board.flat(puzzle.givens)
    return [Given(cell, digit) for cell, digit in zip(puzzle.board.cells, digits, strict=True) if digit is not None]


def clash_among(puzzle: Puzzle, constraints: Sequence[Constraint], budget: Budget) -> Clash:
    """Why these constraints and the givens have no solution."""
    basic = list(filter(is_basic, constraints))

    def solvable(clues: Sequence[Constraint], givens: Sequence[Given], part: Budget) -> bool:
        digits = {given.cell: given.digit for given in givens}
        rows = puzzle.board.table(digits.get, None)
        return any(solutions(replace(puzzle, givens=rows), [*basic, *clues], part))

    # The clues come first: they are what may be misread, and each search is quicker with all the givens.
    givens, clues = givens_of(puzzle), [constraint for constraint in constraints if not is_basic(constraint)]
    clues = clashing(clues, lambda fewer, part: solvable(fewer, givens, part), budget)
    givens = clashing(givens, lambda fewer, part: solvable(clues, fewer, part), budget)
    return Clash(puzzle, (*clues, *givens))


def is_basic(constraint: Constraint) -> bool:
    """Rows, columns and regions are the ground on which clues clash, and are never named among them."""
    return constraint.kind in _BASIC_KINDS


def clashing(clues: Sequence[Clue], solvable: Callable[[list[Clue], Budget], bool], budget: Budget) -> list[Clue]:
    """Some of the clues that still have no solution, where all of them have none. Budget allowing, each is needed.

    `solvable(clues, budget)` builds a new model each time. Switching clues off in one model would be quicker, but
    what the solver infers from several clues together, such as a cage's combinations, would outlive them.
    """
    kept = list(clues)
    step = len(kept)
    while step:
        start = 0
        while start < len(kept) and budget.is_left:
            fewer = kept[:start] + kept[start + step :]
            try:
                needed = solvable(fewer, budget.part(1 / 4))
            except Undecided:
                needed = True
            if needed:
                start += step
            else:
                kept = fewer
        step = min(step, max(len(kept), 2)) // 2
    return kept


def clues_named(puzzle: Puzzle, clues: Sequence[Constraint | Given], most: int = _MOST_NAMED) -> str:
    """'the killer cage of 3 at r1c1 r1c2 and the given 4 in r1c1'. Formulas of one sentence may read alike."""
    words = (str(clue) if isinstance(clue, Given) else f"the {clue_in_words(puzzle, clue)}" for clue in clues)
    return named(list(dict.fromkeys(words)), most)


def named(clues: Sequence[object], most: int = _MOST_NAMED) -> str:
    """Cells or clues for a message, which stays short however many and long they are."""
    labels = [str(clue) for clue in clues[:most]]
    names = [label if len(label) <= _LONGEST_NAME else label[:_LONGEST_NAME] + "..." for label in labels]
    return listed(names + ([f"{len(clues) - most} more"] if len(clues) > most else []))
