"""Sentences to statements: clause by clause, with subjects carried over from headings and earlier clauses."""

from collections.abc import Iterable, Iterator
from functools import cache

from padcheck.converter.recognize.grammar.asides import (
    heading_subjects,
    is_greeting,
    restatement_end,
    title_of,
    without_examples,
    without_labels,
)
from padcheck.converter.recognize.grammar.clauses import leftovers, statement_of
from padcheck.converter.recognize.grammar.names import NOUNS, name_entry
from padcheck.converter.recognize.grammar.phrases import phrases_of
from padcheck.converter.recognize.grammar.words import tokens_of
from padcheck.converter.recognize.statement import NotUnderstood, Statement, Subject, Token
from padcheck.schemas.ledger import Sentence
from padcheck.schemas.text import listed, quoted

_JOINTS = frozenset({"AND", "BUT", "WHICH", "IE", "COMMA", "BREAK", "COLON", "OPEN", "CLOSE", "NORIN"})
_ABOUT_NEIGHBOURS = ("neighbours", "pair")
_SCOPES = frozenset({"RUN", "ADJACENT", "ORTHOGONAL", "MOVE"})
_OPENERS = frozenset({"DIGIT", "CELL", "EACH", "ALL", "NORMAL", "SUDOKU", "IN", "THERE", "NOTALL", "PLACE"})
_UNSCOPED = frozenset({"distinct", "repeats", "permission", "not_all", "definition"})
_PARTS = ("CIRCLE", "PILL", "DIAMOND", "END", "TIP", "BULB")
# Once a line has been cut into segments, "each has the same sum" is said of those.
_OF_SEGMENTS = {"equal_sums": "region_sum", "measure": "segment_measure"}
# These bound the search for clauses, and so keep the time linear in the length of the text.
_MOST_TOKENS = 200
_MOST_JOINTS_IN_CLAUSE = 16
_MOST_WORDS_QUOTED = 4

Context = tuple[Subject, ...]


def parse_text(sentences: Iterable[Sentence]) -> Iterator[tuple[Sentence, list[Statement] | NotUnderstood]]:
    """Each sentence with its statements, or with the reason why it has none."""
    earlier: list[Statement] = []
    paragraph = None
    for sentence in sentences:
        if sentence.paragraph != paragraph and sentence.heading:
            earlier = []
        paragraph = sentence.paragraph
        try:
            statements = _parse_sentence(sentence, earlier)
        except NotUnderstood as reason:
            earlier = []
            yield sentence, reason
        else:
            kept = earlier if statements[0].predicate == "example" else []
            earlier = [statement for statement in kept + statements if statement.subjects][-1:]
            yield sentence, statements


@cache
def definition_of(name: str) -> list[Statement]:
    """What a rule's name means, in statements."""
    definition = name_entry(name).definition
    return _parse_body(tokens_of(definition), ()) if definition else []


def _parse_sentence(sentence: Sentence, earlier: list[Statement]) -> list[Statement]:
    title, words = _tokens(sentence.heading), _tokens(sentence.body)
    if any(token.concept == "CODE" for token in (title or words)[:1]):
        return [Statement("code")]
    if not sentence.body:
        return _parse_body(title, ())
    heading = heading_subjects(phrases_of(title)) if title else ()
    words = without_labels(words, title) if title else words
    context = earlier[-1].subjects if earlier else heading
    statements = _parse_body(words, context, earlier[-1] if earlier else None)
    follows_rule = bool(earlier) and not heading and earlier[-1].predicate != "named"
    if follows_rule and statements[0].predicate in _ABOUT_NEIGHBOURS and statements[0].has("ADJACENT", "ORTHOGONAL"):
        # "Adjacent digits differ by 2" after a rule about lines or dots is about the whole grid.
        statements = _parse_body(words, ())
    topic = earlier[-1].subjects if earlier and earlier[-1].predicate in ("named", "segments") else heading
    return list(_resolved(statements, topic, bool(earlier) and earlier[-1].predicate == "segments"))


def _tokens(text: str) -> list[Token]:
    tokens = tokens_of(text) if text else []
    if len(tokens) > _MOST_TOKENS:
        raise NotUnderstood("it is too long to be read as a rule")
    return tokens


def _parse_body(words: list[Token], context: Context, before: Statement | None = None) -> list[Statement]:
    words, examples = without_examples(words)
    tokens = phrases_of(words)
    while tokens and tokens[-1].concept in ("BREAK", "COLON", "COMMA"):
        tokens.pop()
    if examples and all(token.concept in _JOINTS for token in tokens):
        return [Statement("example")]
    if statements := _clauses(tokens, context) or title_of(tokens):
        return statements
    if before and tokens and restatement_end(tokens, 0, before) == len(tokens):
        return [Statement("definition")]
    if is_greeting(words):
        return [Statement("flavour")]
    raise NotUnderstood(_reason(tokens))


