"""Phrases that keep only some of the cells: filters, and places such as "the first three digits"."""

from typing import NamedTuple

from padcheck.verifier.codes.plan import MARK_FILTERS, Filter
from padcheck.verifier.codes.words.lines import read_positions
from padcheck.verifier.codes.words.tokens import Cursor, Found, Token, Unclear, values

_NEGATIONS = "NOT|NO|OFF|OUTSIDE|MISSES|WITHOUT|IGNORING|SKIPPED"
_NOUN = "DIGIT|DIGITS"
_LONG_MARKS = ("@cage", "@line", "@thermometer")


def owner(cursor: Cursor) -> Found:
    """Reads "the Red player" and "coloured red", where red is a layer's mark."""
    found = cursor.take("LAYER PLAYER|LAYER") or cursor.take("PLAYER LAYER")
    if "agent" in values(found or [], "PLAYER") and not values(cursor.tokens, "MEETS"):
        return None  # "The red agent's cells" may be those that it stands in.
    marks = [kept for kept in values(found or [], "LAYER") if kept != Filter("shading")]
    is_shaded = Filter("shading") in values(found or [], "LAYER") and "shading" in cursor.setting.layers
    return ("LAYER", marks[0]) if len(marks) == 1 and marks[0] in cursor.setting.marks and not is_shaded else None


def coloured(cursor: Cursor) -> Found:
    """Reads "green line", "grey cells"."""
    if (found := cursor.take("COLOUR|LAYER THING")) and found[1].value.name in MARK_FILTERS:
        shades = {Filter("shading"): "black", Filter("shading", on=False): "white"}
        colour = found[0].value if found[0].kind == "COLOUR" else shades.get(found[0].value) or found[0].value.value
        return ("THING", found[1].value._replace(value=colour.lower())) if colour else None
    if not found and (found := cursor.take("COLOUR")):
        if found[0].value == "grey" and "shading" in cursor.setting.layers:
            raise Unclear(found, "could mean the shading or the puzzle's own grey cells")
        return "LAYER", Filter("@fill", found[0].value)
    return None


def counted_circles(cursor: Cursor) -> Found:
    """Reads the number of "in the four circles" as the code's length."""
    found = cursor.take("IN|INSIDE NUMBER THING")
    if not found or found[2].value.name != "@circle":
        return None
    cursor.done += [found[1]._replace(kind="LENGTH"), found[0]]
    return "THING", found[2].value


def some_places(cursor: Cursor) -> Found:
    """A TAKE token, whose value is a count and positions, as `read_positions` gives them."""
    if found := cursor.take(f"{_NOUN}|PLACE NUMBER TO|DASH NUMBER"):
        first, last = values(found, "NUMBER")
        # "The digits 1 to 4 in row 2" may be meant by value.
        if found[0].value not in (None, "cell") and values(cursor.tokens[cursor.place :][:1], "IN") != ["of"]:
            return None
        return ("TAKE", (0, list(range(first, last + 1)))) if 0 < first < last else None
    if found := cursor.take("PLACE NUMBER"):
        while more := cursor.take("COMMA|AND+ NUMBER"):
            found += more
        return "TAKE", (0, values(found, "NUMBER"))
    count, positions = read_positions(cursor)
    if cursor.follows("EACH|FROM") and not count:
        return None  # "Every second digit" is no single place, nor is "from the second digit".
    if not positions or (cursor.follows("AREAS") and positions == [1] and not count):
        return None
    is_one_area = sum(map(len, values(cursor.tokens, "AREAS"))) == 1
    if is_one_area and len(positions) == 1 and not count and cursor.sees("DIGITS"):
        return None  # "The first digits of row 3" does not say how many.
    # In "the first three shaded digits" the filter is left for its own rule, and so stands right after this token.
    if cursor.sees(f"NOT? LAYER|THING|PARITY {_NOUN}") or cursor.take(f"{_NOUN}|PLACE"):
        return "TAKE", (count, positions)
    return ("TAKE", (count, positions)) if count and cursor.sees("IN|FROM") else None


class _Phrase(NamedTuple):
    """The words of a filter: "skipping cells | that are not on | the loop", "the squares that | | Blue | controls"."""

    before: list[Token]
    link: list[Token]
    subject: Token
    after: list[Token]

    @property
    def words(self) -> list[Token]:
        return [*self.before, *self.link, self.subject, *self.after]


def filtered(cursor: Cursor) -> Found:
    """Reads "the unshaded digits", "skipping cells that the loop does not visit", "the squares that Blue controls"."""
    phrase = _filter_phrase(cursor)
    if not phrase:
        return None
    words = phrase.words
    if _is_doubtful(phrase, cursor):
        raise Unclear(words, "does not say for certain which cells are kept")
    if phrase.subject.kind == "THING":
        _check_thing(phrase)
    kept = phrase.subject.value
    if kept == Filter("loop") and (None in values(words, "INSIDE") or "encloses" in values(words, "MEETS")):
        kept = Filter("@inside")
        place = cursor.place
        remark = cursor.take("OPEN BUT? NOT|WITHOUT IN? THING? DIGITS? CLOSE") or cursor.take(
            "COMMA? BUT? NOT|WITHOUT IN? THING"
        )
        if values(remark or [], "THING") not in ([], [Filter("loop")]):
            cursor.place = place
    if phrase.subject.kind == "PARITY":
        nouns = values(words, _NOUN)
        if not nouns or nouns[-1] == "cell" or values(words, "MEETS|MISSES|IN"):
            return None
        kept = Filter("@odd" if kept else "@even")
    return "FILTER", kept._replace(on=kept.on == (len(values(words, _NEGATIONS)) % 2 == 0))


