"""Holes, several grids, bent rows and wide margins, from made-up drawings without a stored solution."""

import pytest
from native_links import boxes, canvas, link_of

import padcheck
from padcheck.schemas.puzzle.geometry import cell_names

TWINS = "1234../3412../214321/432143/..1234/..3412"
TWINS_GIVENS = "1..4../.4..../2....1/..2.../....3./..3..2"
TWINS_HOLES = ["r1c5", "r1c6", "r2c5", "r2c6", "r5c1", "r5c2", "r6c1", "r6c2"]
TWINS_BOXES = boxes() + boxes(top=2, left=2)[1:]
EACH_GRID = "Normal sudoku rules apply in each grid."
NORMAL = "Normal sudoku rules apply."


def line(*points, colour="#000000", thickness=4, **look):
    return {"wayPoints": list(map(list, points)), "color": colour, "thickness": thickness, **look}


def frame(top, left, rows, cols=None, **look):
    bottom, right = top + rows, left + (cols or rows)
    return line((top, left), (top, right), (bottom, right), (bottom, left), (top, left), **look)


def frames(groups, **look):
    return [
        frame(*group[0], group[-1][0] - group[0][0] + 1, group[-1][1] - group[0][1] + 1, **look) for group in groups
    ]


def erased(places):
    return [frame(row, col, 1, colour="#ffffff") for row, col in places]


def fills(places, colour):
    return [{"center": [r + 0.5, c + 0.5], "width": 1, "height": 1, "backgroundColor": colour} for r, c in places]


def places_of(picture, sign):
    return [(r, c) for r, row in enumerate(picture.split("/")) for c, mark in enumerate(row) if mark == sign]


def load(givens, rules, solution=None, **drawing):
    rows = givens.split("/")
    values = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark.isdigit()}
    metadata = {"rules": rules, **({"solution": solution.replace("/", "")} if solution else {})}
    document = {"cells": canvas(len(rows), len(rows[0]), values), "metadata": metadata, **drawing}
    return padcheck.load(link_of(document), offline=True)


def blank(rows, cols=None):
    return "/".join(["." * (cols or rows)] * rows)


def corners_of(puzzle):
    return [str(grid.cells[0]) for grid in puzzle.constraints_of("subgrid")]


def only_solution(puzzle):
    result = padcheck.solve(puzzle)
    assert (puzzle.unrecognized, result.status) == ((), "unique")
    return str(result.answers[0]).replace("\n", "/")


def twins(rules=EACH_GRID, **drawing):
    return load(TWINS_GIVENS, rules, **(drawing or {"regions": TWINS_BOXES}))


GAPS = places_of(TWINS, ".")
MASK = {"d": "M256 0L384 0L384 128L256 128Z M0 256L128 256L128 384L0 384Z", "fill": "#fff", "target": "overlay"}


