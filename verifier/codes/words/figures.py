"""Phrases that name cells by a figure: a route that is followed, the one cage, the same place in each box, the rim."""

from itertools import pairwise

from padcheck.schemas.geometry import Cell
from padcheck.verifier.codes.plan import Area, Filter, fixed_cells
from padcheck.verifier.codes.words.lines import count_of, numbered, on_board, places_of
from padcheck.verifier.codes.words.tokens import Cursor, Found, Token, Unclear, values

_TURNS = ("clockwise", "anticlockwise")


def route(cursor: Cursor) -> Found:
    """Reads "along the path from r1c1", "the loop, clockwise from r2c2", "the thermometer from its bulb"."""
    start = cursor.place
    if cursor.done and not cursor.follows("THEN|AND|COLON|STOP|COMMA|SIGN|MANNER|DIGIT|DIGITS"):
        return None
    words = "COMMA|OPEN|CLOSE|COLON|ASIDE|MEETS|IN|ALL|EACH|DIGIT|DIGITS|THING"
    words += "|HEADING|SIDE|FROM|START|PARTICLE|TO|CELL|END|BULB"
    found = []
    while more := cursor.take(words) or cursor.take("AND HEADING|TO|IN|START"):
        found += more
    while found and found[-1].kind in ("COMMA", "OPEN", "IN", "EACH", "ALL", "COLON"):
        cursor.place, found = cursor.place - 1, found[:-1]
    found = [token._replace(kind="FROM") if token.kind == "PARTICLE" else token for token in found]  # ab Z1S1
    things, cells, headings = values(found, "THING"), values(found, "CELL"), values(found, "HEADING|SIDE")
    if len(things) != 1 or things[0].name in ("shading", "@cage", "@circle", "@diamond"):
        return None
    if values(found, "BULB") and things[0] == Filter("@thermometer") and not cells and not headings:
        is_from = [token.kind for token in found if token.kind in ("FROM", "START", "TO", "BULB")][:2]
        return (
            ("AREAS", (Area("route", name="@thermometer"),))
            if is_from in (["FROM", "BULB"], ["START", "BULB"])
            else None
        )
    links = [token for token in found if token.kind in ("FROM", "START", "TO", "CELL")]
    if not cells or links[0].kind not in ("FROM", "START") or links[1].kind != "CELL" or len(headings) > 1:
        return None
    if any(token.kind == "SIDE" and token.start < links[1].start for token in found):
        return None
    turn = next((heading for heading in headings if heading in _TURNS), "")
    if headings and not turn:
        if not isinstance(headings[0], tuple) or all(headings[0]):
            return None
        cells.append(cells[0].step(headings[0]))
    # On a loop, the cell after "to" may be the second or the last.
    if len(cells) > 2 or (things[0].name == "loop" and len(links) > 3 and links[2][:2] != ("TO", "toward")):
        raise Unclear(found, "gives no certain order")
    return on_board(cursor, start, [Area("route", cells=tuple(cells), name=things[0].name, turn=turn)])


def only_cage(cursor: Cursor) -> Found:
    """Reads "the cage" as a step of its own. Beside a row it is a filter, and beside a cell it is that cell's."""
    opens = not cursor.done or cursor.follows("THEN|AND|COLON|STOP|SIGN") or values(cursor.done[-2:], "SIGN")
    found = cursor.take("ALL? IN? DIGITS? IN|INSIDE|FROM* THING DIGITS?") if opens else None
    is_bare = cursor.follows("COMMA") and values(cursor.done[-2:], "SIGN")  # "corners, hyphen, cage"
    if not found or not any(
        token.value == Filter("@cage") and (token.is_definite or (is_bare and not token.is_plural)) for token in found
    ):
        return None
    is_whole = cursor.at_break() or cursor.sees("IN? HEADING")
    return (
        ("AREAS", (Area("cage"),))
        if is_whole and not cursor.sees("COMMA HOLDING|IN|WITH|TO|CELL CELL|DIGIT|HELD")
        else None
    )


