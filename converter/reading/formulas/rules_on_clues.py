"""Rules about the other clues: some of them lie, all are off by one, or no digit repeats within a sort of clue."""

from collections.abc import Iterable, Iterator
from typing import Any

from padcheck.converter.reading.binding.bind import BINDERS
from padcheck.converter.reading.binding.context import Binding
from padcheck.converter.reading.formulas.templates import relation_as_script
from padcheck.converter.reading.statement import NotUnderstood
from padcheck.schemas.messages.plain_words import kind_in_words
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.reading.ledger import Ledger
from padcheck.schemas.rules.catalogue import CATALOGUE

LYING = ("one_liar_by_sort", "one_liar", "all_liars", "off_by_one", "lies_once", "lies", "is_off_by_one")
ABOUT_CLUES = (*LYING, "distinct_by_sort")
_CELL_BY_CELL = ("odd", "even")


def apply_to_clues(rule: Binding, bindings: list[Binding], ledger: Ledger) -> None:
    """Gives the rule its constraints, and takes from the others those that it replaces. Raises NotUnderstood."""
    said = rule.statement
    others = [each for each in bindings if each.constraints and not each.statement.has(*ABOUT_CLUES)]
    others = [each for each in others if each.marks and each.statement.predicate in BINDERS]
    explained = {mark for each in others for mark in (*each.marks, *each.parts)}
    if not others or any(
        clue.marks and explained.isdisjoint(clue.marks) for clue in ledger.keyed if _is_a_clue(clue.constraints)
    ):
        raise NotUnderstood("it is unclear which clues are meant")
    if rule.marks:
        others = [each for each in others if not set(rule.marks).isdisjoint(each.marks)]
    sorts = _sorts(others)
    if said.has("distinct_by_sort"):
        groups = ({cell for mark in sort for cell in mark.cells} for sort in sorts)
        rule.constraints = [ledger.constraint("no_repeats", cells) for cells in groups if len(cells) > 1]
        if any(len(clue.cells) > len(ledger.digit_set or ledger.board.row(1)) for clue in rule.constraints):
            raise NotUnderstood("one sort of clue has more cells than there are digits")
        return
    if (
        sum(each.statement.has(*LYING) for each in bindings) > 1
        and not rule.marks
        and not said.has("all_liars", "off_by_one")
    ):
        raise NotUnderstood("another sentence speaks of lying clues too")
    if not said.has("off_by_one", "is_off_by_one"):
        _drop_unsaid_repeats(others)
    clues = _by_mark(others)
    if rule.marks and set(clues) != set(rule.marks):
        raise NotUnderstood("it is unclear which clues are meant")
    if said.has("off_by_one", "is_off_by_one"):
        made = {mark: _off_by_one(mark, own, ledger) for mark, own in clues.items()}
    elif said.has("all_liars", "lies"):
        made = {mark: [_formula(f"not {_holds(own)}", [mark], ledger)] for mark, own in clues.items()}
    else:
        made = {}
        for sort in sorts if said.has("one_liar_by_sort") else [list(clues)]:
            truths = ", ".join(_holds(clues[mark]) for mark in sort)
            formula = _formula(f"sum([{truths}]) == {len(sort) - 1}", sort, ledger)
            made |= {mark: [formula] for mark in sort}
    for each in others:
        each.constraints = list(dict.fromkeys(clue for mark in each.marks for clue in made.get(mark, ())))
    rule.constraints = list(dict.fromkeys(clue for own in made.values() for clue in own))


def _drop_unsaid_repeats(bindings: list[Binding]) -> None:
    """A cage has no repeats by convention, but it can lie only about what the text says."""
    for each in bindings:
        if each.statement.predicate != "distinct" and not each.statement.has("distinct"):
            each.constraints = [clue for clue in each.constraints if clue.kind != "no_repeats"]


