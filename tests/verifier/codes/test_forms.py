"""Codes that are more than the digits of some rows: signs, values, routes, outside clues and the setter's word."""

import json

import pytest
from bare_puzzles import answer_of, sudoku

import padcheck
from padcheck.schemas.errors import AnswerError, InstructionError

GRID = "2143/3412/1234/4321"
SIX = "123654/654132/546321/312465/465213/231546"
BOXES = [[[row + down, col + across] for down in (0, 1) for across in (0, 1)] for row in (0, 2) for col in (0, 2)]
NORMAL = "Normal sudoku rules apply."
DOUBLERS = f"{NORMAL} Each row, column and box has exactly one doubler. A doubler counts as twice its digit."
DOUBLED = f"{GRID}\ndoublers:\n#...\n..#.\n.#..\n...#"


def load(rules=NORMAL, message="", **drawing):
    metadata = {"rules": rules, "msgcorrect": message, "solution": GRID.replace("/", "")}
    return padcheck.load(json.dumps({"cells": [[{}] * 4] * 4, "regions": BOXES, "metadata": metadata, **drawing}))


def code(puzzle, answer, instruction):
    found = padcheck.solution_code(puzzle, answer, instruction)
    assert padcheck.solution_code(puzzle, answer, found.notation).text == found.text
    return found.text


@pytest.mark.parametrize(
    ("answer", "instruction", "text"),
    [
        ("2.43/3412/1234/.321", "Row 1, then column 1, leaving out empty cells", "243231"),
        ("2.43/3412/1234/.321", "Row 1, with X for empty cells", "2X43"),
        ("2.43/3412/1234/.321", "The number of empty cells in each row", "1001"),
        (GRID, "Row 2 (except the rim)", "41"),
        (GRID, "The top right cell of each box", "1324"),
        (GRID, "The bottom row of each box", "34124321"),
        (f"{GRID}\nshading: .##./#..#/..../....", "The shaded digits, box by box", "1342"),
        (f"{GRID}\nshading: .##./#..#/..../....", "Row 1, replacing shaded digits with X", "2XX3"),
        (f"{GRID}\nshading: .##./#..#/..../#...", "How many cells are shaded in each column, right to left", "1112"),
        (GRID, "The skyscraper clues left of the grid", "2241"),
        (GRID, "The skyscraper clues below the grid", "1232"),
        (GRID, "The X-sums on the right, separated by commas", "8,3,10,1"),
        (GRID, "The sandwich sums of each row", "0055"),
        (GRID, "The numbered room clues above the grid", "3124"),
    ],
)
def test_forms(answer, instruction, text):
    assert code(load(), answer, instruction) == text


@pytest.mark.parametrize(
    ("instruction", "text"),
    [
        ("The values of row 1", "4143"),
        ("Row 1 (values, not digits)", "4143"),
        ("Row 1 (digits, not values)", "2143"),
        ("The digits of row 1 (not their values)", "2143"),
        ("Row 1; for doublers, enter the doubled value", "4143"),
        ("Zeile 1 (Werte statt Ziffern)", "4143"),
        ("Rows 1 and 2, with doubled digits written twice", "2214334112"),
        ("Zeile 1, verdoppelte Ziffern werden zweimal geschrieben", "22143"),
    ],
)
def test_doublers(instruction, text):
    assert code(load(DOUBLERS), DOUBLED, instruction) == text


@pytest.mark.parametrize(
    ("puzzle", "answer", "instruction", "cause"),
    [
        (load(), DOUBLED, "The values of row 1", "not understood"),
        (load(DOUBLERS), DOUBLED, "The values of row 1, then the digits of row 2", "some of the cells"),
        (load(), GRID, "Rows 1 and 2, except the rim", "lies on the rim"),
        (load(), GRID, "Row 1, a dash, then the cage", "has 0 cages"),
        (load(), GRID, "The outside clues on the left", "sandwich, X-sum"),
        (load(), f"{GRID}\npath: ###./..#./..../....", "The digits along the path from r1c2", "no end of the path"),
        (load(), f"{GRID}\nloop: ##../##../..../....", "The digits along the loop from r1c2", "say clockwise"),
    ],
)
def test_refusals(puzzle, answer, instruction, cause):
    with pytest.raises(InstructionError, match=cause):
        code(puzzle, answer, instruction)


