"""The JSON Schema of a puzzle, built from the catalogue. Run this module to write `puzzle.schema.json` again."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from padcheck.schemas.picture.marks import MarkShape
from padcheck.schemas.puzzle.geometry import DIRECTION_NAMES, MOVES
from padcheck.schemas.puzzle.model import SCHEMA_VERSION, Role
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.schemas.rules.kind import MAX_NUMBER, Kind, Param

Schema = dict[str, Any]

MAX_DIGIT = 99
_TEXT: Schema = {"type": "string"}
_FLAG: Schema = {"type": "boolean"}
_CELLS: Schema = {"$ref": "#/$defs/cells"}
_DIGIT: Schema = {"type": "integer", "minimum": 0, "maximum": MAX_DIGIT}
_SIDE: Schema = {"type": "integer", "minimum": 1, "maximum": 25}


def puzzle_schema() -> Schema:
    digits = _list(_list({**_DIGIT, "type": ["integer", "null"]}))
    offset = {"type": "integer", "minimum": 0, "maximum": 100}
    fields = {
        "$schema": _TEXT,
        "schema_version": {"const": SCHEMA_VERSION},
        **dict.fromkeys(("title", "author", "rules_text", "code_instruction", "completion_message"), _TEXT),
        "rows": _SIDE,
        "cols": _SIDE,
        "digit_set": {**_list(_DIGIT), "minItems": 1, "maxItems": 36, "uniqueItems": True},
        "givens": digits,
        "solution": {**digits, "type": ["array", "null"]},
        "holes": _CELLS,
        "empty_cells": _CELLS,
        "constraints": _list({"$ref": "#/$defs/constraint"}),
        "layers": _list(
            _object(
                {
                    "name": _TEXT,
                    "type": {"enum": ["regions", "marks", "loop", "path", "digits"]},
                    "derived": _FLAG,
                    "marks": _list(_TEXT),
                    "move": {"enum": list(MOVES)},
                },
                ["name"],
            )
        ),
        "unrecognized": _list({"$ref": "#/$defs/unrecognized"}),
        "passed_over": _list(_object({"words": _TEXT, "sentence": _TEXT}, ["words", "sentence"])),
        "guesses": _list(
            _object(
                {"sentence": _TEXT, "readings": _list(_list({"$ref": "#/$defs/constraint"}))}, ["sentence", "readings"]
            )
        ),
        "by_convention": _FLAG,
        "supplied": _list(_TEXT),
        "warnings": _list(_TEXT),
        "readings": _list({"$ref": "#/$defs/reading"}),
        "script": _TEXT,
        "script_marks": _list(_mark_schema()),
        "picture": {
            **_object(
                {
                    "top": offset,
                    "left": offset,
                    "settings": {"type": "object", "additionalProperties": _TEXT},
                    "drawing": {"type": "object"},
                },
                ["drawing"],
            ),
            "type": ["object", "null"],
        },
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A padcheck puzzle",
        **_object(fields, ["schema_version", "rows", "cols", "constraints"]),
        "$defs": _definitions(),
    }


def kind_schema(kind: Kind) -> Schema:
    """What a constraint of this kind must look like."""
    cells = {} if kind.shape == "global" else {"cells": _CELLS}
    params = {param.name: {"description": param.meaning, **_param_schema(param)} for param in kind.params}
    required = [*cells, *(param.name for param in kind.params if param.required)]
    return {"description": kind.meaning, **_object({"kind": _TEXT, **cells, **params}, required)}


def _definitions() -> Schema:
    # Branching with if/then keeps messages about the kind at hand; oneOf would only say that nothing fits.
    branches = [
        {"if": {"properties": {"kind": {"const": name}}, "required": ["kind"]}, "then": kind_schema(kind)}
        for name, kind in CATALOGUE.items()
    ]
    reading = dict.fromkeys(("sentence", "key", "note"), _TEXT) | dict.fromkeys(("marks", "constraints"), _list(_TEXT))
    return {
        "cells": _list({"type": "string", "pattern": "^[rR][0-9]{1,3}[cC][0-9]{1,3}$"}),
        "value": {"type": ["integer", "string", "boolean", "array"], "items": {"$ref": "#/$defs/value"}},
        "constraint": {
            "type": "object",
            "required": ["kind"],
            "properties": {"kind": _TEXT, "cells": _CELLS},
            "additionalProperties": {"$ref": "#/$defs/value"},
            "allOf": branches,
        },
        "unrecognized": _object(
            {
                "type": {"enum": ["sentence", "drawing", "key", "constraint"]},
                "text": _TEXT,
                "reason": _TEXT,
                "cells": _CELLS,
            },
            ["type", "text", "reason"],
        ),
        "reading": _object({"role": {"enum": list(get_args(Role))}, **reading}, ["role"]),
    }


def _mark_schema() -> Schema:
    def several(count: int, items: Schema) -> Schema:
        return {**_list(items), "minItems": count, "maxItems": count}

    number = {"type": "number", "minimum": -(10**6), "maximum": 10**6}
    cells = _list(several(2, {"type": "integer", "minimum": -1000, "maximum": 1000}))
    fields = {
        "shape": {"enum": list(get_args(MarkShape))},
        **dict.fromkeys(("cells", "bulb"), cells),
        "paths": _list(cells),
        **dict.fromkeys(("colour", "text", "note", "shade", "margin"), _TEXT),
        "colours": _list(_TEXT),
        "direction": {"enum": list(map(list, DIRECTION_NAMES))},
        **dict.fromkeys(("closed", "unique", "hollow", "dashed"), _FLAG),
        "bounds": several(4, number),
        **dict.fromkeys(("size", "angle"), number),
        "chevrons": {"enum": ["inward", "outward"]},
    }
    return _object(fields, ["shape"])


def _param_schema(param: Param) -> Schema:
    number = {"type": "integer", "minimum": param.least, "maximum": MAX_NUMBER}
    relation = {"type": "array"}
    by_type: dict[str, Schema] = {
        "number": number,
        "flag": _FLAG,
        "text": _TEXT,
        "choice": {"enum": list(param.choices)},
        "numbers": _list(number),
        "digit_groups": _list(_list(number)),
        "cells": _CELLS,
        "cell_groups": _list(_CELLS),
        "test": relation,
        "relation": relation,
    }
    return by_type[param.type]


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _object(properties: Schema, required: Iterable[str]) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


if __name__ == "__main__":
    (Path(__file__).parents[1] / "puzzle.schema.json").write_text(json.dumps(puzzle_schema(), indent=1) + "\n")
