"""Tells what a pasted text or a dropped file is: a grid for the open puzzle, or another puzzle."""

from padcheck import api
from padcheck.converter.formats.typed_givens import typed_puzzle
from padcheck.converter.link.address import bare_link, find_links
from padcheck.converter.link.documents import format_of
from padcheck.converter.link.inline import holds_payload
from padcheck.converter.link.zipped import parse_document
from padcheck.schemas.errors import AnswerError, PuzzleError
from padcheck.schemas.puzzle.answer import Answer
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.spoilers import as_shown
from padcheck.web.page.items import Reply, as_sentence, grid_of
from padcheck.web.page.request import Request

_A_PUZZLE: Reply = {"grid": None, "notes": []}


def read(request: Request) -> Reply:
    puzzle, text = request.puzzle, request.text.strip().lstrip("\ufeff")
    # An editor's file may hold its solution, which would pass for an answer.
    if _is_puzzle_file(text):
        return _A_PUZZLE
    try:
        answer = api.read_answer(request.text, puzzle, last_grid=request.last_grid)
    except AnswerError:
        is_link = not text.startswith("{") and (find_links(text) or holds_payload(bare_link(text)))
        if is_link or (request.is_file and _is_typed_puzzle(text)):
            return _A_PUZZLE
        raise
    if request.is_file and _defies_givens(as_shown(puzzle), answer) and _is_typed_puzzle(text):
        return _A_PUZZLE
    return {"grid": grid_of(puzzle, answer), "notes": list(map(as_sentence, answer.notes))}


def _is_puzzle_file(text: str) -> bool:
    try:
        document = parse_document(text) if text.startswith("{") else {}
    except PuzzleError:
        return False
    # An answer may have a "grid" too, and padcheck's reports have a version.
    own_key = {"padcheck": "constraints", "fpuzzles": "size"}.get(kind := format_of(document) or "")
    return own_key in document if own_key else bool(kind)


def _is_typed_puzzle(text: str) -> bool:
    """A grid without a blank is somebody's answer."""
    try:
        document = typed_puzzle(text)
    except PuzzleError:
        return False
    return document is not None and any("value" not in cell for row in document["cells"] for cell in row)


def _defies_givens(puzzle: Puzzle, answer: Answer) -> bool:
    pairs = zip(puzzle.board.flat(puzzle.givens), puzzle.board.flat(answer.digits), strict=True)
    agreeing = [given == digit for given, digit in pairs if None not in (given, digit)]
    return 2 * sum(agreeing) < len(agreeing)
