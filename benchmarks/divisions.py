"""Times the search for regions, in this tree and in an earlier commit, on the constructed Shields puzzle of `fixtures`.

"Regions" works them out from its digits. "Shields" solves it with a few random givens, until a second solution is found
or ruled out. Each tree runs this file in a process of its own, and is timed in CPU time. A search that runs out of time
counts with the time that it had.
"""

import json
import random
import time

import baseline
from baseline import ROOT

import padcheck
from padcheck.verifier.solver.regions import find_regions

GIVENS = 8
TIME_LIMIT = 30


def measure(count: int) -> dict[str, tuple[float, float]]:
    """For each work, the seconds now and at the baseline."""
    with baseline.both_trees(__file__) as trees:
        now, before = (ask(count) for ask in trees)
    return {work: (now[work], before[work]) for work in now}


def _seconds(count: int) -> dict[str, float]:
    puzzle = padcheck.load((ROOT / "fixtures" / "shields.link").read_text(), offline=True, ignore_solution=True)
    digits = padcheck.read_answer((ROOT / "fixtures" / "shields-answer.txt").read_text(), puzzle).digits
    grid, places = padcheck.Answer(digits), [(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)]
    # Neither side is to pay for imports.
    find_regions(puzzle, grid)
    start = time.process_time()
    if any(find_regions(puzzle, grid).status != "unique" for _ in range(count)):
        raise AssertionError("the digits do not give one division")
    seconds = {"Regions": time.process_time() - start, "Shields": 0.0}
    for seed in range(count):
        document = puzzle.to_json() | {"givens": [[None] * puzzle.cols for _ in digits]}
        for row, col in random.Random(seed).sample(places, GIVENS):
            document["givens"][row][col] = digits[row][col]
        with_givens = padcheck.load(json.dumps(document))
        start = time.process_time()
        result = padcheck.solve(with_givens, time_limit=TIME_LIMIT)
        seconds["Shields"] += time.process_time() - start
        if not result.answers and "time limit" not in result.reason:
            raise AssertionError(result.reason)
    return seconds


if __name__ == "__main__":
    baseline.serve(_seconds)
