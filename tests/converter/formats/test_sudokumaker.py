import contextlib
import json
import random

import pytest
from editor_documents import RUBBISH, damaged, labels, maker_document, marks_in

import padcheck
from padcheck.converter.formats.sudokumaker.read import read_sudokumaker
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.puzzle.geometry import Cell

LINE = [[0, 1, 8]]
PATH = "r1c1 r1c2 r2c3"
SOLVED = "123456456123231564564231312645645312"


def mask(*digits):
    return sum(1 << digit for digit in digits)


TYPES = [
    ({"type": 10}, ["diagonal r1c1 r2c2 r3c3 r4c4 r5c5 r6c6"]),
    ({"type": 11}, ["diagonal r1c6 r2c5 r3c4 r4c3 r5c2 r6c1"]),
    ({"type": 12}, ["anti_king"]),
    ({"type": 13}, ["anti_knight"]),
    ({"type": 13, "disabled": True}, []),
    ({"type": 14}, ["disjoint_groups"]),
    ({"type": 15}, ["nonconsecutive"]),
    ({"type": 16, "groups": [mask(1, 2), mask(3, 4), mask(5, 6)]}, ["global_entropy"]),
    ({"type": 16, "groups": [mask(3, 6, 9), mask(1, 4, 7), mask(2, 5, 8)]}, ["global_modularity modulus=3"]),
    ({"type": 100, "cells": [1]}, ["even r1c2"]),
    ({"type": 101, "cells": [6]}, ["odd r2c1"]),
    ({"type": 102, "cells": [7, 8]}, ["maximum r2c2 r2c3"]),
    ({"type": 103, "cells": [7]}, ["minimum r2c2"]),
    ({"type": 200, "clues": [{"edge": 13, "value": 2}]}, ["difference r2c1 r2c2 difference=2"]),
    ({"type": 201, "clues": [{"edge": 19, "value": 2}]}, ["ratio r2c2 r3c2 ratio=2"]),
    (
        {"type": 202, "clues": [{"edge": 1, "value": 5}], "negative": [5]},
        ["negative_sum sum=5 marked=[[r1c1,r1c2]]", "pair_sum r1c1 r1c2 sum=5"],
    ),
    ({"type": 300, "thermometers": [[8, 1, 0]]}, ["thermometer r2c3 r1c2 r1c1"]),
    ({"type": 300, "thermometers": LINE, "slow": True}, [f"slow_thermometer {PATH}"]),
    (
        {"type": 301, "cages": [{"cells": [0, 1], "value": 3}, {"cells": [2, 3], "value": 0}]},
        ["killer_cage r1c1 r1c2 sum=3", "no_repeats r1c3 r1c4"],
    ),
    ({"type": 302, "groups": [[0, 9, 16]]}, ["clone r1c1 r1c1 copy=[r2c4,r3c5]"]),
    ({"type": 303, "clues": [{"corner": 9, "digits": [2, 1]}]}, ["quadruple r1c2 r1c3 r2c2 r2c3 digits=[1,2]"]),
    (
        {"type": 304, "cages": [{"cells": [2, 3, 9], "value": "2314"}]},
        ["look_and_say r1c3 r1c4 r2c4 counts=[2,1] digits=[3,4]"],
    ),
    ({"type": 305, "cells": [7, 14]}, ["extra_region r2c2 r3c3"]),
    ({"type": 400, "lines": LINE}, [f"renban {PATH}"]),
    ({"type": 401, "lines": LINE, "minDifference": 3}, [f"whisper {PATH} difference=3"]),
    ({"type": 402, "lines": LINE}, [f"palindrome {PATH}"]),
    ({"type": 403, "lines": LINE}, [f"between {PATH}"]),
    ({"type": 404, "lines": LINE, "singleRegionTotals": True}, [f"region_sum {PATH} pooled=true"]),
    ({"type": 405, "lines": LINE}, [f"sequence {PATH}"]),
    ({"type": 406, "lines": LINE, "groups": [mask(2, 4, 6), mask(1, 3, 5)]}, [f"parity {PATH}"]),
    ({"type": 406, "lines": LINE, "groups": [mask(1, 4), mask(2, 5), mask(3, 6)]}, [f"modular {PATH} modulus=3"]),
    (
        {"type": 406, "lines": LINE, "groups": [mask(1, 2, 3), mask(4, 5, 6)]},
        [f"entropic {PATH} groups=[[1,2,3],[4,5,6]]"],
    ),
    ({"type": 407, "lines": LINE}, [f"lockout {PATH} difference=3"]),
    (
        {"type": 408, "bulbsWithArrows": [{"bulbCells": [1, 0], "arrows": [[1, 2, 3]]}]},
        ["arrow r1c3 r1c4 bulb=[r1c1,r1c2]"],
    ),
    ({"type": 409, "lines": LINE}, [f"double_arrow {PATH}"]),
    ({"type": 500, "clues": [{"outerCell": 3, "value": 7, "diagonal": 1}]}, ["little_killer r1c2 r2c1 sum=7"]),
    ({"type": 500, "clues": [{"outerCell": 4, "value": 7, "diagonal": -1}]}, ["little_killer r1c5 r2c6 sum=7"]),
    ({"type": 501, "clues": [{"outerCell": 8, "value": 0}]}, ["sandwich r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 sum=0"]),
    ({"type": 502, "clues": [{"outerCell": 15, "value": 9}]}, ["x_sum r1c6 r1c5 r1c4 r1c3 r1c2 r1c1 sum=9"]),
    ({"type": 503, "clues": [{"outerCell": 57, "value": 2}]}, ["skyscraper r6c1 r5c1 r4c1 r3c1 r2c1 r1c1 count=2"]),
    ({"type": 504, "clues": [{"outerCell": 1, "value": 3}]}, ["numbered_room r1c1 r2c1 r3c1 r4c1 r5c1 r6c1 digit=3"]),
    ({"type": 504, "clues": [{"outerCell": 1}]}, []),
    ({"type": 600, "cells": [0]}, ["row_indexer r1c1"]),
    ({"type": 601, "cells": [0]}, ["column_indexer r1c1"]),
]
COSMETICS = [
    {"type": 2000, "lines": [[{"x": 0.5, "y": 5.5}, {"x": 2.5, "y": 5.5}]], "style": {"color": "#0000ff"}},
    {"type": 2001, "cages": [{"cells": [0, 1], "value": "?"}]},
    {
        "type": 2002,
        "params": [
            {"type": "ellipse", "rx": 0.4, "ry": 0.4, "fill": "#ff0000"},
            {"type": "arrow", "length": 0.5, "angle": 90, "stroke": "#000000", "strokeWidth": 0.06},
            {"type": "text", "text": "A", "size": 0.5, "fill": "#000000"},
        ],
        "symbols": [[3.5, 0.5], [3.5, 2.5, 1], [0.5, 3.5, 2]],
    },
]
FOG = [
    {"type": 4000, "cells": [1]},
    {"type": 4001, "triggers": [{"cells": [0, 1], "label": "A"}], "effects": [{"cells": [35], "label": "A"}]},
]


