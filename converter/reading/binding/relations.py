"""A composed relation under the name that solvers know it by, where it has one."""

from collections.abc import Iterable, Iterator

from padcheck.converter.reading.binding.context import Context
from padcheck.converter.reading.grammar.meanings import (
    DIFFERENCE,
    OTHER_PARITY,
    Measure,
    in_ratio,
)
from padcheck.converter.reading.statement import Statement
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.rules.relation import Relation

_SUM: Relation = ("+", "a", "b")
Pair = tuple[Cell, ...]


def relation_of(statement: Statement) -> Relation:
    """What the statement says of two digits."""
    relation: Relation = statement.value("RELATION")
    return relation


def on_pair(context: Context, cells: Pair, relation: Relation) -> Constraint:
    if named := _named(relation):
        name, number = named
        return context.make("pair_sum" if name == "sum" else name, cells, **{name: number})
    return context.make("pair", sorted(cells), relation=relation)


def along_path(context: Context, path: tuple[Cell, ...], relation: Relation) -> Constraint:
    match relation:
        case (">=" | ">" as comparison, term, int(least)) if term == DIFFERENCE:
            return context.make("whisper", path, difference=least + (comparison == ">"))
    if relation == OTHER_PARITY:
        return context.make("parity", path)
    return context.make("line_pairs", path, relation=relation)


def measured(context: Context, cells: Iterable[Cell], measure: Measure) -> Constraint:
    match measure:
        case ("sum", ("=", "a", int(total)), None):
            return context.make("sum_cage", cells, sum=total)
    return context.make("group_measure", cells, measure=measure.name, test=measure.test, only=measure.only)


def never_between_neighbours(context: Context, relation: Relation, marked: Iterable[Pair] = ()) -> Iterator[Constraint]:
    marked = tuple(marked)
    for part in _alternatives(relation):
        named = _named(part)
        if named == ("difference", 1) and not marked:
            yield context.make("nonconsecutive")
        elif named:
            yield context.make(f"negative_{named[0]}", marked=marked, **{named[0]: named[1]})
        else:
            yield context.make("grid_pairs", relation=("not", part), marked=marked)


def _alternatives(relation: Relation) -> list[Relation]:
    match relation:
        case ("in", term, *numbers):
            return [("=", term, number) for number in numbers]
        case ("or", *parts) if not _named(relation):
            return [each for part in parts for each in _alternatives(part)]
    return [relation]


def _named(relation: Relation) -> tuple[str, int] | None:
    match relation:
        case ("=", term, int(number)) if term in (DIFFERENCE, _SUM):
            return "sum" if term == _SUM else "difference", number
        case ("or", ("=", ("*", "a", int(factor)), "b"), _) if relation == in_ratio(1, factor):
            return "ratio", factor
    return None
