"""Phrases that name rows, columns and boxes. Each becomes an AREAS token, whose value is a tuple of areas."""

from itertools import pairwise

from padcheck.verifier.codes.languages import DOWN, LEFT, RIGHT, UP
from padcheck.verifier.codes.plan import Area, AreaKind, Filter, Setting, misfit
from padcheck.verifier.codes.words.tokens import Cursor, Found, Token, Unclear, values

_POSITION = "ORDINAL|SIDE|MIDDLE|NUMBER"
_LIST_LINK = "COMMA|AND|THEN|SLASH+"

Position = int | tuple[int, int] | None
"""An ordinal, negative from the end; a side, times the count from it; or None for the middle."""


def numbered(cursor: Cursor) -> Found:
    """Reads "rows 1, 3 and 5 to 7", "box 5", "row 2 from the bottom"."""
    start = cursor.place
    count = cursor.take("NUMBER") if cursor.sees("NUMBER AXIS|BOX COLON NUMBER") else None
    kind = _noun(cursor, "AXIS|BOX|REGION|THING")
    if not cursor.sees("COLON NUMBER DIGITS"):
        cursor.take("COLON")
    if not kind or not (numbers := _numbers(cursor)) or (count and count[0].value != len(numbers)):
        return None
    if cursor.sees("OPEN NUMBER CLOSE") and [cursor.tokens[cursor.place + 1].value] == numbers:
        cursor.take("OPEN NUMBER CLOSE")
    if kind != "box" and not cursor.sees("FROM END"):
        numbers = _counted_from_side(cursor, kind, numbers, is_ordinal=len(numbers) == 1 and not cursor.sees("HEADING"))
    return on_board(cursor, start, [Area(kind, number) for number in numbers])


def positioned(cursor: Cursor) -> Found:
    """Reads "the 2nd and last rows", "the top two rows", "the middle column", "the even rows"."""
    start = cursor.place
    if cursor.sees(f"BOTH {_POSITION} AND") or (
        cursor.sees(f"BOTH {_POSITION} AXIS") and not cursor.tokens[start + 2].is_plural
    ):
        return None  # "Both the top row and ..." counts nothing.
    count, positions = read_positions(cursor)
    parity = cursor.take("PARITY") if not positions else None
    kind = _noun(cursor, "AXIS|BOX|THING") if positions or parity else None
    if not kind or _is_label_next(cursor) or (cursor.follows("EACH") and len(positions) == 1):
        return None
    size = count_of(kind, cursor.setting)
    noun = cursor.tokens[cursor.place - 1]
    if noun.kind == "AXIS" and len(positions) == 1 and noun.is_plural != (count > 1):
        raise Unclear(cursor.tokens[start : cursor.place], f"does not say how many {kind}s")
    if kind == "box" and (count or parity or any(isinstance(position, tuple) for position in positions)):
        return None
    numbers = list(range(2 - parity[0].value, size + 1, 2)) if parity else places_of(positions, count, kind, size)
    if numbers is None:
        raise Unclear(cursor.tokens[start : cursor.place], f"names no certain {kind} of this board")
    if kind != "box" and all(type(position) is int and position > 0 for position in positions) and not parity:
        numbers = _counted_from_side(cursor, kind, numbers, is_ordinal=True)
        if count and numbers != sorted(numbers):
            raise Unclear(cursor.tokens[start : cursor.place], "gives no certain order")
    return on_board(cursor, start, [Area(kind, number if number > 0 else size + 1 + number) for number in numbers])


def announced(cursor: Cursor) -> Found:
    """Reads "two rows: the second and the fifth"."""
    start = cursor.place
    if not (found := cursor.take("NUMBER AXIS COLON|COMMA|THAT_IS+")):
        return None
    count, positions = read_positions(cursor)
    kind = found[1].value
    lines = [line for position in positions if (line := _line_at(position, kind, cursor.setting))]
    is_whole = not count and len(lines) == len(positions) == found[0].value > 1 and cursor.at_break()
    return on_board(cursor, start, lines) if is_whole else None


def line_at_side(cursor: Cursor) -> Found:
    """Reads "the top edge", "the row second from the top", "die Spalte ganz rechts"."""
    start = cursor.place
    if found := cursor.take("SIDE EDGE"):
        line = _line_at(found[0].value, "row" if found[0].value[0] else "column", cursor.setting)
        return on_board(cursor, start, [line]) if line else None
    if found := cursor.take("AXIS ORDINAL"):
        kind, place = found[0].value, cursor.place
        numbers = _counted_from_side(cursor, kind, [found[1].value], is_ordinal=True)
        return on_board(cursor, start, [Area(kind, numbers[0])]) if cursor.place > place else None
    found = cursor.take("AXIS IN? SIDE|MIDDLE")
    if not found or cursor.sees("NUMBER|DIGIT|DIGITS|AXIS|BOTH") or cursor.follows("EACH|NUMBER|BOTH|ALL"):
        return None
    line = _line_at(found[-1].value, found[0].value, cursor.setting)
    return on_board(cursor, start, [line]) if line else None


