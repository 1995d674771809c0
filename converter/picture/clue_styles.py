"""The painters. The `drawing` in a rule's file names one, and gives it colours and sizes."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from padcheck.converter.picture.drawing_builder import BLACK, WHITE, DrawingBuilder, centre, toward
from padcheck.schemas.lazy import LazyDict
from padcheck.schemas.puzzle.geometry import ORTHOGONAL, Cell
from padcheck.schemas.rules.catalogue import RULE_FILES

Cells = Sequence[Cell]


class Look(NamedTuple):
    """`thickness` is in pixels. `size`, in cells, and `fill` belong to the clue's shape: its dot, bulb or ends."""

    painter: Callable[[DrawingBuilder, Cells, str, "Look"], None]
    colour: str = BLACK
    thickness: float = 9.6
    size: float = 0.8
    fill: str = WHITE

    def paint(self, builder: DrawingBuilder, cells: Cells, text: str = "") -> DrawingBuilder:
        self.painter(builder, cells, text, self)
        return builder


def _line(builder: DrawingBuilder, path: Cells, text: str, look: Look) -> None:
    builder.line([centre(cell) for cell in path], look.colour, look.thickness)


def _thermometer(builder: DrawingBuilder, path: Cells, text: str, look: Look) -> None:
    _line(builder, path, text, look)
    _circles(builder, path[:1], text, look)


def _ringed_line(builder: DrawingBuilder, path: Cells, text: str, look: Look) -> None:
    _line(builder, path, text, look)
    _rings(builder, (path[0], path[-1]), text, look)


def _lockout(builder: DrawingBuilder, path: Cells, text: str, look: Look) -> None:
    _line(builder, path, text, look)
    for end in (path[0], path[-1]):
        side = round(look.size * 0.75, 3)
        builder.overlay(centre(end), side, side, angle=45, backgroundColor=look.fill, borderColor="#0000FF")


def _shaft(builder: DrawingBuilder, path: Cells, text: str, look: Look) -> None:
    """An arrow without its bulb. The path starts in the bulb."""
    points = [centre(cell) for cell in path]
    points[0] = toward(points[0], points[1], look.size / 2)
    builder.arrow(points, look.colour, look.thickness, 0.3)


