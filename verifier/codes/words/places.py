"""Phrases that name cells. Each becomes an AREAS token, whose value is a tuple of areas."""

from padcheck.schemas.geometry import Cell
from padcheck.verifier.codes.plan import Area, AreaKind, Filter, Setting, fixed_cells, misfit
from padcheck.verifier.codes.words.tokens import Cursor, Found, Token, Unclear, values

_POSITION = "ORDINAL|SIDE|MIDDLE|NUMBER"
_LIST_LINK = "COMMA|AND|THEN|SLASH+"


def side_to_side(cursor: Cursor) -> Found:
    """ "from left to right" is a heading; "top left" and "middle right" are spots."""
    if found := cursor.take("FROM|START? SIDE TO|DASH|ARROW? SIDE"):
        (down, across), second = values(found, "SIDE")
        if second == (-down, -across):
            return "HEADING", second
    return None


def spot(cursor: Cursor) -> Found:
    if found := cursor.take("SIDE|MIDDLE SIDE|MIDDLE"):
        first, second = (token.value or (0, 0) for token in found)
        if not (first[0] and second[0]) and not (first[1] and second[1]):
            return "SPOT", (first[0] + second[0], first[1] + second[1])
    return None


def corner_to_corner(cursor: Cursor) -> Found:
    found = cursor.take("FROM|START? IN? SPOT CORNER|DIGIT? TO|DASH|ARROW IN? SPOT CORNER|DIGIT?")
    if found and (ends := values(found, "SPOT"))[0] == (-ends[1][0], -ends[1][1]) and all(ends[1]):
        return "HEADING", ends[1]
    if found or cursor.follows("DIGIT|DIGITS") or not (found := cursor.take("FROM|START IN? SPOT CORNER|DIGIT?")):
        return None
    down, across = values(found, "SPOT")[0]
    return ("HEADING", (-down, -across)) if down and across and not cursor.sees("BOX|REGION") else None


def one_side(cursor: Cursor) -> Found:
    """ "from the top" or "to the left", once rows and columns have taken what tells their position."""
    if found := cursor.take("FROM|START IN? SIDE END|DIGIT?") or cursor.take("SIDE START"):
        down, across = values(found, "SIDE")[0]
        heading = (-down, -across)
        cursor.take("HEADING") if cursor.sees("HEADING") and cursor.tokens[cursor.place].value == heading else None
        return "HEADING", heading
    if found := cursor.take("TO SIDE"):
        return "HEADING", found[1].value
    return ("HEADING", (0, 1)) if cursor.follows("AREAS|OPEN") and cursor.take("ARROW") and cursor.at_break() else None


def numbered(cursor: Cursor) -> Found:
    """ "rows 1, 3 and 5 to 7", "box 5", "row 2 from the bottom"."""
    start = cursor.place
    kind = _noun(cursor, "AXIS|BOX|REGION|THING")
    cursor.take("COLON?") if kind and not cursor.sees("COLON NUMBER DIGITS") else None
    if not kind or not (numbers := _numbers(cursor)):
        return None
    if kind != "box":
        numbers = _counted_from_side(cursor, kind, numbers, is_ordinal=len(numbers) == 1)
    return _areas(cursor, start, [Area(kind, number) for number in numbers])


def positioned(cursor: Cursor) -> Found:
    """ "the 2nd and last rows", "the top two rows", "the middle column", "the even rows"."""
    start = cursor.place
    cursor.take("BOTH?") if cursor.sees(f"BOTH {_POSITION} AND") else None
    count, positions = read_positions(cursor)
    parity = cursor.take("PARITY") if not positions else None
    kind = _noun(cursor, "AXIS|BOX|THING") if positions or parity else None
    if not kind or _is_label_next(cursor):
        return None
    size = _size(kind, cursor.setting)
    if kind == "box" and (count or parity or any(isinstance(position, tuple) for position in positions)):
        return None
    numbers = list(range(2 - parity[0].value, size + 1, 2)) if parity else places_of(positions, count, kind, size)
    if numbers is None:
        raise Unclear(cursor.tokens[start : cursor.place], f"names no certain {kind} of this board")
    if kind != "box" and all(type(position) is int and position > 0 for position in positions) and not parity:
        numbers = _counted_from_side(cursor, kind, numbers, is_ordinal=True)
        numbers = sorted(numbers) if count else numbers
    return _areas(cursor, start, [Area(kind, number if number > 0 else size + 1 + number) for number in numbers])


