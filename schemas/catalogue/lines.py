"""Rules on lines. A branching line is one constraint for each path, or one for all cells where order is moot."""

from padcheck.schemas.catalogue.grid import ENTROPY_GROUPS, entropy_flaw
from padcheck.schemas.kind import Kind, Param

CLOSED = Param("closed", "flag", "the last cell is joined to the first")

KINDS = (
    Kind("thermometer", "line", "Digits rise from the first cell, the bulb.", order="directed"),
    Kind("slow_thermometer", "line", "Digits never fall from the first cell, the bulb.", order="directed"),
    Kind("between", "line", "The inner digits lie strictly between the two ends.", least_cells=2),
    Kind(
        "lockout",
        "line",
        "The ends differ by at least `difference`, and the inner digits lie strictly outside their range.",
        (Param("difference", "number", "the least difference of the ends", default=4),),
        least_cells=2,
    ),
    Kind("renban", "line", "The digits are a run of consecutive ones, in any order and without repeats.", order="set"),
    Kind("nabner", "line", "No two digits anywhere on the line are equal or consecutive.", order="set"),
    Kind(
        "whisper",
        "line",
        "Neighbours on the line differ by at least `difference`.",
        (Param("difference", "number", "5 for German whispers, 4 for Dutch", default=5), CLOSED),
    ),
    Kind("palindrome", "line", "The line reads the same from both ends.", goes_by="digit"),
    Kind(
        "entropic",
        "line",
        "With k groups of digits, any k cells in a row on the line come from different groups.",
        (ENTROPY_GROUPS, CLOSED),
        flaw=entropy_flaw,
    ),
    Kind(
        "modular",
        "line",
        "Any `modulus` cells in a row on the line leave different remainders.",
        (Param("modulus", "number", "the divisor", default=3, least=2), CLOSED),
        flaw=lambda clue: None if clue["modulus"] <= 100 else "modulus must be at most 100",
    ),
    Kind("parity", "line", "Odd and even digits alternate along the line.", (CLOSED,)),
    Kind("sequence", "line", "The digits change by the same step all along the line, which may be 0."),
    Kind("same_difference", "line", "All neighbours on the line differ by the same amount.", (CLOSED,)),
    Kind(
        "index_line",
        "line",
        "A digit v at place i of the line names the place at which it holds i.",
        order="directed",
        goes_by="digit",
    ),
)
