"""What `verify` found."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, Any

from padcheck.schemas.messages.text import counted, listed
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Violation
from padcheck.schemas.puzzle.geometry import Cell, cell_names
from padcheck.schemas.puzzle.model import SCHEMA_VERSION, Puzzle, Unrecognized
from padcheck.schemas.record import Record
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
        regions = {} if self.regions is None else {"regions": list(self.regions)}
        cells = {} if self.cells is None else {"cells": cell_names(self.cells)}
        return {"wrong": self.wrong, **regions, **cells, "source": self.source}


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
            "verdict": self.verdict.value,
            "digits_verdict": self.digits_verdict.value,
            "reason": self.reason,
            "rests_on": list(self.rests_on),
            "proof": self.proof.value if self.proof else None,
            "supplied": list(self.puzzle.supplied),
            "violations": [violation.to_json() for violation in self.violations],
            "suspected": [violation.to_json() for violation in self.suspected],
            "open_cells": cell_names(self.open_cells),
            "unchecked": [item.to_json() for item in self.unchecked],
            "unchecked_layers": list(self.unchecked_layers),
            "warnings": list(self.warnings),
            "completion_message": self.completion_message,
            "code": self.code.to_json() if self.code else None,
            "code_confirmed": self.code_confirmed,
            "code_matches": self.code_matches,
            "code_note": self.code_note,
            "hint": self.hint.to_json() if self.hint else None,
            "hint_note": self.hint_note,
            "answer": self.answer.to_json(),
        }
