"""Rules of the whole grid."""

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.rules.kind import Kind, Name, Param

ENTROPY_GROUPS = Param("groups", "digit_groups", "the groups; low, middle and high if left out", optional=True)


def entropy_flaw(clue: Constraint) -> str | None:
    if (groups := clue["groups"]) is None:
        return None
    if not groups or not all(groups):
        return "groups must not be empty"
    return None if sum(map(len, groups)) == len(set().union(*groups)) else "groups must not share a digit"


def is_box(clue: Constraint) -> bool:
    rows, cols = ({place[axis] for place in clue.cells} for axis in (0, 1))
    height, width = max(rows) - min(rows) + 1, max(cols) - min(cols) + 1
    return min(height, width) > 1 and height * width == len(clue.cells)


HOUSE_KINDS = ("rows", "columns", "subgrid", "region")
"""What normal sudoku rules come to."""

KINDS = (
    Kind("rows", "global", "No digit repeats in a row.", goes_by="digit", names=(Name("row rule"),)),
    Kind("columns", "global", "No digit repeats in a column.", goes_by="digit", names=(Name("column rule"),)),
    Kind(
        "subgrid",
        "cage",
        "These cells are one of several grids, and no digit repeats in its rows or columns.",
        goes_by="digit",
        names=(Name("grid", "from {first} to {last}"),),
    ),
    Kind(
        "region",
        "cage",
        "These cells are one box or outlined region, in which no digit repeats.",
        goes_by="digit",
        names=(Name("box", "from {first} to {last}", when=is_box), Name("region")),
    ),
    Kind(
        "drawn_regions",
        "global",
        "The solver divides the board into orthogonally connected regions that hold each digit once.",
        goes_by="digit",
        names=(Name("chaos construction", "rule"),),
    ),
    Kind(
        "deconstruction",
        "global",
        "The solver places `count` square boxes that do not overlap. All other cells stay empty, and count as the "
        "digit 0. No other digit repeats in a box, a row or a column.",
        (
            Param("count", "number", "how many boxes", default=9, least=1),
            Param("side", "number", "the height and width of a box", default=3, least=1),
        ),
        goes_by="digit",
        names=(Name("deconstruction", "with {count} boxes of {side}x{side}"),),
    ),
    Kind(
        "extra_region",
        "cage",
        "No digit repeats in this further region, such as a windoku window.",
        goes_by="digit",
        names=(Name("extra region"),),
    ),
    Kind(
        "diagonal",
        "line",
        "No digit repeats on this diagonal.",
        order="set",
        goes_by="digit",
        names=(Name("diagonal", "from {first} to {last}"),),
    ),
    Kind(
        "anti_diagonal",
        "line",
        "This diagonal holds exactly `count` different digits.",
        (Param("count", "number", "how many different digits", default=3, least=1),),
        order="set",
        goes_by="digit",
        names=(Name("anti-diagonal", "of {count} different digits from {first} to {last}"),),
    ),
    Kind(
        "anti_knight",
        "global",
        "Cells a knight's move apart hold different digits.",
        goes_by="digit",
        names=(Name("anti-knight", "rule"),),
    ),
    Kind(
        "anti_king",
        "global",
        "Cells a king's move apart hold different digits.",
        goes_by="digit",
        names=(Name("anti-king", "rule"),),
    ),
    Kind(
        "disjoint_groups",
        "global",
        "Cells at the same place in their regions, in reading order, differ.",
        goes_by="digit",
        names=(Name("disjoint groups rule"),),
    ),
    Kind("nonconsecutive", "global", "Orthogonal neighbours never differ by 1.", names=(Name("non-consecutive rule"),)),
    Kind(
        "global_entropy",
        "global",
        "Every 2x2 square holds a digit of each group.",
        (ENTROPY_GROUPS,),
        flaw=entropy_flaw,
        names=(Name("global entropy", "rule with the groups {groups}"), Name("global entropy", "rule")),
    ),
    Kind(
        "global_modularity",
        "global",
        "Every 2x2 square holds a digit of each remainder.",
        (Param("modulus", "number", "the divisor", default=3, least=2),),
        names=(Name("global modularity", "rule of {modulus}"),),
    ),
    Kind(
        "anti_queen",
        "global",
        "None of the listed digits is in two cells of one diagonal line, however short.",
        (Param("digits", "numbers", "the digits that are queens"),),
        goes_by="digit",
        names=(Name("anti-queen", "rule for {digits}"),),
    ),
    Kind(
        "flatmates",
        "global",
        "Every `digit` has `above` directly above it, or `below` directly below it, or both.",
        (
            Param("digit", "number", "the digit that needs a flatmate", default=5),
            Param("above", "number", "its flatmate upstairs", default=1),
            Param("below", "number", "its flatmate downstairs", default=9),
        ),
        goes_by="digit",
        names=(Name("flatmates rule", "with {above} above or {below} below each {digit}"),),
    ),
)
