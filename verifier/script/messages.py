"""Puts a failure into words, with the cells and numbers of the answer at hand."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from padcheck.schemas.messages.plain_words import rule_in_words, worded
from padcheck.schemas.messages.text import listed, printable
from padcheck.schemas.puzzle.constraint import Constraint, Violation
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.rules.catalogue import CATALOGUE
from padcheck.verifier.script.fractional import written
from padcheck.verifier.script.run import Failure, Note
from padcheck.verifier.script.terms import Number, Term
from padcheck.verifier.script.trace import Filled
from padcheck.verifier.script.values import Builtin, Drawing, Either, Items, Value, Wording, sort_of

_MOST_PARTS = 3
_MOST_DIGITS = 9
_MOST_ITEMS = 700
_MOST_TOLD = 10_000
"""Items and characters of one message, whose lists may hold the same lists over and over."""
_LONGEST_SOURCE = 70
_LONGEST_MESSAGE = 400
_MEASURES = {"len": "count", "sum": "sum", "prod": "product", "max": "largest", "min": "smallest", "abs": "difference"}


class Open(Exception):
    """A number in a message is not known yet."""


class MessageWriter:
    """`fill` gives what a term comes to. Unless `is_lenient`, a number that is open must have the format `span`."""

    def __init__(self, fill: Callable[[Number], Number], *, is_lenient: bool) -> None:
        self._fill, self._is_lenient = fill, is_lenient
        self._room = _MOST_TOLD

    def settled(self, value: Value) -> Value:
        if type(value) is Either:
            chosen = [option for guard, option in value.options if self._fill(guard) is True]
            if not chosen and not self._is_lenient:
                raise Open
            return self.settled(chosen[0]) if chosen else "?"
        return self._fill(value) if type(value) is Term else value

    def items(self, value: Value) -> list[Value]:
        value = self.settled(value)
        if type(value) is Items:
            return [self.settled(item) for guard, item in value if self._fill(guard) is True]
        return list(value.cells) if type(value) is Drawing else [value]

    def told(self, value: Value, form: str = "", depth: int = 0) -> str:
        """A list's format is "or", or a sign to put between its items."""
        value = self.settled(value)
        size = len(value) if type(value) is str else len(value.values) if type(value) is Items else 0
        self._room = self._room - size - 1 if depth else _MOST_TOLD
        if type(value) is Term:
            if form != "span" and not self._is_lenient:
                raise Open
            return f"between {written(value.low)} and {written(value.high)}"
        if type(value) is Fraction:
            return written(value)
        if type(value) in (Wording, Items, Drawing) and (depth > _MOST_PARTS or self._room < 0):
            return "..."
        if type(value) is Wording:
            return "".join(self.told(part, own, depth + 1) for part, own in value.parts[:_MOST_ITEMS])
        if type(value) in (Items, Drawing):
            items = [self.told(item, "span" * (form == "span"), depth + 1) for item in self.items(value)[:_MOST_ITEMS]]
            return (
                listed(items, "or" if form == "or" else "and") if form in ("", "or", "span") else form[:3].join(items)
            )
        if type(value) is Builtin:
            return value.text
        return str(value) if value is None or type(value) in (int, bool, str, Cell) else sort_of(value)


def catalogue_violation(clue: Constraint, failure: Failure) -> Violation | None:
    """A definition's message is a code, the cells and the words. There is none while a number in it is open."""
    writer = MessageWriter(lambda number: number, is_lenient=False)
    if type(failure.message) is not Items:
        return clue.violation("broken", clue.cells, f"the {_in_words(clue)} does not hold")
    code, cells, words = failure.message.values
    try:
        message = writer.told(words) or f"the {_in_words(clue)} cannot hold"
        return clue.violation(code, dict.fromkeys(writer.items(cells)), message)
    except Open:
        return None


def _in_words(clue: Constraint) -> str:
    return worded(CATALOGUE.get(clue.kind), clue)


