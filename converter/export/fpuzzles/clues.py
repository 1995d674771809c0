"""The f-puzzles keys for a puzzle's constraints, with the cosmetic twins that make extensions show."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from padcheck.converter.export.fpuzzles.cosmetics import cosmetics_of, name_of
from padcheck.converter.formats.fpuzzles import keys
from padcheck.converter.formats.sudokupad.groups import diagonals
from padcheck.converter.picture.clue_marks import ClueMarks
from padcheck.converter.picture.clue_styles import LOOKS
from padcheck.converter.picture.drawing_builder import BLACK, DrawingBuilder
from padcheck.converter.picture.missing_drawings import is_two_by_two, path_of, standpoints
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell, Direction, components
from padcheck.schemas.puzzle.model import Puzzle

Entry = dict[str, Any]

_KEY_OF = {
    kind: key
    for table in (keys.SWITCHES, keys.CELLS, keys.INDEXERS, keys.DOTS, keys.OUTSIDE, keys.LINES)
    for key, kind in table.items()
}
_GLYPHS = {"x_sum": "◯", "skyscraper": "▯", "numbered_room": "∩"}


class Keys:
    """Writes only what a key says exactly. `document` has the keys, and `grid` the cells.

    `standpoints` has the cell of the margin in which each outside clue stands.
    """

    def __init__(self, puzzle: Puzzle, clue_marks: ClueMarks) -> None:
        self.puzzle = puzzle
        self.clue_marks = clue_marks
        self.size = max(puzzle.rows, puzzle.cols)
        self.document: dict[str, Any] = {}
        self.grid: list[list[Entry]] = [[{} for _ in range(self.size)] for _ in range(self.size)]
        self.standpoints: dict[Constraint, Cell] = {}
        self._regions: dict[Cell, int] = {}
        self._arrows: dict[tuple[Cell, ...], Entry] = {}
        self._extremes: dict[str, set[Cell]] = {"minimum": set(), "maximum": set()}
        for constraint in puzzle.constraints:
            self._write(constraint)
        self._write_regions()
        self._write_indexers()
        self._write_negatives()

    def _add(self, key: str, entry: Entry) -> None:
        self.document.setdefault(key, []).append(entry)

    def _add_twin(self, key: str, builder: DrawingBuilder) -> None:
        for name, entry in cosmetics_of(builder.items, 0, 0):
            self._add(name, entry | {"fromConstraint": keys.TWIN_NAMES.get(key) or keys.TINT_NAMES[key]})

    def _write(self, constraint: Constraint) -> None:
        kind, cells, key = constraint.kind, constraint.cells, _KEY_OF.get(constraint.kind, "")
        names = _names(cells)
        if key in keys.SWITCHES:
            self.document[key] = True
        elif key in keys.CELLS:
            self._cells(key, constraint)
        elif key in keys.LINES:
            self._line(key, constraint)
        elif key in keys.OUTSIDE or kind == "little_killer":
            self._outside(key, constraint)
        elif kind in ("difference", "ratio", "pair_sum") and len(components(cells)) == 1:
            self._dot(key, constraint)
        elif kind in ("region", "extra_region", "diagonal", "no_repeats"):
            self._group(constraint)
        elif kind == "killer_cage" and constraint["sum"]:
            self._add("killercage", {"cells": names, "value": str(constraint["sum"])})
        elif kind == "clone":
            self._add("clone", {"cells": names, "cloneCells": _names(constraint["copy"])})
        elif kind == "quadruple" and is_two_by_two(cells) and constraint["digits"]:
            self._add("quadruple", {"cells": names, "values": list(constraint["digits"])})
        elif kind == "arrow":
            self._arrow(constraint)
        elif kind == "allowed_digits" and constraint["digits"]:
            for cell in cells:
                self.grid[cell.row - 1][cell.col - 1].setdefault("givenPencilMarks", sorted(set(constraint["digits"])))

    def _shade(self, constraint: Constraint) -> str:
        """The colour in which the clue shows, since the rules text may name it."""
        mark = self.clue_marks.mark_of(constraint)
        return mark.shade if mark and mark.shade else LOOKS[constraint.kind].colour

    def _cells(self, key: str, constraint: Constraint) -> None:
        if key in self._extremes:
            # The format never compares two marked neighbours, so cells of two constraints may not touch.
            marked = self._extremes[key]
            if any(other in marked for cell in constraint.cells for other in self.puzzle.board.neighbours(cell)):
                return
            marked.update(constraint.cells)
        for name in _names(constraint.cells):
            self._add(key, {"cell": name})

    def _dot(self, key: str, constraint: Constraint) -> None:
        entry: Entry = {"cells": _names(constraint.cells)}
        value = constraint.params[0][1]
        if key:
            # The rules text may speak of the number on a dot, even where it is the usual one.
            mark = self.clue_marks.mark_of(constraint)
            is_bare = value == {"difference": 1, "ratio": 2}[key] and not (mark and mark.text == str(value))
            self._add(key, entry if is_bare else entry | {"value": str(value)})
        elif letter := {total: letter for letter, total in keys.XV.items()}.get(value):
            self._add("xv", entry | {"value": letter})

    def _group(self, constraint: Constraint) -> None:
        cells, board = constraint.cells, self.puzzle.board
        falling, rising = diagonals(board)
        if constraint.kind == "region" and len(cells) <= self.size and self._regions.keys().isdisjoint(cells):
            self._regions |= dict.fromkeys(cells, len(set(self._regions.values())))
        elif board.rows == board.cols and set(cells) in (falling, rising):
            self.document["diagonal-" if set(cells) == falling else "diagonal+"] = True
        elif constraint.kind == "no_repeats" and self.clue_marks.shows(constraint):
            self._add("killercage", {"cells": _names(cells)})
        else:
            self._add("extraregion", {"cells": _names(cells)})

    def _write_regions(self) -> None:
        for row, defaults in enumerate(keys.default_regions(self.size)):
            for col, default in enumerate(defaults):
                if (region := self._regions.get(Cell(row + 1, col + 1))) != default:
                    self.grid[row][col]["region"] = region

    def _write_indexers(self) -> None:
        for key, kind in keys.INDEXERS.items():
            if indexers := self.puzzle.constraints_of(kind):
                cells, twin = sorted({cell for indexer in indexers for cell in indexer.cells}), DrawingBuilder()
                twin.cage(cells, outlineC=self._shade(indexers[0])[: len("#rrggbb")], fontC=BLACK)
                self._add(key, {"cells": _names(cells)})
                self._add_twin(key, twin)

    def _line(self, key: str, constraint: Constraint) -> None:
        path, entry = self._path(constraint), {}
        params = keys.line_params(constraint.kind, self.size)
        if constraint.kind == "whisper":
            params["difference"] = constraint["difference"]
            entry["value"] = str(constraint["difference"])
        elif dict(constraint.params).get("closed"):
            return  # Solvers of this format know no loops. Only a whisper comes out right with its first cell repeated.
        kind = self.puzzle.registry.kind(constraint.kind)
        if kind is None or kind.make(path, **params) != constraint:
            return
        self._add(key, {"lines": [_names(path)], **entry})
        mark = self.clue_marks.mark_of(constraint)
        look = LOOKS[constraint.kind]._replace(colour=self._shade(constraint))
        if kind.cell_order == "set" and mark and set(mark.cells) == set(path) and mark.paths != (tuple(path),):
            # The key must list each cell once, so only the twin can show how the line forks or closes.
            width = look.thickness / keys.LINE_PIXELS
            twin = {"lines": list(map(_names, mark.paths)), "outlineC": look.colour, "width": width}
            self._add("line", twin | {"fromConstraint": keys.TWIN_NAMES[key]})
        elif key in keys.TWIN_NAMES or (mark and mark.colour != "grey"):
            self._add_twin(key, look.paint(DrawingBuilder(), path))

    def _path(self, constraint: Constraint) -> Sequence[Cell]:
        """Where the order of the cells is moot, the one in which they are drawn."""
        mark = self.clue_marks.mark_of(constraint) if constraint.kind in ("renban", "nabner") else None
        if mark and len(mark.paths) == 1 and sorted(mark.cells) == list(constraint.cells):
            return mark.cells
        return path_of(constraint)

    def _arrow(self, constraint: Constraint) -> None:
        bulb, cells = constraint["bulb"], constraint.cells
        if bulb not in (tuple(bulb[0].step(step, count) for count in range(len(bulb))) for step in ((0, 1), (1, 0))):
            return
        if bulb not in self._arrows:
            self._arrows[bulb] = {"lines": [], "cells": _names(bulb)}
            self._add("arrow", self._arrows[bulb])
        start = min(bulb, key=lambda cell: abs(cell.row - cells[0].row) + abs(cell.col - cells[0].col))
        self._arrows[bulb]["lines"].append(_names((start, *cells)))

    def _outside(self, key: str, constraint: Constraint) -> None:
        standpoint = next(self._standpoints(constraint), None)
        if standpoint is None or dict(constraint.params).get("crusts") not in (None, (1, self.size), (self.size, 1)):
            return
        (cell, step), value = standpoint, str(constraint.params[0][1])
        self.standpoints[constraint] = cell
        entry: Entry = {"cell": name_of(*cell), "value": value}
        if key:
            self._add(key, entry)
        else:
            direction = next(name for name, way in keys.DIAGONAL_STEPS.items() if way == step)
            cells = _names(self.puzzle.board.ray(cell, step))
            self._add("littlekillersum", entry | {"cells": cells, "direction": direction})
        if key in keys.TWIN_NAMES:
            for text, size in ((_GLYPHS[constraint.kind], 1.2), (value, 0.7)):
                twin = {"cells": [entry["cell"]], "value": text, "fontC": BLACK, "size": size}
                self._add("text", twin | {"fromConstraint": keys.TWIN_NAMES[key]})

    def _standpoints(self, constraint: Constraint) -> Iterator[tuple[Cell, Direction]]:
        """First the one where the clue is drawn."""
        mark = self.clue_marks.mark_of(constraint)
        places = standpoints(constraint, self.puzzle.board)
        return iter(sorted(places, key=lambda place: not (mark and mark.direction == place[1])))

    def _write_negatives(self) -> None:
        """A negative key's meaning depends on the dots, so it is set only where that comes out right."""
        bans = {
            (clue.kind, clue.params[0][1], frozenset(clue["marked"]))
            for clue in self.puzzle.constraints
            if clue.kind in ("negative_difference", "negative_ratio", "negative_sum")
        }
        if self.puzzle.constraints_of("nonconsecutive"):
            bans.add(("negative_difference", 1, frozenset()))
        dots, letters = self._edges("difference", "ratio"), self._edges("xv")
        ratios = {int(entry.get("value", 2)) for entry in self.document.get("ratio", [{}])}
        if ("negative_difference", 1, dots) in bans:
            self.document["nonconsecutive"] = True
        if all(("negative_ratio", ratio, dots) in bans for ratio in ratios):
            self.document.setdefault("negative", []).append("ratio")
        if all(("negative_sum", total, letters) in bans for total in keys.XV.values()):
            self.document.setdefault("negative", []).append("xv")

    def _edges(self, *dot_keys: str) -> frozenset[tuple[Cell, ...]]:
        written = {tuple(entry["cells"]) for key in dot_keys for entry in self.document.get(key, ())}
        return frozenset(pair for pair in self.puzzle.board.pairs() if tuple(_names(pair)) in written)


def _names(cells: Iterable[Cell]) -> list[str]:
    return [name_of(*cell) for cell in cells]
