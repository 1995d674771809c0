"""The worked examples of the rules.

A grid is its rows, with `.` for a blank, then perhaps a space and the regions that the solver drew. `regions` are
the setter's. Digits are 1 to 9 unless `digit_set` says otherwise.
"""

import json
from pathlib import Path

from bare_puzzles import DRAWN, answer_of, bare

from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE

EXAMPLES = json.loads((Path(__file__).parents[1] / "verifier" / "rules" / "examples.json").read_text("utf-8"))


def codes_of(kind):
    return {code for example in EXAMPLES if example["clue"]["kind"] == kind for code in example["wrong"]}


def set_up(example, grid):
    """The puzzle, whose last constraint is the example's clue, and the answer."""
    digits, _, drawn = grid.partition(" ")
    answer = answer_of(digits, regions=drawn) if drawn else answer_of(digits)
    puzzle = bare(len(answer.digits), len(answer.digits[0]), example.get("digit_set", range(1, 10)))
    params = dict(example["clue"])
    clue = CATALOGUE[params.pop("kind")].make(params.pop("cells", ()), **params)
    if drawn:
        return replace(puzzle, constraints=(CATALOGUE["drawn_regions"].make(), clue), layers=DRAWN), answer
    owners = dict(zip(puzzle.board.cells, example.get("regions", "").replace("/", ""), strict=False))
    regions = [[cell for cell in owners if owners[cell] == name] for name in sorted({*owners.values()} - {"-"})]
    return replace(puzzle, constraints=(*map(CATALOGUE["region"].make, regions), clue)), answer
