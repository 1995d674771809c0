"""What a report, a proof and lint say of a puzzle with a script."""

import json
import pickle
from pathlib import Path

import jsonschema
import pytest
from drawn import cage
from loaded import NORMAL, NOVEL, load_document
from scripted import CIRCLES, GRID, scripted, with_marks

import padcheck

SWEEPER = f"""flavour("secret")
decoration(lines())
with rule("{CIRCLES}"):
    for c in circles():
        odd = sum(n.digit % 2 for n in neighbours(c))
        assert c == odd, f"{{c}} is {{c.digit}}, but {{odd}} of its neighbours are odd"
"""


def violations(script, grid=GRID, **options):
    report = padcheck.verify(scripted(script, **options), grid, prove=False)
    return [(each.message.rpartition(" (line")[0], " ".join(map(str, each.cells))) for each in report.violations]


def test_a_violation_cites_the_sentence_the_line_the_cells_and_the_numbers():
    report = padcheck.verify(with_marks(script=SWEEPER), GRID)
    (violation,) = report.to_json()["violations"]
    assert violation == {
        "rule": "script",
        "code": "assert_failed",
        "cells": ["r1c2", "r2c1", "r2c2", "r2c3", "r3c2"],
        "message": f'r2c2 is 4, but 3 of its neighbours are odd (line 6 of the script, for "{CIRCLES}")',
        "sentence": CIRCLES,
        "line": 6,
    }
    assert (report.verdict, report.rests_on, report.puzzle.supplied) == (
        "incorrect",
        ("rules", "script"),
        ("the script",),
    )
    jsonschema.validate(
        report.to_json(), json.loads((Path(padcheck.__file__).parent / "schemas/report.schema.json").read_text())
    )


@pytest.mark.parametrize(
    ("script", "message", "cells"),
    [
        ("assert r1c1 == 2", "r1c1 is 1, not 2", "r1c1"),
        (
            "assert r1c3 == r1c1 + r2c1",
            "r1c3 is 3, but r1c1 + r2c1 is 4, with 1 at r1c1 and 3 at r2c1",
            "r1c1 r1c3 r2c1",
        ),
        (
            "total = r1c1 + r1c2\nassert total > 3",
            "`total > 3` is false: total is 3, with 1 at r1c1 and 2 at r1c2",
            "r1c1 r1c2",
        ),
        ("assert all(c < 4 for c in rows[1])", "`c < 4` is false: r2c2 is 4", "r2c2"),
        ("assert r1c1 == 2, 'the corner is even'", "the corner is even: r1c1 is 1, not 2", "r1c1"),
        (
            "assert sum(rows[0][:r1c2]) == 5",
            "sum(rows[0][:r1c2]) is 3, not 5, with 1 at r1c1 and 2 at r1c2",
            "r1c1 r1c2",
        ),
        ("assert sum(c for c in [r1c1]) == 2 * r1c2", "r1c1 is 1, but 2 * r1c2 is 4, with 2 at r1c2", "r1c1 r1c2"),
        ("assert any(c > 9 for c in cells)", "`any(c > 9 for c in cells)` is false", ""),
        ("assert r1c1 in [3, 4]", "`r1c1 in [3, 4]` is false, with 1 at r1c1", "r1c1"),
        ("for c in [r1c1]:\n    assert c == 2, f'{c} is off'", "r1c1 is off", "r1c1"),
        ("assert rows[0][r1c4] > 0", "the index is out of range: 4 at r1c4", "r1c4"),
        ("assert 12 // (r1c1 - 1) > 99", "it divides by zero: 1 at r1c1", "r1c1"),
        ("if r1c1 == 1:\n    assert False", "`False` is false, with 1 at r1c1", "r1c1"),
        ("assert difference(r1c1, r1c3)", "1 at r1c1 and 3 at r1c3 differ by 2, not 1", "r1c1 r1c3"),
        (
            "assert not difference(r1c1, r1c2)",
            "the pair with a difference holds on r1c1 and r1c2, with 1 at r1c1 and 2 at r1c2",
            "r1c1 r1c2",
        ),
        (
            "assert distinct([r1c1, r1c2, r2c3])",
            "`distinct([r1c1, r1c2, r2c3])` is false, with 1 at r1c1 and 1 at r2c3",
            "r1c1 r2c3",
        ),
        ("assert r1c1 == 2, 'a\\x1b[m'", "a\\x1b[m: r1c1 is 1, not 2", "r1c1"),
    ],
)
def test_a_break_is_told_with_its_numbers(script, message, cells):
    assert violations(script) == [(message, cells)]


