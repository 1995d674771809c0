"""Digits sorted into classes, as entropic and modular rules do."""

from typing import NamedTuple

from padcheck.converter.reading.binding.context import Context
from padcheck.converter.reading.statement import NotUnderstood, Statement


class Classes(NamedTuple):
    """By remainder, or by these groups. With neither, they are the low, middle and high digits."""

    modulus: int = 0
    groups: list[tuple[int, ...]] | None = None


def classes_of(statement: Statement, context: Context, count: int) -> Classes:
    groups = listed_groups(statement)
    digits = [digit for group in groups for digit in group]
    by_remainder = statement.has("MODULUS", "by_remainder")
    if not {*statement.values("NUMBER", "MODULUS"), len(groups) or (count if by_remainder else 3)} <= {count}:
        raise NotUnderstood("its groups of digits do not fit its number of cells")
    if groups and sorted(digits) != list(context.digits):
        raise NotUnderstood("its groups of digits are not the digits in play")
    if not groups:
        return Classes(count if by_remainder else 0)
    if all(len({digit % count for digit in group}) == 1 for group in groups):
        return Classes(count)
    in_thirds = count == 3 and digits == sorted(digits) and len(set(map(len, groups))) == 1
    return Classes(groups=None if in_thirds else groups)


def listed_groups(statement: Statement) -> list[tuple[int, ...]]:
    return sorted({tuple(sorted(group)) for group in statement.values("DIGITS", "RANGE")})
