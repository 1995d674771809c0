"""Remarks on what is written for a cell. Each becomes a MANNER token, whose value is some fields of the plan."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from padcheck.verifier.codes.plan import VALUE_LAYERS, Filter, Plan, Setting, Signs
from padcheck.verifier.codes.words.scope import PLACES
from padcheck.verifier.codes.words.tokens import CLAUSE_ENDS, Cursor, Found, Token, Unclear, values

# For signs, each token is spelled as one character, so that a regular expression can tell the forms apart.
_ROLES = {
    "L": "LETTER",
    "S": "LAYER|THING",
    "N": "NOT|NO|OFF|MISSES",
    "O": "OTHERWISE",
    ",": "COMMA|AND|STOP|SLASH|OR|BUT",
    "g": "IN|WHEN|DIGIT|DIGITS|EACH|ALL|MEETS|EXAMPLE|COLON|WITH|PUT|INSTEAD|ARROW|LETTERS|THAT_IS|DASH|QUALITY",
}
_ROLE_OF = {kind: role for role, kinds in _ROLES.items() for kind in kinds.split("|")} | {"OPEN": "(", "CLOSE": ")"}
_CELLS = r"[gN]*S[gN]*"
_REST = r"g*(?:O[gO]*|Ng*)"
_SIGN_FORMS = (
    r"g*(?P<a>L),(?P<b>L)g+(?P<on>Sg*),(?P<off>[gN]*Sg*)",
    rf"g*(?P<a>L)\((?P<on>{_CELLS})\),+g*(?P<b>L)\((?P<off>{_CELLS}|{_REST})\)",
    rf"g*(?P<a>L),?(?P<on>{_CELLS}),*g*(?P<b>L),?(?P<off>{_CELLS}|{_REST})",
    rf"g*(?P<a>L),?(?P<on>{_CELLS}),+(?P<off>{_REST})(?P<b>L)",
    rf"(?P<on>{_CELLS})(?P<a>L),*(?P<off>{_CELLS}|{_REST})(?P<b>L)",
    rf"g*(?P<a>L)(?P<on>{_CELLS})(?P<b>)(?P<off>)",
    rf"(?P<on>{_CELLS})(?P<a>L)(?P<b>)(?P<off>)",
)
_NOUNS = "DIGIT|DIGITS"


def signs(cursor: Cursor) -> Found:
    """Reads "S for shaded and U for unshaded cells", "loop = 1, others = 0", "an X in place of each shaded digit"."""
    rest = cursor.tokens[cursor.place :]
    if not values(rest, "LETTER") or not (
        not cursor.done or cursor.sees("WITH|PUT|LETTER") or cursor.follows(CLAUSE_ENDS)
    ):
        return None
    spelled = "".join(_ROLE_OF.get(token.kind, "?") for token in rest)
    if not (match := next(filter(None, (re.match(form, spelled) for form in _SIGN_FORMS)), None)):
        return None
    first, second = (_said_of(rest[slice(*match.span(side))]) for side in ("on", "off"))
    on, off = ("".join(values(rest[slice(*match.span(sign))], "LETTER")) for sign in "ab")
    if not first or on == off or second not in (None, first._replace(on=not first.on)) or not (first.on or off):
        raise Unclear(rest[: match.end()], "does not give the shaded or drawn cells one sign, and the others another")
    # With one sign, the words must say that it takes the digit's place, and is not added to it.
    said = rest[: match.end()]
    is_instead = values(said, "INSTEAD|EXAMPLE") or values(rest[match.end() :][:4], "OTHERWISE")
    is_with = values(said[:1], "WITH") and not values(said, "PUT") and spelled[1] == "L"
    if not off and first.name != "@empty" and not (is_instead or is_with):
        return None
    cursor.place += match.end()
    while cursor.sees("AXIS|BOX|NUMBER") and cursor.tokens[cursor.place - 1].kind in ("EACH", "ALL", "IN"):
        cursor.place -= 1
    cursor.take("COMMA? AND? DIGIT|DIGITS OTHERWISE" if not off else "")
    return "MANNER", {"signs": Signs(first.name, *((on, off) if first.on else (off, on)))}


def _said_of(words: Sequence[Token]) -> Filter | None:
    named: list[Filter] = values(words, "LAYER|THING")
    if not named:
        return None
    if named[0].value or (named[0].name.startswith("@") and named[0].name != "@empty"):
        raise Unclear(words, "is no shading or line that signs can be written for")
    return named[0]._replace(on=named[0].on == (len(values(words, _ROLES["N"])) % 2 == 0))


def signed_layer(cursor: Cursor) -> Found:
    """Beside signs, drops the "shading of" in "the shading of row 1", and "a letter for each cell"."""
    start = cursor.place
    layers = [manner["signs"].layer for manner in values(cursor.tokens, "MANNER") if "signs" in manner]
    if layers and cursor.follows("NUMBER") and cursor.take("LETTERS|SEPARATOR") and cursor.ends_clause():
        return "DIGITS", "cell"  # nine letters
    cursor.place = start
    if not layers or (cursor.done and not cursor.follows(f"{CLAUSE_ENDS}|MANNER|WITH|EXAMPLE|NUMBER|ASIDE")):
        return None
    found = (
        cursor.take("THING LETTERS? IN")
        or (
            cursor.take("THING") if cursor.follows("NUMBER") and cursor.sees("THING COMMA|OPEN|COLON? MANNER") else None
        )
        or cursor.take("WITH|EXAMPLE? IN? NUMBER? LETTERS IN? EACH? DIGIT?")
    )
    is_same = all(kept.name == layers[0] and not kept.name.startswith("@") for kept in values(found or [], "THING"))
    return ("NOISE", None) if found and is_same and values(found, "NUMBER") in ([], [1]) else None


def twice(cursor: Cursor) -> Found:
    """Reads "doubled digits are written twice" and "if a cell is a doubler, enter its digit twice"."""
    if not (cursor.follows(CLAUSE_ENDS) or cursor.sees("WITH|AND|BUT|INCLUDING")):
        return None
    words = f"INCLUDING|WITH|AND|BUT|WHEN|EACH|ALL|IN|PUT|MEETS|QUALITY|{_NOUNS}"
    found = cursor.take(f"{words}* LAYER|THING {words}* COMMA? {words}* TWICE")
    found = found or cursor.take(f"WITH? EACH? {_NOUNS} TWICE WHEN|IN {words}* LAYER|THING {_NOUNS}?")
    found = found or cursor.take(f"WITH|AND? REPEAT {words}* LAYER|THING {_NOUNS}?")
    if not found or not cursor.ends_clause() or "value" in values(found, _NOUNS):
        return None
    (kept,) = values(found, "LAYER|THING")
    is_layer = kept == Filter(kept.name) and kept.name != "schrodinger" and not kept.name.startswith("@")
    return ("MANNER", {"twice": kept.name}) if is_layer else None


def shown_doubled(cursor: Cursor) -> Found:
    """Reads "a doubled 3 is entered as 6", and "as 33"."""
    found = cursor.take("EXAMPLE|THAT_IS? COMMA? LAYER NUMBER QUALITY|COUNT|EXAMPLE|INSTEAD|COLON|ARROW|WITH* NUMBER")
    found = found or cursor.take(
        "EXAMPLE|THAT_IS? COMMA? NUMBER IN LAYER DIGIT? QUALITY|COUNT|EXAMPLE|INSTEAD|WITH* NUMBER"
    )
    if not found or values(found, "LAYER") != [Filter("doublers")] or not cursor.ends_clause():
        return None
    digit, written = values(found, "NUMBER")
    manner = {2 * digit: {"write": "values"}, 11 * digit: {"twice": "doublers"}}.get(written)
    return ("MANNER", manner) if manner and digit else None


def by_value(cursor: Cursor) -> Found:
    """Reads "values, not digits", "for doublers, use the doubled value", and "digits rather than values"."""
    if found := cursor.take(
        f"WITH? QUALITY? LAYER? {_NOUNS}+ IN? EACH? DIGIT? COMMA|OPEN? AND? NOT|INSTEAD IN? LAYER? {_NOUNS}"
    ):
        nouns = [noun == "value" for noun in values(found, _NOUNS) if noun != "cell"]
        if (
            nouns not in ([True, False], [False, True])
            or not _are_modifiers(found)
            or (values(found, "OPEN") and not cursor.take("CLOSE"))
        ):
            return None
        return "MANNER", {"write": "values" if nouns[0] else ""}
    if cursor.take("IGNORING|WITHOUT|NO|NOT EACH? DOUBLING") or cursor.take("DOUBLING SKIPPED|IRRELEVANT"):
        return "MANNER", {"write": ""}
    if cursor.take("AFTER|WITH|INCLUDING EACH? DOUBLING"):
        return "MANNER", {"write": "values"}
    is_by_value = "value" in values(cursor.done, _NOUNS)
    if is_by_value and cursor.follows(CLAUSE_ENDS) and (found := cursor.take("NOT|INSTEAD QUALITY? DIGIT|DIGITS")):
        return ("NOISE", None) if found[-1].value == "digit" and cursor.ends_clause() else None
    if not (cursor.follows(CLAUSE_ENDS) or (cursor.done and cursor.sees("WITH|EXAMPLE"))):
        return None
    words = f"THAT_IS|WITH|EXAMPLE|IN|EACH|LAYER|COUNT|COUNTING|QUALITY|{_NOUNS}"
    found = cursor.take(f"IGNORING|NOT? {words}+ TWICE?")
    found = found and found + ((cursor.take(f"COMMA {words}+") or []) if found[0].kind == "IN" else [])
    if not found or not cursor.ends_clause() or not _are_modifiers(found):
        return None
    if (
        values(found, "LAYER")
        and "value" in values(found, _NOUNS)
        and found[0].kind in ("LAYER", "IGNORING")
        and not values(found, "COUNT|COUNTING|IN|EXAMPLE")
    ):
        raise Unclear(found, "could pick some cells, or say how they are written")
    # "Doublers count twice" says how their values come about.
    is_doubled = (
        values(found, "COUNT|COUNTING") and values(found, "TWICE") and values(found, "LAYER") == [Filter("doublers")]
    )
    if is_doubled or ("value" in values(found, _NOUNS) and not values(found, "TWICE")):
        return "MANNER", {"write": "" if values(found, "IGNORING|NOT") else "values"}
    return None


def _are_modifiers(words: Sequence[Token]) -> bool:
    return all(kept.name in VALUE_LAYERS and kept.on for kept in values(words, "LAYER"))


def skipped_blanks(cursor: Cursor) -> Found:
    """Wherever it stands, "leaving out empty cells" holds for all parts, since none could give a digit there."""
    found = cursor.take("FILTER")
    return ("MANNER", {"skips": True}) if found and found[0].value == Filter("@empty", on=False) else None


def in_manner(plan: Plan, tokens: Sequence[Token]) -> Plan:
    """The plan with what the MANNER tokens say."""
    places = [token for token in tokens if token.kind in PLACES]
    said: dict[str, Any] = {}
    for place, token in enumerate(tokens):
        if token.kind != "MANNER":
            continue
        is_between = places and places[0].start < token.start < places[-1].start
        is_joined = values(tokens[:place], "THEN") and not values(tokens[place - 1 : place], CLAUSE_ENDS)
        if (is_between or is_joined) and "skips" not in token.value:
            raise Unclear([token], "could be said of some of the cells, or of all")
        if any(said.setdefault(field, value) != value for field, value in token.value.items()):
            raise Unclear([token], "does not agree with what is said before it")
    if said.pop("skips", False):
        skip = Filter("@empty", on=False)
        if any(part.take for part in plan.parts):
            raise Unclear(tokens, "does not say whether empty cells are counted")
        plan = plan._replace(parts=tuple(part._replace(filters=(*part.filters, skip)) for part in plan.parts))
    plan = plan._replace(**said)
    if sum(map(bool, (plan.write, plan.signs, plan.twice))) > 1:
        raise Unclear(tokens, "asks for two ways of writing a cell")
    return plan


def named_by_value(tokens: list[Token], setting: Setting) -> list[Token]:
    """With a MANNER token for "the values of row 3", unless a remark has said how cells are written."""
    nouns = [token for token in tokens if token.kind in ("DIGIT", "DIGITS") and token.value == "value"]
    remarks = [token for token in tokens if token.kind == "MANNER" and "write" in token.value]
    asking = [token for token in remarks if token.value["write"]] if remarks else nouns
    if asking and (setting.has_values is None or (remarks and not setting.has_values)):
        raise Unclear(asking[:1], "needs what the cells count as, and that rule was not understood")
    if remarks or not nouns or not setting.has_values:
        return tokens
    links = [token.start for token in tokens if token.kind == "THEN"]
    digits = [token for token in tokens if token.kind in ("DIGIT", "DIGITS") and token.value == "digit"]
    # "Nine digits" is a length, and "the values of the digits" are values.
    are_no_part = [bool(values(tokens[: tokens.index(token)][-1:], "NUMBER|IN")) for token in digits]
    is_late = links and links[0] < nouns[0].start and values(tokens[tokens.index(nouns[0]) :], "AXIS|BOX|CELL")
    if (
        is_late
        or not all(are_no_part)
        or any(first.kind == "LAYER" and second in nouns for first, second in pairwise(tokens))
    ):
        raise Unclear(nouns, "could be said of some of the cells, or of all")
    return [Token("MANNER", {"write": "values"}), *tokens]
