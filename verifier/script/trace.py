"""Runs a script once over every answer, and keeps what the check, the solver and the accounting need of it."""

import ast
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.plain_words import kind_in_words
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.puzzle.script import Script
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.script.attributes import ATTRIBUTES
from padcheck.verifier.script.catalogue import failures_of
from padcheck.verifier.script.evaluation import Filling
from padcheck.verifier.script.fractional import terms_for
from padcheck.verifier.script.interpreter import Interpreter
from padcheck.verifier.script.limits import MAX_STEPS, Mistake
from padcheck.verifier.script.names import NAMES
from padcheck.verifier.script.operators import number
from padcheck.verifier.script.run import Failure, Unreachable
from padcheck.verifier.script.syntax import is_value_function, parse, refusal, tidied
from padcheck.verifier.script.terms import Number, Terms, beneath
from padcheck.verifier.script.values import Items, Scope, Value
from padcheck.verifier.script.world import Leaf, Restart, Setting, World, setting_of

_MOST_RESTARTS = 4
# A formula is one constraint, so it has no part in the accounting.
_IN_FORMULAS = NAMES - {"flavour", "decoration", "overrule", "givens"} | {"clue"}


class FormulaMistake(PuzzleError):
    def __init__(self, formula: Constraint, cause: str) -> None:
        super().__init__(f"the formula {quoted(formula['text'])} cannot be used: {cause}")
        self.formula, self.cause = formula, cause


class Trace(NamedTuple):
    """`failures` are by block. `values` is empty if cells count as their digit. `world` has the claims."""

    script: Script
    failures: dict[int, list[Failure]]
    values: dict[Cell, Number]
    world: World
    steps: float = 0

    @property
    def has_hidden_values(self) -> bool:
        return any(it.op == "leaf" and it.data[0] == "hidden" for it in beneath(self.values.values(), lambda _: False))


def trace_of(puzzle: Puzzle) -> Trace:
    """Of a puzzle that has a script or formulas."""
    return trace(puzzle.script or Script(""), setting_of(puzzle))


def trace_within(puzzle: Puzzle, most_steps: float, pay: Callable[[float], None]) -> None:
    """Makes the puzzle's trace, and pays for its steps whether it was remembered or not. Raises PuzzleError."""
    script, setting, allowed = puzzle.script or Script(""), setting_of(puzzle), min(most_steps, MAX_STEPS)
    terms = _terms_of(script, setting)
    terms.steps_left = allowed
    try:
        steps = trace(script, setting, terms).steps
    except PuzzleError:
        pay(allowed - terms.steps_left)
        raise
    pay(steps)


def trace(script: Script, setting: Setting, terms: Terms | None = None) -> Trace:
    """Raises PuzzleError. The setting of its world differs from this one if the script has changed it."""
    if not (found := remembered(script, setting)):
        found.append(_new_trace(script, setting, terms or _terms_of(script, setting)))
    return found[0]


@lru_cache(maxsize=4)
def remembered(script: Script, setting: Setting) -> list[Trace]:
    """Empty until the trace is made."""
    return []


def _terms_of(script: Script, setting: Setting) -> Terms:
    return terms_for([script.text, *(clue["text"] for clue in setting.formulas)])


def _new_trace(script: Script, setting: Setting, terms: Terms) -> Trace:
    allowed = terms.steps_left
    try:
        tree = parse(script.text, NAMES, ATTRIBUTES)
        for _ in range(_MOST_RESTARTS):
            try:
                found = _traced(script, tree, setting, terms)
            except Restart as restart:
                setting = restart.setting
            else:
                terms.spend(0)
                # What is asked of these terms later is held to the usual limit, whoever made them.
                steps = allowed - terms.steps_left
                terms.steps_left = MAX_STEPS - steps
                return found._replace(steps=steps)
        raise Mistake("it keeps changing the puzzle's digits or regions; call `use_digits` once")
    except Mistake as mistake:
        raise refusal(script.text, mistake) from None


def defines_value(text: str) -> bool:
    """The grammar must know this before the script can be run. A mistake is reported later."""
    try:
        return "value" in text and _defines_value(parse(tidied(text), NAMES | _IN_FORMULAS, ATTRIBUTES))
    except Mistake:
        return False


def _defines_value(node: ast.AST) -> bool:
    if isinstance(node, ast.FunctionDef):
        return is_value_function(node)
    return any(_defines_value(child) for child in ast.iter_child_nodes(node) if isinstance(child, ast.stmt))


