"""Variables, literals, and the few kinds of fact to which the model's vocabulary comes down."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count, islice, repeat
from operator import neg
from typing import NamedTuple

from padcheck.verifier.solver.budget import WORK_OF_PIECE, Budget, Undecided

Lit = int
"""A statement that is true or false in each answer. `-lit` is its negation."""

Clause = Sequence[Lit]
"""At least one of these holds."""

TRUE: Lit = 1
FALSE: Lit = -1

# Sizes count clauses or like pieces of work. The first limit bounds memory, the next two the time between two
# looks at the clock, which take longer than a clause does.
_MAX_SIZE = 4_000_000
_MAX_STEP = 250_000
_MIN_STEP = 500
_MAX_DOMAIN = 50_000


class CannotEncode(Undecided):
    """A rule cannot be stated to the solver, or not for this puzzle."""


class Var:
    """A whole number that the solver chooses from `domain`. Its methods give literals."""

    __slots__ = ("_formula", "_ladder", "domain", "literals")

    def __init__(self, formula: "Formula", literals: dict[int, Lit]) -> None:
        self.domain = tuple(literals)
        self.literals = literals
        self._formula = formula
        self._ladder: list[Lit] = []

    def eq(self, number: int) -> Lit:
        return self.literals.get(number, FALSE)

    def ge(self, number: int) -> Lit:
        return self.ladder[bisect_left(self.domain, number)]

    def le(self, number: int) -> Lit:
        return -self.ge(number + 1)

    def where(self, test: Callable[[int], object]) -> Lit:
        """Whether the number passes the test: `digit.where(lambda d: d % 2)`."""
        passing: dict[int, Lit] = {}
        failing: dict[int, Lit] = {}
        for number, lit in self.literals.items():
            (passing if test(number) else failing)[number] = lit
        if len(passing) > 1 and len(failing) > 1:
            self._formula.classes.setdefault(self, set()).add(tuple(min(passing, failing, key=min)))
        return self._formula.either(list(passing.values()), list(failing.values()))

    @property
    def ladder(self) -> list[Lit]:
        """The order encoding: for each number of the domain whether it is reached, then FALSE."""
        if not self._ladder:
            if len(self.domain) == 1:
                self._ladder = [TRUE, FALSE]
            elif len(self.domain) == 2:
                self._ladder = [TRUE, self.eq(self.domain[1]), FALSE]
            else:
                lowest, *_, highest = self.literals.values()
                self._ladder = [TRUE, -lowest, *self._formula.flags(len(self.domain) - 3), highest, FALSE]
                self._formula.facts.append(Ordered(self))
        return self._ladder


def holders_of(variables: Sequence[Var]) -> Mapping[int, Clause]:
    """For each number, the literals that say that one of the variables is it."""
    first = variables[0].domain
    if len(alike := [var.literals.values() for var in variables if var.domain == first]) == len(variables):
        return dict(zip(first, zip(*alike, strict=True), strict=True))
    holders: dict[int, list[Lit]] = defaultdict(list)
    for var in variables:
        for number, lit in var.literals.items():
            holders[number].append(lit)
    return holders


class Chosen(NamedTuple):
    """Exactly one of each variable's literals holds."""

    variables: Sequence[Var]


class Ordered(NamedTuple):
    """The variable's ladder agrees with its literals."""

    var: Var


class Distinct(NamedTuple):
    variables: tuple[Var, ...]


class Count(NamedTuple):
    """From `low` to `high` of the literals hold. They are not constant, and none is repeated or negates another."""

    lits: tuple[Lit, ...]
    low: int
    high: int


class Linear(NamedTuple):
    """If `when` holds, the variables times their weights add up to a number from `low` to `high`."""

    terms: tuple[tuple[int, Var], ...]
    low: int
    high: int
    when: Lit


class Table(NamedTuple):
    """If `when` holds, the variables spell one of the rows."""

    variables: tuple[Var, ...]
    rows: Sequence[tuple[int, ...]]
    when: Lit


Fact = Chosen | Ordered | Distinct | Count | Linear | Table


