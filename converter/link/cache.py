"""What short links led to, kept on disk. The cache is only ever a help: no failure of it is an error."""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from padcheck.converter.limits import MAX_INPUT_LENGTH


def read_entry(key: str) -> str | None:
    """The text kept for a key, unless it is missing or damaged."""
    try:
        with _path(key).open("rb") as file:
            checksum, body = file.readline(100), file.read(4 * MAX_INPUT_LENGTH)
    except OSError:
        return None
    return body.decode(errors="replace") if checksum == _checksum(key, body) else None


def write_entry(key: str, text: str) -> None:
    """Other runs see the old entry or the new one, never a part of either."""
    path, body = _path(key), text.encode(errors="replace")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, temporary = tempfile.mkstemp(dir=path.parent, suffix=".part")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(_checksum(key, body) + body)
            os.replace(temporary, path)
        finally:
            Path(temporary).unlink(missing_ok=True)


def _checksum(key: str, body: bytes) -> bytes:
    return hashlib.sha256(key.encode() + body).hexdigest().encode() + b"\n"


def _path(key: str) -> Path:
    """Named by a hash, because ids are case-sensitive and hold slashes."""
    folder = os.environ.get("PADCHECK_CACHE")
    if not folder:
        from platformdirs import user_cache_dir

        folder = user_cache_dir("padcheck", appauthor=False)
    return Path(folder, "links", hashlib.sha256(key.encode()).hexdigest())
