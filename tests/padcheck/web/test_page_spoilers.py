"""Nothing that is hidden shows, or even reaches the page, until it is asked for."""

import json
import re
from random import Random

import pytest
from browsing import cell, check, expect_cell, exported, open_link, plain_link, press, type_grid, unfold
from playwright.sync_api import expect
from secret_twins import BOARD, fog_twins, grid_of, liar_twins
from served import MESSAGE, SOLVED, link

import padcheck
from padcheck.web.calls import respond

# Twins need not have equally many solutions, which a proof would tell. These store theirs, and so need none.
TWINS = [*(fog_twins(seed) for seed in range(60) if seed % 3), *(liar_twins(seed) for seed in range(20))]


def clashing(solution, seed):
    """A few digits, of which two in row 1 are equal, so that twins get the same verdict."""
    some = {cell: solution[cell] for cell in Random(seed).sample(BOARD.cells, 10)}
    return grid_of(some | dict.fromkeys(BOARD.row(1), 1))


@pytest.mark.parametrize("seed", range(len(TWINS)))
def test_the_page_is_told_the_same_of_puzzles_that_differ_in_what_is_hidden(seed):
    *documents, solution = TWINS[seed]

    def told(document):
        fields = {"source": json.dumps(document), "answer": clashing(solution, seed)}
        replies = {name: json.loads(respond(name, json.dumps(fields))) for name in ("open", "check", "message")}
        replies["read"] = json.loads(respond("read", json.dumps(fields | {"text": "." * 36})))
        assert not any("error" in reply for reply in replies.values())
        del replies["open"]["id"]
        return replies

    assert told(documents[0]) == told(documents[1])


def test_the_page_shows_the_same_of_them(page):
    def shown(document, answer):
        open_link(page, json.dumps(document))
        type_grid(page, answer.replace(".", "0"))
        press(page, "Check")
        expect(page.locator("#verdict-title")).to_have_text(re.compile("Incorrect|Incomplete"))
        return [page.locator(part).aria_snapshot() for part in ("#grid", ".side")]

    for seed in (0, 1, 5, 41):
        *documents, solution = TWINS[seed]
        assert shown(documents[0], clashing(solution, seed)) == shown(documents[1], clashing(solution, seed))


def test_fog_stays_until_it_is_lifted_or_the_grid_is_right(page):
    open_link(page, link(givens=SOLVED, foglight=[[0, 0]]))
    check(page, "Incomplete")
    expect_cell(page, "r4c4", "under fog")
    expect(cell(page, "r1c2")).to_have_accessible_description("")
    page.get_by_label("Lift the fog").check()
    expect_cell(page, "r4c4", "given 1")
    expect(cell(page, "r1c2")).to_have_accessible_description("white dot at r1c1 r1c2")
    page.get_by_label("Lift the fog").uncheck()
    expect_cell(page, "r4c4", "under fog")
    type_grid(page, SOLVED)
    press(page, "Check")
    expect(page.get_by_label("Lift the fog")).to_be_checked()
    expect(page.locator("#verdict-title")).to_have_text("Correct")
    assert page.evaluate("spy.replies.join()").count('"verdict":"correct"') == 1


def test_fog_on_the_margin_alone_can_be_lifted(page):
    lights = [[row, col] for row in range(1, 5) for col in range(1, 5)]
    document = json.loads(plain_link(6, "Normal sudoku rules apply. Owls hoot twice.", foglight=lights))
    document["regions"] = [[[top + r, left + c] for r in (0, 1) for c in (0, 1)] for top in (1, 3) for left in (1, 3)]
    open_link(page, json.dumps(document))
    expect(page.locator("[data-cell]")).to_have_count(16)
    check(page, "Incomplete")
    expect(page.locator("#findings")).to_contain_text("which “Lift the fog” shows")
    page.get_by_label("Lift the fog").check()
    expect(page.locator("#rules")).not_to_contain_text("under the fog")


def test_the_solution_and_the_message_are_there_only_while_they_are_asked_for(page):
    open_link(page, link())
    assert "[4,3,2,1]" not in page.evaluate("spy.replies.join()")
    type_grid(page, SOLVED)
    check(page, "Correct")
    assert MESSAGE not in page.evaluate("spy.replies.join()")
    press(page, "Show the setter’s message")
    expect(page.locator("blockquote")).to_have_text(MESSAGE)

    unfold(page, "For setters")
    page.get_by_label("With the stored solution").check()
    assert padcheck.load(exported(page)).solution
    page.get_by_label("With the stored solution").uncheck()
    assert page.locator("#export-result *").count() == 0
    assert padcheck.load(exported(page)).solution is None
