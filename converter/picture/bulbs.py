"""Thermometers and arrows: strands that grow from a bulb, and the branches that grow from those."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from padcheck.converter.picture.figures import Symbol
from padcheck.converter.picture.lines import Strand, steps
from padcheck.converter.picture.places import Path, merged
from padcheck.converter.picture.visible_parts import Stroke, painted
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import Cell

Circles = Mapping[Cell, list[Symbol]]
CircleCounts = Counter[tuple[str, float]]

_LONGEST_BRANCH = 400


class Branch(NamedTuple):
    """The way from a cell of the bulb to the end of a strand, whose own cells begin at `fork`."""

    bulb: Mark
    path: Path
    stroke: Stroke
    fork: int = 0


class FromBulbs(NamedTuple):
    marks: list[Mark]
    bulbs: set[Mark]
    rest: list[Strand]


def read_arrows(strands: list[Strand], circles: Circles) -> FromBulbs:
    headed = [strand for strand in strands if strand.stroke.headed]
    if not headed:
        return FromBulbs([], set(), strands)
    bulbs = {cell: _likeliest_bulb(symbols) for cell, symbols in circles.items()}
    roots = [Branch(bulbs[s.path[0]], s.path, s.stroke) for s in headed if s.path[0] in bulbs]
    loose = [strand for strand in headed if strand.path[0] not in bulbs]
    # A stem that forks may be a plain line, with the heads on its branches.
    looks = {_look(strand.stroke) for strand in headed}
    stems = [strand for strand in strands if not strand.stroke.headed and _look(strand.stroke) in looks]
    turned = [*stems, *(stem.reversed() for stem in stems)]
    roots += [Branch(bulbs[s.path[0]], s.path, s.stroke) for s in turned if s.path[0] in bulbs]
    branches, taken = _grow(roots, loose + [stem for stem in turned if stem.path[0] not in bulbs])
    tips = [branch for branch in branches if branch.stroke.headed]
    on_the_way = {(step, _look(branch.stroke)) for branch in (tips if stems else ()) for step in steps(branch.path)}
    marks = [_arrow(bulb.cells, [b.path for b in own], own, bulb) for bulb, own in _by_bulb(tips).items()]
    marks += [
        _arrow((), [strand.path], [strand], None) for strand in dict.fromkeys(loose) if strand.stroke not in taken
    ]
    spent = {stem for stem in stems if all((step, _look(stem.stroke)) in on_the_way for step in steps(stem.path))}
    rest = [strand for strand in strands if not strand.stroke.headed and strand not in spent]
    return FromBulbs(marks, {branch.bulb for branch in tips}, rest)


def _look(stroke: Stroke) -> tuple[str, int]:
    return stroke.colour.name, round(stroke.width * 16)


def _likeliest_bulb(symbols: list[Symbol]) -> Mark:
    return max((symbol.mark for symbol in symbols), key=lambda mark: (mark.hollow, len(mark.cells), mark.size))


def _arrow(bulb: Path, paths: Iterable[Path], parts: list[Branch] | list[Strand], circle: Mark | None) -> Mark:
    shafts = tuple(dict.fromkeys(filter(None, (_after(bulb, path) for path in paths))))
    stroke = parts[0].stroke
    bounds = merged(*(part.stroke.bounds for part in parts), *([circle.bounds] if circle else []))
    cells = tuple(dict.fromkeys(chain(bulb, *shafts)))
    mark = painted("arrow", cells, stroke.colour, bounds, paths=shafts, bulb=bulb, size=stroke.width)
    mark.dashed = stroke.dashed
    return mark


def _after(bulb: Path, path: Path) -> Path:
    return path[next((index for index, cell in enumerate(path) if cell not in bulb), len(path)) :]


def read_thermometers(strands: list[Strand], circles: Circles, counts: CircleCounts) -> FromBulbs:
    """Among strands that look alike. A strand with such a circle at both ends is no thermometer."""
    if not circles:
        return FromBulbs([], set(), strands)
    look = strands[0].stroke
    bulbs = {
        cell: symbol.mark
        for strand in strands
        for cell in strand.path
        for symbol in circles.get(cell, ())
        if not symbol.mark.hollow
        and len(symbol.mark.cells) == 1
        and symbol.mark.size > look.width * 1.2
        and symbol.colour.resembles(look.colour)
    }
    if not bulbs:
        return FromBulbs([], set(), strands)
    for strand in strands:
        # Of two unequal circles, the smaller marks an odd digit at the tip.
        ends = sorted({strand.path[0], strand.path[-1]} & bulbs.keys(), key=lambda cell: bulbs[cell].size)
        if ends and bulbs[ends[0]].size < bulbs[ends[-1]].size - 0.1:
            del bulbs[ends[0]]
    between = [strand for strand in strands if strand.path[0] in bulbs and strand.path[-1] in bulbs]
    ways = [way for strand in strands for way in (strand, strand.reversed()) if way.path[-1] not in bulbs]
    roots = [Branch(bulbs[way.path[0]], way.path, way.stroke) for way in ways if way.path[0] in bulbs]
    loose = [way for way in ways if way.path[0] not in bulbs]
    roots += _from_middles(loose, bulbs)
    branches, taken = _grow(roots, loose)
    if any(way.stroke not in taken for way in loose):
        # This look is also that of plain lines, so one that only crosses a thermometer is no branch of it.
        branches, taken = _grow(roots, loose, anywhere=False)
    by_bulb = _by_bulb(branches)
    rest = [strand for strand in strands if strand.stroke not in taken]
    if len(between) >= len(by_bulb) or (len(rest) >= len(by_bulb) and _also_stand_alone(bulbs.values(), counts)):
        return FromBulbs([], set(), strands)
    shared = {bulbs[strand.path[end]] for strand in between for end in (0, -1)}
    return FromBulbs([_thermometer(bulb, own) for bulb, own in by_bulb.items()], by_bulb.keys() - shared, rest)


def _from_middles(ways: list[Strand], bulbs: Mapping[Cell, Mark]) -> Iterator[Branch]:
    """A thermometer with two arms may be one stroke through its bulb. A small spot only marks a line's middle."""
    for path, stroke, _, _ in ways:
        middles = [index for index, cell in enumerate(path) if cell in bulbs]
        if len(middles) == 1 and bulbs[path[middles[0]]].size > 0.55:
            yield Branch(bulbs[path[middles[0]]], path[middles[0] :], stroke)


