"""Cells that hold two digits, from the rules text to the code. The solver is held against a search in plain Python."""

import json
from functools import cache
from itertools import permutations, product
from math import prod

import pytest
from drawn import cage
from loaded import NOVEL, load, load_document, small
from native_links import replay_of

import padcheck
from padcheck.converter.render.svg import render_svg
from padcheck.converter.render.text import render_text
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import KNIGHT, Cell, board_of
from padcheck.verifier.solver.budget import Budget
from padcheck.verifier.solver.solve import solutions
from padcheck.verifier.verdict.breaks import breaks_of

HOUSES = "Place the digits 0-4 once each in every row, column and box."
CELLS = "One cell in each row, column and box is a Schrödinger cell, which holds two digits."
VALUE = "The value of a Schrödinger cell is the sum of its digits."
RULES = f"{HOUSES} {CELLS} {VALUE}"
CAGES = "Digits in a cage sum to the small clue, and do not repeat."
DECLARED = "use_digits(range(5))\ns = schrodinger()\n"
GRID = "03 1 2 4\n2 4 03 1\n1 03 4 2\n4 2 1 03"
BLANKED = ".124/24.1/1.42/421."
BOARD = board_of(4, 4)


def puzzle_of(rules=RULES, givens="..../..../..../....", solution=None, script=None, **drawing):
    return load(small(rules, givens, solution) | drawing, script=script)


def written(grid):
    return "\n".join(" ".join("".join(map(str, grid[cell])) for cell in BOARD.row(row)) for row in range(1, 5))


@cache
def all_grids():
    """Those with 1 in r1c2 and 2 in r1c3, as the digits of each cell."""
    rows = {
        tuple(tuple(sorted(order[at + (at > pair) : at + 1 + (at >= pair)])) for at in range(4))
        for order, pair in product(permutations(range(5)), range(4))
    }
    grids = [[row] for row in rows if row[1:3] == ((1,), (2,))]
    for _ in range(3):
        grids = [[*grid, row] for grid in grids for row in rows if fits(grid, row)]
    return [dict(zip(BOARD.cells, (held for row in grid for held in row), strict=True)) for grid in grids]


def fits(grid, row):
    if any(set(above[col]) & set(row[col]) for above in grid for col in range(4)):
        return False
    return len(grid) == 2 or all(len({*grid[-1][at], *grid[-1][at + 1], *row[at], *row[at + 1]}) == 5 for at in (0, 2))


def differ(grid, cells):
    held = [digit for cell in cells for digit in grid[cell]]
    return len(held) == len(set(held))


A, B, C = Cell(2, 2), Cell(2, 3), Cell(3, 3)
RULES_IN_PYTHON = {
    "pass": lambda g: True,
    "assert killer_cage([r2c2, r2c3, r3c3], 7)": lambda g: differ(g, (A, B, C)) and sum(g[A] + g[B] + g[C]) == 7,
    "assert not distinct(r2c2, r3c3)": lambda g: not differ(g, (A, C)),
    "assert distinct(c for c in [r2c2, r3c3, r4c1] if c > 1)": lambda g: differ(
        g, [cell for cell in (A, C, Cell(4, 1)) if sum(g[cell]) > 1]
    ),
    "assert quadruple([r2c2, r2c3, r3c3], [0, 0, 4])": lambda g: (
        4 in (held := g[A] + g[B] + g[C]) and held.count(0) > 1
    ),
    "assert thermometer([r2c2, r2c3, r3c3])": lambda g: sum(g[A]) < sum(g[B]) < sum(g[C]),
    "assert ratio(r2c2, r2c3) and s[r2c3]": lambda g: len(g[B]) == 2 and sum(g[A]) in (2 * sum(g[B]), sum(g[B]) / 2),
    "assert sum(s) == 16 and r2c2.digits[-1] == 4": lambda g: (
        sum(sum(held) for held in g.values() if held[1:]) == 16 and g[A][-1] == 4
    ),
    "def value(c):\n    return prod(c.digits)\nassert renban([r2c2, r2c3, r3c3])": lambda g: (
        sorted(values := [prod(g[cell]) for cell in (A, B, C)]) == list(range(min(values), min(values) + 3))
    ),
    "def value(c):\n    return c / 2 if s[c] else c\nassert 2 * (r2c2 + r2c3) == 7": lambda g: (
        sum(sum(g[cell]) / len(g[cell]) for cell in (A, B)) == 3.5
    ),
    "assert anti_knight()": lambda g: all(differ(g, pair) for pair in BOARD.pairs(KNIGHT)),
}


