"""Random scripts mean the same to the check, to the solver and to real Python."""

import ast
import re
from functools import cache
from itertools import product

import pytest
import script_generator
from plain_python import GRIDS
from script_comparison import compare
from script_generator import BRANCHES, generated, patterns, patterns_in

from padcheck.verifier.script import containers, encoder, evaluation, interpreter
from padcheck.verifier.script.attributes import ATTRIBUTES
from padcheck.verifier.script.functions import FUNCTIONS
from padcheck.verifier.script.run import Run
from padcheck.verifier.script.trace import remembered

WHOLLY_CHECKED = 10
SEEDS = range(60)
OF_MARKS_AND_LAYERS = {
    *("label", "text", "number", "numbers", "colour", "shade", "shape", "size", "angle", "closed", "direction"),
    *("colours", "at", "cells", "bulb", "paths", "joins", "is_end", "steps", "place", "same"),
}


@cache
def comparison(seed):
    return compare(generated(seed), None if seed < WHOLLY_CHECKED else 6)


def test_there_are_288_grids():
    assert len(set(GRIDS)) == 288


@pytest.mark.parametrize("seed", SEEDS)
def test_check_solver_and_python_accept_the_same_grids(seed):
    assert comparison(seed).faults == [], generated(seed)


def test_the_scripts_are_telling():
    compared = [set(it.outcomes) for it in map(comparison, SEEDS) if not it.gave_up]
    assert len(compared) > 0.9 * len(SEEDS)
    assert sum("accepted" in outcomes and len(outcomes) > 1 for outcomes in compared) > 0.6 * len(SEEDS)
    assert sum({"accepted", "error"} <= outcomes for outcomes in compared) > 0.25 * len(SEEDS)


def test_the_patterns_hold_every_function_and_method():
    text = " ".join(str(value) for name, value in vars(script_generator).items() if name.isupper())
    assert set(FUNCTIONS) - set(re.findall(r"(\w+)\(", text)) == set()
    assert ATTRIBUTES - OF_MARKS_AND_LAYERS - set(re.findall(r"\.(\w+)", text)) == set()


def test_the_scripts_hold_every_statement_and_most_patterns():
    found = {type(node) for seed in SEEDS for node in ast.walk(ast.parse(generated(seed)))}
    assert found >= set(interpreter._HANDLERS)
    wanted = {pattern for text in BRANCHES.values() for pattern in patterns(text)}
    assert len(wanted & set().union(*map(patterns_in, SEEDS))) > 0.6 * len(wanted)


def first_way_only(original):
    return lambda self, outer, arrivals: original(self, outer, arrivals[:1])


def never_negated(original):
    return lambda self, term, holds, when: original(self, term, True, when)


def open_digits_as_ones(original):
    return lambda self, known, sort: original(self, lambda it: known(it) or (1 if it[0] == "digit" else None), sort)


PLANTED = {
    "errors are no breaks": (
        Run,
        "error_if",
        lambda original: lambda self, *args: args[0] is True and original(self, *args),
    ),
    "ways that have left go on": (Run, "narrow", lambda original: lambda self, condition: None),
    "changes ignore their conditions": (
        containers,
        "extend",
        lambda original: lambda run, target, options: [target.append(*option) for option in list(options)],
    ),
    "the first branch wins": (interpreter.Interpreter, "_joined_names", first_way_only),
    "the solver drops negations": (encoder.Encoder, "_state", never_negated),
    "the check fills in blanks": (evaluation.Filling, "__init__", open_digits_as_ones),
}


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_fault_is_caught(name, monkeypatch, request):
    owner, attribute, planted = PLANTED[name]
    monkeypatch.setattr(owner, attribute, planted(getattr(owner, attribute)))
    remembered.cache_clear()
    request.addfinalizer(remembered.cache_clear)
    assert any(compare(generated(seed), 6).faults for seed in SEEDS)


def test_signs_agree_with_python_on_negative_numbers_and_zero():
    for sign, (left, right) in product(
        ("//", "%", "**"), (("r1c1 - 3", "r2c3 - 2"), ("r1c1 * -50 + r3c3", "3 - r2c3"))
    ):
        assert compare(f"assert (({left}) {sign} ({right})) % 3 != 1", 12).faults == []
