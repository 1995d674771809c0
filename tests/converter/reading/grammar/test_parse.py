import pytest

from padcheck.converter.reading.grammar.parse import parse_text
from padcheck.converter.reading.sentences import split_sentences


def last(text):
    return parse_text(split_sentences(text))[-1]


def said(text):
    return [" ".join([each.predicate, *(f"({mark})" for mark in each.subjects)]) for each in last(text).statements]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cages hold no duplicates and add up to their clue.", ["distinct (cage)", "cage_total (cage)"]),
        ("Thermos rise and, in cages, no digit recurs.", ["increase (thermometer)", "distinct (cage)"]),
        ("No digit recurs in cages or on red lines.", ["distinct (cage) (red line)"]),
        ("Red dots join equal digits; blue dots join digits that total 7.", ["pair (red dot)", "pair (blue dot)"]),
        ("Teal lines: neighbours differ by 3 or more.", ["neighbours (teal line)"]),
        ("Teal lines are whispers. Neighbours differ by 3 or more.", ["neighbours (teal whisper line)"]),
        ("Teal lines hold even digits. Neighbours differ by 3 or more.", ["apart"]),
        ("Red dots join equal digits. Neighbours are never consecutive.", ["apart"]),
        ("Arrows add up to their bulbs. They may hold duplicates.", ["repeats (arrow)"]),
        ("Box edges cut a red line into parts. Each has the same total.", ["region_sum (red line)"]),
        (
            "Neighbours on a red line have opposite parity and are not consecutive.",
            ["neighbours (red line)", "neighbours (red line)"],
        ),
        ("Thermos rise (e.g. 2, 5, 9 will do nicely).", ["increase (thermometer)"]),
        ("Thermos rise. For instance, r1c1 is less than r1c2.", ["example"]),
        ("Thermos rise, i.e. the tip has the largest of the digits.", ["increase (thermometer)", "definition"]),
        ("Lines are renbans. Red lines are only decoration.", ["decoration (red line)"]),
        ("White: consecutive.", ["pair (white dot)"]),
        ("Digits never recur on the diagonal from r9c1 to r1c9.", ["distinct (positive diagonal)"]),
        ("Cages without a clue total 12.", ["measure (bare cage)"]),
        ("Solution code: the ninth row, backwards.", ["code"]),
        ("Zigzag lines: neighbours on a zigzag line differ by 2.", ["neighbours (zigzag line)"]),
        ("Red lines are wobble lines. Digits on a wobble line are odd.", ["property (red wobble line)"]),
        ("Neighbours on a red wobble line differ by 2.", ["neighbours (red line)"]),
        ("Neighbours on the green dragon differ by 5 or more.", ["neighbours (green line)"]),
    ],
)
def test_clauses_and_their_subjects(text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Cages add up to their wobble.", 'does not know this word: "wobble"'),
        ("Cages add up to their clue, unless they are odd.", 'up to "unless they are odd."'),
        ("Liar cages: Cages add up to their clue.", '"Liar" in its heading may change the rule'),
        ("Thermos rise, i.e. except on Sundays.", '"Sundays"'),
        ("Thermos rise, e.g. never.", 'up to "e.g. never."'),
        ("Red lines are palindromes, i.e. both parts have the same product or sum.", 'up to "both parts'),
        ("![](https://example.org/a.png)", "an image"),
        ("Solution code: row 1; r1c2 is odd", "after the solution code"),
        ("Nonconsecutive: Usual sudoku rules.", "in its heading"),
        ("sum " * 300, "too long"),
    ],
)
def test_a_refusal_gives_its_reason(text, reason):
    assert reason in last(text).reason


def test_a_pronoun_does_not_reach_past_a_sentence_that_was_not_understood():
    assert last("Cages show totals. Wombats dig burrows. They hold no duplicates.").reason
