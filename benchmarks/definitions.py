"""Each kind that has a check or an encoding by hand, against its definition: python benchmarks/definitions.py [KIND...]

A ratio is CPU time from link to verdict, with the proof, when one half goes by the definition, over the time by hand.
It is taken warm, so it leaves out the interpreter's import, which is why the commonest kinds are all by hand.
"""

import random
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from itertools import islice
from typing import Any

from puzzles import BOARD, Setter, puzzle_with
from timing import cpu_seconds

import padcheck
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import ORTHOGONAL, Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.rules.catalogue import CATALOGUE, FAMILY_OF
from padcheck.verifier.rules import ALWAYS_BY_HAND, by_hand
from padcheck.verifier.solver.solve import violations_of

PUZZLES = 6
CLUES = 8
TRIES = 5000
ROUNDS = 2
HALVES = ("check", "encoding")

Case = tuple[str, Answer]
"""A link and its solution."""

_APART = [">=", ["difference", "a", "b"], 3]
_WINDOWS = [[Cell(top + row, left + col) for row in range(3) for col in range(3)] for top in (2, 6) for left in (2, 6)]
# No grid that is drawn at random obeys these, so the grid is made to fit them.
_BEFORE_THE_GRID: dict[str, list[tuple[Sequence[Cell], dict[str, Any]]]] = {
    **{kind: [((), {})] for kind in ("anti_knight", "anti_king", "disjoint_groups", "nonconsecutive", "flatmates")},
    **{kind: [((), {})] for kind in ("global_entropy", "global_modularity")},
    **{kind: [(BOARD.cells[::10], {}), (BOARD.cells[8:-1:8], {})] for kind in ("diagonal", "anti_diagonal")},
    "extra_region": [(window, {}) for window in _WINDOWS],
    "magic_square": [(BOARD.boxes(3, 3)[4], {})],
    "anti_queen": [((), {"digits": [9]})],
    "grid_pairs": [((), {"relation": ["!=", ["+", "a", "b"], 10]})],
}
_CELLS: dict[str, Callable[[Setter], Sequence[Cell]]] = {
    "global": lambda setter: (),
    "cell": lambda setter: setter.path(1, 4),
    "edge": lambda setter: setter.path(2, 2, ORTHOGONAL),
    "cage": lambda setter: setter.path(3, 5, ORTHOGONAL),
    "line": lambda setter: setter.path(4, 6),
    "outside": Setter.sight,
}


def _params(setter: Setter, kind: str, cells: Sequence[Cell]) -> dict[str, Any]:
    """For those that have no default."""
    rng, params = setter.rng, CATALOGUE[kind].params
    makers: dict[str, Callable[[], Any]] = {
        "sum": lambda: rng.randint(5, 45) if cells else 10,
        "product": lambda: rng.randint(6, 400),
        "count": lambda: rng.randint(1, 6),
        "digit": lambda: rng.randint(1, 9),
        "digits": lambda: rng.sample(range(1, 10), 3),
        "counts": lambda: rng.choices(range(3), k=3),
        "copy": lambda: setter.path(len(cells), len(cells)),
        "bulb": lambda: [rng.choice(BOARD.neighbours(cells[0]))],
        "counter": lambda: cells[:1],
        "groups": lambda: [setter.path(3, 3, ORTHOGONAL) for _ in range(2)],
        "relation": lambda: _APART,
        "measure": lambda: rng.choice(("sum", "different", "largest", "range")),
        "test": lambda: ["prime", "a"],
        "weights": lambda: rng.choices((-2, -1, 1, 2), k=len(cells)),
    }
    return {param.name: makers[param.name]() for param in params if param.required}


def _fitting(setter: Setter, kind: str) -> Iterator[Constraint]:
    grid = setter.grid
    for _ in range(TRIES):
        cells = setter.path(2, 3) if kind == "arrow" else _CELLS[CATALOGUE[kind].shape](setter)
        params = _params(setter, kind, cells)
        clue = CATALOGUE[kind].make(cells, **params)
        broken = list(violations_of(grid.puzzle, [clue], grid.answer))
        if "marked" in dict(clue.params):
            yield CATALOGUE[kind].make(marked=[violation.cells for violation in broken], **params)
            return
        if not broken:
            yield clue


def generated(kind: str, seed: int) -> Case:
    rng = random.Random(f"{kind} {seed}")
    clues = [CATALOGUE[kind].make(cells, **params) for cells, params in _BEFORE_THE_GRID.get(kind, ())]
    if not clues:
        plain = puzzle_with(rng, [], unique=False)
        clues = list(islice(_fitting(Setter(rng, Grid(plain, Answer(plain.solution or ()))), kind), CLUES))
    puzzle = puzzle_with(rng, [], tuple(dict.fromkeys(clues)))
    return padcheck.export(puzzle, "sudokupad"), Answer(puzzle.solution or ())


@contextmanager
def by_definition(kind: str, half: str | None) -> Iterator[None]:
    rules = import_module(f"padcheck.verifier.rules.{FAMILY_OF[kind]}").RULES
    own = rules[kind]
    rules[kind] = tuple(None if name == half else work for name, work in zip(HALVES, own, strict=True))
    by_hand.cache_clear()
    try:
        yield
    finally:
        rules[kind] = own
        by_hand.cache_clear()


def judge(kind: str, case: Case) -> None:
    link, solution = case
    puzzle = padcheck.load(link, offline=True, ignore_solution=True)
    report = padcheck.verify(puzzle, solution, time_limit=60)
    if report.verdict != "correct" or not puzzle.constraints_of(kind):
        raise AssertionError(f"{kind}: {report.verdict}, with {len(puzzle.constraints_of(kind))} such clues")


def measure(kind: str, cases: Sequence[Case], rounds: int = ROUNDS) -> dict[str | None, list[float]]:
    """Seconds for each case: all by hand under None, and under the name of a half, with that by the definition."""
    halves = [None, *(half for half, work in zip(HALVES, by_hand(kind), strict=True) if work)]
    times: dict[str | None, list[float]] = {half: [float("inf")] * len(cases) for half in halves}
    for place, case in list(enumerate(cases)) * rounds:
        for half in halves:
            with by_definition(kind, half):
                times[half][place] = min(times[half][place], cpu_seconds(judge, kind, case))
    return times


def main(kinds: Sequence[str]) -> None:
    print(f"{'kind':22}{'by hand':>10}{HALVES[0]:>10}{HALVES[1]:>10}")
    for kind in kinds or [kind for kind in CATALOGUE if kind not in ALWAYS_BY_HAND]:
        if any(by_hand(kind)):
            times = measure(kind, [generated(kind, seed) for seed in range(PUZZLES)])
            ratios = (f"{sum(times[half]) / sum(times[None]):.2f}" if half in times else "-" for half in HALVES)
            print(f"{kind:22}{1000 * sum(times[None]) / PUZZLES:7.0f} ms", *(f"{ratio:>9}" for ratio in ratios))


if __name__ == "__main__":
    main(sys.argv[1:])
