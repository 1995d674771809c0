"""Answers a setter's question: can I publish this?"""

from collections.abc import Callable, Iterator
from itertools import islice

from padcheck.schemas.errors import AnswerError, InstructionError
from padcheck.schemas.messages.plain_words import clue_in_words, layers_in_words, rule_in_words
from padcheck.schemas.messages.text import counted
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import Puzzle, gathered
from padcheck.schemas.puzzle.script import SCRIPT
from padcheck.schemas.record import replace
from padcheck.schemas.results.code import Code
from padcheck.schemas.results.solving import Finding, Level, LintReport, SolveResult, Status
from padcheck.verifier.codes import explain_mismatch
from padcheck.verifier.solver.budget import Budget, Undecided
from padcheck.verifier.solver.clash import Given, clash_among, clues_named, givens_of, named
from padcheck.verifier.solver.needless_clues import needless_clues
from padcheck.verifier.solver.regions import find_regions
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import can_encode, model_of, result_of, solutions, violations_of
from padcheck.verifier.verdict.breaks import stored_answer
from padcheck.verifier.verdict.layers import layers_to_find, without_chosen_shades
from padcheck.verifier.verdict.submission import agreed_division

_SECONDS_FOR_BLOCK = 5


def lint(
    puzzle: Puzzle,
    *,
    time_limit: float = 10.0,
    code_of: Callable[[Answer], Code] | None = None,
    expect: str | None = None,
) -> LintReport:
    """Look for faults. `code_of` reads the solution code from an answer, and `expect` is the one to be published."""
    budget = Budget(time_limit)
    encodable = [constraint for constraint in puzzle.constraints if can_encode(puzzle, constraint)]
    conditional = not puzzle.understood or len(encodable) < len(puzzle.constraints)
    solved = replace(result_of(puzzle, solutions(puzzle, encodable, budget), "solution"), partial=conditional)
    # This comes before the search for a clash, which takes whatever time is left.
    stored = list(_stored_solution(puzzle, solved, budget))
    findings = [*_unknowns(puzzle), _uniqueness(puzzle, encodable, solved, conditional, budget), *stored]
    if puzzle.script:
        findings += _idle_blocks(puzzle, encodable, solved, budget)
    code = None
    if code_of:
        code, finding = _code(puzzle, solved, conditional, code_of, expect, budget)
        findings.append(finding)
    elif expect is not None:
        findings.append(Finding(Level.DOUBT, "code_unknown", "There is no instruction to check the expected code by"))
    if solved.status == Status.UNIQUE and not conditional:
        findings += _needless_clues(puzzle, budget)
    return LintReport(tuple(findings), solved, conditional, code)


def _unknowns(puzzle: Puzzle) -> Iterator[Finding]:
    for item in gathered(puzzle.unrecognized):
        yield Finding(Level.DOUBT, "not_understood", f"Not understood: {item.named(120)}; {item.reason}", item.cells)
    for kind in sorted({clue.kind for clue in puzzle.constraints if not can_encode(puzzle, clue)}):
        message = f"The solver cannot use the {rule_in_words(puzzle, kind)}, and left it out"
        yield Finding(Level.DOUBT, "not_encoded", message)
    for given in puzzle.supplied:
        yield Finding(Level.NOTE, "supplied", f"Supplied, not checked: {given}")
    for warning in puzzle.warnings:
        yield Finding(Level.NOTE, "warning", warning)


def _uniqueness(
    puzzle: Puzzle, constraints: list[Constraint], solved: SolveResult, conditional: bool, budget: Budget
) -> Finding:
    subject = "The understood part" if conditional else "The puzzle"
    if puzzle.by_convention:
        subject += ", read by convention,"
    match solved.status:
        case Status.UNIQUE:
            proviso = ", which holds only if the rest neither changes nor breaks it" if conditional else ""
            return Finding(Level.NOTE, "unique", f"{subject} has exactly one solution{proviso}")
        case Status.MULTIPLE:
            level = Level.DOUBT if conditional or puzzle.by_convention else Level.FAULT
            message = f"{subject} has more than one solution; two differ in {named(solved.differing)}"
            return Finding(level, "multiple_solutions", message, solved.differing)
        case Status.NONE:
            clash = clash_among(puzzle, constraints, budget)
            return Finding(_certainty(puzzle), "no_solution", f"{subject} has no solution; {clash}", clash.cells)
        case Status.UNKNOWN:
            return Finding(Level.DOUBT, "undecided", f"The solver could not tell: {solved.reason}")


