import json
from pathlib import Path

import pytest
from batches import jsonl, outcomes
from chatting import KEY, RIGHT, WEAK, error, nests, saying
from loaded import run

import padcheck
from padcheck.batching.replies import read_replies
from padcheck.drafting.chat import Reply

FORMATS = Path(__file__).parents[3] / "fixtures/formats"
# The givens tell the server which puzzle it has been sent.
FIRST, SECOND, THIRD = (nests(givens=f"{row}/..../..../.3..") for row in ("1...", "12..", "1..4"))


@pytest.fixture
def batch(capsys, server, tmp_path):
    def batch(*records, flags=()):
        (tmp_path / "in").write_text(jsonl({"source": it} if isinstance(it, str) else it for it in records))
        files = tmp_path / "in", "-o", tmp_path / "out"
        exit_code, _, err = run(capsys, "batch", *files, "--task", "draft", "--jobs", "2", *server.flags, *flags)
        return exit_code, [json.loads(line) for line in (tmp_path / "out").read_text().splitlines()], err

    return batch


def test_each_puzzle_is_paid_for_once(batch, server, tmp_path):
    server.responses = [lambda text: saying(WEAK if "r1c4=4" in text else RIGHT)]
    done = {"source": SECOND, "script": RIGHT}
    exit_code, lines, err = batch(FIRST, THIRD, FIRST, done, "no puzzle!", THIRD, flags=["--rounds", "2"])
    assert (exit_code, outcomes(lines)) == (1, ["proved", "unproved", "proved", "proved", "puzzle", "unproved"])
    assert len(server.requests) == 1 + 2
    assert lines[0]["result"]["script"].endswith(RIGHT)
    assert err.startswith("sending each puzzle that needs a script")
    assert not any(KEY in path.read_text() for path in tmp_path.rglob("*") if path.is_file())


def test_a_reply_is_kept_though_its_line_was_not_yet_written(batch, server, tmp_path):
    server.responses = [saying(RIGHT)]
    whole = batch(FIRST, SECOND, THIRD)[1]
    (tmp_path / "out").write_text((tmp_path / "out").read_text()[:30])
    assert batch(FIRST, SECOND, THIRD, flags=["--resume"])[:2] == (0, whole)
    assert len(server.requests) == 3


def test_resuming_goes_on_where_the_server_failed(batch, server):
    def flaky(text):
        return saying(RIGHT) if "r1c2=2" not in text else error(401, "No") if "not proved yet" in text else saying(WEAK)

    server.responses = [flaky]
    assert outcomes(batch(FIRST, SECOND, THIRD)[1]) == ["proved", "system", "proved"]
    server.responses, server.requests = [saying(RIGHT)], []
    exit_code, lines, _ = batch(FIRST, SECOND, THIRD, flags=["--resume"])
    assert (exit_code, [line["result"]["rounds"] for line in lines], len(server.requests)) == (0, [1, 2, 1], 1)


def test_another_model_cannot_continue_the_file(batch, server):
    server.responses = [saying(RIGHT)]
    lines = batch(FIRST)[1]
    assert batch(FIRST, flags=["--resume", "--model", "other"])[:2] == (2, lines)


def test_in_python_and_no_record_chooses_the_address(server):
    server.responses = [saying(RIGHT)]
    record = {"source": FIRST, "model": "other", "base_url": f"{server.url}/elsewhere"}
    lines = padcheck.batch([record, record], task="draft", model="m", base_url=server.url, offline=True)
    assert (outcomes(lines), [request["model"] for request in server.requests]) == (["proved"] * 2, ["m"])


def test_briefs(capsys, server):
    [line] = padcheck.batch([FIRST], task="brief", offline=True)
    assert (line["outcome"], line["result"]) == ("briefed", json.loads(run(capsys, "brief", FIRST, "--json")[1]))


@pytest.mark.parametrize(
    ("flags", "words"),
    [(["--task", "draft", "--to", "csv"], "write JSON Lines"), (["--task", "solve"], "only the task `draft`")],
)
def test_bad_flags(capsys, server, flags, words):
    exit_code, _, err = run(capsys, "batch", "-", *server.flags, *flags)
    assert (exit_code, words in err) == (2, True)


def test_frozen_replies_are_read():
    assert read_replies(str(FORMATS / "replies-1.json")) == [Reply("with ru", True), Reply(RIGHT, False, (2500, 40))]


def test_a_frozen_file_of_drafts_is_resumed(batch, server, tmp_path):
    frozen = (FORMATS / "drafts-1.jsonl").read_text()
    (tmp_path / "out").write_text(frozen)
    exit_code, lines, _ = batch((FORMATS / "drafts-1-input.link").read_text().strip(), flags=["--resume"])
    assert (exit_code, lines, server.requests) == (0, [json.loads(frozen)], [])
