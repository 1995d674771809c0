"""Solves a puzzle by its rules, and tells whether the solution is the only one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from padcheck.schemas.answer import Answer
from padcheck.schemas.constraint import Constraint, Violation
from padcheck.schemas.geometry import Cell
from padcheck.schemas.grid import Grid
from padcheck.schemas.puzzle import REGIONS, Puzzle, Unrecognized
from padcheck.schemas.solving import SolveResult, Status
from padcheck.schemas.text import counted, quoted
from padcheck.verifier.rules import rule_for
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.formula import CannotEncode
from padcheck.verifier.solver.model import Model
from padcheck.verifier.solver.search import Search


def solve(puzzle: Puzzle, *, time_limit: float = 10.0) -> SolveResult:
    """Solve by the rules alone, never looking at the stored solution. The limit is in seconds, encoding included."""
    if not puzzle.understood:
        return SolveResult(Status.UNKNOWN, f"the puzzle is not understood: {what_is_left(puzzle.unrecognized)}")
    return result_of(puzzle, solutions(puzzle, puzzle.constraints, Budget(time_limit)), "solution")


def what_is_left(unrecognized: Sequence[Unrecognized]) -> str:
    first, *more = unrecognized
    return f"{first.named()}, and {len(more)} more" if more else first.named()


def solutions(puzzle: Puzzle, constraints: Sequence[Constraint], budget: Budget) -> Iterator[Answer]:
    """The answers that obey the givens and these constraints, each confirmed by the checks. Raises Undecided."""
    model = model_of(puzzle, constraints, budget)
    for layer in puzzle.layers if puzzle.understood else ():
        if not layer.derived and layer.name != REGIONS and layer.name not in model.layers:
            raise CannotEncode(f"no rule tells the solver how to draw the layer {quoted(layer.name)}")
    for answer in Search(model).answers():
        confirm(puzzle, constraints, answer)
        yield answer


def model_of(puzzle: Puzzle, constraints: Iterable[Constraint], budget: Budget | None = None) -> Model:
    """The givens and these constraints, stated to the solver. Raises Undecided."""
    model = Model(puzzle, budget=budget)
    for constraint in constraints:
        rule = rule_for(constraint.kind, puzzle.registry)
        if rule is None or rule.encode is None:
            raise CannotEncode(f"the rule {constraint.kind} has a check but no encoding for the solver")
        try:
            rule.encode(model, constraint)
        except CannotEncode as error:
            raise CannotEncode(f"{constraint.kind} cannot be encoded: {error}") from None
    if model.has_drawn_regions and not model.is_divided:
        raise CannotEncode("no rule tells the solver how to draw the regions")
    return model


def can_encode(puzzle: Puzzle, constraint: Constraint) -> bool:
    rule = rule_for(constraint.kind, puzzle.registry)
    return rule is not None and rule.encode is not None


def violations_of(puzzle: Puzzle, constraints: Iterable[Constraint], answer: Answer) -> Iterator[Violation]:
    grid = Grid(puzzle, answer)
    for constraint in constraints:
        if rule := rule_for(constraint.kind, puzzle.registry):
            yield from rule.check(grid, constraint)


def confirm(puzzle: Puzzle, constraints: Iterable[Constraint], answer: Answer) -> None:
    """Raises Undecided unless the checks, which owe nothing to the encodings, accept the solver's answer."""
    if broken := next(violations_of(puzzle, constraints, answer), None):
        raise Undecided(f"the encoding of {broken.rule} allows an answer that its check refuses: {broken.message}")


def result_of(puzzle: Puzzle, answers: Iterator[Answer], noun: str) -> SolveResult:
    """What the first two answers come to. The noun says what they are."""
    found: list[Answer] = []
    try:
        for answer in islice(answers, 2):
            found.append(answer)
    except Undecided as error:
        reason = f"one {noun} was found, but no second one was ruled out: {error}" if found else str(error)
        return SolveResult(Status.UNKNOWN, reason, tuple(found))
    if not found:
        return SolveResult(Status.NONE, f"there is no {noun}")
    if len(found) == 1:
        return SolveResult(Status.UNIQUE, f"there is exactly one {noun}", tuple(found))
    differing = _differing(Grid(puzzle, found[0]), Grid(puzzle, found[1]))
    reason = f"there is more than one {noun}: two of them differ in {counted(len(differing), 'cell')}"
    return SolveResult(Status.MULTIPLE, reason, tuple(found), differing)


def _differing(first: Grid, second: Grid) -> tuple[Cell, ...]:
    layers = [name for name in first.answer.layers if name != REGIONS]
    moved = _moved(first, second) if first.has_drawn_regions else set()
    return tuple(
        cell
        for cell in first.board.cells
        if cell in moved
        or first.digit(cell) != second.digit(cell)
        or any(first.mark(name, cell) != second.mark(name, cell) for name in layers)
    )


def _moved(first: Grid, second: Grid) -> set[Cell]:
    """The cells that change region, when the regions that overlap most are taken to be the same."""
    overlaps: dict[tuple[str | None, str | None], list[Cell]] = {}
    for cell in first.board.cells:
        overlaps.setdefault((first.region(cell), second.region(cell)), []).append(cell)
    moved: set[Cell] = set()
    paired: dict[str | None, str | None] = {}
    for (before, after), cells in sorted(overlaps.items(), key=lambda overlap: -len(overlap[1])):
        if before in paired or after in paired.values():
            moved.update(cells)
        else:
            paired[before] = after
    return moved
