"""The f-puzzles format, which names its constraints. A key is evidence: the rules text may still overrule it."""

from collections.abc import Callable
from typing import Any

from padcheck.converter import limits
from padcheck.converter.formats.draft import Draft
from padcheck.converter.formats.fpuzzles import cosmetics, keys
from padcheck.converter.formats.fpuzzles.cosmetics import Cosmetics, cells_of
from padcheck.converter.formats.json_fields import (
    Entry,
    Unreadable,
    clue_number,
    colour,
    entry_of,
    items,
    label,
    whole_number,
)
from padcheck.converter.formats.named_clues import KeyedClues, Pair, regions_of
from padcheck.converter.limits import check_limit
from padcheck.converter.picture.clue_styles import LOOKS, SHAPED_ENDS
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.geometry import Cell

_TEXTS = {"title": "title", "author": "author", "ruleset": "rules", "successMessage": "msgcorrect"}
_LINES = keys.LINES | {"germanwhispers": "whisper", "dutchwhispers": "whisper"}
_DIAGONALS = {"diagonal+": True, "diagonal-": False}
_FOG = {"fogofwar": True, "foglight": False}
_READ_AS_A_WHOLE = frozenset(
    ("size", "grid", "solution", "metadata", "nonconsecutive", "negative", "triggereffect", *_TEXTS, *_FOG)
).union(keys.SWITCHES, keys.CELLS, keys.INDEXERS, _DIAGONALS, cosmetics.KEYS)
_EDITOR_OPTIONS = frozenset(("highlightConflicts", "disabledlogic", "truecandidatesoptions", "id"))


def read_fpuzzles(data: dict[str, Any]) -> Draft:
    """The draft of an f-puzzles puzzle. Raises PuzzleError."""
    return _Reader(data).read()


