"""A result is shown where it is seen, and only beside what it is about."""

import pytest
from browsing import (
    SHIELDS,
    cell,
    check,
    drop,
    expect_cell,
    expect_title,
    exported,
    hold,
    open_link,
    paste,
    plain_link,
    press,
    release,
    titled,
    type_grid,
    unfold,
)
from jargon import jargon_in
from native_links import replay_of
from playwright.sync_api import expect
from served import MESSAGE, RULES, SOLVED, link

import padcheck

WRONG = "1234/3412/2143/4331"


def test_a_slow_result_never_appears_under_the_next_puzzle(page):
    open_link(page, titled("First"))
    unfold(page, "For setters")
    buttons = {"lint": "Look for mistakes", "count": "Count solutions", "prove": "Prove", "export": "Export"}
    for call, button in (buttons | {"candidates": "Show candidates", "check": "Check"}).items():
        hold(page, call)
        press(page, button)
        open_link(page, titled(call))
        release(page)
        assert page.locator(".side [id$=-result] *, .pencilled").count() == 0
        assert page.locator("#verdict-title").inner_text() == "Not checked yet"


def test_a_slow_verdict_never_appears_beside_a_changed_grid(page):
    open_link(page, link())
    type_grid(page, SOLVED)
    hold(page, "check")
    press(page, "Check")
    cell(page, "r4c3").press("3")
    release(page)
    assert page.locator("#verdict-title").inner_text() == "Not checked yet"


def test_a_long_solve_can_be_cancelled_and_the_page_goes_on(page):
    open_link(page, plain_link(20, "Each row and column contains the digits 1-20."))
    unfold(page, "For setters")
    press(page, "Count solutions")
    page.locator("#count-result").get_by_role("button", name="Cancel").click()
    expect(page.locator("#count-result")).to_be_empty()
    open_link(page, link())
    type_grid(page, SOLVED)
    check(page, "Correct")


def test_errors_and_lit_cells_are_on_the_screen(page):
    open_link(page, link(RULES + " Have fun!\n" * 40 + " Digits separated by a black dot have a ratio of 1:2."))
    for digit in WRONG.replace("/", ""):
        press(page, digit)
    check(page, "Incorrect")
    expect(page.locator("#verdict-title")).to_be_in_viewport()
    expect(cell(page, "r1c3")).to_be_in_viewport()

    unfold(page, "For setters")
    press(page, "Look for mistakes")
    expect(page.locator("#lint-result .notice")).to_be_in_viewport()
    page.locator("#rules button", has_text="white dot are").click()
    expect(page.locator("[data-pointed]").first).to_be_in_viewport(ratio=1)

    page.locator("#instruction").fill("Whatever the owl says")
    press(page, "Get the code")
    expect(page.locator("#code-result .bad")).to_be_in_viewport()
    expect(page.locator("#verdict-title")).to_have_text("Incorrect")

    page.locator("footer").click()
    paste(page, "123")
    expect(page.locator("#read-result .bad")).to_be_in_viewport()
    expect(page.locator("#grid-text")).to_have_value("123")


@pytest.mark.parametrize(
    "source", [SHIELDS.source, plain_link(16, "Each row and column contains the digits 1-16.")], ids=["tools", "16"]
)
def test_the_whole_board_stays_in_sight_beside_the_verdict(page, source):
    open_link(page, source)
    check(page, "Incomplete")
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(page.locator("#verdict-title")).to_be_in_viewport(ratio=1)


def test_many_unread_sentences_get_one_advice_and_one_line_of_the_verdict(page):
    open_link(page, link(RULES + "".join(f" Owls count {times} times." for times in range(2, 12))))
    page.locator("#instruction").fill("Row 2")
    type_grid(page, SOLVED)
    check(page, "Correct")
    verdict, code = (page.locator(name).bounding_box() for name in ("#verdict", "#code"))
    assert code["y"] + code["height"] - verdict["y"] < page.viewport_size["height"]
    unfold(page, "Not checked (10)")
    expect(page.locator("#findings").get_by_text("Owls count 11 times.")).to_be_visible()
    unfold(page, "For setters")
    press(page, "Look for mistakes")
    expect(page.locator("#lint-result .notice")).to_be_visible()
    assert page.locator("main").text_content().count("plainer words") == 1


