"""Which areas each filter, heading and length was said of."""

from collections.abc import Sequence
from itertools import pairwise

from padcheck.verifier.codes.plan import MARK_FILTERS, Area, Filter, Length, Part, Setting, fixed_cells
from padcheck.verifier.codes.words.lines import count_of, places_of
from padcheck.verifier.codes.words.order import USUAL, ordered, suits
from padcheck.verifier.codes.words.tokens import Token, Unclear, values

PLACES = ("AREAS", "DIAGONALS", "CORNERS")
MODIFIERS = ("FILTER", "TAKE", "HEADING")
_PAUSES = ("COMMA", "STOP", "DASH", "SLASH", "ARROW", "OPEN", "CLOSE", "COLON")
_LINES = ("row", "column")


class Item:
    """One phrase that names cells, with the words before and after it, and its link to the phrase before."""

    def __init__(self, place: Token, link: list[Token], before: list[Token]) -> None:
        self.place = place
        self.areas: tuple[Area, ...] = place.value
        self.link = link
        self.before = before
        self.after: list[Token] = []
        self.modifiers = [token for token in before if token.kind in MODIFIERS]

    def has(self, kind: str) -> bool:
        return any(token.kind == kind for token in self.modifiers)

    @property
    def is_next_step(self) -> bool:
        """Whether "then" or a new sentence sets it apart, where "and" or a comma would only continue a list."""
        return bool(values(self.link, "THEN|STOP|SEPARATOR_AT"))


def items_of(tokens: Sequence[Token]) -> list[Item]:
    tokens = _with_whole_board(_with_other_half(list(tokens)))
    places = [place for place, token in enumerate(tokens) if token.kind in PLACES]
    if not places:
        raise Unclear(tokens, "names no cells")
    if loose := [token for token in tokens[: places[0]] if token.kind == "THEN"]:
        raise Unclear(loose, "follows nothing")
    items = [Item(tokens[places[0]], [], tokens[: places[0]])]
    for start, place in pairwise(places):
        items[-1].after, link, before = _split(tokens[start + 1 : place], tokens[start], tokens[place])
        items.append(Item(tokens[place], link, before))
    items[-1].after = tokens[places[-1] + 1 :]
    _refuse_dangling(items[-1].after)
    _refuse_crossings(items)
    for item in items:
        _refuse_listed_filters(item)
    for number, item in enumerate(items):
        for place, token in enumerate(item.after):
            if token.kind in MODIFIERS:
                for target in _reach_back(items[: number + 1], place, is_last=item is items[-1]):
                    target.modifiers.append(token)
    if values([*items[0].before, *items[0].after], "SAME"):
        raise Unclear([token for token in tokens if token.kind == "SAME"], "follows nothing")
    for last, item in pairwise(items):
        # "Then those of row 2" is "then the same for row 2".
        same = ["FILTER"] if [token.kind for token in item.before] in (["IN"], ["FROM"]) else []
        for kind in same + values([*item.before, *item.after], "SAME"):
            item.modifiers += [
                token for token in last.modifiers if kind in (None, token.kind) and not item.has(token.kind)
            ]
        _carry(last, item, items[0])
    return items


def parts_of(item: Item, setting: Setting) -> list[Part]:
    headings = [token for token in item.modifiers if token.kind == "HEADING"]
    if "boxes" in values(headings, "HEADING"):
        item.place = item.place._replace(value=_box_by_box(item, setting))
        item.areas, headings = item.place.value, [token for token in headings if token.value != "boxes"]
    is_each = values([*item.before, *item.after], "EACH|BOTH|AXIS")
    if len(item.areas) > 1 and item.areas[0].number and "reverse" in values(headings, "HEADING") and not is_each:
        raise Unclear([item.place, *headings], "could reverse each of them, their order, or both")
    filters: tuple[Filter, ...] = tuple(dict.fromkeys(values(item.modifiers, "FILTER")))
    _check_filters(item, filters)
    parts = [part._replace(filters=filters) for part in ordered(item.place, headings)]
    takes = [token for token in item.modifiers if token.kind == "TAKE"]
    return [part._replace(take=_taken(item, takes, part, setting)) for part in parts] if takes else parts


