"""Writes `page.png`: the page with the Time War example checked. It needs the `dev` extra, and Chromium on PATH."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright


def take(address: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-lcd-text"])
        page = browser.new_page(viewport={"width": 1120, "height": 860})
        page.goto(address)
        page.get_by_role("button", name="Time War").click()
        page.get_by_role("button", name="Fill in the answer").click()
        expect(page.locator(".digit").first).to_be_visible()
        page.get_by_role("button", name="Get the code").click()
        expect(page.locator("#code-result .tag")).to_have_text("Confirmed")
        page.locator("#title").click()
        page.screenshot(path=Path(__file__).with_name("page.png"))


if __name__ == "__main__":
    command = [sys.executable, "-m", "padcheck", "serve", "--port", "0", "--offline"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            take(re.findall(r"http://[\d.:]+", server.stderr.readline() if server.stderr else "")[0])
        finally:
            server.terminate()
