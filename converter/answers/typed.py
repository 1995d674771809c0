"""An answer as text: the digits, then any layers under their names."""

import re
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from padcheck.converter.answers.answer_shape import (
    MAX_GRID_LINES,
    SEVERAL_GRIDS,
    Frame,
    Table,
    add_layer,
    answer_of,
    is_other_grid,
    layer_name,
)
from padcheck.converter.answers.borders import are_box_borders, regions_within, typed_borders
from padcheck.converter.answers.layer_marks import is_cell_list, listed_marks
from padcheck.converter.answers.layer_names import layer_meant
from padcheck.converter.answers.lines import HEADED_AS_HOUSES, UPRIGHTS, cuts, has_row_word, is_empty, is_rule
from padcheck.converter.answers.remarks import check_order, check_remarks
from padcheck.converter.answers.schrodinger import table_with_pairs
from padcheck.converter.answers.table import TableReader
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.puzzle.answer import Answer, Marks
from padcheck.schemas.puzzle.model import REGIONS, Digits, Puzzle

_HEADING = r"""[\s#"]{0,8}([^\W\d_][\w .'’-]{0,80})(?:\([^()]{0,40}\))?:"?(.*)"""
_HOUSE_LABEL = r"(?:col|column|spalte|box|block|region) ?[0-9]+"
_USUAL_LAYERS = (REGIONS, "region", "regionen", "gebiete", "shading", "loop", "snake")
_DIGIT_NAMES = ("digits", "answer", "solution", "grid", "ziffern", "lösung")
_PENCIL_MARKS = (
    r"""[(\[{"][0-9](?:[ ,/|]{0,2}[0-9]){1,9}[)\]}"]"""
    r"|(?<![0-9/])[0-9](?:/[0-9]){1,9}(?![0-9/])"
    r"|(?<=\|) ?[0-9](?:, ?[0-9]){1,9} ?(?=\|)"
)


class _Section(NamedTuple):
    name: str
    heading: str
    lines: list[str]
    is_inline: bool = False
    """Whether the first of the lines stands behind the heading."""

    @property
    def is_alias(self) -> bool:
        return self.heading.partition(":")[0].strip(' \t#,;"').lower() != self.name

    @property
    def written(self) -> list[str]:
        return [self.heading + self.lines[0], *self.lines[1:]] if self.lines else [self.heading]


def read_typed(text: str, puzzle: Puzzle, frame: Frame) -> Answer:
    if text.count("\n") > MAX_GRID_LINES:
        raise AnswerError(f"the answer has over {MAX_GRID_LINES:,} lines; put the grid in <ANSWER>...</ANSWER>")
    known = known_layers(puzzle)
    sections = sections_of(text, puzzle)
    if sections[1:] and any(_digit_count(section.lines, frame) >= frame.rows * frame.cols for section in sections):
        sections = [section if section.name in known else _without_note(section, frame) for section in sections]
    main, named = _digits_and_layers(sections, frame, known)
    if re.fullmatch(_HOUSE_LABEL, main.name) and not _has_digits(main.lines, frame):
        raise AnswerError(HEADED_AS_HOUSES)
    grid = main.lines
    table = _digit_table(grid, frame)
    answer = answer_of(table, frame)
    digits = answer.digits
    _check_words(sections, main, named, digits, frame)
    layers: dict[str, Marks] = dict(answer.layers)
    for section in named:
        name = layer_name(section.name)
        listed = listed_marks(" ".join(section.lines), name, puzzle) if name in known else None
        marks = listed or read_layer(section.lines, name, frame, digits=table)
        if name not in known and is_other_grid(marks, digits, frame):
            raise AnswerError(SEVERAL_GRIDS)
        add_layer(layers, name, marks)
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


def _digit_table(lines: list[str], frame: Frame) -> Table:
    """Brackets and slashes mostly part rows, so (56) and 5/6 are pencil marks only where nothing else fits."""
    if frame.has_second_digits and (table := table_with_pairs(lines, frame, TableReader(frame).read)):
        return table
    try:
        return TableReader(frame).read(lines)
    except AnswerError:
        opened = [re.sub(_PENCIL_MARKS, ".", line) for line in lines]
        if opened != lines and any(char.isdecimal() for line in opened for char in line):
            with suppress(AnswerError):
                return TableReader(frame).read(opened)
        raise


def _check_words(
    sections: list[_Section], main: _Section, layers: list[_Section], digits: Digits, frame: Frame
) -> None:
    reader = TableReader(frame)
    above: list[str] = []
    below: list[str] = []
    words = above
    for section in sections:
        if section in layers:
            check_order(section.heading, frame.cols, is_heading=False)
        elif section is not main:
            words += section.written
        else:
            words.append(section.heading)
            for line in section.lines:
                if reader.is_row(line) and not is_empty(line) and not is_rule(line):
                    words = below
                else:
                    words.append(line)
    above, below = ([line for line in side if any(map(str.isalnum, line))] for side in (above, below))
    check_remarks(above, below, digits, frame)


