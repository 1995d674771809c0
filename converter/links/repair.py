"""Reading an lz-string payload that was damaged on its way. A repair counts only if the result is a puzzle."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Any, NamedTuple

from padcheck.converter import lz
from padcheck.converter.links.address import percent_decoded
from padcheck.converter.links.documents import puzzle_in
from padcheck.schemas.errors import PuzzleError

_MAX_WORK = 3_000_000
"""Characters decoded and parsed before the search gives up."""
_MAX_LENGTH = 500_000
_SUSPECTS = 12
_JOINED = "joined its lines"
_PLUS = "turned spaces back into +"
_LINE_BREAK = r"(?<![ \t])[ \t]*+[\r\n][\s>]*+"


class Repaired(NamedTuple):
    """`options` is the query and the fragment that follow a payload which went on past a space or a line break."""

    document: dict[str, Any]
    repairs: tuple[str, ...]
    options: str


class _Reading(NamedTuple):
    """One way to close up a payload. `gaps` are the places where a line break may have swallowed a +."""

    payload: str
    repairs: tuple[str, ...] = ()
    gaps: tuple[int, ...] = ()
    options: str = ""


def repair(payload: str, following: str) -> Repaired:
    """The puzzle in a payload that does not decode as it is. Raises PuzzleError."""
    readings = list(dict.fromkeys(_readings(payload[:_MAX_LENGTH], following[:_MAX_LENGTH])))
    search = _Search()
    for reading in readings:
        if found := search.attempt(reading, ()):
            return found
    cut_off = search.ran_out_of_input
    if found := search.insert_lost_characters():
        return found
    raise PuzzleError(lz.FAULTS["cut off" if cut_off else "corrupt"])


def restore_slash(payload: str) -> Repaired | None:
    """For a payload that decodes although its padding shows that it is one character short.

    Decoding can fall back into step after a collapsed //, and then gives a puzzle with a few wrong characters.
    """
    search = _Search()
    for slash in reversed(list(re.finditer("/", payload[:_MAX_LENGTH]))):
        if search.exhausted:
            break
        if found := search.attempt(_Reading(payload), ((slash.start(), "/"),)):
            return found
    return None


def _readings(payload: str, following: str) -> Iterator[_Reading]:
    """Decoding stops at the end code, so it does no harm to take in too much of what follows."""
    yield from _closed_up(payload, "")
    more = re.match(r"([\w+/=%\s>-]*)([?&#]\S*)?", following)
    if more and more[1].strip():
        yield from _closed_up(payload + percent_decoded(more[1], 3).replace("-", "/"), more[2] or "")


def _closed_up(text: str, options: str) -> Iterator[_Reading]:
    # An escape may itself have been split by a line break.
    lines = re.split(_LINE_BREAK, text.replace("\u00a0", " "))
    joined = "".join(lines)
    repairs = (_JOINED,) if len(lines) > 1 else ()
    gaps = []
    if "%" in joined:
        joined = percent_decoded(joined, 3)
    else:
        for line in lines[:-1]:
            gaps.append(len(line) + (gaps[-1] if gaps else 0))
    if " " not in joined:
        yield _Reading(joined, repairs, tuple(gaps), options)
        return
    yield _Reading(joined.replace(" ", "+"), (*repairs, _PLUS), tuple(gaps), options)
    yield _Reading("".join(joined.split()), (*repairs, "removed spaces"), (), options)


Insertions = tuple[tuple[int, str], ...]


class _Search:
    """A lost character derails decoding soon after its place. So try those just before, best progress first."""

    def __init__(self) -> None:
        self.ran_out_of_input = False
        self._work = 0
        self._open: list[tuple[int, int, _Reading, Insertions]] = []
        self._places: dict[_Reading, list[tuple[int, str]]] = {}

    @property
    def exhausted(self) -> bool:
        return self._work > _MAX_WORK

    def attempt(self, reading: _Reading, insertions: Insertions) -> Repaired | None:
        payload = reading.payload
        for place, char in reversed(insertions):
            payload = payload[:place] + char + payload[place:]
        text, position, ending = lz.decode(payload)
        self._work += position + len(payload) // 16 + len(text) // 16 + 200
        self.ran_out_of_input |= ending == "cut off"
        if ending == "whole" and text.rstrip().endswith("}"):
            self._work += len(text)
            if document := puzzle_in(text):
                return Repaired(document, _named(reading, insertions, position), reading.options)
        heappush(self._open, (len(insertions) - position, len(insertions), reading, insertions))
        return None

    def insert_lost_characters(self) -> Repaired | None:
        while self._open:
            progress, _, reading, insertions = heappop(self._open)
            for suspect in self._suspects(reading, insertions, -progress):
                if self.exhausted:
                    return None
                if found := self.attempt(reading, (*insertions, suspect)):
                    return found
        return None

    def _suspects(self, reading: _Reading, insertions: Insertions, position: int) -> list[tuple[int, str]]:
        if reading not in self._places:
            slashes = [(match.start(), "/") for match in re.finditer("/+", reading.payload)]
            self._places[reading] = sorted(slashes + [(gap, "+") for gap in reading.gaps])
        places = self._places[reading]
        # A run of three may have collapsed, so one place may take a second character but no third.
        last = insertions[-1] if insertions else (0, "")
        first = (bisect_right if insertions[-2:] == (last, last) else bisect_left)(places, last)
        return places[first : bisect_left(places, (position + 2, ""))][-_SUSPECTS:][::-1]


def _named(reading: _Reading, insertions: Insertions, end: int) -> tuple[str, ...]:
    """The repairs that were needed, leaving out those made to the text after the payload."""
    repairs = list(reading.repairs)
    if reading.gaps and reading.gaps[0] >= end:
        repairs.remove(_JOINED)
    if _PLUS in repairs and "+" not in reading.payload[:end]:
        repairs.remove(_PLUS)
    lost = {"+": _PLUS, "/": "restored a collapsed //"}
    return tuple(dict.fromkeys(repairs + [lost[char] for _, char in insertions]))
