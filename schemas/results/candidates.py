"""What `candidates` found."""

from typing import Any

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import SCHEMA_VERSION
from padcheck.schemas.record import Record, json_fields

Pencilled = tuple[tuple[tuple[int, ...], ...], ...]
"""Rows of cells, each with its digits in order. A hole has none."""


class Candidates(Record):
    """The digits are `exact` if every rule was used and the search ended. `open_cells` differ between solutions.

    A `partial` result is that of only some of the rules.
    """

    digits: Pencilled
    exact: bool
    reason: str
    open_cells: tuple[Cell, ...] = ()
    partial: bool = False

    @property
    def outcome(self) -> str:
        if not self.exact:
            return "inexact"
        return "exact" if any(map(any, self.digits)) else "none"

    @property
    def exit_code(self) -> int:
        return {"exact": 0, "none": 1, "inexact": 4}[self.outcome]

    def to_json(self) -> dict[str, Any]:
        """The document described by `candidates.schema.json`."""
        return {
            "schema_version": SCHEMA_VERSION,
            **json_fields(self, "digits", "exact", "partial", "open_cells", "reason"),
        }
