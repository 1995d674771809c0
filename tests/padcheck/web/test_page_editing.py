"""Entering digits and drawing layers."""

import json

from browsing import (
    cell,
    cells_with,
    check,
    drag,
    expect_cell,
    open_link,
    paste,
    plain_link,
    press,
    scripted_link,
    type_grid,
    unfold,
)
from playwright.sync_api import expect
from served import SOLVED, link

import padcheck


def entered(page):
    return page.locator("[data-cell]").evaluate_all("cells => cells.map(cell => cell.textContent || '.').join(' ')")


def test_the_keypad_leaves_the_focus_on_the_board_and_undo_takes_it_back(page):
    open_link(page, plain_link())
    cell(page, "r2c1").click()
    press(page, "3")
    expect(cell(page, "r2c2")).to_be_focused()
    page.keyboard.type("4")
    cell(page, "r4c4").click()
    press(page, "Undo")
    expect(cell(page, "r2c2")).to_be_focused()
    expect_cell(page, "r2c2", "blank")
    page.keyboard.press("ControlOrMeta+z")
    expect(cell(page, "r2c1")).to_be_focused()
    page.keyboard.press("ControlOrMeta+Shift+z")
    expect_cell(page, "r2c1", "3")
    press(page, "Clear")
    expect_cell(page, "r2c1", "blank")
    press(page, "Undo")
    expect_cell(page, "r2c1", "3")

    key = page.get_by_role("button", name="1", exact=True)
    key.press("Enter")
    expect(key).to_be_focused()


def test_typing_does_what_the_keypad_does(page):
    open_link(page, plain_link(16, "Each row and column contains the digits 1-16."))
    cell(page, "r1c1").click()
    for digit in ("16", "1", "7", "10", "1", "2", "11", "1"):
        press(page, digit)
    by_keypad = entered(page)
    assert by_keypad.startswith("16 1 7 10 1 2 11 1 . ")
    press(page, "Clear")
    type_grid(page, "1617101 2b1")
    assert entered(page) == by_keypad
    expect(cell(page, "r1c9")).to_be_focused()
    page.keyboard.type(" 13")
    press(page, "Undo")
    assert entered(page) == by_keypad

    open_link(page, plain_link())
    type_grid(page, "1234")
    type_grid(page, "0940")
    assert entered(page).startswith(". 4 . 4 . ")
    open_link(page, plain_link(rules="Each row and column contains the digits 0-3."))
    type_grid(page, "041")
    assert entered(page).startswith("0 1 . ")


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


def test_a_fast_drag_paints_every_cell_on_its_way(page):
    rules = "Divide the grid into regions of 4 orthogonally connected cells. Each row, column and region contains 1-4."
    open_link(page, link(rules, regions=[], overlays=[]))
    type_grid(page, SOLVED)
    press(page, "Regions")
    for letter, row in zip("ABC", "123", strict=True):
        press(page, letter)
        drag(page, f"r{row}c1 r{row}c4")
    press(page, "Undo")
    assert cells_with(page, "[aria-label*='regions C']") == []
    for key in ("c", *["Shift+ArrowRight"] * 3, "ArrowDown", "d", *["Shift+ArrowLeft"] * 3):
        page.keyboard.press(key)
    page.reload()
    expect_cell(page, "r2c2", "4, regions B")
    expect_cell(page, "r4c1", "4, regions D")
    check(page, "Correct")


def test_a_loop_is_drawn_as_lines_and_checked_in_their_order(page):
    script = (
        "with rule():\n    track = loop('loop')\n    assert all(track[c] for c in cells) and track.joins(r2c2, r2c3)"
    )
    open_link(page, scripted_link(script))
    type_grid(page, SOLVED)
    press(page, "Loop")
    drag(page, "r1c1 r1c2 r3c2 r3c3 r1c3 r1c4 r4c4 r4c1 r1c1")
    check(page, "Incorrect")
    for rubbed_out in ("r2c2 r3c2", "r2c3 r3c3"):
        drag(page, rubbed_out)
    drag(page, "r2c2 r2c3")
    lines = page.locator("#joined").get_attribute("d")
    press(page, "Check")
    expect(page.locator("#findings")).to_contain_text("Your lines do not make one whole loop")
    assert page.locator("#joined").get_attribute("d") == lines != ""
    drag(page, "r4c2 r4c3")
    drag(page, "r3c2 r4c2")
    drag(page, "r4c3 r3c3")
    check(page, "Correct")
    expect(page.locator("#findings")).not_to_contain_text("Your lines")


def test_a_cell_takes_a_second_digit(page):
    open_link(page, link("Normal Schrödinger rules apply.", ".124/24.1/1.42/421.", {"solution": ""}, overlays=[]))
    paste(page, "(03)124/24(03)1/1(03)42/421(03)")
    expect_cell(page, "r1c1", "0, second digit 3")
    expect(cell(page, "r1c1")).to_have_text("03")
    check(page, "Correct")
    press(page, "Second digit")
    cell(page, "r1c1").click()
    press(page, "4")
    check(page, "Incorrect")


def test_a_layer_of_ones_own_gives_a_code(page):
    open_link(page, link())
    type_grid(page, SOLVED)
    unfold(page, "Add shading")
    page.locator("#layer-name").fill("shading")
    press(page, "Add")
    cell(page, "r2c2").click()
    cell(page, "r2c4").click()
    page.locator("#instruction").fill("The shaded cells in row 2")
    press(page, "Get the code")
    expect(page.locator("#code")).to_have_text("42")
    expect(page.locator("#code-result .tag")).to_have_text("Unconfirmed")
