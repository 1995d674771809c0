"""An answer as JSON: lists of digits, padcheck's own answer or report, or SudokuPad's replay and progress files."""

import json
import re
from typing import Any

from padcheck.converter.answers.answer_shape import (
    MAX_GRID_LENGTH,
    MAX_GRID_LINES,
    Frame,
    Table,
    add_layer,
    answer_of,
    is_other_grid,
    layer_name,
)
from padcheck.converter.answers.layer_marks import listed_marks
from padcheck.converter.answers.layer_names import layer_meant
from padcheck.converter.answers.lines import has_row_word
from padcheck.converter.answers.remarks import check_order
from padcheck.converter.answers.table import TableReader
from padcheck.converter.answers.typed import read_layer, read_typed
from padcheck.converter.limits import MAX_VALUES
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.messages.text import counted, listed, quoted
from padcheck.schemas.puzzle.answer import OFF, Answer, Marks
from padcheck.schemas.puzzle.model import Puzzle

_SURE_KEYS = ("digits", "answer")
_DIGIT_KEYS = (*_SURE_KEYS, "solution", "grid", "rows", "board", "final_answer")
_ORDER_KEYS = ("order", "orientation", "layout", "format", "by", "note")
_LATER_ATTEMPT = r"revis|corrected|final|fixed|updat|new|second|alternat|attempt|2"
_MAX_KEYS = 20
_MAX_CELL_TEXT = 12


def read_document(text: str, puzzle: Puzzle, frame: Frame) -> Answer | None:
    """The answer in a JSON text, or None if it is no JSON but may be a grid with brackets or quotes."""
    if text.count(",") + text.count("[") + text.count("{") > MAX_VALUES:
        raise AnswerError(f"the answer has more than {MAX_VALUES:,} items; give the grid alone")
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        is_among_words = isinstance(error, json.JSONDecodeError) and error.msg == "Extra data"
        if text.lstrip().startswith("{") and ":" in text and not (is_among_words or _is_python(text)):
            cause = f"{error.msg}, line {error.lineno}" if isinstance(error, json.JSONDecodeError) else "too large"
            raise AnswerError(f"the answer is damaged JSON ({cause}); save or copy it again") from None
        return None
    if isinstance(document, dict) and ("replay" in document or document.get("type") == "clzw"):
        from padcheck.converter.answers.replay import read_replay

        return read_replay(document, puzzle, frame)
    if isinstance(document, dict) and isinstance(document.get("answer"), dict):
        document = document["answer"]
    if isinstance(document, dict) and isinstance(solved := document.get("answers"), list):
        if len(solved) != 1:
            raise AnswerError(f"the JSON holds {counted(len(solved), 'answer')}; give one alone")
        document = solved[0]
    if isinstance(document, dict):
        return _read_object(document, puzzle, frame)
    return _read_digits(document, puzzle, frame)


def _is_python(text: str) -> bool:
    return '"' not in text and text.rstrip().endswith("}") and "':" in text


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if members.setdefault(key, value) is not value:
            raise AnswerError(f"the answer's JSON has the key {quoted(key)} twice; keep one")
    return members


def _read_object(document: dict[str, Any], puzzle: Puzzle, frame: Frame) -> Answer:
    grids = {key.lower(): value for key, value in document.items() if isinstance(value, list | str)}
    keys = [key for key in _DIGIT_KEYS if key in grids]
    if grids and len(grids) == len(document) and all(has_row_word(f"{key}:") for key in grids):
        return _read_digits("\n".join(f"{key}: {json.dumps(row)}" for key, row in grids.items()), puzzle, frame)
    if "constraints" in document or not keys:
        raise AnswerError('the JSON is no answer; give a list of rows, or {"digits": [...], "layers": {...}}')
    if len(keys) > 1 and keys[0] not in _SURE_KEYS:
        raise AnswerError(f'the JSON has both {listed(map(quoted, keys))}; name the answer "digits"')
    answer = _read_digits(grids[keys[0]], puzzle, frame)
    _check_other_keys(grids, keys[0], answer, puzzle, frame)
    named = document.get("layers") or {}
    if not isinstance(named, dict):
        raise AnswerError('the JSON\'s "layers" is no object; write {"layers": {"regions": [...]}}')
    layers: dict[str, Marks] = dict(answer.layers)
    beside = [(key, value) for key, value in document.items() if _is_layer_key(key, value, puzzle)]
    for key, value in [*named.items(), *beside]:
        name = layer_meant(layer_name(key), puzzle) or layer_name(key)
        add_layer(layers, name, listed_marks(str(value), name, puzzle) or _table(value, frame, name))
    return Answer(answer.digits, layers)


