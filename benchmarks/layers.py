"""Proves puzzles with a layer unique, by their scripts and by models written for OR-Tools CP-SAT.

Those models use CP-SAT's own means: AllDifferent, linear sums, Circuit for the loop, and a tree for each colour of the
yin-yang. They also get the two facts about yin-yang that padcheck knows. Each puzzle is solved with one worker in CPU
time, and at the default settings on the clock, and the shorter of the two counts. padcheck's CPU time includes running
the script.
"""

import gc
import time
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from layered import LEAST_STEP, Layered, marked_in
from ortools.sat.python import cp_model
from puzzles import BOARD
from timing import cpu_seconds

import padcheck
from padcheck.schemas.puzzle.geometry import Cell

TIME_LIMIT = 600
DIGITS = range(1, 10)
HOUSES = (*map(BOARD.row, DIGITS), *map(BOARD.column, DIGITS), *BOARD.boxes(3, 3))

Lits = dict[Cell, Any]


def measure(puzzles: Sequence[Layered]) -> list[tuple[float, float]]:
    """Seconds for ours and for CP-SAT. Raises AssertionError unless both find just the planted solution."""
    # Neither side is to pay for imports.
    full = puzzles[0]._replace(givens=puzzles[0].digits)
    _prove(full)
    _prove_with_cp_sat(full, 1)
    # OR-Tools brings pandas along, whose objects would slow every garbage collection down.
    gc.freeze()
    times = []
    for made in puzzles:
        start = time.perf_counter()
        _prove_with_cp_sat(made, 0)
        at_defaults = time.perf_counter() - start
        times.append((cpu_seconds(_prove, made), min(at_defaults, cpu_seconds(_prove_with_cp_sat, made, 1))))
    return times


def _prove(made: Layered) -> None:
    result = padcheck.solve(made.loaded(), time_limit=TIME_LIMIT)
    if result.status != "unique" or (result.answers[0].digits, marked_in(result.answers[0])) != (
        made.grid.digits,
        made.marked,
    ):
        raise AssertionError(f"{made.genre}: {result.reason}")


def _prove_with_cp_sat(made: Layered, workers: int) -> None:
    model, holds, on = _model_of(made)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = workers
    planted = [holds[cell][digit] for cell, digit in made.digits.items()]
    planted += [lit if cell in made.marked else ~lit for cell, lit in on.items()]
    is_found = solver.solve(model) == cp_model.OPTIMAL and all(map(solver.boolean_value, planted))
    model.add_bool_or([~lit for lit in planted])
    if not is_found or solver.solve(model) != cp_model.INFEASIBLE:
        raise AssertionError(f"{made.genre}: CP-SAT finds another solution, or none")


def _model_of(made: Layered) -> tuple[Any, dict[Cell, dict[int, Any]], Lits]:
    model: Any = cp_model.CpModel()
    digit = {cell: model.new_int_var(1, 9, "") for cell in BOARD.cells}
    holds = {cell: {number: model.new_bool_var("") for number in DIGITS} for cell in BOARD.cells}
    on = {cell: model.new_bool_var("") for cell in BOARD.cells}
    for cell in BOARD.cells:
        model.add_map_domain(digit[cell], list(holds[cell].values()), 1)
    for group in (*HOUSES, *made.cages):
        model.add_all_different(digit[cell] for cell in group)
    model.add_bool_and(holds[cell][given] for cell, given in made.givens.items())
    model.add_bool_and(on[cell] if is_on else ~on[cell] for cell, is_on in made.shown.items())
    for cage, total in made.cages.items():
        parts = [model.new_int_var(0, 9, "") for _ in cage]
        for cell, part in zip(cage, parts, strict=True):
            model.add(part == digit[cell]).only_enforce_if(on[cell])
            model.add(part == 0).only_enforce_if(~on[cell])
        model.add(sum(parts) + sum(digit[cell] for cell in cage if made.genre == "doubler") == total)
    if made.genre == "yin-yang":
        _yin_yang(model, on)
    elif made.genre == "loop":
        _loop(model, on, digit)
    else:
        _doublers(model, on, holds)
    return model, holds, on


def _yin_yang(model: Any, on: Lits) -> None:
    for a, b, c, d in ([on[cell] for cell in block] for block in BOARD.blocks(2, 2)):
        for clause in ([a, b, c, d], [a, ~b, ~c, d]):
            model.add_bool_or(clause)
            model.add_bool_or([~lit for lit in clause])
    border = (*BOARD.row(1), *BOARD.column(9)[1:], *BOARD.row(9)[-2::-1], *BOARD.column(1)[-2::-1])
    changes = [model.new_bool_var("") for _ in border[1:]]
    for change, (one, other) in zip(changes, pairwise(border), strict=True):
        model.add(on[one] == on[other]).only_enforce_if(~change)
    model.add(sum(changes) <= 2)
    # Each cell but the first of its colour has a neighbour of that colour which is nearer to the first.
    depth = {cell: model.new_int_var(0, len(BOARD.cells), "") for cell in BOARD.cells}
    for place, cell in enumerate(BOARD.cells):
        is_first, *parents = (model.new_bool_var("") for _ in range(1 + len(BOARD.neighbours(cell))))
        model.add_bool_or([is_first, *parents])
        for earlier in BOARD.cells[:place]:
            model.add(on[earlier] != on[cell]).only_enforce_if(is_first)
        for parent, other in zip(parents, BOARD.neighbours(cell), strict=True):
            model.add(on[other] == on[cell]).only_enforce_if(parent)
            model.add(depth[other] < depth[cell]).only_enforce_if(parent)


def _loop(model: Any, on: Lits, digit: Lits) -> None:
    far = cp_model.Domain.from_intervals([[-8, -LEAST_STEP], [LEAST_STEP, 8]])
    arcs = [(BOARD.places[cell], BOARD.places[cell], ~lit) for cell, lit in on.items()]
    for one, other in BOARD.pairs():
        there, back = model.new_bool_var(""), model.new_bool_var("")
        arcs += [(BOARD.places[one], BOARD.places[other], there), (BOARD.places[other], BOARD.places[one], back)]
        model.add_at_most_one([there, back])
        model.add_bool_or([~on[one], ~on[other], there, back])
        model.add_linear_expression_in_domain(digit[one] - digit[other], far).only_enforce_if([on[one], on[other]])
    model.add_circuit(arcs)
    model.add_bool_or(on.values())


def _doublers(model: Any, on: Lits, holds: dict[Cell, dict[int, Any]]) -> None:
    for house in HOUSES:
        model.add_exactly_one(on[cell] for cell in house)
    doubled = [model.new_int_var(1, 9, "") for _ in DIGITS]
    model.add_all_different(doubled)
    for cell, lit in on.items():
        for number in DIGITS:
            model.add(doubled[cell.row - 1] == number).only_enforce_if([lit, holds[cell][number]])
