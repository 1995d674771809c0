"""Finds the cells and digits that a script singles out, though no sentence or mark gives them.

Such a script can have one solution whatever it makes of the rules, so its proof would show nothing.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from padcheck.drafting.review import line_of
from padcheck.drafting.wording import addresses_a_model, numbers_in, places_in
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.picture.selectors import SHORT_FORMS
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Board, Cell, parse_cell
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.puzzle.script import SCRIPT
from padcheck.schemas.record import replace
from padcheck.verifier.script.terms import beneath
from padcheck.verifier.script.trace import trace_of
from padcheck.verifier.solver.budget import Budget
from padcheck.verifier.solver.clash import named
from padcheck.verifier.solver.search import Search
from padcheck.verifier.solver.solve import model_of

_SELECTORS = {"marks", *SHORT_FORMS}
_WORDED = {"rule", "flavour", "shading", "colouring", "loop", "path", "division", *_SELECTORS}
_SMALL_PART = 1 / 3
"""An assert on less of the board than this is about certain cells, and no rule for the whole grid."""
_ROW_OF_DIGITS = 101
"""From here on, a number may be several digits written together."""


def singled_out(puzzle: Puzzle, budget: Budget) -> Iterator[str]:
    """Asserts about cells that the puzzle does not point at. Raises Undecided."""
    for block in _blocks(puzzle, budget):
        if not (block.is_rule and (block.sentences or block.marks)):
            if block.asserts:
                why = "names no sentence of the puzzle and selects no mark" if block.is_rule else "is in no `with rule`"
                yield f"line {block.line} {why}, so nothing in the puzzle gives its assert"
            continue
        for node, cells in block.asserts.items():
            if strays := sorted(block.strays(node, cells)):
                yield (
                    f"line {node.lineno} singles out {named(strays, 4)}, which no sentence or mark of its block gives;"
                    " take cells from the selectors"
                )


def pinned(puzzle: Puzzle, budget: Budget) -> Iterator[str]:
    """Blocks that fix a digit all alone, however they are written. Raises Undecided."""
    for block in _blocks(puzzle, budget):
        forced = _forced(puzzle, block.clue, budget) if block.asserts else {}
        if pins := [f"{cell} to {digit}" for cell, digit in forced.items() if not block.gives(cell, digit)]:
            yield (
                f"the block at line {block.line} pins {named(pins, 4)}, which no sentence or mark of it gives;"
                " state the rule as it is worded, and no more"
            )


def _forced(puzzle: Puzzle, clue: Constraint, budget: Budget) -> dict[Cell, int]:
    board = puzzle.board
    model = model_of(replace(puzzle, givens=board.table(lambda _: None, None)), [clue], budget)
    search = Search(model)
    answer = search.find()
    digits = zip(board.cells, board.flat(answer.digits), strict=True) if answer else ()
    forced = {cell: digit for cell, digit in digits if digit is not None}
    # Asking for many changes at once settles most cells in a few searches.
    groups = [list(forced)]
    while groups:
        cells = [cell for cell in groups.pop() if cell in forced]
        if cells and (other := search.find([-model.digit(cell).eq(forced[cell]) for cell in cells])):
            forced = {cell: it for cell, it in forced.items() if other.digits[cell.row - 1][cell.col - 1] == it}
        elif cells[1:]:
            groups += [cells[: len(cells) // 2], cells[len(cells) // 2 :]]
    return {cell: digit for cell, digit in forced.items() if puzzle.givens[cell.row - 1][cell.col - 1] != digit}


def _blocks(puzzle: Puzzle, budget: Budget) -> list["_Block"]:
    names = _Names(ast.parse(trace_of(puzzle).script.text), puzzle.board, budget)
    return [_Block(puzzle, clue, names) for clue in puzzle.constraints_of(SCRIPT.name)]


class _Block:
    def __init__(self, puzzle: Puzzle, clue: Constraint, names: "_Names") -> None:
        self.clue, self.line = clue, clue["line"]
        self._puzzle, self._names, self._trace = puzzle, names, trace_of(puzzle)
        self._node = next(node for node in names.parents if isinstance(node, ast.stmt) and node.lineno == self.line)
        self.is_rule = isinstance(self._node, ast.With)
        self.marks = list(self._trace.world.selected.get(self.line, ()))
        texts = (reading.sentence or reading.key for reading in puzzle.readings if line_of(reading) == self.line)
        self.sentences = [text for text in texts if text and not addresses_a_model(text)]

    @cached_property
    def asserts(self) -> dict[ast.Assert, set[Cell]]:
        """Each with the cells that it is about."""
        failures = [it for it in self._trace.failures[self.line] if isinstance(it.node, ast.Assert)]
        found = {}
        for node in dict.fromkeys(failure.node for failure in failures):
            terms = beneath((it.when for it in failures if it.node is node), lambda _: False)
            leaves = (term.data for term in terms if term.op == "leaf")
            found[self._names.asserts[node.lineno, node.col_offset]] = {
                part for leaf in leaves for part in leaf if type(part) is Cell
            }
        return found

    @cached_property
    def _spoken(self) -> set[Cell]:
        return {cell for sentence in self.sentences for cell in places_in(sentence, self._puzzle)}

    @cached_property
    def _marked(self) -> set[Cell]:
        return _under(self.marks, self._puzzle)

    def strays(self, node: ast.Assert, cells: set[Cell]) -> set[Cell]:
        sources = self._names.sources(node)
        written = {part: cell for part in sources if (cell := self._names.cell_in(part)) and cell in cells}
        # A list may spell out a mark that was drawn in pieces. A cell that is compared needs a clue of its own.
        compared = {it for part, it in written.items() if self._names.is_operand(part)}
        small = _under((mark for mark in self.marks if len(mark.cells) == 1 or not _is_long(mark)), self._puzzle)
        strays = (set(written.values()) - self._marked) | (compared - small)
        if not (_has_selector(sources) or written) and len(cells) < _SMALL_PART * len(self._puzzle.board.cells):
            strays |= cells - self._marked
        return strays - self._spoken

    def gives(self, cell: Cell, digit: int) -> bool:
        """An honest rule can fix a digit too. Then the puzzle gives its place, and the script does not spell it."""
        shown = numbers_in(" ".join([*self.sentences, *(mark.text for mark in self.marks if cell in mark.cells)]))
        sources = {part for node, cells in self.asserts.items() if cell in cells for part in self._names.sources(node)}
        own = self._names.spelled(sources) - shown
        if digit in own or any(str(digit) in str(number) for number in own if number >= _ROW_OF_DIGITS):
            return False
        return _has_selector(sources) or cell in self._marked or cell in self._spoken


def _has_selector(sources: Iterable[ast.AST]) -> bool:
    return any(isinstance(part, ast.Name) and part.id in _SELECTORS for part in sources)


def _is_long(mark: Mark) -> bool:
    return mark.shape in ("line", "thermometer", "arrow", "diagonal", "cage", "region", "outside")


def _under(marks: Iterable[Mark], puzzle: Puzzle) -> set[Cell]:
    """A freehand drawing lists only some of the cells that it covers."""
    cells: set[Cell] = set()
    for mark in marks:
        cells.update(mark.cells, mark.bulb)
        if mark.shape == "other":
            top, left, bottom, right = mark.bounds
            cells.update(it for it in puzzle.board.cells if top < it.row < bottom + 1 and left < it.col < right + 1)
    return cells


class _Names:
    """Where the names in a script get their values."""

    def __init__(self, tree: ast.Module, board: Board, budget: Budget) -> None:
        self._board, self._budget = board, budget
        self.parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self.asserts = {(it.lineno, it.col_offset): it for it in self.parents if isinstance(it, ast.Assert)}
        self._sources: dict[ast.AST, set[ast.AST]] = {}
        self._binders: dict[str, list[tuple[ast.AST, list[ast.AST]]]] = {}
        for node in self.parents:
            budget.spend()
            for target, values in self._bindings(node):
                while isinstance(target, ast.Subscript | ast.Attribute | ast.Call):
                    target = target.func if isinstance(target, ast.Call) else target.value
                for name in ast.walk(target):
                    if isinstance(name, ast.Name):
                        self._binders.setdefault(name.id, []).append((node, values))

    def _bindings(self, node: ast.AST) -> Iterator[tuple[ast.AST, list[ast.AST]]]:
        match node:
            case ast.Assign(targets):
                yield from ((target, [node, *self._conditions(node)]) for target in targets)
            case ast.AugAssign(target) | ast.Expr(ast.Call(ast.Attribute(target))):
                yield target, [node, *self._conditions(node)]
            case ast.For(target, source) | ast.comprehension(target, source):
                yield target, [source]
            case ast.FunctionDef(name):
                yield ast.Name(name), [node]
                calls: list[ast.AST] = [
                    it for it in self.parents if isinstance(it, ast.Call) and getattr(it.func, "id", "") == name
                ]
                yield from ((ast.Name(it.arg), calls) for it in ast.walk(node.args) if isinstance(it, ast.arg))

    def _above(self, node: ast.AST) -> list[ast.AST]:
        """From its parent up to the module."""
        above = []
        while node in self.parents:
            above.append(node := self.parents[node])
        return above

    def _conditions(self, node: ast.AST) -> list[ast.AST]:
        return [outer.test for outer in self._above(node) if isinstance(outer, ast.If)]

    def sources(self, node: ast.Assert) -> set[ast.AST]:
        """All of the script that has a say in it."""
        if node not in self._sources:
            found = self._sources[node] = set()
            stack: list[ast.AST] = [node.test, *self._conditions(node)]
            while stack:
                self._budget.spend()
                if (part := stack.pop()) not in found:
                    found.add(part)
                    stack += self._values_of(part) if isinstance(part, ast.Name) else ast.iter_child_nodes(part)
        return self._sources[node]

    def _values_of(self, name: ast.Name) -> list[ast.AST]:
        """Scripts use `c` over and over, so only the nearest statement that binds the name counts."""
        binders = [(self._scope(node), values) for node, values in self._binders.get(name.id, ())]
        for outer in self._above(name):
            is_own_loop = any(scope[0] is outer for scope, _ in binders)
            if is_own_loop or isinstance(outer, ast.With | ast.Module):
                near = [values for scope, values in binders if (scope[0] is outer if is_own_loop else outer in scope)]
                if near:
                    return [value for values in near for value in values]
        return []

    def _scope(self, binder: ast.AST) -> list[ast.AST]:
        return self._above(binder) if isinstance(binder, ast.comprehension) else [binder, *self._above(binder)]

    def cell_in(self, node: ast.AST) -> Cell | None:
        match node:
            case ast.Name(name) if name not in self._binders:
                return parse_cell(name)
            case ast.Call(ast.Name("cell"), [ast.Constant(int(row)), ast.Constant(int(col))]):
                return Cell(row, col)
            case ast.Subscript(ast.Subscript(ast.Name("rows"), ast.Constant(int(row))), ast.Constant(int(col))):
                return Cell(row + 1, col + 1)
            case ast.Subscript(ast.Subscript(ast.Name("columns"), ast.Constant(int(col))), ast.Constant(int(row))):
                return Cell(row + 1, col + 1)
            case ast.Subscript(ast.Name("cells"), ast.Constant(int(place))) if "cells" not in self._binders:
                return next(iter(self._board.cells[place:]), None)
        return None

    def is_operand(self, node: ast.AST) -> bool:
        parent = self.parents[node]
        if isinstance(parent, ast.Attribute):
            return parent.attr in ("digit", "value")
        if isinstance(parent, ast.Compare):
            return not isinstance(parent.ops[0], ast.Is | ast.IsNot | ast.In | ast.NotIn)
        return isinstance(parent, ast.BinOp)

    def spelled(self, sources: Iterable[ast.AST]) -> set[int]:
        """The numbers that are written as data, which a digit could be. Those of arithmetic and counting are not."""
        found: set[int] = set()
        for node in sources:
            if isinstance(node, ast.Constant) and type(node.value) in (int, str):
                numbers = set(map(int, re.findall("[0-9]+", str(node.value))))
                calls = (it for it in self._above(node)[:2] if isinstance(it, ast.Call))
                if not any(getattr(it.func, "id", "") in _WORDED for it in calls):
                    found |= {it for it in numbers if it >= _ROW_OF_DIGITS or self._is_data(node)}
        return found

    def _is_data(self, node: ast.Constant) -> bool:
        match self.parents[node]:
            case ast.Compare(left, [ast.Eq()], [right]):
                return not _is_measure(right if left is node else left)
            case ast.Compare(_, [ast.In()]) | ast.List() | ast.Tuple() | ast.Set() | ast.Dict():
                return True
            case ast.Call(ast.Name(name)):
                return name in self._binders or type(node.value) is str
            case ast.Assign():
                # A count starts at one of these.
                return node.value not in (0, 1)
        return False


def _is_measure(node: ast.AST) -> bool:
    """A count, a remainder or a place, as against what a cell holds."""
    match node:
        case ast.Call(ast.Name("len" | "sum" | "abs")) | ast.BinOp(op=ast.Mod()):
            return True
    return isinstance(node, ast.Attribute) and node.attr not in ("digit", "value")
