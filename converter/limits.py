"""How large an input may be. Each limit lies far above any real puzzle; `docs/limits.md` lists them."""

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
MAX_DRAWINGS = 20_000
MAX_POINTS = 100_000
"""Way points of all lines and arrows, and cells of all cages and regions, together."""
MAX_LINE_LENGTH = 100_000
"""Cells that all lines and arrows together pass through."""
MAX_PATH_DATA = 500_000
"""Characters of all SVG paths together."""
MAX_CONSTRAINTS = 10_000
MAX_RULES_LENGTH = 50_000
MAX_REPLAY_ACTIONS = 200_000


class LimitError(PuzzleError):
    """The input is too large. No repair or other reading of it is tried."""


def check_limit(count: int, limit: int, what: str) -> None:
    """Refuse a puzzle that has more than `limit` of `what`, a plural such as 'drawings'."""
    if count > limit:
        raise LimitError(f"the puzzle has more than {limit:,} {what}, which is the limit; use a smaller puzzle")
