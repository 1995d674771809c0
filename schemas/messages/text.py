"""Small helpers for wording messages, and for keeping other people's text harmless."""

import re
from collections.abc import Iterable

# Control characters, direction overrides and lone surrogates: all but the newline and the tab.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with everything that could drive a terminal spelled out as an escape."""
    return UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def quoted(text: str, limit: int = 60) -> str:
    """Someone's words, in quotes and cut to fit a one-line message."""
    line = " ".join(text[: limit * 8].split())
    return '"' + printable(line if len(line) <= limit else line[: limit - 3] + "...") + '"'


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """'a, b and c'."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str, plural: str = "") -> str:
    """'1 cell', '2 cells'."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