@pytest.mark.parametrize("rule", RULES_IN_PYTHON)
def test_the_solver_and_the_check_accept_just_the_right_grids(rule):
    puzzle = puzzle_of("Normal sudoku rules apply.", ".12./..../..../....", script=DECLARED + rule)
    answers = [padcheck.read_answer(written(grid), puzzle) for grid in all_grids()]
    right = {str(answer) for answer, grid in zip(answers, all_grids(), strict=True) if RULES_IN_PYTHON[rule](grid)}
    assert right and (len(right) < len(answers) or rule == "pass")
    assert sorted(map(str, solutions(puzzle, puzzle.constraints, Budget()))) == sorted(right)
    assert {str(answer) for answer in answers[::7] if not breaks_of(puzzle, answer)} == right & set(
        map(str, answers[::7])
    )


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        GRID.replace("03", "30"),
        GRID.replace("03", "0/3"),
        GRID.replace("03", "0+3"),
        GRID.replace("03", "{0, 3}"),
        GRID.replace(" ", ","),
        GRID.replace("03", "0/3").replace(" ", " | "),
        GRID.replace("03", "(03)").replace(" ", ""),
        GRID.replace("03", "[03]").replace(" ", "").replace("\n", "/"),
        GRID.replace("03", "0/3").replace("\n", " / "),
        GRID.replace("\n", " "),
        f"<ANSWER>\n{GRID}\n</ANSWER>",
        "[[[0, 3], 1, 2, 4], [2, 4, [3, 0], 1], [1, [0, 3], 4, 2], [4, 2, 1, [0, 3]]]",
        json.dumps({"digits": [row.split() for row in GRID.split("\n")]}),
        "3124/2401/1042/4210\nschrodinger:\n0.../..3./.3../...3",
        BLANKED,
    ],
)
def test_two_digits_may_be_written_in_many_ways(text):
    puzzle = puzzle_of()
    answer = padcheck.read_answer(text, puzzle)
    assert " ".join(str(answer).split()) == "0/3 1 2 4 2 4 0/3 1 1 0/3 4 2 4 2 1 0/3"
    assert padcheck.read_answer(str(answer), puzzle) == answer
    assert padcheck.read_answer(json.dumps(padcheck.verify(puzzle, answer).to_json()), puzzle) == answer


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3124/2431/1342/4213", "has cells with two digits, and the answer has none"),
        ("03124/24031/10342/42103", "row 1 has 5 digits, expected 4; write . for a blank, and a cell's two digits in"),
        (GRID.replace("03", "33", 1), "r1c1 holds 3 twice"),
        ("0124/2401/1042/4210\nschrodinger:\n#.../..#./.#../...#", 'has "#" at r1c1; write the cell\'s second digit'),
    ],
)
def test_what_cannot_be_read_gets_one_line(text, words):
    with pytest.raises(padcheck.PadcheckError) as refusal:
        padcheck.read_answer(text, puzzle_of())
    assert words in str(refusal.value)


def test_a_replay_has_them_as_pencil_marks_once_nothing_else_is_open():
    singles = [f"J I{at:x} B{digit}" for at, digit in enumerate(BLANKED.replace("/", "")) if digit != "."]
    puzzle = puzzle_of()
    for marks, verdict in (("D0 D3", "correct"), ("C3 C0", "correct"), ("D0 D4", "incorrect")):
        assert padcheck.verify(puzzle, replay_of(" ".join([*singles, "J I069f", marks]))).verdict == verdict
    report = padcheck.verify(puzzle, replay_of("I0123 D0 D3"))
    assert (report.verdict, report.answer.seconds) == ("incomplete", {})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GRID.replace("03", "04", 1), "4 repeats in row 1, at r1c1 and r1c4"),
        (GRID.replace("03", "0", 1), "row 1 lacks 3, as too few of its cells hold two digits"),
        ("01 23 . .\n. . . .\n. . . .\n. . . .", "row 1 has two digits at r1c1 and r1c2, but only 1 of them may"),
        (GRID.replace("03", "07", 1), "r1c1 holds 0 and 7, but the digits are 0 to 4"),
    ],
)
def test_a_break_names_the_cells(text, message):
    report = padcheck.verify(puzzle_of(), text)
    assert (report.verdict, report.digits_verdict) == ("incorrect", "incorrect")
    assert message in [violation.message for violation in report.violations]


def test_a_given_is_all_that_its_cell_holds():
    report = padcheck.verify(puzzle_of(givens="0.../..../..../...."), GRID)
    assert [violation.message for violation in report.violations] == ["r1c1 holds 0 and 3, but 0 is given"]


