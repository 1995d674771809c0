"""Cells that are named twice, to explain them or to give their order: "rows 3 and 4 (row 3, then row 4)"."""

from collections.abc import Sequence
from itertools import pairwise

from padcheck.schemas.geometry import Cell
from padcheck.verifier.codes.plan import Area, Part, Setting, fixed_cells
from padcheck.verifier.codes.words.narrowing import refuse_parts_of_areas
from padcheck.verifier.codes.words.scope import MODIFIERS, PLACES, Item, items_of, parts_of
from padcheck.verifier.codes.words.tokens import Cursor, Found, Token, Unclear, values

_ANY_PLACE = "|".join(PLACES)
_ANY_MODIFIER = "|".join(MODIFIERS)


def definition(cursor: Cursor) -> Found:
    """Reads "row 1 is the top row", beside the cells that are asked for."""
    if cursor.follows("OPEN|STOP|COMMA") and (found := cursor.take("WHEN|WITH? AREAS COLON? AREAS")):
        first, second = values(found, "AREAS")
        return ("ASIDE", None) if first == second and values(cursor.done, "AREAS") and cursor.at_break() else None
    return None


def second_name(cursor: Cursor) -> Found:
    """Reads "row 9 (the bottom row)", "the bottom row, that is row 9"."""
    found = cursor.take("AREAS OPEN THAT_IS|COLON? COMMA? AREAS CLOSE")
    if not found:
        found = cursor.take("AREAS COMMA|DASH|COLON? THAT_IS? COMMA? AREAS")
        if not found or not (cursor.at_break() or cursor.sees("DASH")):
            return None
    first, second = values(found, "AREAS")
    return ("AREAS", first) if first == second else None


def backwards_pair(cursor: Cursor) -> Found:
    """Reads "column 3 preceded by row 2" as row 2, then column 3."""
    found = cursor.take("AREAS COMMA? AND|BUT? PRECEDED COMMA? AREAS")
    if not found or len(values(cursor.tokens, _ANY_PLACE)) > 2 or values(cursor.tokens, _ANY_MODIFIER):
        return None
    later, earlier = values(found, "AREAS")
    cursor.done += [found[0]._replace(value=earlier), found[0]._replace(kind="THEN", value=None)]
    return "AREAS", later


def step_number(cursor: Cursor) -> Found:
    """Reads the numbers of "1) row 3 2) column 8" as the steps that they are."""
    tokens = cursor.tokens
    if not cursor.sees("NUMBER CLOSE|STOP AXIS NUMBER"):
        return None
    shape = [word.kind for word in tokens[cursor.place :][:4]]
    steps = [at for at in range(len(tokens)) if [word.kind for word in tokens[at : at + 4]] == shape]
    is_list = len(steps) > 1 and steps[0] == 0 and all(tokens[at].value == step for step, at in enumerate(steps, 1))
    is_first = not cursor.done
    return ("NOISE" if is_first else "THEN", None) if is_list and cursor.take("NUMBER CLOSE|STOP") else None


def appended(cursor: Cursor) -> Found:
    """Drops the "append" of "then append row 3", but not that of "append row 3 to row 2"."""
    if not cursor.take("APPEND"):
        return None
    rest = cursor.tokens[cursor.place :]
    has_target = any(
        word.kind == "TO" and values(rest[at + 1 : at + 3], "AXIS|BOX|CELL|END") for at, word in enumerate(rest)
    )
    return None if has_target else ("NOISE", None)


def opening(cursor: Cursor) -> Found:
    """Drops the "first" or "start with" before any cells are named."""
    if values(cursor.done, _ANY_PLACE):
        is_step = cursor.sees("FIRSTLY FILTER COMMA? AND? THEN")
        return ("NOISE", None) if is_step and cursor.take("FIRSTLY") else None
    if cursor.sees("START AREAS"):
        return ("NOISE", None) if cursor.take("START") and values(cursor.tokens, "THEN") else None
    found = cursor.take("FIRSTLY") or (cursor.take("ORDINAL") if cursor.sees("ORDINAL COMMA|COLON|AREAS") else None)
    return ("NOISE", None) if found and found[0].value in (None, 1) else None


def comes_first(cursor: Cursor) -> Found:
    """Reads "row 3 first" or "starting with the rows" as a FIRST token, whose value is the areas or their kind."""
    found = cursor.take("FIRSTLY|ORDINAL|START IN? AREAS|AXIS") or cursor.take("AREAS|AXIS FIRSTLY|ORDINAL")
    if not found or values(found, "ORDINAL") not in ([], [1]) or not values(cursor.done, _ANY_PLACE):
        return None
    (named,) = (token for token in found if token.kind in ("AREAS", "AXIS"))
    if named.kind == "AXIS":
        cursor.take("COMMA? AND? THEN AXIS")
    # In "row 3 first, then row 4" the order of the words says it all.
    return (named.kind if cursor.sees("COMMA? AND? THEN") else "FIRST"), named.value


