"""Small puzzles loaded as a user would, and a way to run the command line in process."""

import json

from founding import link

import padcheck
from padcheck.cli import main
from padcheck.schemas.puzzle.geometry import board_of

SOLVED = "1234/3412/2143/4321"
OTHER = "2143/4321/1234/3412"
NORMAL = "Normal sudoku rules apply."
CAGES = f"{NORMAL} Digits in a cage sum to the small clue."
NOVEL = "The wombat burrows under every third digit."


def small(rules=NORMAL, givens="..../..../..../....", solution=None, cage=None, **metadata):
    """A 4x4 SudokuPad drawing. `cage` is the label of a cage over r1c1 and r1c2."""
    stored = {"solution": solution.replace("/", "")} if solution else {}
    return {
        "metadata": {"rules": rules, **stored, **metadata},
        "cells": [[{} if mark == "." else {"value": mark} for mark in row] for row in givens.split("/")],
        "regions": [[[row - 1, col - 1] for row, col in box] for box in board_of(4, 4).boxes(2, 2)],
        "cages": [{"cells": [[0, 0], [0, 1]], "value": str(cage), "unique": True}] if cage else [],
    }


def load(drawing, **options):
    return padcheck.load(link(drawing), offline=True, **options)


def load_document(document, **options):
    return padcheck.load(json.dumps(document), offline=True, **options)


def codes(violations):
    return sorted({violation.code for violation in violations})


def sentences_left(puzzle):
    return [item.text for item in puzzle.unrecognized if item.type == "sentence"]


def run(capsys, *args):
    """The exit code, stdout and stderr of a command, which never uses the network."""
    exit_code = main([*map(str, args), "--offline"])
    return exit_code, *capsys.readouterr()
