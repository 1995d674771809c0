"""Parses a text again, with the wordings of formulas for the sentences that the ordinary grammar has left."""

from collections.abc import Mapping, Sequence
from itertools import groupby, takewhile

from padcheck.converter.reading.formulas.words import as_title, is_of_layer, retagged
from padcheck.converter.reading.grammar.parse import Parsed, parse_leniently, parse_text
from padcheck.converter.reading.grammar.words import tokens_of
from padcheck.converter.reading.statement import FormulaFirstToken, Token
from padcheck.schemas.reading.ledger import Sentence

NO_RULE = "padcheck knows its words, but no rule that they make"
_MISFITS = ("the picture has no", "its groups of digits")


def parsed_again(parsed: list[Parsed], unread: Mapping[Sentence, str], layers: list[str]) -> list[Parsed]:
    """`unread` has the reason for each. A heading may name any rule where a formula below it spells one out."""
    if not layers and not any(each.sentence in unread and _may_be_formula(each) for each in parsed):
        return parsed
    strict = _parsed(parsed, unread, layers, is_loose=False)
    is_doubted = any("heading" in each.reason for each in strict)
    loose = _parsed(parsed, unread, layers, is_loose=True) if is_doubted else strict
    chosen: list[Parsed] = []
    for _, group in groupby(zip(parsed, strict, loose, strict=True), key=lambda each: each[0].sentence.paragraph):
        before, first, second = zip(*group, strict=True)
        is_better = _failures(second) < _failures(first) and has_formula(second)
        chosen += second if is_better else first if layers or has_formula(first) else before
    return [_vetted(each, layers) for each in chosen]


def _may_be_formula(parsed: Parsed) -> bool:
    """A quick test: no wording has a place for a new word, except in a heading, a bracket or an example."""
    words = retagged(tokens_of(parsed.sentence.body), [], has_islands=False)
    spoken = takewhile(lambda word: word.concept not in ("OPEN", "EXAMPLE", "IE"), words)
    return all(word.concept != "UNKNOWN" for word in spoken)


def _failures(paragraph: Sequence[Parsed]) -> int:
    return sum(bool(each.reason) for each in paragraph)


def has_formula(parsed: Sequence[Parsed]) -> bool:
    return any(statement.predicate == "formula" for each in parsed for statement in each.statements)


def _parsed(parsed: list[Parsed], unread: Mapping[Sentence, str], layers: list[str], *, is_loose: bool) -> list[Parsed]:
    bodies = {text for sentence in unread for text in (sentence.body, sentence.text)}
    # A clue that no digits can satisfy has a twist, and a formula would only say the same.
    unbound = {sentence.body for sentence, reason in unread.items() if reason.startswith(_MISFITS)}
    headings = {sentence.heading for sentence in unread if sentence.body}
    has_islands = any(word.word == "island" for each in parsed for word in each.words)

    def tokens(text: str) -> list[Token]:
        if text in headings:
            return as_title(tokens_of(text), layers, is_loose=is_loose)
        if not layers and text not in bodies:
            return tokens_of(text)
        words = retagged(tokens_of(text), layers, has_islands=has_islands)
        return [FormulaFirstToken(*word) for word in words] if text in unbound and not layers else words

    again = parse_text([each.sentence for each in parsed], tokens)
    # Where formulas can add nothing to it, the lenient reading is left to the ordinary words.
    has_bracket = any(word.concept == "OPEN" for each in again if each.reason for word in each.words)
    return parse_leniently(again, tokens) if layers or is_loose or has_bracket or has_formula(again) else again


def _vetted(parsed: Parsed, layers: list[str]) -> Parsed:
    """A layer's words may be passed over only in a heading, an example or a restatement."""
    for passed in parsed.passed if layers else ():
        words = retagged(tokens_of(passed), layers, has_islands=True)
        is_aside = passed in parsed.sentence.heading or any(word.concept in ("EXAMPLE", "IE") for word in words)
        if not is_aside and any(is_of_layer(word, layers) for word in words):
            return parsed._replace(statements=(), passed=(), reason=NO_RULE)
    return parsed
