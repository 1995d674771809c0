"""Lines that an editor stores as several lists of cells, which are one line wherever they share a cell."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from padcheck.schemas.puzzle.geometry import Cell

Path = Sequence[Cell]


def forks_of(paths: Sequence[Path]) -> list[list[Path]]:
    """The paths of each line, in their order."""
    parts = _connected((cell for path in paths for cell in path), (step for path in paths for step in pairwise(path)))
    line_of = {cell: number for number, part in enumerate(parts) for cell in part}
    lines: list[list[Path]] = [[] for _ in parts]
    for path in paths:
        lines[line_of[path[0]]].append(path)
    return lines


def unforked(paths: Sequence[Path]) -> list[Cell] | None:
    """The line as one path, or None if it forks. A loop ends with its first cell again."""
    links = _links((cell for path in paths for cell in path), (step for path in paths for step in pairwise(path)))
    if any(len(others) > 2 for others in links.values()):
        return None
    way = [min(links, key=lambda cell: len(links[cell]))]
    while onward := links[way[-1]]:
        following = next(iter(onward))
        del onward[following], links[following][way[-1]]
        way.append(following)
    return way


def segments_of(paths: Sequence[Path], region_of: Mapping[Cell, object], *, pooled: bool) -> list[list[Cell]]:
    """The pieces into which region borders cut the line; `pooled`, its cells in each region."""
    cells = list(dict.fromkeys(cell for path in paths for cell in path if cell in region_of))
    if pooled:
        pools: dict[object, list[Cell]] = {}
        for cell in cells:
            pools.setdefault(region_of[cell], []).append(cell)
        return list(pools.values())
    steps = (step for path in paths for step in pairwise(path))
    return _connected(cells, ((a, b) for a, b in steps if a in region_of and region_of[a] == region_of.get(b)))


def meeting_ends(paths: Sequence[Path]) -> Cell | None:
    """A cell in which just two paths end, so that they look like one line."""
    ending: dict[Cell, int] = {}
    for path in paths:
        for cell in (path[0], path[-1]) if path[0] != path[-1] else ():
            ending[cell] = ending.get(cell, 0) + 1
    return next((cell for cell, count in ending.items() if count == 2), None)


def _links(cells: Iterable[Cell], steps: Iterable[tuple[Cell, Cell]]) -> dict[Cell, dict[Cell, None]]:
    links: dict[Cell, dict[Cell, None]] = {cell: {} for cell in cells}
    for first, second in steps:
        if first != second:
            links[first][second] = links[second][first] = None
    return links


def _connected(cells: Iterable[Cell], steps: Iterable[tuple[Cell, Cell]]) -> list[list[Cell]]:
    links, parts = _links(cells, steps), []
    seen: set[Cell] = set()
    for start in links:
        if start not in seen:
            seen.add(start)
            parts.append(part := [start])
            for cell in part:
                part += [other for other in links[cell] if other not in seen]
                seen.update(links[cell])
    return parts
