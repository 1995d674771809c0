"""Text to tokens, by vocabulary.txt."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, takewhile

from padcheck.converter.reading.grammar.meanings import constant
from padcheck.converter.reading.grammar.names import NOUNS
from padcheck.converter.reading.grammar.notation import read_lines
from padcheck.converter.reading.statement import Token
from padcheck.schemas.puzzle.geometry import parse_cell
from padcheck.schemas.reading.words import Phrases, Word, words_of

_RUN_ON = re.compile(r"(?<=[a-z]{4})(?=[A-Z][a-z]{4})")
_SMILEY = re.compile(r"(?<!\S)(?:[:;]-?[)DP]|<3|\^_?\^)(?!\w)")
_PROPORTION = re.compile(r"(?:(?<=\d)|(?<=\b[A-Z])):(?:\d|[A-Z]\b)|(?<=\d ): \d")
_PLURAL = re.compile(r"(?<=[a-z])\(e?s\)")
# These change nothing, except after a "not".
_ALWAYS = frozenset({"always", "invariably", "universally", "consistently", "automatically", "at_all_times"})
# A heart names its colour only in a sentence about marks.
_HEARTS = frozenset("❤🧡💛💚💙💜🤎🖤🤍")
_STUTTERS = frozenset({"BE", "THEY", "IN", "OF", "TO", "AND", "HAVE"})
# Quotes, emphasis, and the marks that only say how an emoji is drawn.
_UNSPOKEN = frozenset("'\"*_`\ufe0f\u200d")
_ONE_VOWEL = str.maketrans("eiou", "aaaa")
_ARTICLES = frozenset({"a", "an", "the"})
_ENDINGS = {"ing": ("", "e", "ed"), "ed": ("", "e"), "es": ("", "ed"), "ies": ("y",), "ied": ("y",), "s": ("ed",)}
_VERBS = frozenset(
    {"HAVE", "PLACE", "SHOW", "JOIN", "SURROUND", "VISIT", "DIVIDE", "OVERLAP", "START", "SUM", "REPEAT"}
    | {"CLEAR", "COVER", "HIDE", "DEDUCED", "SHARE", "POINT", "ALTERNATE"}
)
_SHORTEST_STEM = 4
_LONGEST_NUMBER = 12
_MOST_DIGITS = 36
_LONGEST_ABBREVIATION = 3
_SHORTEST_MISSPELLING = 6
_SHORTEST_UNMISTAKABLE = 10
_SHORTEST_BY_SOUND = 8


@lru_cache(maxsize=1024)
def tokens_of(text: str) -> list[Token]:
    words = list(_spoken(text))
    spellings = [word.text for word in words]
    phrases = _phrases()
    tokens: list[Token] = []
    start = 0
    while start < len(words):
        length = phrases.length_at(spellings, start)
        first, last = words[start], words[start + length - 1]
        written = "_".join(spellings[start : start + length]) if length > 1 else first.text
        concept, value, entry = _meaning_of_listed(written) if _listed(written) else _meaning_of_other(written)
        if concept == "UNKNOWN" and len(entry) <= _LONGEST_ABBREVIATION and f"({entry.upper()})" in text:
            concept = "ABBREVIATION"
        if entry in _ALWAYS and tokens and tokens[-1].concept == "NOT":
            tokens[-1] = Token("NEEDNOT", None, "not_always", tokens[-1].start, last.end)
        elif concept != "NOISE" and not (tokens and tokens[-1].word == entry and concept in _STUTTERS):
            tokens.append(Token(concept, value, entry, first.start, last.end))
        start += length
    if not text.isascii() and not any(token.concept in NOUNS or token.concept == "NAME" for token in tokens):
        tokens = [token._replace(concept="EMOJI") if token.word in _HEARTS else token for token in tokens]
    return _with_lists(tokens) if any(map(text.__contains__, ")]}")) else tokens


def _spoken(text: str) -> Iterator[Word]:
    """Without articles and hyphens. A dash between numbers is "-", and any other "–"."""
    words = words_of(text)
    smileys = {match.start(): match.end() for match in _SMILEY.finditer(text)}
    done = 0
    for at, word in enumerate(words):
        spelling, start, end = word
        if start < done or spelling in _UNSPOKEN:
            continue
        if spelling.isalpha() and len(spelling) <= _SHORTEST_BY_SOUND and spelling not in _ARTICLES:
            yield word
        elif spelling == "(" and (plural := _PLURAL.match(text, start)):
            done = plural.end()
        elif start in smileys:
            done = smileys[start]
            yield Word("☺", start, done)
        elif spelling == ":" and _PROPORTION.match(text, start):
            yield Word("∶", start, end)
        elif spelling in ("-", "–"):
            before, after = text[max(start - 2, 0) : start], text[end : end + 2]
            if before.rstrip()[-1:].isdecimal() and after.lstrip()[:1].isdecimal():
                yield Word("-", start, end)
            elif before.endswith(" ") and after[:1].isdecimal():
                yield Word("minus", start, end)
            elif spelling == "–" or not (before[-1:].strip(" -") or after[:1].strip(" -")):
                yield Word("–", start, end)
        elif len(spelling) > _SHORTEST_BY_SOUND and (joint := _RUN_ON.search(text, start, end)):
            cut = joint.start()
            yield from (Word(spelling[: cut - start], start, cut), Word(";", cut, cut))
            yield Word(spelling[cut - start :], cut, end)
        elif "'" in spelling and spelling[0].isalpha() and not _listed(spelling):
            yield Word(spelling.removesuffix("'s"), start, end)
        # After an article, "a" is a letter: "marked with an A".
        elif spelling not in _ARTICLES or (spelling == "a" and at and words[at - 1].text == "an"):
            yield word


def _with_lists(tokens: list[Token]) -> list[Token]:
    """Digits in brackets are one token, as in "(1, 2, 3)", "{147}" or "[1-3]". A label such as "b)" is none."""
    result: list[Token] = []
    opened, depth = None, 0
    for token in tokens:
        is_short = bool(result) and result[-1].end - result[-1].start < _LONGEST_ABBREVIATION
        is_unopened = depth < 1 and bool(result) and result[-1].concept in ("UNKNOWN", "GREETING", "VARIABLE")
        depth = max(depth + (token.concept == "OPEN") - (token.concept == "CLOSE"), 0)
        is_first = len(result) == 1 or (bool(result[1:]) and result[-2].concept in ("BREAK", "COLON"))
        if token.concept == "CLOSE" and is_short and (is_first or is_unopened):
            result.pop()
            continue
        if token.concept == "CLOSE" and opened is not None and (digits := _digits_among(result[opened + 1 :])):
            token = Token("DIGITS", digits, "", result[opened].start, token.end)
            del result[opened:]
        if token.concept not in ("NUMBER", "COMMA", "AND", "OR", "SLASH", "DASH") and token.word != ".":
            opened = len(result) if token.concept == "OPEN" else None
        result.append(token)
    return result


def _digits_among(tokens: list[Token]) -> tuple[int, ...]:
    numbers = [token.value for token in tokens if token.concept == "NUMBER"]
    if any(token.concept == "DASH" for token in tokens):
        return tuple(range(numbers[0], numbers[1] + 1)) if len(numbers) == 2 and max(numbers) < _MOST_DIGITS else ()
    if len(numbers) == 1:
        return tuple(map(int, str(numbers[0]))) if numbers[0] > 99 else ()
    return tuple(numbers)


def _meaning(written: str) -> tuple[str, object, str]:
    """A word's concept, its value, and its spelling as the grammar names it."""
    entry = _listed(written) or _inflected(written) or _misspelled(written)
    concept, value = _vocabulary()[entry] if entry else _unlisted(written)
    spelling = str(value) if concept == "NUMBER" else "first" if written == "1st" else entry or written
    is_plural = concept == "NUMBER" and written.endswith("s")
    if concept == "SIZE":
        spelling = written.replace(" ", "")
    return concept, constant(concept, value or concept in NOUNS or value), "plural" if is_plural else spelling


