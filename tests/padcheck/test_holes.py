"""A board with holes, from its file to its verdict, code, pictures and links."""

import json
from itertools import product
from pathlib import Path

import pytest
from loaded import load_document

import padcheck
from padcheck.converter.render.text import render_text
from padcheck.schemas.errors import AnswerError, InstructionError, PuzzleError
from padcheck.schemas.puzzle.geometry import Cell, board_of
from padcheck.verifier.verdict.breaks import breaks_of

FROZEN = Path(__file__).parents[2] / "fixtures/formats/puzzle-1-holes.json"
SOLVED = "1234../3412../214321/432143/..1234/..3412"


@pytest.fixture(scope="module")
def twins():
    """Two 4x4 grids that share a box."""
    return padcheck.load(FROZEN.read_text())


def ring(**fields):
    return {"schema_version": 1, "rows": 3, "cols": 3, "holes": ["r2c2"], "constraints": [], **fields}


def test_rows_and_rays_go_on_beyond_a_hole_and_neighbours_do_not():
    board = board_of(3, 3, [Cell(2, 2)])
    assert board.row(2) == ((2, 1), (2, 3))
    assert board.ray(Cell(1, 1), (1, 1)) == ((3, 3),)
    assert board.neighbours(Cell(1, 2)) == [(1, 3), (1, 1)]
    assert board.blocks(2, 2) == []


def test_each_grid_has_its_own_rows_and_columns(twins):
    assert padcheck.verify(twins, SOLVED).verdict == "correct"
    report = padcheck.verify(twins, SOLVED.replace("214321", "214312"))
    assert report.verdict == "incorrect"
    messages = [violation.message for violation in report.violations]
    assert "1 repeats in column 5 of the board, within one grid, at r3c5 and r6c5" in messages


def test_only_cells_of_the_board_are_blank(twins):
    report = padcheck.verify(twins, SOLVED.replace("1234..", "123...", 1))
    assert (report.verdict, report.open_cells) == ("incomplete", ((1, 4),))


def test_the_solver_leaves_the_holes_empty(twins):
    result = padcheck.solve(twins)
    assert (result.status, str(result.answers[0])) == ("unique", SOLVED.replace("/", "\n"))


@pytest.mark.parametrize(
    "typed",
    [
        "1234\n3412\n214321\n432143\n  1234\n  3412",
        "1234\n3412\n214321\n432143\n..1234\n..3412",
        "1 2 3 4\n3 4 1 2\n2 1 4 3 2 1\n4 3 2 1 4 3\n    1 2 3 4\n    3 4 1 2",
        SOLVED.replace(".", "#"),
        SOLVED.replace(".", "0"),
        SOLVED.replace(".", "").replace("/", ""),
    ],
)
def test_an_answer_may_mark_its_holes_or_leave_them_out(twins, typed):
    assert padcheck.read_answer(typed, twins) == padcheck.read_answer(SOLVED, twins)


def test_a_row_of_holes_may_be_left_out():
    puzzle = load_document(ring(holes=["r2c1", "r2c2", "r2c3"]))
    assert str(padcheck.read_answer("123\n\n321", puzzle)) == "123\n...\n321"


def test_a_short_row_is_named(twins):
    with pytest.raises(AnswerError, match=r"row 2 has 3 digits, expected 6 \(or 4 without the holes\)"):
        padcheck.read_answer("1234\n341\n214321\n432143\n1234\n3412", twins)


def test_a_digit_in_a_hole_is_named(twins):
    wrong = SOLVED.replace("3412..", "34121.")
    built = padcheck.Answer(tuple(tuple(None if it == "." else int(it) for it in row) for row in wrong.split("/")))
    for answer in (wrong, built):
        with pytest.raises(AnswerError, match=r"^r2c5 holds 1, but it is a hole in the board; write \. there$"):
            padcheck.verify(twins, answer)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"holes": ["r4c1"]}, "r4c1 lies off the 3x3 board"),
        ({"rows": 1, "cols": 1, "holes": ["r1c1"]}, "they leave no cell"),
        ({"givens": [[None] * 3, [None, 1, None], [None] * 3]}, "r2c2 is a hole"),
        ({"constraints": [{"kind": "region", "cells": ["r2c1", "r2c2"]}]}, "r2c2 is a hole"),
    ],
)
def test_a_file_puts_nothing_in_a_hole(fields, message):
    with pytest.raises(PuzzleError, match=message):
        load_document(ring(**fields))


