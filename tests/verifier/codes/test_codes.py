"""Codes read off an answer."""

import pytest
from bare_puzzles import answer_of, chaos, sudoku

from padcheck.schemas.errors import AnswerError, InstructionError
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import parse_cell
from padcheck.schemas.puzzle.model import Layer
from padcheck.schemas.record import replace
from padcheck.verifier.codes import check_instruction, explain_mismatch, solution_code

GRID = "2143/3412/1234/4321"
EMPTY = "..../..../..../...."
PUZZLE = sudoku("2.../..../..3./....", layers=(Layer("control", derived=True, marks=("Ann", "Red")),))
LAYERS = answer_of(GRID, shading="#..#/##../..../.#.#", loop="┌┐../││../└┘../....", galaxy=".g../..../..../g...")
CONTROL = ((".", "Ann", "Red", "."), ("Ann", "Ann", "Red", "Red"), ("Ann", "?", "Red", "Red"), ("Ann",) * 4)
ANSWER = replace(LAYERS, layers={**LAYERS.layers, "control": CONTROL})
DIVIDED = answer_of(GRID, regions="AAAB/ACBB/CCDB/CDDD")


def mark(shape, cells, colour=""):
    return Mark(shape, tuple(map(parse_cell, cells.split())), colour)


MARKS = [
    mark("circle", "r4c1"),
    mark("circle", "r1c2"),
    mark("cage", "r3c4 r3c3 r2c4"),
    mark("line", "r2c2 r2c1 r1c1", "green"),
    mark("line", "r4c3 r4c4", "purple"),
    mark("fill", "r3c2", "yellow"),
]


def code(instruction, answer=ANSWER, puzzle=PUZZLE, marks=MARKS):
    return solution_code(puzzle, answer, instruction, marks=lambda: marks)


@pytest.mark.parametrize(
    ("instruction", "text"),
    [
        ("Row 2, then column 3 from the bottom up", "34122314"),
        ("The last three digits of the top row", "143"),
        ("Box 2, then the bottom left box", "43121243"),
        ("b2 order=columns", "4132"),
        ("The region containing r4c4", "3421"),
        ("The diagonal from bottom left to top right", "4213"),
        ("The corners, clockwise from the top right", "3142"),
        ("r2c2:r3c3", "4123"),
        ("The circled digits", "14"),
        ("The cage containing r3c3", "234"),
        ("Digits on the green line, row by row", "234"),
        ("The yellow cells", "2"),
        ("Row 3 without the givens", "124"),
        ("The even digits of row 4", "42"),
        ("The shaded digits of rows 1 to 4", "233431"),
        ("Row 1, skipping the loop", "43"),
        ("The galaxy cells in rows 1 and 4", "14"),
        ("The first two unshaded digits of column 2", "12"),
        ("The squares that Ann controls in rows 1 and 2 (row 2, then row 1)", "341"),
        ("The red cells in rows 1 and 2", "412"),
        ("Row 1 with a slash between boxes", "21/43"),
        ("Row 1 with a dash where the shading changes", "2-14-3"),
        ("Row 1 with a dash where the loop changes", "21-43"),
        ("Row 1, a comma, then row 2", "2143,3412"),
        ("Row 1 with commas between the digits", "2,1,4,3"),
        ("r1,r2 sep=- by=3", "214-334-12"),
        ("r1,r2 join=; sep=/ by=regions", "21/43;34/12"),
        ("Rows 1 and 2 with a comma between them (9 characters)", "2143,3412"),
    ],
)
def test_codes(instruction, text):
    found = code(instruction)
    assert found.text == text
    assert code(found.notation) == found


def test_a_code_says_how_it_was_read():
    found = code("Spalte 2 von unten nach oben, mit einem Schrägstrich an jeder Gebietsgrenze", DIVIDED, chaos(EMPTY))
    assert found.text == "3/24/1"
    assert [str(cell) for cell in found.cells] == ["r4c2", "r3c2", "r2c2", "r1c2"]
    assert found.reading == 'column 2, bottom to top, with "/" where the region changes'
    assert found.notation == "c2 order=reverse sep=/ by=regions"
    assert found.layers == ("regions",)


def test_layers_are_those_of_the_answer_that_were_used():
    assert code("r1 sep=/ by=regions").layers == ()
    assert code("r1 on=control:Red + r2 off=shading").layers == ("control", "shading")


def test_the_picture_is_read_only_when_needed():
    assert solution_code(PUZZLE, ANSWER, "Row 1", marks=pytest.fail).text == "2143"


def test_open_cells_that_the_code_does_not_need_are_no_fault():
    answer = answer_of("2..3/..../..../....", shading="#..#/????/????/????")
    assert code("Shaded cells in row 1", answer).text == "23"


@pytest.mark.parametrize(
    ("instruction", "answer", "cause"),
    [
        ("Row 1", answer_of("21.3/3412/1234/4321"), "needs r1c3, which is blank"),
        ("r1 on=shading", answer_of(GRID, shading="#?../..../..../...."), "of r1c2, which is undecided"),
        ("r1 sep=/ by=regions", answer_of(GRID), "region of r1c1"),
        ("region@r1c1", answer_of(GRID, regions="AAAB/.CBB/CCDB/CDDD"), "region of r2c1"),
    ],
)
def test_what_the_code_depends_on_must_be_settled(instruction, answer, cause):
    with pytest.raises(AnswerError, match=cause):
        code(instruction, answer, chaos(EMPTY))


