"""Phrases that name single cells, runs of them, and the areas around them."""

from padcheck.schemas.geometry import Cell
from padcheck.verifier.codes.plan import Area, AreaKind, Filter, Setting, fixed_cells
from padcheck.verifier.codes.words.lines import count_of, on_board
from padcheck.verifier.codes.words.order import ALONG, agrees
from padcheck.verifier.codes.words.tokens import Cursor, Found, Token, Unclear, values


def placed_box(cursor: Cursor) -> Found:
    """Reads "the top left box", "the central 3x3 box"."""
    start = cursor.place
    found = cursor.take("SPOT|MIDDLE SIZE? CORNER? BOX|REGION") or cursor.take("SPOT|MIDDLE SIZE GRID|DIGIT|DIGITS?")
    found = found or cursor.take("BOX NUMBER OPEN SPOT|MIDDLE CLOSE")
    found = found or (cursor.take("SIZE? BOX IN? SPOT|MIDDLE CORNER?") if not cursor.follows("ORDINAL") else None)
    if not found:
        return None
    setting = cursor.setting
    sizes = values(found, "SIZE")
    if not (shape := sizes[0] if sizes else setting.box):
        raise Unclear(found, "does not fit: this puzzle has no regular boxes")
    if shape[0] != shape[1] and sizes:
        # Setters write 2x3 and 3x2 for the same box.
        if not setting.box or sorted(shape) != sorted(setting.box) or not values(found, "BOX|REGION"):
            return None
        shape = setting.box
    down, across = values(found, "SPOT|MIDDLE")[0] or (0, 0)
    spare = [(setting.rows - shape[0]) * (down + 1), (setting.cols - shape[1]) * (across + 1)]
    corner = Cell(spare[0] // 2 + 1, spare[1] // 2 + 1)
    block = Area("block", cells=(corner, corner.step((shape[0] - 1, shape[1] - 1))))
    boxes = [Area("box", number) for number in range(1, count_of("box", setting) + 1)]
    box = next((box for box in boxes if fixed_cells(box, setting) == fixed_cells(block, setting)), None)
    if (
        spare[0] % 2
        or spare[1] % 2
        or not (box or sizes)
        or (box and values(found, "NUMBER") not in ([], [box.number]))
    ):
        raise Unclear(found, "names no certain box of this board")
    return on_board(cursor, start, [box or block])


def cell(cursor: Cursor) -> Found:
    """One cell in words, as a CELL token: "the digit in row 2, column 7", "the top left corner"."""
    setting = cursor.setting
    is_one = not cursor.follows("EACH|ALL|LAYER|THING|ORDINAL|SIDE|MIDDLE|NUMBER|PARITY|DIGIT|DIGITS")
    if is_one and (found := cursor.take("DIGIT|HOLDING IN|OPEN* AREAS COMMA|AND|IN|SLASH? AREAS")):
        lines = {area.kind: area.number for areas in values(found, "AREAS") for area in areas if len(areas) == 1}
        if set(lines) == {"row", "column"} and found[0].value == "number" and values(found, "AND"):
            raise Unclear(found, "could mean whole lines or the cell where they cross")
        if set(lines) == {"row", "column"} and (found[0].value != "number" or found[1].kind == "IN"):
            if values(found, "OPEN") and not cursor.take("CLOSE"):
                return None
            cursor.done += [found[0]] if found[0].kind == "HOLDING" else []
            return "CELL", Cell(lines["row"], lines["column"])
        return None
    found = cursor.take("SPOT CORNER DIGIT?") or cursor.take("SPOT DIGIT")
    found = found or (cursor.take("CORNER IN? SPOT") if len(values(cursor.tokens, "SPOT")) < 4 else None)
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
    """Reads "the region containing r5c5", "the cage that r1c1 lies in"."""
    start = cursor.place
    found = cursor.take("REGION|BOX|THING COMMA? HOLDING|WITH|IN|FROM|INCLUDING|TO|WHEN* DIGIT? CELL HELD|MEETS?")
    found = found or cursor.take("CELL REGION") or cursor.take("THAT REGION|BOX WITH|EXAMPLE DIGIT? CELL")
    if not found or cursor.sees("TO|DASH|AND CELL"):
        return None
    if not values(found, "HOLDING|WITH|IN|FROM|INCLUDING|HELD") and not cursor.sees("IN HEADING"):
        cursor.take("IN")
    if found[0].kind == "THING" and found[0].value != Filter("@cage"):
        return None
    if values(found, "BOX") and not cursor.setting.box:
        raise Unclear(found, "does not fit: this puzzle has no regular boxes")
    kind: AreaKind = "cage" if found[0].kind == "THING" else "region"
    return on_board(cursor, start, [Area(kind, cells=tuple(values(found, "CELL")))])


def one_of_the_diagonals(cursor: Cursor) -> Found:
    """Drops the "both diagonals:" that announces them, and the colour of "the blue diagonal", which picks no cells."""
    if (
        len(values(cursor.tokens, "DIAGONAL")) == 2
        and not cursor.done
        and cursor.take("BOTH|NUMBER? DIAGONAL_PAIR COLON|COMMA|DASH")
    ):
        return "NOISE", None
    is_coloured = cursor.sees("COLOUR DIAGONAL") or (
        cursor.sees("LAYER DIAGONAL") and cursor.tokens[cursor.place].value.value
    )
    return (
        ("HIGHLIGHTED", None)
        if is_coloured and not cursor.sees("LAYER DIAGONAL DIGITS") and cursor.take("COLOUR|LAYER")
        else None
    )


def diagonal(cursor: Cursor) -> Found:
    """A diagonal with its ends; or both of its directions, as a DIAGONAL token, for a heading to choose from."""
    start = cursor.place
    # Where its ends are given, it does not matter how the diagonal is marked.
    is_marked = cursor.sees("MEETS|HIGHLIGHTED|PUT DIAGONAL DIGITS? OPEN? FROM|START? CELL|HEADING")
    cursor.place += is_marked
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
    if drawn := cursor.take("SIGN"):
        # As in "the diagonal (/)".
        shown = {"\\": 1, "/": -1}.get(drawn[0].value, 0)
        if not shown or shown * slope < 0:
            return None
        slope = shown
    cursor.take("DIGITS?")
    after = cursor.place
    opening = cursor.take("COMMA|COLON? OPEN? HEADING? COMMA|COLON? OPEN? THAT_IS|DIGITS? FROM|START?") or []
    ends = cursor.take("CELL COMMA? TO|DASH|ARROW CELL") or _listed_run(cursor)
    if ends and (not values(opening, "OPEN") or cursor.take("CLOSE") or cursor.sees("COMMA|STOP")):
        first, *_, last = values(ends, "CELL")
        if not all(agrees(heading, first, last) for heading in values(opening, "HEADING")):
            raise Unclear(cursor.tokens[start : cursor.place], "gives no certain order")
        actual = (last.row - first.row) * (last.col - first.col)
        if not actual or actual * slope < 0:
            raise Unclear(cursor.tokens[start : cursor.place], "names two different lines")
        return on_board(cursor, start, [Area("run", cells=(first, last))])
    cursor.place = after
    chosen = [run for (down, across), run in runs.items() if down * across * slope >= 0]
    if origin := cursor.take("COMMA? FROM|START CELL") or cursor.take("OPEN FROM|START CELL CLOSE"):
        chosen = [run for run in chosen if run[0] in values(origin, "CELL")]
    if not chosen:
        return None
    on_board(cursor, start, [Area("run", cells=chosen[0])])
    return "AREAS" if len(chosen) == 1 else "DIAGONALS", tuple(Area("run", cells=run) for run in chosen)


def _listed_run(cursor: Cursor) -> list[Token] | None:
    """Reads "r1c1, r2c2, r3c3, r4c4", if those are all the cells of a diagonal of the board."""
    found = cursor.take("CELL") or []
    while more := cursor.take("COMMA|AND+ CELL"):
        found += more
    named = tuple(values(found, "CELL"))
    is_long = len(named) == cursor.setting.rows > 2
    return found if is_long and named == fixed_cells(Area("run", cells=(named[0], named[-1])), cursor.setting) else None


def cells(cursor: Cursor) -> Found:
    """Reads "r1c4, r5c5 and r9c2", "from r1c1 to r1c5", "r1c1-5"."""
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
            return on_board(cursor, start, areas)
        cursor.take("COMMA|AND|SLASH*")


def from_corner(cursor: Cursor) -> Found:
    """Reads the "from r1c1" after "clockwise"."""
    found = (
        cursor.take("COMMA? FROM|START CELL") if cursor.follows("HEADING") and values(cursor.done, "CORNERS") else None
    )
    if not found:
        return None
    steps = {1: 1, cursor.setting.rows: -1}, {1: 1, cursor.setting.cols: -1}
    heading = tuple(step.get(place) for step, place in zip(steps, found[-1].value, strict=True))
    return ("HEADING", heading) if all(heading) else None


def from_end(cursor: Cursor) -> Found:
    """Reads "row 5, starting with column 1" and "starting at r5c9" as a heading, if that is an end of the line."""
    areas = [area for named in values(cursor.tokens, "AREAS") for area in named]
    if (
        len(areas) != 2
        or areas[0].kind not in ALONG
        or areas[1].kind not in ("cell", *ALONG)
        or not values(cursor.done, "AREAS")
    ):
        return None
    line = fixed_cells(areas[0], cursor.setting)
    common = set(line) & set(fixed_cells(areas[1], cursor.setting))
    if common not in ({line[0]}, {line[-1]}) or not cursor.take("START AREAS"):
        return None
    return "HEADING", ALONG[areas[0].kind][line[0] not in common]


def corners(cursor: Cursor) -> Found:
    found = cursor.take("NUMBER? CORNER DIGITS?")
    if not found or values(found, "NUMBER") not in ([], [4]) or cursor.follows("SIDE|BOTH|AND|ORDINAL"):
        return None
    rows, cols = cursor.setting.rows, cursor.setting.cols
    return "CORNERS", tuple(Area("cell", cells=(Cell(row, col),)) for row in (1, rows) for col in (1, cols))


def whole_board(cursor: Cursor) -> Found:
    found = cursor.take("ALL GRID+") or cursor.take("ALL DIGITS IN+ GRID+") or cursor.take("ALL NUMBER DIGITS")
    if values(found or [], "NUMBER") not in ([], [cursor.setting.rows * cursor.setting.cols]):
        return None
    return ("AREAS", (Area("grid"),)) if found else None


def crossing(cursor: Cursor) -> Found:
    """Reads "columns 2 to 5 of row 3", "row 3 from r3c9 to r3c1"."""
    found = cursor.take("AREAS IN|FROM AREAS") or cursor.take("AREAS COMMA FROM AREAS")
    found = found or cursor.take("AREAS OPEN FROM? AREAS CLOSE")
    if not found:
        return None
    first, second = values(found, "AREAS")
    is_from = bool(values(found, "FROM|OPEN"))
    if len(first) == 1 and len(second) == 1 and second[0].kind == "run" and values(found, "FROM"):
        inside = set(fixed_cells(second[0], cursor.setting)) <= set(fixed_cells(first[0], cursor.setting))
        return ("AREAS", second) if inside else None
    common = where_crossing(first, second, cursor.setting)
    return ("AREAS", common) if common and not (is_from and len(first) == len(second)) else None


def where_crossing(first: tuple[Area, ...], second: tuple[Area, ...], setting: Setting) -> tuple[Area, ...]:
    """The cells that one line shares with lines across it; none for other areas, whose cells have no certain order."""
    kinds = [{area.kind for area in areas} for areas in (first, second)]
    if kinds not in ([{"row"}, {"column"}], [{"column"}, {"row"}]) or min(len(first), len(second)) > 1:
        return ()
    rows, cols = (first, second) if first[0].kind == "row" else (second, first)
    common = [Cell(row.number, col.number) for row in rows for col in cols]
    run = Area("run", cells=(common[0], common[-1]))
    if len(common) > 1 and list(fixed_cells(run, setting)) == common:
        return (run,)
    return tuple(Area("cell", cells=(cell,)) for cell in common)
