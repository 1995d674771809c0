"""Instructions that ask for one number from each row or column: a count of its cells, or its clue outside the grid."""

from collections.abc import Sequence

from padcheck.verifier.codes.languages import DOWN, LEFT, RIGHT, UP
from padcheck.verifier.codes.plan import CLUE_KINDS, Area, AreaKind, Part, Setting, Writing
from padcheck.verifier.codes.words.lines import count_of
from padcheck.verifier.codes.words.order import ALONG
from padcheck.verifier.codes.words.tokens import CLAUSE_ENDS, Cursor, Found, Token, Unclear, values

_IDLE = f"{CLAUSE_ENDS}|IN|INSIDE|FROM|EACH|ALL|DIGIT|DIGITS|ASIDE|LENGTH|WITH|MEETS|HOLDING|GRID|OUTSIDE|EDGE|SEEN"
_TELLING = "AREAS|EVERY|FILTER|HEADING|SIDE|TALLY|MISSING|AND|THEN"
_ONE_BY_ONE: dict[object, AreaKind] = {"reading": "row", "columns": "column", "boxes": "box"}
_ACROSS = {"row": (DOWN, UP), "column": (RIGHT, LEFT), "box": ("reading", "reverse")}


def tally(cursor: Cursor) -> Found:
    """A TALLY token for "how many" or for outside clues that are asked for, and not left out."""
    is_each = any(
        first.kind == "EACH" and second.kind in ("AXIS", "BOX", "IN")
        for first, second in zip(cursor.tokens, cursor.tokens[1:], strict=False)
    )
    opens = not cursor.done or cursor.follows(f"{CLAUSE_ENDS}|AXIS|BOX|THEN")
    is_order = is_each and ((opens and not cursor.sees("COUNT STOP")) or cursor.sees("COUNT IN? EACH"))
    if cursor.take("TOTAL? HOW_MANY") or (
        is_order and not values(cursor.tokens, "ONLY|NOT|HOW_MANY") and cursor.take("COUNT")
    ):
        return "TALLY", "count"
    if found := cursor.take("DIGITS? IN|INSTEAD* QUESTION_MARKS"):
        cursor.done.append(found[-1]._replace(kind="MISSING"))
        return ("TALLY", "clue") if not values(cursor.tokens, "CLUES") else ("NOISE", None)
    found = None if _is_left_out(cursor.tokens) else cursor.take("CLUES+")
    if found and cursor.follows("NUMBER") and len(cursor.done) == 1:
        cursor.done[0] = cursor.done[0]._replace(kind="LINES")  # the nine X-sums
    return ("TALLY", max(kind or "" for kind in values(found, "CLUES")) or "clue") if found else None


def _is_left_out(tokens: Sequence[Token]) -> bool:
    return any(
        token.kind in ("WITHOUT", "IGNORING", "NO", "NOT", "SKIPPED", "INCLUDING", "INCLUDED", "LEAVE")
        and not values(tokens[place + 1 :][:1], "SIGN|SIGNS|SEPARATOR")
        for place, token in enumerate(tokens)
    )


def beside_grid(cursor: Cursor) -> Found:
    """Beside a tally, "to the left of the grid" is a side, and no heading."""
    if not values(cursor.done, "TALLY") or cursor.follows("SIDE"):
        return None
    if cursor.sees("SIDE|ORDINAL AXIS") and values(cursor.done, "TALLY")[-1] != "count" and cursor.follows("IN"):
        raise Unclear(cursor.tokens[cursor.place :][:2], "could be a line of clues, or the line that has the clue")
    found = cursor.take("TO SIDE IN|FROM GRID") or cursor.take("ABOVE IN? GRID?")
    found = found or (cursor.take("SIDE EDGE|RIM") if values(cursor.done, "TALLY")[-1] != "count" else None)
    if not found:
        return None
    (side,) = values(found, "SIDE|ABOVE")
    if (
        cursor.sees("AXIS")
        and not cursor.sees("AXIS NUMBER")
        and cursor.tokens[cursor.place].value == "column"
        and side[0]
    ):
        cursor.take("AXIS")  # above the columns
    return "SIDE", side


