"""The binder of a rule whose wordings need no code of their own: each mark that they select is one clue."""

from collections.abc import Iterable, Iterator

from padcheck.converter.reading.binding import groups, lines, outside
from padcheck.converter.reading.binding.context import Binder, Binding, Context, is_labelled, number_in
from padcheck.converter.reading.binding.line_junctions import from_marked_end
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.rules.catalogue import CATALOGUE, RULE_FILES
from padcheck.schemas.rules.kind import Kind


def plain_binder(name: str) -> Binder:
    file = RULE_FILES[name]

    def build(binding: Binding, context: Context) -> Iterator[Constraint]:
        """A number on the mark, or else in the sentence, is the first parameter."""
        kind = CATALOGUE[name]
        if file.has_label:
            first = kind.params[0].name
            return (context.make(name, mark.cells, **{first: number_in(mark)}) for mark in binding.marks)
        said = {param.name: binding.statement.value("NUMBER") for param in kind.params[:1] if param.type == "number"}
        return (context.make(name, cells, **said) for cells in _cells_of_clues(kind, binding, context))

    if file.field("shape") == "outside":
        return Binder(build, {"DIAGONAL": ("outside",)}, outside.is_straight)
    return Binder(build, fits=is_labelled if file.has_label else None)


def _cells_of_clues(kind: Kind, binding: Binding, context: Context) -> Iterable[Iterable[Cell]]:
    if kind.shape == "global":
        return [()]
    if kind.shape in ("edge", "outside"):
        return [mark.cells for mark in binding.marks]
    if kind.cell_order == "set":
        return groups.groups_of(binding, context)
    if kind.cell_order == "directed":
        return (path for mark in binding.marks for path in from_marked_end(mark, binding, context))
    may_close = any(param.name == "closed" for param in kind.params)
    return lines.whole_paths(binding) if may_close else lines.open_paths(binding)
