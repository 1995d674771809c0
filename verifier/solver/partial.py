"""Solves the part of a puzzle that was read, and lets the solver choose among the guesses at the rest."""

import heapq
from collections.abc import Iterable, Iterator, Sequence

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import counted, listed, quoted
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import REGIONS, Layer, Puzzle
from padcheck.schemas.puzzle.script import FORMULA
from padcheck.schemas.record import replace
from padcheck.schemas.results.solving import Guessed, SolveResult, Status
from padcheck.verifier.solver.budget import WORK_OF_STEP, Budget, Undecided
from padcheck.verifier.solver.clash import clues_named
from padcheck.verifier.solver.solve import can_encode, result_of, solutions, what_is_left

Choice = tuple[int, ...]
"""For each guess, the rank of one of its readings. The rank after the last drops the guess."""

MOST_TRIES = 24
_MOST_CHOICES = 500
_MOST_NAMED = 3
_SHARE_OF_A_TRY = 2 / 3


def solve_partly(puzzle: Puzzle, *, time_limit: float) -> SolveResult:
    """For a puzzle that is not understood. The reason says what was left out, and what was guessed."""
    read, guessed = read_and_guessed(puzzle, Budget(time_limit))
    if guessed is None:
        reason = f"by the rules that were read, {read.reason}; not understood: {what_is_left(puzzle.unrecognized)}"
        return replace(read, reason=reason, partial=True)
    sentences = {guess.sentence for guess in guessed.guessed}
    left = [item for item in puzzle.unrecognized if item.text not in sentences]
    rest = f"; not understood: {what_is_left(left)}" if left else ""
    return replace(guessed, reason=guessed.reason + rest, partial=True)


def rules_read(puzzle: Puzzle) -> list[Constraint]:
    """A constraint of an unknown kind is among the things that were not understood."""
    return [constraint for constraint in puzzle.constraints if puzzle.registry.kind(constraint.kind)]


def read_and_guessed(puzzle: Puzzle, budget: Budget) -> tuple[SolveResult, SolveResult | None]:
    """What the rules that were read come to; and with guesses, if those are needed and leave exactly one solution."""
    share = 1 / 2 if puzzle.guesses else 1
    read = result_of(puzzle, solutions(puzzle, rules_read(puzzle), budget.part(share)), "solution")
    # More rules cannot mend a clash, unless they change what cells count as.
    guessed = (clue for guess in puzzle.guesses for reading in guess.readings for clue in reading)
    is_lost = read.status == Status.NONE and not any("def value" in str(clue) for clue in guessed)
    if read.status == Status.UNIQUE or is_lost or not puzzle.guesses:
        return read, None
    return read, _Guessing(puzzle, read, budget).likeliest()


def with_guessed(puzzle: Puzzle, guessed: Iterable[Constraint]) -> Puzzle:
    """With the layers that these constraints bring. Raises PuzzleError."""
    whole = _with_constraints(puzzle, guessed)
    if whole.formulas == puzzle.formulas:
        return whole
    from padcheck.verifier.script.formulas import with_layers

    return with_layers(whole)


def _with_constraints(puzzle: Puzzle, added: Iterable[Constraint]) -> Puzzle:
    whole = replace(puzzle, constraints=tuple(dict.fromkeys((*puzzle.constraints, *added))))
    if whole.constraints_of("drawn_regions") and not any(layer.name == REGIONS for layer in whole.layers):
        return replace(whole, layers=(Layer(REGIONS, "regions"), *whole.layers))
    return whole


def _paying_for_formulas(puzzle: Puzzle, guessed: Sequence[Constraint], budget: Budget) -> Puzzle:
    """As `with_guessed`. To run guessed formulas may take longer than to solve with them. Raises Undecided."""
    if not (whole := _with_constraints(puzzle, guessed)).is_scripted:
        return whole
    from padcheck.verifier.script.trace import trace_within
    from padcheck.verifier.script.world import setting_of

    paid = {setting_of(puzzle)}

    def run(each: Puzzle) -> Puzzle:
        if (setting := setting_of(each)) not in paid:
            paid.add(setting)
            trace_within(each, budget.work / WORK_OF_STEP, lambda steps: budget.spend(steps * WORK_OF_STEP))
        return each

    try:
        run(whole)
        # A layer of regions changes what the formulas mean, so they may have to be run again.
        return run(with_guessed(puzzle, guessed))
    except PuzzleError:
        raise Undecided("it is beyond the limits of scripts") from None