class Formula:
    """What has been stated and not yet handed to a solver. It keeps to a budget and to a size that fits in memory."""

    def __init__(self, budget: Budget | None = None) -> None:
        self.budget = budget or Budget()
        self.clauses: list[Clause] = []
        self.exclusive: list[Sequence[Lit]] = []
        """At most one of each holds. Minicard miscounts literals that share a variable, so none may but TRUE."""
        self.facts: list[Fact] = []
        self.last_flag = TRUE
        self.reserves: list[Callable[[], None]] = []
        """Each states something that follows from the rest, and is worth its cost only if the search is not easy."""
        self.independent: set[Var] = set()
        """The variables that have literals of their own, where others borrow theirs."""
        self.first_houses: dict[Var, Distinct] = {}
        """For each variable, the first group in which it was said to be distinct."""
        self.classes: dict[Var, set[tuple[int, ...]]] = {}
        """The sets of numbers, such as the odd ones, about which each variable has been asked."""
        self._size = self._paid = self._next_look = 0
        self._inspections: list[tuple[Callable[[Callable[[Lit], bool]], None], int]] = []
        self._unions: dict[frozenset[Lit], Lit] = {}

    def spend(self, size: int) -> None:
        """Account for work before it is done. Raises Undecided, and the formula is then spent."""
        self._size += size if size <= _MAX_STEP else _MAX_SIZE + 1
        if self._size < self._next_look:
            return
        try:
            if self._size > _MAX_SIZE:
                raise CannotEncode("the rules are too large for the solver")
            self.budget.spend((self._size - self._paid) * WORK_OF_PIECE)
            self._paid, self._next_look = self._size, self._size + _MIN_STEP
        except Undecided:
            # Every later call ends here too. Variables point back at their formula, so free its bulk by hand.
            self.clauses.clear()
            self.exclusive.clear()
            self.facts.clear()
            raise

    def add(self, fact: Fact, size: int = 1) -> None:
        self.spend(size)
        self.facts.append(fact)

    def clause(self, lits: list[Lit]) -> None:
        if TRUE not in lits:
            self.spend(1 + len(lits) // 8)
            self.clauses.append(lits)

    def inspect_with(self, inspect: Callable[[Callable[[Lit], bool]], None], size: int) -> None:
        """Have each solution inspected. If it is no true one, the inspection adds clauses that rule it out."""
        self._inspections.append((inspect, size))

    def passes_inspection(self, holds: Callable[[Lit], bool]) -> bool:
        for inspect, size in self._inspections:
            self.budget.spend(size)
            inspect(holds)
        return not self.clauses

    def flag(self) -> Lit:
        self.last_flag += 1
        return self.last_flag

    def flags(self, many: int) -> range:
        self.spend(many)
        self.last_flag += many
        return range(self.last_flag - many + 1, self.last_flag + 1)

    def variable(self, numbers: Iterable[int]) -> Var:
        listed = list(islice(numbers, _MAX_DOMAIN + 1))
        if len(listed) > _MAX_DOMAIN:
            raise CannotEncode("a clue's numbers are too large for the solver")
        self.spend(len(listed))
        return self.variables([sorted(set(listed))])[0]

    def variables(self, domains: Iterable[Sequence[int]]) -> list[Var]:
        """Each domain is in rising order. The caller accounts for the work."""
        made = []
        for domain in domains:
            first = self.last_flag + 1
            if len(domain) > 2:
                made.append(Var(self, dict(zip(domain, count(first)))))
                self.last_flag += len(domain)
            elif len(domain) == 2:
                made.append(Var(self, {domain[0]: -first, domain[1]: self.flag()}))
            else:
                made.append(Var(self, {domain[0] if domain else 0: TRUE}))
                self.clause([TRUE if domain else FALSE])
        self.independent.update(made)
        if chosen := [var for var in made if len(var.domain) > 2]:
            self.facts.append(Chosen(chosen))
        return made

    def any_of(self, lits: Iterable[Lit]) -> Lit:
        if FALSE in (options := frozenset(lits)):
            options -= {FALSE}
        if TRUE in options:
            return TRUE
        if len(options) <= 1:
            return next(iter(options), FALSE)
        if options not in self._unions:
            self.spend(len(options))
            union = self._unions[options] = self.flag()
            self.clauses.append([-union, *options])
            self.clauses += zip(map(neg, options), repeat(union))
        return self._unions[options]

    def either(self, these: list[Lit], those: list[Lit]) -> Lit:
        """Whether one of `these` holds, where exactly one of `these` and `those` does."""
        if len(those) <= 1:
            return -self.any_of(those)
        if len(these) > 1 and frozenset(these) not in self._unions:
            union = self.any_of(these)
            self._unions[frozenset(those)] = -union
            self.clauses.append([union, *those])
            self.clauses += [[-other, -union] for other in those]
        return self.any_of(these)
