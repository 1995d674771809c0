"""The bodies of requests. Every text is the text itself: no field is ever taken for a path or a plug-in."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from padcheck.api import COUNT_LIMIT

MAX_SECONDS = 30.0


class PuzzleBody(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    source: str = Field(description="A link, short id or payload, or a puzzle's JSON as text.")
    ignore_solution: bool = Field(False, description="Drop the stored solution.")
    solution: str | None = Field(None, description="A solution to use as the stored one.")
    rules_text: str | None = Field(None, description="Rules, or a puzzle's page, to read in place of the link's.")
    script: str | None = Field(None, description="The text of a rule script.")
    ruleset: str | None = Field(None, description="A ruleset that the server has, to apply whatever the wording.")
    ignore_sentences: list[str] = Field([], max_length=100, description="Sentences that you vouch are no rules.")


class TimedBody(PuzzleBody):
    time_limit: float = Field(10.0, gt=0, le=MAX_SECONDS, description="Seconds that the solver may take.")


class ConvertBody(PuzzleBody):
    to: Literal["json", "sudokupad", "fpuzzles", "svg", "text"] = "json"
    strict: bool = Field(False, description="Refuse an export that would lose something.")
    reveal: bool = Field(False, description="Keep the stored solution and the completion message.")
    lift_fog: bool = Field(False, description="In a picture, show what lies under fog.")


class PictureBody(PuzzleBody):
    lift_fog: bool = Field(False, description="Show what lies under fog.")


class AnswerBody(PuzzleBody):
    answer: str = Field(description="Rows of digits and any layers, or the text of a replay file.")
    last_grid: bool = Field(False, description="Of several grids in the answer, take the last.")


class SolveBody(TimedBody):
    partial: bool = Field(False, description="Solve the rules that were read, though some were not.")


class CountBody(TimedBody):
    limit: int = Field(COUNT_LIMIT, ge=1, description="The most solutions to count.")


class LintBody(TimedBody):
    code: str | None = Field(None, description="The solution-code instruction, if not the puzzle's own.")
    expect: str | None = Field(None, description="A code to compare with the right one.")


class VerifyBody(LintBody, AnswerBody):
    reveal: bool = Field(
        False, description="Name the cells that differ from the stored solution, and give the completion message."
    )
    lift_fog: bool = Field(False, description="Name the clues under fog, and give a code that goes by them.")
    prove: bool = Field(True, description="Let the solver test the reading where no stored solution decides.")
    hint: int = Field(
        0, ge=0, le=3, description="1 says how many digits are wrong, 2 in which regions, 3 in which cells."
    )


class CodeBody(TimedBody):
    instruction: str | None = Field(None, description="The solution-code instruction, if not the puzzle's own.")
    answer: str | None = Field(None, description="The grid to read the code off. It is not judged.")
    last_grid: bool = Field(False, description="Of several grids in the answer, take the last.")
    expect: str | None = Field(None, description="A code to compare with the right one.")
    reveal: bool = Field(False, description="With no answer, read the code off the puzzle's solution.")
