"""Guesses at the sentences and marks that were not understood. They count only if the solver bears them out."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from padcheck.converter.reading.binding.bind import BINDERS, binder_of, meanings_of, selected
from padcheck.converter.reading.binding.context import Binding, Context, TwoReadings
from padcheck.converter.reading.binding.selection import Selector
from padcheck.converter.reading.convention import read_by_convention
from padcheck.converter.reading.formulas.routes import is_on_route
from padcheck.converter.reading.grammar.guess_patterns import guesses_at
from padcheck.converter.reading.grammar.parse import Parsed
from padcheck.converter.reading.statement import NotUnderstood, Statement
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.model import Guess
from padcheck.schemas.reading.ledger import Ledger

# A text with more sentences than this that were not understood is not put right by guesses.
_MOST_SENTENCES = 12
# Guesses are tried one by one against the marks, and then by the solver.
_MOST_STATEMENTS = 24
_MOST_MARKS_SINGLY = 60


def guesses(
    unread: list[tuple[Parsed, NotUnderstood]], read: list[Binding], marks: list[Mark], ledger: Ledger
) -> Iterator[Guess]:
    """`marks` include those that were claimed, since a guess may be about marks that have another rule too."""
    unread = unread[:_MOST_SENTENCES]
    guessed = [list(guesses_at(each.words, each.before)) if each.reason else each.statements for each, _ in unread]
    guessed = [[it for it in each if it.predicate != "formula" and not is_on_route(it)] for each in guessed]
    guesser = _Guesser(ledger, marks, read, [statement for statements in guessed for statement in statements])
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


class _Guesser:
    """Binds a statement as far as it goes: a mark that it does not fit is left out."""

    def __init__(self, ledger: Ledger, marks: list[Mark], read: list[Binding], guessed: list[Statement]) -> None:
        statements = [*(binding.statement for binding in read), *guessed]
        self._context = Context(ledger, marks, statements)
        self._context.bindings = read
        self._selector = Selector(self._context, statements)
        self._taken = {mark for binding in read if binding.constraints for mark in binding.marks}
        self._seen: set[Statement] = set()

    def readings(self, statements: Iterable[Statement]) -> Iterator[tuple[Constraint, ...]]:
        for statement in statements:
            if statement not in self._seen and len(self._seen) < _MOST_STATEMENTS:
                self._seen.add(statement)
                binding = Binding(statement, [])
                yield tuple(each for part in meanings_of(binding) or [binding] for each in self._constraints(part))

    def _constraints(self, binding: Binding) -> list[Constraint]:
        statement = binding.statement
        if statement.predicate not in BINDERS:
            return []
        marks = selected(binding, self._selector, self._taken)
        if statement.subjects and not marks and statement.predicate != "all_given":
            # The text may call their colour by a name that does not fit it.
            plain = statement._replace(
                subjects=tuple(each._replace(colours=(), styles=()) for each in statement.subjects)
            )
            marks = [mark for mark in selected(Binding(plain, []), self._selector, set()) if mark not in self._taken]
            if not marks:
                return []
        singly = (each for mark in marks[:_MOST_MARKS_SINGLY] for each in self._built(statement, [mark]))
        return self._built(statement, marks) or list(singly)

    def _built(self, statement: Statement, marks: list[Mark]) -> list[Constraint]:
        ledger = self._context.ledger
        digit_set = ledger.digit_set
        constraints = []
        with suppress(NotUnderstood, PuzzleError):
            constraints = list(binder_of(statement).build(Binding(statement, marks), self._context))
        ledger.digit_set = digit_set
        return constraints
