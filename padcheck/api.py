"""The public functions. `docs/python.md` describes them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from padcheck.converter import answers
from padcheck.converter.loading import read_puzzle
from padcheck.files import read_file
from padcheck.registry import build_registry
from padcheck.schemas.errors import AnswerError, InstructionError, PadcheckError, PuzzleError
from padcheck.schemas.messages.plain_words import layers_in_words
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.model import SCHRODINGER, Puzzle
from padcheck.schemas.record import replace
from padcheck.schemas.results.code import Code
from padcheck.schemas.results.report import Report
from padcheck.spoilers import CODE_UNDER_FOG, goes_by_fog, report_of, with_unread_as_shown
from padcheck.verifier.verdict.breaks import has_full_solution, stored_answer
from padcheck.verifier.verdict.judgement import Judgement
from padcheck.verifier.verdict.layers import check_shape, layers_to_find, with_derived_layers, without_chosen_shades
from padcheck.verifier.verdict.proving import TimeLimit, solved_once

if TYPE_CHECKING:
    from padcheck.schemas.results.candidates import Candidates
    from padcheck.schemas.results.count import CountResult
    from padcheck.schemas.results.solving import LintReport, SolveResult

Text = str | os.PathLike[str]
"""The text itself, or a Path to it. A str is never taken for a path."""

TIME_LIMIT = 60.0
COUNT_LIMIT = 10_000
_BY_CONVENTION = "; the link has no rules text, so its picture was read by convention"
_BY_A_MODEL = "; this rests on a script that a language model drafted"


def load(
    source: Text,
    *,
    ignore_solution: bool = False,
    offline: bool = False,
    refresh: bool = False,
    solution: Text | None = None,
    rules_text: Text | None = None,
    script: Text | None = None,
    ruleset: str | None = None,
    ignore_sentences: Iterable[str] = (),
    plugins: Iterable[str | os.PathLike[str]] = (),
) -> Puzzle:
    """The puzzle in a link, short id, payload, JSON text or saved page. Raises PadcheckError."""
    script = "" if script is None else _text(script)
    script, has_values = script if script.strip() else None, False
    if script:
        from padcheck.verifier.script.chat_replies import script_in
        from padcheck.verifier.script.trace import defines_value

        script = script_in(script)
        has_values = defines_value(script) or f"{SCHRODINGER}(" in script
    puzzle = read_puzzle(
        _text(source),
        build_registry([plugins] if isinstance(plugins, str | os.PathLike) else plugins),
        offline=offline,
        refresh=refresh,
        ignore_solution=ignore_solution,
        solution=None if solution is None else _text(solution),
        rules_text=None if rules_text is None else _text(rules_text),
        ruleset=ruleset,
        ignore_sentences=[ignore_sentences] if isinstance(ignore_sentences, str) else list(ignore_sentences),
        awaits_script=script is not None,
        has_values=has_values,
    )
    if script is None:
        # A stored script is run and accounted for again, since its file may have been edited.
        script = puzzle.script.text if puzzle.script else None
    if script is None and not (puzzle.formulas or puzzle.has_second_digits):
        return puzzle
    from padcheck.scripting import with_formulas, with_script

    return with_formulas(puzzle) if script is None else with_script(puzzle, script)


def read_answer(text: Text, puzzle: Puzzle, *, last_grid: bool = False) -> Answer:
    """A typed, pasted or saved answer to the puzzle. Of several grids, `last_grid` takes the last."""
    return _answer(text, puzzle, TimeLimit(TIME_LIMIT), last_grid)


def verify(
    puzzle: Puzzle,
    answer: Answer | Text,
    *,
    instruction: Text | None = None,
    expect: str | None = None,
    reveal: bool = False,
    lift_fog: bool = False,
    prove: bool = True,
    hint: int = 0,
    last_grid: bool = False,
    time_limit: float = TIME_LIMIT,
) -> Report:
    """Judge the answer. With an instruction, or the puzzle's own, the report has the code too.

    `expect` is a submitted code to compare. `lift_fog` names the givens and clues under fog. `reveal` does too, and
    names the cells that differ from the stored solution and the clues that it breaks.
    With `prove`, the solver tests the reading of the rules where no stored solution decides.
    A `hint` of 1 says how many digits are wrong, 2 in which regions, and 3 in which cells.
    """
    checked_hint(hint)
    limit = TimeLimit(checked_seconds(time_limit))
    judgement = Judgement(puzzle, _answer(answer, puzzle, limit, last_grid), limit=limit, prove=prove)
    report = report_of(judgement, reveal=reveal, lift_fog=lift_fog)
    if hint:
        from padcheck.verifier.verdict.hints import with_hint

        report = with_hint(report, hint, limit, prove=prove)
    asked = instruction is not None or expect is not None
    if not (asked or puzzle.code_instruction):
        return report
    is_dark = report.keeps_fog and _goes_by_fog(puzzle, instruction, report.answer)
    if is_dark and not asked:
        return report
    from padcheck.verifier.verdict.submission import with_code

    try:
        with_own = with_code(
            report,
            judgement,
            _code_reader(puzzle, instruction, report.answer, lambda: report.verdict == "correct"),
            expect,
        )
    except InstructionError as error:
        if asked:
            refusal = InstructionError(CODE_UNDER_FOG) if is_dark else error
            refusal.report = replace(report, code_note=f"no code: {refusal}")
            raise refusal from None
        return replace(report, warnings=(*report.warnings, f"the puzzle's own code instruction: {error}"))
    if is_dark and report.verdict != "incorrect":
        return replace(report, code_matches=with_own.code_matches, code_note=f"no code: {CODE_UNDER_FOG}")
    if asked or (with_own.code and with_own.exit_code == report.exit_code):
        return with_own
    # Nobody asked for this code, so a doubt about it must not change the outcome.
    return replace(report, warnings=(*report.warnings, with_own.code_note)) if report.exit_code == 0 else report


def _goes_by_fog(puzzle: Puzzle, instruction: Text | None, answer: Answer) -> bool:
    return goes_by_fog(puzzle, lambda version: _code_reader(version, instruction, answer, bool)(answer))


def checked_hint(level: object) -> None:
    if not isinstance(level, int) or not 0 <= level <= 3:
        raise PadcheckError(f"a hint has the level 1, 2 or 3, not {quoted(str(level))}")


def solution_code(
    puzzle: Puzzle,
    answer: Answer | Text | None = None,
    instruction: Text | None = None,
    *,
    last_grid: bool = False,
    time_limit: float = TIME_LIMIT,
) -> Code:
    """Read the code off the answer, without judging it. Raises PadcheckError rather than guess.

    Without an answer it is read off the stored solution, or else the unique one; `Code.source` says which.
    """
    return code_and_answer(puzzle, answer, instruction, time_limit=time_limit, last_grid=last_grid)[0]


def code_and_answer(
    puzzle: Puzzle,
    answer: Answer | Text | None,
    instruction: Text | None,
    *,
    time_limit: float,
    last_grid: bool = False,
) -> tuple[Code, Answer]:
    """The code, and the answer that it was read off, with the layers that had to be worked out."""
    limit = TimeLimit(checked_seconds(time_limit))
    given = None if answer is None else _answer(answer, puzzle, limit, last_grid)

    def is_correct() -> bool:
        return (
            given is not None
            and verify(replace(puzzle, code_instruction=""), given, time_limit=time_limit).verdict == "correct"
        )

    if not (given and _goes_by_fog(puzzle, instruction, given)) or is_correct():
        return _read_off(puzzle, given, _code_reader(puzzle, instruction, given, is_correct), limit)
    try:
        code, grid = _read_off(puzzle, given, _code_reader(puzzle, instruction, given, bool), limit)
    except (AnswerError, InstructionError) as error:
        raise type(error)(CODE_UNDER_FOG) from None
    return replace(code, cells=()), grid


def _read_off(
    puzzle: Puzzle, given: Answer | None, code_of: Callable[[Answer], Code], limit: TimeLimit
) -> tuple[Code, Answer]:
    grid, source = (given, "answer") if given else _solution(puzzle, limit.seconds)
    try:
        return replace(code_of(grid), source=source), with_derived_layers(puzzle, grid)
    except AnswerError:
        if not layers_to_find(puzzle, grid) or not puzzle.understood or None in puzzle.seen_in(grid.digits):
            raise
    from padcheck.verifier.solver.regions import find_regions
    from padcheck.verifier.verdict.submission import agreed_division

    division = find_regions(puzzle, grid, time_limit=limit.left)
    if not division.answers:
        raise AnswerError(f"the code needs {layers_in_words(layers_to_find(puzzle, grid))}, but {division.reason}")
    grid = agreed_division(puzzle, grid, division.answers[0], code_of, limit.left)
    return replace(code_of(grid), source=source), with_derived_layers(puzzle, grid)


def solve(puzzle: Puzzle, *, partial: bool = False, time_limit: float = TIME_LIMIT) -> SolveResult:
    """Find the puzzle's solutions by its rules alone, never looking at a stored one.

    With `partial`, solve what was read though something was not, and try the guesses at it if they are needed.
    """
    from padcheck.verifier.solver.partial import solve_partly
    from padcheck.verifier.solver.solve import solve

    result = (solve_partly if partial and not puzzle.understood else solve)(
        puzzle, time_limit=checked_seconds(time_limit)
    )
    found = tuple(with_derived_layers(puzzle, answer) for answer in result.answers)
    return replace(result, reason=result.reason + _provisos(puzzle), answers=found)


def count(puzzle: Puzzle, limit: int = COUNT_LIMIT, time_limit: float = 10.0) -> CountResult:
    """Count the solutions of the rules that were read, up to the limit. `.exact` says whether that is the puzzle's."""
    from padcheck.verifier.solver.count import count

    result = count(with_unread_as_shown(puzzle), limit=checked_limit(limit), time_limit=checked_seconds(time_limit))
    return replace(result, reason=result.reason + _provisos(puzzle))


