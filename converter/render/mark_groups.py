"""A puzzle's marks in groups that look alike, each with the selector by which a script finds it."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from padcheck.converter.picture.colours import colour_of
from padcheck.converter.picture.fog import Fog, drawn_in
from padcheck.converter.picture.places import margin_of
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.picture.selectors import SHORT_FORMS, plain_words, select, size_of
from padcheck.schemas.puzzle.geometry import DIRECTION_NAMES, Board, cell_names
from padcheck.schemas.puzzle.model import Puzzle

Look = tuple[tuple[str, str, str], int]

_SHORT_FORM_OF: dict[str, str] = {shape: name for name, shape in SHORT_FORMS.items()}
# Each look tries its selectors on all the others, so a flood of them would take quadratic time.
_MOST_LOOKS = 60


class Entry(NamedTuple):
    """`selector[position]` is the mark. `margin` says where it lies, if not wholly on the board."""

    mark: Mark
    selector: str
    position: int
    claimed: bool
    margin: str

    def to_json(self) -> dict[str, Any]:
        mark = self.mark
        return {
            "selector": self.selector,
            "index": self.position,
            "shape": mark.shape,
            "note": mark.note,
            "cells": cell_names(mark.cells),
            "paths": [cell_names(path) for path in mark.paths],
            "bulb": cell_names(mark.bulb),
            "closed": mark.closed,
            "text": mark.text,
            "colour": mark.colour,
            "shade": mark.shade,
            "hollow": mark.hollow,
            "dashed": mark.dashed,
            "chevrons": mark.chevrons,
            "size": size_of(mark),
            "direction": DIRECTION_NAMES.get(mark.direction) if mark.direction else None,
            "angle": round(mark.angle, 1),
            "bounds": [round(side, 2) for side in mark.bounds],
            "margin": self.margin,
            "claimed": self.claimed,
        }


class Inventory(NamedTuple):
    """A `hidden` mark lies wholly or partly under fog. No selector or position counts it."""

    groups: list[list[Entry]]
    hidden: list[Mark]


def inventory_of(puzzle: Puzzle, *, lift_fog: bool = False) -> Inventory:
    board, fog = puzzle.board, Fog(puzzle, lifted=lift_fog)
    unclaimed = {(item.text, item.cells) for item in puzzle.unrecognized if item.type == "drawing"}

    def entries(selector: str, marks: list[Mark]) -> Iterator[Entry]:
        for position, mark in enumerate(marks):
            claimed = (str(mark), tuple(cell for cell in mark.cells if cell in board)) not in unclaimed
            yield Entry(mark, selector, position, claimed, _margin(mark, board))

    return Inventory([list(entries(*group)) for group in _groups(fog.marks)], fog.hidden_marks)


def outline_name(mark: Mark) -> str:
    """A hollow figure is called white, and its shade is that of its outline."""
    colour = colour_of(mark.shade) if mark.hollow and mark.colour == "white" else None
    return colour.name if colour else ""


def _margin(mark: Mark, board: Board) -> str:
    place = drawn_in(mark)
    is_beside = mark.shape == "outside" and place[0] not in board
    return f"{margin_of(place, board)}, in {place[0]}" if is_beside else mark.margin


def _look(mark: Mark) -> Look:
    return plain_words(mark), size_of(mark)


def _groups(marks: Sequence[Mark]) -> Iterator[tuple[str, list[Mark]]]:
    shapes: dict[str, dict[Look, list[Mark]]] = {}
    for mark in select(marks):
        shapes.setdefault(mark.shape, {}).setdefault(_look(mark), []).append(mark)
    for shape, looks in sorted(shapes.items()):
        # Marks of one look can still answer to different names, by the colour of a rim.
        samples = [list({(mark.colour, mark.colours): mark for mark in group}.values()) for group in looks.values()]
        every = [mark for own in samples for mark in own]
        for own, group in zip(samples, looks.values(), strict=True):
            surest = " ".join(plain_words(own[0])), size_of(own[0])
            tries = _arguments(own[0]) if len(every) <= _MOST_LOOKS else ()
            exact = (pair for pair in tries if set(select(every, shape, pair[0], size=pair[1])) == set(own))
            yield _written(shape, *next(exact, surest)), group


def _arguments(mark: Mark) -> list[tuple[str | None, int | str | None]]:
    """Colours and sizes that may find the mark: the fewest words first, and names before numbers."""
    filling, dashing, shade = plain_words(mark)
    names = ["", mark.colour, outline_name(mark), shade]
    sizes: list[int | str | None] = [None, "small", "large", size_of(mark)]
    choices = [
        (" ".join(filter(None, words)) or None, size)
        for size, *words in product(sizes, ("", filling), ("", dashing), names)
    ]
    return sorted(dict.fromkeys(choices), key=lambda pair: len((pair[0] or "").split()) + (pair[1] is not None))


def _written(shape: str, colour: str | None, size: int | str | None) -> str:
    name = _SHORT_FORM_OF.get(shape)
    arguments = [] if name else [f'"{shape}"']
    if colour:
        arguments.append(f'"{colour}"' if name else f'colour="{colour}"')
    if size is not None:
        arguments.append(f'size="{size}"' if isinstance(size, str) else f"size={size}")
    return f"{name or 'marks'}({', '.join(arguments)})"
