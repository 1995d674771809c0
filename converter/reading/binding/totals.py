"""Rules that compare the totals of cages or lines with each other."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from padcheck.converter.reading.binding.context import Binder, Binding, Context
from padcheck.converter.reading.statement import NotUnderstood
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell

Group = tuple[Cell, ...]
_MOST_CONSECUTIVE = 20


def _families(binding: Binding, context: Context) -> list[list[Group]]:
    """The groups to compare: all together, or colour by colour."""
    fills = {mark.cells[0]: mark for mark in context.marks_of("fill")}
    families: dict[str, list[Mark]] = {}
    for mark in binding.marks:
        coloured = [fills[cell] for cell in mark.cells if cell in fills] if mark.shape == "cage" else []
        shade = (coloured or [mark])[0].shade if binding.statement.has("same_colour") else ""
        families.setdefault(shade, []).append(mark)
    groups = [found for marks in families.values() if len(found := context.groups(marks)) > 1]
    if not groups:
        raise NotUnderstood(f"there is no second {binding.statement.subjects[0]} to compare with")
    return groups


def _compared(kind: str) -> Binder:
    return Binder(
        lambda binding, context: [context.make(kind, groups=groups) for groups in _families(binding, context)]
    )


def _exceeds(context: Context, first: Sequence[Cell], second: Sequence[Cell], comparison: str, by: int) -> Constraint:
    weights = [1] * len(first) + [-1] * len(second)
    return context.make("weighted_sum", [*first, *second], weights=weights, comparison=comparison, total=by)


def _consecutive_sums(binding: Binding, context: Context) -> Iterator[Constraint]:
    """N different totals are a run just where no two are N or more apart."""
    for groups in _families(binding, context):
        if len(groups) > _MOST_CONSECUTIVE:
            raise NotUnderstood("it compares too many totals")
        yield context.make("different_sums", groups=groups)
        for first, second in combinations(groups, 2):
            yield _exceeds(context, first, second, "<", len(groups))
            yield _exceeds(context, second, first, "<", len(groups))


def _different_runs(binding: Binding, context: Context) -> Iterator[Constraint]:
    """Two runs of consecutive digits of one length are the same set just where their totals agree."""
    runs = {mark for other in context.stated("renban") if not other.statement.has("RUN") for mark in other.marks}
    if not runs.issuperset(binding.marks):
        raise NotUnderstood("only sets of consecutive digits can be compared")
    by_length: dict[int, list[Group]] = {}
    for mark in binding.marks:
        by_length.setdefault(len(mark.cells), []).append(mark.cells)
    return (context.make("different_sums", groups=groups) for groups in by_length.values() if len(groups) > 1)


def _compared_cages(binding: Binding, context: Context) -> Iterator[Constraint]:
    """A sign on the edge between two cages is about their totals."""
    statement = binding.statement
    cage_of = {cell: cage for cage in context.marks_of("cage") for cell in cage.cells}
    signs = context.marks_of("chevron") if statement.has("unequal") else []
    signs += [mark for mark in context.marks_of("edge_text") if mark.text == "=" and statement.has("equal")]
    if not signs:
        raise NotUnderstood("the picture has no signs between cages")
    for sign in signs:
        first, second = (cage_of.get(cell) for cell in sign.cells)
        if first is None or second is None or first is second:
            raise NotUnderstood(f"the {sign} is not between two cages")
        binding.parts += [sign, *(cage for cage in (first, second) if not cage.text)]
        yield _exceeds(context, first.cells, second.cells, "<" if sign.shape == "chevron" else "=", 0)


BINDERS = {
    "equal_sums": _compared("equal_sums"),
    "different_sums": _compared("different_sums"),
    "equal_products": _compared("equal_products"),
    "consecutive_sums": Binder(_consecutive_sums),
    "different_runs": Binder(_different_runs),
    "compared_cages": Binder(_compared_cages),
}
