"""Instructions that ask for one number from each row or column: a count of its cells, or its clue outside the grid."""

from collections.abc import Sequence

from padcheck.verifier.codes.plan import CLUE_KINDS, Area, AreaKind, Part, Plan, Setting, Writing
from padcheck.verifier.codes.words.areas import all_of
from padcheck.verifier.codes.words.options import with_options
from padcheck.verifier.codes.words.order import ALONG
from padcheck.verifier.codes.words.tokens import DOWN, LEFT, RIGHT, UP, Fact, Said, Unclear, values

_ACROSS = {"row": (DOWN, UP), "column": (RIGHT, LEFT), "box": ("reading", "reverse")}


def tallied(steps: list[Said], options: Said, setting: Setting) -> Plan:
    """Each step names some lines. It takes what is counted from the others, if it only says "then each column"."""
    said = [fact for own in steps for fact in own]
    named: list[Writing] = list(set(values(said, "TALLY")) - {None}) or list(setting.clue_kinds)
    if named == ["count"]:
        parts = [part for own in steps for part in _counted(own, said)]
    elif len(named) == 1 and named[0] in CLUE_KINDS and not values(said, "FILTER"):
        parts = [part for own in steps for part in _clued(own, named[0], setting, bool(values(said, "MISSING")))]
    else:
        raise Unclear(said, "does not say if they are sandwich, X-sum, skyscraper or numbered room clues")
    plan = with_options(parts, [*(fact for fact in options if fact.kind != "noun="), Fact("write=", named[0])])
    if plan.by == 1:
        return Plan((parts[0], *(part._replace(lead=plan.separator) for part in parts[1:])), write=plan.write)
    if plan.separator:
        raise Unclear(options, "does not say for certain where the separator goes")
    return plan


def _counted(own: Said, said: Said) -> list[Part]:
    filters, areas = values(own, "FILTER") or values(said, "FILTER"), values(own, "AREAS")
    # "In rows 1 and 2" could ask for two counts, or for one.
    is_certain = values(own, "EACH|AXIS") or (values(own, "FILTER") and [len(lines) for lines in areas] == [1])
    is_other = set(values(own, "AXIS")) - {lines[0].kind for lines in areas}
    if len(filters) != 1 or len(areas) != 1 or not is_certain or is_other or values(own, "SIDE|MISSING"):
        raise Unclear(own, "does not say for certain what is counted, and for which rows or columns")
    return [Part(area, filters=tuple(filters)) for area in _in_order(areas[0], own)[0]]


def _clued(own: Said, kind: Writing, setting: Setting, is_missing: bool) -> list[Part]:
    sides, areas = [(-down, -across) for down, across in values(own, "SIDE")], values(own, "AREAS")
    axes = {*values(own, "AXIS"), *("row" if across else "column" for _, across in sides)}
    axes |= {area.kind for lines in areas for area in lines}
    axes = axes or {str(clue.line.kind) for clue in setting.clues or () if not clue.is_given}
    if len(areas) > 1 or len(axes) != 1 or not axes <= set(ALONG):
        raise Unclear(own, "names no one side of the grid, and no rows or columns")
    axis: AreaKind = "row" if axes == {"row"} else "column"
    every = all_of(axis, setting)
    lines, along = _in_order(areas[0] if areas else every, own)
    shown = [clue for clue in setting.clues or () if clue.line.kind == axis]
    # A sandwich is the same from either end.
    usual = ALONG[axis][: 2 - (kind == "sandwich")]
    if len(ways := {*sides, *along} or {ALONG[axis][clue.is_far] for clue in shown} or set(usual)) != 1:
        raise Unclear(own, "does not say on which side of the grid the clues are")
    is_far = ways.pop() == ALONG[axis][1]
    if not areas or is_missing:
        given = {clue.line: clue.is_given for clue in shown if clue.is_far == is_far}
        asked = {line for line in every if not given.get(line, not all(given.values()))}
        is_bare_side = setting.clues and not given
        if setting.clues is None or is_bare_side or not asked or (any(given.values()) and not is_missing):
            asked = set(every) if len(given) == len(every) and not is_missing else set()
        if not (lines := [line for line in lines if line in asked]):
            raise Unclear(own, "does not say for certain which rows or columns have a clue to find")
    if values(own, "ANNOUNCED") not in ([], [len(lines)]):
        raise Unclear(own, f"does not fit: there are {len(lines)} such clues")
    return [Part(line, reverse=is_far) for line in lines]


def _in_order(areas: Sequence[Area], own: Said) -> tuple[list[Area], set[object]]:
    """The lines in the order that a heading across them gives, and the headings along them."""
    kind, headings = areas[0].kind, set(values(own, "HEADING"))
    forward, backward = _ACROSS.get(kind, (None, None))
    along = headings & set(ALONG.get(kind, ()))
    across = headings - along - {"reading", "columns" if kind == "column" else ""}
    if across not in ({backward}, {forward}, set()) or (across == {forward} and list(areas) != sorted(areas)):
        raise Unclear(own, "gives no certain order")
    return sorted(areas, reverse=True) if across == {backward} else list(areas), along
