"""Finds the candidates of a 9x9 puzzle, beside proving it unique. Both include the encoding, and are in CPU time.

A finished puzzle needs no more than its proof, so each is also measured as a draft: with half of its clues and
givens, and with none. The proof beside each of those is that of the finished puzzle.
"""

from collections.abc import Iterator

from timing import cpu_seconds

import padcheck
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace
from padcheck.verifier.solver.clash import givens_of, is_basic

TIME_LIMIT = 600


def measure(puzzles: list[Puzzle]) -> list[tuple[float, float]]:
    """Seconds for the candidates and for the proof."""
    _prove(puzzles[0])  # This pays for the imports.
    pairs = []
    for puzzle in puzzles:
        proof = cpu_seconds(_prove, puzzle)
        pairs += [(cpu_seconds(_find, it), proof) for it in (puzzle, *_drafts(puzzle))]
    return pairs


def _drafts(puzzle: Puzzle) -> Iterator[Puzzle]:
    basic = tuple(filter(is_basic, puzzle.constraints))
    clues = [clue for clue in puzzle.constraints if clue not in basic]
    for kept, givens in ((clues[::2], givens_of(puzzle)[::2]), ([], [])):
        yield replace(puzzle, constraints=(*basic, *kept), givens=puzzle.board.table(dict(givens).get, None))


def _prove(puzzle: Puzzle) -> None:
    if (status := padcheck.solve(puzzle, time_limit=TIME_LIMIT).status) != "unique":
        raise AssertionError(f"{puzzle.title}: the proof is {status}")


def _find(puzzle: Puzzle) -> None:
    if not (found := padcheck.candidates(puzzle, TIME_LIMIT)).exact:
        raise AssertionError(f"{puzzle.title}: {found.reason}")
