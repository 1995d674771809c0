import pytest
from written_puzzles import ROW, cells, clue, loaded, written

from padcheck.converter.picture import read_marks
from padcheck.converter.picture.missing_drawings import picture_of


def marks_of(puzzle):
    return read_marks(picture_of(puzzle), puzzle.board)


def looks_of(puzzle):
    return sorted((mark.shape, " ".join(map(str, sorted(mark.cells))), mark.text) for mark in marks_of(puzzle))


@pytest.mark.parametrize(
    ("constraint", "shape", "text"),
    [
        (clue("diagonal", "16 25 34 43 52 61"), "diagonal", ""),
        (clue("diagonal", "11 22 33 44 55 66"), "diagonal", ""),
        (clue("odd", "12"), "circle", ""),
        (clue("even", "12"), "square", ""),
        (clue("difference", "11 21", difference=3), "dot", "3"),
        (clue("pair_sum", "11 12", sum=10), "edge_text", "X"),
        (clue("killer_cage", "11 12 22", sum=9), "cage", "9"),
        (clue("look_and_say", "11 12 22", counts=[2, 1], digits=[3, 4]), "cage", "2314"),
        (clue("quadruple", "22 23 32 33", digits=[1, 2, 5]), "corner", "1 2 5"),
        (clue("thermometer", "11 12 23"), "thermometer", ""),
        (clue("arrow", "13 14", bulb=cells("11 12")), "arrow", ""),
        (clue("renban", "12 21 22 31"), "line", ""),
        (clue("little_killer", "13 22 31", sum=9), "outside", "9"),
        (clue("sandwich", ROW, sum=0), "outside", "0"),
    ],
)
def test_a_clue_is_drawn_as_the_mark_that_solvers_expect(constraint, shape, text):
    place = " ".join(sorted(constraint["cells"] + constraint.get("bulb", [])))
    assert looks_of(written(constraint)) == [(shape, place, text)]


def test_a_chevron_points_at_the_smaller_digit():
    (mark,) = marks_of(written(clue("inequality", "22 21")))
    assert (mark.shape, str(mark.cells[0])) == ("chevron", "r2c2")


@pytest.mark.parametrize(("kind", "chevrons"), [("minimum", "inward"), ("maximum", "outward")])
def test_minimum_and_maximum_are_told_apart(kind, chevrons):
    assert [mark.chevrons for mark in marks_of(written(clue(kind, "33")))] == [chevrons]


def test_a_line_whose_order_is_moot_is_drawn_without_a_jump():
    (line,) = picture_of(written(clue("renban", "11 13 21 22 23"))).drawing["lines"]
    assert line["wayPoints"] == [[0.5, 0.5], [1.5, 0.5], [1.5, 1.5], [1.5, 2.5], [0.5, 2.5]]


def test_whispers_with_other_thresholds_differ_in_colour():
    puzzle = written(clue("whisper", "11 12", difference=3), clue("whisper", "31 32", difference=2))
    assert [mark.colour for mark in marks_of(puzzle)] == ["green", "orange"]


def test_two_clues_on_one_row_stand_at_its_two_ends():
    drawing = picture_of(written(clue("x_sum", ROW, sum=8), clue("sandwich", ROW, sum=5))).drawing
    assert [(shape["center"], shape["text"]) for shape in drawing["overlays"]] == [
        ([1.5, -0.5], "8"),
        ([1.5, 6.5], "5"),
    ]


@pytest.mark.parametrize(
    "constraint",
    [clue("difference", "11 13"), clue("thermometer", "11 12 45"), clue("sandwich", "21 22 23", sum=2)],
)
def test_what_the_usual_drawing_would_misstate_is_not_drawn(constraint):
    assert marks_of(written(constraint)) == []


def test_a_picture_gains_only_what_was_added_by_hand():
    source = {
        "size": 4,
        "grid": [[{"value": 1, "given": True}, {}, {}, {}]] + [[{}] * 4] * 3,
        "odd": [{"cell": "R2C2"}],
    }
    original = loaded(source)
    assert picture_of(original) == original.picture
    document = original.to_json()
    document["constraints"].append(clue("even", "33"))
    document["givens"][0][:2] = None, 4
    edited = loaded(document)
    assert looks_of(edited) == [("circle", "r2c2", ""), ("square", "r3c3", "")]
    assert picture_of(edited).drawing["cells"][0] == [{}, {"value": "4"}, {}, {}]