class _Reader:
    def __init__(self, data: Entry) -> None:
        self.data = data
        self.grid = _grid(data)
        size = len(self.grid)
        numbers = [
            whole_number(cell["region"]) if "region" in cell else default
            for cells, defaults in zip(self.grid, keys.default_regions(size), strict=True)
            for cell, default in zip(cells, defaults, strict=True)
        ]
        self.clues = KeyedClues([list(map(_native_cell, row)) for row in self.grid], regions_of(numbers, size))
        self.size = self.clues.board.rows
        self.cosmetics = Cosmetics(self.clues, data)
        self.dots: dict[str, dict[Pair, int]] = {"difference": {}, "ratio": {}, "xv": {}}

    def read(self) -> Draft:
        metadata = self._metadata()
        solution = self._solution(metadata.pop("solution", None))
        self._whole_grid(metadata)
        self._marked_cells()
        for key, value in self.data.items():
            if key in _ENTRY_READERS:
                with self.clues.reading(key):
                    for entry in items(value):
                        with self.clues.reading(key):
                            _ENTRY_READERS[key](self, key, entry_of(entry))
            elif value and key not in _READ_AS_A_WHOLE and key not in _EDITOR_OPTIONS:
                self.clues.refuse(quoted(key), "padcheck knows no such rule of f-puzzles")
        with self.clues.reading("negative"):
            self._negatives()
        self._fog()
        self.cosmetics.add_the_rest()
        return self.clues.draft("fpuzzles", solution)

    def _metadata(self) -> Entry:
        """The format's own fields, then cages, then SudokuPad's `metadata`, each overriding those before it."""
        stated = self.data.get("metadata")
        metadata = {name: self.data[key] for key, name in _TEXTS.items() if key in self.data}
        metadata |= self.clues.native["metadata"] | (stated if isinstance(stated, dict) else {})
        for name in ("bgimage", "grids"):
            if metadata.get(name):
                self.clues.refuse(name, "it may hold clues or rules, and is not read")
        metadata.pop("padcheck", None)
        self.clues.native["metadata"] = metadata
        return metadata

    def _solution(self, in_metadata: Any) -> list[str]:
        """Digits that the setter entered are the solution where they fill the board and none is stated."""
        for stated in (in_metadata, self.data.get("solution")):
            text = label(stated)
            values = stated if isinstance(stated, list) else text.split(",") if "," in text else text
            solution = [label(value) or "?" for value in values]
            if set(solution) - {"0", ".", "?"}:
                return solution
        entered = [[label(cell.get("value")) for cell in row] for row in self.grid]
        places = self.clues.builder().pairs(self.clues.board.cells)
        if all(entered[row][col] for row, col in places):
            return [text or "?" for row in entered for text in row]
        return []

    def _whole_grid(self, metadata: Entry) -> None:
        clues = self.clues
        if metadata.get("norowcol") is not True:
            clues.add_rows_and_columns(self.size)
        clues.add_regions(clues.native["regions"], self.size)
        for key, kind in keys.SWITCHES.items():
            if self.data.get(key) or metadata.get(key):
                clues.add_global(key, kind)
        for key, rising in _DIAGONALS.items():
            if self.data.get(key):
                with clues.reading(key):
                    clues.add_diagonal(key, rising, LOOKS["diagonal"])

    def _marked_cells(self) -> None:
        clues = self.clues
        colours = clues.builder()
        for row, entries in enumerate(self.grid):
            for col, entry in enumerate(entries):
                if entry and (fill := _cell_colour(entry)):
                    colours.fill(clues.area.cell((row, col)), fill)
                if entry.get("givenPencilMarks") and not entry.get("given"):
                    with clues.reading("givenPencilMarks"):
                        digits = [clue_number(mark) for mark in items(entry["givenPencilMarks"])]
                        clues.add_allowed_digits("givenPencilMarks", clues.area.cell((row, col)), digits)
        clues.add_cosmetic(colours)
        for key, kind in keys.CELLS.items():
            with clues.reading(key):
                cells = [self._cell(entry_of(entry)) for entry in items(self.data.get(key))]
                clues.add_cells(key, kind, cells, LOOKS[kind])
        for key, kind in keys.INDEXERS.items():
            if self.data.get(key):
                with clues.reading(key):
                    self._indexers(key, kind)

    def _indexers(self, key: str, kind: str) -> None:
        cells = [cell for entry in items(self.data[key]) for cell in self._cells(entry_of(entry))]
        look, tint = LOOKS[kind], self.cosmetics.cage_twin_colour(key, cells)
        if len(tint) == len("#rrggbb") and tint.startswith("#"):
            look = look._replace(colour=tint + "80")
        self.clues.add_cells(key, kind, cells, look)

    def _negatives(self) -> None:
        """A dot of either kind exempts its edge from the negative rules of both."""
        dotted = [*self.dots["difference"], *self.dots["ratio"]]
        if self.data.get("nonconsecutive"):
            self.clues.add_negatives("nonconsecutive", "negative_difference", [1], dotted)
        for name in dict.fromkeys(map(label, items(self.data.get("negative")))):
            if name == "ratio":
                self.clues.add_negatives("negative", "negative_ratio", self.dots["ratio"].values() or [2], dotted)
            elif name == "xv":
                self.clues.add_negatives("negative", "negative_sum", keys.XV.values(), self.dots["xv"])
            elif name == "foglight":
                self.clues.light([])
            else:
                self.clues.refuse(f"negative {quoted(name)}", "padcheck knows no such rule of f-puzzles")

    def _fog(self) -> None:
        for key, around in _FOG.items():
            if self.data.get(key):
                with self.clues.reading(key):
                    self.clues.light(cells_of(self.clues, self.data[key]), around)
        if self.data.get("triggereffect"):
            self.clues.native["triggereffect"] = self.data["triggereffect"]

    def _cell(self, entry: Entry) -> Cell:
        return cells_of(self.clues, [entry.get("cell")])[0]

    def _cells(self, entry: Entry) -> list[Cell]:
        return cells_of(self.clues, entry.get("cells"))

    def _paths(self, entry: Entry) -> list[list[Cell]]:
        return [cells_of(self.clues, names) for names in items(entry.get("lines")) if names]

    def dot(self, key: str, entry: Entry) -> None:
        stated = clue_number(entry.get("value"))
        value = {"difference": 1, "ratio": 2}[key] if stated is None else stated
        pair = self.clues.add_dot(key, keys.DOTS[key], self._cells(entry), value, label(stated))
        self.dots[key][pair] = value

    def xv(self, key: str, entry: Entry) -> None:
        if letter := label(entry.get("value")).upper():
            if letter not in keys.XV:
                raise Unreadable("its value is neither X nor V")
            self.dots[key][self.clues.add_dot(key, "pair_sum", self._cells(entry), keys.XV[letter])] = keys.XV[letter]

    def killer_cage(self, key: str, entry: Entry) -> None:
        self.clues.add_killer_cage(key, self._cells(entry), label(entry.get("value")), LOOKS["killer_cage"])

    def extra_region(self, key: str, entry: Entry) -> None:
        cells = self._cells(entry)
        self.clues.add_drawn(key, "extra_region", cells, LOOKS["extra_region"].paint(self.clues.builder(), cells))

    def clone(self, key: str, entry: Entry) -> None:
        cells, copy = self._cells(entry), cells_of(self.clues, entry.get("cloneCells"))
        drawn = LOOKS["clone"].paint(self.clues.builder(), list(dict.fromkeys(cells + copy)))
        self.clues.add_drawn(key, "clone", cells, drawn, copy=copy)

    def quadruple(self, key: str, entry: Entry) -> None:
        self.clues.add_quadruple(key, self._cells(entry), items(entry.get("values")))

    def arrow(self, key: str, entry: Entry) -> None:
        self.clues.add_arrow(key, self._cells(entry), self._paths(entry))

    def line(self, key: str, entry: Entry) -> None:
        kind = _LINES[key]
        params = keys.line_params(kind, self.size)
        if kind == "whisper":
            usual = (self.size + 1) // 2 - (key == "dutchwhispers")
            params["difference"] = clue_number(entry.get("value"), usual)
        for path in self._paths(entry):
            twin = self.cosmetics.line_twin(key, path, [path[at] for at in SHAPED_ENDS.get(LOOKS[kind].painter, ())])
            with self.clues.reading(key):
                self.clues.add_drawn(key, kind, path, twin or LOOKS[kind].paint(self.clues.builder(), path), **params)

    def outside(self, key: str, entry: Entry) -> None:
        cell, text = self._cell(entry), label(entry.get("value"))
        if key == "littlekillersum":
            kind, direction = "little_killer", keys.DIAGONAL_STEPS.get(label(entry.get("direction")))
            if direction is None:
                raise Unreadable("its direction is not UL, UR, DL or DR")
        else:
            kind, direction = keys.OUTSIDE[key], self.clues.inward(cell)
        twin = self.cosmetics.text_twin(cell) if key in keys.TWIN_NAMES else None
        drawn = twin or LOOKS[kind].paint(self.clues.builder(), (cell, cell.step(direction)), text)
        value = whole_number(text)
        if text and value is None:
            self.clues.add_cosmetic(drawn)
        else:
            blank = kind == "little_killer" and value == 0
            self.clues.add_outside(key, kind, cell, direction, None if blank else value, drawn)


