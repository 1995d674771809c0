"""Write an f-puzzles link: keys for the constraints that have one, and cosmetics for the rest of the picture."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from padcheck.converter.draw.showing import Showing
from padcheck.converter.draw.sketch import Sketch
from padcheck.converter.readers.fpuzzles import read_fpuzzles
from padcheck.converter.recognize.puzzle import recognize
from padcheck.converter.writers import Written
from padcheck.converter.writers.fpuzzles_clues import Entry, Keys
from padcheck.converter.writers.fpuzzles_cosmetics import Footprint, cosmetics_of, is_fill, name_of
from padcheck.converter.writers.links import payload, presented
from padcheck.schemas.constraint import Constraint
from padcheck.schemas.geometry import Cell, components
from padcheck.schemas.picture import Picture
from padcheck.schemas.puzzle import Puzzle, gathered
from padcheck.schemas.text import counted, printable

LOSSES_KEY = "padchecklosses"
"""No reader knows this key, padcheck's included, so a link that has it is never taken as understood."""

_ADDRESS = "https://www.f-puzzles.com/?load="
_NO_REPEATS = ("extra_region", "no_repeats", "diagonal")
_ALWAYS_GREY = ("odd", "even", "minimum", "maximum", "clone", "extra_region")
_EACH_CELL = ("odd", "even", "allowed_digits", "row_indexer", "column_indexer", "box_indexer")


def write_fpuzzles(puzzle: Puzzle) -> Written:
    own_text = puzzle.rules_text
    puzzle, picture = presented(puzzle)
    showing = Showing(picture, puzzle.board)
    keys = Keys(puzzle, showing)
    document = {"size": keys.size, **_texts(puzzle), "grid": keys.grid, **keys.document}
    _add_digits(document, puzzle)
    stated = parts_of(constraint for clue in read_fpuzzles(document).named for constraint in clue.constraints)
    keyed = {constraint for constraint in puzzle.constraints if parts_of([constraint]) <= stated}
    unkeyed = [constraint for constraint in puzzle.constraints if constraint not in keyed]
    replaced = [constraint for constraint in keyed if not _keeps_its_drawing(constraint, showing)]
    others = [constraint.cells for constraint in unkeyed] + [item.cells for item in puzzle.unrecognized]
    _add_picture(document, picture, puzzle, Footprint(replaced, keys.standpoints.values(), others))
    losses = list(_lost_meaning(puzzle, unkeyed))
    # Keys name their rules, so our own words are needed only where the keys fall short.
    if text := puzzle.rules_text if losses else own_text:
        document["ruleset"] = text
    # Sentences and drawings that are not understood are still in the link, and speak for themselves.
    is_changed = len(losses) > sum(item.type in ("sentence", "drawing") for item in gathered(puzzle.unrecognized))
    losses += _lost_extras(puzzle, picture)

    back = recognize(read_fpuzzles(document), puzzle.registry)
    if back.understood:
        is_changed = not puzzle.understood or puzzle.by_convention or _meaning(back) != _meaning(puzzle)
        if is_changed:
            losses.append("the link would be read with other rules, so it is marked as not understood")
    if is_changed:
        document[LOSSES_KEY] = losses
    return Written(_ADDRESS + payload(document), tuple(losses))


def parts_of(constraints: Iterable[Constraint]) -> set[Constraint]:
    """The constraints cut up and renamed as the format does it, so that equal meanings compare equal."""
    parts: set[Constraint] = set()
    for constraint in constraints:
        kind, cells, params = constraint.kind, constraint.cells, constraint.params
        if kind in ("allowed_digits", "quadruple"):
            params = (("digits", tuple(sorted(constraint["digits"]))),)
        if kind in _EACH_CELL:
            parts.update(Constraint(kind, (cell,), params) for cell in cells)
        elif kind in ("minimum", "maximum"):
            parts.update(Constraint(kind, group) for group in components(cells))
        elif kind == "clone":
            pairs = zip(cells, constraint["copy"], strict=True)
            parts.update(Constraint(kind, tuple(sorted(pair))) for pair in pairs)
        elif kind == "nonconsecutive":
            parts.add(Constraint("negative_difference", (), (("difference", 1), ("marked", ()))))
        else:
            parts.add(Constraint("no_repeats" if kind in _NO_REPEATS else kind, cells, params))
    return parts


def _keeps_its_drawing(constraint: Constraint, showing: Showing) -> bool:
    """Where the key draws in grey and has no twin, a colour that the rules text may name stays as a cosmetic."""
    mark = showing.mark_of(constraint) if constraint.kind in _ALWAYS_GREY else None
    return mark is not None and mark.shape != "cage" and mark.colour != "grey"


def _meaning(puzzle: Puzzle) -> tuple[Any, ...]:
    return puzzle.digit_set, puzzle.givens, parts_of(puzzle.constraints), set(puzzle.layers)


