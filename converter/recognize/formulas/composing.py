"""Turns a text's statements into lines of script. What one sentence says of a layer holds in all the others."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from padcheck.converter.recognize.binding.bind import BINDERS
from padcheck.converter.recognize.formulas.binding import binder_for
from padcheck.converter.recognize.formulas.reading import NO_RULE
from padcheck.converter.recognize.formulas.routes import is_on_route, route_claims
from padcheck.converter.recognize.formulas.schrodinger import digits_gap
from padcheck.converter.recognize.formulas.templates import names_in, renamed, tidied
from padcheck.converter.recognize.formulas.words import GALAXIES, MODIFIERS, ROUTES, SHADING
from padcheck.converter.recognize.grammar.names import NOUNS, name_entry
from padcheck.converter.recognize.statement import NotUnderstood, Statement, Token
from padcheck.schemas.ledger import Ledger
from padcheck.schemas.puzzle import SCHRODINGER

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
    "one_per_house": ("all(len([n for n in house if the_modifier]) == 1 for house in houses)",),
    "different_pairs": (
        "all(sum(a in n.digits and b in n.digits for n in cells) < 2 for a, b in combinations(digits, 2))",
    ),
    "different_digits": ("distinct([n for n in cells if the_modifier])",),
}
_USUAL_WORTH = {"doubler": "2 * c.digit", "negator": "-c.digit", "halver": "c.digit / 2", "nullifier": "0"}
_DECLARED_BY = {SHADING: ("has_shading", "yin_yang", "nurikabe"), GALAXIES: ("centres",), SCHRODINGER: ("two_digits",)}
_DECLARED_BY |= dict.fromkeys(ROUTES, ("has_route",)) | dict.fromkeys(MODIFIERS, ("one_per_house",))
_LAYER_NAMES = {"shaded": SHADING, "galaxy": GALAXIES, "s_cell": SCHRODINGER, **{name: name for name in MODIFIERS}}
_BY_DIGIT = ("distinct", "each_once", "houses", "all_given", "quadruple")


class Composer:
    def __init__(self, statements: Sequence[Statement], layers: Sequence[str], ledger: Ledger) -> None:
        self._statements, self._layers, self._ledger = statements, layers, ledger
        self._formulas = [statement for statement in statements if statement.predicate == "formula"]
        self._modifier = next((name for name in layers if name in MODIFIERS), "")
        self._route = next((name for name in layers if name in ROUTES), "")

    def says(self, *tags: str) -> bool:
        return any(statement.has(*tags) for statement in self._formulas)

    def gap(self) -> str:
        """What the text leaves unsaid of its layers, if anything."""
        for layer in self._layers:
            if not self.says(*_DECLARED_BY[layer]):
                return f"no sentence that was understood says how to draw the {layer}"
        if SCHRODINGER in self._layers and (gap := digits_gap(self._ledger)):
            return gap
        if sum(layer in MODIFIERS for layer in self._layers) + (SCHRODINGER in self._layers) > 1:
            return "more than one sort of cell changes a digit's value"
        is_undefined = GALAXIES in self._layers and not self.says("turned_round")
        return "no sentence that was understood says what a galaxy is" if is_undefined else ""

    def composed(self, statement: Statement) -> Statement:
        """With a binder that makes its constraints, if it is a formula or about a route. Raises NotUnderstood."""
        if statement.predicate != "formula" and not is_on_route(statement):
            return statement
        if statement.has("of_route") and not is_on_route(statement):
            raise NotUnderstood("it is unclear what it speaks of")
        if statement.predicate == "formula":
            self._check(statement)
            claims = [*statement.values("CLAIM"), *self._by_tags(statement)]
        else:
            claims = route_claims(statement, self._statements, self._ledger)
        units = "[galaxy[c] for c in cells]" if statement.has("in_galaxies") else statement.value("UNITS")
        lines = [f"assert {claim}" for claim in claims]
        if when := statement.value("WHEN"):
            lines = [f"if {when}:", *(f"    {line}" for line in lines)]
        if statement.has("two_digits"):
            lines.insert(0, "schrodinger()")
        if statement.has("VALUE") or (statement.has("one_per_house") and not self.says("VALUE")):
            lines += self._value_lines()
        text = self._in_this_text("\n".join(lines))
        text = renamed(text, {"in_mark": "clue"}) if is_on_route(statement) else text
        subjects, units = ((), units or "[route]") if is_on_route(statement) else (statement.subjects, units)
        # A formula spells its rule out, so a name beside it is only what the marks are called.
        subjects = tuple(each._replace(names=()) if each.noun != "LINE" or each.colours else each for each in subjects)
        binder = binder_for(text, units, statement, self._ledger, partial(self.says), self._finished)
        return Statement("formula", subjects, (*statement.facts, Token("BINDER", binder)))

    def _check(self, statement: Statement) -> None:
        if statement.has(*_PARTS) and not statement.has("again"):
            raise NotUnderstood(NO_RULE)
        claims = " ".join(tidied(claim) for each in self._formulas for claim in each.values("CLAIM"))
        if any(tidied(echo).rpartition("zone")[2] not in claims for echo in statement.values("ECHO")):
            raise NotUnderstood("it narrows a rule in a way that padcheck cannot follow")
        listed = re.findall(
            r"\d+", " ".join(re.findall(r"value in \[.*?\]", " ".join(map(tidied, statement.values("CLAIM")))))
        )
        if len(set(listed)) < len(listed):
            raise NotUnderstood("its groups of digits overlap")
        if statement.has("two_digits", "different_pairs", "s_sum") and SCHRODINGER not in self._layers:
            raise NotUnderstood(NO_RULE)
        if statement.has("scoped"):
            self._check_scope(statement)
        for name in names_in(" ".join(map(str, statement.values("CLAIM", "WHEN", "VALUE")))):
            if (name in _LAYER_NAMES and _LAYER_NAMES[name] not in self._layers) or (
                name == "route" and not self._route
            ):
                raise NotUnderstood("it speaks of something that no sentence tells the solver to draw")

    def _check_scope(self, statement: Statement) -> None:
        """A value holds in every clue, so one that is stated for some clues must name all that there are."""
        nouns = {fact.concept for fact in statement.facts if fact.concept in NOUNS}
        nouns |= {name_entry(name).noun for name in statement.values("NAME")}
        nouns |= {"OUTSIDE"} if "DIAGONAL" in nouns else set() if nouns else {"CAGE"}
        for other in self._statements:
            is_rule = other.predicate == "named" or (other.predicate in BINDERS and other.predicate not in _BY_DIGIT)
            if is_rule and not is_on_route(other) and any(each.noun not in (*nouns, "RULE") for each in other.subjects):
                raise NotUnderstood("it changes values for only some of the clues")

    def _by_tags(self, statement: Statement) -> Iterator[str]:
        for tag, claims in _SAID_BY_TAG.items():
            # A name stands for its rule only where the text does not spell that out.
            is_spelled_out = tag in ("yin_yang", "nurikabe") and self._spells_out("connected(", "blocks(2, 2)")
            yield from claims if statement.has(tag) and not is_spelled_out else ()
        if statement.has("has_route"):
            yield "len(route) > 1"

    def _spells_out(self, *parts: str) -> bool:
        said = " ".join(text for each in self._formulas for text in each.values("CLAIM", "UNITS"))
        return all(part in said for part in parts)

    def _value_lines(self) -> list[str]:
        value = "otherwise"
        for case in dict.fromkeys(case for each in self._formulas for case in each.values("VALUE")):
            if not tidied(case).startswith("c.digit if"):
                value = renamed(value, {"otherwise": case})
        if self._modifier and not self.says("VALUE"):
            value = f"{_USUAL_WORTH[self._modifier]} if {self._modifier}[c] else otherwise"
        value = renamed(
            value,
            {"otherwise": "sum(c.digits)" if SCHRODINGER in self._layers else "c.digit"}
            | ({"the_modifier": f"{self._modifier}[c]"} if self._modifier else {}),
        )
        return ["def value(c):", f"    return {value}"]

    def _in_this_text(self, text: str) -> str:
        """Nothing stops the view along an arrow, unless a sentence says what does."""
        if "the_modifier" in text and not self._modifier:
            raise NotUnderstood("it is unclear what it speaks of")
        text = renamed(text, {"the_modifier": f"{self._modifier}[n]"})
        return text if self.says("blocks_view") else text.replace("in_view(c, ways, ", "pointed_at(c, ways, ")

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
