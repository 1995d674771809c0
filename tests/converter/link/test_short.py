"""Short links, against a real HTTP server on loopback that stands in for every host."""

import gzip
import json
import socket
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from native_links import link_of, native, payload_of
from requests.adapters import HTTPAdapter

from padcheck.converter.link import cache, transfer
from padcheck.converter.link.source import open_source
from padcheck.schemas.errors import PuzzleError, SystemFault

FIRST = "sudokupad.app/api/puzzle/abc"
SECOND = "sudokupad.svencodes.com/ctclegacy/abc"
THIRD = "firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/abc?alt=media"
BODY = "scl" + payload_of(native())


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = self.path[1:]
        self.server.asked.append(address)
        self.server.agent = self.headers["User-Agent"]
        replies = self.server.replies.get(address, [reply(status=404)])
        with suppress(OSError):
            (replies.pop(0) if len(replies) > 1 else replies[0])(self)

    def log_message(self, *arguments):
        pass


def reply(body="", status=200, **headers):
    def send(handler):
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body if isinstance(body, bytes) else body.encode())

    return send


def redirect(target):
    return reply(status=301, Location=target)


def endless(head, chunk, pause=0.0):
    def send(handler):
        handler.wfile.write(head)
        while not handler.server.closing.wait(pause):
            handler.wfile.write(chunk)

    return send


class ToLoopback(HTTPAdapter):
    """Sends https://HOST/PATH to the test's server as /HOST/PATH, so that nothing leaves the machine."""

    def __init__(self, port):
        super().__init__()
        self.port = port

    def send(self, request, **options):
        request.url = f"http://127.0.0.1:{self.port}/{request.url.removeprefix('https://')}"
        return super().send(request, **{**options, "proxies": {}})


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.replies, server.asked, server.waits, server.closing = {}, [], [], threading.Event()
    server.port, server.cache = server.server_port, tmp_path / "cache"
    new_session = transfer.new_session

    def session_on_loopback():
        session = new_session()
        session.adapters.clear()
        session.mount("", ToLoopback(server.port))
        return session

    monkeypatch.setattr(transfer, "new_session", session_on_loopback)
    monkeypatch.setattr(transfer, "time", SimpleNamespace(monotonic=transfer.time.monotonic, sleep=server.waits.append))
    monkeypatch.setenv("PADCHECK_CACHE", str(server.cache))
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    yield server
    server.closing.set()
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("text", ["abc", "sudokupad.app/abc?setting-nogrid=1", "Try https://sudokupad.app/sudoku/abc!"])
def test_the_first_endpoint_is_enough(server, text):
    server.replies[FIRST] = [reply(BODY)]
    assert open_source(text).title == "Pebble"
    assert server.asked == [FIRST]
    assert server.agent.startswith("padcheck")


def test_endpoints_are_tried_in_order_each_with_its_own_escaping(server):
    with pytest.raises(PuzzleError, match="no such puzzle"):
        open_source("https://sudokupad.app/Bo/two%20words")
    assert server.asked == [
        FIRST.replace("abc", "Bo/two%20words"),
        SECOND.replace("abc", "Bo%2Ftwo%20words"),
        THIRD.replace("abc", "Bo%2Ftwo%20words"),
    ]


@pytest.mark.parametrize(
    "body",
    [
        json.dumps(native()),
        "{ce:[[,,],[,,],[,,]],metadata:{t:'Pebble'}}",
        json.dumps({"result": BODY}),
        "fpuzzles" + payload_of({"size": 4, "title": "Pebble", "grid": [[{}] * 4] * 4}),
        "pack" + payload_of({"puzzles": [{"puzzle": "inner"}]}),
        "scfA*tPebble",
    ],
)
def test_every_form_of_body(server, body):
    server.replies = {FIRST: [reply(body + "\n")], "sudokupad.app/api/puzzle/inner": [reply(BODY)]}
    assert open_source("abc").title == "Pebble"


@pytest.mark.parametrize(
    "failure",
    [
        reply("<html>Welcome</html>"),
        reply(""),
        reply('{"cells": "none"}'),
        reply(BODY[:90]),
        reply(status=500),
        reply("short", Content_Length="99"),
        reply("not gzip", Content_Encoding="gzip"),
        lambda handler: handler.wfile.write(b"no HTTP at all\r\n"),
        endless(b"HTTP/1.0 200 OK\r\n\r\n", b"x" * 65536),
        endless(b"HTTP/1.0 302 Found\r\nLocation: https://example.org/\r\n\r\n", b"x" * 65536),
        redirect("https://" + FIRST),
    ],
)
def test_a_failing_endpoint_gives_way_to_the_next(server, failure):
    server.replies = {FIRST: [failure], SECOND: [reply(BODY)]}
    assert open_source("abc").title == "Pebble"


@pytest.mark.parametrize("head", [b"HTTP/1.0 200 OK\r\nX: ", b"HTTP/1.0 200 OK\r\n\r\n"], ids=["headers", "body"])
def test_the_time_limit_covers_a_transfer_that_drips(server, monkeypatch, head):
    monkeypatch.setattr(transfer, "TIME_LIMIT", 0.2)
    server.replies["tinyurl.com/abc"] = [endless(head, b"x", pause=0.02)]
    with pytest.raises(SystemFault, match=r"no whole answer within 0\.2 s"):
        open_source("tinyurl.com/abc")


