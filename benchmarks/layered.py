"""Seeded 9x9 puzzles with a layer, stated by scripts: a yin-yang, a loop and doublers.

Each has cages whose sums depend on the layer, as few cells of the layer shown as let it follow from the digits, and
then as few givens as leave one solution. None is picked or dropped for its timing.
"""

import json
import random
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from puzzles import BOARD, CLASSIC
from timing import cpu_seconds

import padcheck
from padcheck.schemas.puzzle.answer import OFF, Answer
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace
from padcheck.scripting import with_script
from padcheck.verifier.solver.model import Lit
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import model_of

LARGEST_CAGE = 3
LEAST_STEP = 3
RULES = {
    "yin-yang": """
layer = shading("layer")
assert connected(layer) and connected([c for c in cells if not layer[c]])
for block in blocks(2, 2):
    assert 0 < sum(layer[c] for c in block) < 4
for cage, total in clues:
    assert distinct(cage) and sum(c for c in cage if layer[c]) == total
""",
    "loop": f"""
layer = loop("layer", apart="orthogonal")
for a in cells:
    for b in ray(a, 0, 1)[:1] + ray(a, 1, 0)[:1]:
        assert not layer.joins(a, b) or abs(a - b) >= {LEAST_STEP}
for cage, total in clues:
    assert distinct(cage) and sum(c for c in cage if layer[c]) == total
""",
    "doubler": """
layer = shading("layer")
def value(c):
    return 2 * c.digit if layer[c] else c.digit
for house in houses:
    assert sum(layer[c] for c in house) == 1
assert distinct(layer)
for cage, total in clues:
    assert distinct(cage) and sum(cage) == total
""",
}


class Layered(NamedTuple):
    """`shown` says of some cells whether they are on the layer."""

    genre: str
    cages: dict[tuple[Cell, ...], int]
    shown: dict[Cell, bool]
    givens: dict[Cell, int]
    digits: dict[Cell, int]
    marked: frozenset[Cell]

    def loaded(self) -> Puzzle:
        clues = ", ".join(f"([{', '.join(map(str, cage))}], {total})" for cage, total in self.cages.items())
        shown = "".join(f"assert layer[{cell}] == {is_on}\n" for cell, is_on in self.shown.items())
        plain = replace(_sudoku(), givens=BOARD.table(self.givens.get, None))
        return with_script(plain, f"clues = [{clues}]{RULES[self.genre]}{shown}")

    @property
    def grid(self) -> Answer:
        return Answer(BOARD.table(self.digits.get, None))


@cache
def _sudoku() -> Puzzle:
    constraints = [clue.to_json() for clue in CLASSIC]
    return padcheck.load(json.dumps({"schema_version": 1, "rows": 9, "cols": 9, "constraints": constraints}))


def marked_in(answer: Answer) -> frozenset[Cell]:
    return frozenset(
        cell for cell, mark in zip(BOARD.cells, BOARD.flat(answer.layers["layer"]), strict=True) if mark != OFF
    )


def layered(genre: str, seed: int) -> Layered:
    rng = random.Random(f"{genre} {seed}")
    made = _solution(genre, rng)
    made = made._replace(cages={cage: _total(made, cage) for cage in _cages(made.digits, rng)})
    search, is_on = _search(made)
    model = search.model
    shown = {cell: is_on[cell] if cell in made.marked else -is_on[cell] for cell in BOARD.cells}
    givens = {cell: model.digit(cell).eq(digit) for cell, digit in made.digits.items()}
    model.require(*(-lit for lit in (*shown.values(), *givens.values())))
    for kept in (shown, givens):
        for cell in rng.sample(BOARD.cells, len(BOARD.cells)):
            lit = kept.pop(cell)
            if search.find([-lit, *shown.values(), *givens.values()]):
                kept[cell] = lit
    return made._replace(shown={it: it in made.marked for it in shown}, givens={it: made.digits[it] for it in givens})


def seconds_for_layers(puzzles: Sequence[Layered]) -> list[float]:
    """CPU seconds for the verdict on each grid of digits, which works its layer out. Running the script is included."""

    def judge(made: Layered) -> None:
        report = padcheck.verify(made.loaded(), made.grid, prove=False)
        if report.verdict != "correct" or marked_in(report.answer) != made.marked:
            raise AssertionError(f"{made.genre}: {report.reason}")

    judge(puzzles[0])
    return [cpu_seconds(judge, made) for made in puzzles]


def _search(made: Layered) -> tuple[Search, dict[Cell, Lit]]:
    puzzle = made.loaded()
    model = model_of(puzzle, puzzle.constraints)
    route = model.drawn.get("layer")
    return Search(model), getattr(route, "on", None) or {cell: model.marked("layer", cell) for cell in BOARD.cells}


def _solution(genre: str, rng: random.Random) -> Layered:
    """Cell by cell in a random order, the first random choice that can still be completed: marks, and then digits."""
    made = Layered(genre, {}, {}, {}, {}, frozenset())
    search, is_on = _search(made)
    choices = [rng.sample([is_on[cell], -is_on[cell]], 2) for cell in rng.sample(BOARD.cells, len(BOARD.cells))]
    choices += [rng.sample(list(search.model.digit(cell).literals.values()), 9) for cell in BOARD.cells]
    for options in choices:
        search.model.require(next(lit for lit in options if search.find([lit])))
    answer = next(search.answers())
    digits = {cell: digit or 0 for cell, digit in zip(BOARD.cells, BOARD.flat(answer.digits), strict=True)}
    return made._replace(digits=digits, marked=marked_in(answer))


def _cages(digits: dict[Cell, int], rng: random.Random) -> list[tuple[Cell, ...]]:
    free, cages = set(BOARD.cells), []
    for start in rng.sample(BOARD.cells, len(BOARD.cells)):
        cage = [start] if start in free else []
        while 0 < len(cage) < LARGEST_CAGE:
            near = {it for cell in cage for it in BOARD.neighbours(cell)} & free
            if not (fitting := sorted(it for it in near if digits[it] not in map(digits.get, cage))):
                break
            cage.append(rng.choice(fitting))
        if len(cage) > 1:
            cages.append(tuple(cage))
            free.difference_update(cage)
    return cages


def _total(made: Layered, cage: tuple[Cell, ...]) -> int:
    return sum(made.digits[cell] * ((cell in made.marked) + (made.genre == "doubler")) for cell in cage)
