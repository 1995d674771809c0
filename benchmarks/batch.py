"""How `padcheck batch` scales with cores and with records. Each record is a link and a grid to verify."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from samples import Sample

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


def two_cores(samples: Sequence[Sample], records: int, repeats: int = 3) -> tuple[Run, Run]:
    """The best runs on one core and on two."""
    runs = [(_run(samples, records, cores=1), _run(samples, records, cores=2)) for _ in range(repeats)]
    one, two = (min(side, key=lambda run: run.seconds) for side in zip(*runs, strict=True))
    return one, two


def ten_times(samples: Sequence[Sample], records: int) -> tuple[Run, Run]:
    """A run, and one of ten times its records."""
    samples = samples[:records]
    return _run(samples, records, cores=2), _run(samples, 10 * records, cores=2)


def _run(samples: Sequence[Sample], records: int, *, cores: int) -> Run:
    """Where the system allows it, the command and its workers are held to that many cores."""
    allowed = sorted(os.sched_getaffinity(0))[:cores] if hasattr(os, "sched_getaffinity") else []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "records.jsonl")
        with path.open("w", encoding="utf-8") as file:
            for number, sample in enumerate(islice(cycle(samples), records)):
                # Spaces make a repeated link a new source, so that every record's puzzle is read afresh.
                source = sample.link + " " * (number // len(samples))
                print(json.dumps({"source": source, "answer": sample.grid}), file=file)
        # A repeated puzzle is not proved again, so with proofs a longer run would seem to scale better than it does.
        flags = ["--offline", "--no-proof", "--jobs", str(cores)]
        command = [sys.executable, "-m", "padcheck", "batch", str(path), *flags]
        measured = subprocess.check_output([sys.executable, "-c", METER, json.dumps(allowed), *command], text=True)
    return Run(records, *map(float, measured.split()))
