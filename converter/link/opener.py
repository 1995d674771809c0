"""From one link to a draft, through shorteners, short ids and packs."""

from typing import Any, NamedTuple

from padcheck.converter import limits
from padcheck.converter.formats.draft import Draft
from padcheck.converter.limits import check_limit
from padcheck.converter.link import address
from padcheck.converter.link.address import ForeignLinkError, Link
from padcheck.converter.link.documents import Inline, format_of
from padcheck.converter.link.inline import read_inline
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import counted, listed, quoted
from padcheck.schemas.record import replace


class Opener(NamedTuple):
    offline: bool
    refresh: bool

    def open_link(self, link: Link, depth: int = 0) -> Draft:
        """`depth` counts the packs around the link."""
        link = self._expanded(link)
        document, repairs, options = read_inline(link) or self._fetched(link)
        options = link.options + options
        draft = self.open_document(document, address.pack_member_of(options), depth)
        if repairs:
            draft.warnings.append(f"the link was damaged and has been repaired: {listed(repairs)}")
        if settings := address.settings_of(options):
            draft.picture = replace(draft.picture, settings=settings)
            draft.unnamed = replace(draft.unnamed, settings=settings)
            if not draft.rules_text and address.hints_at_no_sudoku(settings):
                draft.warnings.append("the link hides the grid or the check for repeats, so this may be no sudoku")
        return draft

    def open_document(self, document: dict[str, Any], member: int | None = None, depth: int = 0) -> Draft:
        """Each reader is imported only when its format turns up."""
        match format_of(document):
            case "pack":
                return self._open_member(document["puzzles"], member, depth + 1)
            case "fpuzzles":
                from padcheck.converter.formats.fpuzzles.read import read_fpuzzles

                return read_fpuzzles(document)
            case "sudokumaker":
                from padcheck.converter.formats.sudokumaker.read import read_sudokumaker

                return read_sudokumaker(document)
            case _:
                from padcheck.converter.formats.sudokupad.read import read_sudokupad

                return read_sudokupad(document)

    def _fetched(self, link: Link) -> Inline:
        from padcheck.converter.link.short import fetch_puzzle

        return fetch_puzzle(_name(link), offline=self.offline, refresh=self.refresh)

    def _expanded(self, link: Link) -> Link:
        """A shortener's target is untrusted, and is classified like a pasted link before anything follows it."""
        hops = 0
        while link.kind == "shortener":
            from padcheck.converter.link.short import expand

            hops += 1
            if hops > limits.MAX_HOPS:
                raise PuzzleError(
                    f"the link redirects more than {limits.MAX_HOPS} times; give the link that it ends at"
                )
            target = expand(_name(link), offline=self.offline, refresh=self.refresh)
            found = address.find_links(target)
            if not found:
                cause = address.foreign_link_error(target) or f"{quoted(target)} is no puzzle; {address.WAY_OUT}"
                raise ForeignLinkError(f"{quoted(_name(link))} leads elsewhere: {cause}")
            link = found[0]._replace(options=link.options + found[0].options)
        return link

    def _open_member(self, members: list[Any], member: int | None, depth: int) -> Draft:
        check_limit(depth, limits.MAX_PACK_DEPTH, "packs inside each other")
        choice = f"end the link in #puzzle0 to #puzzle{len(members) - 1}"
        if (member or 0) >= len(members):
            raise PuzzleError(f"the pack has {counted(len(members), 'puzzle')}, so no #puzzle{member}; {choice}")
        entry = members[member or 0]
        entry = entry if isinstance(entry, dict) else {"puzzle": entry}
        source = entry.get("puzzle")
        if not isinstance(source, str) or not source.strip():
            raise PuzzleError(f"#puzzle{member or 0} of the pack holds no puzzle; {choice}")
        draft = self.open_link(next(iter(address.find_links(source)), address.bare_link(source)), depth)
        title, author = (text if isinstance(text := entry.get(key), str) else "" for key in ("title", "author"))
        draft.title, draft.author = draft.title or title, draft.author or author
        if member is None and len(members) > 1:
            draft.warnings.append(f"this is the first of a pack of {len(members)} puzzles; to choose one, {choice}")
        return draft


def _name(link: Link) -> str:
    """A short id or a shortener's address, without the punctuation or emphasis that a chat line puts after it."""
    return address.percent_decoded(link.body, 2).rstrip(".,;:!)]*~…")
