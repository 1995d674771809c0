"""What a grid breaks, and which clues cannot be trusted because the stored solution breaks them too."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from padcheck.schemas.answer import Answer
from padcheck.schemas.constraint import Constraint, Violation
from padcheck.schemas.geometry import Cell
from padcheck.schemas.grid import Grid
from padcheck.schemas.puzzle import Puzzle, Unrecognized
from padcheck.schemas.text import listed
from padcheck.verifier.rules import rule_for

GIVEN = "given"
DIGIT_RANGE = "digit_range"
_NORMAL_SUDOKU = ("rows", "columns", "region")
_EXCEPTION = {"however", "except", "exception", "exceptions", "but", "almost", "mostly"}
_LEAVE = {"may", "can", "might", "could", "allowed"}
_DENIAL = {"not", "no", "never", "t"}
_REPEAT = {"repeat", "repeats", "repeated", "twice", "duplicate", "duplicated"}
_HOUSE = {"row", "rows", "column", "columns", "box", "boxes", "region", "regions"}
_GIVENS = {"given", "givens"}
_WRONG = {"wrong", "wrogn", "false", "incorrect", "lie", "lies", "lying", "liar", "liars", "mistake", "off"}


class Break(NamedTuple):
    """A violation and the clue that it breaks. Givens and the digit range count as clues here."""

    clue: Constraint
    violation: Violation


def breaks_of(puzzle: Puzzle, answer: Answer) -> list[Break]:
    grid = Grid(puzzle, answer)
    found = list(_digit_breaks(grid))
    for clue in puzzle.constraints:
        if rule := rule_for(clue.kind, puzzle.registry):
            found += [Break(clue, violation) for violation in rule.check(grid, clue)]
    return found


def _digit_breaks(grid: Grid) -> Iterator[Break]:
    allowed = set(grid.digit_set)
    givens = (given for row in grid.puzzle.givens for given in row)
    for cell, given in zip(grid.board.cells, givens, strict=True):
        digit = grid.digit(cell)
        if digit is None:
            continue
        if given not in (None, digit):
            clue = Constraint(GIVEN, (cell,))
            yield Break(clue, clue.violation("given_changed", (cell,), f"{cell} holds {digit}, but {given} is given"))
        if digit not in allowed:
            clue = Constraint(DIGIT_RANGE)
            message = f"{cell} holds {digit}, but the digits are {_digit_range(grid.digit_set)}"
            yield Break(clue, clue.violation("digit_out_of_range", (cell,), message))


def _digit_range(digits: tuple[int, ...]) -> str:
    return f"{digits[0]} to {digits[-1]}" if digits[-1] - digits[0] == len(digits) - 1 else listed(digits)


def set_aside(clue: Constraint) -> Unrecognized:
    # The violation's own message would give away digits of the solution.
    return Unrecognized("constraint", str(clue), "the stored solution breaks it, so it was set aside", clue.cells)


def firm_clues(puzzle: Puzzle, breaks: Iterable[Break]) -> set[Constraint]:
    """Those of the broken clues that hold whatever the sentences that were not understood may say."""
    clues = {clue for clue, _ in breaks if clue.kind in (GIVEN, *_NORMAL_SUDOKU)}
    unread = [item.text for item in puzzle.unrecognized if item.type == "sentence"]
    if not clues or not unread:
        return clues
    wordings = list(map(_words, unread))
    stated = {
        label for reading in puzzle.readings if not reading.key or reading.sentence for label in reading.constraints
    }
    givens_hold = not any(words & _GIVENS and words & _WRONG for words in wordings)
    houses_hold = not any(map(_may_excuse_a_repeat, wordings))
    return {clue for clue in clues if (givens_hold if clue.kind == GIVEN else houses_hold and str(clue) in stated)}


def _words(sentence: str) -> set[str]:
    return set("".join(char if char.isalpha() else " " for char in sentence.lower()).split())


def _may_excuse_a_repeat(words: set[str]) -> bool:
    """Such as 'However, one digit repeats in each box' or 'Digits may repeat in column 5'."""
    excuses = words & _EXCEPTION or (words & _LEAVE and not words & _DENIAL)
    return bool(excuses and words & _REPEAT and words & _HOUSE)


def differences(puzzle: Puzzle, answer: Answer) -> list[tuple[Cell, int, int]]:
    """Each filled cell that differs from a stored digit, with both digits."""
    if puzzle.solution is None or puzzle.solution == answer.digits:
        return []
    pairs = (pair for rows in zip(answer.digits, puzzle.solution, strict=True) for pair in zip(*rows, strict=True))
    return [
        (cell, digit, stored)
        for cell, (digit, stored) in zip(puzzle.board.cells, pairs, strict=True)
        if digit is not None and stored not in (None, digit)
    ]


def blank_cells(puzzle: Puzzle, answer: Answer) -> list[Cell]:
    digits = (digit for row in answer.digits for digit in row)
    return [cell for cell, digit in zip(puzzle.board.cells, digits, strict=True) if digit is None]
