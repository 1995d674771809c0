"""The puzzle as SVG, with an answer and what was found in it."""

from collections.abc import Iterable, Iterator

from padcheck.converter.picture.missing_drawings import picture_of
from padcheck.converter.render.board_view import BoardView, Shade, grouped
from padcheck.converter.render.fog_clipping import clipped
from padcheck.converter.render.outline import CELL, Point, outline, polyline
from padcheck.converter.render.pencil_marks import svg_marks
from padcheck.converter.render.svg_drawing import (
    BLACK,
    GIVEN_SIZE,
    WHITE,
    SvgLayers,
    cell_contents,
    lettering,
    text_width,
)
from padcheck.converter.render.svg_tags import Attributes, escaped, figure, tag
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import ORTHOGONAL, Cell
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.results.candidates import Pencilled
from padcheck.schemas.results.code import Code
from padcheck.schemas.results.report import Report

_FONT = "Tahoma, Roboto, Arial, Helvetica, sans-serif"
_PADDING = 12
_KEY_LINE = 28
_KEY_SIZE = 16
_ENTERED, _BROKEN, _SUSPECTED, _CODE, _FOG = "#1d4fb8", "#c81e1e", "#a15c00", "#1b1b1f", "#b4b8bf"
# Each hue's wash, and the ink of its symbol.
_HUES = {
    "blue": ("#3d8bff", "#14489c"),
    "red": ("#ff5a4d", "#a3170c"),
    "green": ("#2fbf5b", "#11632b"),
    "yellow": ("#f5c400", "#6e5800"),
    "purple": ("#a45cf0", "#5c1ca0"),
    "cyan": ("#19c2cf", "#09626a"),
}


def render_svg(
    puzzle: Puzzle,
    report: Report | None = None,
    *,
    answer: Answer | None = None,
    code: Code | None = None,
    candidates: Pencilled = (),
    lift_fog: bool = False,
) -> str:
    """The puzzle alone, or with a report's answer and findings, or with a bare `answer` and `code`.

    The board's top left corner is at 0,0 and a cell is 64 wide, so a page can lay its own grid over the picture.
    """
    view = BoardView(puzzle, report, answer, code, lift_fog=lift_fog, candidates=candidates)
    picture = clipped(picture_of(puzzle), view.fogged)
    sheet = SvgLayers(picture)
    dx, dy = -picture.left * CELL, -picture.top * CELL

    def from_canvas(*markup: str) -> str:
        return tag("g", {"transform": f"translate({dx} {dy})" if dx or dy else None}, "".join(markup))

    def layers(*names: str) -> str:
        return from_canvas(*(markup for name in names for markup in sheet.layers[name]))

    left, top = sheet.left + dx - _PADDING, sheet.top + dy - _PADDING
    width, height = sheet.right - sheet.left + 2 * _PADDING, sheet.bottom - sheet.top + 2 * _PADDING
    key, key_height = _key(view, picture, (max(left + _PADDING, 0), top + height), left + width - _PADDING)
    height += key_height
    description = _description(puzzle, report)
    body = [
        tag("title", {}, escaped(description)),
        tag("rect", {"x": left, "y": top, "width": width, "height": height, "fill": WHITE}),
        layers("background", "underlay", "cell-colors"),
        *(_wash(shade, _around(shade.cells)) for shade in view.shades),
        layers("arrows", "cages", "cell-highlights", "cell-grids"),
        *_region_borders(view),
        *(_route(shade) for shade in view.shades if shade.steps),
        layers("overlay"),
        *_fog(view.fogged, picture),
        *(_frame(cell, _BROKEN, "broken") for cell in sorted(view.broken)),
        *(_frame(cell, _SUSPECTED, "suspected") for cell in sorted(view.suspected)),
        from_canvas(*_setters_entries(view, picture)),
        *_digits(view),
        *_pencil_marks(view, puzzle.cell_digits, picture),
        *_symbols(view),
        *_code_badges(view),
        key,
    ]
    root: Attributes = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": " ".join(map(figure, (left, top, width, height))),
        "width": width,
        "height": height,
        "role": "img",
        "font-family": _FONT,
        "text-anchor": "middle",
    }
    return tag("svg", root, "\n" + "\n".join(filter(None, body)) + "\n") + "\n"


