"""Marks that a solver does not see as such: twins, and white on white."""

from padcheck.schemas.picture import Mark

_SIGNS = ("pointer", "chevron", "diagonal")
_GROUNDS = ("fill", "line", "thermometer", "arrow", "circle", "square", "diamond")
_SHOW_ON_ANY_INK = ("circle", "dot", "text", "edge_text", "pointer")


def without_unseen(marks: list[Mark]) -> list[Mark]:
    distinct: dict[object, Mark] = {}
    blanks = []
    for mark in marks:
        if mark.colour == "white" and not mark.hollow and not (mark.shape == "cage" and mark.text):
            blanks.append(mark)
        elif mark.shape in _SIGNS:
            distinct.setdefault((mark.shape, mark.cells, mark.direction), mark).colours |= mark.colours
        else:
            distinct[mark] = mark
    shown = list(distinct.values())
    return shown + _on_colour(blanks, shown) if blanks else shown


def _on_colour(blanks: list[Mark], shown: list[Mark]) -> list[Mark]:
    """White is a mask, or the halo of another mark, unless it lies on colour, and behind no twin and no text."""
    filled = {cell for mark in shown if mark.shape == "fill" for cell in mark.cells}
    inked = {cell for mark in shown if mark.shape in _GROUNDS and not mark.hollow for cell in mark.cells}
    twins = set(map(_outline, shown))
    written = {mark.cells for mark in shown if mark.text or mark.direction}
    return [
        mark
        for mark in blanks
        if (inked if mark.shape in _SHOW_ON_ANY_INK else filled).issuperset(mark.cells)
        and _outline(mark) not in twins
        and (mark.text or mark.direction or not written.intersection((mark.cells, mark.cells[::-1])))
    ]


def _outline(mark: Mark) -> object:
    return "line" if mark.paths else mark.shape, frozenset(mark.cells), mark.direction
