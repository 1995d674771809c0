"""One guarded HTTP request: to a known host, over HTTPS, and bounded in time and size."""

import threading
import time
from concurrent.futures import Future
from importlib import metadata
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

import requests

from padcheck.converter.limits import MAX_INPUT_LENGTH

HOSTS = frozenset(
    (
        "sudokupad.app",
        "sudokupad.svencodes.com",
        "firebasestorage.googleapis.com",
        "tinyurl.com",
        "www.tinyurl.com",
        "tinypuz.com",
        "www.tinypuz.com",
    )
)
TIME_LIMIT = 10.0
"""Seconds for one whole transfer, from the name look-up to the last byte."""
BACK_OFF = (0.5, 1.5)
"""Seconds before each retry."""
MAX_RETRY_AFTER = 5
MAX_BODY = MAX_INPUT_LENGTH
_REDIRECTS = (301, 302, 303, 307, 308)


class TransferError(Exception):
    """A host gave no answer about the puzzle. The text says why, in a few words."""


class Reply(NamedTuple):
    """`body` is empty unless the status is 200 and the body fits its cap. `location` is where a redirect leads."""

    status: int
    body: bytes = b""
    location: str = ""
    retry_after: int = 0


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Even when told not to follow a redirect, requests would read its body without any cap."""


def new_session() -> requests.Session:
    return _Session()


def is_allowed(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return url.startswith("https://") and parts.netloc.lower().removesuffix(":443") in HOSTS


def get(url: str) -> Reply:
    """The reply to one GET, asked again while the host is busy. No redirect is followed. Raises TransferError."""
    if not is_allowed(url):
        raise TransferError("it redirects to an address that padcheck does not contact")
    waits = list(BACK_OFF)
    while (reply := _within_time_limit(url)).status == 429 or reply.status >= 500:
        if not waits:
            raise TransferError(f"it keeps answering with status {reply.status}")
        time.sleep(max(waits.pop(0), min(reply.retry_after, MAX_RETRY_AFTER)))
    return reply


def _within_time_limit(url: str) -> Reply:
    """A socket's time-out starts anew with each byte, so only a second thread can bound a host that drips."""
    outcome: Future[Reply] = Future()
    deadline = time.monotonic() + TIME_LIMIT

    def work() -> None:
        try:
            outcome.set_result(_request(url, deadline))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        return outcome.result(TIME_LIMIT)
    except (TimeoutError, requests.Timeout):
        raise TransferError(f"no whole answer within {TIME_LIMIT:g} s") from None
    except requests.exceptions.SSLError:
        raise TransferError("no secure connection") from None
    except (OSError, ValueError):
        raise TransferError("no connection") from None


def _request(url: str, deadline: float) -> Reply:
    headers = {"User-Agent": _user_agent(), "Accept-Encoding": "gzip"}
    with (
        new_session() as session,
        session.get(url, headers=headers, timeout=TIME_LIMIT, stream=True, allow_redirects=False) as response,
    ):
        status = response.status_code
        if status in _REDIRECTS and (location := response.headers.get("Location")):
            # Joining would collapse the // of a payload, so only a relative address is joined.
            return Reply(status, location=location if ":/" in location[:12] else urljoin(url, location))
        if status != 200:
            wait = response.headers.get("Retry-After", "")[:6]
            return Reply(status, retry_after=int(wait) if wait.isdecimal() else 0)
        body = bytearray()
        for chunk in response.iter_content(4096):
            body += chunk
            if len(body) > MAX_BODY:
                return Reply(status)
            if time.monotonic() > deadline:
                raise TimeoutError
        return Reply(status, bytes(body))


def _user_agent() -> str:
    try:
        return f"padcheck/{metadata.version('padcheck')} (variant sudoku checker)"
    except metadata.PackageNotFoundError:
        return "padcheck (variant sudoku checker)"
