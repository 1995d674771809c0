import json
from importlib.resources import files

import jsonschema
import pytest
from bare_puzzles import bare, chaos, clue, digits_of, sudoku

from padcheck.schemas.errors import InstructionError
from padcheck.schemas.puzzle.geometry import Cell, cell_names
from padcheck.schemas.puzzle.model import Unrecognized
from padcheck.schemas.rules.kind import Kind
from padcheck.schemas.rules.ruleset import Registry, Rule, Ruleset
from padcheck.verifier.codes import solution_code
from padcheck.verifier.lint import lint

GRID = digits_of("1234/3412/2143/4321")
UNIQUE = "1.3./.4.2/2..3/.32."
TWO = "1234/3412/2.4./4.2."
NOVEL = (Unrecognized("sentence", "Mind the gap.", "no rule reads it"),)


def found(report):
    return {finding.code: finding.level for finding in report.findings}


def finding(report, code):
    return next(finding for finding in report.findings if finding.code == code)


def lint_code(puzzle, expect=None, instruction="Row 3"):
    return lint(puzzle, code_of=lambda answer: solution_code(puzzle, answer, instruction, marks=tuple), expect=expect)


def test_all_is_well():
    report = lint_code(sudoku(UNIQUE, solution=GRID), "2143")
    assert found(report) == dict.fromkeys(
        ("unique", "stored_solution_fits", "code_matches", "given_not_needed"), "note"
    )
    assert (report.exit_code, report.conditional, report.code.text) == (0, False, "2143")


def test_two_solutions_are_a_fault():
    report = lint(sudoku(TWO))
    assert (report.exit_code, found(report)) == (1, {"multiple_solutions": "fault", "no_stored_solution": "note"})
    assert cell_names(finding(report, "multiple_solutions").cells) == ["r3c2", "r3c4", "r4c2", "r4c4"]


def test_no_solution_names_just_the_clues_that_clash():
    clues = [clue("odd", "r4c4"), clue("killer_cage", "r1c1 r1c2", sum=3), clue("thermometer", "r3c1 r3c2")]
    report = lint(sudoku("...1/..../..2./....", *clues))
    assert report.exit_code == 1
    assert finding(report, "no_solution").message.endswith(
        "clash: the killer cage of 3 at r1c1 r1c2 and the given 1 in r1c4"
    )
    assert cell_names(finding(report, "no_solution").cells) == ["r1c1", "r1c2", "r1c4"]


@pytest.mark.parametrize(
    ("puzzle", "ending"),
    [
        (sudoku(UNIQUE, clue("pair_sum", "r1c1 r1c2", sum=8)), "the pair with a sum of 8 at r1c1 r1c2 is impossible"),
        (bare(1, 3, [1, 2], "1..", constraints=(clue("rows"),)), "the grid is impossible"),
    ],
)
def test_one_impossible_thing(puzzle, ending):
    assert finding(lint(puzzle), "no_solution").message.endswith(ending)


@pytest.mark.parametrize(
    ("puzzle", "code", "cells"),
    [
        (sudoku("2.../..../..../....", solution=GRID), "stored_solution_breaks_given", ["r1c1"]),
        (sudoku(TWO, clue("odd", "r3c2 r4c1"), solution=GRID), "stored_solution_breaks_clue", ["r4c1"]),
        (sudoku(UNIQUE, solution=digits_of("1734/3412/2143/4321")), "stored_solution_breaks_clue", ["r1c2"]),
        (sudoku(UNIQUE, solution=digits_of(".4../..../..../....")), "stored_solution_differs", ["r1c2"]),
    ],
)
def test_a_wrong_stored_solution(puzzle, code, cells):
    report = lint(puzzle)
    assert (report.exit_code, found(report)[code]) == (1, "fault")
    assert cell_names(finding(report, code).cells) == cells
    assert "stored_solution_fits" not in found(report)


