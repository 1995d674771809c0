"""Holds the check and the solver against real Python, on the 288 grids of a 4x4."""

import json
from itertools import chain
from random import Random
from typing import NamedTuple

from plain_python import GRIDS, SIDE, Script

import padcheck
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import board_of, box_shape, cell_names
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import model_of
from padcheck.verifier.verdict.breaks import breaks_of

_WORK = 3_000_000
_LIMITS = ("which is the limit", "each would have to be tried")


class Comparison(NamedTuple):
    """`outcomes` are Python's. `gave_up` says that a limit was met, so that not everything was compared."""

    outcomes: list[str]
    faults: list[str]
    gave_up: bool = False


def empty_sudoku(side=SIDE):
    boxes = [{"kind": "region", "cells": cell_names(box)} for box in board_of(side, side).boxes(*box_shape(side))]
    constraints = [{"kind": "rows"}, {"kind": "columns"}, *boxes]
    return json.dumps({"schema_version": 1, "rows": side, "cols": side, "constraints": constraints})


def scripted(text, side=SIDE):
    return padcheck.load(empty_sudoku(side), script=text)


def mistake_in(text, side=SIDE):
    """The refusal, or None."""
    try:
        scripted(text, side)
    except padcheck.PadcheckError as error:
        return str(error)
    return None


def answer_of(grid):
    return Answer(tuple(tuple(grid[start : start + SIDE]) for start in range(0, len(grid), SIDE)))


def compare(text, checked=None):
    """The solver is compared on every grid. So is the check, unless `checked` says on how many of each outcome."""
    script, random = Script(text), Random(text)
    outcomes = [script.outcome(grid) for grid in GRIDS]
    by_outcome = {
        name: [g for g, own in zip(GRIDS, outcomes, strict=True) if own == name] for name in sorted({*outcomes})
    }
    accepted = by_outcome.get("accepted", [])
    try:
        puzzle = scripted(text)
    except padcheck.PadcheckError as error:
        if any(words in str(error) for words in _LIMITS):
            return Comparison(outcomes, [], gave_up=True)
        return Comparison(outcomes, [f"refused: {error}"] if accepted else [])

    faults = []
    try:
        for outcome, grids in by_outcome.items():
            for grid in random.sample(grids, min(len(grids), checked or len(grids))):
                if bool(breaks_of(puzzle, answer_of(grid))) == (outcome == "accepted"):
                    faults.append(f"check: Python's outcome on {grid} is {outcome}")
        for grid in random.sample(accepted, min(len(accepted), 4)):
            share = random.choice((0.1, 0.3, 0.7))
            partial = [None if random.random() < share else digit for digit in grid]
            faults += [f"partial: {partial}, {it.violation.message}" for it in breaks_of(puzzle, answer_of(partial))]
        if faults:
            return Comparison(outcomes, faults)
        search = Search(model_of(puzzle, puzzle.constraints, Budget(work=_WORK)))
        found = sorted(tuple(chain(*answer.digits)) for answer in search.answers())
    except Undecided:
        return Comparison(outcomes, faults, gave_up=True)
    if found != accepted:
        faults.append(f"solver: {len(found)} answers, not {len(accepted)}")
    elif checked is None and (counted := padcheck.count(puzzle, time_limit=600)).solutions != len(accepted):
        faults.append(f"count: {counted.reason}, not {len(accepted)}")
    return Comparison(outcomes, faults)
