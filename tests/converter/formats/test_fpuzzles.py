import contextlib
import json
import random

import pytest
from editor_documents import RUBBISH, damaged, fpuzzle, labels, marks_in, names

import padcheck
from padcheck.converter.formats.fpuzzles.read import read_fpuzzles
from padcheck.converter.limits import LimitError
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.puzzle.geometry import Cell

LINE = [{"lines": [names("11 12 23")]}]
PAIR = names("11 12")
SOLVED = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]

KEYS = [
    ("diagonal+", True, ["diagonal r1c6 r2c5 r3c4 r4c3 r5c2 r6c1"]),
    ("diagonal-", True, ["diagonal r1c1 r2c2 r3c3 r4c4 r5c5 r6c6"]),
    ("antiknight", True, ["anti_knight"]),
    ("antiking", True, ["anti_king"]),
    ("disjointgroups", True, ["disjoint_groups"]),
    ("disjointgroups", False, []),
    ("nonconsecutive", True, ["nonconsecutive"]),
    ("odd", [{"cell": "R1C2"}], ["odd r1c2"]),
    ("even", [{"cell": "R2C1"}], ["even r2c1"]),
    ("minimum", [{"cell": name} for name in names("11 12 44")], ["minimum r1c1 r1c2", "minimum r4c4"]),
    ("maximum", [{"cell": "R3C3"}], ["maximum r3c3"]),
    ("difference", [{"cells": PAIR}], ["difference r1c1 r1c2 difference=1"]),
    ("difference", [{"cells": PAIR, "value": "3"}], ["difference r1c1 r1c2 difference=3"]),
    ("ratio", [{"cells": PAIR, "value": ""}], ["ratio r1c1 r1c2 ratio=2"]),
    ("xv", [{"cells": PAIR, "value": "v"}, {"cells": names("21 22")}], ["pair_sum r1c1 r1c2 sum=5"]),
    ("killercage", [{"cells": PAIR, "value": 7}], ["killer_cage r1c1 r1c2 sum=7"]),
    ("killercage", [{"cells": PAIR}], ["no_repeats r1c1 r1c2"]),
    ("extraregion", [{"cells": names("22 33")}], ["extra_region r2c2 r3c3"]),
    ("clone", [{"cells": PAIR, "cloneCells": names("46 45")}], ["clone r1c1 r1c2 copy=[r4c6,r4c5]"]),
    ("quadruple", [{"cells": names("12 13 22 23"), "values": [4, 1]}], ["quadruple r1c2 r1c3 r2c2 r2c3 digits=[1,4]"]),
    (
        "arrow",
        [{"cells": ["R2C2"], "lines": [names("22 23 24"), names("22 32")]}],
        ["arrow r2c3 r2c4 bulb=[r2c2]", "arrow r3c2 bulb=[r2c2]"],
    ),
    ("littlekillersum", [{"cell": "R0C3", "direction": "DL", "value": "9"}], ["little_killer r1c2 r2c1 sum=9"]),
    ("littlekillersum", [{"cell": "R0C3", "direction": "DL", "value": "0"}], []),
    ("sandwichsum", [{"cell": "R2C0", "value": "0"}], ["sandwich r2c1 r2c2 r2c3 r2c4 r2c5 r2c6 sum=0"]),
    ("xsum", [{"cell": "R7C2", "value": "8"}], ["x_sum r6c2 r5c2 r4c2 r3c2 r2c2 r1c2 sum=8"]),
    ("skyscraper", [{"cell": "R1C7", "value": "2"}], ["skyscraper r1c6 r1c5 r1c4 r1c3 r1c2 r1c1 count=2"]),
    ("numberedroom", [{"cell": "R0C1", "value": "4"}], ["numbered_room r1c1 r2c1 r3c1 r4c1 r5c1 r6c1 digit=4"]),
    ("rowindexer", [{"cells": PAIR}], ["row_indexer r1c1", "row_indexer r1c2"]),
    ("columnindexer", [{"cells": ["R3C1"]}], ["column_indexer r3c1"]),
    ("boxindexer", [{"cells": ["R3C1"]}], ["box_indexer r3c1"]),
    ("thermometer", [{"lines": [names("23 12 11")]}], ["thermometer r2c3 r1c2 r1c1"]),
    ("slowthermometer", LINE, ["slow_thermometer r1c1 r1c2 r2c3"]),
    ("palindrome", LINE, ["palindrome r1c1 r1c2 r2c3"]),
    ("betweenline", LINE, ["between r1c1 r1c2 r2c3"]),
    ("renban", LINE, ["renban r1c1 r1c2 r2c3"]),
    ("whispers", LINE, ["whisper r1c1 r1c2 r2c3 difference=3"]),
    ("dutchwhispers", LINE, ["whisper r1c1 r1c2 r2c3 difference=2"]),
    (
        "whispers",
        [{"lines": [names("11 12 22 11")], "value": "2"}],
        ["whisper r1c1 r1c2 r2c2 difference=2 closed=true"],
    ),
    ("regionsumline", LINE, ["region_sum r1c1 r1c2 r2c3"]),
    ("entropicline", LINE, ["entropic r1c1 r1c2 r2c3"]),
    ("modularline", LINE, ["modular r1c1 r1c2 r2c3 modulus=3"]),
    ("nabner", LINE, ["nabner r1c1 r1c2 r2c3"]),
    ("zipperline", LINE, ["zipper r1c1 r1c2 r2c3"]),
    ("doublearrow", LINE, ["double_arrow r1c1 r1c2 r2c3"]),
    ("lockout", LINE, ["lockout r1c1 r1c2 r2c3 difference=3"]),
]


