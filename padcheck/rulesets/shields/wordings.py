"""How the rules of Shields are worded."""

from padcheck.extend import Wording

SYNONYMS = {
    "shielded": "shield, shields",
    "orthogonal": "orthogonally",
    "neighbour": "neighbours, neighbor, neighbors, neighbouring, neighboring, adjacent, next to, beside",
    "same": "share, shares, sharing, match, matches, common",
    "arrow": "arrows",
    "target": "targets, targeted, aims at",
    "first": "nearest, closest",
    "direction": "points, pointing, point, ray, along, way",
    "differ": "differs, different",
    "greater": "larger, higher, bigger, exceeds",
    "less": "smaller, lower",
    "count": "number of, how many, as many, count of",
    "shows": "indicates, indicate, gives, give, tells, equal, equals, says, counts",
    "consecutive": "contiguous, unbroken, successive",
    "belong": "belongs, belonging, lie in, lies in, lying in, lie within, lies within, lying within, part of, apart of",
    "start": "starting, starts, beginning",
    "beyond": "past, behind, lie beyond, lying beyond, lie behind, lying behind",
    "toward": "towards, back toward, back towards",
    "potentially": "possibly, perhaps",
    "mark": "marked, marks",
    "furthest": "farthest",
    "cage": "cages, caged",
    "sees": "see, seen",
    "dot": "dots",
}

_PLAIN = "cell digit shows belong"
_EXAMPLE = f"{_PLAIN} circled being become x"

WORDINGS = {
    "shielded": (
        Wording(
            "shielded (all )?4 (orthogonal )?neighbour (all )?same parity ",
            "shielded",
            f"{_PLAIN} called considered said own",
        ),
    ),
    "target": (
        Wording(
            "arrow (direction )*target first shielded (direction )*(always )?(target |1 |exist )?",
            "direction",
            _PLAIN,
        ),
    ),
    "has target": (Wording("arrow (always )?target ", "arrow", "needs need"),),
    "differ": (
        Wording(
            "(arrow (differ|not same) target|target (differ|not same) arrow|arrow target differ) ", "digit", _PLAIN
        ),
    ),
    "greater": (
        Wording(
            "(target greater arrow|arrow less target) difference (between )?(target arrow |arrow target |2 )?"
            "count consecutive (same region target |target region )"
            "(start (immediately )?(beyond|neighbour) target (first arrow )?)?toward arrow "
            "((potentially |may )?beyond (arrow )?)?",
            "difference",
            f"{_PLAIN} direction running going continue exactly",
        ),
    ),
    "less": (
        Wording(
            "(target less arrow|arrow greater target) mark count "
            "((orthogonal )?neighbour target|target (orthogonal )?neighbour) "
            "difference (between )?(2 |target arrow |arrow target )?",
            "mark",
            _PLAIN,
        ),
    ),
    "marked": (
        Wording(
            "mark count consecutive (same region (mark )?|own region )"
            "(start (orthogonal )?neighbour (mark )?(furthest (shielded|target) (caused mark )?away (mark |target )?"
            "|away (shielded|target) )|(beyond )?away (shielded|target) )",
            "mark",
            f"{_PLAIN} direction running going",
        ),
    ),
    "cage": (Wording("cage same (parity (same )?region|region (same )?parity) ", "cage", f"{_PLAIN} all"),),
    "example": (
        Wording("(may )?(refer |sees )?(visual |picture |image )?example (below |image )?", "example"),
        Wording(
            "(above example|example above|example) given force differ region (differ (colors|colours) )?"
            "(black borders mean not join neighbour )?",
            "example",
            _PLAIN,
        ),
        Wording(
            r"(?P<low>\d) target (?P<high>\d) arrow less difference (?P<gap>\d) (?P=gap) neighbour mark ",
            "circled",
            _EXAMPLE,
        ),
        Wording("mark sees region direction away target ", "digit", _PLAIN),
        Wording("target may or may not mark region ", "mark", _PLAIN),
        Wording(
            r"(?P<high>\d) target (?P<low>\d) arrow greater difference (?P<gap>\d) target sees region direction "
            "toward arrow (count sees difference between target arrow )?",
            "circled",
            _EXAMPLE,
        ),
    ),
}

TOPIC = frozenset({"shielded", "target", "arrow", "mark", "cage"})
"""Words by which a reworded sentence is still seen to be about Shields."""

TITLES = "shielded shielding arrow target targeting mark marking cage region parity greater less"
"""Words of a heading that only names its paragraph."""
