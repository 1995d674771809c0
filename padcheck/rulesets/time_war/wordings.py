"""How the rules of Time War are worded."""

from padcheck.extend import Wording

SYNONYMS = {
    "agent": "agents, time agent, time agents, traveller, travellers, traveler, travelers",
    "time": "space time, spacetime, moment, moments, slice, slices, instant",
    "location": "locations, place, places, position, space",
    "shows": "show, represent, represents, denote, denotes, give, gives, indicate, indicates, stands for, stand for, "
    "tell, tells, equal, equals, shown, represented, mean, means, hold, holds, reads",
    "top": "uppermost, topmost",
    "earliest": "past",
    "latest": "future",
    "marked": "caged, labelled, labeled, outlined, coloured, colored, highlighted",
    "timeline": "timelines",
    "age": "ages, aged, how old",
    "arrive": "arrives, arriving, arrival, appear, appears, appearing, land, lands, landing, stands, stand, enters",
    "jump": "jumps, jumping, travel, travels, travelling, traveling, move, moves, moving, leap, leaps, go, goes",
    "freely": "as much as they like, as far as they like, as much as they want, any distance, any amount, "
    "any number of rows, as far as it likes",
    "both_ways": "forwards and backwards, backwards and forwards, forward and backward, backward and forward, "
    "back and forth",
    "sideways": "left or right, left and right, right or left, horizontally",
    "column": "same column",
    "grows": "increases, increase, increasing, rises, goes up",
    "below": "beneath, under, underneath, down, downward, downwards",
    "next_cell": "the cell below, the square below",
    "control": "controls, controlled, controlling, take control, takes control, take over, takes over, owns, owned",
    "first": "upper, original, earlier",
    "later": "lower, further down, farther down, another, other, second",
    "start": "starting, beginning, starts, onward, onwards",
    "older": "strictly older",
    "sum": "sums, total, totals, add up, take the sum",
    "larger": "highest, higher, largest, greater, greatest, bigger, biggest",
    "win": "wins, winning, won, winner",
    "most": "more",
    "clue": "clues",
    "tie": "tied, ties, draw, drawn, shared",
    "nobody": "no one, noone, neither, no agent, neither agent, neither side",
    "war": "time war",
    "notes": "keep track, track, note, notetaking, note taking, scratch, bookkeeping",
    "solution": "answer",
    "joined": "connected, separated, joins, linked, either side, connects, separates, between",
    "dot": "dots, circle, circles",
    "cross": "crosses, crossed, crossed out, x",
    "consecutive": "differ by 1, differ by one, difference of 1, difference of one, sequential",
    "apart": "differ by at least 2, differ by more than 1, difference of at least 2, difference greater than 1",
    "not": "non",
}

_AGENT = "agent digit cell shows"
_NOT_ALL = "not (necessarily )?all (cross )?(dot )?(necessarily )?given "
_EXAMPLE = (
    f"{_AGENT} may name age column row or arrive jump control below top bottom next sum win first later older location "
    "tie clue time nobody all rest remaining timeline younger joined contain contains containing"
)

WORDINGS = {
    "time": (
        Wording(
            "(top earliest (bottom latest )?|earliest top (latest bottom )?|(runs|flows) (top bottom |below ))",
            "row time",
            "row time shows different",
        ),
    ),
    "space": (Wording("column (location )+", "column", "shows different own"),),
    "agents": (
        Wording(
            r"(2 )?name (\d+) name (\d+) ",
            "agent",
            "agent digit shows jump both_ways through across time help side win war fight fighting rival trying",
        ),
    ),
    "timeline": (Wording("marked (column )+age row ", "age", f"{_AGENT} timeline arrive lists"),),
    "notes": (
        Wording(
            "(row below|below row) (notes )?(not solution )?",
            "below",
            f"{_AGENT} may name use used extra spare age column part only",
        ),
    ),
    "jump": (
        Wording(
            r"(1 (age )?next |age next )?(age grows 1 )?(freely (time )?)?(only )?at_most (?P<limit>\d{1,2}) column ",
            "jump",
            f"{_AGENT} may jump location sideways",
        ),
    ),
    "control": (
        Wording(
            "(column )?first (arrive )?(column )?control (arrive|own) below ", "column", f"{_AGENT} all everything"
        ),
    ),
    "takeover": (
        Wording(
            "(arrive )?(later )+(arrive )?(later )*control (start )?(arrive|own) (below |start )?only older (first )?",
            "older",
            f"{_AGENT} column time point",
        ),
    ),
    "winning": (
        Wording(
            "(column )?(sum control )?(column )?larger (control )?sum (control )?(column )?win (location |column )?",
            "control",
            _AGENT,
        ),
    ),
    "clue": (
        Wording("(clue )?below win sum (or )?(tie (sum )?(tie )?)?", "below", f"{_AGENT} column location case"),
        Wording("(clue )?below larger (2 )?(control )?sum (control )?", "below", f"{_AGENT} column location"),
    ),
    "war": (Wording("win most (location|column) win war ", "war", f"{_AGENT} whoever side"),),
    "truce": (
        Wording(
            "(nobody (may |allowed )?win war |war (may )?not (allowed )?win |war (ends|end) tie )"
            "(win same digit (location|column) )?",
            "war",
            "agent",
        ),
    ),
    "crossed dot": (
        Wording(
            "(white )?(dot (black )?cross|cross (white )?dot) ((may )?not consecutive |apart )+(difference not 1 )?"
            f"({_NOT_ALL})?",
            "cross",
            "digit cell joined contain containing shows 2 adjacent neighbouring neighboring marked through inside "
            "over small possible",
        ),
    ),
    "not all dots": (Wording(_NOT_ALL, "given", "possible white"),),
    # The numbers of a worked example are free, but a word from outside the ruleset could be a new rule.
    "example": (Wording(r"example (\d+ )*", "example", _EXAMPLE),),
    "example continued": (Wording(r"(\d+ )+", "name", f"{_EXAMPLE} were had instead"),),
    "further reading": (
        Wording(
            r"(link |\d+x\d+ |\d )*",
            "link",
            "example solution first previous next series see try start or may find smaller easier introductory intro "
            "ruleset rules learn live how war version part sequel before recommended recommend solve play",
        ),
        Wording(r"(\d+x\d+ )?example (\d+x\d+ )?solution "),
    ),
}

TOPIC = frozenset({"agent", "name", "timeline", "age", "control", "war", "time", "location", "win"})
"""Words by which a reworded sentence is still seen to be about Time War."""

TITLES = (
    "agent time location timeline age jump movement moving control takeover territory win losing scoring score war "
    "truce peace tie stalemate balance outcome goal setting row column outside sum anti not kropki dot cross further "
    "reading links"
)
"""Words of a heading that only names its paragraph."""
