"""Rules on clues outside the grid."""

from collections.abc import Callable, Iterator

from padcheck.converter.recognize.binding.groups import labelled_total
from padcheck.converter.recognize.binding.scene import Binder, Binding, Scene, digits_in, number_in
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import DIAGONAL
from padcheck.schemas.picture import Mark


def _is_diagonal(mark: Mark, _: Scene) -> bool:
    return mark.direction in DIAGONAL


def _is_straight(mark: Mark, _: Scene) -> bool:
    return mark.direction not in DIAGONAL


def _numbered(kind: str, param: str, fits: Callable[[Mark, Scene], bool] | None) -> Binder:
    def build(binding: Binding, scene: Scene) -> Iterator[Constraint]:
        return (scene.make(kind, mark.cells, **{param: number_in(mark)}) for mark in binding.marks)

    return Binder(build, {"DIAGONAL": ("outside",)}, fits)


def _little_killer(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    for mark in binding.marks:
        if mark.text.startswith(("<", ">", "≤", "≥")):
            yield labelled_total(mark, scene, "")
        else:
            yield scene.make("little_killer", mark.cells, sum=number_in(mark))


def _sandwich(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    crusts = sorted(binding.statement.value("DIGITS") or ())
    usual = crusts in ([], [scene.digits[0], scene.digits[-1]])
    for mark in binding.marks:
        yield scene.make("sandwich", mark.cells, sum=number_in(mark), crusts=None if usual else crusts)


def _first_cells(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    count = binding.statement.value("COUNT")
    for mark in binding.marks:
        if binding.statement.has("sum"):
            yield scene.make("sum_cage", mark.cells[:count], sum=number_in(mark))
        elif binding.statement.has("product"):
            yield scene.make("product_cage", mark.cells[:count], product=number_in(mark))
        else:
            yield scene.make("quadruple", mark.cells[:count], digits=digits_in(mark, scene))


BINDERS = {
    "first_cells": Binder(_first_cells),
    "little_killer": Binder(_little_killer, {"DIAGONAL": ("outside",)}, _is_diagonal),
    "x_sum": _numbered("x_sum", "sum", _is_straight),
    "skyscraper": _numbered("skyscraper", "count", _is_straight),
    "numbered_room": _numbered("numbered_room", "digit", _is_straight),
    "sandwich": Binder(_sandwich, fits=_is_straight),
}
