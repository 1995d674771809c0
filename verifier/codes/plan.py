"""What an instruction comes to: cells, order, filters and separators."""

from typing import Literal, NamedTuple

from padcheck.schemas.geometry import Cell, board_of
from padcheck.schemas.puzzle import REGIONS, Puzzle

AreaKind = Literal["row", "column", "box", "cell", "run", "block", "region", "cage", "grid"]
Writing = Literal["", "ascending", "descending", "lower", "higher", "sum", "values", "count"]
"""How a cell is written: by its value, or what is taken of the two digits that it may hold. With "count", each part
gives only the number of its cells."""

MARK_FILTERS = ("@circle", "@square", "@diamond", "@cage", "@line", "@thermometer", "@fill")
DIGIT_FILTERS = ("@odd", "@even", "@given")


class Area(NamedTuple):
    """A row, column or box by `number`; a cell, or the region or cage that holds it; a run or block by its ends."""

    kind: AreaKind
    number: int = 0
    cells: tuple[Cell, ...] = ()


class Filter(NamedTuple):
    """Keeps the cells on, or off, a layer or one of the @ names. `value` is a layer's mark or a drawing's colour."""

    name: str
    value: str = ""
    on: bool = True


class Part(NamedTuple):
    """An area is put in order, then filtered; then the places in `take` are picked, -1 being the last."""

    area: Area
    by_columns: bool = False
    reverse: bool = False
    filters: tuple[Filter, ...] = ()
    take: tuple[int, ...] = ()
    lead: str = ""
    """What is written between the part before and this one."""


class Signs(NamedTuple):
    """What is written in place of the digit, for a cell on the layer and for one off it."""

    layer: str
    on: str
    off: str


class Plan(NamedTuple):
    """`separator` goes wherever `by` changes: the regions or another layer. A number there cuts groups that long."""

    parts: tuple[Part, ...]
    separator: str = ""
    by: str | int = ""
    write: Writing = ""
    signs: Signs | None = None


class Length(NamedTuple):
    """A stated length. It holds if any one of the `spans`, each some of the plan's parts, is that long."""

    digits: int
    words: str
    spans: tuple[tuple[Area, ...], ...] = ()


class Setting(NamedTuple):
    """What the words of an instruction may refer to. `box` is the height and width of the boxes, if there are any."""

    rows: int
    cols: int
    box: tuple[int, int] | None = None
    layers: tuple[str, ...] = ()
    marks: tuple[Filter, ...] = ()
    digit_range: tuple[int, int] | None = None
    holes: tuple[Cell, ...] = ()


def setting_of(puzzle: Puzzle, layers: tuple[str, ...] = ()) -> Setting:
    names = tuple(dict.fromkeys([*(layer.name for layer in puzzle.layers), *layers]))
    marks = tuple(Filter(layer.name, mark) for layer in puzzle.layers for mark in layer.marks)
    digit_range = (min(puzzle.digit_set), max(puzzle.digit_set)) if puzzle.digit_set else None
    return Setting(puzzle.rows, puzzle.cols, _box_shape(puzzle), names, marks, digit_range, puzzle.holes)


def fixed_cells(area: Area, setting: Setting) -> tuple[Cell, ...]:
    """The area's cells in their usual order; none for a region or a cage, which the board alone does not settle."""
    board = board_of(setting.rows, setting.cols, setting.holes)
    match area.kind:
        case "row":
            return board.row(area.number)
        case "column":
            return board.column(area.number)
        case "box":
            return board.boxes(*setting.box)[area.number - 1] if setting.box else ()
        case "cell":
            return area.cells
        case "run":
            start, end = area.cells
            down, across = end.row - start.row, end.col - start.col
            steps = max(abs(down), abs(across), 1)
            run = (start.step((down // steps, across // steps), times) for times in range(steps + 1))
            return tuple(cell for cell in run if cell not in board.holes)
        case "block":
            (top, left), (bottom, right) = area.cells
            return tuple(cell for cell in board.cells if top <= cell.row <= bottom and left <= cell.col <= right)
        case "grid":
            return board.cells
    return ()


def misfit(area: Area, setting: Setting) -> str:
    """Why the board has no such area, or nothing if it has."""
    board = board_of(setting.rows, setting.cols)
    if area.kind == "box" and not setting.box:
        return "this puzzle has no regular boxes"
    boxes = len(board.cells) // (setting.box[0] * setting.box[1]) if setting.box else 0
    most = {"row": setting.rows, "column": setting.cols, "box": boxes}.get(area.kind)
    if most and not 1 <= area.number <= most:
        return f"there is no {area.kind} {area.number}, as they run from 1 to {most}"
    if area.kind in ("row", "column") and not fixed_cells(area, setting):
        return f"{area.kind} {area.number} has only holes"
    for cell in area.cells:
        if cell in setting.holes and area.kind not in ("run", "block"):
            return f"{cell} is a hole in the board"
        if cell not in board:
            return f"{cell} is not on the {setting.rows}x{setting.cols} board"
    if area.kind in ("run", "block"):
        start, end = area.cells
        down, across = end.row - start.row, end.col - start.col
        if area.kind == "run" and (start == end or (down and across and abs(down) != abs(across))):
            return f"no row, column or diagonal runs from {start} to {end}"
        if area.kind == "block" and min(down, across) < 0:
            return f"{start} is not the top left corner of a block that ends at {end}"
    return ""


def _box_shape(puzzle: Puzzle) -> tuple[int, int] | None:
    regions = sorted(tuple(sorted(region.cells)) for region in puzzle.constraints_of("region"))
    if puzzle.holes or not regions or not regions[0] or any(layer.name == REGIONS for layer in puzzle.layers):
        return None
    height, width = regions[0][-1]
    return (height, width) if regions == puzzle.board.boxes(height, width) else None
