"""Dots that stand for what is left out: "r1c1, ..., r1c5", "rows 1, 3, ..., 9"."""

from itertools import pairwise

from padcheck.schemas.geometry import Cell
from padcheck.verifier.codes.words.tokens import Token, Unclear, values

_TERMS = ("NUMBER", "ORDINAL", "CELL")
_NOUNS = ("AXIS", "BOX")
_UNCERTAIN = "does not say for certain what the dots stand for"


def without_ellipses(tokens: list[Token]) -> list[Token]:
    """Each ellipsis becomes "to", the terms that it stands for, or a pause."""
    done: list[Token] = []
    place = 0
    while place < len(tokens):
        dots = tokens[place]
        place += 1
        if dots.kind != "ELLIPSIS":
            done.append(dots)
            continue
        is_listed = bool(values(done[-1:], "COMMA"))
        before = done[:-1] if is_listed else done
        terms = _terms_ending(before)
        after = place + len(values(tokens[place : place + 1], "COMMA"))
        after += len(values(tokens[after : after + 1], "AND|TO")) if is_listed or len(terms) > 1 else 0
        has_noun = after < len(tokens) and tokens[after].kind in _NOUNS
        last = next(iter(tokens[after + has_noun :]), dots)
        if terms and last.kind == terms[-1].kind:
            if has_noun and not is_listed:
                raise Unclear([terms[-1], last], "could be a list or a range")
            done, place = [*before, *_between(terms, dots, last, tokens[after:][:has_noun])], after
        elif is_listed or len(terms) > 1 or not _is_pause(done, tokens[place:]):
            raise Unclear([*terms, dots], _UNCERTAIN)
        else:
            done.append(dots._replace(kind="STOP", value=None))
    return done


def _is_pause(before: list[Token], after: list[Token]) -> bool:
    """As in "row 1... then row 3", but not in "the top row ... the bottom row" or "rows 1 and 2 and ..."."""
    is_between = values(before, "AXIS|BOX|CELL|CORNER") and values(after, "AXIS|BOX|CELL|CORNER")
    return not values(before[-1:], "AND|THEN|TO") and not (is_between and not values(after[:1], "THEN|AND"))


def _terms_ending(tokens: list[Token]) -> list[Token]:
    """The numbers or cells of the list with which the tokens end."""
    terms: list[Token] = []
    nouns = set()
    for token in reversed(tokens):
        if token.kind in _TERMS and (not terms or token.kind == terms[0].kind):
            terms.insert(0, token)
        elif terms and token.kind in _NOUNS:
            nouns.add(token.value)
            if len(nouns) > 1:
                return terms[1:]
        elif not terms or token.kind not in ("COMMA", "THEN"):
            break
    return terms


def _between(terms: list[Token], dots: Token, last: Token, noun: list[Token]) -> list[Token]:
    points = [term.value if term.kind == "CELL" else (0, term.value) for term in (*terms, last)]
    *steps, (down, across) = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(points)]
    if not steps:
        # From r1c1 to r9c9 is the diagonal, or every cell.
        if (down and across) or abs(down + across) < 2:
            raise Unclear([*terms, last], _UNCERTAIN)
        return [dots._replace(kind="TO", value=None)]
    step = steps[0]
    times = max(abs(down), abs(across)) // max(*map(abs, step), 1)
    if set(steps) != {step} or times < 2 or (step[0] * times, step[1] * times) != (down, across):
        raise Unclear([*terms, last], _UNCERTAIN)
    comma = dots._replace(kind="COMMA", value=",")
    filled = []
    for count in range(1, times):
        cell = Cell(*points[-2]).step(step, count)
        filled += [comma, *noun, dots._replace(kind=last.kind, value=cell if last.kind == "CELL" else cell.col)]
    return [*filled, comma]
