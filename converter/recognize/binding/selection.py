"""Which marks a subject means."""

from collections.abc import Iterable

from padcheck.converter.recognize.binding.scene import Binder, Scene
from padcheck.converter.recognize.grammar.names import name_entry
from padcheck.converter.recognize.statement import Statement, Subject
from padcheck.schemas.picture import Mark, MarkShape

_SHAPES: dict[str, tuple[MarkShape, ...]] = {
    "LINE": ("line",),
    "THERMO": ("thermometer",),
    "ARROW": ("arrow",),
    "DIAGONAL": ("diagonal",),
    "CAGE": ("cage",),
    "FILL": ("fill",),
    "CIRCLE": ("circle",),
    "SQUARE": ("square",),
    "DIAMOND": ("diamond",),
    "DOT": ("dot",),
    "X": ("edge_text", "dot"),
    "V": ("edge_text", "dot"),
    "XV": ("edge_text", "dot"),
    "INEQUALITY": ("chevron",),
    "OUTSIDE": ("outside",),
}
# What else a setter may mean by a noun, if the picture has nothing of the usual shape.
_SECOND_SHAPES: dict[str, tuple[MarkShape, ...]] = {
    "LINE": ("diagonal", "thermometer"),
    "SQUARE": ("fill",),
    "FILL": ("square", "cage"),
    "CAGE": ("fill",),
}
_LETTERS = {"X": ("X",), "V": ("V",), "XV": ("X", "V", "XV")}


class Selector:
    """Knows every subject of the text, because "the blue line" is narrower where another line is called teal."""

    def __init__(self, scene: Scene, statements: Iterable[Statement]) -> None:
        self._scene = scene
        self._colours: dict[str, set[str]] = {}
        self._legend: dict[str, tuple[str, ...]] = {}
        for statement in statements:
            for subject in statement.subjects:
                self._colours.setdefault(subject.noun, set()).update(subject.colours)
                for name in subject.names if subject.colours else ():
                    self._legend[name] = tuple(dict.fromkeys(self._legend.get(name, ()) + subject.colours))

    def is_specific(self, subject: Subject) -> bool:
        return bool(subject.colours or subject.styles) or any(name in self._legend for name in subject.names)

    def select(self, subject: Subject, binder: Binder, taken: set[Mark]) -> list[Mark]:
        """`taken` are the marks that more specific subjects mean. A bare "line" is one of the rest, if any are left."""
        usual = binder.shapes.get(subject.noun, _SHAPES.get(subject.noun, ()))
        for shapes in (usual, _SECOND_SHAPES.get(subject.noun, ())):
            marks = [mark for mark in self._scene.marks_of(*shapes) if _has_letters(mark, subject)]
            if binder.fits:
                marks = [mark for mark in marks if binder.fits(mark, self._scene)]
            if marks := self._narrowed(marks, subject, taken):
                return marks
        return []

    def _narrowed(self, marks: list[Mark], subject: Subject, taken: set[Mark]) -> list[Mark]:
        colours = subject.colours or tuple(colour for name in subject.names for colour in self._legend.get(name, ()))
        if colours:
            marks = self._coloured(marks, colours, self._colours.get(subject.noun, set()))
        elif subject.noun == "LINE":
            marks = [mark for mark in marks if mark not in taken] or ([] if subject.names else marks)
            for name in subject.names:
                marks = self._coloured(marks, name_entry(name).colours, set()) or marks
        for style in subject.styles:
            marks = _styled(marks, style)
        return marks

    def _coloured(self, marks: list[Mark], colours: tuple[str, ...], mentioned: set[str]) -> list[Mark]:
        """A mark goes by its nearest name. By a farther one only if no other colour of the text suits it better."""
        present = {mark.colour for mark in marks}
        rivals = mentioned.difference(colours)
        chosen = []
        for mark in marks:
            fitting = mark.colours.intersection(colours)
            if mark.colour in colours or (fitting and mark.colour not in rivals and not (fitting <= present and mark.colours & rivals)):
                chosen.append(mark)
        return chosen or [mark for mark in marks if not mark.colours.isdisjoint(colours)]


def _has_letters(mark: Mark, subject: Subject) -> bool:
    text = mark.text.strip().upper()
    if subject.noun in _LETTERS:
        return text in _LETTERS[subject.noun]
    return mark.shape != "dot" or text not in _LETTERS["XV"]


def _styled(marks: list[Mark], style: str) -> list[Mark]:
    """A style only chooses among marks that differ in it: "thin" means nothing where all lines are alike."""
    if style in ("light", "dark"):
        return [mark for mark in marks if style in mark.colours] or marks
    if style == "dashed":
        return [mark for mark in marks if mark.dashed] or marks
    if style in ("positive", "negative"):
        return [mark for mark in marks if (min(mark.cells).col > max(mark.cells).col) == (style == "positive")]
    sizes = [mark.size for mark in marks]
    if not marks or max(sizes) < 1.3 * min(sizes):
        return marks
    middle = (min(sizes) + max(sizes)) / 2
    return [mark for mark in marks if (mark.size < middle) == (style in ("thin", "small"))]
