"""The meaning that an exported SudokuPad link carries in `metadata.padcheck`.

It is `{"version": 1, "digest": ..., "puzzle": {fields of the puzzle document}}`. The digest covers the link's picture
and rules text, and whatever else the embedded fields replace, so a link that was edited since is read afresh. It is
taken over the link's own JSON, so that no change to the readers can make a stored link stale. It is no signature:
anyone can compute it, and so the puzzle says that its meaning was supplied.
"""

import hashlib
import json
from typing import Any

from padcheck.converter.formats.draft import Draft
from padcheck.schemas.puzzle.geometry import Cell, cell_names
from padcheck.schemas.puzzle.model import SCHEMA_VERSION, Puzzle

VERSION = 1
DROPPED = (
    "the meaning and any script that padcheck stored in this link were not used, because the link was edited since or "
    "is from another version; export it again"
)
SUPPLIED = "the meaning that padcheck stored in the link"

_MEANING = (
    *("digit_set", "constraints", "layers", "unrecognized", "passed_over", "guesses"),
    *("by_convention", "readings", "supplied"),
)
_SCRIPT = ("script", "script_marks")
_BOARD = ("rows", "cols", "holes", "givens", "solution", "empty_cells")
_TEXTS = ("title", "author", "code_instruction", "completion_message")
# Metadata that may be edited freely, unless a embedded field stands in for it.
_FIELD_OF = {"title": "title", "author": "author", "msgcorrect": "completion_message", "solution": "solution"}


def embed(puzzle: Puzzle, link: dict[str, Any], draft: Draft) -> dict[str, Any]:
    """What the link, which reads as this draft, must carry to come back as the puzzle."""
    document, shown = {"holes": [], **puzzle.to_json()}, _shown(draft)
    fields = {name: document[name] for name in (*_MEANING, *_SCRIPT) if name in document}
    fields |= {name: document[name] for name in (*_BOARD, *_TEXTS) if document[name] != shown[name]}
    fields["supplied"] = [line for line in puzzle.supplied if line != SUPPLIED]
    if puzzle.picture and (puzzle.picture.top, puzzle.picture.left) != (draft.picture.top, draft.picture.left):
        fields["margin"] = {"top": puzzle.picture.top, "left": puzzle.picture.left}
    return {"version": VERSION, "digest": _digest(link, fields), "puzzle": fields}


def embedded_document(draft: Draft) -> dict[str, Any] | None:
    """The puzzle document, still to be validated, or None if the link carries none or was edited since."""
    if draft.embedding_link is None:
        return None
    embedded = draft.embedding_link["metadata"]["padcheck"]
    if not isinstance(embedded, dict) or embedded.get("version") != VERSION:
        return None
    fields = embedded.get("puzzle")
    if not isinstance(fields, dict) or "constraints" not in fields:
        return None
    if embedded.get("digest") != _digest(draft.embedding_link, fields):
        return None
    document = _shown(draft) | {
        name: fields[name] for name in (*_MEANING, *_SCRIPT, *_BOARD, *_TEXTS) if name in fields
    }
    if isinstance(fields.get("margin"), dict):
        document["picture"] |= {name: fields["margin"].get(name, 0) for name in ("top", "left")}
    supplied = document.get("supplied")
    document["supplied"] = [*(supplied if isinstance(supplied, list) else ()), SUPPLIED]
    return document


def _shown(draft: Draft) -> dict[str, Any]:
    """The fields of the puzzle document that the link states for itself."""

    def rows(digits: dict[Cell, int]) -> list[list[int | None]]:
        return list(map(list, draft.board.table(digits.get, None)))

    return {
        "schema_version": SCHEMA_VERSION,
        **{name: getattr(draft, name) for name in (*_TEXTS, "rules_text", "rows", "cols")},
        "holes": cell_names(draft.holes),
        "givens": rows(draft.givens),
        "solution": rows(draft.solution) if draft.solution else None,
        "empty_cells": cell_names(sorted(draft.empty_cells)),
        "warnings": list(draft.warnings),
        "picture": draft.picture.to_json(),
    }


def _digest(link: dict[str, Any], fields: dict[str, Any]) -> str:
    free = {"padcheck", *(key for key, field in _FIELD_OF.items() if field not in fields)}
    covered = {key: value for key, value in link.items() if key != "id"}
    covered["metadata"] = {key: value for key, value in link["metadata"].items() if key not in free}
    return hashlib.sha256(json.dumps(_plain(covered), sort_keys=True).encode()).hexdigest()[:32]


def _plain(value: Any) -> Any:
    """JavaScript writes 1.0 as 1, and passing through it is no edit."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
