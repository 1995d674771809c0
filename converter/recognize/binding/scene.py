"""What a binder has to work with."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from padcheck.converter.recognize.statement import NotUnderstood, Statement
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell, components
from padcheck.schemas.ledger import Ledger
from padcheck.schemas.picture import Mark, MarkShape

_LONGEST_LABEL = 12


class Binding:
    """One statement with the marks that it is about, and the constraints that come of them."""

    def __init__(self, statement: Statement, marks: list[Mark]) -> None:
        self.statement = statement
        self.marks = marks
        self.parts: list[Mark] = []
        """Further marks that the rule uses, such as the circles at the ends of a line."""
        self.constraints: list[Constraint] = []


class Scene:
    """The puzzle, and every statement of its text with its marks: one rule can depend on another."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.board = ledger.board
        self.bindings: list[Binding] = []
        self.marks = ledger.open_marks()

    @property
    def digits(self) -> tuple[int, ...]:
        return self.ledger.digit_set or tuple(range(1, max(self.board.rows, self.board.cols) + 1))

    def make(self, kind: str, cells: Iterable[Cell] = (), /, **params: Any) -> Constraint:
        return self.ledger.constraint(kind, cells, **params)

    def marks_of(self, *shapes: MarkShape) -> list[Mark]:
        return [mark for mark in self.marks if mark.shape in shapes]

    def stated(self, *predicates: str) -> list[Binding]:
        return [binding for binding in self.bindings if binding.statement.predicate in predicates]

    def keyed(self, *kinds: str) -> list[Constraint]:
        """What the editor's keys say of these kinds."""
        return [each for clue in self.ledger.keyed for each in clue.constraints if each.kind in kinds]


class Binder(NamedTuple):
    """How a predicate becomes constraints.

    `shapes` says what a noun means with this predicate, where that is not its usual shape. `fits` tells the marks
    to which the rule can apply from others of their shape.
    """

    build: Callable[[Binding, Scene], Iterable[Constraint]]
    shapes: Mapping[str, tuple[MarkShape, ...]] = {}
    fits: Callable[[Mark, Scene], bool] | None = None


def number_in(mark: Mark) -> int:
    text = mark.text.strip()
    if not (text.isascii() and text.isdecimal() and len(text) <= _LONGEST_LABEL):
        raise NotUnderstood(f"the {mark} has no number")
    return int(text)


def is_labelled(mark: Mark, _: Scene) -> bool:
    return bool(mark.text.strip())


def paths_of(marks: Iterable[Mark]) -> Iterator[tuple[Cell, ...]]:
    for mark in marks:
        yield from mark.paths or (mark.cells,)


def groups_of(marks: Iterable[Mark], full: int = 0) -> list[tuple[Cell, ...]]:
    """The cells of each mark. Coloured cells are one group where they touch, or where there are `full` of a shade."""
    groups: list[tuple[Cell, ...]] = []
    by_shade: dict[tuple[str, str], list[Cell]] = {}
    for mark in marks:
        if mark.shape in ("fill", "circle", "square", "diamond"):
            by_shade.setdefault((mark.shape, mark.shade), []).extend(mark.cells)
        else:
            groups.append(mark.cells)
    for (shape, _), cells in by_shade.items():
        groups += [tuple(sorted(cells))] if len(cells) == full or shape != "fill" else components(cells)
    return groups
