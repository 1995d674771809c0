"""An answer as text: the digits, then any layers under their names."""

import re
from itertools import groupby
from typing import NamedTuple

from padcheck.converter.answers.borders import are_box_borders, regions_within, typed_borders
from padcheck.converter.answers.frame import Frame, Table, add_layer, digits_of, layer_name
from padcheck.converter.answers.lines import UPRIGHTS, cuts, has_row_word, is_empty, is_rule
from padcheck.converter.answers.table import TableReader
from padcheck.schemas.answer import Answer, Marks
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.puzzle import REGIONS, Puzzle

_HEADING = r"""[\s#"]{0,8}([^\W\d_][\w .'’-]{0,80})(?:\([^()]{0,40}\))?:"?(.*)"""
_USUAL_LAYERS = (REGIONS, "region", "regionen", "gebiete", "shading", "loop", "snake")
_DIGIT_NAMES = ("digits", "answer", "solution", "grid", "ziffern", "lösung")


class _Section(NamedTuple):
    name: str
    lines: list[str]


def read_typed(text: str, puzzle: Puzzle, frame: Frame) -> Answer:
    known = {*_USUAL_LAYERS, *(layer.name for layer in puzzle.layers)}
    grid, named = _digits_and_layers(_sections(text, known), frame, known)
    table = TableReader(frame).read(grid)
    digits = digits_of(table, frame)
    layers: dict[str, Marks] = {}
    for section in named:
        name = layer_name(section.name)
        add_layer(layers, name, read_layer(section.lines, name, frame, digits=table))
    if REGIONS not in layers and any(layer.name == REGIONS for layer in puzzle.layers):
        borders = typed_borders(grid, frame)
        if borders and not are_box_borders(borders, frame):
            add_layer(layers, REGIONS, regions_within(borders, frame))
    return Answer(digits, layers)


def read_layer(lines: list[str], name: str, frame: Frame, *, digits: Table = ()) -> Table:
    if table := _as_written(lines, name, frame):
        return table
    borders = typed_borders(lines, frame) if name == REGIONS else set()
    if borders and not any(char.isalnum() for line in lines for char in line):
        return regions_within(borders, frame)
    table = TableReader(frame, name).read(lines)
    return regions_within(borders, frame) if borders and list(map(list, digits)) == list(map(list, table)) else table


def _as_written(lines: list[str], name: str, frame: Frame) -> Table | None:
    """A layer of exactly the board's shape, whose marks may then be any sign, such as the ┌ and │ of a loop."""
    rows = [line.split() for line in lines if line.strip()]
    table = [list(row[0]) if len(row) == 1 else row for row in rows]
    separators = ",;" + (UPRIGHTS if name == REGIONS else "")
    if len(table) != frame.rows or any(sign in line for line in lines for sign in separators):
        return None
    return table if all(len(row) == frame.cols for row in table) else None


def _sections(text: str, known: set[str]) -> list[_Section]:
    sections = [_Section("", [])]
    for line in text.split("\n"):
        match = re.match(_HEADING, line) if ":" in line and not has_row_word(line) else None
        if match and len(match[1]) > 1:
            sections.append(_Section(match[1].strip().lower(), [] if is_empty(match[2]) else [match[2]]))
        elif (bare := line.strip(' \t#,;"').lower()) in known:
            sections.append(_Section(bare, []))
        else:
            sections[-1].lines.append(line)
    return sections


def _digits_and_layers(sections: list[_Section], frame: Frame, known: set[str]) -> tuple[list[str], list[_Section]]:
    """The lines of the digits, and the layers. Other words with a colon are a title or a remark."""
    reader = TableReader(frame)
    grid: list[str] = []
    layers = []
    for section in sections:
        name, lines = section
        rows = [line for line in lines if not is_empty(line) and not is_rule(line)]
        has_digits = sum(len(row) for row in rows if reader.is_row(row)) >= frame.rows * frame.cols / 2
        if name in known:
            layers.append(section)
        elif has_digits and not grid:
            grid = lines
        elif has_digits and (name.split()[-1] in _DIGIT_NAMES or len(name.split()) > 3):
            raise AnswerError("the answer holds more than one grid; give one alone, or put it in <ANSWER>...</ANSWER>")
        elif name and _is_meant_as_layer(section, frame):
            layers.append(section)
    for section in sections:
        if section not in layers:
            _refuse_unnamed_layer(section.lines, frame)
    return grid or next((lines for name, lines in sections if name not in known and "".join(lines).strip()), []), layers


def _refuse_unnamed_layer(lines: list[str], frame: Frame) -> None:
    """Passing over a grid of marks as a remark would leave it unchecked, without a word."""
    reader = TableReader(frame)

    def is_marks(line: str) -> bool:
        fits = any(len(cells) == frame.cols == len("".join(cells)) for cells in cuts(line))
        return fits and not reader.is_row(line)

    rows = [line for line in lines if not is_rule(line)] if len(lines) > frame.rows else []
    if any(marks and len(list(block)) >= frame.rows for marks, block in groupby(rows, is_marks)):
        raise AnswerError("the answer has a grid of marks without a name; put a line such as regions: above it")


def _is_meant_as_layer(section: _Section, frame: Frame) -> bool:
    reader = TableReader(frame, section.name)
    rows = [line for line in section.lines if reader.is_row(line)]
    large = sum(len(row.strip()) for row in rows) >= frame.rows * frame.cols
    return large or sum(not is_empty(row) for row in rows) >= frame.rows - 1
