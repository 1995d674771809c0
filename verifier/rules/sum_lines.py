"""Rules on lines that add digits up."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, groupby, pairwise
from typing import TYPE_CHECKING

from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.verifier.rules.checking import Span, Violations, named, options, sum_span, unequal_sums
from padcheck.verifier.rules.encoding import largest_sum, same_sum
from padcheck.verifier.rules.shapes import mirrored_pairs

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model

_MOST_RUNNING_SUMS = 100
"""A line with so many blanks that a segment could have come to more sums than this is too open to judge."""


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


def encode_arrow(model: Model, clue: Constraint) -> None:
    shaft = model.values(clue.cells)
    # All numbers that the arrow cannot reach count as one, which keeps a pill's tables small.
    too_large = largest_sum(shaft) + 1
    number, *more = model.values(clue["bulb"])
    for var in more:
        number = model.apply(lambda left, right: min(int(f"{left}{right}"), too_large), number, var)
    model.linear(shaft, "=", number)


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


def _fixed_segments(model: Model, clue: Constraint) -> list[list[Cell]]:
    segments = []
    for region in map(set, model.regions):
        visits = [list(cells) for inside, cells in groupby(clue.cells, region.__contains__) if inside]
        if clue["closed"] and len(visits) > 1 and region.issuperset((clue.cells[0], clue.cells[-1])):
            visits[0] += visits.pop()
        segments += [list(chain(*visits))] if visits and clue["pooled"] else visits
    return segments


def _encode_drawn_segments(model: Model, clue: Constraint) -> None:
    """A running sum starts afresh after each border, and has reached one and the same total before it."""
    line, values = clue.cells, model.values(clue.cells)
    most = largest_sum(values)
    if len(set(line)) == len(line):
        # No digit repeats in a region.
        most = min(most, sum(model.digit_set))
    sums = range(most + 1)
    total = model.variable(sums)
    if clue["pooled"]:
        for cell in set(line):
            pool = [model.masked(model.value(other), model.same_region(cell, other)) for other in line]
            model.linear(pool, "=", total)
        return
    joins = [model.same_region(*pair) for pair in pairwise(line)]
    # A loop that no border cuts is taken as open, or its running sum would never start.
    joins.append(
        model.all_of([model.same_region(line[-1], line[0]), -model.all_of(joins)]) if clue["closed"] else model.FALSE
    )
    running = [model.variable(sums) for _ in line]
    for place, var in enumerate(values):
        model.linear([model.masked(running[place - 1], joins[place - 1]), var], "=", running[place])
        model.equal(running[place], total, when=-joins[place])


def encode_region_sum(model: Model, clue: Constraint) -> None:
    if model.has_drawn_regions:
        _encode_drawn_segments(model, clue)
    else:
        same_sum(model, _fixed_segments(model, clue))


def check_zipper(grid: Grid, clue: Constraint) -> Violations:
    middle = [[clue.cells[len(clue.cells) // 2]]] if len(clue.cells) % 2 else []
    return unequal_sums(grid, clue, [*mirrored_pairs(clue.cells), *middle])


def encode_zipper(model: Model, clue: Constraint) -> None:
    line = clue.cells
    halfway = len(line) // 2
    same_sum(model, [*mirrored_pairs(line), line[halfway : halfway + 1]] if len(line) % 2 else mirrored_pairs(line))


def _can_be_cut(line: Sequence[Sequence[int]], total: int) -> bool:
    """Whether one of each place's values can be chosen so that the line falls into segments of this sum."""
    running = {0}
    for values in line:
        if total in running:
            running.add(0)
        running = {before + value for before in running for value in values if before + value <= total}
        if not running or len(running) > _MOST_RUNNING_SUMS:
            return bool(running)
    return total in running


def check_sum_segments(grid: Grid, clue: Constraint) -> Violations:
    line = [options(grid, cell) for cell in clue.cells]
    starts = range(len(line) if clue["closed"] else 1)
    if not any(_can_be_cut(line[start:] + line[:start], clue["sum"]) for start in starts):
        found = " ".join(str(values[0]) if len(values) == 1 else "?" for values in line)
        message = f"the line {found} from {clue.cells[0]} cannot be cut into segments that add up to {clue['sum']}"
        yield clue.violation("no_cut", clue.cells, message)


def encode_sum_segments(model: Model, clue: Constraint) -> None:
    total, values = clue["sum"], model.values(clue.cells)
    # What an unfinished segment has come to before each cell, and after the last.
    unfinished = range(min(total, largest_sum(values) + 1))
    start = model.variable(unfinished if clue["closed"] else [0])
    carried = [start, *(model.variable(unfinished) for _ in values[1:]), start]
    for var, (before, after) in zip(values, pairwise(carried), strict=True):
        steps = ((so_far, value) for so_far in before.domain for value in var.domain if so_far + value <= total)
        model.table([before, var, after], ((so_far, value, (so_far + value) % total) for so_far, value in steps))
    # There is at least one segment. Stating the whole line's sum also lets the solver weigh it against rows and boxes.
    segments = model.variable(range(1, largest_sum(values) // total + 1))
    model.linear([*values, (-total, segments)], "=", 0)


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
    "arrow": (check_arrow, encode_arrow),
    "region_sum": (check_region_sum, encode_region_sum),
    "zipper": (check_zipper, encode_zipper),
    "sum_segments": (check_sum_segments, encode_sum_segments),
    "split_pea": (check_split_pea, None),
    "product_sum": (check_product_sum, None),
}
