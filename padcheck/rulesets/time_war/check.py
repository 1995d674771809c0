"""Checking an answer against Time War."""

from collections.abc import Iterable, Iterator

from padcheck.extend import UNDECIDED, Cell, Constraint, Grid, Violation
from padcheck.rulesets.time_war.kinds import CONTROL, agents_of
from padcheck.schemas.messages.text import counted


def jumps(grid: Grid, agent: Constraint) -> Iterator[Violation]:
    agents_of(grid.puzzle)
    if agent["jump"] is None:
        return
    places = {}
    for timeline_cell in agent.cells:
        age, place = grid.digit(timeline_cell), _place(grid, agent, grid.board.row(timeline_cell.row))
        if age is not None and place:
            places[age] = place
    for age, start in sorted(places.items()):
        end = places.get(age + 1)
        if end and (distance := abs(end.col - start.col)) > agent["jump"]:
            yield agent.violation(
                "jump_too_far",
                (start, end),
                f"{agent['name']} jumps {counted(distance, 'column')}, from {start} at age {age} "
                f"to {end} at age {age + 1}; the limit is {agent['jump']}",
            )


def clue(grid: Grid, clue: Constraint) -> Iterator[Violation]:
    col = clue.cells[0].col
    sums = _controlled_sums(grid, col)
    if sums and max(sums.values()) != clue["sum"]:
        held = " and ".join(f"{name} controls {total}" for name, total in sums.items())
        yield clue.violation("wrong_winning_sum", clue.cells, f"In column {col} {held}, but the clue is {clue['sum']}")


def truce(grid: Grid, truce: Constraint) -> Iterator[Violation]:
    won: dict[str, list[int]] = {agent["name"]: [] for agent in agents_of(grid.puzzle)}
    undecided = 0
    for col in range(1, grid.board.cols + 1):
        sums = _controlled_sums(grid, col)
        if sums is None:
            undecided += 1
        elif len(set(sums.values())) == 2:
            won[max(sums, key=sums.__getitem__)].append(col)
    loser, winner = sorted(won, key=lambda name: len(won[name]))
    if len(won[winner]) > len(won[loser]) + undecided:
        yield truce.violation(
            "war_is_won",
            (cell for col in won[winner] for cell in grid.board.column(col)),
            f"{winner} wins {counted(len(won[winner]), 'column')} and {loser} wins {len(won[loser])}, "
            "but nobody may win the war",
        )


def derive_control(grid: Grid) -> dict[str, dict[Cell, str]]:
    if not grid.puzzle.constraints_of("time-war:agent"):
        return {}
    marks: dict[Cell, str] = {}
    for col in range(1, grid.board.cols + 1):
        marks |= _control(grid, col) or dict.fromkeys(grid.board.column(col), UNDECIDED)
    return {CONTROL: marks}


def _place(grid: Grid, agent: Constraint, cells: Iterable[Cell]) -> Cell | None:
    """Where the agent stands in a row or column. A repeated digit is the sudoku rules' to report."""
    places = [cell for cell in cells if grid.digit(cell) == agent["digit"]]
    return places[0] if len(places) == 1 else None


def _control(grid: Grid, col: int) -> dict[Cell, str] | None:
    """Who controls each cell of the column, or None while that is open. Cells above both agents are left out."""
    column = grid.board.column(col)
    arrivals = []
    for agent in agents_of(grid.puzzle):
        place = _place(grid, agent, column)
        age = grid.digit(agent.cells[place.row - 1]) if place else None
        if place is None or age is None:
            return None
        arrivals.append((place.row, age, agent["name"]))
    (upper_row, upper_age, upper), (lower_row, lower_age, lower) = sorted(arrivals)
    takes_over = lower_age > upper_age
    return {cell: lower if takes_over and cell.row >= lower_row else upper for cell in column[upper_row - 1 :]}


def _controlled_sums(grid: Grid, col: int) -> dict[str, int] | None:
    control = _control(grid, col)
    values = grid.values(control) if control else None
    if control is None or values is None:
        return None
    sums = {agent["name"]: 0 for agent in agents_of(grid.puzzle)}
    for name, value in zip(control.values(), values, strict=True):
        sums[name] += value
    return sums
