"""The shape of a board that is no plain square: its holes, its boxes and its grids. Only the drawing and text tell."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from padcheck.converter.formats.draft import Draft, NamedClue
from padcheck.converter.formats.sudokupad.canvas import Area, cells_by_place, drawn_regions, extent_of
from padcheck.converter.formats.sudokupad.grids import (
    LARGEST_GRID,
    Group,
    Subgrid,
    find_curves,
    find_grids,
    speaks_of_grids,
)
from padcheck.converter.formats.sudokupad.groups import named_clue
from padcheck.converter.formats.sudokupad.walls import Corner, GridLines, outline, rooms_within, sides_of
from padcheck.converter.limits import MAX_BOARD_SIDE
from padcheck.converter.picture.cells import is_hidden
from padcheck.converter.picture.visible_parts import Stroke
from padcheck.schemas.puzzle.geometry import Cell, lines_within
from padcheck.schemas.rules.catalogue import CATALOGUE

GRIDS, CURVES = "grids", "curved lines"
"""The keys of the clues that take the place of rows and columns."""

_LARGEST_BOX = 16
_LARGEST_SURVEY = MAX_BOARD_SIDE + 10
_FEWEST_CELLS = 8
_COLOUR = r"(black|gr[ae]y|shaded)(?:ed[ -]out)? (?:cell|square)s?"
_SAID_EMPTY = (
    rf"(?i)\b(?:(?:each|every|all)(?: of)?(?: the)? (?:non-? ?|un){_COLOUR},? (?:place|put|enter|with a digit)"
    rf"|(?:digits?|1 ?(?:-|to) ?\d) in(?:to)? (?:each|every) (?:non-? ?|un){_COLOUR}"
    rf"|(?:^|[.:;\n] ?)(?:the |all )?{_COLOUR} (?:(?:are|stay|remain|(?:must|should) (?:be|stay|remain))(?: left)? "
    r"(?:empty|blank|unused|not part of the (?:grid|puzzle))|(?:contain|hold|have) no digits?"
    r"|(?:do not|don't|never) (?:contain|hold) (?:a |any )?digits?)(?:\.|$))"
)


class Shape(NamedTuple):
    """`cells` and the groups are on the canvas. `joins` are the strokes that bend rows and columns into `curves`."""

    area: Area
    cells: Group = frozenset()
    boxes: Sequence[Group] = ()
    grids: Sequence[Subgrid] = ()
    curves: Sequence[Group] = ()
    joins: Sequence[Stroke] = ()


def find_shape(grid_lines: GridLines, area: Area, rules_text: str, *, may_move: bool) -> Shape:
    """`area` is where the board seems to lie. With `may_move`, the shape has the smallest area that holds it."""
    canvas = Area(0, 0, grid_lines.rows, grid_lines.cols)
    if max(area.rows, area.cols) > _LARGEST_SURVEY:
        return Shape(area)
    regions: list[Group] = [frozenset(map(tuple, region)) for region in grid_lines.drawing.get("regions", [])]
    is_plain = _is_tiled(area, regions) or _has_drawn_regions(grid_lines, area)
    shape = None
    if may_move and area != canvas and max(canvas) <= _LARGEST_SURVEY and speaks_of_grids(rules_text):
        shape = _RoomPlan(grid_lines, canvas, regions).by_grids(rules_text, fewest=2, beside=area)
    if not shape and not is_plain:
        plan = _RoomPlan(grid_lines, area, regions)
        shape = plan.by_grids(rules_text, fewest=1 if may_move else 2) or plan.by_blanks()
    shape = shape or _by_text(grid_lines, area, rules_text)
    if shape is None:
        return Shape(area)
    shape = shape._replace(area=extent_of(shape.cells) if may_move else area)
    is_whole = len(shape.cells) == shape.area.rows * shape.area.cols
    return Shape(shape.area) if is_whole and len(shape.grids) < 2 else shape


def _is_tiled(area: Area, regions: list[Group]) -> bool:
    side, inside = area.rows, cells_by_place(area).keys()
    return side == area.cols and sum(len(each) == side and inside >= each for each in regions) >= side


def _has_drawn_regions(grid_lines: GridLines, area: Area) -> bool:
    """Whether thick lines cut it into regions, none of which is only a gap between the others."""
    rooms = [{(row, col) for row, col in room} for room in drawn_regions(grid_lines, area)]
    inner = ({side for cell in room for side in sides_of(cell).values()} - outline(room) for room in rooms)
    return bool(rooms) and not any(sides <= grid_lines.erased for sides in inner)


def _is_block(group: Group) -> bool:
    extent = extent_of(group)
    return min(extent.rows, extent.cols) > 1 and len(group) == extent.rows * extent.cols


def _is_beside(room: Group, area: Area) -> bool:
    """Whether it lies along the area's rows or columns, as outside clues do."""
    extent = extent_of(room)
    return (extent.top, extent.rows) == (area.top, area.rows) or (extent.left, extent.cols) == (area.left, area.cols)


