"""Write an f-puzzles link. It is read back, written in another way if that reads better, and its losses are listed."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from padcheck.converter.export import Written
from padcheck.converter.export.fpuzzles.document import Composer, Composition, Plan
from padcheck.converter.export.links import drawn_and_worded, payload
from padcheck.converter.export.losses import Changes, by_kind, changes_of
from padcheck.converter.formats.fpuzzles.read import read_fpuzzles
from padcheck.converter.reading.code_instruction import find_instruction
from padcheck.converter.reading.read import recognize
from padcheck.schemas.puzzle.model import Puzzle, gathered
from padcheck.schemas.puzzle.script import SCRIPT

LOSSES_KEY = "padchecklosses"
"""No reader knows this key, padcheck's included, so a link that has it is never taken as understood."""

_ADDRESS = "https://www.f-puzzles.com/?load="
_MOST_TRIALS = 40
# A trial takes as long as the puzzle is large, so all of them together may read back only so many characters.
_MOST_READ_BACK = 2_000_000
_FIELDS = {
    "digit_set": "the digit set",
    "givens": "the givens",
    "solution": "the stored solution",
    "empty_cells": "the cells that stay empty",
}
_TEXTS = {"title": "the title", "author": "the author", "completion_message": "the completion message"}


class _Trial(NamedTuple):
    plan: Plan
    written: Composition
    back: Puzzle
    changes: Changes


def write_fpuzzles(puzzle: Puzzle) -> Written:
    own_text = puzzle.rules_text
    puzzle, picture = drawn_and_worded(puzzle)
    composer = Composer(puzzle, picture, own_text, is_keyed_whole=not any(_lost_grid(puzzle)))
    _, written, back, changes = _best_trial(composer)
    lost = [
        *_lost_grid(puzzle),
        *(["the script: only a SudokuPad link can carry it"] if puzzle.script else []),
        *by_kind(puzzle, [each for each in written.keyless if each.kind != SCRIPT.name], "f-puzzles has no such rule"),
        *by_kind(puzzle, written.withheld, "f-puzzles would draw a clue that the puzzle does not show"),
    ]
    changed = list(_changed(puzzle, written, back, changes))
    losses = [*lost, *changed, *_in_doubt(puzzle), *written.undrawn, *_lost_texts(puzzle, back)]
    if back.understood:
        is_marked = bool(changes.number or changed or puzzle.script) or not puzzle.understood or puzzle.by_convention
        is_marked |= _board(puzzle) != _board(back)
    else:
        # Sentences and drawings that are not understood are still in the link, and speak for themselves.
        is_silent = puzzle.by_convention or any(item.type in ("key", "constraint") for item in puzzle.unrecognized)
        is_marked = bool(lost or changed) or is_silent
    document = written.document | ({LOSSES_KEY: losses} if is_marked else {})
    return Written(_ADDRESS + payload(document), tuple(losses))


def _best_trial(composer: Composer) -> _Trial:
    """Change the plan one step at a time, for as long as the link then comes back closer to the puzzle."""
    best = _trial(composer, Plan())
    trials_left = min(_MOST_TRIALS, _MOST_READ_BACK // len(json.dumps(best.written.document)))
    tried = {best.plan}
    while best.changes.number and trials_left:
        plan = next((plan for plan in composer.variations(best.plan) if plan not in tried), None)
        if plan is None:
            break
        tried.add(plan)
        trials_left -= 1
        trial = _trial(composer, plan)
        # A key is given up only where the text and the picture say the same without it.
        if trial.changes.number < best.changes.number and set(trial.written.withheld).isdisjoint(trial.changes.missing):
            best = trial
    return best


def _trial(composer: Composer, plan: Plan) -> _Trial:
    written = composer.compose(plan)
    back = recognize(read_fpuzzles(written.document), composer.puzzle.registry)
    return _Trial(plan, written, back, changes_of(composer.puzzle, back))


def _board(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.rows, puzzle.cols, puzzle.holes, puzzle.digit_set


def _lost_grid(puzzle: Puzzle) -> Iterator[str]:
    size = max(puzzle.rows, puzzle.cols)
    if puzzle.rows != puzzle.cols:
        yield f"the {puzzle.rows}x{puzzle.cols} board: every f-puzzles grid is square"
    if puzzle.holes:
        yield "the holes in the board: an f-puzzles grid has none"
    if puzzle.digit_set != tuple(range(1, size + 1)):
        yield f"the digit set: an f-puzzles grid of this size has the digits 1 to {size}"
    if not (puzzle.constraints_of("rows") and puzzle.constraints_of("columns")):
        yield "that digits may repeat in rows or columns: f-puzzles cannot switch those off"


def _changed(puzzle: Puzzle, written: Composition, back: Puzzle, changes: Changes) -> Iterator[str]:
    """What reading back shows, less what follows from a loss that is listed anyway."""
    unkeyed = {*written.keyless, *written.withheld}
    yield from by_kind(puzzle, [each for each in changes.missing if each not in unkeyed], "the link is read without it")
    yield from by_kind(puzzle, changes.added, "the link is read with it, though the puzzle has none such")
    if unkeyed.isdisjoint(changes.missing):
        yield from (f"{item.named()}, which is no longer understood in the link" for item in gathered(changes.unread))
        if set(back.layers) != set(puzzle.layers):
            yield "what the solver draws beside the digits: the link asks for something else"
    if puzzle.rows == puzzle.cols:
        has_own_digits = puzzle.digit_set != tuple(range(1, puzzle.rows + 1))
        for field, name in _FIELDS.items():
            if getattr(back, field) != getattr(puzzle, field) and not (field == "digit_set" and has_own_digits):
                yield f"{name}: the link is read otherwise"


def _in_doubt(puzzle: Puzzle) -> Iterator[str]:
    for item in gathered(puzzle.unrecognized):
        yield f"{item.named()}, which is not understood"
    if puzzle.by_convention:
        yield "that the rules are only a reading by convention"


def _lost_texts(puzzle: Puzzle, back: Puzzle) -> Iterator[str]:
    if puzzle.code_instruction and puzzle.code_instruction.split() != find_instruction(back.rules_text).split():
        yield "the solution code's instruction"
    for field, name in _TEXTS.items():
        if getattr(back, field).strip() != getattr(puzzle, field).strip():
            yield f"{name}: the link is read with another"
