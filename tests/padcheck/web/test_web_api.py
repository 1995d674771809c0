import json
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import islice, permutations

import jsonschema
import pytest
from proved import TWIN, encodings, guessing, spied_on, spy_in, total
from served import MESSAGE, SOLVED, link, serving, wait_for

import padcheck
from padcheck.cli import main

LINK = link()
WRONG = "1234/3412/2143/4231"


@pytest.mark.parametrize(
    ("route", "body", "arguments"),
    [
        ("convert", {"reveal": True}, []),
        ("verify", {"answer": WRONG}, [WRONG]),
        (
            "verify",
            {"answer": SOLVED, "code": "Row 2", "expect": "3412", "reveal": True},
            [SOLVED, "--code", "Row 2", "--expect", "3412", "--reveal"],
        ),
        ("code", {"answer": SOLVED, "instruction": "Column 2"}, ["Column 2", "--answer", SOLVED]),
        ("verify", {"answer": f"{WRONG}\n{SOLVED}", "last_grid": True, "reveal": True}, [SOLVED]),
        ("code", {"answer": f"{WRONG}\n{SOLVED}", "instruction": "r4", "last_grid": True}, ["r4", "--answer", SOLVED]),
        ("solve", {}, []),
        ("brief", {}, []),
        ("brief", {"script": "assert maks(r1c1)"}, ["--script", "assert maks(r1c1)"]),
        ("count", {"limit": 5}, ["--limit", "5"]),
        ("candidates", {}, []),
        ("lint", {"code": "Row 2"}, ["--code", "Row 2"]),
    ],
)
def test_a_route_gives_the_command_lines_document_as_openapi_describes_it(server, capsys, route, body, arguments):
    main([route, LINK, *arguments, "--json", "--offline"])
    document = server.ask(route, source=LINK, **body)
    assert document == json.loads(capsys.readouterr().out)

    openapi = server.request("GET", "/openapi.json").json()
    schema = openapi["paths"][f"/api/{route}"]["post"]["responses"]["200"]["content"]["application/json"]["schema"]
    validator = jsonschema.Draft202012Validator({**schema, "components": openapi["components"]})
    validator.validate(document)
    assert not validator.is_valid({"schema_version": 1})


def test_openapi_lists_the_public_routes_and_no_page_needs_a_cdn(server):
    paths = server.request("GET", "/openapi.json").json()["paths"]
    assert set(paths) == {
        f"/api/{it}" for it in ("convert", "verify", "code", "solve", "count", "candidates", "lint", "brief")
    }
    assert [server.request("GET", path).status_code for path in ("/docs", "/redoc")] == [404, 404]


@pytest.mark.parametrize("to", ["json", "sudokupad", "fpuzzles"])
def test_an_export_holds_spoilers_only_when_asked(server, to):
    def exported(**options):
        reply = server.ask("convert", source=LINK, to=to, **options)
        return padcheck.load(json.dumps(reply) if to == "json" else reply["text"], offline=True)

    plain = exported()
    assert (plain.title, plain.solution, plain.completion_message) == ("Small", None, "")
    assert exported(reveal=True).solution[3] == (4, 3, 2, 1)


@pytest.mark.parametrize(("to", "field"), [("json", "warnings"), ("sudokupad", "losses"), ("fpuzzles", "losses")])
def test_an_export_names_the_spoilers_that_it_lacks(server, to, field):
    def held(source=LINK, **options):
        reply = server.ask("convert", source=source, to=to, **options)
        return [note for note in reply.get(field, ()) if note.startswith("held back")]

    assert held() == [
        "held back: the stored solution, since reveal is not set",
        "held back: the completion message, since reveal is not set",
    ]
    assert held(reveal=True) == held(link(metadata={"solution": "", "msgcorrect": ""})) == []


def test_a_verdict_names_a_clue_under_fog_only_when_it_is_lifted(server):
    body = {"source": link(givens="..../..../..../....", foglight=[[3, 3]]), "answer": "13../..../..../...."}
    reports = [server.ask("verify", **body, lift_fog=lifted) for lifted in (False, True)]
    assert [[it["cells"] for it in report["violations"]] for report in reports] == [[[]], [["r1c1", "r1c2"]]]


