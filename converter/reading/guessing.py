"""Guesses at the sentences and marks that were not understood. They count only if the solver bears them out."""

from collections.abc import Iterator

from padcheck.converter.reading.binding.context import Binding, TwoReadings
from padcheck.converter.reading.binding.guesses import Guesser
from padcheck.converter.reading.convention import read_by_convention
from padcheck.converter.reading.formulas.routes import is_on_route
from padcheck.converter.reading.grammar.cues import guesses_at
from padcheck.converter.reading.grammar.parse import Parsed
from padcheck.converter.reading.statement import NotUnderstood
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import Guess
from padcheck.schemas.reading.ledger import Ledger

# A text with more sentences than this that were not understood is not put right by guesses.
_MOST_SENTENCES = 12


def guesses(
    unread: list[tuple[Parsed, NotUnderstood]], read: list[Binding], marks: list[Mark], ledger: Ledger
) -> Iterator[Guess]:
    """`marks` include those that were claimed, since a guess may be about marks that have another rule too."""
    unread = unread[:_MOST_SENTENCES]
    guessed = [list(guesses_at(each.words, each.before)) if each.reason else each.statements for each, _ in unread]
    guessed = [[it for it in each if it.predicate != "formula" and not is_on_route(it)] for each in guessed]
    guesser = Guesser(ledger, marks, read, [statement for statements in guessed for statement in statements])
    known = {*ledger.constraints, *(constraint for binding in read for constraint in binding.constraints)}
    for (parsed, reason), statements in zip(unread, guessed, strict=True):
        choices = [reason.readings] if isinstance(reason, TwoReadings) else []
        for choice in [*choices, *((reading,) for reading in guesser.readings(statements))]:
            readings = tuple(tuple(each for each in dict.fromkeys(reading) if each not in known) for reading in choice)
            if any(readings):
                known.update(*readings)
                yield Guess(parsed.sentence.text, readings)
    yield from _by_convention(ledger, known)


def _by_convention(ledger: Ledger, known: set[Constraint]) -> Iterator[Guess]:
    """Marks at which no sentence has guessed may have their usual meaning, as where the rules are in German."""
    guessed = {frozenset(constraint.cells) for constraint in known}
    marks = [mark for mark in ledger.open_marks() if frozenset(mark.cells) not in guessed]
    usual = Ledger(ledger.board, ledger.registry, marks=marks, digit_set=ledger.digit_set)
    read_by_convention(usual)
    by_kind: dict[str, list[Constraint]] = {}
    for constraint in usual.constraints:
        if constraint not in known:
            by_kind.setdefault(constraint.kind, []).append(constraint)
    for constraints in by_kind.values():
        cells = set(constraints[0].cells)
        first = min((mark for mark in marks if not usual.is_open(mark)), key=lambda mark: len(cells ^ set(mark.cells)))
        yield Guess(str(first), (tuple(constraints),))
