"""Where the text and an editor's key speak of the same marks."""

from padcheck.converter.recognize.binding.scene import Binding
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell
from padcheck.schemas.ledger import Keyed

_PLACES = ("closed", "bulb", "copy")


def prefer_keys(binding: Binding, keyed: list[Keyed]) -> None:
    """Where they agree, pass on the key's constraints: it knows how its lines run better than their drawing does."""
    marks = set(binding.marks)
    replaced: set[Constraint] = set()
    exact: list[Constraint] = []
    for clue in keyed:
        if marks.isdisjoint(clue.marks):
            continue
        cells = {cell for constraint in clue.constraints for cell in constraint.cells}
        read = [constraint for constraint in binding.constraints if _lies_in(constraint, cells)]
        if read and set(map(_rule_of, read)) == set(map(_rule_of, clue.constraints)):
            replaced.update(read)
            exact += clue.constraints
            binding.parts += clue.marks
    binding.constraints = [constraint for constraint in binding.constraints if constraint not in replaced] + exact


def _lies_in(constraint: Constraint, cells: set[Cell]) -> bool:
    return bool(constraint.cells) and cells.issuperset(constraint.cells)


def _rule_of(constraint: Constraint) -> tuple[object, ...]:
    return constraint.kind, *(param for param in constraint.params if param[0] not in _PLACES)
