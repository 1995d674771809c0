import pytest

from padcheck.schemas.rules.relation import ALONE, OPERATORS, as_relation
from padcheck.schemas.rules.relation_words import relation_in_words


@pytest.mark.parametrize(
    ("relation", "words"),
    [
        ([">=", ["difference", "a", "b"], 5], "their difference is at least 5"),
        (["in", ["+", "a", "b"], 5, 10], "their sum is 5 or 10"),
        (["=", ["*", "a", 2], "b"], "the product of the first and 2 is the second"),
        (["!=", ["mod", "a", 2], 1], "the first is even"),
        (["=", ["mod", "b", 3], 1], "the remainder of the second divided by 3 is 1"),
        (
            ["and", ["or", ["prime", "a"], ["<", "a", 2]], ["square", "b"]],
            "(the first is prime or the first is less than 2) and the second is a square",
        ),
    ],
)
def test_a_relation_in_words(relation, words):
    assert relation_in_words(as_relation(relation)) == words


@pytest.mark.parametrize("sign", OPERATORS)
def test_every_operator_has_words(sign):
    words = relation_in_words(as_relation([sign, "a", 7][: OPERATORS[sign].least + 1], "a"), ALONE)
    assert "it" in words.split()
    assert words.replace(" ", "").isalnum()
