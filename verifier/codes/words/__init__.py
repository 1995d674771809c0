"""An instruction in words, read as a plan. Each pass turns phrases into single tokens; any token left over refuses."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from padcheck.schemas.errors import InstructionError
from padcheck.schemas.text import quoted
from padcheck.verifier.codes.languages import Language
from padcheck.verifier.codes.plan import MARK_FILTERS, Length, Part, Plan, Setting
from padcheck.verifier.codes.words import (
    asides,
    cells,
    figures,
    lines,
    manners,
    picking,
    remarks,
    repeats,
    separators,
    sides,
    tallies,
)
from padcheck.verifier.codes.words.ellipses import without_ellipses
from padcheck.verifier.codes.words.lexing import tokenize
from padcheck.verifier.codes.words.narrowing import narrowed
from padcheck.verifier.codes.words.scope import MODIFIERS, PLACES, lengths_of
from padcheck.verifier.codes.words.tokens import Cursor, Found, Rule, Token, Unclear, rewrite, values

_UNDERSTOOD = {
    *PLACES,
    *MODIFIERS,
    *("LENGTH", "SEPARATOR_AT", "UNPARTED", "SAMPLE", "ASIDE", "WHOLE", "FIRST", "THAT_IS", "SAME", "AXIS", "MANNER"),
    *("AND", "THEN", "COMMA", "STOP", "COLON", "DASH", "SLASH", "ARROW", "OPEN", "CLOSE"),
    *("IN", "INSIDE", "FROM", "ALL", "EACH", "BOTH", "DIGIT", "DIGITS"),
}


def read_words(text: str, setting: Setting) -> tuple[Plan, list[Length]]:
    attempts = []
    for language in _languages():
        for with_letters in (False, True):
            tokens = tokenize(text, language, setting, with_letters=with_letters)
            try:
                return _plan(tokens, text, setting)
            except Unclear as unclear:
                attempts.append((len(values(tokens, "UNKNOWN")), unclear))
    unknown, problem = min(attempts, key=lambda attempt: attempt[0])
    if unknown and (both := _in_two_languages(text, setting)):
        return both
    raise InstructionError(
        f"in the code's instruction, {quoted(text[problem.start : problem.end] or text)} {problem.why}; "
        'reword it, or give the exact notation, such as "r3 + c5 order=reverse" or "c3 sep=/ by=regions"'
    )


def _languages() -> Iterator[Language]:
    from padcheck.verifier.codes.languages import english

    yield english.LANGUAGE
    from padcheck.verifier.codes.languages import german

    yield german.LANGUAGE


def _in_two_languages(text: str, setting: Setting) -> tuple[Plan, list[Length]] | None:
    """The plan of an instruction that says the same twice, once in each language."""
    for cut in list(re.finditer(r"[.!;|(\n]|/ ", text))[:12]:
        halves = text[: cut.start()], text[cut.end() :].removesuffix(")" if cut[0] == "(" else "")
        for order in (halves, halves[::-1]):
            try:
                plans = [
                    _plan(tokenize(half, language, setting), half, setting)
                    for half, language in zip(order, _languages(), strict=True)
                ]
            except Unclear:
                continue
            if plans[0][0] == plans[1][0]:
                return plans[0][0], plans[0][1] + plans[1][1]
    return None


def _plan(tokens: list[Token], text: str, setting: Setting) -> tuple[Plan, list[Length]]:
    if unknown := [place for place, token in enumerate(tokens) if token.kind == "UNKNOWN"]:
        raise Unclear(tokens[unknown[0] : unknown[-1] + 1])
    _refuse_empty_steps(tokens, text)
    onlys = [token for token in tokens if token.kind == "ONLY"]
    tokens = without_ellipses(tokens)
    tokens = rewrite(tokens, setting, manners.signs, manners.twice, manners.shown_doubled, manners.by_value)
    tokens = rewrite(tokens, setting, figures.rim, tallies.tally)
    tokens = manners.named_by_value(tokens, setting)
    for rules in _PASSES:
        tokens = rewrite(tokens, setting, *rules)
    if values(tokens, "TALLY"):
        return _tally_plan(tokens, text, setting)
    _refuse_leftovers(tokens)
    tokens = narrowed(tokens, onlys, setting)
    # "The caged digits" name cells too.
    last = max(
        (place for place, token in enumerate(tokens) if token.kind in PLACES or _opens_step(tokens, place)), default=0
    )
    first = min((place for place, token in enumerate(tokens) if token.kind in PLACES), default=0)
    wishes, rest = [], []
    for place, token in enumerate(tokens):
        is_link = token.kind == "SEPARATOR_AT" and first < place < last
        if is_link and not token.value.is_bare:
            raise Unclear([token], "could be said of the first cells alone, or of all")
        if token.kind in ("SEPARATOR_AT", "UNPARTED", "SAMPLE") and not is_link:
            wishes.append(token)
            token = token._replace(kind="ASIDE")
        rest.append(token._replace(kind="ASIDE") if token.kind == "MANNER" else token)
    items, parts = repeats.read_parts(rest, setting)
    _refuse_strange_lines(tokens, parts)
    corners = {area for areas in values(tokens, "CORNERS") for area in areas} if len(items) > 1 else set()
    return manners.in_manner(separators.separated(parts, wishes, corners), tokens), lengths_of(items, text)


def _opens_step(tokens: Sequence[Token], place: int) -> bool:
    is_marked = tokens[place].kind == "FILTER" and tokens[place].value.name in MARK_FILTERS and tokens[place].value.on
    return is_marked and bool(values(tokens[:place][-1:], "THEN|AND"))


def _tally_plan(tokens: list[Token], text: str, setting: Setting) -> tuple[Plan, list[Length]]:
    wishes = [token for token in tokens if token.kind in ("SEPARATOR_AT", "UNPARTED", "SAMPLE")]
    rest = [token for token in tokens if token not in wishes and token[:2] != ("MANNER", {"write": "values"})]
    parts, write = tallies.tallied(rest, setting)
    plan = separators.separated(parts, wishes)
    if plan.by == 1:
        plan = Plan((parts[0], *(part._replace(lead=plan.separator) for part in parts[1:])))
    if plan.separator:
        raise Unclear(wishes, "does not say for certain where the separator goes")
    lengths = [Length(token.value, text[token.start : token.end], ((),)) for token in tokens if token.kind == "LENGTH"]
    return plan._replace(write=write), lengths


def _refuse_empty_steps(tokens: Sequence[Token], text: str) -> None:
    """In "row 1, then A, then row 2" the step is something to type, though its word means nothing elsewhere."""
    for first, second in pairwise([token for token in tokens if token.kind not in ("COMMA", "STOP", "AND")]):
        if first.kind == second.kind == "THEN" and re.match(r" *[^\s,][^,]*,", text[first.end : second.start]):
            raise Unclear([first, second], "names no cells")


def _refuse_leftovers(tokens: Sequence[Token]) -> None:
    for place, token in enumerate(tokens):
        if token.kind not in _UNDERSTOOD:
            end = place + 1
            while end < len(tokens) and tokens[end].kind not in ("COMMA", "STOP", "OPEN", "CLOSE", "THEN"):
                end += 1
            raise Unclear(tokens[place:end])


def _refuse_strange_lines(tokens: Sequence[Token], parts: Sequence[Part]) -> None:
    """A bare "row" or "column" must refer to those that are named, as in "each row from the left"."""
    kinds = {part.area.kind for part in parts}
    for place, token in enumerate(tokens):
        if token.kind != "AXIS":
            continue
        is_known = token.value in kinds or (token.value == "row" and not kinds & {"row", "column"})
        before, after = tokens[max(place - 1, 0) : place], tokens[place + 1 : place + 2]
        is_subject = values(after, "HEADING") or values(before, "EACH|BOTH") or values(tokens[:place][-2:], "HEADING")
        if not is_known or not is_subject:
            raise Unclear([token], "has no number")


def _drop_only(cursor: Cursor) -> Found:
    """Drops "only". It stands for the cells in "loop only", and settles "only shaded cells count"."""
    if cursor.sees("COUNT") and cursor.follows("DIGITS") and not values(cursor.tokens, "ONLY"):
        raise Unclear(cursor.tokens[cursor.place :][:1], "could mean these cells alone, or these as well")
    if not cursor.take("ONLY"):
        return None
    return ("DIGITS", "cell") if cursor.follows("THING") and cursor.at_break() else ("NOISE", None)


def _glue(cursor: Cursor) -> Found:
    """Small words that mean nothing once their neighbours are understood."""
    if cursor.sees("AMOUNT AREAS") and cursor.take("AMOUNT"):
        return "DIGITS", "number"
    if cursor.sees("NUMBER AMOUNT AREAS") and (found := cursor.take("NUMBER AMOUNT")):
        return "LENGTH", found[0].value
    if cursor.follows("AREAS") and cursor.sees("PARTED WITH AREAS") and cursor.take("PARTED WITH"):
        return "AND", None
    if cursor.follows("ALL|EACH|BOTH") and cursor.take("IN? THEM"):
        return "NOISE", None
    if [word.kind for word in cursor.done[-2:]] == ["THEN", "AREAS"] and cursor.take("TO|IN END"):
        return "NOISE", None  # as in "then add column 5 to the end"
    word = cursor.tokens[cursor.place]
    filters = values(cursor.tokens, "FILTER")
    is_specific = bool(cursor.done or filters)  # "Part of row 3" does not say which.
    is_glue = (
        (word.value == "lies" and ((cursor.sees("MEETS IN? AREAS") and is_specific) or cursor.follows("AREAS")))
        # German puts the verb last: "die Felder, die Rot in Zeile 2 kontrolliert".
        or (word[:2] == ("MEETS", None) and cursor.follows("AREAS") and any(kept.value for kept in filters))
        or (cursor.sees("WITH IN? AREAS|HEADING|LENGTH|DIGITS") and not cursor.follows("AREAS|DIGIT|DIGITS"))
        or cursor.sees("WITH LENGTH")
        or (cursor.sees("WITH ALL DIGITS") and not filters)
        or cursor.sees("EXAMPLE|THAT_IS COLON|COMMA? LENGTH|SAMPLE|HEADING|UNPARTED")
        or cursor.sees("BUT IN|WITH? HEADING|SEPARATOR_AT|UNPARTED")
        or (word.kind == "BUT" and cursor.follows("COMMA") and not cursor.sees("BUT AREAS"))
        or (cursor.sees("TO LENGTH") and cursor.follows("ASIDE|AREAS"))
        or cursor.sees("WHEN FILTER")
        # Scattered cells are "ordered from top to bottom", but a row that is ordered may be so by size.
        or (
            word.kind == "ORDERED"
            and bool(filters)
            and (cursor.sees("ORDERED IN? HEADING") or cursor.follows("HEADING"))
        )
        or (word.kind == "PARTICLE" and not values(cursor.tokens[cursor.place :], "AREAS|TAKE|FILTER|HEADING"))
        or (word.kind == "ALSO" and not filters)
    )
    return ("NOISE", None) if is_glue and cursor.take(word.kind) else None


_PASSES: tuple[tuple[Rule, ...], ...] = (
    (asides.quality, asides.again, asides.secret, sides.extreme, sides.upright, repeats.appended, picking.owner),
    (
        figures.from_first_to_last,
        figures.through_boxes,
        cells.one_of_the_diagonals,
        repeats.step_number,
        remarks.worked_example,
        remarks.digit_range,
    ),
    (remarks.small_talk, remarks.highlighted, remarks.ignored_shading),
    (separators.after_each, asides.including, asides.outside_clues, asides.no_separators),
    (_drop_only, manners.signed_layer, tallies.beside_grid, tallies.each_line, figures.each_box),
    (sides.side_to_side, sides.spot, separators.typed_sign),
    (figures.boxes, figures.only_cage, figures.named_corner),
    (figures.in_each_box,),
    (sides.corner_to_corner, cells.placed_box, cells.whole_board, asides.of_the_grid, picking.coloured),
    (lines.announced, lines.shared_number, lines.positioned, lines.numbered, lines.line_at_side),
    (remarks.shared_cell,),
    (lines.line_range, lines.glossed, lines.same_line, cells.cell, sides.one_side, asides.box_numbering),
    (figures.route, tallies.first_line),
    (sides.opposite, cells.around_cell, cells.diagonal, cells.from_corner, cells.cells, cells.corners),
    (cells.from_end, cells.crossing, picking.counted_circles, picking.some_places, separators.separator),
    (asides.length, picking.filtered, repeats.definition, repeats.second_name),
    (manners.skipped_blanks,),
    (lines.every_line, repeats.backwards_pair, repeats.opening, repeats.needless_ordinal, repeats.comes_first, _glue),
)
