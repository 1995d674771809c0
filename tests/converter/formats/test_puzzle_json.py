import json
import re
from pathlib import Path

import pytest
from founding import shields, time_war
from loaded import CAGES, NORMAL, NOVEL, SOLVED, load, load_document, run, small
from proved import guessing, total

import padcheck


def bare(**fields):
    return {"schema_version": 1, "rows": 4, "cols": 4, "constraints": [{"kind": "rows"}], **fields}


@pytest.mark.parametrize(
    "drawing", [time_war(), shields(), small(f"{CAGES} {NOVEL}", cage=3, title="\x1b\x9b\ud83e é")]
)
def test_a_puzzle_comes_back_from_its_json_unchanged(drawing):
    puzzle = load(drawing)
    text = padcheck.export(puzzle, "json")
    assert json.loads(text.encode()) == puzzle.to_json()
    assert padcheck.load(text, offline=True) == puzzle


def test_a_file_written_by_hand_needs_only_the_size_and_the_rules():
    report = padcheck.verify(load_document(bare(rows=4.0, title=None)), "1234/1234/1234/1234")
    assert report.verdict == "correct"
    assert report.to_json()["supplied"] == ["the puzzle file, with 1 constraint written by hand"]


def test_the_report_says_how_a_file_was_edited():
    document = load(small(f"{CAGES} {NOVEL}", cage=3)).to_json()
    document["unrecognized"] = []
    next(entry for entry in document["constraints"] if "sum" in entry)["sum"] = 7
    puzzle = load_document(document)
    assert padcheck.verify(puzzle, SOLVED).verdict == "incorrect"
    assert puzzle.supplied == (
        "the puzzle file, with 1 constraint written by hand, 1 constraint changed or taken out, "
        "1 sentence of the rules text left unread",
    )
    assert load_document(puzzle.to_json()) == puzzle


def test_an_unknown_kind_is_kept_and_listed():
    entry = {"kind": "thermometre", "cells": ["r1c1", "r1c2"], "steps": [1, [2]]}
    puzzle = load_document(load_document(bare(constraints=[entry])).to_json())
    assert puzzle.to_json()["constraints"] == [entry]
    assert [item.reason for item in puzzle.unrecognized] == [
        "no rule of this kind is loaded; did you mean thermometer?"
    ]
    assert padcheck.verify(puzzle, SOLVED).verdict == "unverified"


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"rows": "4"}, "at rows: '4' is not of type 'integer'"),
        ({"given": []}, "'given' was unexpected"),
        ({"givens": [[1, 2, 3, 4]]}, "at givens: it has 1 row, expected 4"),
        ({"givens": [[1, 2, 3]] * 4}, "at givens[0]: it has 3 cells, expected 4"),
        ({"solution": [[1, 2, 3, "x"]] * 4}, "at solution[0][3]"),
        ({"schema_version": 2}, "needs a newer padcheck"),
        ({"constraints": [{"kind": "killer_cage", "cells": ["r1c1"]}]}, "at constraints[0]: 'sum' is a required"),
        ({"constraints": [{"kind": "killer_cage", "cells": ["r1c1"], "sum": "3"}]}, "at constraints[0].sum"),
        ({"constraints": [{"kind": "odd", "cells": ["a1"]}]}, 'at constraints[0].cells[0]: "a1" is no cell name'),
        ({"constraints": [{"kind": "odd", "cells": ["r5c1"]}]}, "r5c1 lies off the 4x4 board"),
        ({"constraints": [{"kind": "arrow", "cells": ["r1c1"], "bulb": ["r0c1"]}]}, "r0c1 lies off"),
        ({"constraints": [{"kind": "ratio", "cells": ["r1c1"]}]}, "must be two different cells"),
        ({"constraints": [{"kind": "pair", "cells": ["r1c1", "r1c2"], "relation": ["eval", "a"]}]}, "an operator"),
        ({"constraints": [{"kind": "shields:arrow", "cells": ["r1c1"], "direction": "north"}]}, "direction must be"),
        ({"passed_over": [{"words": "Hello"}]}, "at passed_over[0]: 'sentence' is a required"),
        ({"guesses": [{"sentence": "A", "readings": [total("r1c1", 1)]}]}, "at guesses[0].readings[0]"),
        ({"guesses": [{"sentence": "A", "readings": [[], [total("r5c1", 1)]]}]}, "readings[1][0]: r5c1 lies off"),
        ({"guesses": [{"sentence": "A", "readings": [[{"kind": "rows"}] * 10_001]}]}, "10,000 clues"),
        ({"picture": {"top": 3, "drawing": {"cells": [[{}]]}}}, "at picture"),
    ],
)
def test_a_mistake_is_named_by_its_path(fields, words):
    with pytest.raises(padcheck.PadcheckError, match=re.escape(words)) as caught:
        load_document(bare(**fields))
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("request_text", [NOVEL, "the WOMBAT burrows"])
def test_a_sentence_can_be_declared_flavour_in_a_link_or_a_file(request_text):
    drawing = small(f"{NORMAL} {NOVEL}")
    for puzzle in (
        load(drawing, ignore_sentences=[request_text]),
        load_document(load(drawing).to_json(), ignore_sentences=[request_text]),
    ):
        assert padcheck.verify(puzzle, SOLVED).verdict == "correct"
        assert puzzle.supplied == (f'the word that "{NOVEL}" is no rule',)