class TestSeveralGrids:
    @pytest.mark.parametrize(
        "drawing",
        [
            {"regions": TWINS_BOXES},
            {"regions": TWINS_BOXES, "underlays": fills(GAPS, "#cfcfcf") + fills(boxes()[3], "#ffd700")},
            {"lines": frames(TWINS_BOXES) + erased(GAPS)},
            {"lines": [*frames(TWINS_BOXES), MASK]},
            {"lines": frames(boxes()) + frames(boxes(top=2, left=2), colour="#ff0000")},
            {"lines": [*frames(TWINS_BOXES), frame(0, 0, 6)], "underlays": fills(GAPS, "#000000")},
        ],
        ids=["listed", "coloured", "erased", "masked", "two colours", "blacked out"],
    )
    def test_however_they_are_drawn(self, drawing):
        puzzle = twins(**drawing)
        assert (cell_names(puzzle.holes), corners_of(puzzle)) == (TWINS_HOLES, ["r1c1", "r3c3"])
        assert only_solution(puzzle) == TWINS

    @pytest.mark.parametrize(
        "rules",
        [
            NORMAL,
            "Normal sudoku rules apply to each of the two overlapping 4x4 grids.",
            "Standard 4x4 sudoku rules apply to both grids separately.",
            "Normal gattai rules apply.",
            "Standard samurai sudoku rules apply.",
            "Each of the 2 grids follows classic sudoku rules.",
            "In each NxN grid, normal NxN sudoku rules apply.",
            "Place the digits 1-4 once each in every row, column and box of each grid.",
            "In both grids, every row, column and 2x2 box contains the digits 1 to 4.",
            "Fill each grid with the digits 1-4 so that no digit repeats in a row, column or box.",
            "This puzzle consists of two overlapping 4x4 sudokus.",
            f"There are two overlapping grids. {EACH_GRID} Cells in the overlap belong to both grids.",
            f"{EACH_GRID} The two grids share one box. Digits may repeat across different grids.",
        ],
    )
    def test_wordings(self, rules):
        assert only_solution(twins(rules)) == TWINS

    @pytest.mark.parametrize(
        ("sentence", "reason"),
        [
            ("Normal sudoku rules apply to each of the three grids.", "shows 2 grids"),
            ("Normal sudoku rules apply to each 6x6 grid.", "another size"),
            ("Cells a knight's move apart cannot contain the same digit.", "how far it reaches"),
            ("Rows and columns continue across the gaps.", "no holes that its rows"),
            ("Where the grids overlap, the digits differ.", ""),
            ("The overlap of the grids has a 4.", ""),
            ("The two grids do not share a digit.", ""),
            ("If so, they may contain the same digit.", ""),
        ],
    )
    def test_what_does_not_fit_the_picture_or_says_more_is_not_understood(self, sentence, reason):
        (unread,) = twins(f"{NORMAL} {sentence}").unrecognized
        assert unread.text == sentence and reason in unread.reason

    def test_a_remark_on_the_grids_within_an_unread_sentence_gives_no_guess(self):
        puzzle = twins(f"{NORMAL} The two grids overlap, and the wombat digs under every third digit.")
        assert (len(puzzle.unrecognized), tuple(puzzle.guesses)) == (1, ())

    def test_one_grid_is_not_each_grid(self):
        (unread,) = load(blank(4), EACH_GRID, regions=boxes()).unrecognized
        assert "where several grids lie" in unread.reason

    def test_a_samurai(self):
        corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]
        regions = [box for top, left in corners for box in boxes(9, 3, 3, top, left)]
        puzzle = load(blank(21), "Normal samurai sudoku rules apply.", regions=regions)
        assert corners_of(puzzle) == ["r1c1", "r1c13", "r7c7", "r13c1", "r13c13"]
        assert (len(puzzle.holes), len(puzzle.constraints_of("region")), puzzle.understood) == (72, 41, True)

    def test_a_grid_may_hide_the_lines_of_another(self):
        lower = [line((3, 4), (3, 7), (7, 7), (7, 3), (4, 3)), line((3, 5), (7, 5)), line((5, 3), (5, 7))]
        puzzle = load(blank(7), EACH_GRID, lines=frames(boxes()) + lower)
        assert (corners_of(puzzle), len(puzzle.constraints_of("region"))) == (["r1c1", "r4c4"], 8)
        assert puzzle.understood

    def test_a_smaller_grid_has_fewer_digits(self):
        puzzle = load(blank(6, 11), EACH_GRID, regions=boxes(6, 2, 3) + boxes(left=7))
        (smaller,) = puzzle.constraints_of("allowed_digits")
        assert (corners_of(puzzle), smaller["digits"], smaller.cells[0]) == (["r1c1", "r1c8"], (1, 2, 3, 4), (1, 8))

    @pytest.mark.parametrize(
        ("rules", "corners"),
        [
            (EACH_GRID, ["r1c1", "r1c5"]),
            ("Normal sudoku rules apply to each of the three overlapping grids.", ["r1c1", "r1c3", "r1c5"]),
            ("Normal sudoku rules apply to each of the overlapping grids.", []),
        ],
    )
    def test_the_text_tells_whether_a_grid_lies_across_the_seam(self, rules, corners):
        assert corners_of(load(blank(4, 8), rules, regions=boxes() + boxes(left=4))) == corners

    def test_a_dot_drawn_as_a_white_path_with_a_black_rim_is_white(self):
        dot = {"d": "M78 32a14 14 0 1 0 -28 0a14 14 0 1 0 28 0z", "fill": "#fff", "color": "#000", "thickness": 1.5}
        rules = f"{EACH_GRID} Digits separated by a white dot are consecutive."
        (clue,) = twins(rules, regions=TWINS_BOXES, lines=[dot]).constraints_of("difference")
        assert cell_names(clue.cells) == ["r1c1", "r1c2"]

    def test_a_number_in_a_hole_is_no_given_and_is_named(self):
        puzzle = twins(regions=TWINS_BOXES, overlays=[{"center": [0.5, 4.5], "text": "7"}])
        assert [item.text for item in puzzle.unrecognized] == ['black text "7" off the board']

    @pytest.mark.parametrize("sign", ".?0")
    def test_the_stored_solution_may_have_any_sign_in_the_holes(self, sign):
        puzzle = load(TWINS_GIVENS, "The wombat digs.", TWINS.replace(".", sign), regions=TWINS_BOXES)
        assert (padcheck.verify(puzzle, TWINS).verdict, puzzle.empty_cells, puzzle.warnings) == ("correct", (), ())


