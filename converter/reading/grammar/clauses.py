"""One sentence as a row of clauses, and what each takes over from the one before."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from padcheck.converter.reading.grammar.matching import Matcher
from padcheck.converter.reading.grammar.passed_over import may_restate
from padcheck.converter.reading.grammar.subjects import Topic, nouns_among, statement_of, topic_of
from padcheck.converter.reading.statement import Statement, Token

_UNSPOKEN = frozenset({"COMMA", "OPEN", "CLOSE"})
_JOINTS = frozenset({"AND", "BUT", "IE", "BREAK", "COLON", "THEN", "PLUS"})
_OPEN_A_CLAUSE = _JOINTS | {"WHICH", "WITHOUT", "WITH"}
# Words that can open a clause which has left its subject out.
_VERBS = frozenset(
    {"BE", "HAVE", "NOT", "MAY", "NEEDNOT", "SUM", "PRODUCT", "DIFFER", "SHOW", "INCREASE", "DECREASE", "ALTERNATE"}
    | {"READ", "PLACE", "JOIN", "POINT", "OVERLAP", "VISIT", "SHARE", "STEP", "WITHOUT", "WITH", "ONLY", "EQUAL"}
    | {"EACH", "ALL", "DEDUCED", "TO", "EITHER", "REPEAT"}
)
_RELATIONS = frozenset({"BE", "HAVE", "SUM", "PRODUCT", "DIFFER"})
# These are about some of a mark's digits, so "they" in the next clause is not simply the mark.
_OF_SOME = frozenset({"neighbours", "apart", "classes", "zipper", "mirrored_pairs", "line_ends", "segments"})
_OF_ANY = frozenset({"distinct", "repeats", "permission", "not_all", "definition", "layout", "named", "region_sum"})
_ALSO_JOIN = {("that", "is"), ("this", "mean"), ("that", "mean"), ("in", "which"), ("on", "which"), ("along", "which")}
_LONGEST_CLAUSE = 70
_THEY, _THEIR, _HAVE, _BE = Token("THEY"), Token("THAT"), Token("HAVE"), Token("BE")


class Before(NamedTuple):
    """The clause before: its predicate, the marks that it was about, and the words of its subject and verb."""

    predicate: str = ""
    subjects: Topic = ()
    words: tuple[Token, ...] = ()
    verb: tuple[Token, ...] = ()


class _Rest(NamedTuple):
    """A way to read the rest of a sentence, and how many letters it passes over."""

    cost: int
    statements: tuple[Statement, ...]


class Clauses:
    """Reads a sentence with as little passed over as can be, and then in the longest clauses."""

    def __init__(self, words: Sequence[Token]) -> None:
        self.words: list[Token] = []
        self.reached = 0
        """How many of the words make whole clauses."""
        self._bracketed: dict[int, int] = {}
        self._cuts: set[int] = set()
        opened = []
        for word in words:
            at = len(self.words)
            if word.word == "which" and at and self.words[-1].concept == "IN":
                self._cuts.add(at - 1)
            if word.concept in _UNSPOKEN or word.concept in _OPEN_A_CLAUSE or word.word == "that":
                self._cuts.add(at)
            if word.concept == "OPEN":
                opened.append(at)
            elif word.concept == "CLOSE" and opened:
                self._bracketed[opened.pop()] = at
            if word.concept not in _UNSPOKEN:
                self.words.append(word)
        self._cuts.add(len(self.words))
        self._known: dict[tuple[int, Before], _Rest | None] = {}

    def read(self, before: Before) -> list[Statement] | None:
        rest = self._from(0, before)
        return None if rest is None else list(rest.statements)

    def pieces(self, before: Before) -> Iterator[Statement]:
        """The clauses that can be read, where others cannot."""
        start = 0
        for cut in sorted(self._cuts | {0}):
            if cut >= start and (found := list(self._clauses(cut, before))):
                start, statement, before = max(found, key=lambda clause: clause[0])
                yield statement

    def _is_over(self, start: int) -> bool:
        return all(word.concept in _JOINTS for word in self.words[start:])

    def _from(self, start: int, before: Before) -> _Rest | None:
        if self._is_over(start):
            return _Rest(0, ())
        if (start, before) not in self._known:
            best = None
            for end, statement, after in self._clauses(start, before):
                cost = sum(stop - begin for begin, stop in statement.values("passed"))
                if (best is None or cost < best.cost) and (rest := self._from(end, after)):
                    if best is None or cost + rest.cost < best.cost:
                        best = _Rest(cost + rest.cost, (statement, *rest.statements))
                    if not best.cost:
                        break
            self._known[start, before] = best
        return self._known[start, before]

    def _clauses(self, start: int, before: Before) -> Iterator[tuple[int, Statement, Before]]:
        """Each clause that can start here, with its end."""
        first = start
        while first < len(self.words) and self.words[first].concept in _JOINTS:
            first += 1
        for subject, at, only in self._openings(start, first, before):
            words = (*subject, *self.words[at : at + _LONGEST_CLAUSE])
            matcher, found = Matcher(words), {}
            for match in matcher.clauses(nouns_among(words, before.subjects)):
                end, block = at + match[0] - len(subject), match[1].block
                if end > max(at, self.reached):
                    self.reached = end
                if end <= at or end not in self._cuts or end in found:
                    continue
                if only is not None and block.predicate not in only:
                    continue
                if block.predicate == "formula" and subject[-1:] == (_HAVE,):
                    # Nearly any words make a formula, once a verb is lent to them.
                    continue
                made = matcher.facts_of(match)
                if statement := statement_of(block, made, before.subjects):
                    verb = next((fact.value for fact in made if fact.concept == "verb"), 0)
                    about = topic_of(statement) or before.subjects
                    found[end] = (end, statement, Before(statement.predicate, about, words[:verb], words[verb:][:1]))
            yield from (found[end] for end in sorted(found, reverse=True))
        yield from self._passed_clauses(start, first, before)

    def _openings(
        self, start: int, first: int, before: Before
    ) -> Iterator[tuple[tuple[Token, ...], int, frozenset[str] | None]]:
        """A subject to put in front of the words from some place on, and the only predicates that it allows."""
        if first == len(self.words):
            return
        opener = self.words[first]
        of_any = _OF_ANY if before.predicate in _OF_SOME else None
        following = self.words[first + 1].word if first + 1 < len(self.words) else ""
        if before.predicate and (opener.word, following) in _ALSO_JOIN:
            yield from self._openings(start, first + 2, before)
        if opener.word == "whose":
            yield (_THEIR,), first + 1, None
        elif opener.concept == "WHICH" or opener.word == "that":
            # "Which" is the last thing named, and that may be a part of the marks: "its circles, which ..."
            last = self.words[start - 1].concept if start else ""
            nouns = {"NAME", "DIGIT", "SET", *(subject.noun for subject in before.subjects)}
            only = of_any if last in nouns else _OF_ANY - {"distinct", "named"} | {"cage_total"}
            yield (_THEY,), first + 1, only
            yield (), first + 1, None if last in nouns or opener.word == "where" else only
        # "Sum to 5, sum to 7 or ..." is a choice, and no row of clauses.
        is_listed = 0 < start == first and start not in self._bracketed
        if is_listed and opener.concept in _RELATIONS and any(word.concept == "OR" for word in self.words[first:]):
            return
        if before.predicate == "permission" and start in self._bracketed and opener.concept in _RELATIONS:
            # In "need not be consecutive (differ by 1)", the bracket is under the "need not" too.
            return
        if opener.concept in _VERBS and ("NOT", "BOTH") in pairwise(word.concept for word in self.words[:start]):
            # "Cannot both repeat and sum to 10" denies the two together.
            return
        if before.words and opener.concept == "THEY":
            yield before.words, first + 1, None
        elif before.words and (opener.concept in _VERBS or (opener.concept == "IF" and first in self._bracketed)):
            yield before.words, first, None
        if before.verb and opener.concept in ("BY", "TO"):
            # "... differ by 5 on a green line, and by 4 on an orange one"
            yield (*before.words, *before.verb), first, frozenset({before.predicate})
        if before.predicate and start in self._bracketed:
            yield (_THEY, _BE), first, frozenset({"named"})
        if before.predicate == "repeats" and opener.word == "not":
            yield (_THEY, opener, Token("REPEAT")), first + 1, frozenset({"distinct"})
        yield (), first, of_any if opener.concept == "THEY" else None
        if before.subjects or before.predicate:
            if opener.concept in _VERBS:
                yield (_THEY,), first, of_any
            is_after_name = before.predicate in ("", "named")
            leaves_verb_out = not is_listed and self.words[start].concept != "AND" and (start or first or is_after_name)
            if opener.concept not in ("THEY", "BE", "HAVE", "NOT", "MAY") and leaves_verb_out:
                # After a heading, a colon or a bracket, the verb may be left out too: "Renban: consecutive digits".
                yield (*(before.words or [_THEY]), _HAVE), first, None if before.words else of_any

    def _passed_clauses(self, start: int, first: int, before: Before) -> Iterator[tuple[int, Statement, Before]]:
        """What follows "i.e." may be the same rule in words that the grammar lacks."""
        if before.predicate and any(word.concept == "IE" for word in self.words[start:first]):
            ends = (at for at in range(first, len(self.words)) if self.words[at].concept == "BREAK")
            end = min([next(ends, len(self.words)), *(end for at, end in self._bracketed.items() if at <= first < end)])
            if may_restate(self.words[start:end], before.predicate, self.words[:start]):
                span = (self.words[start].start, self.words[end - 1].end)
                yield end, Statement("definition", (), (Token("passed", span),)), before
