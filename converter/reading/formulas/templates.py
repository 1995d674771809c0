"""Fills a wording's template of script with the facts of its phrases. wordings/cells.txt has a key to the notation."""

import ast
import re
from functools import lru_cache

from padcheck.converter.reading.grammar.notation import template_of
from padcheck.converter.reading.statement import Token
from padcheck.schemas.rules.relation import Relation

_GAP = re.compile(r"\{(!?)([A-Z]+)([\d*+]?)(?:\?([^{}:]*))?(?::([^{}]*))?\}")
_PLAIN = re.compile(r"[\w.]+")
_LONGEST = 2000
_TAKEN_WHOLE = {"KIND", "ZONE", "CELLS", "AMOUNT", "SELF", "CHECK", "TEST", "RELATION"}
_SIGNS = {"=": "==", **{sign: sign for sign in ("+", "*", "-", "!=", "<", "<=", ">", ">=", "and", "or")}}
_CALLS = {
    "difference": "abs({} - {})",
    "min": "min({}, {})",
    "max": "max({}, {})",
    "mod": "{} % {}",
    "divides": "is_multiple({1}, {0})",
    "prime": "is_prime({})",
    "square": "is_square({})",
    "not": "not {}",
}
_OPPOSITES: dict[type, ast.cmpop] = {ast.Eq: ast.NotEq(), ast.NotEq: ast.Eq()}


@lru_cache(maxsize=4096)
def filled(meaning: str, facts: tuple[Token, ...]) -> tuple[Token, ...] | None:
    """The facts that the template names become one, and the others stay. None if it lacks one."""
    concept, _, number = meaning.partition("$")
    text, used = template_of(number), set[int]()
    while gap := _GAP.search(text):
        negation, name, which, default, holes = gap.groups()
        places = [at for at, fact in enumerate(facts) if fact.concept == name]
        places = places if which in ("*", "+") else places[int(which or 1) - 1 :][:1]
        if not places and default is None:
            return None
        used.update(places)
        parts = [bracketed(_as_script(facts[at])) for at in places] or [default]
        part = (" or " if which == "+" else " and ").join(parts)
        if _holes(holes).get("n") == "c" and "c" in names_in(part):
            return None
        part = renamed(part, _holes(holes))
        text = text[: gap.start()] + bracketed(negated(part) if negation else part) + text[gap.end() :]
        if len(text) > _LONGEST:
            return None
    if any(
        fact.concept in _TAKEN_WHOLE & {facts[each].concept for each in used}
        for at, fact in enumerate(facts)
        if at not in used
    ):
        return None
    # "In a different region" needs a clue's cell to differ from.
    if concept == "CLAIM" and "c" in names_in(text) and names_in(template_of(number)).isdisjoint(("c", "own", "label")):
        return None
    return (*(fact for at, fact in enumerate(facts) if at not in used), Token(concept, text))


def _holes(text: str | None) -> dict[str, str]:
    return {name: value for name, _, value in (hole.partition("=") for hole in text.split(";"))} if text else {}


def _as_script(fact: Token) -> str:
    if fact.concept in ("TEST", "RELATION"):
        return relation_as_script(fact.value)
    return str(list(fact.value) if type(fact.value) is tuple else fact.value)


def relation_as_script(relation: Relation) -> str:
    """Over the names `a` and `b`."""
    if not isinstance(relation, tuple):
        return str(relation)
    sign, parts = str(relation[0]), [bracketed(relation_as_script(part)) for part in relation[1:]]
    if sign == "in":
        return f"{parts[0]} in [{', '.join(parts[1:])}]"
    if sign == "divides" and isinstance(relation[1], int) and relation[1]:
        return f"{parts[1]} % {parts[0]} == 0"
    return f" {_SIGNS[sign]} ".join(parts) if sign in _SIGNS else _CALLS[sign].format(*parts)


def bracketed(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else f"({text})"


def names_in(text: str) -> set[str]:
    return set(re.findall(r"""(?<![\w."'])[a-z_]+\b""", text))


def renamed(text: str, names: dict[str, str]) -> str:
    """With an expression in place of each of these names."""
    return re.sub(
        r"""(?<![\w."'])[a-z_]+\b""", lambda name: bracketed(names[name[0]]) if name[0] in names else name[0], text
    )


def negated(text: str) -> str:
    """In one form, so that "unshaded" and "not shaded" can be told to be the same."""
    match node := ast.parse(text, mode="eval").body:
        case ast.UnaryOp(ast.Not(), inner):
            return ast.unparse(inner)
        case ast.Compare(left, [sign], right) if type(sign) in _OPPOSITES:
            return ast.unparse(ast.Compare(left, [_OPPOSITES[type(sign)]], right))
    return ast.unparse(ast.UnaryOp(ast.Not(), node))


def tidied(text: str) -> str:
    """Without the brackets and the empty filters that filling has left."""
    return ast.unparse(ast.parse(text)).replace(" if True]", "]").replace("[n for n in clue]", "clue")
