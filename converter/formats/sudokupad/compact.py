"""The compact classics, `scf` and `classic`, and a plain line of givens. Each is spelled out as a native puzzle."""

import re
from math import isqrt
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from padcheck.schemas.puzzle.geometry import board_of, box_shape

VARIANT_WORDS = (
    r"killer|jigsaw|irregular|diagonal|windoku|hyper|sudoku[-_]?x|x[-_]?sudoku|anti|knight|(?<![a-z])king\b"
    r"|sandwich|consecutive|colou?r|str8ts|kenken|kendoku|variant|constraint|cage|region|shape|[/=]x(?:[/&]|$)"
    r"|thermo|arrow|kropki|asterisk|girandola|argyle|squiggly"
)
"""Beside bare givens, they say that the puzzle may be no classic."""
_PAIR_CODE = digits + ascii_uppercase + ascii_lowercase[:24]
_RUN_CODE = ascii_uppercase + ascii_lowercase + "()[]-.~:@!$&'*,;=_"
_SIDES = range(4, 10)
_MAX_CODE_LENGTH = 200
_TITLES = {"": "Classic Sudoku", "x": "X-Sudoku", "w": "Windoku", "wx": "X-Windoku"}


def compact_puzzle(text: str) -> dict[str, Any] | None:
    """The native puzzle that the text spells, or None if it only starts like one and may be a short id."""
    if text.startswith("scf"):
        return _scf(text.removeprefix("scf"))
    if text.startswith("classic"):
        givens = _classic(text.removeprefix("classic"))
    else:
        givens = text.replace(".", "0") if len(text) in (16, 36, 81) else ""
    return classic_puzzle(givens)


def classic_puzzle(givens: str) -> dict[str, Any] | None:
    """The native puzzle with these givens, 0 for a blank, if they make a square of digits that fit it."""
    side = isqrt(len(givens))
    if side not in _SIDES or side * side != len(givens) or int(max(givens)) > side:
        return None
    return _native(givens, {"title": _TITLES[""]})


def _pairs(code: str) -> str:
    """Each character is a cell and up to five blanks after it."""
    return "".join(str(value % 10) + "0" * (value // 10) for value in map(_PAIR_CODE.index, code))


def _runs(code: str) -> str:
    return "".join(char if char in digits else "0" * _RUN_CODE.index(char) for char in code)


def _classic(code: str) -> str:
    """Nothing says which code is used, so take the first that fits and fills a square."""
    if len(code) > _MAX_CODE_LENGTH:
        return ""
    codes = ((_PAIR_CODE, _pairs), (_RUN_CODE + digits[1:], _runs))
    grids = (spell(code) for alphabet, spell in codes if set(code) <= set(alphabet))
    return next((grid for grid in grids if isqrt(len(grid)) ** 2 == len(grid)), "")


def _scf(code: str) -> dict[str, Any] | None:
    givens, used = "", 0
    while len(givens) < 81 and used < len(code) and code[used] in _PAIR_CODE:
        givens += _pairs(code[used])
        used += 1
    if len(givens) < 81 and code[used : used + 1] != "*":
        return None
    flags, texts = set(), {}
    for flag, name, text in re.findall(r"([xw])|([ta])((?:[^*]++|\*\*)*+)", code[used:]):
        flags.add(flag)
        texts[name] = text.replace("**", "*")
    title = texts.get("t") or _TITLES["".join(sorted(flags))]
    puzzle = _native(givens.ljust(81, "0")[:81], {"title": title, "author": texts.get("a") or "SCF import"})
    return {**puzzle, "diagonal+": "x" in flags, "diagonal-": "x" in flags, "windoku": "w" in flags}


def _native(givens: str, metadata: dict[str, str]) -> dict[str, Any]:
    side = isqrt(len(givens))
    height, width = box_shape(side)
    cells = [{} if given == "0" else {"value": given} for given in givens]
    boxes = board_of(side, side).boxes(height, width) if height > 1 else []
    rules = "Normal sudoku rules apply." if boxes else f"Place the digits 1 to {side} once in every row and column."
    return {
        "cells": [cells[start : start + side] for start in range(0, len(cells), side)],
        "regions": [[[row - 1, col - 1] for row, col in box] for box in boxes],
        "metadata": {**metadata, "rules": rules},
    }
