import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from chatting import KEY, RIGHT, SILENCE, WEAK, ChatServer, Response, completion, error, nests, saying
from loaded import run

from padcheck.drafting import chat

TOO_LONG = error(400, "request (2701 tokens) exceeds the available context size", type="exceed_context_size_error")


def draft(capsys, server, *responses, flags=()):
    server.responses = list(responses)
    return run(capsys, "draft", nests(), *server.flags, *flags)


@pytest.mark.parametrize(
    ("response", "requests", "words"),
    [
        (error(401, f"Incorrect API key provided: {KEY}"), 1, "refused the key (401); check OPENAI_API_KEY"),
        (error(403, f"{KEY} may not\n\x1b[2Jdo that"), 1, 'answered 403, "[key] may not \\x1b[2Jdo that"'),
        (error(404, "It does not exist", code="model_not_found"), 1, 'there may be no model "wombat-1"'),
        (error(400, "wombat-1 is not a valid model ID"), 1, 'there may be no model "wombat-1"'),
        (error(429, "Slow down", retry_after=0), 3, "a limit on requests was reached"),
        (error(429, "Slow down", retry_after=3600), 1, "try again in 3600 s"),
        (error(429, "Slow down", retry_after="Fri, 01 Jan 2100 00:00:00 GMT"), 1, "try again in "),
        (error(429, "No money", code="insufficient_quota"), 1, "check your quota"),
        (error(503, "Loading model", retry_after="soon"), 3, "the server failed"),
        (Response(502, b"<html>\nBad gateway</html>"), 3, "answered 502"),
        (TOO_LONG, 1, 'the context of "wombat-1" is too small'),
        (error(400, "Too much", code="context_length_exceeded"), 1, "is too small"),
        (Response(200, b"<html>Welcome</html>"), 1, "is no chat completion"),
        (Response(200, {"choices": []}), 1, "is no chat completion"),
        (Response(200, {"error": {"message": "Provider is down"}}), 1, 'failed: "Provider is down"'),
        (Response(307, b"", (("Location", "/v1/chat/completions"),)), 1, "follows no redirect"),
    ],
)
def test_a_failure_gets_one_line(capsys, server, response, requests, words):
    exit_code, out, err = draft(capsys, server, response)
    *_, last = lines = err.splitlines()
    assert (exit_code, out, len(server.requests), len(lines)) == (2, "", requests, requests + 1)
    assert last.startswith("padcheck: ")
    assert words in last
    assert KEY not in err


def test_a_time_out_is_not_paid_for_twice(capsys, server):
    exit_code, _, err = draft(capsys, server, SILENCE, flags=["--model-timeout", "0.3"])
    assert (exit_code, len(server.requests) <= 1) == (2, True)
    assert err.endswith(f"padcheck: time-out: {server.url} did not answer in time; raise --model-timeout from 0.3 s\n")


def test_a_server_that_is_down(capsys):
    with closing(ChatServer()) as gone:
        pass
    exit_code, _, err = draft(capsys, gone)
    assert exit_code == 2
    assert err.splitlines()[1].startswith(f"padcheck: cannot reach {gone.url}")


def test_it_waits_as_long_as_it_is_asked_to(capsys, server, monkeypatch):
    pauses = []
    monkeypatch.setattr(chat, "time", SimpleNamespace(sleep=pauses.append))
    exit_code, _, err = draft(capsys, server, error(429, "Slow down", retry_after=7), saying(RIGHT))
    assert (exit_code, pauses) == (0, [7])
    assert "answered 429; trying again in 7 s" in err


@pytest.mark.parametrize(
    ("response", "words"),
    [
        (completion(""), "the reply was empty"),
        (completion(None), "the reply was empty"),
        (completion(RIGHT, "length"), "the reply was cut off at the model's limit on tokens"),
    ],
)
def test_a_reply_without_a_whole_script_costs_a_round(capsys, server, response, words):
    exit_code, out, err = draft(capsys, server, response, flags=["--rounds", "2"])
    assert exit_code == 4
    assert f"round 2 of 2 (2500 tokens sent, 40 received): {words}\n" in err
    assert words in out
    assert words in server.told()


def test_earlier_attempts_make_room_in_a_small_context(capsys, server):
    assert draft(capsys, server, saying(WEAK), saying(WEAK), TOO_LONG, saying(RIGHT))[0] == 0
    assert [len(request["messages"]) for request in server.requests] == [1, 3, 5, 3]


def test_a_server_that_cuts_the_brief_is_noticed(capsys, server):
    reply = saying(WEAK)
    reply.body["usage"]["prompt_tokens"] = 512
    assert "its context may be too small" in draft(capsys, server, reply)[2]


def test_a_reply_in_parts_and_without_a_count(capsys, server):
    reply = Response(200, {"choices": [{"message": {"content": [{"type": "text", "text": RIGHT}]}}]})
    exit_code, _, err = draft(capsys, server, reply)
    assert (exit_code, err.splitlines()[-1]) == (0, "tokens: not told by the server")


def test_no_secret_is_shown(capsys, server, tmp_path):
    server.responses = [saying(f"# {KEY}\n{RIGHT}")]
    address = server.url.replace("//", "//me:hunter2@")
    exit_code, out, err = run(capsys, "draft", nests(), "--model", "m", "--base-url", address, "-o", tmp_path / "a")
    shown = out + err + (tmp_path / "a").read_text()
    assert (exit_code, KEY in shown, "hunter2" in shown) == (0, False, False)


def test_the_address_may_come_from_the_environment_and_need_no_key(capsys, server, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    server.responses = [saying(RIGHT), error(401, "Who are you?")]
    assert run(capsys, "draft", nests(), "--model", "m")[0] == 0
    assert "needs a key; set OPENAI_API_KEY" in run(capsys, "draft", nests(), "--model", "m")[2]


def refusal(capsys, server, *flags):
    exit_code, out, err = run(capsys, "draft", nests(), *flags)
    assert (exit_code, out, err.count("\n"), server.requests) == (2, "", 1, [])
    return err


def test_a_missing_key(capsys, server, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert "needs a key; set OPENAI_API_KEY" in refusal(capsys, server, "--model", "m")


def test_a_broken_key(capsys, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-plum\n0123456789")
    assert refusal(capsys, server, *server.flags).endswith("holds a character that no key has; copy it again\n")


def test_a_missing_extra(capsys, server, monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    assert 'pip install ".[model]"' in refusal(capsys, server, *server.flags)


def test_offline_allows_only_this_machine(capsys, server, monkeypatch):
    hosts = {"localhost": True, "[::1]": True, "127.0.0.1.example": False, "localhost@models.example": False}
    assert {host: chat.Chat("m", f"http://{host}/v1").is_local for host in hosts} == hosts
    monkeypatch.setattr(chat.Chat, "is_local", False)
    assert "--offline allows only" in refusal(capsys, server, *server.flags)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--model", " "], "name it with --model"),
        (["--rounds", "-1"], "the rounds must be"),
        (["--model-timeout", "nan"], "time-out must be"),
        (["--time-limit", "0"], "time limit must be"),
        *((["--base-url", it], "check --base-url") for it in ("localhost", "http://", "http://[", "http://[::1]:x")),
    ],
)
def test_bad_flags(capsys, server, flags, words):
    assert words in refusal(capsys, server, *server.flags, *flags)
