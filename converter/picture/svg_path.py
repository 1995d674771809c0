"""SVG path data as polylines."""

from cmath import isnan
from typing import Any

from padcheck.converter.picture.places import PIXELS_PER_CELL, Point

_SHARES = (0.25, 0.5, 0.75)
_LARGEST = 1e6


def paths_of(line: dict[str, Any]) -> list[list[Point]]:
    """The way points of a cleaned line or arrow, or else the subpaths of its SVG path."""
    return [line["wayPoints"]] if line.get("wayPoints") else polylines(line.get("d", ""))


def polylines(data: str) -> list[list[Point]]:
    """Each subpath, in cells; none if the data is damaged."""
    try:
        paths = _subpaths(data)
    except (ValueError, IndexError, ArithmeticError, AssertionError):
        # The library lets each of these out, for a missing number or flag, a tiny arc, or a close without a start.
        return []
    if any(isnan(point) for path in paths for point in path):
        return []
    return [[(_in_cells(point.imag), _in_cells(point.real)) for point in path] for path in paths if len(path) > 1]


def _subpaths(data: str) -> list[list[complex]]:
    """A curve is stood in for by four straight pieces, which is enough to tell its cells."""
    from svg.path import Close, Line, Move, parse_path

    paths = [[0j]]
    for segment in parse_path(data):
        if not isinstance(segment, Move | Line | Close):
            paths[-1] += map(segment.point, _SHARES)
        if not isinstance(segment, Move):
            paths[-1].append(segment.end)
        if isinstance(segment, Move | Close):
            paths.append([segment.end])
    return paths


def _in_cells(pixels: float) -> float:
    return max(-_LARGEST, min(pixels, _LARGEST)) / PIXELS_PER_CELL
