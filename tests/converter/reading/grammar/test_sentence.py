import pytest

from padcheck.converter.reading.grammar.parse import parse_text
from padcheck.converter.reading.sentences import split_sentences


def outcomes(text):
    return [each.statements if not each.reason else None for each in parse_text(split_sentences(text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Digits on a red line (which never recur) total 12.", ["distinct: red line", "measure: red line"]),
        ("Every row, column, box and cage holds 1-9.", ["houses: cage"]),
        ("Blue circles/squares are even/odd.", ["property: blue circle", "property: blue square"]),
        ("Digits joined by a red (blue) dot total 7 (8).", ["pair: red dot", "pair: blue dot"]),
        ("Arrows: the line totals the circle.", ["arrow: arrow"]),
        (
            "Red lines are palindromes: the first digit matches the last, and so on.",
            ["named: red palindrome line", "palindrome: red palindrome line"],
        ),
        ("Zippers: opposite digits on a red line total the middle digit.", ["zipper: red zipper line"]),
        ("Thermos rise, and good luck!", ["increase: thermometer", "flavour: "]),
    ],
)
def test_brackets_choices_and_headings_are_read(text, expected):
    (statements,) = outcomes(text)
    assert [f"{each.predicate}: {', '.join(map(str, each.subjects))}" for each in statements] == expected


def test_each_choice_keeps_its_own_number():
    (statements,) = outcomes("Digits joined by a red/blue dot total 7/8.")
    assert [each.value("RELATION") for each in statements] == [("=", ("+", "a", "b"), total) for total in (7, 8)]


@pytest.mark.parametrize(
    "text",
    [
        "Digits on a red line (not in a cage) total 12.",
        "Cages and lines together add up to the clue.",
        "Every row, column, box or cage holds 1-9.",
        "Arrows: the red line totals the circle.",
        "Palindromes: the middle digit matches the last.",
        "Palindromes: each line is one other line reversed, with the same digits.",
        "Zippers: the middle digit is the total of the pair at the ends.",
        "Region sum lines: some segments have the same total.",
        "Renbans: the lines together are consecutive, in any order.",
        "Quadruples: one of the digits in a circle is in the four cells around it.",
        "The first digit on a red line matches the last, and so on.",
        "Thermos rise, and good luck with the doublers!",
    ],
)
def test_brackets_choices_and_headings_hide_no_twist(text):
    assert outcomes(text)[0] is None


@pytest.mark.parametrize(
    ("title", "is_title"),
    [("Wobbly arrows", True), ("Wobbly cages", False), ("Liar arrows", False), ("Wobbly arrows.", False)],
)
def test_a_line_is_the_title_of_the_rule_below_it(title, is_title):
    first, _ = outcomes(f"{title}\nArrows add up to their circles.")
    assert (first is not None) == is_title
