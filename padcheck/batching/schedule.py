"""Hands records to workers, and their lines back in the order of the input."""

import math
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from tempfile import TemporaryDirectory

from padcheck.batching.options import Fingerprints, Options
from padcheck.batching.puzzle_cache import CachedPuzzle, PuzzleCache
from padcheck.batching.records import Record, digest
from padcheck.batching.results import Label, OutputLine, failure_of
from padcheck.batching.work import Job, Reply, failed
from padcheck.batching.workers import OnExecutor, OwnProcesses, Workers, usable_cores
from padcheck.schemas.errors import PadcheckError

MAX_AHEAD = 2_000
"""Records that may be begun while an earlier one is unfinished."""
MAX_HELD = 16_000_000
"""Characters that those records and their lines may hold."""
FETCH_PAUSE = 0.2
"""Seconds from the end of one fetch to the start of the next."""
_PATIENCE = 0.05
_JOBS_PER_CORE_ON_AN_EXECUTOR = 4

Feed = Iterator[Record | None]
"""None means that the next record has not arrived yet."""


def choose_workers(jobs: int | None, executor: Executor | None = None, scheduler: str | None = None) -> Workers:
    """No process starts before there is a job for it."""
    if jobs is not None and jobs < 1:
        raise PadcheckError(f"the number of jobs must be at least 1, not {jobs}")
    if scheduler is not None:
        if executor is not None:
            raise PadcheckError("an executor and a scheduler are two places to run; give one of them")
        from padcheck.batching.cluster import OnCluster

        return OnCluster(scheduler, jobs)
    if executor is None:
        return OwnProcesses(jobs or usable_cores())
    return OnExecutor(executor, jobs or _JOBS_PER_CORE_ON_AN_EXECUTOR * usable_cores())


def run(feed: Feed, options: Options, workers: Workers, *, done: int = 0) -> Generator[OutputLine, None, None]:
    """One line for each record. `done` records came before the feed's first."""
    with ExitStack() as stack, closing(workers), closing(PuzzleCache()) as cache:
        if options.chat and not options.replies:
            options = options._replace(replies=stack.enter_context(TemporaryDirectory(prefix="padcheck-")))
        yield from _Schedule(feed, options, workers, cache, done).lines()


class _Schedule:
    """The first record of a puzzle reads it, while the others wait and are then given it ready-made.

    They wait likewise for the first that proves it, and for one that drafts its script.

    That first try is offline. A puzzle that needs the network joins a queue, from which one is fetched at a time.
    """

    def __init__(self, feed: Feed, options: Options, workers: Workers, cache: PuzzleCache, done: int) -> None:
        self._feed: Feed | None = feed
        self._options = options
        self._fingerprints = Fingerprints(options)
        self._workers = workers
        self._cache = cache
        self._taken = self._given = done
        self._held = 0
        self._keys: dict[int, bytes] = {}
        self._lines: dict[int, OutputLine] = {}
        self._ready: deque[Job] = deque()
        self._waiting: dict[bytes, list[Job]] = {}
        self._to_fetch: deque[Job] = deque()
        self._next_fetch = 0.0

    def lines(self) -> Iterator[OutputLine]:
        while True:
            # Workers get their jobs first, so that they work while the caller writes.
            self._hand_out()
            if self._given + 1 in self._lines:
                while line := self._lines.pop(self._given + 1, None):
                    self._given += 1
                    self._held -= len(line.text)
                    yield line
                if self._workers.have_room:
                    self._collect(0)
                    continue
            if self._feed is None and self._given == self._taken:
                return
            self._collect(_PATIENCE)

    def _hand_out(self) -> None:
        while self._workers.have_room:
            if self._to_fetch and time.monotonic() >= self._next_fetch:
                self._next_fetch = math.inf
                self._workers.start(self._to_fetch.popleft()._replace(fetching=True, leading=True))
            elif self._ready:
                self._begin(self._ready.popleft())
            elif not self._take():
                return

    def _take(self) -> bool:
        """Whether there was a next record, and room for it."""
        if self._feed is None or self._taken - self._given >= MAX_AHEAD or self._held >= MAX_HELD:
            return False
        try:
            record = next(self._feed)
        except StopIteration:
            self._feed = record = None
        if record is None:
            return False
        self._taken += 1
        self._held += _length(record)
        label = Label(self._taken, record.id, self._options.task_for(record), self._fingerprints.of(record), record.own)
        job = Job(self._options, label, record)
        if record.flaw:
            self._keep_line(job, failed(job, failure_of(record.flaw)))
        else:
            self._keys[label.record] = digest(record.source, record.solution, record.script)
            self._ready.append(job)
        return True

    def _begin(self, job: Job) -> None:
        key = self._keys[job.label.record]
        if key in self._waiting:
            self._waiting[key].append(job)
            return
        puzzle = self._cache.get(key) or job.puzzle
        leading = puzzle is None or (puzzle.unproved and job.label.task in ("verify", "code")) or bool(job.options.chat)
        if leading:
            self._waiting[key] = []
        self._workers.start(job._replace(puzzle=puzzle, leading=leading))

    def _collect(self, timeout: float) -> None:
        for job, reply in self._workers.finished(timeout):
            key = self._keys[job.label.record]
            if reply.puzzle and reply.puzzle != job.puzzle:
                self._cache.put(key, reply.puzzle)
            if job.fetching:
                self._next_fetch = time.monotonic() + FETCH_PAUSE
            if job.leading:
                unfinished = [] if reply.line else [job._replace(fetching=False)]
                self._release(key, unfinished + self._waiting.pop(key), reply.puzzle or job.puzzle)
            self._keep_line(job, reply)

    def _release(self, key: bytes, jobs: list[Job], puzzle: CachedPuzzle | None) -> None:
        if puzzle:
            self._ready.extendleft(job._replace(puzzle=puzzle) for job in reversed(jobs))
        elif jobs:
            # It needs the network, or its reader died. Reading it apart from any answer shows whose fault that was.
            self._to_fetch.append(jobs[0])
            self._waiting[key] = jobs[1:]

    def _keep_line(self, job: Job, reply: Reply) -> None:
        if reply.line:
            self._lines[job.label.record] = reply.line
            self._held += len(reply.line.text) - _length(job.record)
            self._keys.pop(job.label.record, None)


def _length(record: Record) -> int:
    return sum(map(len, filter(None, record.texts))) + sum(len(text) for _, text in record.own)
