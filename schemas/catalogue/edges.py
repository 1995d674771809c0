"""Rules between two cells, and their negative forms."""

from padcheck.schemas.kind import Kind, Param

MARKED = Param("marked", "cell_groups", "the pairs of cells that are exempt", default=())

_DIFFERENCE = Param("difference", "number", "the difference", default=1)
_RATIO = Param("ratio", "number", "the factor", default=2, least=1)
_SUM = Param("sum", "number", "the sum: 10 for an X, 5 for a V")

KINDS = (
    Kind("difference", "edge", "The two digits differ by `difference`: a white dot.", (_DIFFERENCE,)),
    Kind("ratio", "edge", "One digit is `ratio` times the other: a black dot.", (_RATIO,)),
    Kind("pair_sum", "edge", "The two digits add up to `sum`: an X or a V.", (_SUM,)),
    Kind("inequality", "edge", "The first digit is smaller than the second.", order="directed"),
    Kind(
        "negative_difference",
        "global",
        "Orthogonal neighbours that are not marked never differ by `difference`.",
        (_DIFFERENCE, MARKED),
    ),
    Kind(
        "negative_ratio",
        "global",
        "Orthogonal neighbours that are not marked are never in this ratio.",
        (_RATIO, MARKED),
    ),
    Kind("negative_sum", "global", "Orthogonal neighbours that are not marked never add up to `sum`.", (_SUM, MARKED)),
)