def test_a_board_without_holes_has_no_such_field():
    assert "holes" not in load_document(ring(holes=[])).to_json()


def test_scripts_skip_holes():
    script = (
        "assert len(cells) == 8 and len(rows[1]) == 2 and len(neighbours(r1c2)) == 2\n"
        "for house in houses:\n    assert sum(house) == len(house)\n"
    )
    puzzle = load_document(ring(), script=script)
    assert str(padcheck.solve(puzzle).answers[0]) == "111\n1.1\n111"
    assert padcheck.verify(puzzle, "111/1.2/111").verdict == "incorrect"


def test_the_houses_of_a_script_are_those_of_each_grid():
    puzzle = padcheck.load(FROZEN.read_text(), script="for house in houses:\n    assert sum(house) == 10\n")
    assert padcheck.verify(puzzle, SOLVED).verdict == "correct"


def test_a_shading_goes_round_a_hole():
    script = 'shade = shading("shade")\nassert connected(shade) and len(shade) == 7 and r1c1 not in shade\n'
    result = padcheck.solve(load_document(ring(digit_set=[1]), script=script))
    assert (result.status, str(result.answers[0])) == ("unique", "111\n1.1\n111\nshade:\n.##\n#.#\n###")


@pytest.mark.parametrize(
    ("instruction", "code"),
    [("Row 1 and then row 5", "12341234"), ("Column 6 from top to bottom", "1342"), ("r1c6-r6c1", "32")],
)
def test_a_code_skips_holes(twins, instruction, code):
    assert str(padcheck.solution_code(twins, SOLVED, instruction)) == code


def test_a_code_cannot_name_a_hole(twins):
    with pytest.raises(InstructionError, match="r1c5 is a hole"):
        padcheck.solution_code(twins, SOLVED, "r1c5")


def test_the_terminals_picture_has_gaps_and_reads_back(twins):
    answer = padcheck.read_answer(SOLVED, twins)
    text = render_text(twins, answer=answer)
    assert text.split("\n")[-3:] == [
        "       │ 1  2 │ 3  4 │",
        "       │ 3  4 │ 1  2 │",
        "       └──────┴──────┘",
    ]
    assert padcheck.read_answer(text, twins) == answer


@pytest.mark.parametrize("form", ["json", "sudokupad"])
def test_an_export_keeps_the_holes(twins, form):
    back = padcheck.load(padcheck.export(twins, form), offline=True)
    assert (back.holes, set(back.constraints), back.understood) == (twins.holes, set(twins.constraints), True)


def test_an_exported_picture_blacks_out_the_holes(twins):
    back = padcheck.load(padcheck.export(twins, "sudokupad"), offline=True)
    filled = {(row + 0.5, col + 0.5) for row, col in (it["center"] for it in back.picture.drawing["underlays"])}
    assert filled == set(twins.holes)


def test_the_frozen_file_is_written_as_it_is_stored(twins):
    stored = json.loads(FROZEN.read_text())
    assert {name: twins.to_json()[name] for name in stored} == stored


@pytest.mark.parametrize(
    "clue",
    [
        {"kind": "columns"},
        {"kind": "anti_queen", "digits": [1]},
        {"kind": "flatmates", "digit": 2, "above": 1, "below": 1},
        {"kind": "global_modularity", "modulus": 2},
        {"kind": "row_indexer", "cells": ["r1c2"]},
        {"kind": "maximum", "cells": ["r1c2"]},
    ],
    ids=lambda clue: clue["kind"],
)
def test_check_encoding_and_definition_agree_around_a_hole(clue):
    document = ring(cols=4, rows=3, holes=["r2c2", "r3c4", "r3c1"], digit_set=[1, 2], constraints=[clue])
    document["digit_set"] += [3] * (clue["kind"] == "columns")
    document["givens"] = [[None] * 4, [1, None, None, None], [None] * 4]
    puzzle = load_document(document)
    free = [cell for cell in puzzle.board.cells if cell != (2, 1)]
    fillings = (dict(zip(free, digits, strict=True)) for digits in product(puzzle.digit_set, repeat=len(free)))
    answers = [padcheck.Answer(puzzle.board.table({(2, 1): 1, **each}.get, None)) for each in fillings]
    right = sum(not breaks_of(puzzle, answer) for answer in answers)
    assert 0 < right < len(answers)
    # With `value`, a script makes every kind go by its definition.
    for each in (puzzle, load_document(document, script="def value(cell):\n    return cell.digit\n")):
        assert padcheck.count(each, limit=10_000).solutions == right
