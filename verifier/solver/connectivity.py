"""What is joined to what.

Stating every way in which cells can fall apart would take too many clauses. So the solver is let loose without them,
each answer that it finds is inspected, and the cuts that it has crossed are ruled out before it goes on. Every such
clause follows from the rule, so no solution is lost.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from padcheck.verifier.solver.formula import FALSE, TRUE, Formula, Lit, Var

if TYPE_CHECKING:
    from padcheck.schemas.puzzle.geometry import Board

Around = Sequence[Sequence[int]]
"""The neighbours of each place."""
Holds = Callable[[Lit], bool]


def pieces(places: Iterable[int], around: Around) -> list[list[int]]:
    left, found = dict.fromkeys(places), []
    while left:
        piece = [left.popitem()[0]]
        for place in piece:
            for other in around[place]:
                if other in left:
                    del left[other]
                    piece.append(other)
        found.append(piece)
    return found


def rule_out_gap(formula: Formula, these: Iterable[Lit], those: Iterable[Lit], bridges: list[Lit]) -> None:
    """If one of these holds and one of those, so does a bridge."""
    sides = []
    for side in (set(these) - {FALSE}, set(those) - {FALSE}):
        sides.append(TRUE if TRUE in side else next(iter(side)) if len(side) == 1 else formula.flag())
        for lit in side - {sides[-1]}:
            formula.clause([-lit, sides[-1]])
    formula.clause([-sides[0], -sides[1], *bridges])


def require_connected(formula: Formula, members: Sequence[Lit], around: Around, when: Lit = TRUE) -> None:
    """If `when` holds, the places whose literals hold, if any, hang together."""
    possible = [place for place, member in enumerate(members) if member != FALSE]

    def inspect(holds: Holds) -> None:
        parts = pieces((place for place in possible if holds(members[place])), around) if holds(when) else []
        for part in sorted(parts, key=len)[:-1]:
            rim = {other for place in part for other in around[place]}.difference(part)
            inside = rim.union(part)
            for beyond in pieces((place for place in possible if place not in inside), around):
                if any(holds(members[place]) for place in beyond):
                    # Only that much of the rim which parts the two, so that the clause is short.
                    cut = rim.intersection(other for place in beyond for other in around[place])
                    these, those = ([members[place] for place in side] for side in (part, beyond))
                    rule_out_gap(formula, these, those, [-when, *(members[place] for place in cut)])

    formula.inspect_with(inspect, len(members))


def require_apart(formula: Formula, members: Sequence[Lit], around: Around, when: Lit = TRUE) -> None:
    """If `when` holds, the members are in two pieces or more: they fall into two sides that never touch."""
    sides = formula.flags(len(members))
    for place, others in enumerate(around):
        for other in others:
            formula.clause([-members[place], -members[other], -sides[place], sides[other]])
    for sign in (1, -1):
        on_side = (-formula.any_of([-member, -sign * side]) for member, side in zip(members, sides, strict=True))
        formula.clause([-when, *on_side])


def note_both_connected(formula: Formula, board: Board, shaded: Sequence[Lit]) -> list[Lit]:
    """What follows where the shaded cells are connected and so are the others, which a solver is slow to learn.

    No 2x2 square is chequered. Returned are the changes of shade along the border, of which there are at most two.
    """
    lit = dict(zip(board.cells, shaded, strict=True))
    for first, right_of, below, last in board.blocks(2, 2):
        square = [lit[first], -lit[right_of], -lit[below], lit[last]]
        formula.clause(square)
        formula.clause([-each for each in square])
    if board.holes or min(board.rows, board.cols) < 2:
        return []
    top, bottom, left, right = board.row(1), board.row(board.rows), board.column(1), board.column(board.cols)
    border = [lit[cell] for cell in (*top, *right[1:], *bottom[-2::-1], *left[-2::-1])]
    return [formula.any_of([-formula.any_of([a, -b]), -formula.any_of([-a, b])]) for a, b in pairwise(border)]


def flooded(formula: Formula, seeds: Sequence[Lit], steps: Sequence[tuple[int, int, Lit]]) -> list[Lit]:
    """For each place, whether steps whose literals hold lead there from a seed."""
    reached = [TRUE if seed == TRUE else formula.flag() for seed in seeds]
    entries: list[list[tuple[int, Lit]]] = [[] for _ in seeds]
    for start, end, is_open in steps:
        entries[end].append((start, -formula.any_of([-reached[start], -is_open])))
    for place, seed in enumerate(seeds):
        ways = [seed, *(way for _, way in entries[place])]
        formula.clause([-reached[place], *ways])
        for way in ways:
            formula.clause([-way, reached[place]])

    def inspect(holds: Holds) -> None:
        """Places may vouch for each other in a ring, with no way in from a seed."""
        claimed = [place for place, lit in enumerate(reached) if holds(lit)]
        onward: list[list[int]] = [[] for _ in seeds]
        linked: list[list[int]] = [[] for _ in seeds]
        for place in claimed:
            for start, way in entries[place]:
                if holds(way):
                    onward[start].append(place)
                    linked[place].append(start)
                    linked[start].append(place)
        founded = [place for place in claimed if holds(seeds[place])]
        unfounded = set(claimed).difference(founded)
        for place in founded:
            founded += (new := unfounded.intersection(onward[place]))
            unfounded -= new
        for ring in map(set, pieces(sorted(unfounded), linked)):
            ways_in = [way for place in ring for start, way in entries[place] if start not in ring]
            rule_out_gap(formula, (reached[place] for place in ring), [TRUE], [*ways_in, *(seeds[it] for it in ring)])

    formula.inspect_with(inspect, len(seeds))
    return reached


def radius(formula: Formula, members: dict[int, Lit], starts: Container[int], before: Around, most: int) -> Var:
    """At most the number of members, where each is joined to a start through members; `most` + 1 stands for more.

    It is the length of the longest way that is needed, so a bound on it tells at once how far an area can stretch.
    `before` has the places from which a step leads to each.
    """
    longest, within = formula.variable(range(most + 2)), dict[int, Lit]()
    formula.spend(2 * most * len(members))
    for length in range(most + 1):
        shorter, within = within, {}
        for place, member in members.items():
            ways = [shorter[other] for other in before[place] if other in shorter]
            if length and place in starts:
                within[place] = member
            elif ways:
                within[place] = formula.flag()
                formula.clauses += [[-within[place], member], [-within[place], *ways]]
            formula.clauses.append([-member, longest.ge(length + 1), within.get(place, FALSE)])
    return longest
