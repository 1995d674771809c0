"""What the text says of a board that has holes, several grids or bent rows, held against what its drawing shows."""

import math
from collections.abc import Iterator
from itertools import pairwise

from padcheck.converter.readers.shape import CURVES, GRIDS
from padcheck.converter.recognize.binding.scene import Binder, Binding, Scene, Turn
from padcheck.converter.recognize.statement import NotUnderstood, Statement
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell, lines_within
from padcheck.schemas.ledger import Ledger
from padcheck.schemas.picture import Mark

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


def is_plain(scene: Scene) -> bool:
    return not scene.board.holes and not own_lines(scene.ledger)


def house_size(scene: Scene) -> int:
    """The most cells that must differ."""
    if is_plain(scene):
        return max(scene.board.rows, scene.board.cols)
    return max(map(len, scene.regions() or lines_within(scene.board.cells).values()))


def check_shape(statement: Statement, scene: Scene) -> None:
    """Raises NotUnderstood unless the board is as the statement says."""
    grids = _grids(scene.ledger)
    sides = {math.isqrt(len(grid)) for grid in grids}
    if statement.has("several") and not grids:
        raise NotUnderstood("the picture does not show where several grids lie")
    if any(count != len(grids) for count in statement.values("GRIDS")):
        raise NotUnderstood(f"the picture shows {len(grids)} grids")
    if grids and any({(side, side) for side in sides} != {size} for size in statement.values("SIZE")):
        raise NotUnderstood("the picture shows grids of another size")
    if len(sides) > 1 and statement.has("RANGE", "DIGITS"):
        raise NotUnderstood("its digits do not fit grids of several sizes")
    if statement.has("curved") and not own_lines(scene.ledger, CURVES):
        raise NotUnderstood("the picture does not show how the rows and columns bend")
    if statement.has("holes") and not scene.board.holes:
        raise NotUnderstood("the picture does not show which cells stay empty")


def shaped_lines(scene: Scene) -> list[Constraint]:
    if own := own_lines(scene.ledger):
        return own
    if (longest := max(map(len, lines_within(scene.board.cells).values()))) > len(scene.digits):
        raise NotUnderstood(f"{len(scene.digits)} digits cannot all differ in a line of {longest} cells")
    return [scene.make("rows"), scene.make("columns")]


def refuse_far_reach(binding: Binding, scene: Scene) -> None:
    if not binding.constraints or not own_lines(scene.ledger):
        return
    regions = scene.regions()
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


def grid_markings(scene: Scene) -> Iterator[Mark]:
    """Colours that tell the grids or their overlaps apart, and dashes for the borders that another grid hides."""
    grids = list(map(set, _grids(scene.ledger)))
    if not grids:
        return
    parts: dict[tuple[bool, ...], set[Cell]] = {}
    for cell in scene.board.cells:
        parts.setdefault(tuple(cell in grid for grid in grids), set()).add(cell)
    shades: dict[str, list[Mark]] = {}
    for fill in () if scene.speaks_of("FILL") else scene.marks_of("fill"):
        shades.setdefault(fill.shade, []).append(fill)
    for fills in shades.values():
        cells = {fill.cells[0] for fill in fills}
        if all(part <= cells or part.isdisjoint(cells) for part in parts.values()):
            yield from fills
    if not scene.speaks_of("CAGE"):
        yield from _along_boxes(scene.ledger)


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


def _described(binding: Binding, scene: Scene) -> list[Constraint]:
    check_shape(binding.statement, scene)
    colours = set(binding.statement.values("COLOUR")) or {"grey"}
    if binding.statement.has("holes") and any(colours & fill.colours for fill in scene.marks_of("fill")):
        raise NotUnderstood("the board has cells of that colour that are no holes")
    before = [earlier for earlier, each in pairwise(scene.bindings) if each is binding]
    if binding.statement.has("goes_on") and [each.statement.predicate for each in before] != ["shape"]:
        raise NotUnderstood("it is unclear which cells it speaks of")
    return []


def _across_holes(binding: Binding, scene: Scene) -> list[Constraint]:
    if own_lines(scene.ledger) or not scene.board.holes:
        raise NotUnderstood("the board has no holes that its rows and columns could cross")
    return shaped_lines(scene)


BINDERS = {"shape": Binder(_described, turn=Turn.BOARD), "across_holes": Binder(_across_holes)}
