"""What a script claims, what it replaces, and what stays unrecognized."""

import json
from pathlib import Path

import pytest
from drawn import GREY, cage, disc, line, ring
from founding import link
from loaded import NORMAL, NOVEL, load, load_document, small
from scripted import CIRCLES, GRID, LINES, kinds, left, scripted, with_marks

import padcheck
from padcheck.converter.link import lz
from padcheck.schemas.puzzle.script import UNWORDED

LINE_BLOCK = 'with rule("holds a secret"):\n    for line in lines("grey"):\n        assert sum(line) == 6\n'
CIRCLE_BLOCK = 'with rule("knows its place"):\n    for c in circles():\n        assert c == 2 * c.row\n'
SUMS, NO_REPEATS = "Digits in a cage sum to the small clue.", "Digits may not repeat in a cage."


def keyed(**keys):
    grid = [[{} for _ in range(4)] for _ in range(4)]
    return "https://www.f-puzzles.com/?load=" + lz.compress(json.dumps({"size": 4, "grid": grid, **keys}))


def test_a_block_claims_its_sentence_and_the_marks_that_it_selects():
    assert left(with_marks(script=LINE_BLOCK)) == [CIRCLES, "white circle at r2c2"]
    puzzle = with_marks(script=LINE_BLOCK + CIRCLE_BLOCK)
    assert puzzle.understood
    (reading,) = (reading for reading in puzzle.readings if reading.sentence == LINES)
    assert (reading.marks, reading.constraints) == (("grey line at r1c1 r1c2 r1c3",), (f'script line 1 "{LINES}"',))


def test_a_script_that_leaves_something_out_never_gives_correct():
    report = padcheck.verify(with_marks(script=LINE_BLOCK), GRID)
    assert (report.verdict, [item.text for item in report.unchecked]) == (
        "unverified",
        [CIRCLES, "white circle at r2c2"],
    )


def test_an_assert_outside_any_block_adds_a_rule_and_claims_nothing():
    puzzle = with_marks(script='assert sum(lines("grey")[0]) == 6')
    assert (kinds(puzzle), left(puzzle)) == (["script"], left(with_marks()))


def test_a_block_claims_marks_that_were_selected_before_it():
    script = 'grey = lines("grey")\nwith rule("secret"):\n    assert sum(grey[0]) == 6\n' + CIRCLE_BLOCK
    assert with_marks(script=script).understood


def test_flavour_and_decoration_claim_without_a_rule():
    puzzle = with_marks(script='flavour("secret", "knows its place")\ndecoration(lines(), circles())')
    assert (puzzle.understood, kinds(puzzle), padcheck.count(puzzle).solutions) == (True, [], 288)


def test_one_block_may_state_several_sentences():
    assert left(with_marks(script='with rule("secret", "place"):\n    assert lines()[0][0] < circles()[0]')) == []
    assert left(with_marks(script=f'with rule("{LINES} {CIRCLES}"):\n    assert lines()[0][0] < circles()[0]')) == []


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ('\nwith rule("a wombat"):\n    pass', "line 2, column 1: no sentence of the rules holds"),
        ('flavour("a")', "line 1, column 1: 2 sentences of the rules hold"),
        ('x = lines("red")', "line 1, column 5: this selector finds nothing; those of that shape are grey"),
        ("cages()", "the shapes in the picture are circle and line"),
        ('marks("circel")', "did you mean `circle`?"),
        ("decoration([r1c1])", "a mark is needed here, not a cell"),
        ('if r1c1 == 4:\n    overrule("columns")', "`overrule` holds for the whole puzzle"),
        ('if r1c1 == 4:\n    flavour("secret")', "`flavour` holds for the whole puzzle"),
        ("decoration(line for line in lines() if r1c1 == 4)", "`decoration` holds for the whole puzzle"),
        ("if r1c1 == 4:\n    def value(c): return 1", "`value` is defined for the whole puzzle"),
        ("def value(c): return 1\ndef value(c): return 2", "line 2, column 1: `value` is defined on line 1 too"),
        ("k = 2\ndef value(c): return k * c\nfor k in range(2): pass", "a name that later stands for something else"),
        ('shading("s", rows[0])\nshading("s", rows[1])', "another layer named s"),
        ("r1c1 == 1", "put `assert` before it"),
        ("renban(lines()[0])", "put `assert` before it"),
        ("drawn_regions()", "put `assert` before it"),
        ('assert (r1c1 == 2, "m")', "a tuple of conditions is always true"),
        ("assert (c == 2 for c in cells)", "a generator of conditions is always true"),
        ("assert anti_knight", "a function is always true"),
        ('overrule("colums")', "did you mean `columns`?"),
    ],
)
def test_claiming_what_is_not_there_is_a_mistake(script, words):
    with pytest.raises(padcheck.PadcheckError) as error:
        with_marks(script=script)
    assert words in str(error.value)


