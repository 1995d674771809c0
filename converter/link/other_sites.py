"""A link to any other site that holds the whole puzzle in its address. The site itself is never asked."""

import re
from typing import Any

from padcheck.converter.formats.draft import Draft
from padcheck.converter.formats.sudokupad.compact import VARIANT_WORDS, classic_puzzle
from padcheck.converter.limits import MAX_LINK_LENGTH
from padcheck.converter.link.address import WAY_OUT, ForeignLinkError, Link, bare_link, percent_decoded
from padcheck.converter.link.opener import Opener
from padcheck.schemas.messages.text import quoted

_ADDRESS = r"(?i)(?:https?://([\w.:-]{1,200})|(?<![\w./-])((?:[\w-]{1,60}\.){1,5}[a-z]{2,10}))([/?#][^\s<>\"|]*)"
_PAYLOAD = r"[/=#?]((?:scl|ctc|fpuzzles|fpuz|pack)?N4I[\w+/%=-]{12}[^&#?]*)"
_GIVENS = r"(?<![^/=#?])[0-9._*x-]{81}(?![^/&#?])"
_PUZZ_LINK = r"\?sudoku(?:_edit)?/([469])/\1/([1-9g-z]*)$"
_TRACKING = r"(?<=[?&])(?:utm_\w+|fbclid|gclid)=[^&#]*"
_LONGEST_OPTION = 20
_MOST_ADDRESSES = 50


def open_other_site(text: str, opener: Opener) -> Draft | None:
    """None if no address in the text holds a puzzle. Raises PuzzleError."""
    found: dict[str, tuple[str, Link | dict[str, Any]]] = {}
    for full, bare, rest in re.findall(_ADDRESS, text[:MAX_LINK_LENGTH])[:_MOST_ADDRESSES]:
        rest = rest.replace("&amp;", "&").rstrip(",;:!)]'`")
        if puzzle := _held(full or bare, rest):
            found.setdefault(str(puzzle), (full or bare, puzzle))
    if len(found) > 1:
        raise ForeignLinkError(f"the text links to {len(found)} puzzles; which one? Give its link alone")
    for host, puzzle in found.values():
        if isinstance(puzzle, Link):
            return opener._replace(offline=True).open_link(puzzle)
        draft = opener.open_document(puzzle)
        draft.warnings.append(f"the link to {quoted(host)} holds only givens, so it is read as a classic sudoku")
        return draft
    return None


def _held(host: str, rest: str) -> Link | dict[str, Any] | None:
    if payload := re.search(_PAYLOAD, rest):
        return bare_link(payload[1].rstrip("."))._replace(options=rest[payload.end() :])
    rest = percent_decoded(rest)
    if runs := re.search(_PUZZ_LINK, rest):
        # A letter is a run of blanks, from g for one.
        givens = "".join(sign if sign.isdecimal() else "0" * (int(sign, 36) - 15) for sign in runs[2])
        return classic_puzzle(givens) if len(givens) == int(runs[1]) ** 2 else None
    if not (line := re.search(_GIVENS, rest) or re.search(_GIVENS, rest.removesuffix("."))):
        return None
    others = re.sub(_TRACKING, "", rest[: line.start()] + rest[line.end() :])
    # A site's page for a variant takes the givens in the same way, and keeps the rule to itself.
    more = re.search(VARIANT_WORDS, (host + others).lower())
    more = more or re.search(rf"(?<==)[^&#]{{{_LONGEST_OPTION},}}", others)
    if more:
        raise ForeignLinkError(
            f"this link to {quoted(host)} has {quoted(more[0], 20)} beside its givens, which may be a rule; "
            f"if the puzzle is a classic, give the 81 givens alone, or else {WAY_OUT}"
        )
    return classic_puzzle(re.sub("[^0-9]", "0", line[0]))
