"""Rules on marked cells, and on circles at their corners."""

from collections.abc import Iterator

from padcheck.converter.reading.binding.context import Binder, Binding, Context, Turn, digits_in, is_labelled
from padcheck.converter.reading.binding.relations import measured
from padcheck.converter.reading.grammar.meanings import EVEN, ODD, Measure
from padcheck.converter.reading.statement import NotUnderstood, Statement
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import MOVES, Cell
from padcheck.schemas.rules.relation import holds


def _cells(binding: Binding) -> list[Cell]:
    return [cell for mark in binding.marks for cell in mark.cells]


def _property(binding: Binding, context: Context) -> list[Constraint]:
    _leave_line_ends(binding, context)
    test = binding.statement.value("TEST")
    digits = [digit for digit in context.digits if holds(test, digit)]
    for kind, parity in (("odd", ODD), ("even", EVEN)):
        if digits == [digit for digit in context.digits if holds(parity, digit)]:
            return [context.make(kind, _cells(binding))]
    return [context.make("allowed_digits", _cells(binding), digits=digits)]


def _leave_line_ends(binding: Binding, context: Context) -> None:
    """Beside solid circles, the rings that end a between line are not what "a circle is odd" is about."""
    if "all" in binding.styles or all(mark.hollow for mark in binding.marks):
        return
    lines = context.stated("between", "double_arrow", "lockout", "split_pea")
    on_lines = {cell for other in lines for line in other.marks for cell in line.cells}
    binding.marks = [mark for mark in binding.marks if not (mark.hollow and mark.cells[0] in on_lines)]


def _quadruple(binding: Binding, context: Context) -> Iterator[Constraint]:
    for mark in binding.marks:
        digits = digits_in(mark, context)
        if binding.statement.has("absent"):
            yield context.make("allowed_digits", mark.cells, digits=[d for d in context.digits if d not in digits])
        else:
            yield context.make("quadruple", mark.cells, digits=digits)


def _marked_digits(binding: Binding, context: Context) -> Iterator[Constraint]:
    """The digits are marked wherever they are, so no other cell has one."""
    digits, cells = binding.statement.value("DIGITS"), set(_cells(binding))
    yield context.make("allowed_digits", cells, digits=digits)
    others = [cell for cell in context.board.cells if cell not in cells]
    yield context.make("allowed_digits", others, digits=[digit for digit in context.digits if digit not in digits])


def _friendly(binding: Binding, context: Context) -> Iterator[Constraint]:
    box = {cell: number for number, cells in enumerate(context.regions(), 1) for cell in cells}
    for cell in _cells(binding):
        if cell not in box:
            raise NotUnderstood(f"{cell} is in no box")
        yield context.make("allowed_digits", [cell], digits=sorted({cell.row, cell.col, box[cell]}))


def _around(cell: Cell, statement: Statement, context: Context) -> list[Cell]:
    """Bare "neighbours" may be four or eight, so the text must say more."""
    counts = set(statement.values("NUMBER"))
    moves = statement.values("MOVE") or (["king"] if counts & {8, 9} else [])
    steps = [step for move in moves for step in MOVES[move]]
    itself = statement.has("with_itself") or 9 in counts
    if not steps or not counts <= {len(steps), len(steps) + itself}:
        raise NotUnderstood("it is unclear which neighbours are meant")
    return context.board.neighbours(cell, steps) + [cell] * itself


def _sweeper(binding: Binding, context: Context) -> Iterator[Constraint]:
    statement = binding.statement
    relation = statement.value("PROPERTY") or (">" if statement.has("greater") else "<", "a", "b")
    for cell in _cells(binding):
        yield context.make("sweeper", _around(cell, statement, context), counter=[cell], relation=relation)


def _line_sweeper(binding: Binding, context: Context) -> Iterator[Constraint]:
    """A circle that is on the line counts itself."""
    lines = context.marks_of("line")
    for cell in _cells(binding):
        own = [line for line in lines if cell in line.cells]
        if len(own) != 1:
            raise NotUnderstood(f"{cell} is not on exactly one line")
        binding.parts += own
        yield context.make("sweeper", own[0].cells, counter=[cell], relation=binding.statement.value("PROPERTY"))


def _neighbour_sum(binding: Binding, context: Context) -> Iterator[Constraint]:
    return (context.make("arrow", _around(cell, binding.statement, context), bulb=[cell]) for cell in _cells(binding))


