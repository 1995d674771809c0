"""The steps from a picture to its marks, in order."""

from collections import defaultdict

from padcheck.converter.picture.broken_strokes import made_whole
from padcheck.converter.picture.bulbs import count_circles, read_arrows, read_thermometers
from padcheck.converter.picture.cells import read_cages, read_contents, regions_of
from padcheck.converter.picture.figures import Symbol, read_figures
from padcheck.converter.picture.glyphs import bare
from padcheck.converter.picture.improvised_shapes import with_intended_shapes
from padcheck.converter.picture.invisible_marks import without_backings, without_invisible
from padcheck.converter.picture.labels import read_labels
from padcheck.converter.picture.lines import by_look, mark_hollow, read_lines
from padcheck.converter.picture.outlines import read_outlines
from padcheck.converter.picture.outside import read_outside
from padcheck.converter.picture.places import MOST_IN_A_CELL, margin_of
from padcheck.converter.picture.signs import absorb_chevrons, read_crosses, sign_mark
from padcheck.converter.picture.strokes import bent_pills, small_heads, sort_strokes, with_heads, without_covered
from padcheck.converter.picture.visible_parts import Stroke, visible_parts_of
from padcheck.schemas.picture.marks import Mark, Picture
from padcheck.schemas.puzzle.geometry import Board, Cell

_FOG_LAMPS = ("💡", "🔦", "🕯")


def read_marks(picture: Picture, board: Board) -> list[Mark]:
    """Everything in the picture that could be a clue. The drawing must have regular types."""
    strokes, figures, labels, left_out = with_intended_shapes(visible_parts_of(picture))
    pencilled, margin_values = read_contents(picture, board)
    cages, corner_labels = read_cages(picture)
    labels += margin_values + corner_labels
    if "foglight" in picture.drawing:
        labels = [label for label in labels if bare(label.text) not in _FOG_LAMPS]
    symbols = read_figures(figures, board) if figures else []
    shown = [symbol for symbol in symbols if not symbol.colour.white]
    marks = cages + pencilled + [Mark("other", note=note) for note in left_out]
    marks += _read_strokes(strokes, shown, picture, board) if strokes else [symbol.mark for symbol in shown]
    if labels:
        marks += read_labels(labels, marks, board)
    if blanks := [symbol.mark for symbol in symbols if symbol.colour.white]:
        marks += without_backings(blanks, labels)
    marks = read_outside(without_invisible(marks, board), board)
    if board.holes:
        marks = [mark for mark in marks if mark.shape != "fill" or not _blanks_out(mark, board)]
    for mark in marks:
        if not board.holds(mark.cells):
            mark.margin = margin_of(mark.cells, board)
    return marks


def _blanks_out(fill: Mark, board: Board) -> bool:
    """Colour in a hole only shows that it is one, and so does black around such a board."""
    return fill.cells[0] in board.holes or (fill.colour == "black" and fill.cells[0] not in board)


def _read_strokes(strokes: list[Stroke], symbols: list[Symbol], picture: Picture, board: Board) -> list[Mark]:
    """The marks that the strokes make, and those of the symbols that do not become part of one."""
    in_cells = _by_cell([symbol for symbol in symbols if symbol.mark.shape in ("circle", "square", "diamond")])
    found = sort_strokes(made_whole(strokes), board, in_cells)
    marks = found.marks
    if found.outlines:
        marks += read_outlines(found.outlines, board, regions_of(picture, board))
    if found.white:
        symbols = symbols + bent_pills(found)
    strands = found.strands
    if found.small:
        heads, others = small_heads(found.small)
        strands, heads = with_heads(strands, heads)
        signs = [sign_mark(head, board) for head in heads]
        fills = {symbol.mark.cells[0]: symbol.mark for symbol in symbols if symbol.mark.shape == "fill"}
        marks += absorb_chevrons(signs, fills, board)
        dots = {symbol.mark.cells: symbol.mark for symbol in symbols if symbol.mark.shape == "dot"}
        marks += read_crosses(without_covered(others, strands) if others else [], dots)
    circles = _by_cell([symbol for symbol in symbols if symbol.mark.shape == "circle" and symbol.mark.size > 0.4])
    arrows, bulbs, strands = read_arrows(strands, circles)
    stops = {cell for cell, own in in_cells.items() for mark, _ in own if _ends_lines(mark) and mark not in bulbs}
    marks += arrows
    counts = count_circles(symbol.mark for own in circles.values() for symbol in own)
    for alike in by_look(strands):
        thermometers, own_bulbs, plain = read_thermometers(alike, circles, counts)
        marks += thermometers + read_lines(plain, stops)
        bulbs |= own_bulbs
    if found.white:
        marks += [line for alike in by_look(found.white) for line in read_lines(alike, stops)]
        mark_hollow(marks, found.white)
    return marks + [symbol.mark for symbol in symbols if symbol.mark not in bulbs]


def _ends_lines(figure: Mark) -> bool:
    return figure.hollow or figure.shape == "diamond"


def _by_cell(symbols: list[Symbol]) -> dict[Cell, list[Symbol]]:
    index: dict[Cell, list[Symbol]] = defaultdict(list)
    for symbol in symbols:
        for cell in symbol.mark.cells:
            index[cell].append(symbol)
    return {cell: own[:MOST_IN_A_CELL] for cell, own in index.items()}
