"""Instructions in words. `wordings.txt` gives each its plan in exact notation, or NO if it must be refused."""

import re
from itertools import product
from pathlib import Path
from random import Random

import pytest
from bare_puzzles import answer_of, sudoku

import padcheck
from padcheck.schemas.errors import InstructionError, PadcheckError
from padcheck.schemas.puzzle.model import Layer
from padcheck.schemas.record import replace
from padcheck.verifier.codes import solution_code
from padcheck.verifier.codes.instruction import understand
from padcheck.verifier.codes.notation import read_plan

LAYERS = (Layer("shading"), Layer("loop"), Layer("snake"), Layer("control", derived=True, marks=("Blue", "Red")))
PUZZLES = {size: replace(sudoku("/".join(["." * size] * size)), layers=LAYERS) for size in (4, 6, 9)}
RULES = {
    "D": "Normal sudoku rules apply. Each row, column and box has one doubler. A doubler counts as twice its digit.",
    "S": "Place the digits 0-4 once each in every row, column and box. Each row, column and box contains exactly one "
    "Schrödinger cell, which contains two digits. The value of a Schrödinger cell is the sum of its digits.",
}
PUZZLES |= {name: padcheck.load("." * 16, rules_text=rules) for name, rules in RULES.items()}
TEXT = Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8")
for name in ("ROWS", "COLS", "BOXES"):
    TEXT = re.sub(rf"\b{name}\b(?!.* => )", ",".join(f"{name[0]}{number}" for number in range(1, 10)), TEXT)
CASES = [line.rsplit(" => ", 1) for line in TEXT.splitlines() if line and not line.startswith("#")]


def plan_of(instruction):
    name, instruction = (instruction[0], instruction[2:]) if instruction[1] == "|" else ("9", instruction)
    return understand(instruction.replace("\\n", "\n"), PUZZLES[name if name in RULES else int(name)], None)[0]


@pytest.mark.parametrize(("instruction", "notation"), [case for case in CASES if case[1] != "NO"])
def test_understood(instruction, notation):
    assert plan_of(instruction) == read_plan(notation)


@pytest.mark.parametrize("instruction", [instruction for instruction, notation in CASES if notation == "NO"])
def test_refused(instruction):
    with pytest.raises(InstructionError):
        plan_of(instruction)


PHRASES = {
    "row 2": "r2",
    "the last column, read upwards": "c9 order=reverse",
    "the first three digits of the bottom row": "r9 take=1..3",
    "the digits of column 4 that are not on the loop": "c4 off=loop",
    "all of box 6": "b6",
    "the digits of the region containing r2c2": "region@r2c2",
}


@pytest.mark.parametrize(("first", "second"), [pair for pair in product(PHRASES, repeat=2) if pair[0] != pair[1]])
def test_phrases_keep_their_meaning_side_by_side_or_are_refused(first, second):
    try:
        plan = plan_of(f"{first}, followed by {second}")
    except InstructionError as error:
        assert "could be said of" in str(error)
    else:
        assert plan == read_plan(f"{PHRASES[first]} + {PHRASES[second]}")


def test_an_unknown_word_anywhere_is_a_refusal():
    random = Random(1)
    for instruction, _ in random.sample(CASES, 80):
        words = instruction.split()
        words.insert(random.randint(1, len(words)), "wombat")
        with pytest.raises(InstructionError):
            plan_of(" ".join(words))


def test_shuffled_wordings_give_a_code_or_one_line():
    random = Random(2)
    answer = answer_of("2143/3412/1234/4321", shading="#..#/##../..../.#.#", loop="oo../oo../..../....")
    for _ in range(400):
        first, second = (instruction.split() for instruction, _ in random.sample(CASES, 2))
        text = " ".join(first[: random.randint(0, len(first))] + second[random.randint(0, len(second)) :])
        try:
            code = solution_code(PUZZLES[4], answer, text, marks=tuple)
        except PadcheckError as error:
            assert "\n" not in str(error)
        else:
            assert solution_code(PUZZLES[4], answer, code.notation, marks=tuple) == code


def test_coloured_names_the_mark_only_where_the_answer_has_no_shading():
    instruction = "The cells coloured red in row 2"
    unshaded = replace(PUZZLES[9], layers=LAYERS[1:])
    assert understand(instruction, unshaded, None)[0] == read_plan("r2 on=control:Red")
    assert plan_of(instruction) == read_plan("r2 on=shading on=control:Red")


def manual_examples(heading, column):
    section = (Path(__file__).parents[3] / "docs/codes.md").read_text(encoding="utf-8").split(f"## {heading}")[1]
    rows = [line.split("|") for line in section.split("\n## ")[0].splitlines() if line.startswith("| ")]
    # Words after an example give a condition, which these puzzles do not meet.
    cells = [(row[1], row[column].strip()) for row in rows if row[column].strip().endswith("`")]
    examples = [(topic.strip(), text) for topic, cell in cells for text in re.findall("`([^`]+)`", cell)]
    assert examples
    return examples


def test_the_manuals_wordings_are_read():
    for topic, text in manual_examples("Wordings", 2):
        assert plan_of(f"D|{text}" if topic == "Doublers" else text).parts


def test_the_manuals_refusals_are_refused():
    for _, text in manual_examples("What is refused", 1):
        with pytest.raises(InstructionError):
            plan_of(f"9|{text}")