def test_a_reply_that_is_gzipped_twice_is_unpacked_no_further_than_the_cap(server, monkeypatch):
    monkeypatch.setattr(transfer, "MAX_BODY", 100_000)
    bomb, puzzle = (gzip.compress(gzip.compress(body)) for body in (bytes(40_000_000), BODY.encode()))
    server.replies = {
        FIRST: [reply(bomb, Content_Encoding="gzip, gzip")],
        SECOND: [reply(puzzle, Content_Encoding="gzip, gzip")],
    }
    tracemalloc.start()
    try:
        assert open_source("abc").title == "Pebble"
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_a_busy_host_is_asked_again_after_a_wait(server):
    server.replies[FIRST] = [reply(status=503), reply(status=429, Retry_After="3600"), reply(BODY)]
    assert open_source("abc").title == "Pebble"
    assert server.waits == [0.5, 5]


def test_a_puzzle_is_not_called_missing_while_a_host_is_down(server):
    server.replies[SECOND] = [reply(status=502)]
    with pytest.raises(SystemFault, match=r"may hold it is down .*status 502"):
        open_source("abc")
    assert server.asked == [FIRST, SECOND, SECOND, SECOND, THIRD]


def test_network_down(server):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        server.port = deaf.getsockname()[1]
        with pytest.raises(SystemFault, match="the network or the service is down"):
            open_source("abc")


@pytest.mark.parametrize(
    "target",
    [
        "https://example.org/abc",
        "http://" + SECOND,
        "https://sudokupad.app:8443/abc",
        "https://sudokupad.app@example.org/abc",
        "https://sudokupad.app.example.org/abc",
        "https://[broken",
    ],
)
def test_only_known_hosts_are_contacted_after_a_redirect(server, target):
    server.replies[FIRST] = [redirect(target)]
    with pytest.raises(SystemFault, match="does not contact"):
        open_source("abc")
    assert server.asked == [FIRST, SECOND, THIRD]


def test_a_redirect_within_the_known_hosts_is_followed(server):
    server.replies = {FIRST: [redirect("/moved")], "sudokupad.app/moved": [reply(BODY)]}
    assert open_source("abc").title == "Pebble"


def test_an_id_cannot_leave_its_endpoint(server):
    with pytest.raises(PuzzleError, match="cannot be the id"):
        open_source("https://sudokupad.app/%2E%2E/other")
    assert server.asked == []


class TestShorteners:
    @pytest.mark.parametrize("text", ["https://tinyurl.com/x1", "http://tinyurl.com/x1.", "f-puzzles.com/?id=x1"])
    def test_an_inline_target_is_read_and_not_contacted(self, server, text):
        server.replies["tinyurl.com/x1"] = [redirect(link_of(native()))]
        assert open_source(text).title == "Pebble"
        assert server.asked == ["tinyurl.com/x1"]

    def test_each_hop_is_classified_again(self, server):
        server.replies = {
            "tinypuz.com/x1": [redirect("http://tinyurl.com/x2")],
            "tinyurl.com/x2": [redirect("https://app.crackingthecryptic.com/webapp/abc")],
            FIRST: [reply(BODY)],
        }
        assert open_source("tinypuz.com/x1").title == open_source("tinypuz.com/x1", offline=True).title == "Pebble"
        assert server.asked == list(server.replies)

    @pytest.mark.parametrize(
        ("answer", "message"),
        [
            (redirect("https://example.org/penpa-edit/#m=solve&p=x"), r"leads elsewhere: this is a Penpa\+ link"),
            (redirect("https://example.org/"), "example.org"),
            (redirect("mailto:someone"), "is no puzzle"),
            (redirect("https://tinyurl.com/x1"), "more than 5 times"),
            (reply(status=404), "no such puzzle"),
        ],
    )
    def test_a_target_that_is_no_puzzle(self, server, answer, message):
        server.replies["tinyurl.com/x1"] = [answer]
        with pytest.raises(PuzzleError, match=message):
            open_source("tinyurl.com/x1")
        assert set(server.asked) == {"tinyurl.com/x1"}


class TestCache:
    @pytest.fixture(autouse=True)
    def changing_puzzle(self, server):
        server.replies[FIRST] = [reply(BODY), reply(json.dumps(native("Revised")))]

    def test_it_answers_until_refreshed(self):
        titles = [open_source("abc", refresh=refresh).title for refresh in (False, False, True, False)]
        assert titles == ["Pebble", "Pebble", "Revised", "Revised"]

    def test_offline_opens_no_socket(self, monkeypatch):
        open_source("abc")
        monkeypatch.setattr(socket, "socket", lambda *arguments: pytest.fail("a socket was opened"))
        assert open_source("abc", offline=True).title == "Pebble"
        for text in ("ABC", "tinyurl.com/x1"):
            with pytest.raises(SystemFault, match="--offline"):
                open_source(text, offline=True)

    def test_a_damaged_entry_is_fetched_again(self, server):
        open_source("abc")
        (entry,) = (server.cache / "links").iterdir()
        entry.write_bytes(entry.read_bytes() + b"A")
        assert open_source("abc").title == "Revised"

    def test_an_unwritable_cache_is_no_error(self, server):
        server.cache.write_text("a file where the folder should be")
        assert open_source("abc").title == "Pebble"

    def test_parallel_writers_never_show_half_an_entry(self, server):
        texts = [letter * 200_000 for letter in "abcd"] * 5

        def write_and_read(text):
            cache.write_entry("key", text)
            return cache.read_entry("key")

        with ThreadPoolExecutor(4) as pool:
            assert set(pool.map(write_and_read, texts)) <= set(texts)
        assert len(list((server.cache / "links").iterdir())) == 1
