"""What stands beside the rules: examples, headings, titles and greetings."""

from padcheck.converter.recognize.grammar.meanings import subject_of
from padcheck.converter.recognize.grammar.names import NAME_OF_NOUN, NOUNS
from padcheck.converter.recognize.grammar.words import tokens_of
from padcheck.converter.recognize.statement import NotUnderstood, Statement, Subject, Token
from padcheck.schemas.ledger import Sentence
from padcheck.schemas.text import quoted

_MOST_TITLE_WORDS = 4
_KROPKI = (("white",), ("black",))
_CONCRETE = frozenset({"NUMBER", "ORDINAL", "CELLNAME"})
_PUNCTUATION = frozenset({"COMMA", "BREAK", "COLON", "SLASH", "OPEN", "CLOSE", "AND", "EMOJI"})
_TOPICS = NOUNS | _PUNCTUATION | {"RULES", "APPLY", "NORMAL", "SUDOKU", "CLUE", "FOG", "WITH"}
# In a heading these narrow or turn round what follows, so they cannot be passed over as a mere title.
_HEDGES = {"NOT", "OR", "EITHER", "EXCEPT", "IF", "ONLY", "SOME", "MAY", "CORNER", "HEDGE", "TWIST", "PART", "CELLNAME"}
# In a sentence, digits "lie" on a line; in a heading it is the clues that lie.
_UNTRUTHFUL = frozenset({"lie", "lies", "lying", "incorrect", "broken"})
_QUALIFIES = {
    "NEGATIVE": ("pair",),
    "COMPLETE": ("pair",),
    "REPEAT": ("cage_total", "renban", "increase"),
    "PRODUCT": ("cage_total", "arrow", "little_killer"),
    "REVERSED": ("cage_total", "increase", "arrow"),
    "AVERAGE": ("cage_total", "arrow"),
    "RULE": ("sudoku", "houses"),
}
_CONSEQUENCES = frozenset({"so", "so_that", "such_that", "in_such_way_that", "in_way_that"})
_NEVER_RESTATED = {
    *("UNKNOWN", "TWIST", "EMOJI", "EXCEPT", "HEDGE", "EITHER", "ONLY", "SOME", "DEDUCED", "HIDE"),
    *("RELATION", "MEASURE", "PART", "OPPOSITE", "NEEDNOT"),
}
_QUANTITIES = {
    *("NUMBER", "NUMBERS", "RANGE", "DIGITS", "TEST", "TALLY", "PROPERTY", "MOVE", "RUN", "SUM", "SAMESUM", "PRODUCT"),
    *("DIFFER", "HOWMANY", "TWICE", "DIFFERENT", "NOT", "MAY", "OR", "INCREASE", "DECREASE"),
}
_RULE_WORDS = NOUNS | {
    *("DIGIT", "CELL", "ROW", "COLUMN", "BOX", "REGION", "CLUE", "NAME", "RULES", "CELLNAME", "SUM", "REPEAT"),
    *("ADJACENT", "MOVE", "QUEEN", "PROPERTY", "CONSECUTIVE", "COLOUR", "COLOURED", "NOT", "EXCEPT", "HEDGE", "TWIST"),
}


def without_examples(tokens: list[Token]) -> tuple[list[Token], bool]:
    """An example runs from "e.g." to the end of its bracket or sentence, and must name a number or a cell."""
    kept: list[Token] = []
    start = 0
    while start < len(tokens):
        end = _example_end(tokens, start) if _opens_example(tokens, start) else start
        concepts = {token.concept for token in tokens[start:end]}
        twisted = "TWIST" in concepts or any(token.word in ("except", "unless") for token in tokens[start:end])
        if concepts & _CONCRETE and not twisted:
            start = end
        else:
            kept.append(tokens[start])
            start += 1
    return kept, len(kept) < len(tokens)


def _opens_example(tokens: list[Token], start: int) -> bool:
    """Besides "e.g.", these open one: "(like 121)", "(so 2 is ...)", "so if r1c1 is 5" and "i.e. 4312 is valid"."""
    if tokens[start].concept != "IE":
        bracketed_like = tokens[start].word == "like" and start > 0 and tokens[start - 1].concept in ("OPEN", "COMMA")
        return tokens[start].concept == "EXAMPLE" or bracketed_like
    if tokens[start].word == "so" and start and tokens[start - 1].concept == "OPEN":
        return any(token.concept in ("NUMBER", "IF", "CELLNAME") for token in tokens[start + 1 : start + 3])
    following = [token for token in tokens[start + 1 : start + 3] if token.concept not in ("COMMA", "COLON", "IF")]
    return any(
        token.concept == "CELLNAME" or (token.concept == "NUMBER" and token.value > 99) for token in following[:1]
    )


