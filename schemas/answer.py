"""A solver's answer: digits, and any named layers."""

from collections.abc import Mapping
from typing import Any

from padcheck.schemas.puzzle import Digits
from padcheck.schemas.record import Record, fresh

OFF = "."
UNDECIDED = "?"
REGION_NAMES = ("region", "regions", "region map", "region grid", "region layout", "regionen", "gebiete")
"""What people call the layer of regions."""

Marks = tuple[tuple[str, ...], ...]


class Answer(Record):
    """Rows of digits, None for a blank, and layers in the same shape. Under `regions`, equal marks are one region."""

    digits: Digits
    layers: Mapping[str, Marks] = fresh(dict)

    def __str__(self) -> str:
        """The answer as text that `read_answer` reads back."""
        lines = _lines(tuple(tuple(OFF if digit is None else str(digit) for digit in row) for row in self.digits))
        for name, marks in self.layers.items():
            lines += [f"{name}:", *_lines(marks)]
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        return {
            "digits": [list(row) for row in self.digits],
            "layers": {name: [list(row) for row in marks] for name, marks in self.layers.items()},
        }


def _lines(marks: Marks) -> list[str]:
    width = max((len(mark) for row in marks for mark in row), default=1)
    return [(" " if width > 1 else "").join(mark.rjust(width) for mark in row) for row in marks]
