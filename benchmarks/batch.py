"""How `padcheck batch` scales with cores and with records.

python benchmarks/batch.py LINKS.txt
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import padcheck

# A process inherits the peak memory of the one that starts it, so a small one stands in between.
METER = """
import json, os, resource, subprocess, sys, time
if cores := json.loads(sys.argv[1]):
    os.sched_setaffinity(0, cores)
start = time.perf_counter()
run = subprocess.run(sys.argv[2:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
seconds, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
if run.returncode:
    sys.exit(run.stderr)
print(seconds, used.ru_utime + used.ru_stime, used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""


class Run(NamedTuple):
    """Of the whole command, start-up included. `megabytes` is the peak of its largest process."""

    records: int
    seconds: float
    cpu_seconds: float
    megabytes: float


def two_cores(links: Sequence[str], records: int = 2000, repeats: int = 3) -> tuple[Run, Run]:
    """The best runs on one core and on two. The target is that the first takes 1.7 times as long."""
    pairs = _records(links)
    runs = [(_run(pairs, records, cores=1), _run(pairs, records, cores=2)) for _ in range(repeats)]
    one, two = (min(side, key=lambda run: run.seconds) for side in zip(*runs, strict=True))
    return one, two


def ten_times(links: Sequence[str], records: int = 500) -> tuple[Run, Run]:
    """A run, and one of ten times its records. The target is at most 12 times the time, in the same memory."""
    pairs = _records(links[:records])
    return _run(pairs, records, cores=2), _run(pairs, 10 * records, cores=2)


def _records(links: Sequence[str]) -> list[tuple[str, str | None]]:
    """Each link that opens, with its stored solution as the answer. One without is converted."""
    pairs = []
    for link in links:
        try:
            puzzle = padcheck.load(link, offline=True)
            answer = str(padcheck.Answer(puzzle.solution)) if puzzle.solution else None
            if answer:
                padcheck.read_answer(answer, puzzle)
        except padcheck.PadcheckError:
            continue
        pairs.append((link, answer))
    return pairs


def _run(pairs: Sequence[tuple[str, str | None]], records: int, *, cores: int) -> Run:
    """Where the system allows it, the command and its workers are held to that many cores."""
    allowed = sorted(os.sched_getaffinity(0))[:cores] if hasattr(os, "sched_getaffinity") else []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "records.jsonl")
        with path.open("w", encoding="utf-8") as file:
            for number, (link, answer) in enumerate(islice(cycle(pairs), records)):
                # Spaces make a repeated link a new source, so that every record's puzzle is read afresh.
                print(json.dumps({"source": link + " " * (number // len(pairs)), "answer": answer}), file=file)
        command = [sys.executable, "-m", "padcheck", "batch", str(path), "--offline", "--jobs", str(cores)]
        measured = subprocess.check_output([sys.executable, "-c", METER, json.dumps(allowed), *command], text=True)
    return Run(records, *map(float, measured.split()))


def main() -> None:
    links = [line for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines() if line.strip()]
    one, two = two_cores(links)
    print(f"one core {one.seconds:.1f} s, two cores {two.seconds:.1f} s: {one.seconds / two.seconds:.2f}x")
    for run in ten_times(links):
        print(f"{run.records} records: {run.seconds:.1f} s, {run.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
