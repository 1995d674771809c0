"""Text to tokens, by vocabulary.txt."""

import re
import unicodedata
from functools import cache
from itertools import groupby, pairwise, takewhile

from padcheck.converter.recognize.grammar.meanings import constant
from padcheck.converter.recognize.grammar.notation import read_lines
from padcheck.converter.recognize.statement import Token
from padcheck.schemas.geometry import parse_cell

_PIECE = re.compile(
    r"((?<=\d) ?[-–] ?(?=\d))"  # a dash between numbers, which is no break in the sentence
    r"|(https?:\S+|[a-z]{1,40}\.(?:com|net|org|app|de)\b\S*"
    r"|r\d+c\d+|\d+ ?x ?\d+|\d+(?:st|nd|rd|th|'?s)?(?![a-z\d])|\d+"
    r"|[ie]\.[eg]\b\.?|(?:eg|ie|etc)\.|[a-z]+(?:['-][a-z]+)*|[<>]=| -+ |--+|[^\s'\"*_`-])"
)
_RUN_ON = re.compile(r"(?<=[a-z]{4})(?=[A-Z][a-z]{4})")
_PLAIN = str.maketrans("’‘´“”„×—−‑", "'''\"\"\"x–--")
_ONE_VOWEL = str.maketrans("eiou", "aaaa")
_ARTICLES = frozenset({"a", "an", "the"})
_ENDINGS = {"ing": ("", "e", "ed"), "ed": ("", "e"), "es": ("", "ed"), "ies": ("y",), "ied": ("y",), "s": ("ed",)}
_VERBS = frozenset(
    {"HAVE", "PLACE", "SHOW", "JOIN", "SURROUND", "VISIT", "DIVIDE", "OVERLAP", "START", "SUM", "REPEAT"}
    | {"CLEAR", "COVER", "HIDE", "DEDUCED", "SHARE", "POINT", "ALTERNATE"}
)
_SHORTEST_STEM = 4
_LONGEST_NUMBER = 12
_LONGEST_ABBREVIATION = 3
_SHORTEST_MISSPELLING = 6
_SHORTEST_UNMISTAKABLE = 10
_SHORTEST_BY_SOUND = 8


def tokens_of(text: str) -> list[Token]:
    words = _words(text)
    vocabulary, openers = _vocabulary()
    tokens, start = [], 0
    while start < len(words):
        length = _entry_length(words, start, openers[words[start]]) if words[start] in openers else 1
        written = " ".join(words[start : start + length])
        word = _listed(written.replace(" ", "_"))
        concept, value = vocabulary[word] if word else _unlisted(written)
        if concept == "UNKNOWN" and len(written) <= _LONGEST_ABBREVIATION and f"({written.upper()})" in text:
            concept = "ABBREVIATION"
        if concept != "NOISE":
            spelling = str(value) if concept == "NUMBER" else "first" if written == "1st" else word or written
            tokens.append(Token(concept, constant(concept, value), spelling, written))
        start += length
    return tokens


@cache
def _vocabulary() -> tuple[dict[str, tuple[str, object]], dict[str, int]]:
    """Each entry's concept and value, and for the words with which longer entries open, the longest."""
    entries: dict[str, tuple[str, object]] = {}
    for line in read_lines("vocabulary.txt")[0]:
        head, _, words = line.partition(": ")
        concept, _, value = head.partition("=")
        if value == "*":
            entries.update((word, (concept, word)) for word in words.split())
        else:
            entries.update(dict.fromkeys(words.split(), (concept, int(value) if value.isdigit() else value or None)))
    longer = sorted((entry.count("_") + 1, entry.partition("_")[0]) for entry in entries if "_" in entry)
    return entries, {opener: length for length, opener in longer}


def _words(text: str) -> list[str]:
    words = []
    for between_numbers, piece in _PIECE.findall(
        _RUN_ON.sub("; ", unicodedata.normalize("NFKC", text.translate(_PLAIN))).lower()
    ):
        if not piece.strip(" -–"):
            words.append("-" if between_numbers else "–")
        elif piece[0].isalpha() and not piece.startswith("http") and not piece.isalpha() and not _listed(piece):
            words += [part.removesuffix("'s") for part in piece.rstrip(".").split("-")]
        else:
            words.append(piece)
    # After an article, "a" is a letter: "marked with an A".
    return [word for before, word in pairwise(["", *words]) if word not in _ARTICLES or (before, word) == ("an", "a")]


def _entry_length(words: list[str], start: int, longest: int) -> int:
    lengths = range(min(longest, len(words) - start), 1, -1)
    return next((length for length in lengths if _listed("_".join(words[start : start + length]))), 1)


def _listed(word: str) -> str | None:
    vocabulary = _vocabulary()[0]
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
    return _inflected(word) or _misspelled(word) or ("UNKNOWN", None)


def _numeral(word: str) -> tuple[str, object]:
    digits = re.findall(r"\d+", word)
    if max(map(len, digits)) > _LONGEST_NUMBER:
        return "UNKNOWN", None
    if "x" in word:
        return "SIZE", tuple(map(int, digits))
    return "ORDINAL" if word.endswith(("st", "nd", "rd", "th")) else "NUMBER", int(digits[0])


def _inflected(word: str) -> tuple[str, object] | None:
    """Another form of a listed verb: "encloses" needs no entry, and nor do "enclosing" and "touched"."""
    for ending, endings in _ENDINGS.items():
        stem = word.removesuffix(ending)
        for form in [stem + other for other in endings] if stem != word and len(stem) >= _SHORTEST_STEM else ():
            if (entry := _vocabulary()[0].get(form)) and entry[0] in _VERBS:
                return entry
    return None


def _misspelled(word: str) -> tuple[str, object] | None:
    """The one meaning that is a slip away. The ends must be right: "doubler" is not "double"."""
    if len(word) < _SHORTEST_MISSPELLING:
        return None
    meanings = {
        _vocabulary()[0][entry]
        for form in {word, word.removesuffix("s")}
        for entry in _entries_by_ends().get(form[0] + form[-1], ())
        if _one_slip(form, entry) or _sounds_alike(form, entry)
    }
    return meanings.pop() if len(meanings) == 1 else None


@cache
def _entries_by_ends() -> dict[str, list[str]]:
    entries: dict[str, list[str]] = {}
    for entry in _vocabulary()[0]:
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