def count_circles(circles: Iterable[Mark]) -> CircleCounts:
    """How many circles there are of each look."""
    return Counter((circle.shade, circle.size) for circle in circles)


def _also_stand_alone(bulbs: Iterable[Mark], counts: CircleCounts) -> bool:
    """Where such circles and such lines mostly occur apart, they are two clues that happen to meet."""
    return any(counts[look] > count for look, count in count_circles(bulbs).items())


def _thermometer(bulb: Mark, branches: list[Branch]) -> Mark:
    continued = {branch.path[: branch.fork + 1] for branch in branches}
    paths = tuple(dict.fromkeys(branch.path for branch in branches if branch.path not in continued))
    stroke = branches[0].stroke
    bounds = merged(bulb.bounds, *(branch.stroke.bounds for branch in branches))
    cells = tuple(dict.fromkeys(chain(*paths)))
    return painted("thermometer", cells, stroke.colour, bounds, paths=paths, bulb=bulb.cells, size=stroke.width)


def _by_bulb(branches: list[Branch]) -> dict[Mark, list[Branch]]:
    groups: dict[Mark, list[Branch]] = defaultdict(list)
    for branch in branches:
        groups[branch.bulb].append(branch)
    return groups


def _grow(roots: list[Branch], loose: list[Strand], *, anywhere: bool = True) -> tuple[list[Branch], set[Stroke]]:
    """The roots and every loose strand that leads off one of them, or off such a strand in turn; and their strokes.

    A strand without a head is loose in both directions, and may be entered `anywhere`, as the bar of a T is.
    """
    entries: dict[Cell, list[tuple[Strand, int]]] = defaultdict(list)
    rooted = {root.stroke for root in roots}
    for strand in loose:
        if strand.stroke not in rooted:
            for index, cell in enumerate(strand.path[: -1 if anywhere and not strand.stroke.headed else 1]):
                entries[cell].append((strand, index))
    branches = list(roots)
    entered: dict[int, Cell] = {}
    for bulb, path, _, fork in branches if entries else ():
        for index in range(fork + 1, min(len(path), _LONGEST_BRANCH)):
            for strand, start in entries.pop(path[index], ()):
                if entered.setdefault(id(strand.stroke), path[index]) == path[index]:
                    branches.append(Branch(bulb, path[:index] + strand.path[start:], strand.stroke, index))
    return branches, {branch.stroke for branch in branches}
