"""Worked examples pin each rule's meaning, so that `check` and `encode` cannot be wrong together."""

import pytest
from bare_puzzles import answer_of, bare, clue
from rule_comparison import model_of, violations
from rule_examples import EXAMPLES, codes_of, set_up

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import Cell, cell_names
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.ruleset import Registry
from padcheck.scripting import with_script
from padcheck.verifier.rules import by_definition, rule_for
from padcheck.verifier.solver.search import Search
from padcheck.verifier.verdict.breaks import breaks_of


def check(constraint, answer, digit_set=range(1, 10), **fields):
    puzzle = bare(len(answer.digits), len(answer.digits[0]), digit_set, **fields)
    return list(rule_for(constraint.kind, Registry()).check(Grid(puzzle, answer), constraint))


def test_every_kind_has_examples():
    assert [kind for kind in CATALOGUE if not codes_of(kind)] == []


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["clue"]["kind"])
def test_example(example):
    rule = rule_for(example["clue"]["kind"], Registry())
    assert example["right"]
    for grid in example["right"]:
        puzzle, answer = set_up(example, grid)
        assert violations(puzzle, rule, answer) == [], grid
        assert Search(model_of(puzzle, rule)).accepts(answer), grid
    for code, grids in example["wrong"].items():
        for grid in grids:
            puzzle, answer = set_up(example, grid)
            assert {found.code for found in violations(puzzle, rule, answer)} == {code}, grid
            # An answer's `.` says nothing to the solver, which puts every cell in a region.
            assert code == "no_region" or not Search(model_of(puzzle, rule)).accepts(answer), grid


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["clue"]["kind"])
def test_example_by_definition(example):
    """A definition may see a break in a partial grid later than a check by hand."""
    kind = example["clue"]["kind"]
    rule = by_definition(kind)
    for code, grids in {None: example["right"], **example["wrong"]}.items():
        for grid in grids:
            puzzle, answer = set_up(example, grid)
            if kind == "drawn_regions":
                # The shape of the areas is the layer's business, and only a script declares one.
                puzzle = with_script(replace(puzzle, constraints=(), layers=()), "assert drawn_regions()")
                assert bool(breaks_of(puzzle, answer)) == bool(code) or (code and "?" in grid), grid
                continue
            codes = {found.code for found in violations(puzzle, rule, answer)}
            if code is None:
                assert not codes, grid
            elif codes or not {".", "?"} & set(grid):
                assert code in codes, grid
            assert Search(model_of(puzzle, rule)).accepts(answer) == (code is None), grid


@pytest.mark.parametrize(
    ("constraint", "grid", "cells", "message"),
    [
        (clue("rows"), "123/454", "r2c1 r2c3", "4 repeats in row 2, at r2c1 and r2c3"),
        (clue("difference", "r1c1 r1c2"), "47", "r1c1 r1c2", "4 at r1c1 and 7 at r1c2 differ by 3, not 1"),
        (clue("pair_sum", "r1c1 r1c2", sum=5), "42", "r1c1 r1c2", "the sum of r1c1 and r1c2 is 6, not 5"),
        (
            clue("sum_cage", "r1c1 r1c2", sum=5),
            "7.",
            "r1c1 r1c2",
            "the sum of r1c1 and r1c2 is between 8 and 16, not 5",
        ),
        (
            clue("thermometer", "r1c1 r1c2 r1c3"),
            "5.3",
            "r1c1 r1c3",
            "the thermometer goes from 5 at r1c1 to 3 at r1c3, not to 7 or more",
        ),
        (
            clue("arrow", "r2c1 r2c2", bulb=["r1c1", "r1c2"]),
            "14/78",
            "r1c1 r1c2 r2c1 r2c2",
            "the sum of r2c1 and r2c2 is 15, but the number at r1c1 and r1c2 is 14",
        ),
        (
            clue("sandwich", "r1c1 r1c2 r1c3 r1c4", sum=7),
            "2951",
            "r1c2 r1c3 r1c4",
            "the sum between 9 at r1c2 and 1 at r1c4 is 5, not 7",
        ),
        (clue("column_indexer", "r1c1"), "352", "r1c1 r1c3", "3 at r1c1 points to r1c3, which holds 2, not 1"),
        (
            clue("weighted_sum", "r1c1 r1c2", weights=[1, -2]),
            "72",
            "r1c1 r1c2",
            "r1c1 - 2*r1c2 is 3, but should be 0",
        ),
    ],
)
def test_a_violation_names_the_cells_and_the_numbers(constraint, grid, cells, message):
    (found,) = check(constraint, answer_of(grid))
    assert (found.rule, cell_names(found.cells), found.message) == (constraint.kind, cells.split(), message)