@pytest.mark.parametrize(("entry", "expected"), TYPES)
def test_each_type_gives_its_constraint_without_a_rules_text(entry, expected):
    assert labels(read_sudokumaker(maker_document(entry))) == expected
    puzzle = padcheck.load(json.dumps(maker_document(entry)), offline=True)
    assert puzzle.understood
    assert set(expected) <= set(map(str, puzzle.constraints))


def test_a_clue_is_drawn_in_its_setters_style():
    draft = read_sudokumaker(maker_document({"type": 400, "lines": LINE, "style": {"color": "#ff8000ff"}}))
    assert marks_in(draft.named[-1].picture, draft) == [f"orange line at {PATH}"]


@pytest.mark.parametrize(("override", "marked"), [(True, "[[r1c1,r1c2],[r2c1,r2c2]]"), (False, "[[r1c1,r1c2]]")])
def test_black_dots_exempt_their_edge_from_negative_differences_if_told_to(override, marked):
    white = {"type": 200, "clues": [{"edge": 1, "value": 1}], "negative": [1]}
    black = {"type": 201, "clues": [{"edge": 13, "value": 2}], "overrideNegativeDifferences": override}
    assert f"negative_difference difference=1 marked={marked}" in labels(read_sudokumaker(maker_document(white, black)))


def test_cosmetics_are_left_to_the_rules_text():
    draft = read_sudokumaker(maker_document(*COSMETICS))
    assert labels(draft) == []
    found = " | ".join(marks_in(draft.unnamed, draft))
    for words in (
        "blue line at r6c1 r6c2 r6c3",
        '"?" at r1c1 r1c2',
        "red circle at r1c4",
        "down at r3c4",
        '"A" at r4c1',
    ):
        assert words in found


def test_custom_code_and_unknown_types_are_listed():
    custom = {"type": 1000, "definition": {"name": "Snake", "backend": {"code": "alert(1)"}}}
    draft = read_sudokumaker(maker_document(custom, {"type": 777}))
    assert [item.text for item in draft.unrecognized] == ['custom constraint "Snake"', 'type "777"']
    assert "alert" not in json.dumps(draft.picture.drawing)


