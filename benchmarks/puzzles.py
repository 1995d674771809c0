"""Puzzles to solve: seeded 9x9 ones of mixed variants with few givens, or those among some links."""

import random
from collections.abc import Callable, Iterable, Iterator

import padcheck
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import DIAGONAL, MOVES, ORTHOGONAL, Cell, Direction, board_of
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.ruleset import Registry
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import model_of, violations_of

BOARD = board_of(9, 9)
CLASSIC = (
    CATALOGUE["rows"].make(),
    CATALOGUE["columns"].make(),
    *(CATALOGUE["region"].make(box) for box in BOARD.boxes(3, 3)),
)
WHOLE_GRID = (
    (),
    (),
    (CATALOGUE["anti_knight"].make(),),
    (),
    (CATALOGUE["diagonal"].make(BOARD.cells[::10]), CATALOGUE["diagonal"].make(BOARD.cells[8:-1:8])),
    (),
    (CATALOGUE["anti_king"].make(),),
)
KINDS_PER_PUZZLE = 3
CLUES_PER_KIND = 6
TRIES_PER_KIND = 3000
MOST_GIVENS = 20


class Setter:
    """Proposes clues at random for one grid. Most do not fit it, and the checks weed those out."""

    def __init__(self, rng: random.Random, grid: Grid) -> None:
        self.rng = rng
        self.grid = grid

    def path(self, shortest: int, longest: int, steps: tuple[Direction, ...] = MOVES["king"]) -> list[Cell]:
        length, cells = self.rng.randint(shortest, longest), [self.rng.choice(BOARD.cells)]
        while len(cells) < length:
            onward = [cell for cell in BOARD.neighbours(cells[-1], steps) if cell not in cells]
            cells = [*cells, self.rng.choice(onward)] if onward else cells[:1]
        return cells

    def sight(self) -> tuple[Cell, ...]:
        """A row or a column, from either end."""
        line = self.rng.choice((BOARD.row, BOARD.column))(self.rng.randint(1, 9))
        return line[:: self.rng.choice((1, -1))]

    def total(self, cells: list[Cell] | tuple[Cell, ...]) -> int:
        return sum(self.grid.values(cells) or ())

    def killer_cage(self) -> Constraint:
        cells = self.path(2, 5, ORTHOGONAL)
        return CATALOGUE["killer_cage"].make(cells, sum=self.total(cells))

    def arrow(self) -> Constraint:
        bulb, *shaft = self.path(3, 5)
        return CATALOGUE["arrow"].make(shaft, bulb=[bulb])

    def little_killer(self) -> Constraint:
        start, (down, right) = Cell(self.rng.randint(2, 8), self.rng.randint(2, 8)), self.rng.choice(DIAGONAL)
        cells = [*BOARD.ray(start, (down, right)), start, *BOARD.ray(start, (-down, -right))]
        return CATALOGUE["little_killer"].make(cells, sum=self.total(cells))

    def quadruple(self) -> Constraint:
        corner = Cell(self.rng.randint(1, 8), self.rng.randint(1, 8))
        cells = [corner.step((down, right)) for down in (0, 1) for right in (0, 1)]
        return CATALOGUE["quadruple"].make(cells, digits=sorted(self.rng.sample(self.grid.values(cells) or (), 3)))


def _line(kind: str, shortest: int, longest: int) -> Callable[[Setter], Constraint]:
    return lambda setter: CATALOGUE[kind].make(setter.path(shortest, longest))


def _dot(kind: str) -> Callable[[Setter], Constraint]:
    return lambda setter: CATALOGUE[kind].make(setter.path(2, 2, ORTHOGONAL))


def _outside(kind: str, param: str, most: int) -> Callable[[Setter], Constraint]:
    return lambda setter: CATALOGUE[kind].make(setter.sight(), **{param: setter.rng.randint(1, most)})


PROPOSALS: dict[str, Callable[[Setter], Constraint]] = {
    "killer_cage": Setter.killer_cage,
    "arrow": Setter.arrow,
    "little_killer": Setter.little_killer,
    "quadruple": Setter.quadruple,
    "thermometer": _line("thermometer", 4, 6),
    "renban": _line("renban", 4, 5),
    "whisper": _line("whisper", 4, 6),
    "region_sum": _line("region_sum", 5, 7),
    "between": _line("between", 4, 6),
    "entropic": _line("entropic", 4, 6),
    "zipper": _line("zipper", 5, 5),
    "difference": _dot("difference"),
    "ratio": _dot("ratio"),
    "sandwich": _outside("sandwich", "sum", 35),
    "x_sum": _outside("x_sum", "sum", 45),
    "skyscraper": _outside("skyscraper", "count", 6),
}


