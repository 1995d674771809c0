"""Phrases that keep only some of the cells: filters, and places such as "the first three digits"."""

from padcheck.verifier.codes.plan import MARK_FILTERS, Filter
from padcheck.verifier.codes.words.lines import read_positions
from padcheck.verifier.codes.words.tokens import Cursor, Found, Token, Unclear, values

_NEGATIONS = "NOT|NO|OFF|OUTSIDE|MISSES|WITHOUT|IGNORING|SKIPPED"
_NOUN = "DIGIT|DIGITS"


def coloured(cursor: Cursor) -> Found:
    """Reads "green line", "grey cells"."""
    if (found := cursor.take("COLOUR|LAYER THING")) and found[1].value.name in MARK_FILTERS:
        shades = {Filter("shading"): "black", Filter("shading", on=False): "white"}
        colour = found[0].value if found[0].kind == "COLOUR" else shades.get(found[0].value) or found[0].value.value
        return ("THING", found[1].value._replace(value=colour.lower())) if colour else None
    if not found and (found := cursor.take("COLOUR")):
        if found[0].value == "grey" and "shading" in cursor.setting.layers:
            raise Unclear(found, "could mean the shading or the puzzle's own grey cells")
        return "LAYER", Filter("@fill", found[0].value)
    return None


def some_places(cursor: Cursor) -> Found:
    """A TAKE token, whose value is a count and positions, as `read_positions` gives them."""
    if found := cursor.take(f"{_NOUN}|PLACE NUMBER TO|DASH NUMBER"):
        first, last = values(found, "NUMBER")
        # "The digits 1 to 4 in row 2" may be meant by value.
        if found[0].value not in (None, "cell") and values(cursor.tokens[cursor.place :][:1], "IN") != ["of"]:
            return None
        return ("TAKE", (0, list(range(first, last + 1)))) if 0 < first < last else None
    if found := cursor.take("PLACE NUMBER"):
        while more := cursor.take("COMMA|AND+ NUMBER"):
            found += more
        return "TAKE", (0, values(found, "NUMBER"))
    count, positions = read_positions(cursor)
    if cursor.follows("EACH") and not count:
        return None  # "Every second digit" is no single place.
    if not positions or (cursor.follows("AREAS") and positions == [1] and not count):
        return None
    # In "the first three shaded digits" the filter is left for its own rule, and so stands right after this token.
    if cursor.sees(f"NOT? LAYER|THING|PARITY {_NOUN}") or cursor.take(f"{_NOUN}|PLACE"):
        return "TAKE", (count, positions)
    return ("TAKE", (count, positions)) if count and cursor.sees("IN|FROM") else None


def filtered(cursor: Cursor) -> Found:
    """Reads "the unshaded digits", "skipping cells that the loop does not visit", "the squares that Blue controls"."""
    if cursor.sees("AND WITHOUT|IGNORING|LEAVE") and values(cursor.done, "AREAS"):
        cursor.take("AND")
    is_left_out = cursor.take("LEAVE")
    before = cursor.take(f"WITH? WITHOUT|IGNORING|NO|NOT? COUNT? ALL|EACH? {_NOUN}?") or []
    before += cursor.take(f"IN|FROM|INSIDE? EACH? {_NOUN}? COMMA?") or [] if values(before, _NOUN) else []
    if before and before[-1].kind == "COMMA" and not cursor.sees("IN|WITH|NOT|LAYER MEETS|THING"):
        return None
    if values(before, "COUNT") and not values(before, "NOT"):
        return None  # "Count the shaded cells" asks for no digits.
    link = cursor.take("NOT|NO|WITHOUT|OFF|OUTSIDE|MISSES|MEETS|IN|INSIDE|WITH|HOLDING|TO|EACH*") or []
    found = cursor.take("LAYER|THING|PARITY")
    if not found or values([*before, *link][:1], "HOLDING"):
        return None
    subject = found[0]
    after = cursor.take(f"{_NOUN}?") or []
    after += cursor.take("NOT? MEETS|MISSES+") or []
    after += cursor.take("COMMA? SKIPPED") or cursor.take("NOT? COUNT") or []
    if is_left_out:
        if not (out := cursor.take("OUT") or cursor.take("IN")) or not (out[0].kind == "OUT" or cursor.at_break()):
            return None
        after.append(out[0]._replace(kind="SKIPPED"))
    if cursor.follows("FROM") and values(after, "DIGIT"):
        return None  # "From the shaded cell" is a starting point.
    if not before and values(link[:1], "IN") and (cursor.follows("AND") or (cursor.follows("AREAS") and link[0].value)):
        raise Unclear([*link, subject])  # As in "row 2 and in a cage", "the first column of the shaded cells".
    if values(link, "TO") and not values([*link, *after], "MEETS"):
        return None
    around = [*before, *link, *after]
    nouns = values(around, _NOUN)
    if subject.kind == "PARITY":
        if not nouns or "cell" in nouns[-1:] or values(around, "MEETS|MISSES|IN"):
            return None
        kept = Filter("@odd" if subject.value else "@even")
    else:
        kept = subject.value
    if subject.kind == "THING":
        _check_thing(subject, before, link, after)
    if values(before[:1], "WITH") and not values(around, f"{_NEGATIONS}|MEETS"):
        raise Unclear([*around, subject], "could mean these cells alone, or these as well")
    return "FILTER", kept._replace(on=kept.on == (len(values(around, _NEGATIONS)) % 2 == 0))


def _check_thing(thing: Token, before: list[Token], link: list[Token], after: list[Token]) -> None:
    """A noun such as "the loop" picks cells only where cells are spoken of, and are said to be on it or off it."""
    words = [*before, *link, thing, *after]
    name = thing.value.name
    if name == "loop" and None in values([*before, *link], "INSIDE|OUTSIDE"):
        raise Unclear(words, "could mean the area that the loop encloses, which is not read")
    if name == "@cage" and (values(after, _NOUN) == ["number"] or "value" in values(words, _NOUN)):
        raise Unclear(words, "could mean the cages' sums, which are not read")
    is_placed = values(link, "IN|INSIDE|OFF|OUTSIDE|MEETS|MISSES") or values(after, "MEETS|MISSES")
    is_dropped = values(before, "WITHOUT") and name != "shading" and not name.startswith("@")
    if not (values(words, _NOUN) or is_placed or is_dropped):
        raise Unclear(words)
