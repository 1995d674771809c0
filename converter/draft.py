"""What a format's reader hands to recognition: the facts that the format states, with nothing read from prose yet."""

from dataclasses import dataclass, field
from typing import Any, Literal

from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell
from padcheck.schemas.picture import Picture
from padcheck.schemas.puzzle import Unrecognized


@dataclass(frozen=True, slots=True)
class NamedClue:
    """One clue that the editor names by a key, with just its own part of the drawing if it shows."""

    key: str
    constraints: tuple[Constraint, ...]
    picture: Picture | None = None


@dataclass(kw_only=True, slots=True)
class Draft:
    """Cells are counted on the board, and all of them lie on it.

    `named` includes rows, columns and regions where the format has them. `picture` is the whole drawing and `unnamed`
    the part of it that no named clue accounts for. `digit_set` is set only where the format states it. `carrier` is
    the link's own JSON, where its metadata carries the meaning of an exported puzzle.
    """

    editor: Literal["sudokupad", "fpuzzles", "sudokumaker"]
    rows: int
    cols: int
    picture: Picture
    unnamed: Picture
    title: str = ""
    author: str = ""
    rules_text: str = ""
    code_instruction: str = ""
    completion_message: str = ""
    digit_set: tuple[int, ...] | None = None
    givens: dict[Cell, int] = field(default_factory=dict)
    solution: dict[Cell, int] = field(default_factory=dict)
    empty_cells: list[Cell] = field(default_factory=list)
    named: list[NamedClue] = field(default_factory=list)
    unrecognized: list[Unrecognized] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    carrier: dict[str, Any] | None = None
