"""Headings and titles. They name the marks of their paragraph, and may say nothing that the paragraph does not."""

from collections.abc import Sequence
from typing import NamedTuple

from padcheck.converter.reading.grammar.denials import denial_in
from padcheck.converter.reading.grammar.matching import Matcher
from padcheck.converter.reading.grammar.passed_over import Span, changes_a_rule, is_echoed, is_rule_word
from padcheck.converter.reading.statement import Subject, Token

# They say what sort of text follows, and nothing of any rule.
_PLAIN = frozenset(
    {"COMMA", "BREAK", "COLON", "SLASH", "OPEN", "CLOSE", "AND", "WITH", "OF", "RULES", "APPLY", "NORMAL", "SUDOKU"}
    | {"CLUE", "DIGIT", "CELL", "PAIR", "SYMBOL", "SET", "GRID", "SIZE", "FOG", "CHAOS"}
)
# These narrow or turn round what follows, whatever the paragraph says.
_NARROWING = frozenset(
    {"NOT", "NON", "OR", "EITHER", "EXCEPT", "IF", "ONLY", "SOME", "MAY", "CELLNAME", "INCORRECT", "DIVIDE"}
)
# "Row 5:" or "Diagonal:" would narrow a rule that does not speak of it.
_PLACES = ("ROW", "COLUMN", "DIAGONAL")
_KROPKI = (("white",), ("black",))


class Heading(NamedTuple):
    """`unread` is a word of the rules that the paragraph does not explain."""

    subjects: tuple[Subject, ...] = ()
    named: tuple[Subject, ...] = ()
    passed: tuple[Span, ...] = ()
    unread: Token | None = None

    @property
    def context(self) -> tuple[Subject, ...]:
        return self.subjects if len(self.subjects) == 1 and self.subjects[0].noun != "RULE" else ()


def read_heading(words: Sequence[Token], paragraph: Sequence[Token]) -> Heading:
    """`paragraph` holds the words below the heading."""
    spoken = [word for word in words if word.concept not in ("OPEN", "CLOSE", "COMMA")]
    matcher = Matcher(spoken)
    subjects: list[Subject] = []
    others: list[Token] = []
    passed: list[Span] = []
    at = 0
    while at < len(spoken):
        end, facts = matcher.longest("rule_name", at) or (at + 1, ())
        subjects += [subject for fact in facts if fact.concept == "SUBJECT" for subject in fact.value]
        passed += [fact.value for fact in facts if fact.concept == "passed"]
        others += [] if facts else [spoken[at]]
        at = end

    colours = tuple(word.value for word in others if word.concept == "COLOUR")
    if len(colours) == 1 and len(subjects) <= 1:
        subject = subjects[0] if subjects else Subject("DOT" if colours in _KROPKI else "LINE")
        subjects = [subject.with_details_of(Subject("", colours))]
        others = [word for word in others if word.concept != "COLOUR"]
    others = [word for word in others if word.concept not in _PLAIN and word.word not in ("dynamic", "=")]
    unechoed = [word for word in others if word.concept in _NARROWING or not is_echoed(word, paragraph)]
    places = (word for word in spoken if word.concept in _PLACES and not is_echoed(word, paragraph))
    unread = changes_a_rule(unechoed) or next(filter(_bears_on_rules, unechoed), None) or next(places, None)
    # A nickname is passed over, so "dishonest cages" would be plain ones.
    unread = unread or denial_in(spoken)
    titled = [word for word in others if word in unechoed or word.concept == "UNKNOWN"]
    passed += [(word.start, word.end) for word in titled]
    return Heading(tuple(subjects), tuple(subject for subject in subjects if subject.names), tuple(passed), unread)


def _bears_on_rules(word: Token) -> bool:
    return is_rule_word(word) or word.concept in _NARROWING
