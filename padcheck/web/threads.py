"""Threads for the requests that may solve, which work only as long as their client waits."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fastapi import Request

from padcheck.verifier.solver.budget import abandoned_when
from padcheck.web.guard import Document, failure

_CLIENT_HAS_GONE = 499


class Threads:
    """Requests queue for threads of their own, so that no number of them can take up those of the other requests."""

    def __init__(self, count: int, name: str) -> None:
        self._pool = ThreadPoolExecutor(count, name)

    async def answer(self, request: Request, work: Callable[[], dict[str, Any]]) -> Document:
        is_over = threading.Event()

        def work_while_wanted() -> dict[str, Any]:
            with abandoned_when(is_over.is_set):
                return work()

        working = asyncio.wrap_future(self._pool.submit(work_while_wanted))
        leaving = asyncio.ensure_future(_departure(request))
        try:
            await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
            return Document(working.result()) if working.done() else failure(_CLIENT_HAS_GONE, "the client has gone")
        finally:
            # Cancelling takes work out of the queue, and the event stops work that has begun.
            working.cancel()
            leaving.cancel()
            is_over.set()


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
