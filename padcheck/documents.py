"""The JSON documents that are not one object's own, shared by the command line and the web page."""

from typing import Any

from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.model import SCHEMA_VERSION, Puzzle
from padcheck.schemas.results.code import Code
from padcheck.spoilers import as_shown

_EXPLAINED = (
    *("schema_version", "title", "author", "by_convention", "supplied", "warnings"),
    *("readings", "unrecognized", "passed_over", "guesses"),
)


def code_document(puzzle: Puzzle, answer: Answer, code: Code, expect: str | None) -> dict[str, Any]:
    from padcheck.verifier.codes import explain_mismatch

    mismatch = None if expect is None else explain_mismatch(puzzle, answer, code, expect)
    matches = None if expect is None else mismatch is None
    drafted = {"drafted": True} if puzzle.script and puzzle.script.is_drafted else {}
    return {"schema_version": SCHEMA_VERSION, **code.to_json(), "matches": matches, "mismatch": mismatch, **drafted}


def brief_document(text: str) -> dict[str, Any]:
    return {"schema_version": SCHEMA_VERSION, "text": text}


def explain_document(puzzle: Puzzle, *, lift_fog: bool = False) -> dict[str, Any]:
    """Without spoilers, unlike the puzzle's own document."""
    from padcheck.converter.render.mark_groups import inventory_of

    document, inventory = as_shown(puzzle, lift_fog=lift_fog).to_json(), inventory_of(puzzle, lift_fog=lift_fog)
    return {
        **{field: document[field] for field in _EXPLAINED},
        "understood": puzzle.understood,
        "marks": [entry.to_json() for group in inventory.groups for entry in group],
        "marks_under_fog": len(inventory.hidden),
    }
