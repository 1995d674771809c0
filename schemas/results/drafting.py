"""What `draft` came to."""

from typing import Any

from padcheck.schemas.puzzle.model import SCHEMA_VERSION
from padcheck.schemas.record import Record, json_fields


class Passage(Record):
    """One statement of a script, which starts on `line`, and the sentences that it names."""

    sentences: tuple[str, ...]
    line: int
    lines: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return json_fields(self)


class DraftResult(Record, kw_only=True):
    """The best attempt. `missing` says what keeps it from being proved, and `failure` what ended the rounds early."""

    proved: bool
    reason: str
    script: str = ""
    missing: tuple[str, ...] = ()
    review: tuple[Passage, ...] = ()
    model: str = ""
    rounds: int = 0
    tokens: tuple[int, int] | None = None
    failure: str = ""

    @property
    def outcome(self) -> str:
        return "proved" if self.proved else "unproved"

    @property
    def exit_code(self) -> int:
        return 0 if self.proved else 4

    def to_json(self) -> dict[str, Any]:
        """The document described by `draft.schema.json`."""
        return {
            "schema_version": SCHEMA_VERSION,
            **json_fields(self, "outcome", "reason", "script", "missing", "review", "model", "rounds"),
            "tokens": self.tokens and {"sent": self.tokens[0], "received": self.tokens[1]},
            "failure": self.failure,
        }