def shared_number(cursor: Cursor) -> Found:
    """Reads "row and column 5", "the middle row and column"."""
    start = cursor.place
    found = cursor.take("AXIS AND AXIS NUMBER") or cursor.take("ORDINAL|MIDDLE AXIS AND AXIS")
    if not found or cursor.sees("AND|COMMA? NUMBER") or cursor.follows("ORDINAL|SIDE|MIDDLE|AND|STOP|TO|NUMBER"):
        return None
    position = values(found, "NUMBER|ORDINAL|MIDDLE")[0]
    first, second = (_line_at(position, kind, cursor.setting) for kind in values(found, "AXIS"))
    if not first or not second or first == second:
        return None
    on_board(cursor, start, [first, second])
    cursor.done += [found[0]._replace(kind="AREAS", value=(first,)), found[0]._replace(kind="AND", value=None)]
    return "AREAS", (second,)


def same_line(cursor: Cursor) -> Found:
    """Reads "the same row"."""
    found, earlier = cursor.take("THAT AXIS"), values(cursor.done, "AREAS")
    return ("AREAS", earlier[0]) if found and len(earlier) == 1 and earlier[0][0].kind == found[1].value else None


def glossed(cursor: Cursor) -> Found:
    """Reads "row 9 (bottom)", "row 7 (third from the bottom)"."""
    found = cursor.take("AREAS OPEN")
    if not found or len(found[0].value) > 1 or (line := found[0].value[0]).kind not in ("row", "column"):
        return None
    count, positions = read_positions(cursor)
    if count == 1 or (len(positions) == 1 and not count):
        meant = _line_at(positions[0], line.kind, cursor.setting)
        numbers = _counted_from_side(cursor, line.kind, [meant.number], is_ordinal=True) if meant else []
        return ("AREAS", (line,)) if numbers == [line.number] and cursor.take("CLOSE") else None
    return None


def every_line(cursor: Cursor) -> Found:
    """Reads "all rows" or "each row", unless other cells are named, to which it then refers."""
    found = cursor.take("ALL|EACH NUMBER? AXIS")
    if not found or found[0].value or values([*cursor.done, *cursor.tokens], "AREAS|DIAGONALS|CORNERS"):
        return None
    kind = found[-1].value
    size = count_of(kind, cursor.setting)
    return (
        ("AREAS", tuple(Area(kind, n) for n in range(1, size + 1))) if values(found, "NUMBER") in ([], [size]) else None
    )


def line_range(cursor: Cursor) -> Found:
    """Reads "row 2 to row 4"."""
    if found := cursor.take("AREAS TO AREAS"):
        (first, *more), (last, *others) = values(found, "AREAS")
        # Without "von", "Zeile 3 nach Zeile 2" puts one after the other.
        is_range = found[1].value != "towards" or cursor.follows("FROM")
        if is_range and first.kind == last.kind and first.number and not more and not others:
            return "AREAS", tuple(Area(first.kind, number) for number in _span(first.number, last.number))
    return None


def read_positions(cursor: Cursor) -> tuple[int, list[Position]]:
    """Reads "the 2nd, 4th and last" as (0, positions); "the top three" as (3, [top])."""
    if found := cursor.take("ORDINAL|SIDE|MIDDLE NUMBER|BOTH") or cursor.take("NUMBER|BOTH ORDINAL|SIDE|MIDDLE"):
        count, position = values(found, "NUMBER|BOTH")[0], values(found, "ORDINAL|SIDE|MIDDLE")[0]
        return (count, [position]) if count and (type(position) is not int or abs(position) == 1) else (0, [])
    positions: list[Position] = []
    while (found := _position(cursor)) is not None:
        positions.append(found[0].value)
        place = cursor.place
        if type(positions[-1]) is int and cursor.take("TO|DASH") and (last := _position(cursor)):
            if type(last[0].value) is not int or last[0].value * positions[-1] < 0:
                return 0, []
            positions += _span(positions[-1], last[0].value)[1:]
            place = cursor.place
        cursor.place = place
        if not cursor.sees(f"{_LIST_LINK} IN? {_POSITION}"):
            return 0, positions
        cursor.take(f"{_LIST_LINK} IN?")
    return 0, []


