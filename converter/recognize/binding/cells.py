"""Rules on marked cells, and on circles at their corners."""

from collections.abc import Iterator

from padcheck.converter.recognize.binding.relations import measured
from padcheck.converter.recognize.binding.scene import Binder, Binding, Scene, Turn, digits_in, is_labelled
from padcheck.converter.recognize.grammar.meanings import EVEN, ODD, Measure
from padcheck.converter.recognize.statement import NotUnderstood, Statement
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import MOVES, Cell
from padcheck.schemas.relation import holds


def _cells(binding: Binding) -> list[Cell]:
    return [cell for mark in binding.marks for cell in mark.cells]


def _property(binding: Binding, scene: Scene) -> list[Constraint]:
    _leave_line_ends(binding, scene)
    test = binding.statement.value("TEST")
    digits = [digit for digit in scene.digits if holds(test, digit)]
    for kind, parity in (("odd", ODD), ("even", EVEN)):
        if digits == [digit for digit in scene.digits if holds(parity, digit)]:
            return [scene.make(kind, _cells(binding))]
    return [scene.make("allowed_digits", _cells(binding), digits=digits)]


def _leave_line_ends(binding: Binding, scene: Scene) -> None:
    """Beside solid circles, the rings that end a between line are not what "a circle is odd" is about."""
    if "all" in binding.styles or all(mark.hollow for mark in binding.marks):
        return
    lines = scene.stated("between", "double_arrow", "lockout", "split_pea")
    on_lines = {cell for other in lines for line in other.marks for cell in line.cells}
    binding.marks = [mark for mark in binding.marks if not (mark.hollow and mark.cells[0] in on_lines)]


