"""Puzzle documents: strict JSON, or SudokuPad's shortened "zipped" dialect of it."""

import gc
import json
import re
from typing import Any

from padcheck.converter.limits import MAX_NESTING, MAX_VALUES, check_limit
from padcheck.schemas.errors import PuzzleError

_LONG_KEYS = {
    "a": "arrows",
    "c": "color",
    "c1": "borderColor",
    "c2": "backgroundColor",
    "ca": "cages",
    "ce": "cells",
    "cs": "cellSize",
    "ct": "center",
    "d": "duration",
    "d2": "d",
    "fs": "fontSize",
    "h": "height",
    "hl": "headLength",
    "l": "lines",
    "o": "overlays",
    "r": "rounded",
    "re": "regions",
    "t": "title",
    "te": "text",
    "th": "thickness",
    "u": "underlays",
    "v": "value",
    "vd": "videos",
    "w": "width",
    "wp": "wayPoints",
}
_SHORT_VALUES = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"'}
_HEX_DIGITS = "0123456789abcdefABCDEF"
_GAP = "\0"
"""Stands for a string while the text between the strings is rewritten."""


def parse_document(text: str) -> Any:
    """The value of strict JSON or of zipped text, within the limits. NaN reads as null. Raises PuzzleError."""
    check_limit(text.count(",") + text.count("[") + text.count("{"), MAX_VALUES, "values")
    try:
        document = _parse(text)
    except RecursionError:
        check_limit(MAX_NESTING + 1, MAX_NESTING, "levels of nesting")
    _check_nesting(document)
    return _without_lone_surrogates(document) if _may_hold_surrogates(text) else document


def _parse(text: str) -> Any:
    try:
        return _loads(text)
    except json.JSONDecodeError as error:
        fault = f"{error.msg.removesuffix(' at').lower()} at line {error.lineno}, column {error.colno}"
    except ValueError:
        fault = "a number is too long"
    try:
        return _loads(_unzip(text))
    except ValueError:
        raise PuzzleError(f"the puzzle is not valid JSON ({fault}); correct it or copy it again") from None


def _loads(text: str) -> Any:
    return json.loads(text, strict=False, parse_constant=lambda name: None)


def _may_hold_surrogates(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return True
    return "\\ud" in text or "\\uD" in text


def _without_lone_surrogates(document: Any) -> Any:
    """Half of an emoji cannot be written to any file or page, so it becomes a question mark."""
    return _loads(json.dumps(document, ensure_ascii=False).encode(errors="replace").decode())


def _check_nesting(document: Any) -> None:
    """The garbage collector lists all that lists and objects hold, much faster than a loop would."""
    level = [document]
    for _ in range(MAX_NESTING):
        if not (level := gc.get_referents(*level)):
            return
    check_limit(MAX_NESTING + any(type(item) in (list, dict) for item in level), MAX_NESTING, "levels of nesting")


def _unzip(text: str) -> str:
    """Zipped text as strict JSON. Strings are set aside first, so that nothing inside them is taken for syntax."""
    quote = '"' if '"' in text else "'"
    check_limit(text.count(quote) // 2 + text.count(":"), MAX_VALUES, "values")
    # An unclosed string runs to the end, so that no later quote starts another scan.
    parts = re.split(rf"{quote}((?:[^{quote}\\]++|\\.)*+){quote}?", text, flags=re.DOTALL)
    syntax = _GAP.join(parts[::2])
    parts[::2] = _expand_syntax("".join(syntax.split())).split(_GAP)
    for index in range(1, len(parts), 2):
        string = parts[index]
        if parts[index + 1].startswith(":"):
            string = _LONG_KEYS.get(string, string)
        elif len(string) == 6 and not string.strip(_HEX_DIGITS):
            string = "#" + string
        elif quote == "'":
            string = string.replace("\\'", "'").replace("’", "'")
        parts[index] = f'"{string}"'
    return "".join(parts)


def _expand_syntax(syntax: str) -> str:
    parts = re.split(r":([tf]|#[0F]|[0-9a-fA-F]{6})(?=[,}])", syntax)
    parts[1::2] = [":" + (_SHORT_VALUES.get(value) or f'"#{value}"') for value in parts[1::2]]
    parts = re.split(r"(?<=[{,])([A-Za-z0-9_]++)(?=:)", "".join(parts))
    parts[1::2] = [f'"{_LONG_KEYS.get(key, key)}"' for key in parts[1::2]]
    # An empty slot of an array is an empty object. Two passes fill a run of commas.
    filled = "".join(parts).replace("[]", "[{}]").replace("[,", "[{},").replace(",]", ",{}]")
    return filled.replace(",,", ",{},").replace(",,", ",{},")