def candidates(puzzle: Puzzle, time_limit: float = 10.0) -> Candidates:
    """The digits that each cell holds in some solution of the rules that were read. `.exact` says if they are sure."""
    from padcheck.verifier.solver.candidates import candidates

    result = candidates(puzzle, time_limit=checked_seconds(time_limit))
    return replace(result, reason=result.reason + _provisos(puzzle))


def _provisos(puzzle: Puzzle) -> str:
    return _BY_CONVENTION * puzzle.by_convention + _BY_A_MODEL * bool(puzzle.script and puzzle.script.is_drafted)


def checked_limit(limit: object) -> int:
    if isinstance(limit, bool) or not isinstance(limit, int) or limit < 1:
        raise PadcheckError(f"the limit must be a whole number of solutions, at least 1, not {quoted(str(limit))}")
    return limit


def lint(
    puzzle: Puzzle, *, instruction: Text | None = None, expect: str | None = None, time_limit: float = TIME_LIMIT
) -> LintReport:
    """Whether the puzzle is fit to publish, and `expect` the right code for it.

    Raises InstructionError if `instruction` is refused, with all the findings in its `lint`. The puzzle's own
    instruction is no input of the caller's, so its refusal is only one more finding.
    """
    from padcheck.schemas.results.solving import Finding, Level
    from padcheck.verifier.lint import lint

    seconds, code_of = checked_seconds(time_limit), None
    if instruction is not None or expect is not None or puzzle.code_instruction:
        try:
            code_of = _code_reader(puzzle, instruction)
        except InstructionError as error:
            report = lint(puzzle, time_limit=seconds)
            is_own = instruction is None and expect is None
            code = "code_unknown" if is_own else "instruction_refused"
            finding = Finding(Level.DOUBT, code, f"There is no code: {error}")
            error.lint = replace(report, findings=(*report.findings, finding))
            if is_own:
                return error.lint
            raise
    return lint(puzzle, time_limit=seconds, code_of=code_of, expect=expect)


