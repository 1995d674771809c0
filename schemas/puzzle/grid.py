"""An answer on its puzzle, as the checks see it."""

from collections.abc import Iterable
from functools import cached_property

from padcheck.schemas.puzzle.answer import OFF, UNDECIDED, Answer
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import REGIONS, SCHRODINGER, Puzzle


class Grid:
    """A check must stay silent about whatever blank cells or undecided marks could still put right.

    `search_seconds` is how long it may look for a script's hidden numbers. With none, it takes them to exist.
    """

    def __init__(self, puzzle: Puzzle, answer: Answer, search_seconds: float = 10) -> None:
        self.search_seconds = search_seconds
        self.puzzle = puzzle
        self.answer = answer
        self.board = puzzle.board
        self.digit_set = puzzle.cell_digits
        self._digits = dict(zip(self.board.cells, puzzle.seen_in(answer.digits), strict=True))

    def digit(self, cell: Cell) -> int | None:
        """The digit written in the cell, or None for a blank. Of a Schrödinger cell, it is the lower one."""
        return self._digits[cell]

    def digits(self, cell: Cell) -> tuple[int, ...]:
        """All that is written in the cell: no digit, one, or the two of a Schrödinger cell."""
        first, second = self._digits[cell], self.answer.seconds.get(cell) if self.puzzle.has_second_digits else None
        return () if first is None else (first,) if second is None else (first, second)

    def is_settled(self, cell: Cell) -> bool:
        """Whether the cell has all the digits that it will get."""
        is_open = self.puzzle.has_second_digits and self.mark(SCHRODINGER, cell) == UNDECIDED
        return self._digits[cell] is not None and not is_open

    def value(self, cell: Cell) -> int | None:
        """What the cell counts as in sums and comparisons, or None while that is open.

        The grid that a check is given follows the puzzle's `def value`. Where that divides, this may be a `Fraction`.
        """
        return self._digits[cell]

    @property
    def has_values(self) -> bool:
        """Whether a cell may count as something other than its digit."""
        return type(self).value is not Grid.value

    def values(self, cells: Iterable[Cell]) -> list[int] | None:
        """The values of the cells, or None while any of them is blank."""
        values = [self.value(cell) for cell in cells]
        return None if None in values else [value for value in values if value is not None]

    def mark(self, layer: str, cell: Cell) -> str:
        """The cell's mark in a layer of the answer; undecided if the answer lacks the layer."""
        marks = self.answer.layers.get(layer)
        return marks[cell.row - 1][cell.col - 1] if marks else UNDECIDED

    def marks(self, layer: str) -> dict[Cell, str]:
        return {cell: self.mark(layer, cell) for cell in self.board.cells}

    @cached_property
    def has_drawn_regions(self) -> bool:
        """Whether it is the solver, and not the setter, who draws the regions."""
        return any(layer.name == REGIONS for layer in self.puzzle.layers)

    @cached_property
    def regions(self) -> dict[str, tuple[Cell, ...]]:
        """Each region's cells by name: the setter's, numbered in reading order, or the solver's as far as drawn."""
        fixed = sorted(region.cells for region in self.puzzle.constraints_of("region"))
        if fixed and not self.has_drawn_regions:
            return {str(number): cells for number, cells in enumerate(fixed, 1)}
        drawn: dict[str, list[Cell]] = {}
        for cell in self.board.cells:
            if (mark := self.mark(REGIONS, cell)) not in (OFF, UNDECIDED):
                drawn.setdefault(mark, []).append(cell)
        return {name: tuple(cells) for name, cells in drawn.items()}

    def region(self, cell: Cell) -> str | None:
        """The name of the cell's region, or None if it has none yet."""
        return self._region_of.get(cell)

    @cached_property
    def _region_of(self) -> dict[Cell, str]:
        return {cell: name for name, cells in self.regions.items() for cell in cells}
