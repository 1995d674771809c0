import pytest

from padcheck.converter.limits import LimitError
from padcheck.converter.link.zipped import parse_document
from padcheck.schemas.errors import PuzzleError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{ce:[[,,,{v:4}],[]]}", {"cells": [[{}, {}, {}, {"value": 4}], [{}]]}),
        ("{re:[[[1,2],],]}", {"regions": [[[1, 2], {}], {}]}),
        ("{r:t,hidden:f,x:true,y:null}", {"rounded": True, "hidden": False, "x": True, "y": None}),
        ("{c:00ff7f,c1:#F,c2:#0}", {"color": "#00ff7f", "borderColor": "#FFFFFF", "backgroundColor": "#000000"}),
        ("{v:654321,wp:[654321],w:12345}", {"value": "#654321", "wayPoints": [654321], "width": 12345}),
        ("{te:'facade','facade':1,'th':2}", {"text": "#facade", "facade": 1, "thickness": 2}),
        (r"{t:'Bo\'s ’cage’\n\\'}", {"title": "Bo's 'cage'\n\\"}),
        ("{te:'[,] r:f, {v:1}'}", {"text": "[,] r:f, {v:1}"}),
        ('{te:"it\'s", r: f }', {"text": "it's", "rounded": False}),
        ("{d2:'M1 1',d:90}", {"d": "M1 1", "duration": 90}),
        ("{solution:4321123434122143999}", {"solution": 4321123434122143999}),
    ],
)
def test_the_zipped_dialect(text, expected):
    assert parse_document(text) == expected


def test_strict_json_is_left_as_it_is():
    assert parse_document('{"ce":[],"v":"facade"}') == {"ce": [], "v": "facade"}


def test_nan_and_half_an_emoji_are_made_harmless():
    assert parse_document(r'{"a":NaN,"b":"x\ud83e","c":"\ud83e\udde9"}') == {"a": None, "b": "x?", "c": "🧩"}


@pytest.mark.parametrize("text", ['{"cells":\n[1 2', "{te:'open", "{a:1,\0:2}", '{"n":' + "9" * 5000 + "}"])
def test_rubbish_is_refused(text):
    with pytest.raises(PuzzleError, match="not valid JSON"):
        parse_document(text)


def test_a_mistake_is_named_by_its_line():
    with pytest.raises(PuzzleError, match="line 2, column 8"):
        parse_document('{"rows": 4,\n"cols" 4}')


@pytest.mark.parametrize("depth", [65, 50_000])
def test_nesting_is_limited(depth):
    assert parse_document("[" * 64 + "]" * 64)
    with pytest.raises(LimitError, match="nesting"):
        parse_document("[" * depth + "]" * depth)


@pytest.mark.parametrize("filler", [",", "''"])
def test_the_number_of_values_is_limited(filler):
    with pytest.raises(LimitError, match="values"):
        parse_document("{ce:[" + filler * 400_001 + "]}")
