"""A text that may hold several attempts at the grid, and which of them is the answer."""

import re
from contextlib import suppress

from padcheck.converter.answers.answer_shape import MAX_GRID_LENGTH, SEVERAL_GRIDS, Frame
from padcheck.converter.answers.latex import boxes_in, without_latex
from padcheck.converter.answers.lines import is_empty, is_rule
from padcheck.converter.answers.table import TableReader
from padcheck.converter.answers.typed import known_layers, read_typed, sections_of
from padcheck.converter.answers.wrapping import without_code
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.model import Puzzle

_MOST_BOXES = 200
_END_OF_REPLY = 20_000


def read_reply(text: str, puzzle: Puzzle, frame: Frame, *, last_grid: bool) -> Answer:
    """The text's only grid; else the one that it boxes, if nothing after that is another; else, if asked, its last."""
    if len(text) > MAX_GRID_LENGTH and (last_grid or "\\boxed" in _end_of(text)):
        text = _end_of(text)
    if len(text) > MAX_GRID_LENGTH:
        raise AnswerError(
            f"the answer is over {MAX_GRID_LENGTH:,} characters long; put the grid in <ANSWER>...</ANSWER>"
        )
    text, from_box = _unboxed(text, frame)
    try:
        return read_typed(text, puzzle, frame)
    except AnswerError:
        parted = _out_of_sentences(text, frame)
        attempts = _attempts(_end_of(parted), puzzle, frame)
        if len(attempts) > 1 and last_grid:
            return read_typed(attempts[-1], puzzle, frame)
        if from_box and len(_attempts(from_box, puzzle, frame)) == 1:
            return read_typed(from_box, puzzle, frame)
        if len(attempts) > 1:
            raise AnswerError(SEVERAL_GRIDS) from None
        if (only := attempts[0] if attempts and last_grid else parted).strip() != text.strip():
            with suppress(AnswerError):
                return read_typed(only, puzzle, frame)
        raise


def _end_of(text: str) -> str:
    """Whole lines, enough for any grid with its layers."""
    return text if len(text) <= _END_OF_REPLY else text[-_END_OF_REPLY:].partition("\n")[2] or text


def _unboxed(text: str, frame: Frame) -> tuple[str, str]:
    """The text without LaTeX and code; and the same from the line above its first boxed grid, if it has one."""
    plain, place, start = "", 0, None
    for left, right, content in list(boxes_in(text))[-_MOST_BOXES:]:
        plain += text[place:left]
        if 2 * len(re.findall("[0-9]", content)) >= len(frame.board.cells):
            start = plain.rstrip(" \n$\\[(").rfind("\n") + 1 if start is None else start
            # The full stop of "the answer is \boxed{...}." is no blank.
            content, right = f"\n{content}\n", right + len(re.findall(r"^(?:\$|\\[])]|\s){0,6}\.|^", text[right:])[0])
        plain, place = plain + content, right
    plain += text[place:]
    return without_code(without_latex(plain)), "" if start is None else without_code(without_latex(plain[start:]))


def _out_of_sentences(text: str, frame: Frame) -> str:
    """Each full grid that is run together, or has slashes between its rows, on a line of its own."""
    grid = (
        rf"(?<=[A-Za-z] )((?:[0-9]{{{frame.cols}}}[/ ]?){{{frame.rows - 1}}}[0-9]{{{frame.cols}}})(?:[.,]|\b)(?=\s|$)"
    )
    return re.sub(grid, r"\n\1\n", text)


def _attempts(text: str, puzzle: Puzzle, frame: Frame) -> list[str]:
    """The text, cut before each grid of digits. Each piece has the line above its grid, and the layers below it."""
    reader, known = TableReader(frame), known_layers(puzzle)
    pieces: list[list[str]] = [[]]
    for section in sections_of(text, puzzle):
        lines = [section.heading, *section.lines]
        starts = _starts(section.lines, reader)
        is_title = section.is_alias and len(pieces) == 1
        if (section.name in known and not is_title) or re.search(r"\w\.\w", section.name):
            # The first grid is the layer. Any other that is set apart from it is digits again.
            starts = starts[1:] if starts and not any(map(str.strip, section.lines[: starts[0]])) else starts
        place = 0
        for start in starts:
            cut = _title_above(lines, start + 1, place, reader)
            pieces[-1] += lines[place:cut]
            pieces.append([])
            place = cut
        pieces[-1] += lines[place:]
    return ["\n".join(lines) for lines in pieces[1:]]


def _starts(lines: list[str], reader: TableReader) -> list[int]:
    """A grid is a run of rows with at least half of the cells. A gap ends it only once it is full."""
    frame = reader.frame
    area = frame.rows * frame.cols
    starts: list[int] = []
    first = rows = cells = 0
    for place, line in enumerate(lines):
        is_full = rows >= frame.rows or (rows == 1 and cells >= area)
        if is_rule(line):
            continue
        if is_empty(line):
            rows, cells = (0, 0) if is_full else (rows, cells)
        elif not reader.is_row(line):
            rows = cells = 0
        else:
            count = sum(sign.isalnum() or sign in "._?" for sign in line)
            if not rows or (rows == 1 and count >= area <= cells):
                first, rows, cells = place, 0, 0
            rows, cells = rows + 1, cells + count
            if 2 * cells >= area and starts[-1:] != [first]:
                starts.append(first)
    return starts


def _title_above(lines: list[str], start: int, floor: int, reader: TableReader) -> int:
    """Words such as "Transposed:" belong to the grid below them, and so does its top border."""
    place = start
    while place > floor and (is_empty(lines[place - 1]) or is_rule(lines[place - 1])):
        place -= 1
    return place - (place > floor and not reader.is_row(lines[place - 1]))
