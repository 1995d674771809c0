"""The catalogue's kinds as truth values. Each is defined by the `[script]` of its rule's file."""

import ast
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, cast

from padcheck.schemas.errors import PuzzleError, SystemFault
from padcheck.schemas.messages.plain_words import relation_of
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import REGIONS, Layer
from padcheck.schemas.puzzle.schrodinger import NO_ONE_DIGIT, suits_two_digits
from padcheck.schemas.rules.catalogue import FOLDER, RULE_FILES
from padcheck.schemas.rules.kind import Kind, Param
from padcheck.schemas.rules.relation import Relation, holds
from padcheck.verifier.script.attributes import number_on, paths_of
from padcheck.verifier.script.layers import declared
from padcheck.verifier.script.limits import Mistake
from padcheck.verifier.script.lists import listed
from padcheck.verifier.script.operators import as_cell, is_numeric, number
from padcheck.verifier.script.run import Failure, Run, Unreachable
from padcheck.verifier.script.terms import Number, Term
from padcheck.verifier.script.values import ALWAYS, Builtin, Drawing, Function, Items, Scope, Value, items_of


class _Open(Exception):
    """The answer has a say in an argument, so it makes no constraint of the catalogue."""


@cache
def _definition(kind: str) -> Function:
    """It sees the other functions of its file and the shared ones, but not itself: in it, `rows` are the board's."""
    scope = _with_functions(RULE_FILES[kind].script, _shared())
    if kind not in scope.names:
        raise SystemFault(f"{RULE_FILES[kind].path}: its [script] needs a function with the file's name, `{kind}`")
    return cast(Function, scope.names.pop(kind))


@cache
def _shared() -> dict[str, Value]:
    return _with_functions(Path(FOLDER, "shared.rules").read_text("utf-8"), {}).names


def _with_functions(script: str, names: dict[str, Value]) -> Scope:
    scope = Scope(None, dict(names))
    for node in ast.parse(script).body:
        if isinstance(node, ast.FunctionDef):
            with_defaults = zip(reversed(node.args.args), reversed(node.args.defaults), strict=False)
            defaults = {arg.arg: ast.literal_eval(default) for arg, default in with_defaults}
            scope.names[node.name] = Function(node, defaults, scope)
    return scope


def failures_of(run: Run, kind: Kind, clue: Constraint) -> list[Failure]:
    params = [_as_value(param, clue[param.name]) for param in kind.params]
    return _failures(run, kind, Items(list(clue.cells)), params)


def _failures(run: Run, kind: Kind, cells: Items, params: list[Value]) -> list[Failure]:
    outer = run.guard, run.failures, run.notes, run.is_in_catalogue
    failures: list[Failure] = []
    run.guard, run.failures, run.notes, run.is_in_catalogue = ALWAYS, failures, None, True
    try:
        run.call(_definition(kind.name), params if kind.shape == "global" else [cells, *params])
    except Unreachable:
        pass
    finally:
        run.guard, run.failures, run.notes, run.is_in_catalogue = outer
    return failures


def _as_value(param: Param, value: Any) -> Value:
    if value is not None and param.type in ("relation", "test"):
        return _relation(param, value)
    return Items([_as_value(param, item) for item in value]) if type(value) is tuple else value


@lru_cache(maxsize=256)
def _relation(param: Param, relation: Relation) -> Builtin:
    test = partial(holds, relation)

    def related(run: Run, *digits: Value) -> Number:
        return run.terms.truth(run.terms.apply(test, *(number(run, digit) for digit in digits)))

    return Builtin(relation_of(param, relation), related)


# As a script calls them


def named_rule(kind: Kind, run: Run, /, *args: Value, **keywords: Value) -> Number:
    """The cells come first, then the parameters in their order or by name. A mark fills in what it shows."""
    if run.world.setting.has_second_digits and not suits_two_digits(kind.name):
        raise Mistake(f"{kind.name} cannot be used here: {NO_ONE_DIGIT}")
    if kind.name == "drawn_regions":
        run.world.require(run.world.setting._replace(boxes=(), has_drawn_regions=True))
        if not args and not keywords and run.guard is ALWAYS and run.world.site is getattr(run.node, "test", None):
            # As a plain constraint it has a far better model than areas of any size that are then narrowed down.
            run.world.region_blocks.add(run.block)
            return True
        declared(run, REGIONS, "regions")
    source, args = _cells_and_rest(kind, args, keywords)
    names = [param.name for param in kind.params]
    given = dict(zip(names, args, strict=False))
    if len(args) > len(names) or not (set(names) - set(given)).issuperset(keywords):
        raise Mistake(f"these arguments do not fit `{usage_of(kind)}`")
    return run.terms.all(
        [_holds(run, kind, cells, shown | given | keywords) for cells, shown in _clues(run, kind, source)]
    )


