"""A hint says where a grid went wrong, and gives nothing else away."""

import json
from pathlib import Path

import pytest
from batches import answers
from founding import link
from loaded import CAGES, NORMAL, NOVEL, SOLVED, load, run, small

import padcheck

FORMATS = Path(__file__).parents[2] / "fixtures/formats"
GIVENS = "1.../..1./.1.3/4.2."
STORED = small(solution=SOLVED)
ASTRAY = "13../..../..../...2"


def hint_of(puzzle, grid, level=3, **options):
    return padcheck.verify(puzzle, grid, hint=level, **options).to_json()["hint"]


def test_each_level_adds_one_thing():
    puzzle, first = load(STORED), {"wrong": 2, "source": "stored solution"}
    assert [hint_of(puzzle, ASTRAY, level) for level in range(4)] == [
        None,
        first,
        first | {"regions": [1, 4]},
        first | {"regions": [1, 4], "cells": ["r1c2", "r4c4"]},
    ]


def test_without_a_stored_solution_it_is_the_proved_one():
    puzzle = load(small(givens="12../..1./.1.3/4..."))
    assert hint_of(puzzle, "124./..1./.1.3/4...")["cells"] == ["r1c3"]
    assert (
        str(padcheck.verify(puzzle, "123./..1./.1.3/4...", hint=2).hint) == "no digit is wrong, by the unique solution"
    )


@pytest.mark.parametrize(
    ("drawing", "prove", "cause"),
    [
        (small(), True, "more than one solution"),
        (small(givens="11../..../..../...."), True, "there is no solution"),
        (small(f"{NORMAL} {NOVEL}", GIVENS), True, "not understood"),
        (small(givens=GIVENS), False, "turned off"),
    ],
)
def test_with_no_one_solution_it_says_so(drawing, prove, cause):
    report = padcheck.verify(load(drawing), "1.../..../..../....", hint=1, prove=prove)
    assert report.hint is None
    assert cause in report.hint_note


@pytest.mark.parametrize("name", ["holes", "schrodinger", "script", "time-war"])
def test_every_sort_of_board(name):
    puzzle = padcheck.load(FORMATS / f"puzzle-1-{name}.json")
    right = puzzle.solution and padcheck.Answer(puzzle.solution) if name == "holes" else None
    right = right or padcheck.solve(puzzle).answers[0]
    assert hint_of(puzzle, right)["wrong"] == 0
    row, col = cell = next(it for it in puzzle.board.cells if puzzle.givens[it.row - 1][it.col - 1] is None)
    stray = next(
        digit for digit in puzzle.digit_set if digit not in (right.digits[row - 1][col - 1], right.seconds.get(cell))
    )
    assert hint_of(puzzle, padcheck.Answer(puzzle.board.table({cell: stray}.get, None)))["cells"] == [str(cell)]


def test_one_of_two_digits_is_not_wrong():
    puzzle = padcheck.load(FORMATS / "puzzle-1-schrodinger.json")
    hints = [hint_of(puzzle, f"{first} . . .\n. . . .\n. . . .\n. . . .")["wrong"] for first in ("3", "03", "04")]
    assert hints == [0, 0, 1]


def test_nothing_under_fog_is_shown(capsys, tmp_path):
    foggy = link(small(CAGES, "..3./..../..../....", SOLVED, cage=3) | {"foglight": [[3, 3]]})
    grid = "34../..../..../...."
    assert "killer_cage" in run(capsys, "verify", foggy, grid, "--json", "--lift-fog")[1]
    report = json.loads(run(capsys, "verify", foggy, grid, "--json", "--hint", 3)[1])
    assert [item["code"] for item in report["violations"]] == ["under_fog"]
    assert (report["answer"]["digits"][0], report["hint"]["cells"]) == ([3, 4, None, None], ["r1c1", "r1c2"])
    out = run(capsys, "verify", foggy, grid, "--hint", 1)[1]
    assert "hint: 2 digits are wrong, by the stored solution" in out
    assert "│ 3  4 │ ░  ░ │" in out


def test_a_level_that_there_is_not(capsys):
    assert run(capsys, "verify", link(STORED), ASTRAY, "--hint", 4)[::2] == (
        2,
        'padcheck: a hint has the level 1, 2 or 3, not "4"\n',
    )


def test_in_a_batch():
    (line,) = padcheck.batch(answers(ASTRAY, source=link(STORED)), hint=2, offline=True)
    assert line["result"]["hint"]["regions"] == [1, 4]


def test_a_box_is_called_a_box_and_any_other_region_a_region():
    assert "in boxes 1 and 4," in str(padcheck.verify(load(STORED), ASTRAY, hint=2).hint)
    assert "in box 1," in str(padcheck.verify(load(STORED), "13../..../..../....", hint=2).hint)
    rows = STORED | {"regions": [[[row, col] for col in range(4)] for row in range(4)]}
    assert "in regions 1 and 4," in str(padcheck.verify(load(rows), ASTRAY, hint=2).hint)
