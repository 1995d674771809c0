"""The givens and the stored solution of a native puzzle."""

import re
from collections import Counter
from typing import Any

from padcheck.converter.formats.draft import Draft
from padcheck.converter.formats.sudokupad.canvas import Area
from padcheck.schemas.messages.text import counted, quoted
from padcheck.schemas.puzzle.geometry import board_of, lines_within
from padcheck.schemas.puzzle.model import Unrecognized

_EMPTY = "."
_UNKNOWN = "?"
_A_IS_TEN = r"\bA\W{0,3}(?:=|for|is|represents|stands for) ?10\b|\b10\b[^.\n]{0,30}(?:\bby|\bas|=) ?\W?A\b"


def read_givens(draft: Draft, cells: list[list[dict[str, Any]]], area: Area) -> None:
    """Values in the margin are no givens: they stay in the drawing, as outside clues."""
    values = {
        area.cell((row, col)): value
        for row in range(area.top, area.top + area.rows)
        for col in range(area.left, area.left + area.cols)
        if cells[row][col] and (value := cells[row][col].get("value", "").strip())
    }
    values = {cell: value for cell, value in values.items() if cell in draft.board} if draft.holes else values
    digits = _digits_of(set(values.values()), draft)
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
    in_holes = {chars.pop(hole) for hole in draft.holes}
    if not in_holes.isdisjoint("123456789"):
        draft.warnings.append("the stored solution also fills holes of the board, which are not compared")
    counts = Counter(chars.values())
    digits = _digits_of(set(counts) - {_EMPTY, _UNKNOWN}, draft)
    if counts["0"] > max(area.rows, area.cols) and _zero_is_blank(draft, counts):
        del digits["0"]
    solution = {cell: digits[char] for cell, char in chars.items() if char in digits}
    if len(solution) < len(chars) and solution.keys() <= draft.givens.keys():
        return  # Sudoku Maker stores the grid as it stands, even if that is only the givens.
    # Some editors store only what the solver is to enter.
    draft.solution = {
        cell: digit for cell, digit in draft.givens.items() if chars[cell] in _EMPTY + _UNKNOWN
    } | solution
    for sign in (_EMPTY, _UNKNOWN, "0"):
        cells = [cell for cell, char in chars.items() if char == sign and cell not in draft.solution]
        if cells and not draft.empty_cells and _is_empty_on_purpose(draft, sign):
            draft.empty_cells = cells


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


def _digits_of(symbols: set[str], draft: Draft) -> dict[str, int]:
    """Letters count on from 9 only where the board needs them or the rules say so, and only if all of them fit."""
    digits = {text: int(text) for text in symbols if len(text) <= 2 and text.isascii() and text.isdigit()}
    others = symbols - digits.keys()
    largest = 16 if others and re.search(_A_IS_TEN, draft.rules_text) else 0
    letters = dict(zip("abcdefghijklmnop", range(10, max(draft.rows, draft.cols, largest) + 1), strict=False))
    if digits and all(text.lower() in letters for text in others):
        digits.update((text, letters[text.lower()]) for text in others)
    return digits


def _zero_is_blank(draft: Draft, counts: Counter[str]) -> bool:
    """Importers write 0 for a cell that the setter left open. As a digit it would be about as common as the others."""
    others = [count for char, count in counts.items() if char.isalnum() and char != "0"]
    return (
        0 not in draft.givens.values() and counts["0"] > 2 * max(others, default=0) and not _says(draft, r"0|zero\w*")
    )


def _is_empty_on_purpose(draft: Draft, sign: str) -> bool:
    """A dot means 'must stay empty', but Sudoku Maker also writes it wherever the setter's own grid was unfinished.

    Another sign means it only where each digit is stored equally often, and they are too few for a row.
    """
    if 3 * len(draft.solution) < len(draft.board.cells):
        return False
    is_said = _says(draft, "empty|blanks?|unfilled")
    if sign == _EMPTY and (draft.rows != draft.cols or is_said):
        return True
    counts = Counter(draft.solution.values())
    if len(counts) >= max(map(len, lines_within(draft.board.cells).values())):
        return False  # There are digits enough to fill every row.
    is_even = len(set(counts.values())) == 1
    lacks_regions = sum(clue.key == "regions" for clue in draft.named) != draft.rows
    return lacks_regions or is_even if sign == _EMPTY else is_even and (lacks_regions or is_said)


def _says(draft: Draft, words: str) -> bool:
    return re.search(rf"\b(?:{words})\b", draft.rules_text, re.IGNORECASE) is not None
