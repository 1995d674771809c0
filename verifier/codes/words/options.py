"""The options of the whole code, put into its plan: separators, and what is written for a cell.

Beside those of the exact notation, the grammar has `part=` and `parts=` for a sign whose place is not said, `no=` for
one that is ruled out, `sample=`, `skip=` for a filter of all parts, `noun=` for "values", and `signed=` for a layer.
"""

import re
from typing import Any

from padcheck.verifier.codes.plan import Part, Plan
from padcheck.verifier.codes.words.tokens import Fact, Said, Unclear, among, values

_UNPLACED = "does not say for certain where the separator goes"
_BETWEEN_DIGITS = r"[^\w#*]+|_"


def with_options(parts: list[Part], options: Said) -> Plan:
    """No separator comes within the corners, where there are other parts."""
    said: dict[str, Any] = {}
    for option in among(options, "sep=|by=|write=|signs=|signed=|twice=|skip="):
        if said.setdefault(option.kind[:-1], option.value) != option.value:
            raise Unclear([option], "does not agree with what is said before it")
    if len(set(parts)) < len(parts):
        raise Unclear([], "names the same cells twice")
    if "skip" in said and any(part.take for part in parts):
        raise Unclear([], "does not say whether empty cells are counted")
    parts = [part._replace(filters=(*part.filters, said["skip"])) for part in parts] if "skip" in said else parts
    write: Any = said.get("write", "values" if among(options, "noun=") else None) or ""
    plan = Plan(tuple(parts), said.get("sep", ""), said.get("by", ""), write, said.get("signs"), said.get("twice", ""))
    if sum(map(bool, (plan.write, plan.signs, plan.twice))) > 1:
        raise Unclear([], "asks for two ways of writing a cell")
    corners = {area for areas in values(options, "corners=") for area in areas if len(parts) > len(areas)}
    return _separated(
        plan, options, [at for at in range(1, len(parts)) if {parts[at - 1].area, parts[at].area} - corners]
    )


def _separated(plan: Plan, options: Said, joints: list[int]) -> Plan:
    """The plan with the separators that are asked for or shown, checked against "no spaces" and any example."""
    samples = among(options, "sample=")
    shown = _shown_by(samples[0], len(joints) + 1) if samples else []
    wishes = among(options, "join=|part=|parts=|bare=")
    for wish in wishes or ([] if _signs(plan) else shown):
        where = shown[0].kind if shown and wish.kind != "join=" else wish.kind
        if where in ("part=", "parts="):
            # Two rows need only one separator, so "commas" may be for their digits.
            is_doubtful = where == "parts=" and len(joints) == 1 and plan.parts[0].area.kind != "cell"
            where = "sep=" if not joints else "" if is_doubtful else "join="
        if where == "join=" and joints and not any(part.lead for part in plan.parts):
            parts = (part._replace(lead=wish.value) if at in joints else part for at, part in enumerate(plan.parts))
            plan = plan._replace(parts=tuple(parts))
        elif where == "sep=" and not plan.separator:
            plan = plan._replace(separator=wish.value, by=1)
        else:
            raise Unclear([wish], _UNPLACED)
    for sample in samples:
        if set(re.findall(_BETWEEN_DIGITS, sample.value)) - _signs(plan):
            raise Unclear([sample], "shows a separator that the words do not place")
        if re.search("[A-WYZ]", sample.value) and not plan.signs:
            raise Unclear([sample], "shows letters that the words do not ask for")
    if _signs(plan) and {None, *_signs(plan)} & set(values(options, "no=")):
        raise Unclear([], "both asks for a separator and rules it out")
    return plan


def _shown_by(sample: Fact, parts: int) -> list[Fact]:
    """The separator in an example such as 123456789-987654321 or 1,2,3."""
    signs = set(re.findall(_BETWEEN_DIGITS, sample.value))
    if len(signs) != 1 or " " in sample.value:
        return []
    lengths = [len(piece) for piece in sample.value.split(*signs)]
    kind = "sep=" if set(lengths) == {1} and len(lengths) > 2 else "join=" if len(lengths) == parts else ""
    return [sample._replace(kind=kind, value=signs.pop())] if kind else []


def _signs(plan: Plan) -> set[str]:
    return {plan.separator, *(part.lead for part in plan.parts)} - {""}
