"""The puzzle as a script meets it, and all that the script declares and claims while it runs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell, board_of
from padcheck.schemas.puzzle.model import REGIONS, Layer, Puzzle
from padcheck.schemas.puzzle.script import SCRIPT, Script
from padcheck.verifier.script.limits import Mistake
from padcheck.verifier.script.run import Run
from padcheck.verifier.script.terms import Number, Terms
from padcheck.verifier.script.values import Function, Items, Value, items_of

Leaf = tuple[Any, ...]
"""A "digit" or "second" and a cell; "mark" or "end", a layer and a cell; "joins" or "same", a layer and two cells;
or "hidden"."""
TWO_DIGITS = "a cell may hold two digits here, so it has no one digit; use its `.digits` or its `.value`"


class Setting(NamedTuple):
    """All of a puzzle that its script's meaning depends on, beside the marks."""

    rows: int
    cols: int
    digits: tuple[int, ...]
    boxes: tuple[tuple[Cell, ...], ...]
    has_drawn_regions: bool
    formulas: tuple[Constraint, ...] = ()
    holes: tuple[Cell, ...] = ()
    grids: tuple[tuple[Cell, ...], ...] = ()
    has_second_digits: bool = False
    """This is for the script to declare, so a puzzle's own setting never has it."""


def setting_of(puzzle: Puzzle) -> Setting:
    is_drawn = any(layer.name == REGIONS for layer in puzzle.layers)
    boxes = () if is_drawn else tuple(sorted(region.cells for region in puzzle.constraints_of("region")))
    grids = tuple(grid.cells for grid in puzzle.constraints_of("subgrid"))
    return Setting(puzzle.rows, puzzle.cols, puzzle.cell_digits, boxes, is_drawn, puzzle.formulas, puzzle.holes, grids)


