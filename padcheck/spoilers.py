"""The one place that knows what a solver must not be shown, and takes it out. `docs/verdicts.md` lists it.

| Hidden | Until |
|---|---|
| givens, clues and drawings under the fog that the puzzle begins with | `lift_fog`, `reveal`, or the right digits |
| the stored solution, the clues that it breaks, its empty cells and its digit set | `reveal`, or the right digits |
| the completion message | the verdict `correct` |

No digit lifts fog here. If any digit did, a grid of ones would show it all; if right ones did, the fog would tell them.

`api.read_answer` needs no helper: of the givens under fog, it fills in only those that a replay's player had in sight.
A report that holds something back says so in a warning that starts with `HELD_BACK`. It has the fog of
`fogged` if `keeps_fog` is set, and none otherwise. `report.puzzle` is the whole puzzle; pass it through `as_shown`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from padcheck.converter.picture.fog import Fog
from padcheck.schemas.errors import PadcheckError
from padcheck.schemas.messages.text import listed, quoted
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint, Violation
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Puzzle, Reading, Unrecognized
from padcheck.schemas.record import replace
from padcheck.schemas.results.report import Report, Verdict
from padcheck.verifier.verdict.breaks import DIGIT_RANGE, Break, blank_cells
from padcheck.verifier.verdict.judgement import ALL_CLUES, Findings, Judgement
from padcheck.verifier.verdict.layers import way_of

if TYPE_CHECKING:
    from padcheck.schemas.results.code import Code
    from padcheck.schemas.results.solving import Proof

HELD_BACK = "held back: "
CODE_UNDER_FOG = "the code goes by clues under fog, so it waits for the right digits or for verify --lift-fog"

_UNDER_FOG = Break(Constraint("fog"), Violation("fog", "under_fog", (), "A clue that began under fog is broken"))
_UNREAD_UNDER_FOG = Unrecognized("drawing", "drawing under fog", "no rule that was understood explains it")
_SET_ASIDE = Unrecognized("constraint", "the rules as read", "the stored solution does not obey them all")
_ABOUT_WORDS = r'padcheck |it has no word |it goes with "|"'
"""How the reasons start that come from the text alone. Any other may rest on a drawing, or on the lack of one."""
_ABOUT_THE_DRAWING = "it could not be applied, for a reason that may lie under fog; --lift-fog shows it"


def fogged(puzzle: Puzzle) -> frozenset[Cell]:
    """The cells that are dark at the start, those of the margin too."""
    return Fog(puzzle).cells


def without_ending(puzzle: Puzzle) -> Puzzle:
    """Still the same puzzle to solve, but without its stored solution and its completion message."""
    return replace(puzzle, solution=None, empty_cells=(), completion_message="")


def as_shown(puzzle: Puzzle, *, lift_fog: bool = False) -> Puzzle:
    """For display only: to judge or to solve this would be to take another puzzle."""
    shown = replace(without_ending(puzzle), digit_set=_digits_shown(puzzle))
    fog = Fog(puzzle, lifted=lift_fog)
    if not fog.cells:
        return shown
    from padcheck.converter.render.fog_clipping import clipped

    clues = {str(clue): seen for clue in puzzle.constraints if (seen := fog.seen_of(clue))}
    script = puzzle.script and replace(
        puzzle.script,
        marks=tuple(mark for mark in puzzle.script.marks if not fog.covers(mark)),
        givens=tuple(cell for cell in puzzle.script.givens if cell not in fog.cells),
    )
    return replace(
        shown,
        givens=puzzle.board.table(fog.givens.get, None),
        constraints=tuple(clues.values()),
        inferred=frozenset(),
        readings=tuple(_readings_shown(puzzle.readings, clues, fog)),
        unrecognized=_unread_shown(puzzle.unrecognized, fog),
        # Which guesses fit at all depends on every clue.
        guesses=(),
        warnings=warnings_shown(puzzle),
        picture=puzzle.picture and clipped(puzzle.picture, fog.cells),
        script=script,
        marks=fog.marks,
    )


def warnings_shown(puzzle: Puzzle, *, lift_fog: bool = False) -> tuple[str, ...]:
    fog = Fog(puzzle, lifted=lift_fog or not puzzle.warnings)
    return tuple(warning for warning in puzzle.warnings if not fog.is_named_in(warning))


def with_unread_as_shown(puzzle: Puzzle) -> Puzzle:
    """The same to the solver, whose reasons name what was not understood."""
    fog = Fog(puzzle, lifted=puzzle.understood)
    return replace(puzzle, unrecognized=_unread_shown(puzzle.unrecognized, fog)) if fog.cells else puzzle


def goes_by_fog(puzzle: Puzzle, read_code: Callable[[Puzzle], Code]) -> bool:
    """Whether the code, or the reason why there is none, would be another without what lies under fog."""

    def outcome(version: Puzzle) -> Code | str:
        try:
            return read_code(version)
        except PadcheckError as error:
            return str(error)

    if not fogged(puzzle):
        return False
    shown = replace(as_shown(puzzle), digit_set=puzzle.digit_set, completion_message=puzzle.completion_message)
    return outcome(puzzle) != outcome(shown)


def report_of(judgement: Judgement, *, reveal: bool, lift_fog: bool) -> Report:
    """The verdict is that on the whole puzzle. All else is what the solver could have told, or has asked for."""
    puzzle, findings = judgement.puzzle, judgement.findings()
    if reveal or judgement.digits_verdict == Verdict.CORRECT:
        return judgement.report(findings, reveal=reveal)
    fog, blind = Fog(puzzle, lifted=lift_fog), _without_solution(findings, judgement)
    held = ["what follows from the stored solution, which --reveal shows"] if blind != findings else []
    report = judgement.report(_outside_fog(blind, judgement, fog) if fog.cells else blind, reveal=False)
    if findings.set_aside and not report.unchecked:
        report = replace(report, unchecked=(_SET_ASIDE,))
    if fog.cells:
        held.insert(0, "what lies under fog, which --lift-fog or --reveal shows")
        report = replace(
            report,
            # Layers that were worked out follow the clues.
            answer=Answer(judgement.given.digits, judgement.given.layers),
            unchecked=(*_unread_shown(puzzle.unrecognized, fog), *report.unchecked[len(puzzle.unrecognized) :]),
            warnings=(*warnings_shown(puzzle), *report.warnings[len(puzzle.warnings) :]),
            keeps_fog=True,
        )
    return replace(report, warnings=(*report.warnings, HELD_BACK + ", and ".join(held))) if held else report


def _digits_shown(puzzle: Puzzle) -> tuple[int, ...]:
    """Where the rules were not understood, the digits are those of the stored solution, and may be its secret."""
    digits = puzzle.digit_set
    if puzzle.solution is None or puzzle.understood or (digits[0] <= 1 and digits[-1] - digits[0] < len(digits)):
        return digits
    stored = {digit for row in puzzle.solution for digit in row} - {None}
    return tuple(range(min(digits[0], 1), max(digits[-1], 9) + 1)) if stored == set(digits) else digits


def _without_solution(findings: Findings, judgement: Judgement) -> Findings:
    """A clue that was set aside is suspected like any other, since its absence would mark it too."""
    puzzle, suspected = judgement.puzzle, findings.suspected
    if _digits_shown(puzzle) != puzzle.digit_set:
        suspected = [found for found in suspected if found.clue.kind != DIGIT_RANGE]
    blanks = blank_cells(puzzle, judgement.given) if findings.blanks and puzzle.empty_cells else findings.blanks
    return findings._replace(suspected=suspected, set_aside=[], blanks=blanks)


def _outside_fog(findings: Findings, judgement: Judgement, fog: Fog) -> Findings:
    """A break under fog is told only where the verdict needs it, so that trying digits does not map the fog."""

    def seen(breaks: list[Break]) -> list[Break]:
        return [_undivided(found, judgement.puzzle) for found in breaks if not fog.hides_break(*found)]

    certain, suspected = seen(findings.certain), seen(findings.suspected)
    if findings.certain and not certain:
        certain = [_UNDER_FOG]
    if findings.suspected and not suspected and judgement.verdict == Verdict.UNVERIFIED:
        suspected = [_UNDER_FOG]
    return findings._replace(certain=certain, suspected=suspected, proof=findings.proof and _unnamed(findings.proof))


def _undivided(found: Break, puzzle: Puzzle) -> Break:
    if found.clue != ALL_CLUES:
        return found
    return Break(found.clue, replace(found.violation, message=f"No {way_of(puzzle)} fits these digits"))


def _unnamed(proof: Proof) -> Proof:
    """The solver picks the clues that it names from all of them."""
    guessed = proof.guessed
    if guessed:
        sentences = listed(quoted(guess.sentence) for guess in guessed.guessed)
        guessed = replace(guessed, reason=f"with the guessed reading of {sentences}, there is exactly one solution")
    return replace(proof, guessed=guessed, clash="the clues that clash may lie under fog", clashing_cells=())


def _readings_shown(readings: Iterable[Reading], clues: dict[str, Constraint], fog: Fog) -> Iterator[Reading]:
    labels = set(map(str, fog.marks))
    for reading in readings:
        marks = tuple(label for label in reading.marks if label in labels)
        constraints = tuple(str(clues[label]) for label in reading.constraints if label in clues)
        is_dark = bool(reading.marks or reading.constraints) and not (marks or constraints)
        if reading.sentence or not is_dark:
            note = "" if fog.is_named_in(reading.note) else reading.note
            yield replace(reading, key="" if is_dark else reading.key, marks=marks, constraints=constraints, note=note)


def _unread_shown(items: Iterable[Unrecognized], fog: Fog) -> tuple[Unrecognized, ...]:
    """One entry stands for all that lie under fog, so that the puzzle does not pass for understood."""
    shown, is_any_dark = [], False
    for item in items:
        if item.type == "sentence":
            is_plain = re.match(_ABOUT_WORDS, item.reason) and not fog.is_named_in(item.reason)
            shown.append(item if is_plain else replace(item, reason=_ABOUT_THE_DRAWING))
        elif fog.hides_unread(item):
            is_any_dark = True
        else:
            shown.append(item)
    return (*shown, *[_UNREAD_UNDER_FOG] * is_any_dark)
