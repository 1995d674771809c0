"""A solution code."""

from typing import Any

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.record import Record, json_fields


class Code(Record):
    """The code, the cells of its digits in order, and the instruction said back in words and in exact notation.

    `layers` names the layers of the answer that the code depends on, drawn or derived. `source` says what
    it was read off: "answer", "stored solution" or "unique solution".
    """

    text: str
    cells: tuple[Cell, ...]
    reading: str
    notation: str
    layers: tuple[str, ...] = ()
    source: str = "answer"

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, Any]:
        return json_fields(self)
