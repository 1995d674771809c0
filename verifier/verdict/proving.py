"""When a verdict asks the solver about the reading of the rules, and what the solver's word means for it."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from padcheck.schemas.messages.text import listed, quoted
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.model import Puzzle, Unrecognized
from padcheck.schemas.record import Record
from padcheck.verifier.verdict.breaks import breaks_of, has_full_solution

if TYPE_CHECKING:
    from padcheck.schemas.results.solving import Proof, SolveResult

_MOST_NAMED = 4
_NO_GRID = "no grid fits the rules as read"
_SEVERAL = "the rules as read have more than one solution"


class TimeLimit:
    """The seconds that all the searches of one call share."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._deadline = time.monotonic() + seconds

    @property
    def left(self) -> float:
        return self._deadline - time.monotonic()


class ProofRemarks(Record):
    """What a proof adds to a report. With `doubts` the reading is not trusted, and `trouble` and `details` say why."""

    doubts: tuple[Unrecognized, ...] = ()
    trouble: str = ""
    details: str = ""
    warnings: tuple[str, ...] = ()


def awaits_proof(puzzle: Puzzle) -> bool:
    """Whether the next verdict on this puzzle may have to prove it."""
    return not puzzle.proofs and not has_full_solution(puzzle)


def proof_of(puzzle: Puzzle, limit: TimeLimit, *, share: float = 1) -> Proof:
    """The solver, which is slow to import, gets a `share` of the time that is left, unless the puzzle has its proof."""
    for seconds, proof in list(puzzle.proofs.items()):
        if not proof.is_cut_short or limit.seconds <= seconds:
            return proof
    from padcheck.verifier.solver.proof import prove

    proof = puzzle.proofs[limit.seconds] = prove(puzzle, time_limit=limit.left * share)
    return proof


def solved_once(puzzle: Puzzle, limit: TimeLimit) -> SolveResult:
    """What `solve` says. A puzzle that was proved or searched before is not solved again."""
    for proof in list(puzzle.proofs.values()) if puzzle.understood else ():
        if proof.read.status != "unknown":
            return proof.read
    if limit.seconds not in puzzle.searches:
        from padcheck.verifier.solver.solve import solve

        puzzle.searches[limit.seconds] = solve(puzzle, time_limit=limit.left)
    return puzzle.searches[limit.seconds]


def remarks_on(proof: Proof, puzzle: Puzzle, *, understood: bool) -> ProofRemarks:
    if proof.read.status == "none":
        if understood and not puzzle.inferred and not puzzle.by_convention:
            return ProofRemarks(
                trouble="the puzzle has no solution", warnings=(f"the puzzle has no solution; {proof.clash}",)
            )
        doubt = Unrecognized(
            "constraint", "the rules as read", f"no grid fits them; {proof.clash}", proof.clashing_cells
        )
        cause = "" if puzzle.understood else ", which something that was not understood may change"
        return ProofRemarks((doubt,), _NO_GRID, f"{cause}; {proof.clash}")
    if proof.read.status == "multiple" and understood:
        if puzzle.passed_over:
            return _doubting_what_was_passed_over(puzzle)
        return ProofRemarks(warnings=(f"{_SEVERAL}, so a rule may be missing, or the puzzle is not unique",))
    if proof.is_cut_short and not proof.guessed and (proof.read.status == "unknown" or puzzle.guesses):
        return ProofRemarks(warnings=("the time limit ran out before the reading of the rules was proved; raise it",))
    return ProofRemarks()


def _doubting_what_was_passed_over(puzzle: Puzzle) -> ProofRemarks:
    by_sentence: dict[str, list[str]] = {}
    for item in puzzle.passed_over:
        by_sentence.setdefault(item.sentence, []).append(item.words)
    doubts = tuple(
        Unrecognized("sentence", sentence, f"{'it' if words == [sentence] else _named(words)} was taken for no rule")
        for sentence, words in by_sentence.items()
    )
    words = _named([item.words for item in puzzle.passed_over])
    return ProofRemarks(doubts, _SEVERAL, f", so a rule may lie in the words that were passed over: {words}")


def _named(words: list[str]) -> str:
    words = list(dict.fromkeys(words))
    more = [f"{len(words) - _MOST_NAMED} more"] if words[_MOST_NAMED:] else []
    return listed([*map(quoted, words[:_MOST_NAMED]), *more])


def solution_or_not(proof: Proof, puzzle: Puzzle, answer: Answer) -> str:
    """Whether a full grid is the one solution of what was read or guessed, if there is just one. It names no cell."""
    result = proof.guessed or proof.read
    if result.status != "unique":
        return ""
    from padcheck.verifier.solver.partial import with_guessed

    # The digits may be right while the regions or another layer are drawn wrong.
    whole = with_guessed(puzzle, (constraint for guess in result.guessed for constraint in guess.constraints))
    is_it = answer.digits == result.answers[0].digits and not breaks_of(whole, answer, search_seconds=0)
    if proof.guessed:
        return f"{result.reason}, and this grid is {'it' if is_it else 'not it'}"
    return f"this grid is {'' if is_it else 'not '}the one solution of the rules that were read"
