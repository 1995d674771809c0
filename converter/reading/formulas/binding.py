"""Gives a formula its marks. The names that it uses say which marks it can be about, and what it takes from each."""

import re
from collections.abc import Callable, Iterator
from textwrap import indent

from padcheck.converter.reading.binding.context import Binder, Binding, Context, digits_in, number_in
from padcheck.converter.reading.formulas.templates import names_in, renamed
from padcheck.converter.reading.statement import NotUnderstood, Statement, Token
from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import DIAGONAL, Cell
from padcheck.schemas.reading.ledger import Ledger
from padcheck.schemas.record import replace

_FITS: dict[str, Callable[[Mark], bool]] = {
    "quad": lambda mark: mark.shape.startswith("corner") and len(mark.cells) == 4,
    "in_mark": lambda mark: True,
    "pair": lambda mark: len(mark.cells) == 2,
    "inward": lambda mark: mark.shape == "outside" and mark.direction not in DIAGONAL,
    "slant": lambda mark: mark.shape == "outside" and mark.direction in DIAGONAL,
    "line": lambda mark: len(mark.paths) == 1 and not mark.closed,
    "from_bulb": lambda mark: len(mark.paths) == 1 and mark.shape == "thermometer",
    "in_reading_order": lambda mark: (
        len({cell.row for cell in mark.cells}) == 1 or len({cell.col for cell in mark.cells}) == 1
    ),
}
"""Names for the mark's cells, each of which suits only some marks."""
_BETWEEN_CELLS = ("outside", "corner", "dot", "edge")
_ON_CORNERS: dict[str, tuple[MarkShape, ...]] = {
    **dict.fromkeys(("CIRCLE", "DOT", "X"), ("corner",)),
    "SQUARE": ("corner_square",),
    "DIAMOND": ("corner_diamond",),
}
_ANYWHERE: dict[str, tuple[MarkShape, ...]] = {
    **dict.fromkeys(("CIRCLE", "DOT"), ("circle", "dot", "corner")),
    "SQUARE": ("square", "edge_square", "corner_square"),
    "DIAMOND": ("diamond", "edge_diamond", "corner_diamond"),
}
_OF_ALL_MARKS = {"clues", "all_clued"}
_OF_A_MARK = {"label", "labels", "listed", "ways", "nearby", "own_row", "own_column", "own_lanes", "bulb"}


def binder_for(
    text: str,
    units: str | None,
    statement: Statement,
    ledger: Ledger,
    says: Callable[..., bool],
    finished: Callable[[str], str],
) -> Binder:
    names, drawn = names_in(text), {mark.shape for mark in ledger.marks}
    shapes: dict[str, tuple[MarkShape, ...]] = {"PILL": ("circle",)}
    if "pointer" in drawn and "bulb" not in names:
        shapes["ARROW"] = ("pointer",)
    for noun, usual in _ANYWHERE.items():
        # A circle stands in a cell and a dot on an edge, but setters call either by both words.
        own = "dot" if noun == "DOT" else usual[0]
        shapes[noun] = usual if statement.has("centres") or own not in drawn else (own,)
    shapes |= _ON_CORNERS if "quad" in names else {}

    def build(binding: Binding, context: Context) -> Iterator[Constraint]:
        if not text:
            return
        if "in_mark" in names and not any(mark.cells[1:] for mark in binding.marks):
            raise NotUnderstood("it is unclear which cells are meant")
        if not binding.statement.subjects:
            if names & {*_FITS, *_OF_ALL_MARKS, *_OF_A_MARK} or ("clue" in names and not units):
                raise NotUnderstood("it is unclear which clues are meant")
            body = _for_each_cell(renamed(text, {"own": "c"}), "clue" if units else "cells")
            is_by_unit = units and "clue" in names_in(body)
            yield context.make("formula", text=finished(_within(f"for clue in {units}:", body) if is_by_unit else body))
        elif names & _OF_ALL_MARKS:
            yield context.make("formula", text=finished(_of_all(text, binding.marks)), clue=_cells_of(binding.marks))
        else:
            for own, cells in _of_each(text, binding, context, says):
                yield context.make("formula", text=finished(own), clue=cells)

    wanted = [fits for name, fits in _FITS.items() if name in names and name in ("quad", "inward", "slant")]
    return Binder(build, shapes, (lambda mark, _: all(fits(mark) for fits in wanted)) if wanted else None)


def _within(head: str, body: str) -> str:
    return f"{head}\n{indent(body, '    ')}"


def _for_each_cell(text: str, cells: str) -> str:
    claims, _, value = text.partition("def value(c)")
    return _within(f"for c in {cells}:", text) if "c" in names_in(claims) and not value else text


def _cells_of(marks: list[Mark]) -> list[Cell]:
    return sorted({cell for mark in marks for cell in mark.cells})


def _listed(cells: tuple[Cell, ...]) -> str:
    return f"[{', '.join(map(str, cells))}]"


def _of_all(text: str, marks: list[Mark]) -> str:
    """`clues` holds the cells of each mark, and `all_clued` those of all."""
    if "ends_in" in text and len(_cells_of(marks)) != 2:
        raise NotUnderstood("it has no two cells to be the ends")
    text = _for_each_cell(renamed(text, {"all_clued": "clue", "own": "c"}), "clue")
    groups = ", ".join(_listed(tuple(sorted(mark.cells))) for mark in marks)
    return f"clues = [{groups}]\n{text}" if "clues" in names_in(text) else text


