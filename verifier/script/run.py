"""One run of a script over every answer at once. Where the answer decides the way, both ways are gone."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.verifier.script.limits import Mistake, WrongArguments
from padcheck.verifier.script.terms import Number, Term, Terms, possible
from padcheck.verifier.script.values import ALWAYS, NUMBERS, Either, Generator, Guard, Option, Value, sort_of

if TYPE_CHECKING:
    from padcheck.verifier.script.world import World


class Unreachable(Exception):
    """No answer gets past this point: by an error, or by `break`, `continue` or `return`."""


class Note(NamedTuple):
    """A comparison and its two sides, kept to explain a break."""

    result: Number
    sign: type[ast.cmpop]
    sides: tuple[tuple[ast.expr, Value], ...]


class Failure(NamedTuple):
    """One way for an answer to be wrong: `when` holds. That is an assert's `test` failing, or else an error."""

    when: Number
    block: int
    node: Any
    message: Value = None
    test: Number | None = None
    notes: Sequence[Note] = ()


NOTHING: Any = object()
"""The value of a way that was left."""


class Run:
    """What the operators and functions need of the interpreter."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.terms: Terms = world.terms
        self.guard = ALWAYS
        self.failures: list[Failure] = []
        self.notes: list[Note] | None = None
        self.node: Any = None
        self.block = 0
        """The line of the `with rule` that is being run, or else of the outermost statement."""
        self.is_in_rule = False
        self.is_in_catalogue = False
        """Then an error is always a break, and `node` stays at the script's own call."""
        self.last_error = ""

    def call(self, function: Value, args: Sequence[Value], keywords: dict[str, Value] | None = None) -> Value:
        raise NotImplementedError

    def stream(self, generator: Generator) -> Iterator[Option]:
        raise NotImplementedError

    def apply(
        self, function: Callable[..., Value], name: str, args: Sequence[Value], keywords: dict[str, Value]
    ) -> Value:
        """Call a function of padcheck's own with a script's arguments."""
        try:
            return function(self, *args, **keywords)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next is None:
                raise WrongArguments(name) from None
            raise

    # Conditions

    def here(self) -> Number:
        """Whether the script gets to this point."""
        open_guards, guard = [], self.guard
        while guard.whole is None and guard.outer:
            open_guards.append(guard)
            guard = guard.outer
        whole = True if guard.whole is None else guard.whole
        for guard in reversed(open_guards):
            whole = guard.whole = self.terms.both(whole, guard.condition)
        return whole

    def since(self, earlier: Guard, guard: Guard | None = None) -> Number:
        """Whether the script gets from that point to this one."""
        guard, conditions = guard or self.guard, []
        depths = earlier.depth + guard.depth
        while guard is not earlier and guard.outer:
            if earlier.outer and earlier.depth >= guard.depth:
                earlier = earlier.outer
            else:
                conditions.append(guard.condition)
                guard = guard.outer
        self.terms.spend(1 + depths - earlier.depth - guard.depth)
        return conditions[0] if len(conditions) == 1 else self.terms.all(conditions) if conditions else True

    def narrow(self, condition: Number) -> None:
        if condition is not True:
            self.terms.spend(3)
            self.guard = Guard(self.guard, condition)

    def under(self, condition: Number, work: Callable[..., Value], *args: Value) -> Value:
        """The work's value where the condition holds; NOTHING if there is none."""
        if condition is True:
            return work(*args)
        if condition is False:
            return NOTHING
        outer, self.guard = self.guard, Guard(self.guard, condition)
        self.terms.spend(4)
        try:
            return work(*args)
        except Unreachable:
            return NOTHING
        finally:
            self.guard = outer

    def each_way(self, options: Iterable[Option], work: Callable[[Value], Value]) -> Value:
        return self.merged([(guard, self.under(guard, work, value)) for guard, value in options])

    def settled(self, args: Sequence[Value], work: Callable[..., Value]) -> Value:
        """The work's value, with each argument that depends on the answer tried for all that it could be."""
        self.terms.spend(2 + len(args))
        for place, arg in enumerate(args):
            if type(arg) is Term:
                arg = Either([(self.terms.equal(arg, number), number) for number in possible(arg)])
            if type(arg) is Either:
                before, after = args[:place], args[place + 1 :]
                return self.each_way(arg.options, lambda value: self.settled([*before, value, *after], work))  # noqa: B023
        return work(*args)

    def merged(self, options: Iterable[Option]) -> Value:
        """The value whose condition holds. Lists keep their identity, since they may yet be changed."""
        terms, flat = self.terms, []
        for guard, value in options:
            if type(value) is Either:
                flat += [(terms.both(guard, own), each) for own, each in value.options]
            elif value is not NOTHING:
                flat.append((guard, value))
        terms.spend(6 + 3 * len(flat))
        numbers: list[Option] = []
        others: dict[object, tuple[list[Number], Value]] = {}
        for guard, value in flat:
            if guard is False:
                continue
            if type(value) in NUMBERS:
                numbers.append((guard, value))
            else:
                others.setdefault(value if type(value) in (str, Cell) else id(value), ([], value))[0].append(guard)
        if numbers:
            if not others:
                return terms.cases(numbers)
            others[None] = [guard for guard, _ in numbers], terms.cases(numbers)
        if not others:
            raise Unreachable
        if len(others) == 1:
            return next(iter(others.values()))[1]
        return Either([(terms.any(guards), value) for guards, value in others.values()])

    # Errors

    def error_if(self, condition: Number, message: Value) -> None:
        """Python would raise here. That is a break if it depends on the answer, and else a mistake."""
        if condition is False:
            return
        when = self.terms.both(self.here(), condition)
        if condition is True:
            self.last_error = message if isinstance(message, str) else "it meets an error"
        if when is True and not self.is_in_catalogue:
            raise Mistake(self.last_error)
        if when is not False:
            self.terms.spend(16)
            self.failures.append(Failure(when, self.block, self.node, message))
        if condition is True:
            raise Unreachable

    def error(self, message: str) -> NoReturn:
        self.error_if(True, message)
        raise Unreachable

    def wrong(self, value: Value, wanted: str) -> NoReturn:
        """A wrong type is a mistake wherever it is met. Only None can be the answer's doing."""
        message = f"{wanted} is needed here, not {sort_of(value)}"
        if value is None:
            self.error(message)
        raise Mistake(message)
