import io
import json
import os
import subprocess
import sys

import pytest
from founding import SHIELDS_ANSWER, SHIELDS_RULES, TIME_WAR_ANSWER, TIME_WAR_CODE, link, shields, time_war
from loaded import CAGES, NORMAL, NOVEL, SOLVED, run, small

TIME_WAR = link(time_war())
ALMOST_FULL = "1234/3412/2143/...."


@pytest.mark.parametrize(
    ("flags", "ground"), [([], "the rules and the stored solution"), (["--ignore-solution"], "the rules")]
)
def test_the_main_job(capsys, flags, ground):
    exit_code, out, err = run(capsys, "verify", TIME_WAR, TIME_WAR_ANSWER, "--code", TIME_WAR_CODE, *flags)
    assert (exit_code, err) == (0, "")
    assert out.startswith("correct: ")
    assert out.splitlines()[1:3] == [f"rests on: {ground}", "code: 21265"]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["verify", TIME_WAR[:700], TIME_WAR_ANSWER], "cut"),
        (["verify", TIME_WAR, SOLVED], "expected 6"),
        (["code", TIME_WAR, "The wombat of row 2"], "wombat"),
        (["verify", TIME_WAR, "answer.txt"], "cannot read answer.txt"),
        (["verify", TIME_WAR], "required: ANSWER"),
        (["verify", TIME_WAR, TIME_WAR_ANSWER, "--ignore-sol"], "unrecognized arguments"),
        (["verify", "-", "-"], "only one argument"),
        (["explain", TIME_WAR, "--ruleset", "wombat"], "choose time-war or shields"),
        (["explain", link(small()), "--ruleset", "time-war"], "needs two whole columns"),
        (["explain", TIME_WAR, "--rules-text", "nowhere"], "cannot read nowhere"),
        (["solve", TIME_WAR, "--time-limit", "nan"], "positive number"),
        (["convert", TIME_WAR, "-o", "no/such/folder/out.json"], "cannot write"),
        (["convert", TIME_WAR, "--to", "svg", "--json"], "different formats"),
        (["code", link(small()), "Row 1"], "give an answer"),
    ],
)
def test_bad_input_gives_one_line_and_exit_code_2(capsys, args, words):
    exit_code, out, err = run(capsys, *args)
    assert (exit_code, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_a_page_gives_the_rules_and_the_instruction(capsys, tmp_path):
    page = tmp_path / "page.txt"
    page.write_text(f"Practice\n(Published today by nobody)\n{SHIELDS_RULES}\nSolution code: Row 9\nComments\nNice.")
    exit_code, out, _ = run(capsys, "verify", link(shields("")), SHIELDS_ANSWER, "--rules-text", page, "--code", page)
    assert exit_code == 0
    assert {"supplied, not checked: the rules text", "code: 987654321"} <= set(out.splitlines())


def test_an_answer_on_standard_input(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SOLVED.encode("utf-16"))))
    assert run(capsys, "verify", link(small()), "-")[0] == 0


def test_code_prints_only_the_code_and_says_where_it_came_from(capsys):
    exit_code, out, err = run(capsys, "code", TIME_WAR, TIME_WAR_CODE)
    assert (exit_code, out) == (0, "21265\n")
    assert err.startswith("read off the stored solution")
    exit_code, out, err = run(capsys, "code", link(small(givens=ALMOST_FULL)), "Row 4", "--expect", "1234")
    assert (exit_code, out) == (1, "4321\n")
    assert err.startswith("read off the unique solution")


def test_explain_shows_each_sentence_and_what_is_left(capsys):
    _, out, _ = run(capsys, "explain", link(small(f"{CAGES} {NOVEL}", cage=3)))
    read, left = out.split("Not understood:")
    assert "gives killer cage of 3 at r1c1 r1c2" in read
    assert NOVEL in left


@pytest.mark.parametrize(
    ("drawing", "solved", "linted"),
    [(small(givens=ALMOST_FULL), 0, 0), (small(), 1, 1), (small(f"{NORMAL} {NOVEL}", givens=ALMOST_FULL), 4, 4)],
)
def test_solve_and_lint_exit_by_their_outcome(capsys, drawing, solved, linted):
    assert (run(capsys, "solve", link(drawing))[0], run(capsys, "lint", link(drawing))[0]) == (solved, linted)


