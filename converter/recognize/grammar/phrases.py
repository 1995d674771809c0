"""Tokens to phrases, by the rewriting rules of idioms.txt and phrases.txt."""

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
    """`needs` holds the options of each element that must be present."""

    result: str
    pattern: tuple[_Element, ...]
    needs: tuple[frozenset[str], ...]


def phrases_of(words: list[Token]) -> list[Token]:
    """Only the rules whose rarest element is present are tried: they are the bits of `waiting`."""
    tokens = [Token("FIRST"), *words, Token("LAST")]
    rules, triggers = _rules()
    present: set[str] = set()
    waiting = _noted(tokens, present, triggers)
    while waiting:
        index = (waiting & -waiting).bit_length() - 1
        waiting &= waiting - 1
        phrase = _phrase(rules[index])
        if any(map(present.isdisjoint, phrase.needs)):
            continue
        if (rewritten := _rewritten(tokens, phrase)) is not tokens:
            tokens = rewritten
            waiting |= _noted(tokens, present, triggers) >> index + 1 << index + 1
    return tokens[1:-1]


def _noted(tokens: list[Token], present: set[str], triggers: dict[str, int]) -> int:
    """Add the tokens' concepts and words to those present, and give the rules that the new ones trigger."""
    rules = 0
    for token in tokens:
        if token.concept not in present or token.word not in present:
            present.update((token.concept, token.word))
            rules |= triggers.get(token.concept, 0) | triggers.get(token.word, 0)
    return rules


@cache
def _rules() -> tuple[list[str], dict[str, int]]:
    rules, abbreviations = read_lines("idioms.txt", "phrases.txt")
    common = frozenset(abbreviations["common"].split("|"))
    triggers: dict[str, int] = {}
    for index, rule in enumerate(rules):
        needed = [
            text.lstrip("~").rstrip("+") for text in rule.split()[2:] if text[0] not in "!^" and text[-1] not in "?*"
        ]
        needed.sort(key=len)
        rarest = next((text for text in needed if common.isdisjoint(text.split("|"))), needed[0])
        for key in rarest.split("|"):
            triggers[key] = triggers.get(key, 0) | 1 << index
    return rules, triggers


@cache
def _phrase(rule: str) -> _Phrase:
    result, _, *elements = rule.split()
    pattern = tuple(map(_element, elements))
    return _Phrase(result, pattern, tuple(each.options for each in pattern if each.least and not each.inverted))


@cache
def _element(text: str) -> _Element:
    least, most = _REPEATS.get(text[-1], (1, 1))
    return _Element(frozenset(text.strip("~!^?*+").split("|")), least, most, text[0] in "~!", text[0] in "!^")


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
    if name:
        return [Token(concept, constant(concept, name), name, text)]
    return [next((part for part in parts if part.concept == concept), Token(concept))._replace(text=text)]
