"""The words without which a wording cannot fit, so that most wordings are never tried."""

from collections.abc import Iterable, Sequence
from functools import cache

from padcheck.converter.reading.grammar.notation import VERB, Alternative, alternatives, terminals

Need = frozenset[str]
"""Concepts and words, of which one must be there."""

# Most clauses have these, so a need that they meet rules out little.
_FREQUENT = frozenset(
    {"DIGIT", "CELL", "IN", "OF", "TO", "THAT", "THEY", "BE", "HAVE", "EACH", "ALL", "AND", "OR", "BY", "WITH", "FOR"}
    | {"LINE", "CAGE", "COLOUR", "NUMBER", "NOT", "SUM", "PLACE", "SHOW", "WHICH"}
)
_MOST_NEEDS = 5
_unfinished: set[str] = set()


class Needs:
    """A table of bits, with a column for each wording of a clause and a row for each of its needs."""

    def __init__(self, wordings: Sequence[Alternative]) -> None:
        self._width = len(wordings)
        self._met_by: dict[str, int] = {}
        self._always = (1 << self._width * _MOST_NEEDS) - 1
        for wording in wordings:
            for row, need in enumerate(sorted(_needs_of(wording), key=_weakness)[:_MOST_NEEDS]):
                bit = 1 << row * self._width + wording.rank
                self._always ^= bit
                for word in need:
                    self._met_by[word] = self._met_by.get(word, 0) | bit

    def met_by(self, words: Iterable[str]) -> int:
        """One bit, by rank, for each wording whose needs these words meet."""
        table = self._always
        for word in self._met_by.keys() & words:
            table |= self._met_by[word]
        met = table
        for row in range(1, _MOST_NEEDS):
            met &= table >> row * self._width
        return met


def _weakness(need: Need) -> tuple[int, int, list[str]]:
    return len(need & _FREQUENT), len(need), sorted(need)


def _needs_of(wording: Alternative) -> set[Need]:
    return {need for step in wording.steps if not step.optional for need in _needs_of_atom(step.atom)}


@cache
def _needs_of_atom(atom: str) -> frozenset[Need]:
    """Those that all its wordings share, and one that takes the rarest of each."""
    if atom == VERB or atom in _unfinished:
        return frozenset()
    if offered := terminals(atom):
        return frozenset([offered])
    _unfinished.add(atom)
    each = [_needs_of(wording) for wording in alternatives(atom)]
    _unfinished.discard(atom)
    shared = set.intersection(*each)
    if all(own := [needs - shared for needs in each]):
        shared.add(frozenset().union(*(min(needs, key=_weakness) for needs in own)))
    return frozenset(shared)
