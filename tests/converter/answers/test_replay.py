"""SudokuPad's replay and progress files."""

import json

import pytest
from bare_puzzles import DRAWN, answer_of, bare

from padcheck.converter.answers import read_answer
from padcheck.converter.link import lz
from padcheck.converter.link.source import open_source
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.picture.marks import Picture

GIVENS = "..../.3../..../...."


def native(given="3", **more):
    cells = [[{} for _ in range(4)] for _ in range(4)]
    cells[1][1] = {"value": given}
    return {"id": "mine", "cells": cells, **more}


def puzzle_of(document, layers=()):
    return bare(4, 4, range(1, 5), GIVENS, picture=open_source(json.dumps(document)).picture, layers=layers)


def recording(actions, **more):
    data = lz.compress("".join(f"{action}_3" for action in actions.split()))
    return {"puzzleId": "mine", "type": "clzw", "rows": 4, "cols": 4, "version": "0.589.0", "data": data, **more}


def replay_file(actions, document=None, **more):
    payload = "scl" + lz.compress(json.dumps(document or native()))
    return json.dumps({"format": "replay_v1.0", "puzzle": payload, "replay": recording(actions, **more)})


def progress_file(actions, **more):
    return json.dumps({"puzzleId": "mine", "time": 1, "replay": json.dumps(recording(actions, **more))})


def played(actions, layers=(), document=None, **more):
    return read_answer(replay_file(actions, document, **more), puzzle_of(document or native(), layers))


@pytest.mark.parametrize(
    ("actions", "first_rows"),
    [
        ("", "..../.3.."),
        ("I03 B2", "2..2/.3.."),
        ("A0 B2 B4", "4.../.3.."),
        ("I0 B2 B2", "..../.3.."),
        ("I0 B2 I1 B2", "22../.3.."),
        ("I012 J1 B4", "4.4./.3.."),
        ("I45 B1", "..../13.."),
        ("I0 B2 F0", "..../.3.."),
        ("I0 E4 B2 F3", "2.../.3.."),
        ("I0 B2 F3", "..../.3.."),
        ("I0 D1 J I1 B2 I0 F2", ".2../.3.."),
        ("I0 D1 B2 F2", "..../.3.."),
        ("I0 B2 J I1 B4 G", "2.../.3.."),
        ("I0 B2 J I1 B4 G G", "..../.3.."),
        ("I0 B2 J I1 B4 G G H", "2.../.3.."),
        ("I0 B2 B4 G I7 H", "4.../.3.."),
        ("I0 B2 B4 G B1 H", "1.../.3.."),
        ("I0 B1 M J I1 B2 J I2 B4 N G", "1.../.3.."),
        ("I0 B1 M J I1 B2 J I2 B4 N G H", "124./.3.."),
        ("I0 K1n B2 K1 F4", "..../.3.."),
        ("I0 K1n B2 F4", "2.../.3.."),
        ("G H O P I0 B1", "1.../.3.."),
    ],
)
def test_the_final_digits(actions, first_rows):
    assert played(actions) == answer_of(f"{first_rows}/..../....")


def test_old_versions_use_other_letters():
    assert played("J0 B2 K J1 B4 H", version="0.80.1") == answer_of("2.../.3../..../....")


def test_the_setters_marks_take_a_clear_until_an_undo_wipes_them():
    document = native()
    document["cells"][0][0] = {"centremarks": [1, 2]}
    assert played("I1 B4 I0 F2", document=document).digits[0] == (None, 4, None, None)
    assert played("I1 B4 E1 G I0 F2", document=document).digits[0] == (None,) * 4


def test_a_progress_file():
    assert read_answer(progress_file("I0 B2"), puzzle_of(native())) == answer_of("2.../.3../..../....")


def test_cells_are_counted_on_the_canvas():
    puzzle = bare(2, 2, (1, 2), picture=Picture({"cells": [[{}] * 6] * 3}, 1, 4))
    text = progress_file("I000a11 B1 J I0b B2", rows=3, cols=6)
    assert read_answer(text, puzzle) == answer_of("12/.1")


COLOURS = "I0124 E1 J I367b E2 J I589c E3 J I0a Ea"
PEN = "I2459ac K7 J I12469b K8 J"


@pytest.mark.parametrize("actions", [PEN, COLOURS, f"{PEN} {COLOURS}", f"I0f E7 J {PEN}", f"I0 K8 L3 K8 J {PEN}"])
def test_regions_from_the_pen_or_from_colours(actions):
    assert played(actions, DRAWN) == answer_of(GIVENS, regions="AAAB/ACBB/CCDB/CDDD")


def test_borders_that_the_puzzle_shows_need_no_pen():
    document = native(lines=[{"wayPoints": [[0, 3], [1, 3], [1, 1]], "color": "#000", "thickness": 3}])
    assert played("I459ac K7 J I469b K8", DRAWN, document) == answer_of(GIVENS, regions="AAAB/ACBB/CCDB/CDDD")


def test_unfinished_borders_leave_cells_undecided():
    assert played("I24 K7 J I124 K8", DRAWN) == answer_of(GIVENS, regions="AAA?/A???/????/????")


@pytest.mark.parametrize(("actions", "layers"), [("I05a E4", DRAWN), (PEN, ())])
def test_scratch_work_gives_no_regions(actions, layers):
    assert played(actions, layers).layers == {}


def test_pen_and_colours_that_disagree_are_refused():
    with pytest.raises(AnswerError, match="different regions"):
        played(f"{PEN} I0123 E1 J I4567 E2 J I89ab E3", DRAWN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (replay_file("I0 B1", native("4")), "different puzzle: its givens differ"),
        (replay_file("I0 B1", native(cages=[{"cells": [[0, 0], [0, 1]], "value": 3}])), "its drawing differs"),
        (replay_file("I0 B1", rows=9, cols=9), "its grid is"),
        (progress_file("I0 B1", puzzleId="theirs"), 'its id is "theirs"'),
        (replay_file("Ix B1"), "damaged"),
        (replay_file("I0 Z1"), "damaged"),
        (replay_file("", data="!!!"), "damaged"),
        (replay_file("I0 Bz"), 'r1c1 holds "z"'),
        ('{"replay": 7}', "damaged"),
    ],
    ids=lambda text: text[-20:],
)
def test_refusals(text, cause):
    with pytest.raises(AnswerError, match=cause):
        read_answer(text, puzzle_of(native()))


def test_too_many_actions(monkeypatch):
    monkeypatch.setattr("padcheck.converter.answers.replay_actions.MAX_REPLAY_ACTIONS", 10)
    with pytest.raises(AnswerError, match="more than 10 actions"):
        played("I0 " * 11)


def test_undoing_and_redoing_a_long_group_is_bounded(monkeypatch):
    monkeypatch.setattr("padcheck.converter.answers.replay_actions.MAX_REPLAY_ACTIONS", 1000)
    with pytest.raises(AnswerError, match="steps to play"):
        played("I0 M " + "B1 " * 50 + "N " + "G H " * 50)