def test_a_cage_minds_both_digits_even_in_an_unfinished_grid():
    puzzle = puzzle_of(f"{RULES} {CAGES}", cages=[cage("r1c2 r2c2 r2c3", value="8")])
    assert padcheck.verify(puzzle, GRID).verdict == "correct"
    assert padcheck.verify(puzzle, ". 1 . .\n. . 03 .\n. . . .\n. . . .").verdict == "incomplete"
    report = padcheck.verify(puzzle, ". 3 . .\n. . 03 .\n. . . .\n. . . .")
    assert [violation.message for violation in report.violations] == ["3 repeats in a cage, at r1c2 and r2c3"]


def test_a_stored_solution_that_leaves_them_blank_decides_where_the_rules_cannot():
    puzzle = puzzle_of(f"{RULES} {NOVEL}", solution=BLANKED.replace(".", "?"))
    report = padcheck.verify(puzzle, GRID, instruction="Row 2")
    assert (report.verdict, report.rests_on, str(report.code)) == ("correct", ("stored solution",), "24031")
    assert padcheck.verify(puzzle, "0 13 2 4\n2 4 0 13\n13 0 4 2\n4 2 13 0").verdict == "incorrect"
    assert padcheck.solution_code(puzzle, instruction="Row 1").text == "03124"


def test_a_stored_solution_with_their_sums_is_held_only_against_the_other_cells():
    puzzle = puzzle_of(givens=".12./.4.1/1.4./42..", solution="3124/2431/1342/4213")
    assert padcheck.verify(puzzle, GRID).verdict == "correct"
    assert "stored_solution_breaks_clue" not in [finding.code for finding in padcheck.lint(puzzle).findings]


def test_they_are_proved_unique_and_shown():
    puzzle = puzzle_of(givens=BLANKED)
    result = padcheck.solve(puzzle)
    assert (result.status, result.answers) == ("unique", (padcheck.read_answer(GRID, puzzle),))
    assert "│ 03   1 │  2   4 │" in render_text(puzzle, answer=result.answers[0])
    assert render_svg(puzzle, answer=result.answers[0]).count(">03<") == 4


def test_another_layer_is_worked_out_beside_them():
    script = f'{DECLARED}t = shading("shading")\nassert all(t[c] == (3 in c.digits or c == 4) for c in cells)'
    report = padcheck.verify(puzzle_of("Normal sudoku rules apply.", script=script), GRID, instruction="r1 on=shading")
    assert (report.verdict, str(report.code), report.code_confirmed) == ("correct", "034", True)


@pytest.mark.parametrize(
    ("instruction", "code"),
    [
        ("Row 2", "24031"),
        ("Row 2 (5 digits)", "24031"),
        ("Row 2, from right to left", "10342"),
        ("Row 2. For Schrödinger cells, enter both digits, the smaller first.", "24031"),
        ("Row 2 (S-cells in descending order), then column 1", "2430130214"),
        ("Row 2, with the larger digit first in an S-cell", "24301"),
        ("Row 2 (for S-cells, use only the lower digit)", "2401"),
        ("Row 2; for a cell with two digits, enter their sum", "2431"),
        ("The values of row 2", "2431"),
        ("The Schrödinger cells, from top to bottom", "03030303"),
        ("Row 2 without the S-cell", "241"),
        ("Zeile 2 (bei Schrödinger-Zellen die größere Ziffer zuerst)", "24301"),
        ("r2 write=higher", "2431"),
    ],
)
def test_a_code_has_both_digits_or_what_its_instruction_says(instruction, code):
    found = padcheck.solution_code(puzzle_of(), GRID, instruction)
    assert found.text == code == padcheck.solution_code(puzzle_of(), GRID, found.notation).text


@pytest.mark.parametrize(
    "instruction",
    [
        "Row 2, in ascending order",
        "Row 2 (S-cells twice)",
        "Row 2 (S-cells ascending, the larger digit first)",
        "The odd digits of row 2",
        "The first three digits of row 2",
        "Row 2 (6 digits)",
    ],
)
def test_an_instruction_that_leaves_them_in_doubt_is_refused(instruction):
    with pytest.raises(padcheck.PadcheckError):
        padcheck.solution_code(puzzle_of(), GRID, instruction)


def test_a_code_in_the_other_order_is_named():
    report = padcheck.verify(puzzle_of(), GRID, instruction="Row 2", expect="24301")
    assert report.code_note.startswith("It has a cell's two digits with the higher first")


def test_where_the_puzzle_is_not_known_to_have_them_03_is_no_3():
    with pytest.raises(padcheck.PadcheckError, match="the code needs r1c1, which is blank"):
        padcheck.solution_code(puzzle_of(NOVEL), GRID, "Row 1")