def each_line(cursor: Cursor) -> Found:
    """Beside a tally, "each row" is all of them, whatever else is named."""
    start = cursor.place
    if not values(cursor.tokens, "TALLY"):
        return None
    if cursor.follows("EVERY") and cursor.sees("WITH") and cursor.take("WITH") and cursor.ends_clause():
        return "NOISE", None  # how many each row has
    cursor.place = start
    is_open = "count" in values(cursor.tokens, "TALLY") and not values(cursor.tokens, "AXIS|BOX")
    if is_open and (way := cursor.take("HEADING")) and way[0].value in _ONE_BY_ONE:
        return "EVERY", _all(_ONE_BY_ONE[way[0].value], cursor.setting)
    is_listed = [token.kind for token in cursor.done[-2:]] == ["EVERY", "AND"] and not cursor.sees("AXIS NUMBER")
    found = cursor.take("EACH|ALL IN? NUMBER? AXIS|BOX") or (cursor.take("AXIS") if is_listed else None)
    if not found or cursor.sees("NUMBER"):
        return None
    kind: AreaKind = found[-1].value or "box"
    if values(found, "ALL") and "count" in values(cursor.tokens, "TALLY"):
        raise Unclear(found, "could ask for one count, or for one in each")
    every = _all(kind, cursor.setting)
    return ("EVERY", every) if every and values(found, "NUMBER") in ([], [len(every)]) else None


def _all(kind: AreaKind, setting: Setting) -> tuple[Area, ...]:
    return tuple(Area(kind, number) for number in range(1, count_of(kind, setting) + 1))


def first_line(cursor: Cursor) -> Found:
    """Reads the "starting with the top row" after "each row"."""
    every = values(cursor.done, "EVERY")
    found = (cursor.take("START AREAS") or cursor.take("AREAS FIRSTLY|ORDINAL")) if every else None
    if not found or values(found, "ORDINAL") not in ([], [1]) or every[-1][0].kind == "box":
        return None
    ways = dict(zip((every[-1][:1], every[-1][-1:]), _ACROSS[every[-1][0].kind], strict=True))
    way = ways.get(values(found, "AREAS")[0])
    return ("HEADING", way) if way else None


def tallied(tokens: Sequence[Token], setting: Setting) -> tuple[list[Part], Writing]:
    """Each step names some lines. It takes what is counted from the step before, if it only says "then each column"."""
    known = f"{_IDLE}|{_TELLING}|AXIS|LINES".split("|")
    if strange := [token for token in tokens if token.kind not in known]:
        raise Unclear(strange[:1])
    steps: list[list[Token]] = [[]]
    for place, token in enumerate(tokens):
        is_link = token.kind in ("THEN", "AND") and values(tokens[place:], "AREAS|EVERY|SIDE")
        if is_link and values(steps[-1], "AREAS|EVERY|SIDE"):
            steps.append([])
        elif token.kind == "THEN":
            raise Unclear(tokens[place:], "names no rows or columns")
        steps[-1].append(token)
    for step in steps:
        _refuse_digits(step, is_first=step is steps[0])
    kinds = set(values(tokens, "TALLY"))
    if kinds == {"count"}:
        return [part for step in steps for part in _counted(step, steps)], "count"
    named: list[Writing] = list(kinds - {"clue"}) or list(setting.clue_kinds)
    if len(named) != 1 or named[0] not in CLUE_KINDS or values(tokens, "FILTER"):
        raise Unclear(tokens, "does not say if they are sandwich, X-sum, skyscraper or numbered room clues")
    is_missing = bool(values(tokens, "MISSING"))
    return [part for step in steps for part in _clued(step, named[0], setting, is_missing=is_missing)], named[0]


