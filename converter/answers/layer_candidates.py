"""What a replay's colours and pen strokes may show of each layer. Which of it is scratch work, only the rules tell."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice, permutations

from padcheck.converter.answers.borders import area_names
from padcheck.converter.answers.layer_marks import Step, numbered, rows_of
from padcheck.converter.graphs import joined_by
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.puzzle.answer import ON, Sketch
from padcheck.schemas.puzzle.geometry import MOVES, Board, Cell
from padcheck.schemas.puzzle.model import REGIONS, Layer, Puzzle
from padcheck.schemas.puzzle.routes import ROUTES

BORDER_RIGHT, BORDER_BELOW = "7", "8"
_LINES = {"1": (0, 1), "2": (1, 0), "d": (-1, 1), "e": (1, 1)}
_SIGNS = {"5": "circles", "6": "crosses"}
# The darkest come first, as they are the likeliest to mean "shaded".
_COLOURS = {"3": "black", "2": "dark grey", "1": "light grey", "4": "green", "5": "purple", "6": "orange"}
_COLOURS |= {"7": "red", "8": "yellow", "9": "blue"}
_MOST_COLOURS = 6
_MOST_LINES = 4
_MOST_PAIRINGS = 24

Held = Mapping[Cell, str]
"""For each cell, the codes of its colours or of its pen marks, run together."""
Reading = tuple[Held, str, bool]
"""The marks, what they were read from, and whether they are plainly meant as the layer."""


def sketches_of(puzzle: Puzzle, colours: Held, pen: Held) -> tuple[Sketch, ...]:
    """The likeliest of each layer come first."""
    board, found = puzzle.board, dict[object, Sketch]()
    # A layer that nothing can check would only keep a stored solution from deciding.
    for layer in puzzle.layers if puzzle.is_scripted and (puzzle.understood or not puzzle.solution) else ():
        if not layer.is_drawn or layer.name == REGIONS:
            continue
        if layer.type == "regions":
            readings = list(_divisions(board, colours, pen))
        elif layer.marks:
            readings = list(_colourings(layer, colours))
        else:
            readings = [*_routes(layer, board, pen), *_shadings(layer, colours, pen)]
        for marks, source, is_meant in readings:
            rows = rows_of(board, marks)
            found.setdefault((layer.name, rows), Sketch(layer.name, rows, f"the replay's {source}", is_meant))
    return tuple(found.values())


def _routes(layer: Layer, board: Board, pen: Held) -> Iterator[Reading]:
    """A closed line that is all there is can only be meant as the loop. An open one may be unfinished."""
    ways = {code: way for code, way in _LINES.items() if layer.type in ROUTES and way in MOVES[layer.move]}
    steps = [(cell, cell.step(way)) for cell in board.cells for code, way in ways.items() if code in pen[cell]]
    steps = [step for step in steps if step[1] in board]
    piece_of = area_names(joined_by(board.cells, steps))
    lines: dict[str, list[Step]] = {}
    for step in steps:
        lines.setdefault(piece_of[step[0]], []).append(step)
    for line in sorted(lines.values(), key=len, reverse=True)[:_MOST_LINES]:
        with suppress(AnswerError):
            yield numbered(line, layer), "pen line", layer.type == "loop" and len(lines) == 1
    if steps:
        yield {cell: ON for step in steps for cell in step}, "pen lines", False


def _shadings(layer: Layer, colours: Held, pen: Held) -> Iterator[Reading]:
    used = _commonest(colours)
    is_finished = layer.name == "shading" and len(used) == 2 and all(len(held) == 1 for held in colours.values())

    for code in used:
        yield {cell: ON for cell in colours if code in colours[cell]}, _name(code), is_finished
    for code, name in _SIGNS.items():
        if marks := {cell: ON for cell in pen if code in pen[cell]}:
            yield marks, name, False
    if used:
        yield {cell: ON for cell in colours if colours[cell]}, "colours", False
    for code in used:
        yield {cell: ON for cell in colours if code not in colours[cell]}, "colours", False


def _colourings(layer: Layer, colours: Held) -> Iterator[Reading]:
    """Each way of pairing the solver's colours with the layer's, first those that go by their names."""
    held = sorted(set(colours.values()))
    if not any(held) or len(held) > len(layer.marks):
        return
    pairings = [dict(zip(held, marks, strict=True)) for marks in islice(permutations(layer.marks, len(held)), 720)]
    pairings.sort(key=lambda pairs: -sum(_name(code).startswith(mark.lower()) for code, mark in pairs.items()))
    for pairs in pairings[:_MOST_PAIRINGS]:
        yield {cell: pairs[codes] for cell, codes in colours.items()}, "colours", False


def _divisions(board: Board, colours: Held, pen: Held) -> Iterator[Reading]:
    pairs = board.pairs()
    unfenced = [(a, b) for a, b in pairs if (BORDER_RIGHT if a.row == b.row else BORDER_BELOW) not in pen[a]]
    for steps, source in (
        (unfenced, "pen borders"),
        ([(a, b) for a, b in pairs if colours[a] == colours[b]], "colours"),
        ([(a, b) for a, b in unfenced if colours[a] == colours[b]], "colours and pen borders"),
    ):
        if len(steps) < len(pairs):
            yield area_names(joined_by(board.cells, steps)), source, False


def _commonest(colours: Held) -> list[str]:
    used = [code for code, _ in Counter("".join(colours.values())).most_common(_MOST_COLOURS)]
    return sorted(used, key=lambda code: [*_COLOURS, code].index(code))


def _name(code: str) -> str:
    return _COLOURS.get(code, f"colour {code}")
