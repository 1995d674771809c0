"""What `verify` found."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, Any

from padcheck.schemas.messages.text import counted, listed
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Violation
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import SCHEMA_VERSION, Puzzle, Unrecognized
from padcheck.schemas.record import Record, json_fields
from padcheck.schemas.results.code import Code

if TYPE_CHECKING:
    from padcheck.schemas.results.solving import Status


class Verdict(StrEnum):
    CORRECT = "correct"
    INCORRECT = "incorrect"
    INCOMPLETE = "incomplete"
    UNVERIFIED = "unverified"


class Hint(Record, uncompared=("are_boxes",)):
    """How many digits differ from the solution that `source` names. Level 2 adds `regions`, and 3 `cells`."""

    wrong: int
    source: str
    regions: tuple[int, ...] | None = None
    cells: tuple[Cell, ...] | None = None
    are_boxes: bool = False
    """Whether the regions are called boxes."""

    def __str__(self) -> str:
        text = f"{counted(self.wrong, 'digit is', 'digits are') if self.wrong else 'no digit is'} wrong"
        if self.cells:
            text += f", in {listed(self.cells)}"
        elif self.regions:
            one, many = ("box", "boxes") if self.are_boxes else ("region", "regions")
            text += f", in {many if self.regions[1:] else one} {listed(self.regions)}"
        return f"{text}, by the {self.source}"

    def to_json(self) -> dict[str, Any]:
        fields = json_fields(self, "wrong", "regions", "cells", "source")
        return {name: value for name, value in fields.items() if value is not None}


class Report(Record, kw_only=True):
    """A verdict and all that it rests on. `docs/verdicts.md` describes the fields."""

    puzzle: Puzzle
    answer: Answer
    """As judged: with the regions that were worked out, and the derived layers."""
    verdict: Verdict
    digits_verdict: Verdict
    reason: str
    rests_on: tuple[str, ...] = ()
    proof: Status | None = None
    violations: tuple[Violation, ...] = ()
    suspected: tuple[Violation, ...] = ()
    open_cells: tuple[Cell, ...] = ()
    unchecked: tuple[Unrecognized, ...] = ()
    unchecked_layers: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    completion_message: str = ""
    code: Code | None = None
    code_confirmed: bool = False
    code_matches: bool | None = None
    code_note: str = ""
    hint: Hint | None = None
    hint_note: str = ""
    keeps_fog: bool = False
    """Whether it holds back what lies under the fog that the puzzle begins with. Its pictures then have that fog."""

    def __repr__(self) -> str:
        return f"<Report {self.verdict}: {self.reason}>"

    def _repr_html_(self) -> str | None:
        show = self.puzzle.registry.show
        return show(self) if show else None

    @property
    def exit_code(self) -> int:
        """What the command line exits with: the verdict's code, unless the solution code is wrong or in doubt."""
        if self.code_matches is False:
            return 1
        if self.verdict == Verdict.CORRECT and self.code_note:
            return 4
        return {Verdict.CORRECT: 0, Verdict.INCORRECT: 1, Verdict.INCOMPLETE: 3, Verdict.UNVERIFIED: 4}[self.verdict]

    def to_json(self) -> dict[str, Any]:
        """The document described by `report.schema.json`."""
        return {
            "schema_version": SCHEMA_VERSION,
            **json_fields(self, "verdict", "digits_verdict", "reason", "rests_on", "proof"),
            **json_fields(self.puzzle, "supplied"),
            **json_fields(self, "violations", "suspected", "open_cells", "unchecked", "unchecked_layers", "warnings"),
            **json_fields(self, "completion_message", "code", "code_confirmed", "code_matches", "code_note"),
            **json_fields(self, "hint", "hint_note", "answer"),
        }
