"""General rules, from which a sentence can compose one that has no name."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise

from padcheck.schemas.constraint import Constraint
from padcheck.schemas.grid import Grid
from padcheck.schemas.relation import OPERATORS, describe, holds
from padcheck.verifier.rules.checking import Span, Violations, broken_pairs, filled, named, options
from padcheck.verifier.rules.shapes import Pair, line_steps, unmarked_pairs


def _unrelated(grid: Grid, clue: Constraint, pairs: Iterable[Pair], *, both_ways: bool = False) -> Violations:
    relation = clue["relation"]

    def fault(a: int, b: int) -> str | None:
        related = holds(relation, a, b) and (not both_ways or holds(relation, b, a))
        return None if related else f"break the rule {describe(relation)}"

    return broken_pairs(grid, clue, pairs, "not_related", fault)


def check_pair(grid: Grid, clue: Constraint) -> Violations:
    return _unrelated(grid, clue, pairwise(clue.cells))


def check_line_pairs(grid: Grid, clue: Constraint) -> Violations:
    return _unrelated(grid, clue, line_steps(clue))


def check_group_pairs(grid: Grid, clue: Constraint) -> Violations:
    return _unrelated(grid, clue, combinations(clue.cells, 2), both_ways=True)


def check_grid_pairs(grid: Grid, clue: Constraint) -> Violations:
    return _unrelated(grid, clue, unmarked_pairs(grid.board, clue, clue["move"]), both_ways=True)


def _outcomes(measure: str, values: list[int], blanks: int, choices: Sequence[int]) -> Sequence[int] | None:
    """All that the measure could come to if each blank gave one of the choices or nothing; None if that is too many."""
    more = choices if blanks else ()
    match measure:
        case "sum":
            return range(sum(values), sum(values) + blanks * max(choices, default=0) + 1)
        case "count":
            return range(len(values), len(values) + blanks + 1)
        case "different":
            return range(len(set(values)), len(set(values)) + blanks + 1)
        case "product":
            return None if blanks else [math.prod(values)]
        case "smallest":
            return sorted({min([*values, extra]) for extra in (*values, *more)})
        case "largest":
            return sorted({max([*values, extra]) for extra in (*values, *more)})
    everything = [*values, *more]
    return (
        range(max(values) - min(values) if values else 0, max(everything) - min(everything) + 1) if everything else ()
    )


def check_group_measure(grid: Grid, clue: Constraint) -> Violations:
    def measured(values: Iterable[int]) -> list[int]:
        return [value for value in values if clue["only"] is None or holds(clue["only"], value)]

    values = [value for _, value in filled(grid, clue.cells)]
    outcomes = _outcomes(clue["measure"], measured(values), len(clue.cells) - len(values), measured(grid.digit_set))
    if outcomes is not None and not any(holds(clue["test"], outcome) for outcome in outcomes):
        digits = "digits" if clue["only"] is None else f"digits with {describe(clue['only'])}"
        measure = "number of different" if clue["measure"] == "different" else f"{clue['measure']} of the"
        found = Span(outcomes[0], outcomes[-1]) if outcomes else "undefined"
        message = f"the {measure} {digits} in {named(clue.cells)} is {found}, against the rule {describe(clue['test'])}"
        yield clue.violation("wrong_measure", clue.cells, message)


def check_weighted_sum(grid: Grid, clue: Constraint) -> Violations:
    weighted = list(zip(clue["weights"], clue.cells, strict=True))
    terms = [[weight * value for value in options(grid, cell)] for weight, cell in weighted]
    span, total = Span(sum(map(min, terms)), sum(map(max, terms))), clue["total"]
    # If any sum in the span compares rightly, then one of its ends does, or the total itself.
    sums = [*span, total] if span.allows(total) else span
    if not any(OPERATORS[clue["comparison"]].apply(found, total) for found in sums):
        formula = " + ".join(str(cell) if weight == 1 else f"{weight}*{cell}" for weight, cell in weighted)
        message = f"{formula.replace('+ -', '- ')} is {span}, but should be {clue['comparison']} {total}"
        yield clue.violation("wrong_sum", dict.fromkeys(clue.cells), message)


def check_sweeper(grid: Grid, clue: Constraint) -> Violations:
    relation = clue["relation"]
    for counter, b in filled(grid, clue["counter"]):
        verdicts = [[holds(relation, a, b) for a in options(grid, cell)] for cell in clue.cells]
        count = Span(sum(map(all, verdicts)), sum(map(any, verdicts)))
        if not count.allows(b):
            message = f"{b} at {counter} should count the digits with {describe(relation)}, but their number is {count}"
            yield clue.violation("wrong_count", dict.fromkeys((counter, *clue.cells)), message)


RULES = {
    "pair": (check_pair, None),
    "line_pairs": (check_line_pairs, None),
    "group_pairs": (check_group_pairs, None),
    "grid_pairs": (check_grid_pairs, None),
    "group_measure": (check_group_measure, None),
    "weighted_sum": (check_weighted_sum, None),
    "sweeper": (check_sweeper, None),
}
