"""Rules between two cells, and their negative forms."""

from padcheck.schemas.rules.kind import Kind, Name, Param

MARKED = Param("marked", "cell_groups", "the pairs of cells that are exempt", default=())

_DIFFERENCE = Param("difference", "number", "the difference", default=1)
_RATIO = Param("ratio", "number", "the factor", default=2, least=1)
_SUM = Param("sum", "number", "the sum: 10 for an X, 5 for a V")

KINDS = (
    Kind(
        "difference",
        "edge",
        "The two digits differ by `difference`: a white dot.",
        (_DIFFERENCE,),
        names=(
            Name("white dot", when=lambda clue: clue["difference"] == 1, drawn="white dot"),
            Name("white dot", "of {difference}", drawn="white dot"),
            Name("consecutive pair", when=lambda clue: clue["difference"] == 1),
            Name("pair with a difference", "of {difference}"),
        ),
    ),
    Kind(
        "ratio",
        "edge",
        "One digit is `ratio` times the other: a black dot.",
        (_RATIO,),
        names=(
            Name("black dot", when=lambda clue: clue["ratio"] == 2, drawn="black dot"),
            Name("black dot", "of 1:{ratio}", drawn="black dot"),
            Name("pair with a ratio", "of 1:{ratio}"),
        ),
    ),
    Kind(
        "pair_sum",
        "edge",
        "The two digits add up to `sum`: an X or a V.",
        (_SUM,),
        names=(
            Name("X", when=lambda clue: clue["sum"] == 10, drawn='"X"'),
            Name("V", when=lambda clue: clue["sum"] == 5, drawn='"V"'),
            Name("pair with a sum", "of {sum}"),
        ),
    ),
    Kind(
        "inequality",
        "edge",
        "The first digit is smaller than the second.",
        order="directed",
        names=(Name("inequality", "with {first} less than {last}"),),
    ),
    Kind(
        "negative_difference",
        "global",
        "Orthogonal neighbours that are not marked never differ by `difference`.",
        (_DIFFERENCE, MARKED),
        names=(
            Name("ban on unmarked consecutive pairs", when=lambda clue: clue["difference"] == 1),
            Name("ban on unmarked differences", "of {difference}"),
        ),
    ),
    Kind(
        "negative_ratio",
        "global",
        "Orthogonal neighbours that are not marked are never in this ratio.",
        (_RATIO, MARKED),
        names=(Name("ban on unmarked ratios", "of 1:{ratio}"),),
    ),
    Kind(
        "negative_sum",
        "global",
        "Orthogonal neighbours that are not marked never add up to `sum`.",
        (_SUM, MARKED),
        names=(Name("ban on unmarked sums", "of {sum}"),),
    ),
)
