"""Counts a puzzle's solutions."""

from collections.abc import Iterator, Sequence

from padcheck.schemas.messages.plain_words import rule_in_words
from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.results.count import CountResult
from padcheck.schemas.results.solving import Status
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.partial import rules_read
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import can_encode, check_layers_are_drawn, confirm, model_of, what_is_left

# The checks are slow beside the search, and a loose encoding mostly shows in the first answers.
CONFIRMED = 3


def count(puzzle: Puzzle, *, limit: int, time_limit: float) -> CountResult:
    """By the rules alone. What was not understood, or has no encoding, is left out and named in the reason."""
    constraints, gaps = usable_rules(puzzle)
    found, is_finished, reason = _tally(_answers(puzzle, constraints, Budget(time_limit), is_whole=not gaps), limit)
    if gaps:
        which = "read" if constraints == rules_read(puzzle) else "counted"
        reason = f"by the rules that were {which}, {reason}; {'; '.join(gaps)}"
        return CountResult(min(found, limit), False, Status.UNKNOWN, reason, partial=True)
    status = Status.MULTIPLE if found > 1 else (Status.NONE, Status.UNIQUE)[found] if is_finished else Status.UNKNOWN
    return CountResult(min(found, limit), is_finished, status, reason)


def usable_rules(puzzle: Puzzle) -> tuple[list[Constraint], list[str]]:
    """The constraints that the solver can take, and in words what that leaves out."""
    read = rules_read(puzzle)
    constraints = [constraint for constraint in read if can_encode(puzzle, constraint)]
    gaps = [] if puzzle.understood else [f"not understood: {what_is_left(puzzle.unrecognized)}"]
    if kinds := sorted({constraint.kind for constraint in read} - {constraint.kind for constraint in constraints}):
        gaps.append(f"beyond the solver: {listed(f'the {rule_in_words(puzzle, kind)}' for kind in kinds)}")
    return constraints, gaps


def _answers(puzzle: Puzzle, constraints: Sequence[Constraint], budget: Budget, *, is_whole: bool) -> Iterator[Answer]:
    model = model_of(puzzle, constraints, budget)
    if is_whole:
        check_layers_are_drawn(model)
    for place, answer in enumerate(Search(model).answers()):
        if place < CONFIRMED:
            confirm(puzzle, constraints, answer)
        yield answer


def _tally(answers: Iterator[Answer], limit: int) -> tuple[int, bool, str]:
    """How many were found, which may be one past the limit; whether those are all; and the same in words."""
    found = 0
    try:
        for _ in answers:
            found += 1
            if found > limit:
                return found, False, f"there {_are(limit, 'more than')}, which is the limit"
    except Undecided as error:
        so_far = f"there {_are(found, 'at least')}" if found else "no solution was found"
        return found, False, f"{so_far}, but the count is unfinished: {error}"
    return found, True, f"there {_are(found, 'exactly')}" if found else "there is no solution"


def _are(number: int, bound: str) -> str:
    return f"is {bound} one solution" if number == 1 else f"are {bound} {number:,} solutions"
