import json
from urllib.parse import quote

import pytest
from native_links import assert_same_puzzle, link_of, native, opened, payload_of

from padcheck.converter.limits import MAX_INPUT_LENGTH, MAX_LINK_LENGTH, LimitError
from padcheck.converter.link import lz
from padcheck.schemas.errors import PuzzleError, SystemFault

PUZZLE = native()
PAYLOAD = payload_of(PUZZLE)
GRID = [[{"value": 3, "given": True} if (r, c) == (1, 1) else {} for c in range(4)] for r in range(4)]
FPUZZLES = {"size": 4, "title": "Flint", "grid": GRID}
MAKER = {
    "formatVersion": "1.5.0",
    "puzzle": {"name": "Flint", "size": 4, "cells": [cell for row in GRID for cell in row], "constraints": []},
}


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PADCHECK_CACHE", str(tmp_path))


@pytest.mark.parametrize(
    "shape",
    [
        "https://sudokupad.app/scl{}",
        "https://sudokupad.app/ctc{}",
        "HTTP://SudokuPad.app/sudoku/scl{}",
        "https://beta.sudokupad.app/other?x=1&puzzleid=scl{}&y=2#experimental",
        "https://sudokupad.app?puzzleid=scl{}",
        "https://app.crackingthecryptic.com/webapp/scl{}",
        "https://test.crackingthecryptic.com/sudoku.html?puzzleid=scl{}",
        "https://cracking-the-cryptic.web.app/sudoku/scl{}",
        "https://sudokupad.svencodes.com/puzzle/scl{}",
        "sudokupad://puzzle/scl{}",
        "alpha.sudokupad.app/scl{}",
        "scl{}",
        "{}",
        "\ufeff  scl{}\r\n",
    ],
)
def test_every_shape_of_sudokupad_link(shape):
    draft = opened(shape.format(PAYLOAD))
    assert (draft.title, draft.givens, draft.warnings) == ("Pebble", {(1, 1): 1, (4, 3): 2}, [])


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(PUZZLE, indent=1),
        f"```json\n{json.dumps(PUZZLE)}\n```",
        "scl" + json.dumps(PUZZLE),
        "https://sudokupad.app/scl" + quote(json.dumps(PUZZLE)),
        "https://sudokupad.app/scl" + quote(quote(json.dumps(PUZZLE))),
    ],
)
def test_uncompressed_json(text):
    assert_same_puzzle(opened(text), PUZZLE)


def test_zipped_text_bare_and_compressed():
    zipped = "{ce:[[,{v:2},],[,,],[,,]],ca:[{v:'title: Trio'}]}"
    for draft in (opened(zipped), opened("ctc" + lz.compress(zipped))):
        assert (draft.title, draft.rows, draft.givens) == ("Trio", 3, {(1, 2): 2})


@pytest.mark.parametrize(
    ("text", "editor"),
    [
        ("https://www.f-puzzles.com/?load=" + payload_of(FPUZZLES), "fpuzzles"),
        ("https://sudokupad.app/fpuzzles" + payload_of(FPUZZLES), "fpuzzles"),
        ("fpuz" + payload_of(FPUZZLES), "fpuzzles"),
        (payload_of(FPUZZLES), "fpuzzles"),
        (json.dumps(FPUZZLES), "fpuzzles"),
        ("https://sudokumaker.app/?puzzle=" + payload_of(MAKER).replace("/", "-").rstrip("="), "sudokumaker"),
        (payload_of(MAKER).replace("/", "-"), "sudokumaker"),
        (json.dumps(MAKER), "sudokumaker"),
    ],
)
def test_the_other_editors(text, editor):
    draft = opened(text)
    assert (draft.editor, draft.title, draft.givens) == (editor, "Flint", {(2, 2): 3})


def test_our_own_json_comes_back_as_it_is():
    for document in ({"schema_version": 1, "rows": 4}, {"constraints": []}):
        assert opened(json.dumps(document)) == document


