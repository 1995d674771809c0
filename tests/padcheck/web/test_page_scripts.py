"""Finishing a puzzle whose rules were not understood."""

from browsing import NESTS, cells_with, check, exported, hold, open_link, press, type_grid, unfold
from playwright.sync_api import expect
from served import RULES, SOLVED, link

import padcheck

SCRIPT = (
    'with rule("times its smallest"):\n    for nest in cages():\n        assert max(nest) * min(nest) == nest.number\n'
)
TYPE_AND_PRESS = """script => {
  const editor = document.getElementById("script-text");
  editor.value = script;
  editor.dispatchEvent(new Event("input"));
  document.getElementById("use-script").click();
}"""
IN_NESTS = ["r1c2", "r1c3", "r2c1", "r3c1", "r3c3", "r3c4", "r4c3"]


def test_a_script_is_written_mended_proved_kept_and_exported(page):
    open_link(page, NESTS)
    press(page, "Write a script")
    editor = page.locator("#script-text")
    expect(editor).to_have_value('with rule("The number on a nest"):\n    ')
    page.keyboard.type("for nest in cages():\nassert maks(nest) * min(nest) == nest.number")
    expect(page.locator("#mistake")).to_contain_text("Line 3, column 16")
    expect(page.locator("#mistake .bad")).to_be_in_viewport()
    lit, numbers = (page.locator(name).bounding_box() for name in ("#mistaken-line", "#line-numbers"))
    assert (lit["y"] - numbers["y"]) // lit["height"] == 2

    page.reload()
    unfold(page, "Script")
    editor.fill(editor.input_value().replace("maks", "max"))
    expect(page.locator("#blocks")).to_contain_text("Line 1 selects 3 drawings")
    assert cells_with(page, "[data-pointed]") == IN_NESTS
    expect(page.locator("[data-pointed]").first).to_be_in_viewport()
    press(page, "Use this script")
    expect(page.locator("#trial-result .good")).to_contain_text("Proved")
    expect(page.locator("#rules-state")).to_have_text("All understood")

    open_link(page, f" {NESTS}?setting-nogrid=0")
    type_grid(page, SOLVED)
    check(page, "Correct")
    unfold(page, "For setters")
    published = padcheck.load(exported(page))
    assert padcheck.verify(published, SOLVED).rests_on == ("rules", "script")


def test_a_script_is_used_though_the_button_follows_the_typing_at_once(page):
    page.clock.install()
    open_link(page, NESTS)
    unfold(page, "Script")
    hold(page, "script")
    page.evaluate(TYPE_AND_PRESS, SCRIPT)
    page.clock.run_for(1000)
    page.wait_for_function("() => spy.waiting.length")
    page.evaluate("() => { spy.held = []; spy.waiting.forEach((release) => release()); }")
    expect(page.locator("#trial-result .good")).to_contain_text("Proved")


def test_the_brief_is_copied_and_a_models_reply_is_tested_before_it_is_used(page):
    open_link(page, NESTS)
    unfold(page, "Script")
    press(page, "Copy the brief")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "its largest digit times its smallest" in page.evaluate("navigator.clipboard.readText()")

    page.get_by_label("The model’s reply").fill(f"Easy:\n```python\n{SCRIPT}    assert r1c1 == 1\n```")
    press(page, "Try this reply")
    expect(page.locator("#trial-result .bad")).to_contain_text("refused")
    expect(page.locator("#rules-state")).to_contain_text("not understood")
    page.get_by_label("The model’s reply").fill(f"Sorry. Here it is:\n```python\n{SCRIPT}```\nEnjoy!")
    press(page, "Try this reply")
    expect(page.locator("#rules-state")).to_have_text("All understood")
    type_grid(page, SOLVED)
    check(page, "Correct")
    expect(page.locator("#findings")).to_contain_text("a language model drafted")


def test_a_sentence_is_called_flavour_until_that_is_taken_back(page):
    open_link(page, link(f"Owls count double. {RULES} Bats count twice.", metadata={"solution": ""}))
    for left in (1, 0):
        page.get_by_role("button", name="It is no rule").first.click()
        expect(page.locator("#rules .unread")).to_have_count(left)
    page.reload()
    type_grid(page, SOLVED)
    check(page, "Correct")
    expect(page.locator("#findings")).to_contain_text('the word that "Owls count double." is no rule')
    page.get_by_role("button", name="It is a rule after all").first.click()
    expect(page.locator("#rules-state")).to_have_text("1 not understood")
    expect(page.locator("#verdict-title")).to_have_text("Not checked yet")
