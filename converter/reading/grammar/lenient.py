"""A second reading of the few sentences that keep a text from being understood. All that it skips is listed."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from padcheck.converter.reading.grammar.clauses import Before, Clauses
from padcheck.converter.reading.grammar.key_words import rule_by_key_words
from padcheck.converter.reading.grammar.matching import Matcher
from padcheck.converter.reading.grammar.passed_over import span_of
from padcheck.converter.reading.grammar.remarks import is_conclusion, remark_in
from padcheck.converter.reading.statement import Statement, Subject, Token

# A remark describes. With one of these, a clause asks for something.
_DEMAND = re.compile(r"\b(must|should|shall|ha(s|ve) to|needs? to)\b", re.IGNORECASE)
_OPENERS = frozenset({"AND", "BUT", "BREAK", "IE", "COLON"})
_SHORTEST = 3
_MOST_ENDS = 8


class LenientClauses(Clauses):
    """Also takes a usual rule or a remark in any wording. `rules` are the words of the sentences that were read."""

    def __init__(self, words: Sequence[Token], text: str, rules: Sequence[Token]) -> None:
        super().__init__(words)
        self._text = text
        self._rules = rules

    def _passed_clauses(self, start: int, first: int, before: Before) -> Iterator[tuple[int, Statement, Before]]:
        yield from super()._passed_clauses(start, first, before)
        ends = sorted(
            (cut for cut in self._cuts if cut > first and self.words[cut - 1].concept != "BREAK"), reverse=True
        )
        for end in ends[:_MOST_ENDS]:
            if statement := self._usual_rule(start, first, end, before):
                yield end, statement, Before(statement.predicate, statement.subjects or before.subjects)
            elif statement := self._remark(start, first, end, before):
                yield end, statement, before

    def _usual_rule(self, start: int, first: int, end: int, before: Before) -> Statement | None:
        """What goes on from a "may", or says more of the same, is no rule of its own."""
        if ("NOT", "BOTH") in pairwise(word.concept for word in self.words[:first]):
            return None
        statement = rule_by_key_words(self.words[first:end], before.subjects) if end - first >= _SHORTEST else None
        if (
            statement
            and start
            and statement.has("inherited")
            and before.predicate in ("permission", statement.predicate)
        ):
            return None
        return statement

    def _remark(self, start: int, first: int, end: int, before: Before) -> Statement | None:
        opener, is_last = self.words[start], self._is_over(end)
        if start and opener.concept not in _OPENERS and start not in self._bracketed:
            return None
        if not is_last and self.words[end].concept not in ("BUT", "BREAK") and self._bracketed.get(start) != end:
            return None
        words = self.words[start if opener.concept == "IE" else first : end]
        words += [word for word in self.words[end : end + 1] if word.word == "!"]
        asks = _DEMAND.search(self._text, self.words[start - 1].end if start else 0, words[-1].end) is not None
        after_name = before.predicate in ("named", "sudoku")
        follows = opener.concept == "EXAMPLE" or (is_conclusion(self.words) and not after_name)
        is_aside = not start and is_last and bool(before.predicate) and (follows or self._bracketed.get(0) == end)
        rules = [*self._rules, *self.words[:start]]
        predicate = remark_in(words, rules, asks=asks, after_name=after_name, is_aside=is_aside)
        is_part_of_a_rule = (start or not is_last) and words[0].concept not in ("GREETING", "PERSON")
        return (
            _statement(predicate, words, before)
            if predicate and not (predicate == "flavour" and is_part_of_a_rule)
            else None
        )


def _statement(predicate: str, words: Sequence[Token], before: Before) -> Statement:
    """A note on marks needs them in the picture, and a leave to repeat is held against their rules."""
    facts = [Token("passed", span_of(words)), Token("lenient", True), Token("remark", True)]
    if predicate not in ("layout", "repeats"):
        return Statement(predicate, (), tuple(facts))
    named = (fact for _, found in Matcher(words).find("marks") for fact in found if fact.concept == "SUBJECT")
    subjects = tuple(each for fact in named for each in fact.value) or before.subjects
    if predicate == "layout":
        subjects = tuple(Subject(each.noun) for each in subjects if not each.places)[:1]
        facts += [Token("crossing", True) for word in words if word.concept in ("OVERLAP", "VISIT")]
    return Statement(predicate, subjects, tuple(facts))