def test_the_completion_message_comes_only_when_asked(server):
    report = server.ask("verify", source=LINK, answer=SOLVED)
    assert (report["verdict"], report["completion_message"]) == ("correct", "")
    assert server.ask("verify", source=LINK, answer=SOLVED, reveal=True)["completion_message"] == MESSAGE


def test_the_solutions_code_comes_only_when_asked(server):
    assert server.post("code", source=LINK, instruction="Row 2").status_code == 422
    assert server.ask("code", source=LINK, instruction="Row 2", reveal=True)["text"] == "3412"


@pytest.mark.parametrize(
    ("body", "status", "kind", "stage"),
    [
        ({"source": LINK[:90]}, 422, "PuzzleError", "puzzle"),
        ({"answer": "123"}, 422, "AnswerError", "answer"),
        ({"code": "Whatever the owl says"}, 422, "InstructionError", "puzzle"),
        ({"source": "https://sudokupad.app/notfetched0"}, 502, "SystemFault", "system"),
        ({"answer": 1234}, 400, "RequestError", "request"),
        ({"time_limit": 31}, 400, "RequestError", "request"),
        ({"plugins": ["rule.py"]}, 400, "RequestError", "request"),
        ({"offline": False}, 400, "RequestError", "request"),
    ],
)
def test_bad_input_gets_one_line_and_its_stage(server, body, status, kind, stage):
    response = server.post("verify", **{"source": LINK, "answer": SOLVED, **body})
    error = response.json()["error"]
    assert (response.status_code, error["type"], error["stage"]) == (status, kind, stage)
    assert len(error["message"].splitlines()) == 1


def test_a_title_that_utf8_cannot_hold_comes_back_whole(server):
    source = link(metadata={"title": "half \ud83d"})
    assert server.ask("convert", source=source)["title"] == padcheck.load(source, offline=True).title


def test_a_path_is_never_read(server, tmp_path):
    files = {"source": LINK, "answer": SOLVED, "solution": SOLVED, "code": "Row 2", "rules_text": "Normal rules."}
    for field, text in files.items():
        path = tmp_path / f"{field}.txt"
        path.write_text(text)
        response = server.post("verify", **{"source": LINK, "answer": SOLVED, field: str(path)})
        if field == "rules_text":
            assert "rules_text.txt" in response.json()["unchecked"][0]["text"]
        else:
            assert "error" in response.json(), field


def test_twenty_clients_at_once_each_get_their_own_answer():
    # A fresh server, so that its first imports happen under load too.
    def client(index, digits):
        solved = SOLVED.translate(str.maketrans("1234", "".join(digits)))
        givens = "".join(solved[place] if mark != "." else mark for place, mark in enumerate("123./3.1./21../4..1"))
        source = link("Normal sudoku rules apply.", givens, {"solution": ""}, overlays=[])
        if index % 2:
            rows = server.ask("solve", source=source)["answers"][0]["digits"]
            return "".join(map(str, rows[1])), solved[5:9]
        return server.ask("verify", source=source, answer=solved, code="Row 2")["code"]["text"], solved[5:9]

    with serving() as server, ThreadPoolExecutor(20) as pool:
        got, wanted = zip(*pool.map(client, range(20), islice(permutations("1234"), 20)), strict=True)
    assert got == wanted
    assert len(set(got)) == 20


GATED_RULE = """
import pathlib, time
from padcheck.extend import Kind, Rule, Ruleset

def encode(model, constraint):
    folder = pathlib.Path(__file__).parent
    (folder / "started").touch()
    while not (folder / "released").exists():
        time.sleep(0.01)

RULESET = Ruleset("test", (Rule(Kind("test:gate", "global", "Solving waits."), lambda *_: (), encode),))
"""