def lint_despite_instruction(puzzle: Puzzle, **options: Any) -> tuple[LintReport, InstructionError | None]:
    """For those who show the findings first, and then why the instruction was refused."""
    try:
        return lint(puzzle, **options), None
    except InstructionError as error:
        if error.lint is None:
            raise
        return error.lint, error


def export(puzzle: Puzzle, to: str = "json", *, strict: bool = False, lift_fog: bool = False) -> str:
    """The puzzle as "json", "sudokupad", "fpuzzles", "svg" or "text". With `strict`, a loss is a PadcheckError.

    With `lift_fog`, a picture shows what lies under fog.
    """
    from padcheck.converter.export.by_format import export_with_losses

    return export_with_losses(puzzle, to, strict=strict, lift_fog=lift_fog).text


def _text(text: Text) -> str:
    return text if isinstance(text, str) else read_file(os.fspath(text))


def _answer(answer: Answer | Text, puzzle: Puzzle, limit: TimeLimit, last_grid: bool = False) -> Answer:
    if isinstance(answer, Answer):
        check_shape(puzzle, answer)
        return answers.completed(replace(answer, digits=tuple(map(tuple, answer.digits))), puzzle)
    read = answers.read_answer(_text(answer), puzzle, last_grid=last_grid)
    if not read.sketches:
        return read
    from padcheck.verifier.verdict.sketched_layers import with_sketched_layers

    return with_sketched_layers(puzzle, read, limit)


