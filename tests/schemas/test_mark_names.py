from typing import get_args

import pytest

from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Unrecognized

PAIR = (Cell(1, 1), Cell(1, 2))


@pytest.mark.parametrize(
    ("mark", "words"),
    [
        (Mark("fill", PAIR[:1], "grey"), "the grey cell at r1c1"),
        (Mark("fill", PAIR[:1], margin="off the board, above column 1"), "the cell off the board, above column 1"),
        (Mark("pointer", PAIR[:1], "red", direction=(-1, 1)), "the small red arrow pointing up-right at r1c1"),
        (Mark("edge_text", PAIR, "black", text="fill at r1"), 'the black label "fill at r1" between r1c1 r1c2'),
        (Mark("edge_square", PAIR, "blue"), "the small blue square between r1c1 r1c2"),
        (Mark("outside", PAIR, "black", text="12", direction=(0, 1)), 'the black outside clue "12" along r1c1 r1c2'),
        (
            Mark("corner", PAIR, "black", text="1", note="text on a corner"),
            'the black text on a corner "1" at r1c1 r1c2',
        ),
        (Mark("line", PAIR, "green"), "the green line at r1c1 r1c2"),
    ],
)
def test_a_drawing_is_called_what_it_looks_like(mark, words):
    assert mark.named() == Unrecognized("drawing", str(mark), "").named() == words


@pytest.mark.parametrize("shape", get_args(MarkShape))
def test_no_shape_keeps_a_name_that_only_scripts_use(shape):
    noun = Mark(shape, PAIR, "grey").named().partition(" at ")[0].partition(" on the ")[0]
    assert {"fill", "pointer", "chevron", "edge", "corner", "other"}.isdisjoint(noun.split())


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ('custom constraint "Snake"', 'the editor\'s custom rule "Snake"'),
        ('type "77"', 'the editor\'s rule "77"'),
        ("bgimage", 'the editor\'s entry "bgimage"'),
        ("region at r1c1", "the region at r1c1"),
    ],
)
def test_an_editors_entry_keeps_its_name_in_quotes(key, words):
    assert Unrecognized("key", key, "").named() == words
