"""Timing work on a puzzle that is met for the first time."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

T = TypeVar("T")


def in_new_process(work: Callable[..., T], *args: Any) -> T:
    """Making and choosing the samples reads them, so they are measured where that has left no trace."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(work, *args).result()


def forget() -> None:
    """Empty each cache that is keyed on anything from a puzzle, such as a colour, a relation or a board's size.

    Those are the bounded ones. An unbounded cache holds only padcheck's own tables, such as the compiled grammar.
    """
    for name, module in list(sys.modules.items()):
        if name.startswith("padcheck."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.cache_info().maxsize is not None:
                    value.cache_clear()


def cpu_seconds(work: Callable[..., object], *args: Any) -> float:
    """Of one call, with nothing remembered. For work on one thread this is the clock, less what other programs take."""
    forget()
    start = time.process_time()
    work(*args)
    return time.process_time() - start
