"""Write a SudokuPad link: a picture and a text, and the meaning too where those would be read otherwise."""

import hashlib
import json
from typing import Any
from urllib.parse import urlencode

from padcheck.converter.export import Written
from padcheck.converter.export.embedded_puzzle import embed
from padcheck.converter.export.links import drawn_and_worded, payload
from padcheck.converter.formats.character_references import as_stored, with_labels
from padcheck.converter.formats.sudokupad.read import read_sudokupad
from padcheck.converter.reading.code_instruction import find_instruction
from padcheck.converter.reading.read import recognize
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.model import Puzzle

_ADDRESS = "https://sudokupad.app/scl"


def write_sudokupad(puzzle: Puzzle) -> Written:
    puzzle, picture = drawn_and_worded(puzzle)
    stated = {
        "title": puzzle.title,
        "author": puzzle.author,
        "rules": puzzle.rules_text,
        "msgcorrect": puzzle.completion_message,
        "solution": _solution_text(puzzle, picture),
    }
    metadata = {name: as_stored(text) for name, text in stated.items() if text} | picture.drawing["metadata"]
    document = with_labels(picture.drawing, as_stored) | {"metadata": metadata}
    document["id"] = _id_of(document)
    draft = read_sudokupad(document)
    embedded = embed(puzzle, document, draft)
    draft.code_instruction = find_instruction(draft.rules_text)
    if _meaning(recognize(draft, puzzle.registry)) != _meaning(puzzle):
        metadata["padcheck"] = embedded
    settings = urlencode([(f"setting-{name}", value) for name, value in picture.settings])
    return Written(_ADDRESS + payload(document) + (f"?{settings}" if settings else ""))


def _id_of(document: dict[str, Any]) -> str:
    """SudokuPad files a saved game under this. The source's own id would not do, as the puzzle may have been edited."""
    content = json.dumps({key: value for key, value in document.items() if key != "id"}, sort_keys=True)
    return "padcheck_" + hashlib.sha256(content.encode()).hexdigest()[:32]


def _solution_text(puzzle: Puzzle, picture: Picture) -> str:
    """One character for each cell of the canvas: `.` must stay empty, and `?` is not checked."""
    if puzzle.solution is None:
        return ""
    height, width = picture.canvas
    canvas = [["?"] * width for _ in range(height)]
    for row, digits in enumerate(puzzle.solution, picture.top):
        for col, digit in enumerate(digits, picture.left):
            if digit is not None and 0 <= digit <= 9:
                canvas[row][col] = str(digit)
    for cell in puzzle.empty_cells:
        canvas[picture.top + cell.row - 1][picture.left + cell.col - 1] = "."
    return "".join(map("".join, canvas))


def _meaning(puzzle: Puzzle) -> tuple[Any, ...]:
    """All that a verdict or a code depends on."""
    return (
        (puzzle.title, puzzle.author, puzzle.code_instruction, puzzle.completion_message),
        (puzzle.holes, puzzle.digit_set, puzzle.givens, puzzle.solution, set(puzzle.empty_cells)),
        # The layers of formulas are added as the puzzle loads, and follow from the constraints.
        (set(puzzle.constraints), () if puzzle.formulas else set(puzzle.layers), puzzle.by_convention, puzzle.script),
        {(item.type, item.text) for item in puzzle.unrecognized},
        (set(puzzle.passed_over), puzzle.guesses),
    )
