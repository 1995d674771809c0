"""Checks an answer, finished or not, against a puzzle's script or the script that defines a kind of the catalogue."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import takewhile

from padcheck.schemas.messages.plain_words import clue_in_words
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.constraint import Constraint, Violation
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import SCHRODINGER
from padcheck.schemas.puzzle.script import SCRIPT
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.rules import rule_in
from padcheck.verifier.script.answer_parts import KnownParts, shape_faults
from padcheck.verifier.script.messages import Explainer, Open, catalogue_violation
from padcheck.verifier.script.run import Failure
from padcheck.verifier.script.schrodinger import house_faults
from padcheck.verifier.script.terms import Term, beneath
from padcheck.verifier.script.trace import Filled, trace_of

_MOST_VIOLATIONS = 100


class ValuedGrid(Grid):
    """For the rules of plug-ins, where a script says what cells count as."""

    def value(self, cell: Cell) -> int | None:
        value = _checking(self).filled.value(cell)
        return None if isinstance(value, Term) else value


class _GridCheck:
    """What all scripts share for one grid."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        is_own = type(grid).value not in (Grid.value, ValuedGrid.value)
        self.filled = Filled(grid.puzzle, KnownParts(grid), self._own_value if is_own else None)
        if grid.puzzle.empty_cells:
            # A cell that is meant to stay empty adds nothing to a sum.
            self.filled.world.domain = tuple(sorted({0, *grid.digit_set}))

    def _own_value(self, cell: Cell) -> int:
        if (value := self._grid.value(cell)) is None:
            raise Open
        return value

    @cached_property
    def unavoidable(self) -> tuple[Constraint, Failure] | None:
        """The first failure that happens whatever the hidden numbers are."""
        filled, found = self.filled, []
        if not (filled.trace and filled.trace.world.has_hidden and self._grid.search_seconds):
            return None
        for clue in self._grid.puzzle.constraints:
            found += [(clue, *each) for each in zip(filled.failures(clue), filled.block(clue), strict=True)]
            if filled.has_values and clue.kind in CATALOGUE:
                found += [(clue, failure, failure.when) for failure in filled.failures_of(clue)]
        waiting: set[Term] = set()
        for term in beneath((when for _, _, when in found), lambda term: False):
            if (term.op == "leaf" and term.data[0] != "hidden") or not waiting.isdisjoint(term.args):
                waiting.add(term)
        hidden = [
            (clue, failure, when) for clue, failure, when in found if isinstance(when, Term) and when not in waiting
        ]
        if not hidden:
            return None
        from padcheck.verifier.script.hidden_numbers import first_unavoidable

        place = first_unavoidable(self._grid, filled.terms, [when for _, _, when in hidden])
        return None if place is None else hidden[place][:2]


_checking = lru_cache(maxsize=4)(_GridCheck)


def check_by_definition(grid: Grid, clue: Constraint) -> Iterator[Violation]:
    checking = _checking(grid)
    try:
        certain = [failure for failure in checking.filled.failures_of(clue) if failure.when is True]
    except Open:
        # Nothing tells what a blank cell of such a grid could count as.
        return
    yield from filter(None, (catalogue_violation(clue, failure) for failure in certain))
    if checking.unavoidable and checking.unavoidable[0] == clue:
        message = f"no choice of the script's unknowns satisfies the {clue_in_words(grid.puzzle, clue)}"
        yield clue.violation("no_unknowns", clue.cells, message)


def check_block(grid: Grid, clue: Constraint) -> Iterator[Violation]:
    """Of a formula, or of a block of the script."""
    checking, world = _checking(grid), trace_of(grid.puzzle).world
    filled, line = checking.filled, world.block_of(clue) or 0

    def violation(code: str, at: int, cells: list[Cell], words: str) -> Violation:
        if clue.kind != SCRIPT.name:
            return _formula_violation(grid, clue, code, cells, words)
        sentence = clue["sentence"] or ""
        source = f"line {at} of the script" + (f", for {quoted(sentence, 80)}" if sentence else "")
        return Violation(SCRIPT.name, code, tuple(cells), f"{words} ({source})", sentence, at)

    def of_catalogue(named: Constraint) -> Iterator[Violation]:
        rule = rule_in(grid.puzzle, named.kind)
        return iter(rule.check(grid, named) if rule else ())

    for layer, block in world.layers.values():
        if block == line and layer.type == "digits":
            yield from (Violation(SCHRODINGER, code, tuple(at), words) for code, at, words in house_faults(grid, world))
        elif block == line:
            yield from (
                violation("wrong_shape", line, *fault)
                for fault in shape_faults(grid, layer, world.covered.get(layer.name))
            )
    certain = [
        failure
        for failure, when in zip(filled.failures(clue), filled.block(clue), strict=True)
        if filled.filling.is_certain(when)
    ]
    # What follows an error is worked out from numbers that mean nothing.
    told = list(takewhile(lambda failure: failure.test is not None, certain)) or certain[:1]
    explainer = Explainer(grid, filled, of_catalogue, is_seen=clue.kind == SCRIPT.name)
    codes = ("error" if failure.test is None else "assert_failed" for failure in told)
    found = (
        violation(code, it.node.lineno, *explainer.of(it))
        for code, it in zip(codes, told[:_MOST_VIOLATIONS], strict=False)
    )
    yield from dict.fromkeys(found)
    if not certain and checking.unavoidable and checking.unavoidable[0] == clue:
        failure = checking.unavoidable[1]
        yield violation("no_unknowns", failure.node.lineno, *explainer.of_unknowns(failure))


def _formula_violation(grid: Grid, clue: Constraint, code: str, cells: list[Cell], words: str) -> Violation:
    """Nobody has seen a formula's lines, so the sentence that it was read from comes first."""
    sentence, own = grid.puzzle.sentences_by_label.get(str(clue), ""), clue["clue"] or ()
    place = f" at {own[0]}" if own else ""
    broken = f"{quoted(sentence, 120) if sentence else 'a rule of this puzzle'} is broken{place}"
    return Violation(clue.kind, code, tuple(cells or own), ": ".join(filter(None, (broken, words))), sentence)
