"""What the text says of a board that has holes, several grids or bent rows, held against what its drawing shows."""

import math
from collections.abc import Iterator
from itertools import pairwise

from padcheck.converter.formats.sudokupad.shape import CURVES, GRIDS
from padcheck.converter.reading.binding.context import Binder, Binding, Context, Turn
from padcheck.converter.reading.statement import NotUnderstood, Statement
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell, lines_within
from padcheck.schemas.reading.ledger import Ledger

# Each of these could stop at the edge of a grid, or go on into the next.
_FAR_REACHING = (
    *("anti_knight", "anti_queen", "disjoint_groups", "grid_pairs", "formula", "drawn_regions"),
    *("row_indexer", "column_indexer", "box_indexer", "sandwich", "x_sum", "skyscraper", "numbered_room"),
)


def own_lines(ledger: Ledger, *keys: str) -> list[Constraint]:
    """What the drawing puts in the place of the board's rows and columns."""
    return [each for clue in ledger.keyed if clue.key in (keys or (GRIDS, CURVES)) for each in clue.constraints]


def _grids(ledger: Ledger) -> list[tuple[Cell, ...]]:
    return [each.cells for each in own_lines(ledger, GRIDS) if each.kind == "subgrid"]


def is_plain(context: Context) -> bool:
    return not context.board.holes and not own_lines(context.ledger)


def house_size(context: Context) -> int:
    """The most cells that must differ."""
    if is_plain(context):
        return max(context.board.rows, context.board.cols)
    return max(map(len, context.regions() or lines_within(context.board.cells).values()))


def check_shape(statement: Statement, context: Context) -> None:
    """Raises NotUnderstood unless the board is as the statement says."""
    grids = _grids(context.ledger)
    sides = {math.isqrt(len(grid)) for grid in grids}
    if statement.has("several") and not grids:
        raise NotUnderstood("the picture does not show where several grids lie")
    if any(count != len(grids) for count in statement.values("GRIDS")):
        raise NotUnderstood(f"the picture shows {len(grids)} grids")
    if grids and any({(side, side) for side in sides} != {size} for size in statement.values("SIZE")):
        raise NotUnderstood("the picture shows grids of another size")
    if len(sides) > 1 and statement.has("RANGE", "DIGITS"):
        raise NotUnderstood("its digits do not fit grids of several sizes")
    if statement.has("curved") and not own_lines(context.ledger, CURVES):
        raise NotUnderstood("the picture does not show how the rows and columns bend")
    if statement.has("holes") and not context.board.holes:
        raise NotUnderstood("the picture does not show which cells stay empty")


def shaped_lines(context: Context) -> list[Constraint]:
    if own := own_lines(context.ledger):
        return own
    if (longest := max(map(len, lines_within(context.board.cells).values()))) > len(context.digits):
        raise NotUnderstood(f"{len(context.digits)} digits cannot all differ in a line of {longest} cells")
    return [context.make("rows"), context.make("columns")]


def refuse_far_reach(binding: Binding, context: Context) -> None:
    if not binding.constraints or not own_lines(context.ledger):
        return
    regions = context.regions()
    overlap = sum(map(len, regions)) > len(set().union(*regions))
    for clue in binding.constraints:
        crosses_gap = clue.kind == "little_killer" and abs(clue.cells[0].row - clue.cells[-1].row) >= len(clue.cells)
        if clue.kind in _FAR_REACHING or crosses_gap:
            raise NotUnderstood("it is unclear how far it reaches on a board of this shape")
        if overlap and clue.kind in ("region_sum", "rising_segments"):
            raise NotUnderstood("it goes by regions, and here they overlap")


def claim_outlines(ledger: Ledger) -> None:
    """Thick lines that only draw the boxes of several grids would pass for cages and walls."""
    if _grids(ledger):
        marks = [mark for mark in _along_boxes(ledger) if not mark.dashed]
        if marks:
            ledger.claim(None, role="decoration", marks=marks, note="the outlines of the grids and their boxes")


def grid_markings(context: Context) -> Iterator[Mark]:
    """Colours that tell the grids or their overlaps apart, and dashes for the borders that another grid hides."""
    grids = list(map(set, _grids(context.ledger)))
    if not grids:
        return
    parts: dict[tuple[bool, ...], set[Cell]] = {}
    for cell in context.board.cells:
        parts.setdefault(tuple(cell in grid for grid in grids), set()).add(cell)
    shades: dict[str, list[Mark]] = {}
    for fill in () if context.speaks_of("FILL") else context.marks_of("fill"):
        shades.setdefault(fill.shade, []).append(fill)
    for fills in shades.values():
        cells = {fill.cells[0] for fill in fills}
        if all(part <= cells or part.isdisjoint(cells) for part in parts.values()):
            yield from fills
    if not context.speaks_of("CAGE"):
        yield from _along_boxes(context.ledger)


def _along_boxes(ledger: Ledger) -> Iterator[Mark]:
    boxes: dict[Cell, set[Constraint]] = {}
    for region in own_lines(ledger, "regions"):
        for cell in region.cells:
            boxes.setdefault(cell, set()).add(region)
    for mark in ledger.open_marks("border", "cage", "region"):
        inside = set(mark.cells)
        rim = [(cell, other) for cell in inside for other in ledger.board.neighbours(cell) if other not in inside]
        edges = [mark.cells] if mark.shape == "border" else rim
        if not mark.text and all(boxes.get(first) != boxes.get(second) for first, second in edges):
            yield mark


def _described(binding: Binding, context: Context) -> list[Constraint]:
    check_shape(binding.statement, context)
    colours = set(binding.statement.values("COLOUR")) or {"grey"}
    if binding.statement.has("holes") and any(colours & fill.colours for fill in context.marks_of("fill")):
        raise NotUnderstood("the board has cells of that colour that are no holes")
    before = [earlier for earlier, each in pairwise(context.bindings) if each is binding]
    if binding.statement.has("goes_on") and [each.statement.predicate for each in before] != ["shape"]:
        raise NotUnderstood("it is unclear which cells it speaks of")
    return []


def _across_holes(binding: Binding, context: Context) -> list[Constraint]:
    if own_lines(context.ledger) or not context.board.holes:
        raise NotUnderstood("the board has no holes that its rows and columns could cross")
    return shaped_lines(context)


BINDERS = {"shape": Binder(_described, turn=Turn.BOARD), "across_holes": Binder(_across_holes)}
