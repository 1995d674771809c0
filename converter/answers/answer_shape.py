"""The shapes that an answer may have, and what its cells may hold."""

from collections.abc import Sequence
from typing import NamedTuple

from padcheck.converter.limits import MAX_LAYERS
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.answer import OFF, REGION_NAMES, Answer, Marks, refuse_digits_in_holes
from padcheck.schemas.puzzle.geometry import Board, Cell, board_of
from padcheck.schemas.puzzle.model import REGIONS, SCHRODINGER, Digits, Puzzle

BLANKS = frozenset(["", ".", "_", "?", "-", "·"])
MAX_GRID_LENGTH = 100_000
"""Characters of a typed answer, once a reply is cut down to its <ANSWER> block."""
MAX_GRID_LINES = 10_000
MAX_NUMERAL = 6
MAX_MARK = 40
SEVERAL_GRIDS = (
    "the answer holds more than one grid; give one alone, or take the last with --last-grid "
    "(last_grid in Python and the API)"
)

Table = Sequence[Sequence[str]]

_PLAIN_DIGITS = {str(digit): digit for digit in range(1, 10)}


class Frame(NamedTuple):
    """The board, and the canvas in which it lies `top` rows down and `left` columns in."""

    rows: int
    cols: int
    height: int
    width: int
    top: int
    left: int
    digit_set: tuple[int, ...]
    wide_clues: tuple[tuple[int, str], ...] = ()
    """The margin's givens of several characters, each with its place on the canvas in reading order."""
    holes: tuple[Cell, ...] = ()
    has_second_digits: bool = False

    @property
    def board(self) -> Board:
        return board_of(self.rows, self.cols, self.holes)

    @property
    def has_margin(self) -> bool:
        return (self.height, self.width) != (self.rows, self.cols)

    @property
    def has_letters(self) -> bool:
        """Whether some digits are above 9, so that A may stand for 10."""
        return max(self.digit_set, default=0) > 9

    def crop(self, canvas: Table) -> Table:
        return [row[self.left : self.left + self.cols] for row in canvas[self.top : self.top + self.rows]]

    def fold(self, cells: Sequence[str]) -> Table | None:
        """The board out of all cells of the board, with its holes or without, or of the canvas, in reading order."""
        if self.holes and len(cells) == len(self.board.cells):
            return self.board.table(dict(zip(self.board.cells, cells, strict=True)).__getitem__, OFF)
        if len(cells) == self.rows * self.cols:
            return _cut(cells, self.cols)
        return self.crop(_cut(cells, self.width)) if len(cells) == self.height * self.width else None

    def unshifted(self, copied: str) -> str:
        """The canvas as SudokuPad copies it, with each wide clue cut down to one character."""
        for place, clue in self.wide_clues:
            if copied[place : place + len(clue)].lower() != clue.lower():
                return ""
            copied = f"{copied[:place]}.{copied[place + len(clue) :]}"
        return copied

    def expected(self, board: int, canvas: int) -> str:
        return f"expected {board}" + (f" (or {canvas} with the margins)" if canvas != board else "")


def frame_of(puzzle: Puzzle) -> Frame:
    picture = puzzle.picture
    top, left = (picture.top, picture.left) if picture else (0, 0)
    height, width = picture.canvas if picture else (0, 0)
    height, width = max(height, top + puzzle.rows), max(width, left + puzzle.cols)
    wide_clues = tuple(
        (row * width + col, cell["value"])
        for row, cells in enumerate(picture.drawing.get("cells", []) if picture else [])
        for col, cell in enumerate(cells)
        if cell and len(cell.get("value", "")) > 1 and (row + 1 - top, col + 1 - left) not in puzzle.board
    )
    canvas = height, width, top, left
    return Frame(
        puzzle.rows, puzzle.cols, *canvas, puzzle.digit_set, wide_clues, puzzle.holes, puzzle.has_second_digits
    )


def answer_of(table: Table, frame: Frame) -> Answer:
    """Where cells may hold two digits, two in a cell are no pencil marks."""
    if frame.has_second_digits:
        from padcheck.converter.answers.schrodinger import parted

        table, seconds = parted(table, frame)
        if any(mark != OFF for row in seconds for mark in row):
            return Answer(_digits_of(table, frame), {SCHRODINGER: tuple(map(tuple, seconds))})
    return Answer(_digits_of(table, frame))


def _digits_of(table: Table, frame: Frame) -> Digits:
    """A cell with pencil marks is open. Other digits outside the puzzle's set are kept, for the verifier to judge."""
    if frame.holes:
        table = _without_fillers(table, frame)
    if frame.has_letters and 0 not in frame.digit_set:
        _refuse_doubtful_zero(table)
    if all(len(text) == 2 for cells in table for text in cells if text not in BLANKS):
        table = [[text.removeprefix("0") for text in cells] for cells in table]  # 01 02 03
    digits = tuple(
        tuple([_PLAIN_DIGITS.get(text) or _digit(text, frame, row, col) for col, text in enumerate(cells, 1)])
        for row, cells in enumerate(table, 1)
    )
    refuse_digits_in_holes(digits, frame.holes)
    return digits


