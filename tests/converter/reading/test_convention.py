import pytest
from drawn import BLACK, GREY, cage, centre, disc, line, marks_of, ring, shape, text, turned

from padcheck.converter.reading.convention import read_by_convention
from padcheck.schemas.puzzle.geometry import board_of
from padcheck.schemas.reading.ledger import Ledger
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.ruleset import Registry

ROW = "r1c1 r1c2 r1c3"
PAIR = "r1c1 r1c2"


def read(drawing):
    ledger = Ledger(board_of(9, 9), Registry(), marks=marks_of(**drawing))
    read_by_convention(ledger)
    return ledger


def fortress(tip, wings):
    sides = [turned([(wings, -0.1), (tip, 0), (wings, 0.1)], way, centre("r5c5")) for way in (0, 90, 180, 270)]
    return {"underlays": [shape("r5c5", 1, GREY)], "lines": [line(side, BLACK, 1) for side in sides]}


@pytest.mark.parametrize(
    ("drawing", "kind", "cells", "params"),
    [
        ({"cages": [cage(PAIR, value="11")]}, "killer_cage", PAIR, {"sum": 11}),
        ({"cages": [cage(PAIR)]}, "no_repeats", PAIR, {}),
        ({"lines": [line(ROW, GREY, 20)], "underlays": [disc("r1c3")]}, "thermometer", "r1c3 r1c2 r1c1", {}),
        ({"arrows": [line(ROW, GREY, 3)], "overlays": [ring("r1c1")]}, "arrow", "r1c2 r1c3", {"bulb": ["r1c1"]}),
        ({"lines": [line(ROW, GREY, 2)], "overlays": [ring("r1c1"), ring("r1c3")]}, "between", ROW, {}),
        ({"lines": [line(ROW, "#f067f0")]}, "renban", ROW, {}),
        ({"lines": [line(ROW, "#f067f0"), line("r1c2 r2c2", "#f067f0")]}, "renban", ROW + " r2c2", {}),
        ({"lines": [line(ROW, "#67f067")]}, "whisper", ROW, {"difference": 5}),
        ({"lines": [line(ROW, "#ffa600")]}, "whisper", ROW, {"difference": 4}),
        ({"lines": [line(ROW, "#2ecbff")]}, "region_sum", ROW, {}),
        ({"lines": [line(ROW, "#cdb1ec")]}, "zipper", ROW, {}),
        ({"lines": [line(ROW, GREY, 12)]}, "palindrome", ROW, {}),
        ({"overlays": [ring([0.5, 1], 0.3, BLACK)]}, "difference", PAIR, {"difference": 1}),
        ({"overlays": [disc([0.5, 1], 0.3, BLACK, text="3")]}, "ratio", PAIR, {"ratio": 3}),
        ({"overlays": [text([0.5, 1], "V")]}, "pair_sum", PAIR, {"sum": 5}),
        ({"overlays": [text([0.5, 1], ">")]}, "inequality", "r1c2 r1c1", {}),
        ({"underlays": [disc("r1c1")]}, "odd", "r1c1", {}),
        ({"underlays": [shape("r1c1", 0.7, GREY)]}, "even", "r1c1", {}),
        ({"overlays": [ring([1, 1], 0.7, BLACK, text="2 5")]}, "quadruple", PAIR + " r2c1 r2c2", {"digits": [2, 5]}),
        ({"overlays": [text([-0.5, 2.5], "9↙")]}, "little_killer", "r1c2 r2c1", {"sum": 9}),
        (
            {"lines": [line([[0, 0], [9, 9]], "#34bbe6", 2)]},
            "diagonal",
            " ".join(f"r{i}c{i}" for i in range(1, 10)),
            {},
        ),
        (fortress(0.45, 0.35), "maximum", "r5c5", {}),
        (fortress(0.35, 0.45), "minimum", "r5c5", {}),
    ],
)
def test_a_mark_with_one_usual_meaning_is_given_it(drawing, kind, cells, params):
    ledger = read(drawing)
    assert list(ledger.constraints) == [CATALOGUE[kind].make(cells.split(), **params)]
    assert ledger.unrecognized() == []
    assert {reading.role for reading in ledger.readings()} == {"convention"}


def test_four_grey_windows_are_extra_regions():
    ledger = read({"underlays": [shape([row, col], 3, GREY) for row in (2.5, 6.5) for col in (2.5, 6.5)]})
    assert [(clue.kind, str(clue.cells[0]), len(clue.cells)) for clue in ledger.constraints] == [
        ("extra_region", first, 9) for first in ("r2c2", "r2c6", "r6c2", "r6c6")
    ]


@pytest.mark.parametrize(
    "drawing",
    [
        {"cages": [cage(PAIR, value="<9")]},
        {"cages": [cage(PAIR, value="18")]},
        {"cages": [cage("r10c1 r10c2", value="9")]},
        {"lines": [line(ROW, "#ff6666")]},
        {"lines": [line(ROW, GREY), line("r1c2 r2c2", GREY)]},
        {"lines": [line(ROW, GREY, 2)], "overlays": [ring("r1c1")]},
        {"lines": [line("r2c1 r2c3", "#f067f0"), line("r1c2 r3c2", "#f067f0")]},
        {"arrows": [line(ROW, GREY, 3)]},
        {"overlays": [disc([0.5, 1], 0.3, "#e6261f")]},
        {"overlays": [ring("r1c1")]},
        {"overlays": [ring([1, 1], 0.7, BLACK)]},
        {"overlays": [text([-0.5, 0.5], "12")]},
        {"underlays": [shape("r1c1", 1, GREY)]},
    ],
)
def test_a_mark_that_could_mean_several_things_stays_open(drawing):
    ledger = read(drawing)
    assert not ledger.constraints
    assert ledger.open_marks() == list(ledger.marks) != []
