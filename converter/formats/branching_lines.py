"""Lines that an editor stores as several lists of cells, which are one line wherever they share a cell."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from padcheck.converter.graphs import joined_by, links_of
from padcheck.schemas.puzzle.geometry import Cell

Path = Sequence[Cell]


def forks_of(paths: Sequence[Path]) -> list[list[Path]]:
    """The paths of each line, in their order."""
    parts = joined_by(*_graph(paths))
    line_of = {cell: number for number, part in enumerate(parts) for cell in part}
    lines: list[list[Path]] = [[] for _ in parts]
    for path in paths:
        lines[line_of[path[0]]].append(path)
    return lines


def unforked(paths: Sequence[Path]) -> list[Cell] | None:
    """The line as one path, or None if it forks. A loop ends with its first cell again."""
    links = links_of(*_graph(paths))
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
    return joined_by(
        cells, ((a, b) for a, b in _graph(paths)[1] if a in region_of and region_of[a] == region_of.get(b))
    )


def meeting_ends(paths: Sequence[Path]) -> Cell | None:
    """A cell in which just two paths end, so that they look like one line."""
    ending = Counter(cell for path in paths if path[0] != path[-1] for cell in (path[0], path[-1]))
    return next((cell for cell, count in ending.items() if count == 2), None)


def _graph(paths: Sequence[Path]) -> tuple[list[Cell], list[tuple[Cell, Cell]]]:
    return [cell for path in paths for cell in path], [step for path in paths for step in pairwise(path)]
