"""Schrödinger cells: how a script declares them, and what an answer's second digits must obey."""

from collections.abc import Iterator

from padcheck.schemas.messages.text import counted, listed
from padcheck.schemas.puzzle.geometry import Cell
from padcheck.schemas.puzzle.grid import Grid
from padcheck.schemas.puzzle.model import SCHRODINGER, Layer
from padcheck.verifier.script.functions import offered
from padcheck.verifier.script.layers import declared
from padcheck.verifier.script.limits import Mistake
from padcheck.verifier.script.run import Run
from padcheck.verifier.script.values import Builtin
from padcheck.verifier.script.world import World

SCHRODINGER_CELLS: dict[str, Builtin] = {}


def houses_of(world: World) -> dict[str, tuple[Cell, ...]]:
    board = world.board
    houses = {f"row {row}": board.row(row) for row in range(1, board.rows + 1)}
    houses |= {f"column {col}": board.column(col) for col in range(1, board.cols + 1)}
    return houses | {f"the region of {box[0]}": box for box in world.setting.boxes}


@offered("schrodinger()", among=SCHRODINGER_CELLS)
def _schrodinger(run: Run) -> Layer:
    world, digits = run.world, run.world.setting.digits
    world.declare(run, "Schrödinger cells are declared")
    if world.setting.has_drawn_regions or world.setting.grids or min(digits) < 0:
        raise Mistake("Schrödinger cells need one grid, fixed regions, and no negative digits")
    for name, house in houses_of(world).items():
        if not len(house) < len(digits) <= 2 * len(house):
            raise Mistake(
                f"{name} has {counted(len(house), 'cell')}, which Schrödinger cells cannot fill with {len(digits)} "
                f"digits; first state the digits, as in `use_digits(range({len(house) + 1}))`"
            )
    world.require(world.setting._replace(has_second_digits=True))
    return declared(run, SCHRODINGER, "digits")


def house_faults(grid: Grid, world: World) -> Iterator[tuple[str, list[Cell], str]]:
    """Each with its code. Repeats among the first digits are left to the rules of rows, columns and regions."""
    for name, house in houses_of(world).items():
        paired = [cell for cell in house if grid.digits(cell)[1:]]
        wanted = len(grid.digit_set) - len(house)
        for digit in dict.fromkeys(grid.digits(cell)[1] for cell in paired):
            if (holders := [cell for cell in house if digit in grid.digits(cell)])[1:]:
                yield "repeat", holders, f"{digit} repeats in {name}, at {listed(holders)}"
        if len(paired) > wanted:
            yield (
                "wrong_count",
                paired,
                f"{name} has two digits at {listed(paired)}, but only {wanted} of them may",
            )
        elif len(paired) + sum(not grid.is_settled(cell) for cell in house) < wanted:
            missing = [digit for digit in grid.digit_set if not any(digit in grid.digits(cell) for cell in house)]
            yield "wrong_count", list(house), f"{name} lacks {listed(missing)}, as too few of its cells hold two digits"
