"""A classic sudoku as text: its rows on lines, a ruled drawing from a forum, or padcheck's own text export."""

import re
from typing import Any

from padcheck.converter.answers.answer_shape import Frame
from padcheck.converter.answers.borders import regions_within, typed_borders
from padcheck.converter.answers.lines import UPRIGHTS, counts_up, cuts, fields, is_column_heading, is_empty, is_rule
from padcheck.converter.answers.wrapping import in_plain_signs
from padcheck.converter.formats.sudokupad.compact import VARIANT_WORDS, classic_puzzle
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import counted, quoted
from padcheck.schemas.puzzle.geometry import board_of, box_shape

_SIDES = (4, 6, 9)
_LONGEST = 20_000
_BLANKS = "0._-?*xX·"
_BORDERS = "|" + UPRIGHTS + "!:"
_LABEL = r"(?i)^ {0,8}(?:r|row ?)?([1-9a-j])[:,;\t ]"
_ROW = rf"(?i)(?: {{0,8}}(?:(?:r|row ?)[1-9]|[a-j](?=\W)))?[\s1-9{re.escape(_BLANKS + _BORDERS)},;\"'\[\]░]+"
_NOTE = (
    r"(?i)(title|author|source|difficulty|level|rating|date|time|exported|created|published|id)"
    r"(?: ?[:,;\t]){1,2} ?(.*)"
)
# A data frame with blanks in it writes 5 as 5.0.
_WHOLE_NUMBER = r"(?im)(?:^|(?<=[,;\t]))([1-9])(?:\.0|(?:\.0+)?e\+00)(?=[,;\t]|$)"
_FENCE = r"(?im)\[/?code\]|^code: select all$|^```\w*$|^sep=.\r?$"


def typed_puzzle(text: str) -> dict[str, Any] | None:
    """The native puzzle, or None if the text has no grid. Words around the grid become its rules, and so are read."""
    if len(text) > _LONGEST or '":' in text:
        return None
    text = re.sub(_WHOLE_NUMBER, r"\1", re.sub(_FENCE, "", in_plain_signs(text)))
    lines = text.splitlines() if "\n" in text.strip() else re.split(r"/|(?<=\]), ?|(?<=[0-9.]{4}) ", text)
    # A spreadsheet writes a row of blanks as separators alone, and pads its sheet with just such rows.
    filled = [line for line in lines if re.search("[0-9]", line) and re.fullmatch(_ROW, line)]
    width = len(cuts(max(filled, key=len, default=""))[0])
    has_gaps = len(filled) < max((side for side in _SIDES if side <= width), default=0)
    lines = [line for line in lines if not is_empty(line) or "|" in line or (has_gaps and line.strip(" "))]
    rows = _rows_among(lines)
    words = [line for line in lines if line not in rows and not _is_border(line)]
    titles = sum(line in words for line in lines[: lines.index(rows[0])]) if rows else 0
    if len(rows) == 1 and len(cells := cuts(rows[0])[-1]) in (side * side for side in _SIDES):
        side = round(len(cells) ** 0.5)
        rows = [",".join(cells[start : start + side]) for start in range(0, len(cells), side)]
    if len(rows) - 1 in _SIDES and is_column_heading(rows[0], len(rows) - 1):
        rows = rows[1:]
    if len(rows) < min(_SIDES):
        return None
    if "░" in text:
        raise PuzzleError("the typed grid has cells under fog; give the puzzle's link")
    puzzle = classic_puzzle("".join(_givens(rows)))
    if not puzzle:
        raise PuzzleError(f"the typed grid has {len(rows)} rows, and a digit above {len(rows)}; give all its rows")
    puzzle["regions"] = _drawn_regions(lines, len(rows)) or puzzle["regions"]
    _add_words(puzzle["metadata"], words[:titles], words[titles:])
    return puzzle


def _rows_among(lines: list[str]) -> list[str]:
    """A spreadsheet's row with a word in it is still a row, so that the error can name it."""
    rows = [line for line in lines if not _is_border(line) and re.fullmatch(_ROW, line)]
    if len(rows) + 1 in _SIDES:
        spoilt = [line for line in lines if line not in rows and not _is_border(line)]
        spoilt = [line for line in spoilt if len(fields(line)) == len(rows) + 1 == len(fields(rows[0]))]
        return [line for line in lines if line in rows or line in spoilt[-1:]]
    return rows