def usage_of(kind: Kind) -> str:
    return f"{kind.name}({', '.join(['cells'] * (kind.shape != 'global') + [param.name for param in kind.params])})"


def _cells_and_rest(kind: Kind, args: tuple[Value, ...], keywords: dict[str, Value]) -> tuple[Value, tuple[Value, ...]]:
    if kind.shape == "global":
        return Items([]), args
    if not args:
        if "cells" not in keywords:
            raise Mistake(f"these arguments do not fit `{usage_of(kind)}`")
        return keywords.pop("cells"), ()
    loose = 1 if not is_numeric(args[0]) else 2 if kind.shape == "edge" else 1 if kind.params else len(args)
    return Items(list(args[:loose])) if loose > 1 else args[0], args[loose:]


def _clues(run: Run, kind: Kind, source: Value) -> Iterator[tuple[Items, dict[str, Value]]]:
    """Each path of a mark that branches is a clue of its own."""
    if type(source) is Layer and kind.cell_order != "set":
        raise Mistake(f"{kind.name} goes by the order of its cells; for a loop or path, go through `pairwise` of it")
    if type(source) is not Drawing:
        cells = _cell_list(run, source)
        yield cells, {"closed": cells.closed}
        return
    mark, cells = source.mark, listed(run, source)
    shown: dict[str, Value] = {}
    if kind.params and kind.params[0].type == "number" and kind.shape != "line" and number_on(mark) is not None:
        shown[kind.params[0].name] = number_on(mark)
    if kind.name == "quadruple":
        written = "".join(each if each.isdecimal() else " " for each in mark.text[:100]).split()
        shown["digits"] = Items(list(map(int, written if run.world.setting.digits[-1] > 9 else "".join(written))))
    if kind.name == "arrow" and mark.bulb:
        shown["bulb"] = Items(list(mark.bulb))
    by_paths = kind.shape == "line" and kind.cell_order != "set" and source.cells == mark.cells
    for path in paths_of(run, mark) if by_paths else [cells]:
        # The paths of an arrow start beyond its circle, which any other rule takes for part of the line.
        start = [] if not by_paths or kind.name == "arrow" or mark.shape != "arrow" else list(mark.bulb)
        yield Items(start + path.values), shown | {"closed": path.closed}


def _cell_list(run: Run, source: Value) -> Items:
    items = Items([source]) if is_numeric(source) else listed(run, source)
    cells = items_of(((guard, as_cell(run, item)) for guard, item in items), run.guard)
    cells.closed = items.closed
    return cells


def _holds(run: Run, kind: Kind, cells: Items, given: dict[str, Value]) -> Number:
    terms = run.terms
    # Building and validating the clue takes time that its definition does not count.
    terms.spend(50)
    params = {param.name: _argument(run, param, given.get(param.name)) for param in kind.params}
    try:
        # A line that is too short to be a clue still obeys the definition, or does not.
        if len(cells.values) < kind.least_cells:
            raise _Open
        clue = kind.make(_constant(run, cells), **{name: _constant(run, value) for name, value in params.items()})
    except PuzzleError as error:
        raise Mistake(str(error)) from None
    except _Open:
        values = [_open_argument(run, kind, param, params[param.name]) for param in kind.params]
        return terms.negated(terms.any(failure.when for failure in _failures(run, kind, cells, values)))
    for cell in kind.cells_of(clue):
        run.world.on_board(run, cell)
    whole = terms.negated(terms.any(failure.when for failure in failures_of(run, kind, clue)))
    return terms.make("named", (whole,), clue) if isinstance(whole, Term) else whole


def _argument(run: Run, param: Param, value: Value) -> Value:
    if value is None:
        return None
    match param.type:
        case "number":
            return number(run, value)
        case "cells":
            return _cell_list(run, value)
        case "cell_groups":
            return items_of(((guard, _cell_list(run, group)) for guard, group in listed(run, value)), run.guard)
        case "numbers":
            return items_of(((guard, number(run, each)) for guard, each in listed(run, value)), run.guard)
        case "digit_groups":
            return items_of(((guard, listed(run, group)) for guard, group in listed(run, value)), run.guard)
    return value


def _open_argument(run: Run, kind: Kind, param: Param, value: Value) -> Value:
    """What is fixed is still held to the parameter's type."""
    try:
        return _as_value(param, param.read(_constant(run, value)))
    except _Open:
        return value
    except ValueError as error:
        raise Mistake(f"{kind.name}: {param.name} {error}") from None


def _constant(run: Run, value: Value) -> Any:
    run.terms.spend(2)
    if type(value) is Items and value.guards is None:
        return [_constant(run, item) for item in value.values]
    if value is not None and type(value) not in (int, bool, str, Cell):
        raise _Open
    return value
