"""Every word of a text is read, listed as passed over, or named as not understood."""

import pytest
from prose_scenes import cage, dot, letter, line, read, reasons, rules, thermo

PATH = "r1c1 r1c2 r1c3 r1c4"
GREEN = line(PATH, "green")
WHISPERS = "Adjacent digits on a green line differ by at least 5"
WHISPER = f"whisper {PATH} difference=5"


@pytest.mark.parametrize(
    ("text", "passed"),
    [
        (f"{WHISPERS}.", []),
        (f"{WHISPERS} (e.g. 1 and 7).", ["e.g. 1 and 7"]),
        (f"{WHISPERS}. Good luck, Ferdinand!", ["Good luck, Ferdinand"]),
        (f"{WHISPERS} 🎄", ["🎄"]),
        (f"Wobbly lines: {WHISPERS}.", ["Wobbly"]),
        (f"Arrows: {WHISPERS}.", ["Arrows"]),
        (f"{WHISPERS}.\nSolution code: row 1, then column 2.", []),
        (f"{WHISPERS}.\nSolution code: the digits on the green line", ["the digits on the green line"]),
        (f"Evergreens\n{WHISPERS}.", ["Evergreens"]),
    ],
)
def test_words_that_are_no_part_of_a_rule_are_listed(text, passed):
    ledger = read(text, GREEN)
    assert rules(ledger) == [WHISPER]
    assert [each.words.rstrip("!") for each in ledger.passed_over] == passed


@pytest.mark.parametrize(
    "twist",
    [
        "Sorry, one of them is lying.",
        "Good luck, and mind the diagonal!",
        "Thanks to Ada, digits count double.",
        "Have fun, but not all lines obey.",
        "For example, 1 and 7 differ by 6 mod 4.",
        "Solution code: row 1.\nSome of the lines are lying.",
        "Solution code: row 1. Digits on the diagonal are doubled.",
    ],
)
@pytest.mark.parametrize("joint", [" ", "\n", "\n\n"])
def test_a_word_of_the_rules_is_never_passed_over(twist, joint):
    assert reasons(read(f"{WHISPERS}.{joint}{twist}", GREEN))


@pytest.mark.parametrize(
    "text",
    [
        "Non-adjacent digits on a green line differ by at least 5.",
        f"{WHISPERS} (except once).",
        f"{WHISPERS} (mod 9).",
        f"Lying whispers: {WHISPERS}.",
        f"Anti-knight: {WHISPERS}.",
        f"Renban: {WHISPERS}.",
    ],
)
def test_a_twist_beside_a_usual_rule_leaves_the_rule_unread(text):
    ledger = read(text, GREEN)
    assert reasons(ledger)
    assert WHISPER not in map(str, ledger.constraints)


@pytest.mark.parametrize(
    "text",
    [
        "The green line is a renban and a whisper.",
        "The green line is both a whisper and a renban.",
        "The green line is a renban. It is also a whisper.",
        "Green lines are renban whispers.",
    ],
)
def test_two_names_on_one_line_give_both_rules(text):
    assert rules(read(text, GREEN)) == [f"renban {PATH}", WHISPER]


@pytest.mark.parametrize(("green", "purple"), ["🟢🟣", "💚💜"])
def test_a_coloured_emoji_names_a_colour(green, purple):
    text = f"{green} lines are whispers. {purple} lines are renbans. Have fun 💙"
    assert rules(read(text, GREEN, line("r5c1 r5c2", "purple"))) == ["renban r5c1 r5c2", WHISPER]


def test_a_rule_on_lines_in_a_paragraph_of_its_own_is_about_all_of_them():
    text = "Green lines are whispers.\n\nGrey lines are palindromes.\n\nEach line sums to 20."
    found = rules(read(text, GREEN, line("r5c1 r5c2 r6c3 r6c4")))
    assert [rule for rule in found if "sum=20" in rule] == [
        f"sum_cage {PATH} sum=20",
        "sum_cage r5c1 r5c2 r6c3 r6c4 sum=20",
    ]


