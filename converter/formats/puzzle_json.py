"""Read padcheck's own puzzle JSON, which a person may have edited or written."""

import difflib
import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from padcheck.converter.formats.sudokupad.drawing import clean_drawing
from padcheck.converter.limits import (
    MAX_BOARD_SIDE,
    MAX_DRAWINGS,
    MAX_LAYERS,
    MAX_POINTS,
    MAX_RULES_LENGTH,
    MAX_SENTENCES,
    check_constraints,
    check_limit,
)
from padcheck.converter.picture.missing_drawings import marks_of
from padcheck.converter.reading.sentences import split_sentences
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import counted, printable, quoted
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Board, Cell, board_of, parse_cell
from padcheck.schemas.puzzle.json_schema import kind_schema, puzzle_schema
from padcheck.schemas.puzzle.model import (
    REGIONS,
    SCHEMA_VERSION,
    Digits,
    Guess,
    Layer,
    PassedOver,
    Puzzle,
    Reading,
    Unrecognized,
)
from padcheck.schemas.puzzle.script import BY_SCRIPT, SCRIPT, Script, mark_from_json
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.ruleset import Registry

Place = tuple[str | int, ...]

_UNKNOWN_KIND = "no rule of this kind is loaded"
_UNUSED_LAYER = "no constraint checks this layer"
_EDITED = "the puzzle file, "
_TEXT_FIELDS = ("title", "author", "rules_text", "code_instruction", "completion_message")


def read_document(document: dict[str, Any], registry: Registry) -> Puzzle:
    document = {**_plain({**document, "picture": None}), "picture": document.get("picture")}
    _validate(document)
    board = _board(document)
    constraints = _constraints(document["constraints"], ("constraints",), board, registry)
    script = _script(document, constraints)
    layers = [Layer(**_frozen(entry)) for entry in document.get("layers", ())]
    if any(constraint.kind == "drawn_regions" for constraint in constraints):
        layers = [Layer(REGIONS, "regions"), *(layer for layer in layers if layer.name != REGIONS)]
    listed = [
        Unrecognized(**{**entry, "cells": _cells(entry.get("cells", ()), f"unrecognized[{index}]", board)})
        for index, entry in enumerate(document.get("unrecognized", ()))
        if not entry["reason"].startswith((_UNKNOWN_KIND, _UNUSED_LAYER))
    ]
    listed += [_unknown(entry) for entry in constraints if not registry.kind(entry.kind)]
    listed += [
        Unrecognized("key", f"layer {layer.name}", f"{_UNUSED_LAYER}; add its rule, or take it out of `layers`")
        for layer in layers
        if script is None and not any(_may_check(constraint, layer) for constraint in constraints)
    ]
    solution = document.get("solution")
    puzzle = Puzzle(
        **{field: document[field] for field in _TEXT_FIELDS if field in document},
        rows=board.rows,
        cols=board.cols,
        holes=tuple(sorted(board.holes)),
        digit_set=tuple(sorted(document.get("digit_set") or range(1, max(board.rows, board.cols) + 1))),
        givens=_digits(document.get("givens", [[None] * board.cols] * board.rows), "givens", board),
        solution=None if solution is None else _digits(solution, "solution", board),
        empty_cells=_cells(document.get("empty_cells", ()), "empty_cells", board),
        constraints=tuple(dict.fromkeys(constraints)),
        layers=tuple(layers),
        readings=tuple(Reading(**_frozen(entry)) for entry in document.get("readings", ())),
        unrecognized=tuple(listed),
        passed_over=tuple(PassedOver(**entry) for entry in document.get("passed_over", ())),
        guesses=tuple(_guess(entry, index, board, registry) for index, entry in enumerate(document.get("guesses", ()))),
        by_convention=document.get("by_convention", False),
        supplied=tuple(line for line in document.get("supplied", ()) if not line.startswith(_EDITED)),
        warnings=tuple(document.get("warnings", ())),
        picture=_picture(document.get("picture"), board),
        registry=registry,
    )
    if script is not None:
        stored = document.get("script_marks")
        marks = marks_of(puzzle) if stored is None else tuple(map(mark_from_json, stored))
        puzzle = replace(puzzle, script=Script(script, marks))
    return replace(puzzle, supplied=(*puzzle.supplied, *_edits(puzzle)))


def _board(document: dict[str, Any]) -> Board:
    whole = board_of(document["rows"], document["cols"])
    board = board_of(whole.rows, whole.cols, sorted(set(_cells(document.get("holes", ()), "holes", whole))))
    if not board.cells:
        raise _mistake("holes", "they leave no cell of the board")
    return board


