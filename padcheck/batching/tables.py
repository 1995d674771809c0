"""Records from CSV, as spreadsheets save it."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, count, repeat
from typing import NamedTuple

from padcheck.batching.records import FIELDS, Layout, Record, field_flaw, field_name, flawed, record_of, rounded_message
from padcheck.converter.limits import MAX_INPUT_LENGTH
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import listed, quoted

MAX_RECORD_LENGTH = 3 * MAX_INPUT_LENGTH
"""Room for a source, an answer and a solution."""
TOO_LONG = f"the record is longer than {MAX_RECORD_LENGTH:,} characters, which is the limit; shorten it"
_MAX_HEADER_LENGTH = 20_000
_MAX_ROW_LINES = 5_000
_SEPARATORS = ",;\t|"
_DIGIT_FIELDS = ("answer", "solution", "expect")
# A spreadsheet keeps 15 digits of a number.
_ZERO_FILLED = re.compile("[1-9]{15}0+")
_RULE = r"[ |]*+(?::?-{2,}+:?[ |+]*+)+\s*"
"""Below the header of a table in Markdown."""
_WHOLE_NUMBER = re.compile(r"([1-9]\d{2,14})[.,]00?")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def place(self) -> str:
        return f"line {self.number}"


class Header(NamedTuple):
    separator: str
    titles: list[str]
    layout: Layout

    @property
    def names(self) -> list[str]:
        return list(map(field_name, self.titles))

    @property
    def fields(self) -> list[str]:
        return list(filter(None, map(self.layout.field_in, self.titles)))


def is_filler(text: str) -> bool:
    """Nothing but blanks and separators, the end-of-file mark of DOS, or the fence of a Markdown block."""
    text = text.strip().strip(",;\x1a")
    return not text or (text.startswith("```") and len(text) < 20)


def header_in(line: Line, layout: Layout) -> Header | None:
    """The header that the line is, if any. Raises PuzzleError for one that cannot be used."""
    if len(line.text) > _MAX_HEADER_LENGTH:
        return None
    headers = [Header(mark, _cells(line.text, mark), layout) for mark in _SEPARATORS]
    header = max(headers, key=lambda header: len(header.fields))
    known = header.fields
    if "source" not in known and "source" not in layout.fills:
        if "answer" in known or (known and len(header.names) > 1) or header.names in (["link"], ["url"]):
            way_out = "name the links' column with --column source=NAME, or give one puzzle for all with --source"
            raise PuzzleError(f"the header on {line.place} has no column `source`; {way_out}")
        return None
    if {"source", "answer", "expect"}.isdisjoint(known):
        return None
    for name in layout.named:
        if name not in header.names:
            titles = listed([quoted(title.strip(), 30) for title in header.titles[:20] if title.strip()])
            raise PuzzleError(f"the header on {line.place} has no column {quoted(name)}; it has {titles}")
    if twice := [f"`{name}`" for name in FIELDS if known.count(name) > 1]:
        raise PuzzleError(f"the header on {line.place} has {listed(twice)} twice; rename one of the columns")
    return header


def table_records(header: Header, lines: Iterator[Line]) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD_LENGTH + 1))
    names, keys = header.names, distinct(header.titles)
    for line, cells in _rows(lines, header.separator):
        if len(line.text) > MAX_RECORD_LENGTH:
            yield flawed(line.place, TOO_LONG)
        elif cells is None:
            yield flawed(line.place, "a quote is never closed; close it, and double each quote inside a cell")
        elif not (is_filler("".join(cells)) or re.fullmatch(_RULE, line.text) or list(map(field_name, cells)) == names):
            yield _record(header, keys, cells, line.place)


def distinct(titles: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The titles of columns, with a number after each that would otherwise be there twice."""
    used, result = set(taken), []
    for title in map(str.strip, titles):
        options = chain([title], (f"{title} ({number})" for number in count(2)))
        result.append(next(it for it in options if not it or field_name(it) not in used))
        used.add(field_name(result[-1]))
    return result


def _record(header: Header, keys: list[str], cells: list[str], place: str) -> Record:
    row = {key: cell.strip() or None for key, cell in zip(keys, chain(cells, repeat("")), strict=False)}
    digits = {key: cell for key, cell in row.items() if cell and header.layout.field_in(key) in _DIGIT_FIELDS}
    record = record_of(row | {key: _digits(cell) for key, cell in digits.items()}, place, header.layout)
    if any(cell.strip() for cell in cells[len(keys) :]):
        cause = f"the row has more cells than the header; put quotes round each cell that holds {header.separator!r}"
        return record._replace(flaw=flawed(place, cause).flaw)
    for key, cell in digits.items():
        if _ZERO_FILLED.fullmatch(cell):
            name = header.layout.field_in(key)
            return record._replace(flaw=field_flaw(place, name, f"{rounded_message(cell)}, with dots for any blanks"))
    return record


def _digits(cell: str) -> str:
    """A column of numbers may be saved as 123.0, and people keep that from happening with '0123 or ="0123"."""
    if number := _WHOLE_NUMBER.fullmatch(cell):
        return number[1]
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell.removeprefix("'")


def _cells(text: str, separator: str) -> list[str]:
    return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])


def _rows(lines: Iterator[Line], separator: str) -> Iterator[tuple[Line, list[str] | None]]:
    """Each row's first line and cells. A stray quote spoils one line only: those that it swallowed are read again."""
    again: deque[Line] = deque()
    taken: list[Line] = []

    def texts() -> Iterator[str]:
        length = 0
        while length <= MAX_RECORD_LENGTH and len(taken) < _MAX_ROW_LINES:
            line = again.popleft() if again else next(lines, None)
            if line is None:
                return
            taken.append(line)
            length += len(line.text)
            yield line.text

    while True:
        taken.clear()
        cells: list[str] | None
        try:
            cells = next(csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True))
        except StopIteration:
            return
        except csv.Error:
            again.extendleft(reversed(taken[1:]))
            # Text after a closing quote, such as a space, does no harm.
            cells = None if taken[0].text.count('"') % 2 else _cells(taken[0].text, separator)
        yield taken[0], cells