def _add_words(metadata: dict[str, str], above: list[str], below: list[str]) -> None:
    """What stands before the sudoku rule may pass as a title. Words that name a variant never do."""
    if re.search(rf"(?i)\b(?:{VARIANT_WORDS})", "\n".join(above)):
        above, below = [], above + below
    paragraphs = []
    for line in (*above, metadata["rules"], *below):
        line = line.strip(' \t,;#*"')
        if note := re.fullmatch(_NOTE, line):
            key, line = note[1].lower(), note[2]
            if key in ("title", "author"):
                metadata[key] = line
            if key == "author" or not any(map(str.isalpha, line.replace("T", "").removesuffix("Z"))):
                continue
        paragraphs.append(line)
    metadata["rules"] = "\n\n".join(paragraphs)


def _is_border(line: str) -> bool:
    """A row of dashes for blanks has spaces between them, or is no longer than a row."""
    is_blanks = set(line.split()) <= {"-", "|"} or (set(line) == {"-"} and len(line) in _SIDES)
    return is_rule(line) and not is_blanks


def _givens(rows: list[str]) -> list[str]:
    side = len(rows)
    if side not in _SIDES:
        raise PuzzleError(f"the typed grid has {counted(side, 'row')}; give a classic sudoku of 4, 6 or 9")
    labels = [re.match(_LABEL, row) for row in rows]
    if counts_up([label[1].lower() for label in labels if label]) and all(labels) and not _cells(rows[0], side):
        rows = [re.sub(_LABEL, "", row) for row in rows]
    rows = _without_padding(rows)
    givens = []
    for number, row in enumerate(rows, 1):
        if not (cells := _cells(row, side)):
            raise PuzzleError(
                f"row {number} of the typed grid, {quoted(row.strip())}, is not {side} cells; "
                "write one digit for each given, and . for each blank"
            )
        givens += ["0" if cell in _BLANKS else cell for cell in cells]
    return givens


def _without_padding(rows: list[str]) -> list[str]:
    """A spreadsheet's empty columns beside the grid go, unless the grid's own outer column may be one of them."""
    table, side = list(map(fields, rows)), len(rows)
    if len(set(map(len, table))) > 1:
        return rows
    used = [place for place, column in enumerate(zip(*table, strict=True)) if any(column)]
    starts = [start for start in range(len(table[0]) - side + 1) if set(used) <= set(range(start, start + side))]
    return [",".join(cells[starts[0] : starts[0] + side]) for cells in table] if len(starts) == 1 else rows


def _cells(row: str, side: int) -> list[str] | None:
    row = re.sub(f"[{_BORDERS}]", "|", row)
    groups = row.strip().strip("|").split("|")
    # Where a space is a blank, only its place tells the column.
    is_spaced = len(set(map(len, groups))) == 1 and not "".join(group[::2] for group in groups).strip()
    spaced = [cell.strip() for group in groups for cell in group[1::2]] if is_spaced else []
    for cells in (*cuts(row), spaced):
        if len(cells) == side and all(re.fullmatch(f"[1-9{re.escape(_BLANKS)}]?", cell) for cell in cells):
            return list(cells)
    return None


def _drawn_regions(lines: list[str], side: int) -> list[list[list[int]]] | None:
    """The regions, where the borders are more than straight rules across the grid."""
    frame = Frame(side, side, side, side, 0, 0, tuple(range(1, side + 1)))
    borders, board = typed_borders(lines, frame), board_of(side, side)
    marks = board.flat(regions_within(borders, frame))
    regions = [[cell for cell, own in zip(board.cells, marks, strict=True) if own == mark] for mark in set(marks)]
    if all(len(region) == side for region in regions):
        is_usual = sorted(map(tuple, regions)) == board.boxes(*box_shape(side))
        return None if is_usual else [[[row - 1, col - 1] for row, col in region] for region in sorted(regions)]
    if borders:
        raise PuzzleError(f"the borders of the typed grid do not make regions of {side} cells; give the puzzle's link")
    return None