def every_line(cursor: Cursor) -> Found:
    """ "all rows" or "each row", unless other rows are named, to which it then refers."""
    found = cursor.take("ALL|EACH NUMBER? AXIS")
    if found and not values([*cursor.done, *cursor.tokens], "AREAS"):
        kind = found[-1].value
        size = _size(kind, cursor.setting)
        if values(found, "NUMBER") in ([], [size]) and (found[0].kind == "EACH" or size > 1):
            is_plural = found[0].kind == "EACH" or found[-1].end - found[-1].start not in (3, 5) or len(found) > 2
            return ("AREAS", tuple(Area(kind, number) for number in range(1, size + 1))) if is_plural else None
    return None


def placed_box(cursor: Cursor) -> Found:
    """ "the top left box", "the central 3x3 box"."""
    start = cursor.place
    found = cursor.take("SPOT|MIDDLE SIZE? CORNER? BOX|REGION") or cursor.take("SPOT|MIDDLE SIZE GRID|DIGIT|DIGITS?")
    found = found or (cursor.take("SIZE? BOX IN? SPOT|MIDDLE CORNER?") if not cursor.follows("ORDINAL") else None)
    if not found:
        return None
    setting = cursor.setting
    sizes = values(found, "SIZE")
    if not (shape := sizes[0] if sizes else setting.box):
        raise Unclear(found, "does not fit: this puzzle has no regular boxes")
    if sizes and shape[0] != shape[1]:
        return None
    down, across = values(found, "SPOT|MIDDLE")[0] or (0, 0)
    spare = [(setting.rows - shape[0]) * (down + 1), (setting.cols - shape[1]) * (across + 1)]
    corner = Cell(spare[0] // 2 + 1, spare[1] // 2 + 1)
    block = Area("block", cells=(corner, corner.step((shape[0] - 1, shape[1] - 1))))
    boxes = [Area("box", number) for number in range(1, _size("box", setting) + 1)]
    box = next((box for box in boxes if fixed_cells(box, setting) == fixed_cells(block, setting)), None)
    if spare[0] % 2 or spare[1] % 2 or not (box or sizes):
        raise Unclear(found, "names no certain box of this board")
    return _areas(cursor, start, [box or block])


def cell(cursor: Cursor) -> Found:
    """One cell in words, as a CELL token: "the digit in row 2, column 7", "the top left corner"."""
    setting = cursor.setting
    is_one = not cursor.follows("EACH|ALL|LAYER|THING|ORDINAL|SIDE|MIDDLE|NUMBER|PARITY")
    if is_one and (found := cursor.take("DIGIT|HOLDING IN|OPEN* AREAS COMMA|AND|IN|SLASH? AREAS")):
        lines = {area.kind: area.number for areas in values(found, "AREAS") for area in areas if len(areas) == 1}
        if set(lines) == {"row", "column"}:
            if values(found, "OPEN") and not cursor.take("CLOSE"):
                return None
            cursor.done += [found[0]] if found[0].kind == "HOLDING" else []
            return "CELL", Cell(lines["row"], lines["column"])
        return None
    found = cursor.take("SPOT CORNER DIGIT?") or cursor.take("SPOT DIGIT") or cursor.take("CORNER IN? SPOT")
    found = found or (cursor.take("SPOT") if values(cursor.tokens, "CORNER") else None)
    found = found or (cursor.take("MIDDLE DIGIT") if not values(cursor.tokens[cursor.place + 2 :][:2], "IN") else None)
    if not found:
        return None
    down, across = values(found, "SPOT|MIDDLE")[0] or (0, 0)
    row, col = (setting.rows - 1) * (down + 1), (setting.cols - 1) * (across + 1)
    if row % 2 or col % 2:
        raise Unclear(found, "names no certain cell of this board")
    return "CELL", Cell(row // 2 + 1, col // 2 + 1)


def around_cell(cursor: Cursor) -> Found:
    """ "the region containing r5c5", "the cage that r1c1 lies in"."""
    start = cursor.place
    found = cursor.take("REGION|BOX|THING COMMA? HOLDING|WITH|IN|FROM|INCLUDING|TO* DIGIT? CELL HELD|MEETS? ")
    found = found or cursor.take("CELL REGION")
    if not found or cursor.sees("TO|DASH|AND CELL"):
        return None
    if found[-1].kind == "MEETS" or not values(found, "HOLDING|WITH|IN|FROM|INCLUDING|HELD"):
        cursor.take("IN?") if not cursor.sees("IN HEADING") else None
    if found[0].kind == "THING" and found[0].value != Filter("@cage"):
        return None
    if found[0].kind == "BOX" and not cursor.setting.box:
        raise Unclear(found, "does not fit: this puzzle has no regular boxes")
    kind: AreaKind = "cage" if found[0].kind == "THING" else "region"
    return _areas(cursor, start, [Area(kind, cells=tuple(values(found, "CELL")))])


def diagonal(cursor: Cursor) -> Found:
    """A diagonal with its ends; or both of its directions, as a DIAGONAL token, for a heading to choose from."""
    start = cursor.place
    if not (found := cursor.take("DIAGONAL")):
        return None
    rows, cols = cursor.setting.rows, cursor.setting.cols
    runs = {
        (1, 1): (Cell(1, 1), Cell(rows, cols)),
        (-1, -1): (Cell(rows, cols), Cell(1, 1)),
        (-1, 1): (Cell(rows, 1), Cell(1, cols)),
        (1, -1): (Cell(1, cols), Cell(rows, 1)),
    }
    slope = found[0].value
    ends = cursor.take("COMMA|COLON? OPEN? FROM|START? CELL TO|DASH|ARROW CELL")
    if ends and (not values(ends, "OPEN") or cursor.take("CLOSE")):
        first, last = values(ends, "CELL")
        actual = (last.row - first.row) * (last.col - first.col)
        if not actual or actual * slope < 0:
            raise Unclear(cursor.tokens[start : cursor.place], "names two different lines")
        return _areas(cursor, start, [Area("run", cells=(first, last))])
    cursor.place = start + 1
    chosen = [run for (down, across), run in runs.items() if down * across * slope >= 0]
    if origin := cursor.take("COMMA? FROM|START CELL"):
        chosen = [run for run in chosen if run[0] == origin[-1].value]
    if not chosen:
        return None
    _areas(cursor, start, [Area("run", cells=chosen[0])])
    return "AREAS" if len(chosen) == 1 else "DIAGONALS", tuple(Area("run", cells=run) for run in chosen)


def cells(cursor: Cursor) -> Found:
    """ "r1c4, r5c5 and r9c2", "from r1c1 to r1c5", "r1c1-5"."""
    start = cursor.place
    areas: list[Area] = []
    while True:
        if found := cursor.take("CELL TO|DASH CELL"):
            areas.append(Area("run", cells=(found[0].value, found[2].value)))
        elif found := cursor.take("CELL DASH NUMBER"):
            areas.append(Area("run", cells=(found[0].value, Cell(found[0].value.row, found[2].value))))
        elif found := cursor.take("CELL"):
            areas.append(Area("cell", cells=(found[0].value,)))
        else:
            return None
        if cursor.sees("DASH|TO CELL|AREAS"):
            return None
        if not cursor.sees("COMMA|AND|SLASH* CELL"):
            return _areas(cursor, start, areas)
        cursor.take("COMMA|AND|SLASH*")


def corners(cursor: Cursor) -> Found:
    found = cursor.take("NUMBER? CORNER DIGITS?")
    if not found or values(found, "NUMBER") not in ([], [4]) or cursor.follows("SIDE|BOTH|AND|ORDINAL"):
        return None
    rows, cols = cursor.setting.rows, cursor.setting.cols
    return "CORNERS", tuple(Area("cell", cells=(Cell(row, col),)) for row in (1, rows) for col in (1, cols))


def whole_board(cursor: Cursor) -> Found:
    found = cursor.take("ALL GRID+") or cursor.take("ALL DIGITS IN+ GRID+")
    return ("AREAS", (Area("grid"),)) if found else None


def line_range(cursor: Cursor) -> Found:
    """ "row 2 to row 4"."""
    if found := cursor.take("AREAS TO AREAS"):
        (first, *more), (last, *others) = values(found, "AREAS")
        if first.kind == last.kind and first.number and not more and not others:
            return "AREAS", tuple(Area(first.kind, number) for number in _span(first.number, last.number))
    return None


def crossing(cursor: Cursor) -> Found:
    """ "columns 2 to 5 of row 3", "row 3 from r3c9 to r3c1"."""
    found = cursor.take("AREAS IN|FROM AREAS") or cursor.take("AREAS COMMA FROM AREAS")
    if not found or cursor.follows("FROM") is (found[1].kind == "FROM") is True:
        return None
    first, second = values(found, "AREAS")
    if len(first) == 1 and len(second) == 1 and second[0].kind == "run" and found[-2].kind == "FROM":
        inside = set(fixed_cells(second[0], cursor.setting)) <= set(fixed_cells(first[0], cursor.setting))
        return ("AREAS", second) if inside else None
    kinds = [{area.kind for area in areas} for areas in (first, second)]
    if kinds not in ([{"row"}, {"column"}], [{"column"}, {"row"}]) or min(len(first), len(second)) > 1:
        return None
    if found[-2].kind == "FROM" and len(first) == len(second):
        return None
    rows, cols = (first, second) if first[0].kind == "row" else (second, first)
    common = [Cell(row.number, col.number) for row in rows for col in cols]
    run = Area("run", cells=(common[0], common[-1]))
    if len(common) > 1 and list(fixed_cells(run, cursor.setting)) == common:
        return "AREAS", (run,)
    return "AREAS", tuple(Area("cell", cells=(cell,)) for cell in common)


Position = int | tuple[int, int] | None
"""An ordinal, negative from the end; a side; or None for the middle."""


def read_positions(cursor: Cursor) -> tuple[int, list[Position]]:
    """ "the 2nd, 4th and last" as (0, positions); "the top three" as (3, [top])."""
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
        if found[-1].value == -1 and found[0].value > 1 and (found[0].value < 4 or not values(found, "TO")):
            return [found[0]._replace(value=-found[0].value)]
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
    while found := cursor.take("NUMBER"):
        numbers.append(found[0].value)
        if cursor.sees("TO|DASH NUMBER") and not cursor.sees("DASH NUMBER DIGITS|DIGIT"):
            numbers += _span(numbers[-1], (cursor.take("TO|DASH NUMBER") or [])[1].value)[1:]
        place = cursor.place
        if not cursor.take(_LIST_LINK) or not cursor.sees("NUMBER") or _starts_other_phrase(cursor):
            cursor.place = place
            break
    return numbers


def _starts_other_phrase(cursor: Cursor) -> bool:
    """Whether the number is a length, as in "9 digits", or an ordinal, as in "5. Spalte"."""
    if cursor.sees("NUMBER DIGITS|DIGIT|CORNER") or cursor.sees("NUMBER AND NUMBER DIGITS"):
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
    step = ((found and values(found, "SIDE|END")[0]) or (1, 1))[kind == "column"]
    is_counting = bool(found and values(found, "COUNTING"))
    is_closed = not values(opened or [], "OPEN") or cursor.take("CLOSE")
    if not found or not step or not is_closed or (step > 0 and not is_counting and (opened or not is_ordinal)):
        cursor.place = start
        return numbers
    size = _size(kind, cursor.setting)
    if step < 0 and len(numbers) > 1 and numbers != sorted(numbers) and not is_counting:
        raise Unclear(found, "could give the order or the counting")
    return [size + 1 - number if number <= size else number for number in numbers] if step > 0 else numbers


def _size(kind: str, setting: Setting) -> int:
    if kind == "box":
        return setting.rows * setting.cols // (setting.box[0] * setting.box[1]) if setting.box else 0
    return setting.rows if kind == "row" else setting.cols


def _span(first: int, last: int) -> list[int]:
    return list(range(first, last + 1) if first <= last else range(first, last - 1, -1))


def _areas(cursor: Cursor, start: int, areas: list[Area]) -> Found:
    for area in areas:
        if why := misfit(area, cursor.setting):
            raise Unclear(cursor.tokens[start : cursor.place], f"does not fit: {why}")
    return "AREAS", tuple(areas)
