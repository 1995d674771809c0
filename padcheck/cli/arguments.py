"""Arguments that are the text itself, a file, or `-` for standard input."""

import os
import re
import sys

from padcheck.files import read_file, read_stream
from padcheck.schemas.errors import PadcheckError

_TEXT_ARGUMENTS = ("source", "answer", "solution", "rules_text", "script", "instruction")
_FILE_ENDINGS = (".json", ".txt", ".html", ".htm", ".csv", ".tsv", ".md", ".replay", ".progress", ".link")
_SCRIPT_ENDINGS = (".py", ".txt", ".rules")
_SCRIPT_SIGNS = re.compile(r"""[][(){}=<>"']""")


def resolve_texts(args: dict[str, object]) -> dict[str, str]:
    """The text of each such argument that was given."""
    given = {name: value for name in _TEXT_ARGUMENTS if isinstance(value := args.get(name), str)}
    if list(given.values()).count("-") > 1:
        raise PadcheckError("only one argument can be `-`; give the others as text or files")
    texts = {name: _text(name, value) for name, value in given.items()}
    if texts.get("instruction") != given.get("instruction"):
        from padcheck.converter.link.saved_page import instruction_of

        texts["instruction"] = instruction_of(texts["instruction"])
    return texts


def _text(name: str, value: str) -> str:
    if value == "-":
        return read_stream(sys.stdin.buffer)
    return read_file(value) if _names_file(name, value) or os.path.exists(value) else value


def _names_file(name: str, value: str) -> bool:
    """A mistyped file name must not be sent off as a short id, or read as a grid or a script."""
    if name == "script":
        return _names_script_file(value)
    if name == "rules_text" and len(value.split()) == 1:
        return True
    return value.lower().endswith(_FILE_ENDINGS) and "://" not in value and len(value) < 300


def _names_script_file(value: str) -> bool:
    words = value.split()
    if not words or words == ["pass"] or "\n" in value or "#" in value or len(value) >= 300:
        return False
    is_path = not _SCRIPT_SIGNS.search(value) and (len(words) == 1 or "/" in words[0] or "\\" in words[0])
    return is_path or value.lower().endswith(_SCRIPT_ENDINGS)
