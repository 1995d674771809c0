"""The ways in which people write a shading, loop or path, brought into the one that the verifier knows."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, pairwise

from padcheck.converter.graphs import links_of
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.answer import OFF, ON, UNDECIDED, Answer, Marks, Sketch
from padcheck.schemas.puzzle.geometry import DIRECTIONS, MOVES, Board, Cell, parse_cell
from padcheck.schemas.puzzle.model import Layer, Puzzle
from padcheck.schemas.puzzle.routes import ROUTES
from padcheck.schemas.record import replace

Step = tuple[Cell, Cell]

_OFF_SIGNS = frozenset("_-·⬜◻□⚪")
_OFF_BESIDE = {"0": "1", "u": "s", "w": "b", "n": "y", "f": "t", "no": "yes", "false": "true"}
_OFF_BESIDE |= {"unshaded": "shaded", "white": "black"}
_ARMS = {
    "─━═": "left right",
    "│┃║": "up down",
    "┌┏╔╭": "down right",
    "┐┓╗╮": "down left",
    "└┗╚╰": "up right",
    "┘┛╝╯": "up left",
    "→>╶": "right",
    "←<╴": "left",
    "↑^╵": "up",
    "↓v╷": "down",
    "↗": "up-right",
    "↘": "down-right",
    "↙": "down-left",
    "↖": "up-left",
}
_WAYS = {sign: [DIRECTIONS[way] for way in ways.split()] for signs, ways in _ARMS.items() for sign in signs}
_CELL_NAME = r"[rR][0-9]{1,3}[cC][0-9]{1,3}"


def rows_of(board: Board, marks: Mapping[Cell, str]) -> Marks:
    return board.table(lambda cell: marks.get(cell, OFF), OFF)


def is_cell_list(text: str) -> bool:
    rest, count = re.subn(_CELL_NAME, " ", text)
    return count > 0 and not any(map(str.isalnum, rest.replace("and", "")))


def listed_marks(text: str, name: str, puzzle: Puzzle) -> Marks | None:
    """The layer that a list such as "r1c1, r1c2" gives, if the text is one. A route's cells may be listed along it."""
    layer = next((layer for layer in puzzle.layers if layer.name == name), Layer(name))
    if not is_cell_list(text) or layer.marks or layer.type == "regions":
        return None
    cells = [cell for cell in map(parse_cell, re.findall(_CELL_NAME, text)) if cell]
    if stray := next((cell for cell in cells if cell not in puzzle.board), None):
        raise AnswerError(f"the part {quoted(name)} lists {stray}, which is off the board; list cells of the board")
    if layer.type not in ROUTES:
        if run := re.search(rf"{_CELL_NAME} ?(-|–|\.\.+|…) ?{_CELL_NAME}", text):
            raise AnswerError(f"the part {quoted(name)} lists {quoted(run[0])}; list each cell, with commas between")
        return rows_of(puzzle.board, dict.fromkeys(cells, ON))
    cells = cells[:-1] if layer.type == "loop" and cells[1:] and cells[0] == cells[-1] else cells
    marks: dict[Cell, str] = {}
    for number, cell in enumerate(cells, 1):
        if marks.setdefault(cell, str(number)) != str(number):
            raise AnswerError(f"the part {quoted(name)} lists {cell} twice; a {layer.type} visits a cell once")
    is_along = all((b.row - a.row, b.col - a.col) in MOVES[layer.move] for a, b in pairwise(cells))
    return rows_of(puzzle.board, marks if is_along else dict.fromkeys(cells, ON))


