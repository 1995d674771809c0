"""The value of a phrase, worked out from its tokens. Each function is named in phrases.txt; None refuses the phrase."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from padcheck.converter.recognize.grammar.names import NOUNS, name_entry
from padcheck.converter.recognize.statement import CENTRAL, EVERY, Subject, Token
from padcheck.schemas.relation import Relation, holds

_MOST_DIGITS = 36

ODD: Relation = ("=", ("mod", "a", 2), 1)
EVEN: Relation = ("=", ("mod", "a", 2), 0)
DIFFERENCE: Relation = ("difference", "a", "b")
CONSECUTIVE: Relation = ("=", DIFFERENCE, 1)
EQUAL: Relation = ("=", "a", "b")
OTHER_PARITY: Relation = ("!=", ("mod", "a", 2), ("mod", "b", 2))


class Measure(NamedTuple):
    """What is measured, as the kind group_measure names it, and the test of that as "a". `only` picks the digits."""

    name: str
    test: Relation
    only: Relation | None = None

    def of_pair(self) -> Relation:
        return substituted(self.test, ("+" if self.name == "sum" else "*", "a", "b"))


class Houses(NamedTuple):
    """`box` is the height and width that the text gives its boxes, in either order."""

    box: tuple[int, int] | None = None


def in_ratio(small: int, large: int) -> Relation:
    def one_way(first: str, second: str) -> Relation:
        return ("=", ("*", first, large), second if small == 1 else ("*", second, small))

    return ("or", one_way("a", "b"), one_way("b", "a"))


def substituted(test: Relation, term: Relation) -> Relation:
    """The test, asked of this term in place of "a"."""
    if isinstance(test, tuple):
        return (test[0], *(substituted(part, term) for part in test[1:]))
    return term if test == "a" else test


def as_test(token: Token) -> Relation:
    """A number, a list of numbers, a bound or a property, as a test of "a"."""
    if token.concept == "NUMBER":
        return ("=", "a", token.value)
    test: Relation = ("in", "a", *token.value) if token.concept in ("NUMBERS", "DIGITS", "RANGE") else token.value
    return test


def as_relation(token: Token) -> Relation:
    relation: Relation = token.value.of_pair() if token.concept == "MEASURE" else token.value
    return relation


def with_amount(verb: Token, amount: Token) -> Token:
    """A difference or a measure, with another number or bound in it."""
    test = as_test(amount)
    value = verb.value._replace(test=test) if verb.concept == "MEASURE" else substituted(test, DIFFERENCE)
    return verb._replace(value=value)


def subject_of(token: Token) -> Subject:
    if isinstance(token.value, Subject):
        return token.value
    value = (token.value,) if token.value else ()
    if token.concept == "COLOUR":
        return Subject("", colours=value)
    if token.concept == "NAME":
        return Subject("", names=value)
    if token.concept == "NUMERAL":
        return Subject("NUMERAL", names=value)
    if token.concept in ("STYLE", "DASHED", "POSITIVE", "NEGATIVE", "INWARD", "OUTWARD"):
        return Subject("", styles=value if token.concept == "STYLE" else (token.concept.lower(),))
    return Subject(token.concept if token.concept in NOUNS else "")


_CONSTANTS: dict[tuple[str, object], Relation] = {
    ("PROPERTY", "odd"): ODD,
    ("PROPERTY", "even"): EVEN,
    ("PROPERTY", "prime"): ("prime", "a"),
    ("PROPERTY", "composite"): ("and", (">", "a", 1), ("not", ("prime", "a"))),
    ("PROPERTY", "unprime"): ("not", ("prime", "a")),
    ("PROPERTY", "square"): ("square", "a"),
    ("RELATION", "multiple"): ("or", ("divides", "a", "b"), ("divides", "b", "a")),
    ("RELATION", "consecutive"): CONSECUTIVE,
    ("RELATION", "equal"): EQUAL,
    ("RELATION", "double"): in_ratio(1, 2),
    ("RELATION", "triple"): in_ratio(1, 3),
    ("RELATION", "other_parity"): OTHER_PARITY,
    ("RELATION", "same_parity"): ("=", ("mod", "a", 2), ("mod", "b", 2)),
}


def constant(concept: str, value: object) -> Any:
    """What `CONCEPT=value` stands for in the data files."""
    if concept == "LABELLED":
        return Measure(str(value), 0)
    return (value,) if concept == "MOVE" else _CONSTANTS.get((concept, value), value)


def _numbers(tokens: list[Token]) -> list[int]:
    return [token.value for token in tokens if token.concept == "NUMBER"]


def _range(tokens: list[Token]) -> tuple[int, ...] | None:
    low, high = _numbers(tokens)
    return tuple(range(low, high + 1)) if 0 < high - low < _MOST_DIGITS else None


def _listed_numbers(tokens: list[Token]) -> tuple[int, ...]:
    """The only words for a number that are no NUMBER are "trio" and its like."""
    return next((token.value for token in tokens if token.concept == "RANGE"), tuple(_numbers(tokens)) or (3,))


def _listed_property(tokens: list[Token]) -> Relation | None:
    """ "Odd (1, 3, 5)" lists what it has just said."""
    test: Relation = tokens[0].value
    return test if all(holds(test, digit) for digit in tokens[-1].value) else None


def _places(tokens: list[Token]) -> Subject:
    house = next(token.concept.lower() for token in tokens if token.concept in ("ROW", "COLUMN", "BOX", "REGION"))
    numbers = [token.value for token in tokens if token.concept in ("NUMBER", "ORDINAL")] or [CENTRAL]
    return Subject("PART", places=tuple((house.replace("region", "box"), number) for number in numbers))


def _slope(tokens: list[Token]) -> Subject | None:
    """The diagonal from one cell to another."""
    first, last = sorted(token.value for token in tokens if token.concept == "CELLNAME")
    if last.row - first.row != abs(last.col - first.col):
        return None
    return Subject("DIAGONAL", styles=("positive" if last.col < first.col else "negative",))


def _shorter(tokens: list[Token]) -> str:
    (_, _, length) = next(token.value for token in tokens if token.concept == "TEST")
    return f"under-{length}"


def _lanes(tokens: list[Token]) -> Subject:
    houses = {"LANE": ("row", "column"), "ROW": ("row",), "COLUMN": ("column",)}[tokens[-1].concept]
    return Subject("PART", places=tuple((house, EVERY) for house in houses))


def _of_property(tokens: list[Token]) -> Measure:
    """The count or sum of the odd digits, say. Its test is filled in from a label."""
    only = next(token.value for token in tokens if token.concept == "PROPERTY")
    return Measure("sum" if tokens[0].concept == "SUM" else "count", 0, only)


def _digit_pair(tokens: list[Token]) -> Relation:
    small, large = sorted(_numbers(tokens))
    return ("and", ("=", ("min", "a", "b"), small), ("=", ("max", "a", "b"), large))


def _same_remainder(tokens: list[Token]) -> Relation:
    return ("=", ("mod", "a", tokens[-1].value), ("mod", "b", tokens[-1].value))


def _ratio(tokens: list[Token]) -> Relation | None:
    *_, small, large = sorted([1, *_numbers(tokens)])
    return in_ratio(small, large) if 0 not in _numbers(tokens) else None


def _bound(comparison: str) -> Callable[[list[Token]], Relation]:
    return lambda tokens: (comparison, "a", _numbers(tokens)[0])


def _amount(tokens: list[Token]) -> Relation:
    return as_test(next(token for token in tokens if token.concept in ("NUMBER", "NUMBERS", "TEST", "PROPERTY")))


def _measure(tokens: list[Token]) -> Measure:
    return Measure("product" if any(token.concept == "PRODUCT" for token in tokens) else "sum", _amount(tokens))


def _alternatives(tokens: list[Token]) -> Relation:
    return ("or", *(as_relation(token) for token in tokens if token.concept in ("RELATION", "MEASURE")))


def _subject(tokens: list[Token]) -> Subject:
    parts = [subject_of(token) for token in tokens]
    subject = Subject(next((part.noun for part in parts if part.noun), ""))
    for part in parts:
        subject = subject.with_details_of(part)
    return subject


def _fill(tokens: list[Token]) -> Subject:
    return _subject(tokens)._replace(noun="FILL")


def _named(tokens: list[Token]) -> Subject:
    subject = _subject(tokens)
    return subject._replace(noun=name_entry(subject.names[-1]).noun)


def _houses(tokens: list[Token]) -> Houses | None:
    concepts = {token.concept for token in tokens}
    if not {"ROW", "COLUMN"} <= concepts or concepts.isdisjoint({"BOX", "REGION"}):
        return None
    return next((token.value for token in tokens if isinstance(token.value, Houses)), Houses())


MEANINGS: dict[str, Callable[[list[Token]], Any]] = {
    "range": _range,
    "numbers": _listed_numbers,
    "length": lambda tokens: "{}-cell".format(*_numbers(tokens) or [2]),
    "digit_pair": _digit_pair,
    "lanes": _lanes,
    "of_property": _of_property,
    "both": lambda tokens: subject_of(tokens[-1]).with_details_of(Subject("", styles=("both",))),
    "shorter": _shorter,
    "slope": _slope,
    "listed": _listed_property,
    "places": _places,
    "same_remainder": _same_remainder,
    "different": lambda tokens: Measure("different", _amount(tokens)),
    "count": lambda tokens: Measure("count", _amount(tokens), tokens[-1].value),
    "ratio": _ratio,
    "at_least": _bound(">="),
    "at_most": _bound("<="),
    "above": _bound(">"),
    "below": _bound("<"),
    "multiple": lambda tokens: ("divides", _numbers(tokens)[0], "a"),
    "difference": lambda tokens: substituted(_amount(tokens), DIFFERENCE),
    "beyond": lambda tokens: (">", DIFFERENCE, _numbers(tokens)[0]),
    "measure": _measure,
    "alternatives": _alternatives,
    "moves": lambda tokens: tuple(move for token in tokens if token.concept == "MOVE" for move in token.value),
    "subject": _subject,
    "fill": _fill,
    "named": _named,
    "sized": lambda tokens: Houses(next((token.value for token in tokens if token.concept == "SIZE"), None)),
    "houses": _houses,
}
