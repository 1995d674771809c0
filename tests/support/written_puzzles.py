"""Puzzles written by hand as JSON, and a look inside the links that they are exported to."""

import json
import re
from urllib.parse import unquote

import padcheck
from padcheck.converter.link import lz
from padcheck.schemas.puzzle.geometry import board_of, box_shape, cell_names


def cells(text):
    """'11 12' as ['r1c1', 'r1c2']."""
    return [f"r{pair[0]}c{pair[1]}" for pair in text.split()]


def clue(kind, text="", **params):
    return {"kind": kind, **({"cells": cells(text)} if text else {}), **params}


def written(*clues, size=6, basics=True, **fields):
    boxes = [{"kind": "region", "cells": cell_names(box)} for box in board_of(size, size).boxes(*box_shape(size))]
    constraints = [clue("rows"), clue("columns"), *boxes, *clues] if basics else list(clues)
    return loaded({"schema_version": 1, "rows": size, "cols": size, "constraints": constraints, **fields})


def loaded(source, **options):
    return padcheck.load(source if isinstance(source, str) else json.dumps(source), offline=True, **options)


def inside(link):
    """The JSON that an exported link holds."""
    return json.loads(lz.decompress(unquote(re.search(r"(?:/scl|load=)([^?]+)", link)[1])))


ROW = "21 22 23 24 25 26"
KEYED = [
    clue("diagonal", "16 25 34 43 52 61"),
    clue("extra_region", "22 23 24 32 33 34"),
    clue("anti_knight"),
    clue("anti_king"),
    clue("disjoint_groups"),
    clue("nonconsecutive"),
    clue("odd", "12"),
    clue("even", "12"),
    clue("allowed_digits", "12", digits=[2, 5]),
    clue("minimum", "33"),
    clue("maximum", "33"),
    clue("row_indexer", "12"),
    clue("column_indexer", "12"),
    clue("box_indexer", "12"),
    clue("quadruple", "22 23 32 33", digits=[1, 2, 5]),
    clue("clone", "11 12", copy=cells("44 45")),
    clue("difference", "11 12", difference=1),
    clue("difference", "11 21", difference=3),
    clue("ratio", "11 12", ratio=2),
    clue("ratio", "11 12", ratio=3),
    clue("pair_sum", "11 12", sum=10),
    clue("pair_sum", "11 12", sum=5),
    clue("killer_cage", "11 12 22", sum=9),
    clue("no_repeats", "13 14 24"),
    clue("thermometer", "23 12 11"),
    clue("slow_thermometer", "23 12 11"),
    clue("arrow", "12 13", bulb=["r1c1"]),
    clue("arrow", "13 14 24 25", bulb=cells("11 12")),
    clue("between", "11 12 23 24"),
    clue("double_arrow", "11 12 23 24"),
    clue("lockout", "11 12 23 24", difference=3),
    clue("renban", "12 21 22 31"),
    clue("nabner", "11 12 23"),
    clue("whisper", "11 12 23", difference=2),
    clue("whisper", "11 12 22 21", difference=3, closed=True),
    clue("palindrome", "13 24 35"),
    clue("region_sum", "12 13 14"),
    clue("entropic", "11 12 23"),
    clue("modular", "11 12 23", modulus=3),
    clue("zipper", "11 12 23"),
    clue("little_killer", "13 22 31", sum=9),
    clue("sandwich", ROW, sum=5),
    clue("x_sum", "62 52 42 32 22 12", sum=8),
    clue("skyscraper", ROW, count=2),
    clue("numbered_room", ROW, digit=4),
]
"""A clue of each kind that f-puzzles has a key for."""

UNKEYED = [
    clue("anti_diagonal", "11 22 33 44 55 66", count=3),
    clue("counting_circles", "11 24 35"),
    clue("pair_sum", "11 12", sum=7),
    clue("inequality", "12 11"),
    clue("sum_cage", "13 14 24", sum=9),
    clue("product_cage", "11 12", product=12),
    clue("look_and_say", "13 14 24", counts=[2], digits=[3]),
    clue("parity", "11 12 23"),
    clue("sequence", "11 12 23"),
    clue("same_difference", "11 12 23"),
    clue("sum_segments", "11 12 23 24", sum=10),
    clue("lockout", "11 12 23 24", difference=2),
    clue("region_sum", "13 14 24 23", closed=True),
    clue("negative_sum", sum=7),
    clue("equal_sums", groups=[cells("11 12"), cells("45 46")]),
    clue("pair", "11 12", relation=["<", ["+", "a", 1], "b"]),
]
