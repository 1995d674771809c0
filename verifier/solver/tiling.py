"""Sudoku regions for digits that are all given, as a choice among the shapes that hold each digit once."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from padcheck.schemas.puzzle.answer import OFF, UNDECIDED
from padcheck.schemas.puzzle.geometry import Cell, around
from padcheck.verifier.solver.connectivity import Holds
from padcheck.verifier.solver.drawn_layers import describing_areas, names_of_areas
from padcheck.verifier.solver.formula import FALSE, TRUE, Count, Lit

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model

# A 9x9 grid mostly has a few thousand shapes. Beyond these limits, a literal for each two cells is quicker.
_LARGEST_REGION = 10
_MOST_SHAPES = 12_000
_MOST_CELLS = 100


def tiling_of(model: Model) -> Tiling | None:
    """None if a digit is open, or the shapes are too many to list. Sets of cells have a bit for the place of each."""
    domains, size = [model.digit(cell).domain for cell in model.board.cells], len(model.digit_set)
    if size > _LARGEST_REGION or len(domains) > _MOST_CELLS or any(len(domain) > 1 for domain in domains):
        return None
    holders = dict.fromkeys(domains, 0)
    for place, domain in enumerate(domains):
        holders[domain] |= 1 << place
    near = [sum(1 << other for other in others) for others in around(model.board, "orthogonal")]
    covers: list[list[Lit]] = [[] for _ in domains]
    facts = [(near[place], ~holders[domain], covers[place]) for place, domain in enumerate(domains)]
    first = model.formula.last_flag + 1

    def grow(fringe: int, allowed: int, lacking: int, lit: Lit) -> Lit:
        """Gives literals, from this one on, to the shapes that go on with a cell of the fringe. Returns the next."""
        while fringe and lit - first <= _MOST_SHAPES:
            place = fringe.bit_length() - 1
            # The shapes with this cell are all made here, so the rest of the loop does without it.
            fringe ^= (cell := 1 << place)
            allowed ^= cell
            neighbours, unlike, cover = facts[place]
            if lacking == 1:
                cover.append(lit)
                lit += 1
            elif onward := (fringe | neighbours) & (left := allowed & unlike):
                start, lit = lit, grow(onward, left, lacking - 1, lit)
                if lit > start:
                    cover += range(start, lit)
        return lit

    # Every shape has one cell of each digit, so it is grown from that of the first.
    lit, board = first, (1 << len(domains)) - 1
    for place, domain in enumerate(domains):
        if domain == domains[0]:
            model.formula.spend(len(domains))
            lit = grow(1 << place, board, size, lit)
    return Tiling(model, covers, model.formula.flags(lit - first)) if lit - first <= _MOST_SHAPES else None


class Tiling:
    """Each cell lies in exactly one of the shapes that cover it. Two cells get a literal only if a rule asks."""

    def __init__(self, model: Model, covers: list[list[Lit]], shapes: range) -> None:
        self._formula, self._shapes = model.formula, shapes
        self._covers = dict(zip(model.board.cells, map(frozenset, covers), strict=True))
        self._same: dict[frozenset[Cell], Lit] = {}
        self._size = len(model.digit_set)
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
        chosen = set(filter(holds, self._shapes))
        shapes = {cell: chosen & covers for cell, covers in self._covers.items()}
        return names_of_areas(shapes, lambda first, second: shapes[first] == shapes[second])

    def describing(self, marks: Mapping[Cell, str]) -> list[Lit]:
        areas: dict[str, list[frozenset[Lit]]] = {}
        for cell, mark in marks.items():
            areas.setdefault(mark, []).append(self._covers[cell])
        if OFF in areas or UNDECIDED in areas or any(len(covers) != self._size for covers in areas.values()):
            return describing_areas(self.same, marks)
        return [min(frozenset.intersection(*covers), default=FALSE) for covers in areas.values()]

    def _exactly_one(self, *lits: Lit) -> None:
        self._formula.add(Count(lits, 1, 1), 1 + len(lits) // 8)
