"""Rules that follow a line from cell to cell."""

from collections.abc import Callable, Iterator
from itertools import combinations, pairwise

from padcheck.converter.reading.binding.context import ON_AN_EDGE, Binder, Binding, Context, TwoReadings, paths_of
from padcheck.converter.reading.binding.digit_classes import classes_of, listed_groups
from padcheck.converter.reading.binding.line_junctions import Path, from_marked_end, starts_of
from padcheck.converter.reading.binding.relations import along_path, measured, on_pair, relation_of
from padcheck.converter.reading.grammar.meanings import CONSECUTIVE, DIFFERENCE
from padcheck.converter.reading.statement import NotUnderstood
from padcheck.schemas.picture.marks import Mark
from padcheck.schemas.puzzle.constraint import Constraint
from padcheck.schemas.puzzle.geometry import ORTHOGONAL, Cell

Build = Callable[[Binding, Context], Iterator[Constraint]]


def whole_paths(binding: Binding) -> Iterator[Path]:
    for mark in binding.marks:
        if len(mark.paths) > 1:
            raise NotUnderstood(f"{mark.named()} branches, so it is unclear how it runs")
        yield from paths_of([mark])


def open_paths(binding: Binding) -> Iterator[Path]:
    for path in whole_paths(binding):
        if path[0] == path[-1]:
            raise NotUnderstood(f"the loop through {path[0]} has no ends to count from")
        yield path


def _neighbours(binding: Binding, context: Context) -> Iterator[Constraint]:
    relation = relation_of(binding.statement)
    paths = list(paths_of(binding.marks))
    if binding.statement.has("on_one_line") and relation == CONSECUTIVE and any(len(path) > 2 for path in paths):
        raise TwoReadings(
            "it is unclear whether the order of the digits matters",
            tuple(context.make("renban", mark.cells) for mark in binding.marks),
            tuple(along_path(context, path, relation) for path in paths),
        )
    if binding.statement.has("two_classes"):
        if len(groups := listed_groups(binding.statement)) != 2:
            raise NotUnderstood("it does not list the low and the high digits")
        low, high = groups
        relation = (
            "or",
            ("and", ("in", "a", *low), ("in", "b", *high)),
            ("and", ("in", "a", *high), ("in", "b", *low)),
        )
    for mark in binding.marks:
        if mark.shape in ("cage", "region") and not mark.paths:
            for first, second in combinations(sorted(mark.cells), 2):
                if (second.row - first.row, second.col - first.col) in ORTHOGONAL:
                    yield on_pair(context, (first, second), relation)
        elif mark.shape in ON_AN_EDGE:
            yield on_pair(context, mark.cells, relation)
        else:
            yield from (along_path(context, path, relation) for path in paths_of([mark]) if len(path) > 1)


def _increase(binding: Binding, context: Context) -> Iterator[Constraint]:
    slow = binding.statement.has("slow") or "slow" in binding.statement.subjects[0].names
    kind = "slow_thermometer" if slow else "thermometer"
    for mark in binding.marks:
        for path in from_marked_end(mark, binding, context):
            yield context.make(kind, path)
            if binding.statement.has("by_one"):
                yield context.make("renban", path)


def _has_bulb(mark: Mark, context: Context) -> bool:
    """A bulb of another colour than its line is a mark of its own."""
    return mark.shape == "thermometer" or len({start.cells for start in starts_of(mark, context)}) == 1


def _increase_to_circle(binding: Binding, context: Context) -> Iterator[Constraint]:
    return (context.make("thermometer", path[::-1]) for path in paths_of(binding.marks) if len(path) > 1)


