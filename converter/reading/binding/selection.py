"""Which marks a subject means."""

from collections.abc import Iterable
from functools import cached_property

from padcheck.converter.reading.binding.context import NO_RULE, ON_AN_EDGE, Binder, Context
from padcheck.converter.reading.grammar.names import name_entry
from padcheck.converter.reading.statement import CENTRAL, EVERY, Statement, Subject
from padcheck.schemas.picture.marks import Mark, MarkShape
from padcheck.schemas.puzzle.geometry import DIAGONAL, Cell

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
    "NUMERAL": ("edge_text",),
    "INEQUALITY": ("chevron",),
    "OUTSIDE": ("outside",),
}
# What else a setter may mean by a noun, if the picture has nothing of the usual shape.
_SECOND_SHAPES: dict[str, tuple[MarkShape, ...]] = {
    "LINE": ("diagonal", "thermometer"),
    "SQUARE": ("fill",),
    "FILL": ("square", "cage"),
    "CAGE": ("fill",),
    "THERMO": ("line",),
    "DIAGONAL": ("outside",),
}
# Setters are loose about colours. These are tried if nothing has the colour that the text names.
_NEXT_COLOURS = {
    "orange": ("yellow", "gold", "red", "brown"),
    "yellow": ("orange",),
    "gold": ("orange",),
    "peach": ("orange", "pink"),
    "red": ("pink", "orange"),
    "pink": ("purple", "red"),
    "purple": ("pink", "blue"),
    "lavender": ("purple", "blue"),
    "mint": ("green", "teal"),
    "teal": ("green", "blue"),
    "turquoise": ("green", "blue"),
    "grey": ("black",),
    "black": ("grey",),
}
_SCRAPS: tuple[MarkShape, ...] = ("other", "chevron", "pointer", "border")
_FIGURES: tuple[MarkShape, ...] = ("circle", "square", "diamond", "text", "other")
_NICKNAMED: dict[str, tuple[MarkShape, ...]] = {
    "pair": ON_AN_EDGE,
    "neighbours": ON_AN_EDGE,
    "property": _FIGURES,
    "counting": _FIGURES,
    "renban": ("fill",),
}
_LETTERS = {"X": ("X",), "V": ("V",), "XV": ("X", "V", "XV")}


