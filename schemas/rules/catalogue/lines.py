"""Rules on lines. A branching line is one constraint for each path, or one for all cells where order is moot."""

from padcheck.schemas.rules.catalogue.grid import ENTROPY_GROUPS, entropy_flaw
from padcheck.schemas.rules.kind import Kind, Name, Param

CLOSED = Param("closed", "flag", "the last cell is joined to the first")

KINDS = (
    Kind(
        "thermometer",
        "line",
        "Digits rise from the first cell, the bulb.",
        order="directed",
        names=(Name("thermometer"),),
    ),
    Kind(
        "slow_thermometer",
        "line",
        "Digits never fall from the first cell, the bulb.",
        order="directed",
        names=(Name("slow thermometer"),),
    ),
    Kind(
        "between",
        "line",
        "The inner digits lie strictly between the two ends.",
        least_cells=2,
        names=(Name("between line"),),
    ),
    Kind(
        "lockout",
        "line",
        "The ends differ by at least `difference`, and the inner digits lie strictly outside their range.",
        (Param("difference", "number", "the least difference of the ends", default=4),),
        least_cells=2,
        names=(Name("lockout line", "with ends at least {difference} apart"),),
    ),
    Kind(
        "renban",
        "line",
        "The digits are a run of consecutive ones, in any order and without repeats.",
        order="set",
        names=(Name("renban line"),),
    ),
    Kind(
        "nabner",
        "line",
        "No two digits anywhere on the line are equal or consecutive.",
        order="set",
        names=(Name("nabner line"),),
    ),
    Kind(
        "whisper",
        "line",
        "Neighbours on the line differ by at least `difference`.",
        (Param("difference", "number", "5 for German whispers, 4 for Dutch", default=5), CLOSED),
        names=(
            Name("German whisper", when=lambda clue: clue["difference"] == 5),
            Name("Dutch whisper", when=lambda clue: clue["difference"] == 4),
            Name("whisper line", "with steps of {difference} or more"),
        ),
    ),
    Kind("palindrome", "line", "The line reads the same from both ends.", goes_by="digit", names=(Name("palindrome"),)),
    Kind(
        "entropic",
        "line",
        "With k groups of digits, any k cells in a row on the line come from different groups.",
        (ENTROPY_GROUPS, CLOSED),
        flaw=entropy_flaw,
        names=(Name("entropic line", "with the groups {groups}"), Name("entropic line")),
    ),
    Kind(
        "modular",
        "line",
        "Any `modulus` cells in a row on the line leave different remainders.",
        (Param("modulus", "number", "the divisor", default=3, least=2), CLOSED),
        flaw=lambda clue: None if clue["modulus"] <= 100 else "modulus must be at most 100",
        names=(Name("modular line", "of {modulus}"),),
    ),
    Kind("parity", "line", "Odd and even digits alternate along the line.", (CLOSED,), names=(Name("parity line"),)),
    Kind(
        "sequence",
        "line",
        "The digits change by the same step all along the line, which may be 0.",
        names=(Name("sequence line"),),
    ),
    Kind(
        "same_difference",
        "line",
        "All neighbours on the line differ by the same amount.",
        (CLOSED,),
        names=(Name("same-difference line"),),
    ),
    Kind(
        "index_line",
        "line",
        "A digit v at place i of the line names the place at which it holds i.",
        order="directed",
        goes_by="digit",
        names=(Name("index line"),),
    ),
)
