"""One puzzle, and a spreadsheet of what people sent in."""

import csv
import io
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from batches import WRONG, jsonl, outcomes
from loaded import SOLVED, run

import padcheck
from padcheck.verifier.solver import proof, solve
from padcheck.verifier.solver.search import Search

FORMATS = Path(__file__).parents[3] / "fixtures/formats"
ENTRIES = FORMATS / "contest-1-entries.csv"
TABLE = ENTRIES.read_text(encoding="utf-8")
PUZZLE = "12....1..1.34..."
CONTEST = ("--task", "code", "--source", PUZZLE, "--code", "Row 1", "--column", "expect=Code", "--score-by", "name")
SCORES = [
    ["name", "right", "wrong", "undecided"],
    ["Ada", "2", "0", "0"],
    ["=1+1", "0", "1", "0"],
    ["Björn", "0", "1", "0"],
]


def scores(err):
    return [line.split() for line in err.splitlines()[1:]]


@pytest.mark.parametrize(
    "data",
    [
        TABLE.encode(),
        f"Source,Club\nCode,Row 1\n{TABLE}".encode(),
        "".join(
            f"| {row.replace(',', ' | ')} |\n" for row in TABLE.replace("Code", "Code\n---,:--,--:").splitlines()
        ).encode(),
        TABLE.replace("1234", "１２３４").encode(),
        TABLE.replace(",", ";").encode("cp1252"),
        TABLE.replace(",", "\t").encode("utf-16"),
        TABLE.replace("Name,Team,Code", "NAME , team,CODE").encode("utf-8-sig"),
        f"Spring contest,,\n,,\n{TABLE}".replace("\n", "\r\n,,\r\n").encode(),
    ],
)
def test_codes_are_scored_however_the_table_was_saved(data, capsys, tmp_path):
    (path := tmp_path / "entries.csv").write_bytes(data)
    exit_code, out, err = run(capsys, "batch", path, *CONTEST)
    lines = list(map(json.loads, out.splitlines()))
    assert (exit_code, outcomes(lines), scores(err)) == (0, ["matches", "differs", "computed", "matches"], SCORES)
    assert list(lines[1]["columns"].values()) == ["Björn", "Blue", "1243"]


def test_one_name_is_scored_together_however_its_accent_was_typed(capsys, tmp_path):
    (path := tmp_path / "entries.csv").write_text(f"{TABLE}Bjo\u0308rn,Blue,1234\n", encoding="utf-8")
    assert ["Björn", "1", "1", "0"] in scores(run(capsys, "batch", path, *CONTEST)[2])


def test_the_summary_says_in_words_how_the_codes_fared(capsys):
    summary = run(capsys, "batch", ENTRIES, *CONTEST)[2].splitlines()[0]
    assert summary.endswith(": 2 with the right code, 1 with a wrong code, 1 with no code to compare")


def test_a_csv_keeps_the_columns_as_text(capsys):
    rows = list(csv.DictReader(io.StringIO(run(capsys, "batch", ENTRIES, *CONTEST, "--to", "csv")[1])))
    assert [(row["Name"], row["Code (2)"], row["code"]) for row in rows[1:3]] == [
        ("Björn", "1243", "1234"),
        ("'=1+1", "", "1234"),
    ]


@pytest.mark.parametrize("name", ["contest-1.csv", "contest-1.jsonl"])
def test_a_frozen_output_is_resumed_and_scored_whole(name, capsys, tmp_path):
    (path := tmp_path / "entries.csv").write_text(f"{TABLE}Björn,Blue,1234\n", encoding="utf-8")
    output = shutil.copy(FORMATS / name, tmp_path)
    exit_code, _, err = run(capsys, "batch", path, *CONTEST, "-o", output, "--resume")
    assert (exit_code, scores(err)[1:3]) == (0, [["Ada", "2", "0", "0"], ["Björn", "1", "1", "0"]])
    assert Path(output).read_bytes().startswith((FORMATS / name).read_bytes())


