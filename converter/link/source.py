"""Open a puzzle in whatever form the user has it. `docs/sources.md` lists the forms."""

import re
from typing import Any

from padcheck.converter.formats.draft import Draft
from padcheck.converter.limits import MAX_INPUT_LENGTH, check_limit
from padcheck.converter.link.address import WAY_OUT, Link, bare_link, find_links
from padcheck.converter.link.documents import format_of
from padcheck.converter.link.inline import holds_payload
from padcheck.converter.link.opener import Opener
from padcheck.converter.link.zipped import parse_document
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import quoted


def open_source(text: str, *, offline: bool = False, refresh: bool = False) -> Draft | dict[str, Any]:
    """The draft of a link, id, payload, page or editor's JSON. padcheck's own JSON comes back as it is.

    `offline` allows only the cache, and `refresh` passes it by. Raises PuzzleError, or SystemFault for the network.
    """
    check_limit(len(text), MAX_INPUT_LENGTH, "characters")
    pasted = text.lstrip("\ufeff")
    text = _unfenced(pasted.strip())
    if not text:
        raise PuzzleError(f"the puzzle is empty; {WAY_OUT}")
    opener = Opener(offline, refresh)
    if text.startswith("{"):
        return _open_json(text, opener)
    if link := _lone_link(text):
        return opener.open_link(link)
    from padcheck.converter.link.pasted import open_pasted

    # In a grid from a spreadsheet, a tab at either end is a blank cell.
    return open_pasted(pasted.strip(" \r\n") if text == pasted.strip() else text, opener)


def _unfenced(text: str) -> str:
    fenced = text.startswith("```") and text.endswith("```") and "\n" in text
    return text[text.index("\n") : -3].strip() if fenced else text


def _open_json(text: str, opener: Opener) -> Draft | dict[str, Any]:
    document: dict[str, Any] = parse_document(text)
    match format_of(document):
        case "padcheck":
            return document
        case None:
            replay = "replay" in document or "puzzleId" in document
            what = "a SudokuPad replay, which is an answer and" if replay else "JSON, but"
            raise PuzzleError(f"this is {what} not a puzzle of any known editor; {WAY_OUT}")
        case _:
            return opener.open_document(document)


def _lone_link(text: str) -> Link | None:
    """The link, id or payload that is all of the text. Any other text has to be searched."""
    if text.startswith(("scl{", "ctc{", "scf")) and "://" not in text:
        return Link("id", text) if "%" not in text and "?" not in text else bare_link(text)
    if len(text.split(None, 1)) > 1 or "</" in text:
        return None
    links = find_links(text)
    if links:
        return links[0] if len(links) == 1 else None
    link = bare_link(text)
    if re.fullmatch(r"[0-9._]{4,9}(?:/[0-9._]{4,9}){3,8}", text):
        return None
    if holds_payload(link) or re.fullmatch(r"(?:classic|scl%|ctc%).*|[0-9.]{16,}|\w[\w%/+=-]*", link.body, re.ASCII):
        return link
    if "/" in text or "," in text or "|" in text or "?" in text:
        return None
    raise PuzzleError(f"{quoted(text)} is no link, id or puzzle text; {WAY_OUT}")
