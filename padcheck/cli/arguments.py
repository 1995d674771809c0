"""Arguments that are the text itself, a file, or `-` for standard input."""

import os
import sys

from padcheck.files import read_file, read_stream
from padcheck.schemas.errors import PadcheckError

_TEXT_ARGUMENTS = ("source", "answer", "solution", "rules_text", "instruction")
_FILE_ENDINGS = (".json", ".txt", ".html", ".htm", ".csv", ".tsv", ".md", ".replay", ".progress", ".link")


def resolve_texts(args: dict[str, object]) -> dict[str, str]:
    """The text of each such argument that was given."""
    given = {name: value for name in _TEXT_ARGUMENTS if isinstance(value := args.get(name), str)}
    if list(given.values()).count("-") > 1:
        raise PadcheckError("only one argument can be `-`; give the others as text or files")
    texts = {
        name: _text(value, is_file=name == "rules_text" and len(value.split()) == 1) for name, value in given.items()
    }
    if texts.get("instruction") != given.get("instruction"):
        from padcheck.converter.page import instruction_of

        texts["instruction"] = instruction_of(texts["instruction"])
    return texts


def _text(value: str, *, is_file: bool) -> str:
    if value == "-":
        return read_stream(sys.stdin.buffer)
    # A mistyped file name must not be sent off as a short id, or read as a grid.
    names_file = value.lower().endswith(_FILE_ENDINGS) and "://" not in value and len(value) < 300
    return read_file(value) if is_file or names_file or os.path.exists(value) else value
