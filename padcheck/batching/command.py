"""A run from the command line: from a file or pipe to a file or pipe, with its progress and summary."""

import io
import os
import queue
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import closing
from itertools import chain, islice
from typing import Any

from padcheck.batching.options import Options
from padcheck.batching.output import Output
from padcheck.batching.reading import file_records, stream_records
from padcheck.batching.records import Layout, NamedColumns, Record
from padcheck.batching.results import ERROR, OutputLine
from padcheck.batching.schedule import Feed, choose_workers, run
from padcheck.batching.scores import Scores
from padcheck.schemas.errors import PadcheckError, SystemFault
from padcheck.schemas.messages.text import counted, listed, printable, quoted

_READ_AHEAD = 16
_CODES = {
    "matches": "with the right code",
    "differs": "with a wrong code",
    "computed": "with no code to compare",
}
_BLAMED = {"answer": "in the answer", "puzzle": "in the puzzle or instruction", "system": "in the system"}


class Summary:
    def __init__(self, scores: Scores | None) -> None:
        self.scores = scores
        self.outcomes: Counter[str] = Counter()
        self.stages: Counter[str] = Counter()
        self.wrong_codes = 0
        self.earlier = 0
        self._start = time.monotonic()

    def add(self, line: OutputLine) -> None:
        if self.scores:
            self.scores.add(line)
        if line.outcome == ERROR:
            self.stages[line.stage] += 1
        else:
            self.outcomes[line.outcome] += 1
        self.wrong_codes += line.exit_code == 1 and line.outcome in ("correct", "incomplete", "unverified")

    @property
    def total(self) -> int:
        return self.outcomes.total() + self.stages.total()

    def __str__(self) -> str:
        counts = [
            f"{count} {outcome.replace('_', ' ')}"
            for outcome, count in sorted(self.outcomes.items())
            if outcome not in _CODES
        ]
        counts += [f"{self.outcomes[outcome]} {words}" for outcome, words in _CODES.items() if self.outcomes[outcome]]
        if self.stages:
            stages = ", ".join(f"{count} {_BLAMED.get(stage, stage)}" for stage, count in sorted(self.stages.items()))
            counts.append(f"{counted(self.stages.total(), 'error')} ({stages})")
        earlier = f" ({self.earlier} from the earlier run)" if self.earlier else ""
        codes = f"; {self.wrong_codes} without the expected code" if self.wrong_codes else ""
        head = f"{counted(self.total, 'record')}{earlier} in {time.monotonic() - self._start:.1f} s"
        return f"{head}: {', '.join(counts)}{codes}" if counts else head


def run_file(
    path: str,
    output_path: str | None,
    options: Options,
    layout: Layout,
    *,
    jobs: int | None,
    scheduler: str | None,
    resume: bool,
    tell: Callable[[str], None],
) -> int:
    """The exit code: 0 if every record has a result, whatever it says, and 1 if any has an error."""
    options.check()
    if output_path and os.path.isfile(path) and os.path.isfile(output_path) and os.path.samefile(path, output_path):
        raise PadcheckError("the output would be written into the input; give -o another file")
    is_file = path != "-" and os.path.isfile(path)
    named = NamedColumns(layout)
    if is_file:
        named.check(file_records(path, layout))
    first, records = _opened(path, layout)
    records = named.noting(records)
    if options.form == "csv":
        # The header comes first, and JSON Lines may bring a new column at any time. A pipe cannot be read ahead.
        known = file_records(path, layout) if is_file else first
        options = options._replace(own_columns=tuple(dict.fromkeys(name for it in known for name, _ in it.own)))
        records = _telling_of_late_columns(records, options.own_columns, tell)
    summary = Summary(None if layout.score_by is None else Scores(layout.score_by))
    records = summary.scores.noting(records) if summary.scores else records
    with (
        closing(choose_workers(jobs, scheduler=scheduler)) as workers,
        closing(Output(output_path, options, resume=resume)) as output,
    ):
        folder = f"{os.path.abspath(output_path)}.replies" if output_path and options.chat and output.can_resume else ""
        again: list[Record] | None = [] if os.path.isdir(folder) else None
        for line in output.earlier_lines(records, again) if resume else ():
            summary.add(line)
        records = chain(again or (), records)
        if options.chat:
            tell(options.chat.notice("each puzzle that needs a script"))
            options = options._replace(replies=_made(folder))
        summary.earlier = summary.total
        lines = run(records if is_file else _as_they_arrive(records), options, workers, done=summary.earlier)
        try:
            output.write("")
            with (
                closing(lines),
                closing(_with_bar(lines, file_records(path, layout) if is_file else None, summary.earlier)) as shown,
            ):
                for line in shown:
                    output.write(line.text)
                    summary.add(line)
        except KeyboardInterrupt:
            tell(f"interrupted after {summary}{'; add --resume to continue' if output.can_resume else ''}")
            raise
    if named.complaint:
        # Of a pipe, this is known only at its end.
        tell(f"warning: {named.complaint}")
    for text in (str(summary), *(summary.scores.table() if summary.scores else ())):
        tell(text)
    return 1 if summary.stages else 0


def _telling_of_late_columns(
    records: Iterator[Record], columns: Collection[str], tell: Callable[[str], None]
) -> Iterator[Record]:
    for number, record in enumerate(records, 1):
        if late := [quoted(name) for name, text in record.own if text and name not in columns]:
            tell(
                f"warning: record {number} brings {listed(late)} after the header was written, so such columns go "
                "into `message`; to keep them apart, read from a file or write JSON Lines"
            )
            yield from chain([record], records)
            return
        yield record


def _made(folder: str) -> str:
    try:
        if folder:
            os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise SystemFault(f"cannot keep the model's replies in {printable(folder)}: {error.strerror}") from None
    return folder


def _opened(path: str, layout: Layout) -> tuple[list[Record], Iterator[Record]]:
    """The first record is read at once, so that an input that cannot be used leaves no output behind."""
    if path == "-":
        # Python cannot exit or fork while another thread waits inside sys.stdin's own buffer.
        stdin: Any = sys.stdin.buffer
        records = stream_records(io.BufferedReader(getattr(stdin, "raw", stdin)), layout)
    else:
        records = file_records(path, layout)
    first = list(islice(records, 1))
    return first, chain(first, records)


def _as_they_arrive(records: Iterator[Record]) -> Feed:
    """A pipe may fall silent, and the results so far must not wait for it."""
    arrived: queue.Queue[Record | Exception] = queue.Queue(_READ_AHEAD)

    def read() -> None:
        try:
            while True:
                arrived.put(next(records))
        except Exception as error:
            arrived.put(error)

    threading.Thread(target=read, name="padcheck input", daemon=True).start()
    while True:
        try:
            item = arrived.get(timeout=0.002)
        except queue.Empty:
            yield None
            continue
        if isinstance(item, StopIteration):
            return
        if isinstance(item, Exception):
            raise item
        yield item


def _with_bar(
    lines: Iterator[OutputLine], records: Iterator[Record] | None, done: int
) -> Generator[OutputLine, None, None]:
    """The same lines, with a bar if stderr is a terminal. Only a file's records can be counted beforehand."""
    if not sys.stderr.isatty():
        yield from lines
        return
    from tqdm import tqdm

    total = sum(1 for _ in records) if records else None
    shares_screen = sys.stdout.isatty()
    with tqdm(total=total, initial=done, unit=" records", leave=False, miniters=1) as bar:
        for line in lines:
            if shares_screen:
                bar.clear()
            yield line
            if not bar.update() and shares_screen:
                bar.refresh()
