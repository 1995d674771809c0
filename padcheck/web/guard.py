"""What stands between a request and the API: a server on loopback can be reached by every page in the browser."""

import ipaddress
import json
from collections.abc import Iterable
from typing import Any

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from padcheck.web.calls import failure_document

MAX_BODY_BYTES = 4_000_000

_RESPONSE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-cache",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Document(JSONResponse):
    """JSON in ASCII, since a puzzle's text may hold lone surrogates, which UTF-8 cannot."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content, separators=(",", ":")).encode()


def failure(status: int, message: str, *, kind: str = "RequestError", stage: str = "request", **more: Any) -> Document:
    return Document(failure_document(message, kind, stage) | more, status)


class Guard:
    """Refuses foreign hosts, foreign origins and large bodies, and puts the security headers on every response.

    `names` are the host names to answer to beside localhost.
    """

    def __init__(self, app: ASGIApp, names: Iterable[str] = ()) -> None:
        self._app = app
        self._names = {"localhost", *(name.lower() for name in names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        if refusal := self._refusal(scope):
            return await refusal(scope, receive, send_with_headers)
        body = await _read_body(receive)
        if body is None:
            return await _too_large()(scope, receive, send_with_headers)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)

    def _refusal(self, scope: Scope) -> Document | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            return failure(403, "this server does not answer to that host name; use its address, or --allow-host")
        if headers.get("origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
            return failure(403, "requests from other sites' pages are refused; call the API from your server")
        if scope["method"] != "POST":
            return None
        # A browser sends any other type across sites without asking first.
        if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return failure(415, "the request is not JSON; send it with Content-Type: application/json")
        length = headers.get("content-length", "")
        return _too_large() if length.isdecimal() and float(length) > MAX_BODY_BYTES else None

    def _is_ours(self, host: str) -> bool:
        """An attacker can point a name of theirs at this machine, but cannot make an address their own."""
        name, colon, port = host.rpartition(":")
        if not (colon and port.isdecimal()):
            name = host
        try:
            ipaddress.ip_address(name.removeprefix("[").removesuffix("]"))
        except ValueError:
            return name in self._names
        return True


async def _read_body(receive: Receive) -> bytes | None:
    """None as soon as it is too large, whatever length was announced."""
    body = bytearray()
    while True:
        message = await receive()
        body += message.get("body", b"")
        if len(body) > MAX_BODY_BYTES:
            return None
        if not message.get("more_body"):
            return bytes(body)


def _too_large() -> Document:
    return failure(413, f"the request has more than {MAX_BODY_BYTES:,} bytes, which is the limit; send a smaller one")