def _box_by_box(item: Item, setting: Setting) -> tuple[Area, ...]:
    boxes = tuple(Area("box", number) for number in range(1, count_of("box", setting) + 1))
    firsts = [fixed_cells(area, setting)[:1] for area in item.areas]
    held = [box for cells in firsts for box in boxes if cells and cells[0] in fixed_cells(box, setting)]
    if boxes and item.areas == (Area("grid"),):
        return boxes
    if len(held) < 2 or held != sorted(set(held)) or item.areas[0].kind in _LINES:
        raise Unclear([item.place], "gives no certain order")
    return item.areas


def lengths_of(items: Sequence[Item], text: str) -> list[Length]:
    lengths = []
    stated = [[token for token in (*item.before, *item.after) if token.kind == "LENGTH"] for item in items]
    for number, item in enumerate(items):
        words = [*item.before, item.place, *item.after]
        for token in stated[number]:
            place = words.index(token)
            near = words[max(place - 1, 0) : place + 3]
            spans: list[tuple[Area, ...]] = [()]
            if values(near, "EACH|AXIS"):
                spans += [(area,) for each in items for area in each.areas]
            if item is not items[-1] or token in item.before or any(stated[:number]):
                spans.append(item.areas)
            lengths.append(Length(token.value, text[token.start : token.end], tuple(spans)))
    return lengths


def _with_other_half(tokens: list[Token]) -> list[Token]:
    """In "the shaded digits of row 2, then the unshaded ones" the row is meant twice."""
    kinds = [token.kind for token in tokens if token.kind in ("FILTER", "THEN", *PLACES)]
    if kinds not in (["FILTER", "AREAS", "THEN", "FILTER"], ["AREAS", "FILTER", "THEN", "FILTER"]):
        return tokens
    first, second = (token for token in tokens if token.kind == "FILTER")
    (areas,) = values(tokens, "AREAS")
    if len(areas) > 1 or values(tokens, "HEADING") or first.value.name != second.value.name:
        return tokens
    place = tokens.index(second) + 1
    return [*tokens[:place], Token("AREAS", areas, second.end, second.end), *tokens[place:]]


def _with_whole_board(tokens: list[Token]) -> list[Token]:
    """A filter that is said of no area, as in "the circled digits, then row 3", is said of the whole board."""
    is_board_wide = any(kept.on and kept.name in MARK_FILTERS for kept in values(tokens, "FILTER"))
    steps: list[list[Token]] = [[]]
    for token in tokens:
        if is_board_wide and token.kind in ("THEN", "AND") and values(steps[-1], "FILTER|" + "|".join(PLACES)):
            steps.append([])
        steps[-1].append(token)
    for step in steps:
        filters = [token for token in step if token.kind == "FILTER"]
        is_own = len(steps) == 1 or all(kept.on and kept.name in MARK_FILTERS for kept in values(filters, "FILTER"))
        if filters and is_own and not values(step, "|".join(PLACES)):
            last = step.index(filters[-1])
            step.insert(last + 1, Token("AREAS", (Area("grid"),), filters[0].start, filters[-1].end))
    return [token for step in steps for token in step]


def _split(gap: list[Token], last: Token, place: Token) -> tuple[list[Token], list[Token], list[Token]]:
    """The words between two areas, as those of the first, the link, and those of the second."""
    kinds = [token.kind for token in gap]
    cuts = [
        at for at, kind in enumerate(kinds) if kind in ("THEN", "AND", "SEPARATOR_AT") and not _joins_headings(gap, at)
    ]
    if cuts and values(gap[cuts[0] : cuts[-1]], "|".join(MODIFIERS) + "|DIGIT|DIGITS"):
        raise Unclear(gap[cuts[0] : cuts[-1]], "is said of no cells")
    if not cuts:
        pauses = [at for at, kind in enumerate(kinds) if kind in _PAUSES and kind != "COLON"]
        cuts = ([at for at in pauses if kinds[at] == "STOP"] or pauses)[-1:]
    if not cuts:
        picks = [at for at, kind in enumerate(kinds) if kind in ("FILTER", "TAKE", "DIGITS")]
        is_list = last.value[0].kind in _LINES and place.value[0].kind in _LINES
        if not is_list or picks or values(gap, "IN|FROM|INSIDE"):
            raise Unclear([last, place])
        return gap, [], []
    start, end = cuts[0], cuts[-1] + 1
    while start and kinds[start - 1] in _PAUSES:
        start -= 1
    return gap[:start], gap[start:end], gap[end:]


