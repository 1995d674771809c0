"""From a link to a verdict and a code, in a real browser."""

import json
from urllib.parse import quote

from browsing import (
    SHIELDS,
    TIME_WAR,
    cell,
    cells_with,
    check,
    expect_cell,
    expect_title,
    open_link,
    paste,
    press,
    type_grid,
    unfold,
)
from playwright.sync_api import expect
from proved import OPEN, TWOFOLD, guessing, total
from served import RULES, SOLVED, link

import padcheck


def test_time_war_and_shields_from_paste_to_code(page):
    open_link(page, TIME_WAR.source)
    expect(page.locator("#rules-state")).to_have_text("All understood")
    type_grid(page, "123654/654132/546321/312465/465213/231546")
    page.get_by_label("The setter’s instruction").fill("The cells that Blue controls in row 3, then row 4")
    press(page, "Get the code")
    expect(page.locator("#verdict-title")).to_have_text("Correct")
    expect(page.locator("#code-result .tag")).to_have_text("Confirmed")
    expect_cell(page, "r3c5", "2, control Blue, digit 1 of the code")
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "21265"

    press(page, "Open another puzzle")
    page.get_by_role("button", name="Shields").first.click()
    expect(page.locator("#credit")).to_contain_text("constructed", ignore_case=True)
    expect(page.locator(".digit")).to_have_count(0)
    press(page, "Fill in the answer")
    expect(page.get_by_role("status").last).to_contain_text("with its regions")
    check(page, "Correct")
    code = padcheck.solution_code(padcheck.load(SHIELDS.source, offline=True), SHIELDS.answer, SHIELDS.instruction)
    assert "/" in code.text
    expect(page.locator("#code")).to_have_text(code.text)


def test_an_address_with_a_puzzle_in_its_fragment_opens_it(page, address):
    page.goto(f"{address}#{link()}")
    expect_title(page, "Small")
    page.goto(f"{address}#{quote(TIME_WAR.source, safe='')}")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Time War")
    page.goto(f"{address}#{link()[:90]}")
    expect(page.locator("#open-result .bad")).to_be_in_viewport()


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


def test_each_level_of_hint_tells_a_little_more(page):
    open_link(page, link())
    type_grid(page, "1234/3421")
    unfold(page, "Hint")
    levels = [("How many are wrong?", "2 digits are wrong,", 0), ("In which boxes?", "in box 2", 4)]
    for button, words, lit in [*levels, ("In which cells?", "r2c3 and r2c4", 2)]:
        press(page, button)
        expect(page.locator("#hint-result")).to_contain_text(words)
        expect(page.locator("[data-pointed]")).to_have_count(lit)


def test_a_setter_counts_pencils_and_lints(page):
    open_link(page, link("Normal sudoku rules apply.", TWOFOLD, {"solution": ""}, overlays=[]))
    unfold(page, "For setters")
    press(page, "Count solutions")
    expect(page.locator("#count-result")).to_contain_text("exactly 2 solutions")
    press(page, "Show candidates")
    expect_cell(page, "r1c1", "blank, may be 1 or 3")
    expect(cell(page, "r1c1")).to_be_in_viewport()
    press(page, "Hide candidates")
    expect_cell(page, "r1c1", "blank")
    press(page, "Look for mistakes")
    expect(page.locator("#lint-result .notice")).to_have_text("There are faults.")
    press(page, "Fill in solution 2")
    check(page, "Correct")


def test_markup_stays_plain_text(page):
    markup = '<img src=x onerror="window.ran=1"><b>bold</b>'
    fields = {"title": markup, "author": markup, "msgcorrect": markup}
    open_link(page, link(f"{RULES} {markup}", metadata=fields))
    expect_title(page, markup)
    expect(page.locator("#credit")).to_have_text(f"by {markup}")
    type_grid(page, SOLVED)
    check(page, "Correct")
    press(page, "Show the setter’s message")
    expect(page.locator("blockquote")).to_contain_text("bold")
    press(page, "Open another puzzle")
    expect(page.locator("#recent strong")).to_have_text(markup)
    assert page.locator("main b, main img:not(#picture)").count() == 0
    assert page.evaluate("window.ran") is None


def test_rules_are_marked_as_understood_or_not_and_can_be_replaced(page):
    fills = [{"center": [2.5, col], "width": 1, "height": 1, "backgroundColor": "#E6261F"} for col in (0.5, 2.5)]
    open_link(page, link(f"Owls nest in the red cells. {RULES}", underlays=fills))
    expect(page.locator("#rules li")).to_contain_text(["Not understood: Owls", "Understood: Normal", "Understood: Dig"])
    page.get_by_role("button", name="1 more like it").focus()
    assert cells_with(page, "[data-pointed]") == ["r3c1", "r3c3"]
    unfold(page, "Use another rules text")
    page.locator("#rules-text").fill(f"{RULES} Red cells contain even digits.")
    press(page, "Read the puzzle again")
    expect(page.locator("#rules-state")).to_have_text("All understood")


def test_the_rules_show_what_was_passed_over_or_guessed_and_the_verdict_its_proof(page):
    title = {"words": "Normal", "sentence": "Normal sudoku rules apply."}
    open_link(page, json.dumps(guessing([[total("r1c1 r1c2", 3)], []]) | {"passed_over": [title]}))
    expect(page.locator("#rules .read").first).to_contain_text("Passed over: “Normal”")
    expect(page.locator("#rules .unread")).to_contain_text("cage, or else no rule")
    type_grid(page, SOLVED)
    check(page, "Unverified")
    expect(page.locator("#verdict-reason")).to_contain_text("exactly one solution, and this grid is it")
    expect(page.locator("#findings")).to_contain_text("The rules that were read have more than one solution.")
    press(page, "Prove")
    expect(page.locator("#prove-result .warn")).to_contain_text("rests on a guess")


def test_the_badge_says_no_more_than_the_verdict_or_the_proof(page):
    open_link(page, link())
    press(page, "Prove")
    expect(page.locator("#rules-state")).to_have_text("Understood and proved")
    open_link(
        page, link("Normal sudoku rules apply. Digits separated by a white dot sum to 4.", OPEN, {"solution": ""})
    )
    expect(page.locator("#rules-state")).to_have_text("All understood")
    paste(page, SOLVED)
    expect_cell(page, "r1c3", "3")
    check(page, "Unverified")
    expect(page.locator("#rules-state .warn")).to_have_text("Read, but in doubt")
    unfold(page, "Not checked")
    page.locator("#findings button", has_text="no grid fits them").focus()
    assert {"r1c1", "r1c2"} <= set(cells_with(page, "[data-pointed]"))
    assert cells_with(page, ".broken") == []