class TestHoles:
    STAIRS = "1234../3412../21..43/43..21/..2134/..4312"
    STAIRS_BOXES = tuple(box for box in boxes(6, 2, 2) if box[0] not in ([0, 4], [2, 2], [4, 0]))

    def test_rows_go_on_across_a_gap(self):
        lines = frames(self.STAIRS_BOXES) + erased(places_of(self.STAIRS, "."))
        rules = "Place the digits 1-4 in each row, column and box. Rows and columns continue across the gaps."
        puzzle = load(blank(6), rules, lines=lines)
        assert (len(puzzle.holes), puzzle.understood, corners_of(puzzle)) == (12, True, [])
        assert padcheck.verify(puzzle, self.STAIRS).verdict == "correct"
        assert padcheck.verify(puzzle, self.STAIRS.replace("21..43/43..21", "21..21/43..43")).verdict == "incorrect"

    def test_cells_that_the_text_calls_empty(self):
        rules = "Fill the grid with the digits 1-3. Digits do not repeat in a row or column. Grey cells stay empty."
        greyed = fills([(at, at) for at in range(4)], "#cfcfcf")
        puzzle = load(".12./1.../..../....", rules, underlays=greyed)
        assert cell_names(puzzle.holes) == ["r1c1", "r2c2", "r3c3", "r4c4"]
        assert padcheck.verify(puzzle, ".123/1.32/23.1/321.").verdict == "correct"

    @pytest.mark.parametrize(
        "drawing",
        [
            {"regions": boxes()[:3], "underlays": fills(boxes()[3], "#cfcfcf")},
            {"regions": boxes(), "underlays": fills(boxes()[3], "#000000")},
            {"regions": boxes(), "lines": erased(boxes()[3])},
            {"lines": erased(places_of(blank(4), "."))},
        ],
        ids=["a shaded box", "a black box", "a box without lines", "no lines at all"],
    )
    def test_a_plain_sudoku_has_none(self, drawing):
        assert load(blank(4), NORMAL, **drawing).holes == ()