def _refuse_digits(step: list[Token], *, is_first: bool) -> None:
    """A step may also ask for a line's own digits, as in "row 5 with its clue" and "the X-sums, then row 1"."""
    kinds = [token.kind for token in step if token.kind not in CLAUSE_ENDS.split("|") and token.value != "value"]
    if "TALLY" not in kinds:
        is_list = kinds[:2] == ["AND", "AREAS"] or "AREAS" not in kinds or "IN" in kinds
        is_certain = is_list and not is_first and not {"DIGIT", "DIGITS", "FILTER"} & set(kinds)
    else:
        before = [
            kind for kind in kinds[: kinds.index("TALLY")] if kind not in ("THEN", "AND", "ASIDE", "HEADING", "MISSING")
        ]
        is_framed = before[:1] in (["IN"], ["EVERY"], ["FILTER"]) or not {"AREAS", "AXIS", "EVERY"} & set(before)
        has_noun = {"DIGIT", "DIGITS"} & set(before if "count" in values(step, "TALLY") else kinds)
        is_certain = is_framed and not has_noun
    if not is_certain or "AND" in kinds[1:] or "WITH" in kinds:
        raise Unclear(step, "could ask for digits as well as for counts or clues")


def _counted(step: list[Token], steps: list[list[Token]]) -> list[Part]:
    own = values(step, "FILTER")
    shared = values([token for each in steps for token in each], "FILTER")
    filters, areas = own or shared, values(step, "AREAS|EVERY")
    is_each = values(step, "EVERY|EACH|AXIS")
    is_other = set(values(step, "AXIS")) - {lines[0].kind for lines in areas}
    # "In rows 1 and 2" could ask for two counts, or for one.
    is_certain = is_each or (values(step, "TALLY") and own and [len(lines) for lines in areas] == [1])
    if len(filters) != 1 or len(areas) != 1 or not is_certain or is_other or values(step, "SIDE|MISSING"):
        raise Unclear(step, "does not say for certain what is counted, and for which rows or columns")
    return [Part(area, filters=tuple(filters)) for area in _in_order(areas[0], step)[0]]


def _clued(step: list[Token], kind: Writing, setting: Setting, *, is_missing: bool) -> list[Part]:
    sides = [(-down, -across) for down, across in values(step, "SIDE")]
    axes = {*values(step, "AXIS"), *("row" if across else "column" for _, across in sides)}
    areas = values(step, "AREAS|EVERY")
    axes |= {area.kind for lines in areas for area in lines}
    axes = axes or {str(clue.line.kind) for clue in setting.clues or () if not clue.is_given}
    if len(areas) > 1 or len(axes) != 1 or not axes <= set(ALONG):
        raise Unclear(step, "names no one side of the grid, and no rows or columns")
    axis: AreaKind = "row" if axes == {"row"} else "column"
    every = _all(axis, setting)
    lines, along = _in_order(areas[0] if areas else every, step)
    shown = [clue for clue in setting.clues or () if clue.line.kind == axis]
    # A sandwich is the same from either end.
    ways = (
        {*sides, *along} or {ALONG[axis][clue.is_far] for clue in shown} or set(ALONG[axis][: 2 - (kind == "sandwich")])
    )
    if len(ways) != 1:
        raise Unclear(step, "does not say on which side of the grid the clues are")
    is_far = ways.pop() == ALONG[axis][1]
    if not areas or is_missing:
        given = {clue.line: clue.is_given for clue in shown if clue.is_far == is_far}
        asked = {line for line in every if not given.get(line, not all(given.values()))}
        is_bare_side = setting.clues and not given
        if setting.clues is None or is_bare_side or not asked or (any(given.values()) and not is_missing):
            asked = set(every) if len(given) == len(every) and not is_missing else set()
        if not (lines := [line for line in lines if line in asked]):
            raise Unclear(step, "does not say for certain which rows or columns have a clue to find")
    if values(step, "LINES") not in ([], [len(lines)]):
        raise Unclear(step, f"does not fit: there are {len(lines)} such clues")
    return [Part(line, reverse=is_far) for line in lines]


def _in_order(areas: Sequence[Area], step: list[Token]) -> tuple[list[Area], set[object]]:
    """The lines in the order that a heading across them gives, and the headings along them."""
    kind, headings = areas[0].kind, set(values(step, "HEADING"))
    forward, backward = _ACROSS.get(kind, (None, None))
    along = headings & set(ALONG.get(kind, ()))
    across = headings - along - {"reading", "boxes", "columns" if kind == "column" else ""}
    numbers = [area.number for area in areas]
    if across not in ({backward}, {forward}, set()) or (across == {forward} and numbers != sorted(numbers)):
        raise Unclear(step, "gives no certain order")
    return sorted(areas, reverse=True) if across == {backward} else list(areas), along
