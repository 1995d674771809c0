"""Runs `padcheck draft` against llama.cpp's server. The model is too small to succeed, so this tests the protocol."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

PUZZLE = Path(__file__).parents[2] / "fixtures/nests.link"
KEY = "a-key-for-this-run"


@contextmanager
def serving(program, model, context):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = (
        f"--host 127.0.0.1 --port {port} -c {context} -np 1 -n 300 -t 1 -tb 1 --seed 1 --api-key {KEY} --log-disable"
    )
    server = subprocess.Popen([program, "-m", model, *flags.split()])
    try:
        while not is_up(port):
            assert server.poll() is None, "the server did not start"
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        server.wait()


def is_up(port):
    with suppress(requests.ConnectionError), requests.Session() as session:
        session.trust_env = False
        return session.get(f"http://127.0.0.1:{port}/health", timeout=10).ok
    return False


def draft(address, key=KEY):
    command = [sys.executable, "-m", "padcheck", "draft", PUZZLE, "--model", "smollm2", "--base-url", address]
    environment = os.environ | {"OPENAI_API_KEY": key}
    done = subprocess.run([*command, "--rounds", "2", "--json"], env=environment, capture_output=True, text=True)
    print(f"{done.stderr}exit code {done.returncode}\n", flush=True)
    assert key not in done.stdout + done.stderr
    return done


def main(program, model):
    with serving(program, model, 8192) as address:
        done = draft(address)
        result = json.loads(done.stdout)
        assert (done.returncode, result["rounds"], result["failure"]) == (4, 2, "")
        assert result["missing"] and min(result["tokens"].values()) > 0
        done = draft(address, "a-wrong-key")
        assert done.returncode == 2 and "refused the key" in done.stderr
    with serving(program, model, 512) as address:
        done = draft(address)
        assert done.returncode == 2 and "is too small" in done.stderr
    print("The protocol works, and each failure is clean.")


if __name__ == "__main__":
    main(*sys.argv[1:])
