import pytest
from written_puzzles import KEYED, UNKEYED, cells, clue, inside, loaded, written

from padcheck.converter.export.fpuzzles.write import LOSSES_KEY, write_fpuzzles
from padcheck.converter.export.losses import parts_of
from padcheck.schemas.messages.plain_words import clue_name

BOXES = [[[row, col] for row in rows for col in cols] for rows in ((0, 1), (2, 3)) for cols in ((0, 1), (2, 3))]
CENTRES = [[0.5, 0.5], [0.5, 1.5], [0.5, 2.5]]


def native(rules, **drawing):
    return loaded({"cells": [[{}] * 4] * 4, "regions": BOXES, "metadata": {"rules": rules}, **drawing})


@pytest.mark.parametrize("constraint", KEYED, ids=lambda constraint: constraint["kind"])
def test_a_kind_with_a_key_comes_back_without_loss(constraint):
    puzzle = written(constraint)
    link, losses = write_fpuzzles(puzzle)
    back = loaded(link)
    assert losses == ()
    assert back.understood
    assert set(back.constraints) == set(puzzle.constraints)


@pytest.mark.parametrize("constraint", UNKEYED, ids=lambda constraint: constraint["kind"])
def test_a_kind_without_a_key_is_a_loss_and_never_comes_back_as_something_else(constraint):
    puzzle = written(constraint)
    link, losses = write_fpuzzles(puzzle)
    back = loaded(link)
    assert losses[0].startswith(f"the {clue_name(puzzle, puzzle.constraints_of(constraint['kind'])[0])}")
    assert not back.understood or parts_of(back.constraints) == parts_of(puzzle.constraints)


def test_givens_regions_and_solution_are_written_in_the_formats_own_way():
    regions = [clue("region", text) for text in ("11 12 13 21", "14 22 23 24", "31 32 41 42", "33 34 43 44")]
    solution = [[1, 2, 3, 4], [4, 3, 2, 1], [2, 1, 4, 3], [3, 4, 1, 2]]
    givens = [[None, 2, None, None]] + [[None] * 4] * 3
    puzzle = written(clue("rows"), clue("columns"), *regions, size=4, basics=False, givens=givens, solution=solution)
    assert inside(write_fpuzzles(puzzle).text) == {
        "size": 4,
        "grid": [[{}, {"value": 2, "given": True}, {"region": 0}, {}], [{}, {"region": 1}, {}, {}], [{}] * 4, [{}] * 4],
        "solution": [digit for row in solution for digit in row],
    }


def test_a_line_that_was_only_a_picture_becomes_a_key_with_a_twin_in_its_colour():
    rules = "Normal sudoku rules apply. Adjacent digits on a red line differ by at least 2."
    puzzle = native(rules, lines=[{"wayPoints": CENTRES, "color": "#ff0000", "thickness": 8}])
    document = inside(write_fpuzzles(puzzle).text)
    assert document["whispers"] == [{"lines": [["R1C1", "R1C2", "R1C3"]], "value": "2"}]
    assert [(line["outlineC"].lower(), line["fromConstraint"]) for line in document["line"]] == [
        ("#ff0000", "Whispers")
    ]


def test_a_grey_key_keeps_the_colour_that_the_text_names():
    rules = "Normal sudoku rules apply. Digits on an orange line read the same in both directions."
    puzzle = native(
        rules, lines=[{"wayPoints": [[0.5, 2.5], [1.5, 1.5], [2.5, 0.5]], "color": "#ff8000", "thickness": 8}]
    )
    back = loaded(write_fpuzzles(puzzle).text)
    assert back.understood
    assert back.constraints_of("palindrome") == puzzle.constraints_of("palindrome") != []


@pytest.mark.parametrize(("name", "fill", "cosmetics"), [("grey", "#cccccc", 0), ("orange", "#ff8000", 1)])
def test_a_key_replaces_a_shape_only_if_it_has_the_keys_colour(name, fill, cosmetics):
    circle = {"center": [0.5, 0.5], "width": 0.7, "height": 0.7, "rounded": True, "backgroundColor": fill}
    link, _ = write_fpuzzles(
        native(f"Normal sudoku rules apply. Digits in {name} circles are odd.", underlays=[circle])
    )
    assert (inside(link)["odd"], len(inside(link).get("circle", []))) == ([{"cell": "R1C1"}], cosmetics)
    assert loaded(link).understood


def test_what_is_not_understood_is_kept_as_cosmetics_and_listed():
    puzzle = native(
        "Normal sudoku rules apply. Feed the dragon.",
        overlays=[{"center": [1, 1], "width": 0.5, "height": 0.5, "rounded": True, "backgroundColor": "#ff0000"}],
        underlays=[{"center": [3.5, 3.5], "width": 1, "height": 1, "backgroundColor": "#00ff00"}],
        foglight=[[0, 1]],
    )
    link, losses = write_fpuzzles(puzzle)
    document = inside(link)
    assert 'the sentence "Feed the dragon.", which is not understood' in losses
    assert document["circle"][0]["cells"] == ["R1C1", "R1C2", "R2C1", "R2C2"]
    assert (document["grid"][3][3], document["foglight"]) == ({"c": "#00ff00"}, ["R1C2"])
    assert {item.text for item in loaded(link).unrecognized} == {item.text for item in puzzle.unrecognized}


def test_negative_rules_get_their_keys_only_where_those_mean_the_same():
    dots = clue("difference", "11 12"), clue("ratio", "31 32")
    both = [cells("11 12"), cells("31 32")]
    full = write_fpuzzles(written(*dots, clue("negative_difference", marked=both), clue("negative_ratio", marked=both)))
    assert (inside(full.text)["nonconsecutive"], inside(full.text)["negative"], full.losses) == (True, ["ratio"], ())
    stricter = write_fpuzzles(written(*dots, clue("negative_difference", marked=both[:1])))
    assert "nonconsecutive" not in inside(stricter.text)
    assert stricter.losses[0] == "the ban on unmarked consecutive pairs: f-puzzles has no such rule"


def test_minimum_cells_that_would_be_merged_are_a_loss():
    link, losses = write_fpuzzles(written(clue("minimum", "11"), clue("minimum", "12")))
    assert inside(link)["minimum"] == [{"cell": "R1C1"}]
    assert losses[0].startswith("the minimum cell at r1c2")


@pytest.mark.parametrize(
    ("puzzle", "loss"),
    [
        (lambda: written(digit_set=[0, 1, 2, 3, 4, 5], rules_text="Normal sudoku rules apply."), "the digit set"),
        (lambda: written(clue("rows"), basics=False, rules_text="Normal sudoku rules apply."), "that digits may"),
        (lambda: written(basics=False, cols=4), "the 6x4 board"),
        (lambda: native(""), "by convention"),
        (lambda: loaded({"size": 4, "grid": [[{}] * 4] * 4, "ruleset": "Have fun!", "snake": True}), "snake"),
    ],
)
def test_a_link_that_would_be_read_with_other_rules_is_marked(puzzle, loss):
    link, losses = write_fpuzzles(puzzle())
    assert any(loss in line for line in losses)
    assert inside(link)[LOSSES_KEY] == list(losses)
    assert not loaded(link).understood