@pytest.mark.parametrize(("key", "value", "expected"), KEYS)
def test_each_key_gives_its_constraint(key, value, expected):
    draft = read_fpuzzles(fpuzzle(**{key: value}))
    assert labels(draft) == expected
    assert draft.unrecognized == []
    assert marks_in(draft.unnamed, draft) == []


@pytest.mark.parametrize(("key", "value", "expected"), KEYS)
def test_named_constraints_need_no_rules_text(key, value, expected):
    puzzle = padcheck.load(json.dumps(fpuzzle(**{key: value})), offline=True)
    assert puzzle.understood
    assert set(expected) <= set(map(str, puzzle.constraints))


def test_default_boxes_give_way_to_stated_regions():
    draft = read_fpuzzles(fpuzzle(4, {(1, 2): {"region": 1}, (2, 3): {"region": 0}}))
    assert [str(c) for clue in draft.named for c in clue.constraints] == [
        "rows",
        "columns",
        "region r1c1 r2c1 r2c2 r2c3",
        "region r1c2 r1c3 r1c4 r2c4",
        "region r3c1 r3c2 r4c1 r4c2",
        "region r3c3 r3c4 r4c3 r4c4",
    ]


def test_entropy_bands_of_a_size_that_three_does_not_divide():
    assert labels(read_fpuzzles(fpuzzle(4, entropicline=LINE))) == ["entropic r1c1 r1c2 r2c3 groups=[[1],[2,3],[4]]"]


def test_a_dot_of_either_kind_exempts_its_edge():
    dots = {"difference": [{"cells": PAIR}], "ratio": [{"cells": names("31 21"), "value": "3"}]}
    found = labels(read_fpuzzles(fpuzzle(nonconsecutive=True, negative=["ratio", "xv"], **dots)))
    assert [label for label in found if label.startswith("negative")] == [
        "negative_difference difference=1 marked=[[r1c1,r1c2],[r2c1,r3c1]]",
        "negative_ratio ratio=3 marked=[[r1c1,r1c2],[r2c1,r3c1]]",
        "negative_sum sum=10 marked=[]",
        "negative_sum sum=5 marked=[]",
    ]


def test_a_twin_is_its_clues_drawing_and_is_not_counted_twice():
    twin = {"lines": [names("11 12 23")], "outlineC": "#FF8000", "width": 0.3, "fromConstraint": "Renban"}
    other = {"lines": [names("51 52")], "outlineC": "#0000FF", "width": 0.3}
    draft = read_fpuzzles(fpuzzle(renban=LINE, line=[twin, other]))
    assert marks_in(draft.named[-1].picture, draft) == ["orange line at r1c1 r1c2 r2c3"]
    assert marks_in(draft.unnamed, draft) == ["blue line at r5c1 r5c2"]
    assert len(draft.picture.drawing["lines"]) == 2


