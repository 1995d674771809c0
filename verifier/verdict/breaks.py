"""What a grid breaks, and which clues cannot be trusted because the stored solution breaks them too."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from padcheck.schemas.messages.plain_words import clue_in_words
from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint, Violation
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import Puzzle, Unrecognized
from padcheck.schemas.puzzle.schrodinger import with_blanks_as_pairs
from padcheck.schemas.reading.words import words_of
from padcheck.schemas.rules.catalogue import HOUSE_KINDS
from padcheck.verifier.rules import grid_of, rule_in

GIVEN = "given"
DIGIT_RANGE = "digit_range"
_REPEAT_STEMS = ("repeat", "repetition", "duplicat", "recur", "twice", "thrice", "copies")
_REPEAT_PHRASES = ("more than once", "multiple times", "several times", "many times", "number of times", "be unique")
_GIVEN_WORDS = {"given", "givens", "prefilled", "preprinted", "preplaced"}
_GIVEN_PHRASES = (
    *("pre - filled", "pre - printed", "pre - placed", "already in", "already placed", "already filled"),
    *(f"{sort} {noun}" for sort in ("starting", "printed", "initial", "black") for noun in ("digit", "number")),
)
_ALIKE = ("same digit", "same number", "identical", "distinct", "different digit", "different number")
_HOUSES = {"row", "rows", "column", "columns", "box", "boxes", "region", "regions"}
_UNTRUE = {"lie", "lying", "liar", "false", "wrong"}
_DIGITS = {"digit", "digits", "number", "numbers", "value", "values"}
_BEFORE_A_VERB = {"is", "are", "be", "been", "not", "necessarily"}


class Break(NamedTuple):
    """A violation and the clue that it breaks. Givens and the digit range count as clues here."""

    clue: Constraint
    violation: Violation


def breaks_of(puzzle: Puzzle, answer: Answer, search_seconds: float = 10) -> list[Break]:
    """Raises TimeoutError if a script's hidden numbers are neither found nor ruled out in that time."""
    grid = grid_of(puzzle, answer, search_seconds)
    found = list(_digit_breaks(grid))
    rules = {kind: rule_in(puzzle, kind) for kind in {clue.kind for clue in puzzle.constraints}}
    checked = ((clue, rule) for clue in puzzle.constraints if (rule := rules[clue.kind]))
    return found + [Break(clue, violation) for clue, rule in checked for violation in rule.check(grid, clue)]


def by_clue(breaks: Iterable[Break]) -> Iterator[tuple[Constraint, Iterator[Break]]]:
    """A long clue may break at every cell, and looking it up for each break would take quadratic time."""
    return groupby(breaks, lambda found: found.clue)


def _digit_breaks(grid: Grid) -> Iterator[Break]:
    allowed, seconds = set(grid.digit_set), grid.answer.seconds if grid.puzzle.has_second_digits else {}
    givens = grid.board.flat(grid.puzzle.givens)
    for cell, given in zip(grid.board.cells, givens, strict=True):
        digit = grid.digit(cell)
        if digit is None:
            continue
        second = seconds.get(cell)
        if given is not None and (given != digit or second is not None):
            clue = Constraint(GIVEN, (cell,))
            message = f"{cell} holds {listed(grid.digits(cell))}, but {given} is given"
            yield Break(clue, clue.violation("given_changed", (cell,), message))
        if digit not in allowed or (second is not None and second not in allowed):
            clue = Constraint(DIGIT_RANGE)
            message = (
                f"{cell} holds {listed(grid.digits(cell))}, but the digits are {_digit_range(grid.puzzle.digit_set)}"
            )
            yield Break(clue, clue.violation("digit_out_of_range", (cell,), message))


def _digit_range(digits: tuple[int, ...]) -> str:
    return f"{digits[0]} to {digits[-1]}" if digits[-1] - digits[0] == len(digits) - 1 else listed(digits)


def set_aside(puzzle: Puzzle, clue: Constraint) -> Unrecognized:
    # The violation's own message would give away digits of the solution.
    words = {GIVEN: f"given at {listed(clue.cells)}", DIGIT_RANGE: "range of digits"}.get(clue.kind)
    words = words or clue_in_words(puzzle, clue)
    return Unrecognized("constraint", words, "the stored solution breaks it, so it was set aside", clue.cells)