def _description(puzzle: Puzzle, report: Report | None) -> str:
    name = puzzle.title or f"A {puzzle.rows}x{puzzle.cols} puzzle"
    return name + (f" by {puzzle.author}" if puzzle.author else "") + (f": {report.verdict}" if report else "")


def _around(cells: Iterable[Cell], inset: float = 0) -> str:
    return outline(((row - 1, col - 1) for row, col in cells), inset)


def _within(cell: Cell, x: float = CELL / 2, y: float = CELL / 2) -> Point:
    return (cell.col - 1) * CELL + x, (cell.row - 1) * CELL + y


def _wash(shade: Shade, data: str) -> str:
    return tag("path", {"d": data, "fill": _HUES[shade.hue][0], "fill-opacity": 0.28, "fill-rule": "evenodd"})


def _route(shade: Shade) -> str:
    data = "".join("M{} {}L{} {}".format(*map(figure, (*_within(a), *_within(b)))) for a, b in shade.steps)
    style: Attributes = {"stroke": _HUES[shade.hue][0], "stroke-width": 7, "stroke-linecap": "round", "opacity": 0.6}
    return tag("path", {"class": "route", "d": data, **style})


def _region_borders(view: BoardView) -> Iterator[str]:
    for cells in grouped(view.drawn_regions).values():
        yield tag("path", {"class": "region", "d": _around(cells), "fill": "none", "stroke": BLACK, "stroke-width": 4})


def _fog(fogged: frozenset[Cell], picture: Picture) -> Iterator[str]:
    """Fog covers the clues, but not the grid or the setter's regions."""
    if not fogged:
        return
    squares = "".join(_around([cell]) for cell in sorted(fogged))
    yield tag("path", {"class": "fog", "d": squares, "fill": _FOG, "stroke": BLACK})
    region_of = {
        Cell(row + 1 - picture.top, col + 1 - picture.left): index
        for index, region in enumerate(picture.drawing.get("regions", ()))
        for row, col in region
    }
    walls = []
    for cell in sorted(fogged):
        for down, right in ORTHOGONAL:
            if region_of.get(cell) != region_of.get(cell.step((down, right))):
                x, y = _within(cell, (1 + right) * CELL / 2, (1 + down) * CELL / 2)
                walls.append(polyline((x + way * down * CELL, y + way * right * CELL) for way in (-0.5, 0.5)))
    yield tag("path", {"d": "".join(walls), "stroke": BLACK, "stroke-width": 3, "stroke-linecap": "square"})


def _frame(cell: Cell, ink: str, name: str) -> str:
    return _framed(_around([cell], 3.5), ink, name)


def _framed(data: str, ink: str, name: str) -> str:
    """A solid frame for a certain break and a dashed one for a suspected break."""
    look: Attributes = {"fill": ink, "fill-opacity": 0.14, "stroke": ink, "stroke-width": 3.5}
    return tag("path", {"class": name, "d": data, **look, "stroke-dasharray": "6 4" if ink == _SUSPECTED else None})


def _digit(centre: Point, text: str, ink: str) -> str:
    return lettering(centre, text, min(GIVEN_SIZE, 76 / len(text)), ink)


def _setters_entries(view: BoardView, picture: Picture) -> Iterator[str]:
    """Pencil marks, and the givens that are no digit of the board: letters, and those in the margin."""
    for row, col, given, pencilled in cell_contents(picture):
        cell = Cell(row + 1 - picture.top, col + 1 - picture.left)
        if not any(cell in taken for taken in (view.givens, view.entered, view.candidates)):
            yield _digit(((col + 0.5) * CELL, (row + 0.5) * CELL), given, BLACK) if given else pencilled