def needless_ordinal(cursor: Cursor) -> Found:
    """Drops the ordinals of "row 3 first, column 4 second", which only repeat the order of the words."""
    found = cursor.take("FIRSTLY|ORDINAL")
    is_first = found and found[0].value in (None, 1) and len(values(cursor.done, _ANY_PLACE)) == 1
    if is_first and (cursor.sees("COMMA|STOP? AND? THEN") or cursor.sees("COMMA|AND AREAS ORDINAL")):
        return "NOISE", None
    is_second = found and found[0].value == 2 and len(values(cursor.done, _ANY_PLACE)) == 2
    return ("NOISE", None) if is_second and cursor.follows("AREAS") and cursor.at_break() else None


def read_parts(tokens: list[Token], setting: Setting) -> tuple[list[Item], list[Part]]:
    firsts = [token for token in tokens if token.kind == "FIRST"]
    tokens = [token for token in tokens if token.kind != "FIRST"]
    outer, inner = _restated(tokens, setting)
    items, parts = _parts(outer, setting, is_restated=bool(inner))
    if inner:
        parts = _merged(parts, _parts(inner, setting)[1], inner)
    for token in firsts:
        if parts[0].area.kind in ("box", "block") and token.value == (Area("row", 1),):
            continue  # A box is read from its top row anyway.
        ahead = [part for part in parts if token.value == part.area.kind or (part.area,) == token.value]
        if not ahead or len(firsts) > 1 or (ahead != parts[: len(ahead)] and len(parts) > 2):
            raise Unclear([token], "gives no certain order")
        parts = ahead + [part for part in parts if part not in ahead]
    # An area may come again only as a step of its own: "the shaded digits of row 2, then those that are not".
    remarks = [
        item
        for number, item in enumerate(items)
        if not values(item.link, "THEN")
        and any(set(item.areas) & set(other.areas) and not other.modifiers for other in items[:number])
    ]
    if remarks or len(set(parts)) < len(parts):
        raise Unclear([item.place for item in items], "names the same cells twice")
    return items, parts


def _parts(tokens: list[Token], setting: Setting, *, is_restated: bool = False) -> tuple[list[Item], list[Part]]:
    if stray := [token for token in tokens if token.kind == "THAT_IS" and not is_restated]:
        raise Unclear(stray, "is followed by other cells than it explains")
    items = items_of(tokens)
    refuse_parts_of_areas(items, setting)
    parts = []
    for item in items:
        own = parts_of(item, setting)
        leads = [separator.sign for separator in values(item.link, "SEPARATOR_AT")]
        parts += [own[0]._replace(lead="".join(leads)), *own[1:]]
    return items, parts


def _restated(tokens: list[Token], setting: Setting) -> tuple[list[Token], list[Token]]:
    """The tokens without a restatement of all their cells, and that restatement."""
    places = [place for place, token in enumerate(tokens) if token.kind in PLACES]
    for count, (last, place) in enumerate(pairwise(places), 1):
        gap = tokens[last + 1 : place]
        named, again = ([area for at in some for area in tokens[at].value] for some in (places[:count], places[count:]))
        pauses = [
            at for at, token in enumerate(gap, last + 1) if token.kind in ("OPEN", "COLON", "STOP", "COMMA", "DASH")
        ]
        if values(gap, "THEN|AND") or _cells(named, setting) != _cells(again, setting):
            continue
        if not pauses and tokens[last].kind == "CORNERS":
            return tokens[:last] + tokens[last + 1 :], []
        if not pauses:
            continue
        start = next((at for at in reversed(pauses) if tokens[at].kind == "OPEN"), pauses[-1])
        if values(tokens[start:place], "CLOSE"):
            start = pauses[-1]
        end = len(tokens)
        if tokens[start].kind == "OPEN":
            end = next((at for at in range(places[-1], end) if tokens[at].kind == "CLOSE"), end)
        elif len(named) == len(again) == 1 and values(tokens[start:], _ANY_MODIFIER):
            continue  # "Shaded digits of row 3, unshaded digits of row 3" asks for the row twice.
        inner = [token for token in tokens[start + 1 : end] if token.kind != "THAT_IS"]
        return tokens[:start] + tokens[end + 1 :], inner
    return tokens, []


def _cells(areas: Sequence[Area], setting: Setting) -> list[Cell | Area]:
    return sorted((cell for area in areas for cell in fixed_cells(area, setting) or area.cells), key=repr)


def _merged(named: list[Part], again: list[Part], words: list[Token]) -> list[Part]:
    """The restatement gives the order, and each wording adds what the other leaves unsaid."""
    by_area = {part.area: part for part in named}
    if all(part == Part(part.area) for part in named):
        return again
    merged = []
    for part in again:
        first = by_area.get(part.area)
        if first is None or any(a and b and a != b for a, b in zip(first[1:], part[1:], strict=True)):
            raise Unclear(words, "does not agree with what it explains")
        merged.append(part._replace(**{name: value for name, value in first._asdict().items() if value}))
    return merged