def test_grids_are_scored_only_where_they_are_judged(capsys, tmp_path):
    records = [
        {"model": "a", "reply": SOLVED},
        {"model": "a", "reply": "no idea"},
        {"model": "b", "reply": WRONG, "late": 1},
    ]
    (path := tmp_path / "replies.jsonl").write_text(jsonl(records))
    flags = ("batch", path, "--source", PUZZLE, "--column", "answer=reply", "--score-by", "Model", "--to", "csv")
    _, out, err = run(capsys, *flags)
    assert scores(err)[1:] == [["a", "1", "1", "0"], ["b", "0", "1", "0"]]
    assert out.splitlines()[0].endswith("proof,model,reply,late")
    unjudged = run(capsys, *flags, "--task", "code", "--code", "Row 1")[2]
    assert scores(unjudged)[1:] == [["b", "0", "0", "1"], ["a", "0", "1", "1"]]


def test_a_record_keeps_the_field_that_it_has():
    records = [{"expect": "1234"}, {"expect": "3412", "instruction": "Row 2"}]
    assert outcomes(padcheck.batch(records, source=PUZZLE, instruction="Row 1", offline=True)) == ["matches"] * 2


def test_the_puzzle_is_solved_once(monkeypatch):
    calls, real = [], solve.model_of
    monkeypatch.setattr(solve, "model_of", lambda *args: calls.append(1) or real(*args))
    records = [{"expect": "1", "instruction": "no such thing"}, *[{"expect": "1234"}] * 12]
    with ThreadPoolExecutor(4) as pool:
        lines = list(
            padcheck.batch(records, task="code", source=PUZZLE, instruction="Row 1", executor=pool, offline=True)
        )
    assert (outcomes(lines), len(calls)) == (["puzzle", *["matches"] * 12], 1)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("hint", [0, 1])
def test_codes_and_grids_share_one_search(order, hint, monkeypatch):
    calls, real = [], Search.__init__
    monkeypatch.setattr(Search, "__init__", lambda *args: calls.append(1) or real(*args))
    proof._slot_of.cache_clear()
    records = [*[{"expect": "1234"}] * 3, *[{"answer": SOLVED}] * 3][::order]
    with ThreadPoolExecutor(4) as pool:
        lines = list(padcheck.batch(records, source=PUZZLE, instruction="Row 1", hint=hint, executor=pool))
    assert (outcomes(lines)[::order], len(calls)) == (["matches"] * 3 + ["correct"] * 3, 1)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((), "--column expect=Code"),
        (("--column", "expect=Kode"), 'no header with a column "kode"'),
        (("--column", "grid=Code"), 'no field "grid"'),
        (("--column", "expect"), "one column of its own"),
        (("--column", "expect=Code", "--score-by", "model"), 'no column "model"; it has "Name", "Team" and "Code"'),
    ],
)
def test_columns_that_are_not_there(flags, cause, capsys):
    exit_code, out, err = run(capsys, "batch", ENTRIES, "--source", PUZZLE, *flags)
    assert (exit_code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


LINES = [{"Name": "Ada"}, {"Name": "Bo", "Code": "1234", "Team": "Blue"}]


@pytest.mark.parametrize("flags", [("--column", "expect=Kode"), ("--column", "expect=code", "--score-by", "Kode")])
def test_a_column_that_no_json_line_has(flags, capsys, monkeypatch, tmp_path):
    (path := tmp_path / "entries.jsonl").write_text(jsonl(LINES))
    flags = ("--source", PUZZLE, "--code", "Row 1", "--task", "code", "--jobs", "1", *flags)
    cause = 'no record has a column "kode"; they have "Name", "Code" and "Team"'
    exit_code, out, err = run(capsys, "batch", path, *flags)
    assert (exit_code, out, err.count("\n"), cause in err) == (2, "", 1, True)
    with path.open() as pipe:
        monkeypatch.setattr("sys.stdin", pipe)
        exit_code, out, err = run(capsys, "batch", "-", *flags)
    assert (exit_code, out.count("\n"), f"warning: {cause}" in err) == (0, 2, True)


def test_a_column_may_first_come_in_a_later_record():
    contest = {"source": PUZZLE, "instruction": "Row 1", "task": "code", "jobs": 1, "offline": True}
    assert outcomes(list(padcheck.batch(LINES, columns={"expect": "code"}, **contest))) == ["computed", "matches"]
    with pytest.raises(padcheck.PadcheckError, match='no record has a column "kode"'):
        padcheck.batch(LINES, columns={"expect": "Kode"}, **contest)
