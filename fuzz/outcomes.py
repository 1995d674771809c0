"""What any input must end in: a result that every later stage can use, or a refusal in one harmless line."""

import json
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from typing import Any
from xml.etree import ElementTree

import padcheck
from padcheck.cli import printing
from padcheck.converter.limits import LimitError
from padcheck.converter.render.notebook import show
from padcheck.converter.render.svg import render_svg
from padcheck.documents import explain_document
from padcheck.schemas.messages.text import UNPRINTABLE
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.model import Puzzle

_SOLVER_SECONDS = 0.05
_MOST_COUNTED = 5
_LONGEST_MESSAGE = 1000
_INSTRUCTION = "r1 sep=/ by=regions + grid on=@circle"


def attempt(function: Callable[..., Any], *args: Any, **options: Any) -> Any:
    """The result, or None after a proper refusal."""
    try:
        return function(*args, **options)
    except padcheck.PadcheckError as error:
        require_one_line(str(error))
        return None


def require_one_line(refusal: str) -> None:
    assert 0 < len(refusal) <= _LONGEST_MESSAGE, "a refusal is empty or too long"
    assert refusal.splitlines() == [refusal], "a refusal is not one line"
    _require_harmless(refusal)


def follow_source(source: str, **options: Any) -> Puzzle | None:
    """Open a puzzle and, if that works, take it through every later stage."""
    puzzle = attempt(padcheck.load, source, offline=True, **options)
    if puzzle is None:
        return None
    _require_json(explain_document(puzzle))
    _require_printable(printing.explanation, puzzle)
    for answer in sample_answers(puzzle):
        follow_answer(puzzle, answer)
    attempt(padcheck.solution_code, puzzle, answer, _INSTRUCTION, time_limit=_SOLVER_SECONDS)
    for stage, printer in (
        (partial(padcheck.solve, partial=True), lambda result: printing.solutions(puzzle, result)),
        (padcheck.lint, printing.findings),
    ):
        if result := attempt(stage, puzzle, time_limit=_SOLVER_SECONDS):
            _require_json(result.to_json())
            _require_printable(printer, result)
    if counted := attempt(padcheck.count, puzzle, limit=_MOST_COUNTED, time_limit=_SOLVER_SECONDS):
        _require_json(counted.to_json())
        _require_harmless(counted.reason)
    _follow_exports(puzzle)
    return puzzle


def follow_answer(puzzle: Puzzle, answer: Answer, **options: Any) -> padcheck.Report | None:
    report = attempt(padcheck.verify, puzzle, answer, reveal=True, time_limit=_SOLVER_SECONDS, **options)
    if report is not None:
        _require_json(report.to_json())
        _require_printable(printing.report, report)
        ElementTree.fromstring(render_svg(puzzle, report))
    return report


def sample_answers(puzzle: Puzzle) -> list[Answer]:
    """The givens alone, and a full grid with each layer that the solver draws."""
    digits = puzzle.digit_set
    full = tuple(
        tuple(
            digits[(2 * row + row // 2 + col) % len(digits)] if digit is None else digit
            for col, digit in enumerate(known)
        )
        for row, known in enumerate(puzzle.solution or puzzle.givens)
    )
    stripes = tuple((str(row),) * puzzle.cols for row in range(puzzle.rows))
    return [Answer(puzzle.givens), Answer(full, {layer.name: stripes for layer in puzzle.layers if not layer.derived})]


def _follow_exports(puzzle: Puzzle) -> None:
    show(puzzle).encode()
    _require_harmless(padcheck.export(puzzle, "text"))
    ElementTree.fromstring(padcheck.export(puzzle, "svg"))
    for form in ("json", "sudokupad", "fpuzzles"):
        text = attempt(padcheck.export, puzzle, form)
        if text is None:
            continue
        _require_harmless(text)
        try:
            again = padcheck.load(text, offline=True)
        except LimitError:
            continue
        if form != "fpuzzles":
            assert again.givens == puzzle.givens, f"the export to {form} changes the givens"
            assert set(again.constraints) == set(puzzle.constraints), f"the export to {form} changes the constraints"


def _require_json(document: Any) -> None:
    json.dumps(document, allow_nan=False, ensure_ascii=False).encode()


def _require_printable(printer: Callable[[Any], None], result: Any) -> None:
    with redirect_stdout(StringIO()) as terminal:
        printer(result)
    _require_harmless(terminal.getvalue())


def _require_harmless(text: str) -> None:
    assert not UNPRINTABLE.search(text), "a control character is live"
