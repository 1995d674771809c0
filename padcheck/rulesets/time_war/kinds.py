"""The constraints of Time War, and the two agents that all of them speak of."""

from padcheck.extend import Constraint, Kind, Name, Param, Puzzle, PuzzleError

NAME = "time-war"
CONTROL = "control"

AGENT = Kind(
    "time-war:agent",
    "cage",
    "These cells are an agent's timeline: each gives the agent's age in its row, where the agent stands on `digit`.",
    (
        Param("name", "text", "what the agent is called"),
        Param("digit", "number", "the digit that stands for the agent"),
        Param("jump", "number", "the most columns moved from one age to the next; any if left out", optional=True),
    ),
    names=(Name("timeline", "of the agent {name}"),),
)
CLUE = Kind(
    "time-war:clue",
    "cage",
    "In this column, the larger of the sums that the two agents control is `sum`.",
    (Param("sum", "number", "the clue"),),
    flaw=lambda clue: None if len({cell.col for cell in clue.cells}) == 1 else "cells must lie in one column",
    names=(Name("column clue", "of {sum} from {first} to {last}"),),
)
TRUCE = Kind(
    "time-war:truce",
    "global",
    "Both agents win the same number of columns; a tie counts for neither.",
    names=(Name("rule that nobody wins the war"),),
)


def agents_of(puzzle: Puzzle) -> list[Constraint]:
    """The two agents. Raises PuzzleError unless each is sure to stand once in every row and column."""
    agents = puzzle.constraints_of(AGENT.name)
    if len(agents) != 2 or any(agents[0][part] == agents[1][part] for part in ("name", "digit")):
        raise PuzzleError(f"Time War needs two {AGENT.name} constraints, with different names and digits")
    if not (
        puzzle.rows == puzzle.cols == len(puzzle.digit_set)
        and puzzle.constraints_of("rows")
        and puzzle.constraints_of("columns")
    ):
        raise PuzzleError("Time War needs a square board with each digit once in every row and column")
    for agent in agents:
        if agent.cells != puzzle.board.column(agent.cells[0].col) or agent["digit"] not in puzzle.digit_set:
            raise PuzzleError(f"{AGENT.name} needs one whole column as its cells, and one of the puzzle's digits")
    return agents
