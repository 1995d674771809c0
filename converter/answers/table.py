"""Lines of text to a table of cells as large as the board."""

import re
from collections.abc import Iterator, Sequence

from padcheck.converter.answers import lines as line_forms
from padcheck.converter.answers.answer_shape import BLANKS, Frame, Table
from padcheck.schemas.errors import AnswerError
from padcheck.schemas.messages.text import counted, quoted
from padcheck.schemas.puzzle.answer import OFF
from padcheck.schemas.puzzle.geometry import Cell, board_of

_DATE_OR_TIME = (
    r"(?<![0-9./-])(?:(?:19|20)[0-9]{2}([-/])[01][0-9]\1[0-3][0-9]|[0-3]?[0-9]([-/])[0-3]?[0-9]\2(?:19|20)[0-9]{2}"
    r"|[0-3][0-9]\.[01][0-9]\.20[0-9]{2}(?<=\D.{10})|[0-9]{1,2}:[0-5][0-9])(?![0-9./-])"
)


class TableReader:
    """Reads the digits, or the layer of that name. A reading counts only if every row fits it."""

    def __init__(self, frame: Frame, layer: str = "") -> None:
        self.frame = frame
        self.layer = layer
        self.subject = f"the part {quoted(layer)}" if layer else "the answer"
        self.noun = "sign" if layer else "digit"

    def read(self, lines: Sequence[str]) -> Table:
        lines = [row for line in lines if not line_forms.is_rule(line) for row in self._rows_in(line)]
        filled = [line for line in lines if not line_forms.is_empty(line)]
        rows = self._between_prose(filled)
        whole = self._canvas(filled) or self._canvas(rows)
        if whole and (len(rows) != self.frame.rows + 1 or self._board(rows) in (None, whole)):
            return whole
        if whole:
            raise AnswerError("the first row could be a heading, or the last a margin; leave out whichever it is")
        if not rows:
            raise AnswerError(f"{self.subject} holds no grid; give {self.frame.rows} rows of {self.frame.cols} cells")
        for line in filled[: filled.index(rows[0])]:
            line_forms.check_heading(line, self.frame.cols)
        if len(rows) == 1:
            return self._one_line(rows[0])
        if table := self._board(rows) or self._with_empty_rows(lines) or self._one_cell_a_line(rows):
            return table
        raise self._misfit(rows)

    def is_row(self, line: str) -> bool:
        """Whether the line is meant as cells, though perhaps mistyped, and not as words."""
        word, number, rest = line_forms.split_label(line)
        if re.search(_DATE_OR_TIME, line) and not line_forms.has_row_word(line):
            return False
        if line_forms.has_row_word(line) or (len(word) == 1 and not number and not self.layer):
            line = rest
        if self.layer:
            is_words = re.search("[a-z]{2} [a-z]{2}", line) and len(set(line_forms.words(line))) >= self.frame.cols / 2
            return not (is_words or re.fullmatch("[A-Z][a-z ]{3,}!", line.strip()))
        parts = line_forms.fields(line)
        if len(parts) >= self.frame.cols - 1 and sum(map(str.isdecimal, parts)) * 2 > len(parts):
            return True
        letters = sum(char.isalpha() for char in line)
        cells = sum(char.isdecimal() or char in BLANKS for char in line)
        if self.frame.has_letters and cells and letters + cells >= self.frame.cols:
            return not re.search("[A-Z][a-z]|[h-z]{2} |[cC][0-9].{1,4}[cC][0-9]", line)
        if re.fullmatch(r"[\s\"]*[0-9]{1,4}([-./:])[0-9]{1,2}\1[0-9]{2,4}[\s,;\"]*", line) and self.frame.cols > 4:
            return "." in line and len(line.strip()) == self.frame.cols  # else a date or a time above the grid
        return cells > 2 * letters and (not letters or not re.search(r"[^\W\d_]{3}", line) or cells >= self.frame.cols)

    def _rows_in(self, line: str) -> list[str]:
        if not self.is_row(line):
            return [line]
        # The slash of a spreadsheet's n/a or #DIV/0! ends no row.
        slash = "/" if self.layer or self.frame.has_letters else "(?<![A-Za-z])/"
        return re.split(rf"{slash}|\\n|(?<=[\])])[ ,]{{0,4}}(?=[\[(])", line)

    def _between_prose(self, lines: list[str]) -> list[str]:
        """The rows, without a title above or remarks below."""
        places = [place for place, line in enumerate(lines) if self.is_row(line)]
        if places and places[-1] - places[0] >= len(places) and not self._canvas(lines):
            words = next(line for line in lines[places[0] :] if not self.is_row(line))
            raise AnswerError(
                f"{self.subject} has {quoted(words, 30)} between its rows; "
                "give one grid alone, put it in <ANSWER>...</ANSWER>, or take the last with --last-grid"
            )
        return [lines[place] for place in places]

    def _board(self, rows: list[str]) -> Table | None:
        for candidate in self._unheaded(rows):
            if len(candidate) == self.frame.rows and (table := _fit(candidate, self.frame.cols)):
                return table
        return self._around_holes(rows) if self.frame.holes else None

    def _around_holes(self, rows: list[str]) -> Table | None:
        """Rows that leave out their holes, or just those at their end. A row of holes alone may be left out too."""
        board = self.frame.board
        lines = [board.row(number) for number in range(1, board.rows + 1)]
        if len(rows) != len(lines):
            lines = list(filter(None, lines))
        if len(rows) != len(lines):
            return None
        texts: dict[Cell, str] = {}
        for number, (row, line) in enumerate(zip(rows, lines, strict=True), 1):
            whole = [Cell(line[0].row if line else number, col) for col in range(1, board.cols + 1)]
            ways = {len(way): way for way in (whole[: line[-1].col if line else 0], line, whole)}
            cut = next((cells for cells in line_forms.cuts(row) if len(cells) in ways), None)
            if cut is None:
                return None
            texts.update(zip(ways[len(cut)], cut, strict=True))
        return board_of(board.rows, board.cols).table(lambda cell: texts.get(cell, OFF), OFF)

    def _unheaded(self, rows: list[str]) -> Iterator[list[str]]:
        """The rows as they are, and without the headings that they may have."""
        headed = len(rows) == self.frame.rows + 1 and line_forms.is_column_heading(rows[0], self.frame.cols)
        body = rows[1:] if headed else rows
        # Bare digits above bare digits may as well be one row too many.
        is_table = not headed or len(line_forms.fields(rows[0])) > 1 or self._is_set_apart(rows)
        if is_table and not all(map(line_forms.has_row_word, body)):
            yield body
        if len(body) == self.frame.rows and (unlabelled := line_forms.without_labels(body)):
            yield unlabelled
        # Where every cell is filled, a list's dashes and a sentence's full stop cannot be blanks.
        bare = [row.lstrip().removeprefix("- ").removeprefix("* ") for row in body]
        bare[-1:] = [row.rstrip().removesuffix(".") for row in bare[-1:]]
        if is_table and not self.layer and all(re.fullmatch("[0-9 ,|]+", row) for row in bare):
            yield bare

    def _is_set_apart(self, rows: list[str]) -> bool:
        return len({len(line_forms.fields(row)) > 1 for row in rows[:2]}) == 2

    def _canvas(self, lines: list[str]) -> Table | None:
        """The board out of the whole canvas. Rows of the margin may hold anything."""
        frame = self.frame
        if not frame.has_margin or len(lines) != frame.height:
            return None
        rows = lines[frame.top : frame.top + frame.rows]
        table = _fit(rows, frame.width)
        if table is None:
            return None
        board = [row[frame.left : frame.left + frame.cols] for row in table]
        return board if all(self.is_row(" ".join(cell or "." for cell in row)) for row in board) else None

    def _with_empty_rows(self, lines: list[str]) -> Table | None:
        """A spreadsheet writes a row of blank cells as separators alone."""
        rows = [line for line in lines if line.strip(" ") and (line_forms.is_empty(line) or self.is_row(line))]
        return self._canvas(rows) or self._board(rows)

    def _one_cell_a_line(self, rows: list[str]) -> Table | None:
        cells = [row.strip(" ,") for row in rows]
        return self.frame.fold(cells) if all(len(cell) <= 2 for cell in cells) else None

    def _one_line(self, line: str) -> Table:
        frame = self.frame
        for separator in ";|,\t -":
            rows = [row for row in line.split(separator) if not line_forms.is_empty(row)]
            if len(rows) in (frame.rows, frame.height) and max(len(row.strip()) for row in rows) > 2:
                if table := self._canvas(rows) or self._board(rows):
                    return table
                if separator != "-":
                    raise self._misfit(rows)
        cuts = line_forms.cuts(line)
        groups = line_forms.words(line)
        if len(set(map(len, groups))) > 1 and min(map(len, groups)) > 2:
            raise self._misfit(groups)
        # Where every cell is filled, a sentence's full stop cannot be a blank.
        ends_sentence = not self.layer and re.fullmatch(r"[0-9]+\.", line.strip())
        for cells in (*cuts, line.strip()[:-1]) if ends_sentence else cuts:
            if table := frame.fold(cells):
                return table
        expected = frame.expected(frame.rows * frame.cols, frame.height * frame.width)
        raise AnswerError(
            f"{self.subject} has {counted(len(cuts[-1]), self.noun)}, {expected}; "
            f"give {frame.rows} rows of {frame.cols}, {self._advice()}"
        )

    def _misfit(self, rows: list[str]) -> AnswerError:
        frame = self.frame
        where = f" of {self.subject}" if self.layer else ""
        if not self._fits_mostly(rows):
            rows = [rows, *self._unheaded(rows)][-1]
        if len(rows) not in (frame.rows, frame.height):
            several = "; give one grid alone" if len(rows) >= 2 * frame.rows else "; give each row on a line of its own"
            expected = frame.expected(frame.rows, frame.height)
            return AnswerError(f"{self.subject} has {counted(len(rows), 'row')}, {expected}{several}")
        whole = len(rows) != frame.rows
        width = frame.width if whole else frame.cols
        for number, row in enumerate(rows[frame.top : frame.top + frame.rows] if whole else rows, 1):
            widths = {width} if whole else {width, len(frame.board.row(number))}
            count = min(map(len, line_forms.cuts(row)), key=lambda count: min(abs(count - each) for each in widths))
            if count not in widths:
                expected = f"expected {width}" + (" with the margins" if width != frame.cols else "")
                expected += f" (or {min(widths)} without the holes)" if len(widths) > 1 else ""
                expected += self.first_misfit(number, count, width)
                return AnswerError(f"row {number}{where} has {counted(count, self.noun)}, {expected}; {self._advice()}")
        return AnswerError(f"{self.subject} has words among its rows; give the board alone, without its margins")

    def first_misfit(self, row: int, count: int, width: int) -> str:
        """For a row of a layer with that many marks, the cell at which it goes wrong."""
        if not self.layer or width != self.frame.cols:
            return ""
        return f", so r{row}c{count + 1} has none" if count < width else f", so it runs past r{row}c{width}"

    def _fits_mostly(self, rows: list[str]) -> bool:
        return len(rows) == self.frame.rows and sum(_fit([row], self.frame.cols) is None for row in rows) * 2 < len(
            rows
        )

    def _advice(self) -> str:
        if self.frame.has_second_digits and not self.layer:
            return "write . for a blank, and a cell's two digits in brackets"
        return "with spaces between the numbers" if self.frame.has_letters else "write . for a blank"


def _fit(rows: list[str], width: int) -> Table | None:
    """Each row cut into that many cells, if each can be."""
    parted = [line_forms.fields(row) for row in rows]
    if len(set(map(len, parted))) == 1 and len(parted[0]) > width:
        # Spreadsheets pad a grid with empty columns, around it or between its boxes.
        used = [place for place, column in enumerate(zip(*parted, strict=True)) if any(column)]
        if len(used) == width:
            return [[cells[place] for place in used] for cells in parted]
    table = []
    for row in rows:
        cells = next((cells for cells in line_forms.cuts(row) if len(cells) == width), None)
        if cells is None:
            return None
        table.append(list(cells))
    return table
