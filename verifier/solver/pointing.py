"""Pointing, for a long search: a cell's digit must lie in the part of each house that the cell does not see."""

from collections.abc import Sequence

from padcheck.verifier.solver.formula import Distinct, Formula, Var

# Fewer cells in sight rule out too little, and a larger house makes clauses too long to help.
_LEAST_SEEN = 3
_LARGEST_HOUSE = 9


def reserve_pointing(formula: Formula, cells: Sequence[Var]) -> None:
    """It follows from the groups stated so far, but the solver would learn it anew for each digit, and forget it."""
    known = set(cells)
    groups = [
        fact.variables for fact in formula.facts if isinstance(fact, Distinct) and known.issuperset(fact.variables)
    ]
    formula.reserves.append(lambda: _state(formula, groups))


def _state(formula: Formula, groups: Sequence[tuple[Var, ...]]) -> None:
    seen: dict[Var, set[Var]] = {}
    for group in groups:
        for var in group:
            seen.setdefault(var, set()).update(group)
    for house in groups:
        digits = {digit for var in house for digit in var.domain}
        if not _LEAST_SEEN <= len(digits) == len(house) <= _LARGEST_HOUSE:
            continue
        for var, rivals in seen.items():
            rest = [other for other in house if other not in rivals]
            if var not in house and len(house) - len(rest) >= _LEAST_SEEN:
                for digit in sorted(digits.intersection(var.domain)):
                    formula.clause([-var.eq(digit), *(other.eq(digit) for other in rest)])
