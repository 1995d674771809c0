"""A text as statements, sentence by sentence, with subjects carried over from headings and earlier sentences."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby, pairwise
from typing import NamedTuple

from padcheck.converter.reading.grammar import code_paragraph
from padcheck.converter.reading.grammar.clauses import Before, Clauses
from padcheck.converter.reading.grammar.denials import denial_in
from padcheck.converter.reading.grammar.headings import Heading, read_heading
from padcheck.converter.reading.grammar.names import NOUNS, is_drawn_as, name_entry
from padcheck.converter.reading.grammar.passed_over import Span, changes_a_rule, is_a_rule_by_itself, is_beyond_leniency
from padcheck.converter.reading.grammar.sentence import ClausesOf, read_sentence
from padcheck.converter.reading.grammar.subjects import Topic, topic_of
from padcheck.converter.reading.grammar.words import tokens_of
from padcheck.converter.reading.statement import EVERY, NotUnderstood, Statement, Subject, Token
from padcheck.schemas.errors import SystemFault
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.reading.ledger import Sentence

# Once a line has been cut into segments, "each has the same sum" is said of those.
_OF_SEGMENTS = {"equal_sums": "region_sum", "measure": "segment_measure"}
_OF_THE_BOARD = ("sudoku", "houses", "digits")
_SIGNS = ("DOT", "X", "V", "XV")
_LOOKS = {"light", "dark", "thin", "thick", "small", "large", "dashed", "solid", "other", "all"}
_MOVES = {None: "orthogonal", "orthogonal": "orthogonal", "knight": "knight", "king": "king", "diagonal": "king"}
_REMARKS = ("flavour", "title", "example", "layout", "permission")
_HINT = re.compile(r"\W*(hints?|spoiler|solving tip|fun fact|trivia) ?(:|$)", re.IGNORECASE)
_MOST_LENIENT = 8
_MOST_TITLE_WORDS = 6
_LONGEST_RULE = 120
_COLON = Token("COLON")


class Parsed(NamedTuple):
    """A sentence with its statements and the words passed over, or with the reason why it is not understood."""

    sentence: Sentence
    statements: Sequence[Statement] = ()
    passed: tuple[str, ...] = ()
    reason: str = ""
    words: Sequence[Token] = ()
    before: Before = Before()


@cache
def definition_of(name: str) -> list[Statement]:
    """What a rule's name means, in statements."""
    definition = name_entry(name).definition
    try:
        return read_sentence(definition, tokens_of(definition), Before(), ())[0] if definition else []
    except NotUnderstood as error:
        raise SystemFault(f"a rule file has `name: {name}`, but no wording fits its sentence: {error}") from None


def parse_text(sentences: Iterable[Sentence], tokens: Callable[[str], list[Token]] = tokens_of) -> list[Parsed]:
    return _parsed(sentences, _Text(tokens))


def parse_leniently(parsed: list[Parsed], tokens: Callable[[str], list[Token]] = tokens_of) -> list[Parsed]:
    """Leniency counts only if it leaves nothing unread. Beside a rule that is unknown, any odd word may be its own."""
    unread = [each for each in parsed if each.reason]
    if not 0 < len(unread) <= _MOST_LENIENT or any(is_beyond_leniency(each.words) for each in unread):
        return parsed
    rules = [word for each in parsed if not each.reason for word in (*tokens(each.sentence.heading), *each.words)]
    text = _Text(
        tokens,
        {each.sentence for each in unread},
        list({word[:3]: word for word in rules}.values()),
    )
    again = _parsed((each.sentence for each in parsed), text)
    has_rule = any(statement.predicate not in _REMARKS for each in again for statement in each.statements)
    return again if has_rule and not any(each.reason for each in again) else parsed


def _lenient(text: str, rules: Sequence[Token]) -> ClausesOf:
    from padcheck.converter.reading.grammar.lenient import LenientClauses

    return partial(LenientClauses, text=text, rules=rules)


