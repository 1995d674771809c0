"""Using the page as a person does."""

import json
from pathlib import Path

from playwright.sync_api import expect
from served import link

import padcheck
from padcheck.examples import EXAMPLES

TIME_WAR, SHIELDS = (next(e for e in EXAMPLES if name in e.title) for name in ("Time War", "Shields"))
NESTS = (Path(__file__).parents[2] / "fixtures/nests.link").read_text().strip()
NORMAL = "Normal sudoku rules apply."

# Notes every reply. Those to the calls in `held` come only when released, even if the page has given up on them.
SPYING_TRANSPORT = """
import * as real from "./transport.js?real";
export const { SERVED, onLoading } = real;
window.spy = { replies: [], held: [], waiting: [] };
export async function send(name, body, signal) {
  const isHeld = spy.held.includes(name);
  const reply = await real.send(name, body, isHeld ? undefined : signal);
  if (isHeld) await new Promise((release) => spy.waiting.push(release));
  spy.replies.push(JSON.stringify(reply));
  return reply;
}
"""


def plain_link(side=4, rules="Each row and column contains the digits 1-4.", title="Plain", **more):
    return json.dumps({"cells": [[{}] * side] * side, "metadata": {"title": title, "rules": rules}, **more})


def titled(title):
    """Puzzles that differ in more than their title."""
    return link(
        f"{NORMAL} Digits separated by a white dot are consecutive. Have fun, {title}!", metadata={"title": title}
    )


def scripted_link(script, **more):
    return padcheck.export(padcheck.load(plain_link(**more), script=script), "sudokupad")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def unfold(page, summary):
    page.locator("summary", has_text=summary).click()


def open_link(page, source):
    if page.locator("#workspace").is_visible():
        press(page, "Open another puzzle")
    page.get_by_label("Puzzle link").fill(source)
    press(page, "Open")
    expect(page.get_by_role("grid")).to_be_visible()


def expect_title(page, title):
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def cell(page, name):
    return page.locator(f"[data-cell={name}]")


def expect_cell(page, name, words):
    expect(cell(page, name)).to_have_attribute("aria-label", f"{name}, {words}")


def type_grid(page, digits):
    cell(page, "r1c1").click()
    page.keyboard.type(digits.replace("/", ""))


def drag(page, names):
    """From each cell straight to the next, with no event in between."""
    first, *others = names.split()
    cell(page, first).hover()
    page.mouse.down()
    for name in others:
        box = cell(page, name).bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.up()


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def drop(page, text, name="dropped.txt"):
    script = "([text, name]) => { const all = new DataTransfer(); all.items.add(new File([text], name)); return all; }"
    page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(script, [text, name])})


def check(page, verdict):
    press(page, "Check")
    expect(page.locator("#verdict-title")).to_have_text(verdict)


def cells_with(page, selector):
    return page.locator(f"[role=gridcell]{selector}").evaluate_all("cells => cells.map(cell => cell.dataset.cell)")


def exported(page):
    press(page, "Export")
    return page.get_by_label("Exported puzzle").input_value()


def hold(page, name):
    page.evaluate("name => spy.held.push(name)", name)


def release(page):
    """Lets the one reply that is held go, and waits until the page has had it."""
    page.wait_for_function("() => spy.waiting.length")
    page.evaluate("() => { spy.held = []; spy.waiting.pop()(); return new Promise(done => setTimeout(done)); }")
