"""The grammar as an automaton, whose states are built when a text first reaches them."""

from __future__ import annotations

from functools import cache, cached_property, reduce
from itertools import count
from operator import or_

from padcheck.converter.reading.grammar.notation import (
    VERB,
    Alternative,
    alternatives,
    choices,
    clause_wordings,
    formula_wordings,
    terminals,
)

CLAUSE = ""
"""In place of a phrase's name, for a whole clause."""
FORMULA = " "
"""The same, for a clause that makes a formula."""
BY_WORD, BY_CONCEPT, AT_VERB, PHRASE = range(4)

Words = int
"""A set of concepts and words, with one bit for each."""
_ANY_WORD: Words = 1
"""Every word has this bit. It is asked for where a wording may end, since anything can follow that."""
_bits: dict[str, Words] = {}
_unused_bits = count(1)
Move = tuple[Words, int, str, "State"]
"""What the word after this one must be among, the sort of move, its atom, and where it leads."""
_Place = tuple[Alternative, int]


class Symbol:
    """All that the automaton sees of a word: its concept, and its entry in the vocabulary if the grammar names that."""

    __slots__ = ("bits", "concept", "entry")

    def __init__(self, concept: str, entry: str) -> None:
        self.concept, self.entry = concept, entry
        self.bits = _ANY_WORD | _bit(concept) | _bit(entry)


symbol_for = cache(Symbol)


def _bit(name: str) -> Words:
    # With `cache`, two threads could give one name two bits.
    return _bits.get(name) or _bits.setdefault(name, 1 << next(_unused_bits))


class State:
    """Where each wording stands after the words so far. `finished` are those that may end here."""

    def __init__(self, places: tuple[_Place, ...]) -> None:
        self.finished: list[Alternative] = []
        self.moves: dict[Symbol, list[Move]] = {}
        self.wordings = sum({1 << wording.rank for wording, _ in places})
        self._onward: dict[str, dict[_Place, None]] = {}
        self._next: dict[str, State] = {}
        for wording, start in places:
            for at, (atom, optional, repeats) in enumerate(wording.steps[start:], start):
                for option in choices(atom):
                    self._onward.setdefault(option, {})[wording, at + (not repeats)] = None
                if not optional:
                    break
            else:
                self.finished.append(wording)

    @cached_property
    def ahead(self) -> Words:
        """What the next word must be among."""
        each = (self._after(atom).ahead if atom == VERB else openers(atom) for atom in self._onward)
        return reduce(or_, each, _ANY_WORD if self.finished else 0)

    def moves_for(self, word: Symbol) -> list[Move]:
        """What can come next if this is the next word, in the order in which a stack tries it."""
        if word not in self.moves:
            atoms = (atom for atom in reversed(self._onward) if atom == VERB or openers(atom) & word.bits)
            self.moves[word] = [self._move(atom, word) for atom in atoms]
        return self.moves[word]

    def _move(self, atom: str, word: Symbol) -> Move:
        """Most phrases that start with a word fail at the next, so a move looks one word further."""
        onward = self._after(atom)
        if atom == VERB:
            return _ANY_WORD if onward.finished else onward._following(word), AT_VERB, atom, onward
        if offered := terminals(atom):
            return onward.ahead, BY_WORD if word.entry in offered else BY_CONCEPT, atom, onward
        inside = start_of(atom)._following(word)
        return inside & ~_ANY_WORD | (onward.ahead if inside & _ANY_WORD else 0), PHRASE, atom, onward

    def _following(self, word: Symbol) -> Words:
        return reduce(or_, [move[0] for move in self.moves_for(word)], 0)

    def _after(self, atom: str) -> State:
        if atom not in self._next:
            self._next[atom] = _state(tuple(self._onward[atom]))
        return self._next[atom]


_state = cache(State)


def wordings_of(phrase: str) -> list[Alternative]:
    return clause_wordings() if phrase == CLAUSE else formula_wordings() if phrase == FORMULA else alternatives(phrase)


@cache
def start_of(phrase: str) -> State:
    return _state(tuple((wording, 0) for wording in wordings_of(phrase)))


def start_among(phrase: str, wanted: int) -> State:
    """Of the wordings whose ranks have a bit here. The phrases of the others need not be compiled."""
    return _state(tuple((wording, 0) for wording in wordings_of(phrase) if wanted >> wording.rank & 1))


@cache
def openers(atom: str) -> Words:
    """The concepts and words with which it can start."""
    if offered := terminals(atom):
        return sum(map(_bit, offered))
    found = 0
    for wording in alternatives(atom):
        for first, optional, _ in wording.steps:
            found |= 0 if first == VERB else openers(first)
            if not optional:
                break
    return found
