"""Runs a script once over every answer, and keeps what the check, the solver and the accounting need of it."""

import ast
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from padcheck.schemas.catalogue import CATALOGUE
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.geometry import Cell
from padcheck.schemas.puzzle import Puzzle
from padcheck.schemas.script import Script
from padcheck.verifier.script.attributes import ATTRIBUTES
from padcheck.verifier.script.catalogue import failures_of
from padcheck.verifier.script.evaluation import Filling
from padcheck.verifier.script.interpreter import Interpreter
from padcheck.verifier.script.limits import Mistake
from padcheck.verifier.script.names import NAMES
from padcheck.verifier.script.operators import number
from padcheck.verifier.script.run import Failure, Left
from padcheck.verifier.script.syntax import parse, refusal
from padcheck.verifier.script.terms import Number, Terms
from padcheck.verifier.script.values import Scope
from padcheck.verifier.script.world import Leaf, Restart, Setting, World, setting_of

_MOST_RESTARTS = 4


class Trace(NamedTuple):
    """`failures` are by block. `values` is empty unless the script defines `value`. `world` has the claims."""

    script: Script
    failures: dict[int, list[Failure]]
    values: dict[Cell, Number]
    world: World


def trace_of(puzzle: Puzzle) -> Trace:
    """Of a puzzle that has a script."""
    return trace(puzzle.script or Script(""), setting_of(puzzle))


@lru_cache(maxsize=4)
def trace(script: Script, setting: Setting) -> Trace:
    """Raises PuzzleError. The setting of its world differs from this one if the script has changed it."""
    try:
        tree, terms = parse(script.text, NAMES, ATTRIBUTES), Terms()
        for _ in range(_MOST_RESTARTS):
            try:
                return _traced(script, tree, setting, terms)
            except Restart as restart:
                setting = restart.setting
        raise Mistake("it keeps changing the puzzle's digits or regions; call `use_digits` once")
    except Mistake as mistake:
        raise refusal(script.text, mistake) from None


def _traced(script: Script, tree: ast.Module, setting: Setting, terms: Terms) -> Trace:
    """`value` holds wherever it is defined, so a rehearsal comes first and learns what it gives."""
    world = World(setting, terms, script)
    rehearsed: dict[Cell, Number] = {}
    if any(isinstance(node, ast.FunctionDef) and node.name == "value" for node in ast.walk(tree)):
        world.is_rehearsal = True
        rehearsed = _run(tree, world)[1]
        world = World(setting, terms, script)
        world.values = rehearsed.__getitem__ if rehearsed else None
    failures, values = _run(tree, world)
    if values != rehearsed:
        node = world.value_function and world.value_function.node
        raise Mistake("`value` depends on something that is worked out from values; use `.digit` there", node)
    by_block: dict[int, list[Failure]] = {block: [] for _, block in world.layers.values()}
    for failure in failures:
        by_block.setdefault(failure.block, []).append(failure)
    terms.forget()
    return Trace(script, dict(sorted(by_block.items())), values, world)


def _run(tree: ast.Module, world: World) -> tuple[list[Failure], dict[Cell, Number]]:
    run, scope, values = Interpreter(world), Scope(None, {}), {}
    node: Any = None
    try:
        for node in tree.body:
            run.block = node.lineno
            run.run_all([node], scope)
        if world.value_function:
            node = run.node = world.value_function.node
            run.block, run.is_in_rule = world.value_block, world.value_block in world.selected
            for cell in world.board.cells:
                world.context = cell
                values[cell] = number(run, run.call(world.value_function, [cell]))
    except Left:
        raise Mistake(f"no answer gets past this: {run.last_error}", node) from None
    except RecursionError:
        raise Mistake("its calls, lists and expressions are nested too deeply", node) from None
    except Mistake as mistake:
        raise Mistake(str(mistake), mistake.node or node) from None
    return run.failures, values


class Filled:
    """A puzzle's script, and the definitions of the catalogue, with what is known of an answer filled in."""

    def __init__(self, puzzle: Puzzle, known: Callable[[Leaf], int | None]) -> None:
        self.trace = trace_of(puzzle) if puzzle.script else None
        self.has_values = bool(self.trace and self.trace.values)
        # The script's terms were folded on the assumption that each digit is one of the puzzle's.
        self.filling = Filling(
            lambda leaf: known(leaf) if leaf[0] != "digit" or known(leaf) in puzzle.digit_set else None
        )
        self.terms = self.filling.terms
        self.world = World(setting_of(puzzle), self.terms, known=known)
        self.world.values = self.value if self.has_values else None
        self._run = Interpreter(self.world)

    def value(self, cell: Cell) -> Number:
        return (
            self.filling.of(self.trace.values[cell])
            if self.trace and self.has_values
            else self.world.digit(self._run, cell)
        )

    def failures(self, line: int) -> list[Failure]:
        return self.trace.failures.get(line, []) if self.trace else []

    def block(self, line: int) -> list[Number]:
        """Whether each failure of the block happens."""
        return [self.filling.of(failure.when) for failure in self.failures(line)]

    def failures_of(self, clue: Constraint) -> list[Failure]:
        """Of a constraint of the catalogue. These are filled in already."""
        try:
            return failures_of(self._run, CATALOGUE[clue.kind], clue)
        except Mistake as mistake:
            raise PuzzleError(
                f"{clue.kind} at {clue.cells[0] if clue.cells else 'the whole grid'}: {mistake}"
            ) from None
