"""Rules of the whole grid."""

from collections.abc import Iterator

from padcheck.converter.reading.binding.context import Binder, Binding, Context, Turn, TwoReadings
from padcheck.converter.reading.binding.deconstruction import deconstruction, is_stated
from padcheck.converter.reading.binding.digit_classes import classes_of
from padcheck.converter.reading.binding.groups import distinct
from padcheck.converter.reading.binding.relations import never_between_neighbours, relation_of
from padcheck.converter.reading.binding.shapes import check_shape, house_size, is_plain, shaped_lines
from padcheck.converter.reading.grammar.meanings import EQUAL
from padcheck.converter.reading.statement import NotUnderstood
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell, box_shape
from padcheck.schemas.rules.relation import Relation

# On other boards, boxes may lie either way round.
_SQUARE_BOXES = (4, 9, 16, 25)


def _sudoku(binding: Binding, context: Context) -> Iterator[Constraint]:
    size, statement = (context.board.rows, context.board.cols), binding.statement
    _set_digits(binding, context)
    if not is_plain(context):
        yield from shaped_lines(context)
        yield from () if statement.has("no_boxes") and not statement.has("with_boxes") else _regions(binding, context)
        return
    if (size[0] != size[1] and not statement.has("distinct")) or statement.value("SIZE") not in (None, size):
        raise NotUnderstood(f"it does not fit a board of {size[0]}x{size[1]}")
    if (
        statement.has("irregular")
        and size[0] == size[1]
        and context.regions() == context.board.boxes(*box_shape(size[0]))
    ):
        raise NotUnderstood("it speaks of irregular regions, but the board has the usual boxes")
    yield from (context.make("rows"), context.make("columns"))
    if not statement.has("no_boxes"):
        yield from _regions(binding, context)
    elif context.regions() and not any(each.statement.has("only_boxes") for each in context.bindings):
        raise NotUnderstood("it leaves out the boxes that the board has")


def _houses(binding: Binding, context: Context) -> Iterator[Constraint]:
    if is_stated(context):
        yield from (*deconstruction(binding, context), *distinct(binding, context))
        return
    _set_digits(binding, context)
    yield from _regions(binding, context) if binding.statement.has("only_boxes") else _sudoku(binding, context)
    yield from distinct(binding, context)


def _set_digits(binding: Binding, context: Context) -> list[Constraint]:
    check_shape(binding.statement, context)
    if digits := binding.statement.value("RANGE", "DIGITS"):
        size = house_size(context)
        each_is_used = binding.statement.predicate != "digits" and not binding.statement.has("distinct")
        if len(digits) < size or (len(digits) > size + context.ledger.has_second_digits and each_is_used):
            raise NotUnderstood(f"its {len(digits)} digits do not fill a row of {size} cells")
        context.ledger.digit_set = tuple(sorted(digits))
    return []


def _regions(binding: Binding, context: Context) -> list[Constraint]:
    """The link's regions, else those that bold lines show, else the usual boxes."""
    if regions := context.regions():
        binding.parts += [mark for mark in context.marks_of("region") if mark.cells in regions]
        keyed = {region.cells: region for region in context.keyed("region")}
        return [keyed.get(cells) or context.make("region", cells) for cells in regions]
    if context.stated("drawn_regions"):
        return []
    return [context.make("region", box) for box in _usual_boxes(binding, context)]


def _usual_boxes(binding: Binding, context: Context) -> list[tuple[Cell, ...]]:
    size = context.board.rows
    stated = binding.statement.value("BOXSIZE") == box_shape(size)
    if size not in _SQUARE_BOXES or context.board.cols != size or not stated or context.board.holes:
        raise NotUnderstood("the board shows no boxes or regions")
    return context.board.boxes(*box_shape(size))


def _drawn_regions(binding: Binding, context: Context) -> list[Constraint]:
    size = context.board.rows
    if context.regions() and binding.statement.has("deduced"):
        raise NotUnderstood("the board has regions already")
    if context.regions():
        return _regions(binding, context)
    if (
        context.board.cols != size
        or context.board.holes
        or any(number != size for number in binding.statement.values("NUMBER"))
    ):
        raise NotUnderstood(f"its regions do not fit a board of {size}x{context.board.cols}")
    houses = [context.make("rows"), context.make("columns")] if binding.statement.has("with_houses") else []
    return [*_set_digits(binding, context), *houses, context.make("drawn_regions")]


def _apart(binding: Binding, context: Context) -> Iterator[Constraint]:
    relation = relation_of(binding.statement)
    moves = binding.statement.values("MOVE")
    if not moves and (relation == ("not", EQUAL) or binding.statement.has("touching")):
        # Cells touch at their corners too, and equal digits never share an edge in any sudoku.
        readings = (tuple(_at_moves(relation, [move], context)) for move in ("king", "orthogonal"))
        raise TwoReadings("it is unclear whether cells that touch at a corner are meant too", *readings)
    yield from _at_moves(relation, moves or ["orthogonal"], context)


def _at_moves(relation: Relation, moves: list[str], context: Context) -> Iterator[Constraint]:
    for move in moves:
        match relation:
            case ("not", inner) if inner == EQUAL and move != "orthogonal":
                yield context.make("anti_knight" if move == "knight" else "anti_king")
            case ("not", inner) if move == "orthogonal":
                yield from never_between_neighbours(context, inner)
            case ("not" | "!=" | "<" | "<=" | ">" | ">=", *_):
                yield context.make("grid_pairs", move=move, relation=relation)
            case _:
                raise NotUnderstood("it cannot be meant of every two such cells")


def _flatmates(binding: Binding, context: Context) -> list[Constraint]:
    digit, *mates = binding.statement.values("NUMBER")
    sides = [fact.concept for fact in binding.statement.facts if fact.concept in ("above", "below")]
    if len(set(sides)) != 2:
        raise NotUnderstood("it is unclear which digit is above and which below")
    return [context.make("flatmates", digit=digit, **dict(zip(sides, mates, strict=True)))]


def _anti_queen(binding: Binding, context: Context) -> list[Constraint]:
    return [context.make("anti_queen", digits=binding.statement.values("NUMBER"))]


def _global_classes(binding: Binding, context: Context) -> list[Constraint]:
    classes = classes_of(binding.statement, context, 3)
    if classes.modulus:
        return [context.make("global_modularity", modulus=classes.modulus)]
    return [context.make("global_entropy", groups=classes.groups)]


BINDERS = {
    "global_classes": Binder(_global_classes),
    "anti_queen": Binder(_anti_queen),
    "sudoku": Binder(_sudoku, turn=Turn.BOARD),
    "houses": Binder(_houses, turn=Turn.BOARD),
    "digits": Binder(_set_digits, turn=Turn.BOARD),
    "drawn_regions": Binder(_drawn_regions, turn=Turn.BOARD),
    "apart": Binder(_apart),
    "flatmates": Binder(_flatmates),
}