def _joins_headings(words: Sequence[Token], place: int) -> bool:
    """Whether this is the "and" of "left to right and top to bottom"."""
    before = [token for token in words[:place] if token.kind != "COMMA"][-1:]
    after = [token for token in words[place + 1 :] if token.kind not in ("AXIS", "EACH", "IN")][:1]
    if not (values(before, "HEADING") and values(after, "HEADING")):
        return False
    first, second = before[0].value, after[0].value
    if words[place].kind == "THEN":
        return (first, second) == USUAL[:2]
    return isinstance(first, str) or isinstance(second, str) or bool(first[0]) != bool(second[0])


def _refuse_dangling(words: Sequence[Token]) -> None:
    """After the last area, "and" may bring in a modifier or an aside, but "then" promises more cells."""
    for place, token in enumerate(words):
        rest = words[place + 1 :]
        if token.kind in ("THEN", "AND") and not _joins_headings(words, place):
            if token.kind == "AND" and values(rest[:1], "DIGITS") and values(rest[1:2], "ASIDE"):
                rest = rest[1:]  # "And type the digits without spaces" speaks of the same digits.
            following = next((word for word in rest if word.kind in (*MODIFIERS, "DIGIT", "DIGITS", "ASIDE")), None)
            is_remark = following and following.kind in ("ASIDE", "HEADING") and not values(rest, "FILTER|TAKE")
            is_omission = following and following.kind == "FILTER" and not following.value.on
            if not is_remark and not (token.kind == "AND" and is_omission and values(words[:place], "HEADING")):
                raise Unclear([token, *rest], "names no cells")
            if token.kind == "THEN" and following and following.kind == "HEADING":
                raise Unclear([token, *rest], "names no cells")


def _refuse_crossings(items: Sequence[Item]) -> None:
    """Rows beside columns are whole lines, unless the wording hints at the cells where they cross."""
    pairs = 0
    for last, item in pairwise(items):
        is_close = not values(item.link, "AND|THEN|STOP|SEPARATOR_AT") and not values(last.after, "HEADING|LENGTH")
        kinds = (last.areas[0].kind, item.areas[0].kind)
        if is_close and set(kinds) == set(_LINES):
            pairs += 1
            is_inside = values(item.link, "OPEN|COLON") or (len(last.areas) == 1 and _is_band(item.areas))
            is_single = values(last.before, "DIGIT") and not values(last.before, "EACH")
            if (
                is_inside
                or is_single
                or (values(item.before, "IN|FROM") and not values(item.before, "DIGITS|FILTER|TAKE"))
            ):
                raise Unclear([last.place, item.place], "could mean whole lines or the cells where they cross")
        elif is_close and kinds[0] != kinds[1] and _may_lie_within(last, item):
            raise Unclear([last.place, item.place], "could mean both, or the cells that they share")
        elif is_close and kinds[0] == kinds[1] and _may_refer_back(last, item):
            raise Unclear([item.place], "could be one more line, or one of those before")
        elif kinds[0] != kinds[1] and [token.kind for token in last.before[-2:]] == ["IN", "BOTH"]:
            raise Unclear([last.place, item.place], "could mean both, or the cells that they share")
        elif is_close and values(item.link, "DASH|ARROW") and kinds[0] == kinds[1]:
            raise Unclear([last.place, item.place], "could be a list or a range")
        elif values(item.link, "OPEN") and not values(item.link, "THEN|AND") and not values(item.link[-1:], "CLOSE"):
            raise Unclear([last.place, item.place], "could add cells or explain them")
    if pairs > 1 and pairs * 2 == len(items) and any(values(item.link, "AND|THEN|STOP") for item in items):
        raise Unclear([item.place for item in items], "could mean whole lines or the cells where they cross")


