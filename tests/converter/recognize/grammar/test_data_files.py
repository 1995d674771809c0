"""A misspelled concept in a data file would only make its line dead, so nothing else would notice."""

import re

from padcheck.converter.recognize.binding.bind import BINDERS
from padcheck.converter.recognize.grammar.meanings import MEANINGS
from padcheck.converter.recognize.grammar.names import NOUNS, name_entry
from padcheck.converter.recognize.grammar.notation import read_lines
from padcheck.converter.recognize.grammar.parse import definition_of
from padcheck.converter.recognize.prose import ROLES

VOCABULARY = [line.split(": ") for line in read_lines("vocabulary.txt")[0] if not line.startswith("COLON")]
PHRASES = [line.split(" <- ") for line in read_lines("idioms.txt", "phrases.txt")[0]]
CLAUSES = read_lines("clauses.txt", "remarks.txt")[0]
UNLISTED = {"FIRST", "LAST", "COLON", "UNKNOWN", "EMOJI", "SIZE", "CELLNAME", "ABBREVIATION", "GLOSS"}


def concepts_in(lines):
    return set(re.findall("[A-Z]+", " ".join(lines)))


def test_every_concept_that_is_asked_for_can_arise():
    made = concepts_in(head for head, _ in VOCABULARY + PHRASES) | UNLISTED | NOUNS
    assert concepts_in([*(pattern for _, pattern in PHRASES), *CLAUSES]) - made == set()


def test_no_word_has_two_concepts():
    words = [word for _, listed in VOCABULARY for word in listed.split()]
    assert sorted(word for word in set(words) if words.count(word) > 1) == []


def test_phrases_and_meanings_match():
    assert {result.partition(":")[2] for result, _ in PHRASES if ":" in result} == set(MEANINGS)


def test_every_predicate_has_a_binder_or_a_role():
    predicates = {line[1:].partition("]")[0] for line in CLAUSES if line.startswith("[")}
    assert predicates - set(ROLES) == set(BINDERS)


def test_every_name_is_defined_in_words_that_the_grammar_reads():
    names = {head.partition("=")[2] for head, _ in VOCABULARY + PHRASES if head.startswith("NAME=")}
    for name in names:
        predicates = {statement.predicate for statement in definition_of(name)}
        assert predicates <= set(BINDERS)
        assert bool(predicates) == bool(name_entry(name).definition)
