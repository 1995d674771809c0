"""The code that goes with a verdict: given only where the grid deserves it, and compared with the one submitted."""

from collections.abc import Callable

from padcheck.schemas.errors import AnswerError
from padcheck.schemas.messages.plain_words import how_to_add, layers_in_words
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace
from padcheck.schemas.results.code import Code
from padcheck.schemas.results.report import Report, Verdict
from padcheck.verifier.codes import explain_mismatch
from padcheck.verifier.verdict.judgement import Judgement
from padcheck.verifier.verdict.layers import layers_to_find, undecided_cells, without_chosen_shades

CodeOf = Callable[[Answer], Code]


def with_code(report: Report, judgement: Judgement, code_of: CodeOf, expect: str | None) -> Report:
    if report.verdict == Verdict.INCORRECT:
        return replace(report, code_note="no code is given for a wrong grid")
    answer = without_chosen_shades(report.puzzle, report.answer, judgement.given)
    try:
        try:
            code = code_of(answer)
        except AnswerError:
            if not (judgement.division and judgement.division.answers):
                raise
            answer = agreed_division(
                report.puzzle, answer, judgement.division.answers[0], code_of, judgement.limit.left
            )
            code = code_of(answer)
    except AnswerError as error:
        return replace(report, code_note=f"no code: {error}")

    doubted = [name for name in code.layers if not _is_verified(name, report, judgement)]
    confirmed = report.digits_verdict == Verdict.CORRECT and report.verdict != Verdict.UNVERIFIED and not doubted
    note = "" if confirmed else f"unconfirmed: {layers_in_words(doubted[:1]) or 'the grid'} could not be verified"
    if expect is None:
        return replace(report, code=code, code_confirmed=confirmed, code_note=note)
    mismatch = explain_mismatch(report.puzzle, answer, code, expect)
    note = "; ".join(filter(None, (mismatch, note)))
    return replace(report, code=code, code_confirmed=confirmed, code_matches=mismatch is None, code_note=note)


def _is_verified(layer: str, report: Report, judgement: Judgement) -> bool:
    if layer in report.unchecked_layers or not judgement.understood:
        return False
    # That a half-drawn layer breaks nothing yet does not show that it can be finished.
    return layer not in undecided_cells(report.puzzle, report.answer) or (
        judgement.regions_fit and layer in layers_to_find(report.puzzle, report.answer)
    )


def agreed_division(puzzle: Puzzle, answer: Answer, division: Answer, code_of: CodeOf, time_limit: float) -> Answer:
    """The answer with the regions of one division, provided that every other division gives the same code."""
    from padcheck.verifier.solver.regions import divisions_agree

    names = layers_to_find(puzzle, answer)

    def code_with(other: Answer) -> Code:
        return code_of(divided(other))

    def divided(other: Answer) -> Answer:
        return Answer(answer.digits, {**answer.layers, **{name: other.layers[name] for name in names}})

    if not divisions_agree(puzzle, answer, code_with, time_limit=time_limit):
        raise AnswerError(
            f"the code depends on {layers_in_words(names)}, which the digits leave open; {how_to_add(names[:1])}"
        )
    return divided(division)
