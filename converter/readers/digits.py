"""The givens and the stored solution of a native puzzle."""

from typing import Any

from padcheck.converter.draft import Draft
from padcheck.converter.readers.canvas import Area
from padcheck.schemas.geometry import Cell, board_of
from padcheck.schemas.puzzle import Unrecognized
from padcheck.schemas.text import counted, quoted

_DIGITS = {str(digit): digit for digit in range(100)}
_EMPTY = "."


def read_givens(draft: Draft, cells: list[list[dict[str, Any]]], area: Area) -> None:
    """Values in the margin are no givens: they stay in the drawing, as outside clues."""
    for row in range(area.top, area.top + area.rows):
        for col, content in enumerate(cells[row][area.left : area.left + area.cols], area.left):
            if content and (value := content.get("value", "").strip()):
                cell = area.cell((row, col))
                digit = _digit(value, area)
                if digit is None:
                    text = f"given {quoted(value, 20)} at {cell}"
                    draft.unrecognized.append(Unrecognized("drawing", text, "it is not a digit", (cell,)))
                else:
                    draft.givens[cell] = digit


def read_solution(draft: Draft, stored: str, canvas: tuple[int, int], area: Area) -> None:
    """The stored text has one character for each cell of the canvas, or failing that of the board."""
    height, width = canvas
    if len(stored) != height * width:
        stored = stored.strip()
    if len(set(stored)) <= 1:
        return  # Editors fill an unknown solution with one placeholder.
    cells = board_of(area.rows, area.cols).cells
    if len(stored) == height * width:
        starts = (row * width + area.left for row in range(area.top, area.top + area.rows))
        on_board = "".join(stored[start : start + area.cols] for start in starts)
    elif len(stored) == len(cells):
        on_board = stored
    else:
        draft.warnings.append(
            f"the stored solution has {counted(len(stored), 'character')} for {height * width} cells, and is ignored"
        )
        return
    digits = {char: _digit(char, area) for char in set(on_board)}
    solution = {cell: digit for cell, char in zip(cells, on_board, strict=True) if (digit := digits[char]) is not None}
    if not solution.keys() - draft.givens.keys():
        return  # Sudoku Maker stores the grid as it stands, even if that is only the givens.
    draft.solution = solution
    draft.empty_cells = [cell for cell, char in zip(cells, on_board, strict=True) if char == _EMPTY]


def _digit(text: str, area: Area) -> int | None:
    return _DIGITS.get(text)
