"""Where the text and an editor's key speak of the same marks."""

from padcheck.converter.reading.binding.context import Binding
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import DECONSTRUCTION
from padcheck.schemas.reading.ledger import Keyed, Ledger
from padcheck.schemas.rules.catalogue import HOUSE_KINDS

_PLACES = ("closed", "bulb", "copy")
# Each key looks through the constraints that start in its cells, so a pile of them would take quadratic time.
_MOST_STARTING_IN_CELL = 40
_DOT_KINDS = (("white", "negative_difference"), ("black", "negative_ratio"))


def prefer_keys(binding: Binding, keyed: list[Keyed]) -> None:
    """Where they agree, pass on the key's constraints: it knows how its lines run better than their drawing does."""
    marks = set(binding.marks)
    keyed = [clue for clue in keyed if not marks.isdisjoint(clue.marks)]
    if not keyed:
        return
    starting_in: dict[Cell, list[Constraint]] = {}
    for constraint in binding.constraints:
        for cell in constraint.cells[:1]:
            if len(here := starting_in.setdefault(cell, [])) < _MOST_STARTING_IN_CELL:
                here.append(constraint)
    replaced: set[Constraint] = set()
    exact: list[Constraint] = []
    for clue in keyed:
        cells = {cell for constraint in clue.constraints for cell in constraint.cells}
        if binding.statement.predicate == "region_sum" and [each.kind for each in clue.constraints] == ["equal_sums"]:
            # Strokes that cross may be drawn apart, but the key knows them for one line.
            cells = {cell for mark in clue.marks for cell in mark.cells}
            replaced.update(
                each for cell in cells for each in starting_in.get(cell, ()) if cells.issuperset(each.cells)
            )
            exact += clue.constraints
            continue
        read = [each for cell in cells for each in starting_in.get(cell, ()) if cells.issuperset(each.cells)]
        if read and set(map(_rule_of, read)) == set(map(_rule_of, clue.constraints)):
            replaced.update(read)
            exact += clue.constraints
            binding.parts += clue.marks
    binding.constraints = [constraint for constraint in binding.constraints if constraint not in replaced] + exact


def overrule_keys(bindings: list[Binding], ledger: Ledger) -> None:
    """An editor's switch for a negative constraint gives way to a text that says there is none."""
    if any(clue.kind == DECONSTRUCTION for binding in bindings for clue in binding.constraints):
        ledger.overrule(*HOUSE_KINDS)  # They would not let a row have two empty cells.
    for statement in (binding.statement for binding in bindings if binding.statement.predicate == "not_all"):
        for subject in statement.subjects:
            if subject.noun == "DOT":
                ledger.overrule(*(kind for colour, kind in _DOT_KINDS if colour in (subject.colours or [colour])))
            elif subject.noun in ("X", "V", "XV"):
                ledger.overrule("negative_sum")


def _rule_of(constraint: Constraint) -> tuple[object, ...]:
    return constraint.kind, *(param for param in constraint.params if param[0] not in _PLACES)
