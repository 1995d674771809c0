import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[3] / "fixtures"
LINK, ANSWER = str(FIXTURES / "time-war.link"), str(FIXTURES / "time-war-answer.txt")
RECORD = json.dumps({"source": Path(LINK).read_text().strip(), "answer": Path(ANSWER).read_text()})

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")


def run(arguments, **streams):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "padcheck", *arguments]
    return subprocess.run(command, input=RECORD, text=True, env=environment, check=False, **streams)


@pytest.mark.parametrize(
    "arguments",
    [["batch", "-", "--jobs", "1"], ["verify", LINK, ANSWER], ["convert", LINK, "--to", "svg"], ["--help"]],
    ids=lambda arguments: arguments[0],
)
@pytest.mark.parametrize(("path", "mode"), [("/dev/full", "w"), (os.devnull, "r")], ids=["full", "read-only"])
def test_output_that_cannot_be_written_gives_one_line(arguments, path, mode):
    with open(path, mode) as output:
        result = run(arguments, stdout=output, stderr=subprocess.PIPE)
    assert result.returncode == 2
    assert result.stderr.startswith("padcheck: cannot write the output: ")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "exit_code", "opening"),
    [
        (["code", LINK, "row 1", "--answer", ANSWER], 0, "123654"),
        (["verify", LINK, "12"], 2, ""),
        (["nonsense"], 2, ""),
    ],
)
def test_a_remark_that_cannot_be_written_changes_nothing(arguments, exit_code, opening):
    with open("/dev/full", "w") as full:
        result = run(arguments, stdout=subprocess.PIPE, stderr=full)
    assert (result.returncode, result.stdout.strip()) == (exit_code, opening)
