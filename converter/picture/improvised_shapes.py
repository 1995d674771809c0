"""Things drawn with the wrong tool: shading from tiles, lines from figures, figures from closed lines."""

import math
from itertools import pairwise

from padcheck.converter.picture.places import (
    LONGEST_RUN,
    cell_at,
    centre_of,
    compass,
    heading,
    middle_of,
    off_centre,
    steps_by_king,
)
from padcheck.converter.picture.visible_parts import Figure, Stroke, VisibleParts

_RIM = 0.05
_WIDEST_BAR = 0.45


def with_intended_shapes(parts: VisibleParts) -> VisibleParts:
    strokes, figures = [], []
    for stroke in parts.strokes:
        if figure := _as_figure(stroke):
            figures.append(figure)
        else:
            strokes.append(stroke)
    for figure in _without_tiles(parts.figures):
        if line := _as_bar(figure) or _as_loop(figure):
            strokes.append(line)
        else:
            figures.append(figure)
    return parts._replace(strokes=strokes, figures=figures)


def _as_figure(stroke: Stroke) -> Figure | None:
    """A square, diamond or circle. A larger one on a corner is a line round four cells."""
    points = stroke.points
    if len(points) == 2 and not stroke.headed and stroke.width > max(0.16, 5 * math.dist(*points)):
        # All that shows of a line without length is its round cap.
        size = round(stroke.width, 3)
        return Figure(middle_of(stroke.bounds), size, size, 0, True, stroke.colour, None)
    if len(points) < 4 or stroke.headed or stroke.dashed:
        return None
    if math.dist(points[0], points[-1]) > 0.01:
        if not stroke.filled:
            return None
        points = (*points, points[0])
    top, left, bottom, right = bounds = stroke.bounds
    centre, size = middle_of(bounds), right - left
    if abs(bottom - top - size) > 0.03 or not 0.1 < size < (1.01 if off_centre(centre) < 0.1 else 0.5):
        return None
    fill, outline = (stroke.colour, None) if stroke.filled and not stroke.hollow else (None, stroke.colour)
    if stroke.colour.white and not stroke.filled:
        return None
    if len(points) > 8 and all(abs(math.dist(point, centre) * 2 - size) < 0.1 * size for point in points):
        return Figure(centre, size, size, 0, True, fill, outline)
    # The line may start in the middle of a side.
    sides = [compass(heading(*side), 3) for side in pairwise(points)]
    ways = [way for way, before in zip(sides, sides[-1:] + sides, strict=False) if way != before]
    slanted = {all(way) if way else None for way in ways}
    if len(set(ways)) == len(ways) == 4 and slanted == {True}:
        return Figure(centre, size / math.sqrt(2), size / math.sqrt(2), 45, False, fill, outline)
    if len(set(ways)) == len(ways) == 4 and slanted == {False} and (size < 0.95 or stroke.filled):
        return Figure(centre, size, size, 0, False, fill, outline)
    return None


def _without_tiles(figures: list[Figure]) -> list[Figure]:
    """Sudoku Maker shades a region with a square in each cell and strips between them: that fills each cell."""
    squares, strips = {}, []
    for figure in figures:
        if not (figure.rounded or figure.angle or figure.hollow) and max(figure.width, figure.height) <= 1:
            if off_centre(figure.centre) < 0.15 and min(figure.width, figure.height) > 0.55:
                squares[cell_at(figure.centre), figure.fill] = figure
            elif off_centre(figure.centre) > 0.3 and min(figure.width, figure.height) < 0.3:
                strips.append(figure)
    replaced: dict[Figure, Figure | None] = {}
    for strip in strips if squares else ():
        cell = cell_at(strip.centre)
        if square := squares.get((cell, strip.fill)):
            replaced[strip] = None
            replaced[square] = square._replace(centre=centre_of(cell), height=1, width=1)
    return [kept for figure in figures if (kept := replaced.get(figure, figure))] if replaced else figures


def _as_bar(figure: Figure) -> Stroke | None:
    """A thin rectangle is some editors' way to draw a short line. A wider one must run from cell to cell."""
    thickness, length = sorted((figure.height, figure.width))
    colour = figure.outline if figure.hollow and figure.outline else figure.fill
    if thickness > _WIDEST_BAR or length < 2.5 * thickness or colour is None:
        return None
    if thickness <= 0.13:
        return Stroke(figure.ends(length / 2), colour, thickness)
    for reach in () if figure.hollow else ((length - thickness) / 2, length / 2):
        if reach > 0.4 and max(map(off_centre, points := figure.ends(reach))) < 0.1:
            return Stroke(tuple(centre_of(cell_at(point)) for point in points), colour, thickness)
    return None


def _as_loop(figure: Figure) -> Stroke | None:
    """A large ring or frame whose rim runs through the middles of cells is a closed line."""
    height, width, (row, col) = figure.height, figure.width, figure.centre
    if not figure.outline or figure.angle or not 0.95 < min(height, width) <= max(height, width) < LONGEST_RUN / 4:
        return None
    if figure.rounded and height == width and width > 1.2:
        count = math.ceil(width * 12)
        angles = [math.tau * step / count for step in range(count)]
        rim = [(row + math.sin(angle) * width / 2, col + math.cos(angle) * width / 2) for angle in angles]
        near = dict.fromkeys(cell_at(point) for point in rim if math.dist(point, centre_of(cell_at(point))) < 0.3)
        cells = [*near, *list(near)[:1]]
        points = list(map(centre_of, cells)) if len(near) > 3 and steps_by_king(tuple(cells)) else []
    elif figure.hollow and not figure.rounded:
        points = list(figure.rim)
    else:
        return None
    return Stroke(tuple(points), figure.outline, _RIM) if points and max(map(off_centre, points)) < 0.1 else None
