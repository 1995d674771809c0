"""Phrases to one statement, by the wordings of clauses.txt and remarks.txt."""

import re
from functools import cache
from typing import NamedTuple

from padcheck.converter.recognize.grammar.meanings import subject_of
from padcheck.converter.recognize.grammar.names import NAME_OF_NOUN
from padcheck.converter.recognize.grammar.notation import read_lines
from padcheck.converter.recognize.statement import Statement, Subject, Token

_CONCEPT = re.compile(r"(?<![-A-Z])[A-Z]+")
_LOGIC = frozenset({"EXCEPT", "HEDGE", "EITHER"})
_CONJUNCTIONS = frozenset({"AND", "OR", "SLASH", "COMMA"})
_BETWEEN_LISTED = _CONJUNCTIONS | {"IN", "BY", "EACH", "BOTH", "EITHER"}
# A setter who has said "thermometer" may go on to say "the line".
_ALSO_CALLED = {
    "THERMO": "LINE",
    "ARROW": "LINE",
    "DIAGONAL": "LINE",
    "DOT": "CIRCLE",
    "CAGE": "FILL",
    "PART": "FILL",
}

_Part = list[str]
"""A concept, and perhaps the one word that it must be."""


class _Wording(NamedTuple):
    """`spare` concepts may be left over once the needs are met; `known` are all that can have a place."""

    predicate: str
    nouns: frozenset[str]
    needs: str
    spare: frozenset[str]
    known: frozenset[str]
    first_need: list[str]
    name: str


class _Clauses(NamedTuple):
    wordings: list[_Wording]
    glue: frozenset[str]
    single: frozenset[str]


def statement_of(tokens: list[Token], context: tuple[Subject, ...]) -> Statement | None:
    """The statement that accounts for every token. One with no subject of its own is about the context."""
    wordings, glue, single = _clauses()
    concepts = {token.concept for token in tokens}
    if any(sum(token.concept == name for token in tokens) > 1 for name in concepts & single):
        return None
    knowing, needing = -1, 0
    for concept in concepts:
        knowing &= -1 if concept in glue else _wordings_that_know(concept)
        needing |= _wordings_that_open_with(concept)
    candidates = knowing & needing
    while candidates:
        if statement := _fitted(wordings[(candidates & -candidates).bit_length() - 1], tokens, concepts, context):
            return statement
        candidates &= candidates - 1
    return None


@cache
def _wordings_that_know(concept: str) -> int:
    """One bit for each wording, the first lowest."""
    return sum(1 << index for index, wording in enumerate(_clauses().wordings) if concept in wording.known)


@cache
def _wordings_that_open_with(concept: str) -> int:
    return sum(1 << index for index, wording in enumerate(_clauses().wordings) if concept in wording.first_need)


def leftovers(tokens: list[Token]) -> list[Token]:
    """The tokens for which the nearest wording has no place, and those that hedge."""
    wordings, glue, _ = _clauses()
    concepts = {token.concept for token in tokens}
    content = concepts - glue

    def nearness(wording: _Wording) -> tuple[int, int]:
        core = content.intersection(_CONCEPT.findall(wording.needs)) - _LOGIC
        return len(core) + bool(content & wording.nouns), len(content & wording.known)

    opened = (wording for wording in wordings if not concepts.isdisjoint(wording.first_need))
    nearest = max((wording for wording in opened if _could_fit(wording, concepts)), key=nearness, default=None)
    spare = content - nearest.known if nearest else set()
    return [token for token in tokens if token.concept in spare or token.concept in _LOGIC]


@cache
def _clauses() -> _Clauses:
    lines, abbreviations = read_lines("clauses.txt", "remarks.txt")
    glue, single, strict = (frozenset(abbreviations[name].split()) for name in ("glue", "single", "strict"))
    wordings, predicate, name, nouns, shared = [], "", "", frozenset[str](), list[str]()
    for line in lines:
        if line[0] == "[":
            predicate, _, listed = line[1:].partition("]")
            listed, _, name = listed.partition("=")
            nouns, shared = frozenset(listed.split()), []
        elif line[0] == "~":
            shared += line[1:].split()
        else:
            needs, _, allowed = line.partition("~")
            concepts = _CONCEPT.findall(needs)
            spare = frozenset(concepts).difference(strict).union(shared, allowed.split())
            known = spare.union(concepts, nouns, _CONJUNCTIONS, _CONCEPT.findall(" ".join([allowed, *shared])))
            wordings.append(_Wording(predicate, nouns, needs, spare, known, _CONCEPT.findall(needs.split()[0]), name))
    return _Clauses(wordings, glue, single)


