"""A script changes the result, by whichever way it comes."""

import json

from batches import jsonl, outcomes
from loaded import OTHER, SOLVED, load, run, small
from served import serving

import padcheck

PUZZLE = json.dumps(load(small()).to_json())
ONE, TWO = "assert r1c1 == 1", "assert r1c1 == 2"


def test_on_the_command_line(capsys):
    assert [run(capsys, "verify", PUZZLE, grid, "--script", ONE)[0] for grid in (SOLVED, OTHER)] == [0, 1]
    assert "exactly 72 solutions" in run(capsys, "count", PUZZLE, "--script", ONE)[1]


def test_in_a_batch(capsys, tmp_path):
    records = [{"source": PUZZLE, "answer": SOLVED, "script": script} for script in (None, ONE, TWO, "assert (")]
    expected = ["incorrect", "correct", "incorrect", "puzzle"]
    assert outcomes(padcheck.batch(records, script=TWO, jobs=1, offline=True)) == expected
    (tmp_path / "records").write_text(jsonl(records))
    out = run(capsys, "batch", tmp_path / "records", "--script", TWO, "--jobs", 1)[1]
    assert outcomes(map(json.loads, out.splitlines())) == expected


def test_over_the_web(tmp_path):
    (tmp_path / "rule.py").write_text(ONE)
    with serving() as server:
        reports = [server.ask("verify", source=PUZZLE, answer=SOLVED, script=script) for script in (ONE, TWO)]
        assert [report["verdict"] for report in reports] == ["correct", "incorrect"]
        assert server.ask("count", source=PUZZLE, script=ONE)["solutions"] == 72
        assert server.post("count", source=PUZZLE, script=str(tmp_path / "rule.py")).status_code == 422