def _parsed(sentences: Iterable[Sentence], text: "_Text") -> list[Parsed]:
    paragraphs = [list(group) for _, group in groupby(sentences, key=lambda sentence: sentence.paragraph)]
    parsed = []
    for own in paragraphs:
        parsed.append(text.paragraph(own))
        if text.is_lenient and any(each.reason for each in parsed[-1]) and not _is_title(own):
            # A lenient reading counts only if it leaves nothing.
            break
    for at, paragraph in enumerate(parsed[:-1]):
        if paragraph[0].reason and _is_title(paragraphs[at]):
            paragraph[0] = _as_title(paragraph[0], [each for later in parsed[at + 1 : at + 5] for each in later])
    return [each for paragraph in parsed for each in paragraph]


class _Text:
    """What the sentences so far leave for the next one."""

    def __init__(
        self, tokens: Callable[[str], list[Token]], unread: Collection[Sentence] = (), rules: Sequence[Token] = ()
    ) -> None:
        self._tokens = tokens
        self._unread = set(unread)
        self.is_lenient = bool(unread)
        self._rules = rules
        self._before = Before()
        self._topic: Topic = ()
        self._words: list[Token] = []
        self._signs: list[Subject] = []
        self._labels: set[str] = set()
        self._paragraph = 0

    def paragraph(self, sentences: list[Sentence]) -> list[Parsed]:
        title = self._tokens(sentences[0].heading)
        bodies = [_with_labels(self._tokens(sentence.body), title, self._labels) for sentence in sentences]
        if any(word.concept == "CODE" for word in (title or bodies[0])[:1]):
            return list(self._code(sentences, bodies))
        if not sentences[0].body:
            return [self._sentence(sentences[0], sentences[0].heading, title, Heading())]
        heading = read_heading(title, [word for body in bodies for word in body]) if title else Heading()
        if title or sentences[0].paragraph > self._paragraph + 1:
            self._before, self._topic = Before(subjects=heading.context), heading.context
        if title:
            self._signs.clear()
        self._words = [*self._words[-_LONGEST_RULE:], *title]
        self._paragraph = sentences[0].paragraph
        parsed = [self._sentence(s, s.body, words, heading) for s, words in zip(sentences, bodies, strict=True)]
        return _under(heading, title, parsed) if title else parsed

    def _code(self, sentences: list[Sentence], bodies: list[list[Token]]) -> Iterator[Parsed]:
        """The first sentence is the instruction. Any further one may go on with it, or be a rule again."""
        for at, (sentence, words) in enumerate(zip(sentences, bodies, strict=True)):
            if not at and not code_paragraph.is_instruction(words):
                yield Parsed(sentence, reason="it goes on after the solution code", words=words)
            elif not at or code_paragraph.goes_on(words):
                is_listed = at or not code_paragraph.is_plain(words)
                yield Parsed(sentence, [Statement("code")], (sentence.body,) if is_listed else ())
            else:
                yield self._sentence(sentence, sentence.body, words, Heading())

    def _sentence(self, sentence: Sentence, text: str, words: list[Token], heading: Heading) -> Parsed:
        before = self._before
        earlier, self._words = self._words, [*self._words, *words]
        clauses_of = _lenient(text, self._rules) if sentence in self._unread else Clauses
        if (
            sentence in self._unread
            and (_HINT.match(text) or _HINT.match(sentence.heading))
            and not (changes_a_rule(words) or denial_in(words))
        ):
            return Parsed(sentence, [Statement("flavour")], (text,), words=words, before=before)
        try:
            statements, passed = read_sentence(text, words, before, earlier, clauses_of)
            if self._leaves_the_marks(statements[0], heading) and all(word.concept != "THEY" for word in words):
                statements, passed = read_sentence(text, words, Before(), earlier, clauses_of)
        except NotUnderstood as reason:
            if sentence in self._unread:
                self._unread.clear()
            self._before = Before(subjects=heading.context)
            return Parsed(sentence, reason=str(reason), words=words, before=before)
        statements = list(self._resolved(statements, bool(heading.context)))
        if last := next((statement for statement in reversed(statements) if statement.subjects), None):
            self._before = Before(last.predicate, topic_of(last))
        elif statements[0].predicate != "example" and not statements[0].has("remark"):
            self._before = Before(statements[-1].predicate, heading.context)
        passed += [(word.start, word.end) for word in words if word.word == "label" and word.concept == "NAME"]
        return Parsed(sentence, list(self._with_signs(statements)), _quoted(text, passed), words=words, before=before)

    def _leaves_the_marks(self, statement: Statement, heading: Heading) -> bool:
        """ "Adjacent digits differ by 2" after a rule about lines is about the whole grid."""
        follows_rule = self._before.predicate not in ("", "named") and not heading.context
        return follows_rule and statement.predicate == "neighbours" and statement.has("inherited")

    def _resolved(self, statements: list[Statement], has_heading: bool) -> Iterator[Statement]:
        """ "The line" is the one that the heading or an earlier clause has described."""
        topic = self._topic if has_heading or self._before.predicate in ("named", "segments") else ()
        in_segments = self._before.predicate == "segments"
        for statement in statements:
            subjects = statement.subjects
            if len(subjects) == len(topic) == 1 and _is_about(statement, topic[0], has_heading):
                subjects = (subjects[0].with_details_of(topic[0]),)
            if in_segments and statement.predicate in _OF_SEGMENTS:
                statement = statement._replace(predicate=_OF_SEGMENTS[statement.predicate])
            in_segments = statement.predicate == "segments"
            if subjects and (statement.predicate == "named" or subjects[0].noun == "LINE"):
                topic = self._topic = subjects
            yield statement._replace(subjects=subjects)

    def _with_signs(self, statements: list[Statement]) -> Iterator[Statement]:
        """A bare "all are given" is about every sign that has been explained since the last such remark or heading."""
        signs = self._signs
        if statements[-1].predicate == "all_given" and any(statement.predicate == "pair" for statement in statements):
            signs.clear()
        latest: Topic = ()
        for statement in statements:
            if statement.predicate == "all_given" and not statement.subjects:
                statement = statement._replace(subjects=tuple(dict.fromkeys(signs)) or latest)
            if statement.predicate in ("all_given", "not_all"):
                latest = statement.subjects
                signs.clear()
            elif statement.predicate in ("pair", "named"):
                signs += [subject for subject in statement.subjects if subject.noun in _SIGNS]
            yield statement


