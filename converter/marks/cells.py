"""What a drawing says of whole cells: cages, regions, pencil marks and values in the margin."""

from collections.abc import Iterable, Iterator

from padcheck.converter.marks.colours import colour_of
from padcheck.converter.marks.ink import Item, Label, paint, painted
from padcheck.converter.marks.places import Path, cell_bounds
from padcheck.converter.readers.canvas import is_hidden
from padcheck.schemas.geometry import Board, Cell
from padcheck.schemas.picture import Mark, Picture

# These styles shade their cells and have no outline.
_SHADED = {
    "extraregion": "#b2b2b266",
    "windoku": "#cfcfcf",
    "fpRowIndexer": "#7cc77c",
    "fpColumnIndexer": "#c77c7c",
    "fpBoxIndexer": "#7c7cc7",
}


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


def read_cages(picture: Picture) -> list[Mark]:
    cages: dict[object, Mark] = {}
    for cage in picture.drawing.get("cages", ()):
        if not is_hidden(cage):
            for mark in _cage_marks(cage, _cells(cage["cells"], picture)):
                twin = cages.setdefault((mark.shape, mark.cells, mark.text, mark.shade), mark)
                twin.unique |= mark.unique
    return list(cages.values())


def _cage_marks(cage: Item, cells: Path) -> Iterator[Mark]:
    text, style = " ".join(cage.get("value", "").split()), cage.get("style") or "killer"
    if style in _SHADED and (shade := colour_of(_SHADED[style])):
        yield from (painted("fill", (cell,), shade, cell_bounds((cell,))) for cell in cells)
        return
    outline = paint(cage, "outlineC", "borderColor", default="black")
    ink = paint(cage, "fontC", "textColor", default="black")
    if outline and not outline.white:
        mark = painted("cage", cells, outline, cell_bounds(cells), text=text if ink else "", dashed=style == "killer")
        mark.unique = bool(cage.get("unique"))
        yield mark
    elif text and ink:
        yield painted("text", cells[:1], ink, cell_bounds(cells[:1]), text=text, note="text off centre")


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
