"""A kind of constraint, as data: its shape, its typed parameters and its meaning."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import listed
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell, parse_cell
from padcheck.schemas.record import Record
from padcheck.schemas.rules.relation import PAIR, as_relation

Shape = Literal["global", "cell", "edge", "cage", "line", "outside"]
Order = Literal["set", "reversible", "directed"]
GoesBy = Literal["digit", "value", "both"]
ParamType = Literal[
    "number", "flag", "text", "choice", "numbers", "digit_groups", "cells", "cell_groups", "test", "relation"
]

MAX_NUMBER = 10**15

_USUAL_ORDER: dict[Shape, Order] = {
    "global": "set",
    "cell": "set",
    "cage": "set",
    "edge": "set",
    "line": "reversible",
    "outside": "directed",
}


class Param(Record):
    """A parameter. One without a default is required unless `optional`, which reads as None; a flag is off.

    `numbers` and `cells` keep their order. `digit_groups` and `cell_groups` are sets of sets, and are sorted.
    A `test` is a relation over "a" alone. `operands` are what messages call a relation's "a" and "b".
    """

    name: str
    type: ParamType
    meaning: str
    default: Any = None
    optional: bool = False
    least: int = 0
    choices: tuple[str, ...] = ()
    operands: tuple[str, str] = PAIR

    @property
    def required(self) -> bool:
        return self.default is None and not self.optional and self.type != "flag"

    def read(self, value: Any) -> Any:
        """The value, from Python or JSON, in its frozen form. Raises ValueError."""
        if value is None:
            if self.required:
                raise ValueError("is missing")
            return False if self.type == "flag" else self.default
        match self.type:
            case "number":
                return self._number(value)
            case "numbers":
                return tuple(map(self._number, _items(value)))
            case "digit_groups":
                return tuple(sorted(tuple(sorted(set(map(self._number, _items(group))))) for group in _items(value)))
            case "cells":
                return _cells(value)
            case "cell_groups":
                return tuple(sorted({tuple(sorted(set(_cells(group)))) for group in _items(value)}))
            case "test" | "relation":
                return as_relation(value, "a" if self.type == "test" else "ab")
            case "choice" if value not in self.choices:
                raise ValueError(f"must be {listed(self.choices, 'or')}")
            case "flag" if not isinstance(value, bool):
                raise ValueError("must be true or false")
            case "text" if not isinstance(value, str):
                raise ValueError("must be text")
        return value

    def _number(self, value: Any) -> int:
        if type(value) is not int or not self.least <= value <= MAX_NUMBER:
            raise ValueError(f"must be a whole number from {self.least} to 10^15")
        return value


class Name(Record):
    """What a solver calls a clue: a `noun` in the singular, such as "killer cage", and a `detail`, such as "of {sum}".

    A detail may name parameters, and the clue's `cells`, `first` cell and `last` cell. The name fits a clue that has
    all of them, that passes `when`, and that was read from something `drawn` on just its cells, such as a "white dot".
    """

    noun: str
    detail: str = ""
    when: Callable[[Constraint], bool] | None = None
    drawn: str = ""


class Kind(Record):
    """An entry of the catalogue, or of a ruleset, where it is named `owner:kind`.

    `order` says what the order of the cells means, where the shape's usual one does not fit. `flaw` names what
    is wrong with a constraint whose parts do not fit each other, so that no check has to expect that. `goes_by`
    says whether the rule looks at what is written in its cells, at what they count as, or at both. Messages use the
    first of its `names` that fits, or else its `name` with spaces for the colon and the underscores.
    """

    name: str
    shape: Shape
    meaning: str
    params: tuple[Param, ...] = ()
    order: Order | None = None
    least_cells: int = 1
    flaw: Callable[[Constraint], str | None] | None = None
    goes_by: GoesBy = "value"
    names: tuple[Name, ...] = ()

    @property
    def cell_order(self) -> Order:
        # A plug-in may make a constraint as it loads, before its kinds are vetted.
        return self.order or _USUAL_ORDER.get(self.shape, "set")

    def make(self, cells: Iterable[Cell | str] = (), /, **params: Any) -> Constraint:
        """A valid constraint of this kind in canonical form. Raises PuzzleError."""
        values, part = {}, "cells"
        try:
            path = _cells(tuple(cells))
            for param in self.params:
                part = param.name
                values[part] = param.read(params.pop(part, None))
            for part in params:  # noqa: B007 - the message below names it
                raise ValueError("is not one of its parameters")
            part = "cells"
            constraint = Constraint(self.name, self._canonical(path, values), tuple(values.items()))
        except ValueError as error:
            raise PuzzleError(f"{self.name}: {part} {error}") from None
        if self.flaw and (flaw := self.flaw(constraint)):
            raise PuzzleError(f"{self.name}: {flaw}")
        return constraint

    def cells_of(self, constraint: Constraint) -> Iterator[Cell]:
        """Every cell that the constraint names, in its parameters too."""
        yield from constraint.cells
        for param in self.params:
            if param.type == "cells":
                yield from constraint[param.name] or ()
            elif param.type == "cell_groups":
                for group in constraint[param.name] or ():
                    yield from group

    def _canonical(self, cells: tuple[Cell, ...], values: dict[str, Any]) -> tuple[Cell, ...]:
        if self.shape == "global":
            if cells:
                raise ValueError("must be left out")
            return cells
        if "closed" in values and len(cells) > 3 and cells[0] == cells[-1]:
            # A line that returns to its start is a loop, and holds that cell once.
            cells, values["closed"] = cells[:-1], True
        if self.cell_order == "set":
            cells = tuple(sorted(set(cells)))
        if self.shape == "edge" and (len(cells) != 2 or cells[0] == cells[1]):
            raise ValueError("must be two different cells")
        if len(cells) < self.least_cells:
            raise ValueError(f"must be at least {self.least_cells}")
        if self.cell_order != "reversible":
            return cells
        if not values.get("closed"):
            return min(cells, cells[::-1])
        start = cells.index(min(cells))
        turned = cells[start:] + cells[:start]
        return min(turned, turned[:1] + turned[:0:-1])


def _items(value: Any) -> Iterable[Any]:
    if not isinstance(value, list | tuple | set | frozenset):
        raise ValueError("must be a list")
    return value


def _cells(value: Any) -> tuple[Cell, ...]:
    return tuple([item if type(item) is Cell else _cell(item) for item in _items(value)])


def _cell(name: Any) -> Cell:
    cell = parse_cell(name) if isinstance(name, str) else None
    if cell is None:
        raise ValueError('must be named like "r1c2"')
    return cell