def checked_seconds(time_limit: float) -> float:
    if not time_limit > 0:
        raise PadcheckError(f"the time limit must be a positive number of seconds, not {time_limit}")
    return min(time_limit, 1e6)


def _instruction(instruction: Text) -> str:
    """The instruction itself, or that of the puzzle page that was given for it."""
    if isinstance(instruction, str) and "\n" not in instruction:
        return instruction
    from padcheck.converter.link.saved_page import instruction_of

    return instruction_of(_text(instruction))


def _code_reader(
    puzzle: Puzzle, instruction: Text | None, given: Answer | None = None, is_correct: Callable[[], bool] = lambda: True
) -> Callable[[Answer], Code]:
    """A function from an answer to its code. An instruction that is not understood is refused at once."""
    from padcheck.verifier import codes

    wording = puzzle.code_instruction if instruction is None else _instruction(instruction)
    if not wording.strip():
        raise InstructionError('the puzzle states no solution code; give the instruction, such as "Row 1"')
    codes.check_instruction(puzzle, wording, given)

    @cache
    def marks() -> list[Mark]:
        from padcheck.converter.picture import read_marks
        from padcheck.converter.picture.missing_drawings import picture_of

        return read_marks(picture_of(puzzle), puzzle.board)

    return lambda answer: codes.solution_code(
        puzzle, with_derived_layers(puzzle, answer), wording, marks=marks, is_correct=is_correct
    )


def _solution(puzzle: Puzzle, time_limit: float) -> tuple[Answer, str]:
    partial = puzzle.solution and sum(row.count(None) for row in puzzle.solution) > len(
        puzzle.empty_cells + puzzle.holes
    )
    if (
        has_full_solution(puzzle)
        if puzzle.has_second_digits
        else puzzle.solution and not (partial and puzzle.understood)
    ):
        return stored_answer(puzzle), "stored solution"
    result = solved_once(with_unread_as_shown(puzzle), TimeLimit(time_limit))
    if result.status != "unique":
        reason = result.reason + _provisos(puzzle)
        raise PuzzleError(f"there is no stored solution to read the code off, and {reason}; give an answer")
    return without_chosen_shades(puzzle, with_derived_layers(puzzle, result.answers[0])), "unique solution"
