"""What a rule's name means where the text does not spell it out, by the rules' files and names.txt."""

import os
from functools import cache
from typing import NamedTuple

from padcheck.converter.reading.statement import Statement
from padcheck.schemas.rules.catalogue import RULE_FILES
from padcheck.schemas.rules.rule_file import RuleFile, items_in

NOUNS = frozenset(
    {"LINE", "THERMO", "ARROW", "DIAGONAL", "CAGE", "FILL", "CIRCLE", "PILL", "SQUARE", "DIAMOND"}
    | {"DOT", "X", "V", "XV", "NUMERAL", "INEQUALITY", "OUTSIDE", "MARKS", "PART", "RULE"}
)
"""What a subject can be. MARKS is any sign, PART a numbered row, column or box, RULE a named rule without marks."""

_DRAWN_AS = {"DIAGONAL": {"DIAGONAL"}, "FILL": {"FILL", "SQUARE", "CIRCLE", "PART"}}
NAME_OF_NOUN = {
    "THERMO": "thermometer",
    "ARROW": "arrow",
    "DIAGONAL": "diagonal",
    "INEQUALITY": "inequality",
    "CAGE": "killer",
}
"""Nouns that name their own rule, as in "normal arrow rules apply"."""


class NameEntry(NamedTuple):
    noun: str
    colours: tuple[str, ...]
    definition: str
    kin: tuple[str, ...] = ()
    """Other predicates that a heading with this name may stand above."""


def name_entry(name: str) -> NameEntry:
    """A name that is not listed is a setter's own label for lines."""
    return _entries().get(name, NameEntry("LINE", (), ""))


@cache
def _entries() -> dict[str, NameEntry]:
    files = (*RULE_FILES.values(), RuleFile(os.path.join(os.path.dirname(__file__), "names.txt")))
    return {
        name: NameEntry(noun, items_in(options.get("colours", "")), definition, items_in(options.get("kin", "")))
        for file in files
        for (name, noun, definition), options in file.rows("name")
    }


def is_drawn_as(noun: str, statement: Statement) -> bool:
    """Whether the statement can be about a named rule's marks. "No repeats in a cage" does not explain "Sudoku X"."""
    return noun not in _DRAWN_AS or any(subject.noun in _DRAWN_AS[noun] for subject in statement.subjects)
