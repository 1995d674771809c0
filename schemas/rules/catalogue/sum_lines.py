"""Rules on lines that add digits up."""

from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.rules.catalogue.lines import CLOSED
from padcheck.schemas.rules.kind import Kind, Name, Param

_LONGEST_LOOP = 256


def _loop_flaw(clue: Constraint) -> str | None:
    # The check tries each cell of a loop as the start.
    too_long = clue["closed"] and len(clue.cells) > _LONGEST_LOOP
    return f"a closed line may have at most {_LONGEST_LOOP} cells" if too_long else None


KINDS = (
    Kind(
        "arrow",
        "line",
        "The digits on the arrow add up to the number in its circle or pill.",
        (Param("bulb", "cells", "the circle, or the pill's cells in the order in which its number is read"),),
        order="directed",
        flaw=lambda clue: None if 1 <= len(clue["bulb"]) <= 4 else "bulb must have 1 to 4 cells",
        names=(Name("arrow", "from {bulb} along {cells}"),),
    ),
    Kind(
        "double_arrow",
        "line",
        "The inner digits add up to the sum of the two ends.",
        least_cells=3,
        names=(Name("double arrow"),),
    ),
    Kind(
        "region_sum",
        "line",
        "Region borders cut the line into segments with the same sum.",
        (Param("pooled", "flag", "all visits to one region count as one segment"), CLOSED),
        names=(Name("region sum line"),),
    ),
    Kind(
        "zipper",
        "line",
        "Digits equally far from the middle have one sum, which is the middle digit if there is one.",
        names=(Name("zipper line"),),
    ),
    Kind(
        "sum_segments",
        "line",
        "The line can be cut into segments that each add up to `sum`.",
        (Param("sum", "number", "10 for ten lines", default=10, least=1), CLOSED),
        flaw=_loop_flaw,
        names=(Name("ten line", when=lambda clue: clue["sum"] == 10), Name("sum line", "in segments of {sum}")),
    ),
    Kind(
        "split_pea",
        "line",
        "The inner digits add up to a number whose tens and units are the two ends, in either order.",
        least_cells=3,
        names=(Name("split pea line"),),
    ),
    Kind(
        "product_sum",
        "line",
        "The inner digits add up to the product of the two ends.",
        least_cells=3,
        names=(Name("product sum line"),),
    ),
    Kind(
        "rising_segments",
        "line",
        "Region borders cut the line into segments whose sums rise from the first cell.",
        (
            Param("step", "number", "by how much they rise; by any amount if left out", optional=True, least=1),
            Param("either_end", "flag", "they may rise from the last cell instead"),
        ),
        order="directed",
        names=(Name("line of rising sums", "in steps of {step}"), Name("line of rising sums")),
    ),
)
