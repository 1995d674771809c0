"""From asking for the page to the verdict on Time War: the static site beside `padcheck serve`, in Chromium.

The link is pasted and the grid typed as fast as the page takes them, so all of the static site's start is counted.
Both hosts are on loopback, which leaves out the time of a real download. The server is running and warm.
"""

import shutil
import time
from statistics import median
from typing import NamedTuple

from hosted import build, empty_host
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright
from served import serving, wait_for

from padcheck.examples import EXAMPLES

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
TIME_WAR = next(example for example in EXAMPLES if "Time War" in example.title)
DIGITS = "123654654132546321312465465213231546"


class Visits(NamedTuple):
    """For a first visit and for a later one, the median `seconds` of the static and the served page.

    `megabytes` is all that the static site's host sent to a new visitor, until the page could work offline.
    """

    seconds: dict[str, tuple[float, float]]
    megabytes: float


def measure(repeats: int) -> Visits:
    """The two pages take turns."""
    with empty_host() as host, serving() as server, sync_playwright() as playwright:
        build(host.folder)
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])
        _two_visits(browser, server.url, is_static=False)
        runs = [
            (*_two_visits(browser, host.url, is_static=True), *_two_visits(browser, server.url, is_static=False))
            for _ in range(repeats)
        ]
    static, static_again, served, served_again = map(median, zip(*runs, strict=True))
    seconds = {"first visit": (static, served), "later visit": (static_again, served_again)}
    return Visits(seconds, sum(size for _, size in host.sent) / repeats / 1e6)


def _two_visits(browser: Browser, url: str, *, is_static: bool) -> tuple[float, float]:
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        return _visit(context, url, is_static), _visit(context, url, is_static)


def _visit(context: BrowserContext, url: str, is_static: bool) -> float:
    with context.new_page() as page:
        start = time.perf_counter()
        page.goto(url)
        page.get_by_label("Puzzle link").fill(TIME_WAR.source)
        page.get_by_role("button", name="Open", exact=True).click()
        _until_shown(page, "[data-cell=r1c1]")
        page.locator("[data-cell=r1c1]").click()
        page.keyboard.type(DIGITS)
        page.get_by_role("button", name="Check", exact=True).click()
        _until_shown(page, "#verdict-title:text-is('Correct')")
        seconds = time.perf_counter() - start
        if is_static:
            wait_for(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        return seconds


def _until_shown(page: Page, selector: str) -> None:
    """Playwright's own waiting looks only twice a second after a while."""
    wait_for(page.locator(selector).is_visible)