class Restart(Exception):
    """The script has changed its own setting, so all that it has done so far is void."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting


class World:
    """`known` gives the leaves that are known already, as when a rule of the catalogue checks one grid."""

    def __init__(
        self,
        setting: Setting,
        terms: Terms,
        script: Script | None = None,
        known: Callable[[Leaf], int | None] = lambda leaf: None,
    ) -> None:
        self.setting, self.terms, self.script, self._known = setting, terms, script or Script(""), known
        self.board = board_of(setting.rows, setting.cols, setting.holes)
        self.domain: Sequence[int] = setting.digits
        self.values: Callable[[Cell], Number] | None = None
        self.value_function: Function | None = None
        self.value_block = 0
        self.is_rehearsal = False
        """Whether this run is only to learn what `value` is. It skips the asserts."""
        self.context: object = None
        """The cell whose value is being worked out, or "assert" within one, or None."""
        self.site: Any = None
        """The latest call."""
        self.hidden: Counter[object] = Counter()
        self.has_hidden = False
        self.layers: dict[str, tuple[Layer, int]] = {}
        """Each with the block that declares it. A script's blocks go by their lines, and formulas from -1 down."""
        self.formula_blocks = {clue: -place for place, clue in enumerate(setting.formulas, 1)}
        self.covered: dict[str, frozenset[Cell]] = {}
        """The cells of each layer that does not cover the whole board."""
        self.swappable: set[str] = set()
        """The shadings that are one solution with their inverse."""
        self.states_digits = False
        self.declaring_blocks: set[int] = set()
        self.region_blocks: set[int] = set()
        """Those that assert `drawn_regions()` outright."""
        self.stated: set[object] = set()
        self.sentences: list[tuple[str, int, str, Any]] = []
        """Role, block, words and node."""
        self.selected: dict[int, dict[Mark, None]] = {}
        self.decoration: dict[Mark, None] = {}
        self.overruled: dict[str, None] = {}
        self._digits: dict[Cell, Number] = {}
        self._box_of = {cell: number for number, box in enumerate(setting.boxes, 1) for cell in box}

    def block_of(self, clue: Constraint) -> int | None:
        return clue["line"] if clue.kind == SCRIPT.name else self.formula_blocks.get(clue)

    # The answer

    def leaf(self, name: Leaf, domain: Sequence[int] = ()) -> Number:
        known = self._known(name)
        self.has_hidden |= name[0] == "hidden"
        return self.terms.leaf(name, domain) if known is None else known

    def on_board(self, run: Run, cell: Cell) -> Cell:
        if cell not in self.board:
            run.error(f"row {cell.row}, column {cell.col} is off the board")
        return cell

    def digit(self, run: Run, cell: Cell) -> Number:
        if self.setting.has_second_digits:
            raise Mistake(TWO_DIGITS)
        return self._first(run, cell)

    def digits(self, run: Run, cell: Cell) -> list[tuple[Number, Number]]:
        """The lower comes first. Each has the condition on which it is there."""
        first, second = self._first(run, cell), self._second(cell)
        return [(True, first), (self.terms.truth(second), second)] if second != 0 else [(True, first)]

    def plain_value(self, run: Run, cell: Cell) -> Number:
        first = self._first(run, cell)
        return self.terms.plus(first, self._second(cell)) if self.setting.has_second_digits else first

    def _second(self, cell: Cell) -> Number:
        """It is higher than the first digit, so 0 stands for none."""
        return self.leaf(("second", cell), (0, *self.setting.digits[1:])) if self.setting.has_second_digits else 0

    def _first(self, run: Run, cell: Cell) -> Number:
        if cell not in self._digits:
            self._digits[cell] = self.leaf(("digit", self.on_board(run, cell)), self.domain)
        return self._digits[cell]

    def value(self, run: Run, cell: Cell) -> Number:
        """While a value is being worked out, a cell counts as its digit, or as the sum of its two."""
        if self.values is None or type(self.context) is Cell:
            return self.plain_value(run, cell)
        return self.values(self.on_board(run, cell))

    def define_value(self, run: Run, function: Function) -> None:
        self.declare(run, "`value` is defined")
        if self.value_function and self.value_function.node is not function.node:
            raise Mistake(f"`value` is defined on line {self.value_function.node.lineno} too; join the two")
        self.value_function, self.value_block = function, run.block

    def declare(self, run: Run, what: str) -> None:
        """For what holds of the puzzle, and so of every answer alike."""
        if run.here() is not True:
            raise Mistake(f"{what} for the whole puzzle, so it cannot stand under a condition on the answer")
        self.declaring_blocks.add(run.block)

    def unknown(self, domain: Sequence[int]) -> Number:
        """It is named by where it is made, so that it is the same one in the rehearsal and in the run."""
        place = self.site.lineno, self.site.col_offset, self.context
        self.hidden[place] += 1
        return self.leaf(("hidden", *place, self.hidden[place]), domain)

    def mark(self, layer: Layer, cell: Cell) -> Number:
        """Whether the cell is marked, or in a colouring the place of its colour."""
        if layer.type == "digits":
            return self.terms.truth(self._second(cell))
        return self.covers(layer, cell) and self.leaf(("mark", layer.name, cell), range(len(layer.marks)))

    def covers(self, layer: Layer, cell: Cell) -> bool:
        return layer.name not in self.covered or cell in self.covered[layer.name]

    def same(self, layer: str, first: Cell, second: Cell) -> Number:
        return first == second or self.leaf(("same", layer, min(first, second), max(first, second)))

    def area(self, run: Run, layer: str, cell: Cell) -> Items:
        return items_of(((self.same(layer, cell, other), other) for other in self.board.cells), run.guard)

    def look_up(self, run: Run, layer: Layer, cell: Cell) -> Value:
        self.on_board(run, cell)
        if layer.type == "regions":
            return self.area(run, layer.name, cell)
        mark = self.mark(layer, cell)
        if not layer.marks:
            return mark
        if not self.covers(layer, cell):
            return None
        return run.merged((self.terms.equal(mark, place), colour) for place, colour in enumerate(layer.marks))

    def box_of(self, cell: Cell) -> int | None:
        if self.setting.has_drawn_regions:
            raise Mistake("regions that the solver draws have no numbers; use `region(c)` or `same_region(a, b)`")
        return self._box_of.get(cell)

    def require(self, setting: Setting) -> None:
        if setting != self.setting:
            raise Restart(setting)

    # The accounting

    def claim(self, run: Run, mark: Mark) -> None:
        if run.is_in_rule:
            self.selected.setdefault(run.block, {})[mark] = None

    def claim_sentences(self, run: Run, given: Sequence[Value], node: Any, role: str) -> None:
        for words in given:
            if type(words) is Items and words.guards is None:
                run.terms.spend(len(words.values))
                self.claim_sentences(run, words.values, node, role)
            elif type(words) is not str or not words.strip():
                raise Mistake(f"`{role}` takes words of the rules text, in quotes")
            elif (role, run.block, words) not in self.stated:
                run.terms.spend(2000 + 10 * len(words))
                self.stated.add((role, run.block, words))
                self.sentences.append((role, run.block, words, node))
        if role == "rule":
            self.selected.setdefault(run.block, {})
