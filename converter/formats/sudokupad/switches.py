"""The few rules that a native puzzle states by name: in `global`, in its metadata, or as a compact classic's flags."""

from typing import Any

from padcheck.converter.formats.draft import Draft, NamedClue
from padcheck.converter.formats.sudokupad.canvas import Area
from padcheck.converter.formats.sudokupad.groups import diagonals, named_clue
from padcheck.schemas.messages.text import quoted
from padcheck.schemas.puzzle.geometry import Cell, board_of
from padcheck.schemas.puzzle.model import Unrecognized
from padcheck.schemas.rules.catalogue import CATALOGUE

_PLAIN = {"antiknight": "anti_knight", "antiking": "anti_king", "disjoint": "disjoint_groups"}
_NEGATIVE = ("nonconsecutive", "antiratio", "antixv")
_WINDOW_SPANS = ((2, 3, 4), (6, 7, 8))


def read_switches(draft: Draft, drawing: dict[str, Any], area: Area) -> None:
    metadata = drawing.get("metadata", {})
    names = drawing.get("global", []) + [name for name in ("antiknight", "antiking") if metadata.get(name)]
    for name in dict.fromkeys(names):
        if name in _PLAIN:
            draft.named.append(named_clue(name, _PLAIN[name]))
        elif name in _NEGATIVE:
            draft.named.append(_negative(name, drawing, area))
        else:
            draft.unrecognized.append(Unrecognized("key", f"global {quoted(name)}", "not read as any known rule"))
    if (area.rows, area.cols) == (9, 9):
        draft.named += _compact_flags(drawing)


def _negative(name: str, drawing: dict[str, Any], area: Area) -> NamedClue:
    """These names come from f-puzzles, where a pair with a dot, or with an X or a V, is exempt."""
    dots, letters = [], []
    for shape in drawing.get("overlays", []):
        if pair := _pair_at(shape["center"], area):
            if shape.get("text", "").upper() in ("X", "V", "XV"):
                letters.append(pair)
            elif shape.get("rounded"):
                dots.append(pair)
    if name == "antixv":
        return NamedClue(name, tuple(CATALOGUE["negative_sum"].make(sum=total, marked=letters) for total in (5, 10)))
    if name == "antiratio":
        return NamedClue(name, (CATALOGUE["negative_ratio"].make(marked=dots),))
    return NamedClue(name, (CATALOGUE["negative_difference"].make(marked=dots),)) if dots else named_clue(name, name)


def _pair_at(point: list[float], area: Area) -> list[Cell]:
    """The two cells of the board whose common edge has its middle at the point, if there are such."""
    row, col = point
    places = {(int((row + down) // 1), int((col + right) // 1)) for down in (-0.2, 0.2) for right in (-0.2, 0.2)}
    return [area.cell(place) for place in places] if len(places) == 2 and all(map(area.holds, places)) else []


def _compact_flags(drawing: dict[str, Any]) -> list[NamedClue]:
    clues = [
        named_clue(key, "diagonal", diagonals(board_of(9, 9))[index])
        for index, key in enumerate(("diagonal-", "diagonal+"))
        if drawing.get(key) is True
    ]
    if drawing.get("windoku") is True:
        for rows in _WINDOW_SPANS:
            for cols in _WINDOW_SPANS:
                clues.append(named_clue("windoku", "extra_region", frozenset(Cell(r, c) for r in rows for c in cols)))
    return clues
