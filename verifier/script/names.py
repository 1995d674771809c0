"""Every name that a script has without defining it."""

from collections.abc import Callable
from functools import partial

from padcheck.schemas.puzzle.geometry import lines_within, parse_cell
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.script import board
from padcheck.verifier.script.catalogue import named_rule, usage_of
from padcheck.verifier.script.functions import FUNCTIONS
from padcheck.verifier.script.layers import LAYERS
from padcheck.verifier.script.limits import Mistake
from padcheck.verifier.script.mark_selectors import DRAWING
from padcheck.verifier.script.operators import is_numeric
from padcheck.verifier.script.run import Run
from padcheck.verifier.script.schrodinger import SCHRODINGER_CELLS
from padcheck.verifier.script.segments import SEGMENTS
from padcheck.verifier.script.values import Builtin, Items, Value, items_of


def _lines(run: Run, kind: str) -> Items:
    whole = run.world.board
    groups = map(whole.row, range(1, whole.rows + 1)) if kind == "rows" else map(whole.column, range(1, whole.cols + 1))
    lines = board.lists_of(run, list(groups))
    lines.kind = kind
    return lines


def _boxes(run: Run) -> Items:
    board.need_regions(run)
    return board.boxes(run)


def _houses(run: Run) -> Items:
    """Where there are several grids, each has rows and columns of its own."""
    own = dict.fromkeys(line for grid in run.world.setting.grids for line in lines_within(grid).values())
    lines = [*board.lists_of(run, list(own))] if own else [*_lines(run, "rows"), *_lines(run, "columns")]
    return items_of([*lines, *board.boxes(run)], run.guard)


def _region(run: Run, source: Value, /) -> Value:
    """The region of a cell, or of several cells the catalogue's rule of that name."""
    return board.region(run, source) if is_numeric(source) else named_rule(CATALOGUE["region"], run, source)


_LISTS: dict[str, Callable[[Run], Items]] = {
    "cells": lambda run: board.cells_of(run, run.world.board.cells),
    "rows": partial(_lines, kind="rows"),
    "columns": partial(_lines, kind="columns"),
    "boxes": _boxes,
    "houses": _houses,
    "givens": lambda run: board.cells_of(run, run.world.script.givens),
    "digits": lambda run: Items(list(run.world.setting.digits), None, run.guard),
}
_FUNCTIONS = FUNCTIONS | board.BOARD | LAYERS | DRAWING | SEGMENTS | SCHRODINGER_CELLS
_FUNCTIONS |= {"region": Builtin("region(cell)", _region)}
NAMES = frozenset({*_LISTS, *_FUNCTIONS, *CATALOGUE})


def built_in(run: Run, name: str, *, as_rule: bool = False) -> Value:
    if name in _FUNCTIONS:
        return _FUNCTIONS[name]
    if name in _LISTS and not as_rule:
        return _LISTS[name](run)
    if name in CATALOGUE:
        return Builtin(usage_of(CATALOGUE[name]), partial(named_rule, CATALOGUE[name]))
    if cell := parse_cell(name):
        if cell not in run.world.board:
            raise Mistake(f"{cell} is off the board")
        return cell
    run.error(f"`{name[:40]}` has no value here yet")
