"""Phrases that ask for a separator: which sign, and where it goes."""

import re
from collections.abc import Container
from itertools import pairwise
from typing import NamedTuple

from padcheck.schemas.puzzle import REGIONS
from padcheck.verifier.codes.plan import Area, Part, Plan
from padcheck.verifier.codes.words.tokens import Cursor, Found, Token, Unclear, values

_SIGNS = "SIGN|SIGNS"
_OPENERS = f"{_SIGNS}|INCLUDING|WITH|PUT|PARTED|WHEN|BETWEEN|CHANGE|CHANGE_OF|NEIGHBOURING|GROUP|SEPARATOR"
_SUBJECTS = "REGION|BOX|AXIS|THEM"
_WORDS = (
    f"{_OPENERS}|{_SUBJECTS}|LAYER|THING|DIGIT|DIGITS|EACH|BOTH|ALL|NUMBER|IN|FROM|TO|AND|OR|OFF|MEETS|NOT|LEAVE|EDGE"
)


class Separator(NamedTuple):
    """`where` is "parts", "digits", a layer's name or a group's length; "" if the phrase does not say.

    `is_bare` is for a sign named alone, as in "row 1, a comma, row 2".
    """

    sign: str
    where: str | int = ""
    is_plural: bool = False
    is_bare: bool = False
    says_separated: bool = False


def typed_sign(cursor: Cursor) -> Found:
    """Punctuation that stands for itself, as in "with / between regions" or "separated by -"."""
    found = cursor.take("SLASH|DASH|COMMA|AND|STOP")
    if not found or not found[0].value:
        return None
    kind = found[0].kind
    is_asked = cursor.follows("WITH|PUT|SEPARATOR") or (cursor.follows("COLON") and cursor.at_break())
    is_placed = cursor.sees("BETWEEN|WHEN|SEPARATOR") or cursor.sees("IN EACH? CHANGE|CHANGE_OF|REGION")
    if kind == "SLASH" and (is_asked or is_placed or cursor.follows(_SIGNS)):
        return "SIGN", found[0].value
    is_last = cursor.place == len(cursor.tokens) or cursor.sees("STOP|CLOSE|COMMA|PARTED|PUT")
    stands_alone = cursor.follows("COMMA|OPEN") and kind == "DASH" and is_placed
    return ("SIGN", found[0].value) if (is_asked and (is_placed or is_last)) or stands_alone else None


def after_each(cursor: Cursor) -> Found:
    """Reads "after each row except the last" as "between the rows". Without the exception, one might end the code."""
    found = cursor.take("AFTER|TO EACH|IN+ AXIS|REGION|BOX|DIGIT COMMA|OPEN? WITHOUT|NOT AFTER|TO|IN* ORDINAL")
    if not found or found[-1].value != -1 or (values(found, "OPEN") and not cursor.take("CLOSE")):
        return None
    subject = next(word for word in found if word.kind in ("AXIS", "REGION", "BOX", "DIGIT"))
    cursor.take(f"{subject.kind}?")
    cursor.done.append(found[0]._replace(kind="BETWEEN", value=None))
    return subject.kind, subject.value


def separator(cursor: Cursor) -> Found:
    start = cursor.place
    if not (
        cursor.sees(_OPENERS)
        or cursor.sees(f"IN? EACH|BOTH|NUMBER? {_SUBJECTS}|CHANGE|CHANGE_OF")
        or cursor.sees("EACH DIGIT PARTED")
        or cursor.sees("TO REGION|BOX PARTED")
        or cursor.sees("NUMBER SIGN")
        or cursor.sees("IN GROUP")
        or cursor.sees("DIGITS IN|FROM+ CHANGE")
        or cursor.sees("LAYER AND LAYER DIGITS|GROUP? PARTED|WITH")
        or (cursor.sees("DIGITS PARTED|WITH") and cursor.follows("COMMA|OPEN|STOP|AREAS"))
    ):
        return None
    words = _clause(cursor)
    signs = values(words, _SIGNS)
    if not signs:
        return None
    if len(set(signs)) > 1:
        raise Unclear(words, "names more than one separator")
    cursor.place = start + len(words)
    is_bare = all(word.kind in ("SIGN", "PUT", "BETWEEN") or word.value == 1 for word in words)
    return "SEPARATOR_AT", Separator(
        signs[0], _where(words), bool(values(words, "SIGNS")), is_bare, bool(values(words, "PARTED|SEPARATOR|BETWEEN"))
    )


