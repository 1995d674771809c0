"""Time War, by pdyxs: two agents jump through the grid and fight over its columns."""

from padcheck.extend import Rule, Ruleset
from padcheck.rulesets.time_war import check, encode, kinds
from padcheck.rulesets.time_war.recognize import recognize

RULESET = Ruleset(
    kinds.NAME,
    rules=(
        Rule(kinds.AGENT, check.jumps, encode.jumps),
        Rule(kinds.CLUE, check.clue, encode.clue),
        Rule(kinds.TRUCE, check.truce, encode.truce),
    ),
    recognize=recognize,
    derive=check.derive_control,
)
