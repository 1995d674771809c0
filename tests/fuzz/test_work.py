"""Inputs that once took quadratic time. Work is counted in function calls, which no busy machine can change."""

import json
import sys
import time
from itertools import pairwise

import pytest
from drawn import GREEN, disc, line
from editor_documents import fpuzzle
from large_inputs import CASES
from native_links import canvas
from outcomes import sample_answers

import padcheck
from padcheck.converter.limits import LimitError
from padcheck.verifier.solver.formula import TRUE, Distinct, Formula, Linear
from padcheck.verifier.solver.sums import Sums


def calls_of(function):
    """The built-in function of each call that it makes, or None for one of Python's."""
    calls = []
    sys.setprofile(lambda frame, event, called: event.endswith("call") and calls.append(called))
    try:
        function()
    finally:
        sys.setprofile(None)
    return calls


def piled_cages(count):
    cages = [{"cells": ["R1C1", "R1C2"], "value": str(total)} for total in range(1, count)]
    return json.dumps(fpuzzle(killercage=cages)), "Digits in a cage do not repeat and sum to the clue."


def lines_and_spots(count):
    places = [[index // 24 + 0.5, index % 24 + 0.5] for index in range(0, 2 * count, 2)]
    lines = [line([[row, col], [row, col + 1]]) for row, col in places]
    spots = [disc([row + 0.5, col + 0.5], 0.3, GREEN) for row, col in places]
    return json.dumps({"cells": canvas(25), "lines": lines, "overlays": spots}), "Lines are palindromes."


def work_of_loading(source, rules_text):
    return len(calls_of(lambda: padcheck.load(source, offline=True, rules_text=rules_text)))


def test_a_pile_of_keyed_clues_is_read_in_linear_time():
    work_of_loading(*piled_cages(2))
    assert work_of_loading(*piled_cages(400)) < 5 * work_of_loading(*piled_cages(100))


def test_lines_find_their_middle_spots_in_linear_time():
    work_of_loading(*lines_and_spots(2))
    few, more, most = (work_of_loading(*lines_and_spots(count)) for count in (20, 150, 280))
    assert most - more < 1.1 * (more - few)


def test_sentences_that_make_too_many_clues_are_refused_before_the_rest_are_bound():
    cages = [{"cells": [divmod(index, 25)], "value": str(total)} for index in range(625) for total in (1, 2)]
    source = json.dumps({"cells": canvas(25), "cages": cages})

    def refuse(sentences):
        with pytest.raises(LimitError, match="10,000 clues"):
            padcheck.load(source, offline=True, rules_text="Digits in a cage sum to the clue. " * sentences)

    assert len(calls_of(lambda: refuse(40))) < 2 * len(calls_of(lambda: refuse(10)))


def test_broken_regions_beside_much_that_is_not_understood_are_judged_in_linear_time():
    def work(count):
        puzzle = padcheck.load(CASES["broken regions"][0](count).source, offline=True)
        answer = sample_answers(puzzle)[-1]
        return len(calls_of(lambda: padcheck.verify(puzzle, answer)))

    work(1)
    assert work(200) < 5 * work(50)


def test_a_long_line_is_not_looked_up_for_each_of_its_breaks():
    def hashes(count):
        puzzle = padcheck.load(CASES["palindrome, long"][0](count).source, offline=True)
        answer = sample_answers(puzzle)[-1]
        return calls_of(lambda: padcheck.verify(puzzle, answer, prove=False)).count(hash)

    hashes(10)
    assert 0 < hashes(600) <= hashes(100)


def test_a_mistake_in_a_files_first_constraint_is_found_before_the_cells_of_the_others_are_read():
    def refuse(source):
        with pytest.raises(padcheck.PadcheckError, match="r9c9 lies off"):
            padcheck.load(source, offline=True)

    def work(cells):
        constraints = [{"kind": "odd", "cells": ["r9c9"]}, *[{"kind": "odd", "cells": ["r1c1"] * cells}] * 50]
        source = json.dumps({"schema_version": 1, "rows": 4, "cols": 4, "constraints": constraints})
        return len(calls_of(lambda: refuse(source)))

    work(1)
    assert work(10) < 1.5 * work(1)


def test_the_solver_looks_at_the_clock_while_it_takes_a_huge_cage_apart():
    formula = Formula()
    variables = tuple(formula.variable(range(9)) for _ in range(150))
    sums = Sums(formula)
    sums.note(Distinct(variables))
    calls = calls_of(lambda: sums.state(Linear(tuple((1, variable) for variable in variables), 0, 0, TRUE)))
    looks = [index for index, called in enumerate(calls) if called is time.monotonic]
    assert max(later - earlier for earlier, later in pairwise([*looks, len(calls)])) < 40_000
