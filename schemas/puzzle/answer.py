"""A solver's answer: digits, and any named layers."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from padcheck.schemas.errors import AnswerError
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import SCHRODINGER, Digits
from padcheck.schemas.record import Record, fresh

OFF = "."
ON = "#"
"""The mark of a drawn layer that lists none of its own."""
UNDECIDED = "?"
REGION_NAMES = ("region", "regions", "region map", "region grid", "region layout", "regionen", "gebiete")
"""What people call the layer of regions."""

Marks = tuple[tuple[str, ...], ...]


class Sketch(Record):
    """One thing that some colours or marks may mean. If it `is_meant`, it or another like it is no scratch work."""

    layer: str
    marks: Marks
    source: str
    is_meant: bool


class Answer(Record, uncompared=("sketches", "notes")):
    """Rows of digits, None for a blank, and layers in the same shape. Under `regions`, equal marks are one region.

    `sketches` wait for the rules to choose a layer among them, and `notes` say what was made of them.
    """

    digits: Digits
    layers: Mapping[str, Marks] = fresh(dict)
    sketches: tuple[Sketch, ...] = ()
    notes: tuple[str, ...] = ()

    def __str__(self) -> str:
        """The answer as text that `read_answer` reads back."""
        cells = [[OFF if digit is None else str(digit) for digit in row] for row in self.digits]
        for cell, second in self.seconds.items():
            cells[cell.row - 1][cell.col - 1] += f"/{second}"
        lines = _lines(tuple(map(tuple, cells)))
        for name, marks in self.layers.items():
            if name == SCHRODINGER and self.seconds:
                continue
            lines += [f"{name}:", *_lines(marks)]
        return "\n".join(lines)

    @cached_property
    def seconds(self) -> dict[Cell, int]:
        """The second digit of each Schrödinger cell."""
        return {
            Cell(row, col): int(mark)
            for row, marks in enumerate(self.layers.get(SCHRODINGER, ()), 1)
            for col, mark in enumerate(marks, 1)
            if mark.isdecimal()
        }

    def digits_alone(self) -> "Answer":
        return Answer(self.digits, {name: marks for name, marks in self.layers.items() if name == SCHRODINGER})

    def to_json(self) -> dict[str, Any]:
        return {
            "digits": [list(row) for row in self.digits],
            "layers": {name: [list(row) for row in marks] for name, marks in self.layers.items()},
        }


def refuse_digits_in_holes(digits: Digits, holes: Iterable[Cell]) -> None:
    for cell in holes:
        if (digit := digits[cell.row - 1][cell.col - 1]) is not None:
            raise AnswerError(f"{cell} holds {digit}, but it is a hole in the board; write . there")


def _lines(marks: Marks) -> list[str]:
    width = max((len(mark) for row in marks for mark in row), default=1)
    return [(" " if width > 1 else "").join(mark.rjust(width) for mark in row) for row in marks]