@cache
def _needs(text: str) -> tuple[list[list[list[_Part]]], list[_Part]]:
    """Each need as its alternatives, each of those as its parts; and the parts that are barred."""
    needs = [need.split("|") for need in text.split() if need[0] != "-"]
    barred = [need[1:].split("=") for need in text.split() if need[0] == "-"]
    return [[[part.split("=") for part in option.split("+")] for option in need] for need in needs], barred


def _could_fit(wording: _Wording, concepts: set[str]) -> bool:
    return all(any(option[0][0] in concepts for option in need) for need in _needs(wording.needs)[0])


def _fitted(
    wording: _Wording, tokens: list[Token], concepts: set[str], context: tuple[Subject, ...]
) -> Statement | None:
    if not _could_fit(wording, concepts):
        return None
    needs, barred = _needs(wording.needs)
    if any(_without(tokens, [part]) is not None for part in barred):
        return None
    subjects, others = _subjects(tokens, wording.nouns)
    if subjects is None:
        return None
    if (
        not subjects
        and context
        and "!" not in wording.nouns
        and all(subject.noun in wording.nouns for subject in context)
    ):
        subjects = context
    if not subjects and wording.nouns and "-" not in wording.nouns:
        return None
    if wording.predicate == "named" and not all(each.names or each.noun in NAME_OF_NOUN for each in subjects):
        return None
    if wording.name and not all(wording.name in subject.names for subject in subjects):
        return None
    left: list[Token] | None = others
    for need in needs:
        left = next((rest for option in need if (rest := _without(left or [], option)) is not None), None)
        if left is None:
            return None
    glue = _clauses().glue
    for concept, _, word, _ in left or []:
        if concept not in glue and concept not in wording.spare and f"{concept}={word}" not in wording.spare:
            return None
    return Statement(wording.predicate, subjects, tuple(others))


def _without(tokens: list[Token], parts: list[_Part]) -> list[Token] | None:
    tokens = list(tokens)
    for concept, *word in parts:
        found = next((token for token in tokens if token.concept == concept and word in ([], [token.word])), None)
        if found is None:
            return None
        tokens.remove(found)
    return tokens


def _subjects(tokens: list[Token], nouns: frozenset[str]) -> tuple[tuple[Subject, ...] | None, list[Token]]:
    """The subjects, and the other tokens. Nouns must be listed together or mean the same marks; if not, None."""
    subjects: list[Subject] = []
    others: list[Token] = []
    gap = 0
    for token in tokens:
        if token.concept not in nouns:
            others.append(token)
            continue
        subject, between = subject_of(token), {other.concept for other in others[gap:]}
        if not subjects:
            subjects.append(subject)
        elif between <= _BETWEEN_LISTED and between & _CONJUNCTIONS:
            subjects.append(subject)
            del others[gap:]
        elif merged := _same_marks(subjects[-1], subject):
            subjects[-1] = merged
        else:
            return None, others
        gap = len(others)
    if len(subjects) > 1 and subjects[0].noun == "LINE" and any(token.concept == "BOTH" for token in others):
        return _all_of_them(subjects), others
    return tuple(subjects), others


def _all_of_them(subjects: list[Subject]) -> tuple[Subject, ...]:
    """In "red lines are both whispers and renbans", the second name has the colour of the first."""
    first, *rest = subjects
    if not first.names or any(each.noun != "LINE" or each.colours or not each.names for each in rest):
        return tuple(subjects)
    return (first._replace(names=tuple(name for each in subjects for name in each.names)),)


def _same_marks(first: Subject, second: Subject) -> Subject | None:
    if _ALSO_CALLED.get(second.noun) == first.noun:
        first, second = second, first
    if second.noun not in (first.noun, _ALSO_CALLED.get(first.noun)):
        return None
    if first.colours and second.colours and first.colours != second.colours:
        return None
    return first.with_details_of(second)