def _bulb(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    rows, cols = {cell.row for cell in cells}, {cell.col for cell in cells}
    if len(rows) == 1 or len(cols) == 1:
        width, height = round(len(cols) - 1 + look.size, 3), round(len(rows) - 1 + look.size, 3)
        ring = {"rounded": True, "backgroundColor": look.fill, "borderColor": look.colour, "borderSize": look.thickness}
        builder.overlay(centre(*cells), width, height, **ring)
    else:
        # No shape bends, so a bent pill is a wide line with a narrower white one on it.
        points = [centre(cell) for cell in cells]
        builder.line(points, look.colour, 45)
        builder.line(points, WHITE, 35)


def _diagonal(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    first, last = min(cells), max(cells)
    falls = first.col <= last.col
    ends = [(first.row - 1, first.col - falls), (last.row, last.col - (not falls))]
    builder.line(ends, look.colour, look.thickness)


def _circles(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    for cell in cells:
        builder.underlay(centre(cell), look.size, look.size, rounded=True, backgroundColor=look.colour)


def _rings(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    for cell in cells:
        _bulb(builder, (cell,), text, look._replace(thickness=2))


def _squares(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    for cell in cells:
        builder.underlay(centre(cell), look.size, look.size, backgroundColor=look.colour)


def _fills(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    for cell in cells:
        builder.fill(cell, look.colour)


def _chevron(builder: DrawingBuilder, cell: Cell, other: Cell, tip: float, barbs: float, thickness: float) -> None:
    """A wedge on the way from one cell's centre to the other's; `tip` and `barbs` say how far along."""
    start, end = centre(cell), centre(other)
    (row, col), (down, right) = toward(start, end, barbs), toward((0, 0), (end[0] - start[0], end[1] - start[1]), 0.12)
    builder.line([(row - right, col + down), toward(start, end, tip), (row + right, col - down)], BLACK, thickness)


def _extreme(tip: float, barbs: float) -> Callable[[DrawingBuilder, Cells, str, Look], None]:
    def paint(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
        _fills(builder, cells, text, look)
        marked = set(cells)
        for cell in cells:
            for other in map(cell.step, ORTHOGONAL):
                if other not in marked:
                    _chevron(builder, cell, other, tip, barbs, look.thickness)

    return paint


def _inequality(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    _chevron(builder, cells[0], cells[1], 0.42, 0.58, look.thickness)


def _dot(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    """On the edge or corner that the cells share."""
    label = {"text": text, "fontSize": 14, "textColor": WHITE if look.fill == BLACK else BLACK} if text else {}
    ring = {"rounded": True, "backgroundColor": look.fill, "borderColor": look.colour}
    builder.overlay(centre(*cells), look.size, look.size, **ring, **label)


def _edge_text(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    builder.text(centre(*cells), text, 21, look.colour, backgroundColor=look.fill)


def _cage(builder: DrawingBuilder, cells: Cells, text: str, look: Look, unique: bool = False) -> None:
    colour = None if look.colour == BLACK else look.colour
    builder.cage(cells, value=text, unique=unique, outlineC=colour)


def _killer_cage(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    _cage(builder, cells, text, look, unique=True)


def _extra_region(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    builder.cage(cells, style="extraregion", unique=True)


def _outside(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    """The cells are the clue's own, in the margin, and the next one inward."""
    builder.text(centre(cells[0]), text or "-", 32, look.colour)


def _little_killer(builder: DrawingBuilder, cells: Cells, text: str, look: Look) -> None:
    start, end = centre(cells[0]), centre(cells[1])
    builder.arrow([toward(start, end, 0.42), toward(start, end, 0.68)], look.colour, look.thickness, 0.15)
    if text:
        builder.text(start, text, 28, look.colour)


_PAINTERS = {
    painter.__name__.removeprefix("_"): painter
    for painters in (
        (_line, _thermometer, _ringed_line, _lockout, _shaft, _diagonal, _circles, _rings, _squares, _fills),
        (_inequality, _dot, _edge_text, _cage, _killer_cage, _extra_region, _outside, _little_killer),
    )
    for painter in painters
} | {"minimum": _extreme(0.32, 0.42), "maximum": _extreme(0.42, 0.32)}


def _look_of(kind: str) -> Look:
    [((painter,), options)] = RULE_FILES[kind].rows("drawing")
    style: dict[str, Any] = {
        name: text if text[0] == "#" else float(text) if "." in text else int(text) for name, text in options.items()
    }
    return Look(_PAINTERS[painter], **style)


LOOKS = LazyDict({kind for kind, file in RULE_FILES.items() if "drawing" in file.fields}, _look_of)
BULB = Look(_bulb, "#A1A1A1", 5, 0.83)
SHAPED_ENDS: dict[object, tuple[int, ...]] = {_thermometer: (0,), _ringed_line: (0, -1), _lockout: (0, -1)}
"""By painter, the ends of a line that carry a bulb, ring or diamond, as indexes into its cells."""


def quadruple_label(digits: Sequence[int]) -> str:
    """Two digits to a row, so that four fit in the circle."""
    return "\n".join(" ".join(map(str, digits[start : start + 2])) for start in range(0, len(digits), 2))


def dot_label(kind: str, value: int) -> str:
    """What stands on an edge: nothing for a plain white or black dot, a letter for 5 and 10."""
    usual = {("difference", 1): "", ("ratio", 2): "", ("pair_sum", 5): "V", ("pair_sum", 10): "X"}
    return usual.get((kind, value), str(value))
