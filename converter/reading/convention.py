"""Reading a picture that comes without rules: only the marks that have one usual meaning."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import components
from padcheck.schemas.reading.ledger import Ledger
from padcheck.schemas.rules.catalogue import RULE_FILES
from padcheck.schemas.rules.rule_file import items_in

Constraints = Iterator[Constraint]

# By the editors' default colours and shades. No rule has red, which is also the default of a line without meaning.
_LINES = {
    colour: (kind, {param: int(number) for param, number in params.items()})
    for kind, file in RULE_FILES.items()
    for (colours,), params in file.rows("by_convention")
    for colour in items_in(colours)
}
_NO_LINE: tuple[str, dict[str, int]] = ("", {})
_BRANCHING = ("renban", "whisper")
_SUMS = {"X": 10, "V": 5, "XV": 15}


def read_by_convention(ledger: Ledger) -> None:
    _read_between_lines(ledger)
    _read_windoku(ledger)
    _read_fortresses(ledger)
    for shape, reader in _READERS.items():
        marks, constraints = [], []
        for mark in _clear_lines(ledger) if shape == "line" else ledger.open_marks(shape):
            try:
                usual = list(reader(mark, ledger))
            except PuzzleError:
                continue
            if usual:
                marks.append(mark)
                constraints += usual
        if marks:
            ledger.claim(None, role="convention", marks=marks, constraints=constraints)


def _read_between_lines(ledger: Ledger) -> None:
    """Grey lines from ring to ring."""
    rings = {
        mark.cells[0]: mark
        for mark in ledger.open_marks("circle")
        if mark.hollow and len(mark.cells) == 1 and not mark.text and ledger.board.holds(mark.cells)
    }
    marks: list[Mark] = []
    constraints = []
    for line in ledger.open_marks("line") if rings else ():
        path = line.paths[0]
        stops = [index for index, cell in enumerate(path) if cell in rings]
        if not stops:
            continue
        between = len(line.paths) == 1 and stops[0] == 0 and stops[-1] == len(path) - 1
        if between and line.colour == "grey" and ledger.board.holds(path):
            marks += [line, *(rings[path[index]] for index in stops)]
            constraints += [ledger.constraint("between", path[start : end + 1]) for start, end in pairwise(stops)]
    if marks:
        ledger.claim(None, role="convention", marks=dict.fromkeys(marks), constraints=constraints)


def _read_windoku(ledger: Ledger) -> None:
    fills = [mark for mark in ledger.open_marks("fill") if not mark.chevrons]
    inside = {cell for cell in ledger.board.cells if cell.row % 4 != 1 and cell.col % 4 != 1}
    if (ledger.board.rows, ledger.board.cols) == (9, 9) and {mark.cells[0] for mark in fills} == inside:
        windows = [ledger.constraint("extra_region", cells) for cells in components(inside)]
        ledger.claim(None, role="convention", marks=fills, constraints=windows)


def _read_fortresses(ledger: Ledger) -> None:
    for chevrons, kind in (("inward", "minimum"), ("outward", "maximum")):
        fills = [m for m in ledger.open_marks("fill") if m.chevrons == chevrons and ledger.board.holds(m.cells)]
        if fills:
            groups = components(mark.cells[0] for mark in fills)
            constraints = [ledger.constraint(kind, cells) for cells in groups]
            ledger.claim(None, role="convention", marks=fills, constraints=constraints)


def _clear_lines(ledger: Ledger) -> list[Mark]:
    """A line is open to doubt where it ends in a ring, or crosses its like and so may be one renban or two."""
    lines = [line for line in ledger.open_marks("line") if not (line.note or line.dashed or line.hollow)]
    rings = {cell for mark in ledger.marks if mark.hollow and len(mark.cells) == 1 for cell in mark.cells}
    visits = Counter((line.shade, cell) for line in lines for cell in set(line.cells))
    return [
        line
        for line in lines
        if rings.isdisjoint((line.cells[0], line.cells[-1]))
        and (_LINES.get(line.colour, _NO_LINE)[0] != "renban" or all(visits[line.shade, at] == 1 for at in line.cells))
    ]


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 6 else None


def _cage(mark: Mark, ledger: Ledger) -> Constraints:
    digits, count = ledger.digit_set or range(1, max(ledger.board.rows, ledger.board.cols) + 1), len(mark.cells)
    if not mark.dashed or count > len(digits):
        return
    # A label that different digits cannot add up to is a product, or lets them repeat.
    if (total := _number(mark.text)) is not None and sum(digits[:count]) <= total <= sum(digits[-count:]):
        yield ledger.constraint("killer_cage", mark.cells, sum=total)
    elif not mark.text and len(mark.cells) > 1:
        yield ledger.constraint("no_repeats", mark.cells)


def _thermometer(mark: Mark, ledger: Ledger) -> Constraints:
    if mark.colour == "grey" and not mark.hollow:
        yield from (ledger.constraint("thermometer", path) for path in mark.paths)


def _arrow(mark: Mark, ledger: Ledger) -> Constraints:
    yield from (ledger.constraint("arrow", path, bulb=mark.bulb) for path in mark.paths)


def _line(mark: Mark, ledger: Ledger) -> Constraints:
    kind, params = _LINES.get(mark.shade) or _LINES.get(mark.colour, _NO_LINE)
    if kind == "renban":
        yield ledger.constraint(kind, mark.cells)
    elif kind and (len(mark.paths) == 1 or kind in _BRANCHING):
        yield from (ledger.constraint(kind, path, **params) for path in mark.paths)


def _dot(mark: Mark, ledger: Ledger) -> Constraints:
    number = _number(mark.text)
    if mark.text and number is None:
        return
    if mark.colours == {"white"}:
        yield ledger.constraint("difference", mark.cells, difference=number)
    elif mark.colour == "black":
        yield ledger.constraint("ratio", mark.cells, ratio=number)


def _edge_text(mark: Mark, ledger: Ledger) -> Constraints:
    if mark.text in _SUMS:
        yield ledger.constraint("pair_sum", mark.cells, sum=_SUMS[mark.text])


def _parity(mark: Mark, ledger: Ledger) -> Constraints:
    if mark.colour == "grey" and not mark.text and len(mark.cells) == 1 and mark.size > 0.5:
        yield ledger.constraint("odd" if mark.shape == "circle" else "even", mark.cells)


def _quadruple(mark: Mark, ledger: Ledger) -> Constraints:
    digits = mark.text.replace(" ", "").replace(",", "")
    if mark.colours == {"white"} and len(digits) <= 4 and _number(digits) is not None:
        yield ledger.constraint("quadruple", mark.cells, digits=[int(digit) for digit in digits])


def _little_killer(mark: Mark, ledger: Ledger) -> Constraints:
    """A number beside a row could be a sandwich, an X-sum or a skyscraper, so it stays open."""
    if mark.direction and all(mark.direction) and (total := _number(mark.text)) is not None:
        yield ledger.constraint("little_killer", mark.cells, sum=total)


def _plainly(kind: str) -> Callable[[Mark, Ledger], Constraints]:
    return lambda mark, ledger: iter([ledger.constraint(kind, mark.cells)])


_READERS: dict[MarkShape, Callable[[Mark, Ledger], Constraints]] = {
    "region": _plainly("region"),
    "diagonal": _plainly("diagonal"),
    "chevron": _plainly("inequality"),
    "cage": _cage,
    "thermometer": _thermometer,
    "arrow": _arrow,
    "line": _line,
    "dot": _dot,
    "edge_text": _edge_text,
    "circle": _parity,
    "square": _parity,
    "corner": _quadruple,
    "outside": _little_killer,
}
