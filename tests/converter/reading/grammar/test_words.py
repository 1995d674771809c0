import pytest

from padcheck.converter.reading.grammar.parse import parse_text
from padcheck.converter.reading.grammar.words import tokens_of
from padcheck.converter.reading.sentences import split_sentences
from padcheck.schemas.rules.relation import holds


def concepts(text):
    return " ".join(token.concept for token in tokens_of(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The digits must add up to ten", "DIGIT SUM TO NUMBER"),
        ("a knight’s move", "MOVE STEP"),
        ("non-adjacent", "NON ADJACENT"),
        ("may not", "NOT"),
        ("may or may not", "NEEDNOT"),
        ("1–9 – always", "NUMBER DASH NUMBER BREAK"),
        ("3×3 boxes", "SIZE BOX"),
        ("the 2nd cell, R4C7", "ORDINAL CELL COMMA CELLNAME"),
        ("𝗸𝗶𝗹𝗹𝗲𝗿 **cages**", "NAME CAGE"),
        ("possesses, reaching, depicts", "HAVE COMMA VISIT COMMA PLACE"),
        ("9" * 40, "UNKNOWN"),
    ],
)
def test_words_become_concepts(text, expected):
    assert concepts(text) == expected


@pytest.mark.parametrize(
    ("slip", "concept"),
    [("thermomter", "THERMO"), ("adjcaent", "ADJACENT"), ("saperated", "JOIN"), ("consecuttive", "CONSECUTIVE")],
)
def test_a_slip_of_one_letter_is_forgiven(slip, concept):
    assert concepts(slip) == concept


@pytest.mark.parametrize("word", ["tripler", "countries", "invented", "caves", "closed", "horizons"])
def test_another_word_is_no_slip(word):
    assert concepts(word) == "UNKNOWN"


@pytest.mark.parametrize(
    ("text", "fitting", "unfitting"),
    [
        ("differ by 4 or more", (1, 5), (2, 5)),
        ("a difference of less than three", (7, 5), (1, 4)),
        ("a 2:3 ratio", (6, 4), (3, 6)),
        ("one is three times the other", (2, 6), (2, 4)),
        ("one is a multiple of the other", (8, 2), (8, 3)),
        ("consecutive, equal or in a 1:2 ratio", (3, 6), (3, 7)),
        ("differ by less than or equal to 2", (1, 3), (1, 4)),
        ("a difference equal to or greater than 3", (1, 4), (1, 3)),
        ("a difference equal to or less than 3", (1, 4), (1, 5)),
        ("a maximum difference of 3", (1, 4), (1, 5)),
        ("differ by a factor of 3", (2, 6), (2, 5)),
        ("sum to a factor of 12", (2, 4), (7, 1)),
        ("sum to a multiple of 4", (7, 1), (2, 4)),
        ("an odd difference", (2, 7), (2, 6)),
        ("opposite parity", (3, 6), (3, 7)),
    ],
)
def test_a_phrase_composes_its_relation(text, fitting, unfitting):
    (parsed,) = parse_text(split_sentences(f"White dots: {text}."))
    (statement,) = parsed.statements
    relation = statement.value("RELATION")
    assert holds(relation, *fitting)
    assert not holds(relation, *unfitting)
