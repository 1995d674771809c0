"""Cells that hold two digits, in a puzzle that has such cells."""

import re
from collections.abc import Callable

from padcheck.converter.answers.answer_shape import Frame, Table, figure_of
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.answer import OFF, UNDECIDED, Answer
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import SCHRODINGER, Puzzle
from padcheck.schemas.puzzle.schrodinger import with_blanks_as_pairs
from padcheck.schemas.record import replace

_STAND_IN = "·"
_BRACKETED = r"""[(\[{<"]{N}(?:[ ,/|+&-]{0,3}{N})[)\]}>"]|(?<![0-9]){N} ?[+&] ?{N}(?![0-9])"""
_SLASHED = r"(?<![0-9/]){N}/{N}(?![0-9/])|(?<=\|) ?{N}(?:, ?| ){N} ?(?=\|)"


def table_with_pairs(lines: list[str], frame: Frame, read: Callable[[list[str]], Table]) -> Table | None:
    """Brackets and slashes part rows too, so what looks like two digits is one cell only where the grid then fits."""
    number = "[0-9]{1,2}" if frame.has_letters else "[0-9]"
    text = "\n".join(lines).replace(_STAND_IN, OFF)
    for pattern in (f"{_BRACKETED}|{_SLASHED}", _BRACKETED, _SLASHED):
        pair = re.compile(pattern.replace("{N}", number))
        found = [",".join(re.findall(number, each)) for each in pair.findall(text)]
        try:
            table = read(pair.sub(_STAND_IN, text).split("\n")) if found else []
        except AnswerError:
            continue
        if found and sum(list(row).count(_STAND_IN) for row in table) == len(found):
            return [[found.pop(0) if cell == _STAND_IN else cell for cell in row] for row in table]
    return None


def parted(table: Table, frame: Frame) -> tuple[Table, Table]:
    """The first digit of each cell, and the second or OFF."""
    if all(len(text) == 2 and text[0] == "0" for row in table for text in row):
        return table, [[OFF] * len(row) for row in table]  # 01 02 03
    both = [[_both(text, frame) or (text, OFF) for text in row] for row in table]
    return [[first for first, _ in row] for row in both], [[second for _, second in row] for row in both]


def _both(text: str, frame: Frame) -> tuple[str, str] | None:
    parts = re.split(r" ?[ ,/+&-] ?", text)
    parts = list(text) if len(parts) == 1 and not (frame.has_letters and text.isdecimal()) else parts
    is_pair = len(parts) == 2 and all(figure_of(part, frame) is not None for part in parts)
    return (str(figure_of(parts[0], frame)), str(figure_of(parts[1], frame))) if is_pair else None


def with_second_digits(answer: Answer, puzzle: Puzzle) -> Answer:
    """With the lower digit of each cell in the grid, and the layer filled in. A blank cell's second is undecided."""
    answer = with_blanks_as_pairs(answer, puzzle)
    digits = [list(row) for row in answer.digits]
    marks = [list(row) for row in answer.layers.get(SCHRODINGER) or [[OFF] * puzzle.cols] * puzzle.rows]
    for cell in puzzle.board.cells:
        row, col = cell.row - 1, cell.col - 1
        first, mark = digits[row][col], marks[row][col]
        if first is None:
            marks[row][col] = UNDECIDED
        elif mark not in (OFF, UNDECIDED):
            digits[row][col], second = sorted((first, _second(mark, first, cell)))
            marks[row][col] = str(second)
    if all(mark == OFF for row in marks for mark in row):
        raise AnswerError("this puzzle has cells with two digits, and the answer has none; write both, as in (03)")
    layers = {**answer.layers, SCHRODINGER: tuple(map(tuple, marks))}
    return replace(answer, digits=tuple(map(tuple, digits)), layers=layers)


def _second(mark: str, first: int, cell: Cell) -> int:
    if not (mark.isdecimal() and len(mark) < 4):
        raise AnswerError(
            f"the grid of second digits has {quoted(mark, 20)} at {cell}; write the cell's second digit there, or ."
        )
    if int(mark) == first:
        raise AnswerError(f"{cell} holds {first} twice; write one digit there, or two that differ")
    return int(mark)