def _clause(cursor: Cursor) -> list[Token]:
    words: list[Token] = []
    while True:
        signs = values(words, _SIGNS)
        if signs and (cursor.sees(f"AND WITH|PUT? {_SIGNS}") or (words[-1].kind == "SIGN" and cursor.sees("AND"))):
            break
        found = cursor.take(_WORDS) or cursor.take(f"OPEN {_SIGNS} CLOSE")
        # "Where the region changes, put a slash"; German sets a comma before "wenn" and "wo".
        if not found and (cursor.sees("COMMA WHEN") if signs else values(words[:2], "WHEN|BETWEEN|CHANGE|CHANGE_OF")):
            found = cursor.take("COMMA|COLON")
        if not found and not signs and cursor.sees(f"EXAMPLE {_SIGNS}"):
            found = cursor.take("EXAMPLE")  # region borders as slashes
        if not found and not signs and values(words, "GROUP") and cursor.sees("COMMA PARTED"):
            found = cursor.take("COMMA")
        if not found and words and words[-1].kind == "SEPARATOR" and not signs:
            found = cursor.take("COLON")
        if not found and signs and not _says_where(words) and cursor.sees("COLON|COMMA BETWEEN"):
            found = cursor.take("COLON|COMMA")
        if not found:
            break
        words += found
    while words and words[-1].kind in ("IN", "FROM", "TO", "AND", "OR", "WITH", "COMMA", "NOT"):
        words.pop()
    return words


def _says_where(words: list[Token]) -> bool:
    return bool(values(words, "BETWEEN|WHEN|CHANGE|CHANGE_OF"))


def _where(words: list[Token]) -> str | int:
    kinds = {word.kind for word in words}
    layers = values(words, "LAYER|THING")
    subjects = {*values(words, "CHANGE_OF"), *(layer.name for layer in layers)}
    subjects |= {REGIONS} if kinds & {"REGION", "BOX"} else set()
    numbers = values(words, "NUMBER")
    if not subjects and "GROUP" in kinds and len(numbers) == 1 and numbers[0] and not kinds & {"AXIS", "CHANGE", "NOT"}:
        return int(numbers[0])
    is_unclear = len(subjects) > 1 or any(name.startswith("@") for name in subjects) or set(numbers) - {1, 2}
    if is_unclear or (subjects and "AXIS" in kinds) or (kinds & {"NOT", "OFF", "MEETS"} and not subjects):
        raise Unclear(words)
    if subjects == {REGIONS}:
        if "NOT" in kinds or not kinds & {"BETWEEN", "PARTED", "CHANGE", "CHANGE_OF", "EDGE"} or _is_within(words):
            raise Unclear(words, "does not say where the separator goes")
        return REGIONS
    if subjects:
        sides = len(set(layers)) > 1 or (kinds & {"NOT", "OFF"} and len(layers) + ("OFF" in kinds) > 1)
        changes = kinds & {"CHANGE", "CHANGE_OF"} and not kinds & {"NOT", "TO"} and "LAYER" not in kinds
        # "Where you enter the loop" leaves out the places where you leave it.
        verbs = values(words, "CHANGE|LEAVE")
        is_half = len(verbs) == 1 and verbs[0] is not None and not sides
        one_way = ("TO" in kinds or is_half) and not kinds & {"OR", "NEIGHBOURING", "BETWEEN"}
        if one_way or not (changes or (sides and kinds & {"BETWEEN", "PARTED", "CHANGE", "TO"})):
            raise Unclear(words, "does not say where the separator goes")
        return str(subjects.pop())
    if kinds & {"WHEN", "GROUP"} or ("CHANGE" in kinds and "AXIS" not in kinds):
        raise Unclear(words, "does not say where the separator goes")
    if "AXIS" in kinds:
        if kinds & {"DIGIT", "DIGITS"}:
            raise Unclear(words, "could part the digits or the rows")
        return "parts"
    if kinds & {"DIGIT", "DIGITS"}:
        if "number" in values(words, "DIGIT|DIGITS") and (2 in numbers or "BOTH" in kinds):
            return "parts"
        return "digits"
    return "parts" if 2 in numbers or "BOTH" in kinds else ""


