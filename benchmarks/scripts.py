"""Proves puzzles of one kind of clue by the built-in rule, and by a script that spells the rule out.

The script's time includes running it and its accounting. Reading the link is left out of both.
"""

import random
from collections.abc import Sequence
from itertools import islice

from puzzles import puzzle_with
from timing import cpu_seconds

import padcheck
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.scripting import with_script

CLUES = 12
SCRIPTS = {
    "killer_cage": """
with rule("in a cage"):
    for cage in cages():
        assert distinct(cage) and sum(cage) == cage.number
""",
    "arrow": """
with rule("on an arrow"):
    for arrow in arrows():
        for shaft in arrow.paths:
            assert sum(shaft) == arrow.bulb
""",
    "renban": """
with rule("consecutive digits"):
    for line in lines():
        assert distinct(line) and max(line) - min(line) == len(line) - 1
""",
}


def links_of(kind: str, count: int) -> list[str]:
    """Those whose picture shows each clue apart from the others, so that the link needs to carry no meaning."""
    puzzles = (puzzle_with(random.Random(seed), [kind], clues_per_kind=CLUES) for seed in range(100 * count))
    links = (padcheck.export(puzzle, "sudokupad") for puzzle in puzzles)
    return list(islice((link for link in links if not padcheck.load(link, offline=True).supplied), count))


def measure(kind: str, links: Sequence[str]) -> tuple[float, float]:
    """CPU seconds in all, by the script and by the built-in rule. Raises AssertionError unless both prove each."""

    def prove(puzzle: Puzzle, script: str | None) -> None:
        proved = puzzle if script is None else with_script(puzzle, script)
        result = padcheck.solve(proved, time_limit=600)
        is_by_script = not proved.constraints_of(kind)
        if result.status != "unique" or result.answers[0].digits != puzzle.solution or is_by_script != bool(script):
            raise AssertionError(f"{puzzle.title}: {result.reason}")

    puzzles = [padcheck.load(link, offline=True) for link in links]
    # Neither side is to pay for imports.
    prove(puzzles[0], SCRIPTS[kind])
    times = [(cpu_seconds(prove, puzzle, SCRIPTS[kind]), cpu_seconds(prove, puzzle, None)) for puzzle in puzzles]
    scripted, built_in = map(sum, zip(*times, strict=True))
    return scripted, built_in
