"""Every error that bad input can cause. A message is one line: the cause, then the way out."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from padcheck.schemas.results.report import Report
    from padcheck.schemas.results.solving import LintReport


class PadcheckError(Exception):
    """Base of every error that bad input can cause. `stage` says whose fault it is: puzzle, answer or system."""

    stage = "puzzle"


class PuzzleError(PadcheckError):
    """The link or file is not a puzzle that can be opened."""


class InstructionError(PadcheckError):
    """A solution-code instruction is not wholly understood, or does not fit the puzzle.

    Where `verify` raises it, `report` is the verdict on the grid all the same. For a lint, `lint` has the findings.
    """

    report: "Report | None" = None
    lint: "LintReport | None" = None


class AnswerError(PadcheckError):
    """The answer cannot be read, or does not fit the puzzle."""

    stage = "answer"


class SystemFault(PadcheckError):
    """The network, a file or a plug-in failed, which says nothing about the puzzle or the answer."""

    stage = "system"
