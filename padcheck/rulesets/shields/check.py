"""Checking an answer against Shields."""

from collections.abc import Iterator

from padcheck.extend import DIRECTIONS, ORTHOGONAL, Cell, Constraint, Direction, Grid, Violation
from padcheck.schemas.messages.text import counted, listed


def arrow(grid: Grid, clue: Constraint) -> Iterator[Violation]:
    cell, direction = clue.cells[0], DIRECTIONS[clue["direction"]]
    ray = grid.board.ray(cell, direction)
    target = next((other for other in ray if _is_shielded(grid, other) is not False), None)
    subject = f"The arrow in {cell} pointing {clue['direction']}"
    if target is None:
        yield clue.violation("no_target", (cell, *ray), f"{subject} has no shielded cell to target")
        return
    digit, target_digit = grid.value(cell), grid.value(target)
    if digit is None or target_digit is None or not _is_shielded(grid, target):
        return
    subject = f"{subject} holds {digit} and targets the {target_digit} in {target}"
    difference = abs(target_digit - digit)
    if difference == 0:
        yield clue.violation("target_equal", (cell, target), f"{subject}, but the two must differ")
    elif target_digit > digit:
        reach = _reach(grid, target, (-direction[0], -direction[1]))
        if difference not in reach:
            yield clue.violation(
                "wrong_reach",
                (cell, target),
                f"{subject}, so its region must reach {counted(difference, 'cell')} toward the arrow, "
                f"but it reaches {_span(reach)}",
            )
    else:
        markable = [target.step(step) for step in ORTHOGONAL if _can_be_marked(grid, target.step(step), step)]
        if len(markable) < difference:
            yield clue.violation(
                "too_few_marks",
                (cell, target),
                f"{subject}, so {difference} of its neighbours must be marked, "
                f"but {'only ' + listed(markable) if markable else 'none'} can be",
            )


def cage(grid: Grid, clue: Constraint) -> Iterator[Violation]:
    digits = [digit for cell in clue.cells if (digit := grid.digit(cell)) is not None]
    if len({digit % 2 for digit in digits}) > 1:
        message = f"The cage at {clue.cells[0]} holds {listed(digits)}, which mixes odd and even"
        yield clue.violation("mixed_parity", clue.cells, message)
    regions = {grid.region(cell) for cell in clue.cells} - {None}
    if len(regions) > 1:
        message = f"The cage at {clue.cells[0]} lies in {len(regions)} regions, but must lie in one"
        yield clue.violation("split_by_regions", clue.cells, message)


def _is_shielded(grid: Grid, cell: Cell) -> bool | None:
    """None while blanks leave it open."""
    neighbours = grid.board.neighbours(cell)
    digits = [grid.digit(other) for other in (cell, *neighbours)]
    if len(neighbours) < 4 or len({digit % 2 for digit in digits if digit is not None}) > 1:
        return False
    return None if None in digits else True


def _reach(grid: Grid, cell: Cell, direction: Direction) -> range:
    """How many cells in a row beyond this one can lie in its region: a single number once the regions are drawn."""
    region, ray = grid.region(cell), grid.board.ray(cell, direction)
    if region is None:
        return range(len(ray) + 1)
    least = next((count for count, other in enumerate(ray) if grid.region(other) != region), len(ray))
    most = next((count for count, other in enumerate(ray) if grid.region(other) not in (region, None)), len(ray))
    return range(least, most + 1)


def _can_be_marked(grid: Grid, neighbour: Cell, away: Direction) -> bool:
    return grid.value(neighbour) in _reach(grid, neighbour, away)


def _span(reach: range) -> str:
    return str(reach[0]) if len(reach) == 1 else f"{reach[0]} to {reach[-1]}"
