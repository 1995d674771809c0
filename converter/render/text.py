"""The grid as text: region borders, digits and marked cells, with a key to the marks."""

from collections.abc import Iterator, Mapping, Sequence

from padcheck.converter.render.board_view import BoardView, Shade, keypad
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import Cell, cell_names
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.results.candidates import Pencilled
from padcheck.schemas.results.code import Code
from padcheck.schemas.results.report import Report

# A junction by its arms: 1 up, 2 down, 4 left, 8 right.
_JUNCTIONS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
_TO_ASCII = str.maketrans(_JUNCTIONS + "·░", " |||-+++-+++-+++" + ".~")

_SIGNS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
"""One character for each digit, from A for 10 as in an answer."""
_WIDEST = 80
_BROKEN, _SUSPECTED, _CODE, _PLAIN = "[]", "{}", "()", "  "
_BRACKET_STYLES = {_BROKEN: "1;7;31", _SUSPECTED: "1;7;33", _CODE: "1;4"}
_HUE_STYLES = {"red": "31", "green": "32", "yellow": "33", "blue": "94", "purple": "35", "cyan": "36"}


def render_text(
    puzzle: Puzzle,
    report: Report | None = None,
    *,
    answer: Answer | None = None,
    code: Code | None = None,
    candidates: Pencilled = (),
    lift_fog: bool = False,
    colour: bool = False,
    ascii_only: bool = False,
) -> str:
    """The givens, or a report's answer and findings, or a bare `answer` and `code`. There is no final newline."""
    view = BoardView(puzzle, report, answer, code, lift_fog=lift_fog, candidates=candidates)
    regions = filter(view.fog.seen_of, puzzle.constraints_of("region"))
    fixed = {cell: index for index, region in enumerate(regions) for cell in region.cells}
    texts, width = _cell_texts(view, colour)
    blocks, key = {cell: [text] for cell, text in texts.items()}, list(_key(view))
    is_too_wide = (width + 0.5) * view.board.cols > _WIDEST
    if is_too_wide and view.candidates and all(0 <= digit < len(_SIGNS) for digit in puzzle.cell_digits):
        blocks, width = _pencil_blocks(view, puzzle.cell_digits, colour)
        key += ["letters count on from A for 10"] * (max(puzzle.cell_digits) > 9)
    text = "\n".join([*_grid(view, view.drawn_regions or fixed, blocks, width), *key])
    return text.translate(_TO_ASCII).encode("ascii", "backslashreplace").decode() if ascii_only else text


def _cell_texts(view: BoardView, colour: bool) -> tuple[dict[Cell, str], int]:
    """Each cell as bracket, digit, one symbol for each of its layers, bracket; and the width that they all have."""
    digits = {cell: view.written(cell, digit) for cell, digit in (view.givens | view.digits).items()}
    digits.update(dict.fromkeys(view.fogged - view.entered.keys(), "░"))
    comma = "," * any(marks[-1] > 9 for marks in view.candidates.values())
    digits.update((cell, comma.join(map(str, marks))) for cell, marks in view.candidates.items())
    shades: dict[Cell, list[Shade]] = {}
    for shade in view.shades:
        for cell in shade.cells:
            shades.setdefault(cell, []).append(shade)
    brackets = dict.fromkeys(view.code.cells if view.code else (), _CODE)
    brackets |= dict.fromkeys(view.suspected, _SUSPECTED) | dict.fromkeys(view.broken, _BROKEN)
    digit_width = max(map(len, digits.values()), default=1)
    symbol_width = max(map(len, shades.values()), default=0)

    texts = {}
    for cell in view.board.cells:
        pair = brackets.get(cell, _PLAIN)
        digit = digits.get(cell, " " if cell in view.empty else "·")
        symbols = "".join(shade.symbol for shade in shades.get(cell, ()))
        text = f"{pair[0]}{digit:>{digit_width}}{symbols:<{symbol_width}}{pair[1]}"
        if colour:
            hue = _HUE_STYLES[shades[cell][0].hue] if cell in shades else ""
            styles = [hue, _BRACKET_STYLES.get(pair, "1" if cell in view.givens else "")]
            if any(styles):
                text = f"\x1b[{';'.join(filter(None, styles))}m{text}\x1b[0m"
        texts[cell] = text
    return texts, digit_width + symbol_width + 2


