"""A plan said back in plain words."""

from padcheck.schemas.messages.plain_words import layer_in_words
from padcheck.schemas.messages.text import listed, printable
from padcheck.schemas.puzzle.model import REGIONS, SCHRODINGER
from padcheck.verifier.codes.clues import name_of
from padcheck.verifier.codes.plan import CLUE_KINDS, Area, Filter, Part, Plan

_DIRECTIONS = {"row": ("left to right", "right to left"), "column": ("top to bottom", "bottom to top")}
_DIGIT_WORDS = {"@odd": "odd", "@even": "even", "@given": "given"}
_PLACES = {"@empty": "empty", "@rim": "on the rim of the board", "@inside": "enclosed by the loop"}
_OWN_ORDER = ("cell", "run", "route", "message")
WRITINGS = {
    "ascending": "a cell's two digits with the lower first",
    "descending": "a cell's two digits with the higher first",
    "lower": "of a cell's two digits only the lower",
    "higher": "of a cell's two digits only the higher",
    "sum": "a cell's two digits as their sum",
    "values": "each cell by its value",
    "count": "of each part only how many cells it has",
    **{kind: f"of each part only the {name_of(kind)} at its start" for kind in CLUE_KINDS},
}


def say_plan(plan: Plan) -> str:
    clauses = [(f'"{part.lead}", then ' if part.lead else "") + _say_part(part) for part in plan.parts]
    sentence = "; then ".join(clauses)
    if plan.separator:
        sentence += f'{";" if len(clauses) > 1 else ","} with "{plan.separator}" {_say_where(plan.by)}'
    if plan.signs:
        layer, on, off = plan.signs
        sentence += f'; with "{on}" for {_say_filter(Filter(layer))}' + (off and f' and "{off}" for the others')
    if plan.twice:
        sentence += f"; with {_say_filter(Filter(plan.twice))} written twice"
    return printable(f"{sentence}; {WRITINGS[plan.write]}" if plan.write else sentence)


def say_area(area: Area) -> str:
    match area.kind, area.cells:
        case "message", _:
            return "the word in the setter's message for a finished grid"
        case "cage", ():
            return "the only cage"
        case "route", cells:
            way = [f"from {cells[0] if cells else 'its bulb'}", *(f"towards {cell}" for cell in cells[1:]), area.turn]
            return f"along the {area.name.lstrip('@')} {' '.join(way).strip()}"
        case "cell", (cell,):
            return str(cell)
        case "region" | "cage", (cell,):
            return f"the {area.kind} that holds {cell}"
        case "run", (start, end) if start.row != end.row and start.col != end.col:
            return f"the diagonal from {start} to {end}"
        case _, (start, end):
            return f"the {'block' if area.kind == 'block' else 'cells'} from {start} to {end}"
    return f"{area.kind} {area.number}" if area.number else "the whole board"


def _say_part(part: Part) -> str:
    words = [say_area(part.area), _say_order(part)]
    if part.filters:
        words.append("only " + " and only ".join(map(_say_filter, part.filters)))
    if part.take:
        words.append(_say_take(part.take))
    return ", ".join(filter(None, words))


def _say_order(part: Part) -> str:
    if part.area.kind in _DIRECTIONS:
        return _DIRECTIONS[part.area.kind][part.reverse]
    order = "column by column" if part.by_columns else "" if part.area.kind in _OWN_ORDER else "in reading order"
    return ", ".join(filter(None, [order, "backwards" if part.reverse else ""]))


def _say_filter(kept: Filter) -> str:
    no = "" if kept.on else "not "
    if kept.name in _DIGIT_WORDS:
        return f"digits that are {no}{_DIGIT_WORDS[kept.name]}"
    if kept.name in _PLACES:
        return f"cells that are {no}{_PLACES[kept.name]}"
    if kept.name.startswith("@"):
        return f"cells {no}marked by any {kept.value + ' ' if kept.value else ''}{kept.name[1:]}"
    if kept.value:
        return f"cells whose {kept.name} is {no}{kept.value}"
    if kept.name == SCHRODINGER:
        return f"cells with {'two digits' if kept.on else 'one digit'}"
    if kept.name in ("shading", "shaded"):
        return "shaded cells" if kept.on else "unshaded cells"
    layer = layer_in_words(kept.name)
    return f"cells {no}{'among' if layer.endswith('s') else 'on'} the {layer}"


def _say_take(take: tuple[int, ...]) -> str:
    count = len(take)
    if take == tuple(range(1, count + 1)):
        return f"the first {count} of these" if count > 1 else "the first of these"
    if take == tuple(range(-count, 0)):
        return f"the last {count} of these" if count > 1 else "the last of these"
    places = [str(place) if place > 0 else "last" if place == -1 else f"{-place} from the end" for place in take]
    return f"of these the place{'s' if count > 1 else ''} {listed(places)}"


def _say_where(by: str | int) -> str:
    if isinstance(by, int):
        return "between digits" if by == 1 else f"between groups of {by} digits"
    return f"where the {'region' if by == REGIONS else by} changes"