class Selector:
    """Knows every subject of the text, because "the blue line" is narrower where another line is called teal."""

    def __init__(self, context: Context, statements: Iterable[Statement]) -> None:
        self._context = context
        self._colours: dict[str, set[str]] = {}
        self._legend: dict[str, tuple[str, ...]] = {}
        self._line_names: set[tuple[str, ...]] = set()
        for statement in statements:
            for subject in statement.subjects:
                if subject.noun == "LINE" and subject.names and not subject.colours:
                    self._line_names.add(subject.names)
                self._colours.setdefault(subject.noun, set()).update(subject.colours)
                for name in subject.names if subject.colours and statement.predicate != "decoration" else ():
                    self._legend[name] = tuple(dict.fromkeys(self._legend.get(name, ()) + subject.colours))

    def is_specific(self, subject: Subject) -> bool:
        if "other" in subject.styles:
            return False
        return bool(subject.colours or any(map(_is_a_look, subject.styles))) or any(
            name in self._legend for name in subject.names
        )

    def select(self, subject: Subject, binder: Binder, taken: set[Mark]) -> list[Mark]:
        """`taken` are the marks that more specific subjects mean. A bare "line" is one of the rest."""
        if subject.places:
            return [
                Mark("region", cells, paths=() if house == "box" else (cells,))
                for house, number in subject.places
                for cells in self._cells_at(house, number)
            ]
        usual = binder.shapes.get(subject.noun, _SHAPES.get(subject.noun, ()))
        if subject.noun == "THERMO" and not self._context.speaks_of("LINE"):
            # A bulb in another colour than its line is a mark of its own.
            usual += ("line",) if binder.fits else ()
        for shapes in (usual, _SECOND_SHAPES.get(subject.noun, ())):
            marks = [mark for mark in self._context.marks_of(*shapes) if _is_called(mark, subject)]
            if subject.noun == "DIAGONAL" and "diagonal" in shapes and (subject.colours or not marks):
                marks += self._diagonal_lines()
            if subject.noun == "CIRCLE" and shapes == ("circle",) and not marks and self._context.speaks_of("ARROW"):
                marks = self._arrow_circles
            if subject.noun == "THERMO":
                marks = _without_cores(marks)
            if subject.noun == "XV":
                marks = [mark for mark in marks if mark.text.upper() == "XV"] or marks
            if binder.fits:
                marks = [mark for mark in marks if binder.fits(mark, self._context)]
            if marks := self._narrowed(marks, subject, taken):
                return marks
        return []

    def nicknamed(self, predicate: str, subject: Subject, binder: Binder, taken: set[Mark]) -> list[Mark]:
        """A "pumpkin" may be any mark that suits its rule, if only one sort has no rule of its own."""
        usual = self.select(subject, binder, taken)
        if predicate not in _NICKNAMED or (
            usual and (subject.colours or subject.noun not in ("DOT", "CIRCLE", "SQUARE"))
        ):
            return usual
        marks = [mark for mark in self._context.marks_of(*_NICKNAMED[predicate]) if mark not in taken]
        marks = [mark for mark in marks if mark.shape != "other" or len(mark.cells) == 1]
        marks = self._narrowed(marks, subject._replace(noun="MARKS"), taken)
        if len({(mark.shape, mark.colour, mark.text) for mark in marks}) == 1:
            return marks
        return usual if len({mark.colour for mark in usual}) == 1 and taken.isdisjoint(usual) else []

    def decoration(self, subject: Subject, taken: set[Mark]) -> list[Mark]:
        """A doodle falls apart into all sorts of marks, so its colour says more than its noun."""
        marks = self.select(subject, NO_RULE, taken)
        if subject.colours and subject.noun in ("LINE", "MARKS"):
            doodles = self._context.marks_of(*_SCRAPS) if subject.noun == "LINE" else self._context.ledger.open_marks()
            marks += [
                mark
                for mark in doodles
                if not mark.colours.isdisjoint(subject.colours) and not self._context.is_keyed(mark)
            ]
        return marks

    @cached_property
    def _arrow_circles(self) -> list[Mark]:
        """Where there are no others, "the circles" are those of the arrows."""
        bulbs = dict.fromkeys(mark.bulb for mark in self._context.marks_of("arrow") if mark.bulb)
        circles = [Mark("circle", bulb, "white", frozenset({"white"}), hollow=True) for bulb in bulbs]
        return circles if all(len(bulb) == 1 for bulb in bulbs) else []

    def _diagonal_lines(self) -> list[Mark]:
        """Ordinary lines that run straight from one border of the board to another, at 45 degrees."""
        board = self._context.board
        return [
            mark
            for mark in self._context.marks_of("line")
            if len(mark.paths) == 1
            and (step := (mark.cells[-1].row - mark.cells[-2].row, mark.cells[-1].col - mark.cells[-2].col)) in DIAGONAL
            and mark.cells == board.ray(mark.cells[0].step(step, -1), step)
            and mark.cells[0].step(step, -1) not in board
        ]

    def _cells_at(self, house: str, number: int) -> list[tuple[Cell, ...]]:
        board = self._context.board
        houses = {
            "row": [board.row(row) for row in range(1, board.rows + 1)],
            "column": [board.column(col) for col in range(1, board.cols + 1)],
            "box": self._context.regions(),
        }[house]
        if number == CENTRAL:
            return houses[len(houses) // 2 :][: len(houses) % 2]
        return houses if number == EVERY else houses[max(number - 1, 0) : number]

    def _on_colour(self, marks: list[Mark], colours: tuple[str, ...], mentioned: set[str]) -> list[Mark]:
        """A white ring on an orange cell is an orange circle."""
        fills = self._context.marks_of("fill")
        coloured = _coloured(fills, colours, mentioned) or _nearly_coloured(fills, colours, mentioned)
        cells = {fill.cells for fill in coloured}
        return [mark for mark in marks if mark.shape in ("circle", "square") and mark.cells in cells]

    def _narrowed(self, marks: list[Mark], subject: Subject, taken: set[Mark]) -> list[Mark]:
        colours = subject.colours or tuple(colour for name in subject.names for colour in self._legend.get(name, ()))
        if colours:
            mentioned = self._colours.get(subject.noun, set())
            marks = (
                _coloured(marks, colours, mentioned)
                or _nearly_coloured(marks, colours, mentioned)
                or self._on_colour(marks, colours, mentioned)
            )
        elif subject.noun == "LINE" and not any(style.startswith(("all", "under-")) for style in subject.styles):
            marks = [mark for mark in marks if mark not in taken]
            # Usual colours tell named lines apart, unless the text says that a line has several of those names.
            shared = {name for names in self._line_names if names[1:] for name in names}
            for name in [name for name in subject.names if name not in shared] if len(self._line_names) > 1 else ():
                marks = _coloured(marks, name_entry(name).colours, set()) or marks
        if subject.noun == "DIAGONAL" and not {"other", "bare"}.isdisjoint(subject.styles) and not marks[1:]:
            # "The other diagonal" and "the unmarked diagonal" are not the one that is drawn.
            return []
        if "other" in subject.styles:
            marks = [mark for mark in marks if mark not in taken]
        for style in subject.styles:
            marks = _styled(marks, style)
        return marks


def _is_a_look(style: str) -> bool:
    return style not in ("bare", "all", "both") and not style.endswith("-in-all")


def _coloured(marks: list[Mark], colours: tuple[str, ...], mentioned: set[str]) -> list[Mark]:
    """Each shade goes to one of the text's colours, so that a lavender line is not also a purple one."""
    fitting = [mark for mark in marks if not mark.colours.isdisjoint(colours)]
    if any(mark.colour in colours and not mark.hollow for mark in fitting):
        fitting = [mark for mark in fitting if mark.colour in colours or not mark.hollow]
    names = _names_of_shades(marks, mentioned.union(colours))
    chosen = [mark for mark in fitting if names[mark.colour, mark.shade] in colours]
    if chosen or len({(mark.colour, mark.shade) for mark in fitting}) > 1:
        return chosen
    # A text may have two words for its only such colour.
    rivals = {names[mark.colour, mark.shade] for mark in fitting}
    return fitting if sum(name in rivals for name in names.values()) == 1 else []


def _names_of_shades(marks: list[Mark], mentioned: set[str]) -> dict[tuple[str, str], str]:
    """Of several names that fit, one that no other shade has yet; failing that, the nearest."""
    fits = {(mark.colour, mark.shade): mark.colours & mentioned for mark in marks}
    names: dict[tuple[str, str], str] = {}
    used: set[str] = set()
    for look, fitting in sorted(fits.items(), key=lambda item: len(item[1])):
        unused = fitting - used or fitting
        names[look] = next(iter(unused)) if len(unused) == 1 else look[0] if look[0] in unused else ""
        used.add(names[look])
    return names


def _nearly_coloured(marks: list[Mark], colours: tuple[str, ...], mentioned: set[str]) -> list[Mark]:
    """Marks that no colour of the text fits, if they are of one colour that is next to the one named."""
    near = {other for colour in colours for other in _NEXT_COLOURS.get(colour, ())}
    found = [
        mark
        for mark in marks
        if mark.colours.isdisjoint(mentioned) and (not mark.colours.isdisjoint(near) or mark.shape == "corner")
    ]
    return found if len({mark.colour for mark in found}) == 1 else []


def _without_cores(marks: list[Mark]) -> list[Mark]:
    """A line that lies wholly on thermometers is no further one."""
    covered = {cell for mark in marks if mark.shape == "thermometer" for cell in mark.cells}
    return [mark for mark in marks if mark.shape == "thermometer" or not covered.issuperset(mark.cells)]


def _is_called(mark: Mark, subject: Subject) -> bool:
    text = mark.text.strip().upper()
    if subject.noun in _LETTERS:
        return text in _LETTERS[subject.noun]
    if subject.noun == "NUMERAL":
        return text.lower() in subject.names
    if subject.noun == "DIAGONAL" and mark.shape == "outside":
        return mark.direction in DIAGONAL
    return mark.shape != "dot" or text not in _LETTERS["XV"]


def _styled(marks: list[Mark], style: str) -> list[Mark]:
    """A style only chooses among marks that differ in it: "thin" means nothing where all lines are alike."""
    if style in ("light", "dark"):
        return [mark for mark in marks if style in mark.colours] or marks
    if style in ("inward", "outward"):
        return [mark for mark in marks if mark.chevrons == style]
    if style == "both":
        return marks if len(marks) == 2 else []
    if style in ("all", "other"):
        return marks
    if style.endswith("-in-all"):
        # Coloured cells are marks one by one, so their areas cannot be counted here.
        return marks if f"{len(marks)}-in-all" == style or any(mark.shape == "fill" for mark in marks) else []
    if style.startswith("under-"):
        return [mark for mark in marks if len(mark.cells) < int(style.removeprefix("under-"))]
    if style.endswith("-cell"):
        return [mark for mark in marks if f"{len(mark.cells)}-cell" == style]
    if style == "bare":
        return [mark for mark in marks if not mark.text.strip()]
    if style in ("dashed", "solid"):
        return [mark for mark in marks if mark.dashed == (style == "dashed")] or marks
    if style in ("positive", "negative"):
        return [mark for mark in marks if (min(mark.cells).col > max(mark.cells).col) == (style == "positive")]
    if style in ("small", "large") and len({len(mark.cells) for mark in marks if mark.shape == "cage"}) > 1:
        return []
    sizes = [mark.size for mark in marks]
    if not marks or max(sizes) <= 1.3 * min(sizes):
        return marks
    middle = (min(sizes) + max(sizes)) / 2
    return [mark for mark in marks if (mark.size < middle) == (style in ("thin", "small"))]
