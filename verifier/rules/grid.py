"""Rules of the whole grid."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product, zip_longest
from typing import TYPE_CHECKING

from padcheck.schemas.messages.text import counted, listed, quoted
from padcheck.schemas.puzzle.answer import OFF, UNDECIDED
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell, components, lines_within
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import EMPTY, REGIONS
from padcheck.schemas.rules.conditions import is_box
from padcheck.verifier.rules.checking import Span, Violations, broken_pairs, named, repeats, settled_regions
from padcheck.verifier.rules.encoding import encode_distinct, holding, relate
from padcheck.verifier.rules.shapes import entropy_groups, pairs_apart

if TYPE_CHECKING:
    from padcheck.verifier.solver.formula import Lit, Var
    from padcheck.verifier.solver.model import Model


def check_rows(grid: Grid, clue: Constraint) -> Violations:
    for row in range(1, grid.board.rows + 1):
        yield from repeats(grid, clue, grid.board.row(row), f"in row {row}")


def encode_rows(model: Model, clue: Constraint) -> None:
    for row in range(1, model.board.rows + 1):
        model.distinct(model.digits(model.board.row(row)))


def check_columns(grid: Grid, clue: Constraint) -> Violations:
    for col in range(1, grid.board.cols + 1):
        yield from repeats(grid, clue, grid.board.column(col), f"in column {col}")


def encode_columns(model: Model, clue: Constraint) -> None:
    for col in range(1, model.board.cols + 1):
        model.distinct(model.digits(model.board.column(col)))


def check_subgrid(grid: Grid, clue: Constraint) -> Violations:
    for name, line in lines_within(clue.cells).items():
        yield from repeats(grid, clue, line, f"in {name} of the board, within one grid")


def encode_subgrid(model: Model, clue: Constraint) -> None:
    for line in lines_within(clue.cells).values():
        model.distinct(model.digits(line))


def check_region(grid: Grid, clue: Constraint) -> Violations:
    if len(set(map(grid.digit, clue.cells))) < len(clue.cells):
        yield from repeats(grid, clue, clue.cells, "in a box" if is_box(clue) else "in a region")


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


def encode_drawn_regions(model: Model, clue: Constraint) -> None:
    model.draw_regions()


def encode_deconstruction(model: Model, clue: Constraint) -> None:
    board, digits = model.board, [digit for digit in model.digit_set if digit != EMPTY]
    for line, digit in product(lines_within(board.cells).values(), digits):
        model.count(holding(model, line, digit), "<=", 1)
    placed = {box: model.flag() for box in board.blocks(clue["side"], clue["side"])}
    model.count(placed.values(), "=", clue["count"])
    covers: dict[Cell, list[Lit]] = {cell: [] for cell in board.cells}
    for box, is_placed in placed.items():
        for cell in box:
            covers[cell].append(is_placed)
        for digit in digits:
            model.count(holding(model, box, digit), "<=", 1, when=is_placed)
            if len(box) == len(digits):
                model.require(*holding(model, box, digit), when=is_placed)
    for cell, lits in covers.items():
        model.count([*lits, model.digit(cell).eq(EMPTY)], "=", 1)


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


def encode_anti_knight(model: Model, clue: Constraint) -> None:
    for pair in pairs_apart(model.board, "knight"):
        model.distinct(model.digits(pair))


def check_anti_king(grid: Grid, clue: Constraint) -> Violations:
    return _repeats_a_move_apart(grid, clue, "king")


def encode_anti_king(model: Model, clue: Constraint) -> None:
    for pair in pairs_apart(model.board, "king"):
        model.distinct(model.digits(pair))


def check_disjoint_groups(grid: Grid, clue: Constraint) -> Violations:
    for place, cells in enumerate(zip_longest(*settled_regions(grid).values()), 1):
        yield from repeats(grid, clue, [cell for cell in cells if cell], f"in place {place} of the regions")


def encode_disjoint_groups(model: Model, clue: Constraint) -> None:
    if not model.has_drawn_regions:
        for cells in zip_longest(*model.regions):
            model.distinct(model.digits(filter(None, cells)))
        return
    places = {cell: _drawn_place(model, cell) for cell in model.board.cells}
    for place, digit in product(range(1, len(model.digit_set) + 1), model.digit_set):
        holders = [model.all_of([var.eq(place), model.digit(cell).eq(digit)]) for cell, var in places.items()]
        model.count(holders, "<=", 1)


def _drawn_place(model: Model, cell: Cell) -> Var:
    """The cell's place, from 1 in reading order, in the region that the solver draws."""
    size = len(model.digit_set)
    near = [other for other in model.board.cells if abs(other.row - cell.row) + abs(other.col - cell.col) < size]
    place = model.variable(range(1, size + 1))
    model.count([model.same_region(other, cell) for other in near if other <= cell], "=", place)
    return place


def check_nonconsecutive(grid: Grid, clue: Constraint) -> Violations:
    pairs = pairs_apart(grid.board, "orthogonal")
    return broken_pairs(grid, clue, pairs, "consecutive", lambda a, b: "are consecutive" if abs(a - b) == 1 else None)


def encode_nonconsecutive(model: Model, clue: Constraint) -> None:
    relate(model, pairs_apart(model.board, "orthogonal"), lambda a, b: b not in (a - 1, a + 1))


def _shown(grid: Grid, square: Sequence[Cell]) -> str:
    digits = listed(digit for cell in square if (digit := grid.digit(cell)) is not None)
    return f"the 2x2 square at {square[0]} holds {digits or 'nothing'}"


def check_global_entropy(grid: Grid, clue: Constraint) -> Violations:
    groups = [set(group) for group in entropy_groups(clue, grid.digit_set)]
    for square in grid.board.blocks(2, 2):
        values = [grid.value(cell) for cell in square]
        missing = [group for group in groups if group.isdisjoint(values)]
        if len(missing) > values.count(None):
            lacks = listed(f"none of {listed(sorted(group), 'or')}" for group in missing)
            yield clue.violation("missing_group", square, f"{_shown(grid, square)}, so {lacks}")


def check_global_modularity(grid: Grid, clue: Constraint) -> Violations:
    modulus = clue["modulus"]
    for square in grid.board.blocks(2, 2):
        values = [grid.value(cell) for cell in square]
        remainders = {value % modulus for value in values if value is not None}
        if len(remainders) + values.count(None) < modulus:
            message = f"{_shown(grid, square)}, so only {len(remainders)} of the {modulus} remainders"
            yield clue.violation("missing_remainder", square, message)


RULES = {
    "rows": (check_rows, encode_rows),
    "columns": (check_columns, encode_columns),
    "subgrid": (check_subgrid, encode_subgrid),
    "region": (check_region, encode_distinct),
    "drawn_regions": (check_drawn_regions, encode_drawn_regions),
    "deconstruction": (None, encode_deconstruction),
    "extra_region": (check_region, encode_distinct),
    "diagonal": (check_diagonal, encode_distinct),
    "anti_diagonal": (check_anti_diagonal, None),
    "anti_knight": (check_anti_knight, encode_anti_knight),
    "anti_king": (check_anti_king, encode_anti_king),
    "disjoint_groups": (check_disjoint_groups, encode_disjoint_groups),
    "nonconsecutive": (check_nonconsecutive, encode_nonconsecutive),
    "global_entropy": (check_global_entropy, None),
    "global_modularity": (check_global_modularity, None),
}
