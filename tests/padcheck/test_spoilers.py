"""Nothing hidden shows until it is asked for: puzzles that differ only in what is hidden give the same output."""

import json
import re
from random import Random

import pytest
from drawn import cage, disc, line, text
from founding import link
from loaded import CAGES, NORMAL, NOVEL, OTHER, SOLVED, load, load_document, run, small
from native_links import replay_of
from secret_twins import BOARD, fog_twins, grid_of, liar_twins

import padcheck
from padcheck.converter.render.svg import render_svg
from padcheck.converter.render.text import render_text
from padcheck.spoilers import CODE_UNDER_FOG, HELD_BACK, as_shown, fogged

BLANK = "." * 16
LAST_BOX = {"foglight": [[2, 2], [2, 3], [3, 2], [3, 3]]}


def grids(seed, solution):
    """Blank, right so far, partly wrong, full with two rows exchanged, and full of one digit."""
    random = Random(seed)
    some = random.sample(BOARD.cells, random.randint(1, 30))
    exchanged = {cell: solution[cell._replace(row={1: 2, 2: 1}.get(cell.row, cell.row))] for cell in BOARD.cells}
    wrong = {cell: random.randint(1, 6) for cell in some[:5]}
    return map(grid_of, ({}, {cell: solution[cell] for cell in some}, wrong, exchanged, dict.fromkeys(BOARD.cells, 1)))


def told(puzzle, grid, **options):
    """The verdict, and all else that a report shows."""
    report = padcheck.verify(puzzle, grid, prove=False, **options)
    verdict = report.verdict, report.rests_on, any(it.code == "under_fog" for it in report.suspected)
    return verdict, (report.to_json(), render_text(puzzle, report), render_svg(puzzle, report), report._repr_html_())


def printed(capsys, document, *flags):
    commands = (["explain"], ["explain", "--json"], ["convert", "--to", "svg"], ["convert", "--to", "text"])
    texts = [repr(run(capsys, name, link(document), *more, *flags)) for name, *more in commands]
    return [re.sub(r'\d+ marks? (is|are) hidden|"marks_under_fog": \d+', "", each) for each in texts]


def assert_reports_are_alike(seed, first, second, solution, **asking):
    compared = 0
    for grid in grids(seed, solution):
        (verdict, shown), (other_verdict, other) = told(first, grid), told(second, grid)
        if verdict == other_verdict:
            assert shown == other
            compared += 1
    assert compared >= 2
    blank = grid_of({})
    assert told(first, blank, **asking) != told(second, blank, **asking)


@pytest.mark.parametrize("seed", range(60))
def test_what_lies_under_fog_changes_no_output(seed, capsys):
    *documents, solution = fog_twins(seed)
    first, second = map(load, documents)
    assert_reports_are_alike(seed, first, second, solution, lift_fog=True)
    assert as_shown(first).to_json() == as_shown(second).to_json()
    assert as_shown(first).understood == first.understood
    assert first._repr_html_() == second._repr_html_()
    assert printed(capsys, documents[0]) == printed(capsys, documents[1])
    assert padcheck.export(first, "svg", lift_fog=True) != padcheck.export(second, "svg", lift_fog=True)


@pytest.mark.parametrize("seed", range(30))
def test_which_cages_lie_changes_no_output(seed, capsys):
    *documents, solution = liar_twins(seed)
    first, second = map(load, documents)
    assert_reports_are_alike(seed, first, second, solution, reveal=True)
    assert told(first, grid_of({}), lift_fog=True) == told(second, grid_of({}), lift_fog=True)
    assert as_shown(first, lift_fog=True).to_json() == as_shown(second, lift_fog=True).to_json()
    assert printed(capsys, documents[0], "--lift-fog") == printed(capsys, documents[1], "--lift-fog")


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("twins", [fog_twins, liar_twins])
def test_holding_back_changes_no_verdict(twins, seed):
    document, _, solution = twins(seed)
    puzzle = load(document)
    for grid in (*grids(seed, solution), grid_of(solution)):
        held, whole = (padcheck.verify(puzzle, grid, reveal=reveal) for reveal in (False, True))
        assert (held.verdict, held.exit_code, held.proof) == (whole.verdict, whole.exit_code, whole.proof)
        assert (bool(held.violations), bool(held.unchecked)) == (bool(whole.violations), bool(whole.unchecked))
        notes = [warning for warning in held.warnings if warning.startswith(HELD_BACK)]
        assert len(notes) == (held.verdict != "correct")
        assert held.verdict != "correct" or held.to_json() == whole.to_json()


