"""The layers that a puzzle's formulas declare."""

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import Layer, Puzzle
from padcheck.schemas.puzzle.script import Script
from padcheck.schemas.record import replace
from padcheck.verifier.script.trace import FormulaMistake, trace, trace_of
from padcheck.verifier.script.world import Setting


def with_layers(puzzle: Puzzle) -> Puzzle:
    """Runs the formulas, and the script after them. Raises PuzzleError."""
    declared = trace_of(puzzle).world.layers.values() if puzzle.is_scripted else ()
    # Only a declaration brings second digits, though an edited file may still list their layer.
    layers = (*(layer for layer in puzzle.layers if layer.type != "digits"), *(layer for layer, _ in declared))
    return replace(puzzle, layers=tuple({layer.name: layer for layer in layers}.values()))


def layers_of(formula: Constraint, setting: Setting) -> list[Layer]:
    """Of one formula by itself. It has none if it cannot be run."""
    try:
        return [layer for layer, _ in trace(Script(""), setting._replace(formulas=(formula,))).world.layers.values()]
    except FormulaMistake:
        return []
