"""Composed relations: small trees over the digits "a" and "b", such as [">=", ["difference", "a", "b"], 5]."""

import math
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

Relation: TypeAlias = "int | str | tuple[Relation, ...]"

PAIR = ("the first", "the second")
"""What messages call a and b."""
ALONE = ("it", "")

_MAX_NODES = 64
_MAX_NUMBER = 10**9


class Operator(NamedTuple):
    least: int
    most: int
    apply: Callable[..., int]
    wording: str
    """A template over the arguments; one without braces stands between them."""


def _is_prime(number: int) -> bool:
    # Trial division is capped so that a hand-written product cannot stall a check.
    is_whole = number > 1 and number % 1 == 0
    return is_whole and all(number % factor for factor in range(2, min(math.isqrt(int(number)), 10**5) + 1))


OPERATORS: dict[str, Operator] = {
    "+": Operator(2, 8, lambda *terms: sum(terms), " + "),
    "*": Operator(2, 8, lambda *terms: math.prod(terms), " * "),
    "-": Operator(2, 2, operator.sub, " - "),
    "difference": Operator(2, 2, lambda x, y: abs(x - y), "|{} - {}|"),
    "min": Operator(2, 2, min, "min({}, {})"),
    "max": Operator(2, 2, max, "max({}, {})"),
    "mod": Operator(2, 2, lambda x, y: x % y if y else x, " mod "),
    "=": Operator(2, 2, operator.eq, " = "),
    "!=": Operator(2, 2, operator.ne, " != "),
    "<": Operator(2, 2, operator.lt, " < "),
    "<=": Operator(2, 2, operator.le, " <= "),
    ">": Operator(2, 2, operator.gt, " > "),
    ">=": Operator(2, 2, operator.ge, " >= "),
    "in": Operator(2, 60, lambda x, *options: x in options, ""),
    "divides": Operator(2, 2, lambda x, y: y % x == 0 if x else y == 0, " divides "),
    "prime": Operator(1, 1, _is_prime, "{} is prime"),
    "square": Operator(1, 1, lambda x: x >= 0 and math.isqrt(int(x)) ** 2 == x, "{} is a square"),
    "not": Operator(1, 1, operator.not_, "not {}"),
    "and": Operator(2, 8, lambda *parts: all(parts), " and "),
    "or": Operator(2, 8, lambda *parts: any(parts), " or "),
}


def as_relation(tree: Any, names: str = "ab") -> Relation:
    """The tree with its lists frozen. Raises ValueError if it is no relation over the named digits."""
    nodes = 0

    def freeze(node: Any) -> Relation:
        nonlocal nodes
        nodes += 1
        if nodes > _MAX_NODES:
            raise ValueError(f"has more than {_MAX_NODES} parts")
        if (type(node) is int and abs(node) <= _MAX_NUMBER) or node in tuple(names):
            leaf: Relation = node
            return leaf
        if not isinstance(node, list | tuple) or not node or not isinstance(node[0], str) or node[0] not in OPERATORS:
            raise ValueError(f"must be a whole number, {' or '.join(names)}, or a list that starts with an operator")
        if not OPERATORS[node[0]].least <= len(node) - 1 <= OPERATORS[node[0]].most:
            raise ValueError(f"gives {node[0]} the wrong number of arguments")
        return (node[0], *map(freeze, node[1:]))

    return freeze(tree)


def _evaluate(node: Relation, a: int, b: int) -> int:
    if isinstance(node, tuple):
        return OPERATORS[str(node[0])].apply(*[_evaluate(part, a, b) for part in node[1:]])
    return node if isinstance(node, int) else a if node == "a" else b


@lru_cache(maxsize=8192)
def holds(relation: Relation, a: int, b: int = 0) -> bool:
    return bool(_evaluate(relation, a, b))


def describe(node: Relation, *, nested: bool = False) -> str:
    """The relation in signs: '|a - b| >= 5'."""
    if not isinstance(node, tuple):
        return str(node)
    parts = [describe(part, nested=True) for part in node[1:]]
    wording = OPERATORS[str(node[0])].wording
    if node[0] == "in":
        text = f"{parts[0]} is one of {', '.join(parts[1:])}"
    else:
        text = wording.format(*parts) if "{" in wording else wording.join(parts)
    return f"({text})" if nested and node[0] not in ("difference", "min", "max") else text
