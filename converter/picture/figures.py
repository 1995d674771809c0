"""Circles, squares and fills, told apart by where they lie."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from padcheck.converter.picture.colours import Colour
from padcheck.converter.picture.places import (
    LONGEST_RUN,
    Bounds,
    Path,
    cells_along,
    off_centre,
    off_grid,
    place_of,
)
from padcheck.converter.picture.visible_parts import Figure
from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.geometry import Board, Cell

_SHAPES: dict[tuple[str, str], MarkShape] = {
    ("centre", "circle"): "circle",
    ("centre", "square"): "square",
    ("centre", "diamond"): "diamond",
    ("edge", "circle"): "dot",
    ("edge", "square"): "edge_square",
    ("edge", "diamond"): "edge_diamond",
    ("corner", "circle"): "corner",
    ("corner", "square"): "corner_square",
    ("corner", "diamond"): "corner_diamond",
}
_LARGEST = {"centre": 1.1, "edge": 0.66, "corner": 1.0, "aside": 0.0}


class Symbol(NamedTuple):
    """A figure's mark, with the colour by which a line can tell whether it belongs to it."""

    mark: Mark
    colour: Colour


def read_figures(figures: list[Figure], board: Board) -> list[Symbol]:
    """White figures without an outline are among the symbols, as it takes the rest of the picture to tell a mask."""
    symbols: dict[object, Symbol] = {}
    for figure in _stacked(figures):
        for symbol in _symbols(figure, board):
            mark = symbol.mark
            key = mark.shape, mark.cells, mark.shade, mark.hollow, mark.note, mark.note and (mark.bounds, mark.angle)
            first = symbols.setdefault(key, symbol).mark
            if mark.hollow and min(first.size, mark.size) < 0.6 * max(first.size, mark.size):
                # A small ring shows within a large one of its colour.
                symbols.setdefault((key, mark.size < first.size), symbol)
    return list(symbols.values())


def _stacked(figures: list[Figure]) -> list[Figure]:
    """A white figure and a coloured one of about its size, in one place, are a ring or a halo."""
    stacks: dict[object, list[Figure]] = defaultdict(list)
    for figure in figures:
        stacks[round(figure.centre[0], 1), round(figure.centre[1], 1), figure.rounded, figure.angle].append(figure)
    result = []
    for stack in stacks.values():
        kept = stack[:1]
        for upper in stack[1:]:
            lower = kept[-1]
            if abs(upper.width - lower.width) > 0.3 * max(upper.width, lower.width):
                kept.append(upper)
            elif _is_blank(lower):
                kept[-1] = upper
            elif quadruple := _with_two_rims(lower, upper):
                kept[-1] = quadruple
            elif not _is_blank(upper):
                kept.append(upper)
            elif upper.width < lower.width:
                kept[-1] = lower._replace(fill=upper.fill, outline=lower.outline or lower.fill)
        result += kept
    return result


def _with_two_rims(lower: Figure, upper: Figure) -> Figure | None:
    """Two rings on a corner are one circle, which is called by the rim that has a colour."""
    if not (lower.hollow and upper.hollow and lower.outline and upper.outline):
        return None
    if place_of(upper.centre).kind != "corner":
        return None
    return lower if upper.outline.neutral else upper if lower.outline.neutral else None


def _is_blank(figure: Figure) -> bool:
    return figure.hollow and not figure.outline


def _symbols(figure: Figure, board: Board) -> Iterator[Symbol]:
    height, width = figure.height, figure.width
    if not figure.rounded and not figure.angle and min(height, width) > 0.88 and (cells := _covered(figure.bounds)):
        if not figure.hollow:
            for cell in cells:
                yield _symbol(figure, "fill", (cell,), (cell.row - 1, cell.col - 1, cell.row, cell.col))
            return
        if not figure.outline or cells == board.cells:
            return
        if len(cells) > 1:
            yield _symbol(figure, "cage", cells, note="outlined box")
            return
    place = place_of(figure.centre, min(height, width))
    form = "circle" if figure.rounded else "diamond" if abs(figure.angle - 45) < 3 else "square"
    regular = abs(height - width) <= 0.15 * width and (form != "square" or not figure.angle)
    if regular and width <= _LARGEST[place.kind]:
        yield _symbol(figure, _SHAPES[place.kind, form], place.cells)
    elif figure.rounded and (cells := _pill_cells(figure)):
        yield _symbol(figure, "circle", cells)
    else:
        size = "small " if max(height, width) < 0.5 else "large " if min(height, width) > 0.66 else ""
        note = form if regular else "oval" if figure.rounded else "rectangle"
        symbol = _symbol(figure, "other", place.cells, note=size + note)
        if note not in ("circle", "diamond"):
            symbol.mark.angle = figure.angle + (90 if height > width and not regular else 0)
        yield symbol


def _covered(bounds: Bounds) -> Path:
    """The cells of a rectangle that follows the grid."""
    top, left, bottom, right = map(round, bounds)
    if max(map(off_grid, bounds)) > 0.11 or max(bottom - top, right - left) > LONGEST_RUN:
        return ()
    return tuple(Cell(row + 1, col + 1) for row in range(top, bottom) for col in range(left, right))


def _pill_cells(figure: Figure) -> Path:
    thickness, length = sorted((figure.height, figure.width))
    ends = figure.ends((length - thickness) / 2)
    if not 0.5 <= thickness <= 1.05 or max(map(off_centre, ends)) > 0.3:
        return ()
    return tuple(sorted(cells_along(ends)))


def _symbol(figure: Figure, shape: MarkShape, cells: Path, bounds: Bounds | None = None, note: str = "") -> Symbol:
    colour = (figure.outline or figure.fill) if figure.hollow else figure.fill
    assert colour, "a figure without fill and outline is not ink"
    mark = Mark(shape, cells, colour.name, colour.names, bounds=bounds or figure.bounds, note=note, shade=colour.shade)
    mark.size = min(figure.height, figure.width)
    if figure.hollow and figure.outline and shape != "cage":
        whiten(mark, colour)
    elif figure.outline and not figure.outline.neutral:
        mark.colours |= figure.outline.names
    return Symbol(mark, colour)


def whiten(mark: Mark, outline: Colour) -> None:
    """A ring is called white, or by its outline. But a white dot is never called black, nor grey."""
    named = not outline.neutral or (mark.shape in ("circle", "square", "diamond") and outline.name == "grey")
    mark.hollow = True
    mark.colour = "white"
    mark.colours = (outline.names if named else frozenset()) | {"white"}