def _texts(puzzle: Puzzle) -> Entry:
    metadata: Entry = {"msgcorrect": puzzle.completion_message} if puzzle.completion_message else {}
    if not (puzzle.constraints_of("rows") and puzzle.constraints_of("columns")):
        metadata["norowcol"] = True
    texts = {"title": puzzle.title, "author": puzzle.author, "metadata": metadata}
    return {key: value for key, value in texts.items() if value}


def _add_digits(document: Entry, puzzle: Puzzle) -> None:
    size, empty = document["size"], set(puzzle.empty_cells)
    solution: list[int | str] = ["?"] * (size * size)
    for cell in puzzle.board.cells:
        row, col = cell.row - 1, cell.col - 1
        if (given := puzzle.givens[row][col]) is not None:
            document["grid"][row][col] |= {"value": given, "given": True}
        if puzzle.solution:
            digit = puzzle.solution[row][col]
            solution[row * size + col] = digit if digit is not None else "." if cell in empty else "?"
    if puzzle.solution:
        document["solution"] = solution


def _add_picture(document: Entry, picture: Picture, puzzle: Puzzle, footprint: Footprint) -> None:
    top, left, grid = picture.top, picture.left, document["grid"]
    labels = Sketch()
    for row, contents in enumerate(picture.drawing["cells"]):
        for col, content in enumerate(contents):
            cell = Cell(row + 1 - top, col + 1 - left)
            if content.get("value") and (cell not in puzzle.board or "value" not in grid[row - top][col - left]):
                labels.text((row + 0.5, col + 0.5), content["value"], 32)
            if cell in puzzle.board:
                notes = {"centerPencilMarks": "centremarks", "cornerPencilMarks": "pencilMarks"}
                grid[row - top][col - left] |= {key: content[name] for key, name in notes.items() if name in content}
    overlays = picture.drawing.get("overlays", []) + labels.items.get("overlays", [])
    rest = footprint.rest_of(picture.drawing | {"overlays": overlays}, top, left)
    rest["underlays"] = [shape for shape in rest["underlays"] if not _colour_cell(grid, shape, picture, puzzle)]
    for key, entry in cosmetics_of(rest, top, left):
        document.setdefault(key, []).append(entry)
    _add_fog(document, picture)


def _colour_cell(grid: list[list[Entry]], shape: Entry, picture: Picture, puzzle: Puzzle) -> bool:
    """Make the shape its cell's colour, if it can be that."""
    row, col = int(shape["center"][0] // 1) - picture.top, int(shape["center"][1] // 1) - picture.left
    if not is_fill(shape) or Cell(row + 1, col + 1) not in puzzle.board or "c" in grid[row][col]:
        return False
    grid[row][col]["c"] = shape["backgroundColor"]
    return True


def _add_fog(document: Entry, picture: Picture) -> None:
    if lights := picture.drawing.get("foglight"):
        document["foglight"] = [name_of(row + 1 - picture.top, col + 1 - picture.left) for row, col in lights]
    elif lights is not None:
        document.setdefault("negative", []).append("foglight")
    if picture.drawing.get("triggereffect") and not (picture.top or picture.left):
        document["triggereffect"] = picture.drawing["triggereffect"]


def _lost_meaning(puzzle: Puzzle, unkeyed: list[Constraint]) -> Iterator[str]:
    size = max(puzzle.rows, puzzle.cols)
    if puzzle.rows != puzzle.cols:
        yield f"the {puzzle.rows}x{puzzle.cols} board: every f-puzzles grid is square"
    if puzzle.digit_set != tuple(range(1, size + 1)):
        yield f"the digit set: an f-puzzles grid of this size has the digits 1 to {size}"
    if not (puzzle.constraints_of("rows") and puzzle.constraints_of("columns")):
        yield "that digits may repeat in rows or columns: f-puzzles cannot switch those off"
    first = {constraint.kind: constraint for constraint in reversed(unkeyed)}
    for kind, count in Counter(constraint.kind for constraint in unkeyed).items():
        place = f", the first at {first[kind].cells[0]}" if first[kind].cells else ""
        yield printable(f"{counted(count, f'{kind} constraint')}{place}: no key says the same")
    for item in gathered(puzzle.unrecognized):
        yield f"{item.named()}, which is not understood"
    if puzzle.by_convention:
        yield "that the rules are only a reading by convention"


def _lost_extras(puzzle: Puzzle, picture: Picture) -> Iterator[str]:
    drawing = picture.drawing
    if puzzle.code_instruction and puzzle.code_instruction not in puzzle.rules_text:
        yield "the solution code's instruction"
    if paths := sum("wayPoints" not in line for key in ("lines", "arrows") for line in drawing.get(key, ())):
        yield f"{counted(paths, 'drawing')} given as an SVG path"
    if drawing.get("triggereffect") and (picture.top or picture.left):
        yield "the fog's triggers, which count cells on a larger canvas"
    if drawing["metadata"].get("bgimage"):
        yield "the background picture"
