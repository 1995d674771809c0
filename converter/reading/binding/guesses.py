"""What the sentences that were not understood may mean, as constraints for the solver to try."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from padcheck.converter.reading.binding.bind import BINDERS, binder_of, meanings_of, selected
from padcheck.converter.reading.binding.context import Binding, Context
from padcheck.converter.reading.binding.selection import Selector
from padcheck.converter.reading.statement import NotUnderstood, Statement
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.reading.ledger import Ledger

# Guesses are tried one by one against the marks, and then by the solver.
_MOST_STATEMENTS = 24
_MOST_MARKS_SINGLY = 60


class Guesser:
    """Binds a statement as far as it goes: a mark that it does not fit is left out."""

    def __init__(self, ledger: Ledger, marks: list[Mark], read: list[Binding], guessed: list[Statement]) -> None:
        statements = [*(binding.statement for binding in read), *guessed]
        self._scene = Context(ledger, marks, statements)
        self._scene.bindings = read
        self._selector = Selector(self._scene, statements)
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
        ledger = self._scene.ledger
        digit_set = ledger.digit_set
        constraints = []
        with suppress(NotUnderstood, PuzzleError):
            constraints = list(binder_of(statement).build(Binding(statement, marks), self._scene))
        ledger.digit_set = digit_set
        return constraints