def _may_refer_back(last: Item, item: Item) -> bool:
    """Whether a remark follows a finished list, as in "rows 3 and 4, the first row reversed"."""
    is_finished = len(last.areas) > 1 or values(last.link, "AND|THEN")
    return bool(
        is_finished and item.areas[0].kind in _LINES and values([*item.before, *item.after], "|".join(MODIFIERS))
    )


def _is_band(lines: Sequence[Area]) -> bool:
    return len(lines) > 1 and all(second.number == first.number + 1 for first, second in pairwise(lines))


def _may_lie_within(last: Item, item: Item) -> bool:
    """Whether the item may narrow the one before, as in "box 5, top row" and "row 3, in box 2"."""
    is_within = [token.kind for token in item.before] in (["IN"], ["INSIDE"], ["FROM"])
    return is_within or item.place.kind == "CORNERS" or last.areas[0].kind in ("box", "block", "region", "cage")


def _refuse_listed_filters(item: Item) -> None:
    """The phrase "shaded and loop cells" may be cells that are both, or either."""
    for words in (item.before, item.after):
        places = [place for place, token in enumerate(words) if token.kind == "FILTER"]
        for first, second in pairwise(places):
            between = words[first + 1 : second]
            if between or not words[first].value.on:
                raise Unclear(words[first : second + 1], "could mean cells that are both, or either")


def _reach_back(items: Sequence[Item], place: int, *, is_last: bool) -> list[Item]:
    """The items that a modifier after the last of them is said of."""
    own = items[-1]
    token = own.after[place]
    is_heading = token.kind == "HEADING"
    earlier: list[Item] = []
    for item, following in reversed(list(pairwise(items))):
        has_own = values([*item.before, *item.after], "HEADING") if is_heading else values(item.after, token.kind)
        if (
            has_own
            or (following.is_next_step and not is_last)
            or (not is_heading and values(following.before, token.kind))
        ):
            break
        earlier += [item] if not is_heading or suits(token, item.areas) else []
    if is_heading and not suits(token, own.areas):
        return earlier or [own]
    if not earlier or token.value in USUAL:
        return [own]
    pauses = values(own.after[:place], "|".join(_PAUSES))
    clause = _clause_at(own.after, place)
    if values(clause, "EACH|BOTH|AXIS") or (pauses and values(clause, "ALL") and token.value != "reverse"):
        return [own, *earlier]
    if own.is_next_step and (not pauses or (is_heading and own.after[0].kind == "OPEN")):
        return [own]
    if not pauses and (values(own.before, "ALL|DIGITS") or (is_heading and values(own.link, "COMMA"))):
        return [own]
    is_set_off = bool(pauses) and token.value != "reverse" and token.kind != "TAKE"
    is_set_off = is_set_off and not (is_heading and own.after[0].kind == "OPEN")
    is_own_sentence = values(own.after[:place], "STOP") or (token.kind == "FILTER" and own.after[0].kind != "OPEN")
    if is_set_off and (not own.is_next_step or is_own_sentence):
        return [own, *earlier]
    if token.kind == "FILTER" and not own.is_next_step and values(items[0].before, "DIGITS|DIGIT"):
        return [own, *earlier]
    raise Unclear([earlier[-1].place, token], "could be said of the last cells alone, or of all")


def _clause_at(words: Sequence[Token], place: int) -> Sequence[Token]:
    start, end = place, place
    while start and words[start - 1].kind not in ("COMMA", "STOP", "OPEN"):
        start -= 1
    while end < len(words) and words[end].kind not in ("COMMA", "STOP", "CLOSE"):
        end += 1
    return words[start:end]


