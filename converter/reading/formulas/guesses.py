"""Formulas for the solver to test, from a text that was not wholly understood."""

from collections.abc import Iterator, Sequence

from padcheck.converter.reading.binding.bind import Bound
from padcheck.converter.reading.binding.context import Binding
from padcheck.converter.reading.formulas.routes import is_on_route
from padcheck.converter.reading.formulas.second_parse import parsed_again
from padcheck.converter.reading.formulas.text import bound_with, unread_and_layers
from padcheck.converter.reading.formulas.words import MODIFIERS
from padcheck.converter.reading.grammar.clauses import Clauses
from padcheck.converter.reading.grammar.parse import Parsed
from padcheck.converter.reading.grammar.passed_over import brackets
from padcheck.converter.reading.grammar.words import tokens_of
from padcheck.converter.reading.statement import NotUnderstood, Statement, Token
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import Guess
from padcheck.schemas.reading.ledger import Ledger, Sentence
from padcheck.schemas.record import replace

# A text with more sentences than this that were not understood is not put right by guesses.
_MOST_SENTENCES = 6
_MOST_WORDS = 70


def formula_guesses(parsed: list[Parsed], bound: Bound, known: set[Constraint], ledger: Ledger) -> Iterator[Guess]:
    """`bound` is the ordinary reading, and the ledger is as it was before that."""
    unread, layers = unread_and_layers(parsed, bound, ledger)
    text = parsed_again(parsed, unread, layers)
    left = [each for each in text if each.reason]
    read = [each for each in text if not each.reason] + _usual_rules(text, layers)
    pieces = [piece for each in left for piece in _pieces(each)] if len(left) <= _MOST_SENTENCES else []
    result = bound_with([*read, *pieces], layers, ledger)
    # The sentences on a layer were held back together, so they are tried together.
    for group in [read, *([piece] for piece in pieces)]:
        found = (clue for each in group for clue in _formulas_in(result[each.sentence]) if clue not in known)
        if formulas := tuple(dict.fromkeys(found)):
            known.update(formulas)
            yield Guess(next(iter(unread)).text if group is read else group[0].sentence.text, (formulas,))


def _pieces(parsed: Parsed) -> Iterator[Parsed]:
    """Its clauses that can be read, as they stand and without brackets and new words. Each is bound by itself."""
    words = parsed.words[:_MOST_WORDS]
    inside = {at for start, end in brackets(words) for at in range(start, end + 1)}
    plain = [word for at, word in enumerate(words) if at not in inside and word.concept != "UNKNOWN"]
    found = [it for each in (words, plain) for it in Clauses(each).pieces(parsed.before)]
    for at, statement in enumerate(dict.fromkeys(it for it in found if it.predicate == "formula" or is_on_route(it))):
        yield Parsed(replace(parsed.sentence, body=str(at)), [statement], words=words)


def _usual_rules(text: Sequence[Parsed], layers: list[str]) -> list[Parsed]:
    """Those of what the text names."""
    words = {word.word for each in text for word in (*each.words, *tokens_of(each.sentence.heading))}
    tags = ["yin_yang"] if "yin" in words else []
    if not MODIFIERS.keys().isdisjoint(layers) and not any(map(_denies_modifiers, text)):
        tags += ["one_per_house", "different_digits"]
    statement = Statement("formula", (), tuple(Token(tag, True) for tag in tags))
    return [Parsed(Sentence("", ""), [statement])] if tags else []


def _denies_modifiers(parsed: Parsed) -> bool:
    return ("HAVE", "NOT", "MODIFIER") in zip(
        *([word.concept for word in parsed.words[at:]] for at in range(3)), strict=False
    )


def _formulas_in(bindings: list[Binding] | NotUnderstood) -> Iterator[Constraint]:
    for binding in [] if isinstance(bindings, NotUnderstood) else bindings:
        yield from (clue for clue in binding.constraints if clue.kind == "formula")
