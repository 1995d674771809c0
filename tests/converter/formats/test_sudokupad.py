import pytest
from native_links import SOLVED, boxes, canvas, native

from padcheck.converter.formats.sudokupad.read import read_sudokupad
from padcheck.converter.limits import LimitError

ROWS = [[[r, c] for c in range(4)] for r in range(4)]
COLUMNS = [[[r, c] for r in range(4)] for c in range(4)]
SUDOKU = ["rows", "columns", *["region"] * 4]


def read(**fields):
    return read_sudokupad(native(**fields))


def kinds(draft):
    return [constraint.kind for clue in draft.named for constraint in clue.constraints]


def place(draft):
    return draft.picture.top, draft.picture.left, draft.rows, draft.cols


def hidden(groups, **fields):
    return [{"cells": cells, "unique": True, "hidden": True, **fields} for cells in groups]


def line(*points, colour="#000000"):
    return {"wayPoints": list(map(list, points)), "color": colour, "thickness": 4}


def stored(text, **fields):
    return read(metadata={"solution": text}, **fields)


def digits(draft):
    cells = [(r, c) for r in range(1, draft.rows + 1) for c in range(1, draft.cols + 1)]
    return "".join(str(draft.solution.get(cell, "." if cell in draft.empty_cells else "?")) for cell in cells)


class TestMetadata:
    def test_the_puzzles_own_fields_leave_the_picture_and_all_else_stays(self):
        own = {"author": 42, "solution": SOLVED, "msgcorrect": "Done", "padcheck": {"a": 1}}
        draft = read(metadata={**own, "source": "by hand"}, foglight=[[0, 0]], videos=[{"id": "v"}])
        assert (draft.title, draft.author, draft.completion_message, draft.embedding_link["metadata"]["padcheck"]) == (
            "Pebble",
            "42",
            "Done",
            {"a": 1},
        )
        assert draft.picture.drawing["metadata"] == {"source": "by hand"}
        assert draft.picture.drawing.keys() == {"cells", "regions", "metadata", "foglight", "videos"}
        assert "metadata" not in draft.unnamed.drawing

    def test_a_solution_in_a_cage_leaves_the_picture_too(self):
        draft = read(cages=[{"value": f"solution: {SOLVED}"}])
        assert digits(draft) == SOLVED
        assert SOLVED not in str(draft.picture) + str(draft.unnamed)

    @pytest.mark.parametrize(
        ("rules", "text"), [(["A.", "B."], "A.\nB."), ("A.\\nB. ", "A.\nB."), ("No rules provided. Sorry.", "")]
    )
    def test_rules_text(self, rules, text):
        assert read(rules=rules).rules_text == text

    def test_what_cannot_be_read_is_listed(self):
        draft = read(
            cells=canvas(values={(0, 1): "★"}),
            metadata={"bgimage": "picture.png", "grids": [{"top": 0}]},
            lines=[{"wayPoints": [[1e9, 0]]}],
            **{"global": ["antidragon"]},
        )
        texts = ['given "★" at r1c2', 'global "antidragon"', "bgimage", "grids", "lines[0]"]
        assert [item.text for item in draft.unrecognized] == texts
        assert draft.picture.drawing["metadata"]["bgimage"] == "picture.png"

    @pytest.mark.parametrize(
        ("fields", "what"), [({"rules": "a" * 50_001}, "rules"), ({"cells": canvas(26), "regions": []}, "board")]
    )
    def test_limits(self, fields, what):
        with pytest.raises(LimitError, match=what):
            read(**fields)


class TestBoard:
    FRAME = line((1, 1), (1, 5), (5, 5), (5, 1), (1, 1))

    @pytest.mark.parametrize(("top", "left"), [(0, 0), (2, 0), (0, 3), (1, 1), (2, 3)])
    def test_regions_place_the_board_and_margin_values_are_no_givens(self, top, left):
        margin = (5, 6) if top < 2 or left < 3 else (0, 0)
        cells = canvas(6, 7, {(top, left + 1): 3, margin: 10})
        draft = read(cells=cells, regions=[*boxes(top=top, left=left), [list(margin)]])
        assert (place(draft), draft.givens, kinds(draft)) == ((top, left, 4, 4), {(1, 2): 3}, SUDOKU)
        assert draft.unnamed.drawing["cells"][margin[0]][margin[1]] == {"value": "10"}

    def test_a_region_as_large_as_the_canvas_or_the_board_is_only_a_frame(self):
        assert kinds(read(cells=canvas(6), regions=boxes(6, 6, 6) + boxes())) == SUDOKU
        draft = read(cells=canvas(6), regions=boxes(4, 4, 4, top=1, left=2))
        assert (place(draft), kinds(draft)) == ((1, 2, 4, 4), ["rows", "columns"])

    def test_a_few_boxes_do_not_shrink_the_board(self):
        assert place(read(cells=canvas(9), regions=boxes(6, 3, 3))) == (0, 0, 9, 9)

    @pytest.mark.parametrize("side", [3, 25])
    def test_without_any_sign_the_board_is_the_canvas(self, side):
        assert place(read(cells=canvas(side), regions=[], cages=[{"cells": [[0, 0], [1, 0]]}])) == (0, 0, side, side)

    def test_a_board_that_is_not_square(self):
        draft = read(cells=canvas(5, 6), regions=boxes(6, 2, 3)[:4])
        assert (place(draft), kinds(draft)) == ((0, 0, 4, 6), SUDOKU)

    def test_hidden_cages_place_the_board(self):
        for cages in ([{"cells": [[0, 0], [3, 3]], "hidden": True}], hidden(ROWS + COLUMNS)):
            assert place(read(cells=canvas(6), regions=[], cages=cages)) == (0, 0, 4, 4)

    def test_regions_that_are_only_drawn(self):
        draft = read(cells=canvas(6), regions=[], lines=[self.FRAME, line((1, 3), (5, 3)), line((3, 5), (3, 1))])
        assert place(draft) == (1, 1, 4, 4)
        assert draft.named == read().named

    @pytest.mark.parametrize(
        ("rules", "lines", "side"),
        [("", [], 6), ("Place the digits 1-4.", [], 4), ("", [line((0, 0), (0, 6), colour="#fff")], 4)],
    )
    def test_a_frame_is_the_board_only_if_something_else_agrees(self, rules, lines, side):
        assert read(cells=canvas(6), regions=[], rules=rules, lines=[self.FRAME, *lines]).rows == side

    def test_the_stored_solution_has_no_say(self):
        assert place(stored("123..231..312" + "." * 12, cells=canvas(5), regions=[])) == (0, 0, 5, 5)


