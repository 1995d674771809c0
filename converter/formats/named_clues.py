"""Collects the clues that f-puzzles and Sudoku Maker name, each with its own drawing, into a draft."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, Literal

from padcheck.converter import limits
from padcheck.converter.formats.character_references import as_displayed, with_labels
from padcheck.converter.formats.draft import Draft, NamedClue, take_texts
from padcheck.converter.formats.json_fields import Unreadable, label, whole_number
from padcheck.converter.formats.sudokupad.canvas import Area, find_board
from padcheck.converter.formats.sudokupad.digits import read_givens, read_solution
from padcheck.converter.formats.sudokupad.drawing import clean_drawing
from padcheck.converter.formats.sudokupad.groups import named_clue
from padcheck.converter.formats.sudokupad.shape import find_shape, give_shape
from padcheck.converter.formats.sudokupad.walls import GridLines
from padcheck.converter.limits import LimitError, check_limit
from padcheck.converter.picture.clue_styles import BULB, LOOKS, Look, dot_label, quadruple_label
from padcheck.converter.picture.drawing_builder import DrawingBuilder, Item
from padcheck.converter.picture.missing_drawings import SWITCHES
from padcheck.schemas.errors import PuzzleError
from padcheck.schemas.messages.plain_words import drawn_clue
from padcheck.schemas.picture.marks import Picture
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import MOVES, Cell, Direction, board_of, components
from padcheck.schemas.puzzle.model import Unrecognized
from padcheck.schemas.rules.catalogue import CATALOGUE

Pair = tuple[Cell, ...]


class KeyedClues:
    """Cells are counted on the board, which is found from the regions.

    `native` gathers the parts of the picture that belong to no clue: cells, regions, metadata and fog.
    """

    def __init__(self, cells: list[list[Item]], regions: list[list[list[int]]]) -> None:
        self._drawings = len(regions)
        self._points = sum(map(len, regions))
        self._check_limits()
        self.native: dict[str, Any] = {"cells": cells, "regions": regions, "metadata": {}}
        self.canvas = len(cells), len(cells[0])
        area = find_board(GridLines(self.native))
        self.area = area if area.rows == area.cols else Area(0, 0, *self.canvas)
        check_limit(max(self.area.rows, self.area.cols), limits.MAX_BOARD_SIDE, "rows or columns on its board")
        self.board = board_of(self.area.rows, self.area.cols)
        self.named: list[NamedClue] = []
        self.unrecognized: list[Unrecognized] = []
        self.warnings: list[str] = []
        self.region_of: dict[Cell, Cell] = {}
        """Each cell's region, named by its first cell."""
        self._whole = self.builder()
        self._unnamed = self.builder()
        self._pencilled: dict[tuple[int, int], Item] = {}
        self._lights: set[tuple[Cell, bool]] = set()

    def builder(self) -> DrawingBuilder:
        return DrawingBuilder(self.area.top, self.area.left)

    @contextmanager
    def reading(self, key: str) -> Iterator[None]:
        """An entry that cannot be read is listed as unrecognized."""
        try:
            yield
        except LimitError:
            raise
        except PuzzleError as error:
            self.refuse(key, str(error))

    def refuse(self, key: str, reason: str) -> None:
        self.unrecognized.append(Unrecognized("key", key, reason))
        check_limit(len(self.unrecognized), limits.MAX_CONSTRAINTS, "entries that cannot be read")

    def make(self, kind: str, cells: Iterable[Cell] = (), /, **params: Any) -> Constraint:
        """Raises PuzzleError."""
        entry = CATALOGUE[kind]
        constraint = drawn_clue(entry, cells, params)
        if not self.board.holds(entry.cells_of(constraint)):
            raise Unreadable("a cell lies off the board")
        return constraint

    def show(self, builder: DrawingBuilder) -> Picture:
        """Put a clue into the whole picture. This comes first, so that it shows even if it proves unreadable."""
        for drawings in builder.items.values():
            self._drawings += len(drawings)
            self._points += sum(len(item.get("wayPoints") or item.get("cells", ())) for item in drawings)
        self._check_limits()
        self._whole.extend(builder)
        return Picture(builder.items, self.area.top, self.area.left)

    def add_cosmetic(self, builder: DrawingBuilder) -> None:
        """A drawing that only the rules text can explain."""
        self.show(builder)
        self._unnamed.extend(builder)

    def add(self, key: str, constraints: Iterable[Constraint], picture: Picture | None = None) -> None:
        self.named.append(NamedClue(key, tuple(constraints), picture))
        check_limit(len(self.named), limits.MAX_CONSTRAINTS, "clues")

    def withdraw(self, key: str, first: int, reason: str) -> None:
        """Take back the clues from the `first` on. Those that show are left for the rules text to explain."""
        for clue in self.named[first:]:
            if clue.picture is None:
                self.refuse(key, reason)
            else:
                for name, drawings in clue.picture.drawing.items():
                    self._unnamed.items.setdefault(name, []).extend(drawings)
        del self.named[first:]

    def add_drawn(self, key: str, kind: str, cells: Sequence[Cell], builder: DrawingBuilder, /, **params: Any) -> None:
        picture = self.show(builder)
        self.add(key, [self.make(kind, cells, **params)], picture)

    def add_global(self, key: str, kind: str, /, **params: Any) -> None:
        self.add(key, [self.make(kind, **params)])
        if kind in SWITCHES:
            self.native["metadata"][SWITCHES[kind]] = True

    def add_rows_and_columns(self, digit_count: int) -> None:
        for kind, length in (("rows", self.board.cols), ("columns", self.board.rows)):
            if length <= digit_count:
                self.add_global(kind, kind)
            else:
                self.refuse(kind, f"they have {length} cells for {digit_count} digits")

    def add_regions(self, regions: Iterable[list[list[int]]], digit_count: int) -> None:
        """A region in the margin or as large as the board is only a frame."""
        for region in regions:
            cells = list(map(self.area.cell, region))
            if 1 < len(cells) < len(self.board.cells) and self.board.holds(cells):
                if len(cells) <= digit_count:
                    self.add("regions", named_clue("regions", "region", frozenset(cells)).constraints)
                    self.region_of |= dict.fromkeys(cells, cells[0])
                else:
                    self.refuse(f"region at {cells[0]}", f"it has {len(cells)} cells for {digit_count} digits")

    def add_diagonal(self, key: str, rising: bool, look: Look) -> None:
        rows, cols = self.canvas
        if rows != cols:
            raise Unreadable("the board is not square")
        path = [self.area.cell((row, cols - 1 - row if rising else row)) for row in range(rows)]
        cells = [cell for cell in path if cell in self.board]
        self.add_drawn(key, "diagonal", cells, look.paint(self.builder(), path))

    def add_cells(self, key: str, kind: str, cells: Sequence[Cell], look: Look) -> None:
        """A clue for each cell. Neighbouring minimum or maximum cells are not compared, so they stay together."""
        groups = components(cells) if kind in ("minimum", "maximum") else [(cell,) for cell in dict.fromkeys(cells)]
        for group in groups:
            with self.reading(key):
                self.add_drawn(key, kind, group, look.paint(self.builder(), group))

    def add_allowed_digits(self, key: str, cell: Cell, digits: list[int | None]) -> None:
        """They show as pencil marks, which are the clue's drawing and so no part of the unnamed one."""
        constraint = self.make("allowed_digits", [cell], digits=digits)
        ((row, col),) = self.builder().pairs([cell])
        self._pencilled[row, col] = content = {"centremarks": list(map(str, digits))}
        cells: list[list[Item]] = [[] for _ in range(row)] + [[*({} for _ in range(col)), content]]
        self.add(key, [constraint], Picture({"cells": cells}, self.area.top, self.area.left))

    def add_dot(self, key: str, kind: str, cells: Sequence[Cell], value: int, text: str | None = None) -> Pair:
        """Gives the pair of cells, for the negative constraints."""
        builder = LOOKS[kind].paint(self.builder(), cells, dot_label(kind, value) if text is None else text)
        self.add_drawn(key, kind, cells, builder, **{CATALOGUE[kind].params[0].name: value})
        return tuple(cells)

    def add_negatives(self, key: str, kind: str, values: Iterable[int], marked: Iterable[Pair]) -> None:
        """One rule for each banned difference, ratio or sum, on all edges that are not marked."""
        banned = sorted(set(values))
        exempt = {pair for pair in marked if len(components(pair)) == 1} if banned else ()
        check_limit(len(banned), 2 * limits.MAX_BOARD_SIDE, "values in a negative constraint")
        for value in banned:
            if (kind, value) == ("negative_difference", 1) and not exempt:
                self.add_global(key, "nonconsecutive")
            else:
                self.add_global(key, kind, **{CATALOGUE[kind].params[0].name: value}, marked=exempt)

    def add_killer_cage(self, key: str, cells: Sequence[Cell], text: str, look: Look) -> None:
        total = whole_number(text)
        builder = look.paint(self.builder(), cells, "" if total == 0 else text)
        if total:
            self.add_drawn(key, "killer_cage", cells, builder, sum=total)
        elif total == 0 or not text:
            self.add_drawn(key, "no_repeats", cells, builder)
        else:
            self.add_cosmetic(builder)

    def add_quadruple(self, key: str, cells: Sequence[Cell], values: list[Any]) -> None:
        digits = sorted(digit for value in values if (digit := whole_number(value)) is not None)
        if len(digits) < len(values):
            self.add_cosmetic(LOOKS["quadruple"].paint(self.builder(), cells, " ".join(map(label, values))))
            return
        picture = self.show(LOOKS["quadruple"].paint(self.builder(), cells, quadruple_label(digits)))
        on_board = [cell for cell in cells if cell in self.board]
        self.add(key, [self.make("quadruple", on_board, digits=digits)] if digits else [], picture)

    def add_arrow(
        self, key: str, bulb: list[Cell], paths: list[list[Cell]], ring: Look = BULB, shaft: Look = LOOKS["arrow"]
    ) -> None:
        """Each path starts in the bulb. A pill is read as people read it, left to right or downward."""
        paths = [path for path in paths if len(path) > 1]
        builder = self.builder()
        for path in paths:
            shaft.paint(builder, path)
        picture = self.show(ring.paint(builder, bulb))
        if any(path[0] not in bulb for path in paths):
            raise Unreadable("a line of it does not start in its circle")
        pill = sorted(bulb)
        steps = {(second.row - first.row, second.col - first.col) for first, second in pairwise(pill)}
        if paths and steps not in (set(), {(0, 1)}, {(1, 0)}):
            raise Unreadable("its pill does not lie in one row or column, so the order of its digits is unclear")
        if paths and pill != bulb:
            self.warnings.append(f"the pill at {pill[0]} is stored in another order, and is read as it is drawn")
        self.add(key, [self.make("arrow", path[1:], bulb=pill) for path in paths], picture)

    def add_outside(
        self, key: str, kind: str, cell: Cell, direction: Direction, value: int | None, builder: DrawingBuilder
    ) -> None:
        """A clue without a value is drawn and says nothing."""
        picture = self.show(builder)
        cells = self.board.ray(cell, direction)
        if cell in self.board or not cells:
            raise Unreadable("it does not stand beside the board")
        clue = {CATALOGUE[kind].params[0].name: value}
        self.add(key, [] if value is None else [self.make(kind, cells, **clue)], picture)

    def light(self, cells: Iterable[Cell], around: bool = False) -> None:
        """Turn the fog on, with these cells lit at the start, or the 3x3 squares around them."""
        lights = self.native.setdefault("foglight", [])
        before = len(lights)
        for cell in cells:
            if (cell, around) not in self._lights:
                self._lights.add((cell, around))
                lights += self.builder().pairs([cell, *(map(cell.step, MOVES["king"]) if around else ())])
        self._points += len(lights) - before
        self._check_limits()

    def inward(self, cell: Cell) -> Direction:
        """The way from a cell of the margin into its row or column."""
        if 1 <= cell.row <= self.board.rows:
            return 0, 1 if cell.col < 1 else -1
        return 1 if cell.row < 1 else -1, 0

    def draft(self, editor: Literal["fpuzzles", "sudokumaker"], solution: list[str]) -> Draft:
        """`solution` has the text of each cell of the canvas. The texts are taken from the metadata."""
        top, left, rows, cols = self.area
        # Clues that share an end share the drawing of it.
        whole = {key: list({id(item): item for item in items}.values()) for key, items in self._whole.items.items()}
        drawing = with_labels(clean_drawing(self.native | whole), as_displayed)
        # The grid takes longest to clean, so the unnamed part shares it.
        unnamed = with_labels(clean_drawing({"cells": [[{}]], **self._unnamed.items}), as_displayed)
        unnamed |= {key: drawing[key] for key in ("cells", "regions") if key in drawing}
        drawing["cells"] = list(map(list, drawing["cells"]))
        for (row, col), content in self._pencilled.items():
            drawing["cells"][row][col] = content
        metadata = drawing.get("metadata", {})
        draft = Draft(
            editor=editor,
            rows=rows,
            cols=cols,
            picture=Picture(drawing, top, left),
            unnamed=Picture(unnamed, top, left),
            **take_texts(metadata),
            named=self.named,
            unrecognized=list(dict.fromkeys(self.unrecognized)),
            warnings=self.warnings,
        )
        if not metadata:
            drawing.pop("metadata", None)
        shape = find_shape(GridLines(drawing), self.area, draft.rules_text, may_move=False)
        clued = {cell for clue in self.named if clue.picture for each in clue.constraints for cell in each.cells}
        if clued <= set(map(self.area.cell, shape.cells)):
            give_shape(draft, shape)
        read_givens(draft, drawing["cells"], self.area)
        self._store(draft, solution)
        return draft

    def _check_limits(self) -> None:
        """Cleaning checks the same, but only once everything has been drawn."""
        check_limit(self._drawings, limits.MAX_DRAWINGS, "drawings")
        check_limit(self._points, limits.MAX_POINTS, "points and cells in its drawings")

    def _store(self, draft: Draft, solution: list[str]) -> None:
        height, width = self.canvas
        if len(solution) != height * width or all(len(text) == 1 for text in solution):
            read_solution(draft, "".join(text if len(text) == 1 else "?" for text in solution), self.area)
            return
        # Numbers above 9 do not fit the native form, which has one character for a cell.
        for index, text in enumerate(solution):
            cell, digit = self.area.cell(divmod(index, width)), whole_number(text)
            if cell in draft.board and digit is not None and len(text) <= 2:
                draft.solution[cell] = digit


def regions_of(numbers: Iterable[int | None], width: int) -> list[list[list[int]]]:
    """Native regions from a region number for each cell of the canvas."""
    regions: dict[int, list[list[int]]] = {}
    for index, number in enumerate(numbers):
        if number is not None:
            regions.setdefault(number, []).append(list(divmod(index, width)))
    return list(regions.values())
