"""Whatever padcheck says of a clue, of any kind, it says without the names that only its files and its code use."""

import json
from pathlib import Path

import pytest
from jargon import jargon_in
from loaded import NORMAL, SOLVED, load, small
from rule_examples import EXAMPLES, set_up

import padcheck
from padcheck.converter.export.by_format import export_with_losses
from padcheck.drafting.trial import Subject
from padcheck.schemas.messages.plain_words import clue_in_words
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE

FIXTURES = Path(__file__).parents[2] / "fixtures"


def said_in(report):
    yield from (report.reason, report.code_note, *report.warnings)
    yield from (violation.message for violation in (*report.violations, *report.suspected))
    yield from (f"{item.named()}: {item.reason}" for item in report.unchecked)


def said_of(puzzle, wrong):
    """The clues break the answer, are set aside by a stored solution, clash with givens, and are exported."""
    yield from (clue_in_words(puzzle, clue) for clue in puzzle.constraints)
    yield from said_in(padcheck.verify(puzzle, wrong, prove=False))
    stored = replace(puzzle, givens=wrong.digits, solution=wrong.digits)
    yield from said_in(padcheck.verify(stored, wrong.digits_alone(), reveal=True, prove=False))
    yield from (finding.message for finding in padcheck.lint(stored, time_limit=5).findings)
    yield from export_with_losses(puzzle, "fpuzzles").losses


def with_jargon(messages):
    return [message for message in messages if jargon_in(message)]


@pytest.mark.parametrize(
    "message",
    ["killer_cage r1c1", "a cage with sum=3", "time-war:agent", "formula `a`", "grey #cfcfcf", "the layer schrodinger"],
)
def test_jargon_is_noticed_outside_quotes(message):
    assert with_jargon([message, f'the sentence "{message}"']) == [message]


def test_every_kind_has_an_example():
    assert {example["clue"]["kind"] for example in EXAMPLES} == set(CATALOGUE)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["clue"]["kind"])
def test_a_kind_of_the_catalogue(example):
    for grids in example["wrong"].values():
        assert with_jargon(said_of(*set_up(example, grids[0]))) == []


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["clue"]["kind"])
def test_the_trial_of_a_script_on_a_kind_of_the_catalogue(example):
    puzzle, wrong = set_up(example, next(iter(example["wrong"].values()))[0])
    source = json.dumps(replace(puzzle, solution=wrong.digits).to_json())
    faults = Subject(source, 5).trial("", trusted=True).faults
    assert faults and with_jargon(faults) == []


def test_a_trial_names_a_misread_clue_with_its_sentence():
    source = json.dumps(small(f"{NORMAL} Digits in a cage sum to its number, and may repeat.", cage="7"))
    (fault,) = Subject(source, 5, solution=SOLVED).trial("", trusted=True).faults
    assert fault.startswith("the setter's solution breaks the sum cage that padcheck read in \"Digits in a cage")


@pytest.mark.parametrize(
    ("name", "words"), [("shaded", "shaded cells"), ("doubled", "doubled cells"), ("moat", "moat")]
)
def test_a_shading_named_by_an_adjective_is_called_cells(name, words):
    script = f"s = shading('{name}')\nassert all(s[c] == (c == 1) for c in cells)"
    report = padcheck.verify(padcheck.load("12....1..1.34...", script=script), SOLVED, instruction=f"r1 on={name}")
    assert f"to draw the {words} that" in report.reason
    assert report.code.reading.endswith(f" {words}")


@pytest.mark.parametrize("name", ["time-war", "shields"])
def test_a_ruleset(name):
    puzzle = padcheck.load(FIXTURES / f"{name}.link", ignore_solution=True)
    right = padcheck.read_answer(FIXTURES / f"{name}-answer.txt", puzzle)
    broken = set()
    for low, high in ((1, 2), (2, 5), (3, 4)):
        swap = {low: high, high: low}
        wrong = Answer(tuple(tuple(swap.get(it, it) for it in row) for row in right.digits), right.layers)
        broken |= {violation.rule for violation in padcheck.verify(puzzle, wrong, prove=False).violations}
        assert with_jargon(said_of(puzzle, wrong)) == []
    assert broken >= {clue.kind for clue in puzzle.constraints if ":" in clue.kind}


@pytest.mark.parametrize(
    "sentence",
    [
        "Every 2x2 square contains at least three odd digits.",
        "Shade some cells so that all shaded cells are orthogonally connected.",
    ],
)
def test_a_rule_that_was_read_as_lines_of_script(sentence):
    puzzle = load(small(f"{NORMAL} {sentence}"))
    assert puzzle.formulas
    assert with_jargon(said_of(puzzle, padcheck.read_answer(SOLVED, puzzle))) == []
