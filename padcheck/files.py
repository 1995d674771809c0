"""Reading and writing users' files."""

import os
from contextlib import suppress
from typing import BinaryIO

from padcheck.converter.limits import MAX_INPUT_LENGTH
from padcheck.converter.text_encoding import decode_text
from padcheck.schemas.errors import PuzzleError, SystemFault
from padcheck.schemas.messages.text import printable

_MAX_BYTES = 4 * MAX_INPUT_LENGTH


def read_file(path: str | os.PathLike[str]) -> str:
    try:
        with open(path, "rb") as file:
            return read_stream(file)
    except OSError as error:
        raise SystemFault(f"cannot read {printable(os.fspath(path))}: {error.strerror}") from None


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise PuzzleError(f"the input is longer than {MAX_INPUT_LENGTH:,} characters, which is the limit")
    return decode_text(data)


def write_file(path: str, text: str) -> None:
    """Write all of the text or nothing: an earlier file stays whole until the new one is complete."""
    data = text.encode("utf-8", "backslashreplace")
    target = os.path.realpath(path)
    temporary = f"{target}.{os.getpid()}.tmp"
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or pipe cannot be replaced, only written to.
            with open(path, "wb") as file:
                file.write(data)
            return
        with open(temporary, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(target):
            os.chmod(temporary, os.stat(target).st_mode)
        os.replace(temporary, target)
    except OSError as error:
        raise SystemFault(f"cannot write {printable(path)}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            os.remove(temporary)
