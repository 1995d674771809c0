"""Rules on marked cells, and on circles at their corners."""

from collections.abc import Iterator

from padcheck.converter.recognize.binding.scene import Binder, Binding, Scene, is_labelled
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
    for mark in binding.marks:
        written = mark.text.replace(",", " ").replace("?", " ").split()
        if not all(word.isascii() and word.isdecimal() and len(word) <= len(mark.cells) for word in written):
            raise NotUnderstood(f"the {mark} holds more than digits")
        digits = written if max(scene.digits) > 9 else "".join(written)
        yield scene.make("quadruple", mark.cells, digits=sorted(map(int, digits)))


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
    "counting": Binder(_counting),
    "extreme": Binder(_extreme),
}
