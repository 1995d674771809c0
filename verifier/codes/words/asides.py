"""Phrases that pick no digits: politeness, lengths, "no spaces", "of the inner 9x9"."""

from padcheck.verifier.codes.languages import DOWN, RIGHT
from padcheck.verifier.codes.plan import Filter
from padcheck.verifier.codes.words.tokens import Cursor, Found, Token, Unclear, values

_ANY_SIGN = "SIGN|SIGNS|SEPARATOR"
_MANNER = "HEADING|SIDE|FROM|IN|WITH|WITHOUT|NO|ONLY|LAYER"


def including(cursor: Cursor) -> Found:
    """Reads "including the givens", "shaded or not": nothing is left out anyway."""
    found = (
        cursor.take("INCLUDING IN? ALL|EACH? LAYER|THING DIGITS?")
        or cursor.take("LAYER DIGITS? INCLUDED")
        or cursor.take("LAYER OR NOT")
    )
    if not found and (found := cursor.take("BOTH? LAYER OR|AND LAYER DIGITS? INCLUDED?")):
        first, second = values(found, "LAYER")
        is_all = values(found, "BOTH|OR|INCLUDED") or (cursor.follows("OPEN") and cursor.sees("CLOSE"))
        if first != second._replace(on=not second.on) or not is_all:
            return None
    if Filter("@empty") in values(found or [], "LAYER"):
        return None  # It does not say what is written for them.
    return ("WHOLE", None) if found and cursor.at_break() and cursor.follows("COMMA|OPEN|NUMBER|AXIS|DASH") else None


def quality(cursor: Cursor) -> Found:
    """Drops the "normal" of "normal reading order", but not that of "normal cells", which may be only some."""
    return ("NOISE", None) if cursor.take("QUALITY") and not cursor.sees("DIGIT|DIGITS|THING") else None


def again(cursor: Cursor) -> Found:
    """Drops the "again" of "again from the top", but not that of "type it again"."""
    is_manner = cursor.follows("HEADING|SIDE") or cursor.sees(f"AGAIN COMMA? {_MANNER}")
    return ("NOISE", None) if is_manner and cursor.take("AGAIN") else None


def secret(cursor: Cursor) -> Found:
    """Drops "the password" where it is the code, but not in "the password, then row 1", where it is a part of it."""
    if not cursor.take("SECRET") or cursor.sees("COMMA? AND|THEN"):
        return None
    return None if cursor.follows("AND|THEN") and cursor.at_break() else ("NOISE", None)


def box_numbering(cursor: Cursor) -> Found:
    """Reads "boxes are numbered in reading order"."""
    found = cursor.take("BOX? COUNTING BOX? IN? HEADING+") if values(cursor.done, "AREAS") else None
    is_usual = found and values(found, "BOX") and set(values(found, "HEADING")) <= {"reading", RIGHT, DOWN}
    return ("ASIDE", None) if is_usual else None


def outside_clues(cursor: Cursor) -> Found:
    """Reads "ignoring the outside clues": the margin is no part of the board."""
    start, excluded = cursor.place, cursor.take("WITHOUT|IGNORING|NO|NOT")
    cursor.take("EACH|ALL?")
    if cursor.sees("OUTSIDE DIGITS") and cursor.tokens[cursor.place].value == "outer":
        return None  # The outer digits may be the first and the last.
    if not (
        cursor.take("OUTSIDE CLUES|DIGITS+")
        or cursor.take("CLUES|DIGITS+ OUTSIDE IN? GRID* SIZE GRID|REGION?")
        or cursor.take("CLUES|DIGITS+ OUTSIDE IN? GRID+")
        or cursor.take("CLUES|DIGITS+ IN CLUES")
        or cursor.take("CLUES+ OUTSIDE?")
        or (cursor.take("DIGITS OUTSIDE") and cursor.ends_clause())
    ):
        return None
    excluded = excluded or cursor.take("SKIPPED") or cursor.take("NOT COUNT") or cursor.take("NOT MEETS IN?")
    sizes = set(values(cursor.tokens[start : cursor.place], "SIZE")) - {(cursor.setting.rows, cursor.setting.cols)}
    return ("ASIDE", None) if excluded and not sizes else None