def places_of(positions: list[Position], count: int, kind: str, size: int) -> list[int] | None:
    """The positions as places, negative from the end, among `size` rows or columns; None where one does not apply."""
    places = []
    for position in positions:
        if position is None:
            spare = size - max(count, 1)
            if spare % 2 or spare < 0:
                return None
            places += list(range(spare // 2 + 1, size - spare // 2 + 1))
            continue
        place = position if isinstance(position, int) else -position[kind == "column"]
        if not place:
            return None
        places += list(range(1, count + 1) if place > 0 else range(-count, 0)) if count else [place]
    return places


def _position(cursor: Cursor) -> list[Token] | None:
    if found := cursor.take("ORDINAL TO|FROM? ORDINAL"):
        if (
            found[-1].value == -1
            and found[0].value > 1
            and (found[0].value < 4 or not values(found, "TO") or cursor.sees("AXIS"))
        ):
            return [found[0]._replace(value=-found[0].value)]
        cursor.place -= len(found)
    if found := cursor.take("ORDINAL FROM? SIDE"):
        if found[0].value > 1 and cursor.sees("AXIS"):
            down, across = found[-1].value
            return [found[0]._replace(value=(down * found[0].value, across * found[0].value))]
        cursor.place -= len(found)
    return cursor.take("ORDINAL|SIDE|MIDDLE") or cursor.take("NUMBER STOP")


def _noun(cursor: Cursor, kinds: str) -> AreaKind | None:
    found = cursor.take(kinds)
    if not found:
        return None
    if found[0].kind == "THING":
        # Many setters say "line" for a row.
        return "row" if found[0].value == Filter("@line") else None
    kind: AreaKind = found[0].value or "box"
    return kind


def _numbers(cursor: Cursor) -> list[int]:
    numbers: list[int] = []
    start = cursor.place
    while found := cursor.take("NUMBER"):
        numbers.append(found[0].value)
        if cursor.sees("TO|DASH NUMBER") and not cursor.sees("DASH NUMBER DIGITS|DIGIT"):
            numbers += _span(numbers[-1], (cursor.take("TO|DASH NUMBER") or [])[1].value)[1:]
        place = cursor.place
        if not cursor.take(_LIST_LINK) or not cursor.sees("NUMBER") or _starts_other_phrase(cursor):
            cursor.place = place
            break
    for before, number in pairwise(cursor.tokens[start : cursor.place]):
        if number.is_loose:
            raise Unclear([before, number], "could mean a digit, or one more in the list")
    return numbers


def _starts_other_phrase(cursor: Cursor) -> bool:
    """Whether the number is a length, as in "9 digits", or an ordinal, as in "5. Spalte"."""
    link = cursor.tokens[cursor.place - 1]
    if link.value == "plus" or (link.kind == "COMMA" and cursor.sees("NUMBER LAYER|THING DIGITS")):
        raise Unclear(cursor.tokens[cursor.place - 1 :][:2], "need not be one more in the list")
    if cursor.sees("NUMBER DIGITS|DIGIT|CORNER|SIGN") or cursor.sees("NUMBER AND NUMBER DIGITS"):
        return True
    place = cursor.place
    is_ordinal = bool(cursor.take("NUMBER STOP AXIS")) and not _is_label_next(cursor)
    cursor.place = place
    return is_ordinal


def _is_label_next(cursor: Cursor) -> bool:
    """Whether a number follows that belongs to the noun, as in "first row 3, then row 4"."""
    return cursor.sees("NUMBER") and not cursor.sees("NUMBER DIGITS|DIGIT")


def _counted_from_side(cursor: Cursor, kind: AreaKind, numbers: list[int], *, is_ordinal: bool) -> list[int]:
    """The numbers, counted from the side that a following "from the bottom" names."""
    start = cursor.place
    opened = cursor.take("COMMA|OPEN?")
    found = cursor.take("COUNTING? FROM IN? SIDE|END COUNTING?")
    if not found and not opened and is_ordinal and (onward := cursor.take("HEADING")):
        # "The fourth row down", "the second row up from the bottom".
        across = {"row": {DOWN: UP, UP: DOWN}, "column": {RIGHT: LEFT}}[kind].get(onward[0].value)
        found = cursor.take("FROM SIDE") or ([onward[0]._replace(kind="SIDE", value=across)] if across != DOWN else [])
        found = found if across and values(found, "SIDE") == [across] else None
    step = ((found and values(found, "SIDE|END")[0]) or (1, 1))[kind == "column"]
    is_counting = bool(found and values(found, "COUNTING"))
    is_closed = not values(opened or [], "OPEN") or cursor.take("CLOSE")
    if not found or not step or not is_closed or (step > 0 and not is_counting and (opened or not is_ordinal)):
        cursor.place = start
        return numbers
    size = count_of(kind, cursor.setting)
    return [size + 1 - number if number <= size else number for number in numbers] if step > 0 else numbers


def _line_at(position: Position, kind: AreaKind, setting: Setting) -> Area | None:
    size = count_of(kind, setting)
    places = places_of([position], 0, kind, size)
    return Area(kind, places[0] if places[0] > 0 else size + 1 + places[0]) if places else None


def count_of(kind: str, setting: Setting) -> int:
    if kind == "box":
        return setting.rows * setting.cols // (setting.box[0] * setting.box[1]) if setting.box else 0
    return setting.rows if kind == "row" else setting.cols


def _span(first: int, last: int) -> list[int]:
    return list(range(first, last + 1) if first <= last else range(first, last - 1, -1))


def on_board(cursor: Cursor, start: int, areas: list[Area]) -> Found:
    for area in areas:
        if why := misfit(area, cursor.setting):
            raise Unclear(cursor.tokens[start : cursor.place], f"does not fit: {why}")
    return "AREAS", tuple(areas)
