"""What is handed to `load` as the script, from each way in."""

import asyncio
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from founding import link
from loaded import SOLVED, run, small

import padcheck
from padcheck import api

PLAIN = link(small())
ONE, TWO = "assert r1c1 == 1", "assert r1c1 == 2"


@pytest.fixture
def scripts(monkeypatch):
    """The script of each call of `load`, which must not be made on an event loop."""
    seen, load = [], api.load

    def spy(source, *, script, **options):
        with pytest.raises(RuntimeError):
            asyncio.get_running_loop()
        seen.append(script)
        return load(source, **options)

    monkeypatch.setattr(api, "load", spy)
    return seen


def batch(records, **options):
    with ThreadPoolExecutor(1) as executor:
        return list(padcheck.batch(records, executor=executor, offline=True, **options))


@pytest.mark.parametrize(
    "script",
    [ONE, "pass", "", "decoration(lines())", "assert r1c1 // 2", f"{ONE}  # as in notes.txt", ONE + " " * 9000],
)
def test_the_flag_takes_text(capsys, scripts, script):
    assert run(capsys, "explain", PLAIN, "--script", script)[0] == 0
    assert scripts == [script]


def test_the_flag_takes_a_file_or_standard_input(capsys, scripts, tmp_path, monkeypatch):
    (tmp_path / "my rules").write_text(ONE)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(TWO.encode())))
    run(capsys, "solve", PLAIN, "--script", tmp_path / "my rules")
    run(capsys, "verify", PLAIN, SOLVED, "--script", "-")
    assert scripts == [ONE, TWO]


@pytest.mark.parametrize("name", ["rule.py", "a.TXT", "my rule (1).rules", "nowhere", "no/such file", "no\\such file"])
def test_a_mistyped_file_name_is_no_script(capsys, scripts, name):
    exit_code, _, err = run(capsys, "count", PLAIN, "--script", name)
    assert (exit_code, err.startswith(f"padcheck: cannot read {name}:"), scripts) == (2, True, [])


@pytest.mark.parametrize("command", ["batch", "solve"])
def test_standard_input_serves_one_argument(capsys, command):
    assert "only one argument can be `-`" in run(capsys, command, "-", "--script", "-")[2]


def test_a_records_script_wins_and_each_script_has_its_own_puzzle(scripts, tmp_path):
    path = tmp_path / "rule.py"
    path.write_text(ONE)
    batch([{"source": PLAIN, "script": script} for script in (None, TWO, TWO, str(path), " ")], script=path)
    assert sorted(scripts) == sorted([ONE, TWO, str(path)])


def test_a_table_may_have_a_column_of_scripts(scripts):
    batch(f'source,Script\n{PLAIN},"for c in rows[0]:\n    assert c > 0, ""low"""\n')
    assert scripts == ['for c in rows[0]:\n    assert c > 0, "low"']


def test_a_path_is_no_field(scripts, tmp_path):
    [line] = batch([{"source": PLAIN, "script": tmp_path}])
    assert ("`script` must be text" in line["error"]["message"], scripts) == (True, [])


@pytest.mark.usefixtures("scripts")
def test_a_script_changes_the_fingerprint():
    runs = [(None, None), (ONE, None), (TWO, None), (None, ONE), (None, TWO)]
    lines = [batch([{"source": PLAIN, "script": own}], script=flag)[0] for own, flag in runs]
    assert len({line["fingerprint"] for line in lines}) == len(runs)


@pytest.mark.parametrize("route", ["convert", "verify", "code", "solve", "count", "lint", "picture", "answer"])
def test_every_route_loads_the_script_off_the_event_loop(scripts, route):
    from padcheck.web.server import create_app

    body = {"source": PLAIN, "script": "rule.py"}
    body |= {"answer": SOLVED} if route in ("verify", "code", "answer") else {}
    body |= {"instruction": "Row 1"} if route == "code" else {}
    headers = [(b"host", b"localhost"), (b"content-type", b"application/json")]
    scope = {"type": "http", "method": "POST", "path": f"/api/{route}", "query_string": b"", "headers": headers}

    async def status():
        incoming, outgoing = asyncio.Queue(), asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": json.dumps(body).encode()})
        await create_app(offline=True)(scope, incoming.get, outgoing.put)
        return outgoing.get_nowait()["status"]

    assert (asyncio.run(status()), scripts) == (200, ["rule.py"])