def _is_within(words: list[Token]) -> bool:
    """The phrase "between the digits of each region" is not "between regions"."""
    return bool(values(words, "DIGIT|DIGITS")) and not values(words, "CHANGE|CHANGE_OF")


def separated(parts: list[Part], wishes: list[Token], as_one: Container[Area] = ()) -> Plan:
    """The plan with the separators that are asked for, checked against "no spaces" and any example.

    None comes between areas that were named `as_one`, such as the corners.
    """
    plan = Plan(tuple(parts))
    for token in wishes:
        if token.kind == "SEPARATOR_AT":
            plan = _with_separator(plan, token, [sample for sample in wishes if sample.kind == "SAMPLE"])
    for token in wishes:
        if token.kind == "SAMPLE" and not _signs(plan) and (shown := _shown_by(token.value, len(parts))):
            plan = _with_separator(plan, token._replace(value=shown), [])
    for token in wishes:
        if token.kind == "SAMPLE" and set(re.findall(r"[^\w#*]+|_", token.value)) - _signs(plan):
            raise Unclear([token], "shows a separator that the words do not place")
        if token.kind == "UNPARTED" and _signs(plan) and ("" in token.value[:1] or _signs(plan) & set(token.value)):
            raise Unclear(wishes, "both asks for a separator and rules it out")
    joined = (
        part._replace(lead="") if last.area in as_one and part.area in as_one else part
        for last, part in pairwise(plan.parts)
    )
    return plan._replace(parts=(*plan.parts[:1], *joined))


def _with_separator(plan: Plan, token: Token, samples: list[Token]) -> Plan:
    sign, where, is_plural, is_bare, says_separated = token.value
    parts = plan.parts
    shown = _shown_by(samples[0].value, len(parts)) if samples else None
    if not where and shown:
        where = shown.where
    elif not where and len(parts) == 1:
        where = "digits" if is_plural or says_separated else ""
    elif (
        not where
        and (not is_bare or says_separated)
        and (len(parts) > 2 or not is_plural or parts[0].area.kind == "cell")
    ):
        where = "parts"  # But two rows need only one, so "commas" may be for their digits.
    if where == "parts" and len(parts) > 1 and not any(part.lead for part in parts):
        return plan._replace(parts=(parts[0], *(part._replace(lead=sign) for part in parts[1:])))
    if where in ("", "parts") or plan.separator:
        raise Unclear([token], "does not say for certain where the separator goes")
    return plan._replace(separator=sign, by=1 if where == "digits" else where)


def _shown_by(sample: str, parts: int) -> Separator | None:
    """The separator in an example such as 123456789-987654321 or 1,2,3."""
    signs = set(re.findall(r"[^\w#*]+|_", sample))
    if len(signs) != 1 or " " in sample:
        return None
    sign = signs.pop()
    lengths = [len(piece) for piece in sample.split(sign)]
    if set(lengths) == {1} and len(lengths) > 2:
        return Separator(sign, "digits")
    return Separator(sign, "parts") if len(lengths) == parts else None


def _signs(plan: Plan) -> set[str]:
    return {plan.separator, *(part.lead for part in plan.parts)} - {""}
