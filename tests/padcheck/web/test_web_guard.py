import json
import re
import socket

import pytest
from served import link

from padcheck.schemas.errors import SystemFault
from padcheck.web.guard import MAX_BODY_BYTES
from padcheck.web.server import serve

BODY = json.dumps({"source": link()})
JSON = {"Content-Type": "application/json"}


def status_with(server, headers, data=BODY):
    return server.request("POST", "/api/convert", data=data, headers=JSON | headers).status_code


@pytest.mark.parametrize("host", ["localhost:8000", "LOCALHOST", "127.0.0.1", "[::1]:8000", "[::1]", "contest.test:80"])
def test_addresses_and_allowed_names_are_answered(server, host):
    assert status_with(server, {"Host": host}) == 200


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "127.0.0.1.other.test:80", "localhost:1@x", ""])
def test_any_other_host_name_is_refused(server, host):
    assert status_with(server, {"Host": host}) == 403
    assert server.request("GET", "/", headers={"Host": host}).status_code == 403


def test_only_the_pages_own_origin_is_answered(server):
    assert status_with(server, {"Origin": server.url}) == 200
    for origin in ("http://other.test", "null", "http://127.0.0.1:1", server.url + ".other.test"):
        assert status_with(server, {"Origin": origin}) == 403


def test_a_body_that_a_form_could_send_is_refused(server):
    assert status_with(server, {"Content-Type": "text/plain"}) == 415


@pytest.mark.parametrize("body", ["{", "[]", b"\xff\xfe\xfd", "[" * 100_000, '{"source": "\\ud800"}'], ids=range(5))
def test_a_broken_body_is_a_clean_failure(server, body):
    response = server.request("POST", "/api/convert", data=body, headers=JSON)
    assert response.status_code in (400, 422)
    assert response.json()["error"]["message"]


def test_a_large_body_is_refused_whether_or_not_its_length_is_announced(server):
    largest = BODY.ljust(MAX_BODY_BYTES).encode()
    assert status_with(server, {}, largest) == 200
    assert status_with(server, {}, largest + b" ") == 413
    assert status_with(server, {}, iter([largest, b" "])) == 413


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/api/examples", "/missing"])
def test_every_response_has_a_strict_policy(server, path):
    headers = server.request("GET", path).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"unsafe|\*|http", policy)
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Access-Control-Allow-Origin" not in headers


@pytest.mark.parametrize("name", ["..%2Fserver.py", "..%5Cserver.py", "%2E%2E/server.py"])
def test_only_the_pages_own_files_are_served(server, name):
    assert server.request("GET", f"/static/{name}").status_code == 404


def test_a_port_in_use_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemFault, match="choose another"):
        serve("127.0.0.1", taken.getsockname()[1], offline=True)


def test_a_missing_plugin_stops_the_start(tmp_path):
    with pytest.raises(SystemFault, match="plug-in"):
        serve("127.0.0.1", 0, offline=True, plugins=[str(tmp_path / "missing.py")])
