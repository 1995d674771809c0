import pytest
from native_links import canvas, link_of, native, opened, payload_of

from padcheck.converter.limits import LimitError
from padcheck.converter.link.saved_page import instruction_of, read_page, rules_of
from padcheck.schemas.errors import PuzzleError

BARE = link_of(native("", rules=""))
TEXT = """Puzzle portal
Low Tide
(Published on 3. May 2024, 10:00 by padcheck)
I set this one on a beach.
Rules
Normal sudoku rules apply.
Cages: Digits in a cage sum to its clue.
4x4 Example Puzzle
Play on SudokuPad!
{link}
Solution code: Row 1, then row 2.
No spaces.
Last changed on 4. May 2024, 09:00
Comments
on 4. May 2024, 11:00 by padcheck
The rules: all digits are odd. Solution code: none.
"""
HTML = """<!DOCTYPE html><html><head><title>Portal</title><style>p {{ color: red }}</style>
<script>let other = "<p>https://sudokupad.app/inscript</p>";</script></head><body><nav>Home</nav>
<h2>Low Tide</h2><p>(Eingestellt am 3. Mai 2024, 10:00 Uhr von <a href="/user?name=p">padcheck</a>)</p>
<div>Ein Gru&szlig; vorweg.<p><b>Regeln:</b></p><!-- <p>old rule</p> -->
<ul><li>Normal <a href="/wiki">sudoku</a>
rules apply.</li><li>Digits on a line are &lt; 4.</li></ul>
<a href="{link}?setting-large=1&amp;x=1"><img src="grid.png"></a><br><a href='{link}'>A stroll at low tide</a></div>
<p><b>L&ouml;sungscode:</b> Zeile 1</p><form>Lösungscode: <input></form>
<h3>Kommentare</h3><p>Also try <a href="https://sudokupad.app/mine">mine</a></p></body></html>"""


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PADCHECK_CACHE", str(tmp_path))


@pytest.mark.parametrize("link", ["", BARE, BARE[:60] + "\n" + BARE[60:120] + "\n" + BARE[120:]])
def test_the_parts_of_a_pages_text(link):
    page = TEXT.format(link=link)
    assert rules_of(page) == "Normal sudoku rules apply.\nCages: Digits in a cage sum to its clue."
    assert instruction_of(page) == "Row 1, then row 2.\nNo spaces."


def test_the_parts_of_an_html_page():
    page = HTML.format(link=BARE)
    assert rules_of(page) == "Normal sudoku rules apply.\nDigits on a line are < 4."
    assert instruction_of(page) == "Zeile 1"


def test_without_a_heading_the_rules_start_after_the_date():
    page = "Dunes\n(Published today, 08:00 by padcheck)\nSolve in CtC\nDigits differ.\nRules are rules.\nComments\nFun!"
    assert (rules_of(page), instruction_of(page)) == ("Digits differ.\nRules are rules.", "")


def test_a_rule_above_the_heading_is_not_taken_for_an_intro():
    assert rules_of("Normal rules apply.\nRules:\nNo 1 in a cage.\nSolved by Ann").startswith("Normal rules")


def test_a_rule_of_one_word_is_not_taken_for_the_rest_of_a_link():
    assert rules_of(f"{BARE}\nAnti-knight\nDigits differ.") == "Anti-knight\nDigits differ."


def test_an_instruction_may_come_first_and_on_its_own_line():
    page = "Solution code\n\nColumn 2\n\nDigits differ."
    assert (instruction_of(page), read_page(page).rules) == ("Column 2", "Digits differ.")


