"""The cells and digits that a clue speaks of. This is all that checks and encodings share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import MOVES, Board, Cell

Pair = tuple[Cell, Cell]


@lru_cache(maxsize=32)
def pairs_apart(board: Board, move: str) -> tuple[Pair, ...]:
    return tuple(board.pairs(MOVES[move]))


def unmarked_pairs(board: Board, clue: Constraint, move: str = "orthogonal") -> list[Pair]:
    marked = set(clue["marked"])
    return [pair for pair in pairs_apart(board, move) if pair not in marked]


def line_steps(clue: Constraint) -> list[Pair]:
    """Each cell of a line with the next, all the way round if the line is closed."""
    cells = clue.cells
    return list(pairwise(cells + cells[:1] if clue["closed"] and len(cells) > 2 else cells))


def outward_pairs(board: Board, cells: Sequence[Cell]) -> list[Pair]:
    """Each of the cells with each orthogonal neighbour that is not among them."""
    inside = set(cells)
    return [(cell, other) for cell in cells for other in board.neighbours(cell) if other not in inside]


def mirrored_pairs(line: Sequence[Cell]) -> list[Pair]:
    """The cells that are equally far from the middle of a line."""
    return [(line[place], line[-1 - place]) for place in range(len(line) // 2)]


def entropy_groups(clue: Constraint, digit_set: Iterable[int]) -> list[tuple[int, ...]]:
    """The clue's groups, or else low, middle and high. Low and high are equal in size: 1/2/1 for 4, 3/2/3 for 8."""
    if clue["groups"] is not None:
        return list(clue["groups"])
    digits = tuple(sorted(digit_set))
    low = (len(digits) + 1) // 3
    high = len(digits) - low
    return [group for group in (digits[:low], digits[low:high], digits[high:]) if group]
