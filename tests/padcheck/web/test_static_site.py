"""What only the static site has: its download, its workers, and its life without the host."""

import json
import os
import re
import shutil
import subprocess
import tomllib
from contextlib import contextmanager
from urllib.parse import urljoin

import pytest
from browsing import TIME_WAR, check, expect_title, open_link, press, type_grid
from hosted import PROJECT, build, empty_host, hosting
from native_links import native
from playwright.sync_api import expect
from served import SOLVED, link, wait_for

import padcheck
from padcheck.converter.link.lz import decompress
from padcheck.examples import EXAMPLES
from padcheck.web.calls import respond

CHECK = {"source": link(), "answer": SOLVED}
# Twenty-five cells cannot all differ with 24 digits, but a solver has to try nearly every way.
ENDLESS = {
    "source": json.dumps({"schema_version": 1, "rows": 5, "cols": 5, "digit_set": [*range(1, 25)], "constraints": []}),
    "script": "for a, b in combinations(cells, 2):\n    assert a.digit != b.digit",
}


@contextmanager
def visitor(browser, host):
    """A new visitor, whose pages must throw nothing and ask for nothing outside the site's folder."""
    faults, own = [], (host.url, f"blob:{urljoin(host.url, '/')}")
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        yield context
    assert not faults


@pytest.fixture
def host(built):
    with hosting(built) as host:
        yield host


@pytest.fixture
def context(browser, host):
    with visitor(browser, host) as context:
        yield context


@pytest.fixture
def page(context, host):
    return visit(context, host.url)


@pytest.fixture(scope="class")
def shared_page(browser, site):
    """For tests that do not mind what was asked before them. Starting Python is most of a test's time."""
    with visitor(browser, site) as context:
        yield visit(context, site.url)


def hold_the_parts(context):
    """The requests for the engine's parts, which wait until they are continued."""
    held = []
    context.route("**/*.bin", lambda route: held.append(route))
    return held


def only_engine(folder):
    [engine] = (folder / "engine").iterdir()
    return engine.name


def visit(context, url):
    page = context.new_page()
    page.goto(url)
    return page


def run(page, code, given=None):
    """The value of a function's body, which has the transport's exports and `given`."""
    start = "const { send, onLoading, SERVED } = await import('./static/transport.js');"
    return page.evaluate(f"async given => {{ {start} {code} }}", given)


def send(page, name, body):
    return run(page, "return send(...given)", [name, body])


def natively(name, body):
    return json.loads(respond(name, json.dumps(body)))


def until(page, condition):
    """The page's policy forbids the `eval` that `wait_for_function` needs."""
    wait_for(lambda: page.evaluate(condition))


def wait_until_stored(page):
    until(page, "navigator.serviceWorker.controller?.state === 'activated'")


def engines(page):
    page.evaluate("0")  # Playwright hears of workers only while it is called.
    return page.workers


