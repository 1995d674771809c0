"""What `solve` and `lint` found."""

from enum import StrEnum
from typing import Any

from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import SCHEMA_VERSION
from padcheck.schemas.record import Record, json_fields
from padcheck.schemas.results.code import Code


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"


class Guessed(Record):
    """A sentence that was not understood, and the reading of it that the solver bore out."""

    sentence: str
    constraints: tuple[Constraint, ...]

    def to_json(self) -> dict[str, Any]:
        return json_fields(self)


class SolveResult(Record):
    """One answer if `unique`; two, and the cells where they differ, if `multiple`.

    An `unknown` result has an answer when one was found, but time ran out before a second was found or ruled out.
    A `partial` result is that of the rules that were read and of those that were `guessed`, not of the whole puzzle.
    """

    status: Status
    reason: str
    answers: tuple[Answer, ...] = ()
    differing: tuple[Cell, ...] = ()
    partial: bool = False
    guessed: tuple[Guessed, ...] = ()

    @property
    def exit_code(self) -> int:
        return {Status.UNIQUE: 0, Status.UNKNOWN: 4}.get(self.status, 1)

    def to_json(self) -> dict[str, Any]:
        """The document described by `solve.schema.json`."""
        return {"schema_version": SCHEMA_VERSION, **json_fields(self)}


class Proof(Record):
    """What the solver made of the rules that were read, for a verdict. It holds a solution, so no report holds it.

    `clash` says why there is none. `guessed` is the one solution that guesses leave, if they were needed.
    `is_cut_short` means that the clock stopped it before its work was spent, so that another run might get further.
    """

    read: SolveResult
    guessed: SolveResult | None = None
    clash: str = ""
    clashing_cells: tuple[Cell, ...] = ()
    is_cut_short: bool = False


class Level(StrEnum):
    """A `fault` is certain, a `doubt` is something that could not be told, and a `note` needs no action."""

    FAULT = "fault"
    DOUBT = "doubt"
    NOTE = "note"


class Finding(Record):
    level: Level
    code: str
    message: str
    cells: tuple[Cell, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return json_fields(self)


class LintReport(Record):
    """`solved` is about the understood part alone if `conditional`. `code` is the one to publish, if it is known."""

    findings: tuple[Finding, ...]
    solved: SolveResult
    conditional: bool
    code: Code | None = None

    @property
    def exit_code(self) -> int:
        """0 when all is well, 1 on a fault, 4 when it could not tell."""
        levels = {finding.level for finding in self.findings}
        return 1 if Level.FAULT in levels else 4 if Level.DOUBT in levels else 0

    def to_json(self) -> dict[str, Any]:
        """The document described by `lint.schema.json`."""
        return {
            "schema_version": SCHEMA_VERSION,
            **json_fields(self, "exit_code", "findings", "conditional", "solved", "code"),
        }
