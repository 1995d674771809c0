"""Each word of the vocabulary admits exactly the rows that brute force does."""

import operator
import random
import subprocess
import sys
from itertools import permutations, product

import pytest
from bare_puzzles import DRAWN, answer_of, bare

from padcheck.schemas.puzzle.geometry import components
from padcheck.schemas.puzzle.model import Layer
from padcheck.verifier.solver.budget import OutOfTime
from padcheck.verifier.solver.model import CannotEncode, Model
from padcheck.verifier.solver.search import Search

COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def agree(state, holds, *, width=4, digit_set=(0, 1, 2, 4), givens=None):
    puzzle = bare(1, width, digit_set, givens)
    model = Model(puzzle)
    state(model, *model.digits(model.board.cells))
    found = [answer.digits[0] for answer in Search(model).answers()]
    options = [digit_set if given is None else [given] for given in puzzle.givens[0]]
    assert sorted(found) == [row for row in product(*options) if holds(*row)]


def rising(state, number):
    return number if number > state else None


WORDS = {
    "literals": (
        lambda m, a, b, c, d: m.require(m.all_of([a.ge(2), b.le(1)]), m.any_of([c.eq(3), d.eq(4)]), when=-c.eq(0)),
        lambda a, b, c, d: c == 0 or (a >= 2 and b <= 1) or d == 4,
    ),
    "where": (
        lambda m, a, b, c, d: m.require(a.where(lambda n: n < 2), -b.where(bool), when=c.where(lambda n: n in (0, 4))),
        lambda a, b, c, d: c not in (0, 4) or a < 2 or not b,
    ),
    "restrict": (lambda m, a, b, c, d: m.restrict(a, bool, when=b.eq(1)), lambda a, b, c, d: a or b != 1),
    "distinct": (lambda m, a, b, c, d: m.distinct([a, b, c]), lambda a, b, c, d: len({a, b, c}) == 3),
    "full house": (lambda m, *row: m.distinct(row), lambda *row: len(set(row)) == 4),
    "distinct twice over": (lambda m, a, b, c, d: m.distinct([a, b, a]), lambda *row: False),
    "distinct images": (
        lambda m, a, b, c, d: m.distinct(m.apply(lambda n: n % 3, var) for var in (a, b, c)),
        lambda a, b, c, d: len({a % 3, b % 3, c % 3}) == 3,
    ),
    "distinct images of one variable": (
        lambda m, a, b, c, d: m.distinct([a, m.apply(lambda n: n * n % 7, a), b]),
        lambda a, b, c, d: len({a, a * a % 7, b}) == 3,
    ),
    "masked": (
        lambda m, a, b, c, d: m.linear([m.masked(a, b.ge(2)), m.masked(c, -a.eq(1))], "=", d),
        lambda a, b, c, d: a * (b >= 2) + c * (a != 1) == d,
    ),
    "apply": (lambda m, a, b, c, d: m.equal(m.apply(max, a, b, c), d), lambda a, b, c, d: max(a, b, c) == d),
    "total": (
        lambda m, a, b, c, d: m.restrict(m.total([a, (-2, b), (5000, c), a]), lambda n: n % 3 == 1),
        lambda a, b, c, d: (2 * a - 2 * b + 5000 * c) % 3 == 1,
    ),
    "pair": (
        lambda m, a, b, c, d: m.relation([a, b], lambda x, y: x == 2 * y, when=c.ge(1)),
        lambda a, b, c, d: not c or a == 2 * b,
    ),
    "pair of one variable": (lambda m, a, b, c, d: m.relation([a, a], lambda x, y: x == 2 * y), lambda a, *_: a == 0),
    "triple": (
        lambda m, a, b, c, d: m.relation([a, b, c], lambda x, y, z: x * y == z, when=d.le(1)),
        lambda a, b, c, d: d > 1 or a * b == c,
    ),
    "table": (
        lambda m, a, b, c, d: m.table([a, b, c], [(0, 1, 2), (4, 4, 4), (3, 1, 1)]),
        lambda *row: row[:3] in [(0, 1, 2), (4, 4, 4)],
    ),
    "element": (lambda m, a, b, c, d: m.element(a, [b, c], d), lambda a, b, c, d: a in (1, 2) and (b, c)[a - 1] == d),
    "element of a number": (lambda m, *row: m.element(row[0], row, 2), lambda *row: row[0] and row[row[0] - 1] == 2),
    "automaton": (
        lambda m, a, b, c, d: m.automaton([a, b, c], -1, rising, lambda last: last == 4, when=d.ge(2)),
        lambda a, b, c, d: d < 2 or a < b < c == 4,
    ),
    "automaton that accepts nothing": (
        lambda m, a, b, c, d: m.automaton([a, b], -1, rising, lambda last: False, when=d.ge(2)),
        lambda a, b, c, d: d < 2,
    ),
    "count against a variable": (
        lambda m, *row: m.count([var.eq(2) for var in row], "=", row[0]),
        lambda *row: row.count(2) == row[0],
    ),
}


@pytest.mark.parametrize("givens", [None, ".2.4", "21.."])
@pytest.mark.parametrize("word", WORDS)
def test_word(word, givens):
    agree(*WORDS[word], givens=givens)


@pytest.mark.parametrize("seed", range(80))
def test_linear_among_distinct_groups(seed):
    rng = random.Random(seed)
    weights = [rng.choice([1, 1, 1, 1, 1, -1, 0, 3] if seed % 2 else [1, 1, 1, 0]) for _ in range(5)]
    comparison, total = rng.choice([*COMPARISONS, *"====="]), rng.randint(0, 12)
    group, conditional = rng.sample(range(5), rng.randint(1, 4)), rng.random() < 0.3

    def state(model, *row):
        model.linear(
            zip(weights, row, strict=True), comparison, total, when=row[0].ge(2) if conditional else model.TRUE
        )
        model.distinct(row[place] for place in group)

    def holds(*row):
        reached = COMPARISONS[comparison](sum(map(operator.mul, weights, row)), total)
        return len({row[place] for place in group}) == len(group) and (reached or (conditional and row[0] < 2))

    agree(state, holds, width=5, givens=rng.choice([None, "..2..", "4...1"]))


