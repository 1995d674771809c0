"""SudokuPad's replay and progress files, played to the final grid."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from padcheck.converter.answers.answer_shape import Frame, Table, answer_of, figure_of, marks_of
from padcheck.converter.answers.borders import Edge, regions_within
from padcheck.converter.answers.layer_candidates import BORDER_BELOW, BORDER_RIGHT, Held, sketches_of
from padcheck.converter.answers.replay_actions import CENTRE, COLOUR, CORNER, DIGIT, PEN, Player, Start, read_actions
from padcheck.converter.formats.draft import Draft
from padcheck.converter.link import lz
from padcheck.converter.link.source import open_source
from padcheck.converter.link.zipped import parse_document
from padcheck.converter.picture.fog import fogged_cells
from padcheck.schemas.errors import AnswerError, PadcheckError
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.answer import UNDECIDED, Answer
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import REGIONS, Puzzle

_CLUES = ("regions", "cages", "lines", "arrows", "underlays", "overlays")
_CLEAR_COLOURS = ("0", "a", "k")


def read_replay(document: dict[str, Any], puzzle: Puzzle, frame: Frame) -> Answer:
    replay = document.get("replay", document)
    try:
        replay = parse_document(replay) if isinstance(replay, str) else replay
        if not isinstance(replay, dict) or not isinstance(replay.get("data"), str) or replay.get("type") != "clzw":
            raise AnswerError("it holds no recorded actions")
        actions = lz.decompress(replay["data"]) if replay["data"] else ""
    except PadcheckError:
        raise AnswerError("the replay is damaged or too large; download it again, or give the grid as text") from None
    if difference := _difference(document, replay, puzzle, frame):
        raise AnswerError(f"the replay is of a different puzzle: {difference}; give the replay of this one")

    player = Player(_start(puzzle, frame))
    for action in read_actions(actions, str(replay.get("version", ""))):
        player.play(action)
    entered = _by_cell(player.marks[DIGIT], puzzle, frame)
    if frame.has_second_digits:
        entered |= _pencilled_pairs(player, entered, puzzle, frame)
    written = entered | _givens_in_sight(entered, puzzle, frame)
    table = [list(row) for row in puzzle.board.table(written.__getitem__, "")]
    pen = _by_cell(player.marks[PEN], puzzle, frame)
    visible = {colour: cells for colour, cells in player.marks[COLOUR].items() if colour not in _CLEAR_COLOURS}
    colours = _by_cell(visible, puzzle, frame)
    regions = _regions(colours, pen, puzzle, frame) if any(layer.name == REGIONS for layer in puzzle.layers) else None
    layers = {REGIONS: marks_of(regions, REGIONS)} if regions else {}
    answer = answer_of(table, frame)
    return Answer(answer.digits, {**answer.layers, **layers}, sketches_of(puzzle, colours, pen))


def _givens_in_sight(entered: Held, puzzle: Puzzle, frame: Frame) -> dict[Cell, str]:
    """Those that the player's screen showed, or all of them once no other cell is left to solve."""
    board = puzzle.board
    givens = {
        cell: digit for cell, digit in zip(board.cells, board.flat(puzzle.givens), strict=True) if digit is not None
    }
    dark = frozenset[Cell]()
    if puzzle.picture and fogged_cells(puzzle.picture):
        stored = board.flat(puzzle.solution or puzzle.givens)
        right = {
            cell
            for cell, digit in zip(board.cells, stored, strict=True)
            if entered[cell] and digit in (None, figure_of(entered[cell], frame))
        }
        others = set(board.cells).difference(givens, puzzle.empty_cells)
        dark = dark if others and others <= right else fogged_cells(puzzle.picture, right)
    return {cell: str(digit) for cell, digit in givens.items() if cell not in dark}


def _pencilled_pairs(player: Player, entered: Held, puzzle: Puzzle, frame: Frame) -> dict[Cell, str]:
    """Two pencil marks are mostly candidates. They are a cell's digits once its row or column has no other room."""
    board = puzzle.board
    centre, corner = (_by_cell(player.marks[tool], puzzle, frame) for tool in (CENTRE, CORNER))
    blanks = [cell for cell, given in zip(board.cells, board.flat(puzzle.givens), strict=True) if given is None]
    blanks = [cell for cell in blanks if not entered[cell]]

    def is_full(line: tuple[Cell, ...]) -> bool:
        return len(set(line).intersection(blanks)) <= len(frame.digit_set) - len(line)

    return {
        cell: ",".join(marks)
        for cell in blanks
        if len(marks := centre[cell] or corner[cell]) == 2
        and all(figure_of(mark, frame) is not None for mark in marks)
        and (is_full(board.row(cell.row)) or is_full(board.column(cell.col)))
    }


def _difference(document: dict[str, Any], replay: dict[str, Any], puzzle: Puzzle, frame: Frame) -> str:
    """How the puzzle that the replay was made on differs from this one, as far as the file tells."""
    size = replay.get("rows", 9), replay.get("cols", 9)
    if size != (frame.height, frame.width):
        return f"its grid is {quoted(f'{size[0]}x{size[1]}')}, not {frame.height}x{frame.width}"
    own_id, its_id = _drawing(puzzle).get("id"), replay.get("puzzleId", document.get("puzzleId"))
    embedded = document.get("puzzle")
    # Of a pack, the file holds every member, and only the id says which was played.
    if not isinstance(embedded, str) or embedded.startswith("pack"):
        return f"its id is {quoted(str(its_id))}, not {quoted(str(own_id))}" if own_id and own_id != its_id else ""
    try:
        draft = open_source(embedded, offline=True)
    except PadcheckError:
        draft = {}
    if not isinstance(draft, Draft):
        return "" if own_id and own_id == its_id else "the puzzle in it cannot be opened"
    return _difference_in_draft(draft, puzzle)


