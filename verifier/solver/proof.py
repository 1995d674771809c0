"""The short proof that goes with a verdict. Work bounds it and not the clock, so every run comes to the same result."""

import threading
from collections.abc import Hashable
from functools import lru_cache

from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.results.solving import Proof, SolveResult, Status
from padcheck.verifier.solver.budget import Budget, OutOfTime
from padcheck.verifier.solver.clash import clash_among
from padcheck.verifier.solver.partial import read_and_guessed, rules_read

WORK = 2_000_000
"""About two seconds."""
_POLL_SECONDS = 0.05


class _ProofSlot:
    """Holds a puzzle's proof. Threads that want it take turns, so that only the first works it out."""

    def __init__(self) -> None:
        self.turn = threading.Lock()
        self.proof: Proof | None = None


_finding_a_slot = threading.Lock()


@lru_cache(maxsize=256)
def _slot_of(meaning: Hashable) -> _ProofSlot:
    return _ProofSlot()


def prove(puzzle: Puzzle, *, time_limit: float) -> Proof:
    """A puzzle that was loaded again, as the server does for each request, is not proved again."""
    budget = Budget(time_limit, WORK)
    rules = puzzle.constraints, puzzle.script, puzzle.guesses, puzzle.understood, puzzle.registry.rulesets
    with _finding_a_slot:
        # A clash is worded by what its clues were read from.
        slot = _slot_of((puzzle.holes, puzzle.digit_set, puzzle.givens, puzzle.layers, puzzle.readings, rules))
    while not slot.turn.acquire(timeout=_POLL_SECONDS):
        if not budget.is_left:
            return Proof(SolveResult(Status.UNKNOWN, str(OutOfTime())), is_cut_short=True)
    try:
        proof = slot.proof or _proof(puzzle, budget)
        slot.proof = None if proof.is_cut_short else proof
    finally:
        slot.turn.release()
    return proof


def _proof(puzzle: Puzzle, budget: Budget) -> Proof:
    read, guessed = read_and_guessed(puzzle, budget)
    if read.status != Status.NONE:
        return Proof(read, guessed, is_cut_short=budget.ran_out_of_time)
    clash = clash_among(puzzle, rules_read(puzzle), budget)
    return Proof(read, None, str(clash), clash.cells, budget.ran_out_of_time)
