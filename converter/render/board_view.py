"""What a picture shows on the board, whether it is drawn in a terminal or as SVG."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from padcheck.converter.picture.fog import Fog
from padcheck.schemas.puzzle.answer import OFF, UNDECIDED, Answer, Marks
from padcheck.schemas.puzzle.constraint import Violation
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import REGIONS, SCHRODINGER, Digits, Puzzle
from padcheck.schemas.puzzle.routes import ROUTES, steps_of
from padcheck.schemas.results.candidates import Pencilled
from padcheck.schemas.results.code import Code
from padcheck.schemas.results.report import Report, Verdict

HUES = ("blue", "red", "green", "yellow", "purple", "cyan")
_SYMBOLS = "#*+@%&abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ"


class Shade(NamedTuple):
    """The cells that have one mark of a layer. `symbol` tells it from the others where `hue` cannot be seen."""

    layer: str
    mark: str
    symbol: str
    hue: str
    cells: tuple[Cell, ...]
    steps: tuple[tuple[Cell, Cell], ...] = ()
    """How a loop or path runs, where the answer says so."""


class BoardView:
    """A puzzle with a report's findings, or with a bare answer and code. The stored solution is never read."""

    def __init__(
        self,
        puzzle: Puzzle,
        report: Report | None = None,
        answer: Answer | None = None,
        code: Code | None = None,
        *,
        lift_fog: bool,
        candidates: Pencilled = (),
    ) -> None:
        if report:
            answer, code = answer or report.answer, code or report.code
        layers = answer.layers if answer else {}
        self.board = puzzle.board
        self._routes = {layer.name: layer for layer in puzzle.layers if layer.type in ROUTES}
        self.code = code
        self.code_in_doubt = report is not None and not report.code_confirmed
        self.fog = Fog(puzzle, lifted=lift_fog or bool(candidates) or (report is not None and not report.keeps_fog))
        self.fogged, self.givens = self.fog.cells, self.fog.givens
        self.digits = self._filled(answer.digits) if answer else {}
        self.entered = {cell: digit for cell, digit in self.digits.items() if digit != self.givens.get(cell)}
        pencilled = zip(self.board.cells, self.board.flat(candidates), strict=True) if candidates else ()
        self.candidates = {cell: digits for cell, digits in pencilled if digits and cell not in self.givens}
        self.seconds = answer.seconds if answer and puzzle.has_second_digits else {}
        self.broken = self._cells_of(report.violations if report else ())
        self.suspected = self._cells_of(report.suspected if report else ()) - self.broken
        self.drawn_regions = self._marked(layers.get(REGIONS, ()))
        unshaded = (REGIONS, SCHRODINGER) if puzzle.has_second_digits else (REGIONS,)
        self.shades = list(self._shades({name: marks for name, marks in layers.items() if name not in unshaded}))

        is_finished = report is not None and report.digits_verdict == Verdict.CORRECT
        if is_finished or (puzzle.fills_only and len(self.digits) >= puzzle.fills_only):
            self.empty = set(self.board.cells) - self.digits.keys()
        else:
            self.empty = set()

    def written(self, cell: Cell, digit: int) -> str:
        """The digit, with the second one of a Schrödinger cell."""
        second = self.seconds.get(cell)
        return str(digit) if second is None else f"{digit}{'/' * (second > 9)}{second}"

    def _filled(self, digits: Digits) -> dict[Cell, int]:
        flat = self.board.flat(digits)
        return {cell: digit for cell, digit in zip(self.board.cells, flat, strict=False) if digit is not None}

    def _marked(self, marks: Marks) -> dict[Cell, str]:
        flat = self.board.flat(marks) if marks else ()
        return {cell: mark for cell, mark in zip(self.board.cells, flat, strict=False) if mark not in (OFF, UNDECIDED)}

    def _cells_of(self, violations: Iterable[Violation]) -> set[Cell]:
        return {cell for violation in violations for cell in violation.cells if cell in self.board}

    def _shades(self, layers: dict[str, Marks]) -> Iterator[Shade]:
        # A name with a dot is a layer on edges, which has no place in a cell.
        groups = [
            (name, mark, cells)
            for name, marks in layers.items()
            if "." not in name
            for mark, cells in sorted(self._groups(name, self._marked(marks)).items())
        ]
        symbols = list(_SYMBOLS)
        named = {mark.lower() for _, mark, _ in groups}
        hues = [hue for hue in HUES if hue not in named] or list(HUES)
        for index, (name, mark, cells) in enumerate(groups):
            symbol = mark[:1] if mark[:1] in symbols else symbols[0] if symbols else "^"
            if symbol in symbols:
                symbols.remove(symbol)
            hue = mark.lower() if mark.lower() in HUES else hues[index % len(hues)]
            steps = steps_of(self._routes[name], self._marked(layers[name])) if name in self._routes else None
            yield Shade(name, mark, symbol, hue, tuple(cells), tuple(steps or ()))

    def _groups(self, layer: str, marks: dict[Cell, str]) -> dict[str, list[Cell]]:
        """The numbers along a loop or path are one mark."""
        return grouped(dict.fromkeys(marks, "#") if layer in self._routes else marks)


def grouped(marks: dict[Cell, str]) -> dict[str, list[Cell]]:
    """The cells of each mark."""
    groups: dict[str, list[Cell]] = {}
    for cell, mark in marks.items():
        groups.setdefault(mark, []).append(cell)
    return groups


def keypad(digits: Sequence[int]) -> list[Sequence[int]]:
    """The digits in the rows in which a cell shows them as pencil marks."""
    across = math.isqrt(len(digits) - 1) + 1
    return [digits[start : start + across] for start in range(0, len(digits), across)]
