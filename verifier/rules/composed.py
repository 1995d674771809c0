"""General rules, from which a sentence can compose one that has no name."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce
from itertools import combinations, pairwise
from typing import TYPE_CHECKING

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.rules.relation import ALONE, OPERATORS, holds
from padcheck.schemas.rules.relation_words import COMPARISONS, relation_in_words
from padcheck.verifier.rules.checking import Span, Violations, broken_pairs, filled, named, options
from padcheck.verifier.rules.encoding import numbers_of, relate
from padcheck.verifier.rules.shapes import Pair, unmarked_pairs

if TYPE_CHECKING:
    from padcheck.verifier.solver.model import Model, Var


def _unrelated(grid: Grid, clue: Constraint, pairs: Iterable[Pair], *, both_ways: bool = False) -> Violations:
    relation = clue["relation"]

    def fault(a: int, b: int) -> str | None:
        related = holds(relation, a, b) and (not both_ways or holds(relation, b, a))
        return None if related else f"break the rule that {relation_in_words(relation)}"

    return broken_pairs(grid, clue, pairs, "not_related", fault)


def check_pair(grid: Grid, clue: Constraint) -> Violations:
    return _unrelated(grid, clue, pairwise(clue.cells))


def encode_pair(model: Model, clue: Constraint) -> None:
    relate(model, [clue.cells], holds, clue["relation"])


def _outcomes(measure: str, values: list[int], blanks: int, choices: Sequence[int]) -> Sequence[int] | None:
    """All that the measure could come to if each blank gave one of the choices or nothing; None if that is too many."""
    match measure:
        case "sum":
            return range(sum(values), sum(values) + blanks * max(choices, default=0) + 1)
        case "count":
            return range(len(values), len(values) + blanks + 1)
        case "different":
            return range(len(set(values)), len(set(values)) + blanks + 1)
        case "product":
            return None if blanks else [math.prod(values)]
    # Only the extremes matter now, and two blanks are enough to set both.
    extremes = (min(values), max(values)) if values else ()
    fillings = (extra for count in range(min(blanks, 2) + 1) for extra in combinations(choices, count))
    ends = [(min(digits), max(digits)) for extra in fillings if (digits := extremes + extra)]
    return sorted({{"smallest": low, "largest": high, "range": high - low}[measure] for low, high in ends})


def check_group_measure(grid: Grid, clue: Constraint) -> Violations:
    def measured(values: Iterable[int]) -> list[int]:
        return [value for value in values if clue["only"] is None or holds(clue["only"], value)]

    values = [value for _, value in filled(grid, clue.cells)]
    outcomes = _outcomes(clue["measure"], measured(values), len(clue.cells) - len(values), measured(grid.digit_set))
    if outcomes is not None and not any(holds(clue["test"], outcome) for outcome in outcomes):
        only = "" if clue["only"] is None else f", counting each only if {relation_in_words(clue['only'], ALONE)},"
        measure = "number of different" if clue["measure"] == "different" else f"{clue['measure']} of the"
        found = Span(outcomes[0], outcomes[-1]) if outcomes else "undefined"
        rule = relation_in_words(clue["test"], ALONE)
        message = f"the {measure} digits in {named(clue.cells)}{only} is {found}, against the rule that {rule}"
        yield clue.violation("wrong_measure", clue.cells, message)


def _measure_of(model: Model, measure: str, values: list[Var], counts: Callable[[int], bool]) -> Var:
    if measure == "sum":
        return model.total(model.apply(lambda value: value if counts(value) else 0, var) for var in values)
    if measure == "count":
        return model.total(model.bit(var.where(counts)) for var in values)
    if measure == "product":
        factors = [model.apply(lambda value: value if counts(value) else 1, var) for var in values]
        return reduce(partial(model.apply, lambda a, b: a * b), factors)
    present = {
        number: model.any_of(var.eq(number) for var in values) for number in numbers_of(values) if counts(number)
    }
    if measure == "different":
        return model.total(map(model.bit, present.values()))
    smallest, largest = model.variable(present), model.variable(present)
    for number, is_present in present.items():
        model.require(is_present, when=model.any_of([smallest.eq(number), largest.eq(number)]))
        model.require(model.all_of([smallest.le(number), largest.ge(number)]), when=is_present)
    if measure == "range":
        return model.apply(lambda low, high: abs(high - low), smallest, largest)
    return smallest if measure == "smallest" else largest


def encode_group_measure(model: Model, clue: Constraint) -> None:
    def counts(value: int) -> bool:
        return clue["only"] is None or holds(clue["only"], value)

    measure = _measure_of(model, clue["measure"], model.values(clue.cells), counts)
    model.restrict(measure, partial(holds, clue["test"]))


def check_grid_pairs(grid: Grid, clue: Constraint) -> Violations:
    return _unrelated(grid, clue, unmarked_pairs(grid.board, clue, clue["move"]), both_ways=True)


def check_weighted_sum(grid: Grid, clue: Constraint) -> Violations:
    weighted = list(zip(clue["weights"], clue.cells, strict=True))
    terms = [[weight * value for value in options(grid, cell)] for weight, cell in weighted]
    span, total = Span(sum(map(min, terms)), sum(map(max, terms))), clue["total"]
    # If any sum in the span compares rightly, then one of its ends does, or the total itself.
    sums = [*span, total] if span.allows(total) else span
    if not any(OPERATORS[clue["comparison"]].apply(found, total) for found in sums):
        formula = " + ".join(str(cell) if weight == 1 else f"{weight}*{cell}" for weight, cell in weighted)
        message = f"{formula.replace('+ -', '- ')} is {span}, but should be {COMPARISONS[clue['comparison']]}{total}"
        yield clue.violation("wrong_sum", dict.fromkeys(clue.cells), message)


RULES = {
    "pair": (check_pair, encode_pair),
    "group_measure": (check_group_measure, encode_group_measure),
    "grid_pairs": (check_grid_pairs, None),
    "weighted_sum": (check_weighted_sum, None),
}