class TestSudokurve:
    SOLVED = "12../34../..21/..43"
    BOXES = (boxes()[0], boxes()[3])
    BENDS = tuple(
        line(*points, colour="#b2b2b2", thickness=9)
        for at in (0.5, 1.5)
        for points in ([(at, 2), (at, 4 - at), (2, 4 - at)], [(2, at), (4 - at, at), (4 - at, 2)])
    )

    def sudokurve(self, rules, bends):
        return load(blank(4), rules, lines=frames(self.BOXES) + erased(places_of(self.SOLVED, ".")) + list(bends))

    @pytest.mark.parametrize(
        "rules",
        [
            "Normal sudokurve rules apply.",
            "Place the digits 1-4 in each box. Digits do not repeat along the curved lines.",
            f"{NORMAL} Rows and columns are bent, as indicated by the grey lines.",
        ],
    )
    def test_rows_bend_along_the_lines(self, rules):
        puzzle = self.sudokurve(rules, self.BENDS)
        curves = {" ".join(cell_names(each.cells)) for each in puzzle.constraints_of("no_repeats")}
        assert curves == {"r1c1 r1c2 r3c4 r4c4", "r2c1 r2c2 r3c3 r4c3", "r1c1 r2c1 r4c3 r4c4", "r1c2 r2c2 r3c3 r3c4"}
        assert (puzzle.unrecognized, puzzle.constraints_of("rows")) == ((), [])

    def test_without_all_its_lines_it_is_not_understood(self):
        unread = self.sudokurve("Normal sudokurve rules apply.", self.BENDS[1:]).unrecognized[0]
        assert "how the rows and columns bend" in unread.reason


class TestMargins:
    CORNERS = ({"cells": [[0, 0], [8, 8]], "hidden": True},)

    @pytest.mark.parametrize(
        "lines",
        [
            frames(boxes(top=5, left=5)),
            [frame(5, 5, 4), *erased([(0, 5)])],
            [*frames(boxes(top=5, left=5)), frame(0, 5, 5, 4), frame(5, 0, 4, 5)],
        ],
        ids=["boxes", "a frame alone", "framed clues"],
    )
    def test_a_frame_outranks_a_hidden_cage_on_the_corners_of_the_canvas(self, lines):
        clues = "......3../" + "........./" * 4 + "2....1.../" + blank(3, 9)
        puzzle = load(clues, NORMAL, cages=self.CORNERS, lines=lines)
        assert (puzzle.picture.top, puzzle.picture.left, puzzle.rows, puzzle.cols, puzzle.holes) == (5, 5, 4, 4, ())
        assert puzzle.givens[0] == (1, None, None, None)

    def test_boxes_drawn_as_svg_paths_leave_out_a_strip_below(self):
        paths = [f"M{x} {y}l128 0l0 128l-128 0Z" for x in (0, 128) for y in (0, 128)]
        puzzle = load(blank(5, 4), NORMAL, lines=[{"d": d, "stroke": "#000", "stroke-width": 3} for d in paths])
        assert (puzzle.rows, puzzle.cols, len(puzzle.constraints_of("region")), puzzle.understood) == (4, 4, 4, True)


class TestStoredSolution:
    SPARSE = ".123/1.32/23.1/321."

    @pytest.mark.parametrize("sign", "?.")
    def test_cells_stay_empty_where_the_digits_cannot_fill_a_row(self, sign):
        puzzle = load(blank(4), "The wombat digs.", self.SPARSE.replace(".", sign))
        assert (len(puzzle.empty_cells), padcheck.verify(puzzle, self.SPARSE).verdict) == (4, "correct")

    def test_a_sudoku_that_withholds_one_digit_has_no_empty_cells(self):
        puzzle = load(blank(4), "The wombat digs.", "123?/3?12/21?3/?321", regions=boxes())
        assert puzzle.empty_cells == ()

    def test_the_givens_complete_it(self):
        puzzle = load("1.../..../..../...1", "The wombat digs.", "?234/3412/2143/432?", regions=boxes())
        assert padcheck.verify(puzzle, "1234/3412/2143/4321").verdict == "correct"

    @pytest.mark.parametrize(("rules", "digit"), [("Write 10 as A.", 10), ("Xs sum to 10. A is a wombat.", None)])
    def test_a_letter_is_a_number_where_the_rules_say_so(self, rules, digit):
        assert load(blank(4), rules, "a234/34a2/2a43/432a", regions=boxes()).solution[0][0] == digit
