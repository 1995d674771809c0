"""The keys of the f-puzzles format and the kinds that they name, for its reader and its writer."""

from padcheck.schemas.puzzle.geometry import Direction, box_shape

SWITCHES = {"antiknight": "anti_knight", "antiking": "anti_king", "disjointgroups": "disjoint_groups"}
CELLS = {"odd": "odd", "even": "even", "minimum": "minimum", "maximum": "maximum"}
INDEXERS = {"rowindexer": "row_indexer", "columnindexer": "column_indexer", "boxindexer": "box_indexer"}
DOTS = {"difference": "difference", "ratio": "ratio"}
OUTSIDE = {"sandwichsum": "sandwich", "xsum": "x_sum", "skyscraper": "skyscraper", "numberedroom": "numbered_room"}
LINES = {
    "thermometer": "thermometer",
    "palindrome": "palindrome",
    "betweenline": "between",
    "slowthermometer": "slow_thermometer",
    "renban": "renban",
    "whispers": "whisper",
    "regionsumline": "region_sum",
    "entropicline": "entropic",
    "modularline": "modular",
    "nabner": "nabner",
    "zipperline": "zipper",
    "doublearrow": "double_arrow",
    "lockout": "lockout",
}
TWIN_NAMES = {
    "slowthermometer": "Slow Thermometer",
    "renban": "Renban",
    "whispers": "Whispers",
    "regionsumline": "Region Sum Line",
    "entropicline": "Entropic Line",
    "modularline": "Modular Line",
    "nabner": "Nabner",
    "zipperline": "Zipper Line",
    "doublearrow": "Double Arrow",
    "lockout": "Lockout",
    "rowindexer": "Row Indexer",
    "columnindexer": "Column Indexer",
    "boxindexer": "Box Indexer",
    "xsum": "X Sum",
    "skyscraper": "Skyscraper",
    "numberedroom": "Numbered Room",
}
"""The community's extensions. Each shows only through a cosmetic twin, which has this name in `fromConstraint`."""
TINT_NAMES = {"thermometer": "Thermometer", "palindrome": "Palindrome", "betweenline": "Between Line"}
"""The format's own lines are always grey. On export, one in another colour gets a twin too."""

XV = {"X": 10, "V": 5}
DIAGONAL_STEPS: dict[str, Direction] = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}
LINE_PIXELS = 32
"""The thickness of a cosmetic line of width 1."""
TEXT_PIXELS = 50
"""The font size of a cosmetic text of size 1."""


def default_regions(size: int) -> list[list[int]]:
    """The region, from 0, of each cell that states none."""
    height, width = box_shape(size)
    return [[row // height * height + col // width for col in range(size)] for row in range(size)]


def line_params(kind: str, size: int) -> dict[str, object]:
    """What a line's key leaves to the size of the grid."""
    if kind == "whisper":
        return {"difference": (size + 1) // 2}
    if kind == "lockout":
        return {"difference": size // 2}
    if kind == "entropic" and size > 3 and size % 3:
        outer, digits = round(size / 3), list(range(1, size + 1))
        return {"groups": [digits[:outer], digits[outer : size - outer], digits[size - outer :]]}
    return {}
