"""How lines run where they meet: which are one figure, and where one starts."""

from collections.abc import Iterator
from itertools import pairwise

from padcheck.converter.reading.binding.context import Binding, Context
from padcheck.converter.reading.statement import NotUnderstood
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.geometry import Cell

Path = tuple[Cell, ...]


def whole_lines(lines: list[Mark], context: Context) -> list[Path]:
    """The cells of each line. Two of one shade that cross at their middles are one, unless the text parts them."""
    remarks = [binding.statement for binding in context.stated("layout")]
    drawn = [line for line in lines if not context.is_keyed(line)]
    if any(remark.has("apart") and remark.has("branching") for remark in remarks):
        for line in drawn:
            if len(line.paths) > 1:
                raise NotUnderstood(f"{line.named()} seems to branch, although lines do not")
    if any(remark.has("apart", "crossing") for remark in remarks):
        return [line.cells for line in lines]
    figures: dict[object, list[Mark]] = {}
    for line in lines:
        is_arm = len(line.cells) % 2 and not line.closed and not context.is_keyed(line)
        figures.setdefault((line.shade, line.cells[len(line.cells) // 2]) if is_arm else line, []).append(line)
    _refuse_crossings(list(figures.values()), context)
    return [tuple(sorted({cell for line in arms for cell in line.cells})) for arms in figures.values()]


def _refuse_crossings(figures: list[list[Mark]], context: Context) -> None:
    owners: dict[tuple[str, Cell], int] = {}
    for number, arms in enumerate(figures):
        for line in arms:
            for cell in () if context.is_keyed(line) else line.cells:
                if owners.setdefault((line.shade, cell), number) != number:
                    raise NotUnderstood(f"it is unclear whether the lines that meet at {cell} are one")


def starts_of(line: Mark, context: Context) -> list[Mark]:
    """The figures at the line's loose ends; where some are in its own colour, only those."""
    ends = [cell for cell, others in _links(line).items() if len(others) == 1]
    figures = [figure for cell in ends for figure in context.figures_in.get(cell, ())]
    return [figure for figure in figures if figure.colour == line.colour] or figures


def from_marked_end(line: Mark, binding: Binding, context: Context) -> Iterator[Path]:
    """The way from the line's bulb or diamond to each of its other ends."""
    if line.shape == "thermometer":
        yield from line.paths
        return
    starts = starts_of(line, context)
    cells = {(start.bulb or start.cells)[0] for start in starts}
    if len(cells) != 1:
        raise NotUnderstood(f"{line.named()} has no clear start")
    binding.parts += [start for start in starts if start.shape != "arrow"]
    (start,) = cells
    if len(line.paths) == 1:
        yield line.paths[0] if line.paths[0][0] == start else line.paths[0][::-1]
    else:
        yield from _branches(line, start)


def _branches(line: Mark, start: Cell) -> Iterator[Path]:
    links = _links(line)
    if sum(map(len, links.values())) != 2 * (len(links) - 1):
        raise NotUnderstood(f"{line.named()} meets itself, so it is unclear how it runs")
    before: dict[Cell, Cell] = {}
    reached = [start]
    for cell in reached:
        onward = [other for other in links[cell] if other != before.get(cell)]
        before |= dict.fromkeys(onward, cell)
        reached += onward
        if not onward:
            way = [cell]
            while way[-1] != start:
                way.append(before[way[-1]])
            yield tuple(reversed(way))


def _links(line: Mark) -> dict[Cell, dict[Cell, None]]:
    links: dict[Cell, dict[Cell, None]] = {}
    for first, second in (step for path in line.paths for step in pairwise(path)):
        links.setdefault(first, {})[second] = None
        links.setdefault(second, {})[first] = None
    return links