HEAD = "Dunes\n(Published today, 08:00 by padcheck)\nDigits differ.\nSolution code: Row 1."


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "furniture",
    [
        "on 4. May 2024, 11:00 by padcheck\nRow 2 was hard. One of the clues lies!",
        "yesterday, 15:08 by padcheck\nNice",
        "am 4. März 2024, 11:00 Uhr von padcheck\nSchön",
        "2024-05-04 11:00 by padcheck: nice",
        "This puzzle is also available in German.\nComments\nNice",
        "Note: there is a German version of this text. It may differ.",
        "Dieses Rätsel gibt es auch auf Englisch.\nZuletzt geändert am 4. Mai 2024",
        "Difficulty: ?\nRating: N/A\nSolved: 0 times\nVariant combination",
    ],
)
def test_the_sites_own_lines_are_neither_instruction_nor_rules(gap, furniture):
    page = HEAD + gap + furniture
    assert (instruction_of(page), rules_of(page)) == ("Row 1.", "Digits differ.")


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n", "\nLösungscode: Zeile 1. "])
@pytest.mark.parametrize("footer", ["", "\nComments\nNice"])
@pytest.mark.parametrize("rule", ["One of the clues lies.", "This puzzle has German whispers.", "No 5 is in row 2."])
def test_a_rule_after_the_instruction_stays_in_the_rules(gap, footer, rule):
    assert rules_of(HEAD + gap + rule + footer).endswith(rule)


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_more_about_the_code_is_part_of_the_instruction_alone(gap):
    page = f"{HEAD}{gap}Read it backwards."
    assert (instruction_of(page), rules_of(page)) == (f"Row 1.{gap}Read it backwards.", "Digits differ.")


@pytest.mark.parametrize(
    "text",
    [
        "Digits differ.\nSolution code: row 1. One of the clues lies.",
        "Solution code: row 1",
        "One clue lies.\nRules:\nDigits differ.\nSolution code: row 1\nDifficulty: 2\nTwo clues lie.",
        "Digits differ.\nComments:\nOne clue lies.",
        "Digits differ.\nSolved by logic alone if you know that one clue lies.",
    ],
)
def test_plain_rules_keep_all_their_text(text):
    assert rules_of(text) == text
    assert rules_of(f"{BARE}\n{text}") == text


@pytest.mark.parametrize("text", ["Row 1, then\nrow 2", "Fog.\nRules:\nThe puzzle\nr1c1 <b and a> r2c2."])
def test_plain_text_comes_back_as_it_is(text):
    assert rules_of(text) == instruction_of(text) == text


@pytest.mark.parametrize(("page", "instruction"), [(TEXT, "Row 1, then row 2.\nNo spaces."), (HTML, "Zeile 1")])
def test_a_page_gives_what_its_link_lacks(page, instruction):
    draft = opened(page.format(link=BARE))
    assert (draft.title, draft.author, draft.code_instruction) == ("Low Tide", "padcheck", instruction)
    assert draft.rules_text == rules_of(page.format(link=BARE))
    assert "taken from the page" in draft.warnings[0]


def test_the_links_own_rules_come_first():
    draft = opened(TEXT.format(link=link_of(native(rules="Anything goes."))))
    assert (draft.title, draft.rules_text, draft.warnings) == ("Pebble", "Anything goes.", [])


def test_chat_around_a_link_is_no_rules_text():
    assert opened(f"Morning all!\nHere is mine: {BARE}\nEnjoy").rules_text == ""


def test_one_puzzle_in_two_editors_is_one_puzzle():
    grid = [[{**cell, "given": True} if cell else {} for cell in row] for row in native()["cells"]]
    other = "https://f-puzzles.com/?load=" + payload_of({"size": 4, "title": "Pebble", "grid": grid})
    assert opened(TEXT.format(link=f"{other}\n{link_of(native())}")).editor == "sudokupad"


@pytest.mark.parametrize(
    ("second", "named"),
    [
        (link_of(native("Boulder")), '"Boulder" 4x4'),
        (link_of(native(cells=canvas())), '"Pebble" 4x4'),
        (link_of(native(cages=[{"cells": [[0, 1]]}])), '"Pebble" 4x4'),
        ("https://sudokupad.app/sequel", '"sequel"'),
    ],
)
def test_several_puzzles_are_listed(second, named):
    with pytest.raises(PuzzleError, match=rf'2 puzzles: \(1\) "Pebble" 4x4 .*\(2\) {named}.*which one'):
        opened(TEXT.format(link=f"{link_of(native())}\n{second}"))


def test_a_shortened_caption_is_not_a_second_puzzle():
    assert opened(f'<p><a href="{BARE}">{BARE[:50]}...</a></p>').givens == {(1, 1): 1, (4, 3): 2}


def test_a_page_without_a_link_says_what_to_do():
    with pytest.raises(PuzzleError, match=r"holds no link.*--rules-text"):
        opened(TEXT.format(link=""))


@pytest.mark.parametrize(("part", "what"), [("sudokupad.app/abc ", "links"), ("<br>" * 100, "lines and tags")])
def test_a_page_is_limited(part, what):
    with pytest.raises(LimitError, match=what):
        opened("page " + part * 501)
