import re

import pytest
from prose_scenes import arrow, circles, dot, letter, line, read, reasons, rules

from padcheck.converter.reading.grammar import key_words, notation, remarks
from padcheck.converter.reading.grammar.clauses import Before, Clauses
from padcheck.converter.reading.grammar.words import tokens_of

LOOSE = "The circled cell holds what the cells on the arrow that comes out of it add up to."
ARROW = arrow("r1c1", "r1c2 r1c3")


def test_a_rule_that_is_told_by_its_key_words_is_listed():
    ledger = read(LOOSE, ARROW)
    assert rules(ledger) == ["arrow r1c2 r1c3 bulb=[r1c1]"]
    assert [item.words for item in ledger.passed_over] == [LOOSE.removeprefix("The ").rstrip(".")]


@pytest.mark.parametrize("lenient", [LOOSE, "Arrows sum to their circles. The wombat has gone to bed."])
def test_leniency_counts_only_if_nothing_else_is_left(lenient):
    assert reasons(read(lenient, ARROW)) == []
    assert len(reasons(read(f"{lenient} Each row holds two wombats.", ARROW))) == 2


def test_chatter_alone_is_no_rules_text():
    assert reasons(read("The wombat has gone to bed."))


def test_a_nickname_means_the_signs_that_have_no_other_rule():
    text = "White dots join consecutive digits. Cells joined by a pumpkin sum to 7."
    white, pumpkin = dot("r1c1 r1c2", "white"), letter("r2c1 r2c2", "🎃")
    assert rules(read(text, white, pumpkin)) == ["difference r1c1 r1c2 difference=1", "pair_sum r2c1 r2c2 sum=7"]
    assert reasons(read(text, white))
    assert reasons(read(text, white, pumpkin, letter("r3c1 r3c2", "🦇")))


def test_a_coloured_nickname_is_a_line_if_there_is_one():
    text = "Digits on a red cherry are odd."
    assert rules(read(text, *circles("r5c5", "red"))) == ["odd r5c5"]
    assert rules(read(text, line("r1c1 r1c2", "red"))) == ["odd r1c1 r1c2"]


def test_circles_are_those_of_the_arrows_where_there_are_no_others():
    text = "Arrows sum to their circles. Circles hold odd digits."
    assert "odd r1c1" in rules(read(text, ARROW))
    assert "odd r5c5" in rules(read(text, ARROW, *circles("r5c5")))


def test_lines_may_have_two_named_rules_if_the_text_says_so():
    spelled_out = "Neighbours on a whisper differ by 2 or more. Palindromes read the same both ways."
    marks = [line("r1c1 r2c2 r3c3 r4c4 r5c5")]
    assert reasons(read(spelled_out, *marks))
    assert len(rules(read(f"All lines are both whispers and palindromes. {spelled_out}", *marks))) == 2


def test_every_usual_rule_is_a_sentence_that_the_grammar_reads():
    for usual in (usual for family in key_words._usual_rules() for usual in family):
        assert len(Clauses(tokens_of(usual.rule.format(3, 9))).read(Before())) == 1, usual.rule


def test_the_data_files_name_only_words_that_can_arise():
    heads = {line.partition(":")[0].partition("=")[0] for line in notation.read_lines("vocabulary.txt")}
    made = heads | {"UNKNOWN", "ABBREVIATION", "SIZE", "CELLNAME", "DIGITS", "EMOJI", "FILL", "MARKS", "N"}
    patterns = " ".join(
        [
            *key_words._named().values(),
            *(each for f in key_words._usual_rules() for g in f for each in g.needs + g.bars + g.allows),
        ]
    )
    sorts = {line.partition(":")[0] for line in notation.read_lines("remarks.txt")}
    assert set(re.findall(r"\b[A-Z]+\b", patterns)).union(*map(remarks._sort, sorts)) - made == set()
    assert set(re.findall(r"(?<!')\b[a-z_]{2,}\b", patterns)) <= set(key_words._named())
    entries = set(re.findall(r"'(\w+)", patterns)) - {"all_marks", "inherited"}
    spelled = {entry: [token.word for token in tokens_of(entry.replace("_", " "))] for entry in entries}
    assert {entry for entry, tokens in spelled.items() if tokens != [entry]} == set()
