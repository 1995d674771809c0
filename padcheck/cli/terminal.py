"""Writing to the terminal. Results go to stdout and all else to stderr, with other people's text made harmless."""

import os
import sys
from typing import Any, TextIO

from padcheck.schemas.text import printable

_COLOURS = {"green": 32, "red": 31, "yellow": 33}


def say(*lines: str) -> None:
    for line in lines:
        write(printable(line))


def tell(line: str) -> None:
    write(printable(line), sys.stderr)


def say_outcome(word: str, colour: str, reason: str) -> None:
    painted = f"\x1b[1;{_COLOURS[colour]}m{word}\x1b[0m" if has_colour() else word
    write(f"{painted}: {printable(reason)}")


def say_json(document: Any) -> None:
    from padcheck.converter.layout import readable_json

    write_document(readable_json(document))


def write(text: str, stream: TextIO | None = None) -> None:
    """For text that is harmless already, and may hold colours of our own."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    stream.write(text.encode(encoding, "backslashreplace").decode(encoding) + "\n")


def write_document(text: str) -> None:
    """JSON and SVG are UTF-8 whatever the console's code page, so that a redirected file opens anywhere."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode("utf-8", "backslashreplace") + b"\n")


def has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def needs_ascii() -> bool:
    return not (sys.stdout.encoding or "").lower().replace("-", "").startswith("utf")