@pytest.mark.parametrize(
    "which", ["the unmarked diagonal", "the other diagonal", "the diagonal from bottom left to top right"]
)
def test_a_diagonal_that_is_not_drawn_is_not_taken_for_the_one_that_is(which):
    falling = line(" ".join(f"r{n}c{n}" for n in range(1, 10)), shape="diagonal")
    assert rules(read("Digits do not repeat on the diagonal from top left to bottom right.", falling))
    assert reasons(read(f"Digits do not repeat on {which}.", falling))


def test_a_title_is_not_explained_by_a_rule_on_other_marks():
    assert reasons(read("Sudoku X\nDigits do not repeat in a cage.", cage("r1c1 r1c2")))


def test_a_remark_stays_in_its_own_paragraph():
    marks = dot("r1c1 r1c2", "white"), letter("r3c1 r3c2", "X")
    text = "Dots: Digits joined by a white dot are consecutive.\n\nXs: Digits joined by an X sum to 10. All are given."
    assert [rule.split()[0] for rule in rules(read(text, *marks))] == ["difference", "negative_sum", "pair_sum"]


@pytest.mark.parametrize(
    "text",
    [
        "Any 4 adjacent digits on a green line have different remainders modulo 4.",
        "Green lines are modular lines (mod 4).",
    ],
)
def test_a_stated_modulus_is_used(text):
    assert rules(read(text, GREEN)) == [f"modular {PATH} modulus=4"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [("Wombats dig burrows.", "--ignore-sentence"), ("Digits in a cage sum to its wombat.", "--rules-text")],
)
def test_a_reason_says_what_to_do_next(text, advice):
    (reason,) = [each.reason for each in read(text, cage("r1c1 r1c2", "5")).unrecognized() if each.type == "sentence"]
    assert advice in reason


def guessed(ledger):
    return [[sorted(map(str, reading)) for reading in guess.readings] for guess in ledger.guesses]


def test_a_sentence_that_is_not_read_gives_a_guess_and_no_constraint():
    ledger = read("On the thermometers the mercury wobbles on some days, and digits increase.", thermo(PATH))
    assert reasons(ledger)
    assert [each for each in ledger.constraints if each.kind != "region"] == []
    assert guessed(ledger) == [[[f"thermometer {PATH}"]]]


def test_a_sentence_that_speaks_of_lies_gives_no_guess():
    assert guessed(read("One thermometer is lying, and its digits do not increase.", thermo(PATH, "red"))) == []


@pytest.mark.parametrize("text", ["Es gelten die üblichen Regeln.", "Normal sudoku rules apply."])
def test_marks_that_nothing_explains_may_have_their_usual_meaning(text):
    ledger = read(text, line("r5c1 r5c2", "purple"), GREEN)
    assert guessed(ledger) == [[["renban r5c1 r5c2"]], [[WHISPER]]]
    assert [guess.sentence for guess in ledger.guesses] == ["purple line at r5c1 r5c2", f"green line at {PATH}"]
    assert WHISPER not in map(str, ledger.constraints)


def test_a_sentence_with_two_readings_gives_both():
    ledger = read("Adjacent digits in a 1:2 ratio are separated by a black dot.", dot("r1c1 r1c2", "black"))
    marked = "ratio r1c1 r1c2 ratio=2"
    assert reasons(ledger) == ["it is unclear whether all such pairs are marked"]
    assert guessed(ledger) == [[[marked], ["negative_ratio ratio=2 marked=[[r1c1,r1c2]]", marked]]]


def test_guesses_are_not_made_until_they_are_asked_for(monkeypatch):
    monkeypatch.setattr("padcheck.converter.reading.guesses.guesses", lambda *_: 1 / 0)
    ledger = read("Thermometers wobble.", thermo(PATH))
    with pytest.raises(ZeroDivisionError):
        list(ledger.guesses)
