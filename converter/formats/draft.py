"""What a format's reader hands to recognition: the facts that the format states, with nothing read from prose yet."""

from typing import Any, Literal

from padcheck.converter.formats.character_references import as_displayed
from padcheck.converter.formats.sudokupad.drawing import as_text
from padcheck.converter.limits import MAX_RULES_LENGTH, check_limit
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Board, Cell, board_of
from padcheck.schemas.puzzle.model import Unrecognized
from padcheck.schemas.record import Record, fresh


class NamedClue(Record):
    """One clue that the editor names by a key, with just its own part of the drawing if it shows."""

    key: str
    constraints: tuple[Constraint, ...]
    picture: Picture | None = None


class Draft(Record, frozen=False, kw_only=True):
    """Cells are counted on the board, and all of them lie on it.

    `named` includes rows, columns and regions where the format has them. `picture` is the whole drawing and `unnamed`
    the part of it that no named clue accounts for. `digit_set` is set only where the format states it. `embedding_link`
    is the link's own JSON, where its metadata carries the meaning of an exported puzzle.
    """

    editor: Literal["sudokupad", "fpuzzles", "sudokumaker"]
    rows: int
    cols: int
    holes: tuple[Cell, ...] = ()
    picture: Picture
    unnamed: Picture
    title: str = ""
    author: str = ""
    rules_text: str = ""
    code_instruction: str = ""
    completion_message: str = ""
    digit_set: tuple[int, ...] | None = None
    givens: dict[Cell, int] = fresh(dict)
    solution: dict[Cell, int] = fresh(dict)
    empty_cells: list[Cell] = fresh(list)
    named: list[NamedClue] = fresh(list)
    unrecognized: list[Unrecognized] = fresh(list)
    warnings: list[str] = fresh(list)
    embedding_link: dict[str, Any] | None = None

    @property
    def board(self) -> Board:
        return board_of(self.rows, self.cols, self.holes)


def take_texts(metadata: dict[str, Any]) -> dict[str, Any]:
    """The draft's fields for the texts in a native puzzle's metadata, which are taken out of that."""
    rules = metadata.pop("rules", "")
    rules = "\n".join(map(as_text, rules)) if isinstance(rules, list) else as_text(rules)
    check_limit(len(rules), MAX_RULES_LENGTH, "characters of rules text")
    rules = as_displayed(rules.replace("\\n", "\n")).strip()
    return {
        "title": as_displayed(as_text(metadata.pop("title", ""))).strip(),
        "author": as_displayed(as_text(metadata.pop("author", ""))).strip(),
        "rules_text": rules,
        "completion_message": as_displayed(as_text(metadata.pop("msgcorrect", ""))),
    }
