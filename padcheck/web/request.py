"""A request from the page, and the puzzle that it is about."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from padcheck import api
from padcheck.schemas.puzzle import Puzzle


@dataclass(frozen=True, kw_only=True)
class Request:
    """Every text is the text itself, and never a path. Each call reads only the fields that it needs."""

    source: str = ""
    rules_text: str = ""
    script: str = ""
    no_rules: list[str] = field(default_factory=list, metadata={"max_length": 100})
    """Sentences that the user calls flavour."""
    lift_fog: bool = False
    answer: str = ""
    instruction: str = ""
    level: int = 1
    text: str = ""
    last_grid: bool = False
    format: str = "sudokupad"
    with_solution: bool = False


@dataclass(frozen=True)
class Opened:
    request: Request
    offline: bool
    plugins: tuple[str, ...] = ()

    @cached_property
    def puzzle(self) -> Puzzle:
        return self.with_script(self.request.script)

    @property
    def options(self) -> dict[str, Any]:
        """Those of `load`, apart from the script."""
        own = {"rules_text": self.request.rules_text or None, "ignore_sentences": tuple(self.request.no_rules)}
        return own | {"offline": self.offline, "plugins": self.plugins}

    def with_script(self, script: str) -> Puzzle:
        return _load(self.request.source, script=script, **self.options)

    def beside(self, source: str) -> Puzzle:
        """A puzzle as its source alone gives it."""
        return Opened(Request(source=source), self.offline, self.plugins).puzzle


# The page asks many things of one puzzle, and a script can take seconds to run.
_load = lru_cache(maxsize=8)(api.load)