def test_what_the_editors_solver_ignores_is_not_taken_for_a_rule():
    entries = ({"type": 400, "lines": LINE, "solverIgnored": True}, {"type": 13, "solverIgnored": True})
    draft = read_sudokumaker(maker_document(*entries))
    assert labels(draft) == []
    assert marks_in(draft.unnamed, draft) == [f"purple line at {PATH}"]
    assert [item.text for item in draft.unrecognized] == ["anti_knight"]


def test_a_custom_puzzle_has_rows_and_columns_only_if_it_says_so():
    fields = {"type": "custom", "width": 5, "height": 3, "minDigit": 0, "maxDigit": 4}
    bare = read_sudokumaker(maker_document(**fields))
    assert (bare.rows, bare.cols, bare.digit_set, bare.named) == (3, 5, (0, 1, 2, 3, 4), [])
    assert [clue.key for clue in read_sudokumaker(maker_document({"type": 2003}, **fields)).named] == [
        "rows",
        "columns",
    ]


def test_the_board_is_found_inside_a_margin():
    regions = [
        (row - 1) // 2 * 2 + (col - 1) // 2 if 0 < row < 5 and 0 < col < 5 else -1
        for row in range(6)
        for col in range(6)
    ]
    entries = ({"type": 1, "regions": regions}, {"type": 101, "cells": [7]})
    draft = read_sudokumaker(maker_document(*entries, type="custom", width=6, height=6, maxDigit=4))
    assert (draft.rows, draft.cols, draft.picture.top, draft.picture.left) == (4, 4, 1, 1)
    assert labels(draft) == ["odd r1c1"]


def test_entered_digits_are_the_solution_unless_the_setter_says_otherwise():
    cells = [{"value": int(digit), "given": index == 1} for index, digit in enumerate(SOLVED)]

    def solution(cells, **options):
        draft = read_sudokumaker(maker_document(cells=cells, export={"sudokuPad": options}))
        assert draft.givens == {Cell(1, 2): 2}
        return "".join(map(str, draft.solution.values()))

    assert solution(cells) == SOLVED
    assert solution(cells[:30]) == ""
    assert solution(cells[:30], useIncompleteGridAsSolution=True) == SOLVED[:30]
    assert solution(cells, solution={"type": "none"}) == ""
    assert solution(cells[:2], solution={"type": "string", "value": SOLVED}) == SOLVED


def test_zero_is_unset_in_the_first_version():
    entry = {"type": 502, "clues": [{"outerCell": 1, "value": 0}]}
    draft = read_sudokumaker(maker_document(entry, version="1.0.0", cells=[{"value": 0, "given": True}]))
    assert (labels(draft), draft.givens) == ([], {})


def test_fog_and_its_triggers_are_kept():
    drawing = read_sudokumaker(maker_document(*FOG)).picture.drawing
    assert drawing["foglight"] == [[0, 1]]
    assert drawing["triggereffect"] == [
        {"trigger": {"type": "cellvalue", "cell": "r1c1r1c2"}, "effect": {"type": "foglight", "cells": "r6c6"}}
    ]


@pytest.mark.parametrize(
    "entry",
    [
        {"type": 100, "cells": [36]},
        {"type": 200, "clues": [{"edge": 0, "value": 1}]},
        {"type": 400, "lines": "0 1"},
        {"type": 406, "lines": LINE},
        {"type": 2000, "lines": [[{"x": float("nan"), "y": 1}]]},
        {"type": 1, "regions": [0]},
        "renban",
    ],
)
def test_an_entry_that_makes_no_sense_is_listed_and_the_rest_is_read(entry):
    draft = read_sudokumaker(maker_document(entry, {"type": 12}))
    assert labels(draft) == ["anti_king"]
    assert [item.type for item in draft.unrecognized] == ["key"]


@pytest.mark.parametrize("fields", [{"size": 0}, {"size": 10**9}, {"cells": [{}] * 37}, {"minDigit": 7}])
def test_a_grid_that_cannot_be_one_is_refused(fields):
    with pytest.raises(PuzzleError):
        read_sudokumaker(maker_document(**fields))


def test_damage_anywhere_is_refused_or_survives_every_later_stage():
    entries = [entry for entry, _ in TYPES] + COSMETICS * 3 + FOG
    rng, opened = random.Random(2), 0
    for entry in entries * 4:
        path = [rng.randrange(1, 9) for _ in range(rng.randrange(1, 5))]
        with contextlib.suppress(PuzzleError):
            puzzle = padcheck.load(json.dumps(maker_document(damaged(entry, path, rng.choice(RUBBISH)))), offline=True)
            json.dumps(puzzle.to_json(), allow_nan=False)
            assert padcheck.export(puzzle, "svg").startswith("<svg")
            opened += 1
    assert opened > len(entries) * 3
