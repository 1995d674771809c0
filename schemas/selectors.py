"""How a script picks marks out of the drawing."""

from collections.abc import Sequence

from padcheck.schemas.geometry import Cell
from padcheck.schemas.picture import Mark, MarkShape

SHORT_FORMS: dict[str, MarkShape] = {
    "lines": "line",
    "thermometers": "thermometer",
    "arrows": "arrow",
    "cages": "cage",
    "circles": "circle",
    "squares": "square",
    "fills": "fill",
    "dots": "dot",
    "outside": "outside",
}


def select(
    marks: Sequence[Mark],
    shape: str | None = None,
    colour: str | None = None,
    text: str | None = None,
    at: Cell | None = None,
) -> list[Mark]:
    """The marks that fit all that is given, in reading order."""
    found = [mark for mark in marks if shape in (None, mark.shape)]
    if colour is not None:
        found = _coloured(found, colour.lower().replace("gray", "grey").split())
    if text is not None:
        found = [mark for mark in found if mark.text.split() == text.split()]
    if at is not None:
        found = [mark for mark in found if at in mark.cells or at in mark.bulb]
    return sorted(found, key=lambda mark: min((*mark.cells, *mark.bulb), default=(0, 0)))


def _coloured(marks: list[Mark], words: list[str]) -> list[Mark]:
    """A colour's other names count only where no mark has it for its usual name, so that pink is not purple too."""
    fitting = [mark for mark in marks if {mark.colour, mark.shade, *mark.colours}.issuperset(words)]
    return [mark for mark in fitting if mark.colour in words] or fitting
