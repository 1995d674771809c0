"""What a setter asks: the count, the candidates, the lint and the exports."""

import re

from padcheck import api
from padcheck.converter.export.by_format import export_with_losses
from padcheck.schemas.messages.ways_out import without_advice
from padcheck.schemas.record import replace
from padcheck.schemas.results.solving import Level
from padcheck.spoilers import without_ending
from padcheck.web.page.items import Reply, Tone, as_sentence, grid_of, item, numbers, outcome, sections
from padcheck.web.page.request import SECONDS, Request

_TONES: dict[int, Tone] = {0: "good", 1: "bad", 4: "warn"}
_LINTED = {0: "Nothing is wrong.", 1: "There are faults.", 4: "Could not tell."}
_LEVELS = {"Faults": Level.FAULT, "Doubts": Level.DOUBT, "Notes": Level.NOTE}


def count(request: Request) -> Reply:
    result = api.count(request.puzzle, time_limit=SECONDS)
    return outcome(_TONES[result.exit_code], item(as_sentence(result.reason)))


def candidates(request: Request) -> Reply:
    result = api.candidates(request.puzzle, SECONDS)
    said = item(as_sentence(result.reason), numbers(request.puzzle, result.open_cells))
    return outcome(_TONES[result.exit_code], said) | {"digits": [digits for row in result.digits for digits in row]}


def lint(request: Request) -> Reply:
    puzzle = request.without_own_code
    report, _ = api.lint_despite_instruction(puzzle, instruction=request.asked_code, time_limit=SECONDS)
    findings = {
        heading: [
            item(as_sentence(without_advice(it.message)), numbers(puzzle, it.cells))
            for it in report.findings
            if it.level == level
        ]
        for heading, level in _LEVELS.items()
    }
    said = outcome(_TONES[report.exit_code], item(_LINTED[report.exit_code]), findings)
    return said | {"solutions": [grid_of(puzzle, answer) for answer in report.solved.answers]}


def export(request: Request) -> Reply:
    """All that the export lacks is named, whether the format cannot hold it or it was not asked for."""
    whole = replace(request.puzzle, code_instruction=request.asked_code or "")
    is_picture = request.format in ("svg", "text")
    puzzle = whole if request.with_solution and not is_picture else without_ending(whole)
    text, losses = export_with_losses(puzzle, request.format, lift_fog=request.lift_fog)
    left_out = {
        "The stored solution": whole.solution != puzzle.solution,
        "The setter’s message": whole.completion_message != puzzle.completion_message,
        "The instruction for the solution code": is_picture and bool(whole.code_instruction),
        "The rules": is_picture and bool(whole.rules_text or whole.script),
    }
    headed = {
        "Left out": [item(name) for name, is_left_out in left_out.items() if is_left_out],
        "This format cannot hold": [item(as_sentence(loss)) for loss in losses],
    }
    name = re.sub(r"[\W_]+", "-", puzzle.title).strip("-")[:60] or "puzzle"
    extension = request.format if request.format in ("json", "svg") else "txt"
    return {"text": text, "file_name": f"{name}.{extension}", "sections": sections(headed)}
