"""Pairs of 6x6 puzzles that look the same to a solver, and differ in what is hidden."""

from random import Random

from drawn import BLACK, WHITE, cage, centre, disc, line, ring, shape, text

from padcheck.schemas.puzzle.geometry import ORTHOGONAL, board_of

BOARD = board_of(6, 6)
LIAR = "Some wombats tell fibs about their burrow."
_RULES = {
    "cage": "Digits in a cage do not repeat, and sum to the small clue.",
    "whisper": "Adjacent digits on a green line differ by at least 2.",
    "thermometer": "Digits increase along a thermometer from its bulb.",
    "dot": "Digits separated by a white dot are consecutive.",
    "even": "A digit in a grey square is even.",
}


def solution_of(random):
    digits = random.sample(range(1, 7), 6)
    rows = [band * 2 + row for band in random.sample(range(3), 3) for row in random.sample(range(2), 2)]
    cols = [stack * 3 + col for stack in random.sample(range(2), 2) for col in random.sample(range(3), 3)]
    return {
        cell: digits[(rows[cell.row - 1] % 2 * 3 + rows[cell.row - 1] // 2 + cols[cell.col - 1]) % 6]
        for cell in BOARD.cells
    }


def grid_of(digits):
    return "".join(str(digits.get(cell, ".")) for cell in BOARD.cells)


def _walk(random, cells, length, fits=lambda before, after: True):
    """None if no walk was found."""
    for _ in range(200):
        path = [random.choice(sorted(cells))]
        while len(path) < length:
            steps = [cell for cell in map(path[-1].step, ORTHOGONAL) if cell in cells and cell not in path]
            if not (steps := [cell for cell in steps if fits(path[-1], cell)]):
                break
            path.append(random.choice(steps))
        else:
            return path
    return None


def _names(cells):
    return " ".join(map(str, cells))


def _clue(random, kind, cells, solution):
    """The parts of one true clue, by the key of the drawing, and the cells that it takes."""
    fits = {
        "whisper": lambda a, b: abs(solution[a] - solution[b]) >= 2,
        "thermometer": lambda a, b: solution[a] < solution[b],
        "dot": lambda a, b: abs(solution[a] - solution[b]) == 1,
    }.get(kind, lambda a, b: True)
    if kind == "even":
        cells = {cell for cell in cells if solution[cell] % 2 == 0}
    length = {"even": 1, "ring": 1, "dot": 2, "cage": 2}.get(kind) or random.randint(2, 3)
    if not (path := cells and _walk(random, cells, length, fits)):
        return None, []
    first, names = str(path[0]), _names(path)
    middle = [(a + b) / 2 for a, b in zip(centre(first), centre(str(path[-1])), strict=True)]
    return {
        "cage": {"cages": [cage(names, value=str(sum(map(solution.get, path))), unique=True)]},
        "whisper": {"lines": [line(names)]},
        "thermometer": {"lines": [line(names, "#cfcfcf", 20)], "underlays": [disc(first)]},
        "dot": {"overlays": [disc(middle, 0.25, WHITE, borderColor=BLACK)]},
        "even": {"underlays": [shape(first, 0.7, "#cfcfcf")]},
        "ring": {"overlays": [ring(first, 0.6, "#ff0000"), text(first, random.choice("ABC"))]},
    }[kind], path


def _scatter(random, kinds, cells, solution):
    """A clue of each kind and up to two more, none on another. None if one did not fit."""
    drawing, free = {}, set(cells)
    for place, kind in enumerate([*kinds, *random.choices(kinds, k=random.randint(0, 2))]):
        parts, taken = _clue(random, kind, free, solution)
        if parts is None and place < len(kinds):
            return None
        free -= set(taken)
        for key, items in (parts or {}).items():
            drawing.setdefault(key, []).extend(items)
    return drawing


def _document(rules, solution, givens, *drawings, **more):
    document = {
        "metadata": {"rules": " ".join(["Normal sudoku rules apply.", *rules]), **more.pop("metadata")},
        "cells": [
            [{"value": str(solution[cell])} if cell in givens else {} for cell in BOARD.row(row)] for row in range(1, 7)
        ],
        "regions": [[[row - 1, col - 1] for row, col in box] for box in BOARD.boxes(2, 3)],
        **more,
    }
    for drawing in drawings:
        for key, items in drawing.items():
            document.setdefault(key, []).extend(items)
    return document


def fog_twins(seed):
    """Two documents with the same lit cells and the same solution, and that solution."""
    random = Random(seed)
    while True:
        solution, top, left = solution_of(random), random.randint(1, 4), random.randint(1, 4)
        lit = {cell for cell in BOARD.cells if top <= cell.row < top + 3 and left <= cell.col < left + 3}
        dark = set(BOARD.cells) - lit
        kinds = random.sample(sorted(_RULES), random.randint(1, 3))
        rules = [*map(_RULES.get, kinds), *[LIAR] * (seed % 4 == 0)]
        shown = _scatter(random, kinds[:1], lit, solution)
        hidden = [_scatter(random, kinds + ["ring"] * (seed % 5 == 0), dark, solution) for _ in range(2)]
        if shown and all(hidden):
            break
    seen = random.sample(sorted(lit), 2)
    twins = []
    for number, own in enumerate(hidden):
        metadata = {"msgcorrect": f"Secret {number}"} | ({"solution": grid_of(solution)} if seed % 3 else {})
        givens = {*seen, *random.sample(sorted(dark), random.randint(0, len(dark)))}
        lights = [[row - 1, col - 1] for row, col in sorted(lit)]
        twins.append(_document(rules, solution, givens, shown, own, metadata=metadata, foglight=lights))
    return *twins, solution


def liar_twins(seed):
    """Two documents whose cages are the same, and lie about other solutions. Then the first's solution."""
    random = Random(seed)
    solutions = [solution_of(random) for _ in range(2)]
    halves = [{cell for cell in BOARD.cells if (cell.row <= 3) == is_upper} for is_upper in (True, False)]
    cages = [_scatter(random, ["cage"] * 3, half, solution) for half, solution in zip(halves, solutions, strict=True)]
    rules = [_RULES["cage"], *[LIAR] * (seed % 2)]
    twins = [_document(rules, it, (), *cages, metadata={"solution": grid_of(it)}) for it in solutions]
    return *twins, solutions[0]
