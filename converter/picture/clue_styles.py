"""The usual look of each kind of clue: a painter, with its colours and sizes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from padcheck.converter.picture.drawing_builder import BLACK, WHITE, DrawingBuilder, centre, toward
from padcheck.schemas.puzzle.geometry import ORTHOGONAL, Cell

Cells = Sequence[Cell]

_GREY = "#CFCFCF"
_ARROW_GREY = "#A1A1A1"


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


BULB = Look(_bulb, _ARROW_GREY, 5, 0.83)

LOOKS: dict[str, Look] = {
    "diagonal": Look(_diagonal, "#34BBE6", 2),
    "anti_diagonal": Look(_diagonal, "#E6261F", 2),
    "extra_region": Look(_extra_region),
    "odd": Look(_circles, _GREY, size=0.7),
    "even": Look(_squares, _GREY, size=0.7),
    "minimum": Look(_extreme(0.32, 0.42), "#CCCCCC", 1),
    "maximum": Look(_extreme(0.42, 0.32), "#CCCCCC", 1),
    "row_indexer": Look(_fills, "#0080F955"),
    "column_indexer": Look(_fills, "#F9000055"),
    "box_indexer": Look(_fills, "#00C00055"),
    "counting_circles": Look(_rings),
    "quadruple": Look(_dot, size=0.7),
    "clone": Look(_fills, _GREY),
    "difference": Look(_dot, size=0.3),
    "ratio": Look(_dot, size=0.3, fill=BLACK),
    "pair_sum": Look(_edge_text),
    "inequality": Look(_inequality, thickness=2),
    "killer_cage": Look(_killer_cage),
    "no_repeats": Look(_killer_cage),
    "sum_cage": Look(_cage, "#187BCD"),
    "product_cage": Look(_cage, "#E6261F"),
    "look_and_say": Look(_cage, "#A000FF"),
    "magic_square": Look(_fills, "#FFE060"),
    "thermometer": Look(_thermometer, _GREY, 21, 0.85),
    "slow_thermometer": Look(_thermometer, "#6495ED"),
    "arrow": Look(_shaft, _ARROW_GREY, 5),
    "double_arrow": Look(_ringed_line, "#C54B8B", 4.8),
    "between": Look(_ringed_line, _GREY, 4),
    "lockout": Look(_lockout, "#AABEEF", 6.4, fill="#E7E6FF"),
    "renban": Look(_line, "#F067F0"),
    "nabner": Look(_line, "#F7D038"),
    "whisper": Look(_line, "#67F067"),
    "palindrome": Look(_line, _GREY, 16),
    "region_sum": Look(_line, "#2ECBFF"),
    "entropic": Look(_line, "#FFCCAA"),
    "modular": Look(_line, "#33BBBB"),
    "parity": Look(_line, "#FF6666"),
    "zipper": Look(_line, "#CDB1EC"),
    "sequence": Look(_line, "#8B5A2B"),
    "same_difference": Look(_line, "#40E0D0"),
    "sum_segments": Look(_line, BLACK, 5),
    "split_pea": Look(_ringed_line, "#208020", 6.4),
    "product_sum": Look(_ringed_line, "#E6261F", 6.4),
    "little_killer": Look(_little_killer, thickness=2),
    "sandwich": Look(_outside),
    "x_sum": Look(_outside),
    "skyscraper": Look(_outside),
    "numbered_room": Look(_outside),
}
SHAPED_ENDS = {
    **dict.fromkeys(("thermometer", "slow_thermometer"), (0,)),
    **dict.fromkeys(("between", "double_arrow", "lockout"), (0, -1)),
}
"""The ends of a line that carry a bulb, ring or diamond, as indexes into its cells."""


def quadruple_label(digits: Sequence[int]) -> str:
    """Two digits to a row, so that four fit in the circle."""
    return "\n".join(" ".join(map(str, digits[start : start + 2])) for start in range(0, len(digits), 2))


def dot_label(kind: str, value: int) -> str:
    """What stands on an edge: nothing for a plain white or black dot, a letter for 5 and 10."""
    usual = {("difference", 1): "", ("ratio", 2): "", ("pair_sum", 5): "V", ("pair_sum", 10): "X"}
    return usual.get((kind, value), str(value))
