"""What checks have in common. Each helper is silent about whatever the blank cells could still put right."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.constraint import Constraint, Violation
from padcheck.schemas.puzzle.geometry import Cell, cell_names
from padcheck.schemas.puzzle.grid import Grid

Violations = Iterator[Violation]


class Span(NamedTuple):
    """The least and the most that a sum or a count can come to, once the blanks are filled."""

    least: int
    most: int

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"between {self.least} and {self.most}"

    def allows(self, number: int) -> bool:
        return self.least <= number <= self.most

    def meets(self, other: "Span") -> bool:
        return self.least <= other.most and other.least <= self.most


def named(cells: Iterable[Cell]) -> str:
    """'r1c1, r1c2 and r1c3'."""
    return listed(cell_names(cells))


def joined(cells: Iterable[Cell], sign: str) -> str:
    """'r1c1+r1c2'."""
    return sign.join(cell_names(cells)) or "no cell"


def cells_in(groups: Iterable[Iterable[Cell]]) -> Iterable[Cell]:
    return dict.fromkeys(cell for group in groups for cell in group)


def filled(grid: Grid, cells: Iterable[Cell]) -> list[tuple[Cell, int]]:
    """The cells that are not blank, with their values."""
    return [(cell, value) for cell in cells if (value := grid.value(cell)) is not None]


def filled_pairs(grid: Grid, pairs: Iterable[tuple[Cell, Cell]]) -> Iterator[tuple[Cell, Cell, int, int]]:
    """The pairs without a blank, with their values."""
    value = grid.value
    for first, second in pairs:
        if (a := value(first)) is not None and (b := value(second)) is not None:
            yield first, second, a, b


def options(grid: Grid, cell: Cell) -> Sequence[int]:
    """The cell's value, or all that it could still have."""
    value = grid.value(cell)
    if value is not None:
        return (value,)
    # A cell that is meant to stay empty adds nothing to a sum.
    return (0, *grid.digit_set) if grid.puzzle.empty_cells else grid.digit_set


def sum_span(grid: Grid, cells: Iterable[Cell]) -> Span:
    least = most = 0
    for cell in cells:
        value = grid.value(cell)
        least += min(options(grid, cell)) if value is None else value
        most += max(options(grid, cell)) if value is None else value
    return Span(least, most)


def count_span(grid: Grid, cells: Iterable[Cell], digit: int) -> Span:
    digits = [grid.digit(cell) for cell in cells]
    return Span(digits.count(digit), digits.count(digit) + digits.count(None))


def settled_regions(grid: Grid) -> dict[str, tuple[Cell, ...]]:
    """The regions that can gain no more cells, so that each cell's place in them is known."""
    if not grid.has_drawn_regions:
        return grid.regions
    return {name: cells for name, cells in grid.regions.items() if len(cells) == len(grid.digit_set)}


def repeats(grid: Grid, clue: Constraint, cells: Sequence[Cell], where: str) -> Violations:
    digits = list(map(grid.digit, cells))
    if len(set(digits)) == len(digits):
        return
    holders: dict[int | None, list[Cell]] = {}
    for cell, digit in zip(cells, digits, strict=True):
        holders.setdefault(digit, []).append(cell)
    for digit, alike in holders.items():
        if digit is not None and len(alike) > 1:
            yield clue.violation("repeat", alike, f"{digit} repeats {where}, at {named(alike)}")


def check_sum(grid: Grid, clue: Constraint) -> Violations:
    span = sum_span(grid, clue.cells)
    if not span.allows(clue["sum"]):
        yield clue.violation("wrong_sum", clue.cells, f"the sum of {named(clue.cells)} is {span}, not {clue['sum']}")


def unequal_sums(grid: Grid, clue: Constraint, groups: Iterable[Sequence[Cell]]) -> Violations:
    sums = [(group, sum_span(grid, group)) for group in groups]
    if sums and max(span.least for _, span in sums) > min(span.most for _, span in sums):
        cells = cells_in(group for group, _ in sums)
        parts = listed(f"{joined(group, '+')} is {span}" for group, span in sums)
        yield clue.violation("unequal_sums", cells, f"the sums should be equal, but {parts}")


def broken_pairs(
    grid: Grid,
    clue: Constraint,
    pairs: Iterable[tuple[Cell, Cell]],
    code: str,
    fault: Callable[[int, int], str | None],
) -> Violations:
    """A violation for each pair whose values have a fault, worded to follow '3 at r1c1 and 5 at r1c2'."""
    for first, second, a, b in filled_pairs(grid, pairs):
        if words := fault(a, b):
            yield clue.violation(code, (first, second), f"{a} at {first} and {b} at {second} {words}")


def unequal_digits(grid: Grid, clue: Constraint, pairs: Iterable[tuple[Cell, Cell]]) -> Violations:
    for first, second in pairs:
        a, b = grid.digit(first), grid.digit(second)
        if a != b and a is not None and b is not None:
            yield clue.violation("mismatch", (first, second), f"{a} at {first} and {b} at {second} should be the same")


def wrong_target(grid: Grid, clue: Constraint, cell: Cell, targets: Sequence[Cell], wanted: int) -> Violations:
    """The digit in the cell names one of the targets, counted from 1, which must hold the wanted digit."""
    index = grid.digit(cell)
    if index is None:
        return
    if not 1 <= index <= len(targets):
        yield clue.violation("out_of_reach", [cell], f"{index} at {cell} is no place from 1 to {len(targets)}")
        return
    target = targets[index - 1]
    if (found := grid.digit(target)) not in (None, wanted):
        message = f"{index} at {cell} points to {target}, which holds {found}, not {wanted}"
        yield clue.violation("wrong_target", dict.fromkeys((cell, target)), message)