def _idle_blocks(
    puzzle: Puzzle, constraints: list[Constraint], solved: SolveResult, budget: Budget
) -> Iterator[Finding]:
    """One solution does not show that a script is right, where the solution would be the same without a block."""
    from padcheck.verifier.script.empty_blocks import idle_blocks
    from padcheck.verifier.script.encode import has_asserts, require_broken
    from padcheck.verifier.script.trace import trace_of

    for line in idle_blocks(trace_of(puzzle)):
        message = f"The block in line {line} of the script can never fail, so the solutions are the same without it"
        yield Finding(Level.NOTE, "block_not_needed", message)
    if solved.status not in (Status.UNIQUE, Status.MULTIPLE):
        return
    blocks = [clue for clue in constraints if clue.kind == SCRIPT.name and has_asserts(puzzle, clue)]
    for place, block in enumerate(blocks):
        others, part = (
            [clue for clue in constraints if clue != block],
            Budget(min(budget.seconds / (len(blocks) - place), _SECONDS_FOR_BLOCK)),
        )
        name = clue_in_words(puzzle, block)
        try:
            if solved.status == Status.UNIQUE:
                is_idle = len(list(islice(Search(model_of(puzzle, others, part)).answers(), 2))) == 1
            else:
                require_broken(model := model_of(puzzle, others, part), block)
                is_idle = Search(model).find() is None
        except Undecided as error:
            yield Finding(Level.NOTE, "block_untested", f"Whether the {name} is needed was not found out: {error}")
            continue
        if is_idle:
            message = f"The solutions are the same without the {name}, so the proof does not test it"
            yield Finding(Level.NOTE, "block_not_needed", message)


def _needless_clues(puzzle: Puzzle, budget: Budget) -> Iterator[Finding]:
    needless, untested = needless_clues(puzzle, budget.seconds)
    for clue in needless:
        if isinstance(clue, Constraint):
            message = f"The solution is still the only one without {clues_named(puzzle, [clue])}"
            yield Finding(Level.NOTE, "clue_not_needed", message, clue.cells)
    if cells := tuple(clue.cell for clue in needless if isinstance(clue, Given)):
        which = "any one of the givens" if cells[1:] else "the given"
        message = f"The solution is still the only one without {which} in {named(cells, len(cells))}"
        yield Finding(Level.NOTE, "given_not_needed", message, cells)
    if untested:
        message = f"A short search did not tell whether it needs {clues_named(puzzle, untested, 3)}"
        yield Finding(Level.NOTE, "clues_untested", message)


def _certainty(puzzle: Puzzle) -> Level:
    """A rule that was not read may change the others, so a break is certain only where all were."""
    return Level.FAULT if puzzle.understood and not puzzle.by_convention else Level.DOUBT


def _stored_solution(puzzle: Puzzle, solved: SolveResult, budget: Budget) -> Iterator[Finding]:
    if puzzle.solution is None:
        yield Finding(Level.NOTE, "no_stored_solution", "No solution is stored")
        return
    grid = Grid(puzzle, stored_answer(puzzle))
    if puzzle.has_second_digits and not grid.answer.seconds:
        yield from _stored_differences(puzzle, grid, solved)
        message = "The stored solution has one digit for each cell, so it says nothing of the Schrödinger cells"
        yield Finding(Level.NOTE, "stored_solution_partial", message)
        return
    try:
        faults = list(_stored_faults(puzzle, grid, budget)) or list(_stored_differences(puzzle, grid, solved))
    except TimeoutError as error:
        faults = [Finding(Level.DOUBT, "undecided", f"As for the stored solution's unknowns, {error}")]
    yield from faults
    if blanks := _blanks(puzzle):
        yield Finding(Level.NOTE, "stored_solution_partial", f"The stored solution has {counted(len(blanks), 'blank')}")
    if faults:
        return
    if layers_to_find(puzzle, grid.answer) and not blanks:
        divided = find_regions(puzzle, grid.answer, time_limit=budget.seconds / 2)
        if divided.status == Status.NONE:
            yield Finding(
                _certainty(puzzle), "stored_solution_breaks_clue", f"In the stored solution, {divided.reason}"
            )
            return
        if not divided.answers:
            names = layers_in_words(layers_to_find(puzzle, grid.answer))
            message = f"For the stored solution, {names} could not be worked out: {divided.reason}"
            yield Finding(Level.DOUBT, "undecided", message)
            return
    yield Finding(Level.NOTE, "stored_solution_fits", "The stored solution breaks no given and no known clue")


