"""Headings such as "bottom to top", and positions such as "the last three", applied to areas."""

from collections.abc import Sequence
from typing import Any

from padcheck.schemas.puzzle.geometry import Cell, Direction
from padcheck.verifier.codes.plan import Area, Part, Setting
from padcheck.verifier.codes.words.tokens import DOWN, LEFT, MIDDLE, RIGHT, UP, Fact, Meant, Said, meaning, values

USUAL = (RIGHT, DOWN, "reading")
ALONG = {"row": (RIGHT, LEFT), "column": (DOWN, UP)}


@meaning
def spot(said: Said, setting: Setting) -> Meant:
    """Two sides, as a step from the middle of the board."""
    (down, across), (more_down, more_across) = values(said, "SIDE|MIDDLE")
    is_spot = not (down and more_down) and not (across and more_across)
    return [Fact("SPOT", (down + more_down, across + more_across))] if is_spot else None


@meaning
def away(said: Said, setting: Setting) -> Meant:
    """The heading away from a side or corner, which is towards any other that is named."""
    (down, across), *goal = values(said, "SIDE|SPOT")
    is_heading = goal in ([], [(-down, -across)]) and (values(said, "SIDE") or (down and across))
    return [Fact("HEADING", (-down, -across))] if is_heading else None


@meaning
def crosswise(said: Said, setting: Setting) -> Meant:
    """The first of two headings that can both hold, as "left to right and top to bottom" can."""
    first, second = values(said, "HEADING")
    is_crosswise = isinstance(first, str) or isinstance(second, str) or bool(first[0]) != bool(second[0])
    return said[:1] if is_crosswise else None


def around(setting: Setting) -> list[Cell]:
    """The corners, clockwise from the top left."""
    return [Cell(1, 1), Cell(1, setting.cols), Cell(setting.rows, setting.cols), Cell(setting.rows, 1)]


def agrees(heading: object, start: Cell, end: Cell) -> bool:
    step: Direction = ((end.row > start.row) - (end.row < start.row), (end.col > start.col) - (end.col < start.col))
    if heading == "reading":
        return start < end
    return isinstance(heading, tuple) and all(want in (0, has) for want, has in zip(heading, step, strict=True))


def suits(heading: object, areas: Sequence[Area]) -> bool:
    """Whether the heading can be meant for these areas: rows are not read downwards."""
    return areas[0].kind not in ALONG or heading in (*ALONG[areas[0].kind], "reverse", "reading")


def places_of(positions: Sequence[Any], count: int, kind: str, size: int) -> list[int]:
    """The positions as places, negative from the end, among `size` rows or columns; none if one does not apply."""
    places: list[int] = []
    for at in positions:
        place = at if isinstance(at, int) else -at[kind == "column"] * bool(kind)
        if at == MIDDLE and (spare := size - max(count, 1)) >= 0 and spare % 2 == 0:
            places += range(spare // 2 + 1, size - spare // 2 + 1)
        elif place or isinstance(at, int):
            places += [place] if not count else range(1, count + 1) if place > 0 else range(-count, 0)
        else:
            return []
    return places


def ordered(areas: Sequence[Area], said: set[object]) -> list[Part]:
    """The areas in the order that these headings give; none if they give no certain one."""
    kind = areas[0].kind
    if kind in ALONG:
        return _lines(areas, said)
    if kind in ("cell", "run"):
        return _named_cells(areas, said)
    by_columns = "columns" in said
    is_reversed = "reverse" in said or {LEFT, UP} <= said or (-1, -1) in said
    allowed = {"reverse", LEFT, UP, (-1, -1)} if is_reversed else {RIGHT, DOWN, (1, 1)}
    # Scattered cells "from left to right" may be meant by columns.
    is_unclear = (kind in ("grid", "region", "cage") and said == {RIGHT}) or (kind == "route" and said)
    if is_unclear or said - allowed - {"columns" if by_columns else "reading"}:
        return []
    return [Part(area, by_columns, is_reversed) for area in areas]


def _lines(areas: Sequence[Area], said: set[object]) -> list[Part]:
    kind = areas[0].kind
    forward, backward = ALONG[kind]
    is_reversed = bool({backward, "reverse"} & said)
    others = said - {forward, backward, "reverse", "reading"}
    # "Rows 1 to 3, top to bottom" only repeats the order of the rows.
    repeats = others <= {RIGHT, DOWN, (1, 1), f"{kind}s"} and list(areas) == sorted(areas)
    doubts = (
        is_reversed and {forward, "reading"} & said,
        others and (not repeats or len(areas) == len(said) == 1),
        len(areas) > 1 and kind == "column" and "reading" in said,
    )
    return [] if any(doubts) else [Part(area, reverse=is_reversed) for area in areas]


def _named_cells(areas: Sequence[Area], said: set[object]) -> list[Part]:
    if said == {"reverse"}:
        return [Part(area._replace(cells=area.cells[::-1])) for area in reversed(areas)]
    cells = [cell for area in areas for cell in area.cells]
    if len(cells) == 2 and areas[0].kind == "run":
        return [Part(areas[0])] if all(agrees(heading, *cells) for heading in said) else []
    is_usual = said <= {*USUAL, (1, 1)} and cells == sorted(cells)
    return [Part(area) for area in areas] if not said or is_usual else []
