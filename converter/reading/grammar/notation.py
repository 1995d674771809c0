"""The notation of the grammar's files. wordings/phrases.txt opens with a key to it."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from padcheck.schemas.rules.catalogue import RULE_FILES

VERB = "/"
_FILES = ("phrases", "relations", "grid", "pairs", "lines", "groups", "cells", "outside", "remarks")
_FORMULA_FILES = ("cells", "amounts", "shading", "routes", "schrodinger", "values", "claims", "clues")
_TEMPLATE = re.compile(r"`([^`]*)`")
_TERMINALS = re.compile(r"(?:[A-Z]+|'[\w'&.<>=-]+|\d[\dx]*)(?:\|(?:[A-Z]+|'[\w'&.<>=-]+|\d[\dx]*))*")
_PHRASE_NAME = re.compile(r"(?<![\w'@])[a-z_]+\b(?!{)")
# It looks behind only once it has a first character, which is three times as fast.
_LITERAL = re.compile(r"['0-9](?<![\w'$].)(?:(?<=')[\w'&.<>=-]+|(?<!')[\dx]*)")


class Step(NamedTuple):
    """`atom` is the text of a choice of words, a phrase or a bracket."""

    atom: str
    optional: bool
    repeats: bool


class Block(NamedTuple):
    """A predicate, with what its subject may be."""

    predicate: str
    nouns: frozenset[str]


_NO_BLOCK = Block("", frozenset())


class Alternative:
    """One way to word a phrase or a clause. Of two that fit the same words, the lower `rank` wins."""

    __slots__ = ("block", "has_facts", "is_passed", "meaning", "rank", "steps", "tags")

    def __init__(self, text: str, rank: int, block: Block = _NO_BLOCK) -> None:
        self.rank, self.block = rank, block
        parts = split_outside_brackets(text, " ")
        self.meaning = parts[-1] if parts[-2:-1] == ["->"] else ""
        parts = parts[:-2] if self.meaning else parts
        self.tags = [part[1:] for part in parts if part[0] == "@" and part != "@passed"] if "@" in text else []
        self.is_passed = "@passed" in parts
        self.has_facts = bool(self.tags or self.meaning or self.is_passed)
        self.steps = [step for part in parts if part[0] != "@" for step in _steps(part)]


@cache
def _steps(part: str) -> list[Step]:
    if part[0] == "[":
        return [Step(f"({part[1:-1]})", True, False)]
    if part[-1] == "+":
        return [Step(part[:-1], False, False), Step(part[:-1], True, True)]
    return [Step(part.rstrip("?*"), part[-1] in "?*", part[-1] == "*")]


@cache
def terminals(atom: str) -> frozenset[str] | None:
    """The concepts and words that an atom offers, or None if it has phrases."""
    return frozenset(option.removeprefix("'") for option in atom.split("|")) if _TERMINALS.fullmatch(atom) else None


@cache
def choices(atom: str) -> tuple[str, ...]:
    """A phrase that is only a choice needs no matching of its own: its words become one atom, beside its phrases."""
    wordings = [] if atom == VERB or terminals(atom) else alternatives(atom)
    if not wordings or any(each.steps[1:] or each.steps[0].repeats or each.has_facts for each in wordings):
        return (atom,)
    options = [option for wording in wordings for option in choices(wording.steps[0].atom)]
    words = "|".join(filter(terminals, options))
    return (*filter(None, [words]), *(option for option in options if not terminals(option)))


@cache
def alternatives(atom: str) -> list[Alternative]:
    """Those of a phrase, a bracket, or a choice of such."""
    if len(options := split_outside_brackets(atom, "|")) == 1:
        options = split_outside_brackets(atom[1:-1], " | ") if atom[0] == "(" else _wordings_of(atom)
    return [Alternative(option, rank) for rank, option in enumerate(options)]


def _wordings_of(phrase: str) -> list[str]:
    name, _, arguments = phrase.partition("{")
    parameters, lines = _grammar().phrases.get(name) or _formula_grammar().phrases[name]
    if parameters:
        filled = dict(zip(parameters, split_outside_brackets(arguments[:-1], ","), strict=True))
        lines = [_PHRASE_NAME.sub(lambda match: filled.get(match[0], match[0]), line) for line in lines]
    return [option for line in lines for option in split_outside_brackets(line, " | ")]


@cache
def clause_wordings() -> list[Alternative]:
    return _in_places(_grammar().clauses)


@cache
def formula_wordings() -> list[Alternative]:
    return _in_places(_formula_grammar().clauses)


def _in_places(wordings: list[tuple[Block, str]]) -> list[Alternative]:
    """Any clause may open or close with the place that it is about: "on a green line"."""
    return [Alternative(_in_place(text), rank, block) for rank, (block, text) in enumerate(wordings)]


def _in_place(text: str) -> str:
    wording, arrow, meaning = text.rpartition(" -> ") if text.split()[-2:-1] == ["->"] else (text, "", "")
    return f"where? {wording} where?{arrow}{meaning}"


def literal_words() -> frozenset[str]:
    """The words that the grammar names themselves. Any other counts only by its concept."""
    return _grammar().literals


@cache
def formula_words() -> frozenset[str]:
    """The same, with those that the wordings of formulas name."""
    return _grammar().literals | _formula_grammar().literals


def template_of(number: str) -> str:
    """In a wording, `$` and a number stand for a template, whose own brackets and bars are no notation."""
    return _formula_grammar().templates[int(number)]


class _Grammar(NamedTuple):
    phrases: dict[str, tuple[list[str], list[str]]]
    clauses: list[tuple[Block, str]]
    literals: frozenset[str]
    templates: list[str]


@cache
def _grammar() -> _Grammar:
    return _read(f"wordings/{name}.txt" for name in _FILES)


@cache
def _formula_grammar() -> _Grammar:
    return _read(f"../formulas/wordings/{name}.txt" for name in _FORMULA_FILES)


def _read(files: Iterable[str]) -> _Grammar:
    phrases: dict[str, tuple[list[str], list[str]]] = {}
    clauses: list[tuple[Block, str]] = []
    text = "\n".join(read_lines(*files)).replace("\n    ", " ")
    templates, numbers = _TEMPLATE.findall(text), count()
    text = _TEMPLATE.sub(lambda _: f"${next(numbers)}", text)
    wordings: list[str] = []
    block = None
    for line in text.split("\n"):
        head, equals, first = line.partition(" =")
        if line[0] == ":":
            predicate, *nouns = line[1:].split()
            nouns = [noun for each in nouns for noun in (phrases[each][1][0].split("|") if each.islower() else [each])]
            block = Block(predicate, frozenset(nouns))
        elif line[0] != " " and equals:
            name, _, parameters = head.rstrip("}").partition("{")
            wordings, block = [first.strip()] if first else [], None
            phrases[name] = (parameters.split(",") if parameters else [], wordings)
        elif block:
            clauses += [(block, wording) for wording in split_outside_brackets(line.strip(), " | ")]
        else:
            wordings.append(line.strip())
    literals = frozenset(word.removeprefix("'") for word in _LITERAL.findall(text))
    return _Grammar(phrases, clauses, literals, templates)


def read_lines(*names: str) -> Iterator[str]:
    """The lines of these data files, without comments and empty ones, and with what they include of the rules."""
    unplaced = dict(RULE_FILES)
    for name in names:
        with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
            lines = _uncommented(file)
        for line in lines:
            if not line.startswith("include "):
                yield line
            elif line == "include words":
                yield from (words for rule in RULE_FILES.values() for words in rule.fields.get("words", ()))
            else:
                for rule in list(unplaced) if line == "include others" else line.split()[1:]:
                    yield from _uncommented(unplaced.pop(rule).wordings.splitlines())


def _uncommented(lines: Iterable[str]) -> list[str]:
    return list(filter(None, [line.partition("#")[0].rstrip() for line in lines]))


def split_outside_brackets(text: str, separator: str) -> list[str]:
    pieces = text.split(separator)
    if len(pieces) == 1:
        return pieces
    # `translate` takes ten times as long on texts this short, and a cold start splits thousands.
    shapes = text.replace("[", "(").replace("{", "(").replace("]", ")").replace("}", ")")
    if "(" not in shapes:
        return pieces
    parts: list[str] = []
    depth = 0
    for piece, shape in zip(pieces, shapes.split(separator), strict=True):
        if depth:
            parts[-1] += separator + piece
        else:
            parts.append(piece)
        if "(" in shape or ")" in shape:
            depth += shape.count("(") - shape.count(")")
    return parts
