"""One record of a batch, from whatever held its fields."""

import hashlib
import json
import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from padcheck.schemas.errors import AnswerError, PadcheckError, PuzzleError
from padcheck.schemas.text import quoted

FIELDS = ("source", "id", "answer", "solution", "instruction", "expect", "script")
_MAY_BE_JSON = ("source", "answer", "solution")
_SUBMITTED = ("answer", "expect")
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[Ee]\+\d+")


class Record(NamedTuple):
    """`flaw` says why the record cannot be checked."""

    source: str = ""
    id: str | None = None
    answer: str | None = None
    solution: str | None = None
    instruction: str | None = None
    expect: str | None = None
    script: str | None = None
    flaw: PadcheckError | None = None

    @property
    def texts(self) -> tuple[str | None, ...]:
        # A script leaves no trace unless there is one, so that older outputs can be resumed.
        script = () if self.script is None else (self.script,)
        return self.source, self.id, self.answer, self.solution, self.instruction, self.expect, *script


def digest(*texts: str | None) -> bytes:
    """Tells one sequence of texts from any other."""
    parts = ("-" if text is None else f"{len(text)}:{text}" for text in texts)
    return hashlib.sha256("".join(parts).encode("utf-8", "surrogatepass")).digest()[:16]


def field_name(key: object) -> str:
    return str(key).strip().lower()


def flawed(place: str, message: str) -> Record:
    return Record(flaw=PuzzleError(f"{place}: {message}"))


def record_of(item: object, place: str) -> Record:
    """The record in a source's text or a mapping of fields. `place`, such as 'line 3', starts the flaw's message."""
    if isinstance(item, str):
        item = {"source": item}
    if not isinstance(item, Mapping):
        return flawed(place, 'this is no record; give its fields by name, as in {"source": "...", "answer": "..."}')
    given = {field_name(key): value for key, value in item.items()}
    texts: dict[str, Any] = {}
    flaw = None
    for name in FIELDS:
        try:
            texts[name] = _text(name, given.get(name))
        except ValueError as error:
            flaw = flaw or field_flaw(place, name, str(error))
    if not texts.get("source"):
        texts["source"] = ""
        flaw = flaw or PuzzleError(f"{place}: the record has no source; give the puzzle's link in the field `source`")
    return Record(**texts, flaw=flaw)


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
