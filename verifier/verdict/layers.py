"""The layers of an answer: those that follow from its digits, those still open, and those that nothing checks."""

from itertools import chain

from padcheck.schemas.errors import AnswerError
from padcheck.schemas.messages.plain_words import layer_in_words, layers_in_words
from padcheck.schemas.messages.text import listed, quoted
from padcheck.schemas.puzzle.answer import OFF, UNDECIDED, Answer, refuse_digits_in_holes
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import REGIONS, Layer, Puzzle
from padcheck.schemas.puzzle.routes import ROUTES, steps_of
from padcheck.verifier.rules import grid_of

DIVISION = "division into regions"


def check_shape(puzzle: Puzzle, answer: Answer) -> None:
    """An Answer may have been built by hand, or read for another puzzle."""
    for name, rows in (("grid", answer.digits), *((f"layer {name}", rows) for name, rows in answer.layers.items())):
        if len(rows) != puzzle.rows or any(len(row) != puzzle.cols for row in rows):
            raise AnswerError(f"the answer's {name} is not {puzzle.rows} rows of {puzzle.cols}, as the puzzle is")
    refuse_digits_in_holes(answer.digits, puzzle.holes)
    for layer in puzzle.layers if puzzle.is_scripted else ():
        if layer.name in answer.layers and layer.type in ("marks", *ROUTES) and not layer.marks:
            _refuse_mixed_marks(layer, Grid(puzzle, answer).marks(layer.name))


def _refuse_mixed_marks(layer: Layer, marks: dict[Cell, str]) -> None:
    """With 0 and 1, or B and W, every cell would count as marked."""
    firsts = {mark: cell for cell, mark in reversed(marks.items()) if mark not in (OFF, UNDECIDED)}
    decided = {cell: mark for cell, mark in marks.items() if mark != UNDECIDED}
    if (len(firsts) > 1 or "0" in firsts) and not (layer.type in ROUTES and steps_of(layer, decided) is not None):
        both = listed(f"{quoted(marks[cell])} at {cell}" for cell in sorted(firsts.values())[:2])
        way = "one sign, or 1, 2, 3 and so on along it," if layer.type in ROUTES else "one sign"
        subject = f"the grid for the {layer_in_words(layer.name)}"
        raise AnswerError(f"{subject} has {both}; write {way} for the cells on it, and . for the others")


def with_derived_layers(puzzle: Puzzle, answer: Answer) -> Answer:
    names = {layer.name for layer in puzzle.layers if layer.derived}
    if not names:
        return answer
    grid, layers = grid_of(puzzle, answer, 0), dict(answer.layers)
    for ruleset in puzzle.registry.rulesets:
        for name, marks in (ruleset.derive(grid) if ruleset.derive else {}).items():
            if name in names:
                layers[name] = puzzle.board.table(
                    (dict.fromkeys(puzzle.board.cells, OFF) | dict(marks)).__getitem__, OFF
                )
    return Answer(answer.digits, layers)


def contradicted_layers(answer: Answer, derived: Answer) -> list[str]:
    """The answer's own copies of derived layers that say something else. A mark may be cut short, as B for Blue."""
    return [
        name
        for name, own in answer.layers.items()
        if own is not derived.layers[name]
        and any(
            UNDECIDED not in (mark, right) and not right.lower().startswith(mark.lower())
            for rows in zip(own, derived.layers[name], strict=True)
            for mark, right in zip(*rows, strict=True)
        )
    ]


def undecided_cells(puzzle: Puzzle, answer: Answer) -> dict[str, list[Cell]]:
    """For each layer that the solver has yet to finish, its undecided cells."""
    drawn = [layer for layer in puzzle.layers if not layer.derived]
    if not drawn:
        return {}
    grid = Grid(puzzle, answer)
    cells = {layer.name: _undecided(layer, grid.marks(layer.name)) for layer in drawn}
    return {name: undecided for name, undecided in cells.items() if undecided}


def _undecided(layer: Layer, marks: dict[Cell, str]) -> list[Cell]:
    """The cells of a loop or path do not tell how it runs through them, unless they are numbered."""
    if layer.type in ROUTES and steps_of(layer, marks) is None:
        return [cell for cell, mark in marks.items() if mark != OFF]
    return [cell for cell, mark in marks.items() if mark == UNDECIDED]


def layers_to_find(puzzle: Puzzle, answer: Answer) -> list[str]:
    """The unfinished layers that the solver can work out from the digits: the regions, and those of a script."""
    return [name for name in undecided_cells(puzzle, answer) if name == REGIONS or puzzle.is_scripted]


def without_chosen_shades(puzzle: Puzzle, found: Answer, given: Answer | None = None) -> Answer:
    """Without the shadings that the solver found and may have found inverted, since a code can tell the two apart."""
    if not puzzle.is_scripted:
        return found
    from padcheck.verifier.script.trace import trace_of

    drawn = {name for name, rows in (given.layers if given else {}).items() if set(chain(*rows)) != {UNDECIDED}}
    chosen = trace_of(puzzle).world.swappable - drawn
    return Answer(found.digits, {name: rows for name, rows in found.layers.items() if name not in chosen})


def way_of(puzzle: Puzzle) -> str:
    """What one way to finish the puzzle's layers is called."""
    names = [layer.name for layer in puzzle.layers if layer.is_drawn]
    return f"way to draw {layers_in_words(names)}" if puzzle.is_scripted and names != [REGIONS] else DIVISION


def unchecked_layers(puzzle: Puzzle, answer: Answer, *, understood: bool) -> list[str]:
    """The answer's own layers that no rule vouches for."""
    checked = {layer.name for layer in puzzle.layers if understood or layer.type == "digits"}
    if REGIONS in answer.layers and _repeats_fixed_regions(puzzle, answer):
        checked.add(REGIONS)
    return [name for name in answer.layers if name not in checked]


def misnamed_layers(puzzle: Puzzle, answer: Answer) -> list[str]:
    """A line for each layer that the puzzle does not have, while the answer lacks one that it has."""
    lacking = [quoted(f"{it.name}:") for it in puzzle.layers if it.is_drawn and it.name not in answer.layers]
    return [
        f"the puzzle asks for no {quoted(name)}, so that was not checked; if it is meant as what the puzzle asks for, "
        f"head it {listed(lacking, 'or')}"
        for name in (unchecked_layers(puzzle, answer, understood=True) if lacking else ())
    ]


def _repeats_fixed_regions(puzzle: Puzzle, answer: Answer) -> bool:
    grid, drawn = Grid(puzzle, answer), dict[str, list[Cell]]()
    for cell in puzzle.board.cells:
        drawn.setdefault(grid.mark(REGIONS, cell), []).append(cell)
    return set(map(tuple, drawn.values())) == {region.cells for region in puzzle.constraints_of("region")}
