"""Character references in a link's texts, such as `&nbsp;`: read as the characters, and written so as to come back.

Only a whole reference with its semicolon counts, and only once, so `R&D`, `?a=1&copy=2` and tags stay as they are.
"""

import re
from collections.abc import Callable
from typing import Any

_REFERENCE = r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});"
_LABELS = {"cages": "value", "underlays": "text", "overlays": "text"}


def as_displayed(text: str) -> str:
    return re.sub(_REFERENCE, lambda found: _character(found[0]), text) if "&" in text else text


def as_stored(text: str) -> str:
    """What is displayed as this text. An ampersand is spelled out only where it would start a reference."""
    if "&" not in text:
        return text
    return re.sub(_REFERENCE, lambda it: it[0] if _character(it[0]) == it[0] else f"&amp;{it[0][1:]}", text)


def with_labels(drawing: dict[str, Any], change: Callable[[str], str]) -> dict[str, Any]:
    """A native drawing with each of its drawn texts changed. It shares all else with the original."""

    def changed(item: dict[str, Any], key: str) -> dict[str, Any]:
        text = item.get(key)
        return item | {key: change(text)} if type(text) is str and "&" in text else item

    parts: dict[str, Any] = {
        name: [changed(item, key) for item in drawing[name]] for name, key in _LABELS.items() if name in drawing
    }
    if "cells" in drawing:
        parts["cells"] = [[cell and changed(cell, "value") for cell in row] for row in drawing["cells"]]
    return drawing | parts


def _character(reference: str) -> str:
    # The table of names is slow to import, and hardly any puzzle needs it.
    from html import unescape
    from html.entities import html5

    # `unescape` alone would find "&not" in "&notice;".
    return unescape(reference) if reference[1] == "#" else html5.get(reference[1:], reference)
