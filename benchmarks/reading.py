"""Decompressing a link, and the whole way from a link to a verdict, each beside the `lzstring` package.

Each link is timed once, and the two sides take turns. `lzstring` is handed the bare payload, ready to decompress.
The proof is left out of that way and timed apart, with the stored solution hidden so that every link needs one.
"""

from collections.abc import Sequence

from lzstring import LZString
from samples import Sample
from timing import cpu_seconds

import padcheck
from padcheck.converter.link import lz

Pairs = list[tuple[float, float]]
"""For each link, the seconds of padcheck and of `lzstring`."""


def decompression(samples: Sequence[Sample]) -> Pairs:
    """Raises AssertionError unless both give the same text."""
    pairs = [(cpu_seconds(lz.decompress, sample.payload), _lzstring_seconds(sample)) for sample in samples]
    for sample in samples:
        ours, theirs = lz.decompress(sample.payload), LZString.decompressFromBase64(sample.payload)
        if ours.encode("utf-16", "surrogatepass") != theirs.encode("utf-16", "surrogatepass"):
            raise AssertionError(f"the two decoders disagree on {sample.link[:80]}")
    return pairs


def verdicts(samples: Sequence[Sample]) -> Pairs:
    return [(cpu_seconds(judge, sample.link, sample.grid), _lzstring_seconds(sample)) for sample in samples]


def proofs(samples: Sequence[Sample]) -> list[tuple[float, bool]]:
    """For each link, the seconds of a verdict with its proof, and whether the solver came to an end."""
    timed = []
    for sample in samples:
        puzzle = padcheck.load(sample.link, offline=True, ignore_solution=True)
        seconds = cpu_seconds(padcheck.verify, puzzle, sample.grid)
        timed.append((seconds, padcheck.verify(puzzle, sample.grid).proof != "unknown"))
    return timed


def judge(link: str, grid: str) -> padcheck.Report:
    """Decompress the link, read its picture and its prose, read the grid and check every rule."""
    return padcheck.verify(padcheck.load(link, offline=True), grid, prove=False)


def _lzstring_seconds(sample: Sample) -> float:
    return cpu_seconds(LZString.decompressFromBase64, sample.payload)
