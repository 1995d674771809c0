"""The meanings of the grammar's places. An AREAS fact holds some areas of one sort.

A position, in an AT fact, is an ordinal, negative from the end; or a side, times the count from it; or the middle.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.verifier.codes.plan import Area, AreaKind, Setting, fixed_cells, misfit
from padcheck.verifier.codes.words.order import agrees, around, places_of
from padcheck.verifier.codes.words.tokens import MIDDLE, Fact, Meant, Said, Unclear, among, meaning, values

_NO_BOXES = "does not fit: this puzzle has no regular boxes"


def all_of(kind: AreaKind, setting: Setting) -> tuple[Area, ...]:
    boxes = setting.rows * setting.cols // (setting.box[0] * setting.box[1]) if setting.box else 0
    count = {"row": setting.rows, "column": setting.cols}.get(kind, boxes)
    return tuple(Area(kind, number) for number in range(1, count + 1))


def _named(areas: Iterable[Area], setting: Setting) -> list[Fact]:
    named = tuple(areas)
    if why := next(filter(None, (misfit(area, setting) for area in named)), ""):
        raise Unclear([], f"does not fit: {why}")
    return [Fact("AREAS", named)]


def _cell_area(*ends: Cell) -> Area:
    return Area("run" if ends[1:] else "cell", cells=ends)


def _dotted(terms: Sequence[Any], last: Any) -> list[Any] | None:
    """The numbers or cells that the dots before the last stand for; None if the one term before them starts a range."""
    points = [Cell(0, term) if isinstance(term, int) else term for term in (*terms, last)]
    *steps, (down, across) = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(points)]
    # From r1c1 to r9c9 is the diagonal, or every cell.
    if not steps and not (down and across) and abs(down + across) > 1:
        return None
    step = steps[0] if steps else MIDDLE
    times = max(abs(down), abs(across)) // max(*map(abs, step), 1)
    if set(steps) != {step} or times < 2 or (step[0] * times, step[1] * times) != (down, across):
        raise Unclear([], "does not say for certain what the dots stand for")
    between = [Cell(*points[-2]).step(step, count) for count in range(1, times)]
    return [cell.col for cell in between] if isinstance(last, int) else between


def _listed(said: Said, kinds: str) -> list[tuple[Any, ...]]:
    """The entries of a list, with its dots filled in. Each is one term, or the terms that "to" joins."""
    entries: list[tuple[Any, ...]] = []
    for before, term in pairwise([Fact(""), *among(said, f"{kinds}|TO|DOTS")]):
        if term.kind not in ("TO", "DOTS"):
            between = _dotted([entry[-1] for entry in entries], term.value) if before.kind == "DOTS" else []
            is_range = before.kind == "TO" or between is None
            entries += (
                [(*entries.pop(), term.value)] if is_range else [(one,) for one in (*(between or ()), term.value)]
            )
    return entries


@meaning
def spelled(said: Said, setting: Setting) -> Meant:
    """A list of numbers or positions, with its ranges spelled out."""
    positions: list[Any] = []
    for first, *ends in _listed(said, "AT|NUMBER|QUOTED"):
        if ends and not (len(ends) == 1 and type(first) is type(ends[0]) is int and first * ends[0] > 0):
            return None
        step = 1 if ends and first < ends[0] else -1
        positions += range(first, ends[0] + step, step) if ends else [first]
    return [Fact("AT", position) for position in positions]


@meaning
def recounted(said: Said, setting: Setting) -> Meant:
    """The positions, counted from the ORIGIN."""
    (origin,), positions = values(said, "ORIGIN"), values(said, "AT")
    if not all(type(at) is int and at > 0 for at in positions):
        return None
    if values(said, "MANY") and (origin == -1 or max(origin) > 0):
        raise Unclear([], "gives no certain order")
    counted = [-at if origin == -1 else (origin[0] * at, origin[1] * at) for at in positions]
    return [*(Fact("AT", at) for at in counted), *among(said, "AXIS|MANY")]


@meaning
def lines(said: Said, setting: Setting) -> Meant:
    """Rows, columns or boxes by their positions, which may be said of two kinds at once."""
    found: list[Fact] = []
    for kind in dict.fromkeys(values(said, "AXIS")):
        size, positions, count = len(all_of(kind, setting)), values(said, "AT"), sum(values(said, "MANY"))
        if kind == "box" and (count or any(isinstance(at, tuple) for at in positions)):
            return None
        numbers = [at for odd in values(said, "PARITY") for at in range(2 - odd, size + 1, 2)]
        numbers = numbers or places_of(positions, count, kind, size)
        if not numbers or values(said, "ANNOUNCED") not in ([], [len(numbers)]):
            return None
        found += [Fact("AND"), *_named((Area(kind, at if at >= 0 else size + 1 + at) for at in numbers), setting)]
    return found[1:]


@meaning
def line_range(said: Said, setting: Setting) -> Meant:
    named = [areas[0] for areas in values(said, "AREAS")]
    numbers = spelled([Fact("AT", fact.value[0].number) if fact.kind == "AREAS" else fact for fact in said], setting)
    is_alike = len({area.kind for area in named}) == 1
    return lines([Fact("AXIS", named[0].kind), *numbers], setting) if numbers and is_alike else None


@meaning
def every(said: Said, setting: Setting) -> Meant:
    """All rows, columns or boxes, if every number that is said of them is right."""
    kind, *others = dict.fromkeys(values(said, "AXIS"))
    areas = all_of(kind, setting)
    fits = all(sorted(size) == sorted(setting.box or ()) for size in values(said, "SIZE"))
    is_all = areas and fits and not others and set(values(said, "NUMBER")) <= {len(areas)}
    return [Fact("AREAS", areas)] if is_all else None


def _spot_in(cells: Sequence[Cell], said: Said, shape: tuple[int, int] = (1, 1)) -> Area:
    """The block of that shape which lies at the SPOT of a rectangle."""
    (down, across), (top, left), (bottom, right) = values(said, "SPOT|MIDDLE")[0], cells[0], cells[-1]
    spare = (bottom - top + 1 - shape[0]) * (down + 1), (right - left + 1 - shape[1]) * (across + 1)
    if spare[0] % 2 or spare[1] % 2:
        raise Unclear([], "names no certain place of this board")
    corner = Cell(top + spare[0] // 2, left + spare[1] // 2)
    return Area("block", cells=(corner, corner.step((shape[0] - 1, shape[1] - 1))))


@meaning
def spot_cell(said: Said, setting: Setting) -> Meant:
    cell = _spot_in((Cell(1, 1), Cell(setting.rows, setting.cols)), said).cells[0]
    return [Fact("CELL", cell)] if values(said, "CELL") in ([], [cell]) else None


@meaning
def spot_box(said: Said, setting: Setting) -> Meant:
    sizes = values(said, "SIZE")
    # Setters write 2x3 and 3x2 for the same box.
    shape = sizes[0] if sizes and sorted(sizes[0]) != sorted(setting.box or ()) else setting.box
    if not shape:
        raise Unclear([], _NO_BOXES)
    block = _spot_in((Cell(1, 1), Cell(setting.rows, setting.cols)), said, shape)
    boxes = [box for box in all_of("box", setting) if fixed_cells(box, setting) == fixed_cells(block, setting)]
    return _named(boxes or [block], setting) if boxes or (sizes and shape[0] == shape[1]) else None


@meaning
def glossed(said: Said, setting: Setting) -> Meant:
    """The one line or box, if the position that follows it is its own."""
    *others, named = among(said, "AREAS")
    is_spot = named.value[0].kind == "box" and values(said, "SPOT|MIDDLE")
    meant = spot_box(said, setting) if is_spot else lines([Fact("AXIS", named.value[0].kind), *said], setting)
    return [named] if meant and not others and meant[0].value == named.value else None


@meaning
def in_boxes(said: Said, setting: Setting) -> Meant:
    """The same cell, row or column of each box."""
    areas = []
    for box in values(said, "AREAS")[0]:
        cells = fixed_cells(box, setting)
        if not (axis := values(said, "AXIS")):
            areas.append(_cell_area(_spot_in(cells, said).cells[0]))
            continue
        numbers = sorted({cell[axis == ["column"]] for cell in cells})
        (place,) = places_of(values(said, "AT"), 0, axis[0], len(numbers)) or [0]
        if not 0 < abs(place) <= len(numbers):
            return None
        own = [cell for cell in cells if cell[axis == ["column"]] == numbers[place - (place > 0)]]
        areas.append(_cell_area(own[0], own[-1]))
    return _named(areas, setting)


@meaning
def cells(said: Said, setting: Setting) -> Meant:
    entries = _listed(said, "CELL")
    return _named((_cell_area(*ends) for ends in entries), setting) if max(map(len, entries)) < 3 else None


@meaning
def short_run(said: Said, setting: Setting) -> Meant:
    return _named([_cell_area(said[0].value, Cell(said[0].value.row, said[-1].value))], setting)


@meaning
def crossing(said: Said, setting: Setting) -> Meant:
    """The cells that one line shares with lines across it, or with a run along it."""
    first, second = values(said, "AREAS")
    if second[0].kind == "run" and len(first) == len(second) == 1:
        is_inside = set(fixed_cells(second[0], setting)) <= set(fixed_cells(first[0], setting))
        return [Fact("AREAS", second)] if is_inside else None
    if {first[0].kind, second[0].kind} != {"row", "column"} or min(len(first), len(second)) > 1:
        return None
    rows, cols = (first, second) if first[0].kind == "row" else (second, first)
    common = tuple(Cell(row.number, col.number) for row in rows for col in cols)
    is_run = len(common) > 1 and fixed_cells(_cell_area(common[0], common[-1]), setting) == common
    return _named([_cell_area(common[0], common[-1])] if is_run else map(_cell_area, common), setting)


@meaning
def cell_of(said: Said, setting: Setting) -> Meant:
    return [Fact("CELL", values(said, "AREAS")[0][0].cells[0])]


@meaning
def holder(said: Said, setting: Setting) -> Meant:
    """The region, box or cage that holds the cell."""
    if values(said, "BOX") and not setting.box:
        raise Unclear([], _NO_BOXES)
    return _named([Area("cage" if values(said, "THING") else "region", cells=tuple(values(said, "CELL")))], setting)


@meaning
def diagonal(said: Said, setting: Setting) -> Meant:
    """The one diagonal that agrees with its slope, its headings, and whichever of its cells are named."""
    ring = around(setting)
    runs = list(zip(ring, ring[2:] + ring[:2], strict=True))
    named = [cell for areas in values(said, "AREAS") for area in areas for cell in area.cells]
    if len(named) > 2 and tuple(named) != fixed_cells(_cell_area(named[0], named[-1]), setting):
        return None
    runs = [(named[0], named[-1])] if named[1:] else [run for run in runs if named in ([], [run[0]])]
    slopes = {*values(said, "DIAGONAL"), *({"\\": 1, "/": -1}.get(sign, 2) for sign in values(said, "SIGN"))} - {0}
    headings = [heading for heading in values(said, "HEADING") if heading != "reverse"]
    fitting = [
        (start, end)
        for start, end in runs
        if (tilt := (end.row - start.row) * (end.col - start.col)) and slopes <= {tilt // abs(tilt)}
        if all(agrees(heading, start, end) for heading in headings)
    ]
    if slopes == {1} and not headings:
        fitting = fitting[:1]
    if len(fitting) != 1:
        raise Unclear([], "names no one diagonal, or no certain way along it")
    return _named([_cell_area(*fitting[0])], setting)


@meaning
def corners(said: Said, setting: Setting) -> Meant:
    """In reading order, by columns, or round the board. A heading points away from the corner that it starts in."""
    ring, headings = around(setting), values(said, "HEADING")
    starts = values(said, "CELL") + [ring[n] for n in range(4) for way in headings if agrees(way, ring[n], ring[n - 2])]
    if named := values(said, "AREAS"):
        return among(said, "AREAS") if sorted(named[0]) == sorted(map(_cell_area, ring)) else None
    if turns := values(said, "TURN"):
        if len(starts) != 1 or starts[0] not in ring:
            raise Unclear([], "gives no certain order")
        first = ring.index(starts[0])
        return _named((_cell_area(ring[(first + turns[0] * step) % 4]) for step in range(4)), setting)
    return _named(map(_cell_area, sorted(ring, key=lambda cell: cell[:: -1 if headings else 1])), setting)


@meaning
def route(said: Said, setting: Setting) -> Meant:
    """A route from its ORIGIN, with a turn, or a heading or cell that it goes on to."""
    origins, ways, name = (
        values(said, "ORIGIN"),
        values(said, "HEADING|SIDE|CELL|TOWARD"),
        values(said, "THING")[0].name,
    )
    if len(origins) != 1 or len(ways) > 1:
        return None
    if ways in (["clockwise"], ["anticlockwise"]):
        return _named([Area("route", cells=(origins[0],), name=name, turn=ways[0])], setting)
    # On a loop, the cell after "to" may be the second or the last.
    if name == "loop" and values(said, "CELL"):
        raise Unclear([], "gives no certain order")
    if any(not isinstance(way, tuple) or (all(way) and not isinstance(way, Cell)) for way in ways):
        return None
    onward = [way if isinstance(way, Cell) else origins[0].step(way) for way in ways]
    return _named([Area("route", cells=(*origins, *onward), name=name)], setting)


@meaning
def whole_size(said: Said, setting: Setting) -> Meant:
    """Nothing, if any size and number of cells is the board's."""
    if set(values(said, "SIZE")) - {(setting.rows, setting.cols)}:
        raise Unclear([], f"does not fit the {setting.rows}x{setting.cols} board")
    return () if set(values(said, "NUMBER")) <= {setting.rows * setting.cols} else None