def _clauses(tokens: list[Token], context: Context) -> list[Statement] | None:
    """The sentence cut as finely as leaves every piece a statement, so that no clause borrows words from the next."""
    cuts = [at for at, token in enumerate(tokens) if at and (token.concept in _JOINTS or token.word == "without")]
    cuts.append(len(tokens))

    @cache
    def read_from(start: int, about: Context, scope: tuple[Token, ...]) -> list[Statement] | None:
        if all(token.concept in _JOINTS for token in tokens[start:]):
            return []
        for end, statement in _clauses_from(tokens, start, cuts, about, scope):
            next_scope = tuple(token for token in statement.tokens if token.concept in _SCOPES)
            next_about = () if _moves_on(statement, tokens[end:]) else statement.subjects or about
            for resumed in (end, restatement_end(tokens, end, statement)):
                if (rest := read_from(resumed, next_about, next_scope)) is not None:
                    return [statement, *rest]
        return None

    return read_from(0, context, ())


def _clauses_from(
    tokens: list[Token], start: int, cuts: list[int], about: Context, scope: tuple[Token, ...]
) -> Iterator[tuple[int, Statement]]:
    """Each statement that can start here, with its end. A mere definition comes last: it may be the start of a rule."""
    definitions = []
    for end in [cut for cut in cuts if cut > start][:_MOST_JOINTS_IN_CLAUSE]:
        statement = _clause(tokens[start:end], about, scope)
        if statement and statement.predicate != "definition":
            yield end, statement
        elif statement and (end == len(tokens) or _opening(tokens[start:end]) not in ("IN", "FOR", "IF", "WITH")):
            definitions.append((end, statement))
    # Straight after a bracket, the clause that it broke off goes on.
    if tokens[start].concept != "CLOSE" or tokens[start + 1].concept in _JOINTS:
        yield from definitions


def _opening(tokens: list[Token]) -> str:
    return next((token.concept for token in tokens if token.concept not in _JOINTS), "")


def _moves_on(statement: Statement, following: list[Token]) -> bool:
    """After "lines have segments" or "between the circles, which", what comes next is about those parts."""
    relative = any(token.word == "which" for token in following[:2])
    if statement.predicate == "definition":
        return statement.has("SEGMENT", "SET", "MIDDLE", *_PARTS)
    return relative and statement.has(*_PARTS)


def _clause(tokens: list[Token], about: Context, scope: tuple[Token, ...]) -> Statement | None:
    """In "neighbours on a line differ in parity and are consecutive", the second half is still about neighbours."""
    starts_afresh = _opening(tokens) in _OPENERS or any(
        token.concept in NOUNS or token.concept in _SCOPES for token in tokens
    )
    if not scope or starts_afresh:
        return statement_of(tokens, about)
    if scoped := statement_of([*scope, *tokens], about):
        # Classes of digits are one list, however many commas it has.
        return None if scoped.predicate == "classes" else scoped
    statement = statement_of(tokens, about)
    return statement if statement and statement.predicate in _UNSCOPED else None


def _resolved(statements: list[Statement], topic: Context, in_segments: bool) -> Iterator[Statement]:
    """ "The line" is the one that the heading or an earlier clause has described."""
    for statement in statements:
        subjects = statement.subjects
        if len(subjects) == len(topic) == 1 and subjects[0].noun == topic[0].noun:
            colours, names = subjects[0].colours, subjects[0].names
            other_name = names and topic[0].names and names != topic[0].names
            other_style = not set(subjects[0].styles) <= set(topic[0].styles)
            if not other_name and not other_style and (colours in ((), topic[0].colours) or not topic[0].colours):
                subjects = (subjects[0].with_details_of(topic[0]),)
        if in_segments and statement.predicate in _OF_SEGMENTS:
            statement = statement._replace(predicate=_OF_SEGMENTS[statement.predicate])
        in_segments = statement.predicate == "segments"
        if subjects and (statement.predicate == "named" or subjects[0].noun == "LINE"):
            topic = subjects
        yield statement._replace(subjects=subjects)


def _reason(tokens: list[Token]) -> str:
    unknown = [token for token in tokens if token.concept in ("UNKNOWN", "EMOJI", "ABBREVIATION")]
    words = list(dict.fromkeys(quoted(token.text, 24) for token in unknown or leftovers(tokens)))
    shown = words[:_MOST_WORDS_QUOTED] + ["more"] * (len(words) > _MOST_WORDS_QUOTED)
    if unknown:
        return f"the vocabulary lacks {listed(shown)}"
    return f"no known rule has a place for {listed(shown)}" if words else "its words do not add up to a known rule"
