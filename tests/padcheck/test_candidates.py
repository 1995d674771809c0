"""Candidates are held against a list of all the solutions, and needless clues against the puzzle without them."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
from founding import link
from loaded import CAGES, NORMAL, NOVEL, SOLVED, load, run, small

import padcheck
from padcheck.converter.render.svg import render_svg
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.solver import pointing, search
from padcheck.verifier.solver.budget import Budget
from padcheck.verifier.solver.solve import model_of, solutions

PROJECT = Path(__file__).parents[2]
DRAFT = small(CAGES, "..../..1./..../4...", cage=3)


def frozen(name, *, keep):
    """With only some of its givens."""
    puzzle = padcheck.load(PROJECT / f"fixtures/formats/puzzle-1-{name}.json")
    givens = [(cell, digit) for cell, digit in zip(puzzle.board.cells, puzzle.board.flat(puzzle.givens), strict=True)]
    kept = dict([given for given in givens if given[1] is not None][keep])
    return replace(puzzle, givens=puzzle.board.table(kept.get, None))


@pytest.mark.parametrize("name", ["draft", "empty", "holes", "schrodinger", "script"])
def test_they_are_the_digits_of_all_solutions(name):
    puzzle = {"draft": load(DRAFT), "empty": load(small())}.get(name) or frozen(name, keep=slice(2, None))
    grids = [Grid(puzzle, answer) for answer in solutions(puzzle, puzzle.constraints, Budget())]
    held = {cell: {grid.digits(cell) for grid in grids} for cell in puzzle.board.cells}
    found = padcheck.candidates(puzzle)
    assert found.exact
    assert found.digits == puzzle.board.table(lambda cell: tuple(sorted(set().union(*held[cell]))), ())
    assert found.open_cells == tuple(cell for cell in held if len(held[cell]) > 1)


@pytest.mark.parametrize("rule", ["anti_knight", "anti_king"])
def test_pointing_rules_out_no_solution(rule, monkeypatch):
    monkeypatch.setattr(search, "_PATIENCE", 1)
    stated, real = [], pointing._state
    monkeypatch.setattr(pointing, "_state", lambda *args: stated.append(real(*args)))
    classic = padcheck.load("123456" + "." * 30)
    puzzle = replace(classic, constraints=(*classic.constraints, CATALOGUE[rule].make()))
    answers = list(solutions(puzzle, puzzle.constraints, Budget()))
    held = puzzle.board.table(lambda cell: tuple(sorted({Grid(puzzle, it).digit(cell) for it in answers})), ())
    assert (padcheck.candidates(puzzle).digits, len(stated), len(answers) > 1) == (held, 1, True)

    model = model_of(puzzle, puzzle.constraints)
    pointing.reserve_pointing(model.formula, model.digits(puzzle.board.cells))
    model.formula.reserves.pop()()
    assert {it.digits for it in search.Search(model).answers()} == {it.digits for it in answers}


def test_they_say_when_they_are_not_exact():
    unread = padcheck.candidates(load(small(f"{NORMAL} {NOVEL}")))
    assert (unread.exact, unread.partial, unread.exit_code, unread.digits[0][0]) == (False, True, 4, (1, 2, 3, 4))
    assert "wombat" in unread.reason
    late = padcheck.candidates(load(small()), time_limit=1e-9)
    assert (late.exact, late.reason) == (False, "no solution was found: the time limit ran out")


def test_no_solution():
    found = padcheck.candidates(load(small(givens="11../..../..../....")))
    assert (found.outcome, found.exit_code, found.digits[0]) == ("none", 1, ((),) * 4)


def test_the_command_and_the_task(capsys, tmp_path):
    exit_code, out, _ = run(capsys, "candidates", link(DRAFT), "--svg", tmp_path / "marks.svg")
    assert (exit_code, out.splitlines()[3].split()) == (0, ["│", "12", "12", "│", "34", "34", "│"])
    document = json.loads(run(capsys, "candidates", link(DRAFT), "--json")[1])
    jsonschema.validate(document, json.loads((PROJECT / "schemas/candidates.schema.json").read_text()))
    fours = sum(4 in cell for row in document["digits"] for cell in row)
    assert (tmp_path / "marks.svg").read_text().count(">4</text>") == fours
    (line,) = padcheck.batch([link(DRAFT)], task="candidates", offline=True)
    assert (line["outcome"], line["result"]) == ("exact", document)


def test_marks_too_wide_for_a_terminal_take_several_lines(capsys):
    lines = run(capsys, "candidates", "5" + "." * 80)[1].splitlines()[2:]
    assert max(map(len, lines)) < 80
    assert [line[:16] for line in lines[1:4]] == ["│      123  123 ", "│  5   4·6  4·6 ", "│      789  789 "]


def test_marks_make_room_for_a_total():
    puzzle = load(DRAFT)
    svg = render_svg(puzzle, candidates=padcheck.candidates(puzzle).digits)
    in_cage = re.findall(r'<text x="([\d.]+)" y="([\d.]+)"[^>]*>1</text>', svg[svg.index("paint-order") :])[:2]
    (_, below_total), (_, beside_it) = in_cage
    assert float(below_total) > float(beside_it) + 5


def test_lint_names_what_the_solution_does_not_need():
    givens = "12../..1./.1.3/4..."
    report = padcheck.lint(load(small(CAGES, givens, SOLVED, cage=3)))
    cells = {finding.code: finding.cells for finding in report.findings}
    spare = [
        (at // 5 + 1, at % 5 + 1)
        for at, mark in enumerate(givens)
        if mark.isdigit()
        and padcheck.solve(load(small(CAGES, f"{givens[:at]}.{givens[at + 1 :]}", cage=3))).status == "unique"
    ]
    assert 0 < len(spare) < 6
    assert (report.exit_code, cells["clue_not_needed"], list(cells["given_not_needed"])) == (0, ((1, 1), (1, 2)), spare)


def test_a_clue_that_others_speak_of_is_needed():
    findings = padcheck.lint(padcheck.load(PROJECT / "fixtures/time-war.link")).findings
    assert [finding.cells[0].col for finding in findings if finding.code == "clue_not_needed"] == [5, 6]
