"""Results as text for people."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from padcheck.cli.terminal import has_colour, needs_ascii, say, say_outcome, tell, write
from padcheck.converter.render.text import render_text
from padcheck.schemas.messages.plain_words import clue_in_words, layer_in_words, worded
from padcheck.schemas.messages.text import counted, listed, quoted
from padcheck.schemas.picture.mark_names import drawing_in_words, key_in_words
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import cell_names
from padcheck.schemas.puzzle.model import Puzzle, Reading, Unrecognized, gathered
from padcheck.schemas.puzzle.script import FORMULA
from padcheck.schemas.results.code import Code
from padcheck.schemas.results.report import Report
from padcheck.spoilers import as_shown

if TYPE_CHECKING:
    from padcheck.schemas.results.candidates import Candidates
    from padcheck.schemas.results.count import CountResult
    from padcheck.schemas.results.drafting import DraftResult
    from padcheck.schemas.results.solving import LintReport, SolveResult

_COLOUR_OF_EXIT_CODE = {0: "green", 1: "red", 3: "yellow", 4: "yellow"}
_PROOFS = {
    "unique": "the rules that were read have exactly one solution",
    "multiple": "the rules that were read have more than one solution",
    "none": "the rules that were read have no solution",
    "unknown": "the solver could not tell how many solutions there are",
}
_MOST_UNCHECKED = 8
_MOST_OF_A_READING = 6


def grid(puzzle: Puzzle, report: Report | None = None, answer: Answer | None = None, *, lift_fog: bool = False) -> str:
    return render_text(puzzle, report, answer=answer, colour=has_colour(), ascii_only=needs_ascii(), lift_fog=lift_fog)


def report(report: Report) -> None:
    say_outcome(report.verdict, _COLOUR_OF_EXIT_CODE[report.exit_code], report.reason)
    if report.hint:
        say(f"hint: {report.hint}")
    if report.hint_note:
        say(report.hint_note)
    if report.rests_on:
        say(f"rests on: {listed(f'the {ground}' for ground in report.rests_on)}")
    _supplied(report.puzzle)
    if report.digits_verdict != report.verdict:
        say(f"the digits alone: {report.digits_verdict}")
    if report.code:
        outcome = {True: " (matches)", False: " (does not match)", None: ""}[report.code_matches]
        say(f"code: {report.code}{outcome}", f"read as: {report.code.reading}")
    if report.code_note:
        say(report.code_note)
    if report.proof:
        say(f"proof: {_PROOFS[report.proof]}")
    say("")
    write(grid(report.puzzle, report))
    _section("Violations", (violation.message for violation in report.violations))
    _section("Suspected, if the rules mean what was read", (violation.message for violation in report.suspected))
    unchecked = [_unrecognized(item) for item in gathered(report.unchecked)]
    unchecked += [f"the {layer_in_words(name)}" for name in report.unchecked_layers]
    _section("Not checked", _first(unchecked, _MOST_UNCHECKED, "; `padcheck explain` lists all"))
    _section("From the setter", report.completion_message.splitlines())


def code(puzzle: Puzzle, answer: Answer | None, code: Code, mismatch: str | None) -> None:
    """Only the code goes to stdout, so that a script can take it."""
    say(code.text)
    tell(f"read off the {code.source} as: {code.reading} [{code.notation}]")
    if puzzle.script and puzzle.script.is_drafted:
        tell("this rests on a script that a language model drafted")
    if answer:
        tell(render_text(puzzle, answer=answer, code=code, ascii_only=needs_ascii()))
    if mismatch:
        tell(mismatch)


def solutions(puzzle: Puzzle, result: SolveResult) -> None:
    say_outcome(result.status, _COLOUR_OF_EXIT_CODE[result.exit_code], result.reason)
    _supplied(puzzle)
    if not (puzzle.understood or result.partial):
        tell("to solve the rules that were read, add --partial")
    for guess in result.guessed:
        _section(f"Guessed from {quoted(guess.sentence, 2000)}", _meant(puzzle, guess.constraints))
    for answer in result.answers:
        say("")
        write(grid(puzzle, answer=answer, lift_fog=True))
    if result.differing:
        say("", f"They differ in {' '.join(cell_names(result.differing))}")


def count(puzzle: Puzzle, result: CountResult) -> None:
    say_outcome(result.status, _COLOUR_OF_EXIT_CODE[result.exit_code], result.reason)
    _supplied(puzzle)


def candidates(puzzle: Puzzle, result: Candidates) -> None:
    say_outcome(result.outcome, _COLOUR_OF_EXIT_CODE[result.exit_code], result.reason)
    _supplied(puzzle)
    if any(map(any, result.digits)):
        say("")
        write(render_text(puzzle, candidates=result.digits, colour=has_colour(), ascii_only=needs_ascii()))


def findings(report: LintReport) -> None:
    trusted = any(finding.code == "supplied" for finding in report.findings)
    proviso = ", if what was supplied is right" if trusted else " and nothing went unchecked"
    outcome, reason = {
        0: ("fit to publish", f"no fault was found{proviso}"),
        1: ("not fit to publish", "see the faults below"),
        4: ("cannot tell", "see the doubts below"),
    }[report.exit_code]
    say_outcome(outcome, _COLOUR_OF_EXIT_CODE[report.exit_code], reason)
    say(*(f"  {finding.level}: {finding.message}" for finding in report.findings))


def draft(result: DraftResult, *, with_script: bool) -> None:
    """The script comes in a fence, so that all of this can be given to --script."""
    say_outcome(result.outcome, _COLOUR_OF_EXIT_CODE[result.exit_code], result.reason)
    _section("What is missing", result.missing)
    if result.review:
        say("", "Check each sentence against its lines, as one solution does not show that they say the same:")
    for passage in result.review:
        say("", *(f"  {quoted(sentence, 2000)}" for sentence in passage.sentences))
        if not passage.sentences:
            say("  For no sentence:")
        say(*(f"  {number:4} | {line}" for number, line in enumerate(passage.lines, passage.line)))
    if with_script and result.script:
        say("", "```python", result.script.rstrip("\n"), "```")


def explanation(puzzle: Puzzle, *, lift_fog: bool = False) -> None:
    from padcheck.converter.render.drawing_in_words import listing
    from padcheck.converter.render.mark_groups import inventory_of

    inventory = inventory_of(puzzle, lift_fog=lift_fog)
    puzzle = as_shown(puzzle, lift_fog=lift_fog)
    if puzzle.understood:
        how = (
            "the picture was read by convention"
            if puzzle.by_convention
            else "every sentence and drawing is accounted for"
        )
        say_outcome("understood", "green", how)
    else:
        say_outcome("not understood", "yellow", _how_much_is_left(puzzle.unrecognized))
    credit = " by ".join(filter(None, (puzzle.title and quoted(puzzle.title), puzzle.author)))
    digits = " ".join(map(str, puzzle.digit_set))
    say(", ".join(filter(None, (credit, f"{puzzle.rows}x{puzzle.cols}", f"digits {digits}"))))
    _supplied(puzzle)
    words = {str(clue): _clue(puzzle, clue) for clue in puzzle.constraints}
    for sentence, readings in groupby(puzzle.readings, key=lambda reading: reading.sentence):
        say("", " ".join(sentence.split()) or "Without a sentence:")
        for reading in readings:
            _reading(reading, words)
    _section("Passed over, as no part of a rule", (item.named(2000) for item in puzzle.passed_over))
    drawn = {str(entry.mark) for group in inventory.groups for entry in group}
    _section("Not understood", _left(puzzle, drawn))
    if puzzle.guesses:
        say("", "Guesses, which count only if `padcheck solve --partial` finds that they leave one solution:")
    for guess in puzzle.guesses:
        say(f"  {quoted(guess.sentence, 2000)}")
        for rank, constraints in enumerate(guess.readings):
            first, *rest = _meant(puzzle, constraints)
            say(f"    {'or else ' if rank else 'may mean'} {first}", *(f"             {label}" for label in rest))
    if lines := listing(inventory):
        say("", *lines)
    if not puzzle.understood:
        say("", "To state a rule that was not understood, write it as a rule script and give that with --script.")
        say("To have a language model write it, see `padcheck brief` and `padcheck draft`.")
    if any(item.type == "sentence" for item in puzzle.unrecognized):
        say("If a sentence is only flavour, say so with --ignore-sentence.")


def _how_much_is_left(left: Sequence[Unrecognized]) -> str:
    """Counts by sort, since the list further down gives drawings that are alike one line."""
    sorts = Counter(item.type if item.type in ("sentence", "drawing") else "other clue" for item in left)
    counts = [counted(sorts[sort], sort) for sort in ("sentence", "drawing", "other clue") if sorts[sort]]
    return f"{listed(counts)} {'is' if len(left) == 1 else 'are'} left"


def _left(puzzle: Puzzle, drawn: Container[str]) -> list[str]:
    """The drawing is listed in full further down, so one line is enough here for marks that are alike."""
    left = puzzle.unrecognized
    items = [item for item in left if item.text not in drawn] + gathered(item for item in left if item.text in drawn)
    return [_unrecognized(item, limit=2000) for item in items]


def _reading(reading: Reading, words: dict[str, str]) -> None:
    source = f", from the {key_in_words(reading.key)}" if reading.key else ""
    say(f"  -> {reading.role}{source}{f': {reading.note}' if reading.note else ''}")
    say(*(f"     gives {clue}" for clue in _some([words.get(label, label) for label in reading.constraints])))
    say(*(f"     explains {mark}" for mark in _some(list(map(drawing_in_words, reading.marks)))))


def _meant(puzzle: Puzzle, reading: Sequence[Constraint]) -> list[str]:
    return _some([_clue(puzzle, clue) for clue in reading]) or ["no rule"]


def _clue(puzzle: Puzzle, clue: Constraint) -> str:
    """A formula's sentence stands above it, and only its lines tell what was made of that."""
    if clue.kind != FORMULA.name:
        return clue_in_words(puzzle, clue)
    return f"{worded(FORMULA, clue)}, as a script: {str(clue)[str(clue).index('`') :]}"


def _some(labels: Sequence[str]) -> list[str]:
    return _first(labels, _MOST_OF_A_READING, "; --json lists all")


def _unrecognized(item: Unrecognized, limit: int = 100) -> str:
    return f"{quoted(item.text, limit) if item.type == 'sentence' else item.named()}: {item.reason}"


def _supplied(puzzle: Puzzle) -> None:
    if puzzle.supplied:
        say(f"supplied, not checked: {'; '.join(puzzle.supplied)}")


def _first(lines: Sequence[str], most: int, way_out: str) -> list[str]:
    return [*lines[:most], f"... and {len(lines) - most} more{way_out}"] if len(lines) > most + 1 else list(lines)


def _section(heading: str, lines: Iterable[str]) -> None:
    if indented := [f"  {' '.join(line.split())}" for line in lines]:
        say("", f"{heading}:", *indented)