class Explainer:
    """The failures of a script. `named` gives the violations of a constraint of the catalogue.

    Unless `is_seen`, the reader has not seen the script, so its text is not quoted.
    """

    def __init__(
        self, grid: Grid, filled: Filled, named: Callable[[Constraint], Iterable[Violation]], *, is_seen: bool
    ) -> None:
        self._grid, self._filled, self._named, self._is_seen = grid, filled, named, is_seen
        self._fill = filled.filling.of
        self._teller = MessageWriter(self._fill, is_lenient=True)

    def of(self, failure: Failure) -> tuple[list[Cell], str]:
        test = failure.when if failure.test is None else failure.test
        causes = list(self._causes(test))
        cells = self._cells(causes) or self._cells(list(self._causes(failure.when)))
        own = printable(" ".join(self._teller.told(failure.message).split())) if failure.message is not None else ""
        if type(failure.message) is Wording or (own and isinstance(getattr(failure.node, "msg", None), ast.JoinedStr)):
            return cells, own[:_LONGEST_MESSAGE]
        facts = self._facts(failure, causes, cells)
        return cells, ": ".join(filter(None, (own[:_LONGEST_MESSAGE], facts)))

    def of_unknowns(self, failure: Failure) -> tuple[list[Cell], str]:
        test = getattr(failure.node, "test", None) if failure.test is not None else None
        cells = self._cells(list(self._causes(failure.when)))
        digits = listed(f"{self._held(cell)} at {cell}" for cell in cells) if len(cells) <= _MOST_DIGITS else ""
        what = f"`{_source(test)}`" if test and self._is_seen else "this line" if self._is_seen else "it"
        return cells, f"no choice of the unknowns makes {what} hold with all before it{digits and f', with {digits}'}"

    def _facts(self, failure: Failure, causes: list[Term], cells: list[Cell]) -> str:
        wanted = {*causes, *self._parts(causes, lambda term: term.op != "named")}
        notes = {
            _bare(note.result): note
            for note in failure.notes
            if type(note.result) is not Term or _bare(note.result) in causes
        }
        facts = [self._compared(note) for note in list(notes.values())[:_MOST_PARTS]]
        rules = sorted((term for term in wanted if term.op == "named"), key=lambda term: term.serial)
        facts += map(self._of_rule, rules[:_MOST_PARTS])
        if not facts and failure.test is not None and self._is_seen:
            facts = [f"`{_source(getattr(failure.node, 'test', failure.node))}` is false"]
        told = "; ".join(filter(None, facts))
        digits = [
            f"{self._held(cell)} at {cell}"
            for cell in cells
            if self._grid.digits(cell) and not re.search(rf"at {cell}\b|(^|[:;] |but |and ){cell} is ", told)
        ]
        if not digits or len(cells) > _MOST_DIGITS:
            return told or ""
        return f"{told}, with {listed(digits)}" if told else listed(digits)

    def _held(self, cell: Cell) -> str:
        return "/".join(map(str, self._grid.digits(cell))) or "a blank"

    def _of_rule(self, term: Term) -> str:
        clue = term.data
        name = rule_in_words(self._grid.puzzle, clue.kind)
        if self._fill(term) is True:
            return f"the {name} holds" + (f" on {listed(clue.cells[:_MOST_DIGITS])}" if clue.cells else "")
        return next((violation.message for violation in self._named(clue)), f"the {name} does not hold")

    def _compared(self, note: Note) -> str:
        sides = [self._side(node, value) for node, value in note.sides]
        if note.sign in (ast.In, ast.NotIn, ast.Is, ast.IsNot) and type(note.sides[0][1]) in (Cell, Drawing, Either):
            # A cell may be meant as a place here, and its digit is told anyway.
            sides = ["", ""]
        (left, _), (right, value) = note.sides
        if note.sign is ast.Eq and not self._fill(note.result) and sides[0]:
            return f"{sides[0]}, but {sides[1]}" if sides[1] else f"{sides[0]}, not {self._teller.told(value)}"
        source = _source(ast.Compare(left, [note.sign()], [right]))
        said = f"`{source}` is {'true' if self._fill(note.result) is True else 'false'}"
        return ": ".join(filter(None, (said if self._is_seen else "", listed(filter(None, sides)))))

    def _side(self, node: ast.AST, value: Value) -> str:
        if isinstance(node, ast.Constant):
            return ""
        if (
            type(value) is Term
            and value.op == "leaf"
            and value.data[0] == "digit"
            and not self._grid.digits(value.data[1])[1:]
        ):
            return f"{value.data[1]} is {self._teller.told(value)}"
        settled = self._teller.settled(value)
        cell = settled.cell if type(settled) is Drawing else settled
        if type(cell) is Cell and cell in self._grid.board:
            number = self._filled.value(cell)
            told = MessageWriter(lambda same: same, is_lenient=True).told(number)
            return f"{cell} {'counts as' if self._filled.has_values else 'is'} {told}"
        told = self._teller.told(value)
        if not self._is_seen:
            name = _MEASURES.get(ast.unparse(node.func)) if isinstance(node, ast.Call) else None
            return f"the {name} is {told}" if name else ""
        told = told if len(told) <= _LONGEST_SOURCE else f"{told[:_LONGEST_SOURCE]}..."
        return f"{_source(node)} is {told.lower() if type(settled) is bool else told or 'empty'}"

    def _deciding(self, term: Term) -> Sequence[Term]:
        """Those of its arguments that make it what it is."""
        args, fill = term.args, self._fill
        if term.op == "all":
            args = next(((part,) for part in args if fill(part) is False), args)
        elif term.op == "cases":
            args = next((pair for pair in zip(args[::2], args[1::2], strict=True) if fill(pair[0]) is True), args[::2])
        elif term.op in ("distinct", "distinct_if") and fill(term) is False:
            if term.op == "distinct_if":
                args = tuple(part for guard, part in zip(args[::2], args[1::2], strict=True) if fill(guard) is True)
            counts = Counter(map(fill, args))
            args = tuple(part for part in args if counts[fill(part)] > 1)
        elif term.op == "connected":
            args = tuple(member for member in args if fill(member) is True)
        return [] if term.op == "flooded" else [arg for arg in args if type(arg) is Term]

    def _parts(self, roots: Sequence[Term], is_opened: Callable[[Term], bool]) -> list[Term]:
        found = dict.fromkeys(roots)
        stack = list(roots)
        while stack and self._filled.filling.explaining.covers(1 + len(stack[-1].args)):
            term = stack.pop()
            for part in self._deciding(term) if is_opened(term) else ():
                if part not in found:
                    found[part] = None
                    stack.append(part)
        return list(found)

    def _causes(self, condition: Number) -> Iterator[Term]:
        """The condition and its parts, down to single comparisons and named rules."""
        if isinstance(condition, Term):
            yield from self._parts([condition], lambda term: term.op in ("not", "all", "cases"))

    def _cells(self, causes: Sequence[Term]) -> list[Cell]:
        cells: set[Cell] = set()
        for term in self._parts(causes, lambda term: True):
            if term.op == "leaf":
                cells.update(part for part in term.data if type(part) is Cell)
            elif term.op == "flooded" and self._fill(term) is True:
                cells.add(self._grid.board.cells[term.data])
        return sorted(cells)


def _bare(condition: Number) -> Number:
    return condition.args[0] if isinstance(condition, Term) and condition.op == "not" else condition


def _source(node: ast.AST) -> str:
    # Python puts a second pair of brackets round a generator that is an argument.
    alone = [it.args[0] for it in ast.walk(node) if type(it) is ast.Call and len(it.args) == 1 and not it.keywords]
    text = ast.unparse(node)
    for generator in (ast.unparse(it) for it in alone if type(it) is ast.GeneratorExp):
        text = text.replace(f"({generator})", generator)
    text = printable(" ".join(text.split()))
    return text if len(text) <= _LONGEST_SOURCE else f"{text[: _LONGEST_SOURCE - 3]}..."