def of_the_grid(cursor: Cursor) -> Found:
    opening = not cursor.done or cursor.follows("OPEN|COMMA|STOP|HEADING")
    found = cursor.take("TO GRID+") if cursor.sees("TO GRID+ IN? HEADING") else None  # through the grid row by row
    found = found or cursor.take("IN|FROM|INSIDE+ GRID* SIZE? GRID* ONLY?")
    found = found or (cursor.take("GRID* SIZE? GRID*") if opening else None)
    if not found or not values(found, "GRID|SIZE") or cursor.sees("BOX|DIGIT|DIGITS|REGION"):
        return None
    if cursor.follows("DIGITS") and not values(cursor.tokens, "AXIS|CELL|BOX|CORNER|DIAGONAL|REGION|LAYER|THING"):
        return None
    if any(size != (cursor.setting.rows, cursor.setting.cols) for size in values(found, "SIZE")):
        raise Unclear(found, f"does not fit the {cursor.setting.rows}x{cursor.setting.cols} board")
    return "NOISE", None


def no_separators(cursor: Cursor) -> Found:
    """Its value is the signs that are ruled out, "" standing for every kind and "other" for all but those asked for."""
    found = cursor.take(f"WITH? NO|WITHOUT|NOT WITH|PUT|INCLUDING|PARTED? WITH? EACH? {_ANY_SIGN}+")
    if not found and (found := cursor.take(f"{_ANY_SIGN} AND|OR? {_ANY_SIGN}? SKIPPED")):
        return "UNPARTED", tuple(sign or "" for sign in values(found, _ANY_SIGN))
    if not found and (cursor.take("WITHOUT|NO PUT? REGION|BOX CHANGE") or cursor.take("WITHOUT|NO PUT? CHANGE_OF")):
        return ("UNPARTED", ("",)) if cursor.ends_clause() else None
    if not found:
        found = cursor.take("NOT|WITHOUT PARTED THEM|DIGITS?") or cursor.take("WITH? NO BETWEEN THEM|DIGITS?")
        return ("UNPARTED", ("",)) if found else None
    while True:
        place = cursor.place
        more = cursor.take(f"DASH OR|AND {_ANY_SIGN}")  # as in "ohne Leer- oder Sonderzeichen"
        more = more or cursor.take(f"OR|SLASH|AND|COMMA+ NO|WITHOUT? EACH? {_ANY_SIGN}+")
        is_certain = more and bool(values(more, "OR|SLASH|NO|WITHOUT|DASH"))
        # "No spaces, a comma between the rows" asks for the comma.
        if not more or (
            not is_certain and (_is_asked_for(more[-1], found[-1]) or not (cursor.at_break() or cursor.sees("OR")))
        ):
            cursor.place = place
            break
        found += more
    if "except" in values(found, "WITHOUT"):
        return None  # "No spaces, except a slash between regions" asks for the slash.
    cursor.take("BETWEEN NUMBER|BOTH|EACH? THEM|DIGITS|DIGIT|AXIS|REGION|BOX?")
    cursor.take("PUT|PARTED?")
    return "UNPARTED", tuple(sign or "" for sign in values(found, _ANY_SIGN))


def _is_asked_for(sign: Token, before: Token) -> bool:
    """In "no spaces and a comma" the change to the singular ends the list."""
    return sign.kind == "SIGN" and sign.value != " " and before.kind != "SIGN"


def length(cursor: Cursor) -> Found:
    """Reads "18 digits in all", "2x9 digits", "9+9 digits", "one 18-digit number"."""
    if cursor.sees("PUT NUMBER DIGIT") and values(cursor.take("PUT") or [], "PUT") != ["single"]:
        return None
    if cursor.sees("NUMBER NUMBER DIGIT") and values(cursor.take("NUMBER") or [], "NUMBER") != [1]:
        return None
    if found := cursor.take("TOTAL? NUMBER AND NUMBER DIGITS"):
        if values(found, "AND") != ["+"]:
            return None
        count = sum(values(found, "NUMBER"))
    elif found := cursor.take("TOTAL? SIZE DIGITS"):
        times, each = values(found, "SIZE")[0]
        count = times * each
    elif found := cursor.take("TOTAL? NUMBER NEIGHBOURING? DIGITS|DIGIT+") or cursor.take(
        "TOTAL? LENGTH DIGITS|DIGIT?"
    ):
        count = values(found, "NUMBER|LENGTH")[0]
    elif cursor.sees("NUMBER NOT? LAYER|THING|PARITY DIGITS") and (found := cursor.take("NUMBER")):
        count = found[0].value
    elif found := cursor.take("LENGTH_OF COLON? NUMBER DIGITS?"):
        count = values(found, "NUMBER")[0]
    else:
        return None
    if not cursor.take("TOTAL+") and not cursor.sees("IN ALL AREAS|AXIS|NUMBER"):
        cursor.take("IN ALL")
    return "LENGTH", count
