import random
from itertools import combinations, product

import pytest
from bare_puzzles import DRAWN, answer_of, bare, chaos, clue

from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.geometry import board_of, components, parse_cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import Unrecognized
from padcheck.schemas.record import replace
from padcheck.schemas.results.code import Code
from padcheck.schemas.rules.kind import Kind
from padcheck.schemas.rules.ruleset import Registry, Rule, Ruleset
from padcheck.verifier.solver import tiling
from padcheck.verifier.solver.regions import divisions_agree, find_regions
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import model_of

GRID = "1234/3412/2143/4321"
BLANK = "..../..../..../...."
JOINED = Kind("mine:joined", "edge", "The two cells share a region.")


def check_joined(grid, clue):
    if len({grid.region(cell) for cell in clue.cells} - {None}) > 1:
        yield clue.violation("parted", clue.cells, "The cells are parted")


def encode_joined(model, clue):
    model.require(model.same_region(*clue.cells))


def joining(*pairs, encode=encode_joined):
    registry = Registry([Ruleset("mine", (Rule(JOINED, check_joined, encode),))])
    return chaos(BLANK, *(JOINED.make(pair.split()) for pair in pairs), registry=registry)


def drawing(answer):
    return "/".join(map("".join, answer.layers["regions"]))


def tilings(cells, size):
    """Every way to cut the cells into connected regions, by brute force."""
    if not cells:
        yield frozenset()
        return
    first, *others = sorted(cells)
    for rest in combinations(others, size - 1):
        if len(components(region := (first, *rest))) == 1:
            yield from (tiling | {region} for tiling in tilings(set(cells) - set(region), size))


@pytest.mark.parametrize(("rows", "cols", "size"), [(4, 4, 4), (2, 6, 4), (3, 4, 3), (2, 5, 5), (3, 3, 2), (1, 3, 3)])
def test_the_divisions_are_those_of_brute_force(rows, cols, size):
    rng, board = random.Random(rows * cols), board_of(rows, cols)
    every = list(tilings(board.cells, size))
    puzzle = bare(rows, cols, range(1, size + 1), layers=DRAWN, constraints=(clue("drawn_regions"),))
    for _, as_givens in product(range(6), (False, True)):
        planted = sorted(rng.choice(every)) if every else [(cell,) for cell in board.cells]
        digits = {
            cell: n for cells in planted for cell, n in zip(cells, rng.sample(puzzle.digit_set, size), strict=False)
        }
        full = tuple(tuple(map(digits.get, board.row(row))) for row in range(1, rows + 1))
        model = model_of(replace(puzzle, givens=full) if as_givens else puzzle, puzzle.constraints)
        for cell, digit in digits.items():
            model.require(model.digit(cell).eq(digit))
        found = [frozenset(Grid(puzzle, answer).regions.values()) for answer in Search(model).answers()]
        fitting = [t for t in every if all(len(set(map(digits.get, region))) == size for region in t)]
        assert len(found) == len(fitting)
        assert set(found) == set(fitting)


@pytest.mark.parametrize("encode", [encode_joined, None])
def test_one_division(encode):
    puzzle = joining("r1c1 r2c2", "r1c2 r2c1", "r3c1 r4c2", "r4c1 r3c2", "r1c3 r2c4", "r1c4 r2c3", encode=encode)
    puzzle = replace(puzzle, unrecognized=(Unrecognized("sentence", "Mind the gap.", "no rule"),))
    result = find_regions(puzzle, answer_of(GRID, shading="#.../..../..../...."))
    assert result.status == "unique"
    assert drawing(result.answers[0]) == "AABB/AABB/CCDD/CCDD"
    assert result.answers[0].layers["shading"][0][0] == "#"


def test_what_is_drawn_is_kept():
    result = find_regions(joining(), answer_of(GRID, regions="xxxx/yyyy/????/????"))
    assert result.status == "multiple"
    assert all(drawing(answer).startswith("AAAA/BBBB/") for answer in result.answers)
    assert result.differing
    assert {cell.row for cell in result.differing} <= {3, 4}


def test_none_names_the_clues_that_clash():
    result = find_regions(joining("r3c3 r3c4", "r1c1 r1c4", "r4c3 r4c4", "r1c1 r4c1"), answer_of(GRID))
    assert result.status == "none"
    assert result.reason.endswith("satisfies the mine joined at r1c1 r1c4 and the mine joined at r1c1 r4c1")


def test_none_for_the_digits_alone():
    puzzle = bare(1, 4, [1, 2], layers=DRAWN, constraints=(clue("drawn_regions"), clue("odd", "r1c1")))
    result = find_regions(puzzle, answer_of("1122"))
    assert result.status == "none"
    assert "each digit once" in result.reason


def test_a_time_out_is_unknown():
    assert find_regions(joining(), answer_of(GRID), time_limit=0).status == "unknown"


def borders(*names):
    cells = tuple(map(parse_cell, names))

    def code_of(answer: Answer):
        marks = [answer.layers["regions"][cell.row - 1][cell.col - 1] for cell in cells]
        return Code("".join(str(marks.index(mark)) for mark in marks), cells, "", "", ("regions",))

    return code_of


def test_divisions_agree_only_where_they_do():
    puzzle, answer = joining(), answer_of(GRID, regions="xxxx/????/????/????")
    assert find_regions(puzzle, answer).status == "multiple"
    assert divisions_agree(puzzle, answer, borders("r1c1", "r1c2", "r2c2"))
    assert not divisions_agree(puzzle, answer, borders("r3c1", "r4c1"))
    assert not divisions_agree(puzzle, answer, borders("r1c1", "r1c2"), time_limit=0)
    assert not divisions_agree(joining("r1c1 r4c4"), answer, borders("r1c1", "r1c2"))


@pytest.mark.parametrize("holes", ["r2c2", "r1c1", "r1c4 r2c2 r2c3 r4c4", "r2c2 r3c3"])
@pytest.mark.parametrize("is_listed", [False, True])
def test_the_divisions_of_a_board_with_holes(holes, is_listed, monkeypatch):
    monkeypatch.setattr(tiling, "_MOST_SHAPES", 1000 if is_listed else -1)
    givens = tuple(tuple((row + col) % 3 + 1 for col in range(4)) for row in range(4))
    puzzle = bare(4, 4, (1, 2, 3), layers=DRAWN, constraints=(clue("drawn_regions"),))
    puzzle = replace(puzzle, holes=tuple(map(parse_cell, holes.split())))
    puzzle = replace(puzzle, givens=puzzle.board.table(lambda cell: givens[cell.row - 1][cell.col - 1], None))
    found = [Grid(puzzle, answer).regions.values() for answer in Search(model_of(puzzle, puzzle.constraints)).answers()]
    every = tilings(puzzle.board.cells, 3)
    fitting = [it for it in every if all(len({sum(cell) % 3 for cell in region}) == 3 for region in it)]
    assert sorted(map(sorted, found)) == sorted(map(sorted, fitting))


def test_what_is_held_in_reserve_loses_no_division():
    def found(*, is_called):
        model = model_of(replace(joining(), givens=answer_of(GRID).digits), joining().constraints)
        if is_called:
            model.formula.reserves.pop()()
        return sorted(map(drawing, Search(model).answers()))

    assert found(is_called=True) == found(is_called=False) != []
