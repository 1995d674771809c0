import json
import os
import re
from pathlib import Path

import pytest
from chatting import KEY, MISTAKEN, NESTS, RIGHT, WEAK, WRONG, completion, error, nests, saying
from founding import link
from jsonschema import validate
from loaded import NORMAL, SOLVED, run, small

import padcheck
from padcheck.drafting.chat import Chat

PROJECT = Path(__file__).parents[3]
MARK = "the script, which a language model drafted"


@pytest.fixture
def draft(capsys, server):
    def draft(*responses, source=None, flags=()):
        server.responses = [saying(it) if isinstance(it, str) else it for it in responses]
        return run(capsys, "draft", source or nests(), *server.flags, *flags)

    return draft


def test_a_right_script_is_proved_and_shown_beside_its_sentence(draft, server):
    exit_code, out, err = draft(RIGHT)
    assert exit_code == 0
    assert out.startswith(
        "proved: with this script, the puzzle is understood and has one solution, which is the stored"
    )
    assert f'  "{NESTS}"\n     2 | with rule("times its smallest"):\n     3 |     for nest' in out
    assert err.splitlines() == [
        f'sending the puzzle, without any stored solution, to the model "wombat-1" at {server.url}',
        "round 1 of 4 (2500 tokens sent, 40 received): proved",
        "tokens: 2500 sent and 40 received",
    ]
    assert (server.requests[0]["model"], server.keys) == ("wombat-1", [f"Bearer {KEY}"])
    assert padcheck.solve(padcheck.load(nests(), script=out)).status == "unique"


def test_the_model_is_told_what_was_wrong(draft, server):
    responses = MISTAKEN, "assert True\n", WEAK, WRONG, RIGHT
    exit_code, out, _ = draft(*responses, source=nests(solution=None), flags=["--rounds", "9", "--json"])
    result = json.loads(out)
    validate(result, json.loads((PROJECT / "schemas/draft.schema.json").read_text()))
    assert (exit_code, result["rounds"], result["tokens"]) == (0, 5, {"sent": 12500, "received": 200})
    assert "line 4, column 16: there is nothing named `maks`" in server.told(1)
    assert "(in `assert maks(nest) * min(nest) == nest.number`)" in server.told(1)
    assert f'nothing accounts for the sentence "{NESTS}"\n- no block selects cages(), 3 marks' in server.told(2)
    assert "more than one solution: two of them differ in" in server.told(3)
    assert " cells (r" in server.told(3)
    assert re.search("there is no solution; the rule .* in line 2 of the script", server.told(4))
    assert [message["role"] for message in server.requests[2]["messages"]] == ["user", *["assistant", "user"] * 2]


def test_the_model_learns_which_rule_the_solution_breaks_and_no_more(draft, server):
    """Two solutions that break the same line, in different cells and with different digits, give the same words."""
    for solution in (SOLVED, "1423/3241/2134/4312"):
        assert draft(WRONG, source=nests(solution=solution), flags=["--rounds", "2"])[0] == 4
    assert server.requests[:2] == server.requests[2:]
    assert "- the setter's solution breaks line 4 (`assert max(nest) - min(nest) == nest.number`)\n" in server.told()


def test_so_it_does_where_only_a_search_shows_the_break(draft, server):
    script = RIGHT.replace("max(nest) * min(nest) == nest.number", "sum(nest) == total")
    script = script.replace("    for", "    total = unknown(range(3, 10))\n    for")
    assert draft(script, flags=["--rounds", "2"])[0] == 4
    assert "the setter's digits cannot satisfy the block at line 2" in server.told()


def test_one_solution_is_not_enough_if_it_is_not_the_stored_one(draft):
    assert draft(RIGHT, source=nests(solution="1423/3241/2134/4312"))[0] == 4
    assert draft(RIGHT, source=nests(solution="1423/3241/2134/4312"), flags=["--ignore-solution"])[0] == 0


def test_the_best_attempt_is_kept(draft, server, tmp_path):
    exit_code, out, _ = draft(WRONG, WEAK, MISTAKEN, flags=["--rounds", "3", "-o", tmp_path / "a.rules"])
    assert (exit_code, len(server.requests)) == (4, 3)
    assert out.startswith("unproved: no script was proved in 3 rounds\n\nWhat is missing:\n  there is more than one")
    assert (tmp_path / "a.rules").read_text().endswith(WEAK)


def test_so_it_is_when_the_server_fails_later(draft):
    exit_code, out, _ = draft(WEAK, error(500, "on fire"))
    assert exit_code == 4
    assert out.startswith("unproved: stopped after 1 round: the server failed")
    assert WEAK in out


def test_so_it_is_after_ctrl_c(draft, monkeypatch, server, tmp_path):
    def ask(*args, real=Chat.ask):
        if server.requests:
            raise KeyboardInterrupt
        return real(*args)

    monkeypatch.setattr(Chat, "ask", ask)
    assert draft(WEAK, flags=["-o", tmp_path / "a.rules"])[0] == 130
    assert (tmp_path / "a.rules").read_text().endswith(WEAK)