def _carry(last: Item, item: Item, first: Item) -> None:
    """What opens a list holds for the rest of it: "the shaded cells of row 1 and row 2"."""
    opening = [token for token in last.modifiers if token.start < last.place.start and token not in last.after]
    opening = [
        token for token in opening if not item.has(token.kind) or (token in first.before and _is_set_off(first, token))
    ]
    same_kind = last.areas[0].kind == item.areas[0].kind
    for token in opening:
        is_for_all = token in first.before and _is_set_off(first, token)
        if token.kind == "HEADING":
            if item.has("HEADING") or not suits(token, item.areas) or token.value in USUAL:
                continue
            is_certain = is_for_all or (same_kind and item.areas[0].kind in _LINES and not item.is_next_step)
            # "Backwards: row 3 and row 4" may turn the whole code around.
            is_certain = is_certain and (token.value != "reverse" or bool(values(first.before, "EACH|BOTH|AXIS")))
        elif is_for_all and not item.has(token.kind):
            is_certain = not values(item.before, "ALL")
        elif _starts_afresh(item) or item.has(token.kind) or last.areas[0].kind == "grid":
            continue
        elif values(item.before, "IN|FROM|INSIDE"):
            is_certain = True
        elif token.kind == "TAKE":
            is_certain = same_kind and not item.is_next_step
        else:
            are_lines = {last.areas[0].kind, item.areas[0].kind} <= set(_LINES)
            is_certain = (same_kind or (are_lines and not item.is_next_step)) and not values(item.link, "STOP")
        if not is_certain:
            raise Unclear([token, item.place], "could be said of the first cells alone, or of all")
        item.modifiers.append(token)


def _starts_afresh(item: Item) -> bool:
    """Whether the item has its own "all of" or "the digits of", and so takes nothing from the one before."""
    is_whole = values(item.after[:2], "WHOLE") or (values(item.after[:2], "ALL") and not values(item.after, "HEADING"))
    return bool(is_whole or values(item.before, "ALL|DIGIT|DIGITS|LENGTH|FILTER|TAKE"))


def _is_set_off(first: Item, token: Token) -> bool:
    """Whether the modifier is a preface to the whole instruction, as in "Shaded cells only: row 1, then column 2"."""
    return bool(values(first.before[first.before.index(token) :], "COMMA|COLON|STOP|DASH"))


def _check_filters(item: Item, filters: Sequence[Filter]) -> None:
    words = [item.place, *(token for token in item.modifiers if token.kind == "FILTER")]
    if len({kept.name for kept in filters}) < len(filters):
        raise Unclear(words, "asks for cells of two kinds at once")
    if item.areas[0].kind == "route" and item.has("HEADING"):
        raise Unclear(words, "gives no certain order")
    is_path = any(kept.on and kept.name in ("loop", "snake", "path", "@line", "@thermometer") for kept in filters)
    if is_path and item.areas[0].kind == "grid" and not item.has("HEADING"):
        raise Unclear(words, "could be read along the line or row by row")


def _taken(item: Item, takes: Sequence[Token], part: Part, setting: Setting) -> tuple[int, ...]:
    count, positions = takes[0].value
    picks = [token.kind for token in item.modifiers if token.kind != "HEADING"]
    words = [*item.before, *item.after]
    next_word = words[words.index(takes[0]) + 1 :][:1] if takes[0] in words else item.modifiers[1:2]
    # Only "the first three shaded digits" says whether the places are counted before or after the filter.
    is_counted_after = not part.filters or (picks == ["TAKE", "FILTER"] and values(next_word, "FILTER"))
    kind = {"row": "column", "column": "row"}.get(part.area.kind)
    is_ordinal = all(isinstance(position, int) for position in positions)
    size = 0 if part.filters else len(fixed_cells(part.area, setting))
    places = places_of(positions, count, kind or "", size) if kind or is_ordinal or positions == [None] else None
    is_in_one = len(item.areas) == 1 or part.area.kind != "cell"
    if (
        len(takes) > 1
        or not is_counted_after
        or not is_in_one
        or not places
        or 0 in places
        or (part.reverse and is_ordinal)
    ):
        raise Unclear([*takes, item.place], "names no certain digits")
    if part.reverse:
        return tuple(-place for place in reversed(places))
    return tuple(places)
