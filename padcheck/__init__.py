"""Check variant sudoku answers against the rules in their link, and compute solution codes."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from padcheck.api import candidates, count, export, lint, load, read_answer, solution_code, solve, verify
    from padcheck.batching.function import batch
    from padcheck.schemas.errors import PadcheckError
    from padcheck.schemas.puzzle.answer import Answer
    from padcheck.schemas.puzzle.model import Puzzle
    from padcheck.schemas.results.code import Code
    from padcheck.schemas.results.report import Report

__version__ = "0.1.0"
__all__ = [
    "Answer",
    "Code",
    "PadcheckError",
    "Puzzle",
    "Report",
    "batch",
    "candidates",
    "count",
    "export",
    "lint",
    "load",
    "read_answer",
    "solution_code",
    "solve",
    "verify",
]

if not TYPE_CHECKING:
    # Names load on first use, so that `--help` and a plug-in's own imports do not pay for the readers.
    _HOMES = {
        "Answer": "schemas.puzzle.answer",
        "Code": "schemas.results.code",
        "PadcheckError": "schemas.errors",
        "Puzzle": "schemas.puzzle.model",
        "Report": "schemas.results.report",
        "batch": "batching.function",
    }

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module 'padcheck' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"padcheck.{_HOMES.get(name, 'api')}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
