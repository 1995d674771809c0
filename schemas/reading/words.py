"""The one reader of words, for rules texts, one-off rulesets and code instructions alike."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

_PIECE = re.compile(
    r"[a-z]++(?= )|https?://[^\s)]*|[a-z]{1,40}\.(?:com|net|org|app|de)\b[^\s)]*"
    r"|[rz]\d+[cs]\d+|\d+ ?x ?\d+|\d+(?:st|nd|rd|th|'?s)(?![a-z\d])|\d+"
    r"|[ie]\.[eg]\b\.?|[^\W\d_]+(?:'[^\W\d_]+)*|[<>]=|\S"
)
_PLAIN = str.maketrans("’‘´“”„×—−‑", "'''\"\"\"x–--")


class Word(NamedTuple):
    """A word, number, cell name, size, address or single sign, in lower case, and its place in the text."""

    text: str
    start: int
    end: int


# Half the cost of Word(...), which every word of every text would pay.
_word = partial(tuple.__new__, Word)


def words_of(text: str) -> list[Word]:
    """Only white space is left out."""
    return [_word((match[0], *match.span())) for match in _PIECE.finditer(_plain(text))]


def _plain(text: str) -> str:
    """One character for each, so that places in it are places in the text."""
    if text.isascii():
        return text.lower()
    forms = (char if char in "²³" else unicodedata.normalize("NFKC", char).lower() for char in text.translate(_PLAIN))
    return "".join(form if len(form) == 1 else char for form, char in zip(forms, text, strict=True))


class Phrases:
    """Finds the longest listed phrase at a place. The words of a phrase are joined by `joint`."""

    def __init__(self, phrases: Iterable[str], joint: str = " ") -> None:
        self._joint = joint
        self._phrases = {phrase for phrase in phrases if joint in phrase}
        self._openings: set[str] = set()
        for phrase in self._phrases:
            while (phrase := phrase.rpartition(joint)[0]) and phrase not in self._openings:
                self._openings.add(phrase)

    def length_at(self, words: Sequence[str], start: int) -> int:
        """How many words the phrase has that starts here. Any word is a phrase of one."""
        phrase, end, length = words[start], start + 1, 1
        while phrase in self._openings and end < len(words):
            phrase, end = phrase + self._joint + words[end], end + 1
            if phrase in self._phrases:
                length = end - start
        return length
