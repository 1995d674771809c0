"""Small puzzles with scripts, loaded as a user would."""

from drawn import GREY, cage, line, ring
from loaded import NORMAL, load, small

from padcheck.schemas.puzzle.answer import Answer

GRID = "1234/3412/2143/4321"
LINES = "A grey line holds a secret."
CIRCLES = "A circle knows its place."


def scripted(script, rules=NORMAL, givens="..../..../..../....", solution=None, **drawing):
    return load(small(rules, givens, solution) | drawing, script=script)


def with_marks(rules=f"{NORMAL} {LINES} {CIRCLES}", **options):
    """A grey line along row 1, a circle in r2c2, and where the rules speak of cages, one of 3 over r3c1 and r3c2."""
    drawing = {
        "lines": [line("r1c1 r1c2 r1c3", GREY)],
        "overlays": [ring("r2c2")],
        "cages": [cage("r3c1 r3c2", value="3", unique=True)] if "cage" in rules else [],
    }
    return load(small(rules) | drawing, **options)


def answer(digits=GRID, **layers):
    rows = tuple(tuple(None if mark == "." else int(mark) for mark in row) for row in digits.split("/"))
    marks = {
        name: tuple(tuple(row.split() if " " in text else row) for row in text.split("/"))
        for name, text in layers.items()
    }
    return Answer(rows, marks)


def kinds(puzzle):
    return sorted({clue.kind for clue in puzzle.constraints} - {"rows", "columns", "region"})


def left(puzzle):
    return [item.text for item in puzzle.unrecognized]
