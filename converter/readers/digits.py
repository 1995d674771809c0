"""The givens and the stored solution of a native puzzle."""

import re
from collections import Counter
from typing import Any

from padcheck.converter.draft import Draft
from padcheck.converter.readers.canvas import Area
from padcheck.schemas.geometry import board_of
from padcheck.schemas.puzzle import Unrecognized
from padcheck.schemas.text import counted, quoted

_EMPTY = "."
_UNKNOWN = "?"


def read_givens(draft: Draft, cells: list[list[dict[str, Any]]], area: Area) -> None:
    """Values in the margin are no givens: they stay in the drawing, as outside clues."""
    values = {
        area.cell((row, col)): value
        for row in range(area.top, area.top + area.rows)
        for col in range(area.left, area.left + area.cols)
        if cells[row][col] and (value := cells[row][col].get("value", "").strip())
    }
    digits = _digits_of(set(values.values()), area)
    for cell, value in values.items():
        if value in digits:
            draft.givens[cell] = digits[value]
        else:
            text = f"given {quoted(value, 20)} at {cell}"
            draft.unrecognized.append(Unrecognized("drawing", text, "it is not a digit", (cell,)))


def read_solution(draft: Draft, stored: str, area: Area) -> None:
    """Call this once the givens and regions are read, which tell a solution from an editor's placeholder."""
    on_board = _on_board(draft, stored, area)
    if not on_board:
        return
    chars = dict(zip(board_of(area.rows, area.cols).cells, on_board, strict=True))
    counts = Counter(on_board)
    digits = _digits_of(set(counts) - {_EMPTY, _UNKNOWN}, area)
    if counts["0"] > max(area.rows, area.cols) and _zero_is_blank(draft, counts):
        del digits["0"]
    solution = {cell: digits[char] for cell, char in chars.items() if char in digits}
    if len(solution) < len(chars) and solution.keys() <= draft.givens.keys():
        return  # Sudoku Maker stores the grid as it stands, even if that is only the givens.
    draft.solution = solution
    if counts[_EMPTY] and _is_empty_on_purpose(draft):
        draft.empty_cells = [cell for cell, char in chars.items() if char == _EMPTY and cell not in draft.givens]


def _on_board(draft: Draft, stored: str, area: Area) -> str:
    """The stored text has one character for each cell of the canvas, or failing that of the board."""
    height, width = draft.picture.canvas
    if len(stored) != height * width:
        stored = stored.strip()
    if len(set(stored)) <= 1:
        return ""  # Editors fill an unknown solution with one placeholder.
    if len(stored) == area.rows * area.cols:
        return stored
    if len(stored) != height * width:
        length = counted(len(stored), "character")
        draft.warnings.append(f"the stored solution has {length} for {height * width} cells, and is ignored")
        return ""
    starts = (row * width + area.left for row in range(area.top, area.top + area.rows))
    on_board = "".join(stored[start : start + area.cols] for start in starts)
    if sum(map(str.isalnum, stored)) > sum(map(str.isalnum, on_board)):
        draft.warnings.append("the stored solution also fills cells outside the board, which are not compared")
    return on_board


def _digits_of(symbols: set[str], area: Area) -> dict[str, int]:
    """Letters count on from 9 only on a board that needs them, and only if all of them fit it."""
    digits = {text: int(text) for text in symbols if len(text) <= 2 and text.isascii() and text.isdigit()}
    letters = dict(zip("abcdefghijklmnop", range(10, max(area.rows, area.cols) + 1), strict=False))
    others = symbols - digits.keys()
    if digits and all(text.lower() in letters for text in others):
        digits.update((text, letters[text.lower()]) for text in others)
    return digits


def _zero_is_blank(draft: Draft, counts: Counter[str]) -> bool:
    """Importers write 0 for a cell that the setter left open. As a digit it would be about as common as the others."""
    others = [count for char, count in counts.items() if char.isalnum() and char != "0"]
    return (
        0 not in draft.givens.values() and counts["0"] > 2 * max(others, default=0) and not _says(draft, r"0|zero\w*")
    )


def _is_empty_on_purpose(draft: Draft) -> bool:
    """A dot means 'must stay empty', but Sudoku Maker also writes it wherever the setter's own grid was unfinished."""
    if 3 * len(draft.solution) < draft.rows * draft.cols:
        return False
    if draft.rows != draft.cols or _says(draft, "empty|blank|unfilled"):
        return True
    counts = Counter(draft.solution.values())
    if len(counts) >= draft.rows:
        return False  # There are digits enough to fill every row.
    regions = [clue for clue in draft.named if clue.key == "regions"]
    return len(regions) != draft.rows or len(set(counts.values())) == 1


def _says(draft: Draft, words: str) -> bool:
    return re.search(rf"\b(?:{words})\b", draft.rules_text, re.IGNORECASE) is not None
