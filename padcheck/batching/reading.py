"""The records of a batch file: JSON Lines, a table, or one link a line. The file is never held whole."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from padcheck.batching.records import PLAIN, Layout, Record, flawed, record_of
from padcheck.batching.tables import MAX_RECORD_LENGTH, TOO_LONG, Line, header_in, is_filler, table_records
from padcheck.converter.text_encoding import evident_encoding
from padcheck.schemas.errors import PuzzleError, SystemFault
from padcheck.schemas.messages.text import listed, printable, quoted

_MAX_TITLE_LINES = 50
_PACKED = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")
_UNDECODED = re.compile("[\udc80-\udcff]")
_LONE_LINK = re.compile(r"[^\s,;]{100,}")
_GRID_IN_A_CELL = re.compile(r"""[,;\t] ?["']?(?:[\d./]{16}|\d[.,]\d+E\+\d)""")


def file_records(path: str, layout: Layout = PLAIN) -> Iterator[Record]:
    try:
        with open(path, "rb") as file:
            yield from stream_records(file, layout)
    except OSError as error:
        raise SystemFault(f"cannot read {printable(path)}: {error.strerror}") from None


def stream_records(stream: io.BufferedReader, layout: Layout = PLAIN) -> Iterator[Record]:
    head = stream.peek()
    if head.startswith(_PACKED):
        raise PuzzleError("the batch is a workbook or a compressed file; save it as CSV, or unpack it")
    encoding = evident_encoding(head)
    with io.TextIOWrapper(stream, encoding or "utf-8", "replace" if encoding else "surrogateescape") as text:
        yield from text_records(text, layout)


def text_records(text: io.TextIOBase, layout: Layout = PLAIN) -> Iterator[Record]:
    """The form is told from the first lines: a header makes it a table, and what stands above that is a title."""
    lines = _lines(text)
    opening: list[Line] = []
    refusal: PuzzleError | None = None
    for line in lines:
        start = line.text.strip()
        if is_filler(start):
            continue
        if start.startswith("{") and start != "{" and not refusal:
            yield from (_json_record(it, layout) for it in _filled(chain(opening, [line], lines)))
            return
        try:
            header = header_in(line, layout)
        except PuzzleError as error:
            # A note such as "Source,Club" may stand above the real header.
            header, refusal = None, refusal or error
        if header:
            yield from table_records(header, lines)
            return
        if not opening and (start in ("{", "[") or start.startswith(("[{", '["'))):
            raise PuzzleError("the batch is one JSON document; write each record on a line of its own (JSON Lines)")
        opening.append(line)
        if len(opening) > _MAX_TITLE_LINES or _LONE_LINK.fullmatch(start):
            break
    if refusal:
        raise refusal
    if opening and ("source" in layout.fills or layout.fields or layout.score_by):
        wanted = listed(map(quoted, layout.fields or ("expect", "answer", "source")), "or")
        way_out = "say which column holds what, as in --column expect=Code or --column answer=Grid"
        raise PuzzleError(f"the batch has no header with a column {wanted}; {way_out}")
    yield from (_link_record(line, layout) for line in _filled(chain(opening, lines)))


def _lines(file: io.TextIOBase) -> Iterator[Line]:
    """An overlong line is cut just past the limit."""
    number = 0
    while text := file.readline(MAX_RECORD_LENGTH + 1):
        number += 1
        rest = text
        while len(rest) > MAX_RECORD_LENGTH and not rest.endswith("\n"):
            rest = file.readline(MAX_RECORD_LENGTH + 1)
        if not text.isascii():
            if _UNDECODED.search(text):
                # It is not UTF-8, so it is what Excel saves on Windows.
                text = text.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
            # Files that were joined keep their byte order marks.
            text = text.removeprefix("\ufeff")
        yield Line(number, text)


def _filled(lines: Iterable[Line]) -> Iterator[Line]:
    return (line for line in lines if not (is_filler(line.text) or line.text.lstrip().startswith(("#", "// "))))


def _json_record(line: Line, layout: Layout) -> Record:
    if len(line.text) > MAX_RECORD_LENGTH:
        return flawed(line.place, TOO_LONG)
    try:
        item: Any = json.loads(line.text.strip().removesuffix(","), strict=False)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        return flawed(line.place, f"this is not JSON ({cause}); write each record as one object on one line")
    except (ValueError, RecursionError):
        return flawed(line.place, "a number is too long or a list too deep; give each field as text")
    return record_of(item, line.place, layout)


def _link_record(line: Line, layout: Layout) -> Record:
    if len(line.text) > MAX_RECORD_LENGTH:
        return flawed(line.place, TOO_LONG)
    # A spreadsheet pads a single column with separators, and may quote it.
    link = line.text.strip().strip(",;")
    if link.startswith('"') and link.endswith('"'):
        link = link[1:-1].replace('""', '"')
    if "{" not in link and _GRID_IN_A_CELL.search(link):
        return flawed(line.place, "this is a row of a table with no header; add one, such as `source,answer`")
    return record_of(link, line.place, layout)
