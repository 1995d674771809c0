"""What a binder has to work with."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import IntEnum, auto
from functools import cached_property
from typing import Any, NamedTuple

from padcheck.converter.reading.statement import NotUnderstood, Statement
from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell, components
from padcheck.schemas.reading.ledger import Ledger
from padcheck.schemas.rules.catalogue import RULE_FILES

WORDED = [name for name, file in RULE_FILES.items() if f":{name}" in file.wordings]
"""The rules whose files have a predicate of their own name."""
LABEL_READERS = (
    *("cage_total", "cage_holds", "look_and_say", "labelled_measure", "labelled_pair", "quadruple"),
    *("first_cells", "labelled_formula"),
    *(name for name in WORDED if RULE_FILES[name].has_label),
)
"""The predicates that give a meaning to the number on a mark."""
ON_AN_EDGE: tuple[MarkShape, ...] = ("dot", "edge_text", "edge_square", "edge_diamond")
_LONGEST_LABEL = 12


class Binding:
    """One statement with the marks that it is about, and the constraints that come of them."""

    def __init__(self, statement: Statement, marks: list[Mark], adds: bool = False, paragraph: int = 0) -> None:
        self.statement = statement
        self.marks = marks
        self.paragraph = paragraph
        self.adds = adds
        """Its sentence says "also", so it makes no exception to another rule."""
        self.parts: list[Mark] = []
        """Further marks that the rule uses, such as the circles at the ends of a line."""
        self.constraints: list[Constraint] = []

    def is_about(self, *nouns: str) -> bool:
        return any(subject.noun in nouns for subject in self.statement.subjects)

    @property
    def colours(self) -> set[str]:
        return {colour for subject in self.statement.subjects for colour in subject.colours}

    @property
    def styles(self) -> set[str]:
        return {style for subject in self.statement.subjects for style in subject.styles}


class TwoReadings(NotUnderstood):
    """A sentence that may mean either of two things. The solver may tell which."""

    def __init__(self, reason: str, *readings: tuple[Constraint, ...]) -> None:
        super().__init__(reason)
        self.readings = readings


class Context:
    """The puzzle, and every statement of its text with its marks: one rule can depend on another."""

    def __init__(self, ledger: Ledger, marks: list[Mark], statements: list[Statement]) -> None:
        self._nouns = {subject.noun for statement in statements for subject in statement.subjects}
        self.ledger = ledger
        self.board = ledger.board
        self.bindings: list[Binding] = []
        self._marks: dict[MarkShape, list[Mark]] = {}
        for mark in marks:
            self._marks.setdefault(mark.shape, []).append(mark)
        self._keys = {mark: clue for clue in ledger.keyed for mark in clue.marks}

    @property
    def digits(self) -> tuple[int, ...]:
        return self.ledger.digit_set or tuple(range(1, max(self.board.rows, self.board.cols) + 1))

    def make(self, kind: str, cells: Iterable[Cell] = (), /, **params: Any) -> Constraint:
        return self.ledger.constraint(kind, cells, **params)

    def marks_of(self, *shapes: MarkShape) -> list[Mark]:
        return [mark for shape in shapes for mark in self._marks.get(shape, ())]

    @cached_property
    def figures_in(self) -> dict[Cell, list[Mark]]:
        """The circles and their like that can end a line. An arrow's circle may serve a line as well."""
        figures: dict[Cell, list[Mark]] = {}
        for mark in self.marks_of("arrow", "circle", "diamond", "square"):
            if len(cells := mark.bulb if mark.shape == "arrow" else mark.cells) == 1:
                figures.setdefault(cells[0], []).append(mark)
        return figures

    def is_keyed(self, mark: Mark) -> bool:
        return mark in self._keys

    def speaks_of(self, *nouns: str) -> bool:
        return not self._nouns.isdisjoint(nouns)

    def stated(self, *predicates: str) -> list[Binding]:
        return [binding for binding in self.bindings if binding.statement.predicate in predicates]

    def keyed(self, *kinds: str) -> list[Constraint]:
        """What the editor's keys say of these kinds."""
        return [each for clue in self.ledger.keyed for each in clue.constraints if each.kind in kinds]

    def regions(self) -> list[tuple[Cell, ...]]:
        """The setter's regions, in reading order."""
        return sorted(item.cells for item in self.keyed("region") or self.marks_of("region"))

    def groups(self, marks: Iterable[Mark]) -> list[tuple[Cell, ...]]:
        """The cells of each mark. Coloured cells are one group if they touch or make a full set; so are all circles."""
        groups: list[tuple[Cell, ...]] = []
        alike: dict[tuple[str, object], list[Mark]] = {}
        for mark in marks:
            if mark.shape in ("fill", "circle", "square", "diamond"):
                alike.setdefault((mark.shape, self._keys.get(mark) if mark.shape == "fill" else ""), []).append(mark)
            else:
                groups.append(mark.cells)
        for (shape, _), members in alike.items():
            shades: dict[str, list[Cell]] = {}
            for mark in members:
                shades.setdefault(mark.shade if shape == "fill" else "", []).extend(mark.cells)
            for cells in shades.values():
                whole = shape != "fill" or len(cells) == len(self.digits)
                groups += [tuple(sorted(cells))] if whole else components(cells)
        return groups


class Turn(IntEnum):
    """The rules need the digits in play, some rules build on others, and a permission is held against them all."""

    BOARD = auto()
    RULES = auto()
    FURTHER_RULES = auto()
    PERMISSIONS = auto()


class Binder(NamedTuple):
    """How a predicate becomes constraints.

    `shapes` says what a noun means with this predicate, where that is not its usual shape. `fits` tells the marks
    to which the rule can apply from others of their shape. Binders are built in the order of their `turn`, so that
    one can use what an earlier one has settled.
    """

    build: Callable[[Binding, Context], Iterable[Constraint]]
    shapes: Mapping[str, tuple[MarkShape, ...]] = {}
    fits: Callable[[Mark, Context], bool] | None = None
    turn: Turn = Turn.RULES


NO_RULE = Binder(lambda binding, context: ())


def number_in(mark: Mark) -> int:
    text = mark.text.strip()
    if not (text.isascii() and text.isdecimal() and len(text) <= _LONGEST_LABEL):
        raise NotUnderstood(f"{mark.named()} has no number")
    return int(text)


def digits_in(mark: Mark, context: Context) -> list[int]:
    """The digits that a mark lists. A question mark stands for any digit, and so says nothing."""
    written = mark.text.replace(",", " ").replace("?", " ").split()
    if not all(word.isascii() and word.isdecimal() and len(word) <= _LONGEST_LABEL for word in written):
        raise NotUnderstood(f"{mark.named()} holds more than digits")
    return sorted(map(int, written if max(context.digits) > 9 else "".join(written)))


def is_labelled(mark: Mark, _: Context) -> bool:
    return bool(mark.text.strip())


def paths_of(marks: Iterable[Mark]) -> Iterator[tuple[Cell, ...]]:
    for mark in marks:
        yield from mark.paths or (mark.cells,)
