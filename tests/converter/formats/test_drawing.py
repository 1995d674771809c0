import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from native_links import canvas

from padcheck.converter.formats.sudokupad.drawing import clean_drawing
from padcheck.converter.formats.sudokupad.read import read_sudokupad
from padcheck.converter.limits import LimitError
from padcheck.schemas.errors import PuzzleError

KEYS = st.sampled_from(["cells", "center", "wayPoints", "value", "text", "width", "color", "d", "unique", "hidden"])
SCALARS = st.none() | st.booleans() | st.integers(-1, 5) | st.floats() | st.sampled_from(["", "2", "x", "rules: a"])
JUNK = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=12)
ITEMS = st.lists(st.dictionaries(KEYS, JUNK | st.lists(st.lists(SCALARS, min_size=2, max_size=2), max_size=3)))
FIELDS = st.sampled_from(["regions", "cages", "lines", "overlays", "metadata", "foglight", "global", "other"])


def cleaned(**fields):
    return clean_drawing({"cells": canvas(), **fields})


def test_types_are_made_regular():
    drawing = cleaned(
        cells=[[{"value": 7, "pencilMarks": [1, {}]}, None], []],
        overlays=[{}, {"center": ["1.5", 2], "text": 12.0, "rounded": 1, "width": "wide", "color": 5, "rx": 3}],
        lines=[{"wayPoints": [[0, 0], {}, [1, 1]], "thickness": "4px"}, {"color": "red"}, {"d": "M0 0"}],
        cages=[{"cells": [[0.0, 1]], "value": "#123456"}],
        regions=[[[0, 0], {}, [9, 9]], {}],
    )
    assert drawing == {
        "cells": [[{"value": "7", "pencilMarks": ["1"]}, {}], [{}, {}]],
        "overlays": [{"center": [1.5, 2], "text": "12", "rounded": True, "rx": 3}],
        "lines": [{"wayPoints": [[0, 0], [1, 1]], "thickness": 4}, {"d": "M0 0"}],
        "cages": [{"cells": [[0, 1]], "value": "123456"}],
        "regions": [[[0, 0]]],
    }


@pytest.mark.parametrize("point", [[float("nan"), 1], [1, float("inf")], [1e9, 0], [True, 1], [1], "r1c1", None])
def test_a_drawing_without_a_place_is_dropped_and_named(point):
    dropped = []
    data = {"cages": [{"cells": [point]}], "lines": [{}, {"wayPoints": [point]}], "overlays": [{"center": point}]}
    assert clean_drawing({"cells": canvas(), **data}, dropped) == {"cells": canvas()}
    assert dropped == ["cages[0]", "lines[1]", "overlays[0]"]


def test_metadata_comes_from_three_places_in_order():
    cages = [{"value": text} for text in ("title: A", "author: A: B", "rules: <b>One</b>", "rules: 1 < 2 > 0", "x: 1")]
    drawing = cleaned(cages=cages, metaData={"title": "B", "x": 2}, metadata={"x": 3})
    assert drawing["metadata"] == {"title": "B", "author": "A: B", "rules": "One\n1 < 2 > 0", "x": 3}
    assert "cages" not in drawing


@pytest.mark.parametrize(
    "fog",
    [
        {"foglight": [[0, 0], [0, 1]]},
        {"cages": [{"value": "FogLight: r1c1-r1c2"}]},
        {"cages": [{"value": "FOGLIGHT", "cells": [[0, 0], [0, 1]]}]},
        {"cages": [{"cells": [[0, 0], [0, 1]]}], "overlays": [{"center": [0.2, 0.4], "text": "FOGLIGHT"}]},
    ],
)
def test_every_way_of_lighting_cells_becomes_one(fog):
    assert cleaned(**fog) == {"cells": canvas(), "foglight": [[0, 0], [0, 1]]}


def test_fog_without_a_light_is_still_fog():
    assert cleaned(foglight=[])["foglight"] == []


@pytest.mark.parametrize(
    ("fields", "what"),
    [
        ({"cells": canvas(1, 101)}, "with its margins"),
        ({"overlays": [{"center": [1, 1]}] * 5_001}, "drawings"),
        ({"lines": [{"wayPoints": [[1, 1]] * 25_001}]}, "points"),
        ({"lines": [{"wayPoints": [[0, -200], [0, 200]] * 200}]}, "along its lines"),
        ({"lines": [{"d": "M0 0" * 50_001}]}, "SVG paths"),
        ({"lines": [{"d": "M0 0" + "q1 1 0 0" * 6_250}]}, "points"),
        ({"arrows": [{"d": "M0 0" + "h6400h-6400" * 101}]}, "along its lines"),
        ({"underlays": [{"center": [1, 1], "width": 50, "height": 50}] * 11}, "under its circles and rectangles"),
        ({"cages": [{"value": "foglight:" + "r1c1-r99c99" * 11}]}, "points and cells"),
    ],
)
def test_limits(fields, what):
    with pytest.raises(LimitError, match=what):
        cleaned(**fields)


def test_a_canvas_without_cells_is_refused():
    with pytest.raises(PuzzleError, match="no cells"):
        cleaned(cells=[[], 3])


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.dictionaries(FIELDS, JUNK | ITEMS, max_size=3))
def test_junk_becomes_strict_json_that_cleaning_leaves_alone(fields):
    drawing = cleaned(**fields)
    assert clean_drawing(json.loads(json.dumps(drawing, allow_nan=False))) == drawing
    assert read_sudokupad({"cells": canvas(), **fields}).givens == {}
