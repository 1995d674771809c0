"""Small puzzles with a drawing, and reports on them, for the tests of the pictures."""

from bare_puzzles import sudoku

from padcheck.converter.formats.sudokupad.drawing import clean_drawing
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.constraint import Violation
from padcheck.schemas.puzzle.geometry import parse_cell
from padcheck.schemas.results.code import Code
from padcheck.schemas.results.report import Report, Verdict

GIVENS = "1.../..../..../...1"
SOLVED = "1234/3412/2143/4321"


def drawn(top=0, left=0, **drawing):
    """The 4x4 of GIVENS, with margins above and to the left."""
    cells = drawing.pop("cells", [[{}] * (4 + left)] * (4 + top))
    return sudoku(GIVENS, picture=Picture(clean_drawing({"cells": cells, **drawing}), top, left))


def cells_of(names):
    return tuple(map(parse_cell, names.split()))


def code_of(text, names):
    return Code(text, cells_of(names), "", "")


def violations(names, message="a digit repeats"):
    return (Violation("rows", "repeat", cells_of(names), message),)


def report_on(puzzle, answer, **fields):
    fields = {"verdict": Verdict.INCORRECT, "digits_verdict": Verdict.INCORRECT, "reason": "for a test", **fields}
    return Report(puzzle=puzzle, answer=answer, **fields)