def test_stored_digits_that_no_regions_fit():
    report = lint(chaos("../..", clue("region_sum", "r1c1 r2c2", pooled=False), solution=digits_of("12/21")))
    assert found(report)["stored_solution_fits"] == "note"
    report = lint(chaos("../..", clue("region_sum", "r1c1 r1c2 r2c2"), solution=digits_of("12/21")))
    assert "no division" in finding(report, "stored_solution_breaks_clue").message


@pytest.mark.parametrize(
    ("givens", "code", "level"),
    [(UNIQUE, "unique", "note"), (TWO, "multiple_solutions", "doubt"), ("11../..../..../....", "no_solution", "doubt")],
)
def test_a_novel_rule_makes_it_conditional(givens, code, level):
    report = lint(sudoku(givens, unrecognized=NOVEL))
    assert (report.exit_code, report.conditional, found(report)[code]) == (4, True, level)
    assert "Mind the gap." in finding(report, "not_understood").message
    assert finding(report, code).message.startswith("The understood part")


def test_a_rule_with_only_a_check():
    kind = Kind("mine:never", "global", "Nothing obeys it.")
    registry = Registry([Ruleset("mine", (Rule(kind, lambda grid, clue: [clue.violation("never", (), "No")]),))])
    report = lint(sudoku(UNIQUE, kind.make(), registry=registry, solution=GRID))
    assert found(report) == {"not_encoded": "doubt", "unique": "note", "stored_solution_breaks_clue": "fault"}


def test_a_reading_by_convention_is_blamed_for_nothing():
    assert lint(sudoku(TWO, by_convention=True)).exit_code == 4
    assert lint(sudoku(UNIQUE, by_convention=True)).exit_code == 0


def test_a_time_out_cannot_tell():
    report = lint(sudoku(UNIQUE), time_limit=0)
    assert (report.exit_code, found(report)["undecided"]) == (4, "doubt")


def test_the_wrong_code_is_explained():
    report = lint_code(sudoku(UNIQUE), "3412")
    assert report.exit_code == 1
    assert finding(report, "code_mismatch").message == "The code of the one solution is 2143. The digits are reversed."


def test_where_the_code_comes_from():
    assert "the stored solution is 2143" in finding(lint_code(sudoku(TWO, solution=GRID)), "code").message
    assert found(lint_code(sudoku(UNIQUE, unrecognized=NOVEL), "1111"))["code_mismatch"] == "doubt"
    assert lint_code(sudoku(TWO)).code is None
    assert found(lint(sudoku(UNIQUE), expect="2143"))["code_unknown"] == "doubt"


def test_an_instruction_that_is_refused():
    def refuse(answer):
        raise InstructionError("it is not understood")

    report = lint(sudoku(UNIQUE), code_of=refuse)
    assert (report.exit_code, report.code) == (4, None)
    assert "it is not understood" in finding(report, "code_unknown").message


@pytest.mark.parametrize("puzzle", [sudoku(UNIQUE), sudoku(TWO, unrecognized=NOVEL)])
def test_the_document_fits_its_schema(puzzle):
    schema = json.loads(files("padcheck.schemas").joinpath("lint.schema.json").read_text())
    jsonschema.validate(json.loads(json.dumps(lint_code(puzzle).to_json())), schema)


def test_drawings_that_look_alike_are_one_finding():
    fills = [Unrecognized("drawing", f"grey fill at r1c{col}", "no rule", (Cell(1, col),)) for col in (1, 2, 3)]
    other = Unrecognized("drawing", "red fill at r2c1", "no rule")
    first, second, *_ = lint(sudoku(UNIQUE, unrecognized=(*fills, other))).findings
    assert first.message == "Not understood: the grey cell at r1c1 (and 2 more like it); no rule"
    assert (len(first.cells), second.message) == (3, "Not understood: the red cell at r2c1; no rule")


def test_what_was_supplied_is_named():
    report = lint(sudoku(UNIQUE, supplied=("the rules text",)))
    assert finding(report, "supplied").message == "Supplied, not checked: the rules text"