class TestFirstVisit:
    def test_from_link_to_verdict_under_a_sub_path_in_under_15_mb(self, page, host):
        open_link(page, link())
        type_grid(page, SOLVED)
        check(page, "Correct")
        wait_until_stored(page)
        assert host.missed == []
        large = [path for path, size in host.sent if size > 1_000_000]
        assert len(large) == len(set(large)) > 0
        assert sum(size for _, size in host.sent) < 15_000_000

    def test_progress_shows_until_the_puzzle_in_the_fragment_opens(self, context, host):
        held = hold_the_parts(context)
        page = visit(context, f"{host.url}#{link()}")
        wait_for(lambda: page.evaluate("0") or len(held) == 3)
        expect(page.get_by_role("progressbar", name="Loading padcheck")).to_be_in_viewport()
        assert send(page, "examples", {}) == natively("examples", {})
        run(page, "window.told = []; onLoading((it) => told.push(it))")
        for route in held:
            route.continue_()
        expect_title(page, "Small")
        expect(page.locator("#loading")).to_be_hidden()
        *fetching, starting, ready = page.evaluate("told")
        shares = [it["share"] for it in fetching]
        assert (shares[0], shares[-1], sorted(shares)) == (0, 1, shares)
        assert (starting, ready) == ({"text": "Starting padcheck", "share": None}, None)

    @pytest.mark.parametrize("name", ["wasm.bin", "worker/python.js"])
    def test_a_failed_download_is_named_and_tried_again(self, context, host, name):
        file = next(host.folder.glob(f"engine/*/{name}"))
        away = file.rename(host.folder / "away")
        page = visit(context, host.url)
        assert "could not be loaded" in send(page, "check", CHECK)["error"]["message"]
        away.rename(file)
        assert send(page, "check", CHECK) == natively("check", CHECK)

    def test_the_policy_binds_the_worker_too(self, browser, host):
        with empty_host() as elsewhere, browser.new_context() as context:
            held = hold_the_parts(context)
            page = visit(context, host.url)
            wait_for(lambda: engines(page) and len(held) == 3)
            blocked = """address => new Promise((resolve) => {
                self.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
                const request = new XMLHttpRequest();
                request.onloadend = () => setTimeout(resolve, 5000, "not blocked");
                request.open("GET", address);
                request.send();
            })"""
            assert [place.evaluate(blocked, elsewhere.url) for place in (page, *engines(page))] == ["connect-src"] * 2
            assert elsewhere.missed == []
            for route in held:
                route.abort()

    def test_it_has_the_served_page_and_the_licence_of_each_package(self, built):
        for file in (PROJECT / "padcheck/web/static").iterdir():
            if file.name not in ("index.html", "transport.js"):
                assert (built / "static" / file.name).read_bytes() == file.read_bytes()
        packages = re.findall(r"^(\S+)==(\S+)", (PROJECT / "static_site/requirements.txt").read_text(), re.MULTILINE)
        licences = (built / "licences.txt").read_text()
        for name in ("Mozilla Public License", "PYTHON SOFTWARE", *(f"{n}-{v}" for n, v in packages)):
            assert re.search(re.sub(r"[-_.]", "[-_.]", name), licences), name

    def test_it_has_each_dependency_that_needs_no_network_or_terminal(self):
        needed = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
        bundled = re.findall(r"^(\S+)==", (PROJECT / "static_site/requirements.txt").read_text(), re.MULTILINE)
        left_out = {re.match(r"[\w.-]+", line)[0] for line in needed} - set(bundled)
        assert left_out == {"platformdirs", "requests", "tqdm", "urllib3"}

    def test_the_build_replaces_no_other_folder(self, tmp_path):
        (tmp_path / "thesis.txt").touch()
        done = subprocess.run(["node", PROJECT / "static_site/builder/build.js", tmp_path], capture_output=True)
        assert (done.returncode, os.listdir(tmp_path)) == (2, ["thesis.txt"])


class TestCalls:
    def test_replies_are_those_of_the_server(self, shared_page):
        own_json = json.dumps(padcheck.load(TIME_WAR.source).to_json())
        long_chain = "x = r1c3\nfor i in range(2000):\n    x = max(x, r2c2) if x > r2c3 else r3c1\nassert x"
        calls = [
            *(("check", {"source": example.source, "answer": example.answer}) for example in EXAMPLES),
            ("count", {"source": own_json}),
            ("open", {"source": json.dumps(native(lines=[{"d": "M32 32q64 0 128 0", "color": "red"}]))}),
            *(("export", {"source": own_json, "format": to}) for to in ("sudokupad", "fpuzzles", "svg")),
            ("open", {"source": own_json.replace('"rows": 6', '"rows": "six"', 1)}),
            ("check", CHECK | {"script": "assert r1c3 < r1c2"}),
            ("check", CHECK | {"script": "assert r1c3 < nothing"}),
            ("count", {"source": link(), "script": long_chain}),
        ]
        for name, body in calls:
            assert send(shared_page, name, body) == natively(name, body)
        assert run(shared_page, "return SERVED") is False

    def test_a_short_link_says_what_to_paste(self, shared_page):
        ways_out = {
            "https://sudokupad.app/someone/my-puzzle": "open https://sudokupad.app/api/puzzle/someone/my-puzzle in "
            "a new tab, and paste all the text that it shows",
            "tinyurl.com/abc": "open https://tinyurl.com/abc in a new tab, and paste the long address that it leads to",
        }
        for source, way_out in ways_out.items():
            shared_page.get_by_label("Puzzle link").fill(source)
            press(shared_page, "Open")
            expect(shared_page.locator("#open-result")).to_contain_text(f"page cannot fetch a short link; {way_out}")
        shown = link().rpartition("app/")[2]
        for body in (shown, decompress(shown.removeprefix("scl"))):
            assert send(shared_page, "check", CHECK | {"source": body}) == natively("check", CHECK)

    def test_deep_nesting_is_refused_and_the_page_goes_on(self, shared_page):
        calls = "def f0(x): return x\n" + "".join(f"def f{n + 1}(x): return {'-' * 90}f{n}(x)\n" for n in range(19))
        usual = CHECK | {"script": calls + "assert f19(r1c1)"}
        assert "nested too deeply" in json.dumps(natively("check", usual))
        assert send(shared_page, "check", usual) == natively("check", usual)
        for beyond_the_stack in ({"script": "x = " + "1+" * 9000 + "1"}, {"source": '{"a":' + "[" * 90_000}):
            error = send(shared_page, "check", CHECK | beyond_the_stack)["error"]
            assert (error["type"], "nested too deeply" in error["message"]) == ("PuzzleError", True)
        assert send(shared_page, "check", CHECK) == natively("check", CHECK)


