"""Rules on lines that add digits up."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell
from padcheck.schemas.grid import Grid
from padcheck.schemas.text import listed
from padcheck.verifier.rules.checking import Span, Violations, named, options, sum_span, unequal_sums
from padcheck.verifier.rules.shapes import mirrored_pairs


def _written_in_a_row(values: Iterable[int]) -> int:
    number = 0
    for value in values:
        number = number * 10 ** len(str(value)) + value
    return number


def check_arrow(grid: Grid, clue: Constraint) -> Violations:
    bulb = [options(grid, cell) for cell in clue["bulb"]]
    number = Span(_written_in_a_row(map(min, bulb)), _written_in_a_row(map(max, bulb)))
    total = sum_span(grid, clue.cells)
    if not total.meets(number):
        message = f"the sum of {named(clue.cells)} is {total}, but the number at {named(clue['bulb'])} is {number}"
        yield clue.violation("wrong_sum", clue["bulb"] + clue.cells, message)


def check_double_arrow(grid: Grid, clue: Constraint) -> Violations:
    first, *inner, last = clue.cells
    return unequal_sums(grid, clue, [(first, last), inner])


def _settled_segments(grid: Grid, clue: Constraint) -> list[list[Cell]]:
    """The segments that region borders cut from the line, but for those that an undecided cell could yet extend."""
    runs = [(region, list(cells)) for region, cells in groupby(clue.cells, grid.region)]
    if clue["closed"] and len(runs) > 1 and runs[0][0] == runs[-1][0]:
        runs[0][1][:0] = runs.pop()[1]
    undecided = {place for place, (region, _) in enumerate(runs) if region is None and grid.has_drawn_regions}
    if clue["pooled"]:
        pools: dict[str | None, list[Cell]] = {}
        for region, cells in runs:
            pools.setdefault(region, []).extend(cells)
        return [] if undecided else [cells for region, cells in pools.items() if region is not None]
    beside = {place + side for place in undecided for side in (-1, 1)}
    if clue["closed"]:
        beside = {place % len(runs) for place in beside}
    return [cells for place, (region, cells) in enumerate(runs) if region is not None and place not in beside]


def check_region_sum(grid: Grid, clue: Constraint) -> Violations:
    return unequal_sums(grid, clue, _settled_segments(grid, clue))


def check_zipper(grid: Grid, clue: Constraint) -> Violations:
    middle = [[clue.cells[len(clue.cells) // 2]]] if len(clue.cells) % 2 else []
    return unequal_sums(grid, clue, [*mirrored_pairs(clue.cells), *middle])


def _can_be_cut(line: Sequence[Sequence[int]], total: int) -> bool:
    """Whether one of each place's values can be chosen so that the line falls into segments of this sum."""
    running = {0}
    for values in line:
        if total in running:
            running.add(0)
        running = {before + value for before in running for value in values if before + value <= total}
        if not running:
            break
    return total in running


def check_sum_segments(grid: Grid, clue: Constraint) -> Violations:
    line = [options(grid, cell) for cell in clue.cells]
    starts = range(len(line) if clue["closed"] else 1)
    if not any(_can_be_cut(line[start:] + line[:start], clue["sum"]) for start in starts):
        found = " ".join(str(values[0]) if len(values) == 1 else "?" for values in line)
        message = f"the line {found} from {clue.cells[0]} cannot be cut into segments that add up to {clue['sum']}"
        yield clue.violation("no_cut", clue.cells, message)


def _ends_miss_sum(grid: Grid, clue: Constraint, numbers: Callable[[int, int], Iterable[int]]) -> Violations:
    """The inner cells must add up to one of the numbers that the two ends make."""
    first, *inner, last = clue.cells
    total = sum_span(grid, inner)
    made = sorted({number for a in options(grid, first) for b in options(grid, last) for number in numbers(a, b)})
    if not any(map(total.allows, made)):
        wanted = "no such number" if grid.values((first, last)) is None else listed(made, "or")
        message = f"the sum of {named(inner)} is {total}, but the ends {first} and {last} make {wanted}"
        yield clue.violation("wrong_sum", clue.cells, message)


def check_split_pea(grid: Grid, clue: Constraint) -> Violations:
    return _ends_miss_sum(grid, clue, lambda a, b: (10 * a + b, 10 * b + a))


def check_product_sum(grid: Grid, clue: Constraint) -> Violations:
    return _ends_miss_sum(grid, clue, lambda a, b: [a * b])


RULES = {
    "arrow": (check_arrow, None),
    "double_arrow": (check_double_arrow, None),
    "region_sum": (check_region_sum, None),
    "zipper": (check_zipper, None),
    "sum_segments": (check_sum_segments, None),
    "split_pea": (check_split_pea, None),
    "product_sum": (check_product_sum, None),
}
