"""What an instruction comes to: cells, order, filters and separators."""

import re
from typing import Literal, NamedTuple

from padcheck.schemas.puzzle.geometry import Cell, board_of
from padcheck.schemas.puzzle.model import REGIONS, Puzzle
from padcheck.verifier.rules import has_values

AreaKind = Literal["row", "column", "box", "cell", "run", "block", "region", "cage", "grid", "route", "message"]
Writing = Literal[
    "",
    "ascending",
    "descending",
    "lower",
    "higher",
    "sum",
    "values",
    "count",
    "sandwich",
    "x_sum",
    "skyscraper",
    "numbered_room",
]
"""How a cell is written: by its value, or what is taken of the two digits that it may hold. With one of `TALLIES`,
each part gives one number: that of its cells, or the clue outside its first cell."""

CLUE_KINDS: tuple[Writing, ...] = ("sandwich", "x_sum", "skyscraper", "numbered_room")
TALLIES = ("count", *CLUE_KINDS)
VALUE_LAYERS = ("doublers", "negators", "halvers", "nullifiers")
MARK_FILTERS = ("@circle", "@square", "@diamond", "@cage", "@line", "@thermometer", "@fill")
DIGIT_FILTERS = ("@odd", "@even", "@given", "@empty", "@rim", "@inside")


class Area(NamedTuple):
    """A row, column or box by `number`; a cell, or the region or cage that holds it; a run or block by its ends.

    A route is the layer or mark of that `name`, from its first cell, with the next or last one, or with a `turn`.
    """

    kind: AreaKind
    number: int = 0
    cells: tuple[Cell, ...] = ()
    name: str = ""
    turn: str = ""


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
    """What is written for a cell on the layer, and for one off it. Where that is nothing, its digit is."""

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
    twice: str = ""
    """The layer whose cells are written twice."""


class Length(NamedTuple):
    """A stated length. It holds if any one of the `spans`, each some of the plan's parts, is that long."""

    digits: int
    words: str
    spans: tuple[tuple[Area, ...], ...] = ()


class Clue(NamedTuple):
    """A number, or a place for one, outside a row or column. It `is_far` on the right or at the bottom."""

    line: Area
    is_far: bool
    is_given: bool


class Setting(NamedTuple):
    """What the words of an instruction may refer to. `box` is the height and width of the boxes, if there are any.

    `has_values` is None where cells may count as other than their digits, by a rule that was not understood.
    `clues` is None where the picture has not been read.
    """

    rows: int
    cols: int
    box: tuple[int, int] | None = None
    layers: tuple[str, ...] = ()
    marks: tuple[Filter, ...] = ()
    digit_range: tuple[int, int] | None = None
    holes: tuple[Cell, ...] = ()
    has_values: bool | None = False
    has_margin: bool = False
    has_second_digits: bool = False
    clues: tuple[Clue, ...] | None = ()
    clue_kinds: tuple[Writing, ...] = ()


def setting_of(puzzle: Puzzle, layers: tuple[str, ...] = ()) -> Setting:
    names = tuple(dict.fromkeys([*(layer.name for layer in puzzle.layers), *layers]))
    marks = tuple(Filter(layer.name, mark) for layer in puzzle.layers for mark in layer.marks)
    digit_range = (min(puzzle.digit_set), max(puzzle.digit_set)) if puzzle.digit_set else None
    unread = " ".join(item.text for item in puzzle.unrecognized if item.type == "sentence").lower()
    may_have_values = set(names) & set(VALUE_LAYERS) or re.search("value|doubl|negat|halv|wert|doppel", unread)
    clues = _clues(puzzle)
    is_framed = bool(
        puzzle.picture and puzzle.picture.canvas > (0, 0) and puzzle.picture.canvas != (puzzle.rows, puzzle.cols)
    )
    return Setting(
        *(puzzle.rows, puzzle.cols, _box_shape(puzzle), names, marks, digit_range, puzzle.holes),
        has_values=has_values(puzzle) or (None if may_have_values else False),
        has_margin=is_framed or bool(clues) or any(mark.margin for mark in puzzle.marks or ()),
        has_second_digits=puzzle.has_second_digits,
        clues=None if puzzle.picture and puzzle.marks is None else clues,
        clue_kinds=tuple(kind for kind in CLUE_KINDS if puzzle.constraints_of(kind))
        or tuple(kind for kind in CLUE_KINDS if _is_named(kind, puzzle.rules_text.lower())),
    )


def _is_named(kind: str, rules: str) -> bool:
    # The first test saves compiling the pattern at every start.
    return kind.rpartition("_")[2] in rules and bool(re.search(rf"\b{kind.replace('_', '[ -]?')}", rules))


def _clues(puzzle: Puzzle) -> tuple[Clue, ...]:
    runs = [(clue.cells, True) for kind in CLUE_KINDS for clue in puzzle.constraints_of(kind)]
    for mark in puzzle.marks or ():
        if mark.shape == "outside":
            runs.append((mark.cells, mark.text.strip().isdecimal()))
        elif len(mark.cells) == 1 and mark.cells[0] not in puzzle.board:
            # An empty circle or box in the margin is a place for a clue.
            inward = [
                cell for way in ((0, 1), (1, 0), (0, -1), (-1, 0)) if (cell := mark.cells[0].step(way)) in puzzle.board
            ]
            runs += [((mark.cells[0], cell), mark.text.strip().isdecimal()) for cell in inward]
    given: dict[tuple[Area, bool], bool] = {}
    for cells, is_given in runs:
        if len(cells) > 1 and (cells[0].row == cells[1].row or cells[0].col == cells[1].col):
            line = Area("row", cells[0].row) if cells[0].row == cells[1].row else Area("column", cells[0].col)
            place = line, cells[0] > cells[1]
            given[place] = given.get(place, False) or is_given
    return tuple(Clue(*place, is_given) for place, is_given in given.items())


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
