"""Phrases made of sides: headings such as "left to right", and spots such as "top left"."""

from padcheck.verifier.codes.languages import DOWN, RIGHT
from padcheck.verifier.codes.words.order import USUAL
from padcheck.verifier.codes.words.tokens import Cursor, Found, values


def side_to_side(cursor: Cursor) -> Found:
    """Reads "from left to right"."""
    if found := cursor.take("FROM|START? SIDE TO|DASH|ARROW? SIDE"):
        (down, across), second = values(found, "SIDE")
        if second == (-down, -across):
            return "HEADING", second
    return None


def spot(cursor: Cursor) -> Found:
    """Reads "top left" and "middle right", as a step from the middle of the board."""
    if found := cursor.take("SIDE|MIDDLE SIDE|MIDDLE"):
        first, second = (token.value or (0, 0) for token in found)
        if not (first[0] and second[0]) and not (first[1] and second[1]):
            return "SPOT", (first[0] + second[0], first[1] + second[1])
    return None


def corner_to_corner(cursor: Cursor) -> Found:
    """Reads "from top left to bottom right" and "starting in the top left corner"."""
    found = cursor.take("FROM|START? IN? SPOT CORNER|DIGIT? TO|DASH|ARROW IN? SPOT CORNER|DIGIT?")
    found = found or (cursor.take("SPOT SPOT") if cursor.sees("SPOT SPOT DIAGONAL") else None)
    if found and (ends := values(found, "SPOT"))[0] == (-ends[1][0], -ends[1][1]) and all(ends[1]):
        return "HEADING", ends[1]
    if found or cursor.follows("DIGIT|DIGITS") or not (found := cursor.take("FROM|START IN? SPOT CORNER|DIGIT?")):
        return None
    down, across = values(found, "SPOT")[0]
    return ("HEADING", (-down, -across)) if down and across and not cursor.sees("BOX|REGION") else None


def one_side(cursor: Cursor) -> Found:
    """Reads "from the top" or "to the left", once rows and columns have taken what tells their position."""
    if found := cursor.take("FROM|START IN? SIDE END|DIGIT?") or cursor.take("SIDE START"):
        if not cursor.sees("START AREAS|CELL|SIDE|IN"):
            cursor.take("START")  # as in "von oben beginnend"
        down, across = values(found, "SIDE")[0]
        return "HEADING", (-down, -across)
    found = cursor.take("SIDE DIGIT? ORDINAL|FIRSTLY")
    if found and cursor.at_break() and found[-1].value in (None, 1):
        return "HEADING", (-found[0].value[0], -found[0].value[1])
    if not found and (found := cursor.take("TO SIDE")):
        return "HEADING", found[1].value
    return ("HEADING", RIGHT) if cursor.follows("AREAS|OPEN") and cursor.take("ARROW") and cursor.at_break() else None


def opposite(cursor: Cursor) -> Found:
    """The "opposite direction" is backwards only if all before it has gone forwards."""
    is_forwards = all(heading in USUAL for heading in values(cursor.done, "HEADING"))
    return ("HEADING", "reverse") if is_forwards and cursor.take("OPPOSITE") else None


def upright(cursor: Cursor) -> Found:
    """A column is read "vertically" from the top, but a box might be read column by column."""
    is_of_columns = "column" in values(cursor.tokens, "AXIS") and not values(cursor.tokens, "BOX|REGION")
    return ("HEADING", DOWN) if is_of_columns and cursor.take("UPRIGHT") else None


def extreme(cursor: Cursor) -> Found:
    """The "lowest" row is the bottom one, but the lowest digit need not be."""
    found = cursor.take("EXTREME")
    return ("SIDE", found[0].value) if found and cursor.sees("NUMBER? AXIS") else None
