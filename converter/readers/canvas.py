"""Where the board lies on a native puzzle's canvas. The stored solution is never asked, since it may be missing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from padcheck.schemas.geometry import Cell

Place = Sequence[int]
"""A row and a column of the canvas, from 0."""

_LEAST_SIDE = 3


class Area(NamedTuple):
    """A rectangle of the canvas, with the rows above it and the columns to its left."""

    top: int
    left: int
    rows: int
    cols: int

    def cell(self, place: Place) -> Cell:
        return Cell(place[0] - self.top + 1, place[1] - self.left + 1)

    def holds(self, place: Place) -> bool:
        return 0 <= place[0] - self.top < self.rows and 0 <= place[1] - self.left < self.cols


def find_board(drawing: dict[str, Any]) -> Area:
    """The board of a cleaned drawing."""
    canvas = Area(0, 0, len(drawing["cells"]), len(drawing["cells"][0]))
    return _by_regions(drawing.get("regions", [])) or canvas


def _around(places: Iterable[Place]) -> Area:
    rows, cols = zip(*places, strict=True)
    return Area(min(rows), min(cols), max(rows) - min(rows) + 1, max(cols) - min(cols) + 1)


def _by_regions(regions: list[list[Place]]) -> Area | None:
    """The extent of the regions of one size, which leaves out those that only outline a margin."""
    for size, count in Counter(map(len, regions)).most_common():
        area = _around(place for region in regions if len(region) == size for place in region)
        if area.rows == area.cols == size >= _LEAST_SIDE:
            return area
        if size > 1 and size * count == area.rows * area.cols and min(area.rows, area.cols) > _LEAST_SIDE:
            return area
    return None
