"""Clues and layers in a solver's words. Labels and the names of kinds are identifiers, and are for files alone.

`clue_name` and `clue_in_words` take the puzzle first: it knows its rulesets' kinds, and what a clue was read from.
`Unrecognized.named()` words what was not understood, whose `text` may be a label. `ways_out.for_the_page` takes the
flags out of a message.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import listed, printable, quoted
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell, cell_names
from padcheck.schemas.puzzle.model import SCHRODINGER, Puzzle
from padcheck.schemas.puzzle.script import FORMULA, SCRIPT
from padcheck.schemas.rules.kind import Kind, Name, Param
from padcheck.schemas.rules.relation import ALONE, Relation
from padcheck.schemas.rules.relation_words import relation_in_words

_FIELD = r"\{(\w+)\}"
PLACES = frozenset(("cells", "first", "last"))
"""What the detail of a name may hold beside parameters."""
_LONGEST_SENTENCE = 80


def clue_name(puzzle: Puzzle, constraint: Constraint) -> str:
    """What a solver calls such a clue: "killer cage", "white dot", "German whisper"."""
    return printable(_name(puzzle.registry.kind(constraint.kind), constraint, _looks(puzzle, constraint)).noun)


def clue_in_words(puzzle: Puzzle, constraint: Constraint) -> str:
    """With its numbers and cells, and without an article: "killer cage of 12 at r1c1 r1c2"."""
    sentence = puzzle.sentences_by_label.get(str(constraint), "") if constraint.kind == FORMULA.name else ""
    return worded(puzzle.registry.kind(constraint.kind), constraint, sentence, _looks(puzzle, constraint))


def worded(kind: Kind | None, constraint: Constraint, sentence: str = "", looks: Sequence[str] = ()) -> str:
    """`clue_in_words` where there is no puzzle yet. `sentence` and `looks` are what the clue was read from."""
    name, cells = _name(kind, constraint, looks), constraint.cells
    if kind is SCRIPT:
        said = f" {quoted(constraint['sentence'], _LONGEST_SENTENCE)}" if constraint["sentence"] else ""
        return f"rule{said} in line {constraint['line']} of the script"
    if kind is FORMULA:
        name, cells = (
            Name(f"rule {quoted(sentence, _LONGEST_SENTENCE)}") if sentence else name,
            constraint["clue"] or (),
        )
    values = _values(kind, constraint)
    detail = re.sub(_FIELD, lambda field: values[field[1]], name.detail)
    place = f"at {_cells(cells)}" if cells and PLACES.isdisjoint(fields_of(name)) else ""
    return printable(" ".join(filter(None, (name.noun, detail, place))))


def kind_in_words(kind: Kind | str) -> str:
    """What any clue of the kind may be called, whatever its numbers. A kind that is not known comes by its name."""
    if isinstance(kind, str):
        return _spaced(kind.replace(":", " "))
    return next((name.noun for name in kind.names if not (name.when or name.drawn)), kind_in_words(kind.name))


def rule_in_words(puzzle: Puzzle, kind: str) -> str:
    """The same for a kind's name, such as the `rule` of a violation."""
    return kind_in_words(puzzle.registry.kind(kind) or kind)


def drawn_clue(kind: Kind, cells: Iterable[Cell], params: dict[str, Any]) -> Constraint:
    """`Kind.make` for a clue from a link. Its own errors name the kind as a puzzle file does, to those who edit one."""
    try:
        return kind.make(cells, **params)
    except PuzzleError as error:
        flaw = _spaced(str(error).removeprefix(f"{kind.name}: "))
        raise PuzzleError(f"it makes no {kind_in_words(kind)}: {flaw}") from None


def layer_in_words(name: str) -> str:
    """Without an article: "shading", "regions", "second digit", or "shaded cells" for the name "shaded"."""
    return "second digit" if name == SCHRODINGER else _spaced(name) + " cells" * name.endswith("ed")


def layers_in_words(names: Iterable[str]) -> str:
    """'the shading and the loop'."""
    return listed(f"the {layer_in_words(name)}" for name in names)


def how_to_add(names: Sequence[str]) -> str:
    """The way out for an answer that lacks these layers. A typed one has each under its name."""
    return f"add {layers_in_words(names)} to the answer (if typed, under {listed(quoted(f'{it}:') for it in names)})"


def relation_of(param: Param, relation: Relation) -> str:
    return relation_in_words(relation, ALONE if param.type == "test" else param.operands)


def fields_of(name: Name) -> list[str]:
    return re.findall(_FIELD, name.detail)


def _spaced(name: str) -> str:
    return printable(" ".join(name.replace("_", " ").split()))


def _looks(puzzle: Puzzle, constraint: Constraint) -> Sequence[str]:
    return puzzle.looks_by_place.get(_cells(constraint.cells), ())


def _name(kind: Kind | None, constraint: Constraint, looks: Sequence[str]) -> Name:
    stated = {key for key, value in constraint.params if value is not None} | (PLACES if constraint.cells else set())
    for name in kind.names if kind else ():
        is_drawn = not name.drawn or any(name.drawn in look for look in looks)
        if is_drawn and stated.issuperset(fields_of(name)) and (name.when is None or name.when(constraint)):
            return name
    numbers = [param.name for param in kind.params if param.type == "number"] if kind else []
    detail = listed(f"{_spaced(key)} {{{key}}}" for key in numbers if key in stated and key.isidentifier())
    return Name(kind_in_words(kind or constraint.kind), detail and f"with {detail}")


def _values(kind: Kind | None, constraint: Constraint) -> dict[str, str]:
    cells, stated = constraint.cells, {key: value for key, value in constraint.params if value is not None}
    places = {"cells": _cells(cells), "first": str(cells[0]), "last": str(cells[-1])} if cells else {}
    params = kind.params if kind else ()
    return places | {param.name: _value(param, stated[param.name]) for param in params if param.name in stated}


def _value(param: Param, value: Any) -> str:
    match param.type:
        case "cells":
            return _cells(value)
        case "cell_groups":
            return listed(map(_cells, value)) or "no cells"
        case "numbers":
            return listed(value) or "none"
        case "digit_groups":
            return listed("/".join(map(str, group)) for group in value)
        case "relation" | "test":
            return relation_of(param, value)
        case "choice":
            return _spaced(value)
    return str(value)


def _cells(cells: Sequence[Cell]) -> str:
    return " ".join(cell_names(cells))