@pytest.mark.parametrize("seed", range(60))
def test_sums_that_share_cliques(seed):
    rng = random.Random(seed)
    groups = [(0, 1, 2, 3), (2, 3, 4)] if seed % 3 else [(0, 1, 2, 3, 4, 5)]
    planted = rng.sample(range(1, 7), 6)
    sums = []
    for cage in rng.sample([(0, 1, 2), (0, 1, 2), (3, 4, 5), (1, 2, 3), (2, 3, 4), (0, 1, 2, 3), (4, 5)], 3):
        weight, other = rng.choice([1, 1, -1, 2, -3]), rng.choice([0, 0, 1, -2])
        weights = [weight if place in cage else other for place in range(6)]
        sums.append((weights, rng.choice(["=", "=", "<=", ">="]), sum(map(operator.mul, weights, planted))))

    def state(model, *row):
        for group in groups:
            model.distinct(row[place] for place in group)
        for weights, comparison, total in sums:
            model.linear(zip(weights, row, strict=True), comparison, total)

    def holds(*row):
        return all(len({row[place] for place in group}) == len(group) for group in groups) and all(
            COMPARISONS[comparison](sum(map(operator.mul, weights, row)), total) for weights, comparison, total in sums
        )

    givens = "".join(str(digit) if place == seed % 6 else "." for place, digit in enumerate(planted))
    agree(state, holds, width=6, digit_set=range(1, 7), givens=givens)


@pytest.mark.parametrize("digits", [6, 7], ids=["a full house", "one digit to spare"])
@pytest.mark.parametrize("seed", range(12))
def test_adding_up_houses_loses_no_answer(seed, digits):
    rng = random.Random(seed)
    planted, cage, other = rng.sample(range(1, digits + 1), 6), rng.sample(range(6), rng.randint(2, 4)), seed % 6
    weights = [(place in cage) - 2 * (place == other) for place in range(6)]
    total = sum(map(operator.mul, weights, planted))
    model = Model(bare(1, 6, range(1, digits + 1)))
    row, search = model.digits(model.board.cells), Search(model)
    model.distinct(row)
    model.linear(zip(weights, row, strict=True), "<=", total)
    model.linear(row[:3], ">=", sum(planted[:3]))
    assert search.find()
    model.formula.reserves.pop()()
    wanted = [
        grid
        for grid in permutations(range(1, digits + 1), 6)
        if sum(map(operator.mul, weights, grid)) <= total and sum(grid[:3]) >= sum(planted[:3])
    ]
    assert sorted(answer.digits[0] for answer in search.answers()) == wanted


def test_a_cage_with_too_many_combinations_to_list():
    model = Model(bare(1, 4, range(1, 21)))
    row = model.digits(model.board.cells)
    model.distinct(row)
    model.linear(row, "=", 12)
    found = {answer.digits[0] for answer in Search(model).answers()}
    assert found == {*permutations((1, 2, 3, 6)), *permutations((1, 2, 4, 5))}


@pytest.mark.parametrize("comparison", COMPARISONS)
@pytest.mark.parametrize("places", [(0, 1, 2, 3), (0, 0, 1, 2), ()])
def test_count(comparison, places):
    for total in range(-1, 6):
        agree(
            lambda m, *row, total=total: m.count([row[place].eq(1) for place in places], comparison, total),
            lambda *row, total=total: COMPARISONS[comparison](sum(row[place] == 1 for place in places), total),
            digit_set=(0, 1, 2),
            givens="...1",
        )


def test_connected_shading():
    model = Model(bare(3, 3, [1], layers=(Layer("shading"),)))
    cells = model.board.cells
    model.connected({cell: model.marked("shading", cell) for cell in cells})
    found = sorted("".join(map("".join, answer.layers["shading"])) for answer in Search(model).answers())
    shadings = ["".join(marks) for marks in product("#.", repeat=9)]
    assert found == [s for s in shadings if len(components(c for c, m in zip(cells, s, strict=True) if m == "#")) <= 1]


def test_divisions_are_counted_once_whatever_their_names():
    model = Model(bare(3, 3, [1, 2, 3], layers=DRAWN))
    model.draw_regions()
    # A 3x3 square has 10 tilings by trominoes, and each tromino 6 fillings.
    assert sum(1 for _ in Search(model).answers()) == 10 * 6**3


def test_accepts_what_is_filled_in():
    model = Model(bare(2, 3, [1, 2], layers=DRAWN))
    model.draw_regions()
    search = Search(model)
    assert search.accepts(answer_of("121/212", regions="xxz/yyz"))
    assert search.accepts(answer_of("1../...", regions="x??/???"))
    assert not search.accepts(answer_of("121/212", regions="xyx/xyx"))
    assert not search.accepts(answer_of("112/221", regions="xxz/yyz"))


def test_fixed_regions_cannot_be_had_where_they_are_drawn():
    with pytest.raises(CannotEncode, match="fixed regions"):
        assert Model(bare(2, 2, [1, 2], layers=DRAWN)).regions


def test_the_vocabulary_loads_without_the_solver():
    script = "import sys, padcheck.verifier.solver.model; sys.exit('pysat' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_model_keeps_to_its_deadline():
    with pytest.raises(OutOfTime):
        Model(bare(2, 2, (1, 2, 3)), deadline=-1)
