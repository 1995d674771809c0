"""A plan applied to an answer."""

from collections.abc import Callable, Sequence

from padcheck.schemas.errors import AnswerError, InstructionError
from padcheck.schemas.messages.plain_words import how_to_add
from padcheck.schemas.messages.text import counted, listed, quoted
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.answer import OFF, UNDECIDED
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import EMPTY, REGIONS, SCHRODINGER
from padcheck.schemas.puzzle.routes import ROUTES
from padcheck.verifier.codes.clues import check_usual, clue_of
from padcheck.verifier.codes.plan import MARK_FILTERS, TALLIES, Area, Filter, Part, Plan, Setting, Writing, fixed_cells
from padcheck.verifier.codes.reading import say_area
from padcheck.verifier.codes.routes import as_route, enclosed, followed, route_of

# On these layers the marks may show a path's shape or number its cells, and all mean the same.
_PATH_LAYERS = ("loop", "snake", "path")
_LOOK_ALIKES = {"circle": ("arrow",), "line": ("arrow", "thermometer")}


class Gatherer:
    """Finds a plan's cells and digits, and notes in `layers` which layers of the answer it consulted."""

    def __init__(self, grid: Grid, setting: Setting, marks: Callable[[], Sequence[Mark]]) -> None:
        self.grid = grid
        self.setting = setting
        self.layers: dict[str, None] = {}
        self._read_marks = marks
        self._marks: Sequence[Mark] | None = None

    def cells(self, part: Part, *, shows_empty: bool = False) -> list[Cell]:
        cells = list(self._area(part.area))
        if self.grid.puzzle.fills_only and not (shows_empty or Filter("@empty") in part.filters):
            cells = [cell for cell in cells if self.grid.digit(cell) != EMPTY]
            if not cells and part.area.kind == "cell":
                raise InstructionError(f"{part.area.cells[0]} stays empty; check the instruction against the answer")
        if part.by_columns:
            cells.sort(key=lambda cell: (cell.col, cell.row))
        if part.reverse:
            cells.reverse()
        for kept in part.filters:
            test = self._test(kept)
            cells = [cell for cell in cells if test(cell) == kept.on]
        if not cells and part.filters[-1:] == (Filter("@rim", on=False),):
            raise InstructionError(f"all of {say_area(part.area)} lies on the rim; leave those words out")
        if (needed := max(map(abs, part.take), default=0)) > len(cells):
            raise InstructionError(
                f"the instruction needs {needed} digits of {say_area(part.area)}, which gives {len(cells)}; "
                "check the instruction against the answer"
            )
        return [cells[place - 1 if place > 0 else place] for place in part.take] if part.take else cells

    def text(self, plan: Plan, cells: Sequence[Sequence[Cell]]) -> str:
        if plan.write in TALLIES:
            return "".join(
                f"{part.lead}{self._tally(own, plan.write)}" for part, own in zip(plan.parts, cells, strict=True)
            )
        is_twice = self._test(Filter(plan.twice)) if plan.twice else lambda cell: False
        is_on = self._test(Filter(plan.signs.layer)) if plan.signs else bool
        pieces: list[str] = []
        count, before = 0, None
        for part, own in zip(plan.parts, cells, strict=True):
            if part.lead:
                pieces.append(part.lead)
                count, before = 0, None
            for cell in own:
                group = self._group(plan.by, cell, count)
                if before is not None and group != before:
                    pieces.append(plan.separator)
                sign = plan.signs and (plan.signs.on if is_on(cell) else plan.signs.off)
                pieces.append(sign or self._written(cell, plan.write) * (1 + is_twice(cell)))
                count, before = count + 1, group
        return "".join(pieces)

    def _tally(self, cells: Sequence[Cell], kind: str) -> int:
        if kind == "count" or not cells:
            return len(cells)
        if self.grid.puzzle.has_second_digits:
            raise InstructionError("cells here may hold two digits, so outside clues are not worked out")
        check_usual(kind, self._drawn("outside"), self.grid)
        return clue_of(kind, cells, list(map(self._digit, cells)), self.grid)

    def _route(self, name: str) -> tuple[list[Cell], bool]:
        """The layer's cells in order, and whether they close."""
        self._refuse_mixed_marks(name)
        layer = as_route(name, self.grid.puzzle.layers)
        return route_of(layer, {cell: self._mark(name, cell) for cell in self.grid.board.cells}), layer.type == "loop"

    def _along(self, area: Area) -> Sequence[Cell]:
        if not area.name.startswith("@"):
            route, is_closed = self._route(area.name)
            return followed(route, area, is_closed=is_closed)
        marks = [mark for mark in self._drawn(area.name[1:]) if set(area.cells[:1]) <= set(mark.cells)]
        if len(marks) != 1 or len(marks[0].paths) > 1 or not all(cell in self.grid.board for cell in marks[0].cells):
            raise InstructionError(f"no single {area.name[1:]} runs {say_area(area).split(' ', 3)[-1]}; name the cells")
        path = marks[0].paths[0] if marks[0].paths else marks[0].cells
        route = list(path[:-1] if marks[0].closed and path[0] == path[-1] else path)
        return followed(route, area, is_closed=marks[0].closed) if area.cells else route

    def _group(self, by: str | int, cell: Cell, place: int) -> str | int:
        """What neighbours in the code share when no separator comes between them."""
        if isinstance(by, int):
            return place // by
        if by == REGIONS:
            return self._region(cell)
        if by in (*_PATH_LAYERS, SCHRODINGER):
            return self._test(Filter(by))(cell)
        return by and self._mark(by, cell)

    def _area(self, area: Area) -> Sequence[Cell]:
        if area.kind == "region":
            name = self._region(area.cells[0])
            for cell in self.grid.board.cells if self.grid.has_drawn_regions else ():
                self._region(cell)  # A cell that is undecided might yet join the region.
            return self.grid.regions[name]
        if area.kind == "route":
            return self._along(area)
        if area.kind == "cage":
            cages = {tuple(sorted(cage.cells)) for cage in self._drawn("cage") if set(area.cells) <= set(cage.cells)}
            if len(cages) != 1:
                where = f"{area.cells[0]} lies in" if area.cells else "the puzzle has"
                raise InstructionError(f"{where} {counted(len(cages), 'cage')}; name the cells instead")
            return [cell for cell in cages.pop() if cell in self.grid.board]
        return fixed_cells(area, self.setting)

    def _test(self, kept: Filter) -> Callable[[Cell], bool]:
        if kept.name in MARK_FILTERS:
            return self._marked(kept.name[1:], kept.value).__contains__
        if kept.name == "@given":
            return lambda cell: self.grid.puzzle.givens[cell.row - 1][cell.col - 1] is not None
        if kept.name == "@empty":
            if kept.on and self.grid.puzzle.holes:
                raise InstructionError("it is unclear whether holes count as empty cells; name the cells instead")
            return lambda cell: (
                self.grid.digit(cell) is None or (self.grid.digit(cell) == EMPTY and bool(self.grid.puzzle.fills_only))
            )
        if kept.name == "@rim":
            return lambda cell: cell.row in (1, self.setting.rows) or cell.col in (1, self.setting.cols)
        if kept.name == "@inside":
            return enclosed(self._route("loop")[0], self.grid.board.cells).__contains__
        if kept.name in ("@odd", "@even"):
            return lambda cell: self._digit(cell) % 2 == (kept.name == "@odd")
        if kept.name == REGIONS and kept.value:
            return lambda cell: self._region(cell) == kept.value
        if kept.value:
            return lambda cell: self._mark(kept.name, cell) == kept.value
        self._refuse_mixed_marks(kept.name)
        return lambda cell: self._mark(kept.name, cell) != OFF

    def _refuse_mixed_marks(self, layer: str) -> None:
        """With 0 and 1, or B and W, every cell would count as shaded."""
        if any(
            known.name == layer and (known.marks or known.type in (*ROUTES, "digits"))
            for known in self.grid.puzzle.layers
        ):
            return
        used = {mark for row in self.grid.answer.layers.get(layer, ()) for mark in row} - {UNDECIDED}
        is_path = layer in _PATH_LAYERS and OFF in used and not used & {"0", "x", "X", "_"}
        if len(used - {OFF}) > 1 and not is_path:
            marks = sorted(used - {OFF})[:4]
            raise InstructionError(
                f"the {quoted(layer)} has the signs {listed(map(quoted, marks))}, so it is unclear which cells "
                f"are on it; write . for those that are off, or name the sign: {quoted(f'on={layer}:{marks[-1]}')}"
            )

    def _marked(self, shape: str, colour: str) -> set[Cell]:
        marks = self._drawn(shape, colour)
        name = f"{colour} {shape}".strip()
        if not marks:
            raise InstructionError(f"the puzzle shows no {quoted(name)}; name the cells instead, as in r1c2,r3c4")
        for other in _LOOK_ALIKES.get(shape, ()):
            if self._drawn(other, colour):
                raise InstructionError(
                    f"it is unclear whether {other}s count as {quoted(name)}; name the cells instead"
                )
        return {cell for mark in marks for cell in mark.cells}

    def _drawn(self, shape: str, colour: str = "") -> list[Mark]:
        if self._marks is None:
            self._marks = self._read_marks()
        marks = [mark for mark in self._marks if mark.shape == shape]
        if not colour:
            return marks
        return [mark for mark in marks if mark.colour == colour] or [mark for mark in marks if colour in mark.colours]

    def _digits(self, cell: Cell) -> tuple[int, ...]:
        if not self.grid.is_settled(cell):
            raise AnswerError(f"the code needs {cell}, which is blank; fill it in")
        return self.grid.digits(cell)

    def _digit(self, cell: Cell) -> int:
        digit, *second = self._digits(cell)
        if second:
            raise InstructionError(f"{cell} holds two digits, so it is neither odd nor even; name the cells instead")
        return digit

    def _written(self, cell: Cell, way: Writing) -> str:
        digits = self._digits(cell)
        if way == "values":
            return self._value(cell)
        picks = {"descending": digits[::-1], "lower": digits[:1], "higher": digits[-1:], "sum": (sum(digits),)}
        return "".join(map(str, picks.get(way, digits)))

    def _value(self, cell: Cell) -> str:
        drawn = [layer.name for layer in self.grid.puzzle.layers if layer.is_drawn and self.grid.has_values]
        self.layers |= dict.fromkeys(drawn)
        value = self.grid.value(cell)
        if value is None:
            raise AnswerError(f"the code needs the value of {cell}, which is undecided; finish the answer")
        if not str(value).isdecimal():
            raise InstructionError(f"{cell} counts as {value}, and it is unclear how to write that; ask for the digits")
        return str(value)

    def _mark(self, layer: str, cell: Cell) -> str:
        self.layers[layer] = None
        mark = self.grid.mark(layer, cell)
        if mark == UNDECIDED:
            advice = "finish the answer" if layer in self.grid.answer.layers else how_to_add([layer])
            raise AnswerError(f"the code needs the {quoted(layer)} of {cell}, which is undecided; {advice}")
        return mark

    def _region(self, cell: Cell) -> str:
        if self.grid.has_drawn_regions or not self.grid.puzzle.constraints_of("region"):
            self.layers[REGIONS] = None
        name = self.grid.region(cell)
        if name is None:
            raise AnswerError(
                f"the code needs the region of {cell}, which is undecided; add it to the answer's regions"
            )
        return name
