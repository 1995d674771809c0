"""Which areas each filter, heading and length was said of."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from padcheck.verifier.codes.plan import Area, Length, Part, Setting, fixed_cells
from padcheck.verifier.codes.words.order import ALONG, USUAL, ordered, places_of, suits
from padcheck.verifier.codes.words.tokens import Fact, Said, Unclear, among, values

_MODIFIERS = "FILTER|TAKE|HEADING"
_PAUSES = "COMMA|STOP|DASH|SLASH|ARROW|OPEN|CLOSE|COLON"
_FOR_EACH = "EACH|BOTH|AXIS"


class Item:
    """One phrase that names cells, with the words before and after it, and its link to the phrase before."""

    def __init__(self, place: Fact, link: Said, before: Said) -> None:
        self.place, self.link, self.before = place, link, before
        self.areas: tuple[Area, ...] = place.value
        self.after: Said = ()
        self.modifiers = among(before, _MODIFIERS)
        self.is_next_step = bool(among(link, "THEN|STOP|LEAD"))

    def says(self, kinds: str) -> list[Fact]:
        return among([*self.before, *self.after], kinds)

    def has(self, kind: str) -> bool:
        return bool(among(self.modifiers, kind))


def items_of(said: Said) -> list[Item]:
    places = [place for place, fact in enumerate(said) if fact.kind == "AREAS"]
    if not places:
        raise Unclear(said, "names no cells")
    items = [Item(said[places[0]], (), said[: places[0]])]
    for before, place in pairwise(places):
        gap = said[before + 1 : place]
        start, end = _link(gap)
        items[-1].after = gap[:start]
        items.append(Item(said[place], gap[start:end], gap[end:]))
    items[-1].after = said[places[-1] + 1 :]
    for count, item in enumerate(items, 1):
        for fact in among(item.after, _MODIFIERS):
            for target in _reached_back(fact, items[:count], is_last=count == len(items)):
                target.modifiers.append(fact)
    for last, item in pairwise(items):
        # "Then those of row 2" is "then the same for row 2".
        kinds = ["FILTER"] if [fact.kind for fact in item.before] in (["IN"], ["FROM"]) else []
        for kind in kinds + [_MODIFIERS if same.value is None else "HEADING" for same in item.says("SAME")]:
            item.modifiers += [fact for fact in among(last.modifiers, kind) if not item.has(fact.kind)]
        opening = [fact for fact in last.modifiers if fact.start < last.place.start and fact not in last.after]
        item.modifiers += [fact for fact in opening if _is_carried(fact, last, item, items[0])]
    for earlier, item in combinations(items, 2):
        # An area may come again only as a step of its own: "the shaded digits of row 2, then those that are not".
        is_each_picked = earlier.modifiers and item.modifiers
        if set(item.areas) & set(earlier.areas) and not (among(item.link, "THEN") or is_each_picked):
            raise Unclear([earlier.place, item.place], "names the same cells twice")
    return items


def _link(gap: Said) -> tuple[int, int]:
    """Where the link starts and ends among the words between two areas."""
    links = among(gap, "THEN|AND|LEAD") or among(gap, "STOP")[-1:] or among(gap, _PAUSES.removesuffix("|COLON"))[-1:]
    if not links:
        return len(gap), len(gap)
    start = gap.index(links[0])
    while among(gap[:start][-1:], _PAUSES):
        start -= 1
    return start, gap.index(links[-1]) + 1


def _reached_back(fact: Fact, items: Sequence[Item], *, is_last: bool) -> list[Item]:
    """The items that a modifier after the last of them is said of."""
    own, is_heading = items[-1], fact.kind == "HEADING"
    earlier: list[Item] = []
    for item, following in reversed(list(pairwise(items))):
        has_own = item.says("HEADING") if is_heading else among([*item.after, *following.before], fact.kind)
        if has_own or (following.is_next_step and not is_last):
            break
        earlier += [item] if not is_heading or suits(fact.value, item.areas) else []
    if is_heading and not suits(fact.value, own.areas):
        return earlier or [own]
    if not earlier or fact.value in USUAL:
        return [own]
    ahead = own.after[: own.after.index(fact)]
    pauses, in_brackets, is_reverse = among(ahead, _PAUSES), own.after[0].kind == "OPEN", fact.value == "reverse"
    ends = among(own.after, "COMMA|STOP|OPEN|CLOSE")
    clause = [word for word in own.after if all((end.start < word.start) == (end.start < fact.start) for end in ends)]
    if among(clause, _FOR_EACH) or (pauses and among(clause, "ALL") and not is_reverse):
        return [own, *earlier]
    is_apart = own.is_next_step or among(own.before, "ALL|DIGITS") or (is_heading and among(own.link, "COMMA"))
    if (is_apart and not pauses) or (own.is_next_step and is_heading and in_brackets):
        return [own]
    is_set_off = pauses and not is_reverse and fact.kind != "TAKE" and not (is_heading and in_brackets)
    is_own_sentence = among(ahead, "STOP") or (fact.kind == "FILTER" and not in_brackets)
    is_relative = fact.kind == "FILTER" and not own.is_next_step and among(items[0].before, "DIGITS|DIGIT")
    is_mixed = len({item.areas[0].kind == "cell" for item in (own, *earlier)}) > 1
    if not is_mixed and (is_relative or (is_set_off and (is_own_sentence or not own.is_next_step))):
        return [own, *earlier]
    raise Unclear([earlier[-1].place, fact], "could be said of the last cells alone, or of all")


def _is_carried(fact: Fact, last: Item, item: Item, first: Item) -> bool:
    """What opens a list holds for the rest of it: "the shaded cells of row 1 and row 2"."""
    is_preface = fact in first.before and among(first.before[first.before.index(fact) :], "COMMA|COLON|STOP|DASH")
    kinds = {last.areas[0].kind, item.areas[0].kind}
    is_listed = kinds <= set(ALONG) and not item.is_next_step
    is_whole = among(item.after[:2], "WHOLE") or (among(item.after[:2], "ALL") and not among(item.after, "HEADING"))
    if item.has(fact.kind):
        return False
    if fact.kind == "HEADING":
        if fact.value in USUAL or not suits(fact.value, item.areas):
            return False
        # "Backwards: row 3 and row 4" may turn the whole code around.
        is_of_each = fact.value != "reverse" or among(first.before, _FOR_EACH)
        is_certain = bool(is_of_each and (is_preface or (is_listed and len(kinds) == 1)))
    elif is_preface:
        is_certain = not among(item.before, "ALL")
    elif is_whole or among(item.before, "ALL|DIGIT|DIGITS|LENGTH|FILTER|TAKE") or last.areas[0].kind == "grid":
        return False
    elif fact.kind == "TAKE":
        is_certain = bool(among(item.before, "IN|FROM|INSIDE")) or (len(kinds) == 1 and not item.is_next_step)
    else:
        is_list = (is_listed or len(kinds) == 1) and not among(item.link, "STOP")
        is_certain = bool(among(item.before, "IN|FROM|INSIDE")) or is_list
    if not is_certain:
        raise Unclear([fact, item.place], "could be said of the first cells alone, or of all")
    return True


def parts_of(item: Item, setting: Setting) -> list[Part]:
    headings, filters = set(values(item.modifiers, "HEADING")), tuple(dict.fromkeys(values(item.modifiers, "FILTER")))
    words = [item.place, *item.modifiers]
    if len(item.areas) > 1 and item.areas[0].number and "reverse" in headings and not item.says(_FOR_EACH):
        raise Unclear(words, "could reverse each of them, their order, or both")
    pairs = [(side, pair) for side in (item.before, item.after) for pair in pairwise(among(side, "FILTER"))]
    is_listed = any(side.index(second) - side.index(first) > 1 or not first.value.on for side, (first, second) in pairs)
    if is_listed or len({kept.name for kept in filters}) < len(filters):
        raise Unclear(words, "could mean cells that are both, or either")
    is_path = any(kept.on and kept.name in ("loop", "snake", "path", "@line", "@thermometer") for kept in filters)
    if is_path and item.areas[0].kind == "grid" and not ({"reading", "columns"} & headings or len(headings) > 1):
        raise Unclear(words, "could be read along the line or row by row")
    if not (parts := [part._replace(filters=filters) for part in ordered(item.areas, headings)]):
        raise Unclear(words, "gives no certain order")
    parts[0] = parts[0]._replace(lead="".join(values(item.link, "LEAD")))
    return [part._replace(take=_taken(item, part, setting)) for part in parts] if item.has("TAKE") else parts


def _taken(item: Item, part: Part, setting: Setting) -> tuple[int, ...]:
    take, *others = among(item.modifiers, "TAKE")
    count, positions = sum(values(take.value, "MANY")), values(take.value, "AT")
    picks = among(item.modifiers, "TAKE|FILTER")
    # Only "the first three shaded digits" says whether the places are counted before or after the filter.
    is_counted = not part.filters or (len(picks) == 2 and 0 <= picks[1].start - take.end <= 1)
    across = {"row": "column", "column": "row"}.get(part.area.kind, "")
    places = places_of(positions, count, across, 0 if part.filters else len(fixed_cells(part.area, setting)))
    is_ordinal = all(isinstance(at, int) for at in positions)
    is_of_cells = len(item.areas) > 1 and part.area.kind == "cell"
    if others or not is_counted or is_of_cells or not places or 0 in places or (part.reverse and is_ordinal):
        raise Unclear([take, item.place], "names no certain digits")
    return tuple(-place for place in reversed(places)) if part.reverse else tuple(places)


def lengths_of(items: Sequence[Item], text: str) -> list[Length]:
    lengths: list[Length] = []
    for item in items:
        words = [*item.before, item.place, *item.after]
        for fact in among(words, "LENGTH"):
            spans: list[tuple[Area, ...]] = [()]
            if among(words[max(words.index(fact) - 1, 0) : words.index(fact) + 3], "EACH|AXIS"):
                spans += [(area,) for each in items for area in each.areas]
            if item is not items[-1] or fact in item.before or any(each.says("LENGTH") for each in items[:-1]):
                spans.append(item.areas)
            lengths.append(Length(fact.value, text[fact.start : fact.end], tuple(spans)))
    return lengths
