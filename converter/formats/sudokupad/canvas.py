"""Where the board lies on a native puzzle's canvas. The stored solution is never asked, since it may be missing."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from padcheck.converter.formats.sudokupad.walls import GridLines, outline, rooms_within
from padcheck.converter.picture.cells import is_hidden
from padcheck.schemas.puzzle.geometry import Cell, board_of

Place = Sequence[int]
"""A row and a column of the canvas, from 0."""

_LEAST_SIDE = 3


class Area(NamedTuple):
    """A rectangle of the canvas, with the rows above it and the columns to its left."""

    top: int
    left: int
    rows: int
    cols: int

    @property
    def last_place(self) -> Place:
        return self.top + self.rows - 1, self.left + self.cols - 1

    def places(self) -> list[tuple[int, int]]:
        return [(self.top + row, self.left + col) for row in range(self.rows) for col in range(self.cols)]

    def cell(self, place: Place) -> Cell:
        return Cell(place[0] - self.top + 1, place[1] - self.left + 1)

    def holds(self, place: Place) -> bool:
        return 0 <= place[0] - self.top < self.rows and 0 <= place[1] - self.left < self.cols


@lru_cache(maxsize=16)
def cells_by_place(area: Area) -> dict[tuple[int, ...], Cell]:
    """Looking a cell up is faster than making it."""
    return dict(zip(area.places(), board_of(area.rows, area.cols).cells, strict=True))


def find_board(grid_lines: GridLines, rules_text: str = "") -> Area:
    """The board of a cleaned drawing: by its regions, its hidden cages or its drawn frame, or else the whole canvas."""
    canvas = Area(0, 0, grid_lines.rows, grid_lines.cols)
    if area := _by_regions(grid_lines.drawing.get("regions", []), canvas):
        return area
    if area := _by_rows_and_columns(grid_lines.drawing, canvas):
        return area
    # Importers mark the corners of all that they were given, which may well include the margins.
    area = _by_corners(grid_lines.drawing, canvas) or canvas
    return _by_frame(grid_lines, area, rules_text) or area


def drawn_regions(grid_lines: GridLines, area: Area) -> list[list[Place]]:
    """The regions that thick lines outline, if they cut a square board into as many regions as each has cells."""
    rooms = rooms_within(grid_lines.walls, area.places()) if area.rows == area.cols and grid_lines.walls else []
    return [list(room) for room in rooms] if all(len(room) == area.rows for room in rooms) else []


def extent_of(places: Iterable[Place]) -> Area:
    rows, cols = zip(*places, strict=True)
    return Area(min(rows), min(cols), max(rows) - min(rows) + 1, max(cols) - min(cols) + 1)


def _by_regions(regions: list[list[Place]], canvas: Area) -> Area | None:
    """The extent of the regions of one size, which leaves out those that only outline a margin."""
    by_size: dict[int, list[Place]] = {}
    for region in regions:
        by_size.setdefault(len(region), []).extend(region)
    areas = {
        size: extent_of(by_size[size]) for size in sorted(by_size, key=lambda size: -len(by_size[size])) if size > 1
    }
    for size, area in areas.items():
        if area.rows == area.cols == size >= _LEAST_SIDE and 2 * len(by_size[size]) > size * size:
            return area
    for size, area in areas.items():
        if canvas.rows == canvas.cols == size:
            return canvas  # A sudoku of which only some boxes are outlined.
        if len(by_size[size]) == area.rows * area.cols and min(area.rows, area.cols) > _LEAST_SIDE:
            return area
    return None


def _hidden_cages(drawing: dict[str, Any], canvas: Area) -> list[dict[str, Any]]:
    return [cage for cage in drawing.get("cages", []) if is_hidden(cage) and all(map(canvas.holds, cage["cells"]))]


def _by_corners(drawing: dict[str, Any], canvas: Area) -> Area | None:
    for cage in _hidden_cages(drawing, canvas):
        area = extent_of(cage["cells"])
        if not cage.get("unique") and len(cage["cells"]) == 2 and min(area.rows, area.cols) >= _LEAST_SIDE:
            return area
    return None


def _by_rows_and_columns(drawing: dict[str, Any], canvas: Area) -> Area | None:
    """Hidden cages may spell out each row and column."""
    spans = {extent_of(cage["cells"]) for cage in _hidden_cages(drawing, canvas) if cage.get("unique")}
    lines = [span for span in spans if min(span.rows, span.cols) == 1 and max(span.rows, span.cols) >= _LEAST_SIDE]
    if not lines:
        return None
    area = extent_of(corner for line in lines for corner in (line[:2], line.last_place))
    rows = {Area(row, area.left, 1, area.cols) for row in range(area.top, area.top + area.rows)}
    columns = {Area(area.top, col, area.rows, 1) for col in range(area.left, area.left + area.cols)}
    return area if rows | columns <= spans else None


def _by_frame(grid_lines: GridLines, canvas: Area, rules_text: str) -> Area | None:
    """A closed frame of thick lines. It could also be a clue, so something else must say that it is the board."""
    drawing, walls = grid_lines.drawing, grid_lines.walls
    if not walls:
        return None
    corners = extent_of(corner for wall in walls for corner in wall)
    area = corners._replace(rows=corners.rows - 1, cols=corners.cols - 1)
    if area == canvas or min(area.rows, area.cols) < _LEAST_SIDE:
        return None
    if not (canvas.holds(area[:2]) and canvas.holds(area.last_place) and outline(area.places()) <= walls):
        return None
    groups = (cage["cells"] for cage in drawing.get("cages", []) if cage.get("unique") and is_hidden(cage))
    if any(not any(map(area.holds, group)) for group in groups):
        return None  # There are further grids beside this one.
    if not all(corners.holds(corner) for border in grid_lines.erased for corner in border):
        return area
    side = area.rows
    stated = re.search(rf"\b(?:1 ?(?:-|–|to|through) ?{side}|{side} ?[x×] ?{side})\b", rules_text)
    return (
        area
        if side == area.cols and (stated or canvas.rows != canvas.cols or drawn_regions(grid_lines, area))
        else None
    )
