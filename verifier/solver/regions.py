"""Works out the regions, and a script's layers, from a full grid of digits."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from padcheck.schemas.errors import PadcheckError
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import REGIONS, Puzzle
from padcheck.schemas.record import replace
from padcheck.schemas.results.code import Code
from padcheck.schemas.results.solving import SolveResult, Status
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.clash import clashing, clues_named, is_basic
from padcheck.verifier.solver.search import Search, describing
from padcheck.verifier.solver.solve import can_encode, confirm, model_of, result_of, violations_of
from padcheck.verifier.verdict.layers import DIVISION, way_of


def find_regions(puzzle: Puzzle, answer: Answer, *, time_limit: float = 10.0) -> SolveResult:
    """The divisions that fit the answer's digits, what it has drawn so far, and the puzzle's known constraints."""
    budget = Budget(time_limit)
    if broken := next(violations_of(puzzle, puzzle.constraints, answer), None):
        return SolveResult(Status.NONE, f"no {way_of(puzzle)} mends this: {broken.message}")
    result = result_of(puzzle, _divisions(puzzle, answer, budget), way_of(puzzle))
    return replace(result, reason=_why_none(puzzle, answer, budget)) if result.status == Status.NONE else result


def can_be_finished(puzzle: Puzzle, answer: Answer, *, time_limit: float) -> bool:
    """Whether some way to finish the layers is found in time."""
    try:
        return any(_divisions(puzzle, answer, Budget(time_limit)))
    except Undecided:
        return False


def divisions_agree(
    puzzle: Puzzle, answer: Answer, code_of: Callable[[Answer], Code], *, time_limit: float = 10.0
) -> bool:
    """Whether it is proved that there is a division, and that all of them give the same code."""
    texts = set()
    try:
        search = _search(puzzle, puzzle.constraints, answer, Budget(time_limit))
        for division in _checked(puzzle, search, answer, with_inverses=True):
            code, grid = code_of(division), Grid(puzzle, division)
            texts.add(code.text)
            if len(texts) > 1 or not code.layers:
                break
            if _needs_only_its_cells(code, division, code_of):
                # The many divisions that group the code's cells alike are settled in one go.
                pairs = [(a, b, search.model.same_region(a, b)) for a, b in combinations(sorted(set(code.cells)), 2)]
                search.model.require(*(-same if grid.region(a) == grid.region(b) else same for a, b, same in pairs))
    except Undecided:
        return False
    return len(texts) == 1


def _needs_only_its_cells(code: Code, division: Answer, code_of: Callable[[Answer], Code]) -> bool:
    """Whether the regions only part the code's digits, and do not choose them as in "the region of r5c5"."""
    if code.layers != (REGIONS,):
        return False
    rows = division.layers[REGIONS]
    one_region = tuple(tuple(rows[0][0] for _ in row) for row in rows)
    lone_cells = tuple(tuple(f"{r}:{c}" for c in range(len(row))) for r, row in enumerate(rows))
    extremes = (replace(division, layers={**division.layers, REGIONS: marks}) for marks in (one_region, lone_cells))
    try:
        return all(code_of(extreme).cells == code.cells for extreme in extremes)
    except PadcheckError:
        return False


def _divisions(puzzle: Puzzle, answer: Answer, budget: Budget) -> Iterator[Answer]:
    yield from _checked(puzzle, _search(puzzle, puzzle.constraints, answer, budget), answer)


def _search(puzzle: Puzzle, constraints: Sequence[Constraint], answer: Answer, budget: Budget) -> Search:
    # As givens the digits are constants, so that most of each encoding falls away. A given has no second digit.
    encodable = [constraint for constraint in constraints if can_encode(puzzle, constraint)]
    grid = Grid(puzzle, answer)
    givens = puzzle.board.table(
        lambda at: grid.digit(at) if grid.is_settled(at) and not grid.digits(at)[1:] else None, None
    )
    model = model_of(replace(puzzle, givens=givens), encodable, budget)
    for lit in describing(model, answer):
        model.require(lit)
    return Search(model)


def _checked(puzzle: Puzzle, search: Search, answer: Answer, *, with_inverses: bool = False) -> Iterator[Answer]:
    """The answer with each division in turn. A rule that has only a check sifts them."""
    encoded = [constraint for constraint in puzzle.constraints if can_encode(puzzle, constraint)]
    sifting = [constraint for constraint in puzzle.constraints if not can_encode(puzzle, constraint)]
    # A shading that is sifted out must not take its inverse with it.
    for found in search.answers(with_inverses=with_inverses or bool(sifting)):
        division = Answer(answer.digits, {**answer.layers, **found.layers})
        confirm(puzzle, encoded, division)
        if not any(violations_of(puzzle, sifting, division)):
            yield division


def _why_none(puzzle: Puzzle, answer: Answer, budget: Budget) -> str:
    basic = [constraint for constraint in puzzle.constraints if is_basic(constraint)]

    def solvable(clues: list[Constraint], part: Budget) -> bool:
        fewer = replace(puzzle, constraints=(*basic, *clues))
        return any(_divisions(fewer, answer, part))

    clash = clashing([constraint for constraint in puzzle.constraints if not is_basic(constraint)], solvable, budget)
    if way_of(puzzle) != DIVISION:
        keeping = " and what is drawn" if any(layer.name in answer.layers for layer in puzzle.layers) else ""
        rules = f" and satisfies {clues_named(puzzle, clash)}" if clash else ""
        return f"no {way_of(puzzle)} fits these digits{keeping}{rules}"
    keeping = " that keeps what is drawn" if Grid(puzzle, answer).regions else ""
    if not clash:
        return f"there is no division of these digits into connected regions with each digit once{keeping}"
    return f"no division of these digits into regions{keeping} satisfies {clues_named(puzzle, clash)}"
