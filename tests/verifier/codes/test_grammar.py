"""The grammar's files are read lazily, so a misspelt name would show only in the instruction that needs it."""

import re

import pytest

from padcheck.verifier.codes.words import STAGES, lexing
from padcheck.verifier.codes.words.matching import rules
from padcheck.verifier.codes.words.tokens import MEANINGS
from padcheck.verifier.codes.words.vocabulary import LANGUAGES, vocabulary_of

TEXT = re.sub(r'"[^"]*"', "", " ".join(rules().values()))
NAMES = set(re.findall(r"(?<![\w:=])(?<!:[-@])(?<!:-@)[a-z_]+\b(?!=)", TEXT))


def test_each_name_is_a_rule_or_a_meaning_and_each_of_those_is_used():
    assert NAMES | set(STAGES) == {*rules(), *MEANINGS, "nothing"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_grammar_reads_each_kind_of_word(language):
    kinds = {kind.partition(":")[0] for head in vocabulary_of(language).values() for kind in head.split()}
    assert kinds - set(re.findall("[A-Z_]+", TEXT)) == {"+", "UNKNOWN"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_phrase_holds_a_filler_or_a_capital(language):
    vocabulary = vocabulary_of(language)
    assert [phrase for phrase in vocabulary if lexing.fold(phrase) != phrase.replace("'", " ")] == []
    assert [
        phrase for phrase in vocabulary for word in phrase.split()[1:] if "FILLER" in vocabulary.get(word, "")
    ] == []
