"""Headings such as "bottom to top" or "clockwise", applied to the areas that they were said of."""

from collections.abc import Sequence

from padcheck.schemas.geometry import Cell, Direction
from padcheck.verifier.codes.languages import DOWN, LEFT, RIGHT, UP
from padcheck.verifier.codes.plan import Area, Part
from padcheck.verifier.codes.words.tokens import Token, Unclear

USUAL = (RIGHT, DOWN, "reading")
ALONG = {"row": (RIGHT, LEFT), "column": (DOWN, UP)}


def suits(heading: Token, areas: Sequence[Area]) -> bool:
    """Whether the heading can be meant for these areas: rows are not read downwards."""
    kind = areas[0].kind
    return kind not in ALONG or heading.value in (*ALONG[kind], "reverse", "reading")


def ordered(place: Token, headings: Sequence[Token]) -> list[Part]:
    """The parts of an AREAS, DIAGONALS or CORNERS token."""
    areas: tuple[Area, ...] = place.value
    said = list(dict.fromkeys(heading.value for heading in headings))
    if place.kind == "DIAGONALS":
        parts = _diagonal(areas, said)
    elif place.kind == "CORNERS":
        parts = _corners(areas, said)
    elif areas[0].kind in ALONG:
        parts = _lines(areas, said)
    elif areas[0].kind in ("cell", "run"):
        parts = _named_cells(areas, said)
    else:
        parts = _surfaces(areas, said)
    if parts is None:
        raise Unclear([place, *headings], "gives no certain order")
    return parts


def _lines(areas: Sequence[Area], said: list[object]) -> list[Part] | None:
    forward, backward = ALONG[areas[0].kind]
    numbers = [area.number for area in areas]
    is_reversed = backward in said or "reverse" in said
    others = set(said) - {forward, backward, "reverse", "reading"}
    if is_reversed and (forward in said or "reading" in said):
        return None
    if others:
        # "Rows 1 to 3, top to bottom" only repeats the order of the rows.
        repeats = others <= {RIGHT, DOWN, (1, 1), "columns"} and numbers == sorted(numbers)
        if not repeats or (areas[0].kind == "row" and "columns" in others) or len(areas) == len(said) == 1:
            return None
    if len(areas) > 1 and areas[0].kind == "column" and "reading" in said:
        return None
    return [Part(area, reverse=is_reversed) for area in areas]


def _surfaces(areas: Sequence[Area], said: list[object]) -> list[Part] | None:
    by_columns = "columns" in said
    is_reversed = "reverse" in said or {LEFT, UP} <= set(said) or (-1, -1) in said
    allowed = {"reverse", LEFT, UP, (-1, -1)} if is_reversed else {RIGHT, DOWN, (1, 1)}
    if set(said) - allowed - {"columns" if by_columns else "reading"}:
        return None
    # Scattered cells "from left to right" may be meant by columns.
    if areas[0].kind in ("grid", "region", "cage") and said == [RIGHT]:
        return None
    return [Part(area, by_columns, is_reversed) for area in areas]


def _named_cells(areas: Sequence[Area], said: list[object]) -> list[Part] | None:
    if said == ["reverse"]:
        return [Part(area._replace(cells=area.cells[::-1])) for area in reversed(areas)]
    cells = [cell for area in areas for cell in area.cells]
    if len(cells) == 2 and areas[0].kind == "run":
        return [Part(areas[0])] if all(agrees(heading, *cells) for heading in said) else None
    is_usual = all(heading in USUAL for heading in said) and cells == sorted(cells)
    return [Part(area) for area in areas] if not said or is_usual else None


def _diagonal(runs: Sequence[Area], said: list[object]) -> list[Part] | None:
    stated = [heading for heading in said if heading != "reverse"]
    fitting = [run for run in runs if all(agrees(heading, *run.cells) for heading in stated)]
    if not stated and len(runs) == 2 and runs[0].cells[0] == (1, 1):
        fitting = [runs["reverse" in said]]
    elif "reverse" in said:
        return None
    return [Part(fitting[0])] if len(fitting) == 1 else None


def _corners(areas: Sequence[Area], said: list[object]) -> list[Part] | None:
    turns = [heading for heading in said if heading in ("clockwise", "anticlockwise")]
    if not turns:
        parts = _surfaces([Area("block")], said)
        if parts is None:
            return None
        order = [0, 2, 1, 3] if parts[0].by_columns else [0, 1, 2, 3]
        return [Part(areas[index]) for index in (order[::-1] if parts[0].reverse else order)]
    # A heading points away from the corner that it starts in.
    starts: dict[object, int] = {(1, 1): 0, (1, -1): 1, (-1, 1): 2, (-1, -1): 3}
    if len(said) != 2 or len(origin := [starts[heading] for heading in said if heading in starts]) != 1:
        return None
    ring = [0, 1, 3, 2] if turns == ["clockwise"] else [0, 2, 3, 1]
    first = ring.index(origin[0])
    return [Part(areas[index]) for index in ring[first:] + ring[:first]]


def agrees(heading: object, start: Cell, end: Cell) -> bool:
    step: Direction = ((end.row > start.row) - (end.row < start.row), (end.col > start.col) - (end.col < start.col))
    if heading == "reading":
        return start < end
    return isinstance(heading, tuple) and all(want in (0, has) for want, has in zip(heading, step, strict=True))
