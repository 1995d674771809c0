import csv
import io
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from batches import MIXED_OUTCOMES, MOODY, PLAIN, STUCK, WRONG, answers, jsonl, mixed, outcomes, plugin_in, puzzle
from jsonschema import Draft202012Validator
from loaded import SOLVED, run
from referencing import Registry, Resource

import padcheck

PROJECT = Path(__file__).parents[3]
FORMATS = PROJECT / "fixtures" / "formats"
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals, file locks and a pseudo-terminal")


@pytest.fixture
def records(tmp_path):
    path = tmp_path / "records.jsonl"
    path.write_text(jsonl(mixed()))
    return path


@pytest.fixture(scope="module")
def validator():
    schemas = {path.name: json.loads(path.read_text()) for path in (PROJECT / "schemas").glob("*.schema.json")}
    registry = Registry().with_resources((name, Resource.from_contents(schema)) for name, schema in schemas.items())
    Draft202012Validator.check_schema(schemas["batch.schema.json"])
    return Draft202012Validator(schemas["batch.schema.json"], registry=registry)


def parsed(text):
    return [json.loads(line) for line in text.splitlines()]


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


@contextmanager
def started(*args, **streams):
    command = [sys.executable, "-m", "padcheck", "batch", *map(str, args), "--offline", "--jobs", "2"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def test_lines_summary_and_exit_code(capsys, records):
    exit_code, out, err = run(capsys, "batch", records)
    assert (exit_code, outcomes(parsed(out))) == (1, MIXED_OUTCOMES)
    assert err.startswith("5 records in ")
    assert err.endswith(": 2 correct, 1 incorrect, 1 understood, 1 error (1 in the answer)\n")


def test_a_wrong_code_is_counted_and_is_no_error(capsys, records):
    records.write_text(f"source;answer;instruction;expect\n{PLAIN};{SOLVED};Row 1;4321\n")
    exit_code, _, err = run(capsys, "batch", records)
    assert (exit_code, err.split(": ")[1]) == (0, "1 correct; 1 without the expected code\n")


@pytest.mark.parametrize("task", [None, "solve", "lint"])
def test_lines_fit_the_schema(validator, task):
    for line in padcheck.batch([*mixed(), {}], task=task, offline=True):
        validator.validate(line)
        assert not validator.is_valid(line | {"result": {"made": "up"}})


class TestCsv:
    def test_columns(self, capsys, records):
        source = puzzle("Zoë's\nown", givens="1234/3412/2143/....", author="A, B")
        records.write_text(jsonl([{"source": source, "answer": SOLVED, "instruction": "Row 2", "expect": 3412}, {}]))
        good, bad = rows(run(capsys, "batch", records, "--to", "csv")[1])
        assert list(good.values())[:11] == [
            *("1", "", "verify", "correct", "0", "", "correct", "3412", "yes", "Zoë's own", "A, B")
        ]
        assert (bad["outcome"], bad["stage"], bad["message"][:7]) == ("error", "puzzle", "line 2:")
        assert rows(run(capsys, "batch", records, "--to", "csv", "--task", "solve")[1])[0]["solution"] == f"'{SOLVED}"

    def test_nothing_becomes_a_formula_date_or_other_number(self, capsys, records):
        risky = ["=A1", "+1", "-1", "@SUM(A1)", "0123", "12/3", "1-2", "1e5", "1234567890123", "Mar 1", "TRUE", "'a"]
        cases = {text: f"'{text}" for text in risky} | {text: text for text in ("21265", "0", "Marble 1x", "é")}
        cases |= {"\t=A1": "'=A1", "a;=A1": "a;'=A1", "a\n=A1": "a =A1", "a\x1b[2J": "a\\x1b[2J"}
        records.write_text(jsonl({"id": text} for text in cases))
        assert [row["id"] for row in rows(run(capsys, "batch", records, "--to", "csv")[1])] == list(cases.values())


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
class TestResume:
    @pytest.fixture
    def output(self, capsys, records, tmp_path, name):
        assert run(capsys, "batch", records, "-o", tmp_path / name, "--resume")[:2] == (1, "")
        return tmp_path / name

    def test_from_any_cut_nothing_is_lost_or_doubled(self, capsys, records, output):
        whole = output.read_bytes()
        second = whole.index(b"\n", whole.index(b"\n") + 1) + 1
        for part in (*(whole[:cut] for cut in (2, second, second + 40, -1, None)), whole[:second] + bytes(9)):
            output.write_bytes(part)
            exit_code, _, err = run(capsys, "batch", records, "-o", output, "--resume", "--jobs", 1)
            assert (exit_code, output.read_bytes()) == (1, whole)
            assert err.endswith(": 2 correct, 1 incorrect, 1 understood, 1 error (1 in the answer)\n")

    @pytest.mark.parametrize(
        ("given", "flags", "cause"),
        [
            (mixed(), [], "exists already"),
            (mixed()[::-1], ["--resume"], "another input"),
            (mixed()[:2], ["--resume"], "more results"),
            (mixed(), ["--resume", "--ignore-solution"], "other options"),
            (mixed(), ["--resume", "--task", "verify"], "other options"),
        ],
    )
    def test_another_runs_file_is_left_alone(self, capsys, records, output, given, flags, cause):
        output.write_bytes(before := output.read_bytes()[:-5])
        records.write_text(jsonl(given))
        exit_code, _, err = run(capsys, "batch", records, "-o", output, *flags)
        assert (exit_code, cause in err, output.read_bytes()) == (2, True, before)

    @pytest.mark.parametrize("text", ["my notes", "my notes\n", "[]\n"])
    def test_so_is_any_other_file(self, capsys, records, tmp_path, name, text):
        (tmp_path / name).write_text(text)
        exit_code, _, err = run(capsys, "batch", records, "-o", tmp_path / name, "--resume")
        assert (exit_code, "cannot resume" in err, (tmp_path / name).read_text()) == (2, True, text)


@pytest.mark.parametrize("name", ["batch-1.jsonl", "batch-1.csv", "batch-1-proof.csv"])
def test_a_frozen_output_still_resumes(capsys, tmp_path, name):
    output, frozen = tmp_path / name, (FORMATS / name).read_bytes()
    shutil.copy(FORMATS / name, output)
    records = tmp_path / "records.jsonl"
    records.write_text((FORMATS / "batch-1-records.jsonl").read_text() + jsonl(answers(SOLVED)))
    _, _, err = run(capsys, "batch", records, "-o", output, "--resume")
    assert err.startswith("6 records (5 from the earlier run)")
    assert err.endswith("1 incorrect, 1 understood, 2 errors (1 in the answer, 1 in the puzzle or instruction)\n")
    assert ": 2 correct, " in err
    assert output.read_bytes().startswith(frozen)


def test_a_csv_file_has_the_proof_unless_it_was_begun_without(capsys, tmp_path):
    records, earlier, new = tmp_path / "records.jsonl", tmp_path / "earlier.csv", tmp_path / "new.csv"
    records.write_text((FORMATS / "batch-1-records.jsonl").read_text() + jsonl(answers(SOLVED)))
    shutil.copy(FORMATS / "batch-1.csv", earlier)
    rows = {}
    for output in (earlier, new):
        run(capsys, "batch", records, "-o", output, "--resume")
        rows[output] = list(csv.DictReader(output.read_text(encoding="utf-8-sig").splitlines()))[-1]
    assert rows[new] == rows[earlier] | {"proof": "multiple"}
    assert "a rule may be missing" in rows[new]["message"]
    assert "other options" in run(capsys, "batch", records, "-o", new, "--resume", "--no-proof")[2]


def test_the_frozen_lines_still_fit_the_schema(validator):
    lines = parsed((FORMATS / "batch-1.jsonl").read_text())
    assert [list(validator.iter_errors(line)) for line in lines] == [[]] * 5


def test_bad_usage_leaves_no_output(capsys, records, tmp_path):
    output = tmp_path / "out.jsonl"
    for args, cause in [
        ([tmp_path / "absent", "-o", output], "cannot read"),
        ([records, "-o", output, "--jobs", 0], "at least 1"),
        ([records, "--resume"], "-o FILE"),
        ([records, "-o", records], "into the input"),
        ([records, "-o", tmp_path / "absent" / "out"], "cannot write"),
    ]:
        exit_code, _, err = run(capsys, "batch", *args)
        assert (exit_code, cause in err, err.count("\n"), output.exists()) == (2, True, 1, False)


def test_a_column_that_comes_late_in_a_pipe_is_not_lost():
    first, second = answers(SOLVED, SOLVED)
    with started("-", "--to", "csv") as process:
        out, err = process.communicate(jsonl([first | {"model": "a"}, *[second | {"cost": 7}] * 2]), timeout=120)
    rows = list(csv.DictReader(out.splitlines()))
    assert [(row["model"], 'other columns: {"cost": "7"}' in row["message"]) for row in rows] == [
        ("a", False),
        *[("", True)] * 2,
    ]
    assert err.count('record 2 brings "cost"') == err.count("warning") == 1


def test_a_refused_instruction_keeps_the_verdict_in_every_form(capsys, records, tmp_path, validator):
    records.write_text(jsonl(answers(SOLVED, WRONG)))
    flags = ("batch", records, "--code", "The wombat", "--score-by", "id")
    for line in parsed(run(capsys, *flags)[1]):
        validator.validate(line)
        assert not validator.is_valid(line | {"error": None})
    for _ in range(2):
        exit_code, _, err = run(capsys, *flags, "-o", tmp_path / "out.csv", "--resume")
        summary, _, *scores = err.splitlines()
        assert (exit_code, list(map(str.split, scores))) == (1, [["a1", "0", "0", "1"], ["a2", "0", "0", "1"]])
        assert "2 errors" in summary
    row = next(csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8").splitlines()))
    assert (row["outcome"], row["exit_code"], row["stage"], row["digits_verdict"]) == (
        "error",
        "2",
        "puzzle",
        "correct",
    )
    assert "no code" in row["message"]


def test_a_pipe_gets_each_result_before_the_next_record_and_no_plug_ins_chatter(tmp_path):
    with started("-", "--plugin", plugin_in(tmp_path)) as process:
        for record in answers(SOLVED, SOLVED, source=MOODY):
            print(json.dumps(record), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["id"] == record["id"]
        assert (process.communicate(timeout=120)[0], process.returncode) == ("", 0)


@posix_only
@pytest.mark.parametrize("stop", ["ctrl-c", "kill"])
def test_no_worker_outlives_the_run(capsys, records, tmp_path, stop):
    output = tmp_path / "out.jsonl"
    with started("-", "-o", output, "--plugin", plugin_in(tmp_path)) as process:
        print(jsonl(answers(STUCK, source=MOODY)), file=process.stdin, flush=True)
        assert any(line == "checking\n" for line in process.stderr)
        assert "another run is writing" in run(capsys, "batch", records, "-o", output)[2]
        if stop == "kill":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        process.wait(120)
        # The pipe ends only once every worker has.
        err = process.communicate(timeout=120)[1]
    if stop == "ctrl-c":
        assert (process.returncode, err.count("\n")) == (130, 1)
        assert err.endswith("add --resume to continue\n")


@posix_only
def test_a_terminal_gets_a_bar(records):
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with started(records, stderr=terminal) as process:
        assert outcomes(parsed(process.communicate(timeout=120)[0])) == MIXED_OUTCOMES
    assert b" 0/5 " in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


def test_a_lint_with_a_refused_instruction_is_an_error_that_keeps_its_findings(capsys, records, validator):
    records.write_text(jsonl([{"source": "12....1..1.34..."}]))
    flags = ("batch", records, "--task", "lint", "--code", "The wombat")
    exit_code, out, _ = run(capsys, *flags)
    (line,) = parsed(out)
    validator.validate(line)
    assert (exit_code, line["outcome"], line["exit_code"], line["result"]) == (1, "error", 2, None)
    assert (line["error"]["type"], line["report"]["findings"][0]["code"]) == ("InstructionError", "unique")
    row = next(csv.DictReader(run(capsys, *flags, "--to", "csv")[1].splitlines()))
    assert (row["stage"], "one solution" in row["message"], "wombat" in row["message"]) == ("puzzle", True, True)
