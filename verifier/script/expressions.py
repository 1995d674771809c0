"""Works out a script's expressions."""

import ast
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from padcheck.verifier.script import containers, lists, operators
from padcheck.verifier.script.attributes import attribute
from padcheck.verifier.script.limits import Mistake, WrongArguments
from padcheck.verifier.script.run import NOTHING, Note, Run
from padcheck.verifier.script.terms import Number, Term
from padcheck.verifier.script.values import (
    Either,
    Function,
    Generator,
    Items,
    Keyed,
    Option,
    Scope,
    Value,
    items_of,
    tuple_of,
)

UNBOUND = object()
_DEEPEST_SHOWN = 4


class Joined:
    """A variable's values where ways meet. They are merged only if it is read, so a loop's temporaries cost nothing."""

    __slots__ = ("merged", "options")

    def __init__(self, options: list[Option]) -> None:
        self.options = options
        self.merged: Value = NOTHING


class Expressions(Run):
    _closures = 0
    """How many functions and generators have been made."""

    def built_in(self, name: str) -> Value:
        raise NotImplementedError

    def value_of(self, node: Any, scope: Scope) -> Value:
        sort = type(node)
        # The commonest nodes cannot fail, so their step is left for the next `spend` to notice.
        self.terms.steps_left -= 1
        if sort is ast.Name:
            value = scope.names.get(node.id, UNBOUND)
            if value is not UNBOUND and type(value) is not Joined:
                return value
        elif sort is ast.Constant:
            return node.value
        try:
            steps, handler = _HANDLERS[sort]
            self.terms.spend(steps)
            return handler(self, node, scope)
        except Mistake as mistake:
            if mistake.node is None and not self.is_in_catalogue:
                mistake.node = node
            raise

    def holds(self, node: ast.AST, scope: Scope) -> Number:
        """The expression as a condition, where `and` and `or` need not keep their operands."""
        terms = self.terms
        if type(node) is not ast.BoolOp:
            return operators.truth(self, self.value_of(node, scope))
        terms.spend(4 + 2 * len(node.values))
        conditions = (self.holds(part, scope) for part in node.values)
        if type(node.op) is ast.Or:
            return terms.any(containers.until(self, conditions))
        return terms.negated(terms.any(containers.until(self, map(terms.negated, conditions))))

    # Names

    def read(self, name: str, scope: Scope | None) -> Value:
        while scope:
            self.terms.steps_left -= 1
            value = scope.names.get(name, UNBOUND)
            if type(value) is Joined:
                value = self._joined(value)
                if type(value) is Either and self._may_be_unbound(value):
                    return self.each_way(value.options, partial(self._or_beyond, name, scope))
            if value is not UNBOUND or name in scope.own:
                return self._or_beyond(name, scope, value)
            scope = scope.outer
        return self.built_in(name)

    def _may_be_unbound(self, either: Either) -> bool:
        self.terms.spend(len(either.options))
        return any(option is UNBOUND for _, option in either.options)

    def _or_beyond(self, name: str, scope: Scope, value: Value) -> Value:
        if value is not UNBOUND:
            return value
        if name in scope.own:
            self.error(f"`{name[:40]}` has no value here yet; a function that assigns a name has its own of that name")
        return self.read(name, scope.outer)

    def _joined(self, joined: Joined) -> Value:
        stack = [joined] if joined.merged is NOTHING else []
        while stack:
            top = stack[-1]
            if waiting := [it for _, it in top.options if type(it) is Joined and it.merged is NOTHING]:
                stack += waiting
            elif stack.pop().merged is NOTHING:
                top.merged = self.merged((guard, it.merged if type(it) is Joined else it) for guard, it in top.options)
                top.options = []
        return joined.merged

    def assign(self, target: ast.AST, value: Value, scope: Scope) -> None:
        if type(target) is ast.Name:
            scope.names[target.id] = value
        elif type(target) is ast.Subscript:
            self.terms.spend(8)
            containers.store(self, self.value_of(target.value, scope), self.value_of(target.slice, scope), value)
        elif isinstance(target, ast.Tuple | ast.List):
            self.terms.spend(3 + len(target.elts))
            sorts = list(map(type, target.elts))
            star = sorts.index(ast.Starred) if ast.Starred in sorts else None
            for part, item in zip(target.elts, lists.unpacked(self, value, len(sorts), star), strict=True):
                self.assign(part.value if type(part) is ast.Starred else part, item, scope)
        else:
            raise Mistake("this cannot be assigned")

    # Operators

    def _binary(self, node: ast.BinOp, scope: Scope) -> Value:
        first, second = self.value_of(node.left, scope), self.value_of(node.right, scope)
        return operators.arithmetic(self, type(node.op), first, second)

    def _unary(self, node: ast.UnaryOp, scope: Scope) -> Value:
        if type(node.op) is ast.Not:
            return self.terms.negated(self.holds(node.operand, scope))
        number = operators.number(self, self.value_of(node.operand, scope))
        return self.terms.sum([(-1 if type(node.op) is ast.USub else 1, number)])

    def _and_or(self, node: ast.BoolOp, scope: Scope) -> Value:
        is_or, values = type(node.op) is ast.Or, []

        def stops() -> Iterator[Number]:
            for part in node.values:
                self.terms.spend(3)
                value = self.value_of(part, scope)
                stop = part is node.values[-1] or operators.truth(self, value)
                values.append(is_or if stop is value and type(value) is Term else value)
                yield stop if is_or or part is node.values[-1] else self.terms.negated(stop)

        *earlier, last = zip(containers.until(self, stops()), values, strict=True)
        result = last[1]
        for stop, value in reversed(earlier):
            result = self.merged([(stop, value), (self.terms.negated(stop), result)])
        return result

    def _if_else(self, node: ast.IfExp, scope: Scope) -> Value:
        test = self.holds(node.test, scope)
        if type(test) is not Term:
            return self.value_of(node.body if test else node.orelse, scope)
        ways = [(test, node.body), (self.terms.negated(test), node.orelse)]
        return self.each_way(ways, lambda part: self.value_of(part, scope))

    def _comparison(self, node: ast.Compare, scope: Scope) -> Value:
        left = self.value_of(node.left, scope)
        if len(node.ops) == 1:
            return self._compared(node, 0, left, self.value_of(node.comparators[0], scope))

        def faults(left: Value) -> Iterator[Number]:
            for place, part in enumerate(node.comparators):
                self.terms.spend(6)
                right = self.value_of(part, scope)
                yield self.terms.negated(self._compared(node, place, left, right))
                left = right

        return self.terms.negated(self.terms.any(containers.until(self, faults(left))))

    def _compared(self, node: ast.Compare, place: int, left: Value, right: Value) -> Number:
        sign = type(node.ops[place])
        result = _COMPARISONS[sign](self, left, right)
        if self.notes is None or result is True:
            return result
        if type(result) is Term or node is getattr(self.node, "test", None):
            self.terms.spend(8)
            before = node.comparators[place - 1] if place else node.left
            sides = (before, self.frozen(left)), (node.comparators[place], self.frozen(right))
            self.notes.append(Note(result, sign, sides))
        return result

    def frozen(self, value: Value, depth: int = 0) -> Value:
        """For a message, which must show a list as it is now. A list may hold itself."""
        if type(value) not in (Items, Keyed, Generator) or (type(value) is Generator and value.is_used):
            return value
        if depth > _DEEPEST_SHOWN:
            return "..."
        items = lists.listed(self, value)
        self.terms.spend(6 + len(items.values))
        return items_of(((guard, self.frozen(item, depth + 1)) for guard, item in items), self.guard)

    # Collections

    def spread(self, nodes: list[ast.expr], scope: Scope) -> Items:
        """The values, with starred lists opened up."""
        if ast.Starred not in map(type, nodes):
            return Items([self.value_of(node, scope) for node in nodes], None, self.guard)
        items = Items([], None, self.guard)
        for node in nodes:
            self.terms.spend(2)
            if type(node) is ast.Starred:
                containers.extend(self, items, lists.listed(self, self.value_of(node.value, scope)))
            else:
                items.append(True, self.value_of(node, scope))
        return items

    def _list(self, node: ast.List | ast.Tuple | ast.Set, scope: Scope) -> Value:
        items = self.spread(node.elts, scope)
        items.is_tuple = type(node) is ast.Tuple
        return containers.set_of(self, items) if type(node) is ast.Set else items

    def _dict(self, node: ast.Dict, scope: Scope) -> Value:
        result = Keyed(self.guard, is_set=False)
        for key, value in zip(filter(None, node.keys), node.values, strict=True):
            containers.put(self, result, True, self.value_of(key, scope), self.value_of(value, scope))
        return result

    def _subscript(self, node: ast.Subscript, scope: Scope) -> Value:
        source, key = self.value_of(node.value, scope), node.slice
        if type(key) is not ast.Slice:
            return containers.look_up(self, source, self.value_of(key, scope))
        self.terms.spend(10)
        bounds = [part and self.value_of(part, scope) for part in (key.lower, key.upper, key.step)]
        return containers.cut(self, source, bounds)

    def _comprehension(self, node: Any, scope: Scope) -> Value:
        def one_way(source: Value) -> Value:
            generator = Generator(node, scope, source)
            if type(node) is ast.GeneratorExp:
                self._closures += 1
                return generator
            if type(node) is ast.ListComp:
                return lists.listed(self, generator)
            if type(node) is ast.SetComp:
                return containers.set_of(self, self.stream(generator))
            result = Keyed(self.guard, is_set=False)
            for guard, pair in self.stream(generator):
                containers.put(self, result, guard, *pair.values)
            return result

        source = self.value_of(node.generators[0].iter, scope)
        return self.each_way(source.options, one_way) if type(source) is Either else one_way(source)

    def stream(self, generator: Generator) -> Iterator[Option]:
        if generator.is_used:
            raise Mistake("this generator is used up; to go through it twice, write it in square brackets")
        generator.is_used = True
        return self._clauses(generator.node, 0, Scope(generator.scope, {}), generator.source, True)

    def _clauses(self, node: Any, depth: int, scope: Scope, source: Value, present: Number) -> Iterator[Option]:
        """Each step runs under the guard of whoever reads it, which may have narrowed since the last."""
        clause, terms = node.generators[depth], self.terms
        for guard, item in lists.each(self, source, present):
            terms.spend(4 + depth + len(scope.names) // 4)
            there, names, closures = guard, scope.names.copy(), self._closures
            if self.under(there, self.assign, clause.target, item, scope) is NOTHING:
                continue
            for test in clause.ifs:
                terms.spend(2)
                passes = self.under(there, self.holds, test, scope)
                there = passes is not NOTHING and terms.both(there, passes)
            if depth + 1 < len(node.generators):
                inner = self.under(there, self.value_of, node.generators[depth + 1].iter, scope)
                if inner is not NOTHING:
                    yield from self._clauses(node, depth + 1, scope, inner, there)
            elif (value := self.under(there, self._element, node, scope)) is not NOTHING:
                yield there, value
            if guard is not True and self._closures > closures:
                # A closure sees the last item that is there.
                terms.spend(4 * len(scope.names))
                for name, new in scope.names.items():
                    if new is not (old := names.get(name, UNBOUND)):
                        scope.names[name] = Joined([(guard, new), (terms.negated(guard), old)])

    def _element(self, node: Any, scope: Scope) -> Value:
        if type(node) is ast.DictComp:
            return tuple_of(self.value_of(node.key, scope), self.value_of(node.value, scope))
        return self.value_of(node.elt, scope)

    # The rest

    def function(self, node: ast.FunctionDef | ast.Lambda, scope: Scope) -> Function:
        args = node.args
        self._closures += 1
        self.terms.spend(len(args.defaults) + len(args.kwonlyargs))
        with_defaults = [
            *zip(reversed(args.posonlyargs + args.args), reversed(args.defaults), strict=False),
            *zip(args.kwonlyargs, args.kw_defaults, strict=True),
        ]
        return Function(node, {arg.arg: self.value_of(given, scope) for arg, given in with_defaults if given}, scope)

    def _call(self, node: ast.Call, scope: Scope) -> Value:
        function, args = self.value_of(node.func, scope), self.spread(node.args, scope)
        keywords = {str(keyword.arg): self.value_of(keyword.value, scope) for keyword in node.keywords}
        if not self.is_in_catalogue:
            self.world.site = node
        if args.guards is None:
            return self.call(function, args.values, keywords)

        def one_way(whole: Items) -> Value:
            try:
                return self.call(function, whole.values, keywords)
            except WrongArguments as misfit:
                if misfit.node is not None:
                    raise
                # How many arguments there are is the answer's doing.
                self.error(str(misfit))

        return self.settled([lists.by_length(self, args)], one_way)

    def _f_string(self, node: ast.JoinedStr, scope: Scope) -> Value:
        parts = []
        for part in node.values:
            value = self.frozen(self.value_of(part.value if isinstance(part, ast.FormattedValue) else part, scope))
            form = getattr(part, "format_spec", None)
            parts.append((value, containers.text(self, self.value_of(form, scope)) if form else ""))
        return operators.joined(self, parts)


def _misplaced(run: Expressions, node: ast.AST, scope: Scope) -> Value:
    raise Mistake("this cannot stand here")


# The steps that a node costs, beside those of its parts, and what works it out.
_HANDLERS: dict[type, tuple[int, Callable[[Expressions, Any, Scope], Value]]] = {
    ast.Name: (1, lambda run, node, scope: run.read(node.id, scope)),
    ast.Attribute: (3, lambda run, node, scope: attribute(run, run.value_of(node.value, scope), node.attr)),
    ast.BinOp: (2, Expressions._binary),
    ast.UnaryOp: (3, Expressions._unary),
    ast.BoolOp: (8, Expressions._and_or),
    ast.IfExp: (2, Expressions._if_else),
    ast.Compare: (4, Expressions._comparison),
    ast.Dict: (3, Expressions._dict),
    ast.Subscript: (4, Expressions._subscript),
    ast.Lambda: (10, Expressions.function),
    ast.Call: (5, Expressions._call),
    ast.JoinedStr: (4, Expressions._f_string),
    **dict.fromkeys((ast.List, ast.Tuple, ast.Set), (5, Expressions._list)),
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp), (14, Expressions._comprehension)),
    **dict.fromkeys((ast.Starred, ast.Slice), (0, _misplaced)),
}
_COMPARISONS: dict[type, Callable[[Run, Value, Value], Number]] = {
    ast.Eq: operators.equal,
    ast.NotEq: lambda run, a, b: run.terms.negated(operators.equal(run, a, b)),
    ast.Lt: operators.less,
    ast.LtE: lambda run, a, b: operators.less(run, a, b, 0),
    ast.Gt: lambda run, a, b: operators.less(run, b, a),
    ast.GtE: lambda run, a, b: operators.less(run, b, a, 0),
    ast.Is: operators.identical,
    ast.IsNot: lambda run, a, b: run.terms.negated(operators.identical(run, a, b)),
    ast.In: lambda run, a, b: containers.contains(run, b, a),
    ast.NotIn: lambda run, a, b: run.terms.negated(containers.contains(run, b, a)),
}
