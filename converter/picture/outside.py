"""Clues beside the board: a text in the margin, an arrow, or the two together."""

import math
from collections import defaultdict

from padcheck.converter.picture.places import MOST_IN_A_CELL, Path, Point, merged, middle_of, off_grid
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import MOVES, Board, Cell, Direction

_REACH = 0.7
# f-puzzles draws these round the number of an X-sum, a skyscraper clue and a numbered room.
_FRAMES = ("◯", "▯", "∩")


def read_outside(marks: list[Mark], board: Board) -> list[Mark]:
    """The same marks, with texts and pointers in the margin turned into outside clues where they face the board."""
    texts: dict[Cell, list[Mark]] = defaultdict(list)
    pointers = []
    for mark in marks:
        if mark.shape == "text" and mark.cells[0] not in board:
            texts[mark.cells[0]].append(mark)
        elif mark.shape == "pointer" and mark.cells[0] not in board:
            pointers.append(mark)
    used = {text for own in texts.values() if len(own) > 1 for text in own if text.text in _FRAMES}
    for pointer in pointers:
        assert pointer.direction, "every pointer has a direction"
        if cells := _ray(middle_of(pointer.bounds), pointer.direction, board):
            text = _text_of(pointer, pointer.direction, texts)
            pointer.shape, pointer.cells = "outside", cells
            if text:
                used.add(text)
                pointer.text, pointer.bounds = text.text.strip("_"), merged(pointer.bounds, text.bounds)
    for cell, own in texts.items():
        direction = (cell.row < 1) - (cell.row > board.rows), (cell.col < 1) - (cell.col > board.cols)
        for text in own if any(direction) and not all(direction) else ():
            centre = middle_of(text.bounds)
            if text not in used and off_grid(centre[1 if direction[0] else 0]) > 0.15:
                text.shape, text.cells, text.direction = "outside", _ray(centre, direction, board), direction
    return [mark for mark in marks if mark not in used]


def _ray(point: Point, direction: Direction, board: Board) -> Path:
    """The cells of the board on the row, column or diagonal through the point, if it lies ahead."""
    (row, col), (down, across) = point, direction
    rows = range(1, board.rows + 1)[:: down or 1]
    if not down:
        cells = [Cell(math.floor(row) + 1, index) for index in range(1, board.cols + 1)[::across]]
    elif not across:
        cells = [Cell(index, math.floor(col) + 1) for index in rows]
    elif down == across:
        cells = [Cell(index, index + round(col - row)) for index in rows]
    else:
        cells = [Cell(index, round(col + row) + 1 - index) for index in rows]
    cells = [cell for cell in cells if cell in board]
    ahead = cells and (cells[0].row - 0.5 - row) * down + (cells[0].col - 0.5 - col) * across > 0
    return tuple(cells) if ahead else ()


def _text_of(pointer: Mark, direction: Direction, texts: dict[Cell, list[Mark]]) -> Mark | None:
    """The text nearest to a spot just behind the arrow."""
    row, col = middle_of(pointer.bounds)
    behind = row - 0.3 * direction[0], col - 0.3 * direction[1]
    cell = pointer.cells[0]
    around = [cell, *(cell.step(step) for step in MOVES["king"])]
    near = [text for other in around for text in texts.get(other, ())[:MOST_IN_A_CELL]]
    best = min(near, key=lambda text: math.dist(middle_of(text.bounds), behind), default=None)
    return best if best and math.dist(middle_of(best.bounds), behind) < _REACH else None
