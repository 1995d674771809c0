from written_puzzles import ROW, clue, loaded, written

from padcheck.converter.export.rules_text import UNEXPLAINED, rules_text_of
from padcheck.converter.picture.missing_drawings import picture_of

GRID = {"size": 4, "grid": [[{}] * 4] * 4}


def sentences(puzzle):
    return rules_text_of(puzzle, picture_of(puzzle)).splitlines()


def test_each_rule_is_said_once_with_its_colour_and_numbers():
    whispers = [clue("whisper", path, difference=least) for path, least in (("11 12", 3), ("21 22", 3), ("41 42", 2))]
    assert sentences(written(*whispers)) == [
        "Normal sudoku rules apply.",
        "Adjacent digits on a green line differ by at least 3.",
        "Adjacent digits on an orange line differ by at least 2.",
    ]


def test_other_digits_and_missing_boxes_are_stated():
    puzzle = written(clue("rows"), clue("columns"), basics=False, digit_set=[0, 1, 2, 3, 4, 5])
    assert sentences(puzzle) == ["Fill the grid with the digits 0 to 5.", "Digits do not repeat in a row or column."]


def test_clues_that_look_alike_are_spelled_out_with_their_cells():
    _, first, second = sentences(written(clue("x_sum", ROW, sum=8), clue("sandwich", "11 21 31 41 51 61", sum=5)))
    assert first.startswith("X sum at r2c1 r2c2 r2c3 r2c4 r2c5 r2c6: ") and "add up to 8" in first
    assert second.startswith("Sandwich at r1c1 r2c1 r3c1 r4c1 r5c1 r6c1: ") and "add up to 5" in second


def test_all_dots_are_said_to_be_given_only_if_exactly_they_are_exempt():
    dot = clue("difference", "11 12")
    given = "All possible white dots are given."
    assert given in sentences(written(dot, clue("negative_difference", marked=[["r1c1", "r1c2"]])))
    assert given not in sentences(written(dot, clue("negative_difference", marked=[["r1c1", "r2c1"]])))


def test_the_setters_colour_is_named():
    entry = {"type": 400, "lines": [[0, 1]], "style": {"color": "#ff0000"}}
    puzzle = loaded({"formatVersion": "1.5.0", "puzzle": {"size": 4, "constraints": [entry]}})
    assert "Digits on a red line form a set of consecutive digits, in any order." in sentences(puzzle)


def test_a_text_is_kept_and_gains_only_what_was_added_by_hand():
    puzzle = loaded(GRID | {"ruleset": "Normal sudoku rules apply.", "odd": [{"cell": "R1C1"}]})
    assert sentences(puzzle) == ["Normal sudoku rules apply."]
    document = puzzle.to_json()
    document["constraints"].append(clue("even", "33"))
    assert sentences(loaded(document))[1:] == ["Even at r3c3: These cells hold even digits."]


def test_a_text_for_a_puzzle_that_is_not_understood_says_so():
    assert sentences(loaded(GRID | {"snake": True})) == ["Normal sudoku rules apply.", UNEXPLAINED]


def test_a_reading_by_convention_is_not_put_as_rules():
    puzzle = loaded({"cells": [[{}] * 4] * 4})
    assert puzzle.by_convention
    assert sentences(puzzle) == []
