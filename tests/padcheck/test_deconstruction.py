"""Deconstruction, where the solver finds which cells stay empty, on a made-up 5x5 with two boxes."""

import pytest
from native_links import canvas, link_of

import padcheck
from padcheck.converter.render.text import render_text
from padcheck.schemas.errors import InstructionError

RULES = (
    "Place two non-overlapping 2x2 boxes in the grid. Each box contains the digits 1-4 once each. "
    "Digits do not repeat in a row or column. Cells outside the boxes stay empty."
)
CAGES = "Digits in a cage do not repeat, and sum to the number in its corner."
SOLVED = "12.../3421./..43./...../....."
GIVENS = {(0, 0): 1, (1, 1): 4, (1, 2): 2, (2, 3): 3}
# It has two empty cells, which are no repeat and add nothing.
CAGE = {"cells": [[0, 1], [0, 2], [0, 3]], "value": "2"}


def load(rules=f"{RULES} {CAGES}", solution="", **drawing):
    metadata = {"rules": rules, "solution": solution.replace("/", "")}
    return padcheck.load(link_of({"cells": canvas(5, values=GIVENS), "metadata": metadata, **drawing}), offline=True)


@pytest.fixture(scope="module")
def puzzle():
    return load(cages=[CAGE])


def test_the_solver_finds_the_empty_cells(puzzle):
    result = padcheck.solve(puzzle)
    assert (puzzle.digit_set, result.status, str(result.answers[0])) == (
        (1, 2, 3, 4),
        "unique",
        SOLVED.replace("/", "\n"),
    )


@pytest.mark.parametrize("answer", [SOLVED, SOLVED.replace(".", "0")])
def test_blanks_are_empty_once_every_digit_is_placed(puzzle, answer):
    assert padcheck.verify(puzzle, answer).verdict == "correct"


def test_until_then_they_are_open(puzzle):
    assert padcheck.verify(puzzle, SOLVED.replace("43", ".3")).verdict == "incomplete"


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ("12.../3421./...34/...../.....", "no_box"),
        ("12.../3424./..13./...../.....", "repeat"),
        ("13.../2421./..43./...../.....", "wrong_sum"),
    ],
)
def test_wrong_grids(puzzle, answer, code):
    report = padcheck.verify(puzzle, answer)
    assert report.verdict == "incorrect" and code in {violation.code for violation in report.violations}


@pytest.mark.parametrize("sign", ".?0")
def test_the_stored_solution_agrees(sign):
    stored = load(cages=[CAGE], solution=SOLVED.replace(".", sign))
    report = padcheck.verify(stored, SOLVED)
    assert (report.verdict, report.rests_on) == ("correct", ("rules", "stored solution"))
    codes = [finding.code for finding in padcheck.lint(stored).findings]
    assert [code for code in codes if not code.endswith("_not_needed")] == ["unique", "stored_solution_fits"]


def test_a_code_skips_empty_cells(puzzle):
    assert str(padcheck.solution_code(puzzle, SOLVED, "Row 2 and row 3")) == "342143"
    with pytest.raises(InstructionError, match="r1c3 stays empty"):
        padcheck.solution_code(puzzle, SOLVED, "r1c3")


def test_the_terminal_shows_them_as_gaps(puzzle):
    assert "·" not in render_text(puzzle, padcheck.verify(puzzle, SOLVED))


@pytest.mark.parametrize("form", ["json", "sudokupad"])
def test_exports_keep_the_rule(puzzle, form):
    assert padcheck.verify(padcheck.load(padcheck.export(puzzle, form), offline=True), SOLVED).verdict == "correct"


def test_by_name_it_has_nine_boxes():
    named = padcheck.load(link_of({"cells": canvas(11), "metadata": {"rules": "Normal deconstruction rules apply."}}))
    assert (list(map(str, named.constraints)), named.understood) == (["deconstruction count=9 side=3"], True)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        (f"{RULES} Adjacent digits cannot be consecutive.", "where one of its cells is empty"),
        (RULES.replace("Digits do not repeat in a row or column.", ""), "boxes, rows and columns"),
        (RULES.replace("stay empty", "hold wombats"), "the other cells stay empty"),
        (RULES.replace("1-4", "0-3"), "do not fill a box"),
        ("Normal deconstruction rules apply.", "no cell of this board empty"),
    ],
)
def test_what_is_not_certain_is_not_understood(rules, reason):
    assert reason in load(rules).unrecognized[0].reason
