"""Turns a text's statements into lines of script. What one sentence says of a layer holds in all the others."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from padcheck.converter.reading.formulas.binding import binder_for
from padcheck.converter.reading.formulas.routes import is_on_route, route_claims
from padcheck.converter.reading.formulas.schrodinger import digits_gap
from padcheck.converter.reading.formulas.second_parse import NO_RULE
from padcheck.converter.reading.formulas.templates import names_in, renamed, tidied
from padcheck.converter.reading.formulas.values import Values
from padcheck.converter.reading.formulas.words import GALAXIES, MODIFIERS, ROUTES, SHADING
from padcheck.converter.reading.statement import NotUnderstood, Statement, Token
from padcheck.schemas.puzzle.model import SCHRODINGER
from padcheck.schemas.reading.ledger import Ledger

# A fact of these that no template has taken is a part of the sentence that would be lost.
_PARTS = (
    "KIND",
    "ZONE",
    "CELLS",
    "AMOUNT",
    "SELF",
    "CHECK",
    "LEFT",
    "WORTH",
    "TEST",
    "RELATION",
    "FACTOR",
    "DIGITS",
    "MODULUS",
)
_BOTH_COLOURS = "0 < len([n for n in block if shaded[n]]) < 4"
_UNSHADED = "[n for n in cells if not shaded[n]]"
_SAID_BY_TAG = {
    "yin_yang": ("connected(shaded)", f"connected({_UNSHADED})", f"all({_BOTH_COLOURS} for block in blocks(2, 2))"),
    "nurikabe": ("connected(shaded)", "not any(all(shaded[n] for n in block) for block in blocks(2, 2))"),
    "japanese_sums": ("has_sums(inward, labels, lambda n: shaded[n])",),
    "different_pairs": (
        "all(sum(a in n.digits and b in n.digits for n in cells) < 2 for a, b in combinations(digits, 2))",
    ),
}
_SPELLED_OUT_BY = dict.fromkeys(("yin_yang", "nurikabe"), ("connected(", "blocks(2, 2)")) | {
    "japanese_sums": ("has_sums",)
}
_DECLARED_BY = {SHADING: ("has_shading", "yin_yang", "nurikabe"), GALAXIES: ("centres",), SCHRODINGER: ("two_digits",)}
_DECLARED_BY |= dict.fromkeys(ROUTES, ("has_route",))
_LAYER_NAMES = dict.fromkeys(("shaded", "colour_group", "island", "one_on_each_island"), SHADING)
_LAYER_NAMES |= dict.fromkeys(("galaxy", "divides_round"), GALAXIES) | {name: name for name in MODIFIERS}
_LAYER_NAMES["s_cell"] = SCHRODINGER
_OF_ROUTES = {"route", "turns", "steps", "ends_in", "visits", "turns_between_straights", "goes_straight_by_a_turn"}


class Composer:
    def __init__(self, statements: Sequence[Statement], layers: Sequence[str], ledger: Ledger) -> None:
        self._statements, self._layers, self._ledger = statements, layers, ledger
        self._formulas = [statement for statement in statements if statement.predicate == "formula"]
        self._values = Values(statements, layers)
        self._route = next((name for name in layers if name in ROUTES), "")

    def says(self, *tags: str) -> bool:
        return any(statement.has(*tags) for statement in self._formulas)

    def gap(self) -> str:
        """What the text leaves unsaid of its layers, if anything."""
        for layer in self._layers:
            if layer in _DECLARED_BY and not self.says(*_DECLARED_BY[layer]):
                return f"no sentence that was understood says how to draw the {layer}"
        if SCHRODINGER in self._layers and (gap := digits_gap(self._ledger)):
            return gap
        is_undefined = GALAXIES in self._layers and not self.says("turned_round")
        return "no sentence that was understood says what a galaxy is" if is_undefined else self._values.gap()

    def composed(self, statement: Statement) -> Statement:
        """With a binder that makes its constraints, if it is a formula or about a route. Raises NotUnderstood."""
        statement = self._values.by_value(statement)
        if statement.predicate != "formula" and not is_on_route(statement):
            return statement
        if statement.has("of_route") and not is_on_route(statement):
            raise NotUnderstood("it is unclear what it speaks of")
        if statement.predicate == "formula":
            self._check(statement)
            claims = [*statement.values("CLAIM"), *self._by_tags(statement), *self._values.claims(statement)]
        else:
            claims = route_claims(statement, self._statements, self._ledger)
        units = "[galaxy[c] for c in cells]" if statement.has("in_galaxies") else statement.value("UNITS")
        lines = [f"assert {claim}" for claim in claims]
        if when := statement.value("WHEN"):
            lines = [f"if {when}:", *(f"    {line}" for line in lines)]
        if statement.has("two_digits"):
            lines.insert(0, "schrodinger()")
        text = "\n".join([*lines, *self._values.definition(statement)])
        # Nothing stops the view along an arrow, unless a sentence says what does.
        text = text if self.says("blocks_view") else text.replace("in_view(c, ways, ", "pointed_at(c, ways, ")
        text = renamed(text, {"in_mark": "clue"}) if units or is_on_route(statement) else text
        subjects, units = ((), units or "[route]") if is_on_route(statement) else (statement.subjects, units)
        # A formula spells its rule out, so a name beside it is only what the marks are called.
        subjects = tuple(each._replace(names=()) if each.noun != "LINE" or each.colours else each for each in subjects)
        binder = binder_for(text, units, statement, self._ledger, partial(self.says), self._finished)
        return Statement("formula", subjects, (*statement.facts, Token("BINDER", binder)))

    def _check(self, statement: Statement) -> None:
        if statement.has(*_PARTS) and not statement.has("again"):
            raise NotUnderstood(NO_RULE)
        claims = " ".join(tidied(claim) for each in self._formulas for claim in each.values("CLAIM"))
        claims += " has_sums" if self.says("japanese_sums") else ""
        if any(tidied(echo).rpartition("zone")[2] not in claims for echo in statement.values("ECHO")):
            raise NotUnderstood("it narrows a rule in a way that padcheck cannot follow")
        listed = re.findall(
            r"\d+", " ".join(re.findall(r"value in \[.*?\]", " ".join(map(tidied, statement.values("CLAIM")))))
        )
        if len(set(listed)) < len(listed):
            raise NotUnderstood("its groups of digits overlap")
        if statement.has("own_region") and not {SHADING, GALAXIES, self._route}.isdisjoint(self._layers):
            raise NotUnderstood("it is unclear which regions are meant")
        names = names_in(" ".join(map(str, statement.values("CLAIM", "WHEN", "VALUE"))))
        needed = {_LAYER_NAMES[name] for name in names & _LAYER_NAMES.keys()}
        needed |= {GALAXIES} if statement.has("of_galaxies") else set()
        needed |= {SCHRODINGER} if statement.has("two_digits", "different_pairs", "s_sum") else set()
        needed |= {self._route} if names & _OF_ROUTES else set()
        is_alone = statement.has("has_shading") and not names and SHADING not in self._layers
        if is_alone or not needed.issubset(self._layers):
            raise NotUnderstood("it speaks of something that no sentence tells the solver to draw")

    def _by_tags(self, statement: Statement) -> Iterator[str]:
        said = " ".join(text for each in self._formulas for text in each.values("CLAIM"))
        for tag, claims in _SAID_BY_TAG.items():
            # A name stands for its rule only where the text does not spell that out.
            is_spelled_out = tag in _SPELLED_OUT_BY and all(part in said for part in _SPELLED_OUT_BY[tag])
            if statement.has(tag) and not is_spelled_out:
                yield from claims
        if statement.has("has_route") and is_on_route(statement):
            yield "len(route) > 1"

    def _finished(self, text: str) -> str:
        """With the definitions that it needs, and in Python's usual spelling."""
        move = "king" if self.says("king_moves") else "orthogonal"
        apart = "king" if self.says("apart_king") else "orthogonal" if self.says("apart") else None
        arguments = [repr(self._route), *[f"move={move!r}"] * (move == "king"), *[f"apart={apart!r}"] * bool(apart)]
        route = f"route = {'loop' if self._route == 'loop' else 'path'}({', '.join(arguments)})"
        needed, lines = names_in(text), [text]
        for name, definition in reversed([("route", route), *_definitions()]):
            if name in needed:
                needed |= names_in(definition)
                lines.insert(0, renamed(definition, {"move": repr(move)}) if name != "route" else definition)
        return tidied("\n".join(lines)).replace("\n\n", "\n")


@cache
def _definitions() -> list[tuple[str, str]]:
    paragraphs = (Path(__file__).parent / "definitions.rules").read_text("utf-8").strip().split("\n\n")[1:]
    return [(re.split(r"\W", paragraph.removeprefix("def "))[0], paragraph) for paragraph in paragraphs]
