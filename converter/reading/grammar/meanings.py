"""The value of a phrase, worked out from its facts. The grammar names each function after `->`."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from padcheck.converter.reading.grammar.names import NOUNS, name_entry
from padcheck.converter.reading.statement import CENTRAL, EVERY, Subject, Token
from padcheck.schemas.rules.relation import Relation, holds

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
    if concept == "MEASURE":
        return Measure(str(value), 0)
    return (int(str(value)),) if concept == "RUN" else _CONSTANTS.get((concept, value), value)


@cache
def fact_of(tag: str) -> Token:
    """What `@name` or `@CONCEPT=value` adds to a wording's facts."""
    concept, _, value = tag.partition("=")
    return Token(concept, constant(concept, value or True))


@lru_cache(maxsize=4096)
def applied(name: str, facts: tuple[Token, ...]) -> tuple[Token, ...] | None:
    """The facts that a meaning takes become one, and the others stay. None if it refuses them."""
    concept, takes, meaning = _MEANINGS[name]
    taken = [fact for fact in facts if fact.concept in takes]
    if (value := meaning(taken)) is None:
        return None
    others = [fact for fact in facts if fact.concept not in takes] if len(taken) < len(facts) else ()
    return (*others, Token(concept, value))


def _values(facts: list[Token], *concepts: str) -> list[Any]:
    return [fact.value for fact in facts if fact.concept in concepts]


def _numbers(facts: list[Token]) -> list[int]:
    return _values(facts, "NUMBER", "ORDINAL")


def _range(facts: list[Token]) -> tuple[int, ...] | None:
    low, high = _numbers(facts)
    return tuple(range(low, high + 1)) if 0 < high - low < _MOST_DIGITS else None


def _spelled_digits(facts: list[Token]) -> tuple[int, ...] | None:
    """147 for 1, 4 and 7."""
    return tuple(map(int, str(facts[0].value))) if facts[0].value > 9 else None


def _listed_property(facts: list[Token]) -> Relation | None:
    """ "Odd (1, 3, 5)" lists what it has just said."""
    test: Relation = facts[0].value
    return test if all(holds(test, digit) for digit in facts[-1].value) else None


def _places(facts: list[Token]) -> Subject:
    """`@HOUSE=row` says of which sort they are."""
    numbers = _numbers(facts) or [CENTRAL if _values(facts, "central") else EVERY]
    return Subject("PART", places=tuple((house, number) for house in _values(facts, "HOUSE") for number in numbers))


def _slope(facts: list[Token]) -> str | None:
    """That of the diagonal from one cell to another."""
    first, last = sorted(_values(facts, "CELLNAME"))
    if last.row - first.row != abs(last.col - first.col):
        return None
    return "positive" if last.col < first.col else "negative"


def _mark(facts: list[Token]) -> Subject | None:
    """The first noun counts, as in "arrow line". A name alone has the noun of its rule."""
    colours, names, styles = (tuple(dict.fromkeys(_values(facts, each))) for each in ("COLOUR", "NAME", "STYLE"))
    noun = next((fact for fact in facts if fact.concept in NOUNS), None)
    if noun is None:
        return Subject(name_entry(names[-1]).noun, colours, names, styles)
    return Subject(noun.concept, colours, (noun.value,) if noun.concept == "NUMERAL" else names, styles)


def _marks(facts: list[Token]) -> tuple[Subject, ...]:
    """In "red cages and lines", the colour may be that of both, but it is taken for the first one's."""
    return tuple(_values(facts, "MARK"))


def _digit_pair(facts: list[Token]) -> Relation:
    small, large = sorted(_numbers(facts))
    return ("and", ("=", ("min", "a", "b"), small), ("=", ("max", "a", "b"), large))


def _same_remainder(facts: list[Token]) -> Relation:
    return ("=", ("mod", "a", facts[-1].value), ("mod", "b", facts[-1].value))


def _ratio(facts: list[Token]) -> Relation | None:
    *_, small, large = sorted([1, *_numbers(facts)])
    return in_ratio(small, large) if 0 not in _numbers(facts) and small < large else None


def _bound(comparison: str) -> Callable[[list[Token]], Relation]:
    return lambda facts: (comparison, "a", facts[0].value)


def _measure(facts: list[Token]) -> Measure:
    """`@MEASURE=sum` says what is measured, and a property picks the digits that count."""
    measure: Measure = _values(facts, "MEASURE")[0]
    tests, only = _values(facts, "TEST"), _values(facts, "PROPERTY")
    return Measure(measure.name, tests[0] if tests else 0, only[0] if only else None)


def _negated(facts: list[Token]) -> Relation:
    relation: Relation = facts[0].value
    return relation[1] if isinstance(relation, tuple) and relation[0] == "not" else ("not", relation)


def _negated_measure(facts: list[Token]) -> Measure:
    measure: Measure = facts[0].value
    return measure._replace(test=("not", measure.test))


