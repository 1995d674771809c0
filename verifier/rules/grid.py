"""Rules of the whole grid."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from padcheck.schemas.answer import OFF, UNDECIDED
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell, components
from padcheck.schemas.grid import Grid
from padcheck.schemas.puzzle import REGIONS
from padcheck.schemas.text import counted, listed, quoted
from padcheck.verifier.rules.checking import Span, Violations, broken_pairs, named, repeats, settled_regions
from padcheck.verifier.rules.shapes import diagonals, entropy_groups, pairs_apart, squares


def check_rows(grid: Grid, clue: Constraint) -> Violations:
    for row in range(1, grid.board.rows + 1):
        yield from repeats(grid, clue, grid.board.row(row), f"in row {row}")


def check_columns(grid: Grid, clue: Constraint) -> Violations:
    for col in range(1, grid.board.cols + 1):
        yield from repeats(grid, clue, grid.board.column(col), f"in column {col}")


def check_region(grid: Grid, clue: Constraint) -> Violations:
    return repeats(grid, clue, clue.cells, "in a region")


def check_diagonal(grid: Grid, clue: Constraint) -> Violations:
    return repeats(grid, clue, clue.cells, "on a diagonal")


def check_drawn_regions(grid: Grid, clue: Constraint) -> Violations:
    size = len(grid.digit_set)
    free = [cell for cell in grid.board.cells if grid.mark(REGIONS, cell) in (OFF, UNDECIDED)]
    if free and all(grid.mark(REGIONS, cell) == OFF for cell in free):
        yield clue.violation("no_region", free, f"no region holds {named(free)}")
    for name, cells in grid.regions.items():
        region = f"region {quoted(name)}"
        # A region may yet grow into the free cells, and be joined up through them.
        parts = [part for part in components([*cells, *free]) if not set(part).isdisjoint(cells)]
        if len(parts) > 1:
            starts = named(min(set(part).intersection(cells)) for part in parts)
            yield clue.violation("disconnected", cells, f"{region} is in {len(parts)} pieces, at {starts}")
        if not Span(len(cells), sum(map(len, parts))).allows(size):
            yield clue.violation("wrong_size", cells, f"{region} has {counted(len(cells), 'cell')}, not {size}")
        yield from repeats(grid, clue, cells, f"in {region}")


def check_anti_diagonal(grid: Grid, clue: Constraint) -> Violations:
    digits = [grid.digit(cell) for cell in clue.cells]
    different = len(set(digits) - {None})
    span = Span(different, different + digits.count(None))
    if not span.allows(clue["count"]):
        message = f"the number of different digits on the diagonal from {clue.cells[0]} is {span}, not {clue['count']}"
        yield clue.violation("wrong_count", clue.cells, message)


def _repeats_a_move_apart(grid: Grid, clue: Constraint, move: str) -> Violations:
    digit = grid.digit
    for first, second in pairs_apart(grid.board, move):
        if digit(first) == digit(second):
            yield from repeats(grid, clue, (first, second), f"a {move}'s move apart")


def check_anti_knight(grid: Grid, clue: Constraint) -> Violations:
    return _repeats_a_move_apart(grid, clue, "knight")


def check_anti_king(grid: Grid, clue: Constraint) -> Violations:
    return _repeats_a_move_apart(grid, clue, "king")


def check_disjoint_groups(grid: Grid, clue: Constraint) -> Violations:
    for place, cells in enumerate(zip_longest(*settled_regions(grid).values()), 1):
        yield from repeats(grid, clue, [cell for cell in cells if cell], f"in place {place} of the regions")


def check_nonconsecutive(grid: Grid, clue: Constraint) -> Violations:
    pairs = pairs_apart(grid.board, "orthogonal")
    return broken_pairs(grid, clue, pairs, "consecutive", lambda a, b: "are consecutive" if abs(a - b) == 1 else None)


def _shown(grid: Grid, square: Sequence[Cell]) -> str:
    digits = listed(digit for cell in square if (digit := grid.digit(cell)) is not None)
    return f"the 2x2 square at {square[0]} holds {digits or 'nothing'}"


def check_global_entropy(grid: Grid, clue: Constraint) -> Violations:
    groups = [set(group) for group in entropy_groups(clue, grid.digit_set)]
    for square in squares(grid.board):
        values = [grid.value(cell) for cell in square]
        missing = [group for group in groups if group.isdisjoint(values)]
        if len(missing) > values.count(None):
            lacks = listed(f"none of {listed(sorted(group), 'or')}" for group in missing)
            yield clue.violation("missing_group", square, f"{_shown(grid, square)}, so {lacks}")


def check_global_modularity(grid: Grid, clue: Constraint) -> Violations:
    modulus = clue["modulus"]
    for square in squares(grid.board):
        values = [grid.value(cell) for cell in square]
        remainders = {value % modulus for value in values if value is not None}
        if len(remainders) + values.count(None) < modulus:
            message = f"{_shown(grid, square)}, so only {len(remainders)} of the {modulus} remainders"
            yield clue.violation("missing_remainder", square, message)


def check_anti_queen(grid: Grid, clue: Constraint) -> Violations:
    for diagonal in diagonals(grid.board):
        queens = [cell for cell in diagonal if grid.digit(cell) in clue["digits"]]
        yield from repeats(grid, clue, queens, "a queen's move apart")


def check_flatmates(grid: Grid, clue: Constraint) -> Violations:
    digit, above, below = clue["digit"], clue["above"], clue["below"]
    for cell in grid.board.cells:
        if grid.digit(cell) == digit:
            mates = ((cell.step((-1, 0)), above), (cell.step((1, 0)), below))
            if not any(flat in grid.board and grid.digit(flat) in (mate, None) for flat, mate in mates):
                message = f"{digit} at {cell} has neither {above} above it nor {below} below it"
                yield clue.violation("no_flatmate", [cell], message)


RULES = {
    "rows": (check_rows, None),
    "columns": (check_columns, None),
    "region": (check_region, None),
    "drawn_regions": (check_drawn_regions, None),
    "extra_region": (check_region, None),
    "diagonal": (check_diagonal, None),
    "anti_diagonal": (check_anti_diagonal, None),
    "anti_knight": (check_anti_knight, None),
    "anti_king": (check_anti_king, None),
    "disjoint_groups": (check_disjoint_groups, None),
    "nonconsecutive": (check_nonconsecutive, None),
    "global_entropy": (check_global_entropy, None),
    "global_modularity": (check_global_modularity, None),
    "anti_queen": (check_anti_queen, None),
    "flatmates": (check_flatmates, None),
}