class _Guessing:
    """Tries choices of readings, the likeliest first. After a clash, only the guesses that clash are changed."""

    def __init__(self, puzzle: Puzzle, read: SolveResult, budget: Budget) -> None:
        self._puzzle = puzzle
        self._budget = budget
        self._readings = [
            [reading for reading in guess.readings if all(can_encode(puzzle, clue) for clue in reading)]
            for guess in puzzle.guesses
        ]
        self._results: dict[tuple[Constraint, ...], SolveResult] = {(): read}
        self._clashes: list[dict[int, int]] = []

    def likeliest(self) -> SolveResult | None:
        first = (0,) * len(self._readings)
        queue, seen = [(0, 0, first)], {first}
        while queue:
            choice = heapq.heappop(queue)[-1]
            clash = next((clash for clash in self._clashes if all(choice[i] == clash[i] for i in clash)), None)
            if clash is None:
                result = self._result(choice)
                if result.status == Status.UNIQUE:
                    return self._adopted(choice, result)
                if result.status == Status.NONE:
                    self._clashes.append(clash := self._clash(choice))
            for other in self._next_to(choice, list(clash or self._kept(choice))):
                if other not in seen and len(seen) < _MOST_CHOICES:
                    seen.add(other)
                    # Any reading of a sentence is likelier than that it has none of them.
                    heapq.heappush(queue, (len(other) - len(self._kept(other)), sum(other), other))
        return None

    def _kept(self, choice: Choice) -> dict[int, int]:
        return {index: rank for index, rank in enumerate(choice) if rank < len(self._readings[index])}

    def _next_to(self, choice: Choice, indexes: Sequence[int]) -> Iterator[Choice]:
        for index in indexes:
            yield (*choice[:index], choice[index] + 1, *choice[index + 1 :])

    def _clash(self, choice: Choice) -> dict[int, int]:
        """Some of the choice's readings that have no solution together."""
        for index in self._kept(choice):
            fewer = (*choice[:index], len(self._readings[index]), *choice[index + 1 :])
            if self._result(fewer).status == Status.NONE:
                choice = fewer
        return self._kept(choice)

    def _result(self, choice: Choice) -> SolveResult:
        """Once the tries or the budget are used up, only what was solved before is known."""
        puzzle = self._puzzle
        guessed = (clue for index, rank in self._kept(choice).items() for clue in self._readings[index][rank])
        added = tuple(dict.fromkeys(guessed))
        if added not in self._results:
            if len(self._results) > MOST_TRIES or not self._budget.is_left:
                return SolveResult(Status.UNKNOWN, "it was not tried")
            part = self._budget.part(_SHARE_OF_A_TRY if sum(map(len, self._readings)) > 1 else 1)
            try:
                puzzle = _paying_for_formulas(puzzle, added, part)
            except Undecided as error:
                self._results[added] = SolveResult(Status.UNKNOWN, str(error))
            else:
                self._results[added] = result_of(puzzle, solutions(puzzle, rules_read(puzzle), part), "solution")
        return self._results[added]

    def _adopted(self, choice: Choice, result: SolveResult) -> SolveResult:
        guessed = tuple(
            Guessed(self._puzzle.guesses[index].sentence, self._readings[index][rank])
            for index, rank in self._kept(choice).items()
        )
        names = [quoted(each.sentence) + self._meaning(each) for each in guessed]
        if names[_MOST_NAMED + 1 :]:
            names[_MOST_NAMED:] = [counted(len(names) - _MOST_NAMED, "more sentence")]
        return replace(result, reason=f"with the guessed reading of {listed(names)}, {result.reason}", guessed=guessed)

    def _meaning(self, guess: Guessed) -> str:
        """A formula has no words but those of its sentence."""
        if guess.constraints and all(clue.kind == FORMULA.name for clue in guess.constraints):
            return ""
        return f" (as {clues_named(self._puzzle, guess.constraints, _MOST_NAMED) or 'no rule'})"
