import json

import pytest
from drawn import text as drawn_text
from editor_documents import fpuzzle, maker_document
from hypothesis import given
from hypothesis import strategies as st
from native_links import native

import padcheck
from padcheck.converter.formats.character_references import as_displayed, as_stored

NORMAL = "Normal sudoku rules apply."
SPELLINGS = [
    ("a&nbsp;b", "a\xa0b"),
    ("caf&eacute; &#233; &#xE9; &#X1F600;", "café é é 😀"),
    ("&lt;b&gt; &quot;x&quot; &amp; y", '<b> "x" & y'),
    ("&amp;nbsp; &amp;#233;", "&nbsp; &#233;"),
    *((text, text) for text in ("a < b > c", "R&D; Q&A;", "<b>x</b>", "x?a=1&copy=2", "&notice; &nbsp &#;")),
    (f"&#{'9' * 50};", f"&#{'9' * 50};"),
]


def in_sudokupad(words, rules):
    metadata = {"author": words, "msgcorrect": words}
    return native(words, rules, metadata=metadata, overlays=[drawn_text("r2c2", words)])


def in_fpuzzles(words, rules):
    label = {"cells": ["R2C2"], "value": words}
    return fpuzzle(title=words, author=words, ruleset=rules, successMessage=words, text=[label])


def in_sudokumaker(words, rules):
    label = {"type": 2002, "params": [{"type": "text", "text": words}], "symbols": [[1.5, 1.5]]}
    return maker_document(label, name=words, author=words, comment=rules, messages={"completion": words})


def texts_of(puzzle):
    labels = [shape["text"] for shape in puzzle.picture.drawing["overlays"]]
    return [puzzle.title, puzzle.author, puzzle.completion_message, puzzle.rules_text.splitlines()[1], *labels]


@pytest.mark.parametrize("editor", [in_sudokupad, in_fpuzzles, in_sudokumaker])
@pytest.mark.parametrize(("stored", "displayed"), SPELLINGS)
def test_every_text_is_read_as_it_is_displayed_and_comes_back_from_an_export(editor, stored, displayed):
    puzzle = padcheck.load(json.dumps(editor(stored, f"{NORMAL}\n{stored}")))
    assert texts_of(puzzle) == [displayed] * 5
    for to in ("sudokupad", "fpuzzles", "json"):
        assert texts_of(padcheck.load(padcheck.export(puzzle, to))) == [displayed] * 5, to


def test_rules_and_their_instruction_are_understood_through_references():
    rules = (
        "Normal&nbsp;sudoku rules apply.&nbsp;Cells a knight&#39;s move apart differ.\nSolution code:&nbsp;Row&nbsp;2"
    )
    puzzle = padcheck.load(json.dumps(native(rules=rules)))
    assert (puzzle.understood, len(puzzle.constraints_of("anti_knight"))) == (True, 1)
    assert padcheck.solution_code(puzzle, "1234/3412/2143/4321").text == "3412"


def test_a_tag_that_is_spelled_out_in_a_rules_cage_is_text():
    document = native(cages=[{"value": "rules: <p>a &lt;b&gt; c</p>"}])
    del document["metadata"]["rules"]
    assert padcheck.load(json.dumps(document)).rules_text == "a <b> c"


def test_the_label_of_an_editors_cage_is_displayed_too():
    puzzle = padcheck.load(json.dumps(fpuzzle(killercage=[{"cells": ["R1C1", "R1C2"], "value": "&lt;9"}])))
    assert [item.text for item in puzzle.unrecognized] == ['black cage "<9" at r1c1 r1c2']


def test_a_picture_shows_a_spelled_out_tag_as_text():
    svg = padcheck.export(padcheck.load(json.dumps(in_sudokupad("&lt;script&gt;", NORMAL))), "svg")
    assert ("<script" in svg, "&lt;script&gt;" in svg) == (False, True)


@given(st.lists(st.sampled_from(["&", "amp", ";", "#", "38", "x26", "lt", "nbsp", " "])).map("".join))
def test_any_text_can_be_stored(text):
    assert as_displayed(as_stored(text)) == text