def _as_written(lines: list[str], name: str, frame: Frame) -> Table | None:
    """A layer of exactly the board's shape, whose marks may then be any sign, such as the ┌ and │ of a loop."""
    rows = [line.split() for line in lines if line.strip()]
    table = [list(row[0]) if len(row) == 1 else row for row in rows]
    separators = ",;" + (UPRIGHTS if name == REGIONS else "")
    if len(table) != frame.rows or any(sign in line for line in lines for sign in separators):
        return None
    return table if all(len(row) == frame.cols for row in table) else None


def known_layers(puzzle: Puzzle) -> set[str]:
    return {*_USUAL_LAYERS, *(layer.name for layer in puzzle.layers)}


def sections_of(text: str, puzzle: Puzzle) -> list[_Section]:
    known = known_layers(puzzle)
    sections = [_Section("", "", [])]
    for line in text.split("\n"):
        match = re.match(_HEADING, line) if ":" in line and not has_row_word(line) else None
        if match and (len(match[1]) > 1 or match[1].lower() in known):
            rest = [] if is_empty(match[2]) else [match[2]]
            name = match[1].strip().lower()
            sections.append(_Section(layer_meant(name, puzzle) or name, line[: match.start(2)], rest, bool(rest)))
        elif (meant := layer_meant(bare := line.strip(' \t#,;"').lower(), puzzle)) or bare in known:
            sections.append(_Section(meant or bare, line, []))
        else:
            sections[-1].lines.append(line)
    return sections


def _digits_and_layers(sections: list[_Section], frame: Frame, known: set[str]) -> tuple[_Section, list[_Section]]:
    """The section of the digits, and the layers. Other words with a colon are a title or a remark."""
    grid: _Section | None = None
    layers = []
    # Above the only grid, "Yin-Yang" is a title.
    has_one_grid = sum(_has_digits(section.lines, frame) for section in sections) == 1
    for section in sections:
        name, lines = section.name, section.lines
        has_digits = _has_digits(lines, frame)
        if name in known and not (section.is_alias and (_is_remark(section, frame) or (has_digits and has_one_grid))):
            layers.append(section)
        elif has_digits and not grid:
            grid = section
        elif has_digits and (name.split()[-1] in _DIGIT_NAMES or len(name.split()) > 3):
            raise AnswerError(SEVERAL_GRIDS)
        elif name and _is_meant_as_layer(section, frame):
            layers.append(section)
    for section in sections:
        if section not in layers:
            _refuse_unnamed_layer(section.lines, frame)
    written = (section for section in sections if section.name not in known and "".join(section.lines).strip())
    return grid or next(written, _Section("", "", [])), layers


def _rows(lines: list[str], frame: Frame) -> list[str]:
    reader = TableReader(frame)
    return [line for line in lines if not is_empty(line) and not is_rule(line) and reader.is_row(line)]


def _has_digits(lines: list[str], frame: Frame) -> bool:
    return sum(map(len, _rows(lines, frame))) >= frame.rows * frame.cols / 2


def _digit_count(lines: list[str], frame: Frame) -> int:
    return sum(sign.isdecimal() or sign == "." for row in _rows(lines, frame) for sign in row)


def _without_note(section: _Section, frame: Frame) -> _Section:
    """Beside a full grid, the number of "Id: 2048" belongs to its heading, though it looks like a row."""
    note, rest = section.lines[:1], section.lines[1:]
    area = frame.rows * frame.cols
    is_beside = not any(map(str.strip, rest)) or _digit_count(rest, frame) >= area
    is_note = (
        section.is_inline and is_beside and _digit_count(note, frame) and 4 * len("".join(note[0].split())) < 3 * area
    )
    if is_note and not set(section.name.split()) & set(_DIGIT_NAMES):
        return _Section(section.name, section.heading + note[0], ["", *rest])
    return section


def _refuse_unnamed_layer(lines: list[str], frame: Frame) -> None:
    """Passing over a grid of marks as a remark would leave it unchecked, without a word."""
    reader = TableReader(frame)

    def is_marks(line: str) -> bool:
        fits = any(len(cells) == frame.cols == len("".join(cells)) for cells in cuts(line))
        return fits and not reader.is_row(line)

    rows = [line for line in lines if not is_rule(line)] if len(lines) > frame.rows else []
    if any(marks and len(list(block)) >= frame.rows for marks, block in groupby(rows, is_marks)):
        raise AnswerError("the answer has a grid of signs without a name; put a line such as regions: above it")


def _is_remark(section: _Section, frame: Frame) -> bool:
    """As in "Colours: I used green for the shaded cells"."""
    text = " ".join(section.lines)
    return not _is_meant_as_layer(section, frame) and not is_cell_list(text)


def _is_meant_as_layer(section: _Section, frame: Frame) -> bool:
    reader = TableReader(frame, section.name)
    rows = [line for line in section.lines if reader.is_row(line)]
    large = sum(len(row.strip()) for row in rows) >= frame.rows * frame.cols
    return large or sum(not is_empty(row) for row in rows) >= frame.rows - 1
