"""Candidates as pencil marks. Each digit has its own place in a cell, so that the eye can follow it across the grid."""

from collections.abc import Mapping, Sequence

from padcheck.converter.render.board_view import keypad
from padcheck.converter.render.outline import CELL
from padcheck.converter.render.svg_drawing import WHITE, lettering
from padcheck.converter.render.svg_tags import Attributes, tag
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.geometry import Cell

_MARGIN = 8
_BELOW_A_TOTAL = 18
_LARGEST = 18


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
