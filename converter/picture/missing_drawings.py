"""Draws the constraints that a puzzle's picture lacks, because they were written by hand."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from padcheck.converter.picture import read_marks
from padcheck.converter.picture.clue_styles import BULB, LOOKS, Look, dot_label, quadruple_label
from padcheck.converter.picture.drawing_builder import BLACK, DrawingBuilder, Item
from padcheck.schemas.picture.marks import Mark, Picture
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import DIAGONAL, MOVES, ORTHOGONAL, Board, Cell, Direction, components
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE

SWITCHES = {"anti_knight": "antiknight", "anti_king": "antiking"}
"""SudokuPad's own switches in the metadata, which make it show clashes while solving."""

_SPARE_COLOURS = ("#FFA600", "#8B4513", "#E6261F", "#0000FF", "#FFD700", "#00FFFF")


def written_by_hand(puzzle: Puzzle) -> list[Constraint]:
    """The constraints that were not read from the puzzle's picture, text or keys."""
    read = {label for reading in puzzle.readings for label in reading.constraints}
    return [constraint for constraint in puzzle.constraints if str(constraint) not in read]


def picture_of(puzzle: Puzzle) -> Picture:
    """The puzzle's picture with its present givens, and the usual drawing of each constraint that it lacks."""
    picture = puzzle.picture or Picture({"cells": [[{} for _ in range(puzzle.cols)] for _ in range(puzzle.rows)]})
    drawing: dict[str, Any] = picture.drawing | {"cells": _with_givens(picture, puzzle)}
    missing = written_by_hand(puzzle) if puzzle.picture else puzzle.constraints
    painter = _Painter(puzzle.board, DrawingBuilder(picture.top, picture.left))
    for constraint in missing:
        painter.paint(constraint)
    for cell in puzzle.holes if puzzle.picture is None else ():
        painter.builder.fill(cell, BLACK)
    for key, items in painter.builder.items.items():
        drawing[key] = drawing.get(key, []) + list({repr(item): item for item in items}.values())
    if regions := [painter.builder.pairs(constraint.cells) for constraint in missing if constraint.kind == "region"]:
        drawing["regions"] = drawing.get("regions", []) + regions
    switches = {SWITCHES[constraint.kind]: True for constraint in missing if constraint.kind in SWITCHES}
    if puzzle.picture is None and not (puzzle.constraints_of("rows") and puzzle.constraints_of("columns")):
        switches["norowcol"] = True
    if switches:
        drawing["metadata"] = drawing.get("metadata", {}) | switches
    return replace(picture, drawing=drawing)


def marks_of(puzzle: Puzzle) -> tuple[Mark, ...]:
    """What a script's selectors choose among."""
    return tuple(read_marks(picture_of(puzzle), puzzle.board)) if puzzle.marks is None else puzzle.marks


def path_of(constraint: Constraint) -> list[Cell]:
    """The cells of a line in an order to draw them in. A loop ends with its first cell again."""
    if CATALOGUE[constraint.kind].cell_order == "set":
        return _walk(constraint.cells)
    return [*constraint.cells, *constraint.cells[: dict(constraint.params).get("closed", False)]]


def standpoints(constraint: Constraint, board: Board) -> Iterator[tuple[Cell, Direction]]:
    """Each cell of the margin where an outside clue could stand, with the way that it looks from there."""
    cells = constraint.cells
    for ray in dict.fromkeys((cells,) if CATALOGUE[constraint.kind].cell_order == "directed" else (cells, cells[::-1])):
        for step in DIAGONAL if constraint.kind == "little_killer" else ORTHOGONAL:
            place = ray[0].step(step, -1)
            if place not in board and board.ray(place, step) == ray:
                yield place, step


def _with_givens(picture: Picture, puzzle: Puzzle) -> list[list[Item]]:
    cells = [list(row) for row in picture.drawing["cells"]]
    for row, digits in enumerate(puzzle.givens, picture.top):
        for col, digit in enumerate(digits, picture.left):
            content = cells[row][col]
            if digit is not None:
                cells[row][col] = content | {"value": str(digit)}
            elif (row - picture.top + 1, col - picture.left + 1) in puzzle.board.holes:
                continue  # What is written there is an outside clue.
            elif content.get("value", "").isdigit() and len(content["value"]) <= 2:
                cells[row][col] = {name: value for name, value in content.items() if name != "value"}
    return cells


