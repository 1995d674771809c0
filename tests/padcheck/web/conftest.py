import os
import shutil

import pytest
from browsing import SPYING_TRANSPORT
from hosted import NO_DOWNLOADS, build, can_build, hosting
from playwright.sync_api import expect, sync_playwright
from served import serving

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
NO_BROWSER = "the web page's tests need Chromium, and there is none on PATH (on Debian: apt install chromium)"
SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True},
}


@pytest.fixture(scope="session")
def server():
    with serving("--allow-host", "contest.test") as running:
        yield running


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The static site. The processes of one run share a build, which has its name only once it is whole."""
    if not can_build() and not os.environ.get("CI"):
        pytest.skip(NO_DOWNLOADS)
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    fcntl = pytest.importorskip("fcntl")
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site").exists():
            build(own / "unfinished-site")
            (own / "unfinished-site").rename(shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def site(built):
    with hosting(built) as host:
        yield host


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip(NO_BROWSER)
    assert CHROMIUM, NO_BROWSER
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(params=["served", "static"])
def address(request):
    return (
        request.getfixturevalue("server").url + "/"
        if request.param == "served"
        else request.getfixturevalue("site").url
    )


@pytest.fixture(params=SCREENS)
def page(request, browser, address):
    """The page, which must throw nothing, break no policy and ask no other server for anything."""
    permissions = ["clipboard-read", "clipboard-write"]
    context = browser.new_context(permissions=permissions, service_workers="block", **SCREENS[request.param])
    context.set_default_timeout(60_000)
    faults, origin = [], "/".join(address.split("/")[:3])
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    context.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(origin) or faults.append(sent.url))
    context.route(
        "**/static/transport.js", lambda it: it.fulfill(body=SPYING_TRANSPORT, content_type="text/javascript")
    )
    page = context.new_page()
    page.goto(address)
    yield page
    context.close()
    assert not faults
