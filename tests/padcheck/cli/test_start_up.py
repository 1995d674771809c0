"""A check from a cold start is mostly import time, so what it imports is pinned here."""

import subprocess
import sys
from pathlib import Path

import padcheck
from padcheck.cli.parser import build_parser
from padcheck.verifier.codes import instruction

FIXTURES = Path(__file__).parents[3] / "fixtures"
HEAVY = {
    *("dataclasses", "hashlib", "html", "importlib.metadata", "inspect", "logging", "pathlib", "shutil", "threading"),
    "string",
    *("jsonschema", "lzstring", "platformdirs", "pysat", "requests", "svg", "tqdm"),
    *("ast", "padcheck.scripting", "padcheck.verifier.script"),
    *(
        "padcheck.batching",
        "padcheck.converter.picture.missing_drawings",
        "padcheck.converter.export",
        "padcheck.converter.reading.formulas",
        "padcheck.converter.reading.grammar.lenient",
        "padcheck.converter.reading.guesses",
        "padcheck.converter.render.svg_tags",
        "padcheck.verifier.solver",
    ),
}
SCRIPT = """
import sys
before = set(sys.modules)
from padcheck.cli import main
assert main() == 0
print(*sys.modules.keys() - before, file=sys.stderr)
"""


def test_verifying_time_war_imports_nothing_heavy():
    files = [FIXTURES / "time-war.link", FIXTURES / "time-war-answer.txt"]
    command = [sys.executable, "-c", SCRIPT, "verify", *files, "--offline", "--code", "Blue's cells in rows 3 and 4"]
    imported = set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())
    assert "padcheck.verifier.verdict.judgement" in imported
    assert imported & HEAVY == set()


def test_only_the_command_that_is_asked_for_is_set_up():
    assert "solve" in build_parser(["--help"]).format_help()
    assert "solve" not in build_parser(["verify", "link", "answer"]).format_help()


def test_an_instruction_is_read_once(monkeypatch):
    read, texts = instruction.read_words, []
    monkeypatch.setattr(instruction, "read_words", lambda text, setting: texts.append(text) or read(text, setting))
    instruction._read_words.cache_clear()
    puzzle = padcheck.load(FIXTURES / "time-war.link", offline=True)
    padcheck.verify(puzzle, FIXTURES / "time-war-answer.txt", instruction="Blue's cells in rows 3 and 4")
    assert texts == ["Blue's cells in rows 3 and 4"]
