from itertools import product

import pytest

from padcheck.schemas.messages.text import printable
from padcheck.schemas.puzzle.geometry import Cell, board_of, box_shape, components
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.relation import as_relation, describe, holds


def label(kind, cells, **params):
    return str(CATALOGUE[kind].make(cells.split(), **params))


def test_cells_come_in_a_canonical_order():
    assert label("killer_cage", "r2c1 r1c1 r2c1", sum=3) == "killer_cage r1c1 r2c1 sum=3"
    assert label("palindrome", "r1c3 r2c2 r1c1") == "palindrome r1c1 r2c2 r1c3"
    assert label("thermometer", "r1c2 r1c1") == "thermometer r1c2 r1c1"


def test_a_loop_is_the_same_from_any_start_and_either_way():
    loop = "parity r1c1 r1c2 r2c2 r2c1 closed=true"
    assert label("parity", "r2c2 r1c2 r1c1 r2c1 r2c2") == label("parity", "r1c2 r2c2 r2c1 r1c1", closed=True) == loop


def test_a_relation_is_evaluated_and_described():
    whisper = as_relation([">=", ["difference", "a", "b"], 5])
    assert (holds(whisper, 1, 6), holds(whisper, 6, 2), describe(whisper)) == (True, False, "|a - b| >= 5")


@pytest.mark.parametrize("tree", ["c", [], ["+", 1], [["+"]], ["not", True], ["and", *[["in", *range(20)]] * 4]])
def test_anything_else_is_no_relation(tree):
    with pytest.raises(ValueError, match=r"must be|arguments|parts"):
        as_relation(tree)


def test_geometry():
    board = board_of(3, 4)
    assert board.ray(Cell(3, 1), (-1, 1)) == (Cell(2, 2), Cell(1, 3))
    assert len(board.pairs()) == 17
    assert [box_shape(size) for size in (4, 6, 7, 9, 12)] == [(2, 2), (2, 3), (1, 7), (3, 3), (3, 4)]
    assert [len(group) for group in components([Cell(1, 1), Cell(1, 2), Cell(2, 3)])] == [2, 1]


def test_escape_sequences_are_spelled_out():
    assert printable("a\x1b[2J\x9b\u202eé\n") == "a\\x1b[2J\\x9b\\u202eé\n"


@pytest.mark.parametrize("kind", ["parity", "line_pairs"])
def test_any_loop_reads_back_as_it_is_written(kind):
    params = {"relation": ["<", "a", "b"]} if kind == "line_pairs" else {}
    for length, closed in product(range(2, 7), (True, False)):
        for cells in product(("r1c1", "r1c2", "r2c2"), repeat=length):
            clue = CATALOGUE[kind].make(cells, closed=closed, **params)
            written = clue.to_json()
            assert CATALOGUE[written.pop("kind")].make(written.pop("cells"), **written) == clue