def test_a_block_replaces_what_the_grammar_made_of_its_sentence():
    rules, drawing = f"{NORMAL} Digits on a grey line are odd.", {"lines": [line("r1c1 r2c3", GREY)]}
    assert kinds(scripted(None, rules, **drawing)) != []
    puzzle = scripted('with rule("are odd"):\n    assert all(c % 2 == 0 for c in lines()[0])', rules, **drawing)
    assert (kinds(puzzle), padcheck.verify(puzzle, "2143/3421/1234/4312").verdict) == (["script"], "correct")


def test_marks_of_a_replaced_sentence_are_open_unless_the_block_selects_them():
    puzzle = with_marks(f"{NORMAL} {SUMS}", script='with rule("sum to"):\n    assert r3c1 + r3c2 == 3')
    assert 'cage "3" at r3c1 r3c2' in " ".join(left(puzzle))


@pytest.mark.parametrize(("words", "stays"), [("sum to", "no_repeats"), ("not repeat", "sum_cage")])
def test_of_two_sentences_that_made_one_clue_the_other_stands(words, stays):
    rules = f"{NORMAL} {SUMS} {NO_REPEATS}"
    assert kinds(with_marks(rules)) == ["killer_cage"]
    assert kinds(with_marks(rules, script=f'with rule("{words}"):\n    assert cages()[0][0] > 1')) == sorted(
        ["script", stays]
    )


def test_decoration_takes_marks_from_a_sentence_that_stands():
    lines = [line("r1c1 r1c2", "#67f067"), line("r4c1 r4c2", "#67f067")]
    rules = f"{NORMAL} Adjacent digits on a green line differ by at least 2."
    puzzle = scripted("decoration(lines(at=r4c1))", rules, lines=lines)
    assert [str(clue) for clue in puzzle.constraints_of("whisper")] == ["whisper r1c1 r1c2 difference=2"]
    assert puzzle.understood


def test_a_block_overrules_the_keys_of_just_the_marks_that_it_selects():
    cages = [{"cells": ["R1C1", "R1C2"], "value": "3"}, {"cells": ["R4C1", "R4C2"], "value": "7"}]
    puzzle = padcheck.load(keyed(killercage=cages), script="with rule():\n    assert sum(cages(text=7)[0]) != 7")
    assert [str(clue) for clue in puzzle.constraints_of("killer_cage")] == ["killer_cage r1c1 r1c2 sum=3"]
    assert puzzle.understood
    assert puzzle.warnings == (
        'the script replaces what the editor\'s entry "killercage" says of the clues that it selects',
    )


def test_pairwise_follows_the_branches_of_a_line():
    lines = [line("r2c1 r2c2 r2c3", GREY), line("r2c2 r3c2", GREY)]
    scripts = "assert all(abs(a - b) >= 2 for a, b in pairwise(lines()[0]))", "assert whisper(lines()[0], 2)"
    assert [padcheck.count(scripted(script, lines=lines)).solutions for script in scripts] == [36, 36]


def test_a_block_can_name_a_key_that_no_reader_knows():
    source = keyed(wombat=[{"cells": ["R1C1"]}])
    assert not padcheck.load(source).understood
    assert padcheck.load(source, script='with rule("wombat"):\n    assert r1c1 == 1').understood


def test_rows_columns_and_boxes_stay_until_they_are_overruled():
    assert padcheck.count(scripted('flavour("Normal sudoku")')).solutions == 288
    latin = scripted('overrule("region")')
    assert (padcheck.count(latin).solutions, latin.understood) == (576, True)
    assert padcheck.count(padcheck.load(padcheck.export(latin))).solutions == 576
    assert left(padcheck.load(padcheck.export(latin), script="assert r1c1 == 1")) == ["region (overruled)"]


def test_a_layer_goes_with_the_ruleset_that_a_script_replaces():
    fixtures = Path(__file__).parents[3] / "fixtures"
    assert padcheck.load(fixtures / "time-war.link", script="assert r1c1 > 0").layers != ()
    assert padcheck.load(fixtures / "time-war.link", script=fixtures / "time-war.rules").layers == ()


def test_a_script_may_set_the_digits():
    puzzle = scripted("use_digits(range(4))\nassert r1c1 == 0 and sum(digits) == 6")
    assert (puzzle.digit_set, padcheck.count(puzzle).solutions) == ((0, 1, 2, 3), 72)


def test_the_stored_solution_gives_a_script_no_digits():
    assert scripted('flavour("wombat")', f"{NORMAL} {NOVEL}", solution="0123/2301/1032/3210").digit_set == (1, 2, 3, 4)