def test_long_solves_hold_up_no_other_request(tmp_path):
    plugin = tmp_path / "gate.py"
    plugin.write_text(GATED_RULE)
    gated = padcheck.load(LINK, offline=True).to_json()
    gated["constraints"].append({"kind": "test:gate"})
    with ThreadPoolExecutor(50) as pool, serving("--plugin", str(plugin)) as server:

        def start_solve():
            return pool.submit(server.ask, "solve", source=json.dumps(gated), time_limit=30)

        solves = [start_solve()]
        wait_for((tmp_path / "started").exists)
        assert server.ask("solve", source=LINK)["status"] == "unique"
        # More than the server has threads for its other requests.
        solves += [start_solve() for _ in range(45)]
        assert server.ask("verify", source=LINK, answer=SOLVED)["verdict"] == "correct"
        assert server.request("GET", "/").status_code == 200
        assert not any(solve.done() for solve in solves)
        (tmp_path / "released").touch()
        assert {solve.result()["status"] for solve in solves} == {"unique"}


def test_a_puzzle_is_proved_once_for_all_its_requests(tmp_path):
    spy, source = spy_in(tmp_path), spied_on()
    with serving("--plugin", str(spy)) as server, ThreadPoolExecutor(6) as pool:
        assert server.ask("verify", source=source, answer=SOLVED, prove=False)["proof"] is None
        reports = list(pool.map(lambda grid: server.ask("verify", source=source, answer=grid), [SOLVED, TWIN] * 6))
    assert ({report["proof"] for report in reports}, encodings(spy)) == ({"unique"}, 1)


def test_the_part_that_was_read_can_be_solved(server):
    source = json.dumps(guessing([[total("r1c1", 1)]]))
    statuses = [server.ask("solve", source=source, partial=partial)["status"] for partial in (False, True)]
    assert statuses == ["unknown", "unique"]


BUSY_RULE = """
import pathlib, time
from padcheck.extend import Kind, Rule, Ruleset

def encode(model, constraint):
    folder = pathlib.Path(__file__).parent
    (folder / "started").touch()
    try:
        while True:
            model.require(model.flag())
            time.sleep(0.01)
    except Exception as error:
        (folder / "ended").write_text(type(error).__name__)
        raise

RULESET = Ruleset("spy", (Rule(Kind("spy:busy", "global", "Solving goes on."), lambda *_: (), encode),))
"""


@pytest.mark.parametrize(
    ("route", "fields"),
    [("solve", {}), ("lint", {}), ("code", {"instruction": "Row 1", "reveal": True}), ("verify", {"answer": SOLVED})],
)
def test_solving_stops_when_the_client_has_gone(tmp_path, route, fields):
    plugin, ended = tmp_path / "busy.py", tmp_path / "ended"
    plugin.write_text(BUSY_RULE)
    body = json.dumps({"source": spied_on("busy"), "time_limit": 30, **fields})
    with serving("--plugin", str(plugin)) as server:
        client = HTTPConnection(server.url.removeprefix("http://"))
        client.request("POST", f"/api/{route}", body, {"Content-Type": "application/json"})
        wait_for((tmp_path / "started").exists)
        client.close()
        assert wait_for(lambda: ended.exists() and ended.read_text()) == "Abandoned"
        assert server.ask("solve", source=LINK)["status"] == "unique"


def test_no_request_can_have_a_puzzle_sent_to_a_model(server):
    assert server.post("draft", source=LINK, model="m", base_url=server.url).status_code in (404, 405)
    assert server.post("brief", source=LINK, model="m", base_url=server.url).status_code == 400


def test_a_refused_instruction_comes_with_the_verdict(server):
    report = server.post("verify", source=LINK, answer=SOLVED, code="Whatever the owl says").json()["report"]
    assert (report["verdict"], report["completion_message"]) == ("correct", "")


def test_a_refused_instruction_is_bad_input_to_a_lint_and_comes_with_the_findings(server):
    response = server.post("lint", source=LINK, code="Whatever the owl says")
    assert (response.status_code, response.json()["error"]["type"]) == (422, "InstructionError")
    assert response.json()["report"]["findings"][:-1] == server.post("lint", source=LINK).json()["findings"]
