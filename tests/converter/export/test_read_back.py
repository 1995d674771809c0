"""An f-puzzles link either comes back with the puzzle's meaning, or says what changed."""

import json
import re

import pytest
from loaded import NORMAL, small
from written_puzzles import inside, loaded

import padcheck
from padcheck.converter.export.fpuzzles.write import LOSSES_KEY, write_fpuzzles
from padcheck.converter.export.losses import parts_of
from padcheck.schemas.errors import PuzzleError

ROW = [[0.5, 0.5], [0.5, 2.5]]


def native(rules, **drawing):
    return loaded(small(f"{NORMAL} {rules}") | drawing)


def line(points, colour, thickness=8):
    return {"wayPoints": points, "color": colour, "thickness": thickness}


def circle(centre, size, fill="#ffffff", **more):
    look = {"rounded": True, "backgroundColor": fill, "borderColor": "#000000"}
    return {"center": centre, "width": size, "height": size, **look, **more}


def text(centre, words, size=24):
    return {"center": centre, "width": 0.25, "height": 0.25, "text": words, "fontSize": size}


def comes_back(puzzle, link):
    back = loaded(link)
    return puzzle.understood and back.understood and parts_of(back.constraints) == parts_of(puzzle.constraints)


WHOLE = {
    "a dot that shows the usual number": lambda: native(
        "Digits separated by a black dot have the ratio shown.",
        overlays=[circle([0.5, 1], 0.3, "#000000", text="2", textColor="#ffffff")],
    ),
    "two lines on one path": lambda: native(
        "All lines are region sum lines. Adjacent digits on an orange line differ by at least 2.",
        lines=[line(ROW, "#2ecbff", 14), line(ROW, "#ffa600", 6)],
    ),
    "a forked renban": lambda: native(
        "Purple lines are renbans.",
        lines=[line([[0.5, 0.5], [1.5, 1.5], [0.5, 2.5]], "#f067f0"), line([[1.5, 1.5], [2.5, 1.5]], "#f067f0")],
    ),
    "a cage whose sum is a text of its own": lambda: native(
        "Digits in a cage do not repeat, and sum to the small clue.",
        cages=[{"cells": [[0, 0], [0, 1]]}],
        overlays=[text([0.2, 0.2], "5", 12)],
    ),
    "a little killer whose number stands far out": lambda: native(
        "Outside clues total their diagonals.",
        arrows=[line([[-0.5, 0.5], [-0.1, 0.9]], "#000000", 2)],
        overlays=[text([-0.8, 0.2], "7")],
    ),
}


@pytest.mark.parametrize("name", WHOLE)
def test_it_comes_back_without_loss(name):
    puzzle = WHOLE[name]()
    assert comes_back(puzzle, padcheck.export(puzzle, "fpuzzles", strict=True))


def test_a_forked_renban_names_each_cell_once():
    document = inside(write_fpuzzles(WHOLE["a forked renban"]()).text)
    assert sorted(document["renban"][0]["lines"][0]) == ["R1C1", "R1C3", "R2C2", "R3C2"]


def test_a_key_that_would_draw_another_clue_is_left_out_and_listed():
    puzzle = native(
        "A circled digit is the total of its diagonally adjacent digits.", underlays=[circle([0.5, 1.5], 0.8)]
    )
    link, losses = write_fpuzzles(puzzle)
    assert losses == ("the arrow at r2c3: f-puzzles would draw a clue that the puzzle does not show",)
    assert "arrow" not in inside(link)
    assert comes_back(puzzle, link)
    with pytest.raises(PuzzleError, match="the arrow at r2c3"):
        padcheck.export(puzzle, "fpuzzles", strict=True)


def test_a_line_without_a_key_survives_under_one_that_has():
    puzzle = native(
        "Purple lines are renbans. Digits on a red line alternate between odd and even.",
        lines=[line(ROW, "#f067f0", 16), line([[0.5, 0.5], [0.5, 1.5]], "#ff0000", 4)],
    )
    link, losses = write_fpuzzles(puzzle)
    assert [loss.split(":")[0] for loss in losses] == ["the parity line at r1c1"]
    assert comes_back(puzzle, link)


def test_a_sentence_that_the_user_vouched_for_is_a_loss():
    puzzle = loaded(small(f"{NORMAL} Feed the dragon."), ignore_sentences=["Feed the dragon."])
    assert write_fpuzzles(puzzle).losses == (
        'the sentence "Feed the dragon.", which is no longer understood in the link',
    )


def test_a_rule_that_the_text_would_bring_back_is_a_loss():
    document = native("Digits on a red line alternate between odd and even.", lines=[line(ROW, "#ff0000")]).to_json()
    document["constraints"] = [each for each in document["constraints"] if each["kind"] != "parity"]
    link, losses = write_fpuzzles(loaded(document | {"readings": []}))
    assert any(loss.startswith("the parity line at r1c1: the link is read with") for loss in losses)
    assert inside(link)[LOSSES_KEY] == list(losses)


def test_a_cage_label_that_would_become_the_title_is_a_loss():
    document = native("Feed the dragon.", cages=[{"cells": [[0, 0]], "value": "?"}]).to_json()
    document["picture"]["drawing"]["cages"][0]["value"] = "title: Lunch"
    assert "the title: the link is read with another" in write_fpuzzles(loaded(document)).losses


def test_no_place_has_a_negative_name():
    puzzle = native(
        "Feed the dragon.",
        lines=[line([[0.5, 0.5], [-2.5, 0.5]], "#ff0000"), line([[-3, 0], [-3, 4]], "#ffffff")],
        overlays=[text([-0.8, 2.5], "A"), text([1.5, -1.5], "B")],
    )
    link, losses = write_fpuzzles(puzzle)
    document = inside(link)
    assert not re.search(r'"R-|"R[\d.]+C-', json.dumps(document))
    assert [entry["lines"] for entry in document["line"]] == [[["R1C1", "R0C1"]]]
    assert [(entry["value"], entry["cells"]) for entry in document["text"]] == [("A", ["R0C3"])]
    assert "2 drawings too far above or to the left of the board for f-puzzles to name the place" in losses


def test_an_svg_path_becomes_a_line_and_an_invisible_line_does_not():
    lines = [{"d": "M32 32H160", "color": "#ff0000", "thickness": 8}, {"wayPoints": [[1.5, 0.5], [1.5, 2.5]]}]
    document = inside(write_fpuzzles(native("Feed the dragon.", lines=lines)).text)
    assert [entry["lines"] for entry in document["line"]] == [[["R1C1", "R1C3"]]]


def test_a_very_long_svg_path_is_a_loss():
    scribble = {"d": "M32 32" + "l128 9l-128 -9" * 200, "color": "#ff0000", "thickness": 8}
    link, losses = write_fpuzzles(native("Feed the dragon.", lines=[scribble]))
    assert "line" not in inside(link)
    assert "1 drawing given as a filled or large SVG path" in losses
