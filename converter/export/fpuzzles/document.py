"""The JSON of an f-puzzles link: keys for the constraints that have one, and cosmetics for the rest of the picture."""

from collections.abc import Iterator
from typing import NamedTuple

from padcheck.converter.export.fpuzzles.clues import Entry, Keys
from padcheck.converter.export.fpuzzles.cosmetics import cosmetics_of, is_fill, name_of, undrawable
from padcheck.converter.export.fpuzzles.replaced_drawings import KeyedPlaces, without_scraps
from padcheck.converter.export.losses import not_implied
from padcheck.converter.formats.character_references import as_stored, with_labels
from padcheck.converter.formats.fpuzzles.read import read_fpuzzles
from padcheck.converter.picture.clue_marks import ClueMarks
from padcheck.converter.picture.drawing_builder import DrawingBuilder
from padcheck.schemas.picture.marks import Mark, Picture
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.record import replace

Family = tuple[str, bool]
"""A kind of constraint, and whether the picture shows these ones as clues of that kind."""

_DOTS = ("difference", "ratio", "pair_sum")
_ALWAYS_GREY = ("odd", "even", "minimum", "maximum", "clone", "extra_region")


class Plan(NamedTuple):
    """The ways to depart from the usual, in which each key takes the place of its clue's drawing.

    `tidy` leaves out the scraps of drawings that keys replaced. Families that are `redrawn` have their keys and their
    own drawings too. Those `withheld` have no keys, and rest on their drawings and the rules text.
    """

    tidy: bool = False
    redrawn: frozenset[Family] = frozenset()
    withheld: frozenset[Family] = frozenset()


class Composition(NamedTuple):
    """`undrawn` has a line for each part of the picture that the format cannot hold."""

    document: Entry
    keyless: list[Constraint]
    withheld: list[Constraint]
    undrawn: list[str]


class Composer:
    """Writes one puzzle by any plan. `own_text` is its rules text without padcheck's words."""

    def __init__(self, puzzle: Puzzle, picture: Picture, own_text: str, *, is_keyed_whole: bool) -> None:
        self.puzzle = puzzle
        self._picture = picture
        self._own_text = own_text
        self._keys_may_suffice = is_keyed_whole and puzzle.understood and not puzzle.by_convention
        self._clue_marks = ClueMarks(picture, puzzle.board, puzzle.readings)
        self._families = {each: (each.kind, self._clue_marks.shows(each)) for each in puzzle.constraints}
        self._all_keys = Keys(puzzle, self._clue_marks)
        self._keyless = self._unstated(self._all_keys)

    def variations(self, plan: Plan) -> Iterator[Plan]:
        """The plans that are one step on from this one, those that lose nothing first."""
        keyless = set(self._keyless)
        drawn = (family for each, family in self._families.items() if each.cells and each not in keyless)
        families = sorted({family for family in drawn if family[0] != "region"}, key=lambda family: family[::-1])
        yield plan._replace(tidy=True)
        yield from (plan._replace(redrawn=plan.redrawn | {family}) for family in families if family[1])
        # The negative keys go by the dots that have keys, so those stay.
        families = [(kind, is_shown) for kind, is_shown in families if not (is_shown and kind in _DOTS)]
        yield from (plan._replace(withheld=plan.withheld | {family}) for family in families)
        # A rule may be made of two kinds, whose keys each draw something else.
        yield plan._replace(withheld=plan.withheld | {family for family in families if not family[1]})

    def compose(self, plan: Plan) -> Composition:
        puzzle = self.puzzle
        wanted = tuple(each for each in puzzle.constraints if self._families[each] not in plan.withheld)
        keys = Keys(replace(puzzle, constraints=wanted), self._clue_marks) if plan.withheld else self._all_keys
        unkeyed = self._unstated(keys) if plan.withheld else self._keyless
        document = {"size": keys.size, **_texts(puzzle), "grid": [list(map(dict, row)) for row in keys.grid]}
        document |= {key: list(value) if type(value) is list else value for key, value in keys.document.items()}
        _add_digits(document, puzzle)
        rest = self._unreplaced(plan, keys, set(unkeyed))
        _add_picture(document, with_labels(rest, as_stored), self._picture, puzzle)
        _add_fog(document, self._picture)
        # Keys name their rules, so our own words are needed only where the keys fall short.
        if text := self._own_text if self._keys_may_suffice and not unkeyed else puzzle.rules_text:
            document["ruleset"] = as_stored(text)
        keyless = set(self._keyless)
        withheld = [each for each in unkeyed if each not in keyless]
        return Composition(document, self._keyless, withheld, list(_undrawn(rest, self._picture)))

    def _unstated(self, keys: Keys) -> list[Constraint]:
        document = {"size": keys.size, **_texts(self.puzzle), "grid": keys.grid, **keys.document}
        stated = (constraint for clue in read_fpuzzles(document).named for constraint in clue.constraints)
        return not_implied(self.puzzle.constraints, stated)

    def _unreplaced(self, plan: Plan, keys: Keys, unkeyed: set[Constraint]) -> dict[str, list[Entry]]:
        """The drawings that no key takes the place of."""
        puzzle, picture = self.puzzle, self._picture
        keyed = [each for each in puzzle.constraints if each not in unkeyed]
        replaced = [each for each in keyed if self._families[each] not in plan.redrawn]
        others = [each.cells for each in unkeyed] + [item.cells for item in puzzle.unrecognized]
        kept = self._foreign_marks(keyed, unkeyed) + ([] if plan.tidy else self._tinted_marks(keyed))
        margin = {cell: self._clue_marks.mark_of(each) for each, cell in keys.standpoints.items()}
        places = KeyedPlaces(replaced, margin, others, kept)
        overlays = picture.drawing.get("overlays", []) + _values_as_text(picture, puzzle)
        rest = places.rest_of(picture.drawing | {"overlays": overlays}, picture.top, picture.left)
        if plan.tidy:
            return without_scraps(replace(picture, drawing=rest), puzzle.board, self._clue_marks.marks, replaced)
        return rest

    def _foreign_marks(self, keyed: list[Constraint], unkeyed: set[Constraint]) -> list[Mark]:
        """The marks of rules without a key, and those that are not understood."""
        puzzle, unkeyed_labels = self.puzzle, set(map(str, unkeyed))
        readings = (reading for reading in puzzle.readings if not unkeyed_labels.isdisjoint(reading.constraints))
        labels = {item.text for item in puzzle.unrecognized}.union(*(reading.marks for reading in readings))
        own = set(map(self._clue_marks.mark_of, keyed)) if labels else set()
        return [mark for mark in self._clue_marks.marks if mark not in own and str(mark) in labels] if labels else []

    def _tinted_marks(self, keyed: list[Constraint]) -> list[Mark]:
        """Where the key draws in grey and has no twin, a colour that the rules text may name stays as a cosmetic."""
        marks = (self._clue_marks.mark_of(each) for each in keyed if each.kind in _ALWAYS_GREY)
        looks = {(mark.shape, mark.shade) for mark in marks if mark and mark.colour != "grey"}
        return [mark for mark in self._clue_marks.marks if (mark.shape, mark.shade) in looks]


