"""Regions from borders, whether typed into a text grid or drawn with SudokuPad's pen."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from padcheck.converter.answers.answer_shape import Frame, Table
from padcheck.converter.answers.lines import UPRIGHTS, is_rule, without_labels
from padcheck.converter.graphs import joined_by
from padcheck.schemas.puzzle.answer import OFF, UNDECIDED
from padcheck.schemas.puzzle.geometry import Cell, board_of, box_shape

Edge = tuple[Cell, Cell]
"""Two neighbours, in reading order."""

_Span = tuple[int, int]
_HEAVY = frozenset("=━═┃║")
_ANY = _HEAVY | frozenset(UPRIGHTS + "-—–─")
_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


def area_names(areas: Iterable[list[Cell]]) -> dict[Cell, str]:
    return {cell: _NAMES[at : at + 1] or str(at) for at, area in enumerate(areas) for cell in area}


def regions_within(borders: Collection[Edge], frame: Frame) -> Table:
    """The areas that the borders enclose. One with room for two regions is still undecided."""
    board = frame.board
    areas = joined_by(board.cells, (edge for edge in board.pairs() if edge not in borders))
    names = area_names(area for area in areas if len(area) < 2 * len(frame.digit_set))
    return board.table(lambda cell: names.get(cell, UNDECIDED), OFF)


def typed_borders(lines: Sequence[str], frame: Frame) -> set[Edge]:
    """The borders in a text grid; none if it is only ruled, as a table is. Among light lines, the heavy ones count."""
    rows = _placed_rows(lines, frame)
    signs: dict[Edge, set[str]] = {}
    for row, (place, spans) in enumerate(rows, 1):
        rules = lines[place + 1 : rows[row][0]] if row < len(rows) else []
        for col, (start, end) in enumerate(spans, 1):
            if col < frame.cols:
                signs[Cell(row, col), Cell(row, col + 1)] = set(lines[place][end : spans[col][0]]) & _ANY
            if row < frame.rows:
                under = "".join(rule[start:end] for rule in rules)
                signs[Cell(row, col), Cell(row + 1, col)] = set(under) & _ANY
    borders = {edge for edge, found in signs.items() if found}
    if len({first.row == second.row for first, second in signs.keys() - borders}) < 2:
        # Every upright or every level edge is ruled.
        borders = {edge for edge, found in signs.items() if found & _HEAVY}
    runs_both_ways = len({first.row == second.row for first, second in borders}) == 2
    return borders if runs_both_ways and len(borders) < len(signs) else set()


def are_box_borders(borders: Collection[Edge], frame: Frame) -> bool:
    """People rule off the usual boxes from habit, so these say nothing about the regions that they found."""
    board = board_of(frame.rows, frame.cols)
    height, width = box_shape(len(frame.digit_set))
    for shape in ((height, width), (width, height)):
        box = {cell: number for number, cells in enumerate(board.boxes(*shape)) for cell in cells}
        if set(borders) == {(first, second) for first, second in board.pairs() if box[first] != box[second]}:
            return True
    return False


def _placed_rows(lines: Sequence[str], frame: Frame) -> list[tuple[int, list[_Span]]]:
    """For each row of the board, its line and where in it the cells are."""
    cell = r"[\w.?·]+" if frame.has_letters else r"[\w.?·]"
    rows = [(place, [found.span() for found in re.finditer(cell, line)]) for place, line in enumerate(lines)]
    rows = [(place, spans) for place, spans in rows if len(spans) >= frame.cols and not is_rule(lines[place])]
    rows = [(place, spans) for place, spans in rows if not re.search(r"[^\W\d_]{3}", lines[place])][-frame.rows :]
    if len(rows) == frame.rows:
        headed = all(len(spans) > frame.cols for _, spans in rows) and without_labels([lines[at] for at, _ in rows])
        if headed or all(len(spans) == frame.cols for _, spans in rows):
            return [(place, spans[-frame.cols :]) for place, spans in rows]
    return _empty_lattice(lines, frame)


def _empty_lattice(lines: Sequence[str], frame: Frame) -> list[tuple[int, list[_Span]]]:
    """The cells of a drawing with nothing written in it, placed by the width of its top border."""
    drawn = [place for place, line in enumerate(lines) if line.strip()]
    if len(drawn) != 2 * frame.rows + 1 or not is_rule(top := lines[drawn[0]].rstrip()):
        return []
    indent = len(top) - len(top.lstrip())
    step, rest = divmod(len(top) - indent - 1, frame.cols)
    if rest or step < 2:
        return []
    corners = range(indent, len(top), step)
    return [(place, [(left + 1, right) for left, right in pairwise(corners)]) for place in drawn[1::2]]
