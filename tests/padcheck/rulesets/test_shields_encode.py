"""The checks and encodings of Shields accept the same answers."""

import random
from collections import Counter

import pytest
from bare_puzzles import DRAWN, bare, clue

from padcheck.rulesets.shields import RULESET
from padcheck.rulesets.shields.kinds import ARROW, CAGE
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import DIRECTIONS, components
from padcheck.schemas.record import replace
from padcheck.schemas.rules.ruleset import Registry
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import model_of, violations_of

SIZE = 5
# Without rows and columns, so that shielded cells are common.
PUZZLE = bare(SIZE, SIZE, range(1, SIZE + 1), layers=DRAWN, registry=Registry([RULESET]))
BOARD = PUZZLE.board


def division(rng):
    """The rows as regions, then many exchanges of two cells that leave both regions connected."""
    regions = [set(BOARD.row(row)) for row in range(1, SIZE + 1)]
    for _ in range(300):
        first, second = rng.sample(regions, 2)
        swapped = {rng.choice(sorted(first)), rng.choice(sorted(second))}
        if len(components(first ^ swapped)) == len(components(second ^ swapped)) == 1:
            first ^= swapped
            second ^= swapped
    return regions


def answer(rng):
    """Odd digits are drawn toward the middle, where they shield each other."""
    digits, names = {}, {}
    for name, region in zip("ABCDE", division(rng), strict=True):
        inward = sorted(sorted(region), key=lambda cell: abs(cell.row - 3) + abs(cell.col - 3) + rng.random() * 2)
        digits.update(zip(inward, rng.sample([1, 3, 5], 3) + rng.sample([2, 4], 2), strict=True))
        names.update(dict.fromkeys(region, name))
    rows = [BOARD.row(row) for row in range(1, SIZE + 1)]
    return Answer(
        tuple(tuple(map(digits.get, row)) for row in rows),
        {"regions": tuple(tuple(map(names.get, row)) for row in rows)},
    )


@pytest.fixture(scope="module")
def answers():
    rng = random.Random(5)
    return [answer(rng) for _ in range(60)]


def outcome(constraint, answer):
    return next((broken.code for broken in violations_of(PUZZLE, [constraint], answer)), "holds")


def search(puzzle, constraint):
    return Search(model_of(puzzle, [clue("drawn_regions"), constraint]))


def test_arrows_both_ways(answers):
    seen = Counter()
    for name, (down, right) in DIRECTIONS.items():
        for distance in (1, 2):
            arrow = ARROW.make([f"r{3 - down * distance}c{3 - right * distance}"], direction=name)
            open_digits = search(PUZZLE, arrow)
            for answer in answers:
                expected = outcome(arrow, answer)
                assert open_digits.accepts(answer) == (expected == "holds"), f"{arrow}\n{answer}"
                seen[expected] += 1
                if seen[expected] <= 8:
                    given_digits = search(replace(PUZZLE, givens=answer.digits), arrow)
                    assert given_digits.accepts(answer) == (expected == "holds"), f"{arrow}\n{answer}"
    assert set(seen) == {"holds", "no_target", "target_equal", "wrong_reach", "too_few_marks"}


def test_cages_both_ways(answers):
    seen = set()
    for cells in ("r3c3 r3c4", "r1c1 r1c2", "r2c2 r2c3 r3c2", "r2c3 r4c3", "r5c5"):
        cage = CAGE.make(cells.split())
        open_digits = search(PUZZLE, cage)
        for answer in answers:
            seen.add(expected := outcome(cage, answer))
            assert open_digits.accepts(answer) == (expected == "holds"), f"{cage}\n{answer}"
    assert seen == {"holds", "mixed_parity", "split_by_regions"}
