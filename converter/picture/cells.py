"""What a drawing says of whole cells: cages, regions, pencil marks and values in the margin."""

from collections.abc import Iterable
from typing import Any

from padcheck.converter.picture.colours import colour_of
from padcheck.converter.picture.places import Path, cell_bounds
from padcheck.converter.picture.visible_parts import Label, paint, painted
from padcheck.schemas.picture.marks import Mark, Picture
from padcheck.schemas.puzzle.geometry import Board, Cell

_LABEL_SIZE = 0.2
# These styles shade their cells and have no outline.
_SHADED = {
    "extraregion": "#b2b2b266",
    "windoku": "#cfcfcf",
    "fpRowIndexer": "#7cc77c",
    "fpColumnIndexer": "#c77c7c",
    "fpBoxIndexer": "#7c7cc7",
}


def is_hidden(cage: dict[str, Any]) -> bool:
    """Whether the cage has no outline."""
    default_style = "hidden" if cage.get("type") in ("rowcol", "disjoint") else "killer"
    return bool(cage.get("hidden")) or (cage.get("style") or default_style) == "hidden"


def _cells(pairs: Iterable[list[int]], picture: Picture) -> Path:
    return tuple(sorted({Cell(row - picture.top + 1, col - picture.left + 1) for row, col in pairs}))


def regions_of(picture: Picture, board: Board) -> dict[Cell, int]:
    """Which region each cell is in. One as large as the board is only a frame."""
    return {
        cell: index
        for index, region in enumerate(picture.drawing.get("regions", ()))
        if len(region) < len(board.cells)
        for cell in _cells(region, picture)
    }


def read_cages(picture: Picture) -> tuple[list[Mark], list[Label]]:
    """The cages that show; and the labels of those without an outline, which is a way to write in a cell's corner."""
    cages: dict[object, Mark] = {}
    labels = []
    for cage in picture.drawing.get("cages", ()):
        if is_hidden(cage):
            continue
        cells, style = _cells(cage["cells"], picture), cage.get("style") or "killer"
        outline = paint(cage, "outlineC", "borderColor", default="black")
        ink = paint(cage, "fontC", "textColor", default="black")
        text = " ".join(cage.get("value", "").split()) if ink else ""
        if style in _SHADED and (shade := colour_of(_SHADED[style])):
            cages |= {(cell, style): painted("fill", (cell,), shade, cell_bounds((cell,))) for cell in cells}
        elif ink and text and (not outline or (outline.white and len(cells) == 1)):
            labels.append(Label((cells[0].row - 0.85, cells[0].col - 0.85), text, ink, _LABEL_SIZE))
        elif outline:
            mark = painted("cage", cells, outline, cell_bounds(cells), text=text, dashed=style == "killer")
            cages.setdefault((cells, text, outline.shade), mark).unique |= bool(cage.get("unique"))
    return list(cages.values()), labels


def read_contents(picture: Picture, board: Board) -> tuple[list[Mark], list[Label]]:
    """Pencil marks; and the values in the margin, which are as good as text there."""
    marks, labels = [], []
    for row, contents in enumerate(picture.drawing.get("cells", ()), 1 - picture.top):
        for col, content in enumerate(contents, 1 - picture.left) if any(contents) else ():
            if not content:
                continue
            cell = Cell(row, col)
            if "value" in content:
                if cell not in board and (black := colour_of("black")):
                    labels.append(Label((row - 0.5, col - 0.5), content["value"], black, 0.75))
            elif digits := [*content.get("pencilMarks", ()), *content.get("centremarks", ())]:
                marks.append(Mark("pencil_marks", (cell,), text=" ".join(digits), bounds=cell_bounds((cell,))))
    return marks, labels
