"""One sentence cut into clauses, and what each clause takes over from the one before."""

from collections.abc import Iterator
from functools import cache

from padcheck.converter.recognize.grammar.asides import restatement_end
from padcheck.converter.recognize.grammar.clauses import statement_of
from padcheck.converter.recognize.grammar.meanings import with_amount
from padcheck.converter.recognize.grammar.names import NOUNS
from padcheck.converter.recognize.statement import Statement, Subject, Token

Context = tuple[Subject, ...]

JOINTS = frozenset({"AND", "BUT", "WHICH", "IE", "COMMA", "BREAK", "COLON", "OPEN", "CLOSE", "NORIN"})
_MOST_JOINTS_IN_CLAUSE = 16
_REMARKS = ("definition", "layout")
_PARTS = ("CIRCLE", "PILL", "DIAMOND", "END", "TIP", "BULB")
# These say which cells a clause is about, and hold on for a clause that has only a verb of its own.
_SCOPES = frozenset({"RUN", "ADJACENT", "ORTHOGONAL", "MOVE", "UNJOINED"})
_OPENERS = frozenset({"DIGIT", "CELL", "EACH", "ALL", "NORMAL", "SUDOKU", "IN", "THERE", "NOTALL", "PLACE"})
_UNSCOPED = frozenset({"distinct", "repeats", "permission", "not_all", *_REMARKS})


def clauses_of(tokens: list[Token], context: Context) -> list[Statement] | None:
    """The sentence cut as finely as leaves every piece a statement, so that no clause borrows words from the next."""
    cuts = [at for at, token in enumerate(tokens) if at and (token.concept in JOINTS or token.word == "without")]
    cuts.append(len(tokens))

    @cache
    def read_from(start: int, about: Context, lent: tuple[Token, ...]) -> list[Statement] | None:
        if all(token.concept in JOINTS for token in tokens[start:]):
            return []
        for end, statement in _clauses_from(tokens, start, cuts, about, lent):
            next_about = () if _moves_on(statement, tokens[end:]) else statement.subjects or about
            for resumed in (end, restatement_end(tokens, end, statement)):
                if (rest := read_from(resumed, next_about, _lent_by(statement))) is not None:
                    return [statement, *rest]
        return None

    return read_from(0, context, ())


def _lent_by(statement: Statement) -> tuple[Token, ...]:
    verbs = () if statement.has("NOT") else ("difference", "measure")
    return tuple(token for token in statement.tokens if token.concept in _SCOPES or token.word in verbs)


def _clauses_from(
    tokens: list[Token], start: int, cuts: list[int], about: Context, lent: tuple[Token, ...]
) -> Iterator[tuple[int, Statement]]:
    """Each statement that can start here, with its end. A mere remark comes last: it may be the start of a rule."""
    remarks = []
    for end in [cut for cut in cuts if cut > start][:_MOST_JOINTS_IN_CLAUSE]:
        piece = tokens[start:end]
        statement = _clause(piece, about, lent) or _gapped(piece, lent)
        if statement and statement.predicate not in _REMARKS:
            yield end, statement
        elif statement and (end == len(tokens) or _opening(piece) not in ("IN", "FOR", "IF", "WITH")):
            remarks.append((end, statement))
    # Straight after a bracket, the clause that it broke off goes on.
    if tokens[start].concept != "CLOSE" or tokens[start + 1].concept in JOINTS:
        yield from remarks


def _clause(tokens: list[Token], about: Context, lent: tuple[Token, ...]) -> Statement | None:
    """In "neighbours on a line differ in parity and are consecutive", the second half is still about neighbours."""
    scope = [token for token in lent if token.concept in _SCOPES]
    if not scope or _opening(tokens) in _OPENERS or any(each.concept in NOUNS | _SCOPES for each in tokens):
        return statement_of(tokens, about)
    if scoped := statement_of([*scope, *tokens], about):
        # Classes of digits are one list, however many commas it has.
        return None if scoped.predicate == "classes" else scoped
    statement = statement_of(tokens, about)
    return statement if statement and statement.predicate in _UNSCOPED else None


def _gapped(tokens: list[Token], lent: tuple[Token, ...]) -> Statement | None:
    """In "... by at least 5 on a green line, and by at least 4 on a red one", the verb is left out."""
    verbs = [token for token in lent if token.concept in ("RELATION", "MEASURE")]
    amounts = [token for token in tokens if token.concept in ("NUMBER", "TEST")]
    if len(verbs) != 1 or len(amounts) != 1 or not any(token.concept in NOUNS for token in tokens):
        return None
    scope = [token for token in lent if token.concept in _SCOPES]
    filled = [with_amount(verbs[0], token) if token is amounts[0] else token for token in tokens]
    statement = statement_of([*scope, *filled], ())
    return statement if statement and statement.predicate in ("pair", "neighbours") else None


def _opening(tokens: list[Token]) -> str:
    return next((token.concept for token in tokens if token.concept not in JOINTS), "")


def _moves_on(statement: Statement, following: list[Token]) -> bool:
    """After "lines have segments" or "between the circles, which", what comes next is about those parts."""
    if statement.predicate in _REMARKS:
        return statement.has("SEGMENT", "SET", "MIDDLE", *_PARTS)
    return any(token.word == "which" for token in following[:2]) and statement.has(*_PARTS)
