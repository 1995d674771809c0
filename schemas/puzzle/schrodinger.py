"""Schrödinger cells hold two digits. An answer has the lower one in its grid, and the higher in a layer beside it."""

from padcheck.schemas.puzzle.answer import OFF, Answer
from padcheck.schemas.puzzle.model import SCHRODINGER, Puzzle
from padcheck.schemas.puzzle.script import FORMULA, SCRIPT
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE

_MIND_BOTH_DIGITS = frozenset(
    {"rows", "columns", "region", "extra_region", "diagonal", "disjoint_groups", "anti_knight", "anti_king"}
    | {"no_repeats", "killer_cage", "quadruple", SCRIPT.name, FORMULA.name}
)
NO_ONE_DIGIT = "it goes by a cell's digit, and does not say what that is for a cell with two"


def suits_two_digits(kind: str) -> bool:
    """Whether the kind means something certain where cells may hold two digits."""
    return kind in _MIND_BOTH_DIGITS or (kind in CATALOGUE and CATALOGUE[kind].goes_by == "value")


def with_blanks_as_pairs(answer: Answer, puzzle: Puzzle) -> Answer:
    """SudokuPad takes one digit in a cell, so its solutions leave just the Schrödinger cells blank.

    Where one cell of each row and column is blank, each gets the two digits that its row lacks.
    """
    board = puzzle.board
    blanks = [cell for cell, digit in zip(board.cells, board.flat(answer.digits), strict=True) if digit is None]
    pairs = {cell: sorted(set(puzzle.digit_set) - set(answer.digits[cell.row - 1])) for cell in blanks}
    is_one_each = len(blanks) == puzzle.rows == len({it.row for it in blanks}) == len({it.col for it in blanks})
    if answer.seconds or not is_one_each or any(len(pair) != 2 for pair in pairs.values()):
        return answer
    digits = board.table(lambda at: pairs[at][0] if at in pairs else answer.digits[at.row - 1][at.col - 1], None)
    seconds = board.table(lambda at: str(pairs[at][1]) if at in pairs else OFF, OFF)
    note = "each blank cell was taken for a Schrödinger cell, with the two digits that its row lacks"
    return replace(answer, digits=digits, layers={**answer.layers, SCHRODINGER: seconds}, notes=(*answer.notes, note))
