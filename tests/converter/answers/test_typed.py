"""Answers as people type and paste them."""

import json

import pytest
from bare_puzzles import DRAWN, answer_of, bare, digits_of
from hypothesis import given, settings
from hypothesis import strategies as st

from padcheck.converter.answers import read_answer
from padcheck.converter.reading.code_instruction import find_instruction
from padcheck.converter.text_encoding import decode_text
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.answer import Answer

GRID = "2143/3412/1234/4321"
ROWS = GRID.split("/")
SMALL = bare(4, 4, range(1, 5))
CHAOS = bare(4, 4, range(1, 5), layers=DRAWN)
LARGE = bare(2, 12, range(1, 13))


def framed(height, width, top, left):
    return bare(4, 4, range(1, 5), picture=Picture({"cells": [[{}] * width] * height}, top, left))


def table(between, start="", end="", rows=ROWS):
    return "\n".join(start + between.join(row) + end for row in rows)


def labelled(label, between):
    return "\n".join(label.format(number) + between.join(row) for number, row in enumerate(ROWS, 1))


FORMS = {
    "one line": "2143341212344321",
    "newlines": "2143\n3412\n1234\n4321\n",
    "slashes": GRID,
    "spaced slashes": "2 1 4 3 / 3 4 1 2 / 1 2 3 4 / 4 3 2 1",
    "rows by spaces": "2143 3412 1234 4321",
    "rows by commas": "2143, 3412, 1234, 4321",
    "rows by dashes": "2143-3412-1234-4321",
    "rows by semicolons": "2,1,4,3;3,4,1,2;1,2,3,4;4,3,2,1",
    "rows by escaped newlines": "2143\\n3412\\n1234\\n4321",
    "all cells on a line": " ".join("2143341212344321"),
    "a cell on each line": "\n".join("2143341212344321"),
    "spaces": table(" "),
    "commas": table(", "),
    "trailing commas": table(",", end=","),
    "semicolons": table(";"),
    "tabs": table("\t"),
    "quoted fields": table('","', '"', '"'),
    "decimals": table(".0,", end=".0"),
    "box groups": "21 43\n34 12\n\n12 34\n43 21",
    "spacer column": "2,1,,4,3\n3,4,,1,2\n,,,,\n1,2,,3,4\n4,3,,2,1",
    "ascii borders": "+-----+-----+\n| 2 1 | 4 3 |\n| 3 4 | 1 2 |\n+-----+-----+\n| 1 2 | 3 4 |\n| 4 3 | 2 1 |\n+-----+-----+",  # noqa: E501
    "box drawing": "┌──┬──┐\n│21│43│\n│34│12│\n├──┼──┤\n│12│34│\n│43│21│\n└──┴──┘",
    "markdown": "| 2 | 1 | 4 | 3 |\n|---|:-:|---|---|\n" + table(" | ", "| ", " |", ROWS[1:]),
    "markdown, empty heading": "|   |   |   |   |\n|---|---|---|---|\n" + table(" | ", "| ", " |"),
    "markdown, headings": "| | C1 | C2 | C3 | C4 |\n|-|-|-|-|-|\n" + labelled("| **R{}** | ", " | "),
    "markdown, bare headings": "| | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n" + labelled("| {} | ", " | "),
    "fence": f"```text\n{table(' ')}\n```",
    "csv headings": "row,c1,c2,c3,c4\n" + labelled("r{},", ","),
    "csv letters": ",A,B,C,D\n" + labelled("{},", ","),
    "csv numbers": "1,2,3,4\n" + table(","),
    "data frame": "   0  1  2  3\n" + "\n".join(f"{n}  " + "  ".join(row) for n, row in enumerate(ROWS)),
    "csv title": "My try, 3 May 2031,,\n,,,\n" + table(",") + "\n,,,",
    "row names": labelled("Row {}: ", ""),
    "numbered list": labelled("{}. ", " "),
    "bulleted row names": labelled("- Row {}: ", " "),
    "heading": "Solution:\n" + table(""),
    "heading on the line": "My answer: 2143341212344321",
    "remarks": f"I think this is it.\n\n{table(' ')}\n\nNote: that took me 25 minutes",
    "bom and crlf": "\ufeff2143\r\n3412\r\n\r\n1234\r\n4321\r\n",
    "full width": "２１４３\n３４１２\n１２３４\n４３２１",
    "json rows": json.dumps([[int(digit) for digit in row] for row in ROWS], indent=2),
    "json strings": json.dumps(ROWS),
    "json cells": json.dumps([int(digit) for digit in "".join(ROWS)]),
    "json object": json.dumps({"grid": ROWS, "seconds": 12}),
    "json in a reply": f"Here it is:\n```json\n{json.dumps([[int(d) for d in row] for row in ROWS])}\n```",
    "python tuples": str(digits_of(GRID)),
    "numpy": "[[2 1 4 3]\n [3 4 1 2]\n [1 2 3 4]\n [4 3 2 1]]",
    "reply": f"First <ANSWER>1234</ANSWER>, no: r1c1 is 2.\n<answer>\n{table('')}\n</answer>\nI used <ANSWER> tags.",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_forms(text):
    assert read_answer(text, SMALL) == answer_of(GRID)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_encodings(encoding):
    assert read_answer(decode_text(table("\t").encode(encoding)), SMALL) == answer_of(GRID)


@pytest.mark.parametrize("row", ["2.43", "2_43", "2?43", "2043", "2 - 4 3", "2,,4,3", "| 2 |   | 4 | 3 |", "2\t\t4\t3"])
def test_blanks(row):
    assert read_answer(f"{row}\n3412\n1234\n4321", SMALL) == answer_of("2.43/3412/1234/4321")


def test_a_spreadsheet_row_of_blanks():
    assert read_answer("2,1,4,3\n,,,\n1,2,3,4\n4,3,2,1", SMALL) == answer_of("2143/..../1234/4321")


def test_zero_is_a_digit_where_the_puzzle_has_it():
    assert read_answer("01/1.", bare(2, 2, (0, 1))).digits == ((0, 1), (1, None))


def test_digits_outside_the_set_are_left_to_the_verifier():
    assert read_answer("9 11 4 15\n3412\n1234\n4321", SMALL).digits[0] == (9, 11, 4, 15)


@pytest.mark.parametrize(
    "text", ["1 2 3 4 5 6 7 8 9 10 11 12\n12 11 10 9 8 7 6 5 4 3 2 1", "123456789ABC/cba987654321"]
)
def test_numbers_above_nine(text):
    assert read_answer(text, LARGE).digits == (tuple(range(1, 13)), tuple(range(12, 0, -1)))


@pytest.mark.parametrize("text", ["12345678910a\n123456789abc", "123456789101112\n123456789101112"])
def test_numbers_above_nine_are_never_cut_into_digits(text):
    with pytest.raises(AnswerError, match="with spaces between"):
        read_answer(text, LARGE)


@pytest.mark.parametrize(
    ("canvas", "text"),
    [
        ((6, 4, 0, 0), GRID),
        ((6, 4, 0, 0), "2143341212344321b..r7.9."),
        ((6, 4, 0, 0), table(" ") + "\n12 . 7\nBlue wins"),
        ((6, 6, 1, 1), "..x9..\n" + table("", "7", "?") + "\n......"),
        ((6, 6, 1, 1), ",,10,,,\n" + table(",", "15,", ",") + "\n,,,,,"),
        ((5, 5, 1, 1), json.dumps([[None] * 5] + [["x", *map(int, row)] for row in ROWS])),
    ],
)
def test_margins_may_be_left_out_or_hold_anything(canvas, text):
    assert read_answer(text, framed(*canvas)) == answer_of(GRID)


def test_a_copied_canvas_with_a_clue_of_two_characters():
    cells = [[{"value": "12"}, {}, {}, {}], *[[{}] * 4] * 4]
    puzzle = bare(4, 4, range(1, 5), picture=Picture({"cells": cells}, 1, 0))
    assert read_answer("12...2143341212344321", puzzle) == answer_of(GRID)


def test_a_first_row_that_could_be_a_heading_is_refused():
    with pytest.raises(AnswerError, match="could be a heading"):
        read_answer("1,2,3,4\n" + table(","), framed(5, 4, 0, 0))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("no idea, sorry", "holds no grid"),
        ("214334121234432", "has 15 digits, expected 16"),
        ("2143/3412/1234", "has 3 rows, expected 4"),
        ("2143/3412/1234/432", "row 4 has 3 digits, expected 4"),
        ("2143/341/21234/4321", "row 2 has 3 digits, expected 4"),
        ("2143 341 21234 4321", "row 2 has 3 digits, expected 4"),
        ("2,1,,4,3\n3,4,1,2\n1,2,3,4\n4,3,2,1", "row 1 has 5 digits, expected 4"),
        ("1234\n" + table(""), "has 5 rows, expected 4"),
        ("2143\n3412\n12x4\n4321", 'r3c3 holds "x"'),
        ("NaN,1,4,3\n3,4,1,2\n1,2,3,4\n4,3,2,1", 'r1c1 holds "NaN"'),
        ("#DIV/0!,1,4,3\n3,4,1,2\n1,2,3,4\n4,3,2,1", 'r1c1 holds "#DIV/0!"'),
        ("2 or 3,1,4,3\n3,4,1,2\n1,2,3,4\n4,3,2,1", 'r1c1 holds "2 or 3"'),
        ("n/a,1,4,3\n3,4,1,2\n1,2,3,4\n4,3,2,1", 'r1c1 holds "n/a"'),
        (f"{table('')}\nor else\n{table('')}", "--last-grid"),
        ("2143\n3412\nand so on\n4321", "between its rows"),
        (f"Puzzle:\n{table('')}\nSolution:\n{table('')}", "more than one grid"),
        (f"<ANSWER>{GRID}</ANSWER> or rather <ANSWER>2143/34", "never closed"),
        ("c2,c1,c3,c4\n" + table(","), "put them in order"),
        ("row,c1,c2,c3\n1,2,1,4\n2,3,4,1\n3,1,2,3\n4,4,3,2", "has 3 columns, expected 4"),
        ("r2: 3412\nr1: 2143\nr3: 1234\nr4: 4321", "list each row once"),
        ("[[2,1,4,3],[3,4,1],[1,2,3,4],[4,3,2,1]]", "row 2 has 3 digits, expected 4"),
        ("[[2,1,4,3],[3,4,1,2],[1,2,3,4],[4,3,2,true]]", "r4c4 holds"),
        ('{"digits": [1, 2', "damaged JSON"),
        ('{"title": "A puzzle"}', "is no answer"),
        (f"{GRID}\nregions:\nAABB\nAAB\nCCDD\nCCDD", 'row 2 of the part "regions" has 3 signs, expected 4'),
        (f"{GRID}\nloop.edges:\n{table('')}", "reserved for what is drawn on edges"),
        (f"{GRID}\nshading: {GRID}\nshading: {GRID}", "two parts"),
        ("1" * 4_000_001, "over 4,000,000 characters"),
        ("[" + "1," * 400_001 + "1]", "more than 400,000 items"),
        ("1 " * 60_000, "over 100,000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(AnswerError, match=cause):
        read_answer(text, SMALL)


@pytest.mark.parametrize(
    ("layer", "name", "marks"),
    [
        ("regions:\nAAAB\nACBB\nCCDB\nCDDD", "regions", "AAAB/ACBB/CCDB/CDDD"),
        ("Regions: 1112/1322/3342/3444", "regions", "1112/1322/3342/3444"),
        ("## Gebiete\n0,0,0,1\n0,2,1,1\n2,2,3,1\n2,3,3,3", "regions", "0001/0211/2231/2333"),
        ("shading:\n# . . ?\n. . . .\n# # # #\n. . . #", "shading", "#..?/..../####/...#"),
        ("shading:\nx,,,\n,,,\n,x,,\n,,,x", "shading", "x.../..../.x../...x"),
        ("loop:\n┌──┐\n│..│\n│..│\n└──┘", "loop", "┌──┐/│..│/│..│/└──┘"),
        ("galaxy:\nab..\n....\n....\n..ba\nThat is all I found.", "galaxy", "ab../..../..../..ba"),
    ],
)
def test_layers(layer, name, marks):
    assert read_answer(f"{table('')}\n{layer}", SMALL) == answer_of(GRID, **{name: marks})


def test_a_layer_may_come_first():
    text = f"regions:\nAAAB\nACBB\nCCDB\nCDDD\ndigits:\n{table('')}"
    assert read_answer(text, SMALL) == answer_of(GRID, regions="AAAB/ACBB/CCDB/CDDD")


OUTLINED = """\
+---+---+---+---+
| 2   1   4 | 3 |
+   +---+---+   +
| 3 | 4 | 1   2 |
+---+   +---+   +
| 1   2 | 3 | 4 |
+   +---+   +---+
| 4 | 3   2   1 |
+---+---+---+---+"""
HEAVY = """\
┏━┯━┯━┳━┓
┃2│1│4┃3┃
┠─╆━╈━╃─┨
┃3┃4┃1│2┃
┣━╃─╊━╅─┨
┃1│2┃3┃4┃
┠─╆━╃─╄━┫
┃4┃3│2│1┃
┗━┻━┷━┷━┛"""
EMPTY = OUTLINED.translate(str.maketrans("1234", "    "))


@pytest.mark.parametrize("text", [OUTLINED, HEAVY, f"{GRID}\nregions:\n{OUTLINED}", f"{GRID}\nregions:\n{EMPTY}"])
def test_regions_from_borders(text):
    assert read_answer(text, CHAOS) == answer_of(GRID, regions="AAAB/ACBB/CCDB/CDDD")


def test_an_area_with_room_for_two_regions_is_undecided():
    text = OUTLINED.replace("| 2   1   4 | 3 |", "| 2   1   4   3 |")
    assert read_answer(text, CHAOS) == answer_of(GRID, regions="????/?A??/AAB?/ABBB")


@pytest.mark.parametrize(
    ("text", "puzzle"), [(FORMS["ascii borders"], CHAOS), (FORMS["markdown"], CHAOS), (HEAVY, SMALL)]
)
def test_borders_that_are_only_decoration(text, puzzle):
    assert read_answer(text, puzzle) == answer_of(GRID)


def grids(cells):
    return st.tuples(*[st.tuples(*[cells] * 4)] * 4)


MARKS = st.sampled_from([".", "?", "A", "#", "0", "12", "Blue", "red", "-", "x"])
ANSWERS = st.builds(
    Answer,
    grids(st.none() | st.integers(1, 4) | st.integers(1, 11)),
    st.dictionaries(st.sampled_from(["regions", "shading", "control", "my path"]), grids(MARKS), max_size=3),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(ANSWERS, st.sampled_from([SMALL, framed(7, 4, 0, 0), framed(6, 6, 1, 1), bare(4, 4, range(1, 17))]))
def test_an_answer_reads_back_from_its_text_and_its_json(answer, puzzle):
    report = {"verdict": "correct", "answer": answer.to_json()}
    for text in (str(answer), json.dumps(answer.to_json()), json.dumps(report)):
        assert read_answer(text, puzzle) == answer


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from([*FORMS.values(), OUTLINED, HEAVY]), st.integers(0, 200), st.integers(0, 3), st.data())
def test_a_damaged_answer_is_read_in_shape_or_refused(text, place, cut, data):
    noise = data.draw(st.text('01a .,;|/-+:\n\t[]{}"#²', max_size=4))
    try:
        answer = read_answer(text[:place] + noise + text[place + cut :], CHAOS)
    except AnswerError as error:
        assert "\n" not in str(error)
    else:
        for rows in (answer.digits, *answer.layers.values()):
            assert [len(row) for row in rows] == [4] * 4


@pytest.mark.parametrize(
    ("rules", "instruction"),
    [
        ("Normal rules apply.", ""),
        ("Normal rules apply. Solution code: Row 2.", "Row 2."),
        ("Rules.\n\n**Solution Code:**\nRow 2,\nthen column 1\n\nHave fun!", "Row 2,\nthen column 1"),
        ("Lösungscode: Zeile 2\r\nSolution code: Row 2", "Zeile 2"),
        ("Solution code: Row 2\n\nRead it backwards.\n\nDigits differ.", "Row 2\nRead it backwards."),
        ("The solution code is on the portal.", ""),
    ],
)
def test_the_instruction_in_a_rules_text(rules, instruction):
    assert find_instruction(rules) == instruction


@pytest.mark.parametrize("text", [table("", "- "), table(" ", "- "), table("", "* "), GRID + "."])
def test_a_lists_dashes_and_a_full_stop_are_no_blanks_in_a_full_grid(text):
    assert read_answer(text, SMALL).digits == digits_of(GRID)


@pytest.mark.parametrize("heading", ["c{} ", "C{} | ", "b{} "])
def test_columns_and_boxes_are_not_read_as_rows(heading):
    with pytest.raises(AnswerError, match="headed as columns or boxes"):
        read_answer("\n".join(heading.format(number) + row for number, row in enumerate(ROWS, 1)), SMALL)


@pytest.mark.parametrize("between", ["", "These are my areas"])
def test_a_grid_of_marks_without_a_name_is_refused(between):
    with pytest.raises(AnswerError, match="signs without a name"):
        read_answer("\n".join([*ROWS, between, "AABB", "AABB", "CCDD", "CCDD"]), CHAOS)


@pytest.mark.parametrize("heading", ["Regions (A-D):", "Region map:"])
def test_other_headings_for_the_regions(heading):
    assert list(read_answer(f"{GRID}\n{heading}\nAABB\nAABB\nCCDD\nCCDD", CHAOS).layers) == ["regions"]


def test_the_json_of_a_solve_is_an_answer_if_it_has_just_one():
    solved = answer_of(GRID).to_json()
    assert read_answer(json.dumps({"status": "unique", "answers": [solved]}), SMALL) == answer_of(GRID)
    with pytest.raises(AnswerError, match="holds 2 answers"):
        read_answer(json.dumps({"status": "multiple", "answers": [solved, solved]}), SMALL)


def test_regions_in_an_unknown_form_of_json_are_not_passed_over():
    with pytest.raises(AnswerError, match="regions"):
        read_answer(json.dumps({"digits": ROWS, "regions": {"A": ["r1c1"]}}), CHAOS)


@pytest.mark.parametrize(
    "row",
    [
        "2 14 134 3",
        "2 41 1234 3",
        "2,14,14,3",
        '2,"1,4","1 4",3',
        "2\t1,4\t1 4\t3",
        "| 2 | 1,4 | 14 | 3 |",
        "2 (14) {1, 4} 3",
        "2[14][14]3",
        "2 1/4 1/3/4 3",
    ],
)
def test_a_cell_with_pencil_marks_is_open(row):
    assert read_answer(f"{row}\n3412\n1234\n4321", SMALL) == answer_of("2..3/3412/1234/4321")


def test_pencil_marks_in_json():
    rows = [[2, [1, 4], 14, 3], *map(list, ROWS[1:])]
    assert read_answer(json.dumps(rows), SMALL) == answer_of("2..3/3412/1234/4321")


def test_pencil_marks_beside_numbers_above_nine_and_zero():
    assert read_answer("12 13 56 123 5 6 7 8 9 10 11 1\n123456789abc", LARGE).digits[0][:4] == (12, 13, None, None)
    assert read_answer("01 1\n1 0", bare(2, 2, (0, 1))).digits == ((None, 1), (1, 0))
    assert read_answer("00 01\n01 00", bare(2, 2, (0, 1))).digits == ((0, 1), (1, 0))