def _example_end(tokens: list[Token], start: int) -> int:
    depth = 0
    for at in range(start, len(tokens)):
        depth += {"OPEN": 1, "CLOSE": -1}.get(tokens[at].concept, 0)
        if depth < 0:
            return at
    return len(tokens)


def with_labels(words: list[Token], heading: list[Token], labels: set[str]) -> list[Token]:
    """A new word before "line" is a label once a heading or "are ... lines" has brought it in; `labels` keeps those.

    A label has no meaning of its own, so its lines stay unexplained unless the text spells out their rule.
    """
    labels.update(token.word.removesuffix("s") for token in heading if token.concept == "UNKNOWN")
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if (before.concept, word.concept, after.concept) == ("BE", "UNKNOWN", "LINE"):
            labels.add(word.word)
    if not labels:
        return words
    labelled = []
    for word, after in zip(words, [*words[1:], Token("LAST")], strict=False):
        if word.word not in labels or after.concept not in NOUNS:
            labelled.append(word)
        elif after.concept == "LINE":
            labelled.append(word._replace(concept="NAME", value=word.word))
    return labelled


def restatement_end(tokens: list[Token], start: int, before: Statement) -> int:
    """Where an "i.e." that starts here ends, if it may be taken for the same rule in other words; else `start`."""
    opening = next((at for at in range(start, len(tokens)) if tokens[at].concept not in _PUNCTUATION), None)
    if opening is None or tokens[opening].concept != "IE" or tokens[opening].word in _CONSEQUENCES:
        return start
    ends = (at for at in range(opening, _example_end(tokens, opening)) if tokens[at].concept == "BREAK")
    end = next(ends, _example_end(tokens, opening))
    concepts = {token.concept for token in tokens[opening:end] if token.text != "one"}
    # After a mere name it is the definition, and the setter's may not be the usual one.
    barred = _NEVER_RESTATED | _QUANTITIES if before.predicate in ("named", "sudoku") else _NEVER_RESTATED
    return end if concepts.isdisjoint(barred) else start


def heading_subjects(tokens: list[Token]) -> tuple[Subject, ...]:
    """The marks that a heading names. Its other words are a title, unless they could bear on the rule."""
    for token in tokens:
        if token.concept in _HEDGES or token.word in _UNTRUTHFUL:
            raise NotUnderstood(f"{quoted(token.text)} in its heading may change the rule")
    subjects = [subject_of(token) for token in tokens if token.concept in NOUNS]
    colours = [subject_of(token) for token in tokens if token.concept == "COLOUR"]
    if len(subjects) > 1 or len(colours) > 1 or not subjects + colours:
        return ()
    subject = subjects[0] if subjects else Subject("DOT" if colours[0].colours in _KROPKI else "LINE")
    return () if subject.noun == "RULE" else (subject.with_details_of(colours[0]) if colours else subject,)


def refuse_qualified(statements: list[Statement], heading: list[Token]) -> None:
    """Under "Product cages:", a sentence that speaks only of totals does not mean sums."""
    for token in heading:
        for statement in statements:
            if statement.predicate in _QUALIFIES.get(token.concept, ()) and not statement.has(token.concept):
                raise NotUnderstood(f"{quoted(token.text)} in its heading may change the rule")


def title_of(tokens: list[Token]) -> list[Statement] | None:
    """A line that only lists rules by name states them."""
    if not all(token.concept in _TOPICS for token in tokens):
        return None
    subjects = [subject_of(token) for token in tokens if token.concept in NOUNS]
    statements = [Statement("sudoku") for token in tokens if token.concept == "SUDOKU"][:1]
    applied = any(token.concept == "APPLY" for token in tokens)
    for subject in subjects:
        is_name = subject.names or (applied and subject.noun in NAME_OF_NOUN)
        statements.append(Statement("named" if is_name else "title", (subject,)))
    return statements or [Statement("title")]


def is_title_of(line: Sentence, below: list[Statement]) -> bool:
    """ "Wobbly arrows" on a line of its own is a title, if the next sentence spells out a rule for arrows."""
    if line.heading or not line.text[-1].isalpha() or line.text.count(" ") >= _MOST_TITLE_WORDS:
        return False
    concepts = {token.concept for token in tokens_of(line.text)} - {"UNKNOWN", "SUDOKU", "RULES"}
    nouns = {subject.noun for subject in below[0].subjects}
    return bool(concepts) and concepts <= nouns and below[0].predicate != "named"


def is_greeting(words: list[Token]) -> bool:
    """Thanks, wishes and credits hold names that no vocabulary has, so they are told by having no word of a rule."""
    concepts = {word.concept for word in words}
    return "GREETING" in concepts and concepts.isdisjoint(_RULE_WORDS)
