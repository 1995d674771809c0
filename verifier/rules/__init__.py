"""The rules of the catalogue's kinds, by family.

The script in each rule's file, in `schemas/rules/catalogue/`, serves for its check and for the solver. `FAMILY.py`
has a check or an encoding by hand only for one of these reasons:

- The kind is common. It then has both, which is faster and spares its puzzles the interpreter's import.
- The check says clearly more of a partial grid, or the script is slow to check a huge clue.
- The script would lose proofs. `benchmarks/definitions.py` compares the two.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import REGIONS
from padcheck.schemas.puzzle.schrodinger import suits_two_digits
from padcheck.schemas.puzzle.script import FORMULA, SCRIPT
from padcheck.schemas.rules.catalogue import CATALOGUE, FAMILY_OF
from padcheck.schemas.rules.ruleset import Registry, Rule

if TYPE_CHECKING:
    from padcheck.schemas.puzzle.answer import Answer
    from padcheck.schemas.puzzle.constraint import Constraint, Violation
    from padcheck.schemas.puzzle.model import Puzzle
    from padcheck.verifier.solver.model import Model

ALWAYS_BY_HAND = ("rows", "columns", "subgrid", "region", "drawn_regions")


def rule_for(kind: str, registry: Registry) -> Rule | None:
    """The rule of a catalogue kind, else the registry's. What it needs is imported late, for a quick start."""
    if kind in (SCRIPT.name, FORMULA.name):
        return Rule(
            SCRIPT if kind == SCRIPT.name else FORMULA, _late("check", "check_block"), _late("encode", "encode_block")
        )
    return _catalogue_rule(kind, *by_hand(kind)) if kind in CATALOGUE else registry.rule(kind)


def rule_in(puzzle: Puzzle, kind: str) -> Rule | None:
    if puzzle.has_second_digits and not suits_two_digits(kind):
        return None
    if puzzle.is_scripted and kind in CATALOGUE and kind not in ALWAYS_BY_HAND and goes_by_definitions(puzzle):
        return by_definition(kind)
    return rule_for(kind, puzzle.registry)


def by_definition(kind: str) -> Rule:
    return _catalogue_rule(kind, None, None)


@cache
def by_hand(kind: str) -> tuple[Callable[[Grid, Constraint], Iterable[Violation]] | None, Callable[..., None] | None]:
    """The kind's own check and encoding, where it has them."""
    check, encode = import_module(f"{__name__}.{FAMILY_OF[kind]}").RULES.get(kind, (None, None))
    return check, encode


def goes_by_definitions(puzzle: Puzzle) -> bool:
    """What is written by hand takes a cell to hold one digit, and drawn regions to hold each digit once."""
    return puzzle.is_scripted and (
        puzzle.has_second_digits or REGIONS in _late("trace", "trace_of")(puzzle).world.layers
    )


def minds_values(kind: str, where: Grid | Model) -> bool:
    """What is written by hand also takes each cell to count as its digit."""
    return where.has_values and CATALOGUE[kind].goes_by != "digit"


def has_values(puzzle: Puzzle) -> bool:
    """Whether a cell may count as something other than its digit."""
    return puzzle.is_scripted and bool(_late("trace", "trace_of")(puzzle).values)


def grid_of(puzzle: Puzzle, answer: Answer, search_seconds: float) -> Grid:
    if not has_values(puzzle):
        return Grid(puzzle, answer, search_seconds)
    from padcheck.verifier.script.check import ValuedGrid

    return ValuedGrid(puzzle, answer, search_seconds)


@cache
def _catalogue_rule(kind: str, check: Any, encode: Any) -> Rule:
    def either(own: Any, defined: Callable[..., Any]) -> Callable[..., Any]:
        return lambda where, clue: (own if own and not minds_values(kind, where) else defined)(where, clue)

    defined_check = _late("check", "check_by_definition")
    return Rule(CATALOGUE[kind], either(check, defined_check), either(encode, encode_by_definition))


def encode_by_definition(model: Model, clue: Constraint) -> None:
    from padcheck.verifier.solver.formula import CannotEncode

    try:
        _late("encode", "encode_by_definition")(model, clue)
    except PuzzleError as error:
        # A clue that is beyond the limits of scripts is still a valid one.
        raise CannotEncode(str(error)) from None


@cache
def _late(module: str, name: str) -> Callable[..., Any]:
    return lambda *args: getattr(import_module(f"padcheck.verifier.script.{module}"), name)(*args)
