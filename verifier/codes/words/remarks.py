"""Remarks that leave the code as it is: small talk, worked examples, "ignore the shading". Each is checked to do so."""

from itertools import product

from padcheck.verifier.codes.plan import Filter
from padcheck.verifier.codes.words.tokens import CLAUSE_ENDS, Cursor, Found, values

_SHARED = "SHARED|CORNER|MIDDLE|CHANGE|CELL"


def small_talk(cursor: Cursor) -> Found:
    """Reads a clause such as "leave a comment if you enjoyed the puzzle", which has no word for cells or signs."""
    if cursor.done and not cursor.follows(CLAUSE_ENDS):
        return None
    found = cursor.take("CHAT|ASIDE|WHEN|GRID|IN|WITH|AND|OR|TO|LEAVE|NOT|ALSO|EXAMPLE+")
    return ("ASIDE", None) if found and values(found, "CHAT") and cursor.ends_clause() else None


def shared_cell(cursor: Cursor) -> Found:
    """Reads "the cell where they cross is entered twice", which is what a row and a column give anyway."""
    if not cursor.follows(CLAUSE_ENDS):
        return None
    found = cursor.take(f"TWICE|{_SHARED}|DIGIT|WHEN|IN|COUNT|COUNTING|INCLUDING|INCLUDED|MEETS|PUT+")
    if not (found and values(found, "TWICE") and values(found, _SHARED) and cursor.ends_clause()):
        return None
    lines = [area for areas in values(cursor.done, "AREAS") for area in areas]
    rows, cols = ([line.number for line in lines if line.kind == kind] for kind in ("row", "column"))
    height, width = cursor.setting.rows, cursor.setting.cols
    meant = set(product(rows, cols))
    if values(found, "CORNER"):
        meant &= set(product((1, height), (1, width)))
    if values(found, "MIDDLE"):
        meant = {(row, col) for row, col in meant if (2 * row - 1, 2 * col - 1) == (height, width)}
    return ("ASIDE", None) if meant and meant >= set(values(found, "CELL")) else None


def worked_example(cursor: Cursor) -> Found:
    """Reads "e.g. if the row is 1 2 3 4, enter 1234", provided that the example only runs its digits together."""
    if not cursor.take("EXAMPLE COMMA|COLON? WHEN"):
        return None
    shown: list[str] = []
    while True:
        if cursor.sees("AXIS NUMBER WITH|HOLDING|COLON? DIGITS? FIGURES"):
            cursor.take("AXIS NUMBER")
        if not (found := cursor.take("NUMBER|FIGURES|SAMPLE|AXIS|DIGITS|IN|AND|THEN|COMMA|COLON|WITH|HOLDING")):
            break
        shown += map(str, values(found, "NUMBER|FIGURES|SAMPLE"))
    return ("SAMPLE", shown[-1]) if shown and "".join(shown[:-1]) == shown[-1] else None


def digit_range(cursor: Cursor) -> Found:
    """Drops the range of "nine digits between 1 and 9" and "the digits (1-9)", if it leaves no digit out."""
    if not cursor.follows("DIGITS") or cursor.done[-1].value == "cell":
        return None
    found = cursor.take("BETWEEN NUMBER AND NUMBER") or cursor.take("OPEN NUMBER TO|DASH NUMBER CLOSE")
    found = found or cursor.take("COMMA|FROM? NUMBER TO|DASH NUMBER")
    return ("NOISE", None) if found and tuple(values(found, "NUMBER")) == cursor.setting.digit_range else None


def highlighted(cursor: Cursor) -> Found:
    """Drops the marking of "the marked row (row 5)" and "row 5 (highlighted)", where the number says which it is."""
    if cursor.sees("HIGHLIGHTED|MEETS AXIS OPEN|COLON AXIS NUMBER"):
        return ("NOISE", None) if not cursor.done and cursor.take("HIGHLIGHTED|MEETS AXIS") else None
    if cursor.sees("HIGHLIGHTED AXIS NUMBER") and cursor.take("HIGHLIGHTED"):
        return "NOISE", None
    return ("NOISE", None) if cursor.follows("NUMBER") and cursor.take("OPEN HIGHLIGHTED CLOSE") else None


def ignored_shading(cursor: Cursor) -> Found:
    """Reads "ignore the shading" and "ignoring region borders", which leave every digit in."""
    found = cursor.take("IGNORING ALL|EACH|IN? THING|CHANGE_OF") or cursor.take("IGNORING ALL|EACH? REGION|BOX CHANGE")
    found = found or cursor.take("THING|CHANGE_OF IRRELEVANT") or cursor.take("REGION|BOX CHANGE IRRELEVANT|SKIPPED")
    is_harmless = found and values(found, "THING") in ([], [Filter("shading")])
    return ("WHOLE", None) if is_harmless and cursor.ends_clause() else None
