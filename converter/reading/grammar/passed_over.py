"""What may be passed over: examples, restatements, greetings and emoji. Whatever is passed over is listed."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from padcheck.converter.reading.grammar.denials import denies
from padcheck.converter.reading.grammar.names import NOUNS, name_entry
from padcheck.converter.reading.statement import Token

Span = tuple[int, int]

# These change a rule wherever they stand, so they are read or the sentence is unrecognized.
_NEVER = frozenset({"HEDGE", "TWIST", "WILD", "NOTALL", "DIAGONAL", "DIAGONALLY", "REMAINDER"})
_NEVER_WORDS = frozenset({"double", "doubled", "except", "unless"})
# These make a rule of their own, so an example may use them only if the rule that it shows has.
_MAKE_A_RULE = frozenset(
    {"NAME", "MOVE", "QUEEN", "PRODUCT", "AVERAGE", "PROPERTY", "PARITY", "CONSECUTIVE", "RATIO", "HALF", "TRIPLE"}
    | {"TWICE", "NEGATIVE", "DECREASE", "ROTATION", "FOG"}
)
RULE_WORDS = (
    NOUNS
    | _NEVER
    | _MAKE_A_RULE
    | {"DIGIT", "CELL", "ROW", "COLUMN", "BOX", "REGION", "CLUE", "RULES", "CELLNAME", "SUM", "DIFFER", "REPEAT"}
    | {"ADJACENT", "ORTHOGONAL", "COLOUR", "COLOURED", "NOT", "NON", "EXCEPT", "GIVEN", "CORNER", "INCREASE", "BULB"}
    | {"REVERSED", "INDEX", "MINIMUM", "MAXIMUM", "SYMBOL", "DISTINCT", "DIGITS", "EQUAL", "GREATER", "LESS", "MISSING"}
)
# One word for what another says.
_KIN = {
    "PARITY": ("PROPERTY",),
    "PROPERTY": ("PARITY", "MULTIPLE", "DIVISOR"),
    "RATIO": ("TWICE", "HALF", "TRIPLE"),
    "TWICE": ("RATIO", "HALF", "REPEAT", "HOWMANY", "SURROUND"),
    "HALF": ("RATIO", "TWICE"),
    "CONSECUTIVE": ("DIFFER", "ADJACENT"),
    "DIFFER": ("CONSECUTIVE", "APART"),
    "DECREASE": ("INCREASE",),
    "MINIMUM": ("LESS",),
    "MAXIMUM": ("GREATER",),
    "INDEX": ("POSITION", "COLUMN", "ROW"),
    "EQUAL": ("SAME",),
    "REMAINDER": ("DIGITS", "NUMBER"),
    "GREATER": ("INEQUALITY", "POINT"),
    "DISTINCT": ("REPEAT", "DIFFERENT"),
}
_CONCRETE = frozenset({"NUMBER", "ORDINAL", "CELLNAME", "DIGITS"})
_CONSEQUENCES = frozenset({"so", "so_that", "such_that", "in_such_way_that", "in_way_that"})
_NEVER_RESTATED = frozenset({"UNKNOWN", "EMOJI", "EXCEPT", "ONLY", "SOME", "HIDE", "NEEDNOT", "MOVE", "QUEEN", "FOG"})
_NEVER_IN_GLOSS = frozenset(
    {"NUMBER", "ORDINAL", "NOT", "WITHOUT", "SOME", "ONLY", "MAY", "OR", "IF", "PLUS", "OTHER", "ATLEAST", "ATMOST"}
    | {"EXCEPT", "FINAL", "MIDDLE", "TIP", "END", "SAME", "DIFFERENT", "ORDER", "NEEDNOT", "TOGETHER", "OPPOSITE"}
    | {"INCLUSIVE"}
)
_NARROWING = frozenset({"EXCEPT", "APART", "ONLY", "NOT", "WITHOUT", "INCLUSIVE", "IF", "SOME", "PLUS", "TOGETHER"})
_RELATIONS = frozenset(
    {"SUM", "DIFFER", "GREATER", "LESS", "SAME", "DIFFERENT", "EQUAL", "INCREASE", "REPEAT", "ATLEAST", "ATMOST"}
    | {"ORDER", "OPPOSITE"}
)
_MOST_NEW_WORDS = 3
_LONGEST_LENIENT = 70
_OPPOSITE_BOUNDS = {"ATLEAST": "ATMOST", "ATMOST": "ATLEAST"}
_QUANTITIES = frozenset({"NUMBER", "DIGITS", "SUM", "DIFFER", "HOWMANY", "DIFFERENT", "NOT", "MAY", "OR", "INCREASE"})


def changes_a_rule(words: Sequence[Token]) -> Token | None:
    """The first word that can never be passed over."""
    for word, after in pairwise([*words, Token("")]):
        if word.concept in _NEVER or word.word in _NEVER_WORDS or denies(word, after):
            return word
    return None


def is_beyond_leniency(words: Sequence[Token]) -> bool:
    """A quick test, since most sentences that are not read state a rule of their own."""
    concepts = [word.concept for word in words]
    is_strange = concepts.count("UNKNOWN") > _MOST_NEW_WORDS and "DIGIT" in concepts and "CLEAR" not in concepts
    return len(words) > _LONGEST_LENIENT or "TWIST" in concepts or is_strange


def is_rule_word(word: Token) -> bool:
    return word.concept in RULE_WORDS or word.word == "plural"


def is_a_rule_by_itself(word: Token) -> bool:
    """Such a word needs no marks to change a puzzle, as "anti-knight" or "doubled" do not."""
    if word.concept == "NAME":
        return name_entry(word.value).noun in ("RULE", "DIAGONAL")
    return word.concept in _NEVER or (word.concept in _MAKE_A_RULE and word.concept != "FOG")


def is_echoed(word: Token, rule: Sequence[Token]) -> bool:
    """Whether the rule has this word, or one that says the same."""
    kin = _KIN.get(word.concept, ())
    return any(
        other.concept in kin or (other.concept == word.concept and (other.value == word.value or bool(kin)))
        for other in rule
    )


def span_of(words: Sequence[Token]) -> Span:
    return words[0].start, words[-1].end


def without_asides(words: list[Token], earlier: Sequence[Token]) -> tuple[list[Token], list[Span]]:
    """The words without examples and emoji, and where those were. `earlier` are the words of the sentences before.

    An example runs from "e.g." to the end of its bracket or sentence, and must name a number or a cell.
    """
    kept: list[Token] = []
    spans = []
    start = 0
    while start < len(words):
        end = _example_end(words, start) if words[start].concept in ("EXAMPLE", "IE", "AS") else start
        if end > start and _opens_example(words, start) and _is_example(words[start:end], [*earlier, *kept]):
            spans.append(span_of(words[start:end]))
            start = end
            continue
        if words[start].concept == "EMOJI" and _is_ornament(words, start):
            spans.append(span_of(words[start : start + 1]))
        else:
            kept.append(words[start])
        start += 1
    return kept, spans


def _is_ornament(words: list[Token], at: int) -> bool:
    """An emoji at either end of a sentence. In its middle, it may stand for a mark."""
    return all(word.concept in ("EMOJI", "BREAK") for word in words[at:]) or (
        all(word.concept == "EMOJI" for word in words[:at])
        and next(word for word in words[at:] if word.concept != "EMOJI").concept not in NOUNS | {"BE", "SHOW", "HAVE"}
    )


def _is_example(example: list[Token], rule: Sequence[Token]) -> bool:
    return (
        any(word.concept in _CONCRETE for word in example)
        and not changes_a_rule(example)
        and all(is_echoed(word, rule) for word in example if word.concept in _MAKE_A_RULE)
    )


def _opens_example(words: list[Token], start: int) -> bool:
    """Besides "e.g.", these open one: "(like 121)", "(so 2 is ...)", "so if r1c1 is 5" and "i.e. 4312 is valid"."""
    before = words[start - 1].concept if start else ""
    if words[start].concept != "IE":
        return words[start].concept == "EXAMPLE" or (words[start].word == "like" and before in ("OPEN", "COMMA"))
    if words[start].word == "so" and before == "OPEN":
        return any(word.concept in ("NUMBER", "IF", "CELLNAME") for word in words[start + 1 : start + 3])
    following = [word for word in words[start + 1 : start + 4] if word.concept not in ("COMMA", "COLON", "IF")]
    return any(word.concept == "CELLNAME" or (word.concept == "NUMBER" and word.value > 99) for word in following[:1])


def _example_end(words: list[Token], start: int) -> int:
    depth = 0
    for at in range(start, len(words)):
        depth += {"OPEN": 1, "CLOSE": -1}.get(words[at].concept, 0)
        if depth < 0 or (not depth and _goes_back_to_rules(words[start:at], words[at:])):
            return at
    return len(words)


def _goes_back_to_rules(example: list[Token], rest: list[Token]) -> bool:
    """As in "e.g. 1 and 6, and each line sums to 20"."""
    if rest[0].concept not in ("COMMA", "BREAK") or not rest[2:] or rest[1].concept not in ("AND", "BUT"):
        return False
    is_general = rest[2].concept in ("EACH", "ALL", "DIGIT") or any(word.word == "never" for word in rest)
    return is_general and all(word.concept != "IF" for word in example)


def may_restate(words: Sequence[Token], predicate: str, rule: Sequence[Token]) -> bool:
    """Whether what follows "i.e." can be taken for the rule before it in other words."""
    concepts = {word.concept for word in words if word.word != "1"}
    if any(_OPPOSITE_BOUNDS.get(word.concept) in concepts for word in rule):
        return False
    # After a mere name it is the definition, and the setter's may not be the usual one.
    barred = _NEVER_RESTATED | _QUANTITIES if predicate in ("named", "sudoku") else _NEVER_RESTATED | {"NOT"}
    return concepts.isdisjoint(barred) and not changes_a_rule(words) and words[0].word not in _CONSEQUENCES


def is_gloss(words: Sequence[Token], rule: Sequence[Token]) -> bool:
    """Whether a bracket only describes or renames what the rule around it names."""
    return all(
        word.concept not in _NEVER_IN_GLOSS and (not is_rule_word(word) or is_echoed(word, rule)) for word in words
    )


def is_loose_gloss(words: Sequence[Token], rule: Sequence[Token]) -> bool:
    """Whether a longer bracket neither narrows the rule around it nor brings a relation of its own."""
    new = [word for word in words if not is_echoed(word, rule)]
    # After a move, numbers may make it another one.
    is_long = len(words) > _MOST_NEW_WORDS and not any(word.concept == "MOVE" for word in rule)
    is_narrowing = any(word.concept in _NARROWING for word in new)
    return is_long and not is_narrowing and not states_a_rule(words, new)


def states_a_rule(words: Sequence[Token], new: Sequence[Token]) -> bool:
    """Whether an aside has a relation among its `new` words, or puts a digit somewhere: "each line holds a 7"."""
    concepts = ["", *(word.concept for word in words), ""]
    places_a_digit = any(
        concept == "NUMBER" and before in ("HAVE", "BE", "NOT", "EACH") and after not in ("CELL", "DIGIT", "OF")
        for before, concept, after in zip(concepts, concepts[1:], concepts[2:], strict=False)
    )
    is_example = not {"EXAMPLE", "IF"}.isdisjoint(concepts)
    has_relation = any(word.concept in _RELATIONS or is_a_rule_by_itself(word) for word in new)
    return has_relation or (places_a_digit and not is_example)


def is_greeting(words: Sequence[Token]) -> bool:
    """Thanks, wishes and credits hold names that no vocabulary has, so they are told by having no word of a rule."""
    return any(word.concept == "GREETING" for word in words) and is_idle(words)


def is_idle(words: Sequence[Token]) -> bool:
    return not any(map(is_rule_word, words)) and not changes_a_rule(words)


def brackets(words: Sequence[Token]) -> Iterator[tuple[int, int]]:
    """Where each outermost bracket opens and closes."""
    depth = start = 0
    for at, word in enumerate(words):
        if word.concept == "OPEN":
            start, depth = start if depth else at, depth + 1
        elif word.concept == "CLOSE" and depth:
            depth -= 1
            if not depth:
                yield start, at