@pytest.mark.parametrize("script", ["\ufeffif 1:\r\n    assert r1c1 == 2", "  if 1:\n  \xa0\xa0assert\xa0r1c1 == 2"])
def test_a_script_may_come_from_windows_or_a_web_page(script):
    assert violations(script) == [("r1c1 is 1, not 2", "r1c1")]


def test_every_break_is_reported_and_not_only_the_first():
    assert [cells for _, cells in violations("for c in rows[0]:\n    assert c < 3")] == ["r1c3", "r1c4"]


@pytest.mark.parametrize(
    ("script", "grid", "is_broken"),
    [
        ("assert sum(rows[0][:3]) == 6", "4.../..../..../....", False),
        ("assert sum(rows[0][:3]) == 6", "42../..../..../....", True),
        ("assert r1c1 * 3 == r1c2 * 2", "1.../..../..../....", True),
        ("assert r1c1 * 3 == r1c2 * 2", "2.../..../..../....", False),
        ("assert distinct(r1c1, r2c3, r3c2)", "1.../..1./..../....", True),
        ("assert connected(c for c in cells if c > 2)", "41../2.../..../...4", True),
        ("assert connected(c for c in cells if c > 2)", "41../..../..../...4", False),
        ("x = unknown(digits)\nassert r1c1 == x and r2c3 == x and r4c4 > 0", "1.../..2./..../....", True),
    ],
)
def test_a_partial_answer_breaks_only_what_no_filling_could_mend(script, grid, is_broken):
    assert padcheck.verify(scripted(script), grid, prove=False).verdict == ("incorrect" if is_broken else "incomplete")


def test_a_digit_that_the_puzzle_lacks_is_reported_as_that():
    report = padcheck.verify(scripted("assert rows[0][r1c1 - 1] > 0"), "9234/3412/2143/4321", prove=False)
    assert [violation.code for violation in report.violations] == ["digit_out_of_range"]


def test_hidden_numbers_make_no_second_solution_and_are_found_for_a_check():
    script = "x = unknown(range(50))\ny = unknown(range(50))\nassert r1c1 + r1c2 == x\nassert r4c1 + r4c2 == x + 4 <= y"
    puzzle = scripted(script)
    assert padcheck.count(puzzle).solutions == 16
    assert padcheck.verify(puzzle, GRID).verdict == "correct"
    (violation,) = padcheck.verify(puzzle, "3412/1234/2143/4321").violations
    assert (violation.code, violation.line) == ("no_unknowns", 4)


def test_hidden_numbers_that_are_not_found_in_time_leave_the_answer_unverified():
    report = padcheck.verify(scripted("assert unknown(digits) == r1c1"), GRID, time_limit=1e-9, prove=False)
    assert (report.verdict, [item.text for item in report.unchecked]) == ("unverified", ["the script's unknowns"])


def test_givens_stay_the_setters_while_the_solver_tries_others():
    puzzle = scripted(
        's = shading("s")\nassert all(s[c] == (c in givens) for c in cells)', givens="1.../..../..../...1"
    )
    assert ["".join(row) for row in padcheck.verify(puzzle, GRID).answer.layers["s"]] == [
        "#...",
        "....",
        "....",
        "...#",
    ]


def test_a_script_that_leaves_a_link_no_solution_is_doubted_and_not_the_answer():
    puzzle = scripted("assert r1c1 == r1c2.digit")
    report = padcheck.verify(puzzle, GRID)
    assert (report.verdict, report.proof, len(report.suspected)) == ("unverified", "none", 1)
    assert "the rule in line 1 of the script is impossible" in report.reason
    assert padcheck.verify(load_document(puzzle.to_json()), GRID).verdict == "incorrect"


def test_a_block_that_the_stored_solution_breaks_is_set_aside():
    report = padcheck.verify(
        scripted('with rule("wombat"):\n    assert r1c1 == 2', f"{NORMAL} {NOVEL}", solution=GRID), GRID
    )
    assert (report.verdict, report.rests_on) == ("correct", ("stored solution",))
    assert [item.text for item in report.unchecked] == [f'rule "{NOVEL}" in line 1 of the script']