@pytest.mark.parametrize(
    ("instruction", "cause"),
    [
        ("", "no instruction"),
        ("Row 2 and the wombat's age", '"wombat\'s age" is not understood; .* exact notation'),
        ("Row 5", "there is no row 5"),
        ("r1c1-r2c3", "no row, column or diagonal runs"),
        ("Row 2 (9 digits)", 'says "9 digits", but its cells hold 4 digits'),
        ("The shaded cells of row 1 (3 digits)", "hold 2 digits"),
        ("Type the first 5 digits in row 2", "needs 5 digits of row 2"),
        ("The snake digits of row 2", 'needs the "snake"'),
        ("r1 on=control:Bob", 'has no "Bob"'),
        ("The shaded digits of row 3", "no cell of the answer fits"),
        ("The digits on the thermometer, row by row", "shows no"),
        ("The cage containing r1c1", "lies in 0 cages"),
        ("r1 sep=/", "give both"),
        ("r1 order=sideways", "the orders are"),
        ("r1 take=0", "write places"),
        ("r1 r2 on=shading", "joined by"),
        ("Row 1, " * 200, "too long"),
    ],
    ids=lambda text: text[:30],
)
def test_refusals_name_the_cause(instruction, cause):
    with pytest.raises(InstructionError, match=cause):
        code(instruction)


def test_a_layer_of_two_marks_does_not_say_which_is_shaded():
    answer = answer_of(GRID, shading="1001/0000/0000/0000")
    with pytest.raises(InstructionError, match="on=shading:1"):
        code("Shaded digits in row 1", answer)
    assert code("r1 on=shading:1", answer).text == "23"


def test_circles_beside_arrows_are_refused():
    with pytest.raises(InstructionError, match="whether arrows count"):
        code("The circled digits", marks=[*MARKS, mark("arrow", "r1c3 r1c4")])


def test_an_instruction_is_checked_without_an_answer():
    assert check_instruction(PUZZLE, "The shaded cells of row 1") is None
    assert check_instruction(PUZZLE, "The galaxy cells of row 1", ANSWER) is None
    for instruction in ("Row 1 squared", "Row 7", "Row 1 (5 digits)", "The galaxy cells of row 1"):
        with pytest.raises(InstructionError):
            check_instruction(PUZZLE, instruction)


@pytest.mark.parametrize(
    ("instruction", "submitted", "sentence"),
    [
        ("r1", " 2143\n", None),
        ("r1", "3412", "The digits are reversed."),
        ("r1", "2314", "It has column 1 in place of row 1."),
        ("r1", "1234", "It has row 3 in place of row 1."),
        ("r1", "2 1 4 3", "The digits are right, but the code has no spaces or separators."),
        ("r1 sep=/ by=regions", "2143", "The digits are right, but the separators are missing."),
        ("r1 sep=/ by=regions", "21-43", 'The digits are right, but the separator is "/".'),
        ("r1 sep=/ by=regions", "2/143", "The digits are right, but the separators are in the wrong places."),
        ("r1 + c2", "14232143", "The parts are in the opposite order."),
        ("r1 + c2", "21433241", "The digits of column 2 are reversed."),
        ("r1 + c2", "23143412", "Rows and columns are mixed up."),
        ("r1 + c2", "2143", "The digits of column 2 are missing."),
        ("r1 on=shading", "2143", "It has all the digits, where only some are asked for."),
        ("r1 on=shading", "14", "It has just the digits that are to be left out."),
        ("r1", "2144", "Digit 4 of the submitted code is wrong."),
        ("r1", "1243", "Digits 1 and 2 are swapped."),
        ("r1", "214", "The submitted code has 3 digits, and the right one 4."),
        ("r1", "2999", "3 of the 4 digits differ, the first of them at place 2."),
    ],
)
def test_mismatches(instruction, submitted, sentence):
    assert explain_mismatch(PUZZLE, ANSWER, code(instruction), submitted) == sentence


@pytest.mark.parametrize(
    ("instruction", "submitted", "sentence"),
    [
        ("r1 signs=shading:SU", "suUs", None),
        ("r1 signs=shading:äß", "ÄßßÄ", None),
        ("r1 + r2 join=x", "2143X3412", None),
        ("r1 signs=shading:SU", "ussu", "S and U are the other way round."),
        ("r1 signs=shading:SU", "suss", "The first difference is at place 3."),
        ("r1 signs=shading:Xx", "xXXx", "X and x are the other way round."),
        ("r3 signs=shading:Xx", "XXXX", "X and x are the other way round."),
        ("r1 + r3 signs=shading:XO join=x", "XOOXXOOOO", "The first difference is at place 5."),
    ],
)
def test_letter_case_counts_only_where_it_tells_two_signs_apart(instruction, submitted, sentence):
    assert explain_mismatch(PUZZLE, ANSWER, code(instruction), submitted) == sentence
