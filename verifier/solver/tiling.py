"""Sudoku regions for digits that are all given, as a choice among the shapes that hold each digit once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from padcheck.schemas.geometry import Cell, around
from padcheck.verifier.solver.connectivity import Holds
from padcheck.verifier.solver.drawn import names_of_areas
from padcheck.verifier.solver.formula import FALSE, TRUE, Count, Lit

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model

Shape = int
"""Some cells, as a bit for the place of each."""

# A 9x9 grid mostly has a few thousand shapes. Beyond these limits, a literal for each two cells is quicker.
_LARGEST_REGION = 10
_MOST_SHAPES = 12_000
_MOST_STEPS = 200_000


def shapes_in(model: Model) -> list[Shape] | None:
    """All that are connected and hold each digit once. None if a digit is open, or they are too many to list."""
    domains, size = [model.digit(cell).domain for cell in model.board.cells], len(model.digit_set)
    if size > _LARGEST_REGION or any(len(domain) > 1 for domain in domains):
        return None
    holders = dict.fromkeys(domains, 0)
    for place, domain in enumerate(domains):
        holders[domain] |= 1 << place
    alike = [holders[domain] for domain in domains]
    near = [sum(1 << other for other in others) for others in around(model.board, "orthogonal")]
    shapes: list[Shape] = []
    # A shape so far, the cells of which one is to be added, those that are ruled out, and how many it lacks.
    growing = [(0, 1 << place, (1 << place) - 1, size) for place in range(len(domains))]
    for step in range(_MOST_STEPS):
        if not growing or len(shapes) > _MOST_SHAPES:
            model.formula.spend(step)
            return None if growing else shapes
        shape, fringe, barred, lacking = growing.pop()
        while fringe:
            fringe ^= (cell := fringe & -fringe)
            if lacking == 1:
                shapes.append(shape | cell)
                continue
            # The shapes with this cell are all made from here, so the rest of the loop does without it.
            barred |= cell
            place = cell.bit_length() - 1
            closed = barred | alike[place]
            if onward := (fringe | near[place]) & ~closed:
                growing.append((shape | cell, onward, closed, lacking - 1))
    return None


class Tiling:
    """Each cell lies in exactly one chosen shape. Two cells get a literal only if a rule asks about them."""

    def __init__(self, model: Model, shapes: list[Shape]) -> None:
        self._formula, cells = model.formula, model.board.cells
        covers: list[list[Lit]] = [[] for _ in cells]
        for lit, shape in zip(model.formula.flags(len(shapes)), shapes, strict=True):
            while shape:
                shape ^= 1 << (place := shape.bit_length() - 1)
                covers[place].append(lit)
        self._covers = dict(zip(cells, map(frozenset, covers), strict=True))
        self._same: dict[frozenset[Cell], Lit] = {}
        for lits in covers:
            self._exactly_one(*lits)

    def same(self, first: Cell, second: Cell) -> Lit:
        if first == second:
            return TRUE
        if (pair := frozenset((first, second))) not in self._same:
            one, other = self._covers[first], self._covers.get(second, frozenset())
            same = self._same[pair] = FALSE if one.isdisjoint(other) else self._formula.flag()
            if same != FALSE:
                self._exactly_one(-same, *one & other)
                self._exactly_one(same, *one - other)
        return self._same[pair]

    def marks(self, holds: Holds) -> dict[Cell, str]:
        chosen = set(filter(holds, frozenset().union(*self._covers.values())))
        shapes = {cell: chosen & covers for cell, covers in self._covers.items()}
        return names_of_areas(shapes, lambda first, second: shapes[first] == shapes[second])

    def _exactly_one(self, *lits: Lit) -> None:
        self._formula.add(Count(lits, 1, 1), 1 + len(lits) // 8)
