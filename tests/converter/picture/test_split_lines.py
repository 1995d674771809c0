"""Lines that are stored in other pieces than the eye sees, or drawn with another tool."""

import pytest
from drawn import GREEN, GREY, WHITE, cage, line, marks_of, names, paths, ring, seen, shape, text


def lines_of(*lines, **drawing):
    marks = marks_of(lines=lines, **drawing)
    assert {mark.shape for mark in marks} == {"line"}
    return sorted(sorted(min(names(path), names(path[::-1])) for path in mark.paths) for mark in marks)


def test_pieces_that_meet_between_cells_are_one_line():
    pieces = line([[0.5, 0.5], [1, 1]]), line([[1.5, 2], [1.5, 1.5], [1, 1]]), line([[1.5, 2], [1.5, 3.5]])
    assert lines_of(*pieces) == [["r1c1 r2c2 r2c3 r2c4"]]


def test_pieces_that_turn_on_one_corner_are_two_lines_that_cross():
    pieces = line([[0.5, 0.5], [2, 2], [0.5, 3.5]]), line([[3.5, 0.5], [2, 2], [3.5, 3.5]])
    assert lines_of(*pieces) == [["r1c1 r2c2 r3c3 r4c4"], ["r1c4 r2c3 r3c2 r4c1"]]


def test_a_curve_that_merges_between_cells_is_a_branch():
    upper = line([[0.5, 0.5], [1.5, 0.5], [2.4, 1.5], [2.5, 2], [2.5, 2.5]])
    lower = line([[4.5, 0.5], [3.5, 0.5], [2.6, 1.5], [2.5, 2]])
    (fork,) = marks_of(lines=[upper, lower])
    assert names(sorted(fork.cells)) == "r1c1 r2c1 r3c2 r3c3 r4c1 r5c1"
    assert len(fork.paths) == 2


def test_two_arms_drawn_from_one_stem_are_a_fork():
    assert lines_of(line("r1c2 r2c2 r3c1"), line("r1c2 r2c2 r3c3")) == [["r1c2 r2c2 r3c3", "r2c2 r3c1"]]


@pytest.mark.parametrize(("end", "count"), [(0.7, 1), (0.85, 2)])
def test_a_branch_meets_a_line_beside_the_middle_only_if_it_reaches_it(end, count):
    assert len(lines_of(line([[0.7, 0.5], [0.7, 2.5]]), line([[2.5, 1.5], [end, 1.5]]))) == count


@pytest.mark.parametrize(("colour", "marks"), [(GREEN, 1), ("#ff0000", 2)])
def test_a_stub_under_a_line_shows_only_in_another_colour(colour, marks):
    assert len(marks_of(lines=[line("r1c1 r1c3"), line([[0.5, 0.8], [0.5, 1.1]], colour)])) == marks


def test_a_large_ring_is_a_loop_through_the_cells_on_its_rim():
    (loop,) = marks_of(underlays=[ring([2, 2], 3.1, GREEN)])
    assert (loop.shape, loop.closed, loop.colour) == ("line", True, "green")
    assert paths(loop) == ["r3c4 r4c3 r4c2 r3c1 r2c1 r1c2 r1c3 r2c4 r3c4"]


def test_a_large_ring_that_misses_the_middles_stays_a_shape():
    assert [mark.shape for mark in marks_of(underlays=[ring([2, 2], 2.2, GREEN)])] == ["other"]


def test_a_frame_through_the_middles_is_a_loop():
    assert lines_of(underlays=[shape([1, 1], 1, borderColor=GREEN)]) == [["r1c1 r1c2 r2c2 r2c1 r1c1"]]


def test_a_bar_from_cell_to_cell_is_a_line():
    bar = shape("r2c2", 0.3, GREEN, rounded=True, angle=45) | {"width": 3.13}
    assert lines_of(underlays=[bar]) == [["r1c1 r2c2 r3c3"]]
    assert [mark.shape for mark in marks_of(underlays=[bar | {"angle": 30}])] == ["other"]


def test_a_thick_line_without_length_is_a_disc():
    bulb, stem = line("r1c1 r1c1", GREY, 50), line("r1c1 r1c3", GREY, 20)
    assert seen(lines=[bulb, stem]) == ["thermometer r1c1 r1c2 r1c3"]


def test_a_pill_in_several_strokes_is_one_bulb():
    strokes = [
        line(way, colour, width) for colour, width in ((GREY, 50), (WHITE, 44)) for way in ("r1c1 r1c3", "r1c2 r2c2")
    ]
    assert seen(lines=strokes) == ["circle r1c1 r1c2 r1c3 r2c2"]


def test_a_quadruple_with_a_second_rim_is_one_circle():
    (mark,) = marks_of(overlays=[ring([1, 1], 0.72, "#2ecbff"), ring([1, 1], 0.62, "#000000", text="12")])
    assert (mark.shape, mark.text, "blue" in mark.colours) == ("corner", "12", True)


def test_the_white_patch_behind_a_cages_label_is_no_mark():
    label = text([0.17, 0.2], "7", fontSize=14) | shape([0.17, 0.2], 0.25, WHITE)
    drawing = {"cages": [cage("r1c1")], "underlays": [shape("r1c1", 1, GREEN)], "overlays": [label]}
    assert seen(**drawing) == ["cage r1c1 7", "fill r1c1"]