def in_each_box(cursor: Cursor) -> Found:
    """Reads "the centre of each box", "the top right cell of boxes 1 and 5", "the bottom row of box 2"."""
    start = cursor.place
    ahead = cursor.take("IN|FROM? AREAS COMMA|COLON?")
    if (
        ahead
        and cursor.sees("IN? HEADING")
        and values(cursor.take("IN? HEADING COMMA|COLON?") or [], "HEADING") != ["reading"]
    ):
        return None
    cursor.take("DIGIT|DIGITS? IN*" if ahead else "")
    if (
        cursor.sees("HEADING COMMA|COLON")
        and cursor.tokens[start].value == "boxes"
        and not values(cursor.tokens, "AREAS")
    ):
        cursor.take("HEADING COMMA|COLON DIGIT|DIGITS? IN?")
        ahead = [Token("AREAS", _all_boxes(cursor))]
    spot = cursor.take("SIDE|MIDDLE|ORDINAL AXIS") or cursor.take("SPOT|MIDDLE CORNER? DIGIT|DIGITS?")
    is_listed = cursor.follows("AND|NUMBER|ORDINAL|SIDE") and not values(cursor.done, "AREAS")
    found = ahead or cursor.take("IN|FROM? EACH? IN? AREAS")
    if not spot or not found or is_listed or not cursor.setting.box:
        return None
    (named,) = values(found, "AREAS")
    is_all = len(named) == count_of("box", cursor.setting)
    if (
        named[0].kind != "box"
        or not (is_all or (len(named) > 1 if ahead else values(found, "IN|FROM")))
        or cursor.sees("NUMBER|IN AREAS|AXIS|BOX")
    ):
        return None
    areas = []
    for box in named:
        cells = fixed_cells(box, cursor.setting)
        rows, cols = (sorted(set(numbers)) for numbers in zip(*cells, strict=True))
        if axis := values(spot, "AXIS"):
            lines = rows if axis == ["row"] else cols
            (place,) = places_of([spot[0].value], 0, axis[0], len(lines)) or [0]
            if not 0 < abs(place) <= len(lines) or spot[1].is_plural:
                return None
            own = [cell for cell in cells if cell[axis != ["row"]] == lines[place - (place > 0)]]
            areas.append(Area("run", cells=(own[0], own[-1])))
            continue
        down, across = spot[0].value or (0, 0)
        row, col = (len(rows) - 1) * (down + 1), (len(cols) - 1) * (across + 1)
        if row % 2 or col % 2:
            raise Unclear([*spot, *found], "names no certain cell of these boxes")
        areas.append(Area("cell", cells=(Cell(rows[row // 2], cols[col // 2]),)))
    return on_board(cursor, start, areas)


def boxes(cursor: Cursor) -> Found:
    """Reads the boxes of "the top row of box 2" ahead of its row, which is then no row of the board."""
    is_within = not cursor.done[1:] or values(cursor.done[-3:], "SPOT|MIDDLE|AXIS|CORNER")
    return numbered(cursor) if is_within and cursor.follows("IN|FROM") and cursor.sees("BOX NUMBER") else None


def each_box(cursor: Cursor) -> Found:
    """Reads "each box" and "all nine boxes", where no separator is spoken of and no box is named."""
    found = cursor.take("EACH IN ALL? NUMBER? SIZE? BOX") or cursor.take("EACH|ALL NUMBER? SIZE? BOX")
    found = found or cursor.take("EACH SIZE REGION")
    if not found and [token.kind for token in cursor.done[-2:]] == ["MIDDLE", "IN"]:
        found = cursor.take("NUMBER? SIZE? BOX")  # the centres of the boxes
        found = found if found and found[-1].is_plural else None
    count = count_of("box", cursor.setting)
    if not found or not count or cursor.sees("NUMBER|CHANGE") or values(found, "NUMBER") not in ([], [count]):
        return None
    is_wish = values(cursor.tokens, "SIGN|SIGNS") and not (cursor.follows("IN|FROM") and len(cursor.done) < 8)
    is_named = any(
        first.kind in ("AXIS", "BOX") and second.kind == "NUMBER" for first, second in pairwise(cursor.tokens)
    )
    fits = all(sorted(size) == sorted(cursor.setting.box or ()) for size in values(found, "SIZE"))
    if is_wish or is_named or values(cursor.tokens, "TALLY") or not fits:
        return None
    return "AREAS", _all_boxes(cursor)


def _all_boxes(cursor: Cursor) -> tuple[Area, ...]:
    return tuple(Area("box", number) for number in range(1, count_of("box", cursor.setting) + 1))


def through_boxes(cursor: Cursor) -> Found:
    """Reads "going through the boxes in reading order" and "box 1 first", where each box is spoken of."""
    if not (values(cursor.done, "EACH|ALL") and values(cursor.done, "BOX")) or not cursor.follows("COMMA|OPEN|STOP"):
        return None
    found = (
        cursor.take("TO|WITH? BOX COUNTING|ORDERED? IN? HEADING")
        or cursor.take("BOX NUMBER ORDINAL|FIRSTLY")
        or cursor.take("START BOX NUMBER")
    )
    is_usual = found and set(values(found, "HEADING|NUMBER|ORDINAL")) <= {"reading", 1}
    return ("ASIDE", None) if is_usual and cursor.ends_clause() else None


def from_first_to_last(cursor: Cursor) -> Found:
    """Drops the "(1 to 9)" after "each box", and the "from row 1 to row 9" after "each row"."""
    kinds = [
        second.value or "box"
        for first, second in pairwise(t for t in cursor.done if t.kind != "SIZE")
        if first.kind in ("EACH", "ALL") and second.kind in ("AXIS", "BOX")
    ]
    kinds += ["box"] * ("boxes" in values(cursor.done, "HEADING"))
    found = cursor.take("OPEN|COMMA? FROM|START|IN? AXIS|BOX? NUMBER TO|DASH AXIS|BOX? NUMBER") if kinds else None
    if (
        not found
        or not (cursor.follows("AXIS|BOX|HEADING") or values(found, "AXIS|BOX"))
        or not (cursor.at_break() or cursor.ends_clause())
    ):
        return None
    is_same = {kind or "box" for kind in values(found, "AXIS|BOX")} <= {kinds[-1]}
    is_all = is_same and values(found, "NUMBER") == [1, count_of(kinds[-1], cursor.setting)]
    return ("NOISE", None) if is_all and (not values(found, "OPEN") or cursor.take("CLOSE")) else None


def named_corner(cursor: Cursor) -> Found:
    """Reads "bottom left (r9c1)" and "r9c1 (bottom left)" as that cell."""
    found = cursor.take("SPOT CORNER|DIGIT* OPEN CELL CLOSE") or cursor.take("CELL OPEN SPOT CORNER? CLOSE")
    if not found:
        return None
    (down, across), cell = values(found, "SPOT")[0], values(found, "CELL")[0]
    corner = {-1: 1, 1: cursor.setting.rows}.get(down), {-1: 1, 1: cursor.setting.cols}.get(across)
    return ("CELL", cell) if cell == corner else None


def rim(cursor: Cursor) -> Found:
    """Reads "except the rim". That is the margin, if the puzzle has one, and else the board's outermost cells."""
    before = cursor.take("WITHOUT|IGNORING|NOT|SKIPPED") or cursor.take("LEAVE OUT")
    cursor.take("COUNT|COUNTING? ALL|EACH? DIGITS? IN? GRID? OUTSIDE?")
    if not (
        cursor.take("RIM|EDGE+")
        or (cursor.sees("CHANGE") and cursor.tokens[cursor.place].value == "border" and cursor.take("CHANGE"))
    ):
        return None
    cursor.take("DIGITS|CLUES?")
    cursor.take("IN GRID+")
    cursor.take("OUTSIDE IN? GRID*")
    after = cursor.take("SKIPPED") or cursor.take("NOT COUNT")
    if bool(before) == bool(after) or not (cursor.at_break() or cursor.ends_clause()):
        return None
    return ("ASIDE", None) if cursor.setting.has_margin else ("FILTER", Filter("@rim", on=False))
