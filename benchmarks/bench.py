"""Measures padcheck's speed beside what it is compared with, and prints each ratio with its target.

The modules beside this one state their methods. Run it on an idle machine. Exits with 1 unless every target is met.
"""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import Literal, NamedTuple, TypeVar

import baseline
import batch
import candidates
import cold_start
import divisions
import layered
import ordinary_proofs
import reading
import scaling
import scripts
from layered import Layered
from puzzles import mixed_variants, variants_among
from samples import Sample, records_in, samples_in, samples_of
from timing import in_new_process

T = TypeVar("T")

FLAT_MEMORY = 1.2
PROOF_SECONDS = 2
LAYER_SECONDS = 0.2
DOWNLOAD_MB = 15
WHOLE_CORE = 0.93
"""A run on one core that gets less of it than this was sharing it."""


class Sizes(NamedTuple):
    """How many `links` are made where no file is given, how many puzzles are `solved`, and how many are `scaled`."""

    links: int = 100
    solved: int = 32
    scaled: int = 100
    starts: int = 41
    records: int = 500


class Figure(NamedTuple):
    work: str
    ratio: float
    bound: Literal["at least", "at most"]
    target: float
    detail: str
    is_disturbed: bool = False

    @property
    def outcome(self) -> str:
        """A figure from the clock proves nothing either way if other programs held the cores."""
        is_met = self.ratio >= self.target if self.bound == "at least" else self.ratio <= self.target
        return "BUSY" if self.is_disturbed else "met" if is_met else "MISSED"


class CannotMeasure(Exception):
    """The machine or the file lacks what a row needs."""


