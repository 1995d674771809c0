"""What an answer says of each leaf, and whether its layers have the shape that their kind asks for."""

from collections.abc import Collection, Iterator
from functools import cache

from padcheck.schemas.messages.text import listed, quoted
from padcheck.schemas.puzzle.answer import OFF, UNDECIDED
from padcheck.schemas.puzzle.geometry import MOVES, Cell, components
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import Layer
from padcheck.schemas.puzzle.routes import ROUTES, steps_of, steps_so_far
from padcheck.verifier.script.world import Leaf

Fault = tuple[list[Cell], str]


class KnownParts:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._layers = {layer.name: layer for layer in grid.puzzle.layers}
        self._joined = cache(self._neighbours_along)

    def __call__(self, leaf: Leaf) -> int | None:
        if leaf[0] == "digit":
            return self._grid.digit(leaf[1])
        if leaf[0] == "second":
            second = sum(self._grid.digits(leaf[1])[1:])
            return second if self._grid.is_settled(leaf[1]) and second in (0, *self._grid.digit_set[1:]) else None
        if leaf[0] == "hidden":
            return None
        part, name, *cells = leaf
        marks = [self._grid.mark(name, cell) for cell in cells]
        if part == "same":
            return None if OFF in marks or UNDECIDED in marks else marks[0] == marks[1]
        if colours := [colour.lower() for colour in self._layers[name].marks]:
            return colours.index(marks[0].lower()) if marks[0].lower() in colours else None
        if OFF in marks:
            return False
        if part == "mark":
            return None if UNDECIDED in marks else True
        if (joined := self._joined(name)) is None:
            return None
        return cells[1] in joined.get(cells[0], ()) if part == "joins" else len(joined.get(cells[0], ())) < 2

    def _neighbours_along(self, name: str) -> dict[Cell, list[Cell]] | None:
        steps = steps_of(self._layers[name], self._grid.marks(name))
        joined: dict[Cell, list[Cell]] = {}
        for first, second in steps or ():
            joined.setdefault(first, []).append(second)
            joined.setdefault(second, []).append(first)
        return None if steps is None else joined


def shape_faults(grid: Grid, layer: Layer, covered: Collection[Cell] | None) -> Iterator[Fault]:
    marks = grid.marks(layer.name)
    if covered is not None:
        if strays := [cell for cell, mark in marks.items() if cell not in covered and mark not in (OFF, UNDECIDED)]:
            yield strays, f"{strays[0]} can be no part of {quoted(layer.name)}"
        marks = {cell: mark for cell, mark in marks.items() if cell in covered}
    if layer.type in ROUTES:
        yield from _route_faults(layer, marks)
    elif layer.type == "regions":
        yield from _area_faults(layer, marks)
    elif layer.marks:
        allowed = {UNDECIDED, *(colour.lower() for colour in layer.marks)}
        if strays := [cell for cell, mark in marks.items() if mark.lower() not in allowed]:
            yield strays, f"in {quoted(layer.name)}, {strays[0]} is none of {listed(layer.marks, 'or')}"


def _route_faults(layer: Layer, marks: dict[Cell, str]) -> Iterator[Fault]:
    possible = [cell for cell, mark in marks.items() if mark != OFF]
    parts = [part for part in components(possible, MOVES[layer.move]) if any(marks[it] != UNDECIDED for it in part)]
    subject = f"the {layer.type}" if layer.name == layer.type else f"the {layer.type} {quoted(layer.name)}"
    if len(possible) < (3 if layer.type == "loop" else 1):
        yield possible, f"{subject} has too few cells"
    elif parts[1:]:
        yield possible, f"{subject} is in {len(parts)} pieces, at {listed(part[0] for part in parts)}"
    elif steps_of(layer, marks) is None:
        on = set(possible)
        ends = [cell for cell in possible if marks[cell] != UNDECIDED and _ways_on(cell, on, layer) < 2]
        if ends and layer.type == "loop":
            yield ends, f"{subject} has a dead end at {ends[0]}"
        elif ends[2:]:
            yield ends, f"{subject} has more than two ends, at {listed(ends[:3])}"
    for first, second in steps_so_far(layer, marks):
        if len(possible) > 1 and (second.row - first.row, second.col - first.col) not in MOVES[layer.move]:
            yield [first, second], f"{subject} goes from {first} to {second}, which is no {layer.move} move"


def _ways_on(cell: Cell, on: set[Cell], layer: Layer) -> int:
    return len(on.intersection(map(cell.step, MOVES[layer.move])))


def _area_faults(layer: Layer, marks: dict[Cell, str]) -> Iterator[Fault]:
    areas: dict[str, list[Cell]] = {}
    for cell, mark in marks.items():
        areas.setdefault(mark, []).append(cell)
    undecided, off = areas.pop(UNDECIDED, []), areas.pop(OFF, [])
    if off and not undecided:
        yield off, f"no area of {quoted(layer.name)} holds {off[0]}"
    for name, cells in areas.items():
        parts = [part for part in components([*cells, *undecided, *off]) if not set(part).isdisjoint(cells)]
        if parts[1:]:
            starts = listed(min(set(part).intersection(cells)) for part in parts)
            yield cells, f"the area {quoted(name)} is in {len(parts)} pieces, at {starts}"
