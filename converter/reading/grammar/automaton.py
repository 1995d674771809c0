"""The grammar as an automaton, whose states are built when a text first reaches them."""

from __future__ import annotations

from functools import cache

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

Spelling = str
"""A word's concept, a space, and its entry in the vocabulary if the grammar names that."""
Move = tuple[int, str, "State"]
_Place = tuple[Alternative, int]


class State:
    """Where each wording stands after the words so far. `finished` are those that may end here."""

    __slots__ = ("_next", "_onward", "dead_ends", "finished", "moves", "wordings")

    def __init__(self, places: tuple[_Place, ...]) -> None:
        self.finished: list[Alternative] = []
        self.moves: dict[Spelling, list[Move]] = {}
        self.dead_ends: set[Spelling] = set()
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

    def moves_for(self, word: Spelling) -> list[Move]:
        """What can come next if this is the next word, in the order in which a stack tries it."""
        moves: list[Move] = []
        parts = word.split(" ", 1)
        for atom in reversed(self._onward):
            if atom == VERB:
                onward = self._after(atom)
                moves += [(AT_VERB, atom, onward)] if onward.finished or onward.moves_for(word) else []
            elif not openers(atom).isdisjoint(parts):
                offered = terminals(atom)
                kind = PHRASE if offered is None else BY_WORD if parts[1] in offered else BY_CONCEPT
                moves.append((kind, atom, self._after(atom)))
        self.moves[word] = moves
        if not moves:
            self.dead_ends.add(word)
        return moves

    def _after(self, atom: str) -> State:
        if atom not in self._next:
            self._next[atom] = _state(tuple(self._onward[atom]))
        return self._next[atom]


_state = cache(State)


@cache
def start_of(phrase: str) -> State:
    wordings = (
        clause_wordings() if phrase == CLAUSE else formula_wordings() if phrase == FORMULA else alternatives(phrase)
    )
    return _state(tuple((wording, 0) for wording in wordings))


def start_among(wanted: int) -> State:
    """Of the clauses whose ranks have a bit here. The phrases of the others need not be compiled."""
    return _state(tuple((wording, 0) for wording in clause_wordings() if wanted >> wording.rank & 1))


@cache
def openers(atom: str) -> frozenset[str]:
    """The concepts and words with which it can start."""
    if offered := terminals(atom):
        return offered
    found: set[str] = set()
    for wording in alternatives(atom):
        for first, optional, _ in wording.steps:
            found.update(() if first == VERB else openers(first))
            if not optional:
                break
    return frozenset(found)
