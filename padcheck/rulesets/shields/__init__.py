"""Shields, by Vythic: arrows aim at shielded cells and tell how far the solver's regions reach."""

from padcheck.extend import Rule, Ruleset
from padcheck.rulesets.shields import check, encode, kinds
from padcheck.rulesets.shields.recognize import recognize

RULESET = Ruleset(
    kinds.NAME,
    rules=(
        Rule(kinds.ARROW, check.arrow, encode.arrow),
        Rule(kinds.CAGE, check.cage, encode.cage),
    ),
    recognize=recognize,
)
