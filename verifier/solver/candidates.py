"""Finds the digits that each cell holds in some solution."""

from collections.abc import Iterator, Sequence

from padcheck.schemas.messages.text import counted
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import SCHRODINGER, Puzzle
from padcheck.schemas.results.candidates import Candidates, Pencilled
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.count import CONFIRMED, usable_rules
from padcheck.verifier.solver.pointing import reserve_pointing
from padcheck.verifier.solver.search import Search, describing
from padcheck.verifier.solver.second_digits import SecondDigits
from padcheck.verifier.solver.solve import check_layers_are_drawn, confirm, model_of


def candidates(puzzle: Puzzle, *, time_limit: float) -> Candidates:
    """By the rules alone. What was not understood, or has no encoding, is left out and named in the reason."""
    constraints, gaps = usable_rules(puzzle)
    held: dict[Cell, set[tuple[int | None, int | None]]] = {cell: set() for cell in puzzle.board.cells}
    trouble = ""
    try:
        for answer in _novel_answers(puzzle, constraints, Budget(time_limit), is_whole=not gaps):
            for cell, digit in zip(held, puzzle.seen_in(answer.digits), strict=True):
                held[cell].add((digit, answer.seconds.get(cell)))
    except Undecided as error:
        trouble = str(error)
    open_cells = tuple(cell for cell, contents in held.items() if len(contents) > 1)
    if trouble:
        reason = f"these digits are possible, but others may be too: {trouble}"
        reason = reason if any(held.values()) else f"no solution was found: {trouble}"
    elif open_cells:
        reason = f"{counted(len(open_cells), 'cell is', 'cells are')} still open"
    else:
        reason = "the digits of every cell are settled" if any(held.values()) else "there is no solution"
    if gaps:
        reason = f"by the rules that could be used, {reason}; {'; '.join(gaps)}"
    digits: Pencilled = puzzle.board.table(
        lambda cell: tuple(sorted({it for two in held[cell] for it in two if it is not None})), ()
    )
    return Candidates(digits, not (trouble or gaps), reason, open_cells, partial=bool(gaps))


def _novel_answers(
    puzzle: Puzzle, constraints: Sequence[Constraint], budget: Budget, *, is_whole: bool
) -> Iterator[Answer]:
    """Each has a digit in a cell where no earlier one had it, until one search rules out all that are left."""
    model = model_of(puzzle, constraints, budget)
    if is_whole:
        check_layers_are_drawn(model)
    variables = model.digits(puzzle.board.cells)
    reserve_pointing(model.formula, variables)
    if isinstance(seconds := model.drawn.get(SCHRODINGER), SecondDigits):
        variables += seconds.digits.values()
    unseen = {lit for var in variables for lit in var.literals.values()}
    search, found = Search(model), 0
    while (answer := search.find()) is not None:
        if found < CONFIRMED:
            confirm(puzzle, constraints, answer)
        found += 1
        yield answer
        unseen.difference_update(describing(model, answer.digits_alone()))
        if not unseen:
            return
        model.require(*sorted(unseen))
        # Left to itself the solver stays near its last answer, and shows few new digits at a time.
        search.prefer([lit if lit in unseen else -lit for var in variables for lit in var.literals.values()])
