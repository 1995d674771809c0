"""The names that people give to a puzzle's layers."""

import re

from padcheck.schemas.puzzle.model import Puzzle
from padcheck.schemas.puzzle.routes import ROUTES

_FILLERS = r"\b(the|my|final|of|on|cells?|squares?|grid|layer|map|layout|pattern|positions?|locations?|felder)\b"
_ALIKE = {
    "shading": r"shad(e|ed|ing)|colou?r(ed|ing)?|black|y[iu]ng? ?yang( shading)?|nurikabe|färbung|schattierung",
    "doubler": r"doubl(e|ed|ing)|verdoppler",
    "negator": r"negat(ed|ive)",
    "halver": r"halved",
    "nullifier": r"nullified",
    "galaxy": r"(spiral )?galax(y|ie|ien)",
}
_ROUTE = r"((loop|snake) )?(loop|path|route|snake|line|circuit)|rundweg|schleife|weg|pfad|schlange"


def layer_meant(name: str, puzzle: Puzzle) -> str | None:
    """The puzzle's layer that goes by this name, as "shading" does by "Shaded cells", if there is just one."""
    if any(layer.name == name for layer in puzzle.layers):
        return name
    drawn, stem = [layer for layer in puzzle.layers if layer.is_drawn], _stem(name)
    meant = [layer.name for layer in drawn if stem and _stem(layer.name) == stem]
    if not meant and re.fullmatch(_ROUTE, stem):
        meant = [layer.name for layer in drawn if layer.type in ROUTES]
    return meant[0] if len(meant) == 1 else None


def _stem(name: str) -> str:
    words = re.sub(_FILLERS, " ", re.sub("[-_/]", " ", name.lower())).split()
    stem = " ".join(words)
    stem = stem.removesuffix("s") if len(stem) > 3 else stem
    return next((usual for usual, spellings in _ALIKE.items() if re.fullmatch(spellings, stem)), stem)