def _has_value(grid_lines: GridLines, cell: Corner) -> bool:
    return bool(grid_lines.drawing["cells"][cell[0]][cell[1]].get("value", "").strip())


def _by_text(grid_lines: GridLines, area: Area, rules_text: str) -> Shape | None:
    """The coloured cells, where the rules say that they take no digit."""
    said = re.search(_SAID_EMPTY, rules_text) if re.search("(?i)black|gr[ae]y|shaded", rules_text) else None
    if not said:
        return None
    names = {"black"} if said[said.lastindex or 0].lower() == "black" else {"grey", "black"}
    holes = {cell for cell in area.places() if cell in grid_lines.painted and grid_lines.painted[cell].name in names}
    cells = frozenset(area.places()) - holes
    is_sound = holes and len(cells) > len(holes) / 2 and not any(_has_value(grid_lines, cell) for cell in holes)
    return Shape(area, cells) if is_sound else None


class _RoomPlan:
    """An area cut into rooms by all that outlines something: thick lines, regions and hidden cages."""

    def __init__(self, grid_lines: GridLines, area: Area, regions: list[Group]) -> None:
        self.grid_lines, self.area, self.regions = grid_lines, area, regions
        self.cells = set(area.places())
        cages = (
            cage["cells"] for cage in grid_lines.drawing.get("cages", []) if cage.get("unique") and is_hidden(cage)
        )
        self.hidden = list(dict.fromkeys(frozenset((row, col) for row, col in cage) for cage in cages))
        self.walls = grid_lines.bold.union(*map(outline, regions))
        self.rooms = list(map(frozenset, rooms_within(self.walls, self.cells)))

    def by_grids(self, rules_text: str, *, fewest: int, beside: Area | None = None) -> Shape | None:
        """The board is its grids, unless it has further boxes or givens."""
        boxes = [cage for cage in self.hidden if _is_block(cage)]
        walls = self.walls.union(*map(outline, boxes))
        if not walls:
            return None
        unclosed = [room for room in self.rooms if not self._is_closed(room)]
        ground = {self.grid_lines.painted[cell] for room in self._greyed_out(unclosed) for cell in room}
        around = [room for room in self.rooms if ground.issuperset(map(self.grid_lines.painted.get, room))]
        around += [room for room in unclosed if len(room) > LARGEST_GRID]
        grids = find_grids(
            set(self._writable_cells.difference(*around)), walls, [*self.regions, *self.rooms], rules_text
        )
        cells = frozenset(cell for grid in grids for cell in grid.cells)
        if len(grids) < fewest or (beside and not cells.issuperset(beside.places())):
            return None
        others = [room for room in self.rooms if not cells.issuperset(room & self._writable_cells)]
        others = list(set(others) - self._greyed_out(others))
        if len(grids) == 1:
            # A small grid within a frame could be a part of something larger.
            frames = [room for room in others if self._is_closed(room) and not _is_beside(room, grids[0].area)]
            if frames and 3 * len(cells) < len(self.cells):
                return None
        elif any(_has_value(self.grid_lines, cell) for room in others for cell in room - cells):
            return None
        if any(len(room) <= _LARGEST_BOX and self._is_closed(room) for room in others):
            return None
        if any(not cage <= cells for cage in self.hidden):
            return None
        return Shape(self.area, cells, list(dict.fromkeys(box for grid in grids for box in grid.boxes)), grids)

    def by_blanks(self) -> Shape | None:
        """The board is what is left without the rooms that are painted out."""
        cells = self._writable_cells
        holes = self.cells - cells
        if not holes or len(cells) < _FEWEST_CELLS or any(_has_value(self.grid_lines, cell) for cell in holes):
            return None
        boxes = [room for room in self.rooms if room <= cells]
        size = self._box_size(boxes)
        if not size or any(len(box) != size for box in boxes):
            return Shape(self.area, cells)
        return Shape(self.area, cells, boxes, (), *find_curves(set(cells), self.grid_lines.parts.strokes, size))

    @cached_property
    def _writable_cells(self) -> Group:
        if cells := self._spelled_out():
            return cells
        kept = [room for room in self.rooms if not self._is_wiped(room)]
        size = self._box_size(kept)
        # A colour alone tells little: it counts where the boxes that remain cannot fill a row.
        if size and size < max(self.area.rows, self.area.cols):
            greyed = self._greyed_out([room for room in kept if len(room) != size or not self._is_closed(room)])
            kept = [room for room in kept if room not in greyed]
        return frozenset().union(*kept)

    def _spelled_out(self) -> Group:
        """Where hidden cages stand in for rows and columns, each cell of the board is in two at least."""
        counts = Counter(cell for cage in self.hidden for cell in cage & self.cells)
        is_complete = 2 * len(counts) > len(self.cells) and min(counts.values()) > 1
        return (
            frozenset(counts)
            if is_complete and max(map(len, self.hidden)) < max(self.area.rows, self.area.cols)
            else frozenset()
        )

    def _box_size(self, rooms: list[Group]) -> int:
        """That of the boxes which make up a good part of the area, if there are such."""
        sizes = Counter(len(room) for room in rooms if 3 < len(room) <= _LARGEST_BOX and self._is_closed(room))
        size = max(sizes, key=lambda size: size * sizes[size], default=0)
        return size if sizes[size] > 1 and 4 * size * sizes[size] >= len(self.cells) else 0

    def _is_closed(self, room: Group) -> bool:
        return outline(room) <= self.walls

    def _greyed_out(self, rooms: list[Group]) -> set[Group]:
        """Those that are wholly coloured, unless several colours show that they mean more."""
        painted = self.grid_lines.painted
        coloured = {room for room in rooms if all(cell in painted for cell in room)}
        names = [{painted[cell].name for cell in room} for room in coloured]
        return coloured if names and set.intersection(*names) else set()

    def _is_wiped(self, room: Group) -> bool:
        """Whether no grid shows in it, so that nobody could write there."""
        painted = self.grid_lines.painted
        return all(
            self._has_no_grid(cell) or (cell in painted and painted[cell].name in ("white", "black")) for cell in room
        )

    def _has_no_grid(self, cell: Corner) -> bool:
        inner = [side for other, side in sides_of(cell).items() if other in self.cells and side not in self.walls]
        return bool(inner) and all(
            side in self.grid_lines.erased and side not in self.grid_lines.redrawn for side in inner
        )


