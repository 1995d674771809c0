"""Puzzles built straight from constraints, for the solver's tests."""

from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import board_of, box_shape
from padcheck.schemas.puzzle.model import REGIONS, Layer, Puzzle
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.ruleset import Registry

DRAWN = (Layer(REGIONS, "regions"),)


def clue(kind, cells="", **params):
    return CATALOGUE[kind].make(cells.split(), **params)


def digits_of(text):
    return tuple(tuple(None if mark == "." else int(mark) for mark in row) for row in text.split("/"))


def answer_of(digits, **layers):
    return Answer(digits_of(digits), {name: tuple(map(tuple, text.split("/"))) for name, text in layers.items()})


def bare(rows, cols, digit_set, givens=None, **fields):
    """A board with no rules but those passed."""
    digits = digits_of(givens) if givens else ((None,) * cols,) * rows
    fields.setdefault("registry", Registry())
    return Puzzle(rows=rows, cols=cols, digit_set=tuple(digit_set), givens=digits, **fields)


def sudoku(givens, *clues, **fields):
    size = givens.count("/") + 1
    boxes = [CATALOGUE["region"].make(box) for box in board_of(size, size).boxes(*box_shape(size))]
    constraints = (clue("rows"), clue("columns"), *boxes, *clues)
    return bare(size, size, range(1, size + 1), givens, constraints=constraints, **fields)


def chaos(givens, *clues, **fields):
    size = givens.count("/") + 1
    constraints = (clue("rows"), clue("columns"), clue("drawn_regions"), *clues)
    return bare(size, size, range(1, size + 1), givens, constraints=constraints, layers=DRAWN, **fields)
