"""Sudoku Maker's own format, which numbers its types of constraint. Custom code is listed and never run."""

from collections.abc import Callable, Iterator
from typing import Any

from padcheck.converter import limits
from padcheck.converter.formats.branching_lines import Path, forks_of, meeting_ends, segments_of, unforked
from padcheck.converter.formats.draft import Draft
from padcheck.converter.formats.json_fields import (
    Entry,
    Unreadable,
    clue_number,
    entry_of,
    items,
    label,
    part,
    whole_number,
)
from padcheck.converter.formats.named_clues import KeyedClues, Pair, regions_of
from padcheck.converter.formats.sudokumaker.cosmetics import COSMETICS, styled
from padcheck.converter.formats.sudokumaker.places import Places
from padcheck.converter.limits import check_limit
from padcheck.converter.picture.clue_styles import BULB, LOOKS, Look
from padcheck.converter.picture.drawing_builder import DrawingBuilder
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.plain_words import kind_in_words
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.rules.catalogue import CATALOGUE

_GIVENS, _REGIONS, _CUSTOM, _ROWS_AND_COLUMNS = 0, 1, 1000, 2003
_RISING_DIAGONAL = 11
_MAX_DIGIT = 99
_TEXTS = {"name": "title", "author": "author", "comment": "rules"}
_SHADE = "#00000033"
# Two such lines would say something else if they were joined, and it is not known whether the editor joins them.
_READ_IN_RUNS = ("entropic", "modular", "sequence", "palindrome")


def read_sudokumaker(data: dict[str, Any]) -> Draft:
    """The draft of a Sudoku Maker document. Raises PuzzleError."""
    puzzle = data.get("puzzle", data.get("sudoku"))
    if not isinstance(puzzle, dict) or not isinstance(puzzle.get("constraints", []), list):
        raise PuzzleError("the Sudoku Maker document holds no puzzle; check that the link or file is whole")
    return _Reader(puzzle, zero_is_unset=data.get("formatVersion") == "1.0.0").read()


