"""Finds, in a sum, the count of the cells that hold the same digit as one cell.

Every cell that asks so makes a long sum of its own. Taken digit by digit, they all ask for the same few counts.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from padcheck.verifier.script.terms import Guarded, Number, Term, Terms

_FEWEST_PARTS = 12


def is_equality(term: Term) -> bool:
    return term.op == "within" and term.data == (0, 0) and term.args[0].op == "sum" and term.args[0].data == (1, -1, 0)


class DigitCounts:
    """`house_of` gives something that numbers share only if they are known to differ, or None."""

    def __init__(self, terms: Terms, house_of: Callable[[Number], Hashable]) -> None:
        self._terms, self._house_of = terms, house_of
        self._counts: dict[tuple[frozenset[Guarded], int], Number] = {}

    def digit_by_digit(self, weighted: Sequence[tuple[int, Term]], constant: int) -> list[Guarded]:
        """What the sum is for each digit of the cell that asks. Empty if it holds no such count."""
        if len(weighted) < _FEWEST_PARTS or (asking := _most_compared(weighted)) is None:
            return []
        terms, (weight, own) = self._terms, asking
        digit_if = {terms.equal(own, digit): digit for digit in own.domain}
        counted = [self._member(part, own, digit_if) for each, part in weighted if each == weight and part.is_truth]
        rest = [(each, part) for each, part in weighted if each != weight or not part.is_truth]
        if all(number is not own for _, number in counted):
            counted, constant = [*counted, (True, own)], constant - weight
        members = frozenset(counted)
        if len(members) < len(counted):
            return []
        cases = []
        for is_so, digit in digit_if.items():
            if (members, digit) not in self._counts:
                self._counts[members, digit] = self._count(counted, digit)
            others = ((each, digit if part is own else part) for each, part in rest)
            cases.append((is_so, terms.sum([(weight, self._counts[members, digit]), *others], constant)))
        return cases

    def _count(self, counted: Sequence[Guarded], digit: int) -> Number:
        """A house holds the digit at most once, so nine rows are counted in place of all their cells."""
        terms, houses = self._terms, dict[Hashable, list[Number]]()
        times = Counter(number for _, number in counted)
        for place, (condition, number) in enumerate(counted):
            house = self._house_of(number) if times[number] == 1 else None
            houses.setdefault(house or place, []).append(terms.both(condition, terms.equal(number, digit)))
        return terms.count(map(terms.any, houses.values()))

    def _member(self, part: Term, own: Term, digit_if: dict[Number, int]) -> Guarded:
        """The part says that this condition holds, and that this number is the asking cell's digit."""
        conditions = _conditions(part)
        for condition in conditions:
            other: Number | None = digit_if.get(condition)
            if is_equality(condition) and own in (sides := condition.args[0].args):
                other = sides[sides[0] is own]
            if other is not None:
                return self._terms.all(it for it in conditions if it is not condition), other
        return part, own


def _conditions(part: Term) -> Sequence[Term]:
    return part.args if part.op == "all" else (part,)


def _most_compared(weighted: Sequence[tuple[int, Term]]) -> tuple[int, Term] | None:
    """The digit that many parts of one weight compare with another, and that weight."""
    compared = Counter(
        (weight, side)
        for weight, part in weighted
        for condition in filter(is_equality, _conditions(part))
        for side in condition.args[0].args
        if side.op == "leaf" and side.data[0] == "digit"
    )
    return next((found for found, times in compared.most_common(1) if times >= _FEWEST_PARTS), None)
