"""What the givens rule out at a glance. Literals and clauses for that would only be made to be thrown away."""

from collections.abc import Iterable, Iterator, Sequence

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Board, Cell
from padcheck.schemas.puzzle.model import Puzzle

Houses = Iterable[Sequence[Cell]]
"""Groups of cells in which no digit repeats."""


def houses_among(board: Board, constraints: Iterable[Constraint]) -> Iterator[Sequence[Cell]]:
    for clue in constraints:
        if clue.kind == "rows":
            yield from map(board.row, range(1, board.rows + 1))
        elif clue.kind == "columns":
            yield from map(board.column, range(1, board.cols + 1))
        elif clue.kind == "region":
            yield clue.cells


def candidates_left(puzzle: Puzzle, houses: Houses) -> list[Sequence[int]]:
    """The digits of each cell, in rising order. A cell keeps its last one, so a clash is left for the solver."""
    digits, givens = sorted(puzzle.cell_digits), puzzle.board.flat(puzzle.givens)
    settled = [place for place, given in enumerate(givens) if given in digits]
    if givens.count(None) == len(givens):
        return [digits] * len(givens)
    left = [list(digits) if given is None else [given] * (given in digits) for given in givens]
    houses_at: list[list[list[int]]] = [[] for _ in left]
    for house in houses:
        places = list(map(puzzle.board.places.__getitem__, house))
        for place in places:
            houses_at[place].append(places)
    for place in settled:
        (digit,) = left[place]
        for places in houses_at[place]:
            for other in places:
                if digit in left[other] and len(left[other]) > 1:
                    left[other].remove(digit)
                    if len(left[other]) == 1:
                        settled.append(other)
    return list(left)
