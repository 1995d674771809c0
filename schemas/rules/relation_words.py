"""A composed relation in a solver's words: "their difference is at least 5"."""

from padcheck.schemas.messages.text import listed
from padcheck.schemas.rules.relation import PAIR, Relation

COMPARISONS = {"=": "", "!=": "other than ", "<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least "}
"""What stands between "is" and the number."""
_OF_BOTH = {"+": "sum", "*": "product", "difference": "difference", "min": "minimum", "max": "maximum"}
_TEMPLATES = {
    "-": "{} minus {}",
    "mod": "the remainder of {} divided by {}",
    "divides": "{} divides {}",
    "prime": "{} is prime",
    "square": "{} is a square",
    "not": "it is not so that {}",
}


def relation_in_words(node: Relation, operands: tuple[str, str] = PAIR) -> str:
    if not isinstance(node, tuple):
        return str(node) if isinstance(node, int) else operands["ab".index(node)]
    sign, parts = str(node[0]), [relation_in_words(part, operands) for part in node[1:]]
    match node:
        case ("=" | "!=", ("mod", digit, 2), 0 | 1 as remainder):
            is_odd = (remainder == 1) == (sign == "=")
            return f"{relation_in_words(digit, operands)} is {'odd' if is_odd else 'even'}"
        case (_, "a", "b") | (_, "b", "a") if sign in _OF_BOTH and operands == PAIR:
            return f"their {_OF_BOTH[sign]}"
    if sign in ("and", "or"):
        return f" {sign} ".join(
            f"({words})" if isinstance(part, tuple) and part[0] in ("and", "or", "not") else words
            for part, words in zip(node[1:], parts, strict=True)
        )
    if sign == "in":
        return f"{parts[0]} is {listed(parts[1:], 'or')}"
    if sign in COMPARISONS:
        return f"{parts[0]} is {COMPARISONS[sign]}{parts[1]}"
    if sign == "not" and isinstance(node[1], tuple) and node[1][0] in ("and", "or"):
        parts = [f"({parts[0]})"]
    return f"the {_OF_BOTH[sign]} of {listed(parts)}" if sign in _OF_BOTH else _TEMPLATES[sign].format(*parts)