def _quadruple_order(binding: Binding, context: Context) -> Iterator[Constraint]:
    """In a sorted list with question marks, a digit's place bounds how many cells are below it and above it."""
    for mark in binding.marks:
        listed = "".join(mark.text.replace(",", " ").split())
        if listed and "?" not in listed:
            continue
        if len(listed) != len(mark.cells) or max(context.digits) > 9 or not digits_in(mark, context):
            raise NotUnderstood("the order says something of digits that are not shown")
        for place, digit in enumerate(listed):
            if digit != "?":
                yield measured(context, mark.cells, Measure("count", ("<=", "a", place), ("<", "a", int(digit))))
                after = len(listed) - place - 1
                yield measured(context, mark.cells, Measure("count", ("<=", "a", after), (">", "a", int(digit))))


def _odd_and_even(binding: Binding, context: Context) -> Iterator[Constraint]:
    """ "Circles and squares are odd and even, respectively"."""
    shapes = [subject.noun.lower() for subject in binding.statement.subjects]
    if len(set(shapes)) != 2:
        raise NotUnderstood("it is unclear which shapes stand for odd digits")
    kinds = ("odd", "even") if binding.statement.has("odd_first") else ("even", "odd")
    for shape, kind in zip(shapes, kinds, strict=False):
        if cells := [cell for mark in binding.marks if mark.shape == shape for cell in mark.cells]:
            yield context.make(kind, cells)


def _candidates(binding: Binding, context: Context) -> list[Constraint]:
    binding.parts = context.marks_of("pencil_marks")
    if not binding.parts:
        raise NotUnderstood("the picture has no pencil marks")
    return [context.make("allowed_digits", mark.cells, digits=digits_in(mark, context)) for mark in binding.parts]


def _indexer(binding: Binding, context: Context) -> list[Constraint]:
    """A digit in column 5 gives the column in which its row has a 5; or the same with rows and columns exchanged."""
    by_row = binding.statement.has("by_row")
    if binding.statement.has("own_column" if by_row else "own_row"):
        raise NotUnderstood("it mixes up rows and columns, or means another rule")
    return [_indexing(binding, context, "row_indexer" if by_row else "column_indexer")]


def _also_indexer(binding: Binding, context: Context) -> list[Constraint]:
    kinds = {constraint.kind for other in context.stated("indexer") for constraint in other.constraints}
    kinds &= {f"{house}_indexer" for subject in binding.statement.subjects for house, _ in subject.places}
    if len(kinds) != 1:
        raise NotUnderstood("it is unclear which rule it repeats")
    return [_indexing(binding, context, kinds.pop())]


def _indexing(binding: Binding, context: Context, kind: str) -> Constraint:
    cells = _cells(binding) or list(context.board.cells)
    named = set(binding.statement.values("NUMBER"))
    if named and named != {cell.col if kind == "column_indexer" else cell.row for cell in cells}:
        raise NotUnderstood("its digits are not the numbers of its rows or columns")
    return context.make(kind, cells)


def _counting(binding: Binding, context: Context) -> Iterator[Constraint]:
    subject, cells = binding.statement.subjects[0], _cells(binding)
    if subject.noun == "CIRCLE" and not subject.colours:
        cells += [mark.bulb[0] for mark in context.marks_of("arrow") if len(mark.bulb) == 1]
    yield context.make("counting_circles", dict.fromkeys(cells))


def _signed_extremes(binding: Binding, context: Context) -> Iterator[Constraint]:
    for signs, kind in (("inward", "minimum"), ("outward", "maximum")):
        if cells := [mark.cells[0] for mark in binding.marks if mark.chevrons == signs]:
            yield context.make(kind, cells)


def _extreme(binding: Binding, context: Context) -> Iterator[Constraint]:
    greater = binding.statement.has("greater")
    marks = [mark for mark in binding.marks if mark.chevrons != ("inward" if greater else "outward")]
    if not marks:
        raise NotUnderstood("the signs in the cells point the other way")
    binding.marks = marks
    yield context.make("maximum" if greater else "minimum", _cells(binding))


BINDERS = {
    "property": Binder(_property, {"DOT": ("circle",)}),
    "signed_extremes": Binder(_signed_extremes, fits=lambda mark, _: bool(mark.chevrons)),
    "quadruple": Binder(_quadruple, {"CIRCLE": ("corner", "dot")}, is_labelled),
    "candidates": Binder(_candidates),
    "indexer": Binder(_indexer),
    "also_indexer": Binder(_also_indexer, turn=Turn.FURTHER_RULES),
    "marked_digits": Binder(_marked_digits),
    "friendly": Binder(_friendly),
    "sweeper": Binder(_sweeper),
    "line_sweeper": Binder(_line_sweeper),
    "neighbour_sum": Binder(_neighbour_sum),
    "quadruple_order": Binder(_quadruple_order, {"CIRCLE": ("corner",)}),
    "odd_and_even": Binder(_odd_and_even),
    "counting": Binder(_counting),
    "extreme": Binder(_extreme),
}
