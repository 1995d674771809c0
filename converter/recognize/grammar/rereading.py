"""Second tries at a sentence that cannot be read from left to right."""

from collections.abc import Iterator

from padcheck.converter.recognize.grammar.asides import is_greeting, title_of
from padcheck.converter.recognize.grammar.clauses import statement_of
from padcheck.converter.recognize.grammar.cutting import Context, clauses_of
from padcheck.converter.recognize.grammar.meanings import subject_of
from padcheck.converter.recognize.grammar.names import NOUNS
from padcheck.converter.recognize.grammar.phrases import phrases_of
from padcheck.converter.recognize.statement import Statement, Token

# Each try reads the sentence again, so their number needs a bound.
_MOST_TRIES = 4
# What a bracket may say without narrowing the clause around it.
_SAID_ASIDE = frozenset({"repeats", "permission", "not_all", "distinct", "named", "definition", "layout", "flavour"})
# What is said of a list of things is said of each: "cages and diagonals sum to their clues".
_SAID_OF_EACH = frozenset({"houses", "distinct", "each_once", "cage_total", "little_killer"})
_LISTED = frozenset({"HOUSES", "CAGE", "DIAGONAL", "FILL", "LINE"})
_IN_LIST = frozenset({"AND", "OR", "COMMA", "IN", "EACH"})
_SIBLINGS = {"V": "X", "SQUARE": "CIRCLE", "LESS": "GREATER", "MAXIMUM": "MINIMUM", "OUTWARD": "INWARD"}
_CHOICES = frozenset({"COLOUR", "STYLE", "NAME", "NUMBER", "PROPERTY", *_SIBLINGS.values()})
_BEFORE_GLOSS = frozenset({"COLON", "IE", "BREAK", "OPEN", "WHICH", "COMMA"})


def reread(words: list[Token], tokens: list[Token], context: Context) -> list[Statement] | None:
    """`tokens` are the phrases that the words make."""
    return (
        _with_bracket_apart(words, context)
        or respectively(words, context)
        or _for_each_listed(tokens, context)
        or _with_line_as_shaft(tokens, context)
        or _with_gloss(tokens, context)
        or _before_greeting(words, context)
    )


def _read(words: list[Token], context: Context) -> list[Statement] | None:
    return clauses_of(phrases_of(words), context)


def _last_subjects(statements: list[Statement], context: Context) -> Context:
    return next((statement.subjects for statement in reversed(statements) if statement.subjects), context)


def _with_bracket_apart(words: list[Token], context: Context) -> list[Statement] | None:
    """ "Digits on a line (which do not repeat) sum to 10" is two clauses, one inside the other."""
    for start, end in list(_brackets(words))[:_MOST_TRIES]:
        inside, main = words[start + 1 : end], _read(words[:start] + words[end + 1 :], context)
        if not main or len({statement.subjects for statement in main}) > 1:
            continue
        if is_greeting(inside) and _all_known(inside):
            return main
        aside = _read(inside, _last_subjects(main, context)) or title_of(phrases_of(inside))
        if aside and all(statement.predicate in _SAID_ASIDE for statement in aside):
            return aside + main
    return None


def _brackets(words: list[Token]) -> Iterator[tuple[int, int]]:
    start = None
    for at, word in enumerate(words):
        if word.concept == "OPEN":
            start = at
        elif word.concept == "CLOSE" and start is not None:
            yield start, at
            start = None


def respectively(words: list[Token], context: Context) -> list[Statement] | None:
    """ "Red/blue dots sum to 7/8" and "red (blue) dots sum to 7 (8)" are two sentences in one."""
    joints = {"SLASH", "OPEN", "AND", "OR"} if any(w.concept == "RESPECTIVELY" for w in words) else {"SLASH", "OPEN"}
    words = [word for word in words if word.concept != "RESPECTIVELY"]
    concepts = [_SIBLINGS.get(word.concept, word.concept) for word in words] + ["LAST"] * 3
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
    readings = _read(first, context), _read(second, context)
    if not readings[0] or not readings[1] or readings[0][0].subjects == readings[1][0].subjects:
        return None
    return readings[0] + readings[1]


def _for_each_listed(tokens: list[Token], context: Context) -> list[Statement] | None:
    places = [at for at, token in enumerate(tokens) if token.concept in _LISTED]
    if not 1 < len(places) <= _MOST_TRIES:
        return None
    between = {token.concept for token in tokens[places[0] : places[-1]]} - _LISTED
    if not between <= _IN_LIST or between.isdisjoint({"AND", "OR"}):
        return None
    statements = []
    for place in places:
        each = clauses_of([*tokens[: places[0]], tokens[place], *tokens[places[-1] + 1 :]], context)
        if not each or not all(statement.predicate in _SAID_OF_EACH for statement in each):
            return None
        # "Not in a row or a cage" is about both, but "once in a row or a cage" may not be.
        if "OR" in between and not all(statement.has("NOT", "DISTINCT") for statement in each):
            return None
        statements += each
    return statements


def _with_line_as_shaft(tokens: list[Token], context: Context) -> list[Statement] | None:
    """Once an arrow has been named, "the line" is its shaft."""
    renamed = [Token("SHAFT") if token.text == "line" else token for token in tokens]
    if renamed == tokens or any(token.concept in ("AND", "OR") for token in tokens):
        return None
    statements = clauses_of(renamed, context)
    return statements if statements and statements[0].predicate == "arrow" else None


def _with_gloss(tokens: list[Token], context: Context) -> list[Statement] | None:
    """After the name of a rule, the rest of the sentence may explain it in any way that has only that rule's words."""
    cuts = [at for at, token in enumerate(tokens) if at and token.concept in _BEFORE_GLOSS]
    for cut in [0, *cuts[:_MOST_TRIES]]:
        naming = clauses_of(tokens[:cut], context)
        if naming is None or any(statement.predicate != "named" for statement in naming):
            continue
        named = _last_subjects(naming, context)
        gloss = [_with_name(token, named) for token in tokens[cut:]]
        statement = statement_of([Token("GLOSS"), *gloss], named)
        if statement:
            return naming or [statement._replace(tokens=())]
    return None


def _with_name(token: Token, named: Context) -> Token:
    """Under "Zippers:", "the purple line" is a zipper."""
    if token.concept not in NOUNS or len(named) != 1 or named[0].noun != token.concept:
        return token
    subject = subject_of(token)
    if subject.names or (subject.colours and named[0].colours and subject.colours != named[0].colours):
        return token
    return token._replace(value=subject.with_details_of(named[0]))


def _before_greeting(words: list[Token], context: Context) -> list[Statement] | None:
    """ "Normal rules apply, and good luck!" """
    cuts = [at for at, word in enumerate(words) if word.concept in ("COMMA", "BREAK", "AND")]
    greetings = (cut for cut in cuts[-_MOST_TRIES:] if is_greeting(words[cut:]) and _all_known(words[cut:]))
    return next((statements for cut in greetings if (statements := _read(words[:cut], context))), None)


def _all_known(words: list[Token]) -> bool:
    return all(word.concept != "UNKNOWN" for word in words)