_ENTRY_READERS: dict[str, Callable[[_Reader, str, Entry], None]] = {
    **dict.fromkeys(keys.DOTS, _Reader.dot),
    **dict.fromkeys(_LINES, _Reader.line),
    **dict.fromkeys((*keys.OUTSIDE, "littlekillersum"), _Reader.outside),
    "xv": _Reader.xv,
    "killercage": _Reader.killer_cage,
    "extraregion": _Reader.extra_region,
    "clone": _Reader.clone,
    "quadruple": _Reader.quadruple,
    "arrow": _Reader.arrow,
}


def _grid(data: Entry) -> list[list[Entry]]:
    grid = data.get("grid")
    if not isinstance(grid, list) or not grid or any(type(row) is not list or len(row) != len(grid) for row in grid):
        raise PuzzleError("the f-puzzles grid is not a square of cells; check that the link or file is a whole puzzle")
    check_limit(len(grid), limits.MAX_CANVAS_SIDE, "rows or columns, with its margins")
    if whole_number(data.get("size", len(grid))) != len(grid):
        raise PuzzleError(f"the f-puzzles grid has {len(grid)} rows, which is not its size; correct one of the two")
    return [[cell if isinstance(cell, dict) else {} for cell in row] for row in grid]


def _native_cell(entry: Entry) -> Entry:
    """Only a digit flagged as given is part of the puzzle."""
    if not entry:
        return {}
    shown = {"centremarks": entry.get("centerPencilMarks"), "pencilMarks": entry.get("cornerPencilMarks")}
    shown["value"] = entry.get("value") if entry.get("given") else None
    if entry.get("givenPencilMarks"):
        del shown["centremarks"]  # At most the twin of those, which SudokuPad would not show.
    return {name: value for name, value in shown.items() if value is not None}


def _cell_colour(entry: Entry) -> str:
    several = entry.get("cArray")
    return colour(entry.get("c")) or (colour(several[0]) if isinstance(several, list) and several else "")
