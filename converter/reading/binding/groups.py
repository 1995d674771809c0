"""Rules on cages, coloured areas and lines, in which the order of the cells is moot."""

from collections.abc import Iterator
from itertools import product

from padcheck.converter.reading.binding.context import (
    Binder,
    Binding,
    Context,
    digits_in,
    is_labelled,
    number_in,
    paths_of,
)
from padcheck.converter.reading.binding.line_junctions import whole_lines
from padcheck.converter.reading.binding.relations import measured, relation_of
from padcheck.converter.reading.grammar.meanings import CONSECUTIVE, DIFFERENCE, EQUAL, ODD, Measure
from padcheck.converter.reading.statement import NotUnderstood
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell

_NABNER = (("not", ("or", CONSECUTIVE, EQUAL)), ("not", ("or", EQUAL, CONSECUTIVE)), (">=", DIFFERENCE, 2))


def _cage_total(binding: Binding, context: Context) -> Iterator[Constraint]:
    """Setters take for granted that a cage with a sum has no repeats, and say so where it may."""
    if not any(mark.text.strip() for mark in binding.marks) and binding.statement.has("in_cell"):
        raise NotUnderstood("no cage shows a total, so it may mean the digit in a cell")
    if binding.statement.has("some") and all(mark.text for mark in binding.marks):
        raise NotUnderstood("every cage has a total, so it is unclear which are meant")
    may_repeat = {mark for other in context.stated("repeats") for mark in other.marks}
    cages = [mark for mark in binding.marks if mark.shape == "cage" and mark not in may_repeat]
    if not binding.statement.has("at_most") and any(needs_repeats(cage, context) for cage in cages):
        may_repeat.update(binding.marks)
    for mark in binding.marks:
        repeats = mark.shape != "cage" or mark in may_repeat
        if mark.text.strip("? "):
            yield labelled_total(mark, context, "<=" if binding.statement.has("at_most") else "")
        if not repeats or binding.statement.has("distinct"):
            yield context.make("no_repeats", mark.cells)


def needs_repeats(cage: Mark, context: Context) -> bool:
    """A cage that different digits cannot fill shows that this setter does not take them for granted."""
    count, label = len(cage.cells), cage.text.strip()
    if count > len(context.digits):
        return True
    is_total = not context.ledger.has_values and label.isascii() and label.isdecimal() and len(label) < 9
    return is_total and not sum(context.digits[:count]) <= int(label) <= sum(context.digits[-count:])


def labelled_total(mark: Mark, context: Context, comparison: str) -> Constraint:
    label = mark.text.replace(" ", "").replace("≤", "<=").replace("≥", ">=")
    number = label.lstrip("<>=")
    comparison = label.removesuffix(number) or comparison
    if comparison in ("<", "<=", ">", ">=") and number.isascii() and number.isdecimal() and len(number) < 9:
        return context.make("group_measure", mark.cells, measure="sum", test=(comparison, "a", int(number)))
    return context.make("sum_cage", mark.cells, sum=number_in(mark))


def _labelled_measure(binding: Binding, context: Context) -> Iterator[Constraint]:
    measure: Measure = binding.statement.value("MEASURE")
    for mark in binding.marks:
        yield measured(context, mark.cells, measure._replace(test=("=", "a", number_in(mark))))


def _vault(binding: Binding, context: Context) -> Iterator[Constraint]:
    """No digit of the cage is in a cell beside it."""
    for mark in binding.marks:
        beside = {other for cell in mark.cells for other in context.board.neighbours(cell)}.difference(mark.cells)
        yield from (context.make("no_repeats", pair) for pair in product(mark.cells, sorted(beside)))


def _mixed_parity(binding: Binding, context: Context) -> Iterator[Constraint]:
    for cells in groups_of(binding, context):
        yield measured(context, cells, Measure("count", ("in", "a", *range(1, len(cells))), ODD))


def _cage_holds(binding: Binding, context: Context) -> Iterator[Constraint]:
    return (context.make("quadruple", mark.cells, digits=digits_in(mark, context)) for mark in binding.marks)


def _look_and_say(binding: Binding, context: Context) -> Iterator[Constraint]:
    for mark in binding.marks:
        said = [int(digit) for digit in mark.text.strip()] if number_in(mark) else []
        yield context.make("look_and_say", mark.cells, counts=said[::2], digits=said[1::2])


def _are_lines(binding: Binding) -> bool:
    called_lines = all(subject.noun == "LINE" for subject in binding.statement.subjects)
    return called_lines and all(mark.shape == "line" for mark in binding.marks)


def groups_of(binding: Binding, context: Context) -> list[tuple[Cell, ...]]:
    """The cells of each mark, or each run of them where the statement speaks of "any three cells on a line"."""
    if binding.statement.has("same_colour"):
        shades: dict[str, set[Cell]] = {}
        for mark in binding.marks:
            shades.setdefault(mark.shade, set()).update(mark.cells)
        return [tuple(sorted(cells)) for cells in shades.values()]
    if not binding.statement.has("RUN"):
        return whole_lines(binding.marks, context) if _are_lines(binding) else context.groups(binding.marks)
    (length,) = binding.statement.value("RUN")
    if not all(mark.paths for mark in binding.marks):
        raise NotUnderstood("only a line has runs of cells")
    runs = []
    for path in paths_of(binding.marks):
        path += path[1 : length - 1] if path[0] == path[-1] else ()
        runs += [path[start : start + length] for start in range(len(path) - length + 1)]
    return runs