def test_output_replaces_a_file_whole_or_not_at_all(capsys, tmp_path, monkeypatch):
    target = tmp_path / "puzzle.json"
    assert run(capsys, "convert", TIME_WAR, "-o", target) == (0, "", "")
    before = target.read_text()
    assert json.loads(before)["rows"] == 6

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    assert run(capsys, "convert", link(small()), "-o", target)[0] == 2
    assert (target.read_text(), list(tmp_path.iterdir())) == (before, [target])


@pytest.mark.parametrize(
    "args",
    [["explain"], ["verify", SOLVED], ["lint"], ["convert"], ["convert", "--to", "text"], ["convert", "--to", "svg"]],
    ids=str,
)
def test_escape_sequences_in_a_puzzle_never_reach_the_terminal(capsys, args):
    live = "\x1b]0;x\x07\x9b2J"
    drawing = small(f"{NOVEL} {live}", solution=SOLVED, cage=live, title=live, author=live, msgcorrect=live)
    _, out, err = run(capsys, args[0], link(drawing), *args[1:])
    assert out
    assert not set(out + err) & set("\x1b\x07\x9b")


def test_a_console_without_unicode_gets_ascii():
    command = [sys.executable, "-m", "padcheck", "verify", link(small(f"{NORMAL} Ünknown ✓", solution=SOLVED)), SOLVED]
    done = subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"}, check=False)
    assert (done.returncode, done.stderr, done.stdout.isascii()) == (0, b"", True)


def in_a_process(*args, **options):
    command = [sys.executable, "-m", "padcheck", *map(str, args), "--offline"]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False, **options)


def test_a_crash_is_not_taken_for_a_verdict(tmp_path):
    (plugin := tmp_path / "broken.py").write_text(
        "from padcheck.extend import Ruleset\nRULESET = Ruleset('broken', (), lambda ledger: 1 / 0)"
    )
    done = in_a_process("verify", link(small()), SOLVED, "--plugin", plugin)
    assert (done.returncode, "ZeroDivisionError" in done.stderr) == (70, True)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_or_closed_output_gives_no_traceback():
    with open("/dev/full", "w") as full:
        done = in_a_process("verify", link(small(solution=SOLVED)), SOLVED, stdout=full)
    assert (done.returncode, done.stderr.count("\n"), "disk is full" in done.stderr) == (2, 1, True)
    done = in_a_process("verify", link(small(solution=SOLVED)), SOLVED, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, "")


def test_the_picture_of_a_verdict_needs_a_file(capsys):
    exit_code, out, err = run(capsys, "verify", link(small()), SOLVED, "--svg", "-")
    assert (exit_code, out, "give --svg a file" in err) == (2, "", True)


def test_the_instruction_may_follow_a_flag(capsys):
    assert run(capsys, "code", link(small()), "--offline", "Row 1", "--answer", SOLVED)[:2] == (0, "1234\n")


def test_the_last_grid_is_taken_when_asked(capsys, tmp_path):
    source, reply = link(small()), f"{SOLVED[::-1].replace('1', '2')}\nNo, rather:\n{SOLVED}"
    records = tmp_path / "records.jsonl"
    records.write_text(json.dumps({"source": source, "answer": reply}))
    for args in (["verify", source, reply], ["code", source, "Row 1", "--answer", reply], ["batch", records]):
        exit_code, out, err = run(capsys, *args)
        assert exit_code and "--last-grid" in out + err
        assert run(capsys, *args, "--last-grid")[0] == 0


@pytest.mark.parametrize(
    ("answer", "flags", "verdict", "cause"),
    [
        (TIME_WAR_ANSWER, ["--code", "The wombat of row 2"], "correct", "wombat"),
        (TIME_WAR_ANSWER[::-1], ["--code", "The wombat of row 2"], "incorrect", "wombat"),
        (TIME_WAR_ANSWER, ["--expect", "1"], "correct", "states no solution code"),
    ],
)
def test_a_refused_instruction_does_not_cost_the_verdict(capsys, answer, flags, verdict, cause):
    exit_code, out, err = run(capsys, "verify", TIME_WAR, answer, *flags)
    assert (exit_code, out.partition(":")[0], err.count("\n")) == (2, verdict, 1)
    assert cause in err
    exit_code, out, _ = run(capsys, "verify", TIME_WAR, answer, *flags, "--json")
    assert (exit_code, json.loads(out)["verdict"]) == (2, verdict)
    assert cause in json.loads(out)["code_note"]
