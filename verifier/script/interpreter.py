"""Runs a script's statements and calls. Ways that the answer decides are gone one after the other, then joined."""

import ast
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.verifier.script import containers, lists, operators
from padcheck.verifier.script.expressions import UNBOUND, Expressions, Joined
from padcheck.verifier.script.limits import MAX_CALLS, Mistake, WrongArguments
from padcheck.verifier.script.names import built_in
from padcheck.verifier.script.run import NOTHING, Failure, Unreachable
from padcheck.verifier.script.syntax import is_value_function, local_names
from padcheck.verifier.script.terms import Number, Term
from padcheck.verifier.script.values import (
    ALWAYS,
    NUMBERS,
    Builtin,
    Either,
    Function,
    Generator,
    Guard,
    Items,
    Keyed,
    Scope,
    Value,
    sort_of,
    tuple_of,
)
from padcheck.verifier.script.world import World


class Exit(NamedTuple):
    """A way that has got to the end of a branch, or has left by `break`, `continue` or `return`."""

    by: type | None
    guard: Guard
    names: dict[str, Value]
    value: Value = None


class Interpreter(Expressions):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._exits: list[Exit] = []
        self._calls: list[Function] = []
        self._built_in: dict[str, Value] = {}
        self._passed_over: Mistake | None = None

    def built_in(self, name: str) -> Value:
        """A list is made once, as the script may change it. The catalogue's definitions never see such changes."""
        if name in self._built_in and (not self.is_in_catalogue or type(self._built_in[name]) is not Items):
            return self._built_in[name]
        self.terms.spend(10)
        value = built_in(self, name)
        if type(value) is not Items or not self.is_in_catalogue:
            self._built_in[name] = value
            for made in (value, *value.values) if type(value) is Items else ():
                if type(made) is Items:
                    made.born = ALWAYS
        return value

    def run_all(self, statements: list[ast.stmt], scope: Scope) -> None:
        for statement in statements:
            if not self.is_in_catalogue:
                self.node = statement
            if self.world.is_rehearsal and scope.outer is None and self.guard is ALWAYS:
                self._rehearse(statement, scope)
            else:
                self._run(statement, scope)

    def _run(self, statement: ast.stmt, scope: Scope) -> None:
        try:
            self.terms.spend(2)
            _HANDLERS[type(statement)](self, statement, scope)
        except Mistake as mistake:
            if mistake.node is None and not self.is_in_catalogue:
                mistake.node = statement
            raise

    def _rehearse(self, statement: ast.stmt, scope: Scope) -> None:
        """Cells count as their digits for now, so what fails here may yet work in the run itself."""
        first = len(self._exits)
        try:
            self._run(statement, scope)
        except (Mistake, Unreachable) as error:
            if self.terms.steps_left < 0 or (isinstance(error, Unreachable) and len(self._exits) > first):
                raise
            self.terms.spend(2000)
            self.guard, self._exits[first:] = ALWAYS, []
            if isinstance(error, Mistake):
                self._passed_over = self._passed_over or error

    # Simple statements

    def _assign(self, node: ast.Assign, scope: Scope) -> None:
        value = self.value_of(node.value, scope)
        self.terms.steps_left -= len(node.targets)
        for target in node.targets:
            self.assign(target, value, scope)

    def _update(self, node: ast.AugAssign, scope: Scope) -> None:
        target = node.target
        self.terms.spend(10 if isinstance(target, ast.Subscript) else 2)
        if isinstance(target, ast.Subscript):
            source, key = self.value_of(target.value, scope), self.value_of(target.slice, scope)
            old = containers.look_up(self, source, key)
            containers.store(self, source, key, self._updated(old, type(node.op), self.value_of(node.value, scope)))
        else:
            old = self.value_of(target, scope)
            self.assign(target, self._updated(old, type(node.op), self.value_of(node.value, scope)), scope)

    def _updated(self, old: Value, sign: type[ast.AST], other: Value) -> Value:
        """Lists and sets are changed in place, as in Python."""
        if type(old) is Either and not operators.is_numeric(old):
            return self.each_way(old.options, lambda option: self._updated(option, sign, other))
        is_list = type(old) is Items and not old.is_tuple
        if is_list and sign is ast.Add:
            containers.extend(self, old, lists.listed(self, other))
            return old
        new = operators.arithmetic(self, sign, old, other)
        if not is_list and type(old) is not Keyed:
            return new
        containers.overwrite(self, old, new)
        return old

    def _assert(self, node: ast.Assert, scope: Scope) -> None:
        world, is_own = self.world, not self.is_in_catalogue
        if world.is_rehearsal and is_own:
            return
        self.terms.spend(3)
        outer = self.notes, world.context
        notes = self.notes = [] if is_own else None
        world.context = world.context or "assert"
        try:
            test = self.holds(node.test, scope) if type(node.test) is ast.BoolOp else self._asserted(node.test, scope)
        finally:
            self.notes, world.context = outer
        if test is not True and (when := self.terms.both(self.here(), self.terms.negated(test))) is not False:
            self.terms.spend(14)
            message = self._message(node.msg, test, scope) if node.msg and (is_own or when is True) else None
            self.failures.append(Failure(when, self.block, node if is_own else self.node, message, test, notes or ()))

    def _asserted(self, node: ast.expr, scope: Scope) -> Number:
        """Python finds each of these true whatever the answer is, which is never what was meant."""
        value = self.value_of(node, scope)
        if type(value) in (Builtin, Function):
            raise Mistake("a function is always true; call it", node)
        is_of_truths = type(value) is Items and value.guards is None and value.values and _is_truth(value.values[0])
        if type(value) is Generator or is_of_truths:
            raise Mistake(
                f"{sort_of(value)} of conditions is always true; write `all(...)`, or drop the brackets", node
            )
        return operators.truth(self, value)

    def _expression(self, node: ast.Expr, scope: Scope) -> None:
        """A condition that stands alone has lost its `assert`, unless it is there for the calls within it."""
        value = self.value_of(node.value, scope)
        if _is_truth(value) and type(node.value) in (ast.Compare, ast.Call):
            parts = list(ast.walk(node))
            self.terms.spend(4 * len(parts))
            called = (part.func for part in parts if isinstance(part, ast.Call))
            if all(isinstance(name, ast.Name) and not _is_bound(name.id, scope) for name in called):
                raise Mistake("this condition is worked out and then dropped; put `assert` before it")

    def _message(self, node: ast.expr, test: Number, scope: Scope) -> Value:
        """Its own errors are of no account, as the answer is wrong already."""
        failures, self.failures = self.failures, []
        try:
            message = self.under(self.terms.negated(test), self.value_of, node, scope)
            return None if message is NOTHING else self.frozen(message)
        finally:
            self.failures = failures

    def _define(self, node: ast.FunctionDef, scope: Scope) -> None:
        self.terms.spend(10)
        function = scope.names[node.name] = self.function(node, scope)
        if scope.outer is None and is_value_function(node):
            self.world.define_value(self, function)

    def _rule(self, node: Any, scope: Scope) -> None:
        words = self.spread(node.items[0].context_expr.args, scope)
        self.terms.spend(10)
        outer = self.block, self.is_in_rule
        self.block, self.is_in_rule = node.lineno, True
        try:
            self.world.claim_sentences(self, words.values, node, "rule")
            self.run_all(node.body, scope)
        finally:
            self.block, self.is_in_rule = outer

    # Ways that part and meet

    def _leave(self, node: ast.Break | ast.Continue | ast.Return, scope: Scope) -> None:
        value = self.value_of(node.value, scope) if isinstance(node, ast.Return) and node.value else None
        self.terms.spend(12)
        self._exits.append(Exit(type(node), self.guard, scope.names, value))
        raise Unreachable

    def _if(self, node: ast.If, scope: Scope) -> None:
        test = self.holds(node.test, scope)
        if type(test) is Term:
            self._branch(test, scope, lambda: self.run_all(node.body, scope), lambda: self.run_all(node.orelse, scope))
        else:
            self.run_all(node.body if test else node.orelse, scope)

    def _branch(self, test: Number, scope: Scope, then: Callable[[], None], otherwise: Callable[[], None]) -> None:
        outer, names, first, arrivals = self.guard, scope.names, len(self._exits), []
        self.terms.spend(20 + len(names))
        for condition, work in ((test, then), (self.terms.negated(test), otherwise)):
            self.guard, scope.names = Guard(outer, condition), dict(names)
            arrivals += self._attempt(work, scope)
        self._join(scope, outer, first, arrivals, None)

    def _attempt(self, work: Callable[[], None], scope: Scope) -> list[Exit]:
        try:
            work()
        except Unreachable:
            return []
        return [Exit(None, self.guard, scope.names)]

    def _for(self, node: ast.For, scope: Scope) -> None:
        def turn(item: Value) -> None:
            outer, first = self.guard, len(self._exits)
            self.terms.spend(2)
            try:
                self.assign(node.target, item, scope)
                self.run_all(node.body, scope)
            except Unreachable:
                self._join(scope, outer, first, [], ast.Continue)
            else:
                if len(self._exits) > first:
                    self._join(scope, outer, first, [Exit(None, self.guard, scope.names)], ast.Continue)

        def turns() -> None:
            for guard, item in lists.each(self, source):
                if guard is True:
                    turn(item)
                else:
                    self._branch(guard, scope, lambda: turn(item), lambda: None)  # noqa: B023

        source = self.value_of(node.iter, scope)
        self.terms.spend(20)
        outer, first = self.guard, len(self._exits)
        arrivals = self._attempt(turns, scope)
        breaks = self._taken(first, ast.Break)
        if arrivals and node.orelse:
            # A `break` in here belongs to the loop around this one.
            arrivals = self._attempt(lambda: self.run_all(node.orelse, scope), scope)
        self._join(scope, outer, first, arrivals + breaks, None)

    def _taken(self, first: int, by: type | None) -> list[Exit]:
        """The exits of one sort since the first, which are then no longer under way."""
        exits = self._exits[first:]
        self.terms.spend(len(exits))
        self._exits[first:] = [each for each in exits if each.by is not by]
        return [each for each in exits if each.by is by]

    def _join(self, scope: Scope, outer: Guard, first: int, arrivals: list[Exit], by: type | None) -> None:
        """A way that ended in an error narrows nothing: it is a break anyway, and later asserts stay unconditional."""
        arrivals += self._taken(first, by) if by else []
        self.guard = outer
        if not arrivals:
            raise Unreachable
        scope.names = self._joined_names(outer, arrivals)
        for gone in self._exits[first:]:
            self.narrow(self.terms.negated(self.since(outer, gone.guard)))

    def _joined_names(self, outer: Guard, arrivals: list[Exit]) -> dict[str, Value]:
        if len(arrivals) == 1:
            return arrivals[0].names
        names: dict[str, Value] = {}
        for arrival in arrivals:
            names |= arrival.names
        self.terms.spend((4 + len(names) // 2) * len(arrivals))
        changed = {
            name for each in arrivals for name, value in names.items() if each.names.get(name, UNBOUND) is not value
        }
        conditions = [self.since(outer, each.guard) for each in arrivals] if changed else []
        self.terms.spend(len(changed) * (4 + 2 * len(arrivals)))
        for name in changed:
            values = (each.names.get(name, UNBOUND) for each in arrivals)
            names[name] = Joined(list(zip(conditions, values, strict=True)))
        return names

    # Calls

    def call(self, function: Value, args: Sequence[Value], keywords: dict[str, Value] | None = None) -> Value:
        self.terms.spend(8)
        if type(function) is Builtin:
            return self._call_built_in(function, args, keywords or {})
        if type(function) is Function:
            if function is self.world.value_function:
                return self._call_value(function, args, keywords or {})
            return self._call_own(function, args, keywords or {})
        if type(function) is Either:
            return self.each_way(function.options, lambda option: self.call(option, args, keywords))
        if type(function) is Items and function.kind:
            return self.call(built_in(self, function.kind, as_rule=True), args, keywords)
        self.wrong(function, "a function")

    def _call_value(self, function: Function, args: Sequence[Value], keywords: dict[str, Value]) -> Value:
        """What a cell counts as is worked out once, by a call of padcheck's own, in which it is the context."""
        if type(self.world.context) is Cell:
            try:
                return self._call_own(function, args, keywords)
            except Mistake as mistake:
                raise self._passed_over or mistake from None
        if len(args) != 1 or keywords or type(args[0]) in NUMBERS or not operators.is_numeric(args[0]):
            return self._call_own(function, args, keywords)
        return operators.number(self, args[0])

    def _call_built_in(self, function: Builtin, args: Sequence[Value], keywords: dict[str, Value]) -> Value:
        for place, arg in enumerate(args):
            if type(arg) is Either and function.splits and not operators.is_numeric(arg):
                # Each list by itself, so that a sum of the first X cells becomes one plain sum for each X.
                before, after = ([self._kept(it) for it in part] for part in (args[:place], args[place + 1 :]))
                return self.each_way(arg.options, lambda it: self.call(function, [*before, it, *after], keywords))  # noqa: B023
        return self.apply(function.function, f"`{function.text}`", args, keywords)

    def _kept(self, value: Value) -> Value:
        return lists.listed(self, value) if type(value) is Generator else value

    def _call_own(self, function: Function, args: Sequence[Value], keywords: dict[str, Value]) -> Value:
        if function in self._calls:
            raise Mistake("a function cannot call itself, since scripts have no recursion; loop with `for`")
        if len(self._calls) >= MAX_CALLS:
            raise Mistake(f"calls are nested more than {MAX_CALLS} deep, which is the limit")
        node = function.node
        scope = Scope(function.scope, _arguments(function, args, keywords), local_names(node))
        self.terms.spend(4 + len(scope.names))
        outer, exits, statement = self.guard, self._exits, self.node
        self._calls.append(function)
        self._exits = []
        try:
            if isinstance(node, ast.Lambda):
                return self.value_of(node.body, scope)
            ends = self._attempt(lambda: self.run_all(node.body, scope), scope) + self._exits
            value = (
                ends[0].value if len(ends) == 1 else self.merged((self.since(outer, it.guard), it.value) for it in ends)
            )
            # A closure may outlive the call.
            scope.names = self._joined_names(outer, ends)
            return value
        finally:
            self._calls.pop()
            self.guard, self._exits, self.node = outer, exits, statement


def _is_bound(name: str, scope: Scope | None) -> bool:
    return scope is not None and (name in scope.names or _is_bound(name, scope.outer))


def _is_truth(value: Value) -> bool:
    return type(value) is bool or (type(value) is Term and value.is_truth)


def _arguments(function: Function, args: Sequence[Value], keywords: dict[str, Value]) -> dict[str, Value]:
    wanted = function.node.args
    names = [arg.arg for arg in wanted.posonlyargs + wanted.args]
    given = dict(zip(names, args, strict=False))
    if len(args) == len(names) and not (keywords or wanted.vararg or wanted.kwonlyargs):
        return given
    fits = wanted.vararg or len(args) <= len(names)
    names += [arg.arg for arg in wanted.kwonlyargs]
    values = function.defaults | given | keywords
    if (
        not fits
        or values.keys() != set(names)
        or not keywords.keys().isdisjoint([*given, *names[: len(wanted.posonlyargs)]])
    ):
        name = getattr(function.node, "name", "lambda")
        raise WrongArguments(f"`{name[:40]}({', '.join(names)[:80]})`")
    return values | ({wanted.vararg.arg: tuple_of(*args[len(given) :])} if wanted.vararg else {})


_HANDLERS: dict[type, Callable[[Interpreter, Any, Scope], object]] = {
    ast.Assign: Interpreter._assign,
    ast.AugAssign: Interpreter._update,
    ast.Assert: Interpreter._assert,
    ast.Expr: Interpreter._expression,
    ast.Pass: lambda run, node, scope: None,
    ast.FunctionDef: Interpreter._define,
    ast.With: Interpreter._rule,
    ast.If: Interpreter._if,
    ast.For: Interpreter._for,
    **dict.fromkeys((ast.Break, ast.Continue, ast.Return), Interpreter._leave),
}
