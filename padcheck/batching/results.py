"""A record's result as one line of JSON or CSV. `schemas/batch.schema.json` describes the JSON."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from padcheck.batching.tables import distinct
from padcheck.schemas import errors
from padcheck.schemas.messages.text import printable
from padcheck.schemas.puzzle.model import SCHEMA_VERSION, Puzzle

ERROR = "error"
COLUMNS = (
    "record",
    "id",
    "task",
    "outcome",
    "exit_code",
    "stage",
    "digits_verdict",
    "code",
    "code_matches",
    "title",
    "author",
    "solution",
    "message",
    "fingerprint",
    "proof",
)

_BAD_INPUT = 2
_MAX_CELL_LENGTH = 2_000
_PLAIN_NUMBER = re.compile("0|[1-9][0-9]{0,10}")
_WORDED_VALUE = re.compile(
    r"(?i)(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ ./-]*\d[\d ,./-]*$"
)
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[ "]*[=+@-])')


class Failure(NamedTuple):
    type: str
    stage: str
    message: str


def failure_of(error: BaseException) -> Failure:
    if isinstance(error, errors.PadcheckError):
        public = next(base for base in type(error).__mro__ if base.__module__ == errors.__name__)
        report = error.report if isinstance(error, errors.InstructionError) else None
        verdict = f"the grid is {report.verdict}, but there is no code: " if report else ""
        return Failure(public.__name__, error.stage, verdict + " ".join(str(error).split()))
    cause = " ".join(f"{type(error).__name__}: {error}"[:300].split())
    return Failure("InternalError", "system", f"padcheck or a plug-in failed ({cause}); please report it")


class Result(NamedTuple):
    """What a task gave. `document` is the one that its command prints with --json. A CSV has the `remark`.

    With a `failure`, only the code could not be had, and the verdict or the findings stand.
    """

    outcome: str
    exit_code: int
    document: dict[str, Any]
    puzzle: Puzzle
    remark: str = ""
    failure: Failure | None = None


class Label(NamedTuple):
    """What a line says of its record, whatever became of it."""

    record: int
    id: str | None
    task: str
    fingerprint: str
    own: tuple[tuple[str, str], ...] = ()


class OutputLine(NamedTuple):
    """The text, with its line ending, and what the summary counts."""

    text: str
    outcome: str
    exit_code: int
    stage: str


def csv_header(own_columns: Sequence[str] = ()) -> str:
    """Excel needs the byte order mark to read UTF-8."""
    return "\ufeff" + _row([*COLUMNS, *distinct(own_columns, COLUMNS)])


def output_line(label: Label, found: Result | Failure, form: str, own_columns: Sequence[str] = ()) -> OutputLine:
    result, failure = (found, found.failure) if isinstance(found, Result) else (None, found)
    outcome, exit_code = (result.outcome, result.exit_code) if result and not failure else (ERROR, _BAD_INPUT)
    error, document = failure._asdict() if failure else None, result.document if result else None
    line: dict[str, Any] = {"schema_version": SCHEMA_VERSION, "record": label.record, "id": label.id}
    line |= {"task": label.task, "outcome": outcome, "exit_code": exit_code}
    if form == "csv":
        details = _details(label.task, result) if result else {}
        # The findings of a lint already say why its instruction was refused.
        kept = details if label.task == "lint" else {}
        text = _csv_line(line | details | (error or {}) | kept | label._asdict(), dict(label.own), own_columns)
    else:
        line |= {"report": document} if error and document else {}
        line |= {"columns": dict(label.own)} if label.own else {}
        line |= {"error": error, "result": None if error else document, "fingerprint": label.fingerprint}
        text = json.dumps(line, separators=(",", ":")) + "\n"
    return OutputLine(text, outcome, exit_code, failure.stage if failure else "")


def _csv_line(fields: dict[str, Any], own: dict[str, str], own_columns: Sequence[str]) -> str:
    if late := {name: text for name, text in own.items() if text and name not in own_columns}:
        remarks = f"other columns: {json.dumps(late, ensure_ascii=False)}", fields["message"]
        fields = fields | {"message": "; ".join(filter(None, remarks))}
    return _row([*map(fields.get, COLUMNS), *map(own.get, own_columns)])


def line_opening(record: int, form: str) -> str:
    """How a record's line starts, which tells one that was cut short from someone else's text."""
    return f"{record}," if form == "csv" else f'{{"schema_version":{SCHEMA_VERSION},"record":{record},'


def narrowed(line: str, width: int) -> str:
    """A line of CSV for a file that was begun with fewer columns."""
    row = io.StringIO()
    csv.writer(row).writerow(next(csv.reader([line]))[:width])
    return row.getvalue()


def read_line(text: str, form: str) -> tuple[str, OutputLine] | None:
    """The fingerprint and content of a line that was written earlier, or None if it is not one of ours."""
    try:
        if form == "csv":
            fields: dict[str, Any] = dict(zip(COLUMNS, next(csv.reader([text])), strict=False))
            stage = fields["stage"]
        else:
            fields = json.loads(text)
            stage = fields["error"]["stage"] if fields["error"] else ""
        return fields["fingerprint"], OutputLine(text, str(fields["outcome"]), int(fields["exit_code"]), str(stage))
    except (ValueError, LookupError, TypeError, RecursionError, csv.Error):
        return None


def _details(task: str, result: Result) -> dict[str, Any]:
    document = result.document
    details = {"title": result.puzzle.title, "author": result.puzzle.author}
    if task == "verify":
        details |= {name: document[name] for name in ("digits_verdict", "code_matches", "proof")}
        remarks = [result.remark, document["hint_note"], document["reason"]]
        remarks += [*(item["message"] for item in document["violations"]), document["code_note"]]
        remarks += [line for line in document["warnings"] if line not in result.puzzle.warnings]
        remarks += [f"supplied, not checked: {item}" for item in document["supplied"]]
    elif task == "solve":
        remarks = [document["reason"]]
        if result.outcome == "unique":
            details["solution"] = _grid(document["answers"][0]["digits"])
    elif task == "code":
        details |= {"code": document["text"], "code_matches": document["matches"]}
        remarks = [document["mismatch"], f"read off the {document['source']}"]
    elif task in ("count", "candidates"):
        remarks = [document["reason"], result.remark]
    elif task == "lint":
        remarks = [finding["message"] for finding in document["findings"]]
    else:
        remarks = [f"{item['text']}: {item['reason']}" for item in document["unrecognized"]]
    if document.get("code"):
        details["code"] = document["code"]["text"]
    return details | {"message": "; ".join(filter(None, remarks))}


def _grid(rows: list[list[int | None]]) -> str:
    texts = [["." if digit is None else str(digit) for digit in row] for row in rows]
    gap = "" if all(len(text) == 1 for row in texts for text in row) else " "
    return "/".join(map(gap.join, texts))


def _row(values: Iterable[object]) -> str:
    row = io.StringIO()
    csv.writer(row).writerow(map(_cell, values))
    return row.getvalue()


def _cell(value: object) -> str:
    """On one line, and behind an apostrophe if a spreadsheet could run it or turn it into a number or a date."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = printable(" ".join(str(value).split()))
    if len(text) > _MAX_CELL_LENGTH:
        text = text[: _MAX_CELL_LENGTH - 3] + "..."
    # Where semicolons separate cells, a spreadsheet splits the line there, whatever its quotes.
    text = _FORMULA_AFTER_SEMICOLON.sub(";'", text)
    stays = not text or _PLAIN_NUMBER.fullmatch(text) or (text[0].isalpha() and not _WORDED_VALUE.match(text))
    return text if stays else f"'{text}"