class TestWorkers:
    def test_the_time_limit_holds(self, context, host):
        """No call can shorten its time limit, so this starts the same Python without the page."""
        code = """async ([engine, program]) => {
            const paths = ["page/download", "worker/python", "worker/pyodide", "worker/pyodide.asm", "worker/built"];
            const it = Object.assign({}, ...(await Promise.all(paths.map((path) => import(`${engine}${path}.js`)))));
            const config = { indexURL: engine, lockFileContents: it.LOCK, createPyodideModule: it.default };
            return (await it.startPython(it.loadPyodide, await it.download(() => {}), config)).runPython(program);
        }"""
        program = f"import padcheck; padcheck.solve(padcheck.load(**{ENDLESS!r}), time_limit=2).reason"
        page, engine = visit(context, f"{host.url}licences.txt"), f"{host.url}engine/{only_engine(host.folder)}/"
        assert page.evaluate(code, [engine, program]) == "the time limit ran out"

    def test_the_page_works_during_a_search_and_cancelling_ends_its_worker(self, page):
        open_link(page, link())
        [first] = engines(page)
        # With its clock stopped, the search outlasts even the slowest machine.
        first.evaluate("() => { for (const clock of [performance, Date]) clock.now = ((it) => () => it)(clock.now()) }")
        start = """
            window.stopper = new AbortController();
            window.outcome = "running";
            send("count", given, stopper.signal).then((it) => (outcome = it), (reason) => (outcome = reason));
        """
        run(page, start, ENDLESS)
        type_grid(page, SOLVED)
        check(page, "Correct")
        assert page.evaluate("outcome") == "running"
        run(page, "window.told = []; onLoading((it) => told.push(it)); stopper.abort('enough')")
        assert page.evaluate("outcome") == "enough"
        wait_for(lambda: first not in engines(page))
        assert send(page, "check", CHECK) == natively("check", CHECK)
        assert page.evaluate("told") == [None]

    def test_a_crashed_worker_is_replaced(self, page):
        send(page, "check", CHECK)
        [first] = engines(page)
        first.evaluate("() => { self.onmessage = () => { throw new Error('out of memory') } }")
        reply = send(page, "check", CHECK)
        assert (reply["schema_version"], reply["error"]["type"]) == (1, "InternalError")
        assert send(page, "check", CHECK) == natively("check", CHECK)
        wait_for(lambda: first not in engines(page))


