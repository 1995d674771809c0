"""Reading an lz-string payload that was damaged on its way. A repair counts only if the result is a puzzle."""

import re
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from padcheck.converter.link import lz
from padcheck.converter.link.address import LINE_BREAK, percent_decoded
from padcheck.converter.link.documents import Inline, puzzle_in
from padcheck.schemas.errors import PuzzleError

_MAX_WORK = 5_000_000
"""Characters decoded and parsed before the search gives up."""
_MAX_LENGTH = 200_000
"""Of a payload that is still worth repairing."""
_SUSPECTS = 16
_INSERTION_COST = 60
"""Characters of progress that an insertion must bring, since rubbish also decodes for a while."""
_RUN_ON = 300
"""For how many characters rubbish may go on decoding."""
_JOINED = "joined its lines"
_PLUS = "turned spaces back into +"

Insertions = tuple[tuple[int, str], ...]
"""Characters put back, each with its place in the damaged payload."""


class _Reading(NamedTuple):
    """One way to close up a payload. `gaps` are the places where a line break may have swallowed a +."""

    payload: str
    repairs: tuple[str, ...] = ()
    gaps: tuple[int, ...] = ()
    options: str = ""


def repair(payload: str, following: str) -> Inline:
    """The puzzle in a payload that does not decode as it is. Raises PuzzleError."""
    if len(payload) > _MAX_LENGTH:
        raise PuzzleError("the link is cut off or damaged, and too long to repair; copy the whole link again")
    readings = list(dict.fromkeys(_readings(payload, following[:_MAX_LENGTH])))
    search = _Search()
    for reading in readings:
        if found := search.best_of([(reading, ())]):
            return found
    cut_off = search.ran_out_of_input
    if found := search.insert_lost_characters():
        return found
    raise PuzzleError(lz.FAULTS["cut off" if cut_off else "corrupt"])


def restore_slash(payload: str) -> Inline | None:
    """For a payload that decodes although its padding shows that it is one character short.

    Decoding can fall back into step after a collapsed //, and then gives a puzzle with a few wrong characters.
    """
    reading = _Reading(payload)
    return _Search().best_of((reading, ((slash.start(), "/"),)) for slash in re.finditer("/+", payload))


def _readings(payload: str, following: str) -> Iterator[_Reading]:
    """Decoding stops at the end code, so it does no harm to take in too much of what follows."""
    yield from _closed_up(payload, "")
    more = re.match(r"([\w+/=%\s>-]*)([?&#]\S*)?", following)
    if more and more[1].strip():
        yield from _closed_up(payload + percent_decoded(more[1], 3).replace("-", "/"), more[2] or "")


def _closed_up(text: str, options: str) -> Iterator[_Reading]:
    # An escape may itself have been split by a line break.
    lines = re.split(LINE_BREAK, text.replace("\u00a0", " "))
    joined = "".join(lines)
    repairs = (_JOINED,) if len(lines) > 1 else ()
    gaps: list[int] = []
    if "%" in joined:
        joined = percent_decoded(joined, 3)
    else:
        gaps += accumulate(map(len, lines[:-1]))
    if " " not in joined:
        yield _Reading(joined, repairs, tuple(gaps), options)
        return
    yield _Reading(joined.replace(" ", "+"), (*repairs, _PLUS), tuple(gaps), options)
    yield _Reading("".join(joined.split()), (*repairs, "removed spaces"), (), options)
    if repairs:
        # A space beside a line break is mostly indentation, but may have been a + too.
        yield _Reading(re.sub("[\r\n]", "", text).replace(" ", "+"), (*repairs, _PLUS), (), options)


class _Search:
    """A lost character derails decoding soon after its place. So try the places just before, best progress first.

    A character put back a little off its place also brings decoding into step, but leaves some rubbish in the text.
    Rubbish compresses badly, so among equals the text that compresses best wins.
    """

    def __init__(self) -> None:
        self._reach = dict.fromkeys(("whole", "cut off", "corrupt"), -_RUN_ON - 1)
        self._work = 0
        self._open: list[tuple[int, int, int, _Reading, Insertions]] = []
        self._places: dict[_Reading, list[tuple[int, str]]] = {}

    @property
    def ran_out_of_input(self) -> bool:
        """Whether an attempt met the end of its payload, and none got much further on what follows."""
        return self._reach["cut off"] + _RUN_ON >= max(self._reach.values())

    def best_of(self, attempts: Iterable[tuple[_Reading, Insertions]]) -> Inline | None:
        found = [result for attempt in attempts if self._work <= _MAX_WORK and (result := self._attempt(*attempt))]
        return min(found, key=itemgetter(0))[1] if found else None

    def insert_lost_characters(self) -> Inline | None:
        while self._open and self._work <= _MAX_WORK:
            *_, position, reading, insertions = heappop(self._open)
            suspects = self._suspects(reading, insertions, position)
            if found := self.best_of((reading, (*insertions, suspect)) for suspect in suspects):
                return found
        return None

    def _attempt(self, reading: _Reading, insertions: Insertions) -> tuple[int, Inline] | None:
        payload = reading.payload
        for place, char in reversed(insertions):
            payload = payload[:place] + char + payload[place:]
        text, position, ending = lz.decode(payload)
        self._work += position + len(payload) // 16 + len(text) // 8 + 200
        self._reach[ending] = max(self._reach[ending], position)
        disorder = len(zlib.compress(text.encode(errors="replace")))
        if ending == "whole" and text.rstrip().endswith("}"):
            self._work += 2 * len(text)
            document = puzzle_in(text)
            repairs = _named(reading, insertions, position)
            return (disorder, Inline(document, repairs, reading.options)) if document else None
        heappush(self._open, (_INSERTION_COST * len(insertions) - position, disorder, position, reading, insertions))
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