def _is_about(statement: Statement, topic: Subject, has_heading: bool) -> bool:
    """Under a heading, "a two-cell line" is one of its lines. Elsewhere it may be any."""
    (subject,) = statement.subjects
    if subject.noun != topic.noun or (statement.predicate == "decoration" and subject.colours):
        return False
    other_name = subject.names and topic.names and subject.names != topic.names
    other_look = any(style not in topic.styles and (style in _LOOKS or not has_heading) for style in subject.styles)
    return not other_name and not other_look and (subject.colours in ((), topic.colours) or not topic.colours)


def _with_labels(words: list[Token], heading: list[Token], labels: set[str]) -> list[Token]:
    """A new word before "line" is a label once a heading or "are ... lines" has brought it in; `labels` keeps those.

    A label has no meaning of its own, so its lines stay unexplained unless the text spells out their rule.
    """
    labels.update(word.word.removesuffix("s") for word in heading if word.concept == "UNKNOWN")
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if (before.concept, word.concept, after.concept) == ("BE", "UNKNOWN", "LINE"):
            labels.add(word.word)
    if not labels:
        return words
    return [
        word._replace(concept="NAME", value=word.word, word="label")
        if word.word in labels and word.concept == "UNKNOWN" and after.concept == "LINE"
        else word
        for word, after in pairwise([*words, Token("")])
    ]


