"""A usual rule in a wording that the grammar lacks, told by its key words and their order. key_words.txt lists them."""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from padcheck.converter.reading.grammar.clauses import Before, Clauses
from padcheck.converter.reading.grammar.matching import Matcher
from padcheck.converter.reading.grammar.names import NOUNS
from padcheck.converter.reading.grammar.notation import read_lines, split_outside_brackets
from padcheck.converter.reading.grammar.passed_over import span_of
from padcheck.converter.reading.grammar.subjects import Topic, same_marks
from padcheck.converter.reading.grammar.words import respellings, tokens_of
from padcheck.converter.reading.statement import Statement, Subject, Token

_ITEM = re.compile(r"\.\.| \| |[()|?*+^$]|[\w']+")
_SIGNS = {"..": r"(?:\S+ )*?", "N": r"(?:,NUMBER,(\d+),\S* )", " | ": "|", "(": "(?:", "^": "^", "$": "$"}
_CHOICE = re.compile(r"(?<![\w'|])[\w']+(?:\|[\w'$]+)+")
_LONGEST_NICKNAME = 3
_MOST_SPARE = 3
_BEFORE_A_NICKNAME = frozenset({"COLOUR", "IN", "BY", "WITH", "OF", "EACH", "HOWMANY", "JOIN"})
_PREPOSITIONS = frozenset({"IN", "OF", "WITH", "BY", "FROM"})
# These pick some of the marks, in a way that a loose reading cannot be trusted with.
_PICKING = frozenset({"other", "bare"})


class _UsualRule(NamedTuple):
    nouns: tuple[str, ...]
    rule: str
    needs: tuple[str, ...] = ()
    bars: tuple[str, ...] = ("never",)
    allows: tuple[str, ...] = ("small",)


def rule_by_key_words(words: Sequence[Token], context: Topic) -> Statement | None:
    """The one usual rule that these words can be. Without marks of their own, they are about those of the context."""
    clause = _Clause(words, context)
    found: dict[str, Statement] = {}
    for family in _usual_rules():
        for usual in family:
            if statement := clause.read_as(usual):
                found[usual.rule] = statement
                break
    return next(iter(found.values())) if len(found) == 1 else None


class _About(NamedTuple):
    """The words as a text in which the marks are one word, and which marks those are."""

    text: str
    subjects: Topic
    facts: tuple[Token, ...] = ()


class _Clause:
    def __init__(self, words: Sequence[Token], context: Topic) -> None:
        self._words = words
        self._context = context
        self._spelled = [_spelled(word, after) for word, after in zip(words, [*words[1:], Token("")], strict=True)]
        self._about: dict[tuple[str, ...], _About | None] = {}

    def read_as(self, usual: _UsualRule) -> Statement | None:
        if usual.nouns not in self._about:
            self._about[usual.nouns] = self._with_marks(usual.nouns)
        if (about := self._about[usual.nouns]) is None:
            return None
        numbers: list[str] = []
        for need in usual.needs:
            if not (match := _pattern(need).search(about.text)):
                return None
            numbers = numbers or list(filter(None, match.groups()))
        if any(_pattern(bar).search(about.text) for bar in usual.bars) or not _is_covered(about.text, usual.allows):
            return None
        if not (rule := Clauses(tokens_of(usual.rule.format(*numbers))).read(Before())):
            return None
        facts = (*rule[0].facts, *about.facts, Token("passed", span_of(self._words)), Token("lenient", True))
        return Statement(rule[0].predicate, about.subjects, facts)

    @cached_property
    def _marks(self) -> list[tuple[int, int, Topic]]:
        """Each place where marks are named. The longest phrase may be a false one, as in "cells on an X sum to 10"."""
        words, found = self._words, []
        matcher = Matcher(words)
        for at, word in enumerate(words):
            end, facts = matcher.longest("marks", at) or (at, ())
            if any(each.concept in (*NOUNS, "NAME", "COLOUR", "COLOURED") for each in words[at:end]):
                found += [(at, end, fact.value) for fact in facts if fact.concept == "SUBJECT"]
            found += [(at, at + 1, (Subject(word.concept),))] if word.concept in NOUNS else []
        return found

    def _with_marks(self, nouns: tuple[str, ...]) -> _About | None:
        places = [place for place in self._marks if all(each.noun in nouns for each in place[2])]
        places = places or (_nicknames(self._words, nouns[0]) if "?" in nouns else [])
        is_nicknamed = any(word.concept == "UNKNOWN" for start, end, _ in places for word in self._words[start:end])
        spelled: list[str] = []
        subjects: Topic | None = ()
        done = 0
        for start, end, named in places:
            if start >= done:
                is_all = any("all" in each.styles for each in named)
                if (
                    start
                    and self._words[start].concept == "UNKNOWN"
                    and self._words[start - 1].concept in ("DIGIT", "CELL")
                ):
                    # In "digits off green lines", the new word is no nickname.
                    return None
                spelled += [*self._spelled[done:start], ",MARKS,named,all_marks, " if is_all else ",MARKS,named, "]
                subjects, done = same_marks(subjects, named) if subjects else named, end
            if subjects is None or any(not _PICKING.isdisjoint(each.styles) for each in subjects):
                return None
        text = "".join([*spelled, *self._spelled[done:]])
        if subjects:
            return _About(text, subjects, (Token("nicknamed", True),) if is_nicknamed else ())
        if self._context and all(each.noun in nouns for each in self._context):
            return _About(",MARKS,inherited, " + text, self._context, (Token("inherited", True),))
        is_outside = "OUTSIDE" in nouns and any(word.concept in ("OUTSIDE", "CLUE", "ARROW") for word in self._words)
        return _About(text, ()) if "-" in nouns else _About(text, (Subject("OUTSIDE"),)) if is_outside else None


