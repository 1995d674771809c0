"""The drawing of a puzzle, and the marks that are read from it."""

from typing import Any, Literal

from padcheck.schemas.messages.text import quoted
from padcheck.schemas.picture.mark_names import drawing_in_words
from padcheck.schemas.puzzle.geometry import DIRECTION_NAMES, Cell, Direction, cell_names
from padcheck.schemas.record import Record


class Picture(Record):
    """The whole drawing, in SudokuPad's vocabulary because that can hold what any editor draws.

    `drawing` has the keys of a native puzzle (cells, regions, cages, lines, arrows, underlays, overlays, fog, further
    metadata), in canvas coordinates and with the types made regular. Title, author, rules, completion message and
    stored solution are fields of the puzzle and are not repeated here. `top` and `left` count the canvas rows above
    the board and the columns to its left. `settings` are the link's `setting-NAME` switches.
    """

    drawing: dict[str, Any]
    top: int = 0
    left: int = 0
    settings: tuple[tuple[str, str], ...] = ()

    @property
    def canvas(self) -> tuple[int, int]:
        """Rows and columns of the canvas."""
        cells = self.drawing.get("cells", [])
        return len(cells), max(map(len, cells), default=0)

    def to_json(self) -> dict[str, Any]:
        return {"top": self.top, "left": self.left, "settings": dict(self.settings), "drawing": self.drawing}


MarkShape = Literal[
    "line",  # cells in path order; `paths` has more than one entry where it branches; `closed` for a loop
    "thermometer",  # a line with a bulb of its own colour; each of `paths` runs from the bulb to a tip
    "arrow",  # `bulb` is its circle or pill, or empty; each of `paths` runs from the cell after the bulb to a tip
    "diagonal",  # a thin line from one corner of the board to the opposite one
    "pointer",  # a small arrow within one cell, however it is drawn, with its `direction`
    "circle",  # in one cell, or a pill over several
    "square",
    "diamond",
    "fill",  # one coloured cell, perhaps with `chevrons` along its sides
    "text",  # in one cell
    "pencil_marks",  # the small digits that a cell starts with, as `text`
    "dot",  # on the edge between two cells, perhaps with `text`
    "crossed_dot",
    "edge_square",
    "edge_diamond",
    "edge_text",  # X, V or other text between two cells
    "chevron",  # an inequality sign between two cells, however it is drawn; it points at the first
    "border",  # a line along the edge between two cells, where no region ends
    "corner",  # a circle or text on the corner between cells, with all its `text`
    "corner_square",
    "corner_diamond",
    "cage",  # `text` is its label; `unique` if the editor forbids repeats in it
    "region",  # one of the equal parts into which bold lines cut a board that lists no such regions
    "outside",  # text beside the board; `cells` run inward from it, along its arrow if it has one, in `direction`
    "other",  # none of these; `note` says what it looks like
]


class Mark(Record, frozen=False, eq=False):
    """Something drawn, with a place and a look but no meaning yet. Its cells may lie in the margin.

    `colour` is the nearest colour name and `colours` all that a setter might call it, "light" or "dark" among them.
    `shade` is the exact colour on white, which tells two blues apart. What is `hollow` is white inside its outline.
    `size` is a figure's width or a line's thickness, in cells. `bounds` is top, left, bottom and right, in cells from
    the board's top left corner. In `paths`, but not in `cells`, a loop ends with its first cell again. `margin` says
    in words where a mark lies that is not wholly on the board, since cells there have no names that solvers know.
    `angle` is in degrees clockwise: how far its text is turned, or else its long side from the horizontal.
    """

    shape: MarkShape
    cells: tuple[Cell, ...] = ()
    colour: str = ""
    colours: frozenset[str] = frozenset()
    text: str = ""
    direction: Direction | None = None
    paths: tuple[tuple[Cell, ...], ...] = ()
    closed: bool = False
    bulb: tuple[Cell, ...] = ()
    unique: bool = False
    bounds: tuple[float, float, float, float] = (0, 0, 0, 0)
    note: str = ""
    shade: str = ""
    size: float = 0
    hollow: bool = False
    dashed: bool = False
    chevrons: Literal["", "inward", "outward"] = ""
    margin: str = ""
    angle: float = 0

    def named(self) -> str:
        """For a message: 'the grey cell at r1c1'."""
        return f"the {drawing_in_words(str(self))}"

    def __str__(self) -> str:
        """The label by which readings name it."""
        names = () if self.margin else cell_names(self.cells)
        words = [
            self.colour,
            self.note or self.shape.replace("_", " "),
            quoted(self.text, 20) if self.text else "",
            DIRECTION_NAMES.get(self.direction, "") if self.direction else "",
            "at " + " ".join(names if len(names) <= 6 else [*names[:3], "...", names[-1]]) if names else self.margin,
        ]
        return " ".join(filter(None, words))
