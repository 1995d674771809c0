"""What `count` found."""

from typing import Any

from padcheck.schemas.puzzle.model import SCHEMA_VERSION
from padcheck.schemas.record import Record, json_fields
from padcheck.schemas.results.solving import Status


class CountResult(Record):
    """`solutions` is `exact` if every rule was counted and no further solution exists.

    A `partial` count is that of only some of the rules. `status` is what is certain of the whole puzzle.
    """

    solutions: int
    exact: bool
    status: Status
    reason: str
    partial: bool = False

    @property
    def exit_code(self) -> int:
        return {Status.UNIQUE: 0, Status.UNKNOWN: 4}.get(self.status, 1)

    def to_json(self) -> dict[str, Any]:
        """The document described by `count.schema.json`."""
        return {
            "schema_version": SCHEMA_VERSION,
            **json_fields(self, "status", "solutions", "exact", "partial", "reason"),
        }
