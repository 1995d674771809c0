"""The cosmetics of an f-puzzles puzzle as native drawings. Some are twins, which only show an extension's clue."""

import re
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from padcheck.converter.formats.fpuzzles.keys import LINE_PIXELS, TEXT_PIXELS, TINT_NAMES, TWIN_NAMES
from padcheck.converter.formats.json_fields import Entry, Unreadable, colour, entry_of, items, label, measure
from padcheck.converter.formats.named_clues import KeyedClues
from padcheck.converter.limits import MAX_DRAWINGS, check_limit
from padcheck.converter.picture.drawing_builder import BLACK, WHITE, DrawingBuilder
from padcheck.converter.picture.places import Point
from padcheck.schemas.puzzle.geometry import Cell

KEYS = ("cage", "line", "rectangle", "circle", "text")

_NUMBER = r"(-?[0-9]{1,3}(?:\.[0-9]{1,20})?)"
_PLACE = re.compile(f"R{_NUMBER}C{_NUMBER}", re.IGNORECASE)
_TWIN_FLAGS = ("fromConstraint", "isNewConstraint", "isLLConstraint")
_METADATA = re.compile(r"([A-Za-z][A-Za-z0-9_-]+): (.*)", re.DOTALL)
# Every clue at a place looks through its twins, so a flood of them would take quadratic time.
_MAX_TWINS = 8


def place_of(clues: KeyedClues, name: Any) -> tuple[float, float]:
    """The row and column on the board that a name such as 'R1.5C2' stands for. Raises Unreadable."""
    match = _PLACE.fullmatch(name) if isinstance(name, str) else None
    if match is None:
        raise Unreadable('a cell is not named like "R1C2"')
    return float(match[1]) - clues.area.top, float(match[2]) - clues.area.left


def cells_of(clues: KeyedClues, names: Any) -> list[Cell]:
    """One cell or more. Raises Unreadable."""
    places = [place_of(clues, name) for name in items(names)]
    if not places or any(row % 1 or col % 1 for row, col in places):
        raise Unreadable("it names no whole cells")
    return [Cell(int(row), int(col)) for row, col in places]


class _Cosmetic(NamedTuple):
    builder: DrawingBuilder
    is_twin: bool
    twin_of: str


