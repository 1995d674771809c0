import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest
from founding import link
from loaded import NORMAL, SOLVED, codes, load, load_document, small

import padcheck

GUIDE = (Path(__file__).parents[2] / "docs/plug-ins.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1]
RIGHT = "1432/2314/4123/3241"


def drawing(rule="Digits on a brown line multiply to a square number."):
    line = {"wayPoints": [[0.5, 0.5], [0.5, 1.5]], "color": "#8b4513", "thickness": 10}
    return small(f"{NORMAL} {rule}", givens="...2/..14/41../.2..") | {"lines": [line]}


@pytest.fixture
def plugin(tmp_path):
    path = tmp_path / "squares.py"
    path.write_text(EXAMPLE)
    return path


def test_the_guides_example_reads_checks_and_solves(plugin):
    puzzle = load(drawing(), plugins=[plugin])
    assert [str(clue) for clue in puzzle.constraints_of("squares:line")] == ["squares:line r1c1 r1c2"]
    assert padcheck.verify(puzzle, RIGHT).verdict == "correct"
    assert "not_square" in codes(padcheck.verify(puzzle, SOLVED).violations)
    result = padcheck.solve(puzzle)
    assert (result.status, str(result.answers[0])) == ("unique", RIGHT.replace("/", "\n"))


def test_the_guides_example_leaves_a_changed_sentence(plugin):
    puzzle = load(drawing("Digits on a brown line never multiply to a square number."), plugins=[plugin])
    assert not puzzle.constraints_of("squares:line")


def test_a_rule_without_an_encoding_verifies_but_does_not_solve(plugin):
    plugin.write_text(EXAMPLE.replace("check, encode)", "check)"))
    puzzle = load(drawing(), plugins=[plugin])
    assert padcheck.verify(puzzle, RIGHT).verdict == "correct"
    result = padcheck.solve(puzzle)
    assert result.status == "unknown"
    assert "squares line" in result.reason


def test_a_saved_puzzle_is_understood_only_with_its_plugin(plugin):
    without = load_document(load(drawing(), plugins=[plugin]).to_json())
    assert padcheck.verify(without, RIGHT).verdict == "unverified"
    assert padcheck.verify(load_document(without.to_json(), plugins=[plugin]), RIGHT).verdict == "correct"


def test_a_puzzle_takes_its_plugin_to_another_process(plugin):
    script = f"import padcheck, pickle, sys; print(padcheck.verify(pickle.load(sys.stdin.buffer), {RIGHT!r}).verdict)"
    pickled = pickle.dumps(load(drawing(), plugins=[plugin]))
    assert subprocess.check_output([sys.executable, "-c", script], input=pickled).strip() == b"correct"


def test_an_installed_package_adds_its_ruleset(plugin):
    listing = plugin.parent / "squares-1.dist-info"
    listing.mkdir()
    (listing / "METADATA").write_text("Name: squares\nVersion: 1\n")
    (listing / "entry_points.txt").write_text("[padcheck.rulesets]\nsquares = squares:RULESET\n")
    command = [sys.executable, "-m", "padcheck", "explain", link(drawing())]
    assert b"gives squares line" in subprocess.check_output(
        command, env={**os.environ, "PYTHONPATH": str(plugin.parent)}
    )


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def broken(:", "failed to load: SyntaxError"),
        ("x = 1", "defines no Ruleset"),
        (EXAMPLE.replace('"squares:line"', '"line"'), "named after its ruleset"),
    ],
    ids=["syntax", "empty", "name"],
)
def test_a_faulty_plugin_gives_one_line(plugin, source, words):
    plugin.write_text(source)
    with pytest.raises(padcheck.PadcheckError, match=words):
        load(small(), plugins=[plugin])


def with_kind(kind):
    return f'R = Ruleset("a", (Rule({kind}, check),))'


def with_params(params):
    return with_kind(f'Kind("a:b", "line", "", {params})')


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (with_kind('Kind("a:b", "blob", "")'), "the shape of a:b is 'blob'; it must be global, cell, edge"),
        ('K = Kind("a:b", "blob", ""); K.make(["r1c1"]); ' + with_kind("K"), "the shape of a:b is 'blob'"),
        (with_kind('Kind("a:b", "line", "", order="sorted")'), "the order of a:b is 'sorted'"),
        (with_kind('Kind("a:b", "line", "", least_cells="2")'), "least_cells of a:b is '2'; it must be a whole number"),
        (with_kind('Kind("a:b", "line", "", flaw="none")'), "flaw of a:b is 'none'; it must be a function"),
        (with_kind('Kind(None, "line", "")'), "the name of a Kind is None"),
        (with_kind('Kind("a:b", "line", None)'), "the meaning of a:b is None"),
        (with_kind('"a:b"'), "the kind of a Rule is 'a:b'; it must be a Kind"),
        (with_params('Param("n", "number", "")'), "params of a:b must be a tuple of Param; a tuple of one needs"),
        (with_params('("n",)'), "params of a:b must be a tuple of Param"),
        (with_params('(Param("n", "int", ""),)'), "the type of n in a:b is 'int'; it must be number, flag"),
        (with_params('(Param("n", "choice", ""),)'), "choices of n in a:b must be a tuple of texts"),
        (with_params('(Param("n", "choice", "", choices="up"),)'), "choices of n in a:b must be a tuple of texts"),
        (with_params('(Param("n", "numbers", "", default=[1]),)'), "the default of n in a:b .* tuple"),
        (with_params('(Param("n", "number", "", least=None),)'), "least of n in a:b is None"),
        (with_params('(Param("cells", "cells", ""),)'), "a:b has a parameter named 'cells'"),
        (with_params('(Param("n", "number", ""),) * 2'), "a:b has a parameter named 'n'"),
        ('R = Ruleset("a", Rule(K, check))', "rules of a must be a tuple of Rule"),
        ('R = Ruleset("a", (K,))', "rules of a must be a tuple of Rule"),
        ('R = Ruleset("a", (Rule(K, None),))', r"check of a:b is None; it must be a function of \(grid, clue\)"),
        ('R = Ruleset("a", (Rule(K, lambda grid: ()),))', r"check of a:b must be a function of \(grid, clue\)"),
        ('R = Ruleset("a", (Rule(K, check, 1),))', "encode of a:b is 1"),
        ('R = Ruleset("a", recognize=check)', r"recognize of a must be a function of \(ledger\)"),
        ('R = Ruleset("a", derive={})', "derive of a is {}"),
        ("R = Ruleset((Rule(K, check),))", "the name of a Ruleset"),
        ("raise SystemExit(1)", "failed to load: SystemExit"),
    ],
)
def test_a_part_that_cannot_work_is_named(plugin, source, words):
    opening = 'from padcheck.extend import *\nK = Kind("a:b", "line", "")\ncheck = lambda grid, clue: ()\n'
    plugin.write_text(opening + source)
    with pytest.raises(padcheck.PadcheckError, match=words) as refusal:
        load(small(), plugins=[plugin])
    assert str(plugin) in str(refusal.value)
    assert refusal.value.stage == "system"


def test_the_built_in_rulesets_would_pass_as_plugins(plugin):
    plugin.write_text("from padcheck.rulesets import shields, time_war\nA, B = shields.RULESET, time_war.RULESET")
    assert load(small(), plugins=[plugin]).understood