_meaning_of_listed = cache(_meaning)
_meaning_of_other = lru_cache(maxsize=4096)(_meaning)


@cache
def _vocabulary() -> dict[str, tuple[str, object]]:
    """Each entry's concept and value."""
    entries: dict[str, tuple[str, object]] = {}
    for line in read_lines("vocabulary.txt"):
        head, _, words = line.partition(": ")
        concept, _, value = head.partition("=")
        if value == "*":
            entries.update((word, (concept, word)) for word in words.split())
        else:
            entries.update(dict.fromkeys(words.split(), (concept, int(value) if value.isdigit() else value or None)))
    return entries


@cache
def _phrases() -> Phrases:
    return Phrases((entry + ending for entry in _vocabulary() if "_" in entry for ending in ("", "s")), "_")


def _listed(word: str) -> str | None:
    vocabulary = _vocabulary()
    if word in vocabulary:
        return word
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word[:-1] in vocabulary else None


def _unlisted(word: str) -> tuple[str, object]:
    if word[0].isdecimal():
        return _numeral(word)
    if cell := parse_cell(word):
        return "CELLNAME", cell
    if word.startswith("http") or "." in word:
        return "GREETING", None
    if not word[0].isalpha():
        return "EMOJI", None
    return "UNKNOWN", None


