"""One record of a batch, from whatever held its fields."""

import hashlib
import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from padcheck.schemas.errors import AnswerError, PadcheckError, PuzzleError
from padcheck.schemas.messages.text import listed, quoted

FIELDS = ("source", "id", "answer", "solution", "instruction", "expect", "script")
_MAY_BE_JSON = ("source", "answer", "solution")
_SUBMITTED = ("answer", "expect")
_MOST_SHOWN = 20
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[Ee]\+\d+")


class Record(NamedTuple):
    """`flaw` says why the record cannot be checked. `own` are the user's own columns, each with its text.

    `columns` are the names of all that it came with, where the caller has named any.
    """

    source: str = ""
    id: str | None = None
    answer: str | None = None
    solution: str | None = None
    instruction: str | None = None
    expect: str | None = None
    script: str | None = None
    flaw: PadcheckError | None = None
    own: tuple[tuple[str, str], ...] = ()
    columns: tuple[str, ...] = ()

    @property
    def texts(self) -> tuple[str | None, ...]:
        # A script leaves no trace unless there is one, so that older outputs can be resumed.
        script = () if self.script is None else (self.script,)
        return self.source, self.id, self.answer, self.solution, self.instruction, self.expect, *script


class Layout(NamedTuple):
    """What the caller says of the input: the text of fields that a record lacks, and the field that a column holds."""

    fills: Mapping[str, str] = {}
    fields: Mapping[str, str] = {}
    score_by: str | None = None

    @property
    def named(self) -> list[str]:
        """The columns that the input must have."""
        return [name for name in (*self.fields, self.score_by) if name is not None]

    def field_in(self, column: object) -> str:
        """The field that the column holds, or nothing."""
        name = field_name(column)
        return self.fields.get(name) or (name if name in FIELDS and name not in self.fields.values() else "")

    def keeps(self, column: object) -> bool:
        """Whether the output repeats the column. In a contest, what was submitted belongs beside its result."""
        field, name = self.field_in(column), field_name(column)
        is_entry = field in _SUBMITTED and "source" in self.fills
        return bool(name) and (not field or is_entry or name == self.score_by)


def layout_of(fills: Mapping[str, str | None], columns: Mapping[str, str], score_by: str | None = None) -> Layout:
    """`columns` gives the column of each field."""
    fields = {field_name(column): field_name(field) for field, column in columns.items()}
    for field in fields.values():
        if field not in FIELDS:
            raise PadcheckError(
                f"there is no field {quoted(field)} for a column to hold; choose {listed(FIELDS, 'or')}"
            )
    if "" in fields or len(set(fields.values())) < len(columns):
        raise PadcheckError("each field needs one column of its own; name them as in --column expect=Code")
    given = {field: text for field, text in fills.items() if text is not None}
    return Layout(given, fields, None if score_by is None else field_name(score_by))


PLAIN = Layout()


class NamedColumns:
    """Looks out for the columns that the caller named. With no header, any record may be the first to have one."""

    def __init__(self, layout: Layout) -> None:
        self._awaited = layout.named
        self._seen: list[str] = []

    def noting(self, records: Iterable[Record]) -> Iterator[Record]:
        for record in records:
            if self._awaited:
                names = set(map(field_name, record.columns))
                self._awaited = [name for name in self._awaited if name not in names]
                self._seen = list(dict.fromkeys([*self._seen, *record.columns]))[:_MOST_SHOWN]
            yield record

    @property
    def complaint(self) -> str:
        """Nothing if each has come, or if no record could be read."""
        if not (self._awaited and self._seen):
            return ""
        seen = listed(quoted(name, 30) for name in self._seen)
        return f"no record has a column {listed(map(quoted, self._awaited), 'or')}; they have {seen}"

    def check(self, records: Iterable[Record]) -> None:
        """Reads only as far as it must."""
        for _ in self.noting(records if self._awaited else ()):
            if not self._awaited:
                return
        if self.complaint:
            raise PuzzleError(self.complaint)


def digest(*texts: str | None) -> bytes:
    """Tells one sequence of texts from any other."""
    parts = ("-" if text is None else f"{len(text)}:{text}" for text in texts)
    return hashlib.sha256("".join(parts).encode("utf-8", "surrogatepass")).digest()[:16]


def field_name(key: object) -> str:
    return " ".join(str(key).split()).lower()


def flawed(place: str, message: str) -> Record:
    return Record(flaw=PuzzleError(f"{place}: {message}"))


def record_of(item: object, place: str, layout: Layout = PLAIN) -> Record:
    """The record in a source's text or a mapping of fields. `place`, such as 'line 3', starts the flaw's message."""
    if isinstance(item, str):
        item = {"source": item}
    if not isinstance(item, Mapping):
        return flawed(place, 'this is no record; give its fields by name, as in {"source": "...", "answer": "..."}')
    given = {layout.field_in(key): value for key, value in item.items()}
    texts: dict[str, Any] = {}
    flaw = None
    for name in FIELDS:
        try:
            text = _text(name, given.get(name))
            texts[name] = layout.fills.get(name) if text is None else text
        except ValueError as error:
            flaw = flaw or field_flaw(place, name, str(error))
    if not texts.get("source"):
        texts["source"] = ""
        flaw = flaw or PuzzleError(f"{place}: the record has no source; give the puzzle's link in the field `source`")
    own = tuple((str(key).strip(), _own_text(value)) for key, value in item.items() if layout.keeps(key))
    columns = tuple(map(str, item)) if layout.named else ()
    return Record(**texts, flaw=flaw, own=own, columns=columns)


def _own_text(value: object) -> str:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    try:
        return json.dumps(value, default=str) if isinstance(value, list | tuple | dict | bool) else str(value)
    except (TypeError, ValueError, RecursionError):
        return f"(a {type(value).__name__} that cannot be written)"


def field_flaw(place: str, name: str, message: str) -> PadcheckError:
    return (AnswerError if name in _SUBMITTED else PuzzleError)(f"{place}: `{name}` {message}")


def rounded_message(text: str) -> str:
    return (
        f"is {quoted(text, 30)}, so a spreadsheet or data frame took it for a number and rounded its digits away; "
        "format the column as text, then enter it again"
    )


def _text(name: str, value: object) -> str | None:
    """Raises ValueError with the rest of a sentence about the field."""
    # Data frames hold a missing value as NaN, and whole numbers beside it as floats.
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    if isinstance(value, list | tuple | dict) and name in _MAY_BE_JSON:
        try:
            return json.dumps(value)
        except (TypeError, ValueError, RecursionError):
            raise ValueError("holds something that is not JSON; give it as text") from None
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError(f"must be text, not {type(value).__name__}; give the text itself")
    text = str(value)
    if name != "id" and _ROUNDED.fullmatch(text.strip()):
        raise ValueError(rounded_message(text))
    # An empty answer is still an answer, which a grader must see fail.
    return text if text.strip() or name == "answer" else None