def firm_clues(puzzle: Puzzle, breaks: Iterable[Break]) -> set[Constraint]:
    """Those of the broken clues that hold whatever the sentences that were not understood may say."""
    clues = {clue for clue, _ in breaks if clue.kind in (GIVEN, *HOUSE_KINDS)}
    unread = [item.text for item in puzzle.unrecognized if item.type == "sentence"]
    if not clues or not unread:
        return clues
    wordings = [[word.text for word in words_of(sentence)] for sentence in unread]
    stated = {
        label for reading in puzzle.readings if not reading.key or reading.sentence for label in reading.constraints
    }
    givens_hold = not any(map(_speaks_of_givens, wordings))
    houses_hold = not any(map(_speaks_of_repeats, wordings))
    return {clue for clue in clues if (givens_hold if clue.kind == GIVEN else houses_hold and str(clue) in stated)}


def _speaks_of_repeats(words: list[str]) -> bool:
    """What it says of them was not understood, so "may not repeat" counts as much as "may repeat"."""
    if not _HOUSES.isdisjoint(words) and _has_phrase(words, _ALIKE):
        return True
    return any(word.startswith(_REPEAT_STEMS) for word in words) or _has_phrase(words, _REPEAT_PHRASES)


def _speaks_of_givens(words: list[str]) -> bool:
    """In "not all dots are given", the word is a verb, and no digit is meant."""
    if not _UNTRUE.isdisjoint(words) and _has_phrase(words, ("one clue", "some clues", "all clues", "every clue")):
        return True
    of_digits = any(word in _DIGITS or word[0].isdigit() for word in words)
    return _has_phrase(words, _GIVEN_PHRASES) or any(
        word.removesuffix("'s") in _GIVEN_WORDS and (word != "given" or of_digits or before not in _BEFORE_A_VERB)
        for before, word in pairwise(["", *words])
    )


def _has_phrase(words: list[str], phrases: Iterable[str]) -> bool:
    text = " ".join(words)
    return any(phrase in text for phrase in phrases)


def has_full_solution(puzzle: Puzzle) -> bool:
    # An editor that stores unfilled cells as empty makes the bare givens look like a solution.
    if puzzle.solution is None or (puzzle.empty_cells and puzzle.solution == puzzle.givens):
        return False
    if puzzle.has_second_digits:
        return bool(stored_answer(puzzle).seconds)
    return set(blank_cells(puzzle, Answer(puzzle.solution))) <= set(puzzle.empty_cells)


def stored_answer(puzzle: Puzzle) -> Answer:
    """Of a puzzle with a stored solution."""
    stored = Answer(puzzle.solution or ())
    return with_blanks_as_pairs(stored, puzzle).digits_alone() if puzzle.has_second_digits else stored


def differences(puzzle: Puzzle, answer: Answer) -> list[tuple[Cell, int, int]]:
    """Each filled cell that differs from a stored digit, with both digits."""
    if puzzle.solution is None or (puzzle.solution == answer.digits and not puzzle.has_second_digits):
        return []
    digits = puzzle.board.flat(answer.digits)
    for cell, second in answer.seconds.items() if puzzle.has_second_digits else ():
        # Unless it leaves them blank, a stored solution has any one number for a cell with two digits.
        place, stored = puzzle.board.places[cell], puzzle.solution[cell.row - 1][cell.col - 1]
        digits[place] = None if not has_full_solution(puzzle) else second if digits[place] == stored else digits[place]
    pairs = zip(digits, puzzle.board.flat(puzzle.solution), strict=True)
    return [
        (cell, digit, stored)
        for cell, (digit, stored) in zip(puzzle.board.cells, pairs, strict=True)
        if digit is not None and stored not in (None, digit)
    ]


def blank_cells(puzzle: Puzzle, answer: Answer) -> list[Cell]:
    digits = puzzle.seen_in(answer.digits)
    return [cell for cell, digit in zip(puzzle.board.cells, digits, strict=True) if digit is None]