def _nicknames(words: Sequence[Token], noun: str) -> list[tuple[int, int, Topic]]:
    """The setter's own word for the marks, if the clause has no other new word: "cells joined by a pumpkin"."""
    runs = [
        list(run) for is_new, run in groupby(range(len(words)), lambda at: words[at].concept == "UNKNOWN") if is_new
    ]
    names = {tuple(words[at].word.removesuffix("s") for at in run) for run in runs}
    if len(names) != 1 or len(runs[0]) > _LONGEST_NICKNAME:
        return []
    places: list[tuple[int, int, Topic]] = []
    for first, last in ((run[0], run[-1]) for run in runs):
        before, after = (words[at].concept if 0 <= at < len(words) else "" for at in (first - 1, last + 1))
        if after in ("DIGIT", "CELL") or before not in _BEFORE_A_NICKNAME:
            return []
        colours = (words[first - 1].value,) if before == "COLOUR" else ()
        places.append((first - len(colours), last + 1, (Subject(noun, colours),)))
    return places


def _spelled(word: Token, after: Token) -> str:
    """All that a word can count as, between commas. A list of digits is spelled as one number."""
    if word.concept == "DIGITS":
        return f",DIGITS,{''.join(map(str, word.value))}, "
    meanings = [word, *(respellings(word.word) if word.concept == "UNKNOWN" else ())]
    if word.concept == "UNKNOWN" and word.word.endswith(("ed", "ing")) and after.concept in _PREPOSITIONS:
        # As in "digits nestling on a line". Anywhere else, a new word may be what makes the rule another.
        meanings.append(Token("PLACE"))
    return "".join(f",{each.concept},{each.word.replace(',', '')}" for each in meanings) + ", "


def _is_covered(text: str, allowed: Sequence[str]) -> bool:
    patterns = [_pattern(each) for options in allowed for each in _options(options)]
    covered = spare = 0
    for start in (word.start() for word in re.finditer(r"\S+", text)):
        covered = max([covered, *(match.end() for each in patterns if (match := each.match(text, start)))])
        if covered <= start:
            spare += 1
            if spare > _MOST_SPARE or not _pattern("spare").match(text, start):
                return False
    return True


@cache
def _options(pattern: str) -> list[str]:
    """Each choice by itself, so that a short one does not hide a longer."""
    if pattern in _named():
        return _options(_named()[pattern])
    options = split_outside_brackets(pattern, " | ")
    return [each for option in options for each in _options(option)] if options[1:] else options


@cache
def _pattern(notation: str) -> re.Pattern[str]:
    return re.compile(_translated(notation))


def _translated(notation: str) -> str:
    grouped = _CHOICE.sub(r"(\g<0>)", notation)
    return "".join(_SIGNS.get(item) or _item(item) for item in _ITEM.findall(grouped))


def _item(item: str) -> str:
    if item == "_":
        return rf"(?:(?=\S*,(?:{_small_words()}),)\S+ )*?"
    if item in _named():
        return f"(?:{_translated(_named()[item])})"
    return item if item in ")|?*+" else rf"(?:(?<!\S)(?=\S*,{item.lstrip(chr(39))},)\S+ )"


@cache
def _small_words() -> str:
    return "|".join(["ALL", *(each.lstrip("'") for each in _options("small") if " " not in each and each != "MARKS")])


@cache
def _lines() -> list[str]:
    return "\n".join(read_lines("key_words.txt")).replace("\n    ", " ").split("\n")


@cache
def _named() -> dict[str, str]:
    return dict(line.split(" = ") for line in _lines() if " = " in line)


@cache
def _usual_rules() -> list[list[_UsualRule]]:
    """Each rule, after its variants."""
    families: list[list[_UsualRule]] = []
    for line in (line for line in _lines() if " = " not in line):
        if line[0] == " ":
            nouns, rule, *lists = families[-1][0]
            longer = ((*each, line[4:]) if sign == line[2] else each for sign, each in zip("+-~", lists, strict=True))
            families[-1][0] = _UsualRule(nouns, rule, *longer)
            continue
        listed, _, rule = line.removeprefix("& ").partition(" | ")
        if line[0] == "&":
            families[-1].insert(0, families[-1][-1]._replace(rule=rule))
        else:
            families.append([_UsualRule(tuple(listed.split()), rule)])
    return families
