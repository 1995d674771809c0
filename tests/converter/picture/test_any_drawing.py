import pytest
from drawn import BLACK, GREY, WHITE, disc, line, marks_of, shape
from hypothesis import given, settings
from hypothesis import strategies as st

from padcheck.converter.formats.sudokupad.drawing import clean_drawing

coordinates = st.integers(-6, 24).map(lambda n: n / 4) | st.floats(-20, 30)
points = st.lists(coordinates, min_size=2, max_size=2)
colours = st.sampled_from([BLACK, GREY, WHITE, "#f00", "none", "?"])
sizes = st.sampled_from([-1, 0, 0.03, 0.3, 0.8, 1, 1.8, 50])
lines = st.fixed_dictionaries(
    {"color": colours, "thickness": st.sampled_from([0, 2, 9, 40])},
    optional={
        "wayPoints": st.lists(points, max_size=6),
        "d": st.text("MLhvcqAzZ -.e0129,", max_size=40),
        "fill": colours,
    },
)
shapes = st.fixed_dictionaries(
    {"center": points, "width": sizes, "height": sizes},
    optional={
        "rounded": st.booleans(),
        "angle": st.sampled_from([45, 90, -30]),
        "backgroundColor": colours,
        "borderColor": colours,
        "text": st.sampled_from(["7", "↗", "<", "x", "3↘"]),
    },
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(lines, max_size=6), st.lists(lines, max_size=3), st.lists(shapes, max_size=6))
def test_any_accepted_drawing_gives_well_formed_marks(lines, arrows, overlays):
    for mark in marks_of(**clean_drawing({"cells": [[{}]], "lines": lines, "arrows": arrows, "overlays": overlays})):
        top, left, bottom, right = mark.bounds
        assert top <= bottom
        assert left <= right
        assert mark.note == "line with a damaged SVG path" or (mark.cells and mark.colour in mark.colours)
        assert all(set(path) <= set(mark.cells) for path in mark.paths)
        assert mark.shape != "other" or mark.note


def test_what_is_out_of_all_proportion_is_one_mark_and_is_not_walked():
    far = {"d": "M32 32L1e99 32", "color": BLACK, "thickness": 5}
    marks = marks_of(lines=[far, line([[3, 0], [3, 1e9]])], underlays=[shape([0, 0], 1e9, GREY), disc([0, 0], 1e9)])
    assert [mark.shape for mark in marks] == ["other"] * 4


def test_a_part_with_a_transform_is_reported_and_not_read_in_the_wrong_place():
    (mark,) = marks_of(lines=[{"d": "M32 32h64", "transform": "rotate(90)", "color": BLACK}])
    assert (mark.shape, mark.cells) == ("other", ())


@pytest.mark.parametrize(
    "data", ["M32 32L96 32L5", "z", "M0 0a1 1 0", "M0 0a1e-200 1 0 1 1 9 9", "M0 0l1e999 0l-1e999 0"]
)
def test_a_damaged_svg_path_is_not_passed_over(data):
    (mark,) = marks_of(lines=[{"d": data, "color": BLACK}])
    assert mark.note == "line with a damaged SVG path"


def test_the_flags_of_an_arc_need_no_spaces():
    (mark,) = marks_of(lines=[{"d": "M72 32a24 24 0 1048 0 24 24 0 10-48 0", "color": BLACK, "thickness": 2}])
    assert str(mark) == "white circle at r1c2"