def _difference_in_draft(draft: Draft, puzzle: Puzzle) -> str:
    if (draft.rows, draft.cols) != (puzzle.rows, puzzle.cols):
        return f"its board is {draft.rows}x{draft.cols}"
    if any(draft.givens.get(cell) != puzzle.givens[cell.row - 1][cell.col - 1] for cell in puzzle.board.cells):
        return "its givens differ"
    texts = [text.split() for text in (draft.rules_text, puzzle.rules_text)]
    if all(texts) and texts[0] != texts[1] and not puzzle.supplied:
        return "its rules differ"
    theirs, ours = draft.picture.drawing, _drawing(puzzle)
    # SudokuPad draws an imported puzzle its own way, so there the words have to decide.
    is_import = [str(drawing.get("id")).startswith("fpuzzle") for drawing in (theirs, ours)]
    if is_import[0] != is_import[1] and (draft.title, draft.author) == (puzzle.title, puzzle.author):
        return ""
    return "its drawing differs" if ours and any(theirs.get(key, []) != ours.get(key, []) for key in _CLUES) else ""


def _drawing(puzzle: Puzzle) -> dict[str, Any]:
    return puzzle.picture.drawing if puzzle.picture else {}


def _bit(cell: Cell, frame: Frame) -> int:
    return 1 << (cell.row - 1 + frame.top) * frame.width + cell.col - 1 + frame.left


def _start(puzzle: Puzzle, frame: Frame) -> Start:
    drawing = _drawing(puzzle)
    given = sum(
        _bit(cell, frame) for cell in puzzle.board.cells if puzzle.givens[cell.row - 1][cell.col - 1] is not None
    )
    marks: dict[str, dict[str, int]] = {"pencilMarks": {}, "centremarks": {}}
    for row, cells in enumerate(drawing.get("cells", [])):
        for col, cell in enumerate(cells):
            bit = 1 << row * frame.width + col
            given |= bit if cell.get("value") else 0
            for key, held in marks.items():
                for mark in cell.get(key, [])[:36]:
                    held[mark[:1]] = held.get(mark[:1], 0) | bit
    # Under fog a given is hidden, so the solver may write over it.
    closed = 0 if "foglight" in drawing else given
    return Start(frame.height * frame.width, closed, marks["pencilMarks"], marks["centremarks"])


def _by_cell(marks: dict[str, int], puzzle: Puzzle, frame: Frame) -> dict[Cell, str]:
    """For each cell of the board, its marks run together."""
    held = sorted(marks.items())
    return {cell: "".join(mark for mark, cells in held if cells & _bit(cell, frame)) for cell in puzzle.board.cells}


def _regions(colours: Held, pen: Held, puzzle: Puzzle, frame: Frame) -> Table | None:
    """Colours are often scratch work, so they count only where they divide the whole board into full regions."""
    pairs = puzzle.board.pairs()
    penned = {(a, b) for a, b in pairs if (BORDER_RIGHT if a.row == b.row else BORDER_BELOW) in pen[a]}
    coloured = {(a, b) for a, b in pairs if colours[a] != colours[b]}
    shown = set(_shown_borders(puzzle, frame)) if penned else set()
    candidates = [regions_within(borders, frame) for borders in (penned, penned | shown, coloured, penned | coloured)]
    complete = [table for table in candidates if _is_complete(table, frame)]
    if any(table != complete[0] for table in complete):
        raise AnswerError("the replay's pen borders and its colours show different regions; remove one, or type them")
    return complete[0] if complete else candidates[0] if penned else None


def _is_complete(table: Table, frame: Frame) -> bool:
    marks = frame.board.flat(table)
    return UNDECIDED not in marks and all(marks.count(mark) == len(frame.digit_set) for mark in set(marks))


def _shown_borders(puzzle: Puzzle, frame: Frame) -> Iterator[Edge]:
    """The borders that the setter drew, which solvers seldom trace again."""
    drawing = _drawing(puzzle)
    region = {
        Cell(row + 1 - frame.top, col + 1 - frame.left): number
        for number, cells in enumerate(drawing.get("regions", []))
        for row, col in cells
    }
    yield from ((a, b) for a, b in puzzle.board.pairs() if region.get(a) != region.get(b))
    for line in drawing.get("lines", []):
        points = [(row - frame.top, col - frame.left) for row, col in line.get("wayPoints", [])]
        for start, end in pairwise(points) if all(place % 1 == 0 for point in points for place in point) else ():
            (top, left), (bottom, right) = sorted((int(row), int(col)) for row, col in (start, end))
            if top == bottom:
                yield from ((Cell(top, col + 1), Cell(top + 1, col + 1)) for col in range(left, right))
            elif left == right:
                yield from ((Cell(row + 1, left), Cell(row + 1, left + 1)) for row in range(top, bottom))
