"""A check from a cold start is mostly import time, so what it imports is pinned here."""

import subprocess
import sys
from pathlib import Path

FIXTURES = Path(__file__).parents[3] / "fixtures"
HEAVY = {
    *("dataclasses", "hashlib", "html", "importlib.metadata", "inspect", "logging", "pathlib", "shutil", "threading"),
    *("jsonschema", "lzstring", "platformdirs", "pysat", "requests", "svg", "tqdm"),
    *("ast", "padcheck.scripting", "padcheck.verifier.script"),
    *(
        "padcheck.batching",
        "padcheck.converter.picture.missing_drawings",
        "padcheck.converter.export",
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