def give_shape(draft: Draft, shape: Shape) -> None:
    """Cut the holes, and put the board's own lines and boxes among the named clues."""
    if not shape.cells:
        return

    def on_board(group: Iterable[Corner]) -> frozenset[Cell]:
        return frozenset(map(shape.area.cell, group))

    draft.holes = tuple(sorted(on_board(set(shape.area.places()) - shape.cells)))
    board, lines = draft.board, lines_within(draft.board.cells).values()
    own = [named_clue(GRIDS, "subgrid", on_board(grid.cells)) for grid in shape.grids]
    own += [named_clue(CURVES, "no_repeats", on_board(curve)) for curve in shape.curves]
    size = max(map(len, shape.boxes), default=0) or _longest(draft.named, "regions") or max(map(len, lines))
    if shape.grids:
        draft.digit_set = tuple(range(1, size + 1))
    draft.digit_set = draft.digit_set or tuple(range(1, size + 1))
    dropped = {"rows", "columns"} if own or max(map(len, lines)) > len(draft.digit_set) else set()
    houses = {frozenset(line) for grid in shape.grids for line in lines_within(on_board(grid.cells)).values()}
    houses.update(map(on_board, [*shape.boxes, *shape.curves]))
    if shape.boxes:
        dropped.add("regions")
        own += [named_clue("regions", "region", on_board(box)) for box in shape.boxes]
    for grid in shape.grids:
        if grid.area.rows < size:
            digits = list(range(1, grid.area.rows + 1))
            own.append(NamedClue(GRIDS, (CATALOGUE["allowed_digits"].make(on_board(grid.cells), digits=digits),)))

    def is_kept(clue: NamedClue) -> bool:
        is_house = clue.key == "hidden cage" and frozenset(clue.constraints[0].cells) in houses
        return not is_house and clue.key not in dropped and all(board.holds(each.cells) for each in clue.constraints)

    draft.named = own + list(filter(is_kept, draft.named))
    # An editor's rows and regions were refused for being longer than the digits allow.
    draft.unrecognized = [
        item for item in draft.unrecognized if not item.text.startswith(("rows", "columns", "region at"))
    ]
    _take_out(draft, shape.joins)


def _longest(clues: list[NamedClue], key: str) -> int:
    return max((len(each.cells) for clue in clues if clue.key == key for each in clue.constraints), default=0)


def _take_out(draft: Draft, strokes: Sequence[Stroke]) -> None:
    """The lines that show how rows bend are part of the board, and no clue."""
    drawing = draft.unnamed.drawing
    if strokes:
        taken = set(strokes)
        own = ((line, set(GridLines({"lines": [line]}).parts.strokes)) for line in drawing.get("lines", []))
        drawing["lines"] = [line for line, parts in own if not (parts and parts <= taken)]
