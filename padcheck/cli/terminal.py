"""Writing to the terminal. Results go to stdout and all else to stderr, with other people's text made harmless."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from padcheck.schemas.errors import SystemFault
from padcheck.schemas.messages.text import printable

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
    from padcheck.converter.export.json_layout import readable_json

    write_document(readable_json(document))


def write(text: str, stream: TextIO | None = None) -> None:
    """For text that is harmless already, and may hold colours of our own."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    with _writing(stream):
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding) + "\n")


def write_document(text: str) -> None:
    """JSON and SVG are UTF-8 whatever the console's code page, so that a redirected file opens anywhere."""
    with _writing(sys.stdout):
        sys.stdout.flush()
        data = memoryview(text.encode("utf-8", "backslashreplace") + b"\n")
        # An unbuffered stream takes what still fits on the disk, and fails only when it is asked again.
        while data:
            data = data[sys.stdout.buffer.write(data) :]


def flush() -> None:
    for stream in (sys.stderr, sys.stdout):
        with _writing(stream):
            stream.flush()


@contextmanager
def _writing(stream: TextIO) -> Iterator[None]:
    """A result that cannot be written is an error. A remark that cannot be written must not cost the result."""
    try:
        yield
    except OSError as error:
        # Python flushes once more on its way out, and would complain again.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        if stream is sys.stderr:
            return
        if isinstance(error, BrokenPipeError):
            raise
        cause = "the disk is full; make room and run it again" if error.errno == errno.ENOSPC else error.strerror
        raise SystemFault(f"cannot write the output: {cause}") from None


def has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def needs_ascii() -> bool:
    return not (sys.stdout.encoding or "").lower().replace("-", "").startswith("utf")