def test_settings_are_kept():
    draft = opened(link_of(PUZZLE) + "?setting-nogrid=1&amp;setting-conflictchecker=0&setting-large")
    assert draft.picture.settings == (("nogrid", "1"), ("conflictchecker", "0"), ("large", ""))


@pytest.mark.parametrize(
    ("setting", "warned"), [("nogrid", True), ("nogrid=0", False), ("conflictchecker=0", True), ("large=1", False)]
)
def test_two_settings_hint_that_a_puzzle_without_rules_is_no_sudoku(setting, warned):
    assert bool(opened(f"{link_of(native(rules=''))}?setting-{setting}").warnings) == warned


class TestPacks:
    MEMBERS = ({"puzzle": "scl" + PAYLOAD}, {"puzzle": "scl" + payload_of(native("")), "title": "Second"}, {})
    LINK = "https://sudokupad.app/pack" + payload_of({"puzzles": MEMBERS})

    def test_the_first_member_is_the_default_and_that_is_said(self):
        draft = opened(self.LINK)
        assert draft.title == "Pebble"
        assert "#puzzle0 to #puzzle2" in draft.warnings[0]

    def test_the_fragment_picks_a_member(self):
        for link in (self.LINK, self.LINK.partition("app/")[2], self.LINK[:70] + "\n" + self.LINK[70:]):
            assert opened(link + "#puzzle1").title == "Second"

    @pytest.mark.parametrize(("member", "message"), [(2, "holds no puzzle"), (3, "has 3 puzzles, so no #puzzle3")])
    def test_a_missing_member(self, member, message):
        with pytest.raises(PuzzleError, match=message):
            opened(f"{self.LINK}#puzzle{member}")

    def test_nesting_is_limited(self):
        link = "scl" + PAYLOAD
        for _ in range(4):
            link = "pack" + payload_of({"puzzles": [{"puzzle": link}]})
        assert opened(link).title == "Pebble"
        with pytest.raises(LimitError, match="packs inside"):
            opened(json.dumps({"puzzles": [{"puzzle": link}]}))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb", r"a Penpa\+ link"),
        ("try https://example.org/edit/?m=edit&p=7VRNb please", r"a Penpa\+ link"),
        ("puzz.link/p?sudoku/9/9/g1", "a puzz.link link"),
        ("https://logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=0", "save the page"),
        ("https://notsudokupad.app/abc", 'link to "notsudokupad.app"'),
        ("https://sudokupad.app.example.org/abc", 'link to "sudokupad.app.example.org"'),
        ("https://sudokupad.app/", "names no puzzle"),
        ("https://f-puzzles.com/?load=", "names no puzzle"),
        ("missing.json", "no link, id or puzzle text"),
        ("two plain words", "is not a puzzle"),
        (" \n", "empty"),
        ('{"name": 1}', "not a puzzle of any known editor"),
        ('{"format": "replay_v1.0", "puzzle": "abc", "replay": {}}', "replay"),
        ("scl" + payload_of({"name": "no puzzle at all"}), "data that is not a puzzle"),
        ("https://sudokupad.app/scl%7B%22cells%22%3A%5B", "cut off"),
    ],
)
def test_what_is_no_puzzle_is_named_in_one_line(text, message):
    with pytest.raises(PuzzleError, match=message) as refusal:
        opened(text)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("short_id", ["sclabc1234", "scfabc1234", "classic-one", "packing/day", "N4abcdefgh", "12345"])
def test_an_id_that_only_starts_like_a_payload_is_fetched_whole(short_id):
    with pytest.raises(SystemFault, match=f'"{short_id}" needs the network'):
        opened("https://sudokupad.app/" + short_id)


def test_an_escape_sequence_is_not_echoed_live():
    with pytest.raises(PuzzleError) as refusal:
        opened("\x1b[2Jhello there")
    assert "\x1b" not in str(refusal.value)


@pytest.mark.parametrize(("length", "what"), [(MAX_INPUT_LENGTH, "characters,"), (MAX_LINK_LENGTH, "in its link")])
def test_length_is_limited(length, what):
    with pytest.raises(LimitError, match=what):
        opened("sclN4" + "A" * length)
