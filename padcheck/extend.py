"""Everything that a plug-in needs to add a rule or a ruleset. `docs/plug-ins.md` describes it."""

from typing import TYPE_CHECKING, Any

from padcheck.rulesets.wording import Vocabulary, Wording
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.answer import UNDECIDED
from padcheck.schemas.puzzle.constraint import Constraint, Violation
from padcheck.schemas.puzzle.geometry import DIRECTIONS, ORTHOGONAL, Cell, Direction
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import Layer, Puzzle
from padcheck.schemas.reading.ledger import Ledger, Sentence
from padcheck.schemas.rules.kind import Kind, Name, Param
from padcheck.schemas.rules.ruleset import Rule, Ruleset

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import CannotEncode, Lit, Model, Var

__all__ = [
    "DIRECTIONS",
    "ORTHOGONAL",
    "UNDECIDED",
    "CannotEncode",
    "Cell",
    "Constraint",
    "Direction",
    "Grid",
    "Kind",
    "Layer",
    "Ledger",
    "Lit",
    "Mark",
    "Model",
    "Name",
    "Param",
    "Puzzle",
    "PuzzleError",
    "Rule",
    "Ruleset",
    "Sentence",
    "Var",
    "Violation",
    "Vocabulary",
    "Wording",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        # Most runs never solve, so the solver's vocabulary is loaded on first use.
        if name not in __all__:
            raise AttributeError(f"module 'padcheck.extend' has no attribute {name!r}")
        from padcheck.verifier.solver import model

        return getattr(model, name)