def _of_each(
    text: str, binding: Binding, context: Context, says: Callable[..., bool]
) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    names = names_in(text)
    marks = _stacked(binding.marks) if "labels" in names else binding.marks
    for mark, ways in _with_ways(marks, says) if "ways" in names else ((mark, []) for mark in marks):
        if unfit := [name for name, fits in _FITS.items() if name in names and not fits(mark)]:
            raise NotUnderstood(
                f"it does not fit {mark.named()}" if unfit != ["line"] else f"{mark.named()} has no two ends"
            )
        is_between = mark.shape.startswith(_BETWEEN_CELLS)
        is_numbered = is_between or (not binding.statement.has("its_digit") and bool(mark.text or mark.cells[1:]))
        filled = dict.fromkeys(_FITS, "clue") | {"ways": str(ways), "on_an_edge": str(mark.shape == "dot")}
        filled |= {"nearby": "clue" if is_between else 'neighbours(c, "king")', "own": "label" if is_numbered else "c"}
        filled |= {"bulb": _listed(mark.bulb), "own_row": "rows[c.row - 1]", "own_column": "columns[c.col - 1]"}
        if mark.shape == "outside":
            filled |= dict.fromkeys(("own_row", "own_column"), "clue")
        filled["own_lanes"] = "clue" if mark.shape == "outside" else "cross(c)"
        own = renamed(text, filled)
        if "bulb" in names and not mark.bulb:
            raise NotUnderstood(f"{mark.named()} has no circle")
        if "nearby" in names and not is_between and binding.statement.has("four"):
            raise NotUnderstood(f"it is unclear which four cells are around {mark.named()}")
        is_of_one = names & {"nearby", "in_sight"} or binding.statement.has("one_digit")
        if "c" in names_in(own) and (is_between or (mark.cells[1:] and is_of_one)):
            raise NotUnderstood(f"{mark.named()} is in no one cell")
        if names_in(own) & {"label", "labels", "listed"}:
            if not mark.text.strip() and mark.shape == "cage":
                continue
            own = renamed(own, _labels(mark, names_in(own), context, says))
            binding.statement = binding.statement._replace(predicate="labelled_formula")
        if names_in(own).isdisjoint(("clue", "c")) and not mark.bulb:
            raise NotUnderstood(f"it says nothing of the digits of {mark.named()}")
        if "bulb" in names or "from_bulb" in names:
            binding.statement = binding.statement._replace(facts=(*binding.statement.facts, Token("has_bulb")))
        cells = tuple(sorted(mark.cells)) if "in_reading_order" in names or "quad" in names else mark.cells
        if not cells:
            raise NotUnderstood(f"it does not fit {mark.named()}")
        # Each arrow from one circle is a clue of its own.
        yield from (
            (_for_each_cell(own, "clue"), path) for path in (mark.paths if names & {"bulb", "from_bulb"} else [cells])
        )


def _stacked(marks: list[Mark]) -> list[Mark]:
    """The numbers beside one row or column as one clue, in reading order."""
    lanes: dict[tuple[Cell, ...], list[Mark]] = {}
    for mark in sorted(marks, key=lambda mark: mark.bounds[0] + mark.bounds[1]):
        lanes.setdefault(tuple(sorted(mark.cells)), []).append(mark)
    if any(len({mark.direction for mark in lane}) > 1 for lane in lanes.values()):
        raise NotUnderstood("a row or column has clues at both ends")
    return [replace(lane[0], cells=cells, text=" ".join(mark.text for mark in lane)) for cells, lane in lanes.items()]


def _sums_for(word: str, mark: Mark, says: Callable[..., bool]) -> str:
    """Those that a clue allows. A question mark stands for a digit or for any number, as the text says."""
    if word == "*" and says("any_runs"):
        return "None"
    if not re.fullmatch(r"[0-9?]{1,2}", word):
        raise NotUnderstood(f"{mark.named()} holds more than numbers")
    if word == "?" and says("any_number"):
        return "range(1, 1000)"
    if "?" in word and not says("any_digit"):
        raise NotUnderstood(f"it is not said what the question mark of {mark.named()} stands for")
    sums = [number for number in range(1, 100) if re.fullmatch(word.replace("?", "."), str(number))]
    return f"range({sums[0]}, {sums[-1] + 1})" if len(sums) > 8 and sums[1] == sums[0] + 1 else str(sums)


def _labels(mark: Mark, names: set[str], context: Context, says: Callable[..., bool]) -> dict[str, str]:
    if "labels" in names:
        return {"labels": f"[{', '.join(_sums_for(word, mark, says) for word in mark.text.replace(',', ' ').split())}]"}
    return {"listed": str(digits_in(mark, context))} if "listed" in names else {"label": str(number_in(mark))}


def _with_ways(marks: list[Mark], says: Callable[..., bool]) -> Iterator[tuple[Mark, list[tuple[int, int]]]]:
    """Each arrow with its direction, or each cell's first arrow with those of all, where they count together."""
    by_cell: dict[tuple[Cell, ...], list[Mark]] = {}
    for mark in marks:
        if mark.shape != "pointer" or not mark.direction:
            raise NotUnderstood(f"{mark.named()} points in no one direction")
        by_cell.setdefault(mark.cells, []).append(mark)
    for arrows in by_cell.values():
        ways = sorted({arrow.direction for arrow in arrows if arrow.direction})
        if ways[1:] and says("combined") == says("separately"):
            raise NotUnderstood("it is unclear whether the arrows of one cell count together")
        yield from [(arrows[0], ways)] if says("combined") else ((arrows[0], [way]) for way in ways)
