"""The two statements of a rule, side by side: which grids does `check` accept, and which does `encode`?"""

import math
from itertools import chain, product
from typing import NamedTuple

from rule_generators import Dice, random_puzzle

from padcheck.schemas.puzzle.answer import UNDECIDED, Answer
from padcheck.schemas.puzzle.model import REGIONS, Puzzle
from padcheck.schemas.puzzle.script import Script
from padcheck.schemas.record import replace
from padcheck.verifier.rules import grid_of, rule_for
from padcheck.verifier.script.encode import ScriptedModel
from padcheck.verifier.solver.model import Model
from padcheck.verifier.solver.search import Search

MOST_GRIDS = 81


class Trial(NamedTuple):
    """Every way to fill a few cells of one puzzle, with the violations of each, and those that the solver lists."""

    puzzle: Puzzle
    checked: list[tuple[Answer, list]]
    solved: list[Answer]
    fixed: dict

    @property
    def accepted(self):
        return [answer for answer, found in self.checked if not found]

    @property
    def is_telling(self):
        return 0 < len(self.accepted) < len(self.checked)

    @property
    def disagreements(self):
        return set(map(str, self.accepted)) ^ set(map(str, self.solved))


def rules_in_force(puzzle, rule):
    """The rule under test, with that of drawn regions. The setter's regions are there only for their borders."""
    division = [(rule_for(clue.kind, puzzle.registry), clue) for clue in puzzle.constraints[:-1] if puzzle.layers]
    return [*division, (rule, puzzle.constraints[-1])]


def violations(puzzle, rule, answer):
    grid = grid_of(puzzle, answer, 0)
    return [found for each, clue in rules_in_force(puzzle, rule) for found in each.check(grid, clue)]


def model_of(puzzle, rule):
    model = ScriptedModel(puzzle, ()) if puzzle.script else Model(puzzle)
    for each, clue in rules_in_force(puzzle, rule):
        each.encode(model, clue)
    return model


def scattered(rows, dice, others):
    """The rows, with some entries replaced."""
    share = dice.random()
    return tuple(tuple(dice.choice(others) if dice.random() < share else entry for entry in row) for row in rows)


def blanked(answer, dice):
    layers = {name: scattered(marks, dice, [UNDECIDED]) for name, marks in answer.layers.items()}
    return Answer(scattered(answer.digits, dice, [None]), layers)


def in_rows(puzzle, items):
    items = tuple(items)
    return tuple(items[start : start + puzzle.cols] for start in range(0, len(items), puzzle.cols))


def divisions(puzzle):
    """The layers of every division into few enough regions, connected or not, named as the solver names them."""
    if not puzzle.layers:
        return [{}]
    names = "ABC"[: len(puzzle.board.cells) // len(puzzle.digit_set)]
    spellings = product(names, repeat=len(puzzle.board.cells))
    in_order = (marks for marks in spellings if names.startswith("".join(dict.fromkeys(marks))))
    if puzzle.constraints[-1].kind != "drawn_regions":
        # Wrong sizes are that rule's own business.
        in_order = (marks for marks in in_order if all(marks.count(name) == len(puzzle.digit_set) for name in names))
    return [{REGIONS: in_rows(puzzle, marks)} for marks in in_order]


def _start_by_check(puzzle, rule, dice):
    """Digits that are right, or nearly: change a cell of a violation until there is none."""
    digits = {cell: dice.choice(puzzle.digit_set) for cell in puzzle.board.cells}
    if puzzle.layers:
        # Dealt out along a snake, they allow at least one division.
        snake = sorted(digits, key=lambda cell: (cell.row, cell.col * (-1) ** cell.row))
        deals = (dice.sample(puzzle.digit_set, len(puzzle.digit_set)) for _ in snake)
        return digits | dict(zip(snake, chain.from_iterable(deals), strict=False))
    for _ in range(40):
        found = violations(puzzle, rule, Answer(in_rows(puzzle, digits.values())))
        if not found:
            break
        digits[dice.choice(dice.choice(found).cells)] = dice.choice(puzzle.digit_set)
    return digits


def _start_by_solver(puzzle, rule):
    answer = Search(model_of(puzzle, rule)).find()
    return answer and dict(zip(puzzle.board.cells, sum(answer.digits, ()), strict=True))


def solved(puzzle, rule, fixed):
    model = model_of(puzzle, rule)
    for cell, digit in fixed.items():
        model.require(model.digit(cell).eq(digit))
    return list(Search(model).answers())


def trial(rule, seed, *, drawn=False, script=None, most_grids=MOST_GRIDS):
    """Starting from each side in turn finds the grids that only that side accepts, where right grids are rare."""
    dice = Dice(f"{rule.kind.name} {seed}")
    puzzle = random_puzzle(rule.kind.name, dice, drawn=drawn)
    puzzle = replace(puzzle, script=script and Script(script))
    start = (seed % 2 and _start_by_solver(puzzle, rule)) or _start_by_check(puzzle, rule, dice)

    in_clue = set(rule.kind.cells_of(puzzle.constraints[-1]))
    cells = sorted(puzzle.board.cells, key=lambda cell: dice.random() - 0.8 * (cell in in_clue))
    free = cells[: 2 if drawn else max(n for n in range(6) if len(puzzle.digit_set) ** n <= most_grids)]
    # The other cells are fixed either as givens, which the model folds into constants, or by a requirement.
    givens = {cell: None if cell in free or dice.random() < 0.7 else digit for cell, digit in start.items()}
    puzzle = replace(puzzle, givens=in_rows(puzzle, givens.values()))
    fixed = {cell: start[cell] for cell in cells[len(free) :]}

    fillings = product(*(puzzle.digit_set if cell in free else [digit] for cell, digit in start.items()))
    answers = [Answer(in_rows(puzzle, digits), layers) for digits, layers in product(fillings, divisions(puzzle))]
    checked = [(answer, violations(puzzle, rule, answer)) for answer in answers]
    return Trial(puzzle, checked, solved(puzzle, rule, fixed), fixed)


def telling_trials(kind, each=10):
    """Each flag or choice makes a different rule of a kind, which needs trials of its own."""
    return each * math.prod(2 if param.type == "flag" else len(param.choices) or 1 for param in kind.params)


def trials(rule, enough=None, **options):
    """Trials with one seed after another, until enough of them have had both right and wrong grids."""
    telling, enough = 0, enough or telling_trials(rule.kind)
    for seed in range(max(20 * enough, 200)):
        yield (latest := trial(rule, seed, **options))
        telling += latest.is_telling
        if telling == enough:
            return
