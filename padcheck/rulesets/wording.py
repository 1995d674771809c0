"""Knowing a one-off rule by its content words, so that a rewording is accepted and a change of meaning is not."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from padcheck.schemas.reading.ledger import Sentence
from padcheck.schemas.reading.words import Phrases, words_of

_SMALL_WORDS = frozenset(
    """a an the this that these those it its itself they their them themselves there here he she his her you your we
    is are be being been was has have having do does will would shall must should also then thus so of in into on at
    to by for from with within as and which who whose where when whenever if while each every both such than ie i e s
    but grid board puzzle""".split()  # noqa: SIM905 - a word list reads better as text
)
_COMMON_WORDS = {
    "cell": "cells, square, squares",
    "digit": "digits, number, numbers, value, values",
    "row": "rows",
    "column": "columns",
    "region": "regions",
    "not": "never, cannot, can't, don't, doesn't, isn't, aren't, mustn't, won't, no",
    "may": "can, could, might",
    "at_most": "at most, up to, no more than, not more than, a maximum of, no further than",
    "at_least": "at least, no fewer than, no less than, a minimum of",
    "only": "if and only if, only if, just, iff",
    "example": "examples, for example, for instance, e g, eg",
    "1": "one",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
}
# In a heading these would turn the sentence below it round, or make it conditional.
_HEDGES = "not except unless ignore false fake liar liars lie optional only odd even half some sometimes reversed"
_TITLES = "rule rules ruleset note notes clarification reminder definition definitions clue clues cell digit sudoku how"
_PUNCTUATION = frozenset(".,:;!()[]\"'‘“”„´-–—‑*_&")
_LONGEST_SENTENCE = 150
_PART = re.compile(r"[^\W_]+(?:'t)?|\S")


class Wording(NamedTuple):
    """One way to state a rule, in the words of a `Vocabulary`.

    A sentence fits if it has all the words in `needs`, and if what remains without the `loose` words matches the
    regular expression `gist`, each word followed by one space. So the words that decide the meaning must come in
    their order, and a word that is neither foreseen nor loose makes the sentence a different one.
    """

    gist: str
    needs: str = ""
    loose: str = ""


class Vocabulary:
    """Boils sentences down to content words. `synonyms` gives each word the comma-separated phrases that mean it.

    No wording fits a sentence under a heading with one of the `hedges`, which would narrow its meaning.
    """

    def __init__(self, synonyms: Mapping[str, str] | None = None, *, hedges: str = "") -> None:
        self._hedges = {*_HEDGES.split(), *hedges.split()}
        self._meanings = {
            " ".join(phrase.split()): word
            for table in (_COMMON_WORDS, synonyms or {})
            for word, phrases in table.items()
            for phrase in phrases.split(",")
        }
        self._phrases = Phrases(self._meanings)

    def words(self, text: str) -> list[str]:
        tokens = self._spelled(text)
        words, start = [], 0
        while start < len(tokens):
            end = start + self._phrases.length_at(tokens, start)
            word = self._meanings.get(" ".join(tokens[start:end]), tokens[start])
            if word not in _SMALL_WORDS:
                words.append(word)
            start = end
        return words

    def find(
        self, sentences: Iterable[Sentence], wordings: Mapping[str, Iterable[Wording]]
    ) -> dict[str, list[tuple[Sentence, re.Match[str]]]]:
        """For each name in `wordings`, the sentences that fit one of its wordings, with the match of the gist."""
        found: dict[str, list[tuple[Sentence, re.Match[str]]]] = {}
        for sentence in sentences:
            words = self.words(sentence.body)
            if len(words) > _LONGEST_SENTENCE or not self._is_plain(sentence):
                continue
            for name, options in wordings.items():
                if match := next(filter(None, (_fit(words, wording) for wording in options)), None):
                    found.setdefault(name, []).append((sentence, match))
                    break
        return found

    def _is_plain(self, sentence: Sentence) -> bool:
        """Whether the sentence says no more than the words of its body."""
        return self._hedges.isdisjoint(self.words(sentence.heading))

    def _is_content(self, sign: str) -> bool:
        return sign in "<>=≠+*%"

    def _spelled(self, text: str) -> list[str]:
        """The words as synonyms spell them: "e g", "agent s" and "don't". Letters and figures that touch are one."""
        spelled: list[str] = []
        for word, start, end in words_of(text):
            is_glued = start and text[start - 1 : start + 1].isalnum()
            if not is_glued and word.isalpha() and text.isascii():
                spelled.append(word)
            elif word.startswith(("http://", "https://")):
                spelled.append("link")
            else:
                parts = _PART.findall(text[start:end].lower().replace("’", "'"))
                if is_glued and spelled:
                    parts[0] = spelled.pop() + parts[0]
                spelled += [part for part in parts if part[0].isalnum() or self._is_content(part)]
        return spelled


class StrictVocabulary(Vocabulary):
    """For the built-in rulesets, which skip no sign but punctuation, and no heading but one made of their `titles`."""

    def __init__(self, synonyms: Mapping[str, str], *, titles: str) -> None:
        super().__init__(synonyms)
        self._titles = frozenset(f"{titles} {_TITLES}".split())

    def _is_plain(self, sentence: Sentence) -> bool:
        return self._titles.issuperset(self.words(sentence.heading))

    def _is_content(self, sign: str) -> bool:
        return sign not in _PUNCTUATION


def _fit(words: list[str], wording: Wording) -> re.Match[str] | None:
    if not all(word in words for word in wording.needs.split()):
        return None
    loose = set(wording.loose.split())
    return re.fullmatch(wording.gist, "".join(f"{word} " for word in words if word not in loose))