class TestGroups:
    def test_irregular_regions(self):
        regions = [[[0, 0], [0, 1], [0, 2], [1, 0]], [[0, 3], [1, 1], [1, 2], [1, 3]], *ROWS[2:]]
        assert read(regions=regions).named[2].constraints[0].cells == ((1, 1), (1, 2), (1, 3), (2, 1))

    def test_an_outline_too_large_for_the_digits_is_no_region(self):
        assert kinds(read(regions=[ROWS[0], ROWS[1] + ROWS[2] + ROWS[3]])) == ["rows", "columns", "region"]

    def test_norowcol_leaves_only_the_lines_that_cages_spell_out(self):
        draft = read(metadata={"norowcol": True}, cages=hidden(ROWS + COLUMNS[:1], hidden=False, type="rowcol"))
        assert kinds(draft) == ["rows", *["region"] * 4, "extra_region"]

    @pytest.mark.parametrize(
        ("groups", "more"),
        [
            ([[[i, 3 - i] for i in range(4)]], ["diagonal"]),
            (boxes(2, top=1, left=1), ["extra_region"]),
            ([[[0, 0], [2, 3], [7, 7]]], ["no_repeats"]),
            (list(map(list, zip(*boxes(), strict=True))), ["disjoint_groups"]),
            (ROWS + boxes(), []),
        ],
    )
    def test_hidden_cages(self, groups, more):
        visible = {"cells": [[0, 0], [0, 1]], "unique": True}
        draft = read(cages=[*hidden(groups), visible])
        assert sorted(kinds(draft)) == sorted(SUDOKU + more)
        assert draft.unnamed.drawing["cages"] == [visible]
        assert len(draft.picture.drawing["cages"]) == len(groups) + 1

    def test_switches(self):
        draft = read(metadata={"antiknight": True, "antiking": False}, **{"global": ["nonconsecutive", "antiknight"]})
        assert kinds(draft)[6:] == ["nonconsecutive", "anti_knight"]

    def test_marked_pairs_are_exempt_from_negative_rules(self):
        overlays = [{"center": [0.5, 1], "rounded": True}, {"center": [2, 3.5], "text": "V"}]
        draft = read(overlays=overlays, **{"global": ["nonconsecutive", "antiratio", "antixv"]})
        assert [str(constraint) for clue in draft.named[6:] for constraint in clue.constraints] == [
            "negative_difference difference=1 marked=[[r1c1,r1c2]]",
            "negative_ratio ratio=2 marked=[[r1c1,r1c2]]",
            "negative_sum sum=5 marked=[[r2c4,r3c4]]",
            "negative_sum sum=10 marked=[[r2c4,r3c4]]",
        ]


class TestStoredSolution:
    @pytest.mark.parametrize(
        ("text", "expected"),
        [
            (int(SOLVED), SOLVED),
            (f" {SOLVED}\n", SOLVED),
            ("0123230110323210", "0123230110323210"),
            ("12343412????????", "12343412??????2?"),
            ("12343412....4321", "12343412????4321"),
            ("1234341200000000", "12343412????????"),
            ("123.3.1221.3.321", "123.3.1221.3.321"),
            ("123x3x1221x3x321", "123?3?1221?3?321"),
            ("1.............2.", "?" * 16),
            ("1000000000000020", "?" * 16),
            ("." * 16, "?" * 16),
            ("0" * 16, "?" * 16),
        ],
    )
    def test_digits_empty_cells_and_cells_not_stored(self, text, expected):
        assert digits(stored(text)) == expected

    def test_the_rules_can_say_that_cells_stay_empty(self):
        assert digits(stored("12343412....4321", rules="One row stays empty.")) == "12343412....4321"

    @pytest.mark.parametrize(("margin", "warned"), [("????", False), ("....", False), ("", False), ("12..", True)])
    def test_the_margin_is_cut_away(self, margin, warned):
        draft = stored(margin + SOLVED, cells=canvas(5, 4), regions=boxes(top=1))
        assert (digits(draft), bool(draft.warnings)) == (SOLVED, warned)

    def test_a_wrong_length_is_reported(self):
        draft = stored(SOLVED[1:])
        assert draft.solution == {}
        assert "15 characters for 16 cells" in draft.warnings[0]

    @pytest.mark.parametrize(("letters", "last"), [("AB", 11), ("ab", 11), ("ar", None)])
    def test_letters_count_on_from_nine_only_if_all_fit_the_board(self, letters, last):
        cells = canvas(11, values={(0, 0): 1, (0, 9): letters[0], (0, 10): letters[1]})
        draft = stored(("123456789" + letters) * 11, cells=cells, regions=[])
        assert draft.solution.get((2, 11)) == draft.givens.get((1, 11)) == last
