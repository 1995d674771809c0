"""One sentence: read from left to right, or else with its brackets or its choices taken apart."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from padcheck.converter.reading.grammar.clauses import Before, Clauses
from padcheck.converter.reading.grammar.denials import denial_in
from padcheck.converter.reading.grammar.matching import Matcher
from padcheck.converter.reading.grammar.passed_over import (
    Span,
    brackets,
    changes_a_rule,
    is_gloss,
    is_greeting,
    is_idle,
    is_loose_gloss,
    is_rule_word,
    span_of,
    without_asides,
)
from padcheck.converter.reading.statement import NotUnderstood, Statement, Token
from padcheck.schemas.messages.text import listed, quoted

ClausesOf = Callable[[Sequence[Token]], Clauses]

# These bound the search for clauses, and so keep the time linear in the length of the text.
_MOST_WORDS = 200
_MOST_TRIES = 3
_MOST_UNKNOWN = 4
_MOST_WORDS_QUOTED = 4
_PUNCTUATION = frozenset({"COMMA", "BREAK", "COLON", "OPEN", "CLOSE", "AND", "IE", "IF", "DASH", "SLASH", "EQUAL"})
# What a bracket may say without narrowing the clause around it.
_SAID_ASIDE = frozenset(
    {"repeats", "permission", "not_all", "distinct", "named", "definition", "layout", "flavour", "example", "fog"}
)
_SIBLINGS = {"V": "X", "SQUARE": "CIRCLE", "LESS": "GREATER", "MAXIMUM": "MINIMUM", "OUTWARD": "INWARD"}
_CHOICES = frozenset({"COLOUR", "STYLE", "NAME", "NUMBER", "PROPERTY", *_SIBLINGS.values()})


def read_sentence(
    text: str, words: list[Token], before: Before, earlier: Sequence[Token], clauses_of: ClausesOf = Clauses
) -> tuple[list[Statement], list[Span]]:
    """Its statements, and the places of what was passed over. Raises NotUnderstood."""
    if "![" in text:
        raise NotUnderstood("it shows an image, which may hold rules")
    if len(words) > _MOST_WORDS:
        raise NotUnderstood("it is too long to be read as a rule")
    kept, passed = without_asides(words, earlier)
    if all(word.concept in _PUNCTUATION for word in kept):
        return [Statement("example" if any(word.concept != "EMOJI" for word in words) and passed else "title")], passed
    clauses = clauses_of(kept)
    statements = None
    if clauses_of is not Clauses or sum(word.concept == "UNKNOWN" for word in kept) <= _MOST_UNKNOWN:
        statements = _in_turn(kept, before) or clauses.read(before) or _with_brackets_apart(kept, before, clauses_of)
    statements = statements or _names_alone(clauses.words) or _before_greeting(kept, before)
    if not statements:
        raise NotUnderstood(_reason(text, clauses))
    # A lenient reading has held its words against the rest of the text, and knows where "diagonal" is no news.
    vetted = [each for each in statements if each.has("lenient")]
    passed += [span for each in statements if each not in vetted for span in each.values("passed")]
    word = changes_a_rule(_within(words, passed))
    passed += [span for each in vetted for span in each.values("passed")]
    if word := word or next(filter(None, (denial_in(_within(words, [span])) for span in passed)), None):
        raise NotUnderstood(f"{quoted(text[word.start : word.end])} may change a rule")
    return statements, passed


def _within(words: Sequence[Token], spans: Sequence[Span]) -> list[Token]:
    return [word for word in words if any(start <= word.start < end for start, end in spans)]


def _passing(words: Sequence[Token]) -> Statement:
    return Statement("flavour", (), (Token("passed", span_of(words)),))


def _with_brackets_apart(words: list[Token], before: Before, clauses_of: ClausesOf) -> list[Statement] | None:
    """ "Digits on a line (which do not repeat) sum to 10" is two clauses, one inside the other."""
    found = [*brackets(words), *_relative_clauses(words)][:_MOST_TRIES]
    for apart in [*([bracket] for bracket in found), *([found] if found[1:] else [])]:
        outside = [word for at, word in enumerate(words) if not any(start <= at <= end for start, end in apart)]
        if main := clauses_of(outside).read(before):
            asides = [_aside(_inside(words, start, end), main, outside, clauses_of) for start, end in apart]
            if all(aside is not None for aside in asides):
                return [statement for aside in asides for statement in aside or ()] + main
    return None


def _relative_clauses(words: list[Token]) -> Iterator[tuple[int, int]]:
    """Between commas, ", which may repeat," is as good as a bracket."""
    commas = [at for at, word in enumerate(words) if word.concept == "COMMA"]
    return ((start, end) for start, end in pairwise(commas) if words[start + 1].word == "which")


def _inside(words: list[Token], start: int, end: int) -> list[Token]:
    """Straight after a line or a cage, "which" stands for it."""
    inside = words[start + 1 : end]
    if inside and inside[0].word == "which" and words[start - 1].concept in ("LINE", "CAGE"):
        return [inside[0]._replace(concept="THEY", word="they"), *inside[1:]]
    return inside


def _aside(
    words: list[Token], main: list[Statement], outside: list[Token], clauses_of: ClausesOf
) -> list[Statement] | None:
    if all(word.concept in _PUNCTUATION for word in words):
        return []
    about = {statement.subjects for statement in main if statement.subjects}
    before = Before(main[-1].predicate, about.pop() if len(about) == 1 else ())
    aside = clauses_of(words).read(before)
    repeated = {statement.predicate for statement in main}
    if aside and all(statement.predicate in _SAID_ASIDE or statement.predicate in repeated for statement in aside):
        return aside
    if is_gloss(words, outside) or is_greeting(words):
        return [_passing(words)]
    return [_passing(words)] if clauses_of is not Clauses and is_loose_gloss(words, outside) else None


def _in_turn(words: list[Token], before: Before) -> list[Statement] | None:
    """ "Red/blue dots sum to 7/8" and "red (blue) dots sum to 7 (8)" are two sentences in one."""
    said = {word.concept for word in words}
    if said.isdisjoint(("SLASH", "OPEN", "RESPECTIVELY")):
        return None
    joints = {"SLASH", "OPEN", "AND", "OR"} if "RESPECTIVELY" in said else {"SLASH", "OPEN"}
    words = [word for word in words if word.concept != "RESPECTIVELY"]
    concepts = [_SIBLINGS.get(word.concept, word.concept) for word in words] + [""] * 3
    first, second, choices, at = [], [], 0, 0
    while at < len(words):
        one, joint, other, after = concepts[at : at + 4]
        is_choice = one == other and one in _CHOICES and joint in joints and (joint != "OPEN" or after == "CLOSE")
        first.append(words[at])
        second.append(words[at + 2 * is_choice])
        choices += is_choice
        at += (4 if joint == "OPEN" else 3) if is_choice else 1
    if choices < 2:
        return None
    ones, others = Clauses(first).read(before), Clauses(second).read(before)
    return ones + others if ones and others and ones[0].subjects != others[0].subjects else None


def _names_alone(words: list[Token]) -> list[Statement] | None:
    """A line that only lists rules by their names states them."""
    if any(word.concept in ("BE", "HAVE", "DIGIT", "UNKNOWN") for word in words):
        return None
    words = [word for word in words if word.concept not in ("BREAK", "COLON")]
    end, facts = Matcher(words).longest("rule_names", 0) or (0, ())
    subjects = tuple(subject for fact in facts if fact.concept == "SUBJECT" for subject in fact.value)
    if end < len(words) or any(fact.concept == "passed" for fact in facts):
        return None
    named = tuple(subject for subject in subjects if subject.names)
    statements = [Statement("named", named, (Token("alone", True),))] if named else []
    statements += [Statement("sudoku") for fact in facts if fact.concept == "sudoku"]
    if any(subject.places or subject.noun == "DIAGONAL" for subject in subjects if not subject.names):
        return None
    return statements + [Statement("title", (subject,)) for subject in subjects if not subject.names] or None


def _before_greeting(words: list[Token], before: Before) -> list[Statement] | None:
    """A greeting, alone or after the rules: "normal rules apply, and good luck!" """
    if is_greeting(words):
        return [_passing(words)]
    cuts = [at for at, word in enumerate(words) if word.concept in ("COMMA", "BREAK", "AND")]
    for cut in cuts[-_MOST_TRIES:]:
        if is_greeting(words[cut:]) and (statements := Clauses(words[:cut]).read(before)):
            return [*statements, _passing(words[cut + 1 :])]
    return None


def _reason(text: str, clauses: Clauses) -> str:
    words = clauses.words
    if is_idle(words):
        return "it has no word of any rule that padcheck knows"
    unknown = [word for word in words if word.concept in ("UNKNOWN", "EMOJI", "ABBREVIATION", "TWIST")]
    if shown := list(dict.fromkeys(quoted(text[word.start : word.end], 24) for word in unknown)):
        shown = shown[:_MOST_WORDS_QUOTED] + ["more"] * (len(shown) > _MOST_WORDS_QUOTED)
        return f"padcheck does not know {'these words' if shown[1:] else 'this word'}: {listed(shown)}"
    read, rest = (
        words[: clauses.reached],
        [word for word in words[clauses.reached :] if word.concept not in _PUNCTUATION],
    )
    if read[1:] and rest and any(map(is_rule_word, read)):
        return f"padcheck could follow it up to {quoted(text[rest[0].start :], 32)}"
    return "padcheck knows its words, but no rule that they make"
