"""Times the search for regions, in this tree and in an earlier commit, on the constructed Shields puzzle of `fixtures`.

"Regions" works them out from its digits. "Shields" solves it with a few random givens, until a second solution is found
or ruled out. Each tree runs this file in a process of its own, and is timed in CPU time. A search that runs out of time
counts with the time that it had.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import padcheck
from padcheck.verifier.solver.regions import find_regions

BASELINE = "366d37f"
GIVENS = 8
TIME_LIMIT = 30
ROOT = Path(__file__).resolve().parents[1]


def has_baseline() -> bool:
    try:
        return not subprocess.run(["git", "cat-file", "-e", BASELINE], cwd=ROOT, capture_output=True).returncode
    except OSError:
        return False


def measure(count: int) -> dict[str, tuple[float, float]] | None:
    """For each work, the seconds now and at the baseline. None if there is no such commit."""
    if not has_baseline():
        return None
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", BASELINE], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        now, before = (_run_in(Path(tree).resolve(), count) for tree in (ROOT, folder))
    return {work: (now[work], before[work]) for work in now}


def _run_in(tree: Path, count: int) -> dict[str, float]:
    command, environment = [sys.executable, __file__, str(count)], os.environ | {"PYTHONPATH": str(tree)}
    source, seconds = json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)
    if not Path(source).is_relative_to(tree):
        raise AssertionError(f"{source} was measured in place of {tree}")
    return dict(seconds)


def _seconds(count: int) -> dict[str, float]:
    """It uses only what the baseline has too."""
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
    print(json.dumps([padcheck.__file__, _seconds(int(sys.argv[1]))]))
