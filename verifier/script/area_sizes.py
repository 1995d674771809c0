"""Finds, in a sum, the count of an area's cells: of a flood, or of one cell's part of a division."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from padcheck.schemas.puzzle.geometry import Board, around, place_of
from padcheck.verifier.script.terms import Term

_FEWEST_PARTS = 8


class Area(NamedTuple):
    """All its members that may or may not be there, by place. Each is joined to one of `starts` through members."""

    name: object
    weight: int
    members: dict[int, Term]
    starts: frozenset[int]
    before: Sequence[Sequence[int]]


def areas_counted(board: Board, weighted: Sequence[tuple[int, Term]]) -> Iterator[Area]:
    found: dict[tuple[object, int], dict[int, Term]] = {}
    for weight, part in weighted if len(weighted) >= _FEWEST_PARTS else ():
        if part.op == "flooded":
            found.setdefault((part.args[0], weight), {})[part.data] = part
        elif part.op == "leaf" and part.data[0] == "same":
            _, layer, first, second = part.data
            for own, other in ((first, second), (second, first)):
                found.setdefault(((layer, place_of(board, own)), weight), {})[place_of(board, other)] = part
    for (name, weight), members in found.items():
        if isinstance(name, Term):
            area = _of_flood(name, weight, members)
            if area:
                yield area
        elif isinstance(name, tuple) and len(members) == len(board.cells) - 1:
            neighbours = around(board, "orthogonal")
            yield Area(name, weight, members, frozenset(neighbours[name[1]]), neighbours)


def _of_flood(flood: Term, weight: int, members: dict[int, Term]) -> Area | None:
    seeds = flood.args[: len(flood.args) - len(flood.data)]
    before: list[list[int]] = [[] for _ in seeds]
    for start, end in flood.data:
        before[end].append(start)
    starts = {place for place, seed in enumerate(seeds) if isinstance(seed, Term)}
    starts.update(end for start, end in flood.data if seeds[start] is True)
    is_whole = members.keys() >= starts.union(end for _, end in flood.data)
    return Area(flood, weight, members, frozenset(starts), before) if is_whole else None