def test_a_wrong_grid_is_told_what_is_in_sight_and_how_to_see_the_rest(capsys):
    drawing = small(CAGES, "..3./..../..../....", cage=3) | LAST_BOX
    exit_code, out, err = run(capsys, "verify", link(drawing), "44../..../..../....", "--json")
    assert (exit_code, {item["rule"] for item in json.loads(out)["violations"]}) == (1, {"rows", "region"})
    assert "warning: held back: what lies under fog, which --lift-fog or --reveal shows\n" in err
    puzzle, grid = load(drawing), "..4./..../..../...."
    assert [(it.code, it.cells) for it in padcheck.verify(puzzle, grid).violations] == [("under_fog", ())]
    assert (
        json.loads(run(capsys, "verify", link(drawing), grid, "--json", "--lift-fog")[1])["violations"][0]["code"]
        == "given_changed"
    )


def test_a_batch_holds_back_the_same():
    record = {"source": link(small(CAGES, cage=3) | LAST_BOX), "answer": "34../..../..../...."}
    results = [next(padcheck.batch([record], offline=True, jobs=1, reveal=it))["result"] for it in (False, True)]
    assert [result["violations"][0]["rule"] for result in results] == ["fog", "killer_cage"]


def test_clues_that_clash_under_fog_are_not_named():
    puzzle = load(small(CAGES, "3.../..../..../....", cage=3) | LAST_BOX)
    held, lifted = (json.dumps(padcheck.verify(puzzle, OTHER, lift_fog=it).to_json()) for it in (False, True))
    assert ("the given 3" in held, "killer_cage" in held, "the given 3" in lifted) == (False, False, True)


def test_a_reason_names_no_clue_under_fog():
    puzzle = load(small(CAGES, cage="Q") | LAST_BOX)
    (sentence, _), (shown, _) = puzzle.unrecognized, as_shown(puzzle).unrecognized
    assert ("r1c1" in sentence.reason, "r1c1" in shown.reason, shown.text) == (True, False, sentence.text)
    assert "r1c1" not in padcheck.count(load(small(cage=3) | LAST_BOX)).reason


def test_a_warning_names_no_cell_under_fog(capsys):
    document = load(small() | LAST_BOX).to_json() | {"warnings": ["the pill at r1c1", "the pill at r4c4"]}
    warned = [run(capsys, command, json.dumps(document))[2] for command in ("explain", "count", "solve")]
    assert [("r1c1" in err, "r4c4" in err) for err in warned] == [(False, True), (False, True), (True, True)]
    assert run(capsys, "verify", json.dumps(document), BLANK)[2].count("pill") == 1


def test_a_missing_dot_under_fog_is_a_clue_too():
    rules = f"{NORMAL} Digits separated by a white dot are consecutive. All white dots are given."
    dots = [disc((row, col), 0.25, "#ffffff", borderColor="#000000") for row, col in ((0.5, 1), (3.5, 3))]
    puzzle = load(small(rules) | LAST_BOX | {"overlays": dots})
    assert [str(clue) for clue in as_shown(puzzle).constraints if clue.kind.startswith("negative")] == [
        "negative_difference difference=1 marked=[[r4c3,r4c4]]"
    ]
    reports = [padcheck.verify(puzzle, grid, prove=False) for grid in ("..12/..../..../....", "..../..../..12/....")]
    assert [report.violations[0].rule for report in reports] == ["fog", "negative_difference"]


