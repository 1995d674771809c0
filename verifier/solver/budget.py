"""How far the solver may go: until a time, for an amount of work, or until nobody waits for the result."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Work is counted in the solver's own steps, so that it is the same on every run. These weights were fitted to
# published puzzles, and make a unit about a microsecond.
WORK_OF_PIECE = 1.5
"""A clause, or a like piece of the formula."""
WORK_OF_CELL = 50
"""Setting a cell up for a search, and checking what is found there."""
WORK_OF_PROPAGATION = 0.25
WORK_OF_STEP = 0.3
"""Of a script, as it is run or encoded."""

_is_abandoned: ContextVar[Callable[[], bool]] = ContextVar("is_abandoned", default=lambda: False)


def work_of_conflict(flags: int) -> float:
    """In a formula of many flags the clauses that are learned grow long, and each takes long to shorten."""
    return 28 + (flags // 1600) ** 2


class Undecided(Exception):
    """The solver cannot tell, and the message says why. `solve` turns this into the status `unknown`."""


class OutOfTime(Undecided):
    def __init__(self) -> None:
        super().__init__("the time limit ran out")


class OutOfWork(Undecided):
    def __init__(self) -> None:
        super().__init__("the puzzle is too hard for a short proof")


class Abandoned(Exception):
    """Nobody waits for the result. This is no Undecided, so that it is neither reported nor remembered."""


@contextmanager
def abandoned_when(test: Callable[[], bool]) -> Iterator[None]:
    """Whatever this thread solves within the block raises Abandoned soon after the test is true."""
    token = _is_abandoned.set(test)
    try:
        yield
    finally:
        _is_abandoned.reset(token)


class Budget:
    """Seconds from now, and units of work. What a part of it spends is spent of the whole too."""

    def __init__(self, seconds: float = math.inf, work: float = math.inf, whole: "Budget | None" = None) -> None:
        self._deadline = time.monotonic() + seconds
        self._whole = whole
        self._is_abandoned = _is_abandoned.get()
        self.work = work
        self.ran_out_of_time = False
        """Whether the clock stopped it or a part, so that another run might have got further."""

    @property
    def seconds(self) -> float:
        return self._deadline - time.monotonic()

    @property
    def is_left(self) -> bool:
        try:
            self.spend()
        except Undecided:
            return False
        return True

    def part(self, share: float) -> "Budget":
        """A share of what is left. Where work is counted only that is shared out, so that the clock decides nothing."""
        return Budget(self.seconds * (share if self.work == math.inf else 1), self.work * share, self)

    def charge(self, work: float) -> None:
        self.work -= work
        if self._whole:
            self._whole.charge(work)

    def spend(self, work: float = 0) -> None:
        """Account for work before it is done. Raises Undecided if it cannot be afforded, or Abandoned."""
        if self._is_abandoned():
            raise Abandoned
        self.charge(min(work, max(self.work, 0)))
        if self.work <= 0:
            raise OutOfWork
        if time.monotonic() >= self._deadline:
            self._note_time_out()
            raise OutOfTime

    def _note_time_out(self) -> None:
        self.ran_out_of_time = True
        if self._whole:
            self._whole._note_time_out()
