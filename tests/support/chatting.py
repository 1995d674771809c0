"""A server on loopback that speaks OpenAI's protocol and gives set replies, and a small puzzle to draft for."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from founding import link
from loaded import NORMAL, SOLVED, small

KEY = "sk-plum-0123456789"
NESTS = "The number on a nest must be its largest digit times its smallest."
RIGHT = (
    'with rule("times its smallest"):\n    for nest in cages():\n        assert max(nest) * min(nest) == nest.number\n'
)
WEAK = RIGHT.replace("==", "<= 9 +")
WRONG = RIGHT.replace("*", "-")
MISTAKEN = RIGHT.replace("max(", "maks(")


def nests(rules=NESTS, solution=SOLVED, givens="1.../..../..../.3..", **metadata):
    """With the right script it has one solution, which is SOLVED."""
    cages = {"6": [[0, 1], [0, 2]], " 6": [[1, 0], [2, 0]], "8": [[2, 2], [2, 3], [3, 2]]}
    drawing = small(f"{NORMAL} {rules}", givens, solution, **metadata)
    return link(drawing | {"cages": [{"cells": cells, "value": label.strip()} for label, cells in cages.items()]})


class Response(NamedTuple):
    """A `body` that is not bytes is sent as JSON. Without a status the server stays silent."""

    status: int | None
    body: object = None
    headers: tuple[tuple[str, str], ...] = ()


SILENCE = Response(None)


def completion(text, finish_reason="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    return Response(200, {"choices": [choice], "usage": {"prompt_tokens": 2500, "completion_tokens": 40}})


def saying(script):
    return completion(f"Here is the script:\n\n```python\n{script}```\n\nIt should do.")


def error(status, message, retry_after=None, **fields):
    headers = () if retry_after is None else (("Retry-After", str(retry_after)),)
    return Response(status, {"error": {"message": message, **fields}}, headers)


class ChatServer:
    """Gives `responses` in turn, and the last one over and over. One may be a function of the request's text."""

    def __init__(self):
        self.responses, self.requests, self.keys = [], [], []
        self._closing = threading.Event()
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                owner._answer(self)

            def log_message(self, *args):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.flags = ("--model", "wombat-1", "--base-url", self.url)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def _answer(self, handler):
        text = handler.rfile.read(int(handler.headers["Content-Length"])).decode()
        self.requests.append(json.loads(text))
        self.keys.append(handler.headers["Authorization"])
        response = self.responses.pop(0) if self.responses[1:] else self.responses[0]
        response = response(text) if callable(response) else response
        if handler.path != "/v1/chat/completions":
            response = error(404, "no such path")
        if response.status is None:
            self._closing.wait()
            return
        is_json = not isinstance(response.body, bytes)
        body = json.dumps(response.body).encode() if is_json else response.body
        handler.send_response(response.status)
        for header in (("Content-Type", "application/json" if is_json else "text/html"), *response.headers):
            handler.send_header(*header)
        handler.send_header("Content-Length", str(len(body)))
        handler.end_headers()
        handler.wfile.write(body)

    def told(self, request=-1):
        """The last message of that request."""
        return self.requests[request]["messages"][-1]["content"]

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
