"""SudokuPad's native puzzle, which is a picture plus prose."""

from typing import Any

from padcheck.converter import limits
from padcheck.converter.formats.character_references import as_displayed, with_labels
from padcheck.converter.formats.draft import Draft, take_texts
from padcheck.converter.formats.sudokupad.canvas import find_board
from padcheck.converter.formats.sudokupad.digits import read_givens, read_solution
from padcheck.converter.formats.sudokupad.drawing import as_text, clean_drawing
from padcheck.converter.formats.sudokupad.groups import read_groups
from padcheck.converter.formats.sudokupad.shape import find_shape, give_shape
from padcheck.converter.formats.sudokupad.switches import read_switches
from padcheck.converter.formats.sudokupad.walls import GridLines
from padcheck.converter.limits import check_limit
from padcheck.converter.picture.cells import is_hidden
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.model import Unrecognized

_UNREAD_KEYS = {
    "bgimage": "a background picture may hold clues, and is not read",
    "grids": "sub-puzzles have rules of their own, which are not read",
}


def read_sudokupad(data: dict[str, Any]) -> Draft:
    """The draft of a native puzzle. Raises PuzzleError."""
    dropped: list[str] = []
    drawing = with_labels(clean_drawing(data, dropped), as_displayed)
    metadata = drawing.setdefault("metadata", {})
    texts = take_texts(metadata)
    if texts["rules_text"].startswith("No rules provided"):
        texts["rules_text"] = ""
    rules_text = texts["rules_text"]
    grid_lines = GridLines(drawing)
    shape = find_shape(grid_lines, find_board(grid_lines, rules_text), rules_text, may_move=True)
    area = shape.area
    check_limit(max(area.rows, area.cols), limits.MAX_BOARD_SIDE, "rows or columns on its board")
    shown = {**drawing, "cages": [cage for cage in drawing.get("cages", []) if not is_hidden(cage)]}
    del shown["metadata"]
    draft = Draft(
        editor="sudokupad",
        rows=area.rows,
        cols=area.cols,
        picture=Picture(drawing, area.top, area.left),
        unnamed=Picture(shown, area.top, area.left),
        **texts,
        embedding_link=data if isinstance(data.get("metadata"), dict) and "padcheck" in data["metadata"] else None,
    )
    metadata.pop("padcheck", None)
    draft.named = read_groups(grid_lines, area)
    give_shape(draft, shape)
    read_givens(draft, drawing["cells"], area)
    read_solution(draft, as_text(metadata.pop("solution", "")), area)
    read_switches(draft, drawing, area)
    draft.unrecognized += [Unrecognized("key", key, why) for key, why in _UNREAD_KEYS.items() if metadata.get(key)]
    draft.unrecognized += [Unrecognized("drawing", name, "it has no usable place in the picture") for name in dropped]
    if not metadata:
        del drawing["metadata"]
    return draft
