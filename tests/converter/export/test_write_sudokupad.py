import json
from pathlib import Path

import pytest
from written_puzzles import KEYED, UNKEYED, clue, inside, loaded, written

import padcheck
from padcheck.converter.export.embedded_puzzle import SUPPLIED
from padcheck.schemas.errors import PuzzleError

FIXTURES = Path(__file__).parents[3] / "fixtures"
SOLUTION = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]
NOVEL = clue("pair", "11 12", relation=["<", "a", "b"])


def link_of(puzzle):
    return padcheck.export(puzzle, "sudokupad")


def meaning(puzzle):
    fields = "title author rows cols digit_set givens solution empty_cells layers understood by_convention"
    return set(puzzle.constraints), [getattr(puzzle, field) for field in fields.split()]


@pytest.mark.parametrize("constraint", KEYED + UNKEYED, ids=lambda constraint: constraint["kind"])
def test_every_kind_comes_back(constraint):
    puzzle = written(constraint)
    assert meaning(loaded(link_of(puzzle))) == meaning(puzzle)


def test_all_kinds_together_come_back():
    puzzle = written(*KEYED, *UNKEYED)
    assert meaning(loaded(link_of(puzzle))) == meaning(puzzle)


def test_standard_clues_need_nothing_carried():
    clues = clue("thermometer", "11 12 13"), clue("killer_cage", "31 32", sum=7), clue("renban", "51 52 53")
    link = link_of(written(*clues, clue("anti_knight"), title="Três 🙂"))
    assert link.startswith("https://sudokupad.app/scl")
    assert set(inside(link)["metadata"]) == {"title", "rules", "antiknight"}
    assert (loaded(link).title, loaded(link).supplied) == ("Três 🙂", ())


def test_a_native_link_keeps_its_picture_fog_message_and_settings():
    native = {
        "cells": [[{"value": 1}, {}, {}, {}]] + [[{}] * 4] * 3,
        "lines": [{"d": "M0 0L64 64", "color": "#123456", "thickness": 3}],
        "foglight": [],
        "metadata": {"rules": "Draw a dragon.", "msgcorrect": "Roar", "source": "pen"},
    }
    puzzle = loaded(link_of(loaded(native)) + "?setting-nogrid=1")
    back = loaded(link_of(puzzle))
    assert back == puzzle
    assert (back.picture.settings, back.picture.drawing["foglight"]) == ((("nogrid", "1"),), [])
    assert back.completion_message == "Roar"


@pytest.mark.parametrize("name", ["time-war", "shields"])
def test_the_founding_puzzles_come_back(name):
    puzzle = loaded((FIXTURES / f"{name}.link").read_text())
    assert meaning(loaded(link_of(puzzle))) == meaning(puzzle)


def test_carried_meaning_is_said_to_be_supplied():
    assert SUPPLIED in loaded(link_of(written(NOVEL))).supplied


def test_a_second_export_adds_nothing():
    first = loaded(link_of(written(NOVEL, clue("odd", "33"))))
    assert loaded(link_of(first)) == first


@pytest.mark.parametrize(
    "edit",
    [
        lambda document: document["cells"][0][0].update(value=3),
        lambda document: document["underlays"][0].update(center=[0.5, 0.5]),
        lambda document: document["metadata"].update(rules=document["metadata"]["rules"] + " No 3s."),
        lambda document: document["metadata"]["padcheck"].update(version=2),
        lambda document: document["metadata"].update(padcheck="x"),
    ],
)
def test_an_edited_link_is_read_afresh(edit):
    document = inside(link_of(written(NOVEL, clue("odd", "33"))))
    assert loaded(document).understood
    edit(document)
    edited = loaded(document)
    assert SUPPLIED not in edited.supplied
    assert any("export it again" in warning for warning in edited.warnings)
    assert not edited.constraints_of("pair")


def test_a_new_title_is_no_edit_of_the_meaning():
    document = inside(link_of(written(NOVEL, title="Old")))
    document["metadata"]["title"] = "New"
    assert (loaded(document).title, loaded(document).understood) == ("New", True)


def test_carried_constraints_are_validated():
    document = inside(link_of(written(NOVEL)))
    document["metadata"]["padcheck"]["puzzle"]["constraints"][-1]["cells"] = ["r1c1", "r9c9"]
    with pytest.raises(PuzzleError, match="r9c9 lies off"):
        loaded(document)


def test_the_solution_lies_on_the_canvas():
    regions = [
        [[row + 1, col] for row in rows for col in cols] for rows in ((0, 1), (2, 3)) for cols in ((0, 1), (2, 3))
    ]
    native = {"cells": [[{}] * 4] * 5, "regions": regions, "metadata": {"solution": "....1234341221434321"}}
    assert inside(link_of(loaded(native)))["metadata"]["solution"] == "????1234341221434321"


def test_a_solution_that_single_characters_cannot_hold_is_carried():
    solution = [[(row + col) % 10 + 1 for col in range(10)] for row in range(10)]
    puzzle = written(clue("rows"), clue("columns"), size=10, basics=False, solution=solution)
    assert inside(link_of(puzzle))["metadata"]["solution"].startswith("123456789?")
    assert loaded(link_of(puzzle)).solution == puzzle.solution


@pytest.mark.parametrize("to", ["sudokupad", "fpuzzles"])
def test_a_puzzle_without_its_solution_exports_none_anywhere(to):
    document = loaded(link_of(written(NOVEL, size=4, solution=SOLUTION))).to_json()
    assert "solution" in json.dumps(inside(padcheck.export(loaded(document), to)))
    document["picture"]["drawing"]["metadata"] = {"solution": "1234341221434321"}
    assert "solution" not in json.dumps(inside(padcheck.export(loaded(document, ignore_solution=True), to)))


def test_what_was_not_understood_stays_so():
    puzzle = loaded({"size": 4, "grid": [[{}] * 4] * 4, "ruleset": "Normal sudoku rules apply.", "snake": True})
    assert loaded(link_of(puzzle)).unrecognized == puzzle.unrecognized != ()


@pytest.mark.parametrize("form", ["sudokupad", "fpuzzles"])
def test_a_link_that_could_not_be_opened_again_is_refused(form, monkeypatch):
    monkeypatch.setattr("padcheck.converter.export.links.MAX_LINK_LENGTH", 50)
    document = {"schema_version": 1, "rows": 4, "cols": 4, "constraints": []}
    with pytest.raises(PuzzleError, match="as a link"):
        padcheck.export(padcheck.load(json.dumps(document)), form)


def test_each_link_has_an_id_of_its_own_for_the_saved_game():
    def id_of(puzzle):
        return inside(link_of(puzzle))["id"]

    native = {"id": "old", "cells": [[{}] * 4] * 4}
    edited = native | {"cells": [[{"value": 1}, {}, {}, {}], *[[{}] * 4] * 3]}
    puzzles = written(), written(NOVEL), written(clue("odd", "11")), loaded(native), loaded(edited)
    assert len({"old", *map(id_of, puzzles)}) == 6
    assert id_of(written(NOVEL)) == id_of(loaded(link_of(written(NOVEL)))) == id_of(puzzles[1])
