"""Rules on marked cells, and on circles at their corners."""

from collections.abc import Iterator

from padcheck.converter.recognize.binding.scene import Binder, Binding, Scene, digits_in, is_labelled
from padcheck.converter.recognize.grammar.meanings import EVEN, ODD
from padcheck.converter.recognize.statement import NotUnderstood
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell
from padcheck.schemas.relation import holds


def _cells(binding: Binding) -> list[Cell]:
    return [cell for mark in binding.marks for cell in mark.cells]


def _property(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    test = binding.statement.value("PROPERTY")
    if test in (ODD, EVEN):
        yield scene.make("odd" if test == ODD else "even", _cells(binding))
    else:
        yield scene.make("allowed_digits", _cells(binding), digits=[d for d in scene.digits if holds(test, d)])


def _quadruple(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    return (scene.make("quadruple", mark.cells, digits=digits_in(mark, scene)) for mark in binding.marks)


def _candidates(binding: Binding, scene: Scene) -> list[Constraint]:
    binding.parts = scene.marks_of("pencil_marks")
    if not binding.parts:
        raise NotUnderstood("the picture has no pencil marks")
    return [scene.make("allowed_digits", mark.cells, digits=digits_in(mark, scene)) for mark in binding.parts]


def _indexer(binding: Binding, scene: Scene) -> list[Constraint]:
    """A digit in column 5 gives the column in which its row has a 5; or the same with rows and columns exchanged."""
    statement = binding.statement
    houses = [token.concept for token in statement.tokens if token.concept in ("ROW", "COLUMN")]
    by_column = statement.has("WHICHCOLUMN") or (not statement.has("WHICHROW") and houses[-1] == "ROW")
    if not statement.subjects and not statement.has("NTH", "VARIABLE"):
        raise NotUnderstood("it does not say which cells are meant")
    return [_indexing(binding, scene, "column_indexer" if by_column else "row_indexer")]


def _also_indexer(binding: Binding, scene: Scene) -> list[Constraint]:
    kinds = {constraint.kind for other in scene.stated("indexer") for constraint in other.constraints}
    if len(kinds) != 1:
        raise NotUnderstood("it is unclear which rule it repeats")
    return [_indexing(binding, scene, kinds.pop())]


def _indexing(binding: Binding, scene: Scene, kind: str) -> Constraint:
    cells = _cells(binding) or list(scene.board.cells)
    named = {*binding.statement.values("NUMBER"), *(n for each in binding.statement.values("NUMBERS") for n in each)}
    if named and named != {cell.col if kind == "column_indexer" else cell.row for cell in cells}:
        raise NotUnderstood("its digits are not the numbers of its rows or columns")
    return scene.make(kind, cells)


def _counting(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    subject, cells = binding.statement.subjects[0], _cells(binding)
    if subject.noun == "CIRCLE" and not subject.colours:
        cells += [mark.bulb[0] for mark in scene.marks_of("arrow") if len(mark.bulb) == 1]
    yield scene.make("counting_circles", cells)


def _extreme(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    # "Surrounded by lower digits" says of the neighbours what "lower than" says of the cell.
    greater = binding.statement.has("GREATER") == binding.statement.has("THAN")
    marks = [mark for mark in binding.marks if mark.chevrons != ("inward" if greater else "outward")]
    if not marks:
        raise NotUnderstood("the signs in the cells point the other way")
    binding.marks = marks
    yield scene.make("maximum" if greater else "minimum", _cells(binding))


BINDERS = {
    "property": Binder(_property),
    "quadruple": Binder(_quadruple, {"CIRCLE": ("corner",)}, is_labelled),
    "candidates": Binder(_candidates),
    "indexer": Binder(_indexer),
    "also_indexer": Binder(_also_indexer),
    "counting": Binder(_counting),
    "extreme": Binder(_extreme),
}