def _texts(puzzle: Puzzle) -> Entry:
    metadata: Entry = {"msgcorrect": as_stored(puzzle.completion_message)} if puzzle.completion_message else {}
    if not (puzzle.constraints_of("rows") and puzzle.constraints_of("columns")):
        metadata["norowcol"] = True
    texts = {"title": as_stored(puzzle.title), "author": as_stored(puzzle.author), "metadata": metadata}
    return {key: value for key, value in texts.items() if value}


def _add_digits(document: Entry, puzzle: Puzzle) -> None:
    size, empty = document["size"], set(puzzle.empty_cells)
    solution: list[int | str] = ["?"] * (size * size)
    for cell in puzzle.board.cells:
        row, col = cell.row - 1, cell.col - 1
        if (given := puzzle.givens[row][col]) is not None:
            document["grid"][row][col] |= {"value": given, "given": True}
        if puzzle.solution:
            digit = puzzle.solution[row][col]
            solution[row * size + col] = digit if digit is not None else "." if cell in empty else "?"
    if puzzle.solution:
        document["solution"] = solution


def _contents(picture: Picture) -> Iterator[tuple[Cell, Entry]]:
    for row, contents in enumerate(picture.drawing["cells"], 1 - picture.top):
        yield from ((Cell(row, col), content) for col, content in enumerate(contents, 1 - picture.left) if content)


def _values_as_text(picture: Picture, puzzle: Puzzle) -> list[Entry]:
    """What stands in a cell of the canvas and is no given."""
    labels = DrawingBuilder(picture.top, picture.left)
    for cell, content in _contents(picture):
        if content.get("value") and (cell not in puzzle.board or puzzle.givens[cell.row - 1][cell.col - 1] is None):
            labels.text((cell.row - 0.5, cell.col - 0.5), content["value"], 32)
    return labels.items.get("overlays", [])


def _add_picture(document: Entry, rest: dict[str, list[Entry]], picture: Picture, puzzle: Puzzle) -> None:
    grid, notes = document["grid"], {"centerPencilMarks": "centremarks", "cornerPencilMarks": "pencilMarks"}
    for cell, content in _contents(picture):
        if cell in puzzle.board:
            grid[cell.row - 1][cell.col - 1] |= {key: content[name] for key, name in notes.items() if name in content}
    underlays = [shape for shape in rest["underlays"] if not _colour_cell(grid, shape, picture, puzzle)]
    for key, entry in cosmetics_of(rest | {"underlays": underlays}, picture.top, picture.left):
        document.setdefault(key, []).append(entry)


def _colour_cell(grid: list[list[Entry]], shape: Entry, picture: Picture, puzzle: Puzzle) -> bool:
    """Make the shape its cell's colour, if it can be that."""
    row, col = int(shape["center"][0] // 1) - picture.top, int(shape["center"][1] // 1) - picture.left
    if not is_fill(shape) or Cell(row + 1, col + 1) not in puzzle.board or "c" in grid[row][col]:
        return False
    grid[row][col]["c"] = shape["backgroundColor"]
    return True


def _add_fog(document: Entry, picture: Picture) -> None:
    lights = picture.drawing.get("foglight")
    cells = [(row + 1 - picture.top, col + 1 - picture.left) for row, col in lights or ()]
    if names := [name_of(*cell) for cell in cells if min(cell) >= 0]:
        document["foglight"] = names
    elif lights is not None:
        document.setdefault("negative", []).append("foglight")
    if picture.drawing.get("triggereffect") and not (picture.top or picture.left):
        document["triggereffect"] = picture.drawing["triggereffect"]


def _undrawn(rest: dict[str, list[Entry]], picture: Picture) -> Iterator[str]:
    yield from undrawable(rest, picture.top, picture.left)
    if picture.drawing.get("triggereffect") and (picture.top or picture.left):
        yield "the fog's triggers, which count cells of a larger picture"
    if picture.drawing["metadata"].get("bgimage"):
        yield "the background picture"