class _Reader:
    def __init__(self, puzzle: Entry, zero_is_unset: bool) -> None:
        self.puzzle = puzzle
        self.zero_is_unset = zero_is_unset
        self.is_custom = puzzle.get("type") == "custom"
        height, width = (self._side(name if self.is_custom else "size") for name in ("height", "width"))
        self.entries = [entry for entry in puzzle.get("constraints", []) if not part(entry, "disabled")]
        cells = puzzle.get("cells") or []
        if not isinstance(cells, list) or len(cells) > height * width:
            raise PuzzleError(f"the Sudoku Maker cells do not fit a {height}x{width} grid; correct its size")
        cells = cells + [{}] * (height * width - len(cells))
        self.values = [self._value(cell) for cell in cells]
        shown = [
            {"value": text} if text and cell.get("given") else {} for cell, text in zip(cells, self.values, strict=True)
        ]
        canvas = [shown[start : start + width] for start in range(0, len(shown), width)]
        self.clues = KeyedClues(canvas, [region for regions in self._regions(height, width) for region in regions])
        self.places = Places(self.clues)
        self.digits = self._digits()
        self.marked: dict[str, list[Pair]] = {"negative_difference": [], "negative_ratio": [], "negative_sum": []}
        self.banned: dict[str, set[int]] = {kind: set() for kind in self.marked}

    def read(self) -> Draft:
        clues, puzzle = self.clues, self.puzzle
        clues.native["metadata"] = {name: puzzle.get(key) for key, name in _TEXTS.items()}
        clues.native["metadata"]["msgcorrect"] = part(puzzle, "messages", "completion")
        if not self.is_custom or any(part(entry, "type") == _ROWS_AND_COLUMNS for entry in self.entries):
            clues.add_rows_and_columns(len(self.digits))
        else:
            clues.native["metadata"]["norowcol"] = True
        clues.add_regions(clues.native["regions"], len(self.digits))
        for entry in self.entries:
            self._constraint(entry)
        for kind, values in self.banned.items():
            clues.add_negatives("negative", kind, values, self.marked[kind])
        draft = clues.draft("sudokumaker", self._solution())
        if self.is_custom or "minDigit" in puzzle or "maxDigit" in puzzle:
            draft.digit_set = self.digits
        return draft

    def _side(self, name: str) -> int:
        side = whole_number(self.puzzle.get(name, 9))
        if not side:
            raise PuzzleError(f"the Sudoku Maker puzzle's {name} is not a whole number above 0; correct it")
        check_limit(side, limits.MAX_CANVAS_SIDE, "rows or columns, with its margins")
        return side

    def _digits(self) -> tuple[int, ...]:
        least = whole_number(self.puzzle.get("minDigit", 1))
        most = whole_number(self.puzzle.get("maxDigit", 9 if self.is_custom else self.clues.board.rows))
        if least is None or most is None or not least <= most <= _MAX_DIGIT:
            raise PuzzleError(f"the Sudoku Maker puzzle's digits are no range within 0 to {_MAX_DIGIT}; correct them")
        return tuple(range(least, most + 1))

    def _value(self, cell: Any) -> str:
        text = label(part(cell, "value"))
        return "" if self.zero_is_unset and text == "0" else text

    def _regions(self, height: int, width: int) -> Iterator[list[list[list[int]]]]:
        for entry in self.entries:
            numbers = part(entry, "regions")
            if part(entry, "type") == _REGIONS and isinstance(numbers, list) and len(numbers) == height * width:
                yield regions_of(map(whole_number, numbers), width)

    def _solution(self) -> list[str]:
        options = part(self.puzzle, "export", "sudokuPad")
        source = part(options, "solution", "type")
        if source == "string":
            return list(label(part(options, "solution", "value")))
        width = self.clues.canvas[1]
        is_full = all(self.values[row * width + col] for row, col in self.clues.builder().pairs(self.clues.board.cells))
        if source != "none" and (is_full or part(options, "useIncompleteGridAsSolution")):
            return [text or "." for text in self.values]
        return []

    def _constraint(self, entry: Any) -> None:
        clues, number = self.clues, whole_number(part(entry, "type"))
        if number in (_GIVENS, _REGIONS, _ROWS_AND_COLUMNS):
            self._check_layout(number, entry)
        elif number in COSMETICS:
            key, read = COSMETICS[number]
            with clues.reading(key):
                read(clues, self.places, entry)
        elif number in _TYPES:
            kind, reader = _TYPES[number]
            first = len(clues.named)
            with clues.reading(kind):
                reader(self, kind, entry)
            if entry.get("solverIgnored"):
                clues.withdraw(kind, first, "it is switched off for the editor's solver, so it may not be a rule")
        elif number == _CUSTOM:
            name = label(entry.get("name")) or label(part(entry, "definition", "name"))
            clues.refuse(f"custom constraint {quoted(name)}", "its code is never run")
        else:
            clues.refuse(f"type {quoted(label(part(entry, 'type')))}", "padcheck knows no such rule of Sudoku Maker")

    def _check_layout(self, number: int | None, entry: Entry) -> None:
        """Givens, regions, rows and columns have been read by now, but may hold more than that."""
        numbers, (height, width) = entry.get("regions"), self.clues.canvas
        key = {_GIVENS: "givens", _REGIONS: "regions"}.get(number or 0, "rows and columns")
        if number == _REGIONS and not (isinstance(numbers, list) and len(numbers) == height * width):
            self.clues.refuse(key, "they do not have one number for each cell")
        elif entry.get("areas"):
            self.clues.refuse(key, "they hold only in certain areas, which are not read")
        elif entry.get("solverIgnored"):
            self.clues.refuse(key, "they are switched off for the editor's solver, so they may not be a rule")

    def _look(self, kind: str, entry: Entry) -> Look:
        return styled(LOOKS[kind], entry.get("style"))

    def _groups(self, entry: Entry) -> list[list[int]]:
        """In a mask, bit d stands for the digit d."""
        masks = [clue_number(mask, 0) or 0 for mask in items(entry.get("groups"))]
        check_limit(len(masks), limits.MAX_BOARD_SIDE, "groups of digits in one rule")
        if not masks:
            raise Unreadable("it has no groups of digits")
        return sorted([digit for digit in self.digits if mask >> digit & 1] for mask in masks)

    def _grouping(self, entry: Entry) -> tuple[str, dict[str, Any]]:
        """'modular' or 'entropic', with the parameters of that kind."""
        groups, third = self._groups(entry), len(self.digits) // 3
        if len(groups) > 1 and groups == [list(self.digits[start :: len(groups)]) for start in range(len(groups))]:
            return "modular", {"modulus": len(groups)}
        thirds = [list(self.digits[index * third : (index + 1) * third]) for index in range(3)]
        return "entropic", {} if groups == thirds and 3 * third == len(self.digits) else {"groups": groups}

    def switch(self, kind: str, entry: Entry) -> None:
        self.clues.add_global(kind, kind)

    def diagonal(self, kind: str, entry: Entry) -> None:
        self.clues.add_diagonal(kind, entry["type"] == _RISING_DIAGONAL, self._look(kind, entry))

    def nonconsecutive(self, kind: str, entry: Entry) -> None:
        self._ban("negative_difference", [1], entry)

    def global_entropy(self, kind: str, entry: Entry) -> None:
        grouping, params = self._grouping(entry)
        self.clues.add_global(kind, "global_modularity" if grouping == "modular" else kind, **params)

    def cells(self, kind: str, entry: Entry) -> None:
        self.clues.add_cells(kind, kind, self.places.cells(entry.get("cells")), self._look(kind, entry))

    def dots(self, kind: str, entry: Entry) -> None:
        negative, usual, other, override = _DOTS[kind]
        for clue in map(entry_of, items(entry.get("clues"))):
            with self.clues.reading(kind):
                value = clue_number(clue.get("value"), usual) or 0
                pair = self.clues.add_dot(kind, kind, self.places.edge(clue.get("edge")), value)
                self.marked[negative].append(pair)
                if other and entry.get(override, True):
                    self.marked[other].append(pair)
        self._ban(negative, [clue_number(value) or 0 for value in items(entry.get("negative"))], entry)

    def _ban(self, kind: str, values: list[int], entry: Entry) -> None:
        if values and entry.get("solverIgnored"):
            raise Unreadable("its negative rule is switched off for the editor's solver, so it may not be a rule")
        if kind == "negative_ratio" and 0 in values:
            raise Unreadable("a ratio is 0")
        self.banned[kind].update(values)

    def killer_cages(self, kind: str, entry: Entry) -> None:
        for cage in items(entry.get("cages")):
            if cells := self.places.cells(part(cage, "cells")):
                with self.clues.reading(kind):
                    self.clues.add_killer_cage(kind, cells, label(part(cage, "value")), self._look(kind, entry))

    def look_and_say(self, kind: str, entry: Entry) -> None:
        for cage in items(entry.get("cages")):
            cells, text = self.places.cells(part(cage, "cells")), label(part(cage, "value"))
            builder = self._look(kind, entry).paint(self.clues.builder(), cells, text)
            if whole_number(text) is None or len(text) % 2:
                self.clues.add_cosmetic(builder)
            else:
                counts, digits = list(map(int, text[::2])), list(map(int, text[1::2]))
                self.clues.add_drawn(kind, kind, cells, builder, counts=counts, digits=digits)

    def clones(self, kind: str, entry: Entry) -> None:
        """Each group lists cells that hold one digit."""
        groups = self.places.paths(entry.get("groups"))
        if pairs := [(group[0], cell) for group in groups for cell in group[1:]]:
            builder = self._look(kind, entry).paint(self.clues.builder(), sorted({cell for g in groups for cell in g}))
            cells, copy = zip(*pairs, strict=True)
            self.clues.add_drawn(kind, kind, cells, builder, copy=copy)

    def quadruples(self, kind: str, entry: Entry) -> None:
        for clue in items(entry.get("clues")):
            with self.clues.reading(kind):
                self.clues.add_quadruple(kind, self.places.corner(part(clue, "corner")), items(part(clue, "digits")))

    def extra_region(self, kind: str, entry: Entry) -> None:
        if cells := self.places.cells(entry.get("cells")):
            builder = styled(LOOKS["clone"]._replace(colour=_SHADE), entry.get("style")).paint(
                self.clues.builder(), cells
            )
            builder.cage(cells, unique=True, hidden=True)
            self.clues.add_drawn(kind, kind, cells, builder)

    def lines(self, key: str, entry: Entry) -> None:
        kind, params = self._line_rule(key, entry)
        look = self._look(kind, entry)
        paths = self.places.paths(entry.get("thermometers" if key == "thermometer" else "lines"))
        for path in paths:
            with self.clues.reading(key):
                self.clues.add_drawn(key, kind, path, look.paint(self.clues.builder(), path), **params)
        if kind in _READ_IN_RUNS and (cell := meeting_ends(paths)):
            name = kind_in_words(CATALOGUE[kind])
            self.clues.warnings.append(
                f"one {name} ends in {cell} where another does; they are judged apart, as stored"
            )

    def forking_lines(self, kind: str, entry: Entry) -> None:
        """Lists that share a cell are one line."""
        clues, look = self.clues, self._look(kind, entry)
        for paths in forks_of(self.places.paths(entry.get("lines"))):
            builder = clues.builder()
            for path in paths:
                look.paint(builder, path)
            with clues.reading(kind):
                if kind == "renban":
                    clues.add_drawn(kind, kind, [cell for path in paths for cell in path], builder)
                else:
                    self._region_sum(kind, paths, builder, pooled=bool(entry.get("singleRegionTotals")))

    def _region_sum(self, kind: str, paths: list[Path], builder: DrawingBuilder, *, pooled: bool) -> None:
        clues = self.clues
        if way := unforked(paths):
            clues.add_drawn(kind, kind, way, builder, pooled=pooled)
            return
        picture = clues.show(builder)
        if not clues.region_of:
            raise Unreadable("it forks, and there are no regions to cut it into segments")
        if not all(map(clues.board.holds, paths)):
            raise Unreadable("a cell lies off the board")
        groups = segments_of(paths, clues.region_of, pooled=pooled)
        clues.add(kind, [clues.make("equal_sums", groups=groups)] if groups[1:] else [], picture)

    def _line_rule(self, kind: str, entry: Entry) -> tuple[str, dict[str, Any]]:
        match kind:
            case "thermometer" if entry.get("slow"):
                return "slow_thermometer", {}
            case "whisper":
                return kind, {"difference": clue_number(entry.get("minDifference"), 5)}
            case "lockout":
                return kind, {"difference": len(self.digits) // 2}
            case "entropic":
                grouping = self._grouping(entry)
                return ("parity", {}) if grouping == ("modular", {"modulus": 2}) else grouping
        return kind, {}

    def arrows(self, kind: str, entry: Entry) -> None:
        ring, shaft = styled(BULB, part(entry, "style", "bulb")), styled(LOOKS[kind], part(entry, "style", "arrow"))
        for arrow in items(entry.get("bulbsWithArrows")):
            with self.clues.reading(kind):
                # The stored order of a pill's cells is only the order in which they were drawn.
                if bulb := sorted(self.places.cells(part(arrow, "bulbCells"))):
                    self.clues.add_arrow(kind, bulb, self.places.paths(part(arrow, "arrows")), ring, shaft)

    def outside(self, kind: str, entry: Entry) -> None:
        for clue in items(entry.get("clues")):
            with self.clues.reading(kind):
                cell, value = self.places.outer_cell(part(clue, "outerCell")), clue_number(part(clue, "value"))
                if self.zero_is_unset and value == 0 and kind != "sandwich":
                    value = None
                direction = self.clues.inward(cell)
                if kind == "little_killer":
                    steps = _DIAGONALS.get(label(part(clue, "diagonal")), ())
                    direction = next((step for step in steps if cell.step(step) in self.clues.board), (0, 0))
                    if direction == (0, 0):
                        raise Unreadable("its diagonal does not enter the board")
                builder = self._look(kind, entry).paint(
                    self.clues.builder(), (cell, cell.step(direction)), label(value)
                )
                self.clues.add_outside(kind, kind, cell, direction, value, builder)


_DIAGONALS = {"1": ((1, -1), (-1, 1)), "-1": ((1, 1), (-1, -1))}
_DOTS = {
    # The negative kind, the usual value, and the other negative kind that these dots exempt, with its switch.
    "difference": ("negative_difference", 1, "negative_ratio", "overrideNegativeRatios"),
    "ratio": ("negative_ratio", 2, "negative_difference", "overrideNegativeDifferences"),
    "pair_sum": ("negative_sum", 10, "", ""),
}
_TYPES: dict[int, tuple[str, Callable[[_Reader, str, Entry], None]]] = {
    10: ("diagonal", _Reader.diagonal),
    11: ("diagonal", _Reader.diagonal),
    12: ("anti_king", _Reader.switch),
    13: ("anti_knight", _Reader.switch),
    14: ("disjoint_groups", _Reader.switch),
    15: ("nonconsecutive", _Reader.nonconsecutive),
    16: ("global_entropy", _Reader.global_entropy),
    100: ("even", _Reader.cells),
    101: ("odd", _Reader.cells),
    102: ("maximum", _Reader.cells),
    103: ("minimum", _Reader.cells),
    200: ("difference", _Reader.dots),
    201: ("ratio", _Reader.dots),
    202: ("pair_sum", _Reader.dots),
    300: ("thermometer", _Reader.lines),
    301: ("killer_cage", _Reader.killer_cages),
    302: ("clone", _Reader.clones),
    303: ("quadruple", _Reader.quadruples),
    304: ("look_and_say", _Reader.look_and_say),
    305: ("extra_region", _Reader.extra_region),
    400: ("renban", _Reader.forking_lines),
    401: ("whisper", _Reader.lines),
    402: ("palindrome", _Reader.lines),
    403: ("between", _Reader.lines),
    404: ("region_sum", _Reader.forking_lines),
    405: ("sequence", _Reader.lines),
    406: ("entropic", _Reader.lines),
    407: ("lockout", _Reader.lines),
    408: ("arrow", _Reader.arrows),
    409: ("double_arrow", _Reader.lines),
    500: ("little_killer", _Reader.outside),
    501: ("sandwich", _Reader.outside),
    502: ("x_sum", _Reader.outside),
    503: ("skyscraper", _Reader.outside),
    504: ("numbered_room", _Reader.outside),
    600: ("row_indexer", _Reader.cells),
    601: ("column_indexer", _Reader.cells),
}
