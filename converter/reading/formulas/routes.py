"""What the ordinary grammar says of a line, as claims on a loop, path or snake that the solver draws."""

from collections.abc import Sequence

from padcheck.converter.reading.binding.bind import meanings_of
from padcheck.converter.reading.binding.context import Binding, Context
from padcheck.converter.reading.binding.digit_classes import classes_of, listed_groups
from padcheck.converter.reading.formulas.templates import relation_as_script, renamed
from padcheck.converter.reading.grammar.parse import definition_of
from padcheck.converter.reading.statement import NotUnderstood, Statement
from padcheck.schemas.reading.ledger import Ledger

_SAYS_NOTHING = ("repeats", "definition", "segments", "title", "permission")


def is_on_route(statement: Statement) -> bool:
    return any("route" in subject.names for subject in statement.subjects)


def route_claims(statement: Statement, text: Sequence[Statement], ledger: Ledger) -> list[str]:
    """Raises NotUnderstood."""
    if statement.subjects[1:] or statement.subjects[0].colours:
        raise NotUnderstood("it is unclear which lines are meant")
    match statement.predicate:
        case "named":
            if not all(definition_of(name) for name in statement.subjects[0].names if name != "route"):
                raise NotUnderstood("it is unclear what the line's name stands for")
            own = {other.predicate for other in text if is_on_route(other)}
            meanings = [each.statement for each in meanings_of(Binding(statement, []))]
            return [it for each in meanings if each.predicate not in own for it in route_claims(each, text, ledger)]
        case "neighbours" if statement.has("two_classes") and len(groups := listed_groups(statement)) == 2:
            low, high = map(list, groups)
            return [f"all(n in {low + high} for n in route)", f"all((a in {low}) != (b in {low}) for a, b in steps)"]
        case "neighbours" if statement.has("RELATION") and not statement.has("two_classes", "on_one_line"):
            test = renamed(relation_as_script(statement.value("RELATION")), {"a": "a.value", "b": "b.value"})
            return [f"all({test} for a, b in steps)"]
        case "classes" if statement.value("RUN") == (3,):
            context = Context(ledger, [], [])
            modulus, listed = classes_of(statement, context, 3)
            third = len(context.digits) // 3
            sets = listed or [context.digits[at * third : (at + 1) * third] for at in range(3)]
            sort = "{0} % 3" if modulus else f"({{0}} in {list(sets[1])}) + 2 * ({{0}} in {list(sets[2])})"
            a, b, d = map(sort.format, "abd")
            return [f"all({a} != {b} for a, b in steps)", f"all({a} != {d} for a, b, d in bends)"]
        case "region_sum":
            return ["all(sum(segment(n)) == total for total in [unknown(range(1, sum(digits) + 1))] for n in route)"]
        case "monotone" | "increase" if not statement.has("slow", "by_one"):
            return ["all(a - b for a, b in steps)", "all((a < b) == (b < d) for a, b, d in bends)"]
        case "renban" if not statement.has("RUN"):
            return ["distinct(route)", "max(route) - min(route) == len(route) - 1"]
        case "same_difference":
            return ["all(abs(a - b) == gap for gap in [unknown(range(max(digits)))] for a, b in steps)"]
        case "distinct":
            return ["distinct(route)"]
        case "property":
            return [f"all({renamed(relation_as_script(statement.value('TEST')), {'a': 'n.value'})} for n in route)"]
        case "measure" if (measure := statement.value("MEASURE")).name == "sum" and not statement.has("RUN"):
            if measure.only is None:
                return [renamed(relation_as_script(measure.test), {"a": "sum(route)"})]
        case predicate if predicate in _SAYS_NOTHING:
            return []
    raise NotUnderstood("padcheck knows this rule only for a line that is drawn")