def _stored_faults(puzzle: Puzzle, grid: Grid, budget: Budget) -> Iterator[Finding]:
    for given in givens_of(puzzle):
        if (stored := grid.digit(given.cell)) not in (None, given.digit):
            message = f"The stored solution has {stored} in place of {given}"
            yield Finding(Level.FAULT, "stored_solution_breaks_given", message, (given.cell,))
    if strays := tuple(cell for cell in puzzle.board.cells if grid.digit(cell) not in (None, *puzzle.cell_digits)):
        message = f"The stored solution has digits that the puzzle does not use, in {named(strays)}"
        yield Finding(_certainty(puzzle), "stored_solution_breaks_clue", message, strays)
        return
    for broken in violations_of(puzzle, puzzle.constraints, grid.answer, budget.seconds / 2):
        message = f"The stored solution breaks the {rule_in_words(puzzle, broken.rule)}: {broken.message}"
        yield Finding(_certainty(puzzle), "stored_solution_breaks_clue", message, broken.cells)


def _stored_differences(puzzle: Puzzle, grid: Grid, solved: SolveResult) -> Iterator[Finding]:
    """A partial solution can be wrong without breaking any clue."""
    if solved.status == Status.UNIQUE:
        right = Grid(puzzle, solved.answers[0])
        single = (cell for cell in puzzle.board.cells if not right.digits(cell)[1:])
        if wrong := tuple(cell for cell in single if grid.digit(cell) not in (None, right.digit(cell))):
            message = f"The stored solution differs from the one that the solver found, in {named(wrong)}"
            yield Finding(_certainty(puzzle), "stored_solution_differs", message, wrong)


def _blanks(puzzle: Puzzle) -> set[Cell]:
    """The cells about which the stored solution says nothing."""
    if puzzle.solution is None:
        return set(puzzle.board.cells)
    grid = Grid(puzzle, stored_answer(puzzle))
    return {cell for cell in puzzle.board.cells if not grid.is_settled(cell)} - set(puzzle.empty_cells)


def _code(
    puzzle: Puzzle,
    solved: SolveResult,
    conditional: bool,
    code_of: Callable[[Answer], Code],
    expect: str | None,
    budget: Budget,
) -> tuple[Code | None, Finding]:
    proved = solved.status == Status.UNIQUE and not conditional
    if puzzle.solution is not None and not _blanks(puzzle) and not proved:
        answer, source = stored_answer(puzzle), "the stored solution"
    elif solved.status == Status.UNIQUE:
        answer, source = solved.answers[0], "the one solution" + ("" if proved else " of the understood part")
    else:
        return None, Finding(Level.DOUBT, "code_unknown", "The code needs a stored solution or a unique one")
    try:
        code = code_of(answer)
        if code.layers and (unshaded := without_chosen_shades(puzzle, answer)) != answer:
            agreed_division(puzzle, unshaded, answer, code_of, budget.seconds)
    except (AnswerError, InstructionError) as error:
        return None, Finding(Level.DOUBT, "code_unknown", f"The code cannot be read from {source}: {error}")
    if expect is None:
        return code, Finding(Level.NOTE, "code", f"The code of {source} is {code}", code.cells)
    if mismatch := explain_mismatch(puzzle, answer, code, expect):
        level = Level.FAULT if proved or answer.digits == puzzle.solution else Level.DOUBT
        return code, Finding(level, "code_mismatch", f"The code of {source} is {code}. {mismatch}", code.cells)
    return code, Finding(Level.NOTE, "code_matches", f"The code of {source} is {code}, as expected", code.cells)