def test_one_cage_is_the_twin_of_all_indexer_entries():
    twin = {"cells": names("11 21 15"), "outlineC": "#00C000", "fromConstraint": "Column Indexer"}
    draft = read_fpuzzles(fpuzzle(columnindexer=[{"cells": names("11 21")}, {"cells": ["R1C5"]}], cage=[twin]))
    assert marks_in(draft.named[-1].picture, draft) == ["green fill at r1c5"]
    assert marks_in(draft.unnamed, draft) == []


def test_an_unknown_key_is_listed_and_its_twin_still_shows():
    twin = {"lines": [names("11 12")], "outlineC": "#FF0000", "width": 0.3, "fromConstraint": "Snake"}
    draft = read_fpuzzles(fpuzzle(snake=LINE, line=[twin], unused=[], disabledlogic=["tuples"]))
    assert [(item.type, item.text) for item in draft.unrecognized] == [("key", '"snake"')]
    assert marks_in(draft.unnamed, draft) == ["red line at r1c1 r1c2"]


def test_a_cage_with_a_label_that_is_no_sum_is_left_to_the_text():
    puzzle = padcheck.load(json.dumps(fpuzzle(killercage=[{"cells": PAIR, "value": "<9"}])), offline=True)
    assert [item.type for item in puzzle.unrecognized] == ["drawing"]
    assert not puzzle.constraints_of("killer_cage")


def test_a_blank_clue_keeps_its_drawing():
    draft = read_fpuzzles(fpuzzle(littlekillersum=[{"cell": "R0C3", "direction": "DL"}]))
    assert draft.named[-1].constraints == ()
    assert len(draft.named[-1].picture.drawing["arrows"]) == 1


def test_a_pill_is_read_as_it_is_drawn():
    draft = read_fpuzzles(fpuzzle(arrow=[{"cells": names("12 11"), "lines": [names("12 13 14")]}]))
    assert labels(draft) == ["arrow r1c3 r1c4 bulb=[r1c1,r1c2]"]
    assert "another order" in draft.warnings[0]


def test_a_bent_pill_is_not_guessed_at():
    draft = read_fpuzzles(fpuzzle(arrow=[{"cells": names("12 21"), "lines": [names("12 13 14")]}]))
    assert labels(draft) == []
    assert "order of its digits" in draft.unrecognized[0].reason