def _arrow(binding: Binding, context: Context) -> Iterator[Constraint]:
    for mark in binding.marks:
        if len(mark.bulb) > 1 and binding.statement.has("average", "product"):
            raise NotUnderstood(f"it is unclear how the pill of {mark.named()} is read")
        for path in mark.paths:
            if binding.statement.has("average"):
                yield context.make("weighted_sum", (*mark.bulb, *path), weights=(-len(path), *[1] * len(path)))
            elif binding.statement.has("product"):
                yield context.make("equal_products", groups=(mark.bulb, path))
            elif binding.statement.has("sum_of_bulb") and len(mark.bulb) > 1:
                yield context.make("equal_sums", groups=(mark.bulb, path))
            else:
                yield context.make("arrow", path, bulb=sorted(mark.bulb))


def _has_ends(mark: Mark, context: Context) -> bool:
    ends = context.figures_in
    return mark.shape == "line" and all(sum(cell in ends for cell in path) > 1 for path in mark.paths)


def _stretches(binding: Binding, context: Context) -> Iterator[Path]:
    """The lines, cut at every figure like those at their ends. Others, such as an odd circle, are only passed."""
    figures = context.figures_in
    own_rule = {mark for other in context.bindings if other is not binding for mark in other.marks}
    for path in paths_of(binding.marks):
        if path[0] == path[-1]:
            first = next(at for at, cell in enumerate(path) if cell in figures)
            path = path[first:-1] + path[: first + 1]
        if path[0] not in figures or path[-1] not in figures:
            raise NotUnderstood(f"the line from {path[0]} to {path[-1]} has an end without a circle")
        ends = [max(figures[cell][::-1], key=lambda figure: figure not in own_rule) for cell in (path[0], path[-1])]
        stops = []
        for at, cell in enumerate(path):
            if alike := [each for each in figures.get(cell, ()) if _is_like(each, ends, own_rule)]:
                stops.append(at)
                binding.parts += [figure for figure in alike if figure.shape != "arrow"]
        yield from (path[start : stop + 1] for start, stop in pairwise(stops))


def _is_like(figure: Mark, ends: list[Mark], own_rule: set[Mark]) -> bool:
    """The same figure in another colour is an end too, if no other rule speaks of it."""
    return any(
        _look(figure) == _look(end)
        or (figure not in own_rule and (figure.shape, figure.size, figure.hollow) == (end.shape, end.size, end.hollow))
        for end in ends
    )


def _look(figure: Mark) -> tuple[str, str]:
    return ("circle", "white") if figure.shape == "arrow" else (figure.shape, figure.colour)


def _on_each_stretch(kind: str) -> Build:
    return lambda binding, context: (context.make(kind, path) for path in _stretches(binding, context))


def needs_no_circles(binding: Binding) -> bool:
    """ "Digits on a blue line lie between its ends" says which lines are meant, and what bounds them."""
    statement = binding.statement
    return statement.predicate == "between" and statement.has("bare_ends") and bool(binding.colours)


def _between(binding: Binding, context: Context) -> Iterator[Constraint]:
    has_figures = [_has_ends(mark, context) for mark in binding.marks]
    if any(has_figures) and not all(has_figures):
        raise NotUnderstood("not every line has a figure at each end")
    paths = _stretches(binding, context) if any(has_figures) else open_paths(binding)
    return (context.make("between", path) for path in paths)


def _double_arrow(binding: Binding, context: Context) -> Iterator[Constraint]:
    kind = "product_sum" if binding.statement.has("product") else "double_arrow"
    return _on_each_stretch(kind)(binding, context)


def _lockout(binding: Binding, context: Context) -> Iterator[Constraint]:
    stated = (other.statement.value("RELATION") for other in [binding, *context.stated("line_ends")])
    match next(filter(None, stated), None):
        case None if "lockout" in binding.statement.subjects[0].names:
            least = None
        case (">=", term, int(least)) if term == DIFFERENCE:
            pass
        case _:
            raise NotUnderstood("it does not give the least difference of the ends")
    return (context.make("lockout", path, difference=least) for path in _stretches(binding, context))


