"""Binds a text that has formulas among its sentences."""

from collections.abc import Sequence

from padcheck.converter.reading.binding.bind import Bound, bind
from padcheck.converter.reading.formulas.composing import Composer
from padcheck.converter.reading.formulas.rules_on_clues import ABOUT_CLUES, LYING, apply_to_clues
from padcheck.converter.reading.formulas.schrodinger import check_certain, speaks_of_two_digits, spelled_out
from padcheck.converter.reading.formulas.second_parse import has_formula, parsed_again
from padcheck.converter.reading.formulas.values import Values, with_wording_noted
from padcheck.converter.reading.formulas.words import MODIFIERS, is_of_layer, layers_of
from padcheck.converter.reading.grammar.parse import Parsed
from padcheck.converter.reading.grammar.words import tokens_of
from padcheck.converter.reading.statement import NotUnderstood, Statement
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.model import SCHRODINGER
from padcheck.schemas.reading.ledger import Ledger, Sentence


def bind_with_formulas(
    parsed: list[Parsed], bound: Bound, digit_set: tuple[int, ...] | None, ledger: Ledger
) -> tuple[list[Parsed], Bound]:
    """`bound` is the ordinary reading, and `digit_set` what the ledger had before it."""

    def attempt(text: Sequence[Parsed], layers: list[str]) -> Bound:
        ledger.digit_set = digit_set
        return bound_with(text, layers, ledger)

    unread, layers = unread_and_layers(parsed, bound, ledger)
    doubts: Bound = {}
    if layers:
        layered = parsed_again(parsed, unread, layers)
        result = attempt(layered, layers)
        if not (doubts := _doubts(layered, result, layers, ledger)):
            return layered, result
    again = parsed_again(parsed, {each: why for each, why in unread.items() if each not in doubts}, [])
    if layers or has_formula(again):
        bound = attempt(again, [])
    for at, each in enumerate(again):
        if each.sentence in doubts and each.reason:
            again[at] = each._replace(reason=str(doubts[each.sentence]))
        elif each.sentence in doubts and _reason(bound[each.sentence]):
            bound[each.sentence] = doubts[each.sentence]
    return again, bound


def unread_and_layers(parsed: list[Parsed], bound: Bound, ledger: Ledger) -> tuple[dict[Sentence, str], list[str]]:
    """The reason for each sentence that the ordinary reading has left, and the layers that those speak of."""
    unread = {each.sentence: why for each in parsed if (why := each.reason or _reason(bound[each.sentence]))}
    return unread, layers_of(
        [[*tokens_of(each.sentence.heading), *each.words] for each in parsed if each.sentence in unread],
        has_fills=any(mark.shape == "fill" and not mark.margin for mark in ledger.marks),
        has_lines=any(mark.paths for mark in ledger.marks),
    )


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


def bound_with(parsed: Sequence[Parsed], layers: list[str], ledger: Ledger) -> Bound:
    ledger.has_second_digits = SCHRODINGER in layers
    ledger.has_values |= not {SCHRODINGER, *MODIFIERS}.isdisjoint(layers)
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
