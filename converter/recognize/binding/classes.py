"""Digits sorted into classes, as entropic and modular rules do."""

from typing import NamedTuple

from padcheck.converter.recognize.binding.scene import Scene
from padcheck.converter.recognize.statement import NotUnderstood, Statement


class Classes(NamedTuple):
    """By remainder, or by these groups. With neither, they are the low, middle and high digits."""

    modulus: int = 0
    groups: list[tuple[int, ...]] | None = None


def classes_of(statement: Statement, scene: Scene, count: int) -> Classes:
    groups = listed_groups(statement)
    digits = [digit for group in groups for digit in group]
    stray_numbers = {number for number in statement.values("NUMBER") if number < 10} - {1, count}
    if stray_numbers or (len(groups) or 3) != count or (groups and sorted(digits) != list(scene.digits)):
        raise NotUnderstood("its groups of digits do not fit the number of cells or the digits in play")
    if not groups:
        return Classes(count if statement.has("REMAINDER") else 0)
    if all(len({digit % count for digit in group}) == 1 for group in groups):
        return Classes(count)
    in_thirds = count == 3 and digits == sorted(digits) and len(set(map(len, groups))) == 1
    return Classes(groups=None if in_thirds else groups)


def listed_groups(statement: Statement) -> list[tuple[int, ...]]:
    """Written as (1,2,3), 1-3 or 123."""
    groups = {tuple(sorted(group)) for group in statement.values("DIGITS", "RANGE")}
    groups |= {tuple(sorted(map(int, str(number)))) for number in statement.values("NUMBER") if number > 9}
    return sorted(groups)
