"""Rules on cages, coloured areas and lines, in which the order of the cells is moot."""

from collections.abc import Iterator

from padcheck.converter.recognize.binding.relations import relation_of
from padcheck.converter.recognize.binding.scene import Binder, Binding, Scene, groups_of, is_labelled, number_in
from padcheck.converter.recognize.grammar.meanings import CONSECUTIVE, EQUAL, Measure
from padcheck.converter.recognize.statement import NotUnderstood
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell
from padcheck.schemas.picture import Mark


def _may_repeat(mark: Mark, scene: Scene) -> bool:
    """Setters take for granted that a cage with a sum has no repeats, and say so where it may."""
    return mark.shape != "cage" or any(mark in binding.marks for binding in scene.stated("repeats"))


def _cage_total(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    for mark in binding.marks:
        repeats = _may_repeat(mark, scene) or len(mark.cells) > len(scene.digits)
        if mark.text.strip():
            yield scene.make("sum_cage" if repeats else "killer_cage", mark.cells, sum=number_in(mark))
        elif not repeats:
            yield scene.make("no_repeats", mark.cells)


def _cage_product(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    return (scene.make("product_cage", mark.cells, product=number_in(mark)) for mark in binding.marks)


def _distinct(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    size = len(scene.digits)
    for mark in binding.marks:
        if mark.shape == "diagonal":
            yield scene.make("diagonal", mark.cells)
    for cells in groups_of((mark for mark in binding.marks if mark.shape != "diagonal"), full=size):
        is_region = len(cells) == size and binding.marks[0].shape == "fill"
        yield scene.make("extra_region" if is_region else "no_repeats", cells)


def _each_once(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    digits = binding.statement.value("RANGE")
    if any(len(cells) != len(digits) for cells in groups_of(binding.marks, full=len(digits))):
        raise NotUnderstood(f"not every {binding.statement.subjects[0]} has {len(digits)} cells")
    if digits != scene.digits:
        yield scene.make("allowed_digits", [cell for mark in binding.marks for cell in mark.cells], digits=digits)
    yield from _distinct(binding, scene)


def _renban(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    return (scene.make("renban", cells) for cells in groups_of(binding.marks))


def _any_two(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    relation = relation_of(binding.statement)
    nabner = relation in (("not", ("or", CONSECUTIVE, EQUAL)), ("not", ("or", EQUAL, CONSECUTIVE)))
    for cells in groups_of(binding.marks):
        yield scene.make("nabner", cells) if nabner else scene.make("group_pairs", cells, relation=relation)


def _measure(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    measure: Measure = binding.statement.value("MEASURE")
    for cells in groups_of(binding.marks):
        match measure:
            case ("sum", ("=", "a", int(total))):
                yield scene.make("sum_cage", cells, sum=total)
            case _:
                yield scene.make("group_measure", cells, measure=measure.name, test=measure.test)


def _equal_sums(binding: Binding, scene: Scene) -> list[Constraint]:
    return [scene.make("equal_sums", groups=_several(binding))]


def _several(binding: Binding) -> list[tuple[Cell, ...]]:
    groups = groups_of(binding.marks)
    if len(groups) < 2:
        raise NotUnderstood(f"there is no second {binding.statement.subjects[0]} to compare with")
    return groups


def _clone(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    """Areas of one shade and shape are copies of each other; if no two share a shade, those of one shape."""
    cells = {cell for mark in binding.marks for cell in mark.cells}
    keyed = scene.keyed("clone")
    if cells == {cell for clone in keyed for cell in clone.cells + clone["copy"]}:
        yield from keyed
        return
    shade = {cell: mark.shade for mark in binding.marks for cell in mark.cells}
    groups = [sorted(group) for group in _several(binding)]
    by_shade = len({shade[group[0]] for group in groups}) < len(groups)
    families: dict[object, list[list[Cell]]] = {}
    for group in groups:
        outline = tuple((cell.row - group[0].row, cell.col - group[0].col) for cell in group)
        families.setdefault((outline, by_shade and shade[group[0]]), []).append(group)
    for first, *copies in families.values():
        if not copies:
            raise NotUnderstood(f"the area at {first[0]} has no copy of its shape")
        yield from (scene.make("clone", first, copy=copy) for copy in copies)


def _magic_square(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    return (scene.make("magic_square", cells) for cells in groups_of(binding.marks))


BINDERS = {
    "cage_total": Binder(_cage_total),
    "cage_product": Binder(_cage_product, fits=is_labelled),
    "distinct": Binder(_distinct),
    "each_once": Binder(_each_once),
    "renban": Binder(_renban),
    "any_two": Binder(_any_two),
    "measure": Binder(_measure),
    "equal_sums": Binder(_equal_sums),
    "clone": Binder(_clone),
    "magic_square": Binder(_magic_square),
}
