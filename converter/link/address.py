"""Finding links in pasted text, and telling what each one is. Nothing here decodes or fetches a puzzle."""

import re
from typing import Literal, NamedTuple

from padcheck.converter.limits import MAX_LINK_LENGTH, MAX_PAGE_LINKS, check_limit
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import quoted

_SITES = {
    "sudokupad.app": "sudokupad",
    "sudokupad.svencodes.com": "sudokupad",
    "crackingthecryptic.com": "sudokupad",
    "cracking-the-cryptic.web.app": "sudokupad",
    "sudokupad:": "sudokupad",
    "f-puzzles.com": "fpuzzles",
    "sudokumaker.app": "sudokumaker",
    "tinyurl.com": "shortener",
    "tinypuz.com": "shortener",
}
_FOREIGN = {
    "penpa": "Penpa+",
    "puzz.link": "puzz.link",
    "pzv.jp": "puzz.link",
    "sudokuexchange.com": "Sudoku Exchange",
    "sudoku.coach": "Sudoku Coach",
    "sudokuwiki.org": "SudokuWiki",
    "sudokulab.net": "Sudoku Lab",
    "lisudoku.xyz": "lisudoku",
    "sigh.github.io": "Interactive Sudoku Solver",
    "youtube.com": "YouTube",
    "youtu.be": "YouTube",
}
_SITE_PAGES = frozenset(("", "sudoku", "sudoku.html", "index.html", "webapp", "puzzle", "penpa", "favicon.ico"))
_SITE = re.compile(f"({'|'.join(map(re.escape, _SITES))})(?:(?::443)?(?=[/?])|(?=%(?:25)?2f))")
_CLOSERS = {"(": ")", "[": "]", "'": "'", "`": "`"}
_INVISIBLE = "[\u00ad\u200b-\u200d\u2060\ufeff]"
LINE_BREAK = r"(?<![ \t])[ \t]*+[\r\n][\s>]*+"
WAY_OUT = "give a SudokuPad, f-puzzles or Sudoku Maker link"


class ForeignLinkError(PuzzleError):
    """The link leads to something that no reader opens."""


class Link(NamedTuple):
    """`body` is a SudokuPad id, a bare payload or a shortener's address, still percent-encoded.

    `options` is the query and the fragment. `following` is the text after the link, in which a payload may go on.
    """

    kind: Literal["id", "payload", "shortener"]
    body: str
    options: str = ""
    following: str = ""


def find_links(text: str) -> list[Link]:
    """Each link to a known site that names a puzzle, in order."""
    text = _plain(text)
    # Lower-casing bytes keeps every position, which lower-casing text does not.
    lowered = text.encode("ascii", "replace").lower().decode()
    sites: list[re.Match[str]] = []
    for site in _SITE.finditer(lowered):
        before = lowered[max(site.start() - 2, 0) : site.start()]
        if before == "2f" or not (before[-1:].isalnum() or before[-1:] == "-"):
            sites.append(site)
            check_limit(len(sites), MAX_PAGE_LINKS, "links on its page")
    ends = [site.start() for site in sites[1:]] + [len(text)] if sites else []
    links = (_link_at(text, lowered, site, end) for site, end in zip(sites, ends, strict=True))
    return [link for link in links if link]


def bare_link(text: str) -> Link:
    """An id or a payload without its site, as if it were the path of a SudokuPad link."""
    text = _plain(text).strip("<>`\"' \t\r\n")
    if re.match(r"[a-z]+\{", text):
        return Link("id", text)
    address, following = _cut(text, r"\s")
    return Link("id", *_cut(address, "[?#]"), following)


def percent_decoded(text: str, times: int = 1) -> str:
    """Unlike a form decoder, this leaves `+` alone."""
    if "%" not in text:
        return text
    check_limit(len(text), MAX_LINK_LENGTH, "characters in its link")
    from urllib.parse import unquote

    for _ in range(times):
        text = unquote(text)
    return text


def settings_of(options: str) -> tuple[tuple[str, str], ...]:
    found = re.findall(r"[?&]setting-([\w-]{1,50})=?([\w.-]{0,50})", options) if options else ()
    return tuple(dict(found).items())


