"""How a script picks marks out of the drawing."""

from collections.abc import Sequence

from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.geometry import Cell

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
    size: int | str | None = None,
) -> list[Mark]:
    """The marks that fit all that is given, in reading order.

    `colour` is words: names, a shade such as "#aabbcc", and "hollow" or "filled", "dashed" or "solid". `size` is in
    hundredths of a cell, as scripts have only whole numbers, or "small" or "large" among those of the shape and colour.
    """
    found = [mark for mark in marks if shape in (None, mark.shape)]
    if colour is not None:
        found = _coloured(found, colour.lower().replace("gray", "grey").split())
    if size is not None:
        found = _sized(found, size)
    if text is not None:
        found = [mark for mark in found if mark.text.split() == text.split()]
    if at is not None:
        found = [mark for mark in found if at in mark.cells or at in mark.bulb]
    return sorted(found, key=lambda mark: (min((*mark.cells, *mark.bulb), default=(0, 0)), cell_under(mark)))


def cell_under(mark: Mark) -> Cell:
    """The cell at its middle, which for an outside clue lies in the margin."""
    top, left, bottom, right = mark.bounds
    return Cell(int((top + bottom) // 2) + 1, int((left + right) // 2) + 1)


def size_of(mark: Mark) -> int:
    return round(mark.size * 100)


def plain_words(mark: Mark) -> tuple[str, str, str]:
    """The words that together fit no other shade or style."""
    return "hollow" if mark.hollow else "filled", "dashed" if mark.dashed else "solid", mark.shade or "colourless"


def _sized(marks: list[Mark], size: int | str) -> list[Mark]:
    if size not in ("small", "large"):
        return [mark for mark in marks if size_of(mark) == size]
    sizes = list(map(size_of, marks))
    middle = (min(sizes, default=0) + max(sizes, default=0)) / 2
    return [mark for mark in marks if (size_of(mark) < middle if size == "small" else size_of(mark) > middle)]


def _coloured(marks: list[Mark], words: list[str]) -> list[Mark]:
    """A colour's other names count only where no mark has it for its usual name, so that pink is not purple too."""
    fitting = [mark for mark in marks if {mark.colour, *mark.colours, *plain_words(mark)}.issuperset(words)]
    return [mark for mark in fitting if mark.colour in words] or fitting
