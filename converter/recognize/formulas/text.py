"""Binds a text that has formulas among its sentences."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from padcheck.converter.recognize.binding.bind import Bound, bind
from padcheck.converter.recognize.formulas.composing import Composer
from padcheck.converter.recognize.formulas.reading import has_formula, parsed_again
from padcheck.converter.recognize.formulas.schrodinger import check_certain, speaks_of_two_digits, spelled_out
from padcheck.converter.recognize.formulas.sorts import ABOUT_CLUES, LYING, apply_to_clues
from padcheck.converter.recognize.formulas.values import Values, with_wording_noted
from padcheck.converter.recognize.formulas.words import MODIFIERS, is_of_layer, layers_of
from padcheck.converter.recognize.grammar.parse import Parsed
from padcheck.converter.recognize.grammar.words import tokens_of
from padcheck.converter.recognize.statement import NotUnderstood, Statement, Token
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.ledger import Ledger, Sentence
from padcheck.schemas.puzzle import SCHRODINGER
from padcheck.schemas.text import quoted


class BoundText(NamedTuple):
    """`held_back` is what the sentences on a layer would give, where not all of them were understood."""

    parsed: list[Parsed]
    bound: Bound
    held_back: tuple[Constraint, ...] = ()


def bind_with_formulas(
    parsed: list[Parsed], bound: Bound, digit_set: tuple[int, ...] | None, ledger: Ledger
) -> BoundText:
    """`bound` is the ordinary reading, and `digit_set` what the ledger had before it."""

    def attempt(text: Sequence[Parsed], layers: list[str]) -> Bound:
        ledger.digit_set, ledger.has_second_digits = digit_set, SCHRODINGER in layers
        return _bound(text, layers, ledger)

    unread = {each.sentence: why for each in parsed if (why := each.reason or _reason(bound[each.sentence]))}
    has_fills = any(mark.shape == "fill" and not mark.margin for mark in ledger.marks)
    layers = layers_of(
        [[*tokens_of(each.sentence.heading), *each.words] for each in parsed if each.sentence in unread],
        has_fills=has_fills,
        has_lines=any(mark.paths for mark in ledger.marks),
    )
    ledger.has_values |= not {SCHRODINGER, *MODIFIERS}.isdisjoint(layers)
    doubts: Bound = {}
    held_back: tuple[Constraint, ...] = ()
    if layers:
        layered = parsed_again(parsed, unread, layers)
        result = attempt(layered, layers)
        if not (doubts := _doubts(layered, result, layers, ledger)):
            return BoundText(layered, result)
        # A layer that is half understood may be another thing altogether, such as two loops.
        if usual := _usual_rules(layered, layers):
            result = attempt([*layered, usual], layers)
        held_back = tuple(dict.fromkeys(_formulas_in(result)))
    again = parsed_again(parsed, {each: why for each, why in unread.items() if each not in doubts}, [])
    if layers or has_formula(again):
        bound = attempt(again, [])
    for at, each in enumerate(again):
        if each.sentence in doubts and each.reason:
            again[at] = each._replace(reason=str(doubts[each.sentence]))
        elif each.sentence in doubts and _reason(bound[each.sentence]):
            bound[each.sentence] = doubts[each.sentence]
    return BoundText(again, bound, held_back)


def _doubts(parsed: list[Parsed], bound: Bound, layers: list[str], ledger: Ledger) -> Bound:
    """The sentences on a layer stand or fall together. If they fall, this has the reason for each."""
    on_layers = [each for each in parsed if _is_on_layers(each, layers)]
    reasons = {each.sentence: each.reason or _reason(bound[each.sentence]) for each in on_layers}
    failed = next((sentence for sentence, reason in reasons.items() if reason), None)
    doubt = f"it goes with {quoted(failed.text)}, which was not understood" if failed else ""
    # Whatever else is said of Schrödinger cells, an answer has them.
    if not doubt or layers == [SCHRODINGER]:
        read = [each for each in parsed if not (each.reason or _reason(bound[each.sentence]))]
        doubt = Composer([it for each in read for it in each.statements], layers, ledger).gap()
    reasons = reasons or {each.sentence: each.reason for each in parsed if each.reason}
    return {sentence: NotUnderstood(reason or doubt) for sentence, reason in reasons.items()} if doubt else {}


def _is_on_layers(parsed: Parsed, layers: list[str]) -> bool:
    has_no_name = SCHRODINGER in layers and speaks_of_two_digits(parsed.words)
    return has_no_name or any(is_of_layer(word, layers) for word in parsed.words)


def _reason(result: object) -> str:
    return str(result) if isinstance(result, NotUnderstood) else ""


def _bound(parsed: Sequence[Parsed], layers: list[str], ledger: Ledger) -> Bound:
    parsed = list(map(with_wording_noted, parsed))
    statements = [statement for each in parsed for statement in each.statements if not each.reason]
    composer = Composer(statements, layers, ledger)
    # A clue that lies may be one that no digits could satisfy.
    ledger.has_values |= composer.says("VALUE", *LYING)
    composed: dict[Sentence, Sequence[Statement]] = {}
    bound: Bound = {}
    for each in (each for each in parsed if not each.reason):
        try:
            own = spelled_out(each, statements, ledger) if SCHRODINGER in layers else each.statements
            composed[each.sentence] = list(map(composer.composed, own))
        except NotUnderstood as reason:
            bound[each.sentence] = reason
    bound |= bind(ledger, composed)
    bindings = [binding for each in bound.values() if not isinstance(each, NotUnderstood) for binding in each]
    for sentence, result in bound.items():
        for rule in [] if isinstance(result, NotUnderstood) else result:
            try:
                Values(statements, layers).check_wording(rule)
                if SCHRODINGER in layers:
                    check_certain(rule, sentence, has_value=composer.says("VALUE", "s_sum"))
                if rule.statement.has(*ABOUT_CLUES):
                    apply_to_clues(rule, bindings, ledger)
                elif rule.statement.has("about_liars") and not composer.says(*LYING):
                    raise NotUnderstood("no sentence that was understood says that a clue lies")
            except (NotUnderstood, PuzzleError) as reason:
                bound[sentence] = NotUnderstood(str(reason))
    return bound


def _usual_rules(parsed: list[Parsed], layers: list[str]) -> Parsed | None:
    """Those of what the text names, as a guess at the sentences that were not understood."""
    words = {word.word for each in parsed for word in (*each.words, *tokens_of(each.sentence.heading))}
    tags = ["yin_yang"] if "yin" in words else []
    tags += ["one_per_house", "different_digits"] if not MODIFIERS.keys().isdisjoint(layers) else []
    statement = Statement("formula", (), tuple(Token(tag, True) for tag in tags))
    return Parsed(Sentence("", ""), [statement]) if tags else None


def _formulas_in(bound: Bound) -> Iterator[Constraint]:
    for bindings in bound.values():
        for binding in [] if isinstance(bindings, NotUnderstood) else bindings:
            yield from (clue for clue in binding.constraints if clue.kind == "formula")