def test_a_block_replaces_a_reading_by_convention():
    drawing = small("") | {"underlays": [disc("r1c1")]}
    assert load(drawing).by_convention
    puzzle = load(drawing, script="with rule():\n    assert circles()[0] == 2")
    assert (puzzle.by_convention, puzzle.understood, kinds(puzzle)) == (False, True, ["script"])


def test_of_two_marks_with_one_label_the_other_stays_open():
    drawing = {"overlays": [ring("r2c2", 0.9), ring("r2c2", 0.5)]}
    assert left(scripted('decoration(circles(size="small"))', **drawing)) == ["white circle at r2c2"]
    assert left(scripted("decoration(circles())", **drawing)) == []


def test_a_script_applies_to_a_puzzle_file_as_to_its_link():
    script = LINE_BLOCK + CIRCLE_BLOCK
    assert load_document(with_marks().to_json(), script=script) == with_marks(script=script)


def test_another_script_gives_up_the_claims_of_the_stored_one():
    stored = with_marks(script=LINE_BLOCK + CIRCLE_BLOCK).to_json()
    for puzzle in (load_document(stored, script=LINE_BLOCK), load_document(stored | {"script": LINE_BLOCK})):
        assert (left(puzzle), len(puzzle.constraints_of("script"))) == ([CIRCLES, "white circle at r2c2"], 1)


def test_the_digits_of_an_earlier_script_are_not_taken_on_trust():
    stored = scripted("use_digits(range(4))").to_json()
    assert (left(load_document(stored)), left(load_document(stored, script="pass"))) == ([], ["digits (overruled)"])


@pytest.mark.parametrize("script", ["def value(c): return 2 * c", 'overrule("rows")', "assert drawn_regions()"])
def test_an_export_says_that_its_script_does_what_no_sentence_says(script):
    address = padcheck.export(scripted(script), "sudokupad")
    assert padcheck.load(address).understood
    assert UNWORDED in left(padcheck.load(address, script='flavour("Normal")'))


def test_only_the_scripts_own_value_lets_a_cage_hold_more_than_its_digits():
    scripts = "def value(c): return 2 * c", "def helper():\n    def value(c): return 2 * c"
    puzzles = (scripted(script, f"{NORMAL} {SUMS}", cages=[cage("r1c1 r1c2", value="14")]) for script in scripts)
    assert [puzzle.understood for puzzle in puzzles] == [True, False]


@pytest.mark.parametrize("script", [LINE_BLOCK, 'with rule("secret"):\n    def value(c): return 2 * c'])
def test_a_file_that_has_lost_its_script_is_refused(script):
    stored = with_marks(script=script).to_json()
    del stored["script"]
    with pytest.raises(padcheck.PadcheckError, match="mistake at script: it is missing"):
        load_document(stored)


def test_a_file_written_by_hand_may_hold_a_script():
    document = {"schema_version": 1, "rows": 2, "cols": 2, "constraints": [], "script": "assert sum(cells) == 5"}
    assert padcheck.count(load_document(document)).solutions == 4


def test_stored_marks_decide_and_not_the_picture():
    stored = with_marks(script=LINE_BLOCK + CIRCLE_BLOCK).to_json()
    assert padcheck.count(load_document(stored | {"picture": None})) == padcheck.count(load_document(stored))


@pytest.mark.parametrize("to", ["json", "sudokupad"])
@pytest.mark.parametrize("script", [LINE_BLOCK + CIRCLE_BLOCK, LINE_BLOCK, 'p = loop("loop")\nassert p[r1c1]'])
def test_an_export_comes_back_with_its_script(to, script):
    puzzle = with_marks(script=script)
    back = padcheck.load(padcheck.export(puzzle, to), offline=True)
    assert (back.script, back.constraints, back.layers, left(back)) == (
        puzzle.script,
        puzzle.constraints,
        puzzle.layers,
        left(puzzle),
    )
    assert "the script" in back.supplied
    assert padcheck.load(padcheck.export(back, to), offline=True) == back


def test_a_link_that_was_edited_since_loses_its_script_and_says_so():
    address = padcheck.export(scripted("assert r1c1 == 1"), "sudokupad")
    document = json.loads(lz.decompress(address.partition("/scl")[2].replace("%2F", "/").replace("%2B", "+")))
    document["cages"] = [cage("r1c1 r1c2")]
    edited = padcheck.load(link(document), offline=True)
    assert edited.script is None
    assert "Further rules apply, which only this puzzle's padcheck script states." in left(edited)


@pytest.mark.parametrize("script", ["assert r1c1 == 1", "def value(c):\n    return 2 * c.digit"])
def test_an_export_to_fpuzzles_lists_the_script_as_lost(script):
    puzzle = scripted(script)
    with pytest.raises(padcheck.PadcheckError, match="would lose something: the script"):
        padcheck.export(puzzle, "fpuzzles", strict=True)
    assert not padcheck.load(padcheck.export(puzzle, "fpuzzles"), offline=True).understood
