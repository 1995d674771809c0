"""The words that a plug-in's `Vocabulary` makes of a sentence. Wordings are written against them, so they are fixed."""

import pytest

from padcheck.extend import Sentence, Vocabulary, Wording

WORDS = Vocabulary({"box": "3x3 box", "own": "agent s own"})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Digits don’t repeat in a 3x3 box, e.g. r1c1.", "digit not repeat box example r1c1"),
        ("The agent's own 2nd K9 is <= 4 x 4 (i.e. 5's)!", "own 2nd k9 < = 4 x 4 5"),
        ("🟢 See https://example.org/a_b or example.org", "see link or example org"),
        ("No more than two non-zero x_y", "at_most 2 non zero x y"),
    ],
)
def test_words(text, words):
    assert WORDS.words(text) == words.split()


@pytest.mark.parametrize(("heading", "fits"), [("Wombats", True), ("Liar", False)])
def test_a_heading_is_skipped_unless_it_has_a_hedge(heading, fits):
    sentence = Sentence(f"{heading}: Digits differ.", "Digits differ.", heading)
    assert bool(WORDS.find([sentence], {"rule": [Wording("digit differ ")]})) == fits
