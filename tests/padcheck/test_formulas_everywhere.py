"""A puzzle whose rules the grammar has read into formulas, from its link to its code."""

import json
from pathlib import Path

import pytest
from drawn import cage
from jsonschema import Draft202012Validator
from loaded import NORMAL, SOLVED, load, load_document, small

import padcheck

PROJECT = Path(__file__).parents[2]
DOUBLERS = "Place one doubler in each row, column and box. Doublers count double. They contain different digits."
RULES = f"{NORMAL} {DOUBLERS} Values in a cage sum to the clue."
CAGES = [cage("r1c1 r1c2", value="4"), cage("r2c3 r2c4", value="5"), cage("r3c2 r3c3", value="9")]


def doublers(**options):
    return load(small(RULES, "1.3./.4../..../4..1") | {"cages": CAGES}, **options)


def test_the_layer_follows_from_the_digits_and_goes_into_a_code():
    report = padcheck.verify(doublers(), SOLVED)
    assert (report.verdict, report.rests_on) == ("correct", ("rules",))
    assert str(padcheck.solution_code(doublers(), SOLVED, "the doublers in reading order")) == "1243"


def test_a_break_cites_the_sentence():
    report = padcheck.verify(doublers(), f"{SOLVED}\ndoublers:\n#.../...#/..#./#...")
    assert report.verdict == "incorrect"
    assert report.violations[0].sentence == "Place one doubler in each row, column and box."
    assert [violation.message.partition(" is broken: ")[2] for violation in report.violations] == [
        "the count is 2, not 1, with 1 at r1c1, 3 at r2c1, 2 at r3c1 and 4 at r4c1",
        "4 at r3c3 and 4 at r4c1",
    ]


@pytest.mark.parametrize("form", ["json", "sudokupad"])
def test_an_export_means_the_same(form):
    again = padcheck.load(padcheck.export(doublers(), form), offline=True)
    assert again.understood
    assert set(again.constraints) == set(doublers().constraints)


def test_the_json_fits_its_schema():
    Draft202012Validator(json.loads((PROJECT / "schemas/puzzle.schema.json").read_text())).validate(
        doublers().to_json()
    )


def test_a_frozen_formula_means_what_it_meant():
    frozen = padcheck.load(PROJECT / "fixtures/formats/puzzle-1-formulas.json")
    (answer,) = padcheck.solve(frozen).answers
    assert ["".join(row) for row in answer.layers["doublers"]] == ["#...", "...#", "..#.", ".#.."]


def test_a_script_with_its_own_value_must_name_the_sentence_that_gave_one():
    left = doublers(script="def value(c):\n    return c.digit + 1").unrecognized
    assert [item.text for item in left] == ["Doublers count double."]


def test_a_formula_in_a_file_is_interpreted_like_any_script():
    document = doublers().to_json()
    document["constraints"].append({"kind": "formula", "text": "import os"})
    assert "scripts have no `import`" in load_document(document).unrecognized[-1].reason


def test_a_layer_that_is_only_guessed_is_proved_but_gives_no_verdict():
    shading = "Shade some cells. Shaded cells are odd, and unshaded cells are even. Each cage is entirely shaded."
    drawing = small(f"{NORMAL} {shading} Shaded cells fear each wombat.", "..34/3412/..43/4321")
    puzzle = load(drawing | {"cages": [cage("r1c1 r2c1")]})
    report = padcheck.verify(puzzle, SOLVED)
    assert (puzzle.layers, report.verdict) == ((), "unverified")
    assert "and this grid is it" in report.reason
