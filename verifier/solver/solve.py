"""Solves a puzzle by its rules, and tells whether the solution is the only one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from padcheck.schemas.messages.plain_words import (
    clue_in_words,
    clue_name,
    layer_in_words,
    layers_in_words,
    rule_in_words,
)
from padcheck.schemas.messages.text import counted
from padcheck.schemas.puzzle.answer import OFF, Answer
from padcheck.schemas.puzzle.constraint import Constraint, Violation
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import REGIONS, Puzzle, Unrecognized
from padcheck.schemas.puzzle.routes import ROUTES, steps_of
from padcheck.schemas.puzzle.script import SCRIPT
from padcheck.schemas.results.solving import SolveResult, Status
from padcheck.verifier.rules import grid_of, rule_in
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.formula import CannotEncode
from padcheck.verifier.solver.givens import houses_among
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
    if puzzle.understood:
        check_layers_are_drawn(model)
    for answer in Search(model).answers():
        confirm(puzzle, constraints, answer)
        yield answer


def check_layers_are_drawn(model: Model) -> None:
    for layer in model.puzzle.layers:
        if not layer.derived and layer.name != REGIONS and layer.name not in {*model.layers, *model.drawn}:
            raise CannotEncode(f"no rule tells the solver how to draw the {layer_in_words(layer.name)}")


def model_of(puzzle: Puzzle, constraints: Sequence[Constraint], budget: Budget | None = None) -> Model:
    """The givens and these constraints, stated to the solver. Raises Undecided."""
    if puzzle.is_scripted:
        from padcheck.verifier.script.encode import ScriptedModel

        model: Model = ScriptedModel(puzzle, constraints, budget)
    else:
        model = Model(puzzle, budget=budget, houses=houses_among(puzzle.board, constraints))
    for constraint in constraints:
        rule = rule_in(puzzle, constraint.kind)
        if rule is None or rule.encode is None:
            raise CannotEncode(
                f"the {rule_in_words(puzzle, constraint.kind)} can be checked, but the solver cannot use it"
            )
        try:
            rule.encode(model, constraint)
        except CannotEncode as error:
            name = (clue_in_words if constraint.kind == SCRIPT.name else clue_name)(puzzle, constraint)
            is_named = str(error).startswith((f"the {name}: ", f"the {name} at "))
            cause = str(error) if is_named else f"the {name}: {error}"
            raise CannotEncode(f"the solver cannot use {cause}") from None
    if model.has_drawn_regions and not model.is_divided:
        raise CannotEncode("no rule tells the solver how to draw the regions")
    return model


def can_encode(puzzle: Puzzle, constraint: Constraint) -> bool:
    rule = rule_in(puzzle, constraint.kind)
    return rule is not None and rule.encode is not None


def violations_of(
    puzzle: Puzzle, constraints: Iterable[Constraint], answer: Answer, search_seconds: float = 0
) -> Iterator[Violation]:
    """Without time to search, a script's hidden numbers are left to the solver, which finds them with the rest."""
    grid = grid_of(puzzle, answer, search_seconds)
    for constraint in constraints:
        if rule := rule_in(puzzle, constraint.kind):
            yield from rule.check(grid, constraint)


def confirm(puzzle: Puzzle, constraints: Iterable[Constraint], answer: Answer) -> None:
    """Raises Undecided unless the checks, which owe nothing to the encodings, accept the solver's answer."""
    if broken := next(violations_of(puzzle, constraints, answer), None):
        rule = rule_in_words(puzzle, broken.rule)
        raise Undecided(f"the solver's version of the {rule} allows an answer that its check refuses: {broken.message}")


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
    if puzzle.is_scripted and noun == "solution" and found[0].digits == found[1].digits:
        layers = (name for name, marks in found[0].layers.items() if marks != found[1].layers[name])
        reason += f", but only in {layers_in_words(layers)} and not in their digits"
    return SolveResult(Status.MULTIPLE, reason, tuple(found), differing)


def _differing(first: Grid, second: Grid) -> tuple[Cell, ...]:
    differing = {cell for cell in first.board.cells if first.digit(cell) != second.digit(cell)}
    for layer in (layer for layer in first.puzzle.layers if layer.name in first.answer.layers):
        before, after = first.marks(layer.name), second.marks(layer.name)
        if layer.type == "regions":
            differing |= _moved(before, after)
        elif layer.type in ROUTES:
            steps = [set(map(frozenset, steps_of(layer, marks) or ())) for marks in (before, after)]
            differing.update(*(steps[0] ^ steps[1]), (it for it in before if (before[it] == OFF) != (after[it] == OFF)))
        else:
            differing.update(cell for cell in before if before[cell] != after[cell])
    return tuple(sorted(differing))


def _moved(first: dict[Cell, str], second: dict[Cell, str]) -> set[Cell]:
    """The cells that change region, when the regions that overlap most are taken to be the same."""
    overlaps: dict[tuple[str, str], list[Cell]] = {}
    for cell in first:
        overlaps.setdefault((first[cell], second[cell]), []).append(cell)
    moved: set[Cell] = set()
    paired: dict[str, str] = {}
    for (before, after), cells in sorted(overlaps.items(), key=lambda overlap: -len(overlap[1])):
        if before in paired or after in paired.values():
            moved.update(cells)
        else:
            paired[before] = after
    return moved
