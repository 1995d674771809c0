"""Why a submitted code differs from the right one."""

from collections.abc import Callable, Iterator
from typing import get_args

from padcheck.schemas.errors import PadcheckError
from padcheck.schemas.messages.text import counted, quoted
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.results.code import Code
from padcheck.verifier.codes.gather import Gatherer
from padcheck.verifier.codes.notation import read_plan
from padcheck.verifier.codes.plan import TALLIES, Area, Part, Plan, Setting, Signs, Writing, misfit
from padcheck.verifier.codes.reading import WRITINGS, say_area


def kind_of_mismatch(grid: Grid, setting: Setting, code: Code, submitted: str) -> str | None:
    """None if they differ only in a letter case that means nothing."""
    plan = read_plan(code.notation)
    fold = str if plan and _goes_by_case(plan) else str.casefold
    if fold(submitted) == fold(code.text):
        return None
    if code.notation == "message":
        return "That is not the word in the message."
    if plan and plan.signs:
        return _signs_mismatch(plan.signs, code.text, submitted, fold)
    right, given = _digits(code.text), _digits(submitted)
    if given == right:
        if submitted == given:
            return "The digits are right, but the separators are missing."
        if code.text == right:
            return "The digits are right, but the code has no spaces or separators."
        if set(fold(submitted)) == set(fold(code.text)):
            return "The digits are right, but the separators are in the wrong places."
        signs = "".join(dict.fromkeys(char for char in code.text if not char.isdecimal()))
        return f"The digits are right, but the separator is {quoted(signs) if signs.strip() else 'a space'}."
    if given == right[::-1]:
        return "The digits are reversed."
    for slip, sentence in _misreadings(plan, setting) if plan else ():
        if given and _digits_of(slip, grid, setting) == given:
            return sentence
    if len(given) != len(right):
        return f"The submitted code has {counted(len(given), 'digit')}, and the right one {len(right)}."
    places = [place for place, pair in enumerate(zip(given, right, strict=True), 1) if pair[0] != pair[1]]
    if len(places) == 1:
        return f"Digit {places[0]} of the submitted code is wrong."
    if len(places) == 2 and sorted(given) == sorted(right):
        return f"Digits {places[0]} and {places[1]} are swapped."
    return f"{len(places)} of the {len(right)} digits differ, the first of them at place {places[0]}."


def _goes_by_case(plan: Plan) -> bool:
    signs = {plan.separator, *(part.lead for part in plan.parts), *(plan.signs[1:] if plan.signs else ())}
    return len(set(map(str.casefold, signs))) < len(signs)


def _signs_mismatch(signs: Signs, right: str, submitted: str, fold: Callable[[str], str]) -> str:
    if signs.off and fold(submitted) == fold(right.translate({ord(signs.on): signs.off, ord(signs.off): signs.on})):
        return f"{signs.on} and {signs.off} are the other way round."
    if len(submitted) != len(right):
        return f"The submitted code has {counted(len(submitted), 'character')}, and the right one {len(right)}."
    first = next(place for place, sign in enumerate(right, 1) if fold(sign) != fold(submitted[place - 1]))
    return f"The first difference is at place {first}."


def _misreadings(plan: Plan, setting: Setting) -> Iterator[tuple[Plan, str]]:
    if plan.write == "values":
        yield Plan(plan.parts), "It has the cells' digits, in place of their values."
    if plan.twice:
        yield Plan(plan.parts), f"It has the digits of the {plan.twice} once, and not twice."
    for way in (way for way in get_args(Writing)[1:] if plan.write and (way in TALLIES) == (plan.write in TALLIES)):
        yield Plan(plan.parts, write=way), f"It has {WRITINGS[way]}, in place of {WRITINGS[plan.write]}."
    for parts, sentence in _slips(plan.parts, setting):
        yield Plan(tuple(parts), write=plan.write, twice=plan.twice), sentence


def _slips(parts: tuple[Part, ...], setting: Setting) -> Iterator[tuple[list[Part], str]]:
    """The parts as a solver might have misread them, each with the sentence that says so."""
    yield list(parts[::-1]), "The parts are in the opposite order."
    yield [part._replace(reverse=not part.reverse) for part in parts], "Each part is reversed."
    yield [part._replace(area=_crossed(part.area)) for part in parts], _crossed_sentence(parts)
    yield [part._replace(by_columns=not part.by_columns) for part in parts], "Rows and columns are read the other way."
    yield [part._replace(filters=()) for part in parts], "It has all the digits, where only some are asked for."
    opposite = [part._replace(filters=tuple(kept._replace(on=not kept.on) for kept in part.filters)) for part in parts]
    yield opposite, "It has just the digits that are to be left out."
    lines = [Area("row", number) for number in range(1, setting.rows + 1)]
    lines += [Area("column", number) for number in range(1, setting.cols + 1)]
    for place, part in enumerate(parts[:4]):
        before, after, name = parts[:place], parts[place + 1 :], say_area(part.area)
        yield [*before, part._replace(reverse=not part.reverse), *after], f"The digits of {name} are reversed."
        yield [*before, *after], f"The digits of {name} are missing."
        for line in lines if part.area in lines else ():
            yield [*before, part._replace(area=line), *after], f"It has {say_area(line)} in place of {name}."


def _crossed(area: Area) -> Area:
    if area.kind in ("row", "column"):
        return Area("column" if area.kind == "row" else "row", area.number)
    return area._replace(cells=tuple(cell._replace(row=cell.col, col=cell.row) for cell in area.cells))


def _crossed_sentence(parts: tuple[Part, ...]) -> str:
    if len(parts) > 1:
        return "Rows and columns are mixed up."
    return f"It has {say_area(_crossed(parts[0].area))} in place of {say_area(parts[0].area)}."


def _digits_of(plan: Plan, grid: Grid, setting: Setting) -> str:
    if any(misfit(part.area, setting) for part in plan.parts):
        return ""
    gatherer = Gatherer(grid, setting, tuple)
    try:
        return _digits(gatherer.text(plan, [gatherer.cells(part) for part in plan.parts]))
    except PadcheckError:
        return ""


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))
