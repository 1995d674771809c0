"""Rules on lines that compare digits."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations, pairwise
from typing import TYPE_CHECKING

from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.verifier.rules.checking import (
    Violations,
    broken_pairs,
    filled,
    filled_pairs,
    joined,
    named,
    options,
    repeats,
    unequal_digits,
    wrong_target,
)
from padcheck.verifier.rules.encoding import numbers_of, relate
from padcheck.verifier.rules.shapes import entropy_groups, line_steps, mirrored_pairs

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model


def _filled_places(grid: Grid, line: tuple[Cell, ...]) -> list[tuple[int, Cell, int]]:
    return [(place, cell, value) for place, cell in enumerate(line) if (value := grid.value(cell)) is not None]


def check_thermometer(grid: Grid, clue: Constraint) -> Violations:
    for (start, first, a), (end, second, b) in pairwise(_filled_places(grid, clue.cells)):
        if b - a < end - start:
            message = f"the thermometer goes from {a} at {first} to {b} at {second}, not to {a + end - start} or more"
            yield clue.violation("not_rising", (first, second), message)


def encode_thermometer(model: Model, clue: Constraint) -> None:
    for lower, higher in pairwise(model.values(clue.cells)):
        model.linear([lower], "<", higher)


def check_slow_thermometer(grid: Grid, clue: Constraint) -> Violations:
    for (first, a), (second, b) in pairwise(filled(grid, clue.cells)):
        if b < a:
            message = f"the thermometer falls from {a} at {first} to {b} at {second}"
            yield clue.violation("falling", (first, second), message)


def encode_slow_thermometer(model: Model, clue: Constraint) -> None:
    for lower, higher in pairwise(model.values(clue.cells)):
        model.linear([lower], "<=", higher)


def _no_ends_fit(grid: Grid, clue: Constraint, code: str, fit: Callable[[int, int, list[int]], bool]) -> Violations:
    """For a line with a blank end: no digit there would give low and high ends that fit the inner values."""
    first, *inner, last = clue.cells
    values = [value for _, value in filled(grid, inner)]
    ends = ((a, b) for a in options(grid, first) for b in options(grid, last))
    if values and not any(fit(min(pair), max(pair), values) for pair in ends):
        message = f"no digits at the ends {first} and {last} can now fit {listed(values)} on their line"
        yield clue.violation(code, clue.cells, message)


def check_between(grid: Grid, clue: Constraint) -> Violations:
    first, *inner, last = clue.cells
    ends = grid.values((first, last))
    if ends is None:
        yield from _no_ends_fit(grid, clue, "not_between", lambda low, high, on: low < min(on) and max(on) < high)
        return
    for cell, value in filled(grid, inner):
        if not min(ends) < value < max(ends):
            message = f"{value} at {cell} is not between {ends[0]} at {first} and {ends[1]} at {last}"
            yield clue.violation("not_between", (first, cell, last), message)


def encode_between(model: Model, clue: Constraint) -> None:
    first, *inner, last = model.values(clue.cells)
    rising = model.flag()
    for var in inner:
        for low, high, when in ((first, last, rising), (last, first, -rising)):
            model.linear([low], "<", var, when=when)
            model.linear([var], "<", high, when=when)


def check_lockout(grid: Grid, clue: Constraint) -> Violations:
    def fit(low: int, high: int, values: list[int]) -> bool:
        return high - low >= clue["difference"] and not any(low <= value <= high for value in values)

    first, *inner, last = clue.cells
    ends = grid.values((first, last))
    if ends is None:
        yield from _no_ends_fit(grid, clue, "locked_out", fit)
        return
    yield from _too_close(grid, clue, [(first, last)])
    for cell, value in filled(grid, inner):
        if min(ends) <= value <= max(ends):
            message = f"{value} at {cell} is in the range from {ends[0]} at {first} to {ends[1]} at {last}"
            yield clue.violation("locked_out", (first, cell, last), message)


def check_renban(grid: Grid, clue: Constraint) -> Violations:
    values = sorted(value for _, value in filled(grid, clue.cells))
    yield from repeats(grid, clue, clue.cells, "on a renban line")
    if values and values[-1] - values[0] >= len(clue.cells):
        message = f"{listed(values)} on {named(clue.cells)} are not within a run of {len(clue.cells)} digits"
        yield clue.violation("not_a_run", clue.cells, message)


def encode_renban(model: Model, clue: Constraint) -> None:
    values = model.values(clue.cells)
    numbers, length = numbers_of(values), len(values)
    lowest = model.variable(start for start in numbers if start + length - 1 in numbers)
    model.distinct(model.digits(clue.cells))
    for number in numbers:
        # A number is on the line just if the run covers it.
        is_used = model.any_of([var.eq(number) for var in values])
        covering = [lit for start, lit in lowest.literals.items() if start <= number < start + length]
        model.require(*covering, when=is_used)
        for lit in covering:
            model.require(is_used, when=lit)
    for start, lit in lowest.literals.items():
        if not set(numbers).issuperset(range(start, start + length)):
            model.require(-lit)


def _too_close(grid: Grid, clue: Constraint, pairs: list[tuple[Cell, Cell]]) -> Violations:
    least = clue["difference"]

    def fault(a: int, b: int) -> str | None:
        return None if abs(a - b) >= least else f"differ by {abs(a - b)}, not by {least} or more"

    return broken_pairs(grid, clue, pairs, "too_close", fault)


def check_whisper(grid: Grid, clue: Constraint) -> Violations:
    return _too_close(grid, clue, line_steps(clue))


def _far_apart(least: int, a: int, b: int) -> bool:
    return a >= b + least or b >= a + least


def encode_whisper(model: Model, clue: Constraint) -> None:
    relate(model, line_steps(clue), _far_apart, clue["difference"])


def check_palindrome(grid: Grid, clue: Constraint) -> Violations:
    return unequal_digits(grid, clue, mirrored_pairs(clue.cells))


def encode_palindrome(model: Model, clue: Constraint) -> None:
    for pair in mirrored_pairs(clue.cells):
        model.equal(*model.digits(pair))


def _out_of_turn(grid: Grid, clue: Constraint, period: int, group_of: Callable[[int], object], noun: str) -> Violations:
    """Any `period` cells in a row are of different groups, so a group comes back every `period` cells, gaps or not."""
    line = clue.cells
    if clue["closed"] and len(line) > period:
        line += line[: period - 1]
    places = _filled_places(grid, line)
    faults = {}
    for index, (end, second, b) in enumerate(places):
        for start, first, a in places[max(0, index - period + 1) : index]:
            alike = (end - start) % period == 0
            if (group_of(a) == group_of(b)) != alike:
                faults[first, second] = f"{a} at {first} and {b} at {second} should {'' if alike else 'not '}"
    for cells, start_of_message in faults.items():
        yield clue.violation("out_of_turn", cells, f"{start_of_message}have the same {noun}")


def check_entropic(grid: Grid, clue: Constraint) -> Violations:
    groups = entropy_groups(clue, grid.digit_set)
    group_of = {digit: group for group in groups for digit in group}
    strays = {cell: value for cell, value in filled(grid, clue.cells) if value not in group_of}
    for cell, value in strays.items():
        yield clue.violation("no_group", [cell], f"{value} at {cell} is in none of the line's groups")
    yield from _out_of_turn(grid, clue, len(groups), lambda value: group_of.get(value, value), "group of digits")


def _take_turns(model: Model, clue: Constraint, period: int, group_of: Callable[[int], int]) -> None:
    groups = [model.apply(group_of, var) for var in model.values(clue.cells)]
    width = min(period, len(groups))
    for start in range(len(groups) if clue["closed"] else len(groups) - width + 1):
        model.distinct(groups[(start + offset) % len(groups)] for offset in range(width))


def encode_entropic(model: Model, clue: Constraint) -> None:
    groups = entropy_groups(clue, model.digit_set)
    number_of = {digit: number for number, group in enumerate(groups) for digit in group}
    for var in model.values(clue.cells):
        model.restrict(var, lambda value: value in number_of)
    _take_turns(model, clue, len(groups), lambda value: number_of.get(value, 0))


def check_modular(grid: Grid, clue: Constraint) -> Violations:
    modulus = clue["modulus"]
    return _out_of_turn(grid, clue, modulus, lambda value: value % modulus, f"remainder when divided by {modulus}")


def encode_modular(model: Model, clue: Constraint) -> None:
    _take_turns(model, clue, clue["modulus"], lambda value: value % clue["modulus"])


def check_parity(grid: Grid, clue: Constraint) -> Violations:
    return _out_of_turn(grid, clue, 2, lambda value: value % 2, "parity")


def encode_parity(model: Model, clue: Constraint) -> None:
    relate(model, line_steps(clue), lambda a, b: (a + b) % 2 == 1)


def check_sequence(grid: Grid, clue: Constraint) -> Violations:
    places = _filled_places(grid, clue.cells)
    steps = {divmod(b - a, end - start) for (start, _, a), (end, _, b) in pairwise(places)}
    if len(steps) > 1 or any(left_over for _, left_over in steps):
        found = listed(f"{value} at {cell}" for _, cell, value in places)
        yield clue.violation("uneven_steps", clue.cells, f"{found} do not change by one step all along the line")


def check_same_difference(grid: Grid, clue: Constraint) -> Violations:
    pair_with = {abs(a - b): (first, second) for first, second, a, b in filled_pairs(grid, line_steps(clue))}
    if len(pair_with) > 1:
        found = listed(f"by {difference} at {joined(pair, '-')}" for difference, pair in pair_with.items())
        yield clue.violation("unequal_differences", clue.cells, f"neighbours on one line differ {found}")


def check_nabner(grid: Grid, clue: Constraint) -> Violations:
    def fault(a: int, b: int) -> str | None:
        return "are consecutive, on one nabner line" if abs(a - b) == 1 else None

    yield from repeats(grid, clue, clue.cells, "on a nabner line")
    yield from broken_pairs(grid, clue, combinations(clue.cells, 2), "consecutive", fault)


def check_index_line(grid: Grid, clue: Constraint) -> Violations:
    for place, cell in enumerate(clue.cells, 1):
        yield from wrong_target(grid, clue, cell, clue.cells, place)


RULES = {
    "thermometer": (check_thermometer, encode_thermometer),
    "slow_thermometer": (check_slow_thermometer, encode_slow_thermometer),
    "between": (check_between, encode_between),
    "lockout": (check_lockout, None),
    "renban": (check_renban, encode_renban),
    "whisper": (check_whisper, encode_whisper),
    "palindrome": (check_palindrome, encode_palindrome),
    "entropic": (check_entropic, encode_entropic),
    "modular": (check_modular, encode_modular),
    "parity": (check_parity, encode_parity),
    "sequence": (check_sequence, None),
    "same_difference": (check_same_difference, None),
    "nabner": (check_nabner, None),
    "index_line": (check_index_line, None),
}
