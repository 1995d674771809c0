"""Tells a solver who is stuck where the digits went wrong, and never what they should be."""

from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace
from padcheck.schemas.results.report import Hint, Report
from padcheck.schemas.rules.conditions import is_box
from padcheck.verifier.verdict.breaks import has_full_solution, stored_answer
from padcheck.verifier.verdict.proving import TimeLimit, solved_once


def with_hint(report: Report, level: int, limit: TimeLimit, *, prove: bool) -> Report:
    puzzle = report.puzzle
    if has_full_solution(puzzle):
        return _compared(report, level, stored_answer(puzzle), "stored solution")
    if not prove:
        cause = "the proof was turned off"
    elif not puzzle.understood:
        cause = "the puzzle is not understood"
    elif (solved := solved_once(puzzle, limit)).status == "unique":
        return _compared(report, level, solved.answers[0], "unique solution")
    else:
        cause = "there is more than one solution" if solved.status == "multiple" else solved.reason
    return replace(report, hint_note=f"no hint: no full solution is stored to compare with, and {cause}")


def has_boxes(puzzle: Puzzle) -> bool:
    """Whether the setter drew regions, and a solver would call each of them a box."""
    regions = puzzle.constraints_of("region")
    return bool(regions) and all(map(is_box, regions))


def _compared(report: Report, level: int, solution: Answer, source: str) -> Report:
    puzzle = report.puzzle
    entered, right = Grid(puzzle, report.answer), Grid(puzzle, solution)
    wrong = {
        cell: len(strays)
        for cell, given in zip(puzzle.board.cells, puzzle.board.flat(puzzle.givens), strict=True)
        # A blank is never wrong, though the rules may see it as an empty cell.
        if report.answer.digits[cell.row - 1][cell.col - 1] is not None
        and (strays := set(entered.digits(cell)) - {given, *right.digits(cell)})
    }
    # Regions that the solver has to find are a part of the solution.
    region_of = {cell: None if right.has_drawn_regions else right.region(cell) for cell in wrong}
    regions = tuple(sorted({int(name) for name in region_of.values() if name}))
    is_vague = level == 2 and None in region_of.values()
    cells, are_boxes = tuple(wrong) if level > 2 else None, has_boxes(puzzle)
    hint = Hint(sum(wrong.values()), source, regions if level > 1 else None, cells, are_boxes)
    note = f"a wrong digit lies in no {'box' if are_boxes else 'region'} that the setter drew; --hint 3 names its cell"
    return replace(report, hint=hint, hint_note=note if is_vague else "")
