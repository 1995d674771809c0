"""Time every stage on large inputs: ten times the input may take ten times as long, and a refusal must be quick."""

import argparse
import multiprocessing
import os
import resource
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from large_inputs import CASES, Inputs
from outcomes import attempt, sample_answers

import padcheck
from padcheck.converter.export.by_format import FORMATS

_REFUSAL_SECONDS = 2
_REFUSAL_MEGABYTES = 200
_GIVE_UP_SECONDS = 60
# Twice the growth of the input, to allow for a noisy clock. Quadratic time would show as 100.
_MOST_GROWTH = 20
_NOISE_SECONDS = 0.02
_SOLVER_SECONDS = 0.1

Times = dict[str, float]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the cases whose names hold one of these")
    words = parser.parse_args().words or [""]
    with tempfile.TemporaryDirectory() as cache:
        os.environ["PADCHECK_CACHE"] = cache
        stage_times(Inputs())
        outcomes = [_run_apart(name) for name in CASES if any(word in name for word in words)]
    return 0 if all(outcomes) else 1


def _run_apart(name: str) -> bool:
    """Whether the case passes. It gets its own process, so that the peak of memory is its own."""
    process = multiprocessing.get_context("fork").Process(target=_report, args=(name,))
    process.start()
    process.join()
    return process.exitcode == 0


def _report(name: str) -> NoReturn:
    signal.signal(signal.SIGPROF, _give_up)
    build, count = CASES[name]
    small, large = stage_times(build(count // 10)), stage_times(build(count))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10)
    faults = [
        f"{stage} {small[stage]:.2f} -> {seconds:.2f} s"
        for stage, seconds in large.items()
        if stage in small and (seconds > _MOST_GROWTH * (small[stage] + _NOISE_SECONDS) or seconds >= _GIVE_UP_SECONDS)
    ]
    if "refusal" in large and (large["refusal"] > _REFUSAL_SECONDS or megabytes > _REFUSAL_MEGABYTES):
        faults.append("a costly refusal")
    slowest = max(large, key=large.__getitem__)
    print(
        f"{'FAULT' if faults else 'ok':5} {name}: {slowest} {large[slowest]:.2f} s, {megabytes} MB", *faults, sep="; "
    )
    sys.exit(bool(faults))


def stage_times(inputs: Inputs) -> Times:
    """Processor seconds of each stage. An input that is not accepted has the stage `refusal`."""
    times: Times = {}

    def timed(stage: str, function: Callable[..., Any], *args: Any, **options: Any) -> Any:
        start = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, _GIVE_UP_SECONDS)
        try:
            result = attempt(function, *args, **options)
        except _GivenUp:
            times[stage] = max(time.process_time() - start, _GIVE_UP_SECONDS)
            return None
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        times[stage] = time.process_time() - start
        if result is None and stage in ("load", "answer"):
            times["refusal"] = times[stage]
        return result

    puzzle = timed(
        "load", padcheck.load, inputs.source, offline=True, rules_text=inputs.rules_text, script=inputs.script
    )
    if puzzle is None:
        return times
    answer = (
        timed("answer", padcheck.read_answer, inputs.answer, puzzle) if inputs.answer else sample_answers(puzzle)[-1]
    )
    if answer:
        verify = partial(padcheck.verify, instruction=inputs.instruction, time_limit=_SOLVER_SECONDS)
        timed("verify", verify, puzzle, answer)
    timed("lint", padcheck.lint, puzzle, time_limit=_SOLVER_SECONDS)
    for form in FORMATS:
        timed(form, padcheck.export, puzzle, form)
    return times


class _GivenUp(BaseException):
    pass


def _give_up(*_: object) -> NoReturn:
    raise _GivenUp


if __name__ == "__main__":
    sys.exit(main())
