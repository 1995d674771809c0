"""The output file of a run, which a later run can continue."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from padcheck.batching.options import Fingerprints, Options
from padcheck.batching.records import Record
from padcheck.batching.results import COLUMNS, OutputLine, csv_header, line_opening, narrowed, read_line
from padcheck.schemas.errors import PadcheckError, SystemFault
from padcheck.schemas.messages.text import printable

_MAX_LINE_BYTES = 100_000_000


class Output:
    """A file, or standard output if there is no path. Each line is passed on whole as soon as it is written."""

    def __init__(self, path: str | None, options: Options, *, resume: bool) -> None:
        self._options = options
        self._name = printable(path or "the output")
        self._is_own = path is not None
        self.can_resume = path is not None and (os.path.isfile(path) or not os.path.exists(path))
        if resume and not self.can_resume:
            raise PadcheckError("--resume continues an output file; name it with -o FILE")
        self._file: BinaryIO = sys.stdout.buffer if path is None else self._open(path, resume)
        self._header = csv_header(options.own_columns).encode() if options.form == "csv" else b""
        self._width: int | None = None

    def earlier_lines(self, records: Iterator[Record], again: list[Record] | None = None) -> Iterator[OutputLine]:
        """The file's whole lines, each matched with the next record. Only then is a half-written last line cut off.

        With `again`, so are the lines from the first fault of the system on, and their records are put there.
        """
        self._file.seek(0)
        if self._header:
            start = self._file.readline(len(self._header))
            # Earlier releases wrote none of the user's columns, and the first no `proof`.
            older = {narrowed(csv_header(), width).encode(): width for width in (len(COLUMNS) - 1, len(COLUMNS))}
            if start != self._header and start in older:
                self._width = older[start]
            elif start != self._header:
                self._cut(start, self._header, "it does not start with the header of a batch's CSV")
                return
            self._header = b""
        form, fingerprints, number = self._options.form, Fingerprints(self._options), 1
        end = self._file.tell()
        while (data := self._file.readline(_MAX_LINE_BYTES)).endswith(b"\n"):
            earlier = read_line(data.decode(errors="replace"), form)
            if earlier is None or not data.startswith(line_opening(number, form).encode()):
                raise self._foreign(f"its result {number} is not as padcheck wrote it")
            record = next(records, None)
            if record is None:
                raise self._foreign("it has more results than the input has records")
            if earlier[0] != fingerprints.of(record):
                raise self._foreign(f"its result {number} belongs to another input, or to other options")
            if again is not None and (again or earlier[1].stage == SystemFault.stage):
                again.append(record)
            else:
                end += len(data)
                yield earlier[1]
            number += 1
        self._cut(data, line_opening(number, form).encode(), "its last line is not as padcheck wrote it")
        self._file.truncate(self._file.seek(end))

    def write(self, text: str) -> None:
        """The first call also writes a CSV's header."""
        text = narrowed(text, self._width) if text and self._width else text
        data, self._header = self._header + text.encode(), b""
        try:
            self._file.write(data)
            self._file.flush()
        except BrokenPipeError:
            raise
        except OSError as error:
            way_out = "; mend that, then add --resume" if self.can_resume else ""
            raise SystemFault(f"cannot write {self._name}: {error.strerror}{way_out}") from None

    def close(self) -> None:
        if self._is_own:
            # Every line was flushed, so a failure here has been reported already.
            with suppress(OSError):
                self._file.close()

    def _open(self, path: str, resume: bool) -> BinaryIO:
        if self.can_resume and not resume and os.path.exists(path) and os.path.getsize(path):
            raise PadcheckError(f"{self._name} exists already; add --resume to continue it, or remove it")
        try:
            file = open(path, "a+b") if resume else open(path, "ab")  # noqa: SIM115
        except OSError as error:
            raise SystemFault(f"cannot write {self._name}: {error.strerror}") from None
        if self.can_resume and not _lock(file):
            file.close()
            raise SystemFault(f"another run is writing {self._name}; wait for it to end, or choose another file")
        return file

    def _cut(self, tail: bytes, opening: bytes, cause: str) -> None:
        # After a power cut, a file may end in zeros.
        if not opening.startswith(tail.rstrip(b"\0")[: len(opening)]):
            raise self._foreign(cause)
        self._file.truncate(self._file.seek(-len(tail), os.SEEK_CUR))

    def _foreign(self, cause: str) -> PadcheckError:
        return PadcheckError(f"cannot resume {self._name}: {cause}; repeat the first command, or write to a new file")


def _lock(file: BinaryIO) -> bool:
    """False if another process holds the file. Where files cannot be locked, the run goes ahead."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError | PermissionError)
    return True
