from pathlib import Path

import pytest
from bare_puzzles import bare, clue
from drawn import shape
from jargon import jargon_in
from loaded import load
from native_links import native
from rule_examples import EXAMPLES, set_up

import padcheck
from padcheck.plugin_checks import faults_of
from padcheck.schemas.messages.plain_words import clue_in_words, clue_name, kind_in_words, layer_in_words
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.kind import Kind, Name, Param
from padcheck.schemas.rules.ruleset import Registry, Rule, Ruleset

FIXTURES = Path(__file__).parents[2] / "fixtures"
BOARD = bare(9, 9, range(1, 10))


@pytest.mark.parametrize(
    ("constraint", "name", "words"),
    [
        (clue("killer_cage", "r1c1 r1c2", sum=12), "killer cage", "killer cage of 12 at r1c1 r1c2"),
        (clue("whisper", "r1c1 r1c2"), "German whisper", "German whisper at r1c1 r1c2"),
        (
            clue("whisper", "r1c1 r1c2", difference=3),
            "whisper line",
            "whisper line with steps of 3 or more at r1c1 r1c2",
        ),
        (clue("region", "r1c1 r1c2 r2c1 r2c2"), "box", "box from r1c1 to r2c2"),
        (clue("region", "r1c1 r1c2 r1c3 r2c2"), "region", "region at r1c1 r1c2 r1c3 r2c2"),
        (clue("arrow", "r1c2 r1c3", bulb=["r1c1"]), "arrow", "arrow from r1c1 along r1c2 r1c3"),
        (clue("sandwich", "r1c1 r1c2 r1c3", sum=4), "sandwich", "sandwich of 4 from r1c1 to r1c3"),
        (clue("anti_knight"), "anti-knight", "anti-knight rule"),
        (Constraint("someone:odd_one", (), (("size", [1]),)), "someone odd one", "someone odd one"),
    ],
)
def test_a_clue_is_worded_with_its_numbers_and_cells(constraint, name, words):
    assert (clue_name(BOARD, constraint), clue_in_words(BOARD, constraint)) == (name, words)


@pytest.mark.parametrize(
    ("colour", "fill", "name"), [("white", "#ffffff", "white dot"), ("red", "#ff0000", "consecutive pair")]
)
def test_only_a_white_dot_is_called_one(colour, fill, name):
    dot = shape((0.5, 1), 0.25, fill, rounded=True, borderColor="#000000")
    puzzle = load(
        native(rules=f"Normal sudoku rules apply. Digits joined by a {colour} dot are consecutive.", overlays=[dot])
    )
    assert [clue_in_words(puzzle, it) for it in puzzle.constraints_of("difference")] == [f"{name} at r1c1 r1c2"]


def test_lines_of_script_go_by_their_sentence():
    sentence = "Every 2x2 square contains at least one odd digit."
    puzzle = load(native(rules=f"Normal sudoku rules apply. {sentence}"))
    assert [(clue_name(puzzle, it), clue_in_words(puzzle, it)) for it in puzzle.formulas] == [
        ("rule of this puzzle", f'rule "{sentence}"')
    ]
    nests = padcheck.load(FIXTURES / "nests.link", script=FIXTURES / "nests.rules")
    block = nests.constraints_of("script")[0]
    assert clue_in_words(nests, block).startswith(f'rule "{block["sentence"][:40]}')
    assert clue_in_words(nests, block).endswith(f"in line {block['line']} of the script")


def test_every_kind_of_ours_has_a_name_for_any_of_its_clues():
    rulesets = padcheck.load(FIXTURES / "nests.link").registry.rulesets
    for kind in (*CATALOGUE.values(), *(rule.kind for ruleset in rulesets for rule in ruleset.rules)):
        assert kind_in_words(kind) == kind.names[-1].noun
        assert jargon_in(kind_in_words(kind)) == []


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["clue"]["kind"])
def test_no_clue_of_the_catalogue_is_worded_with_an_internal_name(example):
    puzzle, _ = set_up(example, example["right"][0])
    assert jargon_in(clue_in_words(puzzle, puzzle.constraints[-1])) == []


def plugged(**fields):
    kind = Kind("mine:step_line", "line", "It has steps.", (Param("least_step", "number", "the step"),), **fields)
    return kind, Ruleset("mine", (Rule(kind, lambda grid, clue: ()),))


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ((), "mine step line with least step 2 at r1c1 r1c2"),
        ((Name("stair", "of {least_step}"),), "stair of 2 at r1c1 r1c2"),
    ],
)
def test_a_plug_in_may_name_its_kind_and_need_not(names, words):
    kind, ruleset = plugged(names=names)
    puzzle = bare(2, 2, (1, 2), registry=Registry([ruleset]))
    assert list(faults_of(ruleset)) == []
    assert clue_in_words(puzzle, kind.make(["r1c1", "r1c2"], least_step=2)) == words


@pytest.mark.parametrize("names", [Name("stair"), ("stair",), (Name("stair", "of {step}"),), (Name("stair", when=3),)])
def test_a_name_that_cannot_work_is_refused_as_its_plug_in_loads(names):
    assert "Name" in next(faults_of(plugged(names=names)[1]))


def test_layers():
    assert list(map(layer_in_words, ["schrodinger", "dark_cells", "loop"])) == ["second digit", "dark cells", "loop"]
