"""What a solver asks: the verdict with its code, a hint, the setter's message and the proof."""

from collections.abc import Iterable, Iterator

from padcheck import api
from padcheck.schemas.errors import InstructionError
from padcheck.schemas.messages.plain_words import layer_in_words
from padcheck.schemas.messages.text import listed, quoted
from padcheck.schemas.puzzle.constraint import Violation
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.results.report import Report, Verdict
from padcheck.schemas.results.solving import Status
from padcheck.spoilers import HELD_BACK, as_shown
from padcheck.verifier.verdict.breaks import differences
from padcheck.web.page.items import Reply, as_sentence, flat_layers, item, numbers, outcome, sections, unread_items
from padcheck.web.page.request import SECONDS, Request
from padcheck.web.page.view import badge

_PROOFS = {
    Status.UNIQUE: "The rules that were read have exactly one solution.",
    Status.MULTIPLE: "The rules that were read have more than one solution.",
    Status.NONE: "The rules that were read have no solution.",
    Status.UNKNOWN: "The solver could not tell how many solutions there are.",
}
_IN_DOUBT = {"tone": "warn", "text": "Read, but in doubt"}


def check(request: Request) -> Reply:
    """An instruction that is refused does not cost the verdict."""
    try:
        report, refusal = _verify(request, request.asked_code), ""
    except InstructionError as error:
        report, refusal = error.report or _verify(request), as_sentence(str(error))
    puzzle, code = report.puzzle, report.code
    unchecked = [item(f"Your {layer_in_words(name)}") for name in report.unchecked_layers]
    found = {name: rows for name, rows in report.answer.layers.items() if name in {it.name for it in puzzle.layers}}
    confirmed = ("good", "Confirmed") if report.code_confirmed else ("warn", "Unconfirmed")
    code_notes = [f"read as: {code.reading}" if code else "", "" if refusal else report.code_note]
    is_doubted = bool(report.unchecked) or report.proof in (Status.MULTIPLE, Status.NONE)
    is_lifted = request.lift_fog or report.verdict == Verdict.CORRECT
    # The reason has said as much.
    is_said = [it.code for it in report.violations] == ["differs"]
    return {
        "verdict": report.verdict,
        "reason": as_sentence(report.reason),
        "sections": sections(
            {
                "Broken": _violations(puzzle, () if is_said else report.violations),
                "May be broken, if the rules mean what was read": _violations(puzzle, report.suspected),
                "Warnings": (item(as_sentence(it)) for it in report.warnings if not it.startswith(HELD_BACK)),
            }
        ),
        "unchecked": [*unread_items(puzzle, report.unchecked), *unchecked],
        "notes": list(_notes(report)),
        "broken": numbers(puzzle, {cell for it in report.violations for cell in it.cells}),
        "suspected": numbers(puzzle, {cell for it in report.suspected for cell in it.cells}),
        "layers": flat_layers(found),
        "badge": _badge(request.puzzle, lift_fog=is_lifted, is_doubted=is_doubted),
        "has_message": bool(report.completion_message),
        "code": code
        and {
            "text": code.text,
            "cells": numbers(puzzle, code.cells),
            "badge": dict(zip(("tone", "text"), confirmed, strict=True)),
        },
        "code_notes": [as_sentence(note) for note in code_notes if note],
        "refusal": refusal,
    }


def hint(request: Request) -> Reply:
    report = _verify(request, hint=request.level)
    puzzle, found = report.puzzle, report.hint
    if found is None:
        return outcome("warn", item(as_sentence(report.hint_note)))
    grid, regions = Grid(puzzle, report.answer), set(map(str, found.regions or ()))
    cells = found.cells or [cell for cell in puzzle.board.cells if regions and grid.region(cell) in regions]
    notes = [as_sentence(report.hint_note)] if report.hint_note else []
    return outcome("bad" if found.wrong else "good", item(as_sentence(str(found)), numbers(puzzle, cells), notes))


def message(request: Request) -> Reply:
    """Only a correct grid has one."""
    return {"text": _verify(request).completion_message}


def prove(request: Request) -> Reply:
    """It names no clue and no cell, so that it spoils nothing."""
    puzzle = request.puzzle
    result = api.solve(puzzle, partial=True, time_limit=SECONDS)
    is_other = result.status == Status.UNIQUE and bool(differences(puzzle, result.answers[0]))
    is_proved = result.status == Status.UNIQUE and not is_other and puzzle.understood
    notes = [f"That rests on a guess at {quoted(guess.sentence)}." for guess in result.guessed]
    if puzzle.solution and result.status == Status.UNIQUE:
        notes.append(f"It is {'not ' * is_other}the stored solution.")
    if not puzzle.understood:
        notes.append("What was not understood may change that.")
    is_doubted = is_other or result.status in (Status.MULTIPLE, Status.NONE)
    said = outcome("good" if is_proved else "warn", item(_PROOFS[result.status], notes=notes))
    proved = {"tone": "good", "text": "Understood and proved"}
    return said | {"badge": proved if is_proved else _badge(puzzle, lift_fog=request.lift_fog, is_doubted=is_doubted)}


def _verify(request: Request, instruction: str | None = None, hint: int = 0) -> Report:
    return api.verify(
        request.without_own_code,
        request.answer,
        instruction=instruction,
        lift_fog=request.lift_fog,
        hint=hint,
        time_limit=SECONDS,
    )


def _badge(puzzle: Puzzle, *, lift_fog: bool, is_doubted: bool) -> Reply:
    shown = as_shown(puzzle, lift_fog=lift_fog)
    return _IN_DOUBT if is_doubted and shown.understood else badge(shown)


def _violations(puzzle: Puzzle, violations: Iterable[Violation]) -> Iterator[Reply]:
    return (item(as_sentence(it.message), numbers(puzzle, it.cells)) for it in violations)


def _notes(report: Report) -> Iterator[str]:
    for name, rows in report.answer.layers.items():
        # A cell has room for one letter of its mark.
        if long := sorted({mark for row in rows for mark in row if mark[1:] and mark.isalpha()}):
            yield f"The letters show the {layer_in_words(name)}: {listed(f'{mark[0]} for {mark}' for mark in long)}."
    if report.rests_on:
        yield f"Rests on {listed(f'the {ground}' for ground in report.rests_on)}."
    if report.puzzle.supplied:
        yield f"Taken as given: {listed(report.puzzle.supplied)}."
    if report.proof:
        yield _PROOFS[report.proof]
    for warning in report.warnings:
        if warning.startswith(HELD_BACK):
            yield as_sentence(f"held back, so as not to spoil the puzzle: {warning.removeprefix(HELD_BACK)}")