class Bench:
    """The rows of the table, on the links of a file or else on puzzles of our own."""

    def __init__(self, links: Path | None, sizes: Sizes) -> None:
        self.links = links
        self.sizes = sizes

    @cached_property
    def samples(self) -> list[Sample]:
        if self.links:
            return _some(samples_in(self.links), "link that opens offline")
        return samples_of(mixed_variants(self.sizes.links, unique=False))

    def decompress(self) -> Iterator[Figure]:
        pairs = in_new_process(reading.decompression, self._compressed())
        ratio = median(theirs / ours for ours, theirs in pairs)
        yield Figure("Decompress: times faster than lzstring", ratio, "at least", 15, _medians(pairs, "links"))

    def verdict(self) -> Iterator[Figure]:
        pairs = in_new_process(reading.verdicts, self._compressed())
        ratio = median(ours / theirs for ours, theirs in pairs)
        yield Figure("Link to verdict / lzstring's decompression", ratio, "at most", 0.45, _medians(pairs, "links"))

    def proof(self) -> Iterator[Figure]:
        timed = in_new_process(reading.proofs, self.samples)
        seconds = sorted(seconds for seconds, _ in timed)
        detail = (
            f"median {1000 * median(seconds):.0f} ms, 99% within {1000 * seconds[len(seconds) * 99 // 100]:.0f} ms, "
            f"of {len(timed)} links; {sum(not ended for _, ended in timed)} unknown"
        )
        yield Figure(f"Slowest proof / {PROOF_SECONDS} s", seconds[-1] / PROOF_SECONDS, "at most", 1.25, detail)

    def start(self) -> Iterator[Figure]:
        ours, bare = cold_start.measure(self.sizes.starts)
        detail = (
            f"{1000 * ours.seconds:.0f} ms and {1000 * bare.seconds:.1f} ms, medians of {self.sizes.starts} starts; "
            f"{ours.cpu_seconds / bare.cpu_seconds:.1f}x in CPU time"
        )
        yield Figure("Cold start / python -c pass", ours.seconds / bare.seconds, "at most", 10, detail)

    def page(self) -> Iterator[Figure]:
        try:
            import first_verdict
        except ModuleNotFoundError as error:
            raise CannotMeasure(f"{error.name} is missing; run this with `make bench`") from None
        if not first_verdict.CHROMIUM:
            raise CannotMeasure("there is no chromium on PATH")
        visits = min(self.sizes.starts, 3)
        seconds, megabytes = first_verdict.measure(visits)
        for visit, (static, served) in seconds.items():
            detail = f"{static:.2f} s and {served:.2f} s, medians of {visits} visits over loopback"
            yield Figure(f"Static page / served page, {visit}", static / served, "at most", 5, detail)
        yield Figure(f"First download / {DOWNLOAD_MB} MB", megabytes / DOWNLOAD_MB, "at most", 1, f"{megabytes:.1f} MB")

    def solve(self) -> Iterator[Figure]:
        try:
            import solver
        except ModuleNotFoundError as error:
            raise CannotMeasure(f"{error.name} is missing; install the extra `bench`") from None
        if self.links:
            puzzles, unproved = variants_among([sample.link for sample in self.samples], self.sizes.solved)
        else:
            puzzles, unproved = mixed_variants(self.sizes.solved), 0
        ours, theirs = in_new_process(solver.measure, _some(puzzles, "variant with one solution"))
        detail = f"{ours:.1f} s and {theirs:.1f} s for {len(puzzles)} puzzles"
        detail += f"; left out {unproved} that padcheck gave up on" if unproved else ""
        yield Figure("Prove unique: times faster than CP-SAT", theirs / ours, "at least", 3, detail)

    def ordinary(self) -> Iterator[Figure]:
        _need_baseline()
        own = () if self.links else samples_of(mixed_variants(max(self.sizes.solved // 2, 1)))
        links = [link for link, _ in records_in(self.links)] if self.links else [sample.link for sample in own]
        pairs = _some(ordinary_proofs.measure(links), "9x9 with one solution that both commits understand")
        ours, before = map(median, zip(*pairs, strict=True))
        yield Figure(
            f"Median proof / that of {baseline.COMMIT}", ours / before, "at most", 0.5, _medians(pairs, "9x9s")
        )
        hardest = ordinary_proofs.hardest(pairs)
        ours, before = map(sum, zip(*hardest, strict=True))
        detail = f"{ours:.2f} s and {before:.2f} s for the hardest {len(hardest)}"
        yield Figure(f"Hardest proofs / those of {baseline.COMMIT}", ours / before, "at most", 1, detail)

    def candidates(self) -> Iterator[Figure]:
        pairs = in_new_process(candidates.measure, mixed_variants(max(self.sizes.solved // 2, 1)))
        ratios = [ours / proof for ours, proof in pairs]
        detail = f"the worst of {len(pairs)} puzzles and drafts; median {median(ratios):.1f}x"
        yield Figure("Candidates / one proof", max(ratios), "at most", 20, detail)

    def scripts(self) -> Iterator[Figure]:
        count = max(self.sizes.solved // 2, 1)
        times = {kind: in_new_process(scripts.measure, kind, scripts.links_of(kind, count)) for kind in scripts.SCRIPTS}
        ratios = {kind: scripted / built_in for kind, (scripted, built_in) in times.items()}
        each = (f"{kind} {ratios[kind]:.2f}x of {1000 * times[kind][1] / count:.0f} ms" for kind in times)
        detail = f"the worst of {', '.join(each)}; {count} puzzles each"
        yield Figure("Proof by a script / by the built-in rule", max(ratios.values()), "at most", 2, detail)

    @cached_property
    def with_layers(self) -> dict[str, list[Layered]]:
        seeds = range(max(self.sizes.solved // 4, 1))
        return {genre: [layered.layered(genre, seed) for seed in seeds] for genre in layered.RULES}

    def layers(self) -> Iterator[Figure]:
        try:
            import layers
        except ModuleNotFoundError as error:
            raise CannotMeasure(f"{error.name} is missing; install the extra `bench`") from None
        for genre, puzzles in self.with_layers.items():
            pairs = in_new_process(layers.measure, puzzles)
            ours, theirs = map(sum, zip(*pairs, strict=True))
            worst = min(other / own for own, other in pairs)
            detail = f"{ours:.1f} s and {theirs:.1f} s for {len(pairs)} puzzles; the worst {worst:.2f}x"
            yield Figure(f"Prove a {genre}: times faster than CP-SAT", theirs / ours, "at least", 1, detail)

    def marks(self) -> Iterator[Figure]:
        seconds = in_new_process(layered.seconds_for_layers, [it for each in self.with_layers.values() for it in each])
        detail = (
            f"median {1000 * median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms, of {len(seconds)} puzzles"
        )
        ratio = median(seconds) / LAYER_SECONDS
        yield Figure(f"A layer from its digits / {LAYER_SECONDS} s", ratio, "at most", 1, detail)

    def divisions(self) -> Iterator[Figure]:
        _need_baseline()
        for work, (ours, before) in divisions.measure(max(self.sizes.solved // 4, 1)).items():
            detail = f"{ours:.2f} s and {before:.2f} s"
            yield Figure(f"{work}: times faster than {baseline.COMMIT}", before / ours, "at least", 5, detail)

    def cores(self) -> Iterator[Figure]:
        if (os.cpu_count() or 1) < 2:
            raise CannotMeasure("this machine has one core")
        one, two = batch.two_cores(self.samples, 4 * self.sizes.records)
        used = f"{two.cpu_seconds / two.seconds:.2f} and {one.cpu_seconds / one.seconds:.2f} cores in use"
        detail = f"{two.seconds:.1f} s and {one.seconds:.1f} s for {one.records} records, with {used}"
        ratio, is_disturbed = one.seconds / two.seconds, one.cpu_seconds < WHOLE_CORE * one.seconds
        yield Figure("Batch: two cores, times faster than one", ratio, "at least", 1.7, detail, is_disturbed)

    def records(self) -> Iterator[Figure]:
        usual, tenfold = batch.ten_times(self.samples, self.sizes.records)
        detail = f"{tenfold.seconds:.1f} s and {usual.seconds:.1f} s for {tenfold.records} and {usual.records} records"
        detail += f"; {tenfold.cpu_seconds / usual.cpu_seconds:.1f}x in CPU time"
        yield Figure("Ten times the records: time", tenfold.seconds / usual.seconds, "at most", 12, detail)
        detail = f"{tenfold.megabytes:.0f} MB and {usual.megabytes:.0f} MB in the largest process"
        yield Figure(
            "Ten times the records: memory", tenfold.megabytes / usual.megabytes, "at most", FLAT_MEMORY, detail
        )

    def drawings(self) -> Iterator[Figure]:
        cases = scaling.more_drawings(self.samples[: self.sizes.scaled])
        yield _tenfold("Ten times the drawings: time", _some(cases, "ten puzzles of one size"))

    def rules(self) -> Iterator[Figure]:
        cases = scaling.more_rules(self.samples[: self.sizes.scaled])
        yield _tenfold("Ten times the rules text: time", _some(cases, "puzzle with a rules text"))

    def _compressed(self) -> list[Sample]:
        return _some([sample for sample in self.samples if sample.payload], "compressed link")


ROWS: dict[str, Callable[[Bench], Iterable[Figure]]] = {
    "decompress": Bench.decompress,
    "verdict": Bench.verdict,
    "proof": Bench.proof,
    "start": Bench.start,
    "page": Bench.page,
    "solve": Bench.solve,
    "ordinary": Bench.ordinary,
    "candidates": Bench.candidates,
    "scripts": Bench.scripts,
    "layers": Bench.layers,
    "marks": Bench.marks,
    "divisions": Bench.divisions,
    "cores": Bench.cores,
    "records": Bench.records,
    "drawings": Bench.drawings,
    "rules": Bench.rules,
}


def print_table(bench: Bench, rows: Iterable[str]) -> bool:
    """Each line as soon as it is measured. Says whether every row was measured and met."""
    all_met = True
    print(f"{'Work':44}{'Measured':>8}  {'Target':24}From")
    for row in rows:
        try:
            for figure in ROWS[row](bench):
                target = f"{figure.bound} {figure.target:g}x: {figure.outcome}"
                print(f"{figure.work:44}{figure.ratio:7.2f}x  {target:24}{figure.detail}", flush=True)
                all_met &= figure.outcome == "met"
        except CannotMeasure as reason:
            print(f"{row}: not measured, because {reason}", flush=True)
            all_met = False
    return all_met


def _tenfold(work: str, cases: Sequence[scaling.Case]) -> Figure:
    pairs = in_new_process(scaling.measure, cases)
    ratios = [tenfold / usual for tenfold, usual in pairs]
    return Figure(work, median(ratios), "at most", 12, f"{_medians(pairs, 'cases')}; the worst {max(ratios):.1f}x")


def _medians(pairs: Sequence[tuple[float, float]], noun: str) -> str:
    first, second = (1000 * median(side) for side in zip(*pairs, strict=True))
    return f"{first:.2f} ms and {second:.2f} ms, medians of {len(pairs)} {noun}"


def _need_baseline() -> None:
    if not baseline.is_there():
        raise CannotMeasure(f"git cannot export the commit {baseline.COMMIT}")


def _some(items: list[T], what: str) -> list[T]:
    if not items:
        raise CannotMeasure(f"the links include no {what}")
    return items


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--links", type=Path, metavar="FILE", help="one link or JSON record a line")
    args = parser.parse_args()
    if unknown := [row for row in args.rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; choose among {', '.join(ROWS)}")
    if args.links and not args.links.is_file():
        parser.error(f"there is no file {args.links}")
    return 0 if print_table(Bench(args.links, Sizes()), args.rows or ROWS) else 1


if __name__ == "__main__":
    sys.exit(main())
