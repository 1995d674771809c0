"""Matches words against the grammar from left to right, following all its wordings at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache, reduce
from itertools import count
from operator import or_

from padcheck.converter.reading.grammar.automaton import (
    AT_VERB,
    BY_CONCEPT,
    CLAUSE,
    FORMULA,
    PHRASE,
    State,
    Symbol,
    openers,
    start_among,
    start_of,
    symbol_for,
    wordings_of,
)
from padcheck.converter.reading.grammar.meanings import applied, fact_of
from padcheck.converter.reading.grammar.notation import Alternative, clause_wordings, formula_words, literal_words
from padcheck.converter.reading.grammar.required_words import Needs
from padcheck.converter.reading.statement import FormulaFirstToken, FormulaToken, Token

Facts = tuple[Token, ...]
_Key = tuple[Symbol, object]
"""All that the grammar sees of a word, with its value."""
_Span = tuple[str, int, int]
"""The place of the verb, or of words passed over."""
Match = tuple[int, Alternative, Facts, tuple[_Span, ...]]
"""Where a wording ends, and what it gives."""

# A formula gives way to an ordinary rule, unless it is tagged `@first`. It does not give way to these.
_REMARKS = frozenset({"repeats", "permission", "named", "definition", "layout", "flavour", "fog", "decoration"})
_END = (symbol_for("", ""), None)
# The needs take longer to work out than one puzzle takes to read without them.
_CLAUSES_BEFORE_NEEDS = 60
_MOST_WAYS = 400
_clauses_met = count()
_EVERY_WORDING = -1


class Matcher:
    """One run of words."""

    def __init__(self, words: Sequence[Token]) -> None:
        self._words = words
        self._keys = _keys_of(words, literal_words())

    def clauses(self, nouns: frozenset[str]) -> list[Match]:
        """Each wording of a clause that fits from the first word, and can be about such marks or none. Best first."""
        found = _clauses(self._keys, nouns)
        sorts = set(map(type, self._words))
        if sorts.isdisjoint((FormulaToken, FormulaFirstToken)):
            return found
        formulas = _formulas(_keys_of(self._words, formula_words()))
        found = formulas + found if FormulaFirstToken in sorts else found + formulas
        return sorted(found, key=lambda match: (match[1].block.predicate in _REMARKS, "first" not in match[1].tags))

    def longest(self, phrase: str, start: int) -> tuple[int, Facts] | None:
        """Where the phrase ends at the furthest, and its facts."""
        matches = self._walker.matches(phrase, start) if openers(phrase) & self._keys[start][0].bits else []
        return (matches[-1][0], self.facts_of(matches[-1])) if matches else None

    def find(self, phrase: str) -> Iterator[tuple[int, Facts]]:
        """Each place where the phrase stands, with its facts."""
        at = 0
        while at < len(self._words):
            found = self.longest(f"({phrase})", at)
            if found:
                yield at, found[1]
            at = found[0] if found else at + 1

    def facts_of(self, match: Match) -> Facts:
        """With the place of the verb among the words, and that of passed-over words in the text."""
        _, _, facts, spans = match
        for kind, first, last in spans:
            if kind == "verb":
                facts += (Token(kind, first),)
            elif spoken := [word for word in self._words[first:last] if word.end]:
                facts += (Token(kind, (spoken[0].start, spoken[-1].end)),)
        return facts

    @cached_property
    def _walker(self) -> _Walker:
        return _Walker(self._keys)


def _keys_of(words: Sequence[Token], literals: frozenset[str]) -> tuple[_Key, ...]:
    return (*[(symbol_for(word[0], word[2] if word[2] in literals else ""), word[1]) for word in words], _END)


@lru_cache(maxsize=1024)
def _formulas(keys: tuple[_Key, ...]) -> list[Match]:
    return _whole(FORMULA, keys, _EVERY_WORDING, tries=_MOST_WAYS)


@lru_cache(maxsize=4096)
def _clauses(keys: tuple[_Key, ...], nouns: frozenset[str]) -> list[Match]:
    """An archive has the same clauses again and again."""
    return _whole(CLAUSE, keys, reduce(or_, map(_about, nouns), _about("-")))


def _whole(phrase: str, keys: tuple[_Key, ...], wanted: int, tries: int = 0) -> list[Match]:
    """The matches from the first word, of the wordings whose ranks have a bit in `wanted`."""
    if next(_clauses_met) <= _CLAUSES_BEFORE_NEEDS:
        return _Walker(keys, tries).matches(phrase, 0, first=start_among(phrase, wanted))
    wanted &= _needs(phrase).met_by({name for word, _ in keys for name in (word.concept, word.entry)})
    return _Walker(keys, tries).matches(phrase, 0, wanted) if wanted else []


@cache
def _needs(phrase: str) -> Needs:
    return Needs(wordings_of(phrase))


@cache
def _about(noun: str) -> int:
    """One bit, by rank, for each wording of a clause that can be about such marks. "-" stands for none."""
    return sum(1 << wording.rank for wording in clause_wordings() if noun in (wording.block.nouns or "-"))


class _Walker:
    """Follows the automaton along some words.

    Of two ways to one state it takes the first. A template may refuse that, so `tries` of them go by their facts.
    """

    def __init__(self, keys: tuple[_Key, ...], tries: int = 0) -> None:
        self._tries = tries
        self._keys = keys
        self._bits = [*[word.bits for word, _ in keys], _END[0].bits]
        self._known: list[dict[str, list[Match]]] = [{} for _ in keys]

    def matches(self, phrase: str, start: int, wanted: int = 0, first: State | None = None) -> list[Match]:
        """`wanted` has a bit for the rank of each wording to follow, or is 0 for all."""
        found: list[Match] = []
        waiting: list[tuple[State, int, Facts, tuple[_Span, ...]]] = []
        seen: set[tuple[State, int, Facts | bool]] = set()
        keys, bits, known = self._keys, self._bits, self._known
        state, at = first or start_of(phrase), start
        facts: Facts = ()
        spans: tuple[_Span, ...] = ()
        while True:
            word, value = keys[at]
            moves, following = state.moves.get(word), bits[at + 1]
            for allowed, kind, atom, onward in state.moves_for(word) if moves is None else moves:
                if not allowed & following or (wanted and not onward.wordings & wanted):
                    continue
                if kind == PHRASE:
                    inside = known[at].get(atom)
                    for end, _, more, inner in self.matches(atom, at) if inside is None else inside:
                        if onward.ahead & bits[end]:
                            waiting.append((onward, end, facts + more, spans + inner))
                elif kind == AT_VERB:
                    waiting.append((onward, at, facts, (*spans, ("verb", at, at))))
                elif kind == BY_CONCEPT and value is not None:
                    waiting.append((onward, at + 1, (*facts, Token(word.concept, value)), spans))
                else:
                    waiting.append((onward, at + 1, facts, spans))
            while waiting:
                state, at, facts, spans = waiting.pop()
                if (place := (state, at, len(seen) < self._tries and facts)) not in seen:
                    seen.add(place)
                    break
            else:
                break
            if state.finished and at > start:
                for wording in state.finished:
                    found.append((at, wording, facts, spans))
        if found and (len(found) > 1 or found[0][1].has_facts):
            found = _best(found, start, is_clause=phrase in (CLAUSE, FORMULA))
        self._known[start][phrase] = found
        return found


def _best(found: list[Match], start: int, *, is_clause: bool) -> list[Match]:
    """A phrase has one match for each end. The longest stands last, so a stack tries it first."""
    best: dict[object, Match] = {}
    for match in sorted(found, key=_rank if is_clause else _end_and_rank):
        end, wording, facts, spans = match
        place = (end, wording) if is_clause else end
        if place in best:
            continue
        if not wording.has_facts:
            best[place] = match
            continue
        facts += tuple(map(fact_of, wording.tags))
        made = (_filled if "$" in wording.meaning else applied)(wording.meaning, facts) if wording.meaning else facts
        if made is not None:
            best[place] = (end, wording, made, (*spans, ("passed", start, end)) if wording.is_passed else spans)
    return list(best.values())


def _filled(meaning: str, facts: Facts) -> Facts | None:
    from padcheck.converter.reading.formulas.templates import filled

    return filled(meaning, facts)


def _rank(match: Match) -> int:
    return match[1].rank


def _end_and_rank(match: Match) -> tuple[int, int]:
    return match[0], match[1].rank