def test_entered_digits_are_no_givens_and_the_solution_only_if_they_fill_the_grid():
    cells = {(index // 4 + 1, index % 4 + 1): {"value": digit} for index, digit in enumerate(SOLVED)}
    cells[1, 2]["given"] = True
    draft = read_fpuzzles(fpuzzle(4, cells))
    assert draft.givens == {Cell(1, 2): 2}
    assert list(draft.solution.values()) == SOLVED
    assert [cell for row in draft.picture.drawing["cells"] for cell in row if cell] == [{"value": "2"}]
    del cells[4, 4]
    assert read_fpuzzles(fpuzzle(4, cells)).solution == {}


@pytest.mark.parametrize(
    "keys",
    [
        {"solution": SOLVED},
        {"solution": list(map(str, SOLVED))},
        {"solution": "".join(map(str, SOLVED))},
        {"solution": ",".join(map(str, SOLVED))},
        {"cage": [{"cells": ["R1C1"], "value": "solution: " + "".join(map(str, SOLVED))}]},
        {"metadata": {"solution": "".join(map(str, SOLVED))}},
    ],
)
def test_each_form_of_stored_solution_is_read_and_kept_out_of_the_picture(keys):
    draft = read_fpuzzles(fpuzzle(4, **keys))
    assert list(draft.solution.values()) == SOLVED
    assert set(draft.picture.drawing) == {"cells", "regions"}


def test_a_solution_of_zeros_is_none_and_one_above_nine_is_whole():
    assert read_fpuzzles(fpuzzle(4, solution=[0] * 16)).solution == {}
    digits = [(row + col) % 12 + 1 for row in range(12) for col in range(12)]
    assert list(read_fpuzzles(fpuzzle(12, solution=digits)).solution.values()) == digits


def test_the_board_is_found_inside_a_margin():
    cells = {(row, col): {"region": None} for row in range(1, 7) for col in range(1, 7)}
    cells |= {(row + 2, col + 2): {"region": row // 2 * 2 + col // 2} for row in range(4) for col in range(4)}
    cells[2, 3] |= {"value": 4, "given": True}
    draft = read_fpuzzles(fpuzzle(6, cells, odd=[{"cell": "R5C5"}, {"cell": "R1C1"}]))
    assert (draft.rows, draft.cols, draft.picture.top, draft.picture.left) == (4, 4, 1, 1)
    assert draft.givens == {Cell(1, 2): 4}
    assert labels(draft) == ["odd r4c4"]
    assert [item.reason for item in draft.unrecognized] == ["a cell lies off the board"]


def test_given_pencil_marks_restrict_open_cells():
    cells = {(1, 1): {"givenPencilMarks": [2, 5]}, (1, 2): {"givenPencilMarks": [1], "value": 3, "given": True}}
    draft = read_fpuzzles(fpuzzle(cells=cells))
    assert labels(draft) == ["allowed_digits r1c1 digits=[2,5]"]
    assert marks_in(draft.named[-1].picture, draft) == marks_in(draft.picture, draft) == ['pencil marks "2 5" at r1c1']
    assert marks_in(draft.unnamed, draft) == []


def test_fog_and_messages_are_no_clues():
    cages = [{"cells": ["R6C6"], "value": "FOW"}, {"cells": ["R1C1"], "value": "msgcorrect: Well done"}]
    draft = read_fpuzzles(fpuzzle(foglight=["R1C2"], cage=cages))
    assert sorted(draft.picture.drawing["foglight"]) == [[0, 1], [4, 4], [4, 5], [5, 4], [5, 5]]
    assert draft.completion_message == "Well done"
    assert marks_in(draft.unnamed, draft) == []


@pytest.mark.parametrize(
    "keys",
    [
        {"killercage": [{"cells": names("66 67"), "value": "5"}]},
        {"killercage": "R1C1"},
        {"thermometer": [{"lines": [[1, 2]]}]},
        {"difference": [{"cells": PAIR, "value": float("nan")}]},
        {"ratio": [{"cells": PAIR, "value": "0"}]},
        {"sandwichsum": [{"cell": "R3C3", "value": "4"}]},
        {"negative": ["primes"]},
    ],
)
def test_an_entry_that_makes_no_sense_is_listed_and_the_rest_is_read(keys):
    draft = read_fpuzzles(fpuzzle(antiking=True, **keys))
    assert labels(draft) == ["anti_king"]
    assert [item.type for item in draft.unrecognized] == ["key"]


@pytest.mark.parametrize("document", [{"grid": []}, {"grid": [[{}, {}]]}, fpuzzle(4) | {"size": 9}, fpuzzle(26)])
def test_a_grid_that_cannot_be_one_is_refused(document):
    with pytest.raises(PuzzleError):
        read_fpuzzles(document)


def test_too_many_clues_are_refused():
    with pytest.raises(LimitError):
        read_fpuzzles(fpuzzle(difference=[{"cells": PAIR}] * 10_001))


def test_damage_anywhere_is_refused_or_survives_every_later_stage():
    shapes = [{"cells": PAIR, "value": "3", "width": 0.4, "size": 0.5, "angle": 45, "baseC": "#F00"}]
    cosmetics = {"circle": shapes, "text": shapes, "cage": shapes, "line": [{"lines": [PAIR], "width": 0.2}]}
    extras = {"title": "T", "solution": SOLVED, "foglight": PAIR, "negative": ["xv"], "metadata": {"rules": "Hi"}}
    parts = [(key, value) for key, value, _ in KEYS] + [*cosmetics.items(), *extras.items()]
    rng, opened = random.Random(1), 0
    for key, value in parts * 4:
        path = [rng.randrange(9) for _ in range(rng.randrange(5))]
        with contextlib.suppress(PuzzleError):
            puzzle = padcheck.load(
                json.dumps(fpuzzle(**{key: damaged(value, path, rng.choice(RUBBISH))})), offline=True
            )
            json.dumps(puzzle.to_json(), allow_nan=False)
            assert padcheck.export(puzzle, "svg").startswith("<svg")
            opened += 1
    assert opened > len(parts) * 3
