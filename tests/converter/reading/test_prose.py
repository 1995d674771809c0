from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prose_scenes import arrow, cage, circles, dot, fills, letter, line, mark, outside, read, reasons, thermo

from padcheck.converter.reading.grammar.notation import read_lines
from padcheck.schemas.puzzle.geometry import board_of, cell_names

WORDS = [word.replace("_", " ") for row in read_lines("vocabulary.txt") for word in row.split()[1:4]]
CLAUSES = [
    *("digits on a line", "in a cage", "the diagonal", "a circle", "grey cells", "outside clues", "box 5", "arrows"),
    *("sum to 0", "differ by 99", "are consecutive", "do not repeat", "are clones", "any 3 adjacent cells", "1-9"),
    *("between the circles", "are renbans", "in each box", "how many", "the first 0 cells", "(1,2,3)", ",", "."),
]


def kinds(ledger):
    return Counter(constraint.kind for constraint in ledger.constraints)


def test_normal_rules_claim_rows_columns_and_regions():
    ledger = read("Usual sudoku rules.")
    assert kinds(ledger) == {"rows": 1, "columns": 1, "region": 9}
    (reading,) = ledger.readings()
    assert (reading.role, len(reading.constraints)) == ("rule", 11)


@pytest.mark.parametrize(
    "text", ["Usual sudoku rules almost apply.", "Usual sudoku rules apply, with one wrinkle.", "6x6 sudoku rules."]
)
def test_a_sentence_that_hedges_or_does_not_fit_claims_nothing(text):
    assert not read(text).constraints


def test_the_text_sets_the_digits():
    assert read("Each row, column and box holds 0-5.", size=6).digit_set == (0, 1, 2, 3, 4, 5)
    assert "do not fill a row" in reasons(read("Each row, column and box holds 1-5.", size=6))[0]


def test_the_usual_boxes_are_supplied_only_where_the_text_fixes_them():
    assert kinds(read("Each row, column and 3x3 box holds 1-9.", boxes=False))["region"] == 9
    assert reasons(read("Usual sudoku rules.", boxes=False)) == ["the board shows no boxes or regions"]
    assert reasons(read("Each row, column and 2x3 box holds 1-6.", size=6, boxes=False))


def test_regions_that_only_bold_lines_show_are_claimed():
    drawn = [mark("region", " ".join(cell_names(box))) for box in board_of(4, 4).boxes(1, 4)]
    ledger = read("Usual sudoku rules.", *drawn, size=4, boxes=False)
    assert (kinds(ledger)["region"], ledger.unrecognized()) == (4, [])


def test_the_solver_may_have_to_draw_the_regions():
    text = "No digit recurs in a row, column or region. Split the grid into 6 connected regions holding 1-6."
    assert kinds(read(text, size=6, boxes=False)) == {"rows": 1, "columns": 1, "drawn_regions": 1}


def test_leaving_out_the_boxes_of_the_board_is_not_passed_over():
    assert reasons(read("Each row and column holds 1-9.")) == ["it leaves out the boxes that the board has"]
    assert kinds(read("Each row and column holds 1-9.", boxes=False)) == {"rows": 1, "columns": 1}


def test_each_sentence_has_its_role():
    text = (
        "Thermos rise. E.g. 1, 4, 6. Thermos never overlap. Not every dot is shown. "
        "The red line is only decoration. Fog covers the grid. Thanks to Kim! Thermos rise."
    )
    ledger = read(text, thermo("r1c1 r1c2"), line("r2c1 r2c2", "red"))
    roles = ["rule", "example", "definition", "permission", "decoration", "flavour", "flavour", "rule"]
    assert [reading.role for reading in ledger.readings()] == roles
    assert (ledger.unrecognized(), kinds(ledger)) == ([], {"thermometer": 1})


def test_a_permission_explains_no_mark():
    ledger = read("Digits may repeat on a line.", line("r1c1 r1c2"))
    assert (reasons(ledger), len(reasons(ledger, "drawing"))) == ([], 1)


def test_a_sentence_counts_whole_or_not_at_all():
    ledger = read("Thermos rise, and cages display their totals.", thermo("r1c1 r1c2"))
    assert (ledger.constraints, len(ledger.unrecognized())) == ({}, 2)


def test_the_number_of_sentences_that_are_read_is_bounded():
    assert reasons(read("Thermos rise. " * 152, thermo("r1c1 r1c2"))) == ["only 150 sentences are read as rules"] * 2


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(CLAUSES) | st.sampled_from(WORDS) | st.text(max_size=4), max_size=7))
def test_any_text_is_accounted_for(parts):
    marks = [
        *(line("r1c1 r1c2 r1c3"), thermo("r2c1 r2c2"), arrow("r3c1", "r3c2"), cage("r4c1 r4c2", "7")),
        *(*circles("r1c1 r1c3"), *fills("r5c5"), dot("r6c1 r6c2", "white"), letter("r7c1 r7c2", "X")),
        outside("r1c1", "down", "3"),
    ]
    ledger = read(" ".join(parts), *marks)
    assert ledger.open_sentences() == []
    assert all(reasons(ledger))
