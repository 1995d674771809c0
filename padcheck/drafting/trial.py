"""Tries one script on a puzzle, and says what is wrong in words that give away no digit of the stored solution."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from padcheck import api
from padcheck.converter.render.mark_groups import inventory_of
from padcheck.drafting.dropped_rules import shirked
from padcheck.drafting.pinning import pinned, singled_out
from padcheck.drafting.review import review_of
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.plain_words import rule_in_words
from padcheck.schemas.messages.text import counted, listed, quoted
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.puzzle.script import SCRIPT
from padcheck.schemas.record import replace
from padcheck.schemas.results.drafting import Passage
from padcheck.schemas.results.solving import Status
from padcheck.verifier.script.chat_replies import script_in
from padcheck.verifier.script.syntax import tidied
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.clash import clash_among, clashing, is_basic, named
from padcheck.verifier.solver.partial import rules_read
from padcheck.verifier.solver.solve import result_of, solutions, violations_of
from padcheck.verifier.verdict.breaks import differences

_MOST_FAULTS = 12
_MOST_BROKEN = 4
_MOST_CELLS = 24
_SECONDS_FOR_CLASH = 10
_SHARE_OF_A_TEST = 1 / 4


class Stage(IntEnum):
    """How far a script gets."""

    NO_SCRIPT = 0
    REFUSED = 1
    MISTAKE = 2
    WRONG = 3
    INCOMPLETE = 4
    UNDECIDED = 5
    PROVED = 6


class Trial(NamedTuple):
    script: str
    stage: Stage
    faults: tuple[str, ...] = ()
    review: tuple[Passage, ...] = ()

    @property
    def rank(self) -> tuple[int, int]:
        return self.stage, -len(self.faults)


class Subject:
    """A puzzle that scripts are tried on. How it is read depends on the script, so each reads it anew."""

    def __init__(self, source: str, time_limit: float, **options: Any) -> None:
        """The options are those of `load`."""
        self._source, self._options, self._time_limit = source, options, api.checked_seconds(time_limit)

    @cached_property
    def unscripted(self) -> Puzzle:
        """As a script meets it. Even the digits in play must owe nothing to the stored solution."""
        return self._load("pass", ignore_solution=True, solution=None)

    @cached_property
    def has_solution(self) -> bool:
        return self._load("pass").solution is not None

    def _load(self, script: str, **changes: Any) -> Puzzle:
        return api.load(self._source, script=script, **self._options | changes)

    def trial(self, script: str, *, trusted: bool = False) -> Trial:
        """An empty script tries the puzzle as it is read. One that is `trusted` may pin digits and drop rules."""
        try:
            puzzle = self._load(script if script.strip() else "pass")
        except PuzzleError as error:
            return Trial(script, Stage.MISTAKE, (_with_its_line(str(error), script),))
        stage, faults = self._weigh(puzzle, trusted)
        faults = list(dict.fromkeys(faults))
        if faults[_MOST_FAULTS + 1 :]:
            faults[_MOST_FAULTS:] = [f"and {len(faults) - _MOST_FAULTS} more of the kind"]
        return Trial(script, stage, tuple(faults), tuple(review_of(puzzle)) if script.strip() else ())

    def _weigh(self, puzzle: Puzzle, trusted: bool) -> tuple[Stage, list[str]]:
        budget, left = Budget(self._time_limit), list(_unclaimed(puzzle))
        dropped = [] if trusted else list(shirked(puzzle, self.unscripted))
        untested = []
        try:
            # A script that guesses digits never meets the stored solution, which would tell it the right guesses.
            part = budget.part(1 / 2)
            if not trusted and (pins := list(singled_out(puzzle, part)) or list(pinned(puzzle, part))):
                return Stage.REFUSED, [*pins, *dropped, *left]
        except Undecided as error:
            untested = [_too_hard(error)]
        if untested:
            stage, found = Stage.UNDECIDED, untested
        elif broken := list(_broken_by_stored(puzzle, budget.part(_SHARE_OF_A_TEST))):
            stage, found = Stage.WRONG, broken
        elif left and not any(map(_is_stated, puzzle.constraints)):
            stage, found = Stage.INCOMPLETE, []
        else:
            stage, found = _solved(puzzle, budget)
        stage = Stage.REFUSED if dropped else min(stage, Stage.INCOMPLETE) if left else stage
        return stage, [*dropped, *found, *left]


def first_script(puzzle: Puzzle, given: str | None) -> str:
    """The one that was given, perhaps within a chat's reply, or else the puzzle's own."""
    if given and given.strip():
        return tidied(script_in(given))
    return puzzle.script.text if puzzle.script else ""


def _is_stated(clue: Constraint) -> bool:
    return clue.kind == SCRIPT.name


def _with_its_line(mistake: str, script: str) -> str:
    """Models cannot count lines."""
    place = re.match(r"the script has a mistake at line (\d+)", mistake)
    line = script.split("\n")[int(place[1]) - 1 : int(place[1])] if place else []
    mistake = re.sub(r"(?:, and|;) `padcheck explain` lists them", "", mistake)
    return f"{mistake} (in `{line[0].strip()[:160]}`)" if line else mistake


def _unclaimed(puzzle: Puzzle) -> Iterator[str]:
    groups = inventory_of(puzzle, lift_fog=True).groups if puzzle.unrecognized else []
    drawn = {str(entry.mark) for group in groups for entry in group}
    for item in puzzle.unrecognized:
        if item.type != "drawing" or item.text not in drawn:
            yield f"nothing accounts for {item.labelled(200)}"
    for group in groups:
        if places := [f"[{entry.position}]" for entry in group if not entry.claimed]:
            which = "" if len(places) == len(group) else f" {named(places)}"
            yield f"no block selects {group[0].selector}{which}, {counted(len(places), 'mark')}"


def _solved(puzzle: Puzzle, budget: Budget) -> tuple[Stage, list[str]]:
    rules = rules_read(puzzle)
    result = result_of(puzzle, solutions(puzzle, rules, budget), "solution")
    match result.status:
        case Status.NONE:
            clash = clash_among(puzzle, rules, Budget(min(budget.seconds, _SECONDS_FOR_CLASH)))
            return Stage.WRONG, [f"there is no solution; {clash}"]
        case Status.MULTIPLE:
            cells = named(result.differing, _MOST_CELLS)
            return Stage.INCOMPLETE, [f"{result.reason} ({cells}), so a rule is missing or too weak"]
        case Status.UNKNOWN:
            return Stage.UNDECIDED, [_too_hard(result.reason)]
    if differences(puzzle, result.answers[0]):
        return Stage.WRONG, ["there is one solution, but it is not the setter's"]
    return Stage.PROVED, []


def _too_hard(cause: object) -> str:
    return f"the solver could not tell: {cause}; state the rules more simply, or add what plainly follows from them"


def _broken_by_stored(puzzle: Puzzle, budget: Budget) -> Iterator[str]:
    """Only rules are named. The cells, or a violation's own words, would give digits away."""
    # Editors store a cell of two digits in several ways, so there the solutions are only compared at the end.
    if puzzle.solution is None or puzzle.has_second_digits:
        return
    if not {None, *puzzle.digit_set}.issuperset(puzzle.board.flat(puzzle.solution)):
        yield "the setter's solution has digits that are not in play; state the digits with `use_digits`"
        return
    answer, rules = Answer(puzzle.solution), rules_read(puzzle)
    broken = [
        _name_of(puzzle, clue, violation.line)
        for clue in (() if puzzle.empty_cells else rules)
        if (violation := next(violations_of(puzzle, [clue], answer), None))
    ]
    if broken:
        yield from (f"the setter's solution breaks {name}" for name in list(dict.fromkeys(broken))[:_MOST_BROKEN])
    elif clues := _clashing_with(replace(puzzle, givens=puzzle.solution), rules, budget):
        names = list(dict.fromkeys(_name_of(puzzle, clue) for clue in clues))
        yield f"the setter's digits cannot satisfy {'all of ' * (len(names) > 1)}{listed(names[: 2 * _MOST_BROKEN])}"


def _clashing_with(filled: Puzzle, rules: Sequence[Constraint], budget: Budget) -> Iterable[Constraint]:
    """Layers and hidden numbers are not stored, so it takes a search to see that none fit."""
    basic = list(filter(is_basic, rules))

    def solvable(clues: list[Constraint], part: Budget) -> bool:
        return any(solutions(filled, [*basic, *clues], part))

    clues = [clue for clue in rules if not is_basic(clue)]
    try:
        return [] if solvable(clues, budget) else clashing(clues, solvable, budget)
    except Undecided:
        return []


def _name_of(puzzle: Puzzle, clue: Constraint, line: int = 0) -> str:
    if _is_stated(clue) and puzzle.script:
        text = puzzle.script.text.split("\n")[(line or clue["line"]) - 1].strip()[:160]
        return f"{'line' if line else 'the block at line'} {line or clue['line']} (`{text}`)"
    sentence = next((it.sentence for it in puzzle.readings if str(clue) in it.constraints and it.sentence), "")
    name = rule_in_words(puzzle, clue.kind)
    if sentence and not is_basic(clue):
        return f"the {name} that padcheck read in {quoted(sentence, 120)}"
    return f"the {name} that padcheck took from the puzzle"
