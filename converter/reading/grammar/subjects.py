"""Whom a clause is about: the marks that it names, or those of the clause before."""

from collections.abc import Sequence

from padcheck.converter.reading.grammar.matching import Facts
from padcheck.converter.reading.grammar.names import NAME_OF_NOUN, NOUNS, name_entry
from padcheck.converter.reading.grammar.notation import Block
from padcheck.converter.reading.statement import Statement, Subject, Token

Topic = tuple[Subject, ...]
"""The marks that a clause is about."""

# A setter who has said "thermometer" may go on to say "the line".
_ALSO_CALLED = {"THERMO": "LINE", "ARROW": "LINE", "DIAGONAL": "LINE", "DOT": "CIRCLE", "CAGE": "FILL", "PART": "FILL"}
# The words by which phrases.txt names marks without their noun.
_MAY_NAME = {
    **dict.fromkeys(("ROW", "COLUMN", "BOX", "REGION"), ("PART", "LINE")),
    **dict.fromkeys(("COLOURED", "EXTRA", "INWARD", "OUTWARD", "MINIMUM", "MAXIMUM"), ("FILL",)),
    **dict.fromkeys(("PARITY", "VISIT", "PLUS", "EQUAL", "SAME"), ("LINE",)),
    **dict.fromkeys(("X", "EDGE", "DIRECTION", "ABOVE", "ADJACENT"), ("OUTSIDE",)),
    "UNKNOWN": ("LINE", "OUTSIDE"),
    "COLOUR": ("FILL", "DOT", "LINE"),
    "REMAINDER": ("LINE",),
    "DASHED": ("CAGE",),
    "CORNER": ("DIAGONAL",),
    "SIGN": ("INEQUALITY", "FILL"),
    "SYMBOL": ("MARKS",),
    "CLUE": ("CIRCLE",),
    "MOVE": ("RULE",),
}
_IN_ONE_CELL = ("CIRCLE", "SQUARE", "DIAMOND")
_INHERITED = Token("inherited", True)


def nouns_among(words: Sequence[Token], context: Topic) -> frozenset[str]:
    """All that a clause of these words could be about."""
    nouns = {subject.noun for subject in context}
    for word in words:
        if word.concept == "NAME":
            nouns.add(name_entry(word.value).noun)
        elif word.concept in NOUNS:
            nouns.add(word.concept)
        nouns.update(_MAY_NAME.get(word.concept, ()))
    return frozenset(nouns)


def statement_of(block: Block, facts: Facts, context: Topic) -> Statement | None:
    """None if the marks do not suit the predicate."""
    mentions = [fact.value for fact in facts if fact.concept == "SUBJECT"]
    statement = Statement(block.predicate, (), tuple(fact for fact in facts if fact.concept not in ("SUBJECT", "verb")))
    if statement.has("listed"):
        mentions = [tuple(subject for mention in mentions for subject in mention)]
    subjects: Topic | None = mentions[0] if mentions else ()
    for mention in mentions[1:]:
        subjects = same_marks(subjects, mention) if subjects else None
    if block.predicate == "permission" and any(each.names for mention in mentions[1:] for each in mention):
        # "Can be rearranged into a palindrome" asks for something.
        return None
    if called := statement.value("CALLED"):
        if not mentions and called[0].noun == "LINE" and any(each.noun in _IN_ONE_CELL for each in context):
            return None
        subjects = _called(subjects or (() if mentions else context), called)
    if subjects is None or not all(subject.noun in block.nouns for subject in subjects):
        return None
    if block.predicate == "named" and not all(each.names or each.noun in NAME_OF_NOUN for each in subjects):
        return None
    if block.predicate == "named" and statement.has("listed") and statement.has("either"):
        return None
    if not subjects and context and "!" not in block.nouns and all(each.noun in block.nouns for each in context):
        return Statement(block.predicate, context, (*statement.facts, _INHERITED))
    return statement._replace(subjects=subjects) if subjects or not block.nouns or "-" in block.nouns else None


def topic_of(statement: Statement) -> Topic:
    """What "it" means in the next clause. After "the loop visits each circle", that is the loop."""
    return (Subject("LINE", names=("route",)),) if statement.has("has_route") else statement.subjects


def same_marks(first: Topic, second: Topic) -> Topic | None:
    """Marks that one clause names twice must be the same: "digits in a cage sum to the clue in that cage"."""
    if len(second) > 1:
        return first if first == second else None
    merged = []
    for subject in first:
        one, other = (second[0], subject) if _ALSO_CALLED.get(second[0].noun) == subject.noun else (subject, second[0])
        if other.noun not in (one.noun, _ALSO_CALLED.get(one.noun)) or "other" in second[0].styles:
            return None
        if one.colours and other.colours and one.colours != other.colours:
            return None
        merged.append(one.with_details_of(other))
    return tuple(merged)


def _called(subjects: Topic, called: Topic) -> Topic | None:
    """ "Green lines are renbans and whispers": the marks, with all that they are called."""
    if called[1:] and (subjects[1:] or any(subject.colours[1:] for subject in subjects)):
        # "Green and purple lines are whispers and renbans" may go together in turn.
        return None
    named = []
    for subject in subjects:
        for other in called:
            is_drawn_as = subject.noun in ("FILL", "LINE") and other.noun in NAME_OF_NOUN
            noun = other.noun if is_drawn_as else subject.noun
            if other.places or (other.noun != noun and not other.names) or other.noun == "RULE":
                return None
            if subject.colours and other.colours not in ((), subject.colours):
                return None
            own = () if other.names or len(called) == 1 else (NAME_OF_NOUN.get(other.noun, ""),)
            subject = subject.with_details_of(other._replace(names=other.names + own))._replace(noun=noun)
        named.append(subject)
    return tuple(named) or None