def _under(heading: Heading, title: list[Token], parsed: list[Parsed]) -> list[Parsed]:
    """A heading that may change the rules leaves all of its paragraph in doubt."""
    text = parsed[0].sentence.heading
    first, *rest = parsed
    doubt = _doubt(heading, text, parsed)
    # Before the sudoku rule, a heading is the title of the whole puzzle, and what it names may be a further rule.
    is_title = any(each.predicate in _OF_THE_BOARD and not each.subjects for each in first.statements[:1])
    if is_title and any(map(is_a_rule_by_itself, title)):
        doubt = doubt or text
    if doubt:
        reason = f"{quoted(doubt)} in its heading may change the rule"
        doubted = parsed[:1] if is_title else parsed
        return [
            *(each._replace(reason=each.reason or reason, words=[*title, _COLON, *each.words]) for each in doubted),
            *parsed[len(doubted) :],
        ]
    is_unused = any(
        not subject.names and not any(_speaks_of(each, subject.noun) for each in parsed) for subject in heading.subjects
    )
    passed = (text,) if is_unused else _quoted(text, heading.passed)
    return [first._replace(passed=(*passed, *first.passed)), *rest]


def _doubt(heading: Heading, text: str, below: list[Parsed]) -> str:
    """The words of a heading that the sentences below it do not bear out."""
    if heading.unread:
        return text[heading.unread.start : heading.unread.end]
    statements = [statement for each in below for statement in each.statements]
    if any(each.reason for each in below):
        return ""
    if any(_is_at_odds(subject, statements) for subject in heading.subjects):
        return text
    names = (name for subject in heading.named for name in subject.names)
    return "" if all(_states(statements, name) for name in names) else text


def _is_at_odds(headed: Subject, statements: list[Statement]) -> bool:
    """Whether a heading is about one box or one colour, and the rules below it are about something else."""
    subjects = [subject for statement in statements for subject in statement.subjects]
    if any(at != EVERY for _, at in headed.places):
        return not any(subject.places for subject in subjects)
    alike = [subject for subject in subjects if subject.noun == headed.noun]
    return bool(headed.colours and alike) and all(
        each.colours and set(each.colours).isdisjoint(headed.colours) for each in alike
    )


def _states(statements: list[Statement], name: str) -> bool:
    """Whether some statement is of the named rule, or about its marks."""
    entry = name_entry(name)
    for statement in statements:
        if any(name in subject.names for subject in statement.subjects):
            return True
        for meaning in definition_of(name):
            same_marks = is_drawn_as(entry.noun, statement)
            same_move = _MOVES[meaning.value("MOVE")] in map(_MOVES.get, statement.values("MOVE") or [None])
            if statement.predicate in (meaning.predicate, *entry.kin) and same_marks and same_move:
                return True
    return False


def _is_title(paragraph: list[Sentence]) -> bool:
    """A few words on a line of their own, which are no sentence."""
    text = paragraph[0].text.rstrip(":*_ ")
    short = text.count(" ") < _MOST_TITLE_WORDS and text[-1:] not in ".!?;,"
    return len(paragraph) == 1 and short and not (paragraph[0].heading and paragraph[0].body)


def _as_title(line: Parsed, below: list[Parsed]) -> Parsed:
    text = line.sentence.body or line.sentence.heading
    heading = read_heading(line.words, [word for each in below for word in each.words])
    # After nothing but names, as in "Spring report", the last word is a noun.
    spoken = line.words[:-1] if {word.concept for word in line.words[:-1]} == {"UNKNOWN"} else line.words
    has_verb = any(word.concept in ("BE", "HAVE", "SHOW", "PLACE", "MAY") for word in spoken)
    about_others = any(
        subject.noun in NOUNS - {"RULE"} and not any(_speaks_of(each, subject.noun) for each in below)
        for subject in heading.subjects
    )
    if has_verb or about_others or _doubt(heading, text, [each for each in below if not each.reason]):
        return line
    return Parsed(line.sentence, [Statement("title")], (text,))


def _speaks_of(parsed: Parsed, noun: str) -> bool:
    return any(subject.noun == noun for statement in parsed.statements for subject in statement.subjects)


def _quoted(text: str, spans: Iterable[Span]) -> tuple[str, ...]:
    """The words at these places. Neighbours are one piece."""
    pieces: list[list[int]] = []
    for start, end in sorted(spans):
        if pieces and not any(map(str.isalnum, text[pieces[-1][1] : start])):
            pieces[-1][1] = max(end, pieces[-1][1])
        else:
            pieces.append([start, end])
    return tuple(text[start:end] for start, end in pieces)
