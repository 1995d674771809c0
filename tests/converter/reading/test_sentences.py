import pytest

from padcheck.converter.reading.sentences import split_sentences


def bodies(text):
    return [sentence.body for sentence in split_sentences(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("One rule. Another rule!", ["One rule.", "Another rule!"]),
        ("One rule.Another rule", ["One rule.", "Another rule"]),
        ("Sum them, e.g. 1 and 2. Then stop.", ["Sum them, e.g. 1 and 2.", "Then stop."]),
        ("Go on (ie. down. Far down) to it. Stop.", ["Go on (ie. down. Far down) to it.", "Stop."]),
        ("A rule. (An aside.) Another.", ["A rule.", "(An aside.)", "Another."]),
        ("See [it. Now](https://example.org/a.B). Stop.", ["See [it. Now](https://example.org/a.B).", "Stop."]),
        ("Never closed (here. Next one.", ["Never closed (here.", "Next one."]),
        ("- first rule\n- second rule\n3. third rule", ["first rule", "second rule", "third rule"]),
        ("Digits on a\nline rise.\nDots differ", ["Digits on a line rise.", "Dots differ"]),
        ("A ? stands for a digit. The mean is 3.5 here.", ["A ? stands for a digit.", "The mean is 3.5 here."]),
        ("\n-----\n \n", []),
    ],
)
def test_splitting(text, expected):
    assert bodies(text) == expected


def test_a_heading_covers_its_paragraph():
    first, second, third = split_sentences("Long Hops: Hop twice. Then rest.\nNo label here.")
    assert (first.text, first.body, first.heading) == ("Long Hops: Hop twice.", "Hop twice.", "Long Hops")
    assert (second.text, second.heading, second.paragraph) == ("Then rest.", "Long Hops", first.paragraph)
    assert third.heading == ""


def test_a_heading_on_its_own_line_joins_the_next():
    (sentence,) = split_sentences("Hops:\nHop twice.")
    assert (sentence.heading, sentence.body) == ("Hops", "Hop twice.")


def test_a_heading_with_nothing_under_it_is_kept():
    first, second = split_sentences("Rules:\nHops: Hop twice.")
    assert (first.text, first.body, second.heading) == ("Rules:", "", "Hops")


@pytest.mark.parametrize("text", ["Usual rules apply: fill the grid.", "Ratio 1:2 holds.", "For example: 1 and 2."])
def test_a_colon_within_a_sentence_makes_no_heading(text):
    assert [(sentence.heading, sentence.body) for sentence in split_sentences(text)] == [("", text)]


def test_a_heading_needs_no_line_break_before_it_but_a_note_is_none():
    sentences = split_sentences("Zigzags: They rise. Note: Some are long. Wobbles: They fall.")
    assert [(each.heading, each.paragraph) for each in sentences] == [("Zigzags", 0), ("Zigzags", 0), ("Wobbles", 1)]