def _is_long_diagonal(mark: Mark, binding: Binding, context: Context) -> bool:
    called_diagonal = all(subject.noun == "DIAGONAL" for subject in binding.statement.subjects)
    return mark.shape == "diagonal" or (called_diagonal and len(mark.cells) == context.board.rows)


def distinct(binding: Binding, context: Context) -> Iterator[Constraint]:
    shapes = {cell: mark.shape for mark in binding.marks for cell in mark.cells}
    diagonals = [mark.cells for mark in binding.marks if _is_long_diagonal(mark, binding, context)]
    for cells in groups_of(binding, context):
        is_region = len(cells) == len(context.digits) and shapes[cells[0]] == "fill"
        yield context.make("diagonal" if cells in diagonals else "extra_region" if is_region else "no_repeats", cells)


def _each_once(binding: Binding, context: Context) -> Iterator[Constraint]:
    digits = binding.statement.value("RANGE", "DIGITS") or context.digits
    if any(len(cells) != len(digits) for cells in context.groups(binding.marks)):
        raise NotUnderstood(f"not every {binding.statement.subjects[0]} has {len(digits)} cells")
    if digits != context.digits:
        yield context.make("allowed_digits", [cell for mark in binding.marks for cell in mark.cells], digits=digits)
    yield from distinct(binding, context)


def _renban(binding: Binding, context: Context) -> Iterator[Constraint]:
    if (count := binding.statement.value("COUNT")) and any(len(each) != count for each in groups_of(binding, context)):
        raise NotUnderstood("its count of digits is not the length of the line")
    return (context.make("renban", cells) for cells in groups_of(binding, context))


def _any_two(binding: Binding, context: Context) -> Iterator[Constraint]:
    relation = relation_of(binding.statement)
    if binding.statement.has("of_two") and any(len(mark.cells) != 2 for mark in binding.marks):
        raise NotUnderstood("it does not say which two digits are meant")
    for cells in groups_of(binding, context):
        yield (
            context.make("nabner", cells)
            if relation in _NABNER
            else context.make("group_pairs", cells, relation=relation)
        )


def _measure(binding: Binding, context: Context) -> Iterator[Constraint]:
    measure: Measure = binding.statement.value("MEASURE")
    for cells in groups_of(binding, context):
        match measure:
            case ("different", ("=", "a", int(count)), _) if _is_long_diagonal(binding.marks[0], binding, context):
                yield context.make("anti_diagonal", cells, count=count)
            case _:
                yield measured(context, cells, measure)


def _several(binding: Binding, context: Context) -> list[tuple[Cell, ...]]:
    groups = groups_of(binding, context)
    if len(groups) < 2:
        raise NotUnderstood(f"there is no second {binding.statement.subjects[0]} to compare with")
    return groups


def _clone(binding: Binding, context: Context) -> Iterator[Constraint]:
    """Areas of one shade and shape are copies of each other; if no two share a shade, those of one shape."""
    if not binding.statement.has("in_place") and "clone" not in binding.statement.subjects[0].names:
        yield _same_digits(binding, context)
        return
    cells = {cell for mark in binding.marks for cell in mark.cells}
    keyed = context.keyed("clone")
    if cells == {cell for clone in keyed for cell in clone.cells + clone["copy"]}:
        yield from keyed
        return
    shade = {cell: mark.shade for mark in binding.marks for cell in mark.cells}
    groups = [sorted(group) for group in _several(binding, context)]
    by_shade = len({shade[group[0]] for group in groups}) < len(groups)
    families: dict[object, list[list[Cell]]] = {}
    for group in groups:
        outline = tuple((cell.row - group[0].row, cell.col - group[0].col) for cell in group)
        families.setdefault((outline, by_shade and shade[group[0]]), []).append(group)
    for first, *copies in families.values():
        if not copies:
            raise NotUnderstood(f"the area at {first[0]} has no copy of its shape")
        yield from (context.make("clone", first, copy=copy) for copy in copies)


def _same_digits(binding: Binding, context: Context) -> Constraint:
    are_figures = binding.is_about("CIRCLE", "SQUARE", "DIAMOND") and binding.statement.has("single")
    groups = [mark.cells for mark in binding.marks] if are_figures and binding.marks[1:] else _several(binding, context)
    if all(len(group) == 1 for group in groups):
        return context.make("group_pairs", [group[0] for group in groups], relation=EQUAL)
    if binding.statement.has("single"):
        raise NotUnderstood("it is unclear which digits are the same")
    return context.make("same_digits", groups=groups)


def _magic_square(binding: Binding, context: Context) -> Iterator[Constraint]:
    for cells in groups_of(binding, context):
        yield context.make("magic_square", cells)
        if measure := binding.statement.value("MEASURE"):
            yield measured(context, [cell for cell in cells if cell.row == cells[0].row], measure)


BINDERS = {
    "cage_total": Binder(_cage_total),
    "distinct": Binder(distinct),
    "each_once": Binder(_each_once),
    "renban": Binder(_renban),
    "any_two": Binder(_any_two),
    "measure": Binder(_measure),
    "labelled_measure": Binder(_labelled_measure, fits=is_labelled),
    "vault": Binder(_vault),
    "mixed_parity": Binder(_mixed_parity),
    "cage_holds": Binder(_cage_holds, fits=is_labelled),
    "look_and_say": Binder(_look_and_say, fits=is_labelled),
    "clone": Binder(_clone),
    "magic_square": Binder(_magic_square),
}
