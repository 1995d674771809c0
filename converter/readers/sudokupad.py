"""SudokuPad's native puzzle, which is a picture plus prose."""

from typing import Any

from padcheck.converter import limits
from padcheck.converter.draft import Draft, NamedClue
from padcheck.converter.limits import check_limit
from padcheck.converter.readers.canvas import find_board
from padcheck.converter.readers.digits import read_givens, read_solution
from padcheck.converter.readers.drawing import as_text, clean_drawing
from padcheck.converter.readers.groups import diagonals, is_hidden, named_clue, read_groups
from padcheck.schemas.geometry import Board, Cell, board_of
from padcheck.schemas.picture import Picture
from padcheck.schemas.puzzle import Unrecognized
from padcheck.schemas.text import quoted

_GLOBAL_KINDS = {
    "antiknight": "anti_knight",
    "antiking": "anti_king",
    "nonconsecutive": "nonconsecutive",
    "disjoint": "disjoint_groups",
}
_UNSEEN = {
    "bgimage": "a background picture may hold clues, and is not read",
    "grids": "sub-puzzles have rules of their own, which are not read",
}


def read_sudokupad(data: dict[str, Any]) -> Draft:
    """The draft of a native puzzle. Raises PuzzleError."""
    dropped: list[str] = []
    drawing = clean_drawing(data, dropped)
    area = find_board(drawing)
    check_limit(max(area.rows, area.cols), limits.MAX_BOARD_SIDE, "rows or columns on its board")
    metadata = drawing.pop("metadata", {})
    shown = {**drawing, "cages": [cage for cage in drawing.get("cages", []) if not is_hidden(cage)]}
    draft = Draft(
        editor="sudokupad",
        rows=area.rows,
        cols=area.cols,
        picture=Picture(drawing, area.top, area.left),
        unnamed=Picture(shown, area.top, area.left),
        title=as_text(metadata.pop("title", "")).strip(),
        author=as_text(metadata.pop("author", "")).strip(),
        rules_text=_rules_text(metadata.pop("rules", "")),
        completion_message=as_text(metadata.pop("msgcorrect", "")),
        carried=metadata.pop("padcheck", None),
    )
    read_givens(draft, drawing["cells"], area)
    read_solution(draft, as_text(metadata.pop("solution", "")), draft.picture.canvas, area)
    if metadata:
        drawing["metadata"] = metadata
    draft.named = read_groups(drawing, area) + _compact_flags(drawing, board_of(area.rows, area.cols))
    _read_switches(draft, drawing)
    draft.unrecognized += [Unrecognized("key", key, why) for key, why in _UNSEEN.items() if metadata.get(key)]
    draft.unrecognized += [Unrecognized("drawing", name, "it has no usable place on the canvas") for name in dropped]
    return draft


def _rules_text(rules: Any) -> str:
    text = "\n".join(map(as_text, rules)) if isinstance(rules, list) else as_text(rules)
    check_limit(len(text), limits.MAX_RULES_LENGTH, "characters of rules text")
    text = text.replace("\\n", "\n").strip()
    return "" if text.startswith("No rules provided") else text


def _read_switches(draft: Draft, drawing: dict[str, Any]) -> None:
    """The rules of the whole grid that `global` lists or the metadata turns on."""
    metadata = drawing.get("metadata", {})
    names = drawing.get("global", []) + [name for name in ("antiknight", "antiking") if metadata.get(name)]
    for name in dict.fromkeys(names):
        if name in _GLOBAL_KINDS:
            draft.named.append(named_clue(name, _GLOBAL_KINDS[name]))
        else:
            draft.unrecognized.append(Unrecognized("key", f"global {quoted(name)}", "not read as any known rule"))


def _compact_flags(drawing: dict[str, Any], board: Board) -> list[NamedClue]:
    """The flags that a compact `scf` puzzle leaves at the top level."""
    if (board.rows, board.cols) != (9, 9):
        return []
    keys = zip(("diagonal-", "diagonal+"), diagonals(board), strict=True)
    clues = [named_clue(key, "diagonal", cells) for key, cells in keys if drawing.get(key) is True]
    if drawing.get("windoku") is True:
        spans = ((2, 3, 4), (6, 7, 8))
        windows = [frozenset(Cell(row, col) for row in rows for col in cols) for rows in spans for cols in spans]
        clues += [named_clue("windoku", "extra_region", window) for window in windows]
    return clues
