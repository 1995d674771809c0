"""The groups in which a native puzzle forbids repeats without drawing a clue: rows, columns, regions, hidden cages."""

from functools import lru_cache

from padcheck.converter.formats.draft import NamedClue
from padcheck.converter.formats.sudokupad.canvas import Area, Place, cells_by_place, drawn_regions
from padcheck.converter.formats.sudokupad.walls import GridLines
from padcheck.converter.picture.cells import is_hidden
from padcheck.schemas.puzzle.geometry import Board, Cell, board_of
from padcheck.schemas.rules.catalogue import CATALOGUE

Group = frozenset[Cell]


def read_groups(grid_lines: GridLines, area: Area) -> list[NamedClue]:
    """The named clues of a cleaned drawing's rows, columns, regions and hidden cages."""
    drawing, board = grid_lines.drawing, board_of(area.rows, area.cols)
    inside = cells_by_place(area).keys()
    outlined = [region for region in drawing.get("regions", []) if inside >= set(map(tuple, region))]
    regions = _regions(_on_board(outlined, area), board) or _on_board(drawn_regions(grid_lines, area), area)
    cages = [cage["cells"] for cage in drawing.get("cages", []) if cage.get("unique") and is_hidden(cage)]
    hidden = [group for group in _on_board(cages, area) if group not in regions]
    automatic = drawing.get("metadata", {}).get("norowcol") is not True
    clues = []
    for kind, groups in _families(board, regions).items() if hidden or not automatic else ():
        if groups and groups.issubset(hidden):
            hidden = [group for group in hidden if group not in groups]
            if not automatic or kind == "disjoint_groups":
                clues.append(named_clue(kind, kind))
    if automatic:
        clues = [named_clue("rows", "rows"), named_clue("columns", "columns"), *clues]
    clues += [named_clue("regions", "region", region) for region in regions]
    return clues + [named_clue("hidden cage", _kind_of(group, board), group) for group in hidden]


@lru_cache(maxsize=256)
def named_clue(key: str, kind: str, cells: Group = frozenset()) -> NamedClue:
    """Most puzzles have the same rows, columns and boxes."""
    return NamedClue(key, (CATALOGUE[kind].make(cells),))


def diagonals(board: Board) -> tuple[Group, Group]:
    """The falling and the rising diagonal of a square board."""
    side = range(1, board.rows + 1)
    return frozenset(Cell(i, i) for i in side), frozenset(Cell(i, board.rows + 1 - i) for i in side)


def _on_board(groups: list[list[Place]], area: Area) -> list[Group]:
    """The part of each different group that lies on the board, if it has two cells to tell apart."""
    cell_at = cells_by_place(area).get
    parts = (frozenset(filter(None, map(cell_at, map(tuple, group)))) for group in groups)
    return list(dict.fromkeys(part for part in parts if len(part) > 1))


def _regions(outlined: list[Group], board: Board) -> list[Group]:
    """Those outlines that can be sudoku regions. A 6x6 board may have four boxes for the digits 1 to 9."""
    side = max(board.rows, board.cols)
    sizes = {len(group) for group in outlined}
    if len(outlined) > 2 and len(sizes) == 1:
        side = max(side, 9)
    return [group for group in outlined if len(group) <= side]


def _families(board: Board, regions: list[Group]) -> dict[str, set[Group]]:
    """The groups that together make up each rule of the whole grid."""
    places: set[Group] = set()
    if len({len(region) for region in regions}) == 1:
        places = {frozenset(cells) for cells in zip(*map(sorted, regions), strict=True)}
    return {
        "rows": {frozenset(board.row(row)) for row in range(1, board.rows + 1)},
        "columns": {frozenset(board.column(col)) for col in range(1, board.cols + 1)},
        "disjoint_groups": places,
    }


def _kind_of(group: Group, board: Board) -> str:
    if board.rows == board.cols and group in diagonals(board):
        return "diagonal"
    return "extra_region" if len(group) == max(board.rows, board.cols) else "no_repeats"
