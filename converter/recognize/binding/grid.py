"""Rules of the whole grid."""

from collections.abc import Iterator

from padcheck.converter.recognize.binding.classes import classes_of
from padcheck.converter.recognize.binding.deconstruction import deconstruction, is_stated
from padcheck.converter.recognize.binding.groups import distinct
from padcheck.converter.recognize.binding.relations import never_between_neighbours, relation_of
from padcheck.converter.recognize.binding.scene import Binder, Binding, Scene, Turn, TwoReadings
from padcheck.converter.recognize.binding.shapes import check_shape, house_size, is_plain, shaped_lines
from padcheck.converter.recognize.grammar.meanings import EQUAL
from padcheck.converter.recognize.statement import NotUnderstood
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell, box_shape
from padcheck.schemas.relation import Relation

# On other boards, boxes may lie either way round.
_SQUARE_BOXES = (4, 9, 16, 25)


def _sudoku(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    size, statement = (scene.board.rows, scene.board.cols), binding.statement
    _set_digits(binding, scene)
    if not is_plain(scene):
        yield from shaped_lines(scene)
        yield from () if statement.has("no_boxes") and not statement.has("with_boxes") else _regions(binding, scene)
        return
    if (size[0] != size[1] and not statement.has("distinct")) or statement.value("SIZE") not in (None, size):
        raise NotUnderstood(f"it does not fit a board of {size[0]}x{size[1]}")
    if statement.has("irregular") and size[0] == size[1] and scene.regions() == scene.board.boxes(*box_shape(size[0])):
        raise NotUnderstood("it speaks of irregular regions, but the board has the usual boxes")
    yield from (scene.make("rows"), scene.make("columns"))
    if not statement.has("no_boxes"):
        yield from _regions(binding, scene)
    elif scene.regions() and not any(each.statement.has("only_boxes") for each in scene.bindings):
        raise NotUnderstood("it leaves out the boxes that the board has")


def _houses(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    if is_stated(scene):
        yield from (*deconstruction(binding, scene), *distinct(binding, scene))
        return
    _set_digits(binding, scene)
    yield from _regions(binding, scene) if binding.statement.has("only_boxes") else _sudoku(binding, scene)
    yield from distinct(binding, scene)


def _set_digits(binding: Binding, scene: Scene) -> list[Constraint]:
    check_shape(binding.statement, scene)
    if digits := binding.statement.value("RANGE", "DIGITS"):
        size = house_size(scene)
        each_is_used = binding.statement.predicate != "digits" and not binding.statement.has("distinct")
        if len(digits) < size or (len(digits) > size + scene.ledger.has_second_digits and each_is_used):
            raise NotUnderstood(f"its {len(digits)} digits do not fill a row of {size} cells")
        scene.ledger.digit_set = tuple(sorted(digits))
    return []


def _regions(binding: Binding, scene: Scene) -> list[Constraint]:
    """The link's regions, else those that bold lines show, else the usual boxes."""
    if regions := scene.regions():
        binding.parts += [mark for mark in scene.marks_of("region") if mark.cells in regions]
        keyed = {region.cells: region for region in scene.keyed("region")}
        return [keyed.get(cells) or scene.make("region", cells) for cells in regions]
    if scene.stated("drawn_regions"):
        return []
    return [scene.make("region", box) for box in _usual_boxes(binding, scene)]


def _usual_boxes(binding: Binding, scene: Scene) -> list[tuple[Cell, ...]]:
    size = scene.board.rows
    stated = binding.statement.value("BOXSIZE") == box_shape(size)
    if size not in _SQUARE_BOXES or scene.board.cols != size or not stated or scene.board.holes:
        raise NotUnderstood("the board shows no boxes or regions")
    return scene.board.boxes(*box_shape(size))


def _drawn_regions(binding: Binding, scene: Scene) -> list[Constraint]:
    size = scene.board.rows
    if scene.regions() and binding.statement.has("deduced"):
        raise NotUnderstood("the board has regions already")
    if scene.regions():
        return _regions(binding, scene)
    if (
        scene.board.cols != size
        or scene.board.holes
        or any(number != size for number in binding.statement.values("NUMBER"))
    ):
        raise NotUnderstood(f"its regions do not fit a board of {size}x{scene.board.cols}")
    houses = [scene.make("rows"), scene.make("columns")] if binding.statement.has("with_houses") else []
    return [*_set_digits(binding, scene), *houses, scene.make("drawn_regions")]


def _apart(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    relation = relation_of(binding.statement)
    moves = binding.statement.values("MOVE")
    if not moves and (relation == ("not", EQUAL) or binding.statement.has("touching")):
        # Cells touch at their corners too, and equal digits never share an edge in any sudoku.
        readings = (tuple(_at_moves(relation, [move], scene)) for move in ("king", "orthogonal"))
        raise TwoReadings("it is unclear whether cells that touch at a corner are meant too", *readings)
    yield from _at_moves(relation, moves or ["orthogonal"], scene)


def _at_moves(relation: Relation, moves: list[str], scene: Scene) -> Iterator[Constraint]:
    for move in moves:
        match relation:
            case ("not", inner) if inner == EQUAL and move != "orthogonal":
                yield scene.make("anti_knight" if move == "knight" else "anti_king")
            case ("not", inner) if move == "orthogonal":
                yield from never_between_neighbours(scene, inner)
            case ("not" | "!=" | "<" | "<=" | ">" | ">=", *_):
                yield scene.make("grid_pairs", move=move, relation=relation)
            case _:
                raise NotUnderstood("it cannot be meant of every two such cells")


def _flatmates(binding: Binding, scene: Scene) -> list[Constraint]:
    digit, *mates = binding.statement.values("NUMBER")
    sides = [fact.concept for fact in binding.statement.facts if fact.concept in ("above", "below")]
    if len(set(sides)) != 2:
        raise NotUnderstood("it is unclear which digit is above and which below")
    return [scene.make("flatmates", digit=digit, **dict(zip(sides, mates, strict=True)))]


def _anti_queen(binding: Binding, scene: Scene) -> list[Constraint]:
    return [scene.make("anti_queen", digits=binding.statement.values("NUMBER"))]


def _global_classes(binding: Binding, scene: Scene) -> list[Constraint]:
    classes = classes_of(binding.statement, scene, 3)
    if classes.modulus:
        return [scene.make("global_modularity", modulus=classes.modulus)]
    return [scene.make("global_entropy", groups=classes.groups)]


BINDERS = {
    "global_classes": Binder(_global_classes),
    "anti_queen": Binder(_anti_queen),
    "sudoku": Binder(_sudoku, turn=Turn.BOARD),
    "houses": Binder(_houses, turn=Turn.BOARD),
    "digits": Binder(_set_digits, turn=Turn.BOARD),
    "drawn_regions": Binder(_drawn_regions, turn=Turn.BOARD),
    "disjoint": Binder(lambda _, scene: [scene.make("disjoint_groups")]),
    "apart": Binder(_apart),
    "flatmates": Binder(_flatmates),
}
