"""Rules of the whole grid."""

from collections.abc import Iterator

from padcheck.converter.recognize.binding.classes import classes_of
from padcheck.converter.recognize.binding.relations import never_between_neighbours, relation_of
from padcheck.converter.recognize.binding.scene import Binder, Binding, Scene
from padcheck.converter.recognize.grammar.meanings import EQUAL
from padcheck.converter.recognize.statement import NotUnderstood
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell, box_shape

# On other boards, boxes may lie either way round.
_SQUARE_BOXES = (4, 9, 16, 25)


def _sudoku(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    size, statement = (scene.board.rows, scene.board.cols), binding.statement
    if (size[0] != size[1] and not statement.has("DISTINCT", "NOT")) or statement.value("SIZE") not in (None, size):
        raise NotUnderstood(f"it does not fit a board of {size[0]}x{size[1]}")
    yield from (scene.make("rows"), scene.make("columns"))
    if not statement.has("LANE"):
        yield from _regions(binding, scene)
    elif scene.regions() and not scene.stated("regions"):
        raise NotUnderstood("it leaves out the boxes that the board has")


def _houses(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    _set_digits(binding, scene)
    yield from _sudoku(binding, scene)


def _set_digits(binding: Binding, scene: Scene) -> list[Constraint]:
    if digits := binding.statement.value("RANGE", "DIGITS"):
        size = max(scene.board.rows, scene.board.cols)
        each_is_used = binding.statement.predicate != "digits" and not binding.statement.has("DISTINCT", "NOT")
        if len(digits) < size or (len(digits) > size and each_is_used):
            raise NotUnderstood(f"its {len(digits)} digits do not fill a row of {scene.board.cols} cells")
        scene.ledger.digit_set = tuple(sorted(digits))
    return []


def _regions(binding: Binding, scene: Scene) -> list[Constraint]:
    """The link's regions, else those that bold lines show, else the usual boxes."""
    if regions := scene.regions():
        binding.parts += [mark for mark in scene.marks_of("region") if mark.cells in regions]
        return [scene.make("region", cells) for cells in regions]
    if scene.stated("drawn_regions"):
        return []
    return [scene.make("region", box) for box in _usual_boxes(binding, scene)]


def _usual_boxes(binding: Binding, scene: Scene) -> list[tuple[Cell, ...]]:
    size, houses = scene.board.rows, binding.statement.value("HOUSES")
    stated = houses and houses.box == box_shape(size)
    if size not in _SQUARE_BOXES or scene.board.cols != size or not stated:
        raise NotUnderstood("the board shows no boxes or regions")
    return scene.board.boxes(*box_shape(size))


def _drawn_regions(binding: Binding, scene: Scene) -> list[Constraint]:
    size = scene.board.rows
    if scene.regions() and binding.statement.has("DEDUCED"):
        raise NotUnderstood("the board has regions already")
    if scene.regions():
        return _regions(binding, scene)
    if scene.board.cols != size or any(number != size for number in binding.statement.values("NUMBER")):
        raise NotUnderstood(f"its regions do not fit a board of {size}x{scene.board.cols}")
    return [*_set_digits(binding, scene), scene.make("drawn_regions")]


def _apart(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    relation = relation_of(binding.statement)
    for move in [move for moves in binding.statement.values("MOVE") for move in moves] or ["orthogonal"]:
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
    parts = [token for token in binding.statement.tokens if token.concept in ("NUMBER", "ABOVE", "BELOW")]
    if [token.concept for token in parts[1::2]] != ["NUMBER", "NUMBER"]:
        raise NotUnderstood("it is unclear which digit is above and which below")
    sides = {parts[2].concept.lower(): parts[1].value, parts[4].concept.lower(): parts[3].value}
    return [scene.make("flatmates", digit=parts[0].value, **sides)]


def _anti_queen(binding: Binding, scene: Scene) -> list[Constraint]:
    """In "no two 9s", the two is a count."""
    numbers = [token for token in binding.statement.tokens if token.concept == "NUMBER" and token.text != "two"]
    if len({token.value for token in numbers}) != 1:
        raise NotUnderstood("it is unclear which digit is a queen")
    return [scene.make("anti_queen", digits=[numbers[0].value])]


def _global_classes(binding: Binding, scene: Scene) -> list[Constraint]:
    statement = binding.statement
    box = statement.value("BOX")
    if (box.box if box else statement.value("SIZE")) != (2, 2):
        raise NotUnderstood("it is not about squares of 2x2 cells")
    classes = classes_of(statement, scene, 3)
    if classes.modulus:
        return [scene.make("global_modularity", modulus=classes.modulus)]
    return [scene.make("global_entropy", groups=classes.groups)]


BINDERS = {
    "global_classes": Binder(_global_classes),
    "anti_queen": Binder(_anti_queen),
    "sudoku": Binder(_sudoku),
    "houses": Binder(_houses),
    "digits": Binder(_set_digits),
    "regions": Binder(lambda binding, scene: _set_digits(binding, scene) + _regions(binding, scene)),
    "drawn_regions": Binder(_drawn_regions),
    "disjoint": Binder(lambda _, scene: [scene.make("disjoint_groups")]),
    "apart": Binder(_apart),
    "flatmates": Binder(_flatmates),
}
