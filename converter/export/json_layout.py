"""JSON laid out for people: whatever fits on a line stays on one, so that a grid looks like a grid."""

import json
from typing import Any

from padcheck.schemas.messages.text import UNPRINTABLE

_WIDTH = 120


def readable_json(document: Any) -> str:
    return UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", _laid_out(document, ""))


def _laid_out(value: Any, indent: str) -> str:
    line = json.dumps(value, ensure_ascii=False)
    parts = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    is_grid = isinstance(value, list) and len(indent) <= 4 and any(isinstance(part, list) for part in parts)
    is_flat = not isinstance(value, dict) and not any(isinstance(part, list | dict) for part in parts)
    if is_flat or (indent and len(indent) + len(line) <= _WIDTH and not is_grid):
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [
            f"{inner}{json.dumps(key, ensure_ascii=False)}: {_laid_out(item, inner)}" for key, item in value.items()
        ]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    return "[\n" + ",\n".join(inner + _laid_out(item, inner) for item in value) + f"\n{indent}]"
