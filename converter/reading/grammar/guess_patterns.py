"""Guesses at a sentence that cannot be read: its clauses that can, the rules it names, and guess_patterns.txt."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from padcheck.converter.reading.grammar.clauses import Before, Clauses
from padcheck.converter.reading.grammar.matching import Facts, Matcher
from padcheck.converter.reading.grammar.names import NAME_OF_NOUN, name_entry
from padcheck.converter.reading.grammar.notation import read_lines
from padcheck.converter.reading.grammar.passed_over import changes_a_rule
from padcheck.converter.reading.statement import Statement, Subject, Token

_MOST_WORDS = 90
# With one of these, a sentence is plainly not the usual rule that its other words suggest.
_TWISTS = frozenset({"PRODUCT", "AVERAGE", "EXCEPT"})
_PART_OF_RULES = frozenset({"DIAGONAL", "DIAGONALLY", "REMAINDER", "NOTALL", "TWICE"})


class _Pattern(NamedTuple):
    phrase: str
    needs: list[frozenset[str]]
    nouns: list[str]
    by_any_name: bool
    gives_way: bool
    guess: str


def guesses_at(words: Sequence[Token], before: Before) -> Iterator[Statement]:
    concepts = {word.concept for word in words}
    plain = [word for word in words if word.concept not in _PART_OF_RULES]
    if len(words) > _MOST_WORDS or changes_a_rule(plain) or ({"TWICE", "SUM"} <= concepts and "DOT" not in concepts):
        return
    if "UNKNOWN" in concepts:
        yield from Clauses([word for word in words if word.concept != "UNKNOWN"]).pieces(before)
    clauses = Clauses(words)
    yield from clauses.pieces(before)
    if _TWISTS.isdisjoint(concepts):
        yield from _by_patterns(clauses.words, before, concepts)


def _by_patterns(words: list[Token], before: Before, concepts: set[str]) -> Iterator[Statement]:
    matcher = Matcher(words)
    marks = [(at, each) for at, facts in matcher.find("marks") for fact in facts for each in _subjects(fact)]
    guessed_at = set()
    for at, subject in marks:
        if subject.names or (subject.noun in NAME_OF_NOUN and "APPLY" in concepts):
            described = _nearest(
                at, [mark for mark in marks if mark[1].colours or mark[1].places], [subject.noun, "PART"]
            )
            own = subject if subject.colours or not described else described.with_details_of(subject)
            yield Statement("named", (own,))
    known = [*marks, *((-_MOST_WORDS, subject) for subject in before.subjects)]
    colours = tuple(word.value for word in words if word.concept == "COLOUR")[:1]
    for pattern in _patterns():
        if any(map(concepts.isdisjoint, pattern.needs)) or (marks and not pattern.nouns and pattern.guess != ":sudoku"):
            continue
        unnamed = Subject(pattern.nouns[0], colours) if pattern.by_any_name and not known else None
        if pattern.nouns and not unnamed and not _nearest(0, known, pattern.nouns):
            continue
        for at, facts in matcher.find(pattern.phrase):
            about = _nearest(at, known, pattern.nouns) or unnamed
            if not (pattern.gives_way and about in guessed_at):
                guessed_at.add(about)
                yield _guess(pattern, about, facts)


def _subjects(fact: Token) -> tuple[Subject, ...]:
    return tuple(fact.value) if fact.concept == "SUBJECT" else ()


def _nearest(at: int, marks: list[tuple[int, Subject]], nouns: list[str]) -> Subject | None:
    """Marks come before what is said of them, more often than after."""
    fitting = [(place > at, abs(at - place), subject) for place, subject in marks if subject.noun in nouns]
    if not fitting:
        return None
    nearest = min(fitting)[2]
    alike = (subject for _, _, subject in sorted(fitting) if subject.noun == nearest.noun and subject.colours)
    return next(alike, nearest)


def _guess(pattern: _Pattern, subject: Subject | None, facts: Facts) -> Statement:
    if pattern.guess[0] == ":":
        facts = tuple(fact for fact in facts if fact.concept not in ("SUBJECT", "verb"))
        return Statement(pattern.guess[1:], (subject._replace(names=()),) if subject else (), facts)
    return Statement("named", ((subject or Subject(name_entry(pattern.guess).noun))._replace(names=(pattern.guess,)),))


@cache
def _patterns() -> list[_Pattern]:
    rows = ([field.strip() for field in line.split(" | ")] for line in read_lines("guess_patterns.txt"))
    return [
        _Pattern(
            phrase,
            [frozenset(need.split("|")) for need in needs.split()],
            nouns.rstrip("?*").split(),
            "?" in nouns,
            "*" in nouns,
            guess,
        )
        for phrase, needs, nouns, guess in rows
    ]
