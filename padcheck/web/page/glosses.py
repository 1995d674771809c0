"""The small print under a sentence of the rules: what was made of it."""

from collections import Counter
from collections.abc import Iterable

from padcheck.schemas.messages.plain_words import clue_name, layers_in_words
from padcheck.schemas.messages.text import counted, listed
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.puzzle.script import FORMULA


def name_of(puzzle: Puzzle, clue: Constraint) -> str:
    """A formula has no name that a solver knows, so it goes by what it is about."""
    if clue.kind != FORMULA.name:
        return clue_name(puzzle, clue)
    layers = [layer.name for layer in puzzle.layers if repr(layer.name) in clue["text"]]
    return f"rule on {layers_in_words(layers) if layers else 'the digits'}"


def gloss(puzzle: Puzzle, clues: Iterable[Constraint]) -> str:
    """'killer cage × 12, arrow', or 'rule on the loop, at 8 places'."""
    names: Counter[str] = Counter()
    places: dict[str, set[object]] = {}
    for clue in clues:
        if clue.kind == FORMULA.name:
            places.setdefault(name_of(puzzle, clue), set()).update(filter(None, [clue["clue"]]))
        else:
            names[name_of(puzzle, clue)] += 1
    named = (f"{name} × {count}" if count > 1 else name for name, count in names.items())
    placed = (f"{name}, at {counted(len(own), 'place')}" if own else name for name, own in places.items())
    return ", ".join((*named, *placed))


def guess(puzzle: Puzzle, readings: Iterable[Iterable[Constraint]]) -> str:
    """Nothing where each reading is a formula: to call it a rule would say no more than the sentence does."""
    readings = [list(reading) for reading in readings]
    if all(reading and all(clue.kind == FORMULA.name for clue in reading) for reading in readings):
        return ""
    meanings = (listed(dict.fromkeys(name_of(puzzle, clue) for clue in reading)) for reading in readings)
    return f"A guess: {', or else '.join(dict.fromkeys(meaning or 'no rule' for meaning in meanings))}"