def _pencil_blocks(view: BoardView, digits: tuple[int, ...], colour: bool) -> tuple[dict[Cell, list[str]], int]:
    """Each cell on several lines, where its candidates in one line would not fit a terminal."""
    blocks = {}
    for cell, held in (view.candidates | {cell: (digit,) for cell, digit in view.givens.items()}).items():
        style = "\x1b[1m{}\x1b[0m" if colour and cell in view.givens else "{}"
        blocks[cell] = [style.format(f" {line} ") for line in _pencil_block(held, digits)]
    return blocks, len(_pencil_block((), digits)[0]) + 2


def _pencil_block(held: Sequence[int], digits: Sequence[int]) -> list[str]:
    """The lines of one cell. A dot holds the place of each digit that is out, and a settled digit stands alone."""
    rows = keypad(digits)
    lines = ["".join(_SIGNS[digit] if digit in held else "·" for digit in row) for row in rows]
    if len(held) == 1:
        lines = [_SIGNS[held[0]].center(len(rows[0])) * (place == (len(rows) - 1) // 2) for place in range(len(rows))]
    return [line.ljust(len(rows[0])) for line in lines]


def _grid(view: BoardView, regions: Mapping[Cell, object], blocks: dict[Cell, list[str]], width: int) -> Iterator[str]:
    """Lines between rows or columns take up room only where some border runs along them."""
    rows, cols = view.board.rows, view.board.cols
    owner = {cell: regions.get(cell, "no region") for cell in view.board.cells}.get
    # The walls are named after the cell below them or to their right.
    spots = [Cell(row, col) for row in range(1, rows + 2) for col in range(1, cols + 2)]
    above = {cell for cell in spots if owner(cell) != owner(cell.step((-1, 0)))}
    beside = {cell for cell in spots if owner(cell) != owner(cell.step((0, -1)))}
    walled_rows, walled_cols = {cell.row for cell in above}, {cell.col for cell in beside}
    height = max(map(len, blocks.values()), default=1)

    for row in range(1, rows + 2):
        border, lines = "", [""] * height
        for col in range(1, cols + 2):
            cell, wall = Cell(row, col), ""
            if col in walled_cols:
                up, down = (row - 1, col) in beside, cell in beside
                left, right = (row, col - 1) in above, cell in above
                border += _JUNCTIONS[up + 2 * down + 4 * left + 8 * right]
                wall = "│" if down else " "
            border += ("─" if cell in above else " ") * width
            block = blocks.get(cell, [" " * width if col <= cols else ""] * height)
            lines = [line + wall + text for line, text in zip(lines, block, strict=True)]
        if row in walled_rows or height > 1:
            yield border.rstrip()
        if row <= rows:
            yield from map(str.rstrip, lines) if view.board.holes else lines


def _key(view: BoardView) -> Iterator[str]:
    if view.broken:
        yield "[ ] breaks a rule"
    if view.suspected:
        yield "{ } may break a rule"
    if view.code and view.code.cells:
        yield "( ) the code, in order: " + " ".join(cell_names(view.code.cells))
    layers: dict[str, list[str]] = {}
    for shade in view.shades:
        layers.setdefault(shade.layer, []).append(
            shade.symbol if shade.symbol == shade.mark else f"{shade.symbol} = {_bare(shade.mark)}"
        )
        if shade.steps:
            cells = dict.fromkeys(cell for step in shade.steps for cell in step)
            layers[shade.layer].append("in order: " + " ".join(cell_names(cells)))
    for layer, entries in layers.items():
        yield f"{_bare(layer)}: {', '.join(entries)}"
    if any(cell in view.board and cell not in view.entered for cell in view.fogged):
        yield " ░  under fog"


def _bare(name: str) -> str:
    return quoted(name, 30)[1:-1]
