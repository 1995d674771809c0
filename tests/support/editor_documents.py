"""Small f-puzzles and Sudoku Maker documents, and ways to look at what is read from them."""

from padcheck.converter.picture import read_marks
from padcheck.schemas.puzzle.geometry import board_of

BASICS = ("rows", "columns", "region")


def fpuzzle(size=6, cells=None, **keys):
    """`cells` maps (row, col), from 1, to a cell's fields."""
    grid = [[dict((cells or {}).get((row, col), {})) for col in range(1, size + 1)] for row in range(1, size + 1)]
    return {"size": size, "grid": grid, **keys}


def maker_document(*constraints, version="1.5.0", **fields):
    """A 6x6 sudoku with its boxes, unless the fields say otherwise."""
    boxes = {"type": 1, "regions": [row // 2 * 2 + col // 3 for row in range(6) for col in range(6)]}
    basics = [] if fields.get("type") == "custom" else [{"type": 0}, boxes]
    return {"formatVersion": version, "puzzle": {"size": 6, "constraints": [*basics, *constraints], **fields}}


def names(text):
    """'11 12' as ['R1C1', 'R1C2']."""
    return [f"R{pair[0]}C{pair[1]}" for pair in text.split()]


def labels(draft):
    """The keyed constraints other than rows, columns and regions."""
    return sorted(str(c) for clue in draft.named for c in clue.constraints if c.kind not in BASICS)


def marks_in(picture, draft):
    return sorted(map(str, read_marks(picture, board_of(draft.rows, draft.cols))))


def damaged(value, path, replacement):
    """A copy of a JSON value in which the part that the numbers of `path` lead to is replaced."""
    if not path or not isinstance(value, dict | list) or not value:
        return replacement
    copy = value.copy()
    key = list(copy)[path[0] % len(copy)] if isinstance(copy, dict) else path[0] % len(copy)
    copy[key] = damaged(copy[key], path[1:], replacement)
    return copy


RUBBISH = (None, True, -1, 0, 10**30, 1.5, float("nan"), float("inf"), "", "x", "R99C99", [], [[]], [None], {}, [{}])
