"""The meanings of areas that are named beside others: to explain them, to give their order, or to narrow them."""

from collections.abc import Sequence
from itertools import groupby

from padcheck.schemas.puzzle.geometry import Cell
from padcheck.verifier.codes.plan import Area, Setting, fixed_cells
from padcheck.verifier.codes.words.areas import all_of
from padcheck.verifier.codes.words.order import ALONG
from padcheck.verifier.codes.words.tokens import Fact, Meant, Said, Unclear, among, meaning, values


def _areas(said: Said, kind: str = "AREAS") -> list[Area]:
    return [area for areas in values(said, kind) for area in areas]


def _cells(areas: Sequence[Area], setting: Setting) -> list[Cell]:
    return sorted(cell for area in areas for cell in fixed_cells(area, setting) or area.cells)


def _in_slot_of(said: Said, areas: Sequence[Area]) -> Meant:
    """These areas, and then all else that was said of those that they take the place of."""
    named = among(said, "AREAS")
    lists = [Fact("AREAS", tuple(same), *named[0][2:]) for _, same in groupby(areas, lambda area: area.kind)]
    rest = [fact for fact in said[said.index(named[-1]) + 1 :] if fact.kind not in ("AGAIN", "FIRST")]
    if lists[1:] and not named[1:] and among(rest, "FILTER|TAKE|HEADING"):
        return None
    return [*[fact for listed in lists for fact in (Fact("AND"), listed)][1:], *rest]


@meaning
def restated(said: Said, setting: Setting) -> Meant:
    """The cells as they are named AGAIN, if those are the same."""
    again = _areas(said, "AGAIN")
    return _in_slot_of(said, again) if _cells(_areas(said), setting) == _cells(again, setting) else None


@meaning
def put_first(said: Said, setting: Setting) -> Meant:
    """The areas in the order that the area, or the kind of line, which comes FIRST gives them."""
    areas, (first,) = _areas(said), values(said, "FIRST")
    ahead = [area for area in areas if first in (area.kind, (area,))]
    if areas[0].kind in ("box", "block") and first == (Area("row", 1),):
        return _in_slot_of(said, areas)  # A box is read from its top row anyway.
    if ahead and (ahead == areas[: len(ahead)] or len(areas) == 2):
        return _in_slot_of(said, ahead + [area for area in areas if area not in ahead])
    if ahead == areas[-1:] and tuple(areas) == all_of(areas[0].kind, setting):
        return _in_slot_of(said, areas[::-1])
    line = fixed_cells(areas[0], setting)
    common = set(line) & set(_cells(first, setting)) if len(areas) == 1 and not isinstance(first, str) else None
    if areas[0].kind not in ALONG or common not in ({line[0]}, {line[-1]}):
        raise Unclear([], "gives no certain order")
    return [*(_in_slot_of(said, areas) or ()), Fact("HEADING", ALONG[areas[0].kind][common != {line[0]}])]


@meaning
def alike(said: Said, setting: Setting) -> Meant:
    """Nothing, if there is only one sign, or only one sort of area."""
    return () if len({*values(said, "SIGN"), *(areas[0].kind for areas in values(said, "AREAS"))}) == 1 else None


@meaning
def within(said: Said, setting: Setting) -> Meant:
    """Nothing, if the second areas lie within the first, or if each of several meets it."""
    first, second = values(said, "AREAS")
    whole, cells = set(_cells(first, setting)), [set(fixed_cells(area, setting)) for area in second]
    is_within = all(own and own <= whole for own in cells) or (second[1:] and all(own & whole for own in cells))
    return () if is_within else None


@meaning
def sweeping(said: Said, setting: Setting) -> Meant:
    """Nothing, if some areas are all the boxes or every other line, and so may pick from others."""
    sweeps = [all_of("box", setting), *(all_of(kind, setting)[odd::2] for kind in ("row", "column") for odd in (0, 1))]
    return () if any(areas[1:] and areas in sweeps for areas in values(said, "AREAS")) else None


@meaning
def other_half(said: Said, setting: Setting) -> Meant:
    """In "the shaded digits of row 2, then the unshaded ones" the row is meant twice."""
    kinds, names = [fact.kind for fact in among(said, "FILTER|THEN")], {kept.name for kept in values(said, "FILTER")}
    is_halved = kinds == ["FILTER", "THEN", "FILTER"] and len(names) == 1
    return [*said, Fact("AREAS", values(said, "AREAS")[0], said[-1].end, said[-1].end)] if is_halved else None


@meaning
def same_line(said: Said, setting: Setting) -> Meant:
    (areas,) = values(said, "AREAS")
    is_same = said[-1].value == areas[0].kind
    return [*said[:-1], said[-1]._replace(kind="AREAS", value=areas)] if is_same else None