def test_a_puzzle_that_needs_no_script_is_not_sent(draft, server, tmp_path):
    source = link(small(NORMAL, "1234/3412/2143/...."))
    exit_code, out, err = draft(RIGHT, source=source, flags=["-o", tmp_path / "a.rules"])
    assert (exit_code, err, server.requests, os.listdir(tmp_path)) == (0, "", [], [])
    assert out == "proved: with no script, the puzzle is understood and has one solution\n"


def test_it_goes_on_from_a_script(draft, server):
    assert draft(RIGHT, flags=["--script", MISTAKEN])[0] == 0
    assert MISTAKEN in server.told(0)


def test_no_rounds_need_no_model(capsys, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert [run(capsys, "draft", nests(), "--script", it, "--rounds", "0")[0] for it in (RIGHT, WEAK)] == [0, 4]


def test_a_reply_stays_text(draft, tmp_path):
    _, out, err = draft(f"# \x1b[2J\n{RIGHT}", flags=["-o", tmp_path / "a.rules"])
    assert "\x1b" not in out + err + (tmp_path / "a.rules").read_text()


def test_every_report_that_rests_on_a_draft_says_so(draft, capsys, tmp_path):
    draft(completion(RIGHT), flags=["-o", script := tmp_path / "a.rules"])
    exported = padcheck.export(padcheck.load(nests(solution=None), script=script), "sudokupad")
    for source in ([nests(solution=None), "--script", script], [exported]):
        for command, *rest in (["verify", SOLVED], ["solve"], ["count"], ["lint"], ["explain"], ["convert"]):
            for flags in ([], ["--json"]):
                assert "a language model drafted" in run(capsys, command, source[0], *rest, *source[1:], *flags)[1]
        assert "a language model drafted" in run(capsys, "code", source[0], "Row 1", *source[1:])[2]
        assert json.loads(run(capsys, "code", source[0], "Row 1", *source[1:], "--json")[1])["drafted"]
    assert padcheck.load(nests(), script=script).supplied == (MARK,)
    assert MARK not in padcheck.load(exported, script=RIGHT).supplied


def test_a_frozen_draft_is_still_marked():
    assert padcheck.load(nests(), script=PROJECT / "fixtures/formats/drafted-1.rules").supplied == (MARK,)


class TestOutputFile:
    def test_a_persons_script_is_not_replaced_by_an_unproved_one(self, draft, tmp_path):
        (path := tmp_path / "a.rules").write_text(MISTAKEN)
        exit_code, out, err = draft(WEAK, flags=["-o", path])
        assert (exit_code, path.read_text(), os.listdir(tmp_path)) == (4, MISTAKEN, ["a.rules"])
        assert "is left as it was" in err
        assert WEAK in out

    def test_a_proved_one_takes_its_place_and_nothing_is_lost(self, draft, tmp_path):
        (path := tmp_path / "a.rules").write_text(WEAK)
        (tmp_path / "a.rules.1.bak").write_text("older")
        assert draft(RIGHT, flags=["-o", path])[0] == 0
        assert path.read_text().endswith(RIGHT)
        assert [(tmp_path / f"a.rules.{it}.bak").read_text() for it in (1, 2)] == ["older", WEAK]

    @pytest.mark.parametrize("own", [RIGHT, RIGHT + "assert r1c2 == 2\n"])
    def test_one_that_is_proved_already_costs_nothing(self, draft, server, tmp_path, own):
        (path := tmp_path / "a.rules").write_text(own)
        assert (draft(RIGHT, flags=["-o", path])[0], path.read_text(), server.requests) == (0, own, [])

    def test_an_earlier_draft_gives_way_only_to_a_better_one(self, draft, tmp_path):
        for script in (WRONG, WEAK, MISTAKEN):
            draft(script, flags=["-o", tmp_path / "a.rules", "--rounds", "1"])
        assert (tmp_path / "a.rules").read_text().endswith(WEAK)

    def test_a_full_disk_leaves_no_half_file_and_loses_no_script(self, draft, monkeypatch, tmp_path):
        def full(descriptor):
            raise OSError(28, "No space left on device")

        (path := tmp_path / "a.rules").write_text(WEAK)
        monkeypatch.setattr(os, "fsync", full)
        exit_code, out, _ = draft(RIGHT, flags=["-o", path])
        assert (exit_code, path.read_text(), os.listdir(tmp_path)) == (2, WEAK, ["a.rules"])
        assert RIGHT in out

    def test_a_file_that_cannot_be_written_is_found_before_paying(self, draft, server, tmp_path):
        (source := tmp_path / "nests.link").write_text(nests())
        for path in (tmp_path / "no/a.rules", tmp_path, source):
            assert draft(RIGHT, source=source, flags=["-o", path])[0] == 2
        assert server.requests == []
