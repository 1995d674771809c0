"""Fuzz the parsers with atheris, one after another. Run it through `make fuzz`, which sets the import path."""

import argparse
import os
import re
import signal
import subprocess
import sys
import tempfile
import traceback
import zlib
from pathlib import Path
from random import Random
from typing import NoReturn

import atheris

FOUND = Path(__file__).with_name("found")
_SLOW_SECONDS = 10
_LONGEST_INPUT = 30_000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help="all of them, if none is named")
    parser.add_argument("--seconds", type=int, default=30, help="for each target")
    parser.add_argument("--scratch", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.scratch:
        _fuzz(args.targets[0], args.seconds, args.scratch)
    from targets import TARGETS

    if set(args.targets) - set(TARGETS):
        parser.error(f"the targets are {', '.join(TARGETS)}")
    outcomes = [_run_apart(name, args.seconds) for name in args.targets or TARGETS]
    return 0 if all(outcomes) else 1


def _run_apart(name: str, seconds: int) -> bool:
    """Whether nothing was found. libFuzzer ends the process that it runs in, so each target gets its own."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, __file__, name, f"--seconds={seconds}", f"--scratch={scratch}"]
        run = subprocess.run(
            command, env=os.environ | {"PADCHECK_CACHE": scratch}, capture_output=True, text=True, errors="replace"
        )
    log = run.stderr.splitlines()
    if run.returncode:
        print(*log[-30:], sep="\n")
    summary = next((line for line in log if line.startswith("Done ")), "stopped early")
    edges = re.findall(r"cov: (\d+)", run.stderr) or [0]
    print(f"{name}: {summary}, {edges[-1]} edges covered\n{run.stdout}", end="", flush=True)
    return not (run.returncode or run.stdout)


def _fuzz(name: str, seconds: int, scratch: Path) -> NoReturn:
    # Much of padcheck is imported late, so the hook has to stay for the whole run.
    with atheris.instrument_imports(include=["padcheck"]):
        from targets import TARGETS

        target = TARGETS[name]
        seeds = target.texts()
        corpus = scratch / "corpus"
        corpus.mkdir()
        for number, data in enumerate([*map(_bytes, seeds), *map(Path.read_bytes, FOUND.glob(f"{name}-*.input"))]):
            (corpus / str(number)).write_bytes(data)
        seen: set[str] = set()

        def mutate(data: bytes, most: int, seed: int) -> bytes:
            random = Random(seed)
            changed = _bytes(target.mutate(_text(data) or random.choice(seeds), random, seeds=seeds))
            return changed if len(changed) <= most else data

        def run(data: bytes) -> None:
            signal.setitimer(signal.ITIMER_PROF, _SLOW_SECONDS)
            try:
                target.run(_text(data) or seeds[0])
            except Exception as error:
                _keep(name, data, error, seen)
            signal.setitimer(signal.ITIMER_PROF, 0)

        signal.signal(signal.SIGPROF, _too_slow)
        FOUND.mkdir(exist_ok=True)
        options = [f"-max_total_time={seconds}", f"-max_len={_LONGEST_INPUT}", f"-artifact_prefix={FOUND / name}-"]
        # Without crossing over, since it cuts inputs at any byte.
        atheris.Setup([sys.argv[0], *options, "-cross_over=0", "-timeout=120", str(corpus)], run, custom_mutator=mutate)
        atheris.Fuzz()
    sys.exit()


def _too_slow(*_: object) -> NoReturn:
    raise TimeoutError(f"over {_SLOW_SECONDS} s of processor time")


def _keep(name: str, data: bytes, error: Exception, seen: set[str]) -> None:
    """Save the first input that fails in each place, and go on: one fault should not hide the next."""
    frames = traceback.extract_tb(error.__traceback__)
    place = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames[:-4:-1])
    if place in seen:
        return
    seen.add(place)
    path = FOUND / f"{name}-{zlib.crc32(place.encode()):08x}.input"
    path.write_bytes(data)
    path.with_suffix(".log").write_bytes(_bytes("".join(traceback.format_exception(error))))
    print(f"  {type(error).__name__} at {place}; see {os.path.relpath(path.with_suffix('.log'))}", flush=True)


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _text(data: bytes) -> str:
    return data.decode(errors="surrogatepass")


if __name__ == "__main__":
    sys.exit(main())
