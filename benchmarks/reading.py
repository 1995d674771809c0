"""Decompressing a link, and the whole way from a link to a verdict, each beside the `lzstring` package.

Each link is timed once, and the two sides take turns. `lzstring` is handed the bare payload, ready to decompress.
"""

from collections.abc import Sequence

from lzstring import LZString
from samples import Sample
from timing import cpu_seconds

import padcheck
from padcheck.converter import lz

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


def judge(link: str, grid: str) -> padcheck.Report:
    """Decompress the link, read its picture and its prose, read the grid and check every rule."""
    return padcheck.verify(padcheck.load(link, offline=True), grid)


def _lzstring_seconds(sample: Sample) -> float:
    return cpu_seconds(LZString.decompressFromBase64, sample.payload)