def _walk(cells: Iterable[Cell]) -> list[Cell]:
    """A path through all the cells that jumps seldom: it starts at an end, and takes the tightest way on."""
    left = dict.fromkeys(cells)

    def ways_on(cell: Cell, steps: Sequence[Direction]) -> list[Cell]:
        return [other for other in map(cell.step, steps) if other in left]

    def tightness(cell: Cell) -> tuple[int, int]:
        return len(ways_on(cell, ORTHOGONAL)), len(ways_on(cell, DIAGONAL))

    path = [min(left, key=lambda cell: (sum(tightness(cell)) > 1, tightness(cell)))]
    del left[path[0]]
    while left:
        ways = ways_on(path[-1], ORTHOGONAL) or ways_on(path[-1], DIAGONAL) or [next(iter(left))]
        path.append(min(ways, key=tightness))
        del left[path[-1]]
    return path


def _is_unbroken(path: Sequence[Cell]) -> bool:
    return len(path) > 1 and all(
        (second.row - first.row, second.col - first.col) in MOVES["king"] for first, second in pairwise(path)
    )


class _Painter:
    """Leaves out what the usual drawing would misstate, such as a dot between cells that are no neighbours."""

    def __init__(self, board: Board, builder: DrawingBuilder) -> None:
        self.board = board
        self.builder = builder
        self._margin_used: set[Cell] = set()
        self._colours: dict[tuple[str, Any], str] = {}
        self._spare = iter(_SPARE_COLOURS)

    def paint(self, constraint: Constraint) -> None:
        look = LOOKS.get(constraint.kind)
        if look is None:
            return
        match CATALOGUE[constraint.kind].shape:
            case "line":
                self._line(constraint, look)
            case "outside":
                self._outside(constraint, look)
            case "edge" if len(components(constraint.cells)) == 1:
                text = dot_label(constraint.kind, constraint.params[0][1]) if constraint.params else ""
                look.paint(self.builder, constraint.cells, text)
            case "cell":
                self._cells(constraint, look)
            case "cage" if constraint.kind == "extra_region" or len(components(constraint.cells)) == 1:
                look.paint(self.builder, constraint.cells, _cage_label(constraint))

    def _line(self, constraint: Constraint, look: Look) -> None:
        if constraint.kind in ("diagonal", "anti_diagonal"):
            first, last = constraint.cells[0], constraint.cells[-1]
            step = (1, int(math.copysign(1, last.col - first.col)))
            if constraint.cells == tuple(first.step(step, count) for count in range(len(constraint.cells))):
                look.paint(self.builder, constraint.cells)
        elif constraint.kind == "arrow":
            bulb = constraint["bulb"]
            path = next((path for cell in bulb if _is_unbroken(path := (cell, *constraint.cells))), None)
            if path and all(second in (first.step((0, 1)), first.step((1, 0))) for first, second in pairwise(bulb)):
                BULB.paint(look.paint(self.builder, path), bulb)
        elif _is_unbroken(path_of(constraint)):
            look._replace(colour=self._colour(constraint, look)).paint(self.builder, path_of(constraint))

    def _colour(self, constraint: Constraint, look: Look) -> str:
        """Lines of one kind with other numbers, such as German and Dutch whispers, differ in colour."""
        variant = constraint.kind, tuple(param for param in constraint.params if param[0] != "closed")
        if variant not in self._colours:
            is_first = (constraint.kind, None) not in self._colours
            self._colours[constraint.kind, None] = look.colour
            self._colours[variant] = look.colour if is_first else next(self._spare, look.colour)
        return self._colours[variant]

    def _outside(self, constraint: Constraint, look: Look) -> None:
        for place, step in standpoints(constraint, self.board):
            if place not in self._margin_used:
                self._margin_used.add(place)
                look.paint(self.builder, (place, place.step(step)), str(constraint.params[0][1]))
                return

    def _cells(self, constraint: Constraint, look: Look) -> None:
        cells = constraint.cells
        if constraint.kind == "clone":
            look.paint(self.builder, (*cells, *constraint["copy"]))
        elif constraint.kind != "quadruple":
            look.paint(self.builder, cells)
        elif is_two_by_two(cells):
            look.paint(self.builder, cells, quadruple_label(constraint["digits"]))


def is_two_by_two(cells: tuple[Cell, ...]) -> bool:
    return cells == tuple(map(cells[0].step, ((0, 0), (0, 1), (1, 0), (1, 1))))


def _cage_label(constraint: Constraint) -> str:
    if constraint.kind == "look_and_say":
        return "".join(
            f"{count}{digit}" for count, digit in zip(constraint["counts"], constraint["digits"], strict=True)
        )
    return str(constraint.params[0][1]) if constraint.params else ""