def _numeral(word: str) -> tuple[str, object]:
    digits = re.findall(r"\d+", word)
    if max(map(len, digits)) > _LONGEST_NUMBER:
        return "UNKNOWN", None
    if "x" in word:
        return "SIZE", tuple(map(int, digits))
    return "ORDINAL" if word.endswith(("st", "nd", "rd", "th")) else "NUMBER", int(digits[0])


def _inflected(word: str) -> str | None:
    """Another form of a listed verb: "encloses" needs no entry, and nor do "enclosing" and "touched"."""
    for ending, endings in _ENDINGS.items():
        stem = word.removesuffix(ending)
        for form in [stem + other for other in endings] if stem != word and len(stem) >= _SHORTEST_STEM else ():
            if (entry := _vocabulary().get(form)) and entry[0] in _VERBS:
                return form
    return None


def _misspelled(word: str) -> str | None:
    """The one meaning that is a slip away. The ends must be right: "doubler" is not "double"."""
    if len(word) < _SHORTEST_MISSPELLING or not word.isalpha():
        return None
    meanings = {
        _vocabulary()[entry]: entry
        for form in (word.removesuffix("s"), word)
        for entry in _entries_by_ends().get(form[0] + form[-1], ())
        if _one_slip(form, entry) or _sounds_alike(form, entry)
    }
    return meanings.popitem()[1] if len(meanings) == 1 else None


@lru_cache(maxsize=256)
def respellings(word: str) -> list[Token]:
    """The listed words that an unknown one is a letter away from. Only the words around it can tell which is meant."""
    if len(word) <= _SHORTEST_STEM or not word.isalpha():
        return []
    forms = {word, word.removesuffix("s")}
    near = (
        entry for entry in _vocabulary() if entry[0] == word[0] and any(_one_letter_off(form, entry) for form in forms)
    )
    return [Token(*meaning) for meaning in dict.fromkeys(map(_meaning_of_listed, near))]


def _one_letter_off(word: str, entry: str) -> bool:
    """A letter more at the end makes another word, as in "doubler"."""
    if abs(len(word) - len(entry)) > 1 or word[:-1] == entry or entry[:-1] == word:
        return False
    return _one_slip(word, entry) or (len(word) == len(entry) and sum(map(str.__ne__, word, entry)) == 1)


@cache
def _entries_by_ends() -> dict[str, list[str]]:
    entries: dict[str, list[str]] = {}
    for entry in _vocabulary():
        if len(entry) >= _SHORTEST_MISSPELLING:
            entries.setdefault(entry[0] + entry[-1], []).append(entry)
    return entries


def _sounds_alike(word: str, entry: str) -> bool:
    """As "saperatte" and "separate" do: the same but for which vowels they have, and which letters are doubled."""
    if len(word) < _SHORTEST_BY_SOUND or abs(len(word) - len(entry)) > 1:
        return False
    first, second = ([letter for letter, _ in groupby(each.translate(_ONE_VOWEL))] for each in (word, entry))
    return first == second


def _one_slip(word: str, entry: str) -> bool:
    """One letter added or dropped, or two exchanged. A changed consonant often makes another word: "inverted"."""
    same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(word, entry, strict=False)))
    word, entry = word[same:], entry[same:]
    if word[1:] == entry[1:] and word and entry:
        return {word[0], entry[0]} <= set("aeiou") or same + len(word) >= _SHORTEST_UNMISTAKABLE
    return entry in (word[1:], word[1::-1] + word[2:]) or entry[1:] == word