class TestPool:
    """Its engines here note each call, answer a check at once, and never end a count."""

    @pytest.fixture
    def page(self, context, host):
        start = """async (address) => {
            const { Pool } = await import(address);
            const ask = (made, name) => (made.push(name), name === "check" ? Promise.resolve() : new Promise(() => {}));
            const engine = (made) => (calls.push(made), { ask: ({ name }) => ask(made, name), stop() {} });
            window.calls = [];
            window.pool = new Pool(async () => engine([]), () => {});
        }"""
        page = visit(context, f"{host.url}licences.txt")
        page.evaluate(start, f"./engine/{only_engine(host.folder)}/page/pool.js")
        return page

    def test_searches_leave_an_engine_free(self, page):
        page.evaluate("() => { for (const _ of 'abcd') pool.run({ name: 'count' }, true) }")
        page.evaluate("() => { pool.run({ name: 'check' }, false) }")
        until(page, "calls.flat().includes('check')")
        assert page.evaluate("calls") == [["count"], ["count"], ["check"]]

    def test_a_call_that_is_cancelled_while_it_waits_is_never_made(self, page):
        cancel = """async () => {
            const stopper = new AbortController();
            const count = () => pool.run({ name: "count" }, true, stopper.signal).catch((reason) => reason);
            const [check, waiting] = [pool.run({ name: "check" }, false), count()];
            stopper.abort("enough");
            await check;
            return [await waiting, await count(), calls];
        }"""
        assert page.evaluate(cancel) == ["enough", "enough", [["check"]]]


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """A build in which the page and the Python both differ."""
    project = tmp_path_factory.mktemp("project")
    for name in ("static_site", "padcheck"):
        shutil.copytree(PROJECT / name, project / name, symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("schemas", "converter", "verifier", "node_modules", "build", "package.json", "LICENSE"):
        (project / name).symlink_to(PROJECT / name)
    with (project / "padcheck/web/calls.py").open("a") as calls:
        calls.write("respond = lambda name, body: '{\"new\": true}'\n")
    page = project / "padcheck/web/static/index.html"
    page.write_text(page.read_text().replace("<body", "<body data-new"))
    build(project / "site", project)
    return project / "site"


def is_new(page):
    """Of the page, and of its Python."""
    return page.evaluate("'new' in document.body.dataset"), "new" in send(page, "check", CHECK)


def publish(build, host):
    shutil.rmtree(host.folder)
    shutil.copytree(build, host.folder)


class TestOffline:
    def test_it_works_without_its_host_after_one_visit(self, page, context, host):
        wait_until_stored(page)
        page.close()
        host.is_down = True
        context.new_cdp_session(context.new_page()).send("Network.clearBrowserCache")
        page = visit(context, f"{host.url}#{link()}")
        type_grid(page, SOLVED)
        check(page, "Correct")
        page.goto(f"{host.url}index.html?from=bookmark")
        expect(page.locator("#examples")).to_contain_text("Time War")

    def test_a_new_build_takes_over_whole_once_no_other_page_needs_the_old(self, page, context, host, next_build):
        wait_until_stored(page)
        debugger, versions = context.new_cdp_session(page), {}
        debugger.on(
            "ServiceWorker.workerVersionUpdated",
            lambda event: versions.update({it["versionId"]: it for it in event["versions"]}),
        )
        debugger.send("ServiceWorker.enable")
        [old] = wait_for(lambda: page.evaluate("0") or list(versions))
        publish(next_build, host)
        second = visit(context, host.url)
        until(second, "navigator.serviceWorker.getRegistration().then((it) => Boolean(it.waiting))")
        second.reload()
        assert is_new(page) == is_new(second) == (False, False)
        second.close()
        wait_for(lambda: page.evaluate("0") or len(versions[old]["controlledClients"]) == 1)

        def has_retired():
            """The new worker waits for the old one to idle, which under a debugger it may never do."""
            debugger.send("ServiceWorker.stopWorker", {"versionId": old})
            return versions[old]["status"] == "redundant"

        host.is_down = True
        page.reload()
        wait_for(has_retired)
        page.locator("body[data-new]").wait_for()
        assert is_new(page) == (True, True)
        assert page.evaluate("caches.keys()") == [f"padcheck {host.url} {only_engine(next_build)}"]

    def test_half_an_upload_leaves_the_old_build_in_place(self, page, host, built, next_build):
        wait_until_stored(page)
        publish(next_build, host)
        shutil.copy(built / "index.html", host.folder)
        update = """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            const found = new Promise((resolve) => (registration.onupdatefound = resolve));
            registration.update();
            await found;
            return new Promise((resolve) => (registration.installing.onstatechange = (it) => resolve(it.target.state)));
        }"""
        assert page.evaluate(update) == "redundant"
        host.is_down = True
        page.reload()
        assert not page.evaluate("'new' in document.body.dataset")
        assert send(page, "check", CHECK) == natively("check", CHECK)
