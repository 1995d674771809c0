"""Times `solve` on 9x9 puzzles, in this tree and in an earlier commit.

The two take turns on each link, so that a busy machine slows both alike. A puzzle counts if both understand it and one
of them proves it unique. Where this tree does not, it counts with the whole time limit. All times are CPU time.
"""

from collections.abc import Iterable
from typing import Any

import baseline
from timing import cpu_seconds

import padcheck

TIME_LIMIT = 30
_WARM_UP = "12343412214343.."


def measure(links: Iterable[str]) -> list[tuple[float, float]]:
    """For each puzzle that counts, the seconds now and at the baseline."""
    pairs = []
    with baseline.both_trees(__file__) as (now, before):
        for link in links:
            if (old := before(link)) and (new := now(link)):
                # Where the two read a link differently, they have not solved the same puzzle.
                outcomes = {outcome for outcome, _ in (new, old)} - {"unknown"}
                if len(outcomes) == 1 and outcomes.isdisjoint(("none", "multiple")):
                    pairs.append((TIME_LIMIT if new[0] == "unknown" else new[1], old[1]))
    return pairs


def hardest(pairs: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """One in fifty, and three at least. They are chosen by both times, which favours neither tree."""
    return sorted(pairs, key=sum)[-max(len(pairs) // 50, 3) :]


def _proof(link: str) -> tuple[str, float] | None:
    """The one solution or else the status, and the seconds."""
    try:
        puzzle = padcheck.load(link, offline=True, ignore_solution=True)
    except padcheck.PadcheckError:
        return None
    if not puzzle.understood or (puzzle.rows, puzzle.cols) != (9, 9):
        return None
    results: list[Any] = []
    seconds = cpu_seconds(lambda: results.append(padcheck.solve(puzzle, time_limit=TIME_LIMIT)))
    (result,) = results
    return str(result.answers[0].digits if result.status == "unique" else result.status), seconds


if __name__ == "__main__":
    # Neither side is to pay for the solver's import.
    padcheck.solve(padcheck.load(_WARM_UP, offline=True))
    baseline.serve(_proof)
