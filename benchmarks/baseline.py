"""Runs one benchmark in this tree and in an earlier commit, each in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import padcheck

COMMIT = "366d37f"
ROOT = Path(__file__).resolve().parents[1]

Ask = Callable[[Any], Any]
"""Hands a task to one tree and gives its reply. Both are JSON values."""


def is_there() -> bool:
    try:
        return not subprocess.run(["git", "cat-file", "-e", COMMIT], cwd=ROOT, capture_output=True).returncode
    except OSError:
        return False


@contextmanager
def both_trees(script: str) -> Iterator[tuple[Ask, Ask]]:
    """This tree and the earlier one, each running the script, which calls `serve`."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        with _running(script, ROOT) as now, _running(script, Path(folder).resolve()) as before:
            yield now, before


def serve(work: Ask) -> None:
    """The work may use only what both trees have."""
    print(padcheck.__file__, flush=True)
    for line in sys.stdin:
        print(json.dumps(work(json.loads(line))), flush=True)


@contextmanager
def _running(script: str, tree: Path) -> Iterator[Ask]:
    environment, pipe = os.environ | {"PYTHONPATH": str(tree)}, subprocess.PIPE
    with subprocess.Popen([sys.executable, script], env=environment, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        tasks, replies = process.stdin, process.stdout
        if not Path(source := replies.readline().strip()).is_relative_to(tree):
            raise AssertionError(f"{source} would be measured in place of {tree}")

        def ask(task: Any) -> Any:
            print(json.dumps(task), file=tasks, flush=True)
            return json.loads(replies.readline())

        yield ask