def test_all_violations_are_reported():
    assert len(check(clue("rows"), answer_of("1122/3456/7778"))) == 3
    assert len(check(clue("whisper", "r1c1 r1c2 r1c3 r1c4"), answer_of("1289"))) == 2


def test_several_arrows_from_one_circle_are_judged_apart():
    arrows = [clue("arrow", cells, bulb=["r1c3"]) for cells in ("r1c2 r1c1", "r1c4 r1c5")]
    assert [len(check(arrow, answer_of("12313"))) for arrow in arrows] == [0, 1]


def test_two_clues_on_one_row_each_read_from_their_own_side():
    left, right = clue("x_sum", "r1c1 r1c2 r1c3 r1c4", sum=6), clue("x_sum", "r1c4 r1c3 r1c2 r1c1", sum=8)
    assert [len(check(side, answer_of("2413"))) for side in (left, right)] == [0, 0]
    assert [len(check(side, answer_of("2431"))) for side in (left, right)] == [0, 1]


def test_a_given_that_contradicts_a_clue_leaves_no_answer():
    puzzle = bare(1, 2, range(1, 10), "9.", constraints=(clue("thermometer", "r1c1 r1c2"),))
    assert Search(model_of(puzzle, rule_for("thermometer", Registry()))).find() is None


def test_a_pill_writes_two_figure_digits_in_a_row():
    arrow = clue("arrow", " ".join(f"r1c{col}" for col in range(3, 10)), bulb=["r1c1", "r1c2"])
    answer = Answer(((1, 12, *[16] * 7),))
    assert check(arrow, answer, range(1, 17)) == []
    assert Search(model_of(bare(1, 9, range(1, 17), constraints=(arrow,)), rule_for("arrow", Registry()))).accepts(
        answer
    )


def test_a_cell_that_stays_empty_adds_nothing_to_a_sum():
    cage = clue("sum_cage", "r1c1 r1c2", sum=5)
    assert check(cage, answer_of("5."), empty_cells=(Cell(1, 2),)) == []
    assert len(check(cage, answer_of("5."))) == 1


def test_a_long_blank_line_is_too_open_to_judge():
    line = clue("sum_segments", " ".join(f"r1c{col}" for col in range(1, 21)), sum=150, closed=True)
    assert check(line, answer_of("." * 20)) == []
    assert [found.code for found in check(line, answer_of("9" * 20))] == ["no_cut"]


@pytest.mark.parametrize(
    ("kind", "cells", "params", "flaw"),
    [
        ("entropic", "r1c1 r1c2", {"groups": []}, "must not be empty"),
        ("entropic", "r1c1 r1c2", {"groups": [[1], []]}, "must not be empty"),
        ("global_entropy", "", {"groups": [[1, 2], [2]]}, "must not share a digit"),
        ("modular", "r1c1 r1c2", {"modulus": 101}, "at most 100"),
        ("sum_segments", "r1c1 r1c2 " * 129, {"closed": True}, "at most 256 cells"),
        ("skyscraper", "r1c1 r1c1", {"count": 1}, "must all be different"),
        ("sweeper", "r1c1", {"counter": [], "relation": 1}, "must be one cell"),
        ("clone", "r1c1", {"copy": []}, "differ in length"),
        ("magic_square", "r1c1 r1c2 r1c3 r1c4", {}, "must form a square"),
    ],
)
def test_a_clue_that_no_check_could_judge_is_refused(kind, cells, params, flaw):
    with pytest.raises(PuzzleError, match=flaw):
        clue(kind, cells, **params)
