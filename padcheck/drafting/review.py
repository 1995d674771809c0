"""Each sentence beside the lines of script that state it, for a person to check."""

import ast
from collections.abc import Iterator

from padcheck.schemas.puzzle.model import Puzzle, Reading
from padcheck.schemas.puzzle.script import BY_SCRIPT
from padcheck.schemas.results.drafting import Passage


def line_of(reading: Reading) -> int:
    """Where the block starts that made it, or else 0."""
    number = reading.note.removeprefix(f"{BY_SCRIPT}, line ")
    return int(number) if number != reading.note and number.isdecimal() else 0


def review_of(puzzle: Puzzle) -> Iterator[Passage]:
    """Every statement of the script is in one passage, so that none escapes the reader."""
    text = puzzle.script.text if puzzle.script else ""
    lines, last = text.split("\n"), 0
    for node in ast.parse(text).body:
        first, last = max(node.lineno, last + 1), node.end_lineno or node.lineno
        own = [reading for reading in puzzle.readings if first <= line_of(reading) <= last]
        if first <= last:
            sentences = tuple(dict.fromkeys(filter(None, (it.sentence or it.key for it in own))))
            yield Passage(sentences, first, tuple(lines[first - 1 : last]))
