"""Marks that a solver does not see as such: twins, and white on white."""

from padcheck.schemas.picture import Mark

_SIGNS = ("pointer", "chevron", "diagonal")
_GROUNDS = ("fill", "line", "thermometer", "arrow")
_SHOW_ON_A_LINE = ("circle", "dot", "text", "edge_text", "pointer")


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
    """White is a mask, or the halo of another mark, unless it lies on something coloured and has no such twin."""
    filled = {cell for mark in shown if mark.shape == "fill" for cell in mark.cells}
    inked = {cell for mark in shown if mark.shape in _GROUNDS for cell in mark.cells}
    taken = {(frozenset(mark.cells), mark.direction) for mark in shown if mark.shape != "fill"}
    return [
        mark
        for mark in blanks
        if (inked if mark.shape in _SHOW_ON_A_LINE else filled).issuperset(mark.cells)
        and (frozenset(mark.cells), mark.direction) not in taken
    ]
