"""Thermometers and arrows: strands that grow from a bulb, and the branches that grow from those."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from padcheck.converter.marks.figures import Token
from padcheck.converter.marks.ink import Stroke, painted
from padcheck.converter.marks.lines import Strand, steps
from padcheck.converter.marks.places import Path, merged
from padcheck.schemas.geometry import Cell
from padcheck.schemas.picture import Mark

Circles = Mapping[Cell, list[Token]]

_LONGEST_BRANCH = 400


class Branch(NamedTuple):
    """The way from a cell of the bulb to the end of a strand, whose own cells begin at `fork`."""

    bulb: Mark
    path: Path
    stroke: Stroke
    fork: int = 0


class Grown(NamedTuple):
    marks: list[Mark]
    bulbs: set[Mark]
    rest: list[Strand]


def read_arrows(strands: list[Strand], circles: Circles) -> Grown:
    headed = [strand for strand in strands if strand.stroke.headed]
    if not headed:
        return Grown([], set(), strands)
    bulbs = {cell: _likeliest_bulb(tokens) for cell, tokens in circles.items()}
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
    return Grown(marks, {branch.bulb for branch in tips}, rest)


def _look(stroke: Stroke) -> tuple[str, int]:
    return stroke.colour.name, round(stroke.width * 16)


def _likeliest_bulb(tokens: list[Token]) -> Mark:
    return max((token.mark for token in tokens), key=lambda mark: (mark.hollow, len(mark.cells), mark.size))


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


def read_thermometers(strands: list[Strand], circles: Circles) -> Grown:
    """Among strands of one colour. A strand with such a circle at both ends is no thermometer."""
    colour = strands[0].stroke.colour
    bulbs = {
        cell: token.mark
        for strand in strands
        for cell in strand.path
        for token in circles.get(cell, ())
        if not token.mark.hollow
        and len(token.mark.cells) == 1
        and token.mark.size > strand.stroke.width * 1.2
        and token.colour.resembles(colour)
    }
    if not bulbs:
        return Grown([], set(), strands)
    roots: list[Branch] = []
    loose: list[Strand] = []
    rest: list[Strand] = []
    for strand in strands:
        path = strand.path
        if path[0] in bulbs and path[-1] in bulbs:
            rest.append(strand)
        elif path[0] in bulbs or path[-1] in bulbs:
            path = path if path[0] in bulbs else path[::-1]
            roots.append(Branch(bulbs[path[0]], path, strand.stroke))
        else:
            loose.append(strand)
    branches, taken = _grow(roots, [*loose, *(strand.reversed() for strand in loose)])
    roots, loose = [], [strand for strand in loose if strand.stroke not in taken]
    large = {cell for cell, bulb in bulbs.items() if bulb.size > 0.55}
    for strand in loose:
        if len(middles := [index for index, cell in enumerate(strand.path) if cell in large]) == 1:
            halves = strand.path[middles[0] :: -1], strand.path[middles[0] :]
            roots += [Branch(bulbs[half[0]], half, strand.stroke) for half in halves]
    if roots:
        more, taken = _grow(roots, [*loose, *(strand.reversed() for strand in loose)])
        branches += more
    rest += [strand for strand in loose if strand.stroke not in taken]
    marks = [_thermometer(bulb, own) for bulb, own in _by_bulb(branches).items()]
    shared = {bulbs.get(cell) for strand in rest for cell in (strand.path[0], strand.path[-1])}
    return Grown(marks, {branch.bulb for branch in branches} - shared, rest)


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


def _grow(roots: list[Branch], loose: list[Strand]) -> tuple[list[Branch], set[Stroke]]:
    """The roots and every loose strand that starts on one of them, or on such a strand in turn; and their strokes."""
    branches, taken = list(roots), {root.stroke for root in roots}
    starting: dict[Cell, list[Strand]] = defaultdict(list)
    crossing: dict[Cell, list[Strand]] = defaultdict(list)
    for strand in loose:
        if strand.stroke not in taken:
            starting[strand.path[0]].append(strand)
            for cell in strand.path[1:-1] if not strand.stroke.headed else ():
                crossing[cell].append(strand)
    attached: set[tuple[Stroke, frozenset[Cell]]] = set()
    for bulb, path, stroke, fork in branches if loose else ():
        if len(path) > _LONGEST_BRANCH:
            continue
        for index in range(fork + 1, len(path)):
            for strand in starting.pop(path[index], ()):
                if (identity := (strand.stroke, frozenset(strand.path))) not in attached:
                    attached.add(identity)
                    branches.append(Branch(bulb, path[:index] + strand.path, strand.stroke, index))
        # The bar of a T is drawn in one stroke, across the end of the stem.
        bars = [] if stroke.headed else crossing.pop(path[-1], [])
        bars = [bar for bar in bars if (bar.stroke, frozenset(bar.path)) not in attached]
        for bar in bars:
            attached.add((bar.stroke, frozenset(bar.path)))
            branches.append(Branch(bulb, path[:-1] + bar.path[bar.path.index(path[-1]) :], bar.stroke, len(path) - 1))
    return branches, {branch.stroke for branch in branches}