def _mirrored_pairs(binding: Binding, context: Context) -> Iterator[Constraint]:
    for path in open_paths(binding):
        for pair in zip(path[: len(path) // 2], reversed(path), strict=False):
            yield on_pair(context, pair, relation_of(binding.statement))


def _line_ends(binding: Binding, context: Context) -> Iterator[Constraint]:
    has_figures = all(_has_ends(mark, context) for mark in binding.marks)
    if not binding.statement.has("bare_ends") and not has_figures:
        raise NotUnderstood("not every line has a figure at each end")
    for path in _stretches(binding, context) if has_figures else open_paths(binding):
        yield on_pair(context, (path[0], path[-1]), relation_of(binding.statement))


def _region_sum(binding: Binding, context: Context) -> Iterator[Constraint]:
    for mark in binding.marks:
        if len(mark.paths) > 1:
            yield context.make("equal_sums", groups=_segments(mark, context))
        else:
            yield context.make("region_sum", next(paths_of([mark])))


def _segments(mark: Mark, context: Context) -> list[set[Cell]]:
    """The pieces into which region borders cut a line that branches."""
    region = {cell: cells for cells in context.regions() for cell in cells}
    if not region.keys() >= set(mark.cells):
        raise NotUnderstood(f"{mark.named()} runs outside the regions")
    pieces = {cell: {cell} for cell in mark.cells}
    for first, second in (step for path in mark.paths for step in pairwise(path)):
        if region[first] == region[second]:
            joined = pieces[first] | pieces[second]
            pieces.update(dict.fromkeys(joined, joined))
    return list(pieces.values())


def _rising_segments(binding: Binding, context: Context) -> Iterator[Constraint]:
    step = binding.statement.value("NUMBER")
    return (context.make("rising_segments", path, step=step, either_end=True) for path in open_paths(binding))


def _segment_measure(binding: Binding, context: Context) -> Iterator[Constraint]:
    measure = binding.statement.value("MEASURE")
    pieces = {frozenset(piece): None for mark in binding.marks for piece in _segments(mark, context)}
    return (measured(context, sorted(piece), measure) for piece in pieces)


def _monotone(binding: Binding, context: Context) -> Iterator[Constraint]:
    """Digits rise from one end or the other just where each lies between its two neighbours."""
    for path in open_paths(binding):
        yield context.make("renban" if binding.statement.has("by_one") else "no_repeats", path)
        yield from (context.make("between", path[start : start + 3]) for start in range(len(path) - 2))


def _sum_segments(binding: Binding, context: Context) -> Iterator[Constraint]:
    match binding.statement.value("MEASURE"):
        case ("sum", ("=", "a", int(total)), _):
            return (context.make("sum_segments", path, sum=total) for path in whole_paths(binding))
    raise NotUnderstood("its segments have no single sum")


def _classes(binding: Binding, context: Context) -> Iterator[Constraint]:
    classes = classes_of(binding.statement, context, *binding.statement.value("RUN"))
    if any(mark.shape == "region" and not mark.paths for mark in binding.marks):
        raise NotUnderstood("a box has no runs of cells")
    for path in paths_of(binding.marks):
        if classes.modulus:
            yield context.make("modular", path, modulus=classes.modulus)
        else:
            yield context.make("entropic", path, groups=classes.groups)


BINDERS = {
    "neighbours": Binder(_neighbours),
    "increase": Binder(_increase, {"LINE": ("thermometer", "line")}, _has_bulb),
    "increase_to_circle": Binder(_increase_to_circle),
    "rising_segments": Binder(_rising_segments),
    "arrow": Binder(_arrow, fits=lambda mark, _: bool(mark.bulb)),
    "between": Binder(_between, fits=_has_ends),
    "double_arrow": Binder(_double_arrow, fits=_has_ends),
    "lockout": Binder(_lockout, fits=_has_ends),
    "split_pea": Binder(_on_each_stretch("split_pea"), fits=_has_ends),
    "line_ends": Binder(_line_ends),
    "mirrored_pairs": Binder(_mirrored_pairs),
    "monotone": Binder(_monotone),
    "segment_measure": Binder(_segment_measure),
    "region_sum": Binder(_region_sum),
    "sum_segments": Binder(_sum_segments),
    "classes": Binder(_classes),
}
