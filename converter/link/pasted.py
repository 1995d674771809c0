"""Text that is more than a link: a chat line, a link wrapped over lines, or a saved page."""

import re

from padcheck.converter import limits
from padcheck.converter.formats.draft import Draft
from padcheck.converter.limits import LimitError, check_limit
from padcheck.converter.link.address import (
    LINE_BREAK,
    WAY_OUT,
    ForeignLinkError,
    Link,
    bare_link,
    find_links,
    foreign_link_error,
)
from padcheck.converter.link.inline import holds_payload
from padcheck.converter.link.opener import Opener
from padcheck.converter.link.saved_page import Page, read_page
from padcheck.schemas.errors import PadcheckError, PuzzleError
from padcheck.schemas.messages.text import quoted

_MAX_COMPARED = 4
_MAX_LISTED = 8
_BARE_PAYLOAD = r"(?<![\w/+])(?:scl|ctc|fpuzzles|fpuz|pack)?N4[\w+/%-]{6}"
_RULE_WORDS = r"(?i)\b(?:rules apply|digits?|cells?|regeln|ziffern?|zahlen)\b"


def open_pasted(text: str, opener: Opener) -> Draft:
    """The one puzzle that the text links to, with what its page adds. Raises PuzzleError."""
    page = read_page(text)
    links, joined = _links(page)
    if not links:
        return _without_known_link(text, page, opener)
    draft = opener.open_link(links[0]) if len(links) == 1 else _only_puzzle(links, opener)
    if joined:
        draft.warnings.append("the link was damaged and has been repaired: joined its lines")
    draft.title, draft.author = draft.title or page.title, draft.author or page.author
    draft.code_instruction = draft.code_instruction or page.instruction
    if not draft.rules_text and "\n" in page.text and re.search(_RULE_WORDS, page.rules):
        check_limit(len(page.rules), limits.MAX_RULES_LENGTH, "characters of rules text")
        draft.rules_text = page.rules
        draft.warnings.append("the link has no rules text, so the rules are taken from the page around it")
    return draft


def _links(page: Page) -> tuple[list[Link], bool]:
    """The different links, and whether lines had to be joined to find them. Those in comments come last."""
    links = find_links(page.body) or find_links(page.text)
    if not any(map(holds_payload, links)):
        # A line may break before the payload has begun.
        unwrapped = re.sub(LINE_BREAK, "", page.text)
        if inline := [link for link in find_links(unwrapped) if holds_payload(link)]:
            return inline[:1], True
    if not links and (start := re.search(_BARE_PAYLOAD, page.text)) and not foreign_link_error(page.text):
        links = [bare_link(page.text[start.start() :])]
    different: dict[tuple[str, ...], Link] = {}
    for link in links:
        # Links that are wrapped over lines may differ only after their first.
        wrapped = link.following[:2000] if holds_payload(link) and link.following.startswith("\n") else ""
        different.setdefault((link.body, link.options.partition("#puzzle")[2], wrapped), link)
    # A page often shows the start of a long link as its caption.
    captions = [link for link in different.values() if link.body.endswith(("...", "…"))]
    return [link for link in different.values() if link not in captions] or captions, False


def _without_known_link(text: str, page: Page, opener: Opener) -> Draft:
    from padcheck.converter.formats.typed_givens import typed_puzzle
    from padcheck.converter.link.other_sites import open_other_site

    if draft := open_other_site(page.text, opener):
        return draft
    if not (page.title or page.instruction) and (document := typed_puzzle(text)):
        return opener.open_document(document)
    raise _no_link(page)


def _no_link(page: Page) -> PuzzleError:
    if page.title or page.instruction:
        return PuzzleError(
            "this page holds no link that padcheck reads; give the puzzle's link, and the page with --rules-text"
        )
    return foreign_link_error(page.text) or PuzzleError(f"{quoted(page.text, 40)} is not a puzzle; {WAY_OUT}")


def _only_puzzle(links: list[Link], opener: Opener) -> Draft:
    """A page may link to one puzzle in several editors. Where they differ or cannot be compared, ask."""
    drafts: dict[Link, Draft | None] = dict.fromkeys(links)
    for link in links if len(links) <= _MAX_COMPARED else ():
        try:
            drafts[link] = opener.open_link(link)
        except ForeignLinkError:
            del drafts[link]
        except LimitError:
            raise
        except PadcheckError:
            continue
    opened = [draft for draft in drafts.values() if draft]
    if opened and len(opened) == len(drafts) and all(_same(opened[0], draft) for draft in opened[1:]):
        return max(opened, key=lambda draft: (bool(draft.rules_text), bool(draft.solution)))
    names = [f"({number}) {_name(*entry)}" for number, entry in enumerate((drafts or dict.fromkeys(links)).items(), 1)]
    listing = ", ".join(names[:_MAX_LISTED]) + ", ..." * (len(names) > _MAX_LISTED)
    raise PuzzleError(f"the text links to {len(names)} puzzles: {listing}; which one? Give its link alone")


def _same(first: Draft, second: Draft) -> bool:
    if (first.rows, first.cols, first.givens, first.title) != (second.rows, second.cols, second.givens, second.title):
        return False
    if first.solution and second.solution and first.solution != second.solution:
        return False
    if first.editor != second.editor:
        # Two editors draw one puzzle differently, so something else has to tell it from all others of its size.
        return bool(first.title or first.givens or (first.solution and second.solution))
    drawings = [{**draft.picture.drawing, "id": "", "metadata": ""} for draft in (first, second)]
    return drawings[0] == drawings[1] and first.rules_text == second.rules_text


def _name(link: Link, draft: Draft | None) -> str:
    address = quoted(link.body, 40)
    return f"{quoted(draft.title or 'untitled', 40)} {draft.rows}x{draft.cols} at {address}" if draft else address
