"""Cutting a list into stretches, where the answer decides the cuts or they are hidden."""

from collections.abc import Sequence
from itertools import pairwise

from padcheck.verifier.script.functions import offered
from padcheck.verifier.script.lists import by_length, listed
from padcheck.verifier.script.operators import equal, truth
from padcheck.verifier.script.run import Run
from padcheck.verifier.script.terms import Number
from padcheck.verifier.script.values import Builtin, Items, Value

SEGMENTS: dict[str, Builtin] = {}


@offered("runs(items, test)", among=SEGMENTS)
def _runs(run: Run, source: Value, test: Value, /) -> Value:
    """The longest stretches of items that pass the test."""

    def one_way(items: Items) -> Items:
        passes = [truth(run, run.call(test, [item])) for item in items.values]
        cuts = [run.terms.negated(run.terms.both(*pair)) for pair in pairwise(passes)]
        return _stretches(run, items.values, cuts, passes)

    return run.settled([by_length(run, listed(run, source))], one_way)


@offered("segments(items, key=None)", among=SEGMENTS)
def _segments(run: Run, source: Value, /, key: Value = None) -> Value:
    """Cut wherever the key changes, or without one in any way that makes the rules hold."""

    def one_way(items: Items) -> Items:
        if key is None:
            cuts = [run.world.unknown(()) for _ in items.values[1:]]
        else:
            keys = [run.call(key, [item]) for item in items.values]
            cuts = [run.terms.negated(equal(run, *pair, by_place=True)) for pair in pairwise(keys)]
        return _stretches(run, items.values, cuts, [True] * len(items.values))

    return run.settled([by_length(run, listed(run, source))], one_way)


def _stretches(run: Run, values: list[Value], cuts: Sequence[Number], counts: Sequence[Number]) -> Items:
    """Each stretch that there could be, as a plain list, on the condition that it is one."""
    terms, result, ends = run.terms, Items([], None, run.guard), [True, *cuts, True]
    for start in range(len(values)):
        goes_on = terms.both(ends[start], counts[start])
        for stop in range(start + 1, len(values) + 1):
            if goes_on is False:
                break
            terms.spend(5 + stop - start)
            result.append(terms.both(goes_on, ends[stop]), Items(values[start:stop], None, run.guard))
            goes_on = terms.both(goes_on, terms.negated(ends[stop]))
    return result
