"""Shields, stated to the solver."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from padcheck.extend import DIRECTIONS, ORTHOGONAL, Cell, Constraint, Direction

if TYPE_CHECKING:
    from padcheck.extend import Lit, Model


def arrow(model: Model, clue: Constraint) -> None:
    cell, direction = clue.cells[0], DIRECTIONS[clue["direction"]]
    passed = model.TRUE
    for target in model.board.ray(cell, direction):
        shielded = model.shared(_is_shielded, target)
        if (targeted := model.all_of([passed, shielded])) != model.FALSE:
            _measure(model, cell, target, (-direction[0], -direction[1]), targeted)
        passed = model.all_of([passed, -shielded])
    model.require(-passed)


def cage(model: Model, clue: Constraint) -> None:
    for first, second in pairwise(clue.cells):
        model.require(model.same_region(first, second))
        model.require(_same_parity(model, first, second))


def _measure(model: Model, cell: Cell, target: Cell, back: Direction, targeted: Lit) -> None:
    own, other = model.value(cell), model.value(target)
    for digit in own.domain:
        for target_digit in other.domain:
            if target_digit > digit:
                fits = model.shared(_reaches_exactly, target, back, target_digit - digit)
            elif target_digit < digit:
                fits = model.shared(_has_marks, target, digit - target_digit)
            else:
                fits = model.FALSE
            model.require(-own.eq(digit), -other.eq(target_digit), fits, when=targeted)


def _same_parity(model: Model, *cells: Cell) -> Lit:
    odd = [digit.where(lambda number: number % 2) for digit in model.digits(cells)]
    return model.any_of([model.all_of(odd), -model.any_of(odd)])


def _is_shielded(model: Model, cell: Cell) -> Lit:
    neighbours = model.board.neighbours(cell)
    return _same_parity(model, cell, *neighbours) if len(neighbours) == len(ORTHOGONAL) else model.FALSE


def _line_from(model: Model, cell: Cell, direction: Direction) -> tuple[Cell, ...]:
    return cell, *model.board.ray(cell, direction)


def _reaches_exactly(model: Model, cell: Cell, direction: Direction, count: int) -> Lit:
    """Whether just so many cells in a row beyond this one lie in its region."""
    line = model.shared(_line_from, cell, direction)
    if not 0 <= count < len(line):
        return model.FALSE
    joined = [model.same_region(*pair) for pair in pairwise(line[: count + 2])]
    return model.all_of([*joined[:count], *(-lit for lit in joined[count:])])


def _has_marks(model: Model, target: Cell, count: int) -> Lit:
    """A literal that can hold only if at least so many of the target's neighbours can be marked."""
    markable = [model.shared(_can_be_marked, target.step(step), step) for step in ORTHOGONAL]
    enough = model.flag()
    model.count(markable, ">=", count, when=enough)
    return enough


def _can_be_marked(model: Model, cell: Cell, away: Direction) -> Lit:
    value = model.value(cell)
    return model.any_of(
        model.all_of([value.eq(count), model.shared(_reaches_exactly, cell, away, count)]) for count in value.domain
    )