def hints_at_no_sudoku(settings: tuple[tuple[str, str], ...]) -> bool:
    """No setting changes the rules, but setters use these two where plain sudoku does not apply."""
    is_on = {name: value.lower() in ("", "1", "t", "true") for name, value in settings}
    return is_on.get("nogrid", False) or not is_on.get("conflictchecker", True)


def pack_member_of(options: str) -> int | None:
    match = re.search(r"#puzzle([0-9]{1,9})", options) if options else None
    return int(match[1]) if match else None


def foreign_link_error(text: str) -> ForeignLinkError | None:
    """The refusal that names the first web address in a text that has no link to a puzzle."""
    pattern = r"https?:/{1,2}([\w.-]{1,200})(\S{0,80})|^\W{0,3}((?:[\w-]{1,60}\.){1,5}[A-Za-z]{2,10})(/\S{0,80})"
    found = [(a or c, b or d) for a, b, c, d in re.findall(pattern, text[:200_000])]
    for host, path in found:
        address = (host + path).lower()
        name = "Penpa+" if "m=solve&p=" in address or "m=edit&p=" in address else None
        if name := name or next((name for sign, name in _FOREIGN.items() if sign in address), None):
            return ForeignLinkError(f"this is a {name} link, which padcheck does not read; {WAY_OUT}")
    if not found:
        return None
    host = found[0][0].lower()
    if "logic-masters" in host:
        return ForeignLinkError("this is the address of a Logic Masters page; save the page and give that file")
    if any(f".{host}".endswith(f".{site}") for site in _SITES):
        return ForeignLinkError(f"this link to {quoted(host)} names no puzzle; copy the whole link again")
    return ForeignLinkError(f"this is a link to {quoted(host)}, which is no site that padcheck reads; {WAY_OUT}")


def _plain(text: str) -> str:
    """Without what chat programs and web pages add to a link."""
    if not text.isascii():
        text = re.sub(_INVISIBLE, "", text)
    return text.replace("&amp;", "&").replace("&amp;", "&").replace("\\/", "/") if "{" not in text[:9] else text


def _cut(text: str, pattern: str) -> tuple[str, str]:
    match = re.search(pattern, text)
    return (text[: match.start()], text[match.start() :]) if match else (text, "")


def _link_at(text: str, lowered: str, site: re.Match[str], end: int) -> Link | None:
    address, following = _cut(text[site.end() : end], r'[\s<>"|]')
    lead = lowered[max(site.start() - 40, 0) : site.start()]
    opener = lead.rstrip("abcdefghijklmnopqrstuvwxyz0123456789.-:/")[-1:]
    if opener in _CLOSERS:
        address = address.partition(_CLOSERS[opener])[0]
    elif opener or following:
        address = address.rstrip(".,;:!?)")
    if address.startswith("%"):
        # The whole link is escaped, as it is inside another site's redirect.
        address = percent_decoded(address.partition("&")[0], 2 if address.startswith("%25") else 1)
    path, options = _cut(address.lstrip("/"), "[?#]")
    match _SITES[site[1]]:
        case "sudokupad":
            body = _parameter(options, "puzzleid") or re.sub("^(?:sudoku|webapp|puzzle|api/puzzle)/+", "", path)
            link = Link("id", "" if body.rstrip("/") in _SITE_PAGES else body)
        case "sudokumaker":
            link = Link("payload", _parameter(options, "puzzle"))
        case "fpuzzles" if not _parameter(options, "load") and (alias := _parameter(options, "id")):
            link = Link("shortener", f"tinyurl.com/{alias}")
        case "fpuzzles":
            link = Link("payload", _parameter(options, "load"))
        case _:
            link = Link("shortener", path and f"{'www.' * lead.endswith('www.')}{site[1]}/{path}")
    return link._replace(options=options, following=following) if link.body else None


def _parameter(options: str, name: str) -> str:
    match = re.search(f"[?&]{name}(?:=|%3[Dd])([^&#]*)", options) if options else None
    return match[1] if match else ""
