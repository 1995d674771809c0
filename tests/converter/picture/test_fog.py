"""Which cells are dark."""

from pictured import cells_of, drawn

from padcheck.converter.picture.fog import fogged_cells


def lit(puzzle, solved=""):
    return set(puzzle.board.cells) - fogged_cells(puzzle.picture, set(cells_of(solved)))


def effect(trigger, cells):
    return {"trigger": {"type": "cellvalue", "cell": trigger}, "effect": {"type": "foglight", "cells": cells}}


def test_a_solved_cell_lights_its_neighbours_but_a_given_does_not():
    assert lit(drawn(foglight=[]), "r1c4") == set(cells_of("r1c3 r1c4 r2c3 r2c4"))


def test_lights_and_triggers_are_counted_on_the_canvas():
    puzzle = drawn(top=1, left=1, foglight=[[1, 1]], triggereffect=[effect("r2c3r2c4", "r5c2-r5c3"), {}, 7])
    assert lit(puzzle, "r1c2") == set(cells_of("r1c1 r1c2"))
    assert lit(puzzle, "r1c2 r1c3") == set(cells_of("r1c1 r1c2 r1c3 r4c1 r4c2"))


def test_an_effect_that_names_millions_of_cells_is_cut_short():
    puzzle = drawn(triggereffect=[effect("r1c2", "r2c1-r999c999 " * 1000)])
    assert set(cells_of("r2c1 r4c4")) < lit(puzzle, "r1c2")
