"""Where jobs run: in processes of our own, or on the caller's executor."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from concurrent import futures
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Protocol

from padcheck.batching.results import failure_of
from padcheck.batching.work import Job, Reply, failed, run_job, stuck
from padcheck.schemas.errors import SystemFault

# Windows can wait for no more handles than this.
_MAX_PROCESSES = 60 if sys.platform == "win32" else 1024


class Workers(Protocol):
    @property
    def have_room(self) -> bool: ...

    def start(self, job: Job) -> None: ...

    def finished(self, timeout: float) -> list[tuple[Job, Reply]]:
        """The jobs that have ended, well or not. It waits up to `timeout` seconds for the first."""

    def close(self) -> None: ...


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class OwnProcesses:
    """Each process has one job at a time, so one that dies or hangs takes only the guilty record with it.

    ProcessPoolExecutor cannot do that: it fails every job when one process dies, and it cannot stop a job.
    """

    def __init__(self, count: int) -> None:
        self._count = min(count, _MAX_PROCESSES)
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, Job] = {}

    @property
    def have_room(self) -> bool:
        return len(self._busy) < self._count

    def start(self, job: Job) -> None:
        while self._idle and not self._idle[-1].process.is_alive():
            self._idle.pop().stop()
        worker = self._idle.pop() if self._idle else _Worker()
        self._busy[worker] = job
        worker.deadline = time.monotonic() + job.allowance
        # If it has just died, `finished` finds out.
        with suppress(OSError):
            worker.pipe.send(job)

    def finished(self, timeout: float) -> list[tuple[Job, Reply]]:
        readable = wait([worker.pipe for worker in self._busy], timeout)
        ended = []
        for worker, job in list(self._busy.items()):
            if worker.pipe in readable:
                reply = worker.receive(job)
            elif worker.has_started and time.monotonic() > worker.deadline:
                worker.stop()
                reply = stuck(job)
            else:
                continue
            if reply is not None:
                ended.append((self._busy.pop(worker), reply))
                if not worker.pipe.closed:
                    self._idle.append(worker)
        return ended

    def close(self) -> None:
        for worker in (*self._idle, *self._busy):
            worker.stop()


class _Worker:
    def __init__(self) -> None:
        self.has_started = False
        self.deadline = 0.0
        try:
            self.pipe, theirs = multiprocessing.Pipe()
            self.process = multiprocessing.Process(target=_serve, args=(theirs,), name="padcheck worker", daemon=True)
            with theirs:
                self.process.start()
        except OSError as error:
            raise SystemFault(f"cannot start a worker: {error.strerror}; lower --jobs") from None

    def receive(self, job: Job) -> Reply | None:
        """None is the word that the process is up, from which its job's time counts."""
        try:
            reply: Reply | None = self.pipe.recv()
        except (EOFError, OSError):
            self.stop()
            if not self.has_started:
                raise SystemFault(
                    'a worker could not start; in a script, call padcheck.batch under `if __name__ == "__main__":`'
                ) from None
            message = f"the worker died on this record (exit code {self.process.exitcode}); check it alone to see why"
            return failed(job, failure_of(SystemFault(message)))
        if reply is None:
            self.has_started = True
            self.deadline = time.monotonic() + job.allowance
        return reply

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(pipe: Connection) -> None:
    # Ctrl-C reaches the whole process group, and is for the parent to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a plug-in prints must not land among the results.
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            pipe.send(run_job(pipe.recv()))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class OnExecutor:
    """The executor is the caller's, and is left open. A stuck job cannot be stopped there, only given up."""

    def __init__(self, executor: futures.Executor, count: int) -> None:
        self._executor = executor
        self._count = count
        self._jobs: dict[futures.Future[Reply], Job] = {}
        self._deadlines: dict[futures.Future[Reply], float] = {}

    @property
    def have_room(self) -> bool:
        return len(self._jobs) < self._count

    def start(self, job: Job) -> None:
        try:
            future = self._executor.submit(run_job, job)
        except futures.BrokenExecutor as error:
            future = futures.Future()
            future.set_exception(error)
        self._jobs[future] = job

    def finished(self, timeout: float) -> list[tuple[Job, Reply]]:
        if self._jobs:
            futures.wait(self._jobs, timeout, futures.FIRST_COMPLETED)
        else:
            time.sleep(timeout)
        now = time.monotonic()
        ended = []
        for future, job in list(self._jobs.items()):
            if future.done():
                ended.append((job, _reply_in(future, job)))
            elif future.running() and now > self._deadlines.setdefault(future, now + job.allowance):
                ended.append((job, stuck(job)))
            else:
                continue
            del self._jobs[future]
            self._deadlines.pop(future, None)
        return ended

    def close(self) -> None:
        for future in self._jobs:
            future.cancel()


def _reply_in(future: futures.Future[Reply], job: Job) -> Reply:
    error = futures.CancelledError() if future.cancelled() else future.exception()
    if error is None:
        return future.result()
    message = f"the executor lost the record ({type(error).__name__}); run it again on a working executor"
    return failed(job, failure_of(SystemFault(message)))
