"""Which layers a text speaks of, and its words as the wordings of formulas take them."""

from collections.abc import Sequence
from itertools import pairwise

from padcheck.converter.reading.formulas.schrodinger import is_s_cell, speaks_of_two_digits
from padcheck.converter.reading.grammar.notation import formula_words
from padcheck.converter.reading.grammar.passed_over import changes_a_rule, is_rule_word
from padcheck.converter.reading.statement import FormulaToken, Token
from padcheck.schemas.puzzle.model import SCHRODINGER

SHADING, GALAXIES = "shading", "galaxies"
ROUTES = ("loop", "snake", "path")
MODIFIERS = {"doubler": "doubled", "negator": "negated", "halver": "halved", "nullifier": "nullified"}
"""Each with what it does to a digit."""

_SHADED = dict.fromkeys(("shaded", "water", "sea", "ocean"), "shaded[n]")
_SHADED |= dict.fromkeys(("unshaded", "island", "land"), "not shaded[n]")
_ONLY_IN_NURIKABE = ("water", "sea", "ocean", "island", "land")
_NAMES = {
    **dict.fromkeys(("yin", "yang", "nurikabe", "shade", "shading", "japanese"), SHADING),
    **dict.fromkeys(("galaxy", "galaxies"), GALAXIES),
    **{name: name for name in (*ROUTES, *MODIFIERS, SCHRODINGER)},
}
_DRAWING = frozenset({"draw", "construct", "create", "wide", "plot", "trace"})
_OF_TWO_COLOURS = ("yin", "nurikabe", "shaded", "unshaded")
_SAME_WORD = {"galaxies": "galaxy", "coloring": "colouring", "kind": "type", "sort": "type", "closed_loop": "loop"}
# These name twists that a formula can spell out.
_TITLES = frozenset({"knapp", "daneben", "wrogn", "liar", "anti", "ambiguous"})
_KEPT_IN_HEADINGS = frozenset({"NOT", "OR", "EXCEPT", "IF", "ONLY", "SOME", "CELLNAME", "NUMBER", "COLOUR"})


def layers_of(sentences: Sequence[Sequence[Token]], *, has_fills: bool, has_lines: bool) -> list[str]:
    """A drawn line may be called a loop or path too, so beside one, those count only if the solver is told to draw."""
    found = []
    for tokens in sentences:
        words = [_singular(token.word) for token in tokens]
        named = [_NAMES[word] for word in words if word in _NAMES and word != "shading"]
        routes = [name for name in named if name in ROUTES]
        found += [name for name in named if name not in ROUTES]
        found += routes[:1] if "snake" in routes[:1] or not has_lines or not _DRAWING.isdisjoint(words) else []
        has_colours = any(one.word == "2" and other.concept == "HUE" for one, other in pairwise(tokens))
        has_colours |= {"divide", "2", "2x2"} <= {*words, *(token.concept.lower() for token in tokens)}
        if has_colours or ("unshaded" in words and not has_fills) or words[:1] in (["colour"], ["color"]):
            found.append(SHADING)
        if speaks_of_two_digits(tokens):
            found.append(SCHRODINGER)
    routes = [name for name in found if name in ROUTES]
    # "Shade some cells to form a snake" asks for one layer.
    is_one = routes and not any(token.word in _OF_TWO_COLOURS for tokens in sentences for token in tokens)
    return [name for name in dict.fromkeys(found) if name not in {*routes, SHADING if is_one else ""} - {*routes[:1]}]


def _singular(word: str) -> str:
    known = formula_words()
    is_plural = word[-1:] == "s" and word not in known and (word[:-1] in known or word[:-1] in _NAMES)
    return _SAME_WORD.get(word) or (word[:-1] if is_plural else word)


def retagged(tokens: Sequence[Token], layers: Sequence[str], *, has_islands: bool) -> list[Token]:
    kinds = {word: kind for word, kind in _SHADED.items() if has_islands or word not in _ONLY_IN_NURIKABE}
    modifiers = {word: name for name in layers if name in MODIFIERS for word in (name, MODIFIERS[name])}
    result: list[Token] = []
    for (concept, value, spelling, start, end), after in pairwise([*tokens, Token("")]):
        word = _singular(spelling)
        if word == "number" and after.concept == "OF" and result and result[-1].concept == "PROPERTY":
            # "An even number of squares" is a count, and no digit.
            concept = "WORD"
        elif SHADING in layers and word in kinds:
            concept, value = "KIND", kinds[word]
        elif SCHRODINGER in layers and is_s_cell(Token(concept, value, word), after):
            concept, value, word = "KIND", "s_cell[n]", "s_cell"
        elif SCHRODINGER in layers and word == "normalish":
            concept, word = "NORMAL", "normal"
        elif word in modifiers:
            concept, value, word = "MODIFIER", f"{modifiers[word]}[n]", word.replace("doubled", "made_double")
        elif word == "double" and modifiers and any(each.concept == "EXAMPLE" for each in result):
            word = "twice"
        elif word in ROUTES and word in layers:
            # As a name of lines, it is a subject for the ordinary wordings too.
            concept, value, word = "NAME", "route", "the_route"
        elif concept == "UNKNOWN" and word in formula_words():
            concept = "WORD"
        result.append(FormulaToken(concept, value, word, start, end))
    return result


def as_title(tokens: Sequence[Token], layers: Sequence[str], *, is_loose: bool) -> list[Token]:
    """A heading may name a layer of the text. If `is_loose`, it may name any rule, as long as it narrows none."""

    def is_title(token: Token) -> bool:
        if _NAMES.get(_singular(token.word)) in layers:
            return True
        is_harmless = token.concept not in _KEPT_IN_HEADINGS and not changes_a_rule([token])
        return is_loose and (token.word in _TITLES or (is_harmless and is_rule_word(token)))

    return [token._replace(concept="UNKNOWN", value=None) if is_title(token) else token for token in tokens]


def is_of_layer(token: Token, layers: Sequence[str]) -> bool:
    return token.concept in ("KIND", "MODIFIER") or token.word == "the_route" or _NAMES.get(token.word) in layers
