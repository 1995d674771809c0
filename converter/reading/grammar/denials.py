"""Words that reverse a rule or take it back. They are never passed over, however harmless the rest looks."""

from collections.abc import Sequence

from padcheck.converter.reading.statement import Token

_DENYING = frozenset(
    {"fail", "fails", "failing", "refuse", "refuses", "decline", "declines", "cease", "ceases", "unable"}
    | {"falsely", "dishonest", "deceitful", "deceptive", "unreliable", "phoney", "pretend", "pretends", "kidding"}
    | {"rarely", "seldom", "hardly", "scarcely", "nearly", "supposedly", "allegedly", "seemingly", "joking"}
)
_LYING = frozenset({"lie", "lies", "lying"})
_PLACES = frozenset({"IN", "BETWEEN", "ADJACENT", "DIRECTLY", "OUTSIDE", "SURROUND", "ORTHOGONAL"})
_ENDS = frozenset({"", "BREAK", "CLOSE", "QUERY", "EMOJI"})
_NO_WORD = Token("")


def denial_in(words: Sequence[Token]) -> Token | None:
    """As in "cages fail to sum", "a lying cage", "they do not" and "I meant 4"."""
    padded = [_NO_WORD, _NO_WORD, *words, _NO_WORD]
    for earlier, before, word, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        if denies(word, after):
            return word
        if word.word in ("avoid", "avoids") and before.concept not in ("", "TO") and after.word.endswith("ing"):
            return word
        if word.word == "meant" and before.word == "i":
            return word
        # "Marked or not" and "123 is valid, but 132 is not" take nothing back.
        subject = earlier if before.concept in ("BE", "OR") else before
        is_of_the_rule = subject.concept in ("THEY", "THAT", *_ENDS)
        if word.concept == "NOT" and is_of_the_rule and (after.concept in _ENDS or after.word in ("true", "so")):
            return word
    return None


def denies(word: Token, after: Token) -> bool:
    """Whether the word does so by itself. Digits "lie" on a line, but a clue that lies is false."""
    return word.word in _DENYING or (word.word in _LYING and after.concept not in _PLACES)
