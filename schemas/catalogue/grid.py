"""Rules of the whole grid."""

from padcheck.schemas.kind import Kind, Param

KINDS = (
    Kind("rows", "global", "No digit repeats in a row."),
    Kind("columns", "global", "No digit repeats in a column."),
    Kind("region", "cage", "These cells are one box or outlined region, in which no digit repeats."),
    Kind(
        "drawn_regions",
        "global",
        "The solver divides the board into orthogonally connected regions that hold each digit once.",
    ),
    Kind("extra_region", "cage", "No digit repeats in this further region, such as a windoku window."),
    Kind("diagonal", "line", "No digit repeats on this diagonal.", order="set"),
    Kind(
        "anti_diagonal",
        "line",
        "This diagonal holds exactly `count` different digits.",
        (Param("count", "number", "how many different digits", default=3, least=1),),
        order="set",
    ),
    Kind("anti_knight", "global", "Cells a knight's move apart hold different digits."),
    Kind("anti_king", "global", "Cells a king's move apart hold different digits."),
    Kind("disjoint_groups", "global", "Cells at the same place in their regions, in reading order, differ."),
    Kind("nonconsecutive", "global", "Orthogonal neighbours never differ by 1."),
    Kind(
        "global_entropy",
        "global",
        "Every 2x2 square holds a digit of each group.",
        (Param("groups", "digit_groups", "the groups; low, middle and high if left out", optional=True),),
    ),
    Kind(
        "global_modularity",
        "global",
        "Every 2x2 square holds a digit of each remainder.",
        (Param("modulus", "number", "the divisor", default=3, least=2),),
    ),
)
