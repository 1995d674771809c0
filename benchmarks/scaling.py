"""Link to verdict with ten times the drawings, or ten times the rules text. All links here are native ones."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from reading import judge
from samples import Sample, native_document, native_link
from timing import cpu_seconds

import padcheck
from padcheck.converter.limits import MAX_RULES_LENGTH

TIMES = 10
_DRAWINGS = ("lines", "arrows", "cages", "underlays", "overlays")


class Case(NamedTuple):
    """The `tenfold` link has ten times what the `usual` ones have on average."""

    usual: list[str]
    tenfold: str
    grid: str


def more_drawings(samples: Sequence[Sample]) -> list[Case]:
    """The drawings of ten puzzles with one canvas, on the first of them. Copies of one drawing would be too easy."""
    alike = defaultdict(list)
    for sample in samples:
        puzzle = padcheck.load(sample.link, offline=True)
        document = native_document(puzzle)
        alike[puzzle.rows, puzzle.cols, len(document["cells"]), len(document["cells"][0])].append((document, sample))
    cases = []
    for group in alike.values():
        for start in range(0, len(group) - TIMES + 1, TIMES):
            documents = [document for document, _ in group[start : start + TIMES]]
            drawings = {key: [item for document in documents for item in document.get(key, ())] for key in _DRAWINGS}
            usual = [native_link(document) for document in documents]
            cases.append(Case(usual, native_link(documents[0] | drawings), group[start][1].grid))
    return cases


def more_rules(samples: Sequence[Sample]) -> list[Case]:
    """A puzzle's own text ten times over, so that every sentence has marks to be bound to."""
    cases = []
    for sample in samples:
        document = native_document(padcheck.load(sample.link, offline=True))
        rules = "\n".join([document["metadata"].get("rules", "")] * TIMES)
        if rules.strip() and len(rules) <= MAX_RULES_LENGTH:
            tenfold: dict[str, Any] = document | {"metadata": document["metadata"] | {"rules": rules}}
            cases.append(Case([native_link(document)], native_link(tenfold), sample.grid))
    return cases


def measure(cases: Sequence[Case]) -> list[tuple[float, float]]:
    """For each case, the seconds of the tenfold link and of a usual one. A first round pays for the late imports."""
    for case in cases:
        _seconds(case)
    return [_seconds(case) for case in cases]


def _seconds(case: Case) -> tuple[float, float]:
    usual = fmean(cpu_seconds(judge, link, case.grid) for link in case.usual)
    return cpu_seconds(judge, case.tenfold, case.grid), usual
