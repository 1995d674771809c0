"""Time War, by pdyxs: two agents jump through the grid and fight over its columns."""

from padcheck.extend import Rule, Ruleset
from padcheck.rulesets.time_war import check, kinds
from padcheck.rulesets.time_war.recognize import recognize

RULESET = Ruleset(
    kinds.NAME,
    rules=(
        Rule(kinds.AGENT, check.jumps),
        Rule(kinds.CLUE, check.clue),
        Rule(kinds.TRUCE, check.truce),
    ),
    recognize=recognize,
    derive=check.derive_control,
)
