"""A request from the page, and the puzzle that it is about."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from padcheck import api
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace

SECONDS = 30.0


@dataclass(frozen=True, kw_only=True)
class Fields:
    """Every text is the text itself, and never a path. `no_rules` are the sentences that the user calls flavour."""

    source: str = ""
    rules_text: str = ""
    script: str = ""
    no_rules: list[str] = field(default_factory=list, metadata={"max_length": 100})
    lift_fog: bool = False
    answer: str = ""
    instruction: str = ""
    level: int = 1
    text: str = ""
    is_file: bool = False
    last_grid: bool = False
    format: str = "sudokupad"
    with_solution: bool = False


@dataclass(frozen=True, kw_only=True)
class Request(Fields):
    """With what the server was started with, which no page can choose."""

    offline: bool
    plugins: tuple[str, ...] = ()

    @cached_property
    def puzzle(self) -> Puzzle:
        return _load(self.source, script=self.script, **self.options)

    @property
    def asked_code(self) -> str | None:
        return self.instruction.strip() or None

    @property
    def without_own_code(self) -> Puzzle:
        """The page's field starts with the puzzle's own instruction, so an empty one means that no code is wanted."""
        return replace(self.puzzle, code_instruction="") if self.puzzle.code_instruction else self.puzzle

    @property
    def options(self) -> dict[str, Any]:
        """Those of `load`, apart from the script."""
        own = {"rules_text": self.rules_text or None, "ignore_sentences": tuple(self.no_rules)}
        return own | {"offline": self.offline, "plugins": self.plugins}


# The page asks many things of one puzzle, and a script can take seconds to run.
_load = lru_cache(maxsize=8)(api.load)