@pytest.mark.parametrize(("request_text", "words"), [("platypus", "no sentence"), ("wombat", "2 sentences")])
def test_an_ignored_sentence_must_be_one_of_the_text(request_text, words):
    with pytest.raises(padcheck.PadcheckError, match=words):
        load(small(f"{NOVEL} A wombat sleeps."), ignore_sentences=[request_text])


def test_a_solution_can_be_dropped_or_supplied():
    assert load(small(solution=SOLVED), ignore_solution=True).solution is None
    report = padcheck.verify(load(small(NOVEL), solution=SOLVED), SOLVED)
    assert (report.verdict, report.puzzle.supplied) == ("correct", ("the solution",))


def test_an_unknown_kind_with_a_flag_that_is_off_equals_its_export():
    clue = {"kind": "mine:snake", "cells": ["r1c1"], "closed": False, "length": 0}
    puzzle = load_document({"schema_version": 1, "rows": 2, "cols": 2, "constraints": [clue]})
    assert load_document(puzzle.to_json()).constraints == puzzle.constraints
    assert puzzle.constraints[0].params == (("length", 0),)


def with_asides():
    title = {"words": "Burrows", "sentence": f"Burrows: {NORMAL}"}
    return guessing([[total("r1c1 r1c2", 3), total("r1c3", 3)], []]) | {"passed_over": [title]}


@pytest.mark.parametrize("form", ["json", "sudokupad"])
def test_words_passed_over_and_guesses_outlast_an_export(form):
    document = with_asides()
    again = padcheck.load(padcheck.export(load_document(document), form), offline=True).to_json()
    assert (again["passed_over"], again["guesses"]) == (document["passed_over"], document["guesses"])


def test_a_frozen_puzzle_with_them_opens_whole():
    path = Path(__file__).parents[3] / "fixtures/formats/puzzle-1-guesses.json"
    frozen, today = json.loads(path.read_text()), padcheck.load(path).to_json()
    assert {field: today[field] for field in frozen} == frozen
    assert today["passed_over"]
    assert today["guesses"]


def test_explain_shows_them(capsys):
    document = with_asides()
    explained = json.loads(run(capsys, "explain", json.dumps(document), "--json")[1])
    assert (explained["passed_over"], explained["guesses"]) == (document["passed_over"], document["guesses"])
    shown = " ".join(run(capsys, "explain", json.dumps(document))[1].split())
    assert f'Passed over, as no part of a rule: "Burrows" in "Burrows: {NORMAL}"' in shown
    assert "may mean sum cage of 3 at r1c1 r1c2 sum cage of 3 at r1c3 or else no rule" in shown


def test_a_sentence_taken_out_of_unrecognized_loses_its_guess():
    assert load_document(with_asides() | {"unrecognized": []}).guesses == ()
