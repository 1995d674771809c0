"""The order of the cells along a loop or path, and the cells that a loop encloses."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from padcheck.schemas.errors import AnswerError, InstructionError
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.answer import OFF
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Layer
from padcheck.schemas.puzzle.routes import ROUTES, steps_of
from padcheck.verifier.codes.plan import Area

_ARMS = {(-1, 0): "│└┘╰╯┃┗┛", (1, 0): "│┌┐╭╮┃┏┓", (0, -1): "─┐┘╮╯━┓┛", (0, 1): "─┌└╭╰━┏┗"}
_MOST_STEPS = 50_000


def route_of(layer: Layer, marks: Mapping[Cell, str]) -> list[Cell]:
    """The cells in order: as they are numbered or drawn, or in the one way to join them. Raises AnswerError."""
    on = {cell: mark for cell, mark in marks.items() if mark != OFF}
    steps = steps_of(layer, on)
    if steps and (layer.move or all(_distance(*step) == 1 for step in steps)):
        return list(dict.fromkeys(cell for step in steps for cell in step))
    ways = _ways(on, is_closed=layer.type == "loop") if layer.move in ("", "orthogonal") else iter(())
    first, second = next(ways, None), next(ways, None)
    if not first or second is not None:
        raise AnswerError(
            f"the code needs the course of the {quoted(layer.name)}, which its cells do not settle; "
            "number its cells 1, 2, 3 and so on along it"
        )
    return first


def as_route(name: str, layers: Sequence[Layer]) -> Layer:
    declared = (layer for layer in layers if layer.name == name and layer.type in ROUTES)
    return next(declared, Layer(name, "loop" if name == "loop" else "path"))


def followed(route: Sequence[Cell], area: Area, *, is_closed: bool) -> list[Cell]:
    """The route from the area's first cell, in the direction that the area gives."""
    start, *towards = area.cells
    name = area.name.lstrip("@")
    if start not in (route if is_closed else (route[0], route[-1])):
        raise InstructionError(f"{start} is {'not on' if is_closed else 'no end of'} the {name}; check the instruction")
    place = route.index(start)
    ways = [[*route[place:], *route[:place]], [*route[place::-1], *route[:place:-1]]]
    ways = ways if is_closed else ways[bool(place) :][:1]
    if towards:
        ways = [way for way in ways if towards[0] in way[1:2] or (towards[0] == way[-1] and not is_closed)]
    if area.turn:
        ways = [way for way in ways if is_closed and _turning(way) * (1 if area.turn == "clockwise" else -1) > 0]
    if len(ways) != 1:
        advice = "say clockwise or anticlockwise" if ways else "check the instruction against the answer"
        raise InstructionError(f"the instruction gives no way that the {name} takes from {start}; {advice}")
    return ways[0]


def enclosed(loop: Sequence[Cell], cells: Sequence[Cell]) -> set[Cell]:
    """A cell off the loop is inside it if a ray to the left crosses the loop an odd number of times."""
    steps = [sorted(step) for step in pairwise([*loop, loop[0]])]
    return {
        cell
        for cell in set(cells).difference(loop)
        if sum(top.row <= cell.row < low.row and _side(top, low, cell) < 0 for top, low in steps) % 2
    }


def _side(start: Cell, end: Cell, cell: Cell) -> int:
    return (end.col - start.col) * (cell.row - start.row) - (end.row - start.row) * (cell.col - start.col)


def _turning(loop: Sequence[Cell]) -> int:
    """Twice the enclosed area, which is positive if the loop runs clockwise."""
    return sum(_side(loop[0], first, second) for first, second in pairwise(loop))


def _distance(first: Cell, second: Cell) -> int:
    return max(abs(first.row - second.row), abs(first.col - second.col))


def _ways(on: Mapping[Cell, str], *, is_closed: bool) -> Iterator[list[Cell]]:
    """Each way through all the cells, in one of its two directions. An empty one says that the search gave up."""
    is_drawn = all(any(mark in arms for arms in _ARMS.values()) for mark in on.values())
    near = {
        cell: [
            cell.step(way) for way, arms in _ARMS.items() if cell.step(way) in on and (on[cell] in arms or not is_drawn)
        ]
        for cell in on
    }
    ends = [cell for cell in on if len(near[cell]) < 2]
    stack = [[cell] for cell in (ends[:1] or list(on)[: 1 if is_closed else None])]
    for _ in range(_MOST_STEPS):
        if not stack:
            return
        way = stack.pop()
        if len(way) < len(on):
            stack += [[*way, cell] for cell in near[way[-1]] if cell not in way]
        elif (way[0] in near[way[-1]] and way[1] < way[-1]) if is_closed else (ends or way[0] < way[-1]):
            yield way
    yield []
