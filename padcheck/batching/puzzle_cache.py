"""The puzzles that one run has read, kept in a temporary file so that memory stays flat."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

_MAX_PUZZLES = 20_000


class CachedPuzzle(NamedTuple):
    """A pickled puzzle, or the failure to read it. It is `unproved` while a verdict may have to prove it."""

    data: bytes
    unproved: bool = False


class PuzzleCache:
    """Only ever a help: if the disk is full, a puzzle is read again. The oldest puzzles make room for new ones."""

    def __init__(self) -> None:
        # Without a name, SQLite makes a private file and deletes it however the run ends.
        self._file = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        with suppress(sqlite3.Error):
            self._file.executescript(
                "PRAGMA journal_mode = OFF; PRAGMA cache_size = -512; "
                "CREATE TABLE cache (key UNIQUE, puzzle, unproved); BEGIN"
            )

    def get(self, key: bytes) -> CachedPuzzle | None:
        with suppress(sqlite3.Error):
            for data, unproved in self._file.execute("SELECT puzzle, unproved FROM cache WHERE key = ?", (key,)):
                return CachedPuzzle(bytes(data), bool(unproved))
        return None

    def put(self, key: bytes, puzzle: CachedPuzzle) -> None:
        with suppress(sqlite3.Error):
            place = self._file.execute("REPLACE INTO cache VALUES (?, ?, ?)", (key, *puzzle)).lastrowid or 0
            if place > _MAX_PUZZLES:
                self._file.execute("DELETE FROM cache WHERE rowid <= ?", (place - _MAX_PUZZLES,))

    def close(self) -> None:
        self._file.close()