class Cosmetics:
    """Filed by place, so that a keyed clue can take its twins. What no clue takes is left to the rules text."""

    def __init__(self, clues: KeyedClues, data: Entry) -> None:
        self._clues = clues
        self._at: dict[Hashable, list[_Cosmetic]] = {}
        self._left: dict[DrawingBuilder, None] = {}
        self._branches: dict[Hashable, list[_Cosmetic]] = {}
        for key in KEYS:
            with clues.reading(key):
                for entry in items(data.get(key)):
                    with clues.reading(key):
                        self._read(key, entry_of(entry))

    def line_twin(self, key: str, path: Sequence[Cell], ends: Sequence[Cell]) -> DrawingBuilder | None:
        """The twin with the shapes on these ends. Old links do not mark an extension's, so any on its path will do."""
        lines = [line for line in self._at.get(("line", tuple(path)), ()) if line.builder in self._left]
        forked = TWIN_NAMES.get(key), frozenset(path)
        if not lines and key in ("renban", "nabner") and (branches := self._branches.pop(forked, None)):
            return self._take(branches)
        own = [line for line in lines if line.twin_of == (TWIN_NAMES | TINT_NAMES).get(key)]
        if not own and (key in TINT_NAMES or not lines):
            return None
        twin = max(own or lines, key=lambda line: line.is_twin)
        return self._take([twin, *(shape for end in dict.fromkeys(ends) for shape in self._twins("shape", end))])

    def text_twin(self, cell: Cell) -> DrawingBuilder | None:
        twins = self._twins("text", cell)
        return self._take(twins) if twins else None

    def cage_twin_colour(self, key: str, cells: Sequence[Cell]) -> str:
        """One cage is the twin of all of an indexer key's entries."""
        marked = set(map(tuple, self._clues.builder().pairs(cells)))
        twins = [
            twin
            for twin in self._twins("cage", TWIN_NAMES[key])
            if marked.issuperset(map(tuple, twin.builder.items["cages"][0]["cells"]))
        ]
        return str(self._take(twins).items["cages"][0].get("outlineC", "")) if twins else ""

    def add_the_rest(self) -> None:
        for builder in self._left:
            self._clues.add_cosmetic(builder)

    def _twins(self, kind: str, place: Hashable) -> list[_Cosmetic]:
        return [cosmetic for cosmetic in self._at.get((kind, place), ()) if cosmetic.is_twin]

    def _take(self, twins: list[_Cosmetic]) -> DrawingBuilder:
        builder = self._clues.builder()
        for twin in twins:
            self._left.pop(twin.builder, None)
            builder.extend(twin.builder)
        return builder

    def _file(self, kind: str, place: Hashable, entry: Entry) -> _Cosmetic:
        """With a new builder for the entry to be drawn on."""
        cosmetic = _Cosmetic(
            self._clues.builder(), any(map(entry.get, _TWIN_FLAGS)), label(entry.get("fromConstraint"))
        )
        self._left[cosmetic.builder] = None
        check_limit(len(self._left), MAX_DRAWINGS, "drawings")
        filed = self._at.setdefault((kind, place), [])
        if len(filed) < _MAX_TWINS:
            filed.append(cosmetic)
        return cosmetic

    def _read(self, key: str, entry: Entry) -> None:
        if key == "cage":
            self._cage(entry)
        elif key == "line":
            paths = [tuple(place_of(self._clues, name) for name in items(names)) for names in items(entry.get("lines"))]
            branches = [self._line(entry, path) for path in paths if path]
            if twin_of := label(entry.get("fromConstraint")):
                # A line whose order is moot may have a twin that runs through the same cells in another way.
                self._branches[twin_of, frozenset().union(*paths)] = branches
        elif places := [place_of(self._clues, name) for name in items(entry.get("cells"))]:
            rows, cols = zip(*places, strict=True)
            middle = sum(rows) / len(rows), sum(cols) / len(cols)
            shape = self._file("text" if key == "text" else "shape", middle, entry)
            _draw_shape(shape.builder, key, _point(middle), entry)

    def _line(self, entry: Entry, path: tuple[tuple[float, float], ...]) -> _Cosmetic:
        thickness = round(LINE_PIXELS * measure(entry.get("width"), 0.2), 2)
        line = self._file("line", path, entry)
        line.builder.line([_point(place) for place in path], colour(entry.get("outlineC"), BLACK), thickness)
        return line

    def _cage(self, entry: Entry) -> None:
        text = label(entry.get("value"))
        if match := _METADATA.fullmatch(text):
            self._clues.native["metadata"][match[1]] = match[2]
        elif entry.get("cells"):
            cells = cells_of(self._clues, entry["cells"])
            if text.upper() in ("FOW", "FOGLIGHT"):
                self._clues.light(cells, around=text.upper() == "FOW")
            else:
                colours = {name: colour(entry.get(name)) for name in ("outlineC", "fontC")}
                builder = self._file("cage", label(entry.get("fromConstraint")), entry).builder
                builder.cage(cells, value=text, unique=entry.get("unique") is True, **colours)


def _point(place: tuple[float, float]) -> Point:
    return place[0] - 0.5, place[1] - 0.5


def _draw_shape(builder: DrawingBuilder, key: str, point: Point, entry: Entry) -> None:
    text, ink, angle = label(entry.get("value")), colour(entry.get("fontC"), BLACK), measure(entry.get("angle"), 0)
    if key == "text":
        if text:
            builder.text(point, text, round(TEXT_PIXELS * measure(entry.get("size"), 0.5), 2), ink, angle=angle)
        return
    builder.overlay(
        point,
        measure(entry.get("width"), 0.5),
        measure(entry.get("height"), 0.5),
        rounded=key == "circle",
        angle=angle,
        backgroundColor=colour(entry.get("baseC"), WHITE),
        borderColor=colour(entry.get("outlineC"), BLACK),
        text=text,
        textColor=text and ink,
    )
