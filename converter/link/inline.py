"""Links that hold their puzzle, and so need no network."""

import re

from padcheck.converter.limits import MAX_LINK_LENGTH, LimitError, check_limit
from padcheck.converter.link import lz
from padcheck.converter.link.address import WAY_OUT, Link, percent_decoded
from padcheck.converter.link.documents import Inline, puzzle_in
from padcheck.schemas.errors import PuzzleError

_MAX_ID_LENGTH = 200
_PREFIXES = ("scl", "ctc", "fpuzzles", "fpuz", "pack")
_OPENING = "N4"
"""How lz-string writes the brace that opens every document."""
_USUAL_ID_LENGTH = 12


def holds_payload(link: Link) -> bool:
    """Whether the link evidently holds a compressed puzzle, whole or not."""
    return link.kind == "payload" or (link.kind == "id" and _payload(link).startswith(_OPENING))


def read_inline(link: Link) -> Inline | None:
    """The document in a link, or None if it is a short id. Raises PuzzleError if it is damaged past repair."""
    check_limit(len(link.body), MAX_LINK_LENGTH, "characters in its link")
    if link.body.startswith(("scf", "classic")) or link.body.strip(".0123456789") == "":
        from padcheck.converter.formats.sudokupad.compact import compact_puzzle

        if document := compact_puzzle(percent_decoded(link.body, 2)):
            return Inline(document)
    payload = _payload(link)
    could_be_id = link.kind == "id" and len(link.body) <= _MAX_ID_LENGTH
    if payload.startswith(("{", "%7B", "%7b", "%257B", "%257b")):
        return _uncompressed(payload, link.following)
    if could_be_id and not payload.startswith(_OPENING):
        return None
    # Sudoku Maker writes - for /, and no other payload holds a hyphen.
    payload = percent_decoded(payload, 3).replace("-", "/")
    text, _, ending = lz.decode(payload)
    # A space reads as zero bits, which may spoil just one character of the text.
    document = puzzle_in(text) if ending == "whole" and len(payload.split()) == 1 else None
    one_short = payload.endswith("=") and len(payload) % 4 == 3
    if document and not one_short:
        return Inline(document)
    from padcheck.converter.link.repair import repair, restore_slash

    if document:
        return restore_slash(payload) or Inline(document)
    try:
        return repair(payload, link.following)
    except LimitError:
        raise
    except PuzzleError:
        if could_be_id and link.body.startswith(_OPENING) and len(link.body) <= _USUAL_ID_LENGTH:
            return None
        if ending == "whole" and re.fullmatch(r"\{.*\}\s*|\[.*\]\s*", text, re.DOTALL):
            raise PuzzleError(f"the link holds data that is not a puzzle; {WAY_OUT}") from None
        raise


def _payload(link: Link) -> str:
    prefix = next((prefix for prefix in _PREFIXES if link.body.startswith(prefix)), "")
    return link.body[len(prefix) :]


def _uncompressed(payload: str, following: str) -> Inline:
    """Plain JSON after a prefix, escaped not at all, once or twice."""
    for text in dict.fromkeys((payload, payload + following[:MAX_LINK_LENGTH])):
        while text.startswith(("%7", "%25")) and (decoded := percent_decoded(text)) != text:
            text = decoded
        if document := puzzle_in(text[: text.rfind("}") + 1]):
            return Inline(document)
    raise PuzzleError("the link's JSON is cut off or is not a puzzle; copy the whole link again")
