"""A slip in a data file would only make its wording dead, so nothing else would notice."""

from functools import cache

from wordings import wordings

from padcheck.converter.reading.binding.bind import BINDERS
from padcheck.converter.reading.formulas.words import retagged
from padcheck.converter.reading.grammar import clauses, guess_patterns, matching, meanings, notation
from padcheck.converter.reading.grammar.names import NOUNS, name_entry
from padcheck.converter.reading.grammar.parse import definition_of, parse_text
from padcheck.converter.reading.grammar.words import tokens_of
from padcheck.converter.reading.prose import ROLES
from padcheck.converter.reading.sentences import split_sentences

VOCABULARY = [line.split(": ") for line in notation.read_lines("vocabulary.txt") if not line.startswith("COLON")]
UNLISTED = {"COLON", "UNKNOWN", "ABBREVIATION", "SIZE", "CELLNAME", "DIGITS", "EMOJI", *NOUNS, "PART", "MARKS"}
RETAGGED = {"KIND", "MODIFIER"}
# Phrases that are asked for by name, and those that only list the subjects of a predicate.
ENTRIES = ["rule_names", "figure", "any_group", "any_mark", "with_clue", "in_one_cell"]
ENTRIES += [*(f"({pattern.phrase})" for pattern in guess_patterns._patterns())]


@cache
def reachable():
    """Every wording and atom that some clause leads to."""
    found, atoms = [], set()
    waiting = [*notation.clause_wordings(), *notation.formula_wordings(), notation.Alternative(" ".join(ENTRIES), 0)]
    while waiting:
        found.append(waiting.pop())
        for atom in {step.atom for step in found[-1].steps} - atoms - {notation.VERB}:
            atoms.add(atom)
            waiting += [] if notation.terminals(atom) else notation.alternatives(atom)
    return found, atoms


def offered():
    return {option for atom in reachable()[1] for option in notation.terminals(atom) or ()}


def test_every_concept_that_is_asked_for_can_arise():
    made = {head.partition("=")[0] for head, _ in VOCABULARY} | UNLISTED | RETAGGED
    assert set(filter(str.isupper, offered())) - made == set()


def test_every_word_that_is_asked_for_can_arise():
    words = {option for option in offered() if not option.isupper()} - {"plural", "the_route", "made_double", "s_cell"}

    def arises(word):
        tokens = tokens_of(word.replace("_", " "))
        return [word] in (
            [each.word for each in tokens],
            [each.word for each in retagged(tokens, [], has_islands=True)],
        )

    assert {word for word in words if not arises(word)} == set()


def test_no_phrase_can_be_empty_unless_it_is_optional():
    """A phrase matches at least one word."""

    def can_be_empty(atom):
        is_phrase = atom != notation.VERB and not notation.terminals(atom)
        return is_phrase and any(all(step.optional for step in each.steps) for each in notation.alternatives(atom))

    needed = {step.atom for wording in reachable()[0] for step in wording.steps if not step.optional}
    assert {atom for atom in needed if atom.isidentifier() and can_be_empty(atom)} == set()


def test_every_phrase_is_used():
    used = {atom.partition("{")[0] for atom in reachable()[1]}
    own, of_formulas = set(notation._grammar().phrases), set(notation._formula_grammar().phrases)
    assert (own | of_formulas) - used == set()
    assert own & of_formulas == set()


def test_no_word_has_two_concepts():
    words = [word for _, listed in VOCABULARY for word in listed.split()]
    assert sorted(word for word in set(words) if words.count(word) > 1) == []


def test_phrases_and_meanings_match():
    assert {each.meaning for each in reachable()[0] if "$" not in each.meaning} - {""} == set(meanings._MEANINGS)


def test_every_predicate_has_a_binder_or_a_role():
    predicates = {wording.block.predicate for wording in notation.clause_wordings()}
    assert predicates - set(ROLES) - {"unclear"} == set(BINDERS) - {"formula", "labelled_formula"}


def test_every_name_is_defined_in_words_that_the_grammar_reads():
    for name in {head.partition("=")[2] for head, _ in VOCABULARY if head.startswith("NAME=")}:
        predicates = {statement.predicate for statement in definition_of(name)}
        assert predicates <= set(BINDERS)
        assert bool(predicates) == bool(name_entry(name).definition)


def test_leaving_out_the_wordings_that_cannot_fit_changes_no_reading(monkeypatch):
    sentences = [sentence for sentence, _, _ in wordings("wordings.txt")][::4]

    def readings():
        return [[each.statements for each in parse_text(split_sentences(sentence))] for sentence in sentences]

    monkeypatch.setattr(matching, "_CLAUSES_BEFORE_NEEDS", -1)
    matching._clauses.cache_clear()
    pruned = readings()
    matching._clauses.cache_clear()
    monkeypatch.setattr(clauses, "nouns_among", lambda words, context: NOUNS | {"PART", "MARKS"})
    monkeypatch.setattr(matching.Needs, "met_by", lambda needs, words: -1)
    assert readings() == pruned
    matching._clauses.cache_clear()