def test_nothing_is_wider_than_the_screen(page):
    page.set_viewport_size({"width": 320, "height": 600})
    open_link(page, link(f"{RULES} {'Owl' * 60}.", metadata={"title": "W" * 200}))
    page.locator("details").evaluate_all("all => all.forEach(details => details.open = true)")
    page.locator("#script-text").fill("assert " + "r1c1 + " * 40 + "1")
    check(page, "Incomplete")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    press(page, "Open another puzzle")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_dropped_file_is_taken_for_what_it_is(page):
    drop(page, link())
    expect_title(page, "Small")
    drop(page, replay_of("I2 B3"))
    expect_cell(page, "r1c3", "3")
    files = {
        "Ann": titled("Ann"),
        "Bob": padcheck.export(padcheck.load(titled("Bob"))),
        "Plain": plain_link(solution=SOLVED.replace("/", "")),
        "Classic sudoku": "1.....\n..2...\n....3.\n.4....\n...5..\n.....6",
    }
    for title, text in files.items():
        drop(page, text)
        expect(page.get_by_role("heading", level=1)).to_have_text(padcheck.load(text).title or "Untitled puzzle")
        assert page.locator(".digit").count() == 0, title
    drop(page, "assert r1c2 == 2", "mine.rules")
    expect(page.locator("#script-text")).to_have_value("assert r1c2 == 2")


def test_a_reply_with_two_grids_names_the_control_that_takes_the_last(page):
    open_link(page, link())
    paste(page, f"First try:\n{WRONG}\n\nAnother:\n{SOLVED}".replace("/", "\n"))
    expect(page.locator("#read-result")).to_contain_text("Use the last grid")
    page.get_by_label("Use the last grid").check()
    press(page, "Use this grid")
    expect_cell(page, "r4c3", "2")


def test_an_unknown_instruction_is_one_finding_of_the_lint(page):
    open_link(page, link())
    page.locator("#instruction").fill("Whatever the owl says")
    unfold(page, "For setters")
    press(page, "Look for mistakes")
    expect(page.locator("#lint-result")).to_contain_text("exactly one solution")
    expect(page.locator("#lint-result")).to_contain_text("owl")


def test_an_export_carries_the_instruction_and_names_what_it_leaves_out(page):
    open_link(page, link())
    page.locator("#instruction").fill("Row 2")
    unfold(page, "For setters")
    press(page, "Export")
    expect(page.locator("#export-result li")).to_have_text(["The stored solution", "The setter’s message"])
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    bare = padcheck.load(download.value.path(), offline=True)
    assert (download.value.suggested_filename, bare.code_instruction, bare.solution) == ("Small.txt", "Row 2", None)
    page.get_by_label("With the stored solution").check()
    assert padcheck.load(exported(page)).completion_message == MESSAGE


def test_the_page_uses_a_solvers_words(page):
    cages = [{"cells": [[3, 0], [3, 1]], "value": "7", "unique": True}]
    rules = f"{RULES} Digits&nbsp;in a cage do not repeat, and sum to the small clue. Owls hoot."
    open_link(page, link(rules, metadata={"solution": "", "title": "Fish&nbsp;&amp;&nbsp;chips"}, cages=cages))
    expect_title(page, "Fish & chips")
    type_grid(page, "1244/3412/2143/3321")
    check(page, "Incorrect")
    unfold(page, "For setters")
    press(page, "Look for mistakes")
    expect(page.locator("#lint-result .notice")).to_be_visible()
    text = page.locator("main").inner_text()
    assert "killer cage" in text
    assert (jargon_in(text), "--" in text, "&nbsp" in text) == ([], False, False)
    expect(cell(page, "r4c1")).to_have_accessible_description("killer cage of 7 at r4c1 r4c2")