def _is_layer_key(key: str, value: Any, puzzle: Puzzle) -> bool:
    if key.lower() in {"regions", "shading", "loop", "snake", *(layer.name for layer in puzzle.layers)}:
        return value is not None
    # A record's "path" may as well be that of a file.
    return isinstance(value, list) and bool(layer_meant(key.lower(), puzzle))


def _check_other_keys(members: dict[str, Any], taken: str, answer: Answer, puzzle: Puzzle, frame: Frame) -> None:
    """Beside the "answer", a data set's record may hold the right grid. A later attempt is another matter."""
    for key, value in list(members.items())[:_MAX_KEYS]:
        if key in _ORDER_KEYS and isinstance(value, str):
            check_order(value, frame.cols, is_heading=True)
        if key == taken or _is_layer_key(key, value, puzzle):
            continue
        if taken in _SURE_KEYS and not re.search(_LATER_ATTEMPT, key):
            continue
        if len(str(value)) > _MAX_CELL_TEXT * frame.height * frame.width:
            continue
        try:
            table = _table(value, frame)
        except AnswerError:
            continue
        if is_other_grid(table, answer.digits, frame):
            raise AnswerError(f"the JSON has a grid under both {quoted(taken)} and {quoted(key)}; keep one")


def _read_digits(value: Any, puzzle: Puzzle, frame: Frame) -> Answer:
    if isinstance(value, str) and len(value) <= MAX_GRID_LENGTH:
        return read_typed(value, puzzle, frame)
    return answer_of(_table(value, frame), frame)


def _table(value: Any, frame: Frame, layer: str = "") -> Table:
    reader = TableReader(frame, layer)
    if isinstance(value, str):
        value = [value]
    if not isinstance(value, list):
        raise AnswerError(f"{reader.subject} is no list in the JSON; give a list of rows")
    if value and all(isinstance(row, list) for row in value):
        return _board([[_text(cell, reader) for cell in row] for row in value], reader)
    items = [_text(item, reader) for item in value]
    if table := frame.fold(items):
        return table
    text = "\n".join(items)
    if len(text) > MAX_GRID_LENGTH or text.count("\n") > MAX_GRID_LINES or len(items) > 2 * frame.height:
        expected = frame.expected(frame.rows * frame.cols, frame.height * frame.width)
        raise AnswerError(f"{reader.subject} lists {counted(len(items), 'cell')}, {expected}; write null for a blank")
    return read_layer(text.split("\n"), layer, frame) if layer else reader.read(text.split("\n"))


def _board(rows: Table, reader: TableReader) -> Table:
    frame = reader.frame
    if len(rows) == frame.height and all(len(row) == frame.width for row in rows):
        return frame.crop(rows)
    if len(rows) != frame.rows:
        expected = frame.expected(frame.rows, frame.height)
        raise AnswerError(f"{reader.subject} has {counted(len(rows), 'row')}, {expected}; give one list for each row")
    for number, row in enumerate(rows, 1):
        if len(row) != frame.cols:
            where = f" of {reader.subject}" if reader.layer else ""
            count = counted(len(row), reader.noun)
            first = reader.first_misfit(number, len(row), frame.cols)
            raise AnswerError(f"row {number}{where} has {count}, expected {frame.cols}{first}; write null for a blank")
    return rows


def _text(cell: Any, reader: TableReader) -> str:
    if cell is None:
        return ""
    if isinstance(cell, bool) and reader.layer:
        return "#" if cell else OFF
    if isinstance(cell, list) and not reader.layer and all(type(mark) is int for mark in cell):
        if reader.frame.has_second_digits and len(cell) < 3:
            return ",".join(map(str, cell))
        if len(cell) > 1:
            return ""  # pencil marks
    if isinstance(cell, list | dict):
        raise AnswerError(f"{reader.subject} has a list or object where a cell belongs; give a list of rows of cells")
    return str(cell).strip()
