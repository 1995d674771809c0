"""What a text says that cells count as. All its sentences on that make one `def value`."""

from collections.abc import Iterator, Sequence

from padcheck.converter.reading.binding.bind import BINDERS
from padcheck.converter.reading.binding.context import Binding
from padcheck.converter.reading.formulas.routes import is_on_route
from padcheck.converter.reading.formulas.templates import names_in, renamed, tidied
from padcheck.converter.reading.formulas.words import MODIFIERS
from padcheck.converter.reading.grammar.names import NOUNS, name_entry
from padcheck.converter.reading.grammar.parse import Parsed
from padcheck.converter.reading.statement import NotUnderstood, Statement, Token
from padcheck.schemas.puzzle.model import SCHRODINGER
from padcheck.schemas.rules.catalogue import CATALOGUE

_USUAL_WORTH = {"doubler": "2 * c.digit", "negator": "-c.digit", "halver": "c.digit / 2", "nullifier": "0"}
_SAID_BY_TAG = {
    "one_per_house": "all(len([n for n in house if {}[n]]) == 1 for house in houses)",
    "different_digits": "distinct([n for n in cells if {}[n]])",
}
_BY_DIGIT = ("distinct", "each_once", "houses", "all_given", "quadruple")


def with_wording_noted(parsed: Parsed) -> Parsed:
    """The grammar has "digit" and "value" for one word, so each statement is told if its sentence has only one."""
    said = {word.word.removesuffix("s") for word in parsed.words} & {"digit", "value"}
    facts = tuple(Token(f"of_{word}s", True) for word in said if len(said) == 1)
    return parsed._replace(statements=[each._replace(facts=each.facts + facts) for each in parsed.statements])


class Values:
    def __init__(self, statements: Sequence[Statement], layers: Sequence[str]) -> None:
        self._statements = statements
        self._modifiers = [name for name in layers if name in MODIFIERS]
        self._has_two_digits = SCHRODINGER in layers

    def _saying(self, *facts: str) -> list[Statement]:
        return [statement for statement in self._statements if statement.has(*facts)]

    def gap(self) -> str:
        if self._modifiers and self._has_two_digits:
            return "more than one sort of cell changes a digit's value"
        placed = {name for statement in self._saying("one_per_house") for name in self._named_in(statement)}
        if missing := [name for name in self._modifiers if name not in placed]:
            return f"no sentence that was understood says where the {missing[0]}s go"
        is_open = self._modifiers[1:] and not self._saying("never_both")
        return "no sentence that was understood says whether one cell can be of two sorts" if is_open else ""

    def by_value(self, statement: Statement) -> Statement:
        """Repeats go by digit, unless their sentence speaks of values alone."""
        if (
            statement.predicate == "distinct"
            and statement.has("of_values")
            and (self._modifiers or self._saying("VALUE"))
        ):
            return Statement("formula", statement.subjects, (Token("CLAIM", "distinct([n.value for n in in_mark])"),))
        return statement

    def claims(self, statement: Statement) -> Iterator[str]:
        """Raises NotUnderstood."""
        if statement.has("of_modifiers") and not self._named_in(statement) and not statement.has("never_both", "VALUE"):
            raise NotUnderstood("it is unclear what it speaks of")
        for tag, claim in _SAID_BY_TAG.items():
            yield from map(claim.format, self._named_in(statement)) if statement.has(tag) else ()
        if statement.has("never_both"):
            yield f"all({' + '.join(f'{name}[n]' for name in self._modifiers) or 0} < 2 for n in cells)"

    def definition(self, statement: Statement) -> list[str]:
        """The lines of `def value`, if this is the first statement on it. Raises NotUnderstood."""
        if statement.has("scoped"):
            self._check_scope(statement)
        if statement not in (self._saying("VALUE") or self._saying("one_per_house"))[:1]:
            return []
        cases = list(dict.fromkeys(case for each in self._saying("VALUE") for case in self._cases(each)))
        stated = names_in(" ".join(cases))
        cases += [f"{_USUAL_WORTH[name]} if {name}[c] else otherwise" for name in self._modifiers if name not in stated]
        if cases[1:] and "all_clued" in stated:
            raise NotUnderstood("more than one sort of cell changes a digit's value")
        value = "otherwise"
        for case in (case for case in cases if not tidied(case).startswith("c.digit if")):
            value = renamed(value, {"otherwise": case})
        usual = "sum(c.digits)" if self._has_two_digits else "c.digit"
        return ["def value(c):", f"    return {renamed(value, {'otherwise': usual})}"]

    def check_wording(self, rule: Binding) -> None:
        """Where a text tells digits from values, each clue must go by the one that it names. Raises NotUnderstood."""
        if self._has_two_digits or not (self._modifiers or self._saying("VALUE")):
            return
        ways = {CATALOGUE[clue.kind].goes_by for clue in rule.constraints if clue.kind not in ("formula", "no_repeats")}
        if "digit" in ways and rule.statement.has("of_values"):
            raise NotUnderstood("it speaks of values, and padcheck knows this rule only for digits")
        has_both = any(each.subjects and each.predicate != "formula" for each in self._saying("of_values"))
        if "value" in ways and rule.statement.has("of_digits") and has_both:
            raise NotUnderstood("it speaks of digits, and padcheck knows this rule only for values")

    def _named_in(self, statement: Statement) -> list[str]:
        """A clause that names none is about the text's only sort."""
        names = names_in(" ".join(statement.values("MODIFIER", "VALUE")))
        return [name for name in self._modifiers if name in names or not self._modifiers[1:]]

    def _cases(self, statement: Statement) -> Iterator[str]:
        named = self._named_in(statement)
        for case in statement.values("VALUE"):
            if "the_modifier" in case and len(named) != 1:
                raise NotUnderstood("it is unclear what it speaks of")
            yield renamed(case, {"the_modifier": f"{''.join(named)}[c]"})

    def _check_scope(self, statement: Statement) -> None:
        """A value holds in every clue, so one that is stated for some clues must name all that there are."""
        nouns = {fact.concept for fact in statement.facts if fact.concept in NOUNS}
        nouns |= {name_entry(name).noun for name in statement.values("NAME")}
        nouns |= {"OUTSIDE"} if "DIAGONAL" in nouns else set() if nouns else {"CAGE"}
        for other in self._statements:
            is_rule = other.predicate == "named" or (other.predicate in BINDERS and other.predicate not in _BY_DIGIT)
            if other.has("VALUE") or not is_rule or is_on_route(other):
                continue
            if any(each.noun not in (*nouns, "RULE") for each in other.subjects):
                raise NotUnderstood("it changes values for only some of the clues")
