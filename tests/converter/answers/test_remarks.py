"""What stands around a grid may say that it is not the answer as it stands."""

import json

import pytest
from bare_puzzles import answer_of, bare

from padcheck.converter.answers import read_answer
from padcheck.schemas.errors import AnswerError

PUZZLE = bare(6, 6, range(1, 7))
GRID = "123654/654132/546321/312465/465213/231546"
OTHER = "654132/123654/546321/312465/465213/231546"
LINES, OTHER_LINES = GRID.replace("/", "\n"), OTHER.replace("/", "\n")


@pytest.mark.parametrize(
    "text",
    [
        f"{LINES}\nRevised:\n{OTHER_LINES}",
        f"{GRID}\n**Attempt 2:** {OTHER}",
        f"{GRID}\nOr: {GRID.translate(str.maketrans('123456', '234561'))}",
        f"{GRID}\nBetter (I think): {GRID[:-2]}64",
        f"{GRID}\nSafe part: 12365./6541../546.../....../4...../.....1",
        f"Puzzle: {GRID.replace('1', '.').replace('5', '.')}\nFilled: {GRID}",
        f"{LINES}\nOn second thought I believe that the true answer to this is {OTHER}",
        f"At first I believed that the true answer to this was {OTHER}\n{LINES}",
        json.dumps({"answer": GRID, "revised_answer": OTHER}),
        json.dumps({"grid": GRID.split("/"), "better": OTHER.split("/")}),
    ],
)
def test_a_second_grid_is_refused(text):
    with pytest.raises(AnswerError, match=r"more than one grid|a grid under both"):
        read_answer(text, PUZZLE)


@pytest.mark.parametrize(
    "marks",
    [
        "111222/111222/333444/333444/555666/555666",
        "2...../.2..../..2.../...2../....2./.....2",
        "123.../..4.../..6321/.....5/.....3/.....6",
        "1 2 3 . . ./. . 4 . . ./. . 5 6 7 8/. . . . . 9/. . . . . 10/. . . . 12 11",
    ],
    ids=["areas", "doublers", "digits on a path", "steps of a path"],
)
def test_a_layer_of_numbers_is_no_second_grid(marks):
    answer = read_answer(f"{GRID}\nmine: {marks}", PUZZLE)
    assert (answer.digits, list(answer.layers)) == (answer_of(GRID).digits, ["mine"])


@pytest.mark.parametrize(
    "remark", ["Correction: r1c1 is 6", "r1c1 should be 6", "Oops, swap r1c1 and r1c2", "Revised:\n654132\n123654"]
)
def test_a_correction_below_the_grid_is_refused(remark):
    with pytest.raises(AnswerError, match="may correct the grid"):
        read_answer(f"{LINES}\n{remark}", PUZZLE)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{heading}\n{LINES}"
            for heading in (
                "Columns:",
                "## COLUMNS",
                "Columns 1-6:",
                "Here are the columns, left to right:",
                "Solution (column-major):",
                "Each line is a column.",
                "Columns:\nAnswer:",
                "Spalten:",
                "Box by box",
                "Transposed:",
                "Rows and columns swapped:",
                "Rows from bottom to top:",
            )
        ),
        f"Columns: {GRID}",
        f"{LINES}\n(listed column by column)",
        f"Vertical:\n{LINES}",
        f"Down:\n{LINES}",
        f"{GRID}\nshading (by column): " + "/".join(["#....."] * 6),
        json.dumps({"grid": GRID, "order": "columns"}),
        "\n".join(f"Column {number}: {row}" for number, row in enumerate(GRID.split("/"), 1)),
        "r1,r2,r3,r4,r5,r6\n" + "\n".join(map(",".join, GRID.split("/"))),
    ],
)
def test_lines_that_are_not_the_rows_in_order_are_refused(text):
    with pytest.raises(AnswerError, match="list the rows"):
        read_answer(text, PUZZLE)


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Rows:", "All columns are fine"),
        ("Magic Boxes", "I checked it column by column."),
        ("Every row, column and box holds 1-6:", "Check: row 1 should be 123654"),
        ("Columns 1 2 3 4 5 6", "Sorry it took so long"),
        ("Rows top to bottom, columns left to right:", "Code (column 3, bottom to top): 152643"),
        ("After filling in the last two boxes, I get:", "Actually row 3 was the key"),
        ("I went column by column at first.\nThat led to this grid:", ""),
        (f"The puzzle that I was asked to solve here was this one {GRID.replace('1', '0')}", ""),
    ],
)
def test_other_words_are_skipped(above, below):
    assert read_answer(f"{above}\n{LINES}\n{below}", PUZZLE) == answer_of(GRID)


def test_rows_that_are_to_be_swapped_are_a_correction():
    with pytest.raises(AnswerError, match="may correct the grid"):
        read_answer(f"{LINES}\nSwap the first two rows.", PUZZLE)


def test_a_record_may_hold_the_expected_grid_beside_the_answer():
    assert read_answer(json.dumps({"answer": GRID, "expected": OTHER}), PUZZLE) == answer_of(GRID)
