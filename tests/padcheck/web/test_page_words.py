"""What the page is told is in a solver's words, and says each thing once."""

import json
import re

import pytest
from secret_twins import BOARD, fog_twins, grid_of, liar_twins
from served import RULES, SOLVED, link

from padcheck.web.calls import respond

SHADED = "Shade some cells so that all shaded cells are orthogonally connected."


def told(name, **fields):
    return json.loads(respond(name, json.dumps(fields)))


def notes_on(sentence, rules=RULES):
    sentences = told("open", source=link(f"{rules} {sentence}", metadata={"solution": ""}))["sentences"]
    return sentences[-1]["notes"]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("twins", [fog_twins, liar_twins])
def test_what_is_held_back_is_told_without_a_flag(twins, seed):
    document, _, solution = twins(seed)
    answer = grid_of(solution | dict.fromkeys(BOARD.row(1), 1))
    fields = {"source": json.dumps(document), "answer": answer, "instruction": "The digits in the cages", "level": 2}
    replies = {name: told(name, **fields) for name in ("open", "check", "hint", "prove", "count", "lint")}
    del replies["open"]["svg"]
    assert replies["check"]["notes"][-1].startswith("Held back")
    assert not re.findall(r".{0,40}(?:--[a-z]|`padcheck ).{0,40}", json.dumps(replies))


def test_a_sentence_that_is_no_rule_is_not_also_passed_over():
    assert notes_on("Have fun!") == ["no rule"]
    assert notes_on("For example, 1 and 2 may lie on a white dot.") == ["an example"]


def test_a_formula_is_named_by_what_it_is_about():
    assert notes_on(SHADED) == ["rule on the shading"]
    assert notes_on("Every dot must touch a shaded cell.", f"{RULES} {SHADED}") == ["rule on the shading, at 1 place"]


def test_a_difference_from_the_stored_solution_is_told_once():
    report = told("check", source=link(f"{RULES} Owls count double."), answer="..4./..../..../....")
    assert (report["reason"], "Broken" in str(report["sections"])) == (
        "The digits differ from the stored solution.",
        False,
    )


def test_an_empty_instruction_asks_the_lint_for_no_code():
    source = json.dumps(json.loads(told("export", source=link(), format="json", instruction="Row 2")["text"]))
    assert told("check", source=source, answer=SOLVED, instruction="Row 2")["code"]["text"] == "3412"
    assert "3412" in str(told("lint", source=source, instruction="Row 2")["sections"])
    assert "3412" not in str(told("lint", source=source)["sections"])
