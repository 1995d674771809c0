"""Short links: SudokuPad's ids, and the addresses of link shorteners."""

import sys
from urllib.parse import quote, urlsplit

from padcheck.converter.limits import MAX_HOPS, LimitError
from padcheck.converter.link import cache
from padcheck.converter.link.address import bare_link, find_links
from padcheck.converter.link.documents import Inline, puzzle_in
from padcheck.converter.link.inline import read_inline
from padcheck.converter.link.zipped import parse_document
from padcheck.converter.text_encoding import decode_text
from padcheck.schemas.errors import PuzzleError, SystemFault
from padcheck.schemas.messages.text import quoted

_NOT_THERE = (400, 403, 404, 410)


def fetch_puzzle(short_id: str, *, offline: bool, refresh: bool) -> Inline:
    """The document behind a SudokuPad id. Raises PuzzleError if there is none, SystemFault if nobody can tell."""
    _check_path(short_id)
    key = f"sudokupad.app/{short_id}"
    if not refresh and (body := cache.read_entry(key)) and (inline := _inline_in(body)):
        return inline
    endpoints = _endpoints(short_id)
    _require_network(short_id, offline, f"open {endpoints[0]} in a new tab, and paste all the text that it shows")
    from padcheck.converter.link.transfer import TransferError

    faults = []
    rubbish = False
    for url in endpoints:
        try:
            body = _download(url)
        except TransferError as error:
            faults.append(f"{urlsplit(url).hostname}: {error}")
            continue
        if body is not None and (inline := _inline_in(body)):
            cache.write_entry(key, body)
            return inline
        rubbish |= body is not None
    if faults:
        raise _unreachable(short_id, faults[0], everywhere=len(faults) == len(endpoints))
    why = " (what the server sent is too large or is not a puzzle)" if rubbish else ""
    raise PuzzleError(f"no such puzzle: SudokuPad has no id {quoted(short_id)}{why}; check it, capitals included")


def expand(address: str, *, offline: bool, refresh: bool) -> str:
    """Where a shortener's address, such as 'tinyurl.com/abc', leads. The target is not contacted."""
    _check_path(address)
    if not refresh and (target := cache.read_entry(address)):
        return target
    url = f"https://{quote(address)}"
    _require_network(address, offline, f"open {url} in a new tab, and paste the long address that it leads to")
    from padcheck.converter.link.transfer import TransferError, get

    try:
        reply = get(url)
    except TransferError as error:
        raise _unreachable(address, str(error), everywhere=True) from None
    if not reply.location:
        raise PuzzleError(
            f"no such puzzle: {quoted(address)} does not redirect (status {reply.status}); "
            "open it in a browser and give the link that it leads to"
        )
    if find_links(reply.location):
        cache.write_entry(address, reply.location)
    return reply.location


def _endpoints(short_id: str) -> tuple[str, ...]:
    whole = quote(short_id, safe="")
    return (
        f"https://sudokupad.app/api/puzzle/{quote(short_id)}",
        f"https://sudokupad.svencodes.com/ctclegacy/{whole}",
        f"https://firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/{whole}?alt=media",
    )


def _download(url: str) -> str | None:
    """The body at an endpoint, or None if it has no such puzzle. Raises TransferError."""
    from padcheck.converter.link.transfer import TransferError, get

    for _ in range(MAX_HOPS + 1):
        reply = get(url)
        if reply.status == 200:
            return decode_text(reply.body)
        if reply.status in _NOT_THERE:
            return None
        if not reply.location:
            raise TransferError(f"it answers with status {reply.status}")
        url = reply.location
    raise TransferError(f"it redirects more than {MAX_HOPS} times")


def _inline_in(body: str) -> Inline | None:
    """A body is a native puzzle or an inline payload; older servers wrap either in an object, under `result`."""
    try:
        if body.lstrip().startswith("{") and isinstance(result := parse_document(body).get("result"), str):
            body = result
        document = puzzle_in(body)
        return Inline(document) if document else read_inline(bare_link(body))
    except LimitError:
        raise
    except PuzzleError:
        return None


def _check_path(path: str) -> None:
    """A part made of dots would lead a request out of its endpoint."""
    if not path.isprintable() or any(part in (".", "..") for part in path.split("/")):
        raise PuzzleError(f"{quoted(path)} cannot be the id of a puzzle; copy the link again")


def _require_network(name: str, offline: bool, by_hand: str) -> None:
    if sys.platform == "emscripten":
        raise SystemFault(f"this page cannot fetch a short link; {by_hand}")
    if offline:
        raise SystemFault(
            f"the short link {quoted(name)} needs the network, as no cached copy can be used; "
            "run without --offline, or give the full link"
        )


def _unreachable(name: str, fault: str, *, everywhere: bool) -> SystemFault:
    cause = "the network or the service is down" if everywhere else "a server that may hold it is down"
    return SystemFault(f"cannot fetch {quoted(name)}: {cause} ({fault}); try again later, or give the full link")