def in_usual_marks(answer: Answer, puzzle: Puzzle) -> Answer:
    """Two marks of which neither is known to mean "off" become two sketches, for the rules to choose from."""
    layers, sketches, board = dict(answer.layers), list(answer.sketches), puzzle.board
    for layer in puzzle.layers if puzzle.is_scripted else ():
        if layer.name not in layers or layer.marks or layer.derived or layer.type not in ("marks", *ROUTES):
            continue
        marks = dict(zip(board.cells, map(_unspread, board.flat(layers[layer.name])), strict=True))
        used = list(dict.fromkeys(mark for mark in marks.values() if mark != UNDECIDED))
        off = _off_mark(list(marks.values()), layer)
        marks = {cell: OFF if mark == off else mark for cell, mark in marks.items()}
        if layer.type in ROUTES and len(_WAYS.keys() & used) > 1:
            marks = numbered(_drawn_steps(marks, layer, board), layer)
        layers[layer.name] = rows_of(board, marks)
        if len(used) == 2 and off is None and layer.type == "marks":
            del layers[layer.name]
            for on in used:
                meant = {cell: ON if mark == on else mark for cell, mark in marks.items() if mark in (on, UNDECIDED)}
                sketches.append(Sketch(layer.name, rows_of(board, meant), f"the sign {quoted(on)}", is_meant=True))
    return replace(answer, layers=layers, sketches=tuple(sketches))


def _unspread(mark: str) -> str:
    """Spreadsheets write 1 as 1.0 or 1E+00."""
    return re.sub(r"(?<=[0-9])(\.0+)?(E\+00)?$", "", mark)


def _off_mark(marks: list[str], layer: Layer) -> str | None:
    used = set(marks) - {UNDECIDED}
    if OFF in used:
        return OFF
    # Among other strokes, a dash is more likely a piece of the line.
    signs = [mark for mark in used if mark[0] in _OFF_SIGNS and (mark != "-" or "|" not in used)]
    lower = {mark.lower() for mark in used}
    words = [mark for mark in used if lower == {mark.lower(), _OFF_BESIDE.get(mark.lower())}]
    # The numbers along a route may start from 0, but then it comes just once.
    has_zeros = marks.count("0") > 1 and (len(used) == 2 or layer.type in ROUTES)
    found = signs or words or ["0"] * has_zeros
    return found[0] if len(found) == 1 else None


def _drawn_steps(marks: Mapping[Cell, str], layer: Layer, board: Board) -> set[Step]:
    """Of a route that is written in corners and strokes, or in arrows. Any other mark is an end that these lead to."""
    steps = set()
    for cell, mark in marks.items():
        for other in map(cell.step, _WAYS.get(mark, ())):
            arms = _WAYS.get(marks.get(other, OFF), ())
            if other not in board or marks[other] == OFF or (arms[1:] and cell not in map(other.step, arms)):
                raise AnswerError(f"the {layer.name} leaves {cell} where nothing joins it; mend that cell, or the next")
            steps.add((min(cell, other), max(cell, other)))
    joined = {cell for step in steps for cell in step}
    if stray := next((cell for cell, mark in marks.items() if mark != OFF and cell not in joined), None):
        raise AnswerError(f"nothing joins {stray} to the {layer.name}; mend that cell, or write . there")
    return steps


def numbered(steps: Iterable[Step], layer: Layer) -> dict[Cell, str]:
    """The cells of the steps, numbered along them. Raises AnswerError unless they make one loop, or one path."""
    ordered = sorted(steps)
    joined = links_of(chain(*ordered), ordered)
    advice = f"draw one {layer.type}, without gaps or branches"
    if fork := min((cell for cell, others in joined.items() if len(others) > 2), default=None):
        raise AnswerError(f"the {layer.name} branches at {fork}; {advice}")
    ends = sorted(cell for cell, others in joined.items() if len(others) < 2)
    if ends and layer.type == "loop":
        raise AnswerError(f"the {layer.name} stops at {ends[0]}; {advice}")
    if not ends and layer.type == "path":
        raise AnswerError(f"the {layer.name} closes on itself at {min(joined)}; {advice}")
    numbers = {(cell := min(ends or joined)): "1"}
    while onward := [other for other in joined[cell] if other not in numbers]:
        numbers[cell := onward[0]] = str(len(numbers) + 1)
    if apart := joined.keys() - numbers.keys():
        raise AnswerError(f"the {layer.name} has a second piece at {min(apart)}; {advice}")
    return numbers
