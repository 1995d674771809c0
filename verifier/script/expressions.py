"""Works out a script's expressions."""

import ast
from collections.abc import Callable, Iterator
from typing import Any

from padcheck.verifier.script import containers, lists, operators
from padcheck.verifier.script.attributes import attribute
from padcheck.verifier.script.limits import Mistake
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


class Joined:
    """A variable's values where ways meet. They are merged only if it is read, so a loop's temporaries cost nothing."""

    __slots__ = ("merged", "options")

    def __init__(self, options: list[Option]) -> None:
        self.options = options
        self.merged: Value = NOTHING


class Expressions(Run):
    def built_in(self, name: str) -> Value:
        raise NotImplementedError

    def value_of(self, node: ast.AST, scope: Scope) -> Value:
        try:
            self.terms.spend(2)
            return _HANDLERS[type(node)](self, node, scope)
        except Mistake as mistake:
            if mistake.node is None and not self.is_in_catalogue:
                mistake.node = node
            raise

    def holds(self, node: ast.AST, scope: Scope) -> Number:
        """The expression as a condition, where `and` and `or` need not keep their operands."""
        terms = self.terms
        if type(node) is not ast.BoolOp:
            return operators.truth(self, self.value_of(node, scope))
        conditions = (self.holds(part, scope) for part in node.values)
        if type(node.op) is ast.Or:
            return terms.any(containers.until(self, conditions))
        return terms.negated(terms.any(containers.until(self, map(terms.negated, conditions))))

    # Names

    def _name(self, node: ast.Name, scope: Scope) -> Value:
        return self.read(node.id, scope)

    def read(self, name: str, scope: Scope | None) -> Value:
        while scope:
            value = scope.names.get(name, UNBOUND)
            scope = scope.outer
            if type(value) is Joined:
                value = self._joined(value)
                if type(value) is Either and any(option is UNBOUND for _, option in value.options):
                    return self.each_way(value.options, lambda it: self.read(name, scope) if it is UNBOUND else it)  # noqa: B023
            if value is not UNBOUND:
                return value
        return self.built_in(name)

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
            containers.store(self, self.value_of(target.value, scope), self.value_of(target.slice, scope), value)
        elif isinstance(target, ast.Tuple | ast.List):
            for part, item in zip(target.elts, self._unpacked(target.elts, value), strict=True):
                self.assign(part.value if type(part) is ast.Starred else part, item, scope)
        else:
            raise Mistake("this cannot be assigned")

    def _unpacked(self, targets: list[ast.expr], value: Value) -> list[Value]:
        def one_way(whole: Value) -> Value:
            items = lists.listed(self, whole)
            if items.guards is not None:
                return self.settled([lists.by_length(self, items)], one_way)
            values = items.values
            star = next((place for place, target in enumerate(targets) if type(target) is ast.Starred), None)
            if star is not None and (end := star + len(values) - len(targets) + 1) >= star:
                return tuple_of(*values[:star], Items(values[star:end], None, self.guard), *values[end:])
            if len(values) != len(targets):
                self.error(f"{len(values)} items cannot be unpacked into {len(targets)} names")
            return items

        whole = self.each_way(value.options, one_way) if type(value) is Either else one_way(value)
        if type(whole) is not Either:
            return list(whole.values)
        return [self.merged((guard, it.values[place]) for guard, it in whole.options) for place in range(len(targets))]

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
        def results() -> Iterator[Number]:
            left = node.left, self.value_of(node.left, scope)
            for sign, part in zip(node.ops, node.comparators, strict=True):
                right = part, self.value_of(part, scope)
                result = _COMPARISONS[type(sign)](self, left[1], right[1])
                if self.notes is not None and (type(result) is Term or node is getattr(self.node, "test", None)):
                    self.notes.append(
                        Note(result, type(sign), tuple((side, self.frozen(it)) for side, it in (left, right)))
                    )
                yield result
                left = right

        if len(node.ops) == 1:
            return next(results())
        return self.terms.negated(self.terms.any(containers.until(self, map(self.terms.negated, results()))))

    def frozen(self, value: Value) -> Value:
        """For a message, which must show a list as it is now."""
        if type(value) not in (Items, Keyed, Generator):
            return value
        return items_of(((guard, self.frozen(item)) for guard, item in lists.listed(self, value)), self.guard)

    # Collections

    def spread(self, nodes: list[ast.expr], scope: Scope) -> Items:
        """The values, with starred lists opened up."""
        items = Items([], None, self.guard)
        for node in nodes:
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
        bounds = [part and self.value_of(part, scope) for part in (key.lower, key.upper, key.step)]
        return containers.cut(self, source, bounds)

    def _comprehension(self, node: Any, scope: Scope) -> Value:
        def one_way(source: Value) -> Value:
            generator = Generator(node, scope, source)
            if type(node) is ast.GeneratorExp:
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
        clause, both = node.generators[depth], self.terms.both
        for guard, item in lists.each(self, source):
            there = both(present, guard)
            if self.under(there, self.assign, clause.target, item, scope) is NOTHING:
                continue
            for test in clause.ifs:
                passes = self.under(there, self.holds, test, scope)
                there = passes is not NOTHING and both(there, passes)
            if depth + 1 < len(node.generators):
                inner = self.under(there, self._listed, node.generators[depth + 1].iter, scope)
                if inner is not NOTHING:
                    yield from self._clauses(node, depth + 1, scope, inner, there)
            elif (value := self.under(there, self._element, node, scope)) is not NOTHING:
                yield there, value

    def _listed(self, node: ast.AST, scope: Scope) -> Items:
        return lists.listed(self, self.value_of(node, scope))

    def _element(self, node: Any, scope: Scope) -> Value:
        if type(node) is ast.DictComp:
            return tuple_of(self.value_of(node.key, scope), self.value_of(node.value, scope))
        return self.value_of(node.elt, scope)

    # The rest

    def function(self, node: ast.FunctionDef | ast.Lambda, scope: Scope) -> Function:
        args = node.args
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
        return self.settled([lists.by_length(self, args)], lambda whole: self.call(function, whole.values, keywords))

    def _f_string(self, node: ast.JoinedStr, scope: Scope) -> Value:
        parts = []
        for part in node.values:
            is_field = isinstance(part, ast.FormattedValue)
            value = self.frozen(self.value_of(part.value if is_field else part, scope))  # type: ignore[attr-defined]
            form = getattr(part, "format_spec", None)
            parts.append((value, containers.text(self, self.value_of(form, scope)) if form else ""))
        return operators.joined(self, parts)


def _misplaced(run: Expressions, node: ast.AST, scope: Scope) -> Value:
    raise Mistake("this cannot stand here")


_HANDLERS: dict[type, Callable[[Expressions, Any, Scope], Value]] = {
    ast.Constant: lambda run, node, scope: node.value,
    ast.Name: Expressions._name,
    ast.Attribute: lambda run, node, scope: attribute(run, run.value_of(node.value, scope), node.attr),
    ast.BinOp: Expressions._binary,
    ast.UnaryOp: Expressions._unary,
    ast.BoolOp: Expressions._and_or,
    ast.IfExp: Expressions._if_else,
    ast.Compare: Expressions._comparison,
    ast.Dict: Expressions._dict,
    ast.Subscript: Expressions._subscript,
    ast.Lambda: Expressions.function,
    ast.Call: Expressions._call,
    ast.JoinedStr: Expressions._f_string,
    **dict.fromkeys((ast.List, ast.Tuple, ast.Set), Expressions._list),
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp), Expressions._comprehension),
    **dict.fromkeys((ast.Starred, ast.Slice), _misplaced),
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
