"""Tokens to phrases, by the rewriting rules of phrases.txt."""

from functools import cache
from typing import NamedTuple

from padcheck.converter.recognize.grammar.meanings import MEANINGS, constant
from padcheck.converter.recognize.grammar.notation import read_lines
from padcheck.converter.recognize.statement import Subject, Token

# A bound on `*` and `+` keeps the time linear in the length of the sentence.
_MOST_REPEATS = 16
_REPEATS = {"?": (0, 1), "*": (0, _MOST_REPEATS), "+": (1, _MOST_REPEATS)}


class _Element(NamedTuple):
    options: frozenset[str]
    least: int
    most: int
    stays: bool
    inverted: bool


class _Phrase(NamedTuple):
    """`needs` holds the options of each element that must be present, for skipping the rule quickly."""

    result: str
    pattern: tuple[_Element, ...]
    needs: tuple[frozenset[str], ...]


def phrases_of(words: list[Token]) -> list[Token]:
    tokens = [Token("FIRST"), *words, Token("LAST")]
    present = _present(tokens)
    for phrase in _phrases():
        for options in phrase.needs:
            if options.isdisjoint(present):
                break
        else:
            rewritten = _rewritten(tokens, phrase)
            if rewritten is not tokens:
                tokens, present = rewritten, _present(rewritten)
    return tokens[1:-1]


def _present(tokens: list[Token]) -> set[str]:
    return {token.concept for token in tokens} | {token.word for token in tokens}


@cache
def _phrases() -> list[_Phrase]:
    phrases = []
    for line in read_lines("phrases.txt")[0]:
        result, _, text = line.partition(" <- ")
        pattern = tuple(map(_element, text.split()))
        needs = [element.options for element in pattern if element.least and not element.inverted]
        phrases.append(_Phrase(result, pattern, tuple(sorted(needs, key=len))))
    return phrases


@cache
def _element(text: str) -> _Element:
    least, most = _REPEATS.get(text[-1], (1, 1))
    return _Element(frozenset(text.strip("~!?*+").split("|")), least, most, text[0] in "~!", text[0] == "!")


def _rewritten(tokens: list[Token], phrase: _Phrase) -> list[Token]:
    """The tokens with each match replaced, or the same list if there is none."""
    first = phrase.pattern[0]
    starts: range | list[int] = range(len(tokens))
    if first.least and not first.inverted:
        options = first.options
        starts = [at for at, token in enumerate(tokens) if token.concept in options or token.word in options]
    result: list[Token] = []
    done = 0
    for start in starts:
        stays = _match(tokens, start, phrase.pattern, 0) if start >= done else None
        if not stays:
            continue
        # What stays at the end is free for the next match.
        while stays[-1]:
            stays.pop()
        matched = list(zip(tokens[start : start + len(stays)], stays, strict=True))
        made = _made(phrase.result, [token for token, kept in matched if not kept])
        if made is not None:
            place = stays.index(False)
            result += [*tokens[done : start + place], *made, *(token for token, kept in matched[place:] if kept)]
            done = start + len(stays)
    return result + tokens[done:] if done else tokens


def _match(tokens: list[Token], start: int, pattern: tuple[_Element, ...], index: int) -> list[bool] | None:
    """For each token that the pattern takes from here, whether it stays."""
    if index == len(pattern):
        return []
    options, least, most, stays, inverted = pattern[index]
    count = 0
    for token in tokens[start : start + most]:
        if (token.concept in options or token.word in options) == inverted:
            break
        count += 1
    while count >= least:
        rest = _match(tokens, start + count, pattern, index + 1)
        if rest is not None:
            return [stays] * count + rest
        count -= 1
    return None


def _made(result: str, parts: list[Token]) -> list[Token] | None:
    if result == "NOTHING":
        return []
    text = " ".join(part.text for part in parts)
    if ":" in result:
        concept, name = result.split(":")
        value = MEANINGS[name](parts)
        if value is None:
            return None
        return [Token(value.noun if concept == "NOUN" and isinstance(value, Subject) else concept, value, name, text)]
    concept, _, name = result.partition("=")
    value = constant(concept, name) if name else next((part.value for part in parts if part.concept == concept), None)
    return [Token(concept, value, name, text)]
