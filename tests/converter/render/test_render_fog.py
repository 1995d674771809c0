from bare_puzzles import answer_of, digits_of
from pictured import SOLVED, cells_of, drawn

from padcheck.converter.render.scene import Scene
from padcheck.schemas.record import replace


def lit(puzzle, digits):
    return set(puzzle.board.cells) - Scene(puzzle, answer=answer_of(digits), lift_fog=False).fogged


def effect(trigger, cells):
    return {"trigger": {"type": "cellvalue", "cell": trigger}, "effect": {"type": "foglight", "cells": cells}}


def test_a_digit_lights_its_neighbours_but_a_given_does_not():
    assert lit(drawn(foglight=[]), "1..4/..../..../...1") == set(cells_of("r1c3 r1c4 r2c3 r2c4"))


def test_the_fog_does_not_tell_a_right_digit_from_a_wrong_one():
    puzzle = replace(drawn(foglight=[]), solution=digits_of(SOLVED))
    assert lit(puzzle, "1..4/..../..../...1") == lit(puzzle, "1..2/..../..../...1") != set()


def test_lights_and_triggers_are_counted_on_the_canvas():
    puzzle = drawn(top=1, left=1, foglight=[[1, 1]], triggereffect=[effect("r2c3r2c4", "r5c2-r5c3"), {}, 7])
    assert lit(puzzle, "12../..../..../...1") == set(cells_of("r1c1 r1c2"))
    assert lit(puzzle, "123./..../..../...1") == set(cells_of("r1c1 r1c2 r1c3 r4c1 r4c2"))


def test_a_full_grid_has_no_fog():
    puzzle = drawn(triggereffect=[effect("r1c2", "r1c3")])
    assert lit(puzzle, SOLVED) == set(puzzle.board.cells)


def test_an_effect_that_names_millions_of_cells_is_cut_short():
    puzzle = drawn(triggereffect=[effect("r1c2", "r2c1-r999c999 " * 1000)])
    assert set(cells_of("r2c1 r4c4")) < lit(puzzle, "12../..../..../...1")
