"""No work is lost."""

from pathlib import Path
from urllib.parse import quote

import pytest
from browsing import cell, check, expect_cell, expect_title, open_link, press, titled, type_grid
from playwright.sync_api import expect
from served import link

FORMATS = Path(__file__).parents[3] / "fixtures/formats"


def test_two_tabs_keep_each_others_work(page, address):
    other = page.context.new_page()
    other.goto(address)
    open_link(page, titled("Ann"))
    open_link(other, titled("Bob"))
    cell(page, "r1c3").press("3")
    cell(other, "r2c2").press("4")
    page.reload()
    expect_title(page, "Ann")
    expect_cell(page, "r1c3", "3")
    expect_cell(page, "r2c2", "blank")

    open_link(other, titled("Ann"))
    cell(page, "r2c3").press("1")
    cell(other, "r2c4").press("2")
    page.locator("#instruction").fill("Row 2")
    press(page, "Undo")
    for tab in (page, other):
        expect_cell(tab, "r2c3", "blank")
        expect_cell(tab, "r2c4", "2")
        expect(tab.locator("#instruction")).to_have_value("Row 2")


def test_work_outlasts_many_puzzles_and_is_found_from_any_paste(page):
    open_link(page, link())
    type_grid(page, "1234")
    for number in range(14):
        open_link(page, titled(f"Friend {number}"))
    payload = link().removeprefix("https://sudokupad.app/")
    for pasted in (
        f"Try this: {link()}?setting-nogrid=0",
        payload,
        f"https://beta.sudokupad.app/{quote(payload, safe='')}",
    ):
        open_link(page, pasted)
        expect_cell(page, "r1c3", "3")
    press(page, "Open another puzzle")
    expect(page.locator("#recent li")).to_have_count(13)
    page.get_by_role("button", name="Small 1 digit entered").click()
    expect_cell(page, "r1c3", "3")

    press(page, "Open another puzzle")
    page.once("dialog", lambda question: question.accept())
    press(page, "Remove Small")
    open_link(page, link())
    expect_cell(page, "r1c3", "blank")


def test_back_and_forward_return_to_puzzles(page):
    open_link(page, titled("Ann"))
    cell(page, "r1c3").press("3")
    open_link(page, titled("Bob"))
    for move, title in [("back", "Is your grid right?"), ("back", "Ann"), ("forward", "Is your grid right?")]:
        getattr(page, f"go_{move}")()
        expect_title(page, title)
        if title == "Ann":
            expect_cell(page, "r1c3", "3")


def test_a_full_storage_is_told_and_costs_no_other_work(page):
    open_link(page, titled("Ann"))
    cell(page, "r1c3").press("3")
    page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size; ) try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
    }""")
    open_link(page, titled("Bob"))
    type_grid(page, "1234/3412")
    expect(page.get_by_text("cannot keep your work")).to_be_in_viewport()
    expect_cell(page, "r2c2", "4")
    open_link(page, titled("Ann"))
    expect_cell(page, "r1c3", "3")


@pytest.mark.parametrize("name", ["browser-1.json", "browser-2.json"])
def test_frozen_work_opens_whole(page, name):
    page.evaluate("text => Object.assign(localStorage, JSON.parse(text))", (FORMATS / name).read_text())
    page.reload()
    page.locator("#recent .card").click()
    expect_cell(page, "r2c2", "4, shading")
    expect(page.locator("#rules")).to_contain_text("Have fun")
    check(page, "Correct")
    expect(page.locator("#code")).to_have_text("42")
