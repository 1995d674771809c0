"""How large an input may be. Each limit lies far above any real puzzle; `docs/limits.md` lists them."""

from collections.abc import Sequence

from padcheck.schemas.errors import PuzzleError

MAX_INPUT_LENGTH = 4_000_000
"""Characters of a page, file or answer."""
MAX_LINK_LENGTH = 1_000_000
MAX_DECOMPRESSED_LENGTH = 4_000_000
MAX_VALUES = 400_000
"""Items in all the lists and objects of one document."""
MAX_NESTING = 64
MAX_PACK_DEPTH = 4
MAX_HOPS = 5
"""Redirects from one short link."""
MAX_PAGE_LINKS = 500
MAX_PAGE_LINES = 50_000
"""Lines and tags of a saved page."""
MAX_BOARD_SIDE = 25
MAX_CANVAS_SIDE = 100
MAX_COORDINATE = 200
"""How far from the canvas's corner a drawing may lie, in cells."""
MAX_DRAWINGS = 5_000
"""This and the next four keep the reading of any picture short, so that a refusal after it still comes soon."""
MAX_POINTS = 25_000
"""Points of all lines, arrows and SVG paths, and cells of all cages and regions, together."""
MAX_LINE_LENGTH = 20_000
"""Cells that all lines, arrows and SVG paths together pass through."""
MAX_SHAPE_AREA = 25_000
"""Cells that all circles and rectangles together cover."""
MAX_PATH_DATA = 200_000
"""Characters of all SVG paths together."""
MAX_CONSTRAINTS = 10_000
MAX_CONSTRAINED_CELLS = 200_000
"""Cells of all constraints together, a rule for the whole grid having all of the board's."""
MAX_LAYERS = 32
MAX_RULES_LENGTH = 50_000
MAX_SENTENCES = 1_000
MAX_PAIRINGS = 500_000
"""Sentences times the cells of all marks, since any sentence may be about every mark."""
MAX_REPLAY_ACTIONS = 200_000


class LimitError(PuzzleError):
    """The input is too large. No repair or other reading of it is tried."""


def check_limit(count: float, limit: int, what: str) -> None:
    """Refuse a puzzle that has more than `limit` of `what`, a plural such as 'drawings'."""
    if count > limit:
        raise LimitError(f"the puzzle has more than {limit:,} {what}, which is the limit; use a smaller puzzle")


def check_constraints(sizes: Sequence[int], board_size: int) -> None:
    """Refuse too many or too large constraints, given how many cells each has: none, if it is for the whole grid."""
    check_limit(len(sizes), MAX_CONSTRAINTS, "clues")
    check_limit(sum(size or board_size for size in sizes), MAX_CONSTRAINED_CELLS, "cells in all its clues")
