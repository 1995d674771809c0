"""Deconstruction: the solver finds where the boxes lie, and all other cells stay empty."""

from collections.abc import Iterator

from padcheck.converter.reading.binding.context import Binder, Binding, Context, Turn
from padcheck.converter.reading.statement import NotUnderstood
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import lines_within
from padcheck.schemas.puzzle.model import DECONSTRUCTION, EMPTY
from padcheck.schemas.rules.catalogue import HOUSE_KINDS

_DIFFER_OR_EMPTY = ("or", ("!=", "a", "b"), ("=", "a", EMPTY))
# An empty cell adds nothing to a sum, and is not odd.
_UNCHANGED = (DECONSTRUCTION, "sum_cage", "little_killer", "odd")


def is_stated(context: Context) -> bool:
    return bool(context.stated(DECONSTRUCTION))


def deconstruction(binding: Binding, context: Context) -> list[Constraint]:
    """Whichever of its sentences asks, this is what they say together."""
    statements = [each.statement for each in context.stated(DECONSTRUCTION)]
    houses = [each.statement for each in context.stated("houses")]
    is_named = any(each.has("by_name") for each in statements)
    counts = {count for each in statements for count in each.values("GRIDS")} or ({9} if is_named else set())
    shapes = {size for each in statements + houses for size in each.values("BOXSIZE")} or {(3, 3)}
    if len(counts) != 1 or len(shapes) != 1:
        raise NotUnderstood("it is unclear how many boxes there are, or how large")
    (count,), ((height, width),) = counts, shapes
    digits = {tuple(sorted(digits)) for each in statements + houses for digits in each.values("RANGE", "DIGITS")}
    if height != width or count * height * width >= len(context.board.cells):
        raise NotUnderstood(f"{count} square boxes of that size would leave no cell of this board empty")
    if digits - {usual := tuple(range(1, height * width + 1))}:
        raise NotUnderstood("its digits do not fill a box")
    in_lines = any(not each.has("only_boxes") for each in houses)
    in_boxes = any(each.has("RANGE", "DIGITS") for each in statements) or any(not it.has("no_boxes") for it in houses)
    if not (is_named or (in_lines and in_boxes)):
        raise NotUnderstood("no sentence that was understood says that digits differ in boxes, rows and columns")
    if not (is_named or any(each.has("left_empty") for each in statements)):
        raise NotUnderstood("no sentence that was understood says that the other cells stay empty")
    if any(not each.has("distinct", "only_boxes") for each in houses):
        raise NotUnderstood("a row with empty cells need not hold every digit")
    if not set(context.regions()) <= set(lines_within(context.board.cells).values()):
        raise NotUnderstood("the board has regions already")
    if any(each.kind not in HOUSE_KINDS for clue in context.ledger.keyed for each in clue.constraints):
        raise NotUnderstood("the editor's own clues do not say what an empty cell counts as")
    context.ledger.digit_set = usual
    return [context.make(DECONSTRUCTION, count=count, side=height)]


def with_empty_cells(binding: Binding, context: Context) -> Iterator[Constraint]:
    """The binding's constraints, as they are meant where some of their cells may be empty."""
    for clue in binding.constraints:
        if clue.kind in _UNCHANGED:
            yield clue
        elif clue.kind == "even":
            yield context.make("allowed_digits", clue.cells, digits=[it for it in context.digits if it % 2 == 0])
        elif clue.kind in ("killer_cage", "no_repeats", "diagonal"):
            yield context.make("group_pairs", clue.cells, relation=_DIFFER_OR_EMPTY)
            yield from [context.make("sum_cage", clue.cells, sum=clue["sum"])] if clue.kind == "killer_cage" else ()
        else:
            raise NotUnderstood("it does not say what holds where one of its cells is empty")


BINDERS = {DECONSTRUCTION: Binder(deconstruction, turn=Turn.BOARD)}