def _script(document: dict[str, Any], constraints: Sequence[Constraint]) -> str | None:
    text: str = document.get("script", "")
    notes = (reading.get("note", "") for reading in document.get("readings", ()))
    is_needed = any(clue.kind == SCRIPT.name for clue in constraints) or any(it.startswith(BY_SCRIPT) for it in notes)
    if is_needed and not text.strip():
        raise _mistake("script", "it is missing, though constraints or readings rest on it")
    return text if text.strip() else None


def _plain(value: Any) -> Any:
    """Some tools write 3.0 for 3, and null for a field that is left out."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


@cache
def _validator(kind: str | None) -> Draft202012Validator:
    """For one kind's constraints, or for all else: trying every kind's branch on every constraint is slow."""
    schema = puzzle_schema() if kind is None else {**kind_schema(CATALOGUE[kind]), "$defs": _definitions()}
    schema["$defs"]["constraint"].pop("allOf", None)
    return Draft202012Validator(schema)


@cache
def _definitions() -> Any:
    return puzzle_schema()["$defs"]


def _validate(document: dict[str, Any]) -> None:
    version = document.get("schema_version")
    if isinstance(version, int) and version > SCHEMA_VERSION:
        raise PuzzleError(f"the puzzle file has schema_version {version}, which needs a newer padcheck")
    _check_size(document)
    if isinstance(entries := document.get("constraints"), list):
        document = document | {"constraints": list(map(_outline, entries))}
    _require_valid(_validator(None), document, ())


def _outline(entry: Any) -> Any:
    """A constraint of the catalogue is validated as it is built, so the first mistake ends the work."""
    kind = entry.get("kind") if isinstance(entry, dict) else None
    if not isinstance(kind, str) or kind not in CATALOGUE:
        return entry
    # Its own schema leaves open what a test or relation holds.
    nested = [param.name for param in CATALOGUE[kind].params if param.type in ("test", "relation")]
    return {key: entry[key] for key in ("kind", *nested) if key in entry}


def _check_size(document: dict[str, Any]) -> None:
    """Before the schema, which is slow on a large file, so any part may still be of the wrong type."""

    def size(holder: Any, key: str) -> int:
        return len(holder[key]) if isinstance(holder, dict) and isinstance(holder.get(key), list | str) else 0

    def items(holder: Any, key: str) -> list[Any]:
        return holder[key] if isinstance(holder, dict) and isinstance(holder.get(key), list) else []

    check_limit(size(document, "rules_text"), MAX_RULES_LENGTH, "characters of rules")
    check_limit(size(document, "layers"), MAX_LAYERS, "layers")
    marks = items(document, "script_marks")
    check_limit(len(marks), MAX_DRAWINGS, "script_marks")
    paths = [path for mark in marks for path in items(mark, "paths") if isinstance(path, list)]
    points = sum(map(len, paths)) + sum(size(mark, "cells") + size(mark, "bulb") for mark in marks)
    check_limit(points, MAX_POINTS, "cells in its script_marks")
    check_limit(size(document, "passed_over"), MAX_RULES_LENGTH, "entries in passed_over")
    check_limit(size(document, "guesses"), MAX_SENTENCES, "guesses")
    readings = [reading for guess in items(document, "guesses") for reading in items(guess, "readings")]
    check_limit(len(readings), MAX_RULES_LENGTH, "guessed readings")
    guessed = [entry for reading in readings if isinstance(reading, list) for entry in reading]
    sides = [min(document[name], MAX_BOARD_SIDE) for name in ("rows", "cols") if type(document.get(name)) is int]
    for entries in (items(document, "constraints"), guessed):
        check_constraints([size(entry, "cells") for entry in entries], math.prod(sides))


def _require_valid(validator: Draft202012Validator, part: Any, place: Place) -> None:
    first = next(validator.iter_errors(part), None)
    if first is None:
        return
    error = best_match([first])
    path = _path((*place, *error.absolute_path))
    message = (
        f'{quoted(str(error.instance))} is no cell name like "r1c2"' if error.validator == "pattern" else error.message
    )
    raise _mistake(path or "the top level", message if len(message) < 160 else f"{message[:80]} ... {message[-70:]}")


def _path(place: Place) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).removeprefix(".")


def _mistake(path: str, message: str) -> PuzzleError:
    return PuzzleError(printable(" ".join(f"the puzzle file has a mistake at {path[:80]}: {message}".split())))


def _guess(entry: dict[str, Any], index: int, board: Board, registry: Registry) -> Guess:
    readings = (
        _constraints(reading, ("guesses", index, "readings", rank), board, registry)
        for rank, reading in enumerate(entry["readings"])
    )
    return Guess(entry["sentence"], tuple(readings))


def _constraints(entries: list[Any], place: Place, board: Board, registry: Registry) -> tuple[Constraint, ...]:
    return tuple(_constraint(entry, (*place, index), board, registry) for index, entry in enumerate(entries))


def _constraint(entry: dict[str, Any], place: Place, board: Board, registry: Registry) -> Constraint:
    if entry["kind"] in CATALOGUE:
        _require_valid(_validator(entry["kind"]), entry, place)
    path, params = _path(place), _frozen(entry)
    name, cells = params.pop("kind"), _cells(params.pop("cells", ()), path, board)
    kind = registry.kind(name)
    if kind is None:
        # A flag that is off is never written, so it must not tell this constraint from its own export.
        return Constraint(name, cells, tuple((key, value) for key, value in params.items() if value is not False))
    try:
        constraint = kind.make(cells, **params)
    except PuzzleError as error:
        raise _mistake(path, str(error)) from None
    _require_on_board(kind.cells_of(constraint), path, board)
    return constraint


def _unknown(constraint: Constraint) -> Unrecognized:
    near = difflib.get_close_matches(constraint.kind[:40], CATALOGUE, 1)
    way_out = f"did you mean {near[0]}?" if near and ":" not in constraint.kind else "add its plug-in"
    return Unrecognized("constraint", str(constraint), f"{_UNKNOWN_KIND}; {way_out}", constraint.cells)


def _may_check(constraint: Constraint, layer: Layer) -> bool:
    """The catalogue knows no layer but the regions."""
    return constraint.kind not in CATALOGUE or (constraint.kind, layer.name) == ("drawn_regions", REGIONS)


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _cells(names: Iterable[str], path: str, board: Board) -> tuple[Cell, ...]:
    cells = tuple(cell for name in names if (cell := parse_cell(name.strip())))
    _require_on_board(cells, path, board)
    return cells


def _require_on_board(cells: Iterable[Cell], path: str, board: Board) -> None:
    for cell in cells:
        if cell in board.holes:
            raise _mistake(path, f"{cell} is a hole in the board")
        if cell not in board:
            raise _mistake(path, f"{cell} lies off the {board.rows}x{board.cols} board")


def _digits(rows: Sequence[Sequence[int | None]], path: str, board: Board) -> Digits:
    if len(rows) != board.rows:
        raise _mistake(path, f"it has {counted(len(rows), 'row')}, expected {board.rows}")
    for index, row in enumerate(rows):
        if len(row) != board.cols:
            raise _mistake(f"{path}[{index}]", f"it has {counted(len(row), 'cell')}, expected {board.cols}")
    _require_on_board(
        (cell for cell in sorted(board.holes) if rows[cell.row - 1][cell.col - 1] is not None), path, board
    )
    return tuple(map(tuple, rows))


def _picture(entry: dict[str, Any] | None, board: Board) -> Picture | None:
    if entry is None:
        return None
    top, left, settings = int(entry.get("top", 0)), int(entry.get("left", 0)), entry.get("settings", {})
    picture = Picture(clean_drawing(entry["drawing"]), top, left, tuple(settings.items()))
    height, width = picture.canvas
    if top + board.rows > height or left + board.cols > width:
        raise _mistake("picture", f"its {height}x{width} canvas does not hold the board; set picture to null")
    return picture


def _edits(puzzle: Puzzle) -> list[str]:
    """How the file departs from what its own readings record, so that a verdict can say that it rests on that."""
    read = {label for reading in puzzle.readings for label in reading.constraints}
    present = set(map(str, puzzle.constraints))
    accounted = {reading.sentence for reading in puzzle.readings} | {item.text for item in puzzle.unrecognized}
    unread = sum(sentence.text not in accounted for sentence in split_sentences(puzzle.rules_text))
    changes = (
        (len(present - read), "constraint", "written by hand"),
        (len(read - present), "constraint", "changed or taken out"),
        (unread, "sentence", "of the rules text left unread"),
    )
    edits = [f"{counted(count, noun)} {what}" for count, noun, what in changes if count]
    return [f"{_EDITED}with {', '.join(edits)}"] if edits else []