def _is_a_clue(constraints: Iterable[Constraint]) -> bool:
    return any(clue.kind not in ("region", "rows", "columns", "subgrid") for clue in constraints)


def _sorts(bindings: list[Binding]) -> list[list[Mark]]:
    """The marks of statements that share some are of one sort, such as cages that sum and do not repeat."""
    sorts: list[list[Mark]] = []
    for binding in bindings:
        joined = [sort for sort in sorts if not set(sort).isdisjoint(binding.marks)]
        sorts = [sort for sort in sorts if sort not in joined]
        sorts.append(list(dict.fromkeys([*(mark for sort in joined for mark in sort), *binding.marks])))
    return sorts


def _by_mark(bindings: list[Binding]) -> dict[Mark, list[Constraint]]:
    """Each constraint goes with the smallest mark that has all its cells."""
    clues: dict[Mark, list[Constraint]] = {mark: [] for binding in bindings for mark in binding.marks}
    for binding in bindings:
        for clue in binding.constraints:
            cells = set(CATALOGUE[clue.kind].cells_of(clue)) if clue.kind in CATALOGUE else set()
            marks = [mark for mark in binding.marks if cells and cells <= {*mark.cells, *mark.bulb}]
            if CATALOGUE.get(clue.kind) and CATALOGUE[clue.kind].name in _CELL_BY_CELL and not marks:
                for mark in (mark for mark in binding.marks if cells.issuperset(mark.cells)):
                    clues[mark].append(CATALOGUE[clue.kind].make(mark.cells, **dict(clue.params)))
                continue
            if not marks:
                raise NotUnderstood(
                    f"it is unclear what it means for the {kind_in_words(CATALOGUE.get(clue.kind, clue.kind))} to lie"
                )
            clues[min(marks, key=lambda mark: len(mark.cells))].append(clue)
    if any(mark.paths[1:] and mark.shape == "arrow" for mark in clues):
        raise NotUnderstood("it is unclear whether arrows that share a circle are one clue")
    return clues


def _off_by_one(mark: Mark, clues: list[Constraint], ledger: Ledger) -> list[Constraint]:
    """Only a number that is written on a mark can be off."""
    made = []
    for clue in clues:
        name = next((name for name, value in clue.params if type(value) is int and str(value) == mark.text), None)
        if name is None and clue.kind != "no_repeats":
            raise NotUnderstood(f"{mark.named()} has no number that could be off by one")
        least = next((param.least for param in CATALOGUE[clue.kind].params if param.name == name), 0)
        numbers = [number for number in (clue[name] - 1, clue[name] + 1) if number >= least] if name else []
        options = " or ".join(_call(clue, **{str(name): number}) for number in numbers)
        made.append(_formula(options, [mark], ledger) if name else clue)
    return made


def _formula(claim: str, marks: list[Mark], ledger: Ledger) -> Constraint:
    return ledger.constraint("formula", text=f"assert {claim}", clue=[cell for mark in marks for cell in mark.cells])


def _holds(clues: list[Constraint]) -> str:
    return f"({' and '.join(map(_call, clues))})" if clues[1:] else _call(clues[0]) if clues else "True"


def _call(clue: Constraint, **changed: int) -> str:
    return f"{clue.kind}({', '.join([_as_script(clue.cells), *_arguments(clue, changed)])})"


def _arguments(clue: Constraint, changed: dict[str, int]) -> Iterator[str]:
    for param in CATALOGUE[clue.kind].params:
        value = changed.get(param.name, clue[param.name])
        if value is None or value is False:
            continue
        if param.type in ("relation", "test"):
            yield f"{param.name}=lambda {'a' if param.type == 'test' else 'a, b'}: {relation_as_script(value)}"
        else:
            yield f"{param.name}={_as_script(value)}"


def _as_script(value: Any) -> str:
    if isinstance(value, Cell):
        return str(value)
    return f"[{', '.join(map(_as_script, value))}]" if isinstance(value, tuple) else repr(value)
