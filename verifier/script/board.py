"""The functions by which a script finds its way about the board."""

from collections.abc import Sequence

from padcheck.schemas.messages.text import listed as in_words
from padcheck.schemas.puzzle.geometry import MOVES, Cell, around, place_of
from padcheck.schemas.puzzle.model import REGIONS
from padcheck.verifier.script import floods
from padcheck.verifier.script.containers import place, text
from padcheck.verifier.script.functions import fixed, offered
from padcheck.verifier.script.limits import Mistake
from padcheck.verifier.script.lists import listed
from padcheck.verifier.script.operators import as_cell, is_numeric, truth
from padcheck.verifier.script.run import Run
from padcheck.verifier.script.terms import Number
from padcheck.verifier.script.values import Builtin, Items, Value, items_of, tuple_of

BOARD: dict[str, Builtin] = {}


def cells_of(run: Run, cells: Sequence[Cell]) -> Items:
    run.terms.spend(2 + len(cells) // 8)
    return Items(list(cells), None, run.guard)


def lists_of(run: Run, groups: Sequence[Sequence[Cell]]) -> Items:
    return Items([cells_of(run, group) for group in groups], None, run.guard)


def move_of(run: Run, move: Value) -> str:
    if text(run, move) not in MOVES:
        raise Mistake(f"the move must be {in_words((f'{chr(34)}{name}{chr(34)}' for name in MOVES), 'or')}")
    return str(move)


def boxes(run: Run) -> Items:
    """Where the solver draws them, each region is listed with its first cell."""
    world, terms = run.world, run.terms
    if not world.setting.has_drawn_regions:
        return lists_of(run, world.setting.boxes)
    areas = [world.area(run, REGIONS, cell) for cell in world.board.cells]
    firsts = (terms.negated(terms.any((area.guards or [])[:spot])) for spot, area in enumerate(areas))
    return items_of(zip(firsts, areas, strict=True), run.guard)


def need_regions(run: Run) -> None:
    setting = run.world.setting
    if not (setting.boxes or setting.has_drawn_regions or run.is_in_catalogue):
        raise Mistake("the puzzle has no regions; if the solver is to draw them, first `assert drawn_regions()`")


@offered("cell(row, col)", among=BOARD)
def _cell(run: Run, row: Value, col: Value) -> Value:
    return fixed(run, (row, col), lambda row, col: run.world.on_board(run, Cell(int(row), int(col))))


@offered('neighbours(cell, move="orthogonal")', among=BOARD)
def _neighbours(run: Run, cell: Value, /, move: Value = "orthogonal") -> Value:
    def one_way(cell: Value) -> Items:
        board, own = run.world.board, place(run, cell)
        if own not in board:
            return cells_of(run, board.neighbours(own, sorted(MOVES[move_of(run, move)])))
        return cells_of(run, [board.cells[other] for other in around(board, move_of(run, move))[place_of(board, own)]])

    return run.settled([cell], one_way)


@offered("ray(cell, down, right)", among=BOARD)
def _ray(run: Run, cell: Value, /, down: Value, right: Value = None) -> Value:
    def one_way(cell: Value, down: int, right: int) -> Items:
        if not down and not right:
            run.error("a ray needs a direction")
        run.terms.spend(15 + run.world.board.rows)
        return cells_of(run, run.world.board.ray(place(run, cell), (down, right)))

    step = listed(run, down).values if right is None and not is_numeric(down) else [down, right]
    if len(step) != 2:
        raise Mistake("a direction is two numbers: rows down and columns right")
    return run.settled([cell], lambda own: fixed(run, step, lambda *steps: one_way(own, *steps)))


@offered('directions(move="orthogonal")', among=BOARD)
def _directions(run: Run, move: Value = "orthogonal") -> Items:
    return Items([tuple_of(*step) for step in sorted(MOVES[move_of(run, move)])], None, run.guard)


@offered("blocks(height, width)", among=BOARD)
def _blocks(run: Run, height: Value, width: Value) -> Value:
    def one_way(height: int, width: int) -> Items:
        board = run.world.board
        if min(height, width) < 1:
            run.error("a block is at least 1 by 1")
        corners = [cell for cell in board.cells if cell.step((height - 1, width - 1)) in board]
        run.terms.spend(4 * len(board.cells) + 3 * len(corners) * height * width)
        return lists_of(run, board.blocks(height, width))

    return fixed(run, (height, width), one_way)


def region(run: Run, cell: Value) -> Value:
    def one_way(cell: Value) -> Items:
        world, own = run.world, run.world.on_board(run, place(run, cell))
        if world.setting.has_drawn_regions:
            return world.area(run, REGIONS, own)
        box = world.box_of(own)
        return cells_of(run, world.setting.boxes[box - 1] if box else ())

    need_regions(run)
    return run.settled([cell], one_way)


@offered("same_region(cell, cell)", among=BOARD)
def _same_region(run: Run, first: Value, second: Value, /) -> Value:
    def one_way(*given: Value) -> Number:
        world = run.world
        one, other = (world.on_board(run, place(run, cell)) for cell in given)
        if world.setting.has_drawn_regions:
            return world.same(REGIONS, one, other)
        return world.box_of(one) is not None and world.box_of(one) == world.box_of(other)

    need_regions(run)
    return run.settled([first, second], one_way)


# Areas


def _members(run: Run, source: Value) -> list[Number]:
    """For each cell of the board, whether it is the given one or among the given ones."""
    board, terms = run.world.board, run.terms
    terms.spend(2 * len(board.cells))
    guards: list[list[Number]] = [[] for _ in board.cells]

    def note(cell: Value, outer: Value) -> None:
        guards[place_of(board, run.world.on_board(run, place(run, cell)))].append(run.since(outer))

    outer = run.guard
    for guard, item in [(True, as_cell(run, source))] if is_numeric(source) else listed(run, source):
        run.under(guard, run.settled, [item], lambda cell: note(cell, outer))
    return [terms.any(each) if each else False for each in guards]


@offered('connected(cells, move="orthogonal")', among=BOARD)
def _connected(run: Run, source: Value, /, move: Value = "orthogonal") -> Number:
    return floods.connected(run.terms, _members(run, source), around(run.world.board, move_of(run, move)))


@offered('group(cell, cells, move="orthogonal")', among=BOARD)
def _group(run: Run, cell: Value, source: Value, /, move: Value = "orthogonal") -> Items:
    members, board = _members(run, source), run.world.board
    seeds = list(map(run.terms.both, _members(run, cell), members))
    neighbours = around(board, move_of(run, move))
    steps = (((spot, other), members[other]) for spot, others in enumerate(neighbours) for other in others)
    return items_of(zip(floods.flood(run.terms, seeds, steps), board.cells, strict=True), run.guard)


@offered("reachable(seeds, step, move=None)", among=BOARD)
def _reachable(run: Run, seeds: Value, step: Value, move: Value = None) -> Items:
    """`step` is asked about any two cells, or about those that are one move apart."""
    board, starts = run.world.board, _members(run, seeds)
    everywhere = range(len(board.cells))
    neighbours = None if move is None else around(board, move_of(run, move))
    queue = [spot for spot in everywhere if starts[spot] is not False]
    seen, steps, errors = set(queue), [], []
    for spot in queue:
        before, run.failures = run.failures, []
        try:
            for other in neighbours[spot] if neighbours else everywhere:
                is_open = other != spot and truth(run, run.call(step, [board.cells[spot], board.cells[other]]))
                if is_open is not False:
                    steps.append(((spot, other), is_open))
                    queue += [other] if other not in seen else []
                    seen.add(other)
        finally:
            # An error in a step counts only if the flood gets to where it starts.
            errors += [(spot, failure) for failure in run.failures]
            run.failures = before
    reached = floods.flood(run.terms, starts, steps)
    for spot, failure in errors:
        run.failures.append(failure._replace(when=run.terms.both(failure.when, reached[spot])))
    return items_of(zip(reached, board.cells, strict=True), run.guard)
