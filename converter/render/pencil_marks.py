"""Candidates as pencil marks. Each digit has its own place in a cell, so that the eye can follow it across the grid."""

import math
import string
from collections.abc import Mapping, Sequence

from padcheck.converter.render.outline import CELL
from padcheck.converter.render.svg_drawing import WHITE, lettering
from padcheck.converter.render.svg_tags import Attributes, tag
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.geometry import Cell

SIGNS = string.digits + string.ascii_uppercase
"""One character for each digit, from A for 10 as in an answer."""
_MARGIN = 8
_BELOW_A_TOTAL = 18
_LARGEST = 18


def keypad(digits: Sequence[int]) -> list[Sequence[int]]:
    """The digits in the rows in which a cell shows them."""
    across = math.isqrt(len(digits) - 1) + 1
    return [digits[start : start + across] for start in range(0, len(digits), across)]


def text_block(held: Sequence[int], digits: Sequence[int]) -> list[str]:
    """The lines of one cell. A dot holds the place of each digit that is out, and a settled digit stands alone."""
    rows = keypad(digits)
    lines = ["".join(SIGNS[digit] if digit in held else "·" for digit in row) for row in rows]
    if len(held) == 1:
        lines = [SIGNS[held[0]].center(len(rows[0])) * (place == (len(rows) - 1) // 2) for place in range(len(rows))]
    return [line.ljust(len(rows[0])) for line in lines]


def svg_marks(candidates: Mapping[Cell, Sequence[int]], digits: Sequence[int], picture: Picture, ink: str) -> str:
    """A white rim keeps them legible on lines and colours, and they make room for a cage's total."""
    rows, marks = keypad(digits), []
    cages = (cage for cage in picture.drawing.get("cages", ()) if cage.get("cells") and cage.get("value"))
    labelled = {Cell(*min(cage["cells"])).step((1 - picture.top, 1 - picture.left)) for cage in cages}
    for cell, held in candidates.items():
        top = _BELOW_A_TOTAL if cell in labelled else _MARGIN
        wide, high = (CELL - 2 * _MARGIN) / len(rows[0]), (CELL - _MARGIN - top) / len(rows)
        for digit in held:
            down, across = divmod(digits.index(digit), len(rows[0]))
            x = (cell.col - 1) * CELL + _MARGIN + (across + 0.5) * wide
            y = (cell.row - 1) * CELL + top + (down + 0.5) * high
            marks.append(lettering((x, y), str(digit), min(wide * (0.75 if digit > 9 else 1), high, _LARGEST), ink))
    rim: Attributes = {"stroke": WHITE, "stroke-width": 3, "stroke-linejoin": "round", "paint-order": "stroke"}
    return tag("g", rim, "".join(marks))
