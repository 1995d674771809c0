"""Each sentence beside its meaning in plain Python. The sentences were written and labelled by a model."""

import random
from itertools import pairwise
from math import prod

import pytest
from bare_puzzles import bare
from prose_scenes import reasons
from wordings import ledger_of

import padcheck
from padcheck.schemas.puzzle.answer import Answer

# The cells of the marks in tests/support/wordings.py, as a row and a column.
CAGE, OTHER_CAGE, LINE, THERMO = "11 12 21", "55 56 57", "12 13 14 15 25", "13 12 11"
AROUND, QUAD, COLUMN = "44 45 46 54 56 64 65 66", "11 12 21 22", "11 21 31 41 51 61 71 81 91"
RISING, FALLING = "91 82 73 64 55 46 37 28 19", "11 22 33 44 55 66 77 88 99"
PAIRS = [f"{a}{b} {a}{b + 1}" for a in range(1, 10) for b in range(1, 9)]
PAIRS += [f"{b}{a} {b + 1}{a}" for a in range(1, 10) for b in range(1, 9)]


def in_one_box(pair):
    return len({((int(name[0]) - 1) // 3, (int(name[1]) - 1) // 3) for name in pair.split()}) == 1


def odd(digits):
    return [digit for digit in digits if digit % 2]


def different(digits):
    return len(set(digits)) == len(digits)


def whispers(digits):
    return all(abs(a - b) >= 5 for a, b in pairwise(digits))


CASES = [
    ("cage", "Digits in a cage sum to twice the clue.", lambda d: sum(d(CAGE)) == 24),
    ("cage", "Digits in a cage sum to at least the given total.", lambda d: sum(d(CAGE)) >= 12),
    ("cage", "Digits in a cage sum to more than the small number in the corner.", lambda d: sum(d(CAGE)) > 12),
    ("cage", "The odd digits in a cage sum to the clue in its corner.", lambda d: sum(odd(d(CAGE))) == 12),
    ("cage", "Digits in a cage sum to a multiple of the clue.", lambda d: sum(d(CAGE)) % 12 == 0),
    ("small-cage", "The largest digit in a cage is the clue.", lambda d: max(d(CAGE)) == 3),
    ("small-cage", "The clue in a cage is the average of its digits.", lambda d: sum(d(CAGE)) == 9),
    ("bare-cages", "Each cage contains a 5.", lambda d: 5 in d(CAGE) and 5 in d(OTHER_CAGE)),
    (
        "bare-cages",
        "Each cage holds an even number of odd digits.",
        lambda d: len(odd(d(CAGE))) % 2 == len(odd(d(OTHER_CAGE))) % 2 == 0,
    ),
    ("arrow", "Digits on an arrow sum to twice the digit in its circle.", lambda d: sum(d("12 13")) == 2 * d("11")[0]),
    ("arrow", "Digits on an arrow sum to less than the digit in the circle.", lambda d: sum(d("12 13")) < d("11")[0]),
    (
        "arrow",
        "Each digit on an arrow is smaller than the digit in its circle.",
        lambda d: max(d("12 13")) < d("11")[0],
    ),
    ("arrow", "Arrows sum to their circles. One arrow is broken.", lambda d: sum(d("12 13")) != d("11")[0]),
    (
        "line",
        "The central digit of a line is the sum of the other digits.",
        lambda d: sum(d(LINE)) == 2 * d("14")[0],
    ),
    ("line", "No digit on a line is greater than the line's length.", lambda d: max(d(LINE)) <= 5),
    ("", "The central digits of the boxes do not repeat.", lambda d: different(d("22 25 28 52 55 58 82 85 88"))),
    (
        "",
        "No two orthogonal neighbours sum to 7 or a multiple of 4.",
        lambda d: all(sum(d(pair)) % 4 and sum(d(pair)) != 7 for pair in PAIRS),
    ),
    (
        "",
        "Orthogonally adjacent digits in the same box differ by at least 2.",
        lambda d: all(max(d(pair)) - min(d(pair)) > 1 for pair in PAIRS if in_one_box(pair)),
    ),
    (
        "",
        "Orthogonally adjacent digits in different boxes differ by at least 2.",
        lambda d: all(max(d(pair)) - min(d(pair)) > 1 for pair in PAIRS if not in_one_box(pair)),
    ),
    ("bare-cages", "No two cages of the same size have the same sum.", lambda d: sum(d(CAGE)) != sum(d(OTHER_CAGE))),
    (
        "bare-cages",
        "In each cage, the largest digit is the sum of the other digits.",
        lambda d: all(2 * max(d(each)) == sum(d(each)) for each in (CAGE, OTHER_CAGE)),
    ),
    (
        "cage",
        "The clue in a cage is the product of the two largest digits in it.",
        lambda d: prod(sorted(d(CAGE))[1:]) == 12,
    ),
    (
        "thermo",
        "The digit in the bulb shows how many odd digits are on the thermometer.",
        lambda d: d("13") == [len(odd(d(THERMO)))],
    ),
    ("circle", "Digits in grey circles are not odd.", lambda d: not odd(d("55"))),
    ("circle", "A circled digit counts the odd digits around it.", lambda d: d("55") == [len(odd(d(AROUND)))]),
    ("shaded", "Grey cells are greater than all eight surrounding cells.", lambda d: d("55")[0] > max(d(AROUND))),
    ("x", "Digits separated by an X sum to 10 and are both odd.", lambda d: sum(odd(d("31 32"))) == 10),
    (
        "black",
        "Black dots join digits in a 1:2 ratio, and the smaller digit is odd.",
        lambda d: sorted(d("21 22")) in ([1, 2], [3, 6]),
    ),
    (
        "line",
        "Each purple line contains a consecutive set of digits that includes a 5.",
        lambda d: 5 in d(LINE) and different(d(LINE)) and max(d(LINE)) - min(d(LINE)) == 4,
    ),
    (
        "line",
        "Adjacent digits on a green line differ by at least 5. Green lines never contain a 9.",
        lambda d: whispers(d(LINE)) and 9 not in d(LINE),
    ),
    (
        "line",
        "The product of the digits at both ends of a line gives the sum of all digits on that line.",
        lambda d: prod(d("12 25")) == sum(d(LINE)),
    ),
    (
        "rising falling",
        "Odd digits cannot repeat along the marked diagonals.",
        lambda d: different(odd(d(RISING))) and different(odd(d(FALLING))),
    ),
    (
        "clue",
        "A clue outside the grid gives the largest of the first three digits in that row or column.",
        lambda d: max(d(COLUMN)[:3]) == 5,
    ),
]


def grids_near(solution, cells, seed):
    """The solution, and others that differ from it in some of these cells."""
    rng = random.Random(seed)
    yield solution
    for _ in range(40):
        rows = list(map(list, solution))
        for row, col in rng.sample(cells, rng.randint(1, min(len(cells), 4))):
            rows[row - 1][col - 1] = rng.randint(1, 9)
        yield tuple(map(tuple, rows))


@pytest.mark.parametrize(("drawn", "text", "holds"), CASES, ids=[text for _, text, _ in CASES])
def test_a_formula_accepts_what_its_sentence_does(drawn, text, holds):
    ledger = ledger_of(text, drawn.split())
    assert reasons(ledger) == []
    ledger.accept_keys()
    clues = tuple(clue for clue in ledger.constraints if clue.kind != "region" or "box" in text)
    assert "formula" in {clue.kind for clue in clues}
    puzzle = bare(9, 9, range(1, 10), constraints=clues)
    solution, asked, outcomes = padcheck.solve(puzzle).answers[0].digits, set(), set()

    def truth(grid):
        def digits(names):
            cells = [(int(name[0]), int(name[1])) for name in names.split()]
            asked.update(cells)
            return [grid[row - 1][col - 1] for row, col in cells]

        return bool(holds(digits))

    assert truth(solution)
    for grid in grids_near(solution, sorted(asked), text):
        outcomes.add(truth(grid))
        broken = {each.rule for each in padcheck.verify(puzzle, Answer(grid), prove=False).violations}
        assert (broken <= {"region"}) == truth(grid), grid
    assert outcomes == {True, False}
