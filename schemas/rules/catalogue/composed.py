"""General rules, from which a sentence can compose one that has no name."""

from padcheck.schemas.puzzle.geometry import MOVES
from padcheck.schemas.record import replace
from padcheck.schemas.rules.catalogue.edges import MARKED
from padcheck.schemas.rules.catalogue.lines import CLOSED
from padcheck.schemas.rules.kind import MAX_NUMBER, Kind, Name, Param

# A group has a pair, and perhaps a violation, for any two of its cells.
_LARGEST_GROUP = 100
_RELATION = Param("relation", "relation", "what holds for the digits a and b")
COUNTED = ("the digit", "the counter")

KINDS = (
    Kind(
        "pair",
        "edge",
        "The relation holds for the first digit, a, and the second, b.",
        (_RELATION,),
        order="directed",
        names=(Name("pair", "at {cells}, where {relation}"),),
    ),
    Kind(
        "line_pairs",
        "line",
        "The relation holds for each digit on the line, a, and the next, b.",
        (_RELATION, CLOSED),
        order="directed",
        names=(Name("line", "at {cells}, where from cell to cell {relation}"),),
    ),
    Kind(
        "group_pairs",
        "cage",
        "The relation holds, both ways round, for any two of these cells.",
        (_RELATION,),
        flaw=lambda clue: None if len(clue.cells) <= _LARGEST_GROUP else f"cells must be at most {_LARGEST_GROUP}",
        names=(Name("group", "at {cells}, where for any two cells {relation}"),),
    ),
    Kind(
        "grid_pairs",
        "global",
        "The relation holds, both ways round, for any two cells one move apart that are not marked.",
        (Param("move", "choice", "how the cells lie", default="orthogonal", choices=tuple(MOVES)), _RELATION, MARKED),
        names=(
            Name("rule for neighbours", "where {relation}", when=lambda clue: clue["move"] == "orthogonal"),
            Name("rule for pairs of cells", "one {move} move apart, where {relation}"),
        ),
    ),
    Kind(
        "group_measure",
        "cage",
        "A measure of the digits in these cells passes a test.",
        (
            Param(
                "measure",
                "choice",
                "what is measured; `different` counts different digits, `range` is the largest less the smallest",
                choices=("sum", "product", "count", "different", "smallest", "largest", "range"),
            ),
            Param("test", "test", "what holds for the measure, a"),
            Param("only", "test", "which digits, a, are measured; all if left out", optional=True),
        ),
        names=(Name("group", "at {cells}, with a rule on its digits"),),
    ),
    Kind(
        "weighted_sum",
        "cage",
        "The digits, each times the weight at its place, add up to a number that compares so with `total`.",
        (
            Param("weights", "numbers", "one for each cell", least=-MAX_NUMBER),
            Param("comparison", "choice", "how they compare", default="=", choices=("=", "!=", "<", "<=", ">", ">=")),
            Param("total", "number", "the right-hand side", default=0, least=-MAX_NUMBER),
        ),
        order="directed",
        flaw=lambda clue: None if len(clue["weights"]) == len(clue.cells) else "weights and cells differ in length",
        names=(Name("equation"),),
    ),
    Kind(
        "sweeper",
        "cell",
        "The digit b in the `counter` says for how many of these cells' digits, a, the relation holds.",
        (
            Param("counter", "cells", "the one cell that counts, which may be among the counted"),
            replace(_RELATION, operands=COUNTED),
        ),
        flaw=lambda clue: None if len(clue["counter"]) == 1 else "counter must be one cell",
        names=(Name("counting cell", "at {counter}, which looks at {cells}"),),
    ),
)
