"""A real `padcheck serve` on loopback, and a small puzzle to send it."""

import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import requests

from padcheck.converter.link.lz import compress

SOLVED = "1234/3412/2143/4321"
MESSAGE = "Well done, the word is plum"
RULES = "Normal sudoku rules apply. Digits separated by a white dot are consecutive."


def link(rules=RULES, givens="12.4/3.../..4./...1", metadata=(), **drawing):
    """A 4x4 with one white dot, a stored solution and a completion message."""
    dot = {"center": [0.5, 1], "width": 0.3, "height": 0.3, "rounded": True}
    native = {
        "cells": [[{} if given == "." else {"value": given} for given in row] for row in givens.split("/")],
        "regions": [[[top + r, left + c] for r in (0, 1) for c in (0, 1)] for top in (0, 2) for left in (0, 2)],
        "overlays": [{**dot, "backgroundColor": "#FFFFFF", "borderColor": "#000000"}],
        "metadata": {"title": "Small", "rules": rules, "solution": SOLVED.replace("/", ""), "msgcorrect": MESSAGE}
        | dict(metadata),
        **drawing,
    }
    return "https://sudokupad.app/scl" + compress(json.dumps(native))


class Server:
    def __init__(self, url):
        self.url = url

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False  # No proxy for loopback.
            return session.request(method, self.url + path, timeout=120, **options)

    def post(self, route, **body):
        return self.request("POST", f"/api/{route}", json=body)

    def ask(self, route, **body):
        response = self.post(route, **body)
        assert response.status_code == 200, response.text
        return response.json()


def wait_for(condition):
    """The condition's first true value. The deadline only keeps a broken test from hanging."""
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


@contextmanager
def serving(*flags):
    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "log")).open("w") as stderr:
        command = [sys.executable, "-m", "padcheck", "serve", "--port", "0", "--offline", *flags]
        process = subprocess.Popen(command, stderr=stderr)
        try:
            wait_for(lambda: "\n" in log.read_text() or process.poll() is not None)
            address = re.search(r"http://127\.0\.0\.1:\d+", log.read_text())
            assert address, log.read_text()
            yield Server(address[0])
        finally:
            process.kill()
            process.wait()
