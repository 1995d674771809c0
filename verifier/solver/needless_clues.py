"""Finds the clues and givens without which a puzzle still has just its one solution."""

from collections.abc import Sequence
from itertools import islice

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.puzzle.script import FORMULA, SCRIPT
from padcheck.schemas.record import replace
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.clash import Given, givens_of, is_basic
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import model_of

WORK = 4_000_000
"""About four seconds, and the same clues on every run."""
_LEAST_SHARE = 1 / 8


def needless_clues(puzzle: Puzzle, seconds: float) -> tuple[list[Constraint | Given], list[Constraint | Given]]:
    """Of a puzzle with one solution: those that can go, each on its own, and those of which that was not found out."""
    clues: list[Constraint | Given] = [*_removable(puzzle.constraints), *givens_of(puzzle)]
    budget = Budget(seconds, WORK)
    needless, untested = [], []
    for place, clue in enumerate(clues):
        try:
            budget.spend()
            if _is_unique_without(puzzle, clue, budget.part(max(1 / (len(clues) - place), _LEAST_SHARE))):
                needless.append(clue)
        except Undecided:
            untested.append(clue)
    return needless, untested


def _removable(constraints: Sequence[Constraint]) -> list[Constraint]:
    # Where all dots are given, rubbing one out would say something new.
    all_are_given = any(clue.kind.startswith("negative_") for clue in constraints)
    return [
        clue
        for clue in constraints
        if clue.cells
        and not (is_basic(clue) or clue.kind in (SCRIPT.name, FORMULA.name))
        and not (all_are_given and clue.kind in ("difference", "ratio", "pair_sum"))
    ]


def _is_unique_without(puzzle: Puzzle, clue: Constraint | Given, budget: Budget) -> bool:
    if isinstance(clue, Given):
        others = {given.cell: given.digit for given in givens_of(puzzle) if given != clue}
        puzzle = replace(puzzle, givens=puzzle.board.table(others.get, None))
    puzzle = replace(puzzle, constraints=tuple(other for other in puzzle.constraints if other is not clue))
    try:
        model = model_of(puzzle, puzzle.constraints, budget)
    except PuzzleError:
        return False  # The other clues make no sense without it.
    return len(list(islice(Search(model).answers(), 2))) == 1
