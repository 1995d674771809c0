"""Words that keep only a part of an area, as in "row 4, odd columns only", or that may do so."""

from collections.abc import Sequence
from itertools import pairwise

from padcheck.verifier.codes.plan import Setting, fixed_cells
from padcheck.verifier.codes.words.cells import where_crossing
from padcheck.verifier.codes.words.lines import count_of
from padcheck.verifier.codes.words.scope import MODIFIERS, PLACES, Item
from padcheck.verifier.codes.words.tokens import Token, Unclear, values

_SMALL = ("DIGIT", "DIGITS", "IN", "FROM", "INSIDE")
_LINES = ("row", "column")
_BOTH_OR_SHARED = "could mean both, or the cells that they share"


def narrowed(tokens: list[Token], onlys: Sequence[Token], setting: Setting) -> list[Token]:
    """The tokens, with two areas made into the cells that they share where one is said to narrow the other."""
    places = [place for place, token in enumerate(tokens) if token.kind in PLACES]
    for start, end in pairwise(places) if onlys else ():
        first, gap, second = tokens[start], tokens[start + 1 : end], tokens[end]
        if first.value[0].kind == second.value[0].kind or values(gap, "THEN|SEPARATOR_AT"):
            continue
        before, after = _said_of(tokens, end, onlys)
        if len(places) > 2 and {tokens[at].value[0].kind for at in places[1:]} == {second.value[0].kind}:
            after = _said_of(tokens, places[-1], onlys)[1]  # row 4, column 2 and column 8 only
        is_first_narrow = any(_said_of(tokens, start, onlys)) and bool(values(gap, "COMMA|COLON|OPEN|DASH"))
        # "Only row 4 and column 5" and "row 4 and column 5 only" leave out all else.
        if not (before or ((after or is_first_narrow) and not values(gap, "AND"))):
            continue
        narrow = second if before or after else first
        common = where_crossing(first.value, second.value, setting) if len(narrow.value) > 1 else ()
        if not common or len(places) > 2 or values(gap, "|".join(("AND", "LENGTH", *MODIFIERS))):
            raise Unclear([first, second], _BOTH_OR_SHARED)
        return [*tokens[:start], first._replace(value=common, end=second.end), *tokens[end + 1 :]]
    return tokens


def _said_of(tokens: Sequence[Token], place: int, onlys: Sequence[Token]) -> tuple[bool, bool]:
    """Whether an "only" stood before the area and after it, with no filter or pause between."""
    area = tokens[place]
    left = next((token for token in reversed(tokens[:place]) if token.kind not in _SMALL), None)
    right = next((token for token in tokens[place + 1 :] if token.kind not in _SMALL), None)
    before = any((left.end if left else 0) <= only.start < area.end for only in onlys)
    after = any(area.end <= only.start and (not right or only.end <= right.start) for only in onlys)
    return before and not (left and left.kind in MODIFIERS), after and not (right and right.kind in MODIFIERS)


def refuse_parts_of_areas(items: Sequence[Item], setting: Setting) -> None:
    for item in items:
        if (
            item.areas[0].kind == "cell"
            and values(item.before[-1:], "FROM")
            and item.modifiers
            and len(item.areas) == 1
        ):
            raise Unclear([*item.before, item.place], "names only where the cells start")
        if not item.has("FILTER") and not item.has("TAKE") and (_asks_for_some(item) or _runs_on(item)):
            raise Unclear([*item.before, item.place, *item.after], "names no certain digits")
    for last, item in pairwise(items):
        if last.areas[0].kind != item.areas[0].kind and _may_narrow(last, item, setting):
            raise Unclear([last.place, item.place], _BOTH_OR_SHARED)


def _asks_for_some(item: Item) -> bool:
    """As in "a digit in row 1" and "row 1, both digits"."""
    is_single = {"digit", "value", "cell"}.intersection(values(item.before[-2:], "DIGIT")) and values(
        item.before[-1:], "IN"
    )
    is_one = is_single and None not in values(item.before, "EACH|ALL") and not values(item.before, "LENGTH")
    is_two = len(item.areas) == 1 and any(
        (first.kind, second[:2]) == ("BOTH", ("DIGITS", "digit"))
        for first, second in pairwise([*item.before, *item.after])
    )
    return item.areas[0].kind in _LINES and bool(is_one or is_two)


def _runs_on(item: Item) -> bool:
    """As in "r1c5 downwards" and "from row 7 on", which name only where the cells start."""
    before, after = ([word.kind for word in words if word.kind != "STOP"] for words in (item.before, item.after))
    is_lone_cell = len(item.areas) == 1 and item.areas[0].kind == "cell"
    return (is_lone_cell and not item.link and item.has("HEADING")) or (before, after) == (["FROM"], ["IN"])


def _may_narrow(last: Item, item: Item, setting: Setting) -> bool:
    """With no "and" or "then" between them, the second area may be a choice from the first."""
    if values(item.link, "AND|THEN|SEPARATOR_AT"):
        return False
    if any(side.areas[0].kind == "box" and len(side.areas) == count_of("box", setting) for side in (last, item)):
        return True
    if "only" in values(item.before, "INSIDE") or _is_every_other(last, setting) or _is_every_other(item, setting):
        return True
    is_list = len(last.areas) > 1 and last.place.kind != "DIAGONALS"
    if values(item.link, "STOP") or values(last.after, "HEADING|LENGTH") or is_list:
        return False
    whole = set(fixed_cells(last.areas[0], setting))
    shared = [whole.intersection(fixed_cells(area, setting)) for area in item.areas]
    is_within = all(
        cells and cells == set(fixed_cells(area, setting)) for cells, area in zip(shared, item.areas, strict=True)
    )
    is_frame = [word.kind for word in last.before] in (["IN"], ["FROM"], ["INSIDE"])
    return is_within or (all(shared) and (len(shared) > 1 or is_frame))


def _is_every_other(item: Item, setting: Setting) -> bool:
    kind, numbers = item.areas[0].kind, [area.number for area in item.areas]
    halves = [list(range(first, count_of(kind, setting) + 1, 2)) for first in (1, 2)]
    return kind in _LINES and len(numbers) > 1 and numbers in halves