def _traced(script: Script, tree: ast.Module, setting: Setting, terms: Terms) -> Trace:
    """`value` holds wherever it is defined, so a rehearsal comes first and learns what it gives."""
    world = World(setting, terms, script)
    rehearsed: dict[Cell, Number] = {}
    if (
        setting.has_second_digits
        or _defines_value(tree)
        or any(defines_value(clue["text"]) for clue in setting.formulas)
    ):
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
    run, scope = Interpreter(world), Scope(None, {})
    values: dict[Cell, Number] = {}
    node: Any = None
    firsts: dict[str, Value] = {}
    for formula, block in world.formula_blocks.items():
        run.block = block
        values = _run_formula(formula, run) or values
    try:
        for node in tree.body:
            run.block = node.lineno
            run.run_all([node], scope)
            if world.value_block > 0:
                world.terms.spend(len(scope.names) // 4)
                firsts = scope.names | firsts
        if world.value_function and world.value_block > 0:
            node = run.node = world.value_function.node
            run.block, run.is_in_rule = world.value_block, world.value_block in world.selected
            values = _values(run)
            if world.is_rehearsal and any(scope.names[name] is not first for name, first in firsts.items()):
                scope.names = firsts
                if _values(run) != values:
                    raise Mistake("`value` uses a name that later stands for something else; rename one of the two")
        if world.setting.has_second_digits and not world.value_function:
            values = {cell: world.plain_value(run, cell) for cell in world.board.cells}
    except Unreachable:
        raise Mistake(f"no answer gets past this: {run.last_error}", node) from None
    except RecursionError:
        raise Mistake("its calls, lists and expressions are nested too deeply", node) from None
    except Mistake as mistake:
        raise Mistake(str(mistake), mistake.node or node) from None
    return run.failures, values


@lru_cache(maxsize=64)
def _parsed_formula(text: str) -> ast.Module:
    tree = parse(text, _IN_FORMULAS, ATTRIBUTES)
    if any(isinstance(node, ast.With) for node in ast.walk(tree)):
        raise Mistake("a formula has no `with rule`")
    return tree


def _run_formula(formula: Constraint, run: Interpreter) -> dict[Cell, Number]:
    """Gives the cells' values, if it is the one to define them."""
    try:
        run.run_all(_parsed_formula(formula["text"]).body, Scope(None, {"clue": Items(list(formula["clue"] or ()))}))
        values = _values(run) if run.world.value_block == run.block else {}
    except Unreachable:
        raise FormulaMistake(formula, f"no answer gets past it: {run.last_error}") from None
    except (Mistake, RecursionError) as mistake:
        raise FormulaMistake(formula, str(mistake)) from None
    run.world.context = None
    return values


def _values(run: Interpreter) -> dict[Cell, Number]:
    values = {}
    for cell in run.world.board.cells:
        run.world.context = cell
        run.world.hidden.clear()
        values[cell] = number(run, run.call(run.world.value_function, [cell]))
    return values


class Filled:
    """A puzzle's script, and the definitions of the catalogue, with what is known of an answer filled in.

    `own_value` is for a grid or model that has values of its own, in place of the script's.
    """

    def __init__(
        self, puzzle: Puzzle, known: Callable[[Leaf], int | None], own_value: Callable[[Cell], Number] | None = None
    ) -> None:
        self._own_value = own_value
        self.trace = trace_of(puzzle) if puzzle.is_scripted else None
        self.has_values = bool(own_value or (self.trace and self.trace.values))
        # The script's terms were folded on the assumption that each digit is one of the puzzle's.
        self.filling = Filling(
            lambda leaf: known(leaf) if leaf[0] != "digit" or known(leaf) in puzzle.cell_digits else None,
            type(self.trace.world.terms) if self.trace else Terms,
        )
        self.terms = self.filling.terms
        setting = setting_of(puzzle)._replace(has_second_digits=puzzle.has_second_digits)
        self.world = World(setting, self.terms, known=known)
        self.world.values = self.value if self.has_values else None
        self._run = Interpreter(self.world)

    def value(self, cell: Cell) -> Number:
        if self._own_value:
            return self._own_value(cell)
        return (
            self.filling.of(self.trace.values[cell])
            if self.trace and self.has_values
            else self.world.digit(self._run, cell)
        )

    def failures(self, clue: Constraint) -> list[Failure]:
        """Of a formula or a block of the script. Any other constraint has none here."""
        return self.trace.failures.get(self.trace.world.block_of(clue) or 0, []) if self.trace else []

    def block(self, clue: Constraint) -> list[Number]:
        """Whether each of those failures happens."""
        return [self.filling.of(failure.when) for failure in self.failures(clue)]

    def failures_of(self, clue: Constraint) -> list[Failure]:
        """Of a constraint of the catalogue. These are filled in already."""
        try:
            return failures_of(self._run, CATALOGUE[clue.kind], clue)
        except Mistake as mistake:
            place = f" at {clue.cells[0]}" if clue.cells else ""
            raise PuzzleError(f"the {kind_in_words(CATALOGUE[clue.kind])}{place}: {mistake}") from None