def _digits(view: BoardView) -> Iterator[str]:
    for cell, digit in sorted((view.givens | view.entered).items()):
        yield _digit(_within(cell), view.written(cell, digit), _ENTERED if cell in view.entered else BLACK)


def _pencil_marks(view: BoardView, all_digits: tuple[int, ...], picture: Picture) -> Iterator[str]:
    settled = {cell: digits[0] for cell, digits in view.candidates.items() if len(digits) == 1}
    yield from (_digit(_within(cell), str(digit), _ENTERED) for cell, digit in settled.items())
    if still_open := {cell: digits for cell, digits in view.candidates.items() if cell not in settled}:
        yield svg_marks(still_open, all_digits, picture, _ENTERED)


def _symbols(view: BoardView) -> Iterator[str]:
    taken: dict[Cell, int] = {}
    for shade in view.shades:
        for cell in shade.cells:
            place = taken[cell] = taken.get(cell, -1) + 1
            yield lettering(_within(cell, 12 + 11 * (place % 5), 51), shade.symbol, 12, _HUES[shade.hue][1], "bold")


def _code_badges(view: BoardView) -> Iterator[str]:
    places: dict[Cell, list[str]] = {}
    for place, cell in enumerate(view.code.cells if view.code else (), 1):
        places.setdefault(cell, []).append(str(place))
    for cell, numbers in places.items():
        yield _badge(_within(cell, CELL - 3, 12), ",".join(numbers))


def _badge(right_end: Point, text: str) -> str:
    width = max(18, 7 * len(text) + 7)
    x, y = right_end[0] - width, right_end[1]
    pill = tag("rect", {"x": x, "y": y - 9, "width": width, "height": 18, "rx": 9, "fill": _CODE})
    return tag("g", {"class": "code"}, pill + lettering((x + width / 2, y), text, 12, WHITE, "bold"))


def _key_entries(view: BoardView, picture: Picture) -> Iterator[tuple[str, str]]:
    """A sample, drawn in a square of 20, and what it means."""
    square = "M0 0H20V20H0Z"
    for shade in view.shades:
        sample = _wash(shade, square) + lettering((10, 10), shade.symbol, 12, _HUES[shade.hue][1], "bold")
        yield sample, quoted(f"{shade.layer}: {shade.mark}", 40)[1:-1]
    if view.broken:
        yield _framed(square, _BROKEN, "key"), "breaks a rule"
    if view.suspected:
        yield _framed(square, _SUSPECTED, "key"), "may break a rule"
    if view.code:
        yield _badge((19, 10), "1"), f"code {view.code.text}" + (" (unconfirmed)" if view.code_in_doubt else "")
    if picture.drawing.get("metadata", {}).get("bgimage"):
        yield lettering((10, 10), "!", 16, BLACK, "bold"), "background image not shown"


def _key(view: BoardView, picture: Picture, corner: Point, right: float) -> tuple[str, float]:
    """The key to the marks, in lines that run from a corner up to `right`; and its height."""
    x, y = corner
    entries = []
    for sample, meaning in _key_entries(view, picture):
        width = 28 + text_width(meaning, _KEY_SIZE)
        if x > corner[0] and x + width > right:
            x, y = corner[0], y + _KEY_LINE
        size = _KEY_SIZE * min(1, max(right - x - 28, CELL) / (width - 28))
        words = tag("text", {"x": 28, "y": 15.5, "font-size": size, "text-anchor": "start"}, escaped(meaning))
        entries.append(tag("g", {"transform": f"translate({figure(x)} {figure(y)})"}, sample + words))
        x += width + 16
    return "".join(entries), (y - corner[1] + _KEY_LINE + 4 if entries else 0)
