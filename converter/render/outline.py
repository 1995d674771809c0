"""Paths in pixels: through points, and around groups of cells."""

from collections.abc import Iterable

from padcheck.converter.render.svg_tags import figure

CELL = 64
"""Pixels to a cell, as in SudokuPad."""

Point = tuple[float, float]
"""x and y, in pixels."""


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{figure(x)} {figure(y)}" for x, y in points)


def outline(cells: Iterable[tuple[int, int]], inset: float = 0) -> str:
    """Path data around cells, as (row, column) from 0, and around their holes, `inset` pixels inside the border."""
    inside = set(cells)
    # A side is its first corner and its heading, with the cells on the right hand.
    sides = set()
    for y, x in inside:
        for neighbour, side in (
            ((y - 1, x), (x, y, 1, 0)),
            ((y, x + 1), (x + 1, y, 0, 1)),
            ((y + 1, x), (x + 1, y + 1, -1, 0)),
            ((y, x - 1), (x, y + 1, 0, -1)),
        ):
            if neighbour not in inside:
                sides.add(side)

    loops = []
    walked = set()
    for side in sorted(sides):
        corners = []
        while side not in walked:
            walked.add(side)
            x, y, dx, dy = side
            x, y = x + dx, y + dy
            # Turning right first keeps apart two cells that touch only at a corner.
            side = next(turn for turn in ((x, y, -dy, dx), (x, y, dx, dy), (x, y, dy, -dx)) if turn in sides)
            if side[2:] != (dx, dy):
                corners.append((x * CELL - (dy + side[3]) * inset, y * CELL + (dx + side[2]) * inset))
        if corners:
            loops.append(polyline(corners) + "Z")
    return "".join(loops)
