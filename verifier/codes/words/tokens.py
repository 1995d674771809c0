"""The tokens of an instruction, and the means of matching runs of them."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from padcheck.verifier.codes.plan import Setting

CLAUSE_ENDS = "STOP|COMMA|OPEN|CLOSE|DASH|COLON"


class Token(NamedTuple):
    """A word or phrase by its part in the grammar, and where in the instruction it stands.

    A number `is_loose` where the words before it do not plainly continue a list, as in "followed by a 5".
    A noun `is_definite` where it names one thing, as in "the cage".
    """

    kind: str
    value: Any = None
    start: int = 0
    end: int = 0
    is_plural: bool = False
    is_loose: bool = False
    is_definite: bool = False


class Unclear(Exception):
    """These tokens have no certain meaning. `why` follows their quoted words in the message."""

    def __init__(self, tokens: Sequence[Token], why: str = "is not understood") -> None:
        self.start = min((token.start for token in tokens), default=0)
        self.end = max((token.end for token in tokens), default=0)
        self.why = why


class Cursor:
    """A place among tokens. A pattern is kinds with spaces between, as in "FROM? SIDE TO|DASH SIDE IN*"."""

    def __init__(self, tokens: Sequence[Token], setting: Setting) -> None:
        self.tokens = tokens
        self.setting = setting
        self.place = 0
        self.done: list[Token] = []

    def take(self, pattern: str) -> list[Token] | None:
        """Moves past the tokens that match, greedily, and gives them; or stays and gives None."""
        place = self.place
        for kinds, least, most in _steps(pattern):
            count = 0
            while count < most and place < len(self.tokens) and self.tokens[place].kind in kinds:
                count, place = count + 1, place + 1
            if count < least:
                return None
        found, self.place = list(self.tokens[self.place : place]), place
        return found

    def sees(self, pattern: str) -> bool:
        place = self.place
        found = self.take(pattern)
        self.place = place
        return found is not None

    def follows(self, kinds: str) -> bool:
        """Whether the token before the phrase now being read is of one of the kinds."""
        return bool(self.done) and self.done[-1].kind in kinds.split("|")

    def at_break(self) -> bool:
        return self.place == len(self.tokens) or self.sees("COMMA|STOP|CLOSE|OPEN|THEN|AND")

    def ends_clause(self) -> bool:
        return self.place == len(self.tokens) or self.sees(CLAUSE_ENDS)


Found = tuple[str, Any] | None
"""The kind and value of the token that a rule makes of a phrase."""
Rule = Callable[[Cursor], Found]


def rewrite(tokens: Sequence[Token], setting: Setting, *rules: Rule) -> list[Token]:
    """The tokens, with each phrase that a rule reads made into one token. The first rule that fits wins."""
    cursor = Cursor(tokens, setting)
    while (start := cursor.place) < len(tokens):
        for rule in rules:
            if found := rule(cursor):
                if found[0] != "NOISE":
                    cursor.done.append(Token(*found, tokens[start].start, tokens[cursor.place - 1].end))
                break
            cursor.place = start
        else:
            cursor.done.append(tokens[start])
            cursor.place += 1
    return cursor.done


def values(tokens: Sequence[Token], kinds: str) -> list[Any]:
    wanted = kinds.split("|")
    return [token.value for token in tokens if token.kind in wanted]


@cache
def _steps(pattern: str) -> list[tuple[frozenset[str], int, int]]:
    counts = {"?": (0, 1), "*": (0, 12), "+": (1, 12)}
    return [(frozenset(step.rstrip("?*+").split("|")), *counts.get(step[-1], (1, 1))) for step in pattern.split()]