def _filter_phrase(cursor: Cursor) -> _Phrase | None:
    if cursor.sees("AND WITHOUT|IGNORING|LEAVE") and values(cursor.done, "AREAS"):
        cursor.take("AND")
    if cursor.sees("WHEN LAYER DIGITS SKIPPED"):
        cursor.take("WHEN")
    leave = cursor.take("LEAVE")
    before = cursor.take(f"WITH? WITHOUT|IGNORING|NO|NOT? COUNT? ALL|EACH? {_NOUN}?") or []
    if values(before, _NOUN):
        before += cursor.take(f"IN|FROM|INSIDE? EACH? {_NOUN}?") or []
        # German sets a comma before a relative clause.
        if cursor.sees("COMMA IN|WITH|NOT|LAYER IN|FROM? MEETS|THING"):
            cursor.take("COMMA")
    link = cursor.take("NOT|NO|WITHOUT|OFF|OUTSIDE|MISSES|MEETS|IN|INSIDE|WITH|HOLDING|TO|EACH*") or []
    if cursor.sees("FROM THING|LAYER NOT? MEETS"):
        link += cursor.take("FROM") or []  # The "von" of "nicht vom Rundweg besucht" means "by".
    if not (subject := cursor.take("LAYER|THING|PARITY")):
        return None
    after = cursor.take(f"{_NOUN}?") or []
    after += cursor.take("NOT? MEETS|MISSES+") or cursor.take("WITH NOT MEETS") or []
    if values([*before, *link], "WITH") and cursor.sees("CHANGE") and cursor.tokens[cursor.place].value == "passes":
        after += [
            word._replace(kind="MEETS", value="moves") for word in cursor.take("CHANGE") or []
        ]  # through which the loop passes
    if subject[0].value in cursor.setting.marks and not after:
        after += cursor.take("HOLDING") or []  # the cells that Red holds
    after += cursor.take("COMMA? SKIPPED") or cursor.take("NOT? COUNT") or []
    if leave:
        # "Leave ... out", "lass ... aus".
        if not (cursor.take("OUT") or (cursor.take("IN") and cursor.at_break())):
            return None
        after.append(leave[0]._replace(kind="SKIPPED"))
    return _Phrase(before, link, subject[0], after)


def _is_doubtful(phrase: _Phrase, cursor: Cursor) -> bool:
    before, link, subject, after = phrase
    opens_with_in = not before and bool(values(link[:1], "IN"))
    kept = subject.value if subject.kind != "PARITY" else Filter("")
    verbs = values(phrase.words, "MEETS")
    doubts = (
        kept.name in _LONG_MARKS and values([*before, *link][-1:], "EACH") == [None],  # the first digit of each cage
        kept in cursor.setting.marks and "moves" in verbs,  # the cells that Red visits, and need not control
        "under" in values(after, "MEETS"),  # the shaded cells under row 3
        phrase.words == [subject] and cursor.sees("AND NOT? LAYER DIGITS"),  # the circled and caged digits
        values([*before, *link][:1], "HOLDING"),
        values(link, "TO") and not values(phrase.words, "MEETS"),
        values(before, "COUNT") and not values(before, "NOT"),  # count the shaded cells
        values(before, "WITH") and not values(phrase.words, f"{_NEGATIONS}|MEETS"),  # row 3 with the shaded cells
        values(before, _NEGATIONS) and values(after, "SKIPPED"),  # no shaded cells are skipped
        values(before, "NOT|NO") and values(link[:1], "WITHOUT"),  # do not skip the shaded cells
        cursor.follows("FROM") and values(after, "DIGIT"),  # from the shaded cell
        opens_with_in and cursor.follows("AND"),  # in row 2 and in a cage
        opens_with_in and cursor.follows("AREAS") and link[0].value == "of",  # the first column of the shaded cells
    )
    return any(doubts)


def _check_thing(phrase: _Phrase) -> None:
    """A noun such as "the loop" picks cells only where cells are spoken of, and are said to be on it or off it."""
    before, link, thing, after = phrase
    words = phrase.words
    name = thing.value.name
    if name == "loop" and (
        None in values([*before, *link], "OUTSIDE") or (values(link, "INSIDE") and values(link, _NEGATIONS))
    ):
        raise Unclear(words, "could mean all cells off the loop, or those that it does not enclose")
    if name == "@cage" and (values(after, _NOUN) == ["number"] or "value" in values(words, _NOUN)):
        raise Unclear(words, "could mean the cages' sums, which are not read")
    is_placed = values(link, "IN|INSIDE|OFF|OUTSIDE|MEETS|MISSES") or values(after, "MEETS|MISSES")
    is_dropped = values(before, "WITHOUT") and name != "shading" and not name.startswith("@")
    if not (values(words, _NOUN) or is_placed or is_dropped):
        raise Unclear(words)