def mixed_variants(count: int, *, unique: bool = True) -> list[Puzzle]:
    """Puzzles in which each kind of clue leads in turn, with two others. None is picked or dropped for its timing."""
    return [mixed_variant(seed, unique=unique) for seed in range(count)]


def variants_among(links: Iterable[str], count: int) -> tuple[list[Puzzle], int]:
    """The first understood variants with one solution, and how many more the solver gave up on along the way."""
    puzzles: list[Puzzle] = []
    unproved = 0
    for link in links:
        puzzle = padcheck.load(link, offline=True)
        is_variant = any(clue.kind not in ("rows", "columns", "region") for clue in puzzle.constraints)
        # A formula may ask for connected cells, which the search enforces as it goes and CP-SAT would not be told.
        if is_variant and puzzle.understood and not puzzle.layers and not puzzle.is_scripted:
            status = padcheck.solve(puzzle).status
            unproved += status == "unknown"
            if status == "unique":
                puzzles.append(puzzle)
        if len(puzzles) == count:
            break
    return puzzles, unproved


def mixed_variant(seed: int, *, unique: bool = True) -> Puzzle:
    """A puzzle that is only to be read need not be `unique`, and a few random givens are much quicker to make."""
    rng = random.Random(seed)
    lead = list(PROPOSALS)[seed % len(PROPOSALS)]
    kinds = [lead, *rng.sample([kind for kind in PROPOSALS if kind != lead], KINDS_PER_PUZZLE - 1)]
    puzzle = puzzle_with(rng, kinds, WHOLE_GRID[seed % len(WHOLE_GRID)], unique=unique)
    return replace(puzzle, title=f"Mixed variant {seed}: {', '.join(kinds)}")


def puzzle_with(
    rng: random.Random,
    kinds: list[str],
    whole_grid: tuple[Constraint, ...] = (),
    *,
    clues_per_kind: int = CLUES_PER_KIND,
    unique: bool = True,
) -> Puzzle:
    puzzle = Puzzle(
        title=", ".join(kinds),
        rows=9,
        cols=9,
        digit_set=tuple(range(1, 10)),
        givens=((None,) * 9,) * 9,
        constraints=CLASSIC + whole_grid,
        registry=Registry(),
    )
    grid = Grid(puzzle, _random_grid(puzzle, rng))
    clues = [clue for kind in kinds for clue in _fitting(Setter(rng, grid), kind, clues_per_kind)]
    puzzle = replace(puzzle, constraints=(*puzzle.constraints, *clues))
    shown = _needed_givens(puzzle, grid, rng) if unique else rng.sample(BOARD.cells, rng.randrange(MOST_GIVENS))
    rows = map(BOARD.row, range(1, 10))
    givens = tuple(tuple(grid.digit(cell) if cell in shown else None for cell in row) for row in rows)
    return replace(puzzle, givens=givens, solution=grid.answer.digits)


def _random_grid(puzzle: Puzzle, rng: random.Random) -> Answer:
    """Cell by cell, the first digit in a random order that can still be completed."""
    model = model_of(puzzle, puzzle.constraints)
    search = Search(model)
    for cell in BOARD.cells:
        options = (model.digit(cell).eq(digit) for digit in rng.sample(puzzle.digit_set, 9))
        model.require(next(lit for lit in options if search.find([lit])))
    return next(search.answers())


def _fitting(setter: Setter, kind: str, most: int) -> Iterator[Constraint]:
    """Clues of one kind that the grid obeys. Those inside the grid do not overlap."""
    taken: set[object] = set()
    placed = 0
    for _ in range(TRIES_PER_KIND):
        clue = PROPOSALS[kind](setter)
        room = {clue.cells} if CATALOGUE[kind].shape == "outside" else set(clue.cells)
        if taken.isdisjoint(room) and not any(violations_of(setter.grid.puzzle, [clue], setter.grid.answer)):
            yield clue
            taken |= room
            placed += 1
            if placed == most:
                return


def _needed_givens(puzzle: Puzzle, grid: Grid, rng: random.Random) -> list[Cell]:
    """All the cells, less each one, in a random order, that the solution stays unique without."""
    model = model_of(puzzle, puzzle.constraints)
    search = Search(model)
    shown = {cell: model.digit(cell).eq(grid.digit(cell) or 0) for cell in BOARD.cells}
    for cell in rng.sample(BOARD.cells, len(BOARD.cells)):
        lit = shown.pop(cell)
        if search.find([-lit, *shown.values()]):
            shown[cell] = lit
    return list(shown)
