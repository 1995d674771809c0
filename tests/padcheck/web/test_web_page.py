"""The page in a real browser."""

import json
import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from proved import OPEN, guessing, total
from served import MESSAGE, RULES, SOLVED, link

import padcheck
from padcheck.converter.lz import compress
from padcheck.examples import EXAMPLES

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
NO_BROWSER = "the web page's tests need Chromium, and there is none on PATH (on Debian: apt install chromium)"
TIME_WAR, SHIELDS = (next(e for e in EXAMPLES if name in e.title) for name in ("Time War", "Shields"))

if not CHROMIUM and not os.environ.get("CI"):
    pytest.skip(NO_BROWSER, allow_module_level=True)


@pytest.fixture(scope="module")
def browser():
    assert CHROMIUM, NO_BROWSER
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser, server):
    """The page, which must throw nothing, break no policy and ask no other server for anything."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")
    page = context.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    page.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(server.url) or faults.append(sent.url))
    page.goto(server.url)
    yield page
    context.close()
    assert not faults


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_link(page, source):
    page.get_by_label("Puzzle link").fill(source)
    press(page, "Open")
    expect(page.get_by_role("grid")).to_be_visible()


def cell(page, name):
    return page.locator(f"[data-cell={name}]")


def expect_cell(page, name, words):
    expect(cell(page, name)).to_have_attribute("aria-label", f"{name}, {words}")


def type_grid(page, digits):
    cell(page, "r1c1").click()
    page.keyboard.type(digits.replace("/", ""))


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def check(page, verdict):
    press(page, "Check")
    expect(page.locator("#verdict-title")).to_have_text(verdict)


def cells_with(page, selector):
    return page.locator(f"[role=gridcell]{selector}").evaluate_all("cells => cells.map(cell => cell.dataset.cell)")


def test_time_war_from_paste_to_code(page):
    open_link(page, TIME_WAR.source)
    expect(page.locator("#rules-state")).to_have_text("All understood")
    type_grid(page, "123654/654132/546321/312465/465213/231546")
    page.get_by_label("The setter’s instruction").fill("The cells that Blue controls in row 3, then row 4")
    press(page, "Get the code")
    expect(page.locator("#verdict-title")).to_have_text("Correct")
    expect(page.locator("#code-state")).to_have_text("Confirmed")
    expect_cell(page, "r3c5", "2, control Blue, digit 1 of the code")
    page.locator("#copy-code").click()
    expect(page.locator("#copy-code")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "21265"


def test_shields_from_paste_to_code(page):
    open_link(page, SHIELDS.source)
    paste(page, SHIELDS.answer)
    expect(page.get_by_role("status").last).to_contain_text("with its regions")
    check(page, "Correct")
    code = padcheck.solution_code(padcheck.load(SHIELDS.source, offline=True), SHIELDS.answer, SHIELDS.instruction)
    assert "/" in code.text
    expect(page.locator("#code")).to_have_text(code.text)


def test_a_cell_with_two_digits_from_paste_to_verdict(page):
    open_link(page, link("Normal Schrödinger rules apply.", ".124/24.1/1.42/421.", {"solution": ""}, overlays=[]))
    paste(page, "(03)124/24(03)1/1(03)42/421(03)")
    expect_cell(page, "r1c1", "0, schrodinger 3")
    check(page, "Correct")
    press(page, "Schrodinger")
    press(page, "4")
    cell(page, "r1c1").click()
    check(page, "Incorrect")


def test_an_example_opens_with_one_click_and_without_its_answer(page):
    page.get_by_role("button", name="Shields").first.click()
    expect(page.locator("#credit")).to_contain_text("constructed", ignore_case=True)
    expect(page.locator(".digit")).to_have_count(0)
    press(page, "Fill in the answer")
    expect(page.locator(".digit").first).to_be_visible()
    check(page, "Correct")


def test_a_wrong_grid_lights_up_its_cells_until_it_is_edited(page):
    open_link(page, link())
    type_grid(page, "1234/3412/2143/4331")
    check(page, "Incorrect")
    assert cells_with(page, ".broken[aria-invalid=true]") == ["r1c3", "r3c4", "r4c2", "r4c3"]
    page.locator("#findings button", has_text="row 4").focus()
    assert cells_with(page, "[data-pointed]") == ["r4c2", "r4c3"]
    cell(page, "r4c3").press("2")
    expect(page.locator("#verdict-title")).to_have_text("Not checked yet")
    assert cells_with(page, ".broken") == []
    check(page, "Correct")


def test_typing_and_the_arrows_pass_over_holes(page):
    ring = {"schema_version": 1, "rows": 3, "cols": 3, "holes": ["r1c1", "r2c2"], "constraints": [{"kind": "rows"}]}
    open_link(page, padcheck.export(padcheck.load(json.dumps(ring)), "sudokupad"))
    expect(page.get_by_label("r2c2, hole")).to_have_attribute("aria-disabled", "true")
    cell(page, "r1c2").click()
    for key, reached in [("ArrowLeft", "r1c2"), ("ArrowDown", "r3c2"), ("End", "r3c3"), ("ArrowUp", "r2c3")]:
        page.keyboard.press(key)
        expect(cell(page, reached)).to_be_focused()
    cell(page, "r1c2").click()
    page.keyboard.type("1231123")
    expect_cell(page, "r2c3", "1")
    check(page, "Correct")


def test_markup_stays_plain_text(page):
    markup = '<img src=x onerror="window.ran=1"><b>bold</b>'
    fields = {"title": markup, "author": markup, "msgcorrect": markup}
    open_link(page, link(f"{RULES} {markup}", metadata=fields))
    expect(page.get_by_role("heading", level=1)).to_have_text(markup)
    expect(page.locator("#credit")).to_have_text(f"by {markup}")
    type_grid(page, SOLVED)
    check(page, "Correct")
    press(page, "Show the setter’s message")
    expect(page.locator("blockquote")).to_contain_text("bold")
    assert page.locator("main b, main img:not(#picture)").count() == 0
    assert page.evaluate("window.ran") is None


def test_rules_are_marked_as_understood_or_not_and_can_be_replaced(page):
    open_link(page, link(f"Owls count double. {RULES}"))
    expect(page.locator("#rules li")).to_contain_text(["Not understood: Owls", "Understood: Normal", "Understood: Dig"])
    page.get_by_text("Use another rules text").click()
    page.locator("#rules-text").fill(RULES)
    press(page, "Read the puzzle again")
    expect(page.locator("#rules-state")).to_have_text("All understood")


def test_drawings_that_look_alike_are_listed_once_and_point_out_their_cells(page):
    fills = [{"center": [2.5, col], "width": 1, "height": 1, "backgroundColor": "#E6261F"} for col in (0.5, 2.5)]
    open_link(page, link(f"{RULES} Owls nest in the red cells.", underlays=fills))
    page.get_by_role("button", name="× 2").focus()
    assert cells_with(page, "[data-pointed]") == ["r3c1", "r3c3"]


def test_nothing_is_spoiled_unless_asked_for(page):
    replies = []
    page.on("response", lambda response: "/api/" in response.url and replies.append(response))
    open_link(page, link())
    assert all("[4,3,2,1]" not in reply.text() for reply in replies)
    type_grid(page, SOLVED)
    check(page, "Correct")
    assert len(replies) >= 3
    assert all(MESSAGE not in reply.text() for reply in replies)
    press(page, "Show the setter’s message")
    expect(page.locator("blockquote")).to_have_text(MESSAGE)


def test_fog_hides_givens_and_clues_until_it_is_lifted(page):
    open_link(page, link(foglight=[[0, 0]]))
    expect_cell(page, "r4c4", "under fog")
    expect(cell(page, "r1c2")).to_have_accessible_description("")
    page.get_by_label("Lift the fog").check()
    expect_cell(page, "r4c4", "given 1")
    expect(cell(page, "r1c2")).to_have_accessible_description(re.compile("difference.*1, r1c1 r1c2"))


def test_regions_painted_by_mouse_and_keyboard_are_checked_and_survive_a_reload(page):
    rules = "Divide the grid into regions of 4 orthogonally connected cells. Each row, column and region contains 1-4."
    open_link(page, link(rules, regions=[], overlays=[]))
    type_grid(page, SOLVED)
    press(page, "Regions")
    for letter, row in zip("ABC", "123", strict=True):
        press(page, letter)
        cell(page, f"r{row}c1").hover()
        page.mouse.down()
        for col in "234":
            cell(page, f"r{row}c{col}").hover()
        page.mouse.up()
    press(page, "Undo")
    expect_cell(page, "r3c1", "2")
    cell(page, "r3c1").click()
    for key in ("c", *["Shift+ArrowRight"] * 3, "ArrowDown", "d", *["Shift+ArrowLeft"] * 3):
        page.keyboard.press(key)
    page.reload()
    expect_cell(page, "r2c2", "4, regions B")
    expect_cell(page, "r4c1", "4, regions D")
    check(page, "Correct")


def test_a_layer_of_ones_own_gives_a_code(page):
    open_link(page, link())
    type_grid(page, SOLVED)
    page.get_by_text("Add a layer").click()
    page.locator("#layer-name").fill("shading")
    press(page, "Add")
    cell(page, "r2c2").click()
    cell(page, "r2c4").click()
    page.locator("#instruction").fill("The shaded cells in row 2")
    press(page, "Get the code")
    expect(page.locator("#code")).to_have_text("42")
    expect(page.locator("#code-state")).to_have_text("Unconfirmed")


def test_digits_of_two_figures_are_typed_without_a_pause(page):
    puzzle = {"cells": [[{}] * 12] * 12, "metadata": {"rules": "Each row and column contains the digits 1-12."}}
    open_link(page, json.dumps(puzzle))
    type_grid(page, "12131 10")
    expect(page.locator(".digit")).to_have_text(["12", "1", "3", "1", "10"])


def test_a_dropped_replay_fills_the_grid(page):
    open_link(page, link())
    replay = {"type": "clzw", "rows": 4, "cols": 4, "version": "0.589.0", "data": compress("I2_1B3_1")}
    files = page.evaluate_handle(
        "text => { const files = new DataTransfer(); files.items.add(new File([text], 'a.replay')); return files; }",
        json.dumps({"format": "replay_v1.0", "replay": replay}),
    )
    page.dispatch_event("body", "drop", {"dataTransfer": files})
    expect_cell(page, "r1c3", "3")


def test_bad_input_is_explained_where_it_was_entered(page):
    page.get_by_label("Puzzle link").fill(link()[:90])
    press(page, "Open")
    expect(page.locator("#open-error")).to_be_visible()
    open_link(page, link())
    paste(page, "123")
    expect(page.locator("#import-error")).to_be_visible()
    type_grid(page, SOLVED)
    page.locator("#instruction").fill("Whatever the owl says")
    check(page, "Correct")
    expect(page.locator("#code-note.bad")).to_be_visible()
    expect(page.locator("#code-result")).to_be_hidden()


def test_a_setter_lints_and_exports(page):
    open_link(page, link())
    page.get_by_text("For setters").click()
    press(page, "Look for mistakes")
    expect(page.locator("#lint-result .notice")).to_have_text("Nothing is wrong.")
    press(page, "Export")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    exported = padcheck.load(download.value.path(), offline=True)
    assert (download.value.suggested_filename, exported.title, exported.solution) == ("Small.txt", "Small", None)


def test_a_phone_needs_no_keyboard_and_no_sideways_scrolling(page):
    page.set_viewport_size({"width": 340, "height": 700})
    open_link(page, link(metadata={"title": "W" * 200}))
    for digit in SOLVED.replace("/", ""):
        press(page, digit)
    check(page, "Correct")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_the_rules_show_what_was_passed_over_or_guessed_and_the_verdict_its_proof(page):
    title = {"words": "Normal", "sentence": "Normal sudoku rules apply."}
    open_link(page, json.dumps(guessing([[total("r1c1 r1c2", 3)], []]) | {"passed_over": [title]}))
    expect(page.locator("#rules .read").first).to_contain_text("Passed over: “Normal”")
    expect(page.locator("#rules .unread")).to_contain_text("A guess: sum cage, or else no rule")
    type_grid(page, SOLVED)
    check(page, "Unverified")
    expect(page.locator("#verdict-reason")).to_contain_text("exactly one solution, and this grid is it")
    expect(page.locator("#findings")).to_contain_text("The rules that were read have more than one solution.")


def test_a_misread_clue_is_named_and_only_suspected(page):
    open_link(
        page, link("Normal sudoku rules apply. Digits separated by a white dot sum to 4.", OPEN, {"solution": ""})
    )
    type_grid(page, SOLVED)
    check(page, "Unverified")
    expect(page.locator("#verdict-reason")).to_contain_text("no grid fits the rules as read; these clash:")
    page.locator("#findings button", has_text="no grid fits them").focus()
    assert {"r1c1", "r1c2"} <= set(cells_with(page, "[data-pointed]"))
    assert cells_with(page, ".broken") == []