def _alternatives(facts: list[Token]) -> Relation | None:
    """ "Not consecutive or equal" denies both, so a denial is never one of the choices."""
    relations = _values(facts, "RELATION")
    return None if relations[0][0] == "not" else ("or", *relations)


def _stepwise(facts: list[Token]) -> Relation | None:
    """ "Digits on a line differ by 5" is always said of neighbours, but "are consecutive" is not."""
    relation: Relation = _values(facts, "RELATION")[0]
    match relation:
        case (">=" | ">" | "<=" | "<", term, _) if term == DIFFERENCE and not _values(facts, "each_other"):
            return relation
    return OTHER_PARITY if relation == OTHER_PARITY else None


def _of_any_two(facts: list[Token]) -> Relation | None:
    """ "The digits differ from each other by 2" is said of every two."""
    return next(fact.value for fact in facts if fact.concept == "RELATION") if _values(facts, "each_other") else None


def _all_alike(facts: list[Token]) -> Relation | None:
    """Only what holds of every two can be said of all: "the digits have the same parity"."""
    relation: Relation = facts[0].value
    match relation:
        case ("=", ("mod", "a", _), ("mod", "b", _)):
            return relation
    return None


_AMOUNTS = ("NUMBER", "NUMBERS", "DIGITS", "RANGE", "TEST", "PROPERTY")
_NUMBER = ("NUMBER",)
_RELATION = ("RELATION",)
_Meaning = tuple[str, frozenset[str] | tuple[str, ...], Callable[[list[Token]], Any]]
# Each meaning with the fact that it gives, and the facts that it takes. None refuses the phrase.
_MEANINGS: dict[str, _Meaning] = {
    "range": ("RANGE", _NUMBER, _range),
    "numbers": ("NUMBERS", _NUMBER, lambda facts: tuple(_numbers(facts))),
    "digits": ("DIGITS", _NUMBER, lambda facts: tuple(_numbers(facts))),
    "spelled_digits": ("DIGITS", _NUMBER, _spelled_digits),
    "run": ("RUN", _NUMBER, lambda facts: tuple(_numbers(facts))),
    "count": ("COUNT", _NUMBER, lambda facts: facts[0].value),
    "modulus": ("MODULUS", _NUMBER, lambda facts: facts[0].value or None),
    "size": ("SIZE", _NUMBER, lambda facts: tuple(_numbers(facts))),
    "grid_count": ("GRIDS", _NUMBER, lambda facts: facts[0].value),
    "box_size": ("BOXSIZE", ("SIZE",), lambda facts: facts[0].value),
    "listed_property": ("PROPERTY", ("PROPERTY", "DIGITS"), _listed_property),
    "test": ("TEST", _AMOUNTS, lambda facts: as_test(facts[0])),
    "at_least": ("TEST", _NUMBER, _bound(">=")),
    "at_most": ("TEST", _NUMBER, _bound("<=")),
    "above": ("TEST", _NUMBER, _bound(">")),
    "below": ("TEST", _NUMBER, _bound("<")),
    "multiple": ("PROPERTY", _NUMBER, lambda facts: ("divides", facts[0].value, "a")),
    "divisor": ("PROPERTY", _NUMBER, lambda facts: ("divides", "a", facts[0].value)),
    "measure": ("MEASURE", ("MEASURE", "TEST", "PROPERTY"), _measure),
    "negated_measure": ("MEASURE", ("MEASURE",), _negated_measure),
    "of_pair": ("RELATION", ("MEASURE",), lambda facts: facts[0].value.of_pair()),
    "difference": ("RELATION", ("TEST",), lambda facts: substituted(facts[0].value, DIFFERENCE)),
    "ratio": ("RELATION", _NUMBER, _ratio),
    "digit_pair": ("RELATION", _NUMBER, _digit_pair),
    "same_remainder": ("RELATION", ("MODULUS",), _same_remainder),
    "negated": ("RELATION", _RELATION, _negated),
    "alternatives": ("RELATION", _RELATION, _alternatives),
    "stepwise": ("RELATION", ("RELATION", "each_other"), _stepwise),
    "of_any_two": ("RELATION", ("RELATION", "each_other"), _of_any_two),
    "all_alike": ("RELATION", _RELATION, _all_alike),
    "length": ("STYLE", _NUMBER, lambda facts: f"{facts[0].value}-cell"),
    "shorter": ("STYLE", _NUMBER, lambda facts: f"under-{facts[0].value}"),
    "in_all": ("STYLE", _NUMBER, lambda facts: f"{facts[0].value}-in-all" if facts[0].value > 1 else None),
    "named_slope": ("STYLE", ("SLOPE",), lambda facts: facts[0].value),
    "slope": ("STYLE", ("CELLNAME",), _slope),
    "places": ("MARK", ("HOUSE", "NUMBER", "ORDINAL", "SIZE", "central"), _places),
    "mark": ("MARK", NOUNS | {"COLOUR", "NAME", "STYLE", "SIZE"}, _mark),
    "marks": ("SUBJECT", ("MARK",), _marks),
    "called": ("CALLED", ("MARK",), _marks),
}