def _without_fillers(table: Table, frame: Frame) -> Table:
    """Any sign that is no number may stand for a hole."""
    rows = list(map(list, table))
    for row, col in frame.holes:
        if figure_of(rows[row - 1][col - 1], frame) is None:
            rows[row - 1][col - 1] = OFF
    return rows


def is_other_grid(table: Table, digits: Digits, frame: Frame) -> bool:
    """Whether these marks are a second attempt at the digits. A layer of numbers repeats them, or has few."""
    allowed = set(frame.digit_set)
    rows = [[digit if (digit := figure_of(text, frame)) in allowed else None for text in cells] for cells in table]
    pairs = [pair for both in zip(rows, digits, strict=True) for pair in zip(*both, strict=True) if pair[0] is not None]
    marks = sum(text not in BLANKS and text != "0" for cells in table for text in cells)
    agreeing = sum(new == old for new, old in pairs)
    if agreeing == len(pairs) or 3 * len(pairs) < 2 * marks or 2 * len({new for new, _ in pairs}) <= len(allowed):
        return False
    unrepeated = sum(len(set(row) - {None}) for row in rows)
    is_like_sudoku = 5 * unrepeated >= 4 * len(pairs) and 3 * len(pairs) > frame.rows * frame.cols
    return is_like_sudoku or 3 * agreeing >= 2 * len(pairs)


def marks_of(table: Table, layer: str) -> Marks:
    for row, cells in enumerate(table, 1):
        for col, mark in enumerate(cells, 1):
            if len(mark) > MAX_MARK or not mark.isprintable() or any(sign in mark for sign in ",;:"):
                raise AnswerError(
                    f"r{row}c{col} of the part {quoted(layer)} holds {quoted(mark, 20)}; "
                    "write each cell as a short word or sign, without , ; or :"
                )
    return tuple(tuple("_".join(mark.split()) or OFF for mark in cells) for cells in table)


def layer_name(name: str) -> str:
    words = " ".join(name.lower().split())
    if "." in words:
        raise AnswerError(
            f"the heading {quoted(name)} has a dot, which is reserved for what is drawn on edges; rename it"
        )
    if not words[:1].isalpha() or len(words) > MAX_MARK or not all(char.isalnum() or char in " _-" for char in words):
        raise AnswerError(
            f"{quoted(name)} cannot head a part of the answer; use a short word such as regions or shading"
        )
    return REGIONS if words in REGION_NAMES else words


def add_layer(layers: dict[str, Marks], name: str, table: Table) -> None:
    if name in layers:
        raise AnswerError(f"the answer has two parts named {quoted(name)}; keep one")
    if len(layers) == MAX_LAYERS:
        raise AnswerError(
            f"the answer has more than {MAX_LAYERS} parts beside its digits; keep those that the puzzle needs"
        )
    layers[name] = marks_of(table, name)


def _cut(cells: Sequence[str], width: int) -> Table:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _digit(text: str, frame: Frame, row: int, col: int) -> int | None:
    if text in BLANKS or (len(text) > 1 and _is_pencilled(text, frame)):
        return None
    digit = figure_of(text, frame)
    if digit is None:
        raise AnswerError(f"r{row}c{col} holds {quoted(text, 20)}, which is no digit; write a digit, or . for a blank")
    return digit if digit or 0 in frame.digit_set else None


def figure_of(text: str, frame: Frame) -> int | None:
    # Spreadsheets write 5 as 5.0 or 5E+00.
    whole, point, fraction = text.upper().removesuffix("E+00").partition(".")
    if whole.isdecimal() and len(whole) <= MAX_NUMERAL and (not point or set(fraction) == {"0"}):
        return int(whole)
    if len(text) == 1 and text.isascii() and text.isalpha() and int(text, 36) in frame.digit_set:
        return int(text, 36)
    return None


def _is_pencilled(text: str, frame: Frame) -> bool:
    """Whether the cell lists several of the puzzle's digits, as 56 or "5 6". On a 16x16, 17 is a number."""
    figures = "".join(text.replace(",", " ").split()).removesuffix(".0")
    if not figures.isdecimal() or not 1 < len(figures) == len(set(figures)):
        return False
    is_number = int(figures) // 10 <= max(frame.digit_set, default=0) // 10
    is_padded = int(figures[0]) == 0 and not frame.has_letters
    # Among plain digits, 03 is no way to write 3, even where the rules that bring in a 0 were not understood.
    return (is_padded or not is_number) and set(map(int, figures[is_padded:])) <= set(frame.digit_set)


def _refuse_doubtful_zero(table: Table) -> None:
    cells = [text for row in table for text in row]
    if "0" in cells and all(len(text) < 2 for text in cells):
        raise AnswerError(
            "0 could be a blank or a digit on a board this large; write the numbers with spaces between, . for a blank"
        )
