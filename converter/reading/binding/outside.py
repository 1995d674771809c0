"""Rules on clues outside the grid."""

from collections.abc import Iterator

from padcheck.converter.reading.binding.context import Binder, Binding, Context, digits_in, number_in
from padcheck.converter.reading.binding.groups import labelled_total
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import DIAGONAL


def _is_diagonal(mark: Mark, _: Context) -> bool:
    return mark.direction in DIAGONAL


def is_straight(mark: Mark, _: Context) -> bool:
    return mark.direction not in DIAGONAL


def _little_killer(binding: Binding, context: Context) -> Iterator[Constraint]:
    for mark in binding.marks:
        if mark.text.startswith(("<", ">", "≤", "≥")):
            yield labelled_total(mark, context, "")
        else:
            yield context.make("little_killer", mark.cells, sum=number_in(mark))


def _sandwich(binding: Binding, context: Context) -> Iterator[Constraint]:
    crusts = sorted(binding.statement.value("DIGITS") or ())
    usual = crusts in ([], [context.digits[0], context.digits[-1]])
    for mark in binding.marks:
        yield context.make("sandwich", mark.cells, sum=number_in(mark), crusts=None if usual else crusts)


def _first_cells(binding: Binding, context: Context) -> Iterator[Constraint]:
    count = binding.statement.value("COUNT")
    for mark in binding.marks:
        if binding.statement.has("sum"):
            yield context.make("sum_cage", mark.cells[:count], sum=number_in(mark))
        elif binding.statement.has("product"):
            yield context.make("product_cage", mark.cells[:count], product=number_in(mark))
        else:
            yield context.make("quadruple", mark.cells[:count], digits=digits_in(mark, context))


BINDERS = {
    "first_cells": Binder(_first_cells),
    "little_killer": Binder(_little_killer, {"DIAGONAL": ("outside",)}, _is_diagonal),
    "sandwich": Binder(_sandwich, fits=is_straight),
}
