"""Sentences to statements: clause by clause, with subjects carried over from headings and earlier clauses."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from padcheck.converter.recognize.grammar.asides import (
    heading_subjects,
    is_greeting,
    is_title_of,
    refuse_qualified,
    restatement_end,
    title_of,
    with_labels,
    without_examples,
)
from padcheck.converter.recognize.grammar.clauses import leftovers
from padcheck.converter.recognize.grammar.cutting import JOINTS, Context, clauses_of
from padcheck.converter.recognize.grammar.names import name_entry
from padcheck.converter.recognize.grammar.phrases import phrases_of
from padcheck.converter.recognize.grammar.rereading import reread, respectively
from padcheck.converter.recognize.grammar.words import tokens_of
from padcheck.converter.recognize.statement import NotUnderstood, Statement, Subject, Token
from padcheck.schemas.ledger import Sentence
from padcheck.schemas.text import listed, quoted

_ABOUT_NEIGHBOURS = ("neighbours", "pair")
# Once a line has been cut into segments, "each has the same sum" is said of those.
_OF_SEGMENTS = {"equal_sums": "region_sum", "measure": "segment_measure"}
# This bounds the search for clauses, and so keeps the time linear in the length of the text.
_MOST_TOKENS = 200
_MOST_WORDS_QUOTED = 4

Parsed = tuple[Sentence, list[Statement] | NotUnderstood]


def parse_text(sentences: Iterable[Sentence]) -> list[Parsed]:
    """Each sentence with its statements, or with the reason why it has none."""
    parsed = list(_parse_each(sentences))
    for at, ((line, outcome), (below, statements)) in enumerate(pairwise(parsed)):
        if isinstance(outcome, NotUnderstood) and isinstance(statements, list) and line.paragraph != below.paragraph:
            alone = not at or parsed[at - 1][0].paragraph != line.paragraph
            if alone and is_title_of(line, statements):
                parsed[at] = (line, [Statement("title")])
    return parsed


def _parse_each(sentences: Iterable[Sentence]) -> Iterator[Parsed]:
    earlier: list[Statement] = []
    signs: list[Subject] = []
    labels: set[str] = set()
    paragraph = None
    for sentence in sentences:
        if sentence.paragraph != paragraph and sentence.heading:
            earlier = []
            signs.clear()
        paragraph = sentence.paragraph
        try:
            statements = _parse_sentence(sentence, earlier, labels)
        except NotUnderstood as reason:
            earlier = []
            yield sentence, reason
        else:
            kept = earlier if statements[0].predicate == "example" else []
            earlier = [statement for statement in kept + statements if statement.subjects][-1:]
            yield sentence, list(_with_signs(statements, signs))


def _with_signs(statements: list[Statement], signs: list[Subject]) -> Iterator[Statement]:
    """A bare "all are given" is about every sign that has been explained since the last such remark or heading."""
    if any(statement.predicate == "pair" for statement in statements) and statements[-1].predicate == "all_given":
        signs.clear()
    latest: Context = ()
    for statement in statements:
        if statement.predicate == "all_given" and not statement.subjects:
            statement = statement._replace(subjects=tuple(dict.fromkeys(signs)) or latest)
        if statement.predicate in ("all_given", "not_all"):
            latest = statement.subjects
            signs.clear()
        elif statement.predicate in ("pair", "named"):
            signs += [subject for subject in statement.subjects if subject.noun in ("DOT", "X", "V", "XV")]
        yield statement


@lru_cache(maxsize=128)
def definition_of(name: str) -> list[Statement]:
    """What a rule's name means, in statements."""
    definition = name_entry(name).definition
    return _parse_body(tokens_of(definition), ()) if definition else []


def _parse_sentence(sentence: Sentence, earlier: list[Statement], labels: set[str]) -> list[Statement]:
    title, words = _tokens(sentence.heading), _tokens(sentence.body)
    if any(token.concept == "CODE" for token in (title or words)[:1]):
        if any(token.text == ";" for token in words):
            raise NotUnderstood("it goes on after the solution code")
        return [Statement("code")]
    if not sentence.body:
        return _parse_body(title, ())
    heading_phrases = phrases_of(title) if title else []
    heading = heading_subjects(heading_phrases)
    words = with_labels(words, title, labels)
    context = earlier[-1].subjects if earlier else heading
    statements = _parse_body(words, context, earlier[-1] if earlier else None)
    refuse_qualified(statements, heading_phrases)
    follows_rule = bool(earlier) and not heading and earlier[-1].predicate != "named"
    if follows_rule and statements[0].predicate in _ABOUT_NEIGHBOURS and statements[0].has("ADJACENT", "ORTHOGONAL"):
        # "Adjacent digits differ by 2" after a rule about lines or dots is about the whole grid.
        statements = _parse_body(words, ())
    topic = earlier[-1].subjects if earlier and earlier[-1].predicate in ("named", "segments") else heading
    return list(_resolved(statements, topic, bool(earlier) and earlier[-1].predicate == "segments"))


def _tokens(text: str) -> list[Token]:
    if "![" in text:
        raise NotUnderstood("it shows an image, which may hold rules")
    tokens = tokens_of(text) if text else []
    if len(tokens) > _MOST_TOKENS:
        raise NotUnderstood("it is too long to be read as a rule")
    return tokens


def _parse_body(words: list[Token], context: Context, before: Statement | None = None) -> list[Statement]:
    words, examples = without_examples(words)
    tokens = phrases_of(words)
    while tokens and tokens[-1].concept in ("BREAK", "COLON", "COMMA"):
        tokens.pop()
    if examples and all(token.concept in JOINTS or token.concept == "IF" for token in tokens):
        return [Statement("example")]
    # "Red/blue dots sum to 7/8" would also read as a choice of sums for both.
    in_turn = respectively(words, context) if sum(word.concept == "COLOUR" for word in words) > 1 else None
    if statements := in_turn or clauses_of(tokens, context) or title_of(tokens):
        return statements
    if before and tokens and restatement_end(tokens, 0, before) == len(tokens):
        return [Statement("definition")]
    if is_greeting(words):
        return [Statement("flavour")]
    if statements := reread(words, tokens, context):
        return statements
    raise NotUnderstood(_reason(tokens))


def _resolved(statements: list[Statement], topic: Context, in_segments: bool) -> Iterator[Statement]:
    """ "The line" is the one that the heading or an earlier clause has described."""
    for statement in statements:
        subjects = statement.subjects
        set_apart = statement.predicate == "decoration" and any(subject.colours for subject in subjects)
        if len(subjects) == len(topic) == 1 and subjects[0].noun == topic[0].noun and not set_apart:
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
    unknown = [token for token in tokens if token.concept in ("UNKNOWN", "EMOJI", "ABBREVIATION", "TWIST")]
    words = list(dict.fromkeys(quoted(token.text, 24) for token in unknown or leftovers(tokens)))
    shown = words[:_MOST_WORDS_QUOTED] + ["more"] * (len(words) > _MOST_WORDS_QUOTED)
    if unknown:
        return f"padcheck does not know {'these words' if len(words) > 1 else 'this word'}: {listed(shown)}"
    return f"no known rule has a place for {listed(shown)}" if words else "its words do not add up to a known rule"