def test_two_scripts_on_one_puzzle_share_no_proof():
    one, several = (
        scripted(script, givens="1.../..../..../....") for script in ("assert r1c1 == 2", "assert r1c1 == 1")
    )
    assert [padcheck.verify(puzzle, GRID).proof for puzzle in (one, several)] == ["none", "multiple"]


def test_a_puzzle_with_a_script_can_go_to_another_process():
    puzzle = pickle.loads(pickle.dumps(with_marks(script=SWEEPER)))
    assert padcheck.verify(puzzle, GRID).violations[0].line == 6


@pytest.mark.parametrize("givens", ["12../..1./.1.3/....", "1.../..../..../...."], ids=["unique", "several"])
def test_lint_notes_a_block_that_changes_no_solution(givens):
    script = "assert r4c1 == 4 and r1c3 == 3\nassert sum(rows[0]) == 10"
    findings = padcheck.lint(scripted(script, givens=givens)).findings
    assert [finding.message for finding in findings if finding.code == "block_not_needed"][-1].count("line 2 ") == 1
    assert sum(finding.code == "block_not_needed" for finding in findings) == 1


@pytest.mark.parametrize(
    ("body", "is_idle"),
    [
        ("pass", True),
        ("for c in []:\n        assert c == 1", True),
        ("def helper(c): return c == 1", True),
        ("corner = r1c1\nassert corner == 1", False),
        ("def value(c): return 2 * c", False),
    ],
)
def test_lint_notes_a_block_that_says_nothing(body, is_idle):
    findings = padcheck.lint(scripted(f'with rule("wombat"):\n    {body}', f"{NORMAL} {NOVEL}")).findings
    assert any("line 1 of the script can never fail" in finding.message for finding in findings) == is_idle


def test_a_rulesets_clues_cannot_go_by_hidden_values():
    with pytest.raises(padcheck.PadcheckError, match="a ruleset's rules cannot be checked"):
        script = "k = unknown([1, 2])\ndef value(c): return k * c"
        padcheck.load(Path(__file__).parents[3] / "fixtures/time-war.link", script=script)


def test_lint_does_not_call_the_block_idle_that_draws_the_regions():
    findings = padcheck.lint(scripted("assert drawn_regions()", givens=GRID)).findings
    assert [finding.code for finding in findings if finding.code.startswith("block")] == []


@pytest.mark.parametrize("order", [slice(None), slice(None, None, -1)], ids=["value last", "value first"])
def test_value_counts_in_every_clue_wherever_it_is_defined(order):
    parts = ["assert r1c1 + r1c2 == 6", "def value(c):\n    return 2 * c if c.row == 1 else c"]
    rules = f"{NORMAL} Digits in a cage sum to the small clue."
    puzzle = scripted("\n".join(parts[order]), rules, cages=[cage("r1c4 r2c4", value="10")])
    assert padcheck.verify(puzzle, GRID).verdict == "correct"
    assert padcheck.count(puzzle).solutions == 12
    (violation,) = padcheck.verify(puzzle, "1243/3421/2134/4312").violations
    assert violation.message == "the sum of r1c4 and r2c4 is 7, not 10"


def test_a_value_may_hang_on_a_hidden_number():
    script = "k = unknown([1, 2, 3])\ndef value(c):\n    return c.digit * k"
    cages = [
        {"kind": "sum_cage", "cells": [f"r{row}c1", f"r{row}c2"], "sum": total} for row, total in ((1, 6), (2, 14))
    ]
    puzzle = load_document({"schema_version": 1, "rows": 4, "cols": 4, "constraints": cages, "script": script})
    assert [padcheck.verify(puzzle, grid).verdict for grid in (GRID, "2413/3412/2143/4321")] == ["correct", "incorrect"]


def test_a_value_that_depends_on_values_is_a_mistake():
    with pytest.raises(padcheck.PadcheckError, match="line 2, column 1: `value` depends on something"):
        scripted("high = {c: c > 2 for c in cells}\ndef value(c):\n    return c.digit + 2 * high[c] + 1")
