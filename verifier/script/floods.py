"""Terms that say what is joined to what."""

from collections.abc import Iterable, Sequence

from padcheck.verifier.script.terms import Number, Term, Terms

Step = tuple[int, int]


def connected(terms: Terms, members: Sequence[Number], around: tuple[tuple[int, ...], ...]) -> Number:
    """Whether the places that are members hang together. `around` has the neighbours of each place."""
    terms.spend(2 * len(members) + sum(map(len, around)))
    sure = [place for place, member in enumerate(members) if member is True]
    steps = [(place, other) for place, others in enumerate(around) for other in others if members[other] is not False]
    if not spread(sure[:1], steps).issuperset(sure):
        return False
    return Term not in map(type, members) or terms.make("connected", tuple(members), around)


def flood(terms: Terms, seeds: Sequence[Number], steps: Iterable[tuple[Step, Number]]) -> list[Number]:
    """For each place, whether open steps lead there from a seed."""
    steps = list(steps)
    is_open = {step: condition for step, condition in steps if condition is not False}
    terms.spend(len(steps) + 3 * len(is_open) + 2 * len(seeds))
    maybe = spread([place for place, seed in enumerate(seeds) if seed is not False], is_open)
    sure = spread(
        [place for place, seed in enumerate(seeds) if seed is True],
        [step for step, condition in is_open.items() if condition is True],
    )
    left = tuple(step for step in is_open if step[0] in maybe and step[1] not in sure)
    starts = (place in sure or seed for place, seed in enumerate(seeds))
    whole = terms.make("flood", (*starts, *map(is_open.__getitem__, left)), left)
    return [place in sure or (place in maybe and terms.make("flooded", (whole,), place)) for place in range(len(seeds))]


def spread(starts: Iterable[int], steps: Iterable[Step]) -> set[int]:
    onward: dict[int, list[int]] = {}
    for place, other in steps:
        onward.setdefault(place, []).append(other)
    reached = set(starts)
    stack = list(reached)
    while stack:
        for other in onward.get(stack.pop(), ()):
            if other not in reached:
                reached.add(other)
                stack.append(other)
    return reached