@pytest.mark.parametrize(
    "rules",
    [
        f"{HOUSES} To make this work, every row, column and box has exactly one S-cell, containing two digits.",
        f"{HOUSES} In each row, column and box, one cell holds two different digits (a Schrödinger cell).",
        f"{HOUSES} There is one Schrodinger cell per row, column and box. Schrodinger cells contain two digits.",
        "Each row, column and box contains the digits 0 to 4, so one cell in each row, column and box has 2 digits.",
        f"Schrödinger Cells: {HOUSES} {CELLS} S-cells must be deduced. Given digits are not in S-cells.",
        "Standard Schrödinger sudoku rules apply.",
    ],
)
def test_the_usual_wordings_are_read(rules):
    puzzle = puzzle_of(rules, BLANKED)
    assert (puzzle.unrecognized, puzzle.digit_set) == ((), (0, 1, 2, 3, 4))
    assert padcheck.verify(puzzle, GRID).reason == "every rule holds, and this is the only solution"
    assert padcheck.verify(puzzle, GRID.replace("03 1 2 4", "03 1 2 2")).verdict == "incorrect"


@pytest.mark.parametrize(
    ("sentence", "value"),
    [
        ("A cell's value is the sum of its digits.", 5),
        ("For all clues, an S-cell counts as the product of its two digits.", 4),
        ("The value of an S-cell is the difference between its digits.", 3),
        ("The value of an S-cell is the larger of its two digits.", 4),
        ("Schrödinger cells count as the average of their digits.", 2.5),
    ],
)
def test_the_text_says_what_such_a_cell_counts_as(sentence, value):
    grid = "14 0 2 3\n2 3 14 0\n0 14 3 2\n3 2 0 14"
    for total, verdict in ((2 * value, "correct"), (2 * value + 1, "incorrect")):
        cages = [cage("r1c1 r2c3", value=f"{total:g}", unique=False)]
        puzzle = puzzle_of(
            f"{HOUSES} {CELLS} {sentence} Digits in a cage sum to the small clue, and may repeat.", cages=cages
        )
        assert padcheck.verify(puzzle, grid, prove=False).verdict == verdict


def test_pairs_may_have_to_differ():
    puzzle = puzzle_of(f"{RULES} No two S-cells contain the same pair of digits.", ".12./..../..../....")
    different = [grid for grid in all_grids() if len({held for held in grid.values() if held[1:]}) == 4]
    assert padcheck.count(puzzle).solutions == len(different) < len(all_grids())


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        (
            f"{HOUSES} {CELLS} Adjacent cells cannot contain consecutive digits.",
            "what a cell with two digits counts as",
        ),
        (f"{RULES} Digits in column 1 give the column in which 1 appears in that row.", "goes by a cell's digit"),
        (f"{RULES} Cells a king's move apart cannot have the same value.", "speaks of values"),
        (f"{HOUSES} {CELLS.replace('two', 'three')}", ""),
        (f"Normal sudoku rules apply. {CELLS}", "gives the digits"),
    ],
)
def test_what_is_uncertain_with_two_digits_is_not_understood(rules, reason):
    assert any(reason in item.reason for item in puzzle_of(rules).unrecognized)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("schrodinger()", r"first state the digits, as in `use_digits\(range\(5\)\)`"),
        (f"{DECLARED}assert r1c1.digit == 1", "use its `.digits` or its `.value`"),
        (f"{DECLARED}assert number(rows[0]) > 1", "use its `.digits` or its `.value`"),
        (f"{DECLARED}assert palindrome(rows[0])", "palindrome cannot be used here"),
    ],
)
def test_a_script_cannot_take_such_a_cell_for_one_digit(script, words):
    with pytest.raises(padcheck.PadcheckError, match=words):
        puzzle_of("Normal sudoku rules apply.", script=script)


@pytest.mark.parametrize("form", ["json", "sudokupad"])
def test_they_outlast_an_export(form):
    again = padcheck.load(padcheck.export(puzzle_of(givens=BLANKED), form), offline=True)
    assert padcheck.verify(again, GRID).verdict == "correct"


def test_a_file_has_them_only_while_it_declares_them():
    document = puzzle_of().to_json()
    document["constraints"] = [clue for clue in document["constraints"] if clue["kind"] != "formula"]
    assert load_document(document).layers == ()


def test_an_answer_that_was_built_by_hand_is_put_in_order():
    seconds = (("0", ".", ".", "."), (".", ".", "3", "."), (".", "3", ".", "."), (".", ".", ".", "3"))
    answer = Answer(((3, 1, 2, 4), (2, 4, 0, 1), (1, 0, 4, 2), (4, 2, 1, 0)), {"schrodinger": seconds})
    assert padcheck.verify(puzzle_of(), answer).verdict == "correct"