@pytest.mark.parametrize(("lights", "rule"), [([[0, 1]], "sandwich"), ([[row, 1] for row in range(1, 5)], "fog")])
def test_an_outside_clue_is_where_it_is_written(lights, rule):
    drawing = small(f"{NORMAL} Clues outside the grid give the sum of the digits between the 1 and the 4.")
    drawing["cells"] = [[{}] * 5] * 5
    drawing["regions"] = [[[row + 1, col + 1] for row, col in region] for region in drawing["regions"]]
    puzzle = load(drawing | {"overlays": [text((0.5, 1.5), "5")], "foglight": lights})
    assert padcheck.verify(puzzle, "1.../4.../2.../3...").violations[0].rule == rule


def test_a_code_does_not_point_at_clues_under_fog():
    puzzle = load(small(f"{NORMAL} {NOVEL}") | LAST_BOX | {"underlays": [disc("r1c2"), disc("r4c4")]})
    circled = "The digits in circles, in reading order"
    held = padcheck.verify(puzzle, SOLVED, instruction=circled, expect="12")
    assert (held.code, held.code_note, held.exit_code) == (None, f"no code: {CODE_UNDER_FOG}", 1)
    assert padcheck.verify(puzzle, SOLVED, instruction=circled, lift_fog=True).code.text == "21"
    assert padcheck.verify(puzzle, SOLVED, instruction="Row 2").code.text == "3412"
    code = padcheck.solution_code(puzzle, SOLVED, circled)
    assert (code.text, code.cells) == ("21", ())
    with pytest.raises(padcheck.PadcheckError, match="under fog"):
        padcheck.solution_code(puzzle, BLANK, circled)


@pytest.mark.parametrize(
    ("actions", "digits"),
    [("", "..../..../..43/..21"), ("I0 B2", "2.../..../..43/..21"), ("I0 B1", "12../34../..43/..21")],
)
def test_a_replay_has_only_the_givens_that_its_player_saw(actions, digits):
    puzzle = load(small(givens=SOLVED, solution=SOLVED) | LAST_BOX)
    report = padcheck.verify(puzzle, replay_of(actions))
    assert (str(report.answer), report.verdict == "correct") == (digits.replace("/", "\n"), False)


def test_a_finished_replay_needs_no_given_that_stayed_dark():
    puzzle = load(small(givens=f".{SOLVED[1:]}", solution=SOLVED) | LAST_BOX)
    assert padcheck.verify(puzzle, replay_of("I0 B1")).verdict == "correct"


def test_the_empty_cells_of_the_stored_solution_are_open_like_any_other():
    document = load(small(NOVEL)).to_json()
    stored = [[None, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]
    puzzle = load_document(document | {"solution": stored, "empty_cells": ["r1c1"]})
    assert [len(padcheck.verify(puzzle, BLANK, reveal=it).open_cells) for it in (False, True)] == [16, 15]
    assert padcheck.export(puzzle, "text").count("·") == 16


def test_digits_that_only_the_stored_solution_tells_are_not_listed():
    puzzle = load(small(NOVEL, solution=SOLVED.translate(str.maketrans("1234", "2579"))))
    assert (puzzle.digit_set, as_shown(puzzle).digit_set) == ((2, 5, 7, 9), tuple(range(1, 10)))
    assert [len(padcheck.verify(puzzle, f"1{BLANK[1:]}", reveal=it).suspected) for it in (False, True)] == [0, 1]


def test_a_script_keeps_only_the_marks_in_sight():
    drawing = small(f"{NORMAL} {NOVEL}") | LAST_BOX | {"lines": [line("r1c1 r1c2")], "cages": [cage("r4c3 r4c4")]}
    script = 'with rule("wombat"):\n    for each in lines() + cages():\n        assert sum(each) == 3'
    puzzle = load(drawing, script=script)
    assert [mark.shape for mark in as_shown(puzzle).script.marks] == ["cage"]
    reports = [padcheck.verify(puzzle, grid) for grid in ("34../..../..../....", "..../..../..../..34")]
    assert [report.violations[0].rule for report in reports] == ["fog", "script"]


def test_a_puzzle_without_fog_shows_all_but_its_solution_and_message():
    puzzle = load(small(CAGES, "1.../..../..../....", SOLVED, cage=3, msgcorrect="Well done"))
    assert fogged(puzzle) == frozenset()
    assert as_shown(puzzle).to_json() == puzzle.to_json() | {"solution": None, "completion_message": ""}
