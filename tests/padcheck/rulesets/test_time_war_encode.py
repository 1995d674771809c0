"""Time War's checks and encodings accept the same grids."""

import random
from functools import cache
from itertools import islice

import pytest
from bare_puzzles import sudoku

from padcheck.rulesets.time_war import RULESET
from padcheck.rulesets.time_war.kinds import AGENT, CLUE, TRUCE
from padcheck.schemas.puzzle.geometry import board_of
from padcheck.schemas.rules.ruleset import Registry
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import model_of, violations_of


def blank(size):
    return "/".join(["." * size] * size)


@cache
def grids(size):
    """All 288 of size 4, and for size 6 a few from each of many first rows."""
    rng, found = random.Random(size), []
    for _ in range(1 if size == 4 else 40):
        top = "...." if size == 4 else "".join(rng.sample("123456", 6))
        puzzle = sudoku(top + blank(size)[size:])
        found += islice(Search(model_of(puzzle, puzzle.constraints)).answers(), 300 if size == 4 else 4)
    return found


def war(size, seed):
    rng, board = random.Random(seed), board_of(size, size)
    agents = [
        AGENT.make(board.column(rng.randint(1, size)), name=name, digit=digit, jump=size // 2)
        for name, digit in zip(("Red", "Blue"), rng.sample(range(1, size + 1), 2), strict=True)
    ]
    clues = [CLUE.make(board.column(rng.randint(1, size)), sum=total) for total in (size + 2, size + 5, size * 3 - 2)]
    return sudoku(blank(size), *agents, *clues, TRUCE.make(), registry=Registry([RULESET]))


@pytest.mark.parametrize(("size", "seed"), [(4, 0), (4, 1), (4, 2), (4, 3), (6, 0), (6, 1)])
def test_each_rule_both_ways(size, seed):
    puzzle = war(size, seed)
    basic, special = puzzle.constraints[:-6], puzzle.constraints[-6:]
    seen = set()
    for constraint in special:
        search = Search(model_of(puzzle, [*basic, constraint]))
        for answer in grids(size):
            holds = not any(violations_of(puzzle, [constraint], answer))
            assert search.accepts(answer) == holds, f"{constraint}\n{answer}"
            seen.add((constraint.kind, holds))
    assert len(seen) == 6, "each kind must be seen to hold and to break"
