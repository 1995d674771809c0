"""The fields of an editor's JSON, which may be missing or of any type."""

from typing import Any

from padcheck.converter.formats.sudokupad.drawing import as_text
from padcheck.converter.limits import MAX_DRAWINGS, check_limit
from padcheck.schemas.errors import PuzzleError

Entry = dict[str, Any]

_MAX_SIZE = 400
_MAX_COLOUR_LENGTH = 64


class Unreadable(PuzzleError):
    """One entry makes no sense. It is listed as unrecognized, and the rest of the puzzle is read."""


def items(value: Any) -> list[Any]:
    """A list, which may be missing. Raises Unreadable."""
    if value and not isinstance(value, list):
        raise Unreadable("a list was expected")
    # Nearly every item is drawn, so this refuses early what the count of drawings would refuse late.
    check_limit(len(value or ()), MAX_DRAWINGS, "items in one list")
    return value or []


def entry_of(value: Any) -> Entry:
    """Raises Unreadable."""
    if not isinstance(value, dict):
        raise Unreadable("an object was expected")
    return value


def part(value: Any, *path: str) -> Any:
    """What lies at the end of a path through nested objects, or None."""
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def label(value: Any) -> str:
    """A clue's value as it shows."""
    return value.strip() if isinstance(value, str) else as_text(value)


def whole_number(value: Any) -> int | None:
    """A number from 0 up, written as one or as text."""
    text = label(value)
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 15 else None


def clue_number(value: Any, default: int | None = None) -> int | None:
    """A clue's number, or the default where it is blank. Raises Unreadable."""
    number = whole_number(value)
    if number is None and value is not None and not (isinstance(value, str) and not value.strip()):
        raise Unreadable("its value is not a whole number")
    return default if number is None else number


def measure(value: Any, default: float) -> float:
    """A size, angle or coordinate. NaN fails the comparison too."""
    return value if type(value) in (int, float) and -_MAX_SIZE <= value <= _MAX_SIZE else default


def colour(value: Any, default: str = "") -> str:
    return value if isinstance(value, str) and 0 < len(value) <= _MAX_COLOUR_LENGTH else default
