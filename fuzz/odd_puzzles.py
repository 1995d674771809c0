"""Puzzle files that fit the schema but that no setter would write: any kind, anywhere, with any parameters."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any

from mutations import ODD_TEXTS, mutate_json

from padcheck.rulesets import shields, time_war
from padcheck.schemas.puzzle.geometry import Board, board_of, cell_names
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.kind import Param
from padcheck.schemas.rules.relation import OPERATORS

_KINDS = (*CATALOGUE.values(), *(rule.kind for rule in (*time_war.RULESET.rules, *shields.RULESET.rules)))
_KEYS = ("kind", "cells", *sorted({param.name for kind in _KINDS for param in kind.params}))
_NUMBERS = (0, 0, 1, 1, 2, 2, 3, 4, 5, 7, 12, 45, 99, 100, 10**4, 10**9, 10**15)
_DIGIT_SETS = ([0], [7], [0, 1], [0, 1, 2, 3], [1, 2, 3, 4], [2, 50, 99], [9, 10, 11, 12], list(range(1, 10)))
_LAYER_NAMES = ("regions", "control", "shading", "digits", "a.b", *ODD_TEXTS[:14])


def mutate_puzzle_file(text: str, random: Random, seeds: Sequence[str]) -> str:
    document = json.loads(text)
    if random.random() < 0.3 or not _is_sound(document):
        return mutate_json(text, random, seeds, _KEYS)
    if random.random() < 0.3:
        sides = {side: random.choice((1, 2, 3, 4, 4, 4, 6)) for side in ("rows", "cols")}
        document = {"schema_version": 1, **sides, "constraints": []}
    board = board_of(document["rows"], document["cols"])
    document["constraints"] += [_constraint(random, board) for _ in range(random.choice((0, 1, 1, 2)))]
    digits = [[random.choice((None, 0, 1, 2, 3, 4, 12)) for _ in range(board.cols)] for _ in range(board.rows)]
    layer = {"name": random.choice(_LAYER_NAMES), "type": random.choice(("regions", "marks"))}
    fields = {
        "digit_set": random.choice(_DIGIT_SETS),
        "givens": digits,
        "solution": digits,
        "empty_cells": _cells(random, board),
        "layers": [layer | {"derived": random.random() < 0.5, "marks": random.choices(ODD_TEXTS, k=2)}],
        "by_convention": True,
        "code_instruction": random.choice(("grid", "b1", "r1 on=control", "c1 sep=/ by=regions", "region@r1c1")),
        "constraints": document["constraints"][1:],
    }
    return json.dumps(document | dict(random.sample(list(fields.items()), random.choice((0, 1, 1, 2)))))


def _is_sound(document: Any) -> bool:
    has_clues = isinstance(document, dict) and isinstance(document.get("constraints"), list)
    return has_clues and all(type(document.get(side)) is int and 0 < document[side] < 10 for side in ("rows", "cols"))


def _constraint(random: Random, board: Board) -> dict[str, Any]:
    kind = random.choice(_KINDS)
    cells = {} if kind.shape == "global" else {"cells": _cells(random, board)[: 2 if kind.shape == "edge" else None]}
    stated = [param for param in kind.params if param.required or random.random() < 0.5]
    return {"kind": kind.name, **cells, **{param.name: _value(param, random, board) for param in stated}}


def _cells(random: Random, board: Board) -> list[str]:
    scattered = random.choices(board.cells, k=random.choice((1, 2, 2, 3, 4, 9)))
    row, column = board.row(random.randint(1, board.rows)), board.column(random.randint(1, board.cols))
    return cell_names(random.choice((scattered, scattered, row, column, column[::-1], board.cells)))


def _value(param: Param, random: Random, board: Board) -> Any:
    count = random.randrange(4)
    match param.type:
        case "number":
            return random.choice(_NUMBERS)
        case "numbers":
            return random.choices(_NUMBERS, k=count)
        case "digit_groups":
            return [random.choices(_NUMBERS, k=random.randrange(3)) for _ in range(count)]
        case "cells":
            return _cells(random, board)[: random.choice((0, 1, 2, None, None))]
        case "cell_groups":
            return [_cells(random, board)[: random.choice((0, 2, None, None))] for _ in range(count)]
        case "test" | "relation":
            return _relation(random, "a" if param.type == "test" else "ab")
    return random.choice({"flag": (True, False), "text": ODD_TEXTS, "choice": param.choices}[param.type])


def _relation(random: Random, names: str, depth: int = 2) -> list[Any]:
    name, operator = random.choice(list(OPERATORS.items()))
    leaves = (*names, *names, 0, 1, -1, 3, 10**9, -(10**9))
    return [
        name,
        *(
            _relation(random, names, depth - 1) if depth and random.random() < 0.4 else random.choice(leaves)
            for _ in range(operator.least)
        ),
    ]