def _quadruple(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    for mark in binding.marks:
        digits = digits_in(mark, scene)
        if binding.statement.has("absent"):
            yield scene.make("allowed_digits", mark.cells, digits=[d for d in scene.digits if d not in digits])
        else:
            yield scene.make("quadruple", mark.cells, digits=digits)


def _marked_digits(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    """The digits are marked wherever they are, so no other cell has one."""
    digits, cells = binding.statement.value("DIGITS"), set(_cells(binding))
    yield scene.make("allowed_digits", cells, digits=digits)
    others = [cell for cell in scene.board.cells if cell not in cells]
    yield scene.make("allowed_digits", others, digits=[digit for digit in scene.digits if digit not in digits])


def _friendly(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    box = {cell: number for number, cells in enumerate(scene.regions(), 1) for cell in cells}
    for cell in _cells(binding):
        if cell not in box:
            raise NotUnderstood(f"{cell} is in no box")
        yield scene.make("allowed_digits", [cell], digits=sorted({cell.row, cell.col, box[cell]}))


def _around(cell: Cell, statement: Statement, scene: Scene) -> list[Cell]:
    """Bare "neighbours" may be four or eight, so the text must say more."""
    counts = set(statement.values("NUMBER"))
    moves = statement.values("MOVE") or (["king"] if counts & {8, 9} else [])
    steps = [step for move in moves for step in MOVES[move]]
    itself = statement.has("with_itself") or 9 in counts
    if not steps or not counts <= {len(steps), len(steps) + itself}:
        raise NotUnderstood("it is unclear which neighbours are meant")
    return scene.board.neighbours(cell, steps) + [cell] * itself


def _sweeper(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    statement = binding.statement
    relation = statement.value("PROPERTY") or (">" if statement.has("greater") else "<", "a", "b")
    for cell in _cells(binding):
        yield scene.make("sweeper", _around(cell, statement, scene), counter=[cell], relation=relation)


def _line_sweeper(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    """A circle that is on the line counts itself."""
    lines = scene.marks_of("line")
    for cell in _cells(binding):
        own = [line for line in lines if cell in line.cells]
        if len(own) != 1:
            raise NotUnderstood(f"{cell} is not on exactly one line")
        binding.parts += own
        yield scene.make("sweeper", own[0].cells, counter=[cell], relation=binding.statement.value("PROPERTY"))


def _neighbour_sum(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    return (scene.make("arrow", _around(cell, binding.statement, scene), bulb=[cell]) for cell in _cells(binding))


def _quadruple_order(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    """In a sorted list with question marks, a digit's place bounds how many cells are below it and above it."""
    for mark in binding.marks:
        listed = "".join(mark.text.replace(",", " ").split())
        if listed and "?" not in listed:
            continue
        if len(listed) != len(mark.cells) or max(scene.digits) > 9 or not digits_in(mark, scene):
            raise NotUnderstood("the order says something of digits that are not shown")
        for place, digit in enumerate(listed):
            if digit != "?":
                yield measured(scene, mark.cells, Measure("count", ("<=", "a", place), ("<", "a", int(digit))))
                after = len(listed) - place - 1
                yield measured(scene, mark.cells, Measure("count", ("<=", "a", after), (">", "a", int(digit))))


def _odd_and_even(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    """ "Circles and squares are odd and even, respectively"."""
    shapes = [subject.noun.lower() for subject in binding.statement.subjects]
    if len(set(shapes)) != 2:
        raise NotUnderstood("it is unclear which shapes stand for odd digits")
    kinds = ("odd", "even") if binding.statement.has("odd_first") else ("even", "odd")
    for shape, kind in zip(shapes, kinds, strict=False):
        if cells := [cell for mark in binding.marks if mark.shape == shape for cell in mark.cells]:
            yield scene.make(kind, cells)


def _candidates(binding: Binding, scene: Scene) -> list[Constraint]:
    binding.parts = scene.marks_of("pencil_marks")
    if not binding.parts:
        raise NotUnderstood("the picture has no pencil marks")
    return [scene.make("allowed_digits", mark.cells, digits=digits_in(mark, scene)) for mark in binding.parts]


def _indexer(binding: Binding, scene: Scene) -> list[Constraint]:
    """A digit in column 5 gives the column in which its row has a 5; or the same with rows and columns exchanged."""
    by_row = binding.statement.has("by_row")
    if binding.statement.has("own_column" if by_row else "own_row"):
        raise NotUnderstood("it mixes up rows and columns, or means another rule")
    return [_indexing(binding, scene, "row_indexer" if by_row else "column_indexer")]


def _also_indexer(binding: Binding, scene: Scene) -> list[Constraint]:
    kinds = {constraint.kind for other in scene.stated("indexer") for constraint in other.constraints}
    kinds &= {f"{house}_indexer" for subject in binding.statement.subjects for house, _ in subject.places}
    if len(kinds) != 1:
        raise NotUnderstood("it is unclear which rule it repeats")
    return [_indexing(binding, scene, kinds.pop())]


def _indexing(binding: Binding, scene: Scene, kind: str) -> Constraint:
    cells = _cells(binding) or list(scene.board.cells)
    named = set(binding.statement.values("NUMBER"))
    if named and named != {cell.col if kind == "column_indexer" else cell.row for cell in cells}:
        raise NotUnderstood("its digits are not the numbers of its rows or columns")
    return scene.make(kind, cells)


def _counting(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    subject, cells = binding.statement.subjects[0], _cells(binding)
    if subject.noun == "CIRCLE" and not subject.colours:
        cells += [mark.bulb[0] for mark in scene.marks_of("arrow") if len(mark.bulb) == 1]
    yield scene.make("counting_circles", dict.fromkeys(cells))


def _signed_extremes(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    for signs, kind in (("inward", "minimum"), ("outward", "maximum")):
        if cells := [mark.cells[0] for mark in binding.marks if mark.chevrons == signs]:
            yield scene.make(kind, cells)


def _extreme(binding: Binding, scene: Scene) -> Iterator[Constraint]:
    greater = binding.statement.has("greater")
    marks = [mark for mark in binding.marks if mark.chevrons != ("inward" if greater else "outward")]
    if not marks:
        raise NotUnderstood("the signs in the cells point the other way")
    binding.marks = marks
    yield scene.make("maximum" if greater else "minimum", _cells(binding))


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