def outside(text, row):
    return {"center": [row - 0.5, -0.5], "width": 0.6, "height": 0.6, "text": text}


def test_the_outside_clues_that_the_solver_finds():
    rules = f"{NORMAL} Clues outside the grid give the sum of the digits between the 1 and the 4."
    puzzle = load(rules, overlays=[outside("0", 1), outside("?", 2), outside("?", 4)])
    assert code(puzzle, GRID, "The missing sandwich sums left of the grid, top to bottom") == "05"
    assert code(puzzle, GRID, "Row 2 (except the rim)") == "3412"
    for instruction in ("left of the grid", "in reading order", "above the grid"):
        with pytest.raises(InstructionError, match="which rows or columns"):
            code(puzzle, GRID, f"The sandwich sums {instruction}")


def test_the_rules_may_name_the_kind_of_clue_if_the_given_ones_bear_it_out():
    def puzzle(given, crusts="1 and the 4"):
        rules = f"{NORMAL} Wombats: sandwich clues, or marsupials, give the sum between the {crusts}."
        return load(rules, overlays=[outside(given, 1), outside("?", 2), outside("?", 4)])

    for instruction in ("The outside clues that you found, top to bottom", "The values of the question marks"):
        assert code(puzzle("0"), GRID, instruction) == "05"
        for twisted in (puzzle("7"), puzzle("0", "2 and the 3")):
            with pytest.raises(InstructionError, match="no usual sandwich clues"):
                code(twisted, GRID, instruction)


@pytest.mark.parametrize(
    ("layer", "instruction", "text"),
    [
        ("path: ###./..#./.##./....", "The digits along the path, starting at r3c2", "231412"),
        ("path: 12../43../56../....", "The path from r3c2 to r1c1", "213412"),
        ("snake: ###./..#./.##./....", "The first three digits along the snake from r1c1", "214"),
        ("loop: ###./#.#./###./....", "The loop, clockwise from r1c2", "14132132"),
        ("loop: ###./#.#./###./....", "The digits along the loop from r1c2, heading left", "12312314"),
        ("loop: ###./#.#./###./....", "The digits inside the loop", "4"),
    ],
)
def test_routes(layer, instruction, text):
    assert code(load(), f"{GRID}\n{layer}", instruction) == text


def test_a_route_that_its_marks_do_not_settle():
    with pytest.raises(AnswerError, match="number its cells"):
        code(load(), f"{GRID}\npath: ###./###./..../....", "The digits along the path from r1c1")


def test_a_pocket_that_opens_between_two_strands_is_outside_the_loop():
    loop = "┌─┐┌─┐/│┌┘└┐│/││..││/│└──┘│/│....│/└────┘"
    answer = answer_of(SIX, loop=loop)
    assert padcheck.solution_code(sudoku("/".join(["......"] * 6)), answer, "Cells inside the loop").text == "6521"


def test_a_drawn_line_is_followed():
    line = {"wayPoints": [[0.5, 0.5], [0.5, 1.5], [1.5, 2.5]], "color": "#00c000", "thickness": 10}
    assert code(load(lines=[line]), GRID, "The digits along the green line, from r2c3") == "112"


@pytest.mark.parametrize(
    "message", ["Walrus", "Well done! The solution code is: Walrus", 'You did it. Enter "Walrus" on the portal.']
)
def test_the_word_is_given_only_for_a_correct_grid(message):
    puzzle, instruction = load(message=message), "The word that SudokuPad shows on completion"
    assert code(puzzle, GRID, instruction) == "Walrus"
    for word, exit_code in {"Walrus": 0, "WALRUS": 0, "walrus": 0, "Walnut": 1}.items():
        assert padcheck.verify(puzzle, GRID, instruction=instruction, expect=word).exit_code == exit_code
    for answer in ("1234/3412/2143/4321", "214./3412/1234/4321"):
        assert "Walrus" not in json.dumps(
            padcheck.verify(puzzle, answer, instruction=instruction, expect="x").to_json()
        )
    for answer in ("1234/3412/2143/4321", "214./3412/1234/4321", None):
        with pytest.raises(AnswerError, match="only for a grid that is correct"):
            code(puzzle, answer, instruction)


@pytest.mark.parametrize("message", ["", "Congratulations!", "Thanks for solving, YOU are GREAT"])
def test_a_message_that_names_no_word(message):
    with pytest.raises(InstructionError, match="message"):
        code(load(message=message), GRID, "message")
